#include "lab/screen/floorplan.h"

#define GAP 8.0F
#define ROW 25.0F
#define KEY 30.0F // the side of a button over a view
#define STRIP 64.0F
#define CARDS 212.0F

Box card_inside(Box card)
{
    return box_inset(card, 12, 4);
}

// Side by side, with a gap between them.
static void put_across(Floorplan *plan, ControlId first, ControlId last, Box room, float gap)
{
    float each = (room.width + gap) / (float)(last - first + 1);
    for (ControlId id = first; id <= last; id++) {
        plan->controls[id] = box_cut_left(&room, each);
        plan->controls[id].width -= gap;
    }
}

// Returns what is left of the card.
static Box put_rows(Floorplan *plan, ControlId first, ControlId last, Box card)
{
    Box room = card_inside(card);
    box_cut_top(&room, CARD_TITLE);
    for (ControlId id = first; id <= last; id++)
        plan->controls[id] = box_cut_top(&room, ROW);
    return room;
}

static void put_header(Floorplan *plan, bool is_touring)
{
    Box room = plan->header;
    if (is_touring) {
        room = box_inset(box_cut_right(&room, 172), 10, 8);
        Box top = box_cut_top(&room, 26);
        plan->controls[BUTTON_TOUR_END] = box_cut_right(&top, 26);
        put_across(plan, BUTTON_TOUR_BACK, BUTTON_TOUR_NEXT, box_cut_bottom(&room, 30), 6);
    } else {
        put_across(plan, BUTTON_RESET, BUTTON_CLOSE, box_cut_right(&room, 140), 6);
        box_cut_right(&room, 6);
        plan->controls[BUTTON_TOUR] = box_cut_right(&room, 124);
    }
}

static void put_cards(Floorplan *plan, Box room, bool is_tall)
{
    plan->inspector = is_tall ? box_cut_bottom(&room, CARDS)
                              : box_cut_right(&room, fmaxf(room.width * 0.42F, 400));
    (is_tall ? box_cut_bottom : box_cut_right)(&room, GAP);
    plan->casting = box_cut_left(&room, room.width * 0.49F);
    box_cut_left(&room, GAP);
    plan->drawing = room;
    plan->counts = put_rows(plan, SLIDER_FOV, CHOICE_METHOD, plan->casting);
    put_rows(plan, SWITCH_FISHEYE, SWITCH_DEPTH, plan->drawing);
    Box inside = card_inside(plan->inspector), title = box_cut_top(&inside, CARD_TITLE + 2);
    put_across(plan, BUTTON_FIRST_STEP, BUTTON_LAST_STEP,
               box_inset(box_cut_right(&title, 148), 0, 3), 4);
}

static void put_map(Floorplan *plan, Box room)
{
    plan->overlays = box_cut_bottom(&room, STRIP);
    box_cut_bottom(&room, GAP / 2);
    plan->map = room;
    Box inside = card_inside(plan->overlays), title = box_cut_top(&inside, CARD_TITLE);
    plan->controls[CHIP_FREEZE] =
        box_inset(box_cut_right(&title, (inside.width + 4) / 7 - 4), 0, 3);
    put_across(plan, CHIP_BODIES, CHIP_SHOT, box_cut_top(&inside, 24), 4);
    inside = box_inset(room, GAP, GAP);
    Box foot = box_cut_bottom(&inside, KEY);
    put_across(plan, BUTTON_ZOOM_IN, BUTTON_RECENTRE, box_cut_right(&foot, 3 * KEY + 8), 4);
}

static void put_picture(Floorplan *plan, Box room)
{
    plan->graph = box_cut_bottom(&room, STRIP + 24);
    box_cut_bottom(&room, GAP / 2);
    plan->picture = room;
    Box inside = box_inset(room, GAP, GAP), foot = box_cut_bottom(&inside, KEY);
    put_across(plan, BUTTON_TURN_LEFT, BUTTON_TURN_RIGHT, box_cut_left(&foot, 4 * KEY + 12), 4);
    put_across(plan, BUTTON_USE, BUTTON_FIRE, box_cut_right(&foot, 92), 4);
}

// A large frame spends part of its size on the views, and not all on larger text.
static float scale_for(float width, float height, bool is_tall)
{
    if (is_tall)
        return fminf(width / 600, height / 1100);
    return fminf(width / 960, fmaxf(height / 800, fminf(height / 720, 1)));
}

Floorplan floorplan_make(int width, int height, bool is_touring)
{
    bool is_tall = height > width * 3 / 2; // as a phone is held
    Floorplan plan = {scale_for((float)max_int(width, 1), (float)max_int(height, 1), is_tall)};
    Box room = {GAP, GAP, (float)width / plan.scale - 2 * GAP, (float)height / plan.scale - GAP};
    plan.header = box_cut_top(&room, !is_touring ? 30 : is_tall ? 150 : 92);
    plan.footer = box_cut_bottom(&room, is_tall ? 42 : 26);
    put_header(&plan, is_touring);
    put_cards(&plan, box_cut_bottom(&room, is_tall ? 2 * CARDS + GAP : CARDS), is_tall);
    room = box_inset(room, 0, GAP);
    put_map(&plan, (is_tall ? box_cut_top : box_cut_left)(
                       &room, ((is_tall ? room.height : room.width) - GAP) / 2));
    (is_tall ? box_cut_top : box_cut_left)(&room, GAP);
    put_picture(&plan, room);
    return plan;
}

Box floorplan_track(const Floorplan *plan, ControlId id)
{
    Box box = plan->controls[id];
    box_cut_left(&box, id <= CHOICE_METHOD ? 88 : 50);
    if (controls[id].kind == KIND_SLIDER) {
        box_cut_left(&box, 6);
        box_cut_right(&box, 44);
    }
    return box;
}
