// What is selected, and the tools that select and drag it.
#include <stdio.h>

#include "editor/workspace/parts.h"

// ---- What is selected ---------------------------------------------------------------------------

const Thing *thing_numbered(const Editor *editor, int index)
{
    const Furniture *furniture = &editor->workspace->furniture;
    return index >= 0 && index < furniture->things.count ? &furniture->things.items[index] : NULL;
}

const Thing *selected_thing(const Editor *editor)
{
    const Selection *selection = &editor->workspace->selection;
    if (!selection->id && !selection->is_drawn)
        return NULL;
    FOR_EACH (const Thing, thing, editor->workspace->furniture.things) {
        if (selection->id
                ? thing->id == selection->id
                : thing->spawn && sites_match(site_at(thing->at, thing->storey), selection->drawn))
            return thing;
    }
    return NULL;
}

void select_nothing(Editor *editor)
{
    editor->workspace->selection = (Selection){0};
    editor->inspected = 0;
}

void select_tag(Editor *editor, Tag *tag)
{
    select_nothing(editor);
    editor->inspected = editor->workspace->selection.id = document_id(editor->document, tag);
}

static void inspect_definition(Editor *editor, const Id *id)
{
    editor->inspected = document_id(editor->document, document_tag_of(editor->document, id->node));
}

// One with no tag of its own shows the form of its kind.
void select_thing(Editor *editor, const Thing *thing)
{
    select_tag(editor, document_tag(editor->document, thing->id));
    if (thing->id || !thing->spawn || !thing->spawn->actor)
        return;
    editor->workspace->selection =
        (Selection){.drawn = site_at(thing->at, thing->storey), .is_drawn = true};
    inspect_definition(editor, &thing->spawn->actor->id);
}

void select_area(Editor *editor, Rect area, int storey)
{
    Workspace *work = editor->workspace;
    const MapDef *map = document_map(editor->document);
    work->selection = (Selection){0};
    if (map)
        work->selection.region =
            (Region){area_shared(area, map_area(map)), work->takes_all_storeys ? 0 : storey,
                     work->takes_all_storeys ? map_storeys(map) : 1};
}

bool selection_has(const Editor *editor, Site site)
{
    Region region = editor->workspace->selection.region;
    return region.area.width && area_contains(region.area, site.x, site.y) &&
           site.storey >= region.storey && site.storey < region.storey + region.storeys;
}

Tag *selected_tag(Editor *editor, MapEdit *edit)
{
    const Thing *thing = selected_thing(editor);
    Tag *tag = thing && workspace_can_change(editor, thing) ? thing_tag(edit, thing) : NULL;
    if (tag && !thing->id)
        select_tag(editor, tag);
    return tag;
}

void turn_thing(Editor *editor, MapEdit *edit, float degrees)
{
    const Thing *thing = selected_thing(editor);
    Tag *tag = thing && (thing->kind == THING_ACTOR || thing->has_facing)
                   ? selected_tag(editor, edit)
                   : NULL;
    if (tag)
        tag_set_angle(tag, thing->angle + degrees);
    document_end_step(editor->document, "Turn", true);
}

// ---- Dragging -----------------------------------------------------------------------------------

bool can_stand_at(const MapEdit *edit, Site site)
{
    return map_has(edit->map, site) && map_tile(edit, site)->shape != SHAPE_BLOCK &&
           !(site.storey && map_tile(edit, site)->is_air);
}

bool can_stand_on(const MapEdit *edit, Site site)
{
    const MapDef *map = edit->map;
    if (!map->heights || !map_has(map, site))
        return false;
    int size = map->width * map->height;
    const Heights *cell = heights_under_air(&map->heights[map_cell(map, site)], site.storey, size);
    Stack stack;
    stack_build(&stack, &map->heights[map_cell(map, (Site){site.x, site.y})], size,
                map_storeys(map), NULL);
    return (cell->filling == FILLED_WITH_WALL || cell->ceiling != OPEN_SKY) &&
           stack_is_open_at(&stack, heights_perch(cell));
}

bool can_shine_at(const MapEdit *edit, Site site)
{
    return map_has(edit->map, site) &&
           (map_tile(edit, site)->shape != SHAPE_BLOCK || can_stand_on(edit, site));
}

bool can_move_to(const MapEdit *edit, const Thing *thing, Site site)
{
    if (thing->kind == THING_LAMP)
        return can_shine_at(edit, site);
    return thing->is_on_top ? can_stand_on(edit, site) : can_stand_at(edit, site);
}

void stroke_face(Stroke *stroke, Tag *tag)
{
    float grain = stroke->to.modifiers & GUI_SHIFT ? 1 : 15;
    float angle = roundf(vec_angle(vec_between(stroke->thing.at, stroke->to.at)) / grain) * grain;
    tag_set_angle(tag, angle);
    snprintf(stroke->label, sizeof stroke->label, "%d°", wrap_int((int)angle, 360));
}

// A door, a switch, an exit or the like.
static bool is_fitting(const MapEdit *edit, Site site)
{
    return map_has(edit->map, site) && stock_of_tile(map_tile(edit, site)) == STOCK_DOORS;
}

static bool begin_select(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    PointerAim aim = stroke->from;
    const Thing *thing = aim.grip ? selected_thing(editor) : thing_numbered(editor, aim.thing);
    Selection *selection = &editor->workspace->selection;
    stroke->step = aim.grip == GRIP_FACING ? "Turn" : aim.grip ? "Resize" : "Move";
    if (selection_has(editor, aim.site) &&
        selection->region.area.width * selection->region.area.height > 1) {
        stroke->hold = HOLDS_REGION;
    } else if (!aim.grip && is_fitting(edit, aim.site) &&
               (!thing || thing->area.width * thing->area.height == 1)) {
        stroke->hold = HOLDS_REGION; // so that its trigger and its links go along
        *selection = (Selection){.region = {area_of_site(aim.site), aim.site.storey, 1}};
    } else if (thing) {
        stroke->hold = aim.grip ? HOLDS_GRIP : HOLDS_THING;
        stroke->thing = *thing;
        editor->storey = thing->storey;
        select_thing(editor, thing);
    } else if (aim.facet == FACET_WALL) {
        stroke->from.place = stroke->to.place = aim.site;
    }
    return true;
}

// A thing that is a pixel, or a region that floats, is not disturbed by a mere click. With Control,
// a copy is dragged.
static bool take_hold(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    Workspace *work = editor->workspace;
    bool copies = stroke->to.modifiers & GUI_CONTROL && stroke->hold != HOLDS_GRIP;
    if (stroke->hold == HOLDS_REGION) {
        Region region = work->selection.region;
        if (!workspace_can_paint(editor, edit, region.storey, region.storeys))
            return false;
        if (copies)
            selection_copy(editor, edit);
        selection_lift(editor, edit);
        work->selection.floating.is_pasted |= copies;
        stroke->destination = work->selection.floating.destination;
        stroke->id = -1;
    } else {
        Tag *tag = selected_tag(editor, edit);
        tag = tag && copies ? thing_duplicate(editor->document, tag) : tag;
        if (!tag)
            return false;
        select_tag(editor, tag);
        stroke->id = tag->id;
    }
    document_mark(editor->document);
    return map_edit_begin(edit, editor->document);
}

static float snapped(float value, float grain)
{
    return roundf(value / grain) * grain;
}

// One that stands keeps to the last place that had room for it.
static void drag_thing(const MapEdit *edit, Stroke *stroke, Tag *tag)
{
    const Thing *thing = &stroke->thing;
    float grain = thing->area.width ? 1 : stroke->to.modifiers & GUI_SHIFT ? 0.05F : 0.25F;
    Vec by = vec_between(stroke->from.at, stroke->to.at);
    by = (Vec){snapped(by.x, grain), snapped(by.y, grain)};
    Rect area = {thing->area.x + (int)by.x, thing->area.y + (int)by.y, thing->area.width,
                 thing->area.height};
    Site site = site_at(vec_along(thing->at, by, 1), thing->storey);
    bool was_stuck = !can_move_to(edit, thing, site_at(thing->at, thing->storey));
    if (area.width ? area_covers(map_area(edit->map), area)
                   : can_move_to(edit, thing, site) || (was_stuck && map_has(edit->map, site)))
        stroke->offset = by;
    thing_move(tag, stroke->offset, tag_storey(tag));
}

static void drag_corner(const MapEdit *edit, Stroke *stroke, Tag *tag)
{
    Rect area = stroke->thing.area;
    area.width = max_int((int)lroundf(stroke->to.at.x) - area.x, 1);
    area.height = max_int((int)lroundf(stroke->to.at.y) - area.y, 1);
    area = area_whole(area_shared(area, map_area(edit->map)));
    tag_set_area(tag, "area", area);
    snprintf(stroke->label, sizeof stroke->label, "%d × %d", area.width, area.height);
}

static void drag_out_area(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    select_area(editor, area_between(stroke->from.place, stroke->to.place),
                stroke->from.place.storey);
    Rect area = editor->workspace->selection.region.area;
    if (stroke->has_strayed)
        snprintf(stroke->label, sizeof stroke->label, "%d × %d", area.width, area.height);
}

static void apply_select(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    if (stroke->hold == HOLDS_NOTHING)
        drag_out_area(editor, edit, stroke);
    if (stroke->hold == HOLDS_NOTHING || !stroke->has_strayed ||
        (!stroke->id && !take_hold(editor, edit, stroke)))
        return;
    Tag *tag = document_tag(editor->document, stroke->id);
    Destination destination = stroke->destination;
    destination.x += floor_int(stroke->to.at.x) - floor_int(stroke->from.at.x);
    destination.y += floor_int(stroke->to.at.y) - floor_int(stroke->from.at.y);
    if (stroke->hold == HOLDS_REGION)
        selection_place(editor, edit, destination);
    else if (tag && stroke->hold == HOLDS_THING)
        drag_thing(edit, stroke, tag);
    else if (tag && stroke->from.grip == GRIP_FACING)
        stroke_face(stroke, tag);
    else if (tag)
        drag_corner(edit, stroke, tag);
}

// A click on a tile shows the form of its kind.
static void finish_select(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    Site site = stroke->hold ? stroke->from.site : stroke->from.place;
    const Thing *thing = thing_numbered(editor, stroke->from.thing);
    if (stroke->hold == HOLDS_REGION && stroke->id) {
        if (stroke->is_cancelled)
            select_nothing(editor);
        selection_land(editor,
                       editor->workspace->selection.floating.is_pasted ? "Place a copy" : "Move");
    } else if (!stroke->has_strayed && stroke->hold == HOLDS_REGION && thing) {
        select_thing(editor, thing);
    } else if (!stroke->has_strayed &&
               (stroke->hold == HOLDS_NOTHING || stroke->hold == HOLDS_REGION)) {
        select_area(editor, area_of_site(site), site.storey);
        inspect_definition(editor, &map_tile(edit, site)->id);
    }
}

const MapTool select_tool = {"Select",
                             ICON_SELECT,
                             'v',
                             "Click a thing or a tile, or drag round a part of the map. Drag to "
                             "move it, and with Ctrl to copy it.",
                             begin_select,
                             apply_select,
                             finish_select,
                             .is_fine = true};

static bool begin_height(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor, (void)edit;
    if (stroke->from.facet != FACET_NONE)
        stroke->from.place = stroke->to.place = stroke->from.site;
    return true;
}

const MapTool height_tool = {"Heights",
                             ICON_HEIGHT,
                             'h',
                             "Drag round some tiles, and raise or lower them with the wheel or "
                             "with the buttons that appear.",
                             begin_height,
                             drag_out_area};
