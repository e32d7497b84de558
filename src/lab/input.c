// What the learner's pointer and keys do in the lab.
#include "lab/screen/screen.h"
#include "lab/state.h"

// ---- The mouse, or a finger ---------------------------------------------------------------------

// In points.
#define SLACK 5.0F // a press that moves less than this is a click
#define FINGER_SLACK 10.0F
#define REACH 11.0F // something small can be picked up from this far away
#define WHEEL_ZOOM 1.2F

static float away_from(const Lab *lab, Vec place)
{
    return vec_length(vec_between(lab->pointer.at, place));
}

static Target target_on_map(const Lab *lab)
{
    Target target = {away_from(lab, map_heading_handle(lab)) < REACH ? GRIP_HEADING : GRIP_MAP};
    float nearest = fmaxf(lab->view.zoom * 0.3F, fminf(REACH, lab->view.zoom * 0.7F));
    for (int i = 0; i < lab->world->actors.order.count; i++) {
        Actor *actor = pool_at(&lab->world->actors, i);
        if (!actor || !map_shows_actor(lab, actor))
            continue;
        float away = away_from(lab, plan_to_screen(&lab->view, vec_of(actor->pose.at)));
        if (away < nearest) {
            nearest = away;
            target = (Target){GRIP_ACTOR, .actor = actor};
        }
    }
    return target;
}

Target pointer_target(const Lab *lab)
{
    const LabLayout *layout = &lab->layout;
    Vec at = lab->pointer.at;
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        if (box_contains(layout->controls[id], at))
            return (Target){GRIP_CONTROL, id};
    }
    if (box_contains(layout->map, at))
        return target_on_map(lab);
    return (Target){box_contains(layout->picture, at) ? GRIP_PICTURE
                    : box_contains(layout->graph, at) ? GRIP_GRAPH
                                                      : GRIP_NONE};
}

static int ray_in_picture(const Lab *lab)
{
    float column = (lab->pointer.at.x - lab->layout.picture.x) * lab->layout.scale;
    return lens_ray_of_column(&lab->fan.lens, (int)column);
}

static void choose_ray_on_map(Lab *lab)
{
    const Lens *lens = &lab->fan.lens;
    Vec to = vec_between(lens->eye, plan_from_screen(&lab->view, lab->pointer.at));
    float angle = remainderf(lens->heading - vec_angle(to), 360);
    if (fabsf(angle) > lens->setup.fov / 2)
        return;
    int ray = lens_ray_of_column(lens, (int)lens_column_of_angle(lens, angle));
    if (vec_length(to) < lab->fan.rays[ray].impact.distance + 0.5F)
        lab_choose_ray(lab, ray);
}

static void hover(Lab *lab)
{
    Grip over = pointer_target(lab).grip;
    if (!lab->chosen.is_pinned && (over == GRIP_PICTURE || over == GRIP_GRAPH))
        lab_choose_ray(lab, ray_in_picture(lab));
    else if (!lab->chosen.is_pinned && over == GRIP_MAP)
        choose_ray_on_map(lab);
}

static void drag_control(Lab *lab, ControlId id)
{
    Control control = panel_control(lab, id);
    if (control.kind == CONTROL_SLIDER)
        panel_slide(lab, id, control_share_at(&control, lab->pointer.at));
}

static void drag(Lab *lab, Vec moved)
{
    Vec place = plan_from_screen(&lab->view, lab->pointer.at);
    Actor *actor = pool_get(&lab->world->actors, lab->pointer.actor);
    switch (lab->pointer.grip) {
    case GRIP_CONTROL: drag_control(lab, lab->pointer.control); break;
    case GRIP_MAP: map_pan(lab, moved); break;
    case GRIP_ACTOR:
        lab->follows_player &= actor != lab_player(lab);
        if (actor)
            edit_move(lab, actor, place);
        break;
    case GRIP_HEADING:
        edit_turn_player(lab, vec_angle(vec_between(lab->fan.lens.eye, place)));
        break;
    case GRIP_PICTURE:
        lab->asked.turn -= (int)(moved.x / lab->layout.picture.width * 140 * 1000);
        break;
    case GRIP_GRAPH: lab_choose_ray(lab, ray_in_picture(lab)); break;
    case GRIP_NONE: break;
    }
}

// A finger hides what it aims at, so a drag that begins anywhere near the player takes the player.
static void begin_drag(Lab *lab)
{
    Vec eye = plan_to_screen(&lab->view, lab->fan.lens.eye);
    lab->pointer.has_moved = true;
    if (lab->layout.is_for_fingers && lab->pointer.grip == GRIP_MAP &&
        vec_length(vec_between(eye, lab->pointer.pressed_at)) < FINGER / 2) {
        lab->pointer.grip = GRIP_ACTOR;
        lab->pointer.actor = lab_player(lab)->member.uid;
    }
}

void lab_point(Lab *lab, float x, float y)
{
    if (!lab->fan.rays)
        return;
    bool by_finger = lab->layout.is_for_fingers;
    // A touch that the system has taken over ends outside the window, and counts for nothing more.
    if (by_finger && x < 0 && y < 0)
        lab->pointer.grip = GRIP_NONE;
    Vec before = lab->pointer.has_moved ? lab->pointer.at : lab->pointer.pressed_at;
    lab->pointer.at = (Vec){x / lab->layout.scale, y / lab->layout.scale};
    if (!lab->pointer.has_moved &&
        away_from(lab, lab->pointer.pressed_at) > (by_finger ? FINGER_SLACK : SLACK))
        begin_drag(lab);
    if (lab->pointer.grip == GRIP_NONE)
        hover(lab);
    else if (lab->pointer.has_moved || lab->pointer.grip == GRIP_CONTROL)
        drag(lab, vec_between(before, lab->pointer.at));
}

static void press_control(Lab *lab, ControlId id)
{
    Control control = panel_control(lab, id);
    if (control.kind == CONTROL_SLIDER && control_is_on_label(&control, lab->pointer.at)) {
        lab->pointer.grip = GRIP_NONE;
        lab->focus = id;
    } else if (control.kind == CONTROL_SLIDER) {
        drag_control(lab, id);
    } else if (control.kind == CONTROL_PEDAL) {
        panel_work(lab, id);
    }
}

static void release_control(Lab *lab, ControlId id, int tics)
{
    Control control = panel_control(lab, id);
    Vec at = lab->pointer.pressed_at;
    if (!control_works_on_release(control.kind, tics) ||
        !control_has_both(&control, at, lab->pointer.at))
        return;
    if (control.kind == CONTROL_CHOICE && !control_is_on_label(&control, at))
        panel_choose(lab, id, control_choice_at(&control, at));
    else
        panel_work(lab, id);
}

// With `only_drags`, as for the other mouse buttons, it pans and turns but changes nothing.
static void pointer_press(Lab *lab, bool only_drags)
{
    lab_release(lab);
    Target target = pointer_target(lab);
    if (only_drags && target.grip != GRIP_PICTURE)
        target = (Target){box_contains(lab->layout.map, lab->pointer.at) ? GRIP_MAP : GRIP_NONE};
    lab->focus = NO_CONTROL;
    lab->pointer.grip = target.grip;
    lab->pointer.control = target.control;
    lab->pointer.actor = target.actor ? target.actor->member.uid : (RcUid){0};
    lab->pointer.pressed_at = lab->pointer.at;
    lab->pointer.has_moved = false;
    lab->pointer.only_drags = only_drags;
    if (target.grip == GRIP_CONTROL)
        press_control(lab, target.control);
}

// A click on the pinned ray lets it go.
static void pin(Lab *lab)
{
    int ray = ray_in_picture(lab), pinned = lab_chosen_index(lab);
    float apart =
        fabsf((float)(ray - pinned)) / (float)lab->fan.lens.rays * lab->layout.picture.width;
    lab->chosen.is_pinned = !lab->chosen.is_pinned || apart > SLACK;
    lab_choose_ray(lab, ray);
}

void lab_release(Lab *lab)
{
    Grip grip = lab->pointer.grip;
    bool is_click = !lab->pointer.has_moved && !lab->pointer.only_drags;
    Vec place = grip == GRIP_MAP ? plan_from_screen(&lab->view, lab->pointer.pressed_at) : (Vec){0};
    int tics = lab->pointer.tics;
    lab->pointer.tics = 0;
    if (grip == GRIP_CONTROL)
        release_control(lab, lab->pointer.control, tics);
    else if (grip == GRIP_MAP && is_click)
        edit_cell(lab, floor_int(place.x), floor_int(place.y));
    else if ((grip == GRIP_PICTURE || grip == GRIP_GRAPH) && is_click)
        pin(lab);
    else if (grip == GRIP_GRAPH)
        lab->chosen.is_pinned = true;
    lab->pointer.grip = GRIP_NONE;
    lab->pointer.control = NO_CONTROL;
}

// Up is 1, and down -1.
static void pointer_wheel(Lab *lab, int way)
{
    ControlId id = pointer_target(lab).control;
    if (box_contains(lab->layout.map, lab->pointer.at))
        map_zoom(lab, way > 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM, lab->pointer.at);
    else if (id && control_specs[id].kind == CONTROL_SLIDER)
        panel_nudge(lab, id, way);
}

void pointer_tick(Lab *lab)
{
    ControlId id = lab->pointer.control;
    if (lab->pointer.grip == GRIP_CONTROL &&
        box_contains(lab->layout.controls[id], lab->pointer.at) &&
        control_repeats(control_specs[id].kind, ++lab->pointer.tics))
        panel_work(lab, id);
}

// ---- Keys: each control's own, and Tab and the arrows, which reach them all ---------------------

enum { RAY_NOTCHES = 64 };

static bool is_shown(const Lab *lab, ControlId id)
{
    return lab->layout.controls[id].width > 0;
}

// The focus skips the buttons for walking and for the map, since those have keys of their own.
static void move_focus(Lab *lab, int way)
{
    do
        lab->focus = wrap_int((int)lab->focus + way, BUTTON_ZOOM_IN);
    while (!is_shown(lab, lab->focus));
}

static bool steer_focus(Lab *lab, Key key)
{
    bool is_button = control_specs[lab->focus].kind >= CONTROL_CHIP, is_across = key <= KEY_LEFT;
    int way = key == KEY_RIGHT || key == KEY_DOWN ? 1 : -1;
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_SPACE)
        panel_work(lab, lab->focus);
    else if (key == KEY_ESCAPE)
        lab->focus = NO_CONTROL;
    else if (key < KEY_RIGHT || key > KEY_UP)
        return false;
    else if (is_across && !is_button)
        panel_nudge(lab, lab->focus, way);
    else
        move_focus(lab, way);
    return true;
}

static void choose_beside(Lab *lab, int way, bool finely)
{
    int stride = finely ? 1 : max_int(lab->fan.lens.rays / RAY_NOTCHES, 1);
    lab_choose_ray(lab, lab_chosen_index(lab) + way * stride);
    lab->chosen.is_pinned = true;
}

static bool press_shortcut(Lab *lab, Key key)
{
    for (ControlId id = SLIDER_FOV; id < CONTROLS && !lab_key_walks(lab, key); id++) {
        bool is_on_card = id < CHOICE_CARD;
        if (control_specs[id].key == key && (is_on_card || is_shown(lab, id))) {
            panel_work(lab, id);
            return true;
        }
    }
    return false;
}

bool lab_press(Lab *lab, Key key, bool shift)
{
    if (!lab->fan.rays) // nothing has been drawn to press
        return false;
    if (!is_shown(lab, lab->focus))
        lab->focus = NO_CONTROL;
    if (lab->focus && steer_focus(lab, key))
        return true;
    switch (key) {
    case KEY_MOUSE_LEFT:
    case KEY_MOUSE_MIDDLE:
    case KEY_MOUSE_RIGHT: pointer_press(lab, key != KEY_MOUSE_LEFT); return true;
    case KEY_WHEEL_UP:
    case KEY_WHEEL_DOWN: pointer_wheel(lab, key == KEY_WHEEL_UP ? 1 : -1); return true;
    case KEY_LEFT_BRACKET:
    case KEY_RIGHT_BRACKET:
        choose_beside(lab, key == KEY_LEFT_BRACKET ? -1 : 1, shift);
        return true;
    case KEY_TAB: move_focus(lab, shift ? -1 : 1); return true;
    case KEY_ESCAPE:
        panel_work(lab, lab->tour.stop == NO_TOUR ? BUTTON_CLOSE : BUTTON_TOUR_END);
        return true;
    default: return press_shortcut(lab, key);
    }
}
