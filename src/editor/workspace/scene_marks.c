// Draws over the 3D view what the game itself does not show: lights, areas, routes and wires, the
// selection, and the surface that is pointed at.
#include "editor/workspace/parts.h"

#define MARKED_WITHIN 24.0F // tiles from the eye
#define HOVER 0.02F         // lines on a floor are so far above it

typedef struct {
    const Editor *editor;
    const Preview *preview;
    Outlook outlook;
    Ink ink;
} Marking;

static Vec3 over(const Editor *editor, Vec at, int storey, float rise)
{
    return (Vec3){at.x, at.y, preview_floor(editor->workspace->preview, at, storey) + rise};
}

static bool is_near(const Editor *editor, Vec at)
{
    Vec3 eye = editor->workspace->outlook.eye.at;
    return vec_length(vec_between((Vec){eye.x, eye.y}, at)) < MARKED_WITHIN;
}

static bool is_seen(const Editor *editor, Vec3 place, Vec *at)
{
    const Workspace *work = editor->workspace;
    return preview_project(work->preview, work->outlook, place, at) &&
           box_contains(work->outlook.box, *at) &&
           preview_shows(work->preview, work->outlook, place);
}

bool scene_marker_of(const Editor *editor, const Thing *thing, Vec *at)
{
    if (thing->spawn || thing->area.width || !is_near(editor, thing->at))
        return false;
    const LightDef *light = thing->light;
    float rise = light && light->has_z           ? fixed_to_float(light->z)
                 : thing->kind == THING_WAYPOINT ? HOVER
                                                 : EYE_HEIGHT;
    return is_seen(editor, over(editor, thing->at, thing->storey, rise), at);
}

bool scene_grip_of(const Editor *editor, const Thing *thing, Vec *at)
{
    Vec3 foot = over(editor, thing->at, thing->storey, HOVER);
    Vec tip = vec_along(thing->at, vec_towards(thing->angle), GRIP_REACH);
    return thing_grip_kind(thing) == GRIP_FACING &&
           is_seen(editor, (Vec3){tip.x, tip.y, foot.z}, at);
}

// ---- Lines --------------------------------------------------------------------------------------

static void draw_line(const Marking *marking, Vec3 from, Vec3 to, float width, Color color)
{
    preview_line(marking->preview, &marking->ink, marking->outlook, from, to, width, color);
}

// In short pieces, of which those that are hidden are faint.
static void draw_deep_line(const Marking *marking, Vec3 from, Vec3 to, Color color, float hidden)
{
    int pieces = clamp_int((int)(2 * hypotf(to.x - from.x, to.y - from.y)), 1, 64);
    Vec3 step = {(to.x - from.x) / (float)pieces, (to.y - from.y) / (float)pieces,
                 (to.z - from.z) / (float)pieces};
    for (int i = 0; i < pieces; i++) {
        Vec3 next = {from.x + step.x, from.y + step.y, from.z + step.z};
        Vec3 middle = {from.x + step.x / 2, from.y + step.y / 2, from.z + step.z / 2};
        bool shows = preview_shows(marking->preview, marking->outlook, middle);
        if (shows || hidden > 0)
            draw_line(marking, from, next, shows ? 2 : 1.25F,
                      shows ? color : color_with_alpha(color, hidden));
        from = next;
    }
}

// One that is a wall or a door is boxed in, and any other is outlined on its floor.
static void draw_area(const Marking *marking, Rect area, int storey, Color color, float hidden)
{
    const World *world = preview_world(marking->preview);
    Site first = {area.x, area.y, storey};
    if (!grid_at(&world->grid, first))
        return;
    const Heights *heights = grid_heights(&world->grid, first);
    bool is_solid = area.width * area.height <= 2 && heights->filling > FILLED_WITH_ROOM;
    float out = is_solid || heights->filling == FILLED_WITH_WALL ? HOVER : -HOVER;
    float low = fixed_to_float(heights->floor) + HOVER,
          high = fixed_to_float(min_int(heights->top, heights->ceiling)) - HOVER;
    Vec from = {(float)area.x - out, (float)area.y - out};
    Vec to = {(float)(area.x + area.width) + out, (float)(area.y + area.height) + out};
    Vec corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    for (int i = 0; i < 4; i++) {
        Vec a = corners[i], b = corners[i + 1];
        draw_deep_line(marking, (Vec3){a.x, a.y, low}, (Vec3){b.x, b.y, low}, color, hidden);
        if (!is_solid)
            continue;
        draw_deep_line(marking, (Vec3){a.x, a.y, high}, (Vec3){b.x, b.y, high}, color, hidden);
        draw_deep_line(marking, (Vec3){a.x, a.y, low}, (Vec3){a.x, a.y, high}, color, hidden);
    }
}

static Vec3 end_of_wire(const Marking *marking, Vec at, int storey, bool is_route)
{
    const World *world = preview_world(marking->preview);
    Site site = site_at(at, storey);
    float floor =
        grid_at(&world->grid, site) ? fixed_to_float(grid_heights(&world->grid, site)->floor) : 0;
    return (Vec3){at.x, at.y, floor + (is_route ? 2 * HOVER : 0.35F)};
}

static void draw_wire(const Marking *marking, const Wire *wire, bool is_selected)
{
    if (wire_shows(marking->editor, wire) &&
        (is_near(marking->editor, wire->from) || is_near(marking->editor, wire->to)))
        draw_deep_line(
            marking, end_of_wire(marking, wire->from, wire->from_storey, wire->kind == WIRE_ROUTE),
            end_of_wire(marking, wire->to, wire->to_storey, wire->kind == WIRE_ROUTE),
            wire_color(wire), is_selected ? 0.5F : 0);
}

// ---- Things -------------------------------------------------------------------------------------

static void draw_marker(const Marking *marking, const Thing *thing)
{
    Vec at = {0};
    float radius = thing->kind == THING_WAYPOINT ? 4 : 11;
    if (!scene_marker_of(marking->editor, thing, &at))
        return;
    ink_disc(&marking->ink, at, radius + 1, thing->kind == THING_WAYPOINT ? TEAL : GLASS);
    ink_icon(&marking->ink, thing_icon(thing), at, 15, thing_color(thing));
}

static void draw_foot(const Marking *marking, const Thing *thing, Color color)
{
    enum { PIECES = 24 };
    float z = over(marking->editor, thing->at, thing->storey, HOVER).z;
    for (int i = 0; i < PIECES; i++) {
        Vec a = vec_along(thing->at, vec_towards(360.0F * (float)i / PIECES), 0.32F);
        Vec b = vec_along(thing->at, vec_towards(360.0F * (float)(i + 1) / PIECES), 0.32F);
        draw_line(marking, (Vec3){a.x, a.y, z}, (Vec3){b.x, b.y, z}, 2, color);
    }
    Vec from = vec_along(thing->at, vec_towards(thing->angle), 0.32F);
    Vec to = vec_along(thing->at, vec_towards(thing->angle), GRIP_REACH);
    if (thing->has_facing)
        draw_line(marking, (Vec3){from.x, from.y, z}, (Vec3){to.x, to.y, z}, 2, color);
}

static void draw_emphasis(const Marking *marking, const Thing *thing, float alpha)
{
    Color color = color_with_alpha(SELECTED, alpha);
    Vec at = {0};
    if (thing->area.width) {
        draw_area(marking, thing->area, thing->storey, color, 0.3F * alpha);
        return;
    }
    if (scene_marker_of(marking->editor, thing, &at))
        ink_ring(&marking->ink, at, 13, 2, color);
    if (preview_shows(marking->preview, marking->outlook,
                      over(marking->editor, thing->at, thing->storey, 0.3F)))
        draw_foot(marking, thing, color);
}

// ---- The pointer --------------------------------------------------------------------------------

static void draw_pointer(const Marking *marking)
{
    const Editor *editor = marking->editor;
    const Workspace *work = editor->workspace;
    const PointerAim *aim = &work->aim;
    Rect area = tool_area(editor);
    bool is_on_surfaces = work->stroke.is_active
                              ? work->stroke.hold == HOLDS_SURFACE
                              : tool_takes_things(work->tool) || work->tool == TOOL_PENCIL ||
                                    work->tool == TOOL_HEIGHT || work->tool == TOOL_FILL;
    Color color = color_with_alpha(BRIGHT, 0.85F);
    if (pointed_thing(editor))
        draw_emphasis(marking, pointed_thing(editor), 0.55F);
    else if (aim->is_valid && aim->facet && is_on_surfaces)
        for (int i = 0; i < 4; i++)
            draw_line(marking, aim->corners[i], aim->corners[(i + 1) % 4], 1.5F, color);
    else if (area.width)
        draw_area(marking, area,
                  work->stroke.is_active ? work->stroke.from.place.storey : aim->place.storey,
                  color, 0);
    Wire link;
    if (link_being_made(editor, &link))
        draw_wire(marking, &link, true);
}

void scene_draw_marks(Editor *editor)
{
    const Workspace *work = editor->workspace;
    Marking marking = {editor, work->preview, work->outlook,
                       ink_within(&editor->gui.ink, work->outlook.box)};
    const Thing *selected = selected_thing(editor);
    Vec grip = {0};
    if (!preview_world(work->preview))
        return;
    FOR_EACH (const Wire, wire, work->furniture.wires)
        draw_wire(&marking, wire,
                  selected && wire->owner &&
                      (wire->owner == selected->id || wire->owner == selected->owner));
    FOR_EACH (const Thing, thing, work->furniture.things) {
        if (thing->area.width && is_near(editor, thing->at))
            draw_area(&marking, thing->area, thing->storey, thing_color(thing), 0);
        draw_marker(&marking, thing);
    }
    if (work->selection.region.area.width)
        draw_area(&marking, work->selection.region.area, editor->storey, ACCENT, 0.45F);
    if (selected)
        draw_emphasis(&marking, selected, 1);
    if (selected && work->tool == TOOL_SELECT && scene_grip_of(editor, selected, &grip))
        ink_disc(&marking.ink, grip, work->aim.grip ? 7 : 5, SELECTED);
    draw_pointer(&marking);
}
