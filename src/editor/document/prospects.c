#include "editor/document/prospects.h"

typedef enum { UNMET, MET, FOLLOWED } Progress;

typedef struct {
    Prospects prospects;
    Arena *arena;
    Progress *actors, *tiles, *conversations; // by their index
} Search;

static const Opening anywhere = {.is_anywhere = true};

// The definition may be NULL.
static void meet(Progress *progress, const void *definition)
{
    const Id *id = definition;
    if (id && progress[id->index] == UNMET)
        progress[id->index] = MET;
}

// `here` is where it works if it names no place.
static void add_opening(Search *search, const Effect *effect, Opening here)
{
    Opening *opening = LIST_ADD(search->arena, search->prospects.openings);
    if (opening)
        *opening = effect->has_area || effect->tile
                       ? (Opening){effect->tile, effect->area, effect->storey, !effect->has_area}
                       : here;
}

static void follow_effects(Search *search, Effects effects, Opening here)
{
    Prospects *prospects = &search->prospects;
    FOR_EACH (const Effect, effect, effects) {
        EffectKind kind = effect->id.kind;
        if (effect->what && kind != EFFECT_TAKE && (kind != EFFECT_SET || effect->amount))
            prospects->has[effect->what->id.index] = true;
        prospects->has_way_out |=
            kind == EFFECT_GO || (kind == EFFECT_END && effect->outcome != RC_DIED);
        if (kind == EFFECT_OPEN || kind == EFFECT_CHANGE)
            add_opening(search, effect, here);
        if (kind == EFFECT_SPAWN || kind == EFFECT_BECOME)
            meet(search->actors, effect->actor);
        meet(search->tiles, effect->to);
        meet(search->conversations, effect->conversation);
    }
}

static void follow_actor(Search *search, const ActorDef *actor)
{
    const ActorDef *const others[] = {actor->drop, actor->drop_weapon, actor->spawns, actor->wound};
    for (int i = 0; i < COUNT_OF(others); i++)
        meet(search->actors, others[i]);
    follow_effects(search, actor->pickup.effects, anywhere);
    FOR_EACH (const Trigger, trigger, actor->triggers)
        follow_effects(search, trigger->effects, anywhere);
}

static void follow_tile(Search *search, const TileDef *tile)
{
    search->prospects.has_way_out |= tile->is_exit;
    meet(search->tiles, tile->becomes);
    FOR_EACH (const Trigger, trigger, tile->triggers)
        follow_effects(search, trigger->effects, (Opening){tile, .is_anywhere = true});
}

static void follow_conversation(Search *search, const Conversation *conversation)
{
    FOR_EACH (const TalkLine, line, conversation->lines) {
        follow_effects(search, line->said.effects, anywhere);
        FOR_EACH (const Utterance, choice, line->choices)
            follow_effects(search, choice->effects, anywhere);
    }
}

static void follow_map(Search *search, const MapDef *map)
{
    for (int i = 0, size = map->width * map->height * map_storeys(map); i < size; i++)
        search->tiles[map->tiles[i]] = MET;
    FOR_EACH (const Spawn, spawn, map->spawns)
        meet(search->actors, spawn->actor);
    follow_effects(search, map->effects, anywhere);
    FOR_EACH (const Trigger, trigger, map->triggers)
        follow_effects(search, trigger->effects,
                       (Opening){NULL, trigger->area, trigger->storey, !trigger->has_area});
}

// What a player may bring along to any map.
static void follow_belongings(Search *search, const Game *game)
{
    FOR_EACH (const CounterDef, counter, game->counters) {
        search->prospects.has[counter->id.index] |=
            counter->start > 0 || (counter->weapon && counter->weapon->owned);
        follow_effects(search, counter->use.effects, anywhere);
    }
    FOR_EACH (const WeaponDef, weapon, game->weapons) {
        FOR_EACH (const Attack, attack, weapon->attacks) {
            meet(search->actors, attack->actor);
            meet(search->actors, attack->impact);
        }
    }
    FOR_EACH (const Offer, offer, game->offers)
        follow_effects(search, offer->effects, anywhere);
    FOR_EACH (const GameAction, action, game->actions)
        follow_effects(search, action->effects, anywhere);
}

static bool take_turn(Progress *progress, bool *has_moved)
{
    if (*progress != MET)
        return false;
    *progress = FOLLOWED;
    return *has_moved = true;
}

// Returns whether there was any.
static bool follow_all_met(Search *search, const Game *game)
{
    bool has_moved = false;
    FOR_EACH (const ActorDef, actor, game->actors) {
        if (take_turn(&search->actors[actor->id.index], &has_moved))
            follow_actor(search, actor);
    }
    FOR_EACH (const TileDef, tile, game->tiles) {
        if (take_turn(&search->tiles[tile->id.index], &has_moved))
            follow_tile(search, tile);
    }
    FOR_EACH (const Conversation, conversation, game->conversations) {
        if (take_turn(&search->conversations[conversation->id.index], &has_moved))
            follow_conversation(search, conversation);
    }
    return has_moved;
}

Prospects prospects_of(const Game *game, const MapDef *map, Arena *arena)
{
    Search search = {.arena = arena,
                     ARENA_NEW(arena, Progress, game->actors.count),
                     ARENA_NEW(arena, Progress, game->tiles.count + 1), // with the air
                     ARENA_NEW(arena, Progress, game->conversations.count)};
    if (arena->failed)
        return search.prospects;
    follow_belongings(&search, game);
    FOR_EACH (const MapDef, each, game->maps) {
        if (!map || each == map)
            follow_map(&search, each);
    }
    while (follow_all_met(&search, game)) {
    }
    return search.prospects;
}
