// The tools that lay tiles.
#include <stdio.h>
#include <stdlib.h>

#include "editor/commands/stairs.h"
#include "editor/commands/variants.h"
#include "editor/views/tray/tray.h"
#include "editor/workspace/parts.h"

static bool can_paint(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    return workspace_can_paint(editor, edit, stroke->from.place.storey, 1);
}

static Stock stock_in_hand(const Editor *editor)
{
    return tray_stock(editor) <= STOCK_DOORS ? tray_stock(editor) : STOCK_WALLS;
}

// Above the ground, a sunken floor such as a pool's is thinner, or it would hang into the room
// below.
static Paint take_paint(Editor *editor, Stock stock, int storey)
{
    const TileDef *tile = tray_take_tile(editor, stock);
    if (!tile || !storey || tile->heights.floor >= 0 || tile->heights.has_thickness)
        return paint_of(tile);
    return tile_variant(editor->document, tile, &(TagAttribute){"thickness", "0"}, 1, "upstairs");
}

static bool take_tile(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    return can_paint(editor, edit, stroke) &&
           (stroke->paint = take_paint(editor, stock_in_hand(editor), stroke->from.place.storey))
               .color;
}

// Shift makes it square.
static Rect dragged_area(Stroke *stroke)
{
    Site from = stroke->from.place, to = stroke->to.place;
    if (stroke->to.modifiers & GUI_SHIFT) {
        int side = max_int(abs(to.x - from.x), abs(to.y - from.y));
        to = (Site){from.x + (to.x < from.x ? -side : side),
                    from.y + (to.y < from.y ? -side : side)};
    }
    stroke->area = area_between(from, to);
    snprintf(stroke->label, sizeof stroke->label, "%d × %d", stroke->area.width,
             stroke->area.height);
    return stroke->area;
}

// ---- The pencil ---------------------------------------------------------------------------------

// In 3D it paints the surfaces that are there. Only a wall or a door on a floor is built.
static bool begin_pencil(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    PointerAim aim = stroke->from;
    bool is_on_floor = aim.facet == FACET_FLOOR;
    bool builds = !aim.is_in_3d || aim.facet == FACET_NONE || aim.place.storey != aim.site.storey ||
                  (is_on_floor && stock_in_hand(editor) != STOCK_FLOORS);
    stroke->hold = builds ? HOLDS_NOTHING : HOLDS_SURFACE;
    stroke->last = aim;
    stroke->step = "Paint";
    return take_tile(editor, edit, stroke);
}

static void paint_surface(MapEdit *edit, PointerAim aim, const TileDef *tile)
{
    static const char *const surfaces[] = {
        [FACET_FLOOR] = "floor",        [FACET_CEILING] = "ceiling",
        [FACET_WALL] = "wall",          [FACET_TOP] = "top",
        [FACET_RISER] = "riser",        [FACET_LINTEL] = "lintel",
        [FACET_UNDERSIDE] = "underside"};
    if (aim.facet == FACET_FLOOR && tile->shape == SHAPE_OPEN)
        cell_paint_floor(edit, aim.site, tile);
    else if (aim.facet == FACET_WALL && tile->shape != SHAPE_OPEN)
        cell_paint_fitting(edit, aim.site, tile);
    else
        cell_paint_surface(edit, aim.facet == FACET_WALL ? aim.site : aim.pictured,
                           surfaces[aim.facet], tile);
}

static void apply_pencil(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    const TileDef *tile = tool_tile(editor);
    stroke->area = stroke->hold ? (Rect){0} : area_of_site(stroke->to.place);
    if (!stroke->hold && tile && tile->shape != SHAPE_OPEN &&
        sites_match(stroke->from.place, stroke->to.place))
        cell_paint_fitting(edit, stroke->to.place, tile);
    else if (!stroke->hold)
        cells_paint_line(edit, stroke->last.place, stroke->to.place, stroke->paint);
    else if (tile && stroke->to.facet == stroke->from.facet && map_has(edit->map, stroke->to.site))
        paint_surface(edit, stroke->to, tile);
}

const MapTool pencil_tool = {
    "Pencil",
    ICON_PENCIL,
    'b',
    "Draws with the tile that is chosen below. In 3D it paints the surface that you point at.",
    begin_pencil,
    apply_pencil,
    .accumulates = true};

// ---- Shapes -------------------------------------------------------------------------------------

static void apply_line(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor;
    Site from = stroke->from.place, to = stroke->to.place;
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    if (stroke->to.modifiers & GUI_SHIFT)
        to = across >= down ? (Site){to.x, from.y} : (Site){from.x, to.y};
    snprintf(stroke->label, sizeof stroke->label, "%d", max_int(across, down) + 1);
    cells_paint_line(edit, from, to, stroke->paint);
}

const MapTool line_tool = {
    "Line",    ICON_LINE, 'l', "Drag to draw a line of the chosen tile. Shift keeps it straight.",
    take_tile, apply_line};

static void apply_rectangle(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor;
    cells_paint_area(edit, dragged_area(stroke), stroke->from.place.storey, stroke->paint);
}

const MapTool rectangle_tool = {
    "Rectangle", ICON_RECTANGLE,
    'r',         "Drag to fill a rectangle with the chosen tile. Shift makes it square.",
    take_tile,   apply_rectangle};

static bool begin_room(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    return can_paint(editor, edit, stroke) &&
           (stroke->paint = take_paint(editor, STOCK_WALLS, stroke->from.place.storey)).color &&
           (stroke->floor = take_paint(editor, STOCK_FLOORS, stroke->from.place.storey)).color;
}

static void apply_room(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    Rect area = dragged_area(stroke);
    const TileDef *wall = tray_tile(editor, STOCK_WALLS), *floor = tray_tile(editor, STOCK_FLOORS);
    if (wall && floor)
        snprintf(stroke->label, sizeof stroke->label, "%d × %d  ·  %.24s and %.24s", area.width,
                 area.height, wall->id.name, floor->id.name);
    if (min_int(area.width, area.height) >= 3)
        cells_build_room(edit, area, stroke->from.place.storey, stroke->paint, stroke->floor);
}

static void finish_room(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    if (min_int(stroke->area.width, stroke->area.height) >= 3)
        return;
    document_cancel_step(editor->document);
    stroke->is_cancelled = true;
    editor_say(editor,
               "Drag from one corner of the room to the other. It needs at least 3 by 3 tiles.");
}

const MapTool room_tool = {
    "Room",     ICON_ROOM,
    'o',        "Drag from corner to corner to build a room of the chosen wall and floor.",
    begin_room, apply_room,
    finish_room};

static void apply_fill(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor;
    PointerAim aim = stroke->to;
    cells_fill(edit, aim.facet == FACET_WALL ? aim.site : aim.place, stroke->paint);
}

const MapTool fill_tool = {
    "Fill",    ICON_FILL,
    'g',       "Changes all that is joined to a tile, and is of its kind, to the chosen tile.",
    take_tile, apply_fill};

// ---- Picking and erasing ------------------------------------------------------------------------

static bool pick(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    Workspace *work = editor->workspace;
    const Thing *thing = thing_numbered(editor, stroke->from.thing);
    const TileDef *tile =
        map_has(edit->map, stroke->from.site) ? map_tile(edit, stroke->from.site) : NULL;
    if (thing && thing->spawn && thing->spawn->actor)
        tray_choose_actor(editor, thing->spawn->actor);
    else if (tile && *tile->id.name)
        tray_choose_tile(editor, tile);
    else
        return false;
    work->tool = work->tool == TOOL_PICKER ? work->tool_before : work->tool;
    editor_follow_tray(editor);
    return false;
}

const MapTool picker_tool = {
    "Picker", ICON_PICKER, 'i',
    "Chooses the tile or actor that you click. Alt and a click does that with any tool.", pick};

static bool begin_eraser(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    const Thing *thing = thing_numbered(editor, stroke->from.thing);
    stroke->step = "Erase";
    if (thing) {
        if (workspace_can_change(editor, thing))
            thing_remove(edit, thing);
        document_end_step(editor->document, stroke->step, false);
        return false;
    }
    if (stroke->from.facet == FACET_WALL)
        stroke->from.place = stroke->to.place = stroke->from.site;
    return can_paint(editor, edit, stroke);
}

static void apply_eraser(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor;
    Rect area = dragged_area(stroke);
    if (area.width * area.height == 1)
        cells_erase(edit, area, stroke->from.place.storey);
    else
        region_clear(edit, (Region){area, stroke->from.place.storey, 1});
}

const MapTool eraser_tool = {
    "Eraser",     ICON_ERASER,
    'x',          "Click a wall or a thing to take it away, or drag to clear a rectangle.",
    begin_eraser, apply_eraser};

// ---- Stairs -------------------------------------------------------------------------------------

static bool begin_stairs(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    return workspace_has_heights(editor, edit) && can_paint(editor, edit, stroke);
}

static void apply_stairs(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor;
    Stairs stairs = stairs_between(edit, stroke->from.place, stroke->to.place);
    stroke->area = stairs.count ? stairs.area : (Rect){0};
    if (stairs.needed)
        snprintf(stroke->label, sizeof stroke->label, "That needs a run of %d tiles",
                 stairs.needed + 2);
    else if (!stairs.count)
        *stroke->label = 0;
    else if (stairs.head.storey != stairs.foot.storey)
        snprintf(stroke->label, sizeof stroke->label, "%d steps to storey %d", stairs.count,
                 stairs.head.storey);
    else
        snprintf(stroke->label, sizeof stroke->label, "%d steps", stairs.count);
    stairs_lay(edit, stairs);
}

static void finish_stairs(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    stroke->is_cancelled = !stroke->area.width;
    if (stroke->is_cancelled)
        editor_say(editor, "%s.",
                   *stroke->label ? stroke->label
                                  : "Drag from the foot of the stairs to where they should arrive");
}

const MapTool stairs_tool = {
    "Stairs",
    ICON_STAIRS,
    'u',
    "Drag from one floor to another. Where the plan is blue, they go up to the storey above.",
    begin_stairs,
    apply_stairs,
    finish_stairs};
