#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "editor/views/importer/importer.h"
#include "editor/views/inspector/inspector.h"
#include "editor/views/review.h"
#include "editor/views/tray/tray.h"
#include "editor/workspace/parts.h"

#define BEACON_SECONDS 1.5F
#define GAP 6.0F

// ---- Following the document ---------------------------------------------------------------------

void workspace_stand_at(Editor *editor, Vec at, int storey)
{
    Workspace *work = editor->workspace;
    work->outlook.eye.at = (Vec3){at.x, at.y,
                                  preview_floor(work->preview, at, storey) +
                                      preview_eye_height(document_game(editor->document))};
    work->outlook.eye.pitch = 0;
    work->outlook.cutaway = 0;
    work->is_cut_open = false;
    editor->storey = storey;
}

static const Tag *map_of(const Tag *tag)
{
    while (tag && !tag_is(tag, "map"))
        tag = tag->parent;
    return tag;
}

static void enter_map(Editor *editor, const MapDef *map)
{
    Workspace *work = editor->workspace;
    const Tag *shown = map_of(document_tag(editor->document, editor->inspected));
    editor->inspected = shown && shown->id != work->map_id ? 0 : editor->inspected;
    work->needs_fitting = true;
    work->selection = (Selection){0};
    work->outlook.eye.angle = 0;
    workspace_stand_at(editor, area_middle(map_area(map)), 0);
    FOR_EACH (const Thing, thing, work->furniture.things) {
        if (thing->spawn && thing->spawn->actor && thing->spawn->actor->is_player) {
            workspace_stand_at(editor, thing->at, thing->storey);
            work->outlook.eye.angle = thing->angle;
        }
    }
}

bool workspace_follow(Editor *editor)
{
    Workspace *work = editor->workspace;
    Document *document = editor->document;
    if (work->stroke.is_active && !document_is_marked(document)) { // something has come between
        work->stroke.is_active = false;
        document_end_step(document, work->stroke.step, false);
    }
    const MapDef *map = document_map(document);
    if (work->version == document_version(document))
        return false;
    work->version = document_version(document);
    arena_clear(&work->arena);
    work->furniture = map_furniture(document, &work->arena);
    work->aim.thing = -1;
    work->open_link.is_valid = false;
    preview_show(work->preview, document_game(document), map);
    int map_id = document_id(document, document_map_tag(document));
    if (map && map_id && map_id != work->map_id) {
        work->map_id = map_id;
        enter_map(editor, map);
    }
    editor->storey = clamp_int(editor->storey, 0, map ? map_storeys(map) - 1 : 0);
    Region region = work->selection.region;
    if (map && (region.storey + region.storeys > map_storeys(map) ||
                !area_shared(region.area, map_area(map)).width))
        work->selection.region = (Region){0};
    return true;
}

Workspace *workspace_new(Editor *editor)
{
    Workspace *work = calloc(1, sizeof *work);
    if (!work || !(work->preview = preview_new(editor->options.play.view))) {
        free(work);
        return NULL;
    }
    work->tool = TOOL_SELECT;
    work->shown = SHOWS_BOTH;
    work->split = 0.5F;
    work->shows_problems = document_problems(editor->document)->errors;
    editor->workspace = work;
    guide_begin(editor);
    workspace_follow(editor);
    return work;
}

void workspace_free(Workspace *work)
{
    if (!work)
        return;
    preview_free(work->preview);
    cell_pictures_free(work->cell_pictures);
    clipping_free(&work->clipping);
    arena_clear(&work->under_floating.arena);
    writer_free(&work->copied_thing);
    arena_clear(&work->arena);
    free(work);
}

bool workspace_update(Editor *editor, float seconds)
{
    Workspace *work = editor->workspace;
    bool is_marking = work->beacon_time > 0;
    work->beacon_time = fmaxf(work->beacon_time - seconds, 0);
    return scene_update(editor, seconds) || is_marking;
}

// ---- Steps --------------------------------------------------------------------------------------

bool workspace_begin_edit(Editor *editor, MapEdit *edit)
{
    if (map_edit_begin(edit, editor->document))
        return true;
    editor_say(editor, "The map cannot be changed until the problems below are mended.");
    editor->workspace->shows_problems = true;
    return false;
}

bool workspace_can_paint(Editor *editor, MapEdit *edit, int storey, int storeys)
{
    while (storeys && map_layers(edit, storey)->count)
        storey++, storeys--;
    if (storeys)
        editor_say(editor, "%s",
                   edit->map->tiled
                       ? "This map is painted in Tiled. To paint it here, convert it first."
                       : "This storey cannot be painted, since it has no \"image\" of its own that "
                         "is a list of PNG files.");
    return !storeys;
}

bool workspace_has_heights(Editor *editor, const MapEdit *edit)
{
    if (!edit->game->rules->has_heights)
        editor_say(editor, "The %s rules have no heights or storeys.", edit->game->rules->name);
    return edit->game->rules->has_heights;
}

bool workspace_can_change(Editor *editor, const Thing *thing)
{
    bool can = thing->id || (thing->spawn && !thing->spawn->id.node);
    if (!can)
        editor_say(editor, "That is not in the game's own XML. If Tiled has placed it, change it "
                           "there, or convert the map.");
    return can;
}

static const char *last_error(const RcProblems *problems)
{
    const char *message = "there is not enough memory";
    FOR_EACH (const RcProblem, problem, problems->list)
        message = problem->is_error ? problem->message : message;
    return message;
}

bool workspace_end_sound_step(Editor *editor, int errors, const char *label, bool joins)
{
    document_settle(editor->document);
    const RcProblems *problems = document_problems(editor->document);
    if (problems->errors <= errors) {
        document_end_step(editor->document, label, joins);
        return true;
    }
    editor_say(editor, "That cannot be: %s.", last_error(problems));
    document_cancel_step(editor->document);
    return false;
}

void workspace_refuse(Editor *editor, const char *what, const RcProblems *problems)
{
    editor_say(editor, "%s: %s.", what, last_error(problems));
    editor->workspace->shows_problems = true;
}

// ---- Going places -------------------------------------------------------------------------------

// One that looks in from above stands for the place that it looks at.
Eye workspace_eye(const Editor *editor)
{
    const Workspace *work = editor->workspace;
    Eye eye = work->outlook.eye;
    if (!work->outlook.cutaway)
        return eye;
    Vec at = vec_along((Vec){eye.at.x, eye.at.y}, vec_towards(eye.angle), OVERVIEW_DISTANCE);
    return (Eye){{at.x, at.y, preview_floor(work->preview, at, editor->storey) + EYE_HEIGHT},
                 eye.angle};
}

static void go_to_map(Editor *editor, const char *name)
{
    if (name)
        document_choose_map(editor->document, name);
    workspace_follow(editor);
}

void workspace_come_back(Editor *editor, const char *map, Eye eye)
{
    Workspace *work = editor->workspace;
    guide_note(editor, TOOLS);
    go_to_map(editor, map);
    const World *world = preview_world(work->preview);
    if (!map || !world)
        return;
    work->outlook.eye = eye;
    work->is_cut_open = false;
    Position feet = {{FIXED(eye.at.x), FIXED(eye.at.y)}, FIXED(eye.at.z)};
    editor->storey = grid_space_at(&world->grid, feet).site.storey;
}

void workspace_go_to_storey(Editor *editor, int storey)
{
    const MapDef *map = document_map(editor->document);
    if (!map || storey < 0 || storey >= map_storeys(map))
        return;
    Fixed rise = map_level(map, storey) - map_level(map, editor->storey);
    Eye *eye = &editor->workspace->outlook.eye;
    eye->at.z =
        fmaxf(eye->at.z + fixed_to_float(rise),
              preview_floor(editor->workspace->preview, (Vec){eye->at.x, eye->at.y}, storey) +
                  EYE_HEIGHT);
    editor->storey = storey;
    select_nothing(editor);
}

// From as far off as there is room for, and if it can, from the side that the eye is on.
static void look_at(Editor *editor, Vec at, int storey)
{
    Workspace *work = editor->workspace;
    Eye *eye = &work->outlook.eye;
    Vec3 target = {at.x, at.y, preview_floor(work->preview, at, storey) + EYE_HEIGHT};
    float bearing = vec_angle(vec_between((Vec){eye->at.x, eye->at.y}, at));
    for (int attempt = 0; attempt < 3 * 8; attempt++) {
        int nearness = attempt / 8, turn = attempt % 8;
        float angle = bearing + 45 * (float)turn;
        Vec from = vec_along(at, vec_towards(angle), (float)nearness - 3);
        Vec near = vec_along(at, vec_towards(angle), -0.75F); // the place itself may be in a wall
        *eye = (Eye){{from.x, from.y, target.z}, angle};
        if (preview_sees(work->preview, *eye, (Vec3){near.x, near.y, target.z}))
            return;
    }
}

void workspace_show_place(Editor *editor, Vec at, int storey)
{
    Workspace *work = editor->workspace;
    const MapDef *map = document_map(editor->document);
    if (!map)
        return;
    editor->storey = clamp_int(storey, 0, map_storeys(map) - 1);
    work->beacon = at;
    work->beacon_time = BEACON_SECONDS;
    if (work->needs_fitting || !plan_shows(&work->plan, at, -1))
        work->plan.centre = at;
    look_at(editor, at, editor->storey);
}

void editor_go_to_place(Editor *editor, const char *map, int storey, Point at)
{
    go_to_map(editor, map);
    workspace_show_place(editor, vec_of(at), storey);
}

void editor_go_to_tag(Editor *editor, Tag *tag)
{
    int id = document_id(editor->document, tag);
    Vec at = {0};
    Rect area = {0};
    go_to_map(editor, tag_get(map_of(tag), "name"));
    select_tag(editor, tag);
    if (map_of(tag) && (tag_point(tag, "at", &at) || tag_area(tag, "area", &area)))
        workspace_show_place(editor, area.width ? area_middle(area) : at, tag_storey(tag));
    editor->inspected = id;
}

void editor_point_for(Editor *editor, Tag *tag, const char *attribute)
{
    Workspace *work = editor->workspace;
    go_to_map(editor, tag_get(map_of(tag), "name"));
    work->pointed_id = document_id(editor->document, tag);
    utf8_copy(work->pointed_attribute, sizeof work->pointed_attribute, attribute);
    tool_take_up(editor, TOOL_POINT);
    editor_say(editor, names_match(attribute, "area") ? "Drag over the area on the map."
                                                      : "Click the place on the map.");
}

void editor_follow_tray(Editor *editor)
{
    ToolKind tool = editor->workspace->tool;
    Stock stock = tray_stock(editor);
    bool builds = tool >= TOOL_PENCIL && tool <= TOOL_FILL;
    if (stock >= STOCK_MONSTERS && stock <= STOCK_LAMPS)
        tool_take_up(editor, TOOL_PLACE);
    else if (stock < STOCK_MONSTERS && (!builds || (stock == STOCK_DOORS && tool >= TOOL_ROOM)))
        tool_take_up(editor, TOOL_PENCIL);
}

// ---- The screen ---------------------------------------------------------------------------------

void workspace_float(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    gui_drag(gui, gui_id("floating %g %g", (double)box.x, (double)box.y), box);
    editor->workspace->aim.is_valid &= !box_contains(box, gui->event.pointer);
    gui_shadow(gui, box, CORNER + 2);
    ink_rounded(&gui->ink, box, CORNER + 2, CARD);
    ink_outline(&gui->ink, box, CORNER + 2, 1, color_with_alpha(BRIGHT, 0.16F));
}

Box workspace_float_bar(Editor *editor, Box view, Vec size)
{
    Box row = {roundf(box_centre(view).x - size.x / 2), view.y + view.height - size.y - 14, size.x,
               size.y};
    workspace_float(editor, box_inset(row, -4, -4));
    return row;
}

static void run_divider(Editor *editor, Box views, Box divider)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    Drag drag = gui_drag(gui, gui_id("divider"), divider);
    if (drag.moved)
        work->split = clamp_float((gui->event.pointer.x - views.x) / views.width, 0.2F, 0.8F);
    if (drag.began && drag.is_double)
        work->split = 0.5F;
    Vec middle = box_centre(divider);
    ink_rounded(&gui->ink, (Box){middle.x - 1, middle.y - 16, 2, 32}, 1,
                drag.is_held || gui_hovers(gui, divider) ? ACCENT : HOVERED);
}

static void run_no_map(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    bool can_add =
        document_root(editor->document) && !document_definitions(editor->document, "map").count;
    ink_rounded(&gui->ink, box, CORNER, WELL);
    Box line = {box.x, box_centre(box).y - 40, box.width, 28};
    ink_text(&gui->ink, line, style_of(BRIGHT, TYPE_TITLE, TO_CENTRE), "%s",
             can_add ? "This game has no map yet" : "A mistake hides the map");
    line.y += 30;
    ink_text(&gui->ink, line, style_of(MUTED, TYPE_BODY, TO_CENTRE), "%s",
             can_add ? "Add one from the menu of maps, in the bar above."
                     : "Nothing is lost. Click the problem below, mend it, and all comes back.");
}

static void run_views(Editor *editor, Box views)
{
    Workspace *work = editor->workspace;
    if (!document_map(editor->document)) {
        run_no_map(editor, views);
        return;
    }
    Box rest = views, plan = work->shown == SHOWS_PLAN ? views : (Box){0};
    if (work->shown == SHOWS_BOTH) {
        plan = box_cut_left(&rest, roundf((views.width - GAP) * work->split));
        run_divider(editor, views, box_cut_left(&rest, GAP));
    }
    Box first = plan.width > 0 ? plan : rest, last = work->shown == SHOWS_PLAN ? plan : rest;
    if (plan.width > 0)
        plan_run(editor, plan);
    if (work->shown != SHOWS_PLAN)
        scene_run(editor, rest);
    actions_run(editor, first);
    guide_run(editor, last);
}

// A tool that takes from the tray gives way to one that can use the kind that now shows.
static void run_tray(Editor *editor, Box box)
{
    Workspace *work = editor->workspace;
    tray_run(editor, box);
    bool takes_from_it =
        work->tool == TOOL_PLACE || (work->tool >= TOOL_PENCIL && work->tool <= TOOL_FILL);
    if (takes_from_it && work->stock != tray_stock(editor))
        editor_follow_tray(editor);
    work->stock = tray_stock(editor);
}

static void draw_stroke_label(Editor *editor)
{
    const Stroke *stroke = &editor->workspace->stroke;
    Vec at = editor->keys.pointer;
    if (stroke->is_active && *stroke->label)
        label_draw(&editor->gui.ink, (Vec){at.x + 16, at.y + 22}, TO_LEFT, BRIGHT, stroke->label);
}

void workspace_run(Editor *editor, Box box)
{
    Workspace *work = editor->workspace;
    Document *document = editor->document;
    const Ink *ink = &editor->gui.ink;
    work->aim.is_valid = false;
    ink_fill(ink, box, BACKGROUND);
    top_bar_run(editor, box_cut_top(&box, 46));
    if (editor->document != document) // it has been closed
        return;
    workspace_follow(editor);
    Box status = box_cut_bottom(&box, 28);
    tool_rail_run(editor, box_cut_left(&box, 50));
    box_cut_right(&box, GAP);
    Box side = box_cut_right(&box, clamp_float(box.width * 0.245F, 250, 340));
    box_cut_right(&box, GAP);
    Box foot = box_cut_bottom(&box, clamp_float(box.height * 0.235F, 120, 170));
    box_cut_bottom(&box, GAP);
    inspector_run(editor, side);
    if (work->shows_problems) {
        Box list = box_cut_bottom(&box, fminf(review_height(editor), box.height * 0.35F));
        ink_rounded(ink, list, CORNER, CARD);
        review_run(editor, list);
        box_cut_bottom(&box, GAP);
    }
    run_tray(editor, foot);
    workspace_follow(editor);
    run_views(editor, box);
    workspace_follow(editor);
    status_bar_run(editor, status);
    actions_take_keys(editor);
    actions_run_menu(editor);
    importer_run(editor);
    draw_stroke_label(editor);
}
