// The table of tools, and the course of a stroke with any of them.
#include "editor/commands/fit.h"
#include "editor/views/tray/tray.h"
#include "editor/workspace/parts.h"

const MapTool *tool_of(ToolKind kind)
{
    static const MapTool *const tools[TOOLS] = {
        &select_tool, &pencil_tool, &line_tool,   &rectangle_tool, &room_tool,  &fill_tool,
        &picker_tool, &eraser_tool, &height_tool, &stairs_tool,    &place_tool, &lamp_tool,
        &area_tool,   &link_tool,   &route_tool,  &talk_tool,      &point_tool};
    return tools[kind];
}

const TileDef *tool_tile(const Editor *editor)
{
    Stock stock = tray_stock(editor);
    return tray_tile(editor, stock <= STOCK_DOORS ? stock : STOCK_WALLS);
}

// The tray shows what the tool can use.
void tool_take_up(Editor *editor, ToolKind kind)
{
    Workspace *work = editor->workspace;
    Stock stock = tray_stock(editor);
    if (work->stroke.is_active)
        return;
    work->tool_before =
        work->tool == TOOL_POINT || work->tool == TOOL_PICKER ? work->tool_before : work->tool;
    work->tool = kind;
    work->open_link.is_valid = false;
    if (kind >= TOOL_PENCIL && kind <= TOOL_FILL &&
        stock > (kind < TOOL_ROOM ? STOCK_DOORS : STOCK_FLOORS))
        tray_show(editor, kind == TOOL_FILL ? STOCK_FLOORS : STOCK_WALLS);
    if (kind == TOOL_PLACE && (stock < STOCK_MONSTERS || stock > STOCK_LAMPS))
        tray_show(editor, STOCK_MONSTERS);
    work->stock = tray_stock(editor);
    if (kind != TOOL_SELECT && kind != TOOL_HEIGHT && kind != TOOL_POINT)
        work->selection.region = (Region){0};
}

bool tool_takes_things(ToolKind tool)
{
    return tool == TOOL_SELECT || tool == TOOL_PICKER || tool == TOOL_ERASER ||
           (tool >= TOOL_LINK && tool <= TOOL_TALK);
}

const Thing *pointed_thing(const Editor *editor)
{
    const Workspace *work = editor->workspace;
    return tool_takes_things(work->tool) && work->aim.is_valid && !work->stroke.is_active
               ? thing_numbered(editor, work->aim.thing)
               : NULL;
}

Rect tool_area(const Editor *editor)
{
    const Workspace *work = editor->workspace;
    if (work->stroke.is_active)
        return work->stroke.area;
    return !work->aim.is_valid || work->aim.grip || pointed_thing(editor)
               ? (Rect){0}
               : area_of_site(work->aim.place);
}

// ---- A stroke -----------------------------------------------------------------------------------

static void fit_tiles(const MapEdit *edit, Stroke *stroke, ToolKind kind)
{
    int storey = stroke->hold == HOLDS_SURFACE ? stroke->to.site.storey : stroke->from.place.storey;
    stroke->has_gaps &= tool_of(kind)->accumulates;
    stroke->has_gaps |= cells_take_back_overlaps(edit, storey);
    cells_lift_onto_ground(edit, storey, kind == TOOL_ROOM);
}

static void try_stroke(Editor *editor, Stroke *stroke)
{
    ToolKind kind = editor->workspace->tool;
    const MapTool *tool = tool_of(kind);
    MapEdit edit;
    if (!tool->accumulates)
        document_back_to_mark(editor->document);
    if (tool->apply && map_edit_begin(&edit, editor->document)) {
        tool->apply(editor, &edit, stroke);
        if (kind >= TOOL_PENCIL && kind <= TOOL_ERASER)
            fit_tiles(&edit, stroke, kind);
    }
    document_settle(editor->document);
    if (!document_map(editor->document)) // with no view, the stroke could not be ended
        document_back_to_mark(editor->document);
}

static void begin_stroke(Editor *editor, PointerAim aim)
{
    Workspace *work = editor->workspace;
    const MapTool *tool = tool_of(aim.modifiers & GUI_ALT ? TOOL_PICKER : work->tool);
    Stroke *stroke = &work->stroke;
    MapEdit edit;
    *stroke = (Stroke){.from = aim,
                       .to = aim,
                       .step = tool->name,
                       .errors = document_problems(editor->document)->errors};
    editor->notice_time = 0;
    if (!aim.is_valid && work->tool == TOOL_SELECT)
        select_nothing(editor);
    if (!aim.is_valid || !workspace_begin_edit(editor, &edit))
        return;
    editor->storey = aim.place.storey;
    if (tool->begin && !tool->begin(editor, &edit, stroke)) {
        document_cancel_step(editor->document);
        return;
    }
    document_mark(editor->document);
    stroke->is_active = true;
    try_stroke(editor, stroke);
}

static void go_on(Editor *editor, Drag drag, PointerAim aim)
{
    Stroke *stroke = &editor->workspace->stroke;
    const MapTool *tool = tool_of(editor->workspace->tool);
    bool is_fine = tool->is_fine && stroke->hold != HOLDS_REGION && stroke->hold != HOLDS_NOTHING;
    bool differs = !sites_match(aim.place, stroke->to.place) ||
                   !sites_match(aim.site, stroke->to.site) || aim.facet != stroke->to.facet ||
                   aim.modifiers != stroke->to.modifiers || drag.has_strayed != stroke->has_strayed;
    if (!aim.is_valid || !drag.has_strayed)
        return;
    stroke->has_strayed = true;
    stroke->last = stroke->to;
    stroke->to = aim;
    if (differs || is_fine)
        try_stroke(editor, stroke);
}

static void end_stroke(Editor *editor, bool is_cancelled)
{
    Workspace *work = editor->workspace;
    ToolKind kind = work->tool;
    Stroke *stroke = &work->stroke;
    MapEdit edit;
    stroke->is_active = false;
    stroke->is_cancelled = is_cancelled;
    if (is_cancelled)
        document_cancel_step(editor->document);
    if ((!is_cancelled || stroke->hold == HOLDS_REGION) && tool_of(kind)->finish &&
        map_edit_begin(&edit, editor->document))
        tool_of(kind)->finish(editor, &edit, stroke);
    if (kind >= TOOL_PENCIL && kind <= TOOL_STAIRS)
        stroke->is_cancelled |=
            !workspace_end_sound_step(editor, stroke->errors, stroke->step, false);
    else
        document_end_step(editor->document, stroke->step, false);
    if (!stroke->is_cancelled && stroke->has_gaps)
        editor_say(editor, "Tiles that would overlap another storey have been left out. Give the "
                           "upper one a greater z, or lower what is under it.");
    if (!stroke->is_cancelled)
        guide_note(editor, kind);
}

void tool_drag(Editor *editor, Drag drag, PointerAim aim)
{
    Stroke *stroke = &editor->workspace->stroke;
    if (drag.began)
        begin_stroke(editor, aim);
    else if (stroke->is_active && (drag.moved || drag.ended))
        go_on(editor, drag, aim);
    if (stroke->is_active && (drag.ended || drag.is_cancelled))
        end_stroke(editor, drag.is_cancelled);
    workspace_follow(editor);
}
