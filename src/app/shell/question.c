#include "app/shell/question.h"

#include <stdio.h>

#include "app/shell/buttons.h"
#include "app/shell/state.h"
#include "base/names.h"

#define SHADE 0xa0000000U
#define LARGER 1.3F
// In points.
#define WIDEST 400.0F
#define PADDING 16.0F

void question_ask(App *app, Then *agree, const char *yes, const char *text)
{
    app->question = (Question){true, .yes = yes, .agree = agree};
    snprintf(app->question.text, sizeof app->question.text, "%s", text);
    app->held_key = KEY_NONE;
    pointer_unsettle(app);
}

void question_drop(App *app)
{
    app->question.is_open = false;
    player_input_forget(&app->input);
    pointer_unsettle(app);
}

static void answer(App *app, bool is_yes)
{
    question_drop(app);
    app->question.is_agreed = is_yes;
    if (is_yes)
        app->question.agree(app);
    app->question.is_agreed = false;
}

// Y and N go by what is printed on the key, where that is a Latin letter.
static bool is_letter(const App *app, Key key, char letter)
{
    const Host *host = &app->options.host;
    const char *label = key && host->key_label ? host->key_label(host->context, key) : NULL;
    return label && *label && !label[1] ? lower_case(*label) == letter
                                        : (int)key == KEY_LETTER(letter);
}

void question_press(App *app, Press press)
{
    Question *question = &app->question;
    if (press.nav == NAV_LEFT || press.nav == NAV_RIGHT)
        question->is_on_yes = press.nav == NAV_RIGHT;
    else if (press.nav == NAV_CHOOSE)
        answer(app, question->is_on_yes);
    else if (press.nav == NAV_BACK || is_letter(app, press.key, 'n'))
        answer(app, false);
    else if (press.nav == NAV_YES || is_letter(app, press.key, 'y'))
        answer(app, true);
}

void question_point(App *app, Press press)
{
    bool is_on_yes = press.nav == NAV_YES && pointer_is_settled(app);
    app->wishes.redraw |= app->question.is_on_yes != is_on_yes;
    app->question.is_on_yes = is_on_yes;
}

static void draw_card(App *app, const Sheet *sheet)
{
    const Question *question = &app->question;
    Look look = look_of(app->game);
    float padding = PADDING * sheet->point, width = fminf(WIDEST * sheet->point, sheet->room.width);
    float buttons = 1.2F * button_height(app, sheet);
    float text = sheet_measure(sheet, look.font, question->text, width - 2 * padding).y;
    float height = fminf(text + buttons + 3 * padding, sheet->room.height);
    Vec centre = box_centre(sheet->room);
    Box card = {centre.x - width / 2, centre.y - height / 2, width, height}, halves[2];
    sheet_fill(sheet, sheet->clip, SHADE);
    sheet_fill(sheet, card, look.paper | OPAQUE);
    sheet_outline(sheet, card, look.color);
    card = box_inset(card, padding, padding);
    box_split_across(box_cut_bottom(&card, buttons), padding, halves, 2);
    card.height = fminf(card.height, text);
    sheet_write(sheet, card, (Pen){look.font, look.selected_color, ALIGN_CENTRE}, question->text);
    app->touch.count = 0;
    button_draw(app, sheet, halves[0], nav_button("Cancel", NAV_BACK), !question->is_on_yes);
    button_draw(app, sheet, halves[1], nav_button(question->yes, NAV_YES), question->is_on_yes);
}

// Where there is room, it is larger than other print.
void question_draw(App *app, const Sheet *sheet)
{
    Sheet larger = *sheet;
    if (sheet->room.width > LARGER * WIDEST * sheet->point && app->device != DEVICE_TOUCH)
        larger.point *= LARGER;
    draw_card(app, &larger);
}
