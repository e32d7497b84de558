#include "rules/free/survey.h"

#include "rules/campaign.h"
#include "rules/free/body.h"
#include "rules/inventory.h"
#include "rules/rule_sets.h"

// What is known of a cell.
enum { WALKED = 1, IN_RANGE = 2, OPENED = 4, WORKED = 8 };

typedef struct {
    const World *world;
    const Thing *player;
    Arena arena;
    uint8_t *cells;
    uint16_t *tiles; // as effects have changed them
    int *queue;
    bool *met, *fired; // by kind of actor, and by trigger of the map
    bool has[MAX_COUNTERS];
    bool has_shopped, has_goal, has_grown;
} Survey;

static void imagine(Survey *survey, const Effects *effects, Point at);

static void note(Survey *survey, bool *fact)
{
    survey->has_grown |= !*fact;
    *fact = true;
}

static void mark(Survey *survey, int x, int y, int marks)
{
    if (!grid_contains(&survey->world->grid, x, y))
        return;
    uint8_t *cell = &survey->cells[y * survey->world->grid.width + x];
    survey->has_grown |= (*cell & marks) != marks;
    *cell |= (uint8_t)marks;
}

static bool is_marked(const Survey *survey, int x, int y, int marks)
{
    const Grid *grid = &survey->world->grid;
    return grid_contains(grid, x, y) && survey->cells[y * grid->width + x] & marks;
}

static bool is_at_hand(const Survey *survey, int x, int y)
{
    bool at_hand = is_marked(survey, x, y, WALKED);
    for (Side side = 0; side < SIDES; side++)
        at_hand |= is_marked(survey, x + side_dx(side), y + side_dy(side), WALKED);
    return at_hand;
}

static bool has(const Survey *survey, const CounterDef *counter)
{
    return !counter || survey->has[counter->id.index];
}

static const TileDef *tile_at(const Survey *survey, int cell)
{
    return &survey->world->game->tiles.items[survey->tiles[cell]];
}

static bool lets_through(const Survey *survey, int cell, int marks)
{
    const TileDef *tile = tile_at(survey, cell);
    const ActorDef *def = survey->player->actor.def;
    if (survey->cells[cell] & OPENED || tile->push || def->moves == MOVES_GHOST ||
        (marks == IN_RANGE && (tile->see_through || tile->shape == SHAPE_COLUMN)))
        return true;
    if (tile->shape == SHAPE_DOOR)
        return !tile->is_remote && has(survey, tile->key);
    if (tile->shape == SHAPE_COLUMN) // a body may fit between two of them
        return tile->radius + def->radius <= FIXED_HALF;
    return tile->shape == SHAPE_OPEN && (marks == IN_RANGE || !terrain_stops(tile, def->moves));
}

static void flood(Survey *survey, int marks)
{
    const Grid *grid = &survey->world->grid;
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (survey->cells[i] & marks)
            survey->queue[count++] = i;
    }
    for (int next = 0; next < count; next++) {
        for (Side side = 0; side < SIDES; side++) {
            int x = survey->queue[next] % grid->width + side_dx(side);
            int y = survey->queue[next] / grid->width + side_dy(side), cell = y * grid->width + x;
            if (grid_contains(grid, x, y) && !(survey->cells[cell] & marks) &&
                lets_through(survey, cell, marks))
                survey->cells[survey->queue[count++] = cell] |= (uint8_t)marks;
        }
    }
}

static void meet(Survey *survey, const ActorDef *def, Point at)
{
    if (!def || survey->met[def->id.index])
        return;
    note(survey, &survey->met[def->id.index]);
    imagine(survey, &def->pickup.effects, at);
    FOR_EACH (const Trigger, trigger, def->triggers)
        imagine(survey, &trigger->effects, at);
    meet(survey, def->drop, at);
    meet(survey, def->drop_weapon, at);
    meet(survey, def->spawns, at);
}

// A tile that was open stays so, since the player may have passed before it changed.
static void alter_tiles(Survey *survey, const Effect *effect, Point at)
{
    Rect area = effect_area(survey->world, effect, at);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int cell = y * survey->world->grid.width + x;
            if (effect->tile && tile_at(survey, cell) != effect->tile)
                continue;
            if (!effect->to || lets_through(survey, cell, WALKED))
                mark(survey, x, y, OPENED);
            if (effect->to && tile_at(survey, cell) != effect->to) {
                survey->tiles[cell] = (uint16_t)effect->to->id.index;
                survey->has_grown = true;
            }
        }
    }
}

static void go_shopping(Survey *survey, Point at)
{
    if (survey->has_shopped)
        return;
    survey->has_shopped = true;
    FOR_EACH (const Offer, offer, survey->world->game->offers)
        imagine(survey, &offer->effects, at);
}

static void imagine(Survey *survey, const Effects *effects, Point at)
{
    FOR_EACH (const Effect, effect, *effects) {
        const Thing *marker = effect_marker(survey->world, effect);
        Point to = marker ? marker->actor.pose.at : effect->at;
        switch (effect->id.kind) {
        case EFFECT_GIVE:
        case EFFECT_SET: note(survey, &survey->has[effect->what->id.index]); break;
        case EFFECT_END: survey->has_goal |= outcome_is_success(effect->outcome); break;
        case EFFECT_SHOW: go_shopping(survey, at); break;
        case EFFECT_OPEN:
        case EFFECT_CHANGE: alter_tiles(survey, effect, at); break;
        case EFFECT_SPAWN:
        case EFFECT_BECOME: meet(survey, effect->actor, at); break;
        case EFFECT_TELEPORT:
            mark(survey, fixed_floor(to.x), fixed_floor(to.y), WALKED | IN_RANGE);
            break;
        default: break;
        }
    }
}

static void work_tile(Survey *survey, int x, int y)
{
    int cell = y * survey->world->grid.width + x;
    const TileDef *tile = tile_at(survey, cell);
    if ((!tile->is_exit && !tile->triggers.count) || !has(survey, tile->key) ||
        !is_at_hand(survey, x, y))
        return;
    survey->has_goal |= tile->is_exit;
    bool is_done = true, was_done = survey->cells[cell] & WORKED;
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        bool can = has(survey, trigger->condition.needs) &&
                   (trigger->on == ON_USE || survey->cells[cell] & WALKED);
        if (can && !was_done)
            imagine(survey, &trigger->effects, point_of_tile(x, y));
        is_done &= can;
    }
    if (is_done && tile->becomes && tile->becomes->shape == SHAPE_OPEN)
        mark(survey, x, y, OPENED);
    if (is_done)
        mark(survey, x, y, WORKED);
}

static bool can_get_at(const Survey *survey, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    int x = fixed_floor(thing->actor.pose.at.x), y = fixed_floor(thing->actor.pose.at.y);
    if (def->pickup.id.node && !def->controller) {
        bool is_open = world_tile(survey->world, x, y)->shape == SHAPE_OPEN;
        return is_open ? is_marked(survey, x, y, WALKED) : is_at_hand(survey, x, y);
    }
    return is_marked(survey, x, y, WALKED | IN_RANGE) || triggers_await(thing, ON_TIMER) ||
           triggers_await(thing, ON_START);
}

static bool may_happen(const Survey *survey, const Trigger *trigger, Point *at)
{
    if (trigger->on == ON_COUNTER)
        return !trigger->reaches || has(survey, trigger->counter);
    if (trigger->on != ON_ENTER && trigger->on != ON_USE)
        return !trigger->actor || survey->met[trigger->actor->id.index];
    Rect area = effect_area(survey->world, &(Effect){.area = trigger->area}, *at);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            *at = point_of_tile(x, y);
            if (trigger->on == ON_USE ? is_at_hand(survey, x, y) : is_marked(survey, x, y, WALKED))
                return true;
        }
    }
    return false;
}

static void explore_further(Survey *survey)
{
    const World *world = survey->world;
    flood(survey, WALKED);
    flood(survey, IN_RANGE);
    for (int i = 0; i < world->grid.width * world->grid.height; i++)
        work_tile(survey, i % world->grid.width, i / world->grid.width);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing && can_get_at(survey, thing))
            meet(survey, thing->actor.def, thing->actor.pose.at);
    }
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        Point at = survey->player->actor.pose.at;
        if (!survey->fired[trigger->id.index] && has(survey, trigger->condition.needs) &&
            may_happen(survey, trigger, &at)) {
            note(survey, &survey->fired[trigger->id.index]);
            imagine(survey, &trigger->effects, at);
        }
    }
}

// With `unhindered`, the player is everywhere and has everything. The caller clears its arena.
static Survey survey_world(const World *world, bool unhindered)
{
    enum { MOST_ROUNDS = 1000 }; // tiles may change back and forth for ever
    const Game *game = world->game;
    int size = world->grid.width * world->grid.height;
    Survey survey = {world, player_thing(world, world->players), .has_grown = true};
    survey.cells = ARENA_NEW(&survey.arena, uint8_t, size);
    survey.tiles = ARENA_NEW(&survey.arena, uint16_t, size);
    survey.queue = ARENA_NEW(&survey.arena, int, size);
    survey.met = ARENA_NEW(&survey.arena, bool, game->actors.count);
    survey.fired = ARENA_NEW(&survey.arena, bool, world->map->triggers.count);
    if (survey.arena.failed)
        return survey;
    for (int i = 0; i < size; i++) {
        survey.tiles[i] = world->grid.cells[i].tile;
        survey.cells[i] = unhindered || i == survey.player->cell ? WALKED | IN_RANGE : 0;
    }
    FOR_EACH (const CounterDef, counter, game->counters) {
        bool may_be_carried = world->map->id.index > 0 && counter->keep != KEEP_LEVEL;
        survey.has[counter->id.index] = unhindered || may_be_carried ||
                                        counter->id.index < BUILT_IN_COUNTERS ||
                                        counter_value(world, world->players, counter->id.index);
    }
    for (int round = 0; survey.has_grown && round < MOST_ROUNDS; round++) {
        survey.has_grown = false;
        explore_further(&survey);
    }
    return survey;
}

bool survey_finds_goal(const World *world)
{
    Survey survey = survey_world(world, true);
    arena_clear(&survey.arena);
    return survey.has_goal;
}

// The pixel of the map's images that has the colour there, or failing that the map's element.
static Place place_of(const World *world, int x, int y, Color color)
{
    const MapDef *map = world->map;
    for (int i = map->layers.count - 1; i >= 0 && !map->tiled; i--) {
        const Image *layer = &map->layers.items[i];
        FOR_EACH (Asset *const, asset, world->game->pack.assets.list) {
            if ((*asset)->kind == ASSET_IMAGES && (*asset)->images.count &&
                (*asset)->images.items->pixels == layer->pixels &&
                (image_pixel(layer, x, y) | OPAQUE) == (color | OPAQUE))
                return at_pixel((*asset)->file, x, y);
        }
    }
    return node_place(map->id.node);
}

// Why the way may be barred, as the end of a sentence.
static const char *hint(Survey *survey, int skill)
{
    const Grid *grid = &survey->world->grid;
    const char *when = skill < 0 ? "" : arena_format(&survey->arena, " at skill %d", skill);
    for (int i = 0; when && i < grid->width * grid->height; i++) {
        const TileDef *tile = tile_at(survey, i);
        if (!has(survey, tile->key) && is_at_hand(survey, i % grid->width, i / grid->width))
            return arena_format(&survey->arena, "%s; the tile at %d,%d needs \"%s\"", when,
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

static void report_keys(const Survey *survey, const char *why, RcProblems *problems)
{
    const World *world = survey->world;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        const ActorDef *def = thing->actor.def;
        const ActorDef *key = def->drop && gives_a_key(def->drop) ? def->drop : def;
        if (!gives_a_key(key) || !thing->intent.spawn || can_get_at(survey, thing))
            continue;
        const Node *node = world->map->spawns.items[thing->intent.spawn - 1].id.node;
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
    Survey survey = survey_world(world, false);
    const char *why = survey.arena.failed ? NULL : hint(&survey, skill);
    if (!why)
        report_error(problems, in_file(NULL), "out of memory");
    else
        report_keys(&survey, why, problems);
    if (why && !survey.has_goal && survey_finds_goal(world))
        report_exit(world, why, problems);
    arena_clear(&survey.arena);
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
