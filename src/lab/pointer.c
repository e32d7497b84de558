#include "lab/pointer.h"

#include "lab/edit.h"
#include "lab/screen/map_view.h"

// In points.
#define SLACK 5.0F  // a press that moves less than this is a click
#define REACH 11.0F // from the middle of something small, at which it can be taken
#define WHEEL_ZOOM 1.2F

enum { REPEAT_AFTER = 28, REPEAT_EVERY = 7 };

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
        float away = away_from(lab, map_to_screen(lab, vec_of(actor->pose.at)));
        if (away < nearest) {
            nearest = away;
            target = (Target){GRIP_ACTOR, .actor = actor};
        }
    }
    return target;
}

Target pointer_target(const Lab *lab)
{
    const Floorplan *plan = &lab->plan;
    Vec at = lab->pointer.at;
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        if (box_contains(plan->controls[id], at))
            return (Target){GRIP_CONTROL, id};
    }
    if (box_contains(plan->map, at))
        return target_on_map(lab);
    return (Target){box_contains(plan->picture, at) ? GRIP_PICTURE
                    : box_contains(plan->graph, at) ? GRIP_GRAPH
                                                    : GRIP_NONE};
}

static int ray_in_picture(const Lab *lab)
{
    float column = (lab->pointer.at.x - lab->plan.picture.x) * lab->plan.scale;
    return lens_ray_of_column(&lab->fan.lens, (int)column);
}

static void choose_ray_on_map(Lab *lab)
{
    const Lens *lens = &lab->fan.lens;
    Vec to = vec_between(lens->eye, map_from_screen(lab, lab->pointer.at));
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

static float share_of_track(const Lab *lab, ControlId id)
{
    Box track = floorplan_track(&lab->plan, id);
    return (lab->pointer.at.x - track.x) / track.width;
}

static void drag(Lab *lab, Vec moved)
{
    Vec place = map_from_screen(lab, lab->pointer.at);
    Actor *actor = pool_get(&lab->world->actors, lab->pointer.actor);
    switch (lab->pointer.grip) {
    case GRIP_CONTROL:
        if (controls[lab->pointer.control].kind == KIND_SLIDER)
            slider_slide(lab, lab->pointer.control, share_of_track(lab, lab->pointer.control));
        break;
    case GRIP_MAP: map_pan(lab, moved); break;
    case GRIP_ACTOR:
        lab->view.follows &= actor != lab_player(lab);
        if (actor)
            edit_move(lab, actor, place);
        break;
    case GRIP_HEADING:
        edit_turn_player(lab, vec_angle(vec_between(lab->fan.lens.eye, place)));
        break;
    case GRIP_PICTURE:
        lab->asked.turn -= (int)(moved.x / lab->plan.picture.width * 140 * 1000);
        break;
    case GRIP_GRAPH: lab_choose_ray(lab, ray_in_picture(lab)); break;
    case GRIP_NONE: break;
    }
}

void lab_point(Lab *lab, float x, float y)
{
    if (!lab->fan.rays)
        return;
    Vec before = lab->pointer.has_moved ? lab->pointer.at : lab->pointer.pressed_at;
    lab->pointer.at = (Vec){x / lab->plan.scale, y / lab->plan.scale};
    lab->pointer.has_moved |= away_from(lab, lab->pointer.pressed_at) > SLACK;
    if (lab->pointer.grip == GRIP_NONE)
        hover(lab);
    else if (lab->pointer.has_moved || lab->pointer.grip == GRIP_CONTROL)
        drag(lab, vec_between(before, lab->pointer.at));
}

static void press_control(Lab *lab, ControlId id)
{
    float share = share_of_track(lab, id);
    bool is_on_label = lab->pointer.at.x < floorplan_track(&lab->plan, id).x - REACH;
    if (controls[id].kind == KIND_SLIDER && is_on_label) {
        lab->pointer.grip = GRIP_NONE;
        lab->focus = id;
    } else if (controls[id].kind == KIND_SLIDER) {
        slider_slide(lab, id, share);
    } else if (controls[id].kind == KIND_CHOICE && !is_on_label) {
        control_choose(lab, id, (int)(share * (float)control_choice_count(id)));
    } else {
        control_work(lab, id);
    }
}

void pointer_press(Lab *lab, bool only_drags)
{
    lab_release(lab);
    Target target = pointer_target(lab);
    if (only_drags && target.grip != GRIP_PICTURE)
        target = (Target){box_contains(lab->plan.map, lab->pointer.at) ? GRIP_MAP : GRIP_NONE};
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
        fabsf((float)(ray - pinned)) / (float)lab->fan.lens.rays * lab->plan.picture.width;
    lab->chosen.is_pinned = !lab->chosen.is_pinned || apart > SLACK;
    lab_choose_ray(lab, ray);
}

void lab_release(Lab *lab)
{
    Grip grip = lab->pointer.grip;
    bool is_click = !lab->pointer.has_moved && !lab->pointer.only_drags;
    Vec place = grip == GRIP_MAP ? map_from_screen(lab, lab->pointer.pressed_at) : (Vec){0};
    if (grip == GRIP_MAP && is_click)
        edit_cell(lab, floor_int(place.x), floor_int(place.y));
    else if ((grip == GRIP_PICTURE || grip == GRIP_GRAPH) && is_click)
        pin(lab);
    else if (grip == GRIP_GRAPH)
        lab->chosen.is_pinned = true;
    lab->pointer.grip = GRIP_NONE;
    lab->pointer.control = NO_CONTROL;
    lab->pointer.tics = 0;
}

void pointer_wheel(Lab *lab, int way)
{
    ControlId id = pointer_target(lab).control;
    if (box_contains(lab->plan.map, lab->pointer.at))
        map_zoom(lab, way > 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM, lab->pointer.at);
    else if (id && controls[id].kind == KIND_SLIDER)
        control_nudge(lab, id, way);
}

void pointer_tick(Lab *lab)
{
    if (lab->pointer.grip != GRIP_CONTROL)
        return;
    ControlKind kind = controls[lab->pointer.control].kind;
    int tics = ++lab->pointer.tics;
    if (kind == KIND_PEDAL ||
        (kind == KIND_REPEATER && tics >= REPEAT_AFTER && tics % REPEAT_EVERY == 0))
        control_work(lab, lab->pointer.control);
}
