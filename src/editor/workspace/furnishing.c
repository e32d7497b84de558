// The tools that put things on the map, and connect them.
#include <stdio.h>

#include "editor/commands/wiring.h"
#include "editor/views/tray/tray.h"
#include "editor/workspace/parts.h"

#define FACING_REACH 0.6F // a drag this long turns what has been placed

// The middle of the tile; or with Shift, the very place.
static Vec spot_of(PointerAim aim)
{
    if (aim.modifiers & GUI_SHIFT && sites_match(site_at(aim.at, aim.place.storey), aim.place))
        return (Vec){floorf(aim.at.x * 20) / 20, floorf(aim.at.y * 20) / 20};
    return area_middle(area_of_site(aim.place));
}

static bool has_room(Editor *editor, const MapEdit *edit, Site site)
{
    if (!can_stand_at(edit, site))
        editor_say(editor, "%s",
                   map_tile(edit, site)->is_air ? "This storey has no floor there."
                                                : "That is inside a wall.");
    return can_stand_at(edit, site);
}

static bool hold(Editor *editor, Stroke *stroke, Tag *tag)
{
    stroke->id = document_id(editor->document, tag);
    stroke->hold = HOLDS_THING;
    select_tag(editor, tag);
    return tag;
}

// ---- Actors and lamps ---------------------------------------------------------------------------

// In 3D a roof can be pointed at. On the plan, that takes the air of the storey above.
static bool aims_on_top(const MapEdit *edit, PointerAim aim)
{
    return (aim.facet == FACET_TOP || !can_stand_at(edit, aim.place)) &&
           can_stand_on(edit, aim.place);
}

// One that is there already is taken hold of, so that a double click does not make two.
static bool begin_place(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    const Thing *there = thing_numbered(editor, stroke->from.thing);
    const ActorDef *actor = tray_actor(editor, tray_stock(editor));
    stroke->thing.at = spot_of(stroke->from);
    bool is_on_top = aims_on_top(edit, stroke->from);
    if (!actor || (!is_on_top && !has_room(editor, edit, stroke->from.place)))
        return false;
    if (there && there->spawn && there->spawn->actor == actor &&
        !(stroke->from.modifiers & GUI_SHIFT)) {
        stroke->thing.at = there->at;
        return hold(editor, stroke, document_tag(editor->document, there->id));
    }
    actor = tray_take_actor(editor, tray_stock(editor));
    if (!actor || !map_edit_begin(edit, editor->document))
        return false;
    Tag *tag = place_actor(edit, actor, stroke->thing.at, stroke->from.place.storey);
    if (tag)
        tag_set(tag, "on-top", is_on_top ? "true" : NULL);
    if (!tag && edit->map->tiled)
        editor_say(editor, "The player's start has been placed in Tiled. Move it there.");
    return hold(editor, stroke, tag);
}

static void apply_place(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    Tag *tag = document_tag(editor->document, stroke->id);
    if (tag && stroke->has_strayed &&
        vec_length(vec_between(stroke->thing.at, stroke->to.at)) > FACING_REACH)
        stroke_face(stroke, tag);
}

const MapTool place_tool = {
    "Place",
    ICON_PLACE,
    'p',
    "Click to place the actor that is chosen below, and drag to turn it. Shift places it freely.",
    begin_place,
    apply_place,
    .is_fine = true};

static bool begin_lamp(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    stroke->thing.at = spot_of(stroke->from);
    Tag *tag = can_shine_at(edit, stroke->from.place) || has_room(editor, edit, stroke->from.place)
                   ? place_at(edit, "<light/>", stroke->thing.at, stroke->from.place.storey)
                   : NULL;
    if (tag) {
        tag_set(tag, "radius", "5");
        tag_set(tag, "color", "#ffd8a0");
        tag_set(tag, "brightness", (edit->map->ambient >> 8 & 255) > 160 ? "0.4" : "0.8");
    }
    if (tag && edit->map->ambient == (OPAQUE | 0xffffff))
        editor_say(editor, "Lights show best once the map's ambient light is darker.");
    return hold(editor, stroke, tag);
}

static void apply_lamp(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    Tag *tag = document_tag(editor->document, stroke->id);
    float radius = fminf(roundf(2 * vec_length(vec_between(stroke->thing.at, stroke->to.at))) / 2,
                         MAX_LAMP_RADIUS);
    if (!tag || !stroke->has_strayed || radius < 1)
        return;
    tag_set_number(tag, "radius", radius);
    snprintf(stroke->label, sizeof stroke->label, "Reaches %g tiles", (double)radius);
}

const MapTool lamp_tool = {
    "Light",
    ICON_LAMP,
    'n',
    "Click to add a light with nothing at its source, and drag to say how far it reaches.",
    begin_lamp,
    apply_lamp,
    .is_fine = true};

// ---- Triggers -----------------------------------------------------------------------------------

static void outline_drag(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)editor;
    stroke->area =
        area_shared(area_between(stroke->from.place, stroke->to.place), map_area(edit->map));
}

// On a wall it is used, and on a floor it is entered.
static void finish_area(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    Site site = stroke->has_strayed || stroke->from.facet != FACET_WALL ? stroke->from.place
                                                                        : stroke->from.site;
    Rect area = stroke->has_strayed ? stroke->area : area_of_site(site);
    bool is_used = area.width * area.height == 1 && map_tile(edit, site)->shape == SHAPE_BLOCK;
    const char *xml =
        is_used ? "<trigger on=\"use\" prompt=\"look\" times=\"0\">\n"
                  "  <message text=\"There is something here.\"/>\n</trigger>"
                : "<trigger on=\"enter\">\n  <message text=\"Something stirs.\"/>\n</trigger>";
    select_tag(editor, place_over(edit->tag, xml, area, site.storey));
    stroke->step = "Add a trigger";
}

const MapTool area_tool = {
    "Trigger",  ICON_AREA,
    't',        "Drag over an area. What happens when the player enters it is set at the right.",
    NULL,       outline_drag,
    finish_area};

// A trigger's area is pointed through, unless it is where the link starts.
static const Thing *link_source(const Editor *editor, const Stroke *stroke)
{
    const Thing *thing = thing_numbered(editor, stroke->from.thing);
    return thing && (thing->kind == THING_ACTOR || thing->kind == THING_TRIGGER) ? thing : NULL;
}

// A click, in place of a drag, leaves the link waiting for its other end, which may be on another
// storey.
static bool begin_link(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    const Thing *thing = link_source(editor, stroke);
    stroke->hold = HOLDS_SURFACE;
    if (editor->workspace->open_link.is_valid)
        stroke->from = editor->workspace->open_link;
    else if (thing)
        stroke->from.site = site_at(thing->at, thing->storey);
    return true;
}

static void apply_link(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    const char *meaning =
        link_meaning(edit, link_source(editor, stroke), stroke->from.site, stroke->to.site);
    stroke->area = meaning ? area_of_site(stroke->to.site) : (Rect){0};
    snprintf(stroke->label, sizeof stroke->label, "%s",
             meaning               ? meaning
             : stroke->has_strayed ? "To a door"
                                   : "");
}

static void finish_link(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    PointerAim *waiting = &editor->workspace->open_link;
    *waiting = waiting->is_valid || stroke->has_strayed ? (PointerAim){0} : stroke->from;
    if (!stroke->area.width) {
        stroke->is_cancelled = true;
        editor_say(editor,
                   waiting->is_valid
                       ? "Now click the door that it should open, on any storey."
                       : "Go from a switch, a key or a monster to the door that it should open.");
        return;
    }
    const Thing *source = link_source(editor, stroke);
    bool locks = source && source->spawn && key_given_by(source->spawn->actor);
    if (locks ? !workspace_can_paint(editor, edit, stroke->to.site.storey, 1)
              : source && source->kind == THING_TRIGGER && !workspace_can_change(editor, source))
        return;
    Tag *trigger = link_make(edit, source, stroke->from.site, stroke->to.site);
    if (trigger)
        select_tag(editor, trigger);
    else
        editor_say(editor, "The door is locked now, and that key opens it.");
}

bool link_being_made(const Editor *editor, Wire *wire)
{
    const Workspace *work = editor->workspace;
    const Stroke *stroke = &work->stroke;
    const PointerAim *from = stroke->is_active ? &stroke->from : &work->open_link;
    const PointerAim *to = stroke->is_active ? &stroke->to : &work->aim;
    *wire =
        (Wire){area_middle(area_of_site(from->site)), to->at, from->site.storey, to->site.storey};
    return work->tool == TOOL_LINK && from->is_valid && to->is_valid;
}

const MapTool link_tool = {
    "Link",     ICON_LINK,
    'k',        "Click a switch, a key, a monster or a trigger, and then the door that it opens.",
    begin_link, apply_link,
    finish_link};

// ---- Routes and talk ----------------------------------------------------------------------------

static const Thing *walker_of(const Editor *editor, const Thing *thing)
{
    if (!thing || thing->kind != THING_WAYPOINT)
        return thing;
    FOR_EACH (const Thing, other, editor->workspace->furniture.things) {
        if (other->id == thing->owner)
            return other;
    }
    return NULL;
}

static bool begin_route(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    const Thing *pointed = thing_numbered(editor, stroke->from.thing);
    const Thing *walker = walker_of(editor, selected_thing(editor));
    if (thing_is_somebody(pointed)) {
        select_thing(editor, pointed);
        return false;
    }
    if (!thing_is_somebody(walker)) {
        editor_say(editor, "First click who is to walk, and then each stop of the round.");
        return false;
    }
    bool stays_up = walker->is_on_top && can_stand_on(edit, stroke->from.place);
    Tag *stop = workspace_can_change(editor, walker) &&
                        (stays_up || has_room(editor, edit, stroke->from.place))
                    ? route_add_stop(edit, walker, spot_of(stroke->from), stroke->from.place.storey)
                    : NULL;
    if (stop)
        select_tag(editor, stop->parent);
    return stop;
}

const MapTool route_tool = {"Route", ICON_ROUTE, 'y',
                            "Click a monster or a person, and then each stop of their patrol.",
                            begin_route};

void talk_to(Editor *editor, MapEdit *edit, const Thing *thing)
{
    select_thing(editor, thing);
    int conversation = document_id(editor->document, conversation_of(edit, thing));
    if (!conversation)
        workspace_can_change(editor, thing);
    document_end_step(editor->document, "Add a conversation", false);
    editor->inspected = conversation;
    guide_note(editor, TOOL_TALK);
}

static bool begin_talk(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    const Thing *thing = thing_numbered(editor, stroke->from.thing);
    if (thing && thing->spawn && thing->spawn->actor && !thing->spawn->actor->is_player)
        talk_to(editor, edit, thing);
    else
        editor_say(editor,
                   "Click somebody who should have something to say. There are people below.");
    return false;
}

const MapTool talk_tool = {"Talk", ICON_TALK, 'c',
                           "Click a person to give them a conversation, or to change it.",
                           begin_talk};

// ---- Pointing for a form ------------------------------------------------------------------------

static bool begin_point(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    (void)edit;
    if (names_match(editor->workspace->pointed_attribute, "area") &&
        stroke->from.facet == FACET_WALL)
        stroke->from.place = stroke->to.place = stroke->from.site;
    return true;
}

static void finish_point(Editor *editor, MapEdit *edit, Stroke *stroke)
{
    Workspace *work = editor->workspace;
    Tag *tag = document_tag(editor->document, work->pointed_id);
    work->tool = work->tool_before;
    if (!tag)
        return;
    if (names_match(work->pointed_attribute, "area"))
        tag_set_area(tag, work->pointed_attribute, stroke->area);
    else
        tag_set_point(tag, work->pointed_attribute, spot_of(stroke->to));
    if (map_storeys(edit->map) > 1)
        tag_set_storey(tag, stroke->from.place.storey);
}

const MapTool point_tool = {
    "Point",     ICON_TARGET,
    0,           "Point at the place on the map. Escape leaves it as it is.",
    begin_point, outline_drag,
    finish_point};
