#include "lab/layout.h"

#define GAP 8.0F
#define ROWS 7.0F // on a card, at the least
#define KEY 30.0F // the side of a button over a view
#define STRIP 64.0F
#define CARD_HEIGHT 212.0F
#define INSPECTOR_WIDTH 400.0F
#define PICTURE_WIDTH 244.0F // the least that has room for its buttons
#define WAY_BACK_WIDTH 112.0F
#define READABLE 0.75F // the least scale at which the text can be read with ease

static void put_across(LabLayout *layout, ControlId first, ControlId last, Box room, float gap)
{
    box_split_across(room, gap, &layout->controls[first], (int)(last - first + 1));
}

// ---- The header --------------------------------------------------------------------------------

static void put_header(LabLayout *layout)
{
    Box room = layout->header;
    layout->controls[BUTTON_CLOSE] = box_cut_right(&room, WAY_BACK_WIDTH);
    box_cut_right(&room, 6);
    layout->controls[BUTTON_RESET] = box_cut_right(&room, 66);
    box_cut_right(&room, 6);
    layout->controls[BUTTON_TOUR] = box_cut_right(&room, 120);
    layout->title = box_inset(room, 6, 0);
}

// The buttons are beside the title, or where that is too narrow, above it.
static void put_tour(LabLayout *layout, bool is_tall)
{
    Box room = box_inset(layout->header, 12, 6), row = box_cut_top(&room, 28);
    layout->controls[BUTTON_CLOSE] = box_cut_right(&row, WAY_BACK_WIDTH);
    box_cut_right(&row, 18);
    put_across(layout, BUTTON_TOUR_BACK, BUTTON_TOUR_END,
               box_cut_right(&row, is_tall ? row.width : 252), 6);
    layout->title = is_tall ? box_cut_top(&room, 30) : row;
    box_cut_top(&room, is_tall ? 0 : 3);
    layout->lesson = room;
}

// ---- The cards ---------------------------------------------------------------------------------

// The rows grow with the card, up to what a finger needs. Returns the room for one more.
static Box put_rows(LabLayout *layout, ControlId first, ControlId last, Box card)
{
    Box room = card_inside(card);
    box_cut_top(&room, CARD_TITLE);
    float height =
        fminf(floorf(room.height / fmaxf(ROWS, (float)(last - first + 1))), FINGER_POINTS);
    for (ControlId id = first; id <= last; id++)
        layout->controls[id] = box_cut_top(&room, height);
    return box_cut_top(&room, height);
}

static void put_chips(LabLayout *layout, Box card)
{
    Box inside = card_inside(card), title = box_cut_top(&inside, CARD_TITLE);
    if (card.height > STRIP) {
        put_across(layout, CHIP_BODIES, CHIP_PATHS, box_inset(box_cut_top(&inside, 48), 0, 6), 8);
        put_across(layout, CHIP_FIELD, CHIP_FREEZE, box_inset(box_cut_top(&inside, 48), 0, 6), 8);
        return;
    }
    layout->controls[CHIP_FREEZE] =
        box_inset(box_cut_right(&title, (inside.width + 4) / 7 - 4), 0, 3);
    put_across(layout, CHIP_BODIES, CHIP_SHOT, box_cut_top(&inside, 24), 4);
}

static void put_card(LabLayout *layout, Card card, Box box)
{
    Box inside = card_inside(box), title = box_cut_top(&inside, CARD_TITLE + 2);
    layout->cards[card] = box;
    if (card == CARD_CASTING)
        layout->counts = put_rows(layout, SLIDER_FOV, CHOICE_METHOD, box);
    else if (card == CARD_DRAWING)
        put_rows(layout, SWITCH_FISHEYE, SWITCH_HEIGHTS, box);
    else if (card == CARD_RAY)
        put_across(layout, BUTTON_FIRST_STEP, BUTTON_LAST_STEP,
                   box_inset(box_cut_right(&title, 148), 0, 3), 4);
    else
        put_chips(layout, box);
}

// ---- The views ---------------------------------------------------------------------------------

static void put_map(LabLayout *layout, Box room)
{
    layout->map = room;
    Box inside = box_inset(room, GAP, GAP), foot = box_cut_bottom(&inside, KEY);
    put_across(layout, BUTTON_ZOOM_IN, BUTTON_RECENTRE, box_cut_right(&foot, 3 * KEY + 8), 4);
}

static void put_picture(LabLayout *layout, Box room, float graph_height)
{
    layout->graph = box_cut_bottom(&room, graph_height);
    box_cut_bottom(&room, GAP / 2);
    layout->picture = room;
    Box inside = box_inset(room, GAP, GAP), foot = box_cut_bottom(&inside, KEY);
    put_across(layout, BUTTON_TURN_LEFT, BUTTON_TURN_RIGHT, box_cut_left(&foot, 4 * KEY + 12), 4);
    put_across(layout, BUTTON_USE, BUTTON_FIRE, box_cut_right(&foot, 92), 4);
}

// ---- The whole ---------------------------------------------------------------------------------

static void put_all_cards(LabLayout *layout, Box room, bool is_tall)
{
    Box cards = box_cut_bottom(&room, is_tall ? 2 * CARD_HEIGHT + GAP : CARD_HEIGHT);
    put_card(layout, CARD_RAY,
             is_tall ? box_cut_bottom(&cards, CARD_HEIGHT)
                     : box_cut_right(&cards, fmaxf(cards.width * 0.42F, INSPECTOR_WIDTH)));
    (is_tall ? box_cut_bottom : box_cut_right)(&cards, GAP);
    put_card(layout, CARD_CASTING, box_cut_left(&cards, cards.width * 0.49F));
    box_cut_left(&cards, GAP);
    put_card(layout, CARD_DRAWING, cards);
    box_cut_bottom(&room, GAP);
    Box map = (is_tall ? box_cut_top
                       : box_cut_left)(&room, ((is_tall ? room.height : room.width) - GAP) / 2);
    (is_tall ? box_cut_top : box_cut_left)(&room, GAP);
    put_card(layout, CARD_THINKING, box_cut_bottom(&map, STRIP));
    box_cut_bottom(&map, GAP / 2);
    put_map(layout, map);
    put_picture(layout, room, STRIP + 24);
}

static void put_one_card(LabLayout *layout, Box room, bool is_tall, Card card)
{
    Box column =
        is_tall ? box_cut_bottom(&room, KEY + CARD_HEIGHT) : box_cut_right(&room, INSPECTOR_WIDTH);
    (is_tall ? box_cut_bottom : box_cut_right)(&room, GAP / 2);
    layout->controls[CHOICE_CARD] = box_cut_top(&column, KEY);
    put_card(layout, card, column);
    if (room.height > room.width)
        put_map(layout, box_cut_top(&room, (room.height - STRIP) * 0.45F));
    else
        put_map(layout, box_cut_left(&room, fminf(room.width / 2, room.width - PICTURE_WIDTH - 4)));
    (layout->map.y < room.y ? box_cut_top : box_cut_left)(&room, GAP / 2);
    put_picture(layout, room, STRIP + GAP);
}

// A large frame spends part of its size on the views, and not all on larger text.
static float scale_for_all_cards(float width, float height, bool is_tall)
{
    if (is_tall)
        return fminf(width / 600, height / 1100);
    return fminf(width / 960, fmaxf(height / 800, fminf(height / 720, 1)));
}

static float scale_for_one_card(float width, float height, bool is_tall)
{
    return is_tall ? fminf(width / 480, height / 850) : fminf(width / 850, height / 480);
}

LabLayout lab_layout(int width, int height, float density, bool is_touring, Card card)
{
    Vec size = {(float)max_int(width, 1), (float)max_int(height, 1)};
    bool is_tall = height > width * 3 / 2; // as a phone is held
    LabLayout layout = {scale_for_all_cards(size.x, size.y, is_tall)};
    bool has_one_card = layout.scale < READABLE * density;
    if (has_one_card) {
        is_tall = height > width;
        layout.scale = scale_for_one_card(size.x, size.y, is_tall);
    }
    Box room = {GAP, GAP, size.x / layout.scale - 2 * GAP, size.y / layout.scale - GAP};
    layout.header = box_cut_top(&room, !is_touring ? 30 : is_tall ? 164 : 98);
    layout.footer = box_cut_bottom(&room, is_tall ? 42 : 26);
    box_cut_top(&room, GAP);
    if (is_touring)
        put_tour(&layout, is_tall);
    else
        put_header(&layout);
    if (has_one_card)
        put_one_card(&layout, room, is_tall, card);
    else
        put_all_cards(&layout, room, is_tall);
    return layout;
}

// ---- For fingers: targets meet with no gaps, and the tabs stand for the cards' titles ----------

#define FINGER_CARD_HEIGHT (4 * FINGER + 8)
#define WALKING_WIDTH (6 * FINGER)

static void put_finger_header(LabLayout *layout, Box *room)
{
    Box row = layout->header = box_cut_top(room, FINGER);
    layout->controls[BUTTON_CLOSE] = box_cut_right(&row, WAY_BACK_WIDTH + 4);
    layout->controls[BUTTON_RESET] = box_cut_right(&row, 64);
    layout->controls[BUTTON_TOUR] = box_cut_right(&row, 112);
    layout->title = box_inset(row, 4, 0);
}

static void put_finger_tour(LabLayout *layout, Box *room, bool is_tall)
{
    layout->header = box_cut_top(room, is_tall ? 188 : 110);
    Box inside = box_inset(layout->header, 10, 3), row = box_cut_top(&inside, FINGER);
    layout->controls[BUTTON_CLOSE] = box_cut_right(&row, WAY_BACK_WIDTH + 4);
    put_across(layout, BUTTON_TOUR_BACK, BUTTON_TOUR_END,
               box_cut_right(&row, is_tall ? row.width : 228), 0);
    layout->title = is_tall ? box_cut_top(&inside, 28) : row;
    layout->lesson = inside;
}

// Returns the room that is left under them.
static Box put_grid(LabLayout *layout, ControlId first, ControlId last, Box room, int columns,
                    float gap)
{
    for (int id = first; id <= (int)last; id += columns) {
        Box cells[CONTROLS];
        box_split_across(box_cut_top(&room, FINGER), gap, cells, columns);
        for (int i = 0; i < columns && id + i <= (int)last; i++)
            layout->controls[id + i] = cells[i];
    }
    return room;
}

static void put_finger_card(LabLayout *layout, Card card, Box box)
{
    layout->controls[CHOICE_CARD] = box_cut_top(&box, FINGER);
    layout->cards[card] = box = box_cut_top(&box, FINGER_CARD_HEIGHT);
    Box inside = card_inside(box);
    if (card == CARD_CASTING) {
        Box rest = put_grid(layout, SLIDER_FOV, CHOICE_METHOD, inside, 2, 20);
        layout->counts = box_cut_top(&rest, CARD_TITLE);
    } else if (card == CARD_DRAWING) {
        put_grid(layout, SWITCH_FISHEYE, SWITCH_HEIGHTS, inside, 2, 20);
    } else if (card == CARD_RAY) {
        put_grid(layout, BUTTON_FIRST_STEP, BUTTON_LAST_STEP, box_cut_right(&inside, 4 * FINGER), 4,
                 0);
    } else {
        put_grid(layout, CHIP_BODIES, CHIP_FREEZE, inside, 2, 0);
    }
}

// The buttons for walking would hide much of so small a picture, so they are under it.
static void put_finger_views(LabLayout *layout, Box room)
{
    put_across(layout, BUTTON_TURN_LEFT, BUTTON_FIRE, box_cut_bottom(&room, FINGER), 0);
    bool is_tall = room.height > room.width * 0.85F;
    Box map = layout->map = is_tall ? box_cut_top(&room, (room.height - STRIP) / 2)
                                    : box_cut_left(&room, fmaxf(room.width * 0.45F, 3 * FINGER));
    (is_tall ? box_cut_top : box_cut_left)(&room, GAP / 2);
    layout->graph = box_cut_bottom(&room, fmaxf(room.height / 4, FINGER + GAP));
    box_cut_bottom(&room, GAP / 2);
    layout->picture = room;
    Box foot = box_cut_bottom(&map, FINGER);
    put_across(layout, BUTTON_ZOOM_IN, BUTTON_RECENTRE, box_cut_right(&foot, 3 * FINGER), 0);
}

LabLayout lab_layout_for_fingers(Display display, bool is_touring, Card card)
{
    Rect clear = display.clear;
    Vec size = {(float)max_int(clear.width, 1), (float)max_int(clear.height, 1)};
    bool is_tall = size.y > size.x;
    Vec least = is_tall ? (Vec){390, 620} : (Vec){690, 376};
    float scale =
        fminf(display.density * FINGER_POINTS / FINGER, fminf(size.x / least.x, size.y / least.y));
    LabLayout layout = {scale, true};
    Box room = {(float)clear.x / scale, (float)clear.y / scale, size.x / scale, size.y / scale};
    room = box_inset(room, GAP / 2, GAP / 2);
    if (is_touring) {
        put_finger_tour(&layout, &room, is_tall);
    } else {
        put_finger_header(&layout, &room);
        layout.footer = box_cut_bottom(&room, 38);
    }
    box_cut_top(&room, GAP / 2);
    put_finger_card(&layout, card,
                    is_tall ? box_cut_bottom(&room, FINGER + FINGER_CARD_HEIGHT)
                            : box_cut_right(&room, fminf(room.width - WALKING_WIDTH - GAP,
                                                         INSPECTOR_WIDTH - 2 * GAP)));
    box_cut_right(&room, is_tall ? 0 : GAP);
    put_finger_views(&layout, room);
    return layout;
}
