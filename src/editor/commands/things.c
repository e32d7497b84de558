#include "editor/commands/things.h"

#include <stdlib.h>

enum { MOST_WIRES = 2000, MOST_OF_A_TILE = 12 };

// ---- Listing ------------------------------------------------------------------------------------

typedef struct {
    const Document *document;
    const Game *game;
    const MapDef *map;
    Arena *arena;
    Furniture found;
} Survey;

static int id_of(const Survey *survey, const Id *id)
{
    const Tag *tag = document_tag_of(survey->document, id->node);
    return tag ? tag->id : 0;
}

static void add_thing(Survey *survey, Thing thing)
{
    Thing *slot = LIST_ADD(survey->arena, survey->found.things);
    thing.at = thing.area.width ? area_middle(thing.area) : thing.at;
    if (slot)
        *slot = thing;
}

static void add_wire(Survey *survey, Wire wire)
{
    Wire *slot = survey->found.wires.count < MOST_WIRES
                     ? LIST_ADD(survey->arena, survey->found.wires)
                     : NULL;
    if (slot)
        *slot = wire;
}

static void add_actor(Survey *survey, const Spawn *spawn)
{
    const ActorDef *actor = spawn->actor;
    int id = id_of(survey, &spawn->id);
    Angle angle = spawn->has_angle || !actor ? spawn->angle : actor->angle;
    add_thing(survey, (Thing){THING_ACTOR, id, .at = vec_of(spawn->at), .storey = spawn->storey,
                              .angle = fixed_to_float(angle),
                              .has_facing = spawn->has_angle ||
                                            (actor && (actor->controller || actor->faction_name)),
                              .is_on_top = spawn->is_on_top, .spawn = spawn,
                              .light = actor && actor->light.radius ? &actor->light : NULL,
                              .label = actor ? actor->id.name : "no actor"});
    Wire wire = {.to = vec_of(spawn->at), .to_storey = spawn->storey};
    for (int i = 0; spawn->route.count && i <= spawn->route.count; i++) {
        const Waypoint *stop = &spawn->route.items[i % spawn->route.count];
        wire = (Wire){wire.to, vec_of(stop->at), wire.to_storey, stop->storey, WIRE_ROUTE, id};
        add_wire(survey, wire);
        if (i < spawn->route.count)
            add_thing(survey, (Thing){THING_WAYPOINT, id_of(survey, &stop->id), id, wire.to,
                                      .storey = stop->storey, .label = "waypoint"});
    }
}

// Returns how many there are, but stops at MOST_OF_A_TILE.
static int find_tile(const Survey *survey, const TileDef *tile, Site *sites)
{
    const MapDef *map = survey->map;
    int count = 0, size = map->width * map->height;
    for (int i = 0; i < size * map_storeys(map) && count < MOST_OF_A_TILE; i++) {
        if (map->tiles[i] == tile->id.index)
            sites[count++] = (Site){i % map->width, i % size / map->width, i / size};
    }
    return count;
}

static bool has_place(const Effect *effect)
{
    return effect->has_area || effect->has_at;
}

static Wire wire_to(Wire wire, const Effect *effect)
{
    wire.to = effect->has_area ? area_middle(area_whole(effect->area)) : vec_of(effect->at);
    wire.to_storey = effect->id.kind == EFFECT_PLAY ? wire.from_storey : effect->storey;
    return wire;
}

static void add_wires(Survey *survey, const Trigger *trigger, Wire wire)
{
    FOR_EACH (const Effect, effect, trigger->effects) {
        Site sites[MOST_OF_A_TILE];
        int count = effect->tile && !effect->has_area ? find_tile(survey, effect->tile, sites) : 0;
        if (has_place(effect))
            add_wire(survey, wire_to(wire, effect));
        for (int i = 0; i < count; i++) {
            wire.to = area_middle(area_of_site(sites[i]));
            wire.to_storey = sites[i].storey;
            add_wire(survey, wire);
        }
    }
}

static void add_trigger(Survey *survey, const Trigger *trigger)
{
    int id = id_of(survey, &trigger->id);
    Wire wire = {area_middle(area_whole(trigger->area)), .from_storey = trigger->storey,
                 .owner = id};
    if (trigger->has_area) {
        add_thing(survey, (Thing){THING_TRIGGER, id, .area = area_whole(trigger->area),
                                  .storey = trigger->storey,
                                  .label = *trigger->id.name ? trigger->id.name
                                           : trigger->on     ? trigger->on->name
                                                             : "trigger"});
        add_wires(survey, trigger, wire);
    }
    FOR_EACH (const Spawn, spawn, survey->map->spawns) {
        if (trigger->actor && spawn->actor == trigger->actor && !trigger->has_area)
            add_wires(survey, trigger,
                      (Wire){vec_of(spawn->at), .from_storey = spawn->storey, .owner = id});
    }
    FOR_EACH (const Effect, effect, trigger->effects) {
        Wire end = wire_to(wire, effect);
        if (has_place(effect))
            add_thing(survey, (Thing){THING_TARGET, id_of(survey, &effect->id), id, end.to,
                                      effect->has_area ? area_whole(effect->area) : (Rect){0},
                                      end.to_storey, .label = effect->id.node->name});
    }
}

static void add_wires_of_tile(Survey *survey, const TileDef *tile)
{
    Site sites[MOST_OF_A_TILE];
    int count = tile->triggers.count ? find_tile(survey, tile, sites) : 0;
    for (int i = 0; i < count; i++) {
        FOR_EACH (const Trigger, trigger, tile->triggers)
            add_wires(survey, trigger,
                      (Wire){area_middle(area_of_site(sites[i])), .from_storey = sites[i].storey});
    }
}

const CounterDef *key_given_by(const ActorDef *actor)
{
    for (int i = 0; actor && i < actor->pickup.effects.count; i++) {
        const Effect *effect = &actor->pickup.effects.items[i];
        if (effect->id.kind == EFFECT_GIVE && effect->what && effect->what->is_key)
            return effect->what;
    }
    return NULL;
}

static void add_wires_to_locks(Survey *survey, const TileDef *tile)
{
    Site sites[MOST_OF_A_TILE];
    int count = tile->key ? find_tile(survey, tile, sites) : 0;
    for (int i = 0; count && i < survey->map->spawns.count; i++) {
        const Spawn *spawn = &survey->map->spawns.items[i];
        for (int j = 0; j < count && key_given_by(spawn->actor) == tile->key; j++)
            add_wire(survey,
                     (Wire){vec_of(spawn->at), area_middle(area_of_site(sites[j])), spawn->storey,
                            sites[j].storey, WIRE_KEY, id_of(survey, &spawn->id)});
    }
}

static int compare_things(const void *first, const void *second)
{
    const Thing *a = first, *b = second;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    int larger = b->area.width * b->area.height - a->area.width * a->area.height;
    return larger ? larger : a->at.y != b->at.y ? (a->at.y > b->at.y ? 1 : -1) : a->id - b->id;
}

Furniture map_furniture(const Document *document, Arena *arena)
{
    Survey survey = {document, document_game(document), document_map(document), arena};
    const MapDef *map = survey.map;
    if (!map)
        return survey.found;
    FOR_EACH (const Spawn, spawn, map->spawns)
        add_actor(&survey, spawn);
    FOR_EACH (const LightDef, light, map->lights)
        add_thing(&survey, (Thing){THING_LAMP, id_of(&survey, &light->id), .at = vec_of(light->at),
                                   .storey = light->storey, .angle = fixed_to_float(light->angle),
                                   .has_facing = light->cone, .light = light, .label = "light"});
    FOR_EACH (const Entrance, entrance, map->entrances)
        add_thing(&survey,
                  (Thing){THING_ENTRANCE, id_of(&survey, &entrance->id), .at = vec_of(entrance->at),
                          .storey = entrance->storey, .angle = fixed_to_float(entrance->angle),
                          .has_facing = true, .label = entrance->id.name});
    FOR_EACH (const LoopDef, loop, map->loops)
        add_thing(&survey, (Thing){THING_SOUND, id_of(&survey, &loop->id), .at = vec_of(loop->at),
                                   .storey = loop->storey, .label = "sound"});
    FOR_EACH (const LiftDef, lift, map->lifts)
        add_thing(&survey,
                  (Thing){THING_LIFT, id_of(&survey, &lift->id), .area = area_whole(lift->area),
                          .storey = lift->storey, .label = "lift"});
    FOR_EACH (const Trigger, trigger, map->triggers)
        add_trigger(&survey, trigger);
    FOR_EACH (const TileDef, tile, survey.game->tiles) {
        add_wires_of_tile(&survey, tile);
        add_wires_to_locks(&survey, tile);
    }
    if (survey.found.things.count)
        qsort(survey.found.things.items, survey.found.things.count, sizeof(Thing), compare_things);
    return survey.found;
}

bool thing_is_somebody(const Thing *thing)
{
    const ActorDef *actor = thing && thing->spawn ? thing->spawn->actor : NULL;
    return actor && !actor->is_player && (actor->controller || actor->faction_name);
}

// ---- Changing -----------------------------------------------------------------------------------

Tag *thing_tag(MapEdit *edit, const Thing *thing)
{
    if (thing->spawn && !thing->spawn->id.node)
        return cell_lift_actor(edit, thing->spawn);
    return document_tag(edit->document, thing->id);
}

void thing_move(Tag *tag, Vec by, int storey)
{
    Vec at = {0};
    Rect area = {0};
    int rise = storey - tag_storey(tag);
    if (tag_point(tag, "at", &at))
        tag_set_point(tag, "at", vec_along(at, by, 1));
    if (tag_area(tag, "area", &area))
        tag_set_area(tag, "area",
                     (Rect){area.x + (int)lroundf(by.x), area.y + (int)lroundf(by.y), area.width,
                            area.height});
    tag_set_storey(tag, storey);
    FOR_EACH (Tag *const, child, tag->children) {
        if (tag_is(*child, "waypoint") && rise)
            thing_move(*child, (Vec){0}, max_int(tag_storey(*child) + rise, 0));
    }
}

// A trigger goes with the last of its effects.
void thing_remove(MapEdit *edit, const Thing *thing)
{
    Tag *tag = thing_tag(edit, thing);
    if (tag)
        tag_remove(thing->kind == THING_TARGET && tag->parent->children.count == 1 ? tag->parent
                                                                                   : tag);
}

Tag *place_at(MapEdit *edit, const char *xml, Vec at, int storey)
{
    Tag *tag = thing_add(edit->document, edit->tag, xml);
    if (tag) {
        tag_set_point(tag, "at", at);
        tag_set_storey(tag, storey);
    }
    return tag;
}

Tag *place_over(Tag *parent, const char *xml, Rect area, int storey)
{
    Tag *tag = tag_add(parent, xml);
    if (tag) {
        tag_set_area(tag, "area", area);
        tag_set_storey(tag, storey);
    }
    return tag;
}

Tag *place_actor(MapEdit *edit, const ActorDef *actor, Vec at, int storey)
{
    Tag *tag = NULL;
    FOR_EACH (const Spawn, spawn, edit->map->spawns) {
        if (tag || !actor->is_player || !spawn->actor || !spawn->actor->is_player)
            continue;
        tag = spawn->id.node ? document_tag_of(edit->document, spawn->id.node)
                             : cell_lift_actor(edit, spawn);
        if (!tag)
            return NULL;
    }
    tag = tag ? tag : tag_add(edit->tag, "<spawn/>");
    if (tag) {
        tag_set(tag, "actor", actor->id.name);
        tag_set_point(tag, "at", at);
        tag_set_storey(tag, storey);
    }
    return tag;
}

// The last number that has been put after a name, if the name is taken; and otherwise 0. NULL if
// memory ran out.
static int *use_of(Arena *arena, NameTable *uses, const Tag *tag, const char *name)
{
    const char *key = name ? arena_format(arena, "%s %s", tag->name, name) : NULL;
    int *use = key ? name_table_get(uses, key) : NULL;
    if (key && !use && (use = ARENA_NEW(arena, int, 1)))
        name_table_set(uses, arena, key, use);
    return use;
}

static void take_name(Arena *arena, NameTable *uses, Tag *tag)
{
    const char *wanted = tag_get(tag, "name"), *name = wanted;
    int *last =
        tag_is(tag, "light") ? NULL : use_of(arena, uses, tag, wanted); // they may share one
    int *use = last;
    while (use && *use) {
        name = arena_format(arena, "%s-%d", wanted, ++*last);
        use = use_of(arena, uses, tag, name);
    }
    if (use) {
        *use = 1;
        tag_set(tag, "name", name);
    }
}

Tags things_add(Document *document, Tag *parent, const char *const *xml, int count)
{
    Arena *scratch = document_scratch(document);
    NameTable uses = {0};
    Tags added = {0};
    FOR_EACH (Tag *const, other, parent->children) {
        int *use = use_of(scratch, &uses, *other, tag_get(*other, "name"));
        if (use)
            *use = 1;
    }
    for (int i = 0; i < count; i++) {
        Tag *tag = tag_add(parent, xml[i]), **slot = tag ? LIST_ADD(scratch, added) : NULL;
        if (slot)
            take_name(scratch, &uses, *slot = tag);
    }
    return added;
}

Tag *thing_add(Document *document, Tag *parent, const char *xml)
{
    Tags added = things_add(document, parent, &xml, 1);
    return added.count ? *added.items : NULL;
}

Tag *thing_duplicate(Document *document, const Tag *tag)
{
    Writer xml = {0};
    tag_write(tag, &xml);
    write_u8(&xml, 0);
    Tag *copy = xml.failed ? NULL : thing_add(document, tag->parent, (const char *)xml.data);
    writer_free(&xml);
    return copy;
}
