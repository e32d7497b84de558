#include "editor/document/advice.h"

#include "editor/commands/places.h"
#include "editor/document/prospects.h"
#include "rules/free/reach.h"
#include "rules/free/triggers.h"
#include "rules/rule_sets.h"

enum { MOST_CELLS_TOLD = 12 };

typedef struct {
    const Game *game;
    const MapDef *map;
    Prospects here, overall;
    bool is_key_told[MAX_COUNTERS];
    int cells_told;
    RcProblems *advice;
} Adviser;

// The air, outside the map.
static const TileDef *tile_at(const Adviser *adviser, Site site)
{
    const MapDef *map = adviser->map;
    if (site.x < 0 || site.y < 0 || site.x >= map->width || site.y >= map->height ||
        site.storey >= map_storeys(map))
        return game_air(adviser->game);
    return &adviser->game->tiles
                .items[map->tiles[(site.storey * map->height + site.y) * map->width + site.x]];
}

static Site site_of_spawn(const Spawn *spawn)
{
    return (Site){fixed_floor(spawn->at.x), fixed_floor(spawn->at.y), spawn->storey};
}

// ---- Doors and switches -------------------------------------------------------------------------

static bool is_opened(const Adviser *adviser, const TileDef *tile, Site site)
{
    FOR_EACH (const Opening, opening, adviser->here.openings) {
        if ((!opening->tile || opening->tile == tile) &&
            (opening->is_anywhere ||
             (opening->storey == site.storey && area_contains(opening->area, site.x, site.y))))
            return true;
    }
    return false;
}

// Only a <go> lets the player bring a key that lasts for one level.
static bool can_be_had(const Adviser *adviser, const CounterDef *key)
{
    bool is_local = key->keep == KEEP_LEVEL && !adviser->map->is_gone_to;
    return key->id.index < BUILT_IN_COUNTERS ||
           (is_local ? &adviser->here : &adviser->overall)->has[key->id.index];
}

static bool is_idle_switch(const Adviser *adviser, const TileDef *tile, Site site)
{
    if (!tile->becomes || tile->is_exit || tile->triggers.count)
        return false;
    FOR_EACH (const Trigger, trigger, adviser->map->triggers) {
        if ((trigger->on == &on_use || trigger->on == &on_enter) && trigger_covers(trigger, site))
            return false;
    }
    return true;
}

static void advise_on_cell(Adviser *adviser, const TileDef *tile, Site site)
{
    Place place = node_place(adviser->map->id.node);
    const CounterDef *key = tile->key;
    bool is_door = tile->shape == SHAPE_DOOR;
    if (key && !adviser->is_key_told[key->id.index] && !can_be_had(adviser, key) &&
        !is_opened(adviser, tile, site)) {
        adviser->is_key_told[key->id.index] = true;
        report_warning(adviser->advice, place,
                       "the %s at %s needs \"%s\", which the player never gets. Place the key from "
                       "Items, or have somebody give it.",
                       is_door         ? "door"
                       : tile->is_exit ? "exit"
                                       : "switch",
                       site_name(site).text, key->id.name);
    } else if (is_door && tile->is_remote && !is_opened(adviser, tile, site)) {
        adviser->cells_told++;
        report_warning(adviser->advice, place,
                       "nothing opens the door at %s, and the player cannot. With the Link tool, "
                       "drag to it from a switch, a floor or a monster.",
                       site_name(site).text);
    } else if (is_idle_switch(adviser, tile, site)) {
        adviser->cells_told++;
        report_warning(adviser->advice, place,
                       "the switch at %s does nothing. With the Link tool, drag from it to a door; "
                       "or put a trigger on it.",
                       site_name(site).text);
    }
}

static void advise_on_cells(Adviser *adviser)
{
    const MapDef *map = adviser->map;
    int plane = map->width * map->height, size = plane * map_storeys(map);
    for (int i = 0; i < size && adviser->cells_told < MOST_CELLS_TOLD; i++) {
        const TileDef *tile = &adviser->game->tiles.items[map->tiles[i]];
        if (tile->key || tile->is_remote || tile->becomes)
            advise_on_cell(adviser, tile,
                           (Site){i % map->width, i % plane / map->width, i / plane});
    }
}

// ---- Triggers -----------------------------------------------------------------------------------

static bool is_buried(const Adviser *adviser, Site site)
{
    for (Side side = 0; side < SIDES; side++) {
        const TileDef *tile = tile_at(adviser, site_beside(site, side));
        if (tile->shape != SHAPE_BLOCK || tile->push ||
            is_opened(adviser, tile, site_beside(site, side)))
            return false;
    }
    return true;
}

// A bare floor can be used, but only a prompt that says more than "use", or an item that is needed,
// shows that it is meant to be.
static bool has_something_to_use(const Adviser *adviser, const Trigger *trigger)
{
    const MapDef *map = adviser->map;
    bool means_floor =
        trigger->with || (trigger->prompt && !names_match(trigger->prompt, on_use.name));
    Rect area = area_shared(area_whole(trigger->area), (Rect){0, 0, map->width, map->height});
    for (int i = 0; i < area.width * area.height; i++) {
        Site site = {area.x + i % area.width, area.y + i / area.width, trigger->storey};
        const TileDef *tile = tile_at(adviser, site);
        if (tile->shape != SHAPE_OPEN ? !is_buried(adviser, site)
                                      : !tile->is_air && (means_floor || tile->becomes))
            return true;
    }
    FOR_EACH (const Spawn, spawn, map->spawns) {
        if (spawn->actor && !spawn->actor->is_player &&
            trigger_covers(trigger, site_of_spawn(spawn)))
            return true;
    }
    return false;
}

static void advise_on_triggers(const Adviser *adviser)
{
    FOR_EACH (const Trigger, trigger, adviser->map->triggers) {
        if (trigger->on == &on_use && trigger->has_area && !trigger->actor &&
            !has_something_to_use(adviser, trigger))
            report_warning(
                adviser->advice, node_place(trigger->id.node),
                "the trigger at %s waits to be used, but the player sees nothing there to use. "
                "Move it onto a wall or a switch, or set When to \"enter\".",
                site_name((Site){trigger->area.x, trigger->area.y, trigger->storey}).text);
    }
}

// ---- The whole map ------------------------------------------------------------------------------

// A game that has not so much as a kind of exit is a place to walk round in.
static bool is_meant_to_end(const Adviser *adviser)
{
    FOR_EACH (const TileDef, tile, adviser->game->tiles) {
        if (tile->is_exit)
            return true;
    }
    return adviser->overall.has_way_out;
}

static bool can_be_armed(const Adviser *adviser)
{
    FOR_EACH (const CounterDef, counter, adviser->game->counters) {
        if (counter->weapon && adviser->overall.has[counter->id.index])
            return true;
    }
    return false;
}

// One that cannot be hurt is meant to be run from.
static bool is_to_be_fought(const Spawn *spawn)
{
    const ActorDef *actor = spawn->actor;
    if (!actor || !actor->controller || actor->is_player || !actor->health[SKILLS - 1])
        return false;
    int faction = spawn->faction_name ? spawn->faction : actor->faction;
    return faction >= FACTION_MONSTER &&
           (actor->weapon || actor->close_weapon || actor->damage.high);
}

static void advise_on_monsters(const Adviser *adviser)
{
    FOR_EACH (const Spawn, spawn, adviser->map->spawns) {
        if (!is_to_be_fought(spawn))
            continue;
        report_warning(adviser->advice,
                       node_place(spawn->id.node ? spawn->id.node : adviser->map->id.node),
                       "the player has no weapon to fight the \"%s\" at %s. Place one from Items, "
                       "such as the sword.",
                       spawn->actor->id.name, site_name(site_of_spawn(spawn)).text);
        return;
    }
}

void advise_on_map(const Game *game, const MapDef *map, RcProblems *advice)
{
    if (game->scripting || game->rules != &free_rules.vocabulary || !map->width)
        return;
    Arena arena = {0};
    Adviser adviser = {game, map, prospects_of(game, map, &arena), prospects_of(game, NULL, &arena),
                       .advice = advice};
    if (!arena.failed) {
        advise_on_cells(&adviser);
        advise_on_triggers(&adviser);
        if (!can_be_armed(&adviser))
            advise_on_monsters(&adviser);
        if (!adviser.here.has_way_out && is_meant_to_end(&adviser))
            report_warning(advice, node_place(map->id.node),
                           "this map has no way out. Put an exit in one of its walls, or give a "
                           "trigger the effect End or Go.");
    }
    arena_clear(&arena);
}
