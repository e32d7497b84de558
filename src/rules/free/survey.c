#include "rules/free/survey.h"

#include "rules/campaign.h"
#include "rules/free/reach.h"
#include "rules/rule_sets.h"

bool survey_finds_goal(const World *world)
{
    Reach reach = reach_work_out(world, true);
    arena_clear(&reach.arena);
    return reach.has_goal;
}

// The pixel of the map's images that has the colour there, or failing that the map's element.
static Place place_of(const World *world, int x, int y, Color color)
{
    const MapDef *map = world->map;
    for (int i = map->layers.count - 1; i >= 0 && !map->tiled; i--) {
        const Image *layer = &map->layers.items[i];
        const char *file = assets_file_of(&world->game->pack.assets, layer);
        if (file && (image_pixel(layer, x, y) | OPAQUE) == (color | OPAQUE))
            return at_pixel(file, x, y);
    }
    return node_place(map->id.node);
}

// Why the way may be barred, as the end of a sentence.
static const char *hint(Reach *reach, int skill)
{
    const Grid *grid = &reach->world->grid;
    const char *when = skill < 0 ? "" : arena_format(&reach->arena, " at skill %d", skill);
    for (int i = 0; when && i < grid->width * grid->height; i++) {
        const TileDef *tile = reach_tile(reach, i);
        if (!reach_has(reach, tile->key) &&
            reach_is_at_hand(reach, i % grid->width, i / grid->width))
            return arena_format(&reach->arena, "%s; the tile at %d,%d needs \"%s\"", when,
                                i % grid->width, i / grid->width, tile->key->id.name);
    }
    return when;
}

static bool gives_a_key(const ActorDef *def)
{
    FOR_EACH (const Effect, effect, def->pickup.effects) {
        if (effect->id.kind == EFFECT_GIVE && effect->what->is_key)
            return true;
    }
    return false;
}

static void report_keys(const Reach *reach, const char *why, RcProblems *problems)
{
    const World *world = reach->world;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        const ActorDef *def = thing->actor.def;
        const ActorDef *key = def->drop && gives_a_key(def->drop) ? def->drop : def;
        if (!gives_a_key(key) || !thing->intent.spawn || reach_gets_at(reach, thing))
            continue;
        const Node *node = thing->intent.spawn->id.node;
        int x = thing->cell % world->grid.width, y = thing->cell / world->grid.width;
        report_error(problems, node ? node_place(node) : place_of(world, x, y, def->color),
                     "the key \"%s\" at %d,%d of the map \"%s\" cannot be reached%s", key->id.name,
                     x, y, world->map->id.name, why);
    }
}

static void report_exit(const World *world, const char *why, RcProblems *problems)
{
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        int x = i % world->grid.width, y = i / world->grid.width;
        if (!world_tile(world, x, y)->is_exit)
            continue;
        report_error(problems, place_of(world, x, y, world_tile(world, x, y)->color),
                     "the exit at %d,%d of the map \"%s\" cannot be reached%s", x, y,
                     world->map->id.name, why);
        return;
    }
    report_error(problems, node_place(world->map->id.node),
                 "the end of the map \"%s\" cannot be reached%s", world->map->id.name, why);
}

// `skill` is for the messages, or -1.
static void report_world(const World *world, int skill, RcProblems *problems)
{
    Reach reach = reach_work_out(world, false);
    const char *why = reach.arena.failed ? NULL : hint(&reach, skill);
    if (!why)
        report_error(problems, in_file(NULL), "out of memory");
    else
        report_keys(&reach, why, problems);
    if (why && !reach.has_goal && survey_finds_goal(world))
        report_exit(world, why, problems);
    arena_clear(&reach.arena);
}

bool survey_map(const Game *game, const MapDef *map, RcProblems *problems)
{
    int errors = problems->errors, hardest = 0; // beyond this skill, nothing more appears
    FOR_EACH (const Spawn, spawn, map->spawns)
        hardest = max_int(hardest, max_int(spawn->skill, spawn->actor ? spawn->actor->skill : 0));
    for (int skill = hardest;
         skill >= 0 && problems->errors == errors && game->rules == &free_rules.vocabulary;
         skill--) {
        World *world = campaign_start(game, (NewGame){map, skill}, problems);
        if (world)
            report_world(world, skill == hardest ? -1 : skill, problems);
        world_free(world);
    }
    return problems->errors == errors;
}
