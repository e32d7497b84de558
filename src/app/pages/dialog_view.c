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
// In points.
#define PADDING 10.0F
#define GAP 5.0F
#define WIDEST_SPEECH 580.0F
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

// In a narrow card the portrait stands above the words, and the name beside it.
static void draw_speaker(const Card *card, Box *box, const SpeakerDef *speaker)
{
    const Image *image = speaker->portrait.count ? speaker->portrait.items : NULL;
    float side = PORTRAIT * card->sheet.point;
    bool is_note = card->dialog->look == LOOK_NOTE;
    Pen pen = {card->look.font, is_note ? NOTE_HEADING : speaker->color,
               is_note ? ALIGN_CENTRE : ALIGN_LEFT};
    if (image && !is_note && box->width < 5 * side) {
        Box head = box_cut_top(box, side * 0.7F);
        sheet_contain(&card->sheet, box_cut_left(&head, head.height), image);
        sheet_write(&card->sheet, box_inset(head, card->padding, 0), pen,
                    speaker->label ? speaker->label : "");
        box_cut_top(box, card->gap);
        return;
    }
    if (image && !is_note) {
        sheet_contain(&card->sheet, (Box){box->x, box->y, side, side}, image);
        box_cut_left(box, side + card->padding);
    }
    write_lines(card, box, pen, speaker->label);
    if (image && is_note) {
        sheet_contain(&card->sheet,
                      box_cut_top(box, fminf(box->width * (float)image->height /
                                                 (float)max_int(image->width, 1),
                                             2 * side)),
                      image);
        box_cut_top(box, card->padding);
    }
}

// Returns their height. A card with nothing left of its clip only measures.
static float draw_words(const Card *card, Box box)
{
    const Dialog *dialog = card->dialog;
    Box whole = box;
    box.height = INFINITY;
    if (dialog->speaker)
        draw_speaker(card, &box, dialog->speaker);
    write_lines(
        card, &box,
        (Pen){card->look.font, dialog->look == LOOK_NOTE ? NOTE_INK : card->look.selected_color},
        dialog->text);
    for (int i = 0; i < dialog->choice_count; i++)
        draw_choice(card, &box, i);
    return fmaxf(box.y - whole.y, box.x > whole.x ? PORTRAIT * card->sheet.point : 0);
}

static Card unseen(Card card)
{
    card.sheet.clip = (Box){0};
    return card;
}

// What is too long for the window scrolls.
static void draw_page(Card card, const Buttons *buttons)
{
    bool is_note = card.dialog->look == LOOK_NOTE;
    Box room = card.sheet.room;
    float width = fminf((is_note ? WIDEST_NOTE : WIDEST_SPEECH) * card.sheet.point, room.width),
          padding = card.padding * (is_note ? 1.6F : 1);
    Box footer = box_cut_bottom(&room, is_note && buttons && buttons->count
                                           ? button_height(card.app, &card.sheet) + card.padding
                                           : 0);
    float foot = !is_note && buttons && buttons->count ? button_height(card.app, &card.sheet) : 0;
    Card ruler = unseen(card);
    float needed = draw_words(&ruler, (Box){0, 0, width - 2 * padding});
    float height = fminf(needed + foot + 2 * padding, room.height);
    Box box = {room.x + (room.width - width) / 2,
               room.y + (room.height - height) / (is_note ? 2.0F : 1), width, height};
    draw_frame(&card, box, is_note);
    Box inside = box_inset(box, padding, padding);
    footer = is_note ? (Box){box.x, box.y + box.height, box.width, footer.height}
                     : box_cut_bottom(&inside, foot);
    Scroll *scroll = &top_page(card.app)->scroll;
    scroll_fit(scroll, needed - 1, inside.height, 1);
    card.state->window = inside;
    Card within = card;
    within.sheet = sheet_within(&card.sheet, inside);
    draw_words(&within, (Box){inside.x, inside.y - scroll->at, inside.width});
    scrollbar_draw(
        card.app, &card.sheet,
        (Box){inside.x + inside.width + card.gap / 2, inside.y, card.gap * 0.7F, inside.height},
        is_note ? NOTE_HEADING : card.look.color);
    if (buttons)
        buttons_draw(card.app, &card.sheet, footer, buttons);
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
    Card card = {
        app, dialog, state, look_of(app->game), *sheet, PADDING * sheet->point, GAP * sheet->point};
    if (dialog->digits || dialog->look == LOOK_NOTE)
        sheet_fill(sheet, sheet->clip, SHADE);
    if (dialog->digits)
        draw_keypad(card);
    else
        draw_page(card, buttons);
}
