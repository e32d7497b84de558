#include "app/pages/dialog_view.h"

#include <stdio.h>
#include <string.h>

#include "app/shell/buttons.h"
#include "app/shell/state.h"

#define SHADE 0x70000000U
#define NOTE_PAPER 0xffe8dcbeU
#define NOTE_INK 0xff33261aU
#define NOTE_HEADING 0xff7a2e1cU
#define KEYED 0xff8cf0a8U
#define FAINT 0x60ffffffU
#define LARGER 1.3F // than other print, where there is room
// In points.
#define PADDING 10.0F
#define GAP 5.0F
#define WIDEST_SPEECH 520.0F
#define WIDEST_NOTE 400.0F
#define WIDEST_KEYPAD 200.0F
#define PORTRAIT 76.0F

typedef struct {
    App *app;
    const Dialog *dialog;
    DialogState *state;
    Look look;
    Sheet sheet;
    float padding, gap;
    bool is_portrait_beside;
} Card;

static const char *with_keys(const Card *card, const char *text, char buffer[HINTED_TEXT_SIZE])
{
    Hints hints = app_hints(card->app);
    hints.world = NULL; // its blanks were filled in when it was said
    const char *expanded = hints_expand(&hints, text, buffer);
    return *expanded ? expanded : text;
}

// Takes its place from the top of the box.
static void write_lines(const Card *card, Box *box, Pen pen, const char *text)
{
    char buffer[HINTED_TEXT_SIZE];
    if (!text || !*text)
        return;
    text = with_keys(card, text, buffer);
    sheet_write(&card->sheet,
                box_cut_top(box, sheet_measure(&card->sheet, pen.font, text, box->width).y), pen,
                text);
    box_cut_top(box, card->gap);
}

static void draw_frame(const Card *card, Box box, bool is_note)
{
    if (is_note)
        sheet_fill(&card->sheet, (Box){box.x + card->gap, box.y + card->gap, box.width, box.height},
                   SHADE);
    sheet_fill(&card->sheet, box, is_note ? NOTE_PAPER : card->look.paper | 0xf0000000);
    sheet_outline(&card->sheet, box, is_note ? NOTE_HEADING & FAINT : card->look.color);
}

// ---- Speech and notes ---------------------------------------------------------------------------

static void draw_choice(const Card *card, Box *box, int number)
{
    const Sheet *sheet = &card->sheet;
    char buffer[HINTED_TEXT_SIZE], digit[] = {(char)('1' + number), '\0'};
    const char *text = with_keys(card, card->dialog->choices[number], buffer);
    bool is_selected = number == card->state->cursor, is_note = card->dialog->look == LOOK_NOTE;
    Pen pen = {card->look.font, is_selected ? card->look.selected_color
                                : is_note   ? NOTE_INK
                                            : card->look.color};
    float indent = sheet_measure(sheet, pen.font, "9", INFINITY).x + 3 * card->gap;
    float height =
        sheet_measure(sheet, pen.font, text, box->width - indent - card->gap).y + card->gap;
    Box row =
        box_cut_top(box, fmaxf(height, card->app->device == DEVICE_TOUCH ? sheet->finger : 0));
    if (is_selected) {
        sheet_fill(sheet, row, card->look.selected_background);
        card->state->selected = row;
    }
    if (sheet->clip.width > 0)
        pointer_offer(card->app, (Spot){SPOT_ROW, box_overlap(row, sheet->clip), .row = number});
    sheet_write(sheet, box_cut_left(&row, indent),
                (Pen){pen.font, pen.color & 0xb0ffffff, ALIGN_CENTRE},
                card->app->device == DEVICE_KEYS ? digit : "•");
    row.width -= card->gap;
    sheet_write(sheet, row, pen, text);
}

static const Image *portrait_of(const Dialog *dialog)
{
    return dialog->speaker && dialog->speaker->portrait.count ? dialog->speaker->portrait.items
                                                              : NULL;
}

// A portrait that has no room beside the words stands above them.
static void draw_speaker(const Card *card, Box *box, const SpeakerDef *speaker)
{
    const Image *image = card->is_portrait_beside ? NULL : portrait_of(card->dialog);
    float side = PORTRAIT * card->sheet.point;
    if (card->dialog->look == LOOK_NOTE) {
        float height =
            image ? box->width * (float)image->height / (float)max_int(image->width, 1) : 0;
        write_lines(card, box, (Pen){card->look.font, NOTE_HEADING, ALIGN_CENTRE}, speaker->label);
        if (image)
            sheet_contain(&card->sheet, box_cut_top(box, fminf(height, 2 * side)), image);
        box_cut_top(box, card->gap);
    } else if (image) {
        Box head = box_cut_top(box, side * 0.7F);
        sheet_contain(&card->sheet, box_cut_left(&head, head.height), image);
        sheet_write(&card->sheet, box_inset(head, card->padding, 0),
                    (Pen){card->look.font, speaker->color}, speaker->label ? speaker->label : "");
        box_cut_top(box, card->gap);
    } else {
        write_lines(card, box, (Pen){card->look.font, speaker->color}, speaker->label);
    }
}

// Returns where they end. A card with nothing left of its clip only measures.
static float draw_words(const Card *card, float x, float y, float width)
{
    const Dialog *dialog = card->dialog;
    Box box = {x, y, width, INFINITY};
    if (dialog->speaker)
        draw_speaker(card, &box, dialog->speaker);
    write_lines(
        card, &box,
        (Pen){card->look.font, dialog->look == LOOK_NOTE ? NOTE_INK : card->look.selected_color},
        dialog->text);
    for (int i = 0; i < dialog->choice_count; i++)
        draw_choice(card, &box, i);
    return box.y;
}

static Card unseen(Card card)
{
    card.sheet.clip = (Box){0};
    return card;
}

static float words_height(const Card *card, float width)
{
    Card ruler = unseen(*card);
    return draw_words(&ruler, 0, 0, width);
}

// What is too long for the window scrolls.
static void draw_words_in(const Card *card, Box window, Color bar)
{
    Scroll *scroll = &top_page(card->app)->scroll;
    Card within = *card;
    within.sheet = sheet_within(&card->sheet, window);
    scroll_fit(scroll, words_height(card, window.width) - 1, window.height, 1);
    card->state->window = window;
    draw_words(&within, window.x, window.y - scroll->at, window.width);
    scrollbar_draw(
        card->app, &card->sheet,
        (Box){window.x + window.width + card->gap / 2, window.y, card->gap * 0.7F, window.height},
        bar);
}

static float height_of(const Card *card, const Buttons *buttons)
{
    return buttons->count ? button_height(card->app, &card->sheet) : 0;
}

static Box narrowed(Box box, float width)
{
    return box_inset(box, fmaxf(box.width - width, 0) / 2, 0);
}

static void draw_speech(Card card, const Buttons *buttons)
{
    Box room = box_inset(narrowed(card.sheet.room, WIDEST_SPEECH * card.sheet.point), card.padding,
                         card.padding);
    float side = PORTRAIT * card.sheet.point, foot = height_of(&card, buttons);
    card.is_portrait_beside = portrait_of(card.dialog) && room.width >= 5 * side;
    float indent = card.is_portrait_beside ? side + card.padding : 0;
    float height =
        fmaxf(words_height(&card, room.width - indent) + foot, card.is_portrait_beside ? side : 0);
    Box box = box_cut_bottom(&room, fminf(height, room.height));
    draw_frame(&card, box_inset(box, -card.padding, -card.padding), false);
    if (card.is_portrait_beside)
        sheet_contain(&card.sheet, (Box){box.x, box.y, side, side}, portrait_of(card.dialog));
    box_cut_left(&box, indent);
    buttons_draw(card.app, &card.sheet, box_cut_bottom(&box, foot), buttons);
    draw_words_in(&card, box, card.look.color);
}

static void draw_note(const Card *card, const Buttons *buttons)
{
    Box room = narrowed(card->sheet.room, WIDEST_NOTE * card->sheet.point);
    float margin = 1.6F * card->padding, foot = height_of(card, buttons) + card->padding;
    float height =
        fminf(words_height(card, room.width - 2 * margin) + 2 * margin + foot, room.height);
    Box box = box_inset(room, 0, (room.height - height) / 2);
    buttons_draw(card->app, &card->sheet, box_cut_bottom(&box, foot), buttons);
    draw_frame(card, box, true);
    draw_words_in(card, box_inset(box, margin, margin), NOTE_HEADING);
}

// ---- A keypad -----------------------------------------------------------------------------------

static void draw_key(const Card *card, Box box, int number)
{
    char key = KEYPAD_KEYS[number];
    const char *label = key == '<' ? "←" : key == 'x' ? "Leave" : (char[]){key, '\0'};
    bool is_selected = number == card->state->cursor;
    sheet_fill(&card->sheet, box,
               is_selected ? card->look.selected_background : card->look.color & 0x28ffffff);
    sheet_outline(&card->sheet, box,
                  is_selected ? card->look.selected_color : card->look.color & FAINT);
    sheet_write(&card->sheet, box, (Pen){card->look.font, card->look.selected_color, ALIGN_CENTRE},
                label);
    pointer_offer(card->app, (Spot){SPOT_ROW, box, .row = number});
}

static void draw_display(const Card *card, Box box)
{
    Box places[MAX_CODE_DIGITS];
    const char *code = card->state->code;
    int digits = card->dialog->digits;
    sheet_fill(&card->sheet, box, OPAQUE);
    sheet_outline(&card->sheet, box, card->look.color & FAINT);
    box_split_across(
        box_inset(box, fmaxf((box.width - (float)digits * box.height) / 2, card->gap), 0), 0,
        places, digits);
    for (int i = 0; i < digits; i++)
        sheet_write(&card->sheet, places[i], (Pen){card->look.font, KEYED, ALIGN_CENTRE},
                    (char[]){i < (int)strlen(code) ? code[i] : '_', '\0'});
}

// In a low window, the words stand beside the keys.
static void draw_keypad(Card card)
{
    Box room = card.sheet.room, keys[KEYPAD_COLUMNS];
    Pen pen = {card.look.font, card.look.selected_color, ALIGN_CENTRE};
    float width = fminf(WIDEST_KEYPAD * card.sheet.point, room.width - 2 * card.padding);
    Card ruler = unseen(card);
    Box words = {0, 0, width, INFINITY};
    write_lines(&ruler, &words, pen, card.dialog->text);
    float row = fminf(fmaxf(36 * card.sheet.point, card.sheet.finger) + card.gap,
                      (room.height - 2 * card.padding) / (KEYPAD_ROWS + 1));
    float pad = row * (KEYPAD_ROWS + 1) - card.gap;
    bool is_beside = words.y + pad + 2 * card.padding > room.height &&
                     2 * width + 3 * card.padding <= room.width;
    Vec size = {is_beside ? 2 * width + card.padding : width,
                fminf(pad + (is_beside ? 0 : words.y), room.height - 2 * card.padding)};
    Box box = box_inset(room, (room.width - size.x) / 2, (room.height - size.y) / 2);
    draw_frame(&card, box_inset(box, -card.padding, -card.padding), false);
    words = is_beside ? box_cut_left(&box, width) : box_cut_top(&box, box.height - pad);
    sheet_write(&card.sheet, words, pen,
                with_keys(&card, card.dialog->text, (char[HINTED_TEXT_SIZE]){0}));
    box = box_cut_right(&box, width);
    for (int y = -1; y < KEYPAD_ROWS; y++) {
        Box line = box_cut_top(&box, row - card.gap);
        box_cut_top(&box, card.gap);
        box_split_across(line, card.gap, keys, KEYPAD_COLUMNS);
        if (y < 0)
            draw_display(&card, line);
        for (int x = 0; x < KEYPAD_COLUMNS && y >= 0; x++)
            draw_key(&card, keys[x], y * KEYPAD_COLUMNS + x);
    }
}

void dialog_draw(App *app, const Sheet *sheet, const Dialog *dialog, DialogState *state,
                 const Buttons *buttons)
{
    Card card = {app, dialog, state, look_of(app->game), *sheet};
    if (sheet->room.width > LARGER * WIDEST_NOTE * sheet->point && app->device != DEVICE_TOUCH)
        card.sheet.point *= LARGER;
    card.padding = PADDING * card.sheet.point;
    card.gap = GAP * card.sheet.point;
    if (dialog->digits || dialog->look == LOOK_NOTE)
        sheet_fill(sheet, sheet->clip, SHADE);
    if (dialog->digits)
        draw_keypad(card);
    else if (dialog->look == LOOK_NOTE)
        draw_note(&card, buttons);
    else
        draw_speech(card, buttons);
}
