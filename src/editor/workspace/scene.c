// The map in 3D: what the pointer is at there, and flying or walking about.
#include <string.h>

#include "editor/workspace/parts.h"

#define MARKER_REACH 12.0F // in points
#define LOOK_RATE 0.28F    // degrees for each point that the pointer is dragged
#define STEEPEST 58.0F
#define FLYING_SPEED 5.0F // in tiles a second
#define TURNING_SPEED 130.0F
#define FARTHEST_OUT 24.0F // beyond the map

// ---- Aiming -------------------------------------------------------------------------------------

static Vec within(const MapDef *map, Vec at)
{
    return (Vec){clamp_float(at.x, 0, (float)map->width - 0.01F),
                 clamp_float(at.y, 0, (float)map->height - 0.01F)};
}

// On a roof, the storey that is being worked on goes on over it.
static Site place_before(const Editor *editor, const MapDef *map, const Facet *facet)
{
    bool is_upright =
        facet->kind == FACET_WALL || facet->kind == FACET_RISER || facet->kind == FACET_LINTEL;
    Site place = is_upright ? site_beside(facet->solid, facet->side) : facet->solid;
    if (facet->kind == FACET_TOP && editor->storey > place.storey)
        place.storey = editor->storey;
    return map_has(map, place) ? place : facet->solid;
}

static int thing_at(const Editor *editor, const Facet *facet)
{
    const Workspace *work = editor->workspace;
    const MapDef *map = document_map(editor->document);
    int found = -1;
    for (int i = 0; i < work->furniture.things.count; i++) { // the later lie over the earlier
        const Thing *thing = &work->furniture.things.items[i];
        Vec at = {0};
        bool is_small = thing->area.width && thing->area.width * thing->area.height <= 2;
        if (thing->spawn ? facet->spawn >= 0 && thing->spawn == &map->spawns.items[facet->spawn]
            : is_small   ? facet->kind && thing->storey == facet->solid.storey &&
                             area_contains(thing->area, facet->solid.x, facet->solid.y)
                       : scene_marker_of(editor, thing, &at) &&
                             vec_length(vec_between(at, editor->gui.event.pointer)) < MARKER_REACH)
            found = i;
    }
    return found;
}

static PointerAim aim_at_surface(const Editor *editor, const MapDef *map)
{
    const Workspace *work = editor->workspace;
    Vec pointer = editor->gui.event.pointer, grip = {0};
    Facet facet = preview_pick(work->preview, work->outlook, pointer);
    PointerAim aim = {true,
                      true,
                      {facet.at.x, facet.at.y},
                      facet.at.z,
                      facet.solid,
                      place_before(editor, map, &facet),
                      facet.kind,
                      .pictured = facet.site,
                      .modifiers = editor->gui.event.modifiers};
    memcpy(aim.corners, facet.corners, sizeof aim.corners);
    if (!facet.kind)
        aim = (PointerAim){.is_in_3d = true, .modifiers = aim.modifiers};
    aim.thing = thing_at(editor, &facet);
    const Thing *selected = work->tool == TOOL_SELECT ? selected_thing(editor) : NULL;
    if (selected && scene_grip_of(editor, selected, &grip) &&
        vec_length(vec_between(grip, pointer)) < MARKER_REACH)
        aim.grip = thing_grip_kind(selected);
    const Thing *thing = aim.grip ? selected : thing_numbered(editor, aim.thing);
    if (thing && !thing->area.width && tool_takes_things(work->tool)) {
        aim.is_valid = true;
        aim.site = aim.place =
            site_at(within(map, thing->at), min_int(thing->storey, map_storeys(map) - 1));
        aim.facet = FACET_NONE;
    }
    return aim;
}

// What is being built rises towards the eye, so a drag stays on the level of the floor where it
// began. The pointer may have been on a wall or a head, and keeps its distance from that floor.
static void anchor_stroke(Editor *editor)
{
    Workspace *work = editor->workspace;
    Stroke *stroke = &work->stroke;
    PointerAim *from = &stroke->from;
    Vec foot = {0};
    if (stroke->hold == HOLDS_SURFACE || from->facet == FACET_FLOOR || from->facet == FACET_TOP)
        return;
    const Thing *thing = &stroke->thing;
    from->at = from->facet  ? area_middle(area_of_site(from->place))
               : from->grip ? vec_along(thing->at, vec_towards(thing->angle), GRIP_REACH)
                            : thing->at;
    from->z = preview_floor(work->preview, from->facet ? from->at : thing->at, from->place.storey);
    if (preview_project(work->preview, work->outlook, (Vec3){from->at.x, from->at.y, from->z},
                        &foot))
        stroke->slip = vec_between(editor->gui.event.pointer, foot);
}

static PointerAim aim_in_stroke(const Editor *editor, const MapDef *map)
{
    const Workspace *work = editor->workspace;
    const Stroke *stroke = &work->stroke;
    if (stroke->hold == HOLDS_SURFACE)
        return aim_at_surface(editor, map);
    PointerAim aim = {.is_in_3d = true,
                      .z = stroke->from.z,
                      .thing = -1,
                      .modifiers = editor->gui.event.modifiers};
    aim.is_valid =
        preview_meet_level(work->preview, work->outlook,
                           vec_along(editor->gui.event.pointer, stroke->slip, 1), aim.z, &aim.at);
    aim.at = within(map, aim.at);
    aim.site = aim.place = site_at(aim.at, stroke->from.place.storey);
    return aim;
}

// ---- Moving the eye -----------------------------------------------------------------------------

static void move_eye(Editor *editor, float ahead, float aside, float up, float seconds)
{
    Workspace *work = editor->workspace;
    const MapDef *map = document_map(editor->document);
    Eye *eye = &work->outlook.eye;
    Vec step = vec_along(vec_along((Vec){0}, vec_towards(eye->angle), ahead),
                         vec_towards(eye->angle - 90), aside);
    if (work->walks) {
        *eye = preview_walk(work->preview, *eye, step, seconds);
        return;
    }
    eye->at.x = clamp_float(eye->at.x + step.x, -FARTHEST_OUT, (float)map->width + FARTHEST_OUT);
    eye->at.y = clamp_float(eye->at.y + step.y, -FARTHEST_OUT, (float)map->height + FARTHEST_OUT);
    eye->at.z =
        clamp_float(eye->at.z + up, -fixed_to_float(MAX_HEIGHT), fixed_to_float(MAX_HEIGHT) + 16);
}

static float axis_of(const Editor *editor, Key less, Key more)
{
    return (float)(editor->keys.is_down[more] - editor->keys.is_down[less]);
}

// The plan follows a walker up and down the stairs.
static void follow_feet(Editor *editor)
{
    const Workspace *work = editor->workspace;
    Vec3 at = work->outlook.eye.at;
    const World *world = preview_world(work->preview);
    if (world && work->walks && !work->stroke.is_active)
        editor->storey =
            grid_space_at(&world->grid, (Position){{FIXED(at.x), FIXED(at.y)}, FIXED(at.z)})
                .site.storey;
}

bool scene_update(Editor *editor, float seconds)
{
    Workspace *work = editor->workspace;
    int modifiers = keys_event(&editor->keys, GUI_NOTHING).modifiers;
    if (!document_map(editor->document) || gui_is_typing(&editor->gui) ||
        gui_is_covered(&editor->gui) || modifiers & (GUI_CONTROL | GUI_ALT))
        return false;
    Eye before = work->outlook.eye;
    float arrows = arrows_move_selection(editor) ? 0 : 1;
    seconds = fminf(seconds, 0.1F);
    float reach =
        seconds * FLYING_SPEED * (modifiers & GUI_SHIFT ? 2.5F : 1) * (work->walks ? 0.65F : 1);
    float ahead = axis_of(editor, KEY_LETTER('s'), KEY_LETTER('w')) +
                  arrows * axis_of(editor, KEY_DOWN, KEY_UP);
    work->outlook.eye.angle +=
        arrows * axis_of(editor, KEY_RIGHT, KEY_LEFT) * TURNING_SPEED * seconds;
    move_eye(editor, ahead * reach, axis_of(editor, KEY_LETTER('a'), KEY_LETTER('d')) * reach,
             axis_of(editor, KEY_LETTER('q'), KEY_LETTER('e')) * reach * 0.7F, seconds);
    Eye now = work->outlook.eye;
    bool has_moved = now.at.x != before.at.x || now.at.y != before.at.y || now.at.z != before.at.z;
    if (has_moved)
        follow_feet(editor);
    work->wheeled.is_valid &= !has_moved;
    return has_moved || now.angle != before.angle;
}

// Along the line of sight, so that looking down and flying on comes nearer to the floor.
static void fly(Editor *editor, float distance)
{
    float pitch = editor->workspace->outlook.eye.pitch * RADIANS_PER_DEGREE;
    move_eye(editor, distance * cosf(pitch), 0, distance * sinf(pitch), 0.1F);
}

static void take_pointer(Editor *editor, const MapDef *map, Box box)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    Eye *eye = &work->outlook.eye;
    Drag drag = gui_drag(gui, gui_id("scene"), box);
    bool is_mine = drag.is_held || drag.ended || drag.is_cancelled;
    if (is_mine && drag.button == GUI_LEFT_BUTTON) {
        work->aim =
            work->stroke.is_active ? aim_in_stroke(editor, map) : aim_at_surface(editor, map);
        tool_drag(editor, drag, work->aim);
        if (drag.began && work->stroke.is_active)
            anchor_stroke(editor);
    } else if (drag.moved && drag.button == GUI_RIGHT_BUTTON) {
        eye->angle = fmodf(eye->angle - drag.step.x * LOOK_RATE, 360);
        eye->pitch = clamp_float(eye->pitch - drag.step.y * LOOK_RATE, -STEEPEST, STEEPEST);
    } else if (drag.moved) {
        move_eye(editor, 0, -drag.step.x / 80, drag.step.y / 80, 0);
    } else if (drag.ended && drag.button == GUI_RIGHT_BUTTON && !drag.has_strayed) {
        actions_open_menu(editor, aim_at_surface(editor, map));
    } else if (!is_mine && gui_hovers(gui, box)) {
        work->aim = aim_at_surface(editor, map);
    }
    float notches = gui_wheel(gui, box);
    if (notches != 0 && (is_mine || gui->event.modifiers & GUI_CONTROL))
        fly(editor, notches * 0.75F);
    else if (notches != 0)
        raising_wheel(editor, work->aim, notches);
}

// ---- The view -----------------------------------------------------------------------------------

// From behind and above what the eye was looking at, or back down to that place.
static void toggle_overview(Editor *editor)
{

    Workspace *work = editor->workspace;
    const MapDef *map = document_map(editor->document);
    Eye *eye = &work->outlook.eye;
    work->is_cut_open ^= true;
    work->walks = false;
    Vec at = vec_along((Vec){eye->at.x, eye->at.y}, vec_towards(eye->angle),
                       work->is_cut_open ? -OVERVIEW_DISTANCE : OVERVIEW_DISTANCE);
    if (work->is_cut_open)
        *eye =
            (Eye){{at.x, at.y, fixed_to_float(map_level(map, editor->storey)) + OVERVIEW_DISTANCE},
                  eye->angle,
                  -40};
    else
        workspace_stand_at(editor, within(map, at), editor->storey);
}

static void run_buttons(Editor *editor, Box box)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    Box bar = {box.x + box.width - 106, box.y + 8, 98, 34}, row = box_inset(bar, 4, 3);
    workspace_float(editor, bar);
    work->walks ^= gui_button(
        gui, box_cut_left(&row, 30),
        (GuiAction){
            NULL, ICON_WALK, "Walk",
            "Keeps to the floor and out of walls. Otherwise you fly, and Q and E go down and up.",
            'j', BUTTON_FLAT, work->walks});
    if (gui_button(gui, box_cut_left(&row, 30),
                   (GuiAction){NULL, ICON_CUBE, "Look in from above",
                               "Takes the roof off this storey.", ' ', BUTTON_FLAT,
                               work->is_cut_open}))
        toggle_overview(editor);
    work->outlook.is_plain ^= gui_button(gui, row,
                                         (GuiAction){NULL, ICON_SUN, "Full light",
                                                     "Shows everything without darkness or fog.",
                                                     '8', BUTTON_FLAT, work->outlook.is_plain});
    work->is_cut_open &= !work->walks;
}

static void draw_keys(Editor *editor, Box box)
{
    const Workspace *work = editor->workspace;
    const char *text = "W A S D move   ·   Right drag looks   ·   Wheel raises";
    if (work->aim.is_in_3d && gui_hovers(&editor->gui, box) && box.width > 440)
        label_draw(&editor->gui.ink, (Vec){box.x + 8, box.y + 25}, TO_LEFT, BRIGHT, text);
}

void scene_run(Editor *editor, Box box)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    const MapDef *map = document_map(editor->document);
    if (!map)
        return;
    bool is_above = work->outlook.eye.at.z > fixed_to_float(map_level(map, editor->storey)) + 1.5F;
    work->outlook.box = box;
    work->outlook.cutaway = work->is_cut_open && is_above ? editor->storey + 1 : 0;
    gui_name(gui, box, "3D view");
    take_pointer(editor, map, box);
    if (gui_is_drawing(gui)) {
        preview_draw(work->preview, &gui->ink, work->outlook);
        scene_draw_marks(editor);
        draw_keys(editor, box);
        ink_round_off(&gui->ink, box, CORNER, BACKGROUND);
    }
    if (document_map(editor->document))
        run_buttons(editor, box);
}
