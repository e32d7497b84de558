// Draws what is on the plan's tiles: things, the wires between them, the selection and the pointer.
#include "editor/workspace/parts.h"

#define SCENERY FAINT

// ---- How things look, in 3D too -----------------------------------------------------------------

Color thing_color(const Thing *thing)
{
    static const Color colors[] = {
        [THING_TRIGGER] = PINK,  [THING_LIFT] = TEAL,   [THING_TARGET] = PINK,
        [THING_WAYPOINT] = TEAL, [THING_SOUND] = MUTED, [THING_ENTRANCE] = ACCENT,
        [THING_LAMP] = AMBER};
    const ActorDef *actor = thing->spawn ? thing->spawn->actor : NULL;
    if (!actor)
        return thing->spawn ? MISTAKE : colors[thing->kind];
    return actor->is_player                                         ? SUCCESS
           : actor->controller && actor->faction != FACTION_NEUTRAL ? MISTAKE
           : thing_is_somebody(thing)                               ? ACCENT
           : actor->pickup.id.node                                  ? AMBER
                                                                    : SCENERY;
}

Color wire_color(const Wire *wire)
{
    return wire->kind == WIRE_ROUTE ? TEAL : wire->kind == WIRE_KEY ? AMBER : PINK;
}

// Keys cross the whole map, so theirs show only while they matter.
bool wire_shows(const Editor *editor, const Wire *wire)
{
    const Thing *selected = wire->kind == WIRE_KEY ? selected_thing(editor) : NULL;
    return wire->kind != WIRE_KEY || editor->workspace->tool == TOOL_LINK ||
           (selected && selected->at.x == wire->from.x && selected->at.y == wire->from.y);
}

Icon thing_icon(const Thing *thing)
{
    static const Icon icons[] = {[THING_TARGET] = ICON_TARGET,
                                 [THING_SOUND] = ICON_SOUND,
                                 [THING_ENTRANCE] = ICON_FLAG,
                                 [THING_LAMP] = ICON_LAMP,
                                 [THING_ACTOR] = ICON_TARGET};
    return icons[thing->kind];
}

Grip thing_grip_kind(const Thing *thing)
{
    return thing->area.width ? GRIP_CORNER : thing->has_facing ? GRIP_FACING : GRIP_NONE;
}

static float radius_on(const PlanView *plan)
{
    return clamp_float(plan->zoom * (plan->zoom < 13 || plan->zoom > 26 ? 0.45F : 0.55F), 2, 28);
}

Vec thing_grip(const Editor *editor, const Thing *thing)
{
    const PlanView *plan = &editor->workspace->plan;
    if (thing->area.width)
        return (Vec){(float)(thing->area.x + thing->area.width),
                     (float)(thing->area.y + thing->area.height)};
    return vec_along(thing->at, vec_towards(thing->angle), (radius_on(plan) + 16) / plan->zoom);
}

// ---- Things -------------------------------------------------------------------------------------

static Box box_of_area(const PlanView *plan, Rect area)
{
    Box box = plan_tile_box(plan, (Vec){(float)area.x, (float)area.y});
    return (Box){box.x, box.y, box.width * (float)area.width, box.height * (float)area.height};
}

static void draw_arrowhead(const Ink *ink, Vec tip, float angle, float size, Color color)
{
    Vec corners[] = {tip, vec_along(tip, vec_towards(angle + 148), size),
                     vec_along(tip, vec_towards(angle - 148), size)};
    ink_polygon(ink, corners, COUNT_OF(corners), color, color);
}

static const Image *portrait_of(const ActorDef *actor)
{
    Images images = !actor                ? (Images){0}
                    : actor->sprite.count ? actor->sprite
                    : actor->states.count ? actor->states.items->sprite
                                          : (Images){0};
    return images.count && images.items->width ? images.items : NULL;
}

static void draw_portrait(const Ink *ink, Vec at, float radius, const Image *image)
{
    float scale = 1.85F * radius / (float)max_int(image->width, image->height);
    Vec size = {(float)image->width * scale, (float)image->height * scale};
    ink_image(ink, (Box){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, image);
}

static void draw_token(const Ink *ink, const PlanView *plan, const Thing *thing)
{
    Vec at = plan_to_screen(plan, thing->at);
    Color color = thing_color(thing);
    const Image *image = thing->spawn ? portrait_of(thing->spawn->actor) : NULL;
    float radius = radius_on(plan) * (thing->kind == THING_WAYPOINT ? 0.45F
                                      : thing->spawn                ? 1
                                                                    : 0.8F);
    bool is_dot = radius < 5.5F || thing->kind == THING_WAYPOINT;
    if (color == SCENERY) { // there is much of it, so it keeps quiet
        ink_disc(ink, at, radius * (is_dot ? 0.55F : 0.9F), is_dot ? MUTED : 0x58000000);
        if (image && !is_dot)
            draw_portrait(ink, at, radius, image);
        if (image || is_dot)
            return;
    }
    if (thing->has_facing)
        draw_arrowhead(ink, vec_along(at, vec_towards(thing->angle), radius * 1.35F + 3),
                       thing->angle, radius * 0.55F + 3, color);
    ink_disc(ink, at, radius + 1, BACKGROUND);
    ink_disc(ink, at, radius, color);
    if (is_dot)
        return;
    ink_disc(ink, at, radius - 1.5F, color_blend(0xff566178, color, 36));
    if (image)
        draw_portrait(ink, at, radius, image);
    else
        ink_icon(ink, thing_icon(thing), at, radius * 1.35F, BRIGHT);
}

static void draw_area(const Ink *ink, const PlanView *plan, const Thing *thing)
{
    Box box = box_of_area(plan, thing->area);
    Color color = thing_color(thing);
    if (thing->kind != THING_TARGET)
        ink_fill(
            ink, box,
            color_with_alpha(color, thing->area.width * thing->area.height > 40 ? 0.07F : 0.16F));
    ink_outline(ink, box, 2, 1.5F, color);
    if (thing->kind != THING_TARGET && plan->zoom >= 13 && box.height > 16 &&
        ink_text_width(ink, TYPE_SMALL, thing->label) + 8 < box.width)
        ink_text(ink, (Box){box.x + 5, box.y + 2, box.width, 14},
                 style_of(color, TYPE_SMALL, TO_LEFT), "%s", thing->label);
}

static void draw_wire(const Ink *ink, const Editor *editor, const Wire *wire)
{
    const Workspace *work = editor->workspace;
    Vec from = plan_to_screen(&work->plan, wire->from), to = plan_to_screen(&work->plan, wire->to);
    Vec way = vec_between(from, to);
    bool is_here = wire->from_storey == editor->storey && wire->to_storey == editor->storey;
    if ((wire->from_storey != editor->storey && wire->to_storey != editor->storey) ||
        vec_length(way) < 12)
        return;
    Color color = color_with_alpha(wire_color(wire), is_here ? 0.95F : 0.7F);
    Vec tip = vec_along(to, way, -fminf(radius_on(&work->plan) / vec_length(way), 0.4F));
    ink_line(ink, from, tip, 3.5F, 0x70000000);
    (wire->kind != WIRE_EFFECT || !is_here ? ink_dashes : ink_line)(ink, from, tip, 1.6F, color);
    draw_arrowhead(ink, tip, vec_angle(way), 8, color);
}

static void draw_emphasis(const Ink *ink, const PlanView *plan, const Thing *thing, float alpha)
{
    Color color = color_with_alpha(SELECTED, alpha);
    Vec at = plan_to_screen(plan, thing->at);
    if (thing->area.width)
        ink_outline(ink, box_inset(box_of_area(plan, thing->area), -2, -2), 3, 2, color);
    else
        ink_ring(ink, at, radius_on(plan) + 3, 2, color);
    if (thing->light)
        ink_ring(ink, at, fixed_to_float(thing->light->radius) * plan->zoom, 1,
                 color_with_alpha(AMBER, alpha * 0.7F));
}

// ---- The selection and the pointer --------------------------------------------------------------

static void draw_selection(const Ink *ink, const Editor *editor)
{
    const Workspace *work = editor->workspace;
    const Thing *thing = selected_thing(editor);
    Rect area = work->selection.region.area;
    if (selection_has(editor, (Site){area.x, area.y, editor->storey})) {
        ink_fill(ink, box_of_area(&work->plan, area), color_with_alpha(ACCENT, 0.18F));
        ink_outline(ink, box_inset(box_of_area(&work->plan, area), -1, -1), 2, 2, SELECTED);
    }
    if (!thing || thing->storey != editor->storey)
        return;
    draw_emphasis(ink, &work->plan, thing, 1);
    Vec grip = plan_to_screen(&work->plan, thing_grip(editor, thing));
    if (thing_grip_kind(thing) && work->tool == TOOL_SELECT) {
        ink_disc(ink, grip, work->aim.is_valid && work->aim.grip ? 7 : 5.5F, BACKGROUND);
        ink_disc(ink, grip, work->aim.is_valid && work->aim.grip ? 6 : 4.5F, SELECTED);
    }
}

static void draw_pointer(const Ink *ink, const Editor *editor)
{
    const Workspace *work = editor->workspace;
    const Stroke *stroke = &work->stroke;
    const Thing *pointed = pointed_thing(editor);
    Rect area = tool_area(editor);
    if (pointed && pointed->storey == editor->storey)
        draw_emphasis(ink, &work->plan, pointed, 0.55F);
    if (area.width) {
        ink_fill(ink, box_of_area(&work->plan, area),
                 color_with_alpha(BRIGHT, stroke->is_active ? 0.06F : 0.14F));
        ink_outline(ink, box_of_area(&work->plan, area), 1, 1.5F, color_with_alpha(BRIGHT, 0.85F));
    }
    Wire link;
    if (link_being_made(editor, &link))
        draw_wire(ink, editor, &link);
    if (work->beacon_time > 0)
        ink_ring(ink, plan_to_screen(&work->plan, work->beacon),
                 12 + 60 * fmodf(work->beacon_time, 0.5F), 3, AMBER);
}

void plan_draw_marks(Editor *editor)
{
    const Workspace *work = editor->workspace;
    const PlanView *plan = &work->plan;
    Ink ink = ink_within(&editor->gui.ink, plan->box);
    FOR_EACH (const Thing, thing, work->furniture.things) {
        if (thing->storey == editor->storey && thing->area.width)
            draw_area(&ink, plan, thing);
    }
    FOR_EACH (const Wire, wire, work->furniture.wires) {
        if (wire_shows(editor, wire))
            draw_wire(&ink, editor, wire);
    }
    FOR_EACH (const Thing, thing, work->furniture.things) {
        if (thing->storey == editor->storey && !thing->area.width && plan_shows(plan, thing->at, 1))
            draw_token(&ink, plan, thing);
    }
    draw_selection(&ink, editor);
    draw_pointer(&ink, editor);
}
