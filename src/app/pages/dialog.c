// The world's first dialog, over play. The page only asks: when it has gone, the play page gives
// the answer with a command, so that replays have it.
#include <string.h>

#include "app/pages/dialog_view.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"

// The key that began a conversation also answers it, and may be pressed twice.
enum { DEAF_TICS = 12, CODE_SHOWN = 18 };

static const Dialog *dialog_of(const App *app)
{
    return world_dialog(app->session.world, app->session.world->players);
}

static void request(App *app, Page *page, int what)
{
    app->input.buy = what;
    page_go(page, NULL);
}

static void click(App *app, bool is_choice)
{
    const ScreenDef *menu = screen_named(app, "controls");
    if (menu)
        sound_play(&app->sound, is_choice ? &menu->sounds.choose : &menu->sounds.move);
    app->wishes.redraw = true;
}

static void move(App *app, Page *page, int cursor)
{
    if (cursor != page->dialog.cursor)
        click(app, false);
    page->dialog.cursor = cursor;
}

// -1 for any other key.
static int digit_of(Key key)
{
    int place = (int)key - (key > KEY_KEYPAD_ENTER ? KEY_KEYPAD_ENTER + 1 : KEY_1);
    return place >= 0 && place < 10 ? (place + 1) % 10 : -1;
}

// ---- A keypad -----------------------------------------------------------------------------------

static void press_keypad_key(App *app, Page *page, char key)
{
    char *code = page->dialog.code;
    int length = (int)strlen(code);
    if (length == dialog_of(app)->digits)
        return;
    click(app, false);
    page->dialog.keyed_time = page->time;
    if (key == 'x')
        request(app, page, RC_ANSWER);
    else if (key == '<')
        code[max_int(length - 1, 0)] = '\0';
    else
        code[length] = key;
}

static void press_keypad(App *app, Page *page, Press press)
{
    int cursor = page->dialog.cursor, digit = digit_of(press.key);
    int x = cursor % KEYPAD_COLUMNS + (press.nav == NAV_RIGHT) - (press.nav == NAV_LEFT);
    int y = cursor / KEYPAD_COLUMNS + (press.nav == NAV_DOWN) - (press.nav == NAV_UP);
    move(app, page, wrap_int(y, KEYPAD_ROWS) * KEYPAD_COLUMNS + wrap_int(x, KEYPAD_COLUMNS));
    if (digit >= 0)
        press_keypad_key(app, page, (char)('0' + digit));
    else if (press.nav == NAV_ERASE || press.nav == NAV_BACK)
        press_keypad_key(app, page, press.nav == NAV_BACK ? 'x' : '<');
    else if (press.nav == NAV_CHOOSE && press.key != KEY_MOUSE_LEFT && page->time >= DEAF_TICS)
        press_keypad_key(app, page, KEYPAD_KEYS[cursor]);
}

// A full code is seen for a moment before it is tried.
static void tick(App *app, Page *page)
{
    const char *code = page->dialog.code;
    int answer = 1;
    if (!*code || (int)strlen(code) < dialog_of(app)->digits ||
        page->time < page->dialog.keyed_time + CODE_SHOWN)
        return;
    for (; *code; code++)
        answer = 10 * answer + *code - '0';
    request(app, page, RC_ANSWER + answer);
}

// ---- Speech and notes ---------------------------------------------------------------------------

static bool scroll_by(Page *page, float pixels)
{
    Scroll *scroll = &page->scroll;
    float before = scroll->at;
    scroll->at = clamp_float(scroll->at + pixels, 0, scroll->most);
    return scroll->at != before;
}

// How far the choice under the cursor reaches below what is in view; or above it, if negative.
static float overhang(const DialogState *state)
{
    Box row = state->selected, window = state->window;
    return fmaxf(row.y + row.height - window.y - window.height - 1, 0) +
           fminf(row.y - window.y + 1, 0);
}

// Up and down scroll through long words before they move among the choices.
static void move_among_choices(App *app, Page *page, int way)
{
    int count = dialog_of(app)->choice_count, cursor = page->dialog.cursor + way;
    float step = page->scroll.in_view / 4;
    bool is_reading = !count || cursor < 0 || (way > 0 && overhang(&page->dialog) > 0);
    if ((is_reading && scroll_by(page, (float)way * step)) || !count)
        return;
    move(app, page,
         page->scroll.most > 0 ? clamp_int(cursor, 0, count - 1) : wrap_int(cursor, count));
    scroll_by(page, (float)way * page->dialog.selected.height);
}

static void answer(App *app, Page *page, int choice)
{
    if (choice)
        click(app, true);
    request(app, page, RC_ANSWER + choice);
}

// Nothing is answered before all of it has been in view.
static void go_on(App *app, Page *page, bool is_click)
{
    int count = dialog_of(app)->choice_count;
    float hidden = count ? overhang(&page->dialog) : page->scroll.most - page->scroll.at;
    if (page->time < DEAF_TICS ||
        (fabsf(hidden) >= 1 && scroll_by(page, fminf(hidden + 1, page->scroll.in_view * 0.8F))))
        return;
    if (!count || !is_click)
        answer(app, page, count ? page->dialog.cursor + 1 : 0);
}

static void press(App *app, Page *page, Press press)
{
    const Dialog *dialog = dialog_of(app);
    bool opens_menu =
        press.key == KEY_PAD_START || (press.key == KEY_ESCAPE && !dialog->digits &&
                                       (dialog->look != LOOK_NOTE || dialog->choice_count));
    int digit = digit_of(press.key);
    if (opens_menu)
        flow_open_screen(app, "main");
    else if (press.verb == VERB_REWIND && !(dialog->digits && press.nav) &&
             app_offers(app, VERB_REWIND))
        page_go(page, NULL);
    else if (dialog->digits)
        press_keypad(app, page, press);
    else if (press.nav == NAV_UP || press.nav == NAV_DOWN)
        move_among_choices(app, page, press.nav == NAV_UP ? -1 : 1);
    else if (digit >= 1 && digit <= dialog->choice_count)
        answer(app, page, digit);
    else if (press.nav == NAV_CHOOSE || press.verb == VERB_USE)
        go_on(app, page, press.key == KEY_MOUSE_LEFT);
    else if (press.nav == NAV_BACK && dialog->look == LOOK_NOTE && !dialog->choice_count)
        answer(app, page, 0);
    else if (press.nav == NAV_ERASE && app->session.world->story.cinema.director &&
             !dialog->choice_count)
        request(app, page, RC_SKIP);
}

static void touch(App *app, Page *page, Pointing pointing)
{
    move(app, page, pointing.row);
    if (pointing.gesture == GESTURE_CLICK && dialog_of(app)->digits)
        press_keypad_key(app, page, KEYPAD_KEYS[pointing.row]);
    else if (pointing.gesture == GESTURE_CLICK)
        answer(app, page, pointing.row + 1);
}

static Buttons buttons(App *app, Page *page)
{
    const Dialog *dialog = dialog_of(app);
    Buttons buttons = {0};
    bool has_more = page->scroll.most - page->scroll.at >= 1;
    bool is_last = !dialog->line || !dialog->line->said.next;
    if (dialog->choice_count || dialog->digits)
        return buttons;
    if (app->session.world->story.cinema.director)
        buttons_add(&buttons, nav_button("Skip", NAV_ERASE));
    buttons_add(&buttons, nav_button(has_more                               ? "More"
                                     : dialog->look == LOOK_NOTE && is_last ? "Close"
                                                                            : "Continue",
                                     NAV_CHOOSE));
    return buttons;
}

// It has no canvas.
static bool needs_fitting(App *app, const Stencil *stencil, const Canvas *canvas)
{
    (void)app, (void)stencil, (void)canvas;
    return true;
}

static void draw(App *app, const Stencil *stencil, const Buttons *buttons)
{
    float most = stencil->page->scroll.most;
    dialog_draw(app, &stencil->sheet, dialog_of(app), &stencil->page->dialog, buttons);
    app->wishes.redraw |=
        stencil->page->scroll.most != most; // its button may say something else now
}

const PageKind dialog_page = {.press = press,
                              .touch = touch,
                              .tick = tick,
                              .needs_fitting = needs_fitting,
                              .draw_fitted = draw,
                              .buttons = buttons,
                              .has_cursor = true};
