#include "lab/layout.h"

#define GAP 8.0F
#define ROW 25.0F
#define KEY 30.0F // the side of a button over a view
#define STRIP 64.0F
#define CARDS 212.0F

static void put_across(LabLayout *layout, ControlId first, ControlId last, Box room, float gap)
{
    box_split_across(room, gap, &layout->controls[first], (int)(last - first + 1));
}

// Returns what is left of the card.
static Box put_rows(LabLayout *layout, ControlId first, ControlId last, Box card)
{
    Box room = card_inside(card);
    box_cut_top(&room, CARD_TITLE);
    for (ControlId id = first; id <= last; id++)
        layout->controls[id] = box_cut_top(&room, ROW);
    return room;
}

static void put_header(LabLayout *layout, bool is_touring)
{
    Box room = layout->header;
    if (is_touring) {
        room = box_inset(box_cut_right(&room, 172), 10, 8);
        Box top = box_cut_top(&room, 26);
        layout->controls[BUTTON_TOUR_END] = box_cut_right(&top, 26);
        put_across(layout, BUTTON_TOUR_BACK, BUTTON_TOUR_NEXT, box_cut_bottom(&room, 30), 6);
    } else {
        put_across(layout, BUTTON_RESET, BUTTON_CLOSE, box_cut_right(&room, 140), 6);
        box_cut_right(&room, 6);
        layout->controls[BUTTON_TOUR] = box_cut_right(&room, 124);
    }
}

static void put_cards(LabLayout *layout, Box room, bool is_tall)
{
    layout->inspector = is_tall ? box_cut_bottom(&room, CARDS)
                                : box_cut_right(&room, fmaxf(room.width * 0.42F, 400));
    (is_tall ? box_cut_bottom : box_cut_right)(&room, GAP);
    layout->casting = box_cut_left(&room, room.width * 0.49F);
    box_cut_left(&room, GAP);
    layout->drawing = room;
    layout->counts = put_rows(layout, SLIDER_FOV, CHOICE_METHOD, layout->casting);
    put_rows(layout, SWITCH_FISHEYE, SWITCH_DEPTH, layout->drawing);
    Box inside = card_inside(layout->inspector), title = box_cut_top(&inside, CARD_TITLE + 2);
    put_across(layout, BUTTON_FIRST_STEP, BUTTON_LAST_STEP,
               box_inset(box_cut_right(&title, 148), 0, 3), 4);
}

static void put_map(LabLayout *layout, Box room)
{
    layout->overlays = box_cut_bottom(&room, STRIP);
    box_cut_bottom(&room, GAP / 2);
    layout->map = room;
    Box inside = card_inside(layout->overlays), title = box_cut_top(&inside, CARD_TITLE);
    layout->controls[CHIP_FREEZE] =
        box_inset(box_cut_right(&title, (inside.width + 4) / 7 - 4), 0, 3);
    put_across(layout, CHIP_BODIES, CHIP_SHOT, box_cut_top(&inside, 24), 4);
    inside = box_inset(room, GAP, GAP);
    Box foot = box_cut_bottom(&inside, KEY);
    put_across(layout, BUTTON_ZOOM_IN, BUTTON_RECENTRE, box_cut_right(&foot, 3 * KEY + 8), 4);
}

static void put_picture(LabLayout *layout, Box room)
{
    layout->graph = box_cut_bottom(&room, STRIP + 24);
    box_cut_bottom(&room, GAP / 2);
    layout->picture = room;
    Box inside = box_inset(room, GAP, GAP), foot = box_cut_bottom(&inside, KEY);
    put_across(layout, BUTTON_TURN_LEFT, BUTTON_TURN_RIGHT, box_cut_left(&foot, 4 * KEY + 12), 4);
    put_across(layout, BUTTON_USE, BUTTON_FIRE, box_cut_right(&foot, 92), 4);
}

// A large frame spends part of its size on the views, and not all on larger text.
static float scale_for(float width, float height, bool is_tall)
{
    if (is_tall)
        return fminf(width / 600, height / 1100);
    return fminf(width / 960, fmaxf(height / 800, fminf(height / 720, 1)));
}

LabLayout lab_layout(int width, int height, bool is_touring)
{
    bool is_tall = height > width * 3 / 2; // as a phone is held
    LabLayout layout = {scale_for((float)max_int(width, 1), (float)max_int(height, 1), is_tall)};
    Box room = {GAP, GAP, (float)width / layout.scale - 2 * GAP,
                (float)height / layout.scale - GAP};
    layout.header = box_cut_top(&room, !is_touring ? 30 : is_tall ? 150 : 92);
    layout.footer = box_cut_bottom(&room, is_tall ? 42 : 26);
    put_header(&layout, is_touring);
    put_cards(&layout, box_cut_bottom(&room, is_tall ? 2 * CARDS + GAP : CARDS), is_tall);
    room = box_inset(room, 0, GAP);
    put_map(&layout, (is_tall ? box_cut_top : box_cut_left)(
                         &room, ((is_tall ? room.height : room.width) - GAP) / 2));
    (is_tall ? box_cut_top : box_cut_left)(&room, GAP);
    put_picture(&layout, room);
    return layout;
}
