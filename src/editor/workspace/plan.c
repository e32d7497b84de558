// The map from above: what the pointer is at there, panning and zooming, and the eye's marker.
#include "editor/commands/convert.h"
#include "editor/workspace/parts.h"

#define REACH 9.0F // in points: a press this near to a small thing is on it
#define WORKING_ZOOM 14.0F
#define ZOOM_STEP 1.25F

// ---- Aiming -------------------------------------------------------------------------------------

// A large area is taken by its edge, so that what is in it can be pointed at.
static bool is_on_area(const PlanView *plan, Rect area, Vec at)
{
    Box box = {(float)area.x, (float)area.y, (float)area.width, (float)area.height};
    float edge = 5 / plan->zoom;
    return area.width * area.height <= 2 ? box_contains(box, at)
                                         : box_contains(box_inset(box, -edge, -edge), at) &&
                                               !box_contains(box_inset(box, edge, edge), at);
}

static int thing_at(const Editor *editor, Vec at)
{
    const Workspace *work = editor->workspace;
    float nearest = fmaxf(0.42F, REACH / work->plan.zoom);
    int found = -1, area = -1;
    for (int i = 0; i < work->furniture.things.count; i++) {
        const Thing *thing = &work->furniture.things.items[i];
        float distance = vec_length(vec_between(thing->at, at));
        if (thing->storey != editor->storey)
            continue;
        if (thing->area.width && is_on_area(&work->plan, thing->area, at))
            area = i;
        else if (!thing->area.width && distance <= nearest)
            nearest = distance, found = i;
    }
    return found >= 0 ? found : area;
}

// While a drag goes on, the pointer may be anywhere.
static PointerAim aim_at(const Editor *editor, const MapDef *map, bool is_held)
{
    const Workspace *work = editor->workspace;
    const GuiEvent *event = &editor->gui.event;
    const Thing *selected = work->tool == TOOL_SELECT ? selected_thing(editor) : NULL;
    Vec at = plan_from_screen(&work->plan, event->pointer);
    PointerAim aim = {is_held || map_has(map, site_at(at, editor->storey)),
                      .modifiers = event->modifiers};
    aim.at = (Vec){clamp_float(at.x, 0, (float)map->width - 0.01F),
                   clamp_float(at.y, 0, (float)map->height - 0.01F)};
    aim.site = aim.place = site_at(aim.at, editor->storey);
    aim.thing = thing_at(editor, at);
    if (selected && selected->storey == editor->storey &&
        vec_length(vec_between(thing_grip(editor, selected), at)) * work->plan.zoom < REACH)
        aim.grip = thing_grip_kind(selected);
    return aim;
}

// ---- The view -----------------------------------------------------------------------------------

// Unless it `is_whole`, it shows what has been built, or of a large map the part round the eye.
static void fit(Editor *editor, const MapDef *map, bool is_whole)
{
    PlanView *plan = &editor->workspace->plan;
    Site first = {map->width, map->height}, last = {0};
    for (int i = 0; i < map->width * map->height; i++) {
        if (map->tiles[i] == map->tiles[0])
            continue;
        first = (Site){min_int(first.x, i % map->width), min_int(first.y, i / map->width)};
        last = (Site){max_int(last.x, i % map->width), max_int(last.y, i / map->width)};
    }
    Rect area = is_whole || first.x > last.x ? map_area(map) : area_between(first, last);
    float width = fminf(fmaxf((float)area.width + 2, 22), (float)map->width + 1);
    float height = fminf(fmaxf((float)area.height + 2, 20), (float)map->height + 1);
    plan->zoom =
        clamp_float(fminf(plan->box.width / width, plan->box.height / height), LEAST_ZOOM, 64);
    Vec3 eye = editor->workspace->outlook.eye.at;
    bool is_too_small = !is_whole && plan->zoom < WORKING_ZOOM;
    plan->zoom = is_too_small ? WORKING_ZOOM : plan->zoom;
    editor->workspace->fitted_zoom = is_whole || is_too_small ? 0 : plan->zoom;
    plan_follow(plan, is_too_small ? (Vec){eye.x, eye.y} : area_middle(area));
}

static void run_buttons(Editor *editor, const MapDef *map, Box box)
{
    Gui *gui = &editor->gui;
    PlanView *plan = &editor->workspace->plan;
    Box bar = {box.x + box.width - 106, box.y + 8, 98, 34}, row = box_inset(bar, 4, 3);
    workspace_float(editor, bar);
    if (gui_button(
            gui, box_cut_left(&row, 30),
            (GuiAction){NULL, ICON_SUBTRACT, "Zoom out", "Or turn the wheel.", '-', BUTTON_FLAT}))
        plan_zoom(plan, 1 / ZOOM_STEP, box_centre(box));
    if (gui_button(gui, box_cut_left(&row, 30),
                   (GuiAction){NULL, ICON_ADD, "Zoom in", "Or turn the wheel.", '=', BUTTON_FLAT}))
        plan_zoom(plan, ZOOM_STEP, box_centre(box));
    if (gui_button(gui, row,
                   (GuiAction){NULL, ICON_FIT, "Show the whole map",
                               "Drag with the right button to pan.", 'f', BUTTON_FLAT}))
        fit(editor, map, true);
}

static void run_conversion(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Box card = {box.x + 8, box.y + 8, fminf(268, box.width - 122), 34}, row = box_inset(card, 4, 4);
    workspace_float(editor, card);
    GuiAction action = {"Convert", .name = "Convert this map",
                        .about = "Makes a map that can be painted here. Tiled's files stay as they "
                                 "are, and it can be undone."};
    bool converts = gui_button(gui, box_cut_right(&row, 76), action);
    gui_label(gui, box_inset(row, 6, 0), style_of(MUTED, TYPE_BODY, TO_LEFT),
              "This map is made in Tiled.");
    RcProblems problems = {0};
    if (converts &&
        convert_tiled_map(editor->document, document_map_tag(editor->document), &problems))
        document_end_step(editor->document, "Convert the map", false);
    else if (converts)
        workspace_refuse(editor, "The map cannot be converted", &problems);
    if (!problems.errors && problems.list.count)
        editor_say(editor, "The map has been converted, but %s.", problems.list.items->message);
    problems_clear(&problems);
}

// Its middle moves the eye, and the knob in front of it turns it.
static void run_eye(Editor *editor, const MapDef *map)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    Eye *eye = &work->outlook.eye;
    Vec place = {eye->at.x, eye->at.y}, at = plan_to_screen(&work->plan, place);
    Vec pointed = plan_from_screen(&work->plan, gui->event.pointer);
    Vec knob = vec_along(at, vec_towards(eye->angle), 38), fan[10] = {at};
    bool is_free = work->tool == TOOL_SELECT && work->shown == SHOWS_BOTH &&
                   box_contains(box_inset(work->plan.box, 8, 8), at);
    bool is_on_thing = thing_at(editor, place) >= 0 && !work->is_dragging_eye;
    Box body = is_free && !is_on_thing ? (Box){at.x - 8, at.y - 8, 16, 16} : (Box){0};
    Drag move = gui_drag(gui, gui_id("eye"), body);
    work->is_dragging_eye = move.is_held;
    if (move.moved) {
        eye->at.x = clamp_float(pointed.x, -8, (float)map->width + 8);
        eye->at.y = clamp_float(pointed.y, -8, (float)map->height + 8);
    }
    if (gui_drag(gui, gui_id("gaze"), is_free ? (Box){knob.x - 7, knob.y - 7, 14, 14} : (Box){0})
            .moved)
        eye->angle = vec_angle(vec_between(place, pointed));
    gui_tip(gui, body, "The eye of the 3D view", "Drag it to move, and the knob before it to turn.",
            0);
    Ink ink = ink_within(&gui->ink, work->plan.box);
    for (int i = 1; i < COUNT_OF(fan); i++)
        fan[i] = vec_along(at, vec_towards(eye->angle - 36 + 9 * (float)(i - 1)), 38);
    ink_polygon(&ink, fan, COUNT_OF(fan), color_with_alpha(ACCENT, 0.22F),
                color_with_alpha(ACCENT, 0.55F));
    ink_disc(&ink, at, is_on_thing ? 0 : 6, BRIGHT);
    ink_disc(&ink, at, is_on_thing ? 0 : 4.5F, ACCENT);
    ink_disc(&ink, knob, is_free ? 3.5F : 0, ACCENT);
}

static void take_pointer(Editor *editor, const MapDef *map, Box box)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    Drag drag = gui_drag(gui, gui_id("plan"), box);
    bool is_mine = drag.is_held || drag.ended || drag.is_cancelled;
    if (!is_mine && !gui_hovers(gui, box))
        return;
    PointerAim aim = work->aim = aim_at(editor, map, is_mine && !drag.began);
    if (drag.began && drag.is_double && drag.button == GUI_LEFT_BUTTON &&
        work->tool == TOOL_SELECT && aim.is_valid)
        workspace_show_place(editor, area_middle(area_of_site(aim.site)), aim.site.storey);
    if (is_mine && drag.button == GUI_LEFT_BUTTON)
        tool_drag(editor, drag, aim);
    else if (drag.moved)
        plan_pan(&work->plan, drag.step);
    else if (drag.ended && drag.button == GUI_RIGHT_BUTTON && !drag.has_strayed)
        actions_open_menu(editor, aim_at(editor, map, false));
    float notches = gui_wheel(gui, box);
    if (notches != 0 && work->tool == TOOL_HEIGHT && selection_has(editor, aim.site) &&
        !(aim.modifiers & GUI_CONTROL))
        raising_wheel(editor, aim, notches);
    else if (notches != 0)
        plan_zoom(&work->plan, powf(ZOOM_STEP, notches), gui->event.pointer);
}

// The map stays put as a list opens below it, and grows with the window until the maker has zoomed.
static void resize(Editor *editor, Box box)
{
    Workspace *work = editor->workspace;
    PlanView *plan = &work->plan;
    if (plan->box.width == box.width)
        plan->centre.y += (box.height - plan->box.height) / 2 / fmaxf(plan->zoom, LEAST_ZOOM);
    else
        work->needs_fitting |= plan->zoom == work->fitted_zoom;
    plan->box = box;
}

void plan_run(Editor *editor, Box box)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    const MapDef *map = document_map(editor->document);
    resize(editor, box);
    work->plan.size = (Vec){(float)map->width, (float)map->height};
    gui_name(gui, box, "Plan view");
    if (work->needs_fitting)
        fit(editor, map, false);
    work->needs_fitting = false;
    take_pointer(editor, map, box);
    if (!(map = document_map(editor->document)))
        return;
    if (gui_is_drawing(gui)) {
        plan_draw_cells(editor);
        plan_draw_marks(editor);
    }
    run_eye(editor, map);
    ink_round_off(&gui->ink, box, CORNER, BACKGROUND);
    run_buttons(editor, map, box);
    if (map->tiled)
        run_conversion(editor, box);
}
