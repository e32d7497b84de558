#include "rules/free/survey.h"

#include "rules/campaign.h"
#include "rules/free/pitfalls.h"
#include "rules/rule_sets.h"

bool survey_finds_goal(const World *world)
{
    Reach reach = reach_work_out(world, true);
    arena_clear(&reach.arena);
    return reach.has_goal;
}

bool survey_finds_end(const World *world)
{
    Reach reach = reach_work_out(world, true);
    arena_clear(&reach.arena);
    return reach.has_end;
}

// The pixel of the map's images that has the colour there, or failing that the map's element.
static Place place_of(const World *world, Site site, Color color)
{
    const MapDef *map = world->map;
    Images layers = site.storey ? map->storeys.items[site.storey - 1].layers : map->layers;
    for (int i = layers.count - 1; i >= 0 && !map->tiled; i--) {
        const Image *layer = &layers.items[i];
        const char *file = assets_file_of(&world->game->pack.assets, layer);
        if (file && (image_pixel(layer, site.x, site.y) | OPAQUE) == (color | OPAQUE))
            return at_pixel(file, site.x, site.y);
    }
    return node_place(map->id.node);
}

// Why the way may be barred, as the end of a sentence.
static const char *hint(Reach *reach, int skill)
{
    const Grid *grid = &reach->world->grid;
    const char *when = skill < 0 ? "" : arena_format(&reach->arena, " at skill %d", skill);
    for (int i = 0; when && i < grid_size(grid); i++) {
        const TileDef *tile = reach_tile(reach, i);
        if (!reach_has(reach, tile->key) && reach_is_at_hand(reach, grid_site(grid, i)))
            return arena_format(&reach->arena, "%s; the tile at %s needs \"%s\"", when,
                                site_name(grid_site(grid, i)).text, tile->key->id.name);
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
        Site site = grid_space_at(&world->grid, thing_position(thing)).site;
        report_error(problems, node ? node_place(node) : place_of(world, site, def->color),
                     "the key \"%s\" at %s of the map \"%s\" cannot be reached%s", key->id.name,
                     site_name(site).text, world->map->id.name, why);
    }
}

static void report_exit(const World *world, const char *why, RcProblems *problems)
{
    for (int i = 0; i < grid_size(&world->grid); i++) {
        Site site = grid_site(&world->grid, i);
        if (!site_tile(world, site)->is_exit)
            continue;
        report_error(problems, place_of(world, site, site_tile(world, site)->color),
                     "the exit at %s of the map \"%s\" cannot be reached%s", site_name(site).text,
                     world->map->id.name, why);
        return;
    }
    report_error(problems, node_place(world->map->id.node),
                 "the end of the map \"%s\" cannot be reached%s", world->map->id.name, why);
}

static Place place_of_deck(const Reach *reach, int deck)
{
    Site site = decks_site(&reach->decks, deck);
    return place_of(reach->world, site, site_tile(reach->world, site)->color);
}

static void warn_of_pitfalls(Reach *reach, RcProblems *problems)
{
    const char *map = reach->world->map->id.name;
    Pitfalls pits = pitfalls_find_pits(reach), gaps = pitfalls_find_low_openings(reach);
    for (int i = 0; i < pits.count; i++)
        report_warning(problems, place_of_deck(reach, pits.decks[i]),
                       "the pit at %s of the map \"%s\" has no way out",
                       site_name(decks_site(&reach->decks, pits.decks[i])).text, map);
    for (int i = 0; i < gaps.count; i++)
        report_warning(problems, place_of_deck(reach, gaps.decks[i]),
                       "the opening at %s of the map \"%s\" is too low to pass: the player needs a "
                       "headroom of %.3g",
                       site_name(decks_site(&reach->decks, gaps.decks[i])).text, map,
                       (double)fixed_to_float(reach->legs.headroom));
}

// `skill` is for the messages, or -1.
static void report_world(const World *world, int skill, RcProblems *problems)
{
    Reach reach = reach_work_out(world, false);
    const char *why = reach.arena.failed ? NULL : hint(&reach, skill);
    if (!why)
        report_error(problems, in_file(NULL), "out of memory");
    bool is_certain = why && !reach.meets_script;
    if (is_certain)
        report_keys(&reach, why, problems);
    if (is_certain &&
        (reach.has_goal ? !reach.has_end && survey_finds_end(world) : survey_finds_goal(world)))
        report_exit(world, why, problems);
    if (is_certain && skill < 0 && world->grid.heights)
        warn_of_pitfalls(&reach, problems);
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
