#include "rules/free/reach.h"

#include "rules/free/body.h"
#include "rules/free/effects.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

// What is known of a cell.
enum { WALKED = 1, IN_RANGE = 2, OPENED = 4, WORKED = 8 };

static void imagine(Reach *reach, const Effects *effects, Point at);

static void note(Reach *reach, bool *fact)
{
    reach->has_grown |= !*fact;
    *fact = true;
}

static void mark(Reach *reach, int x, int y, int marks)
{
    if (!grid_contains(&reach->world->grid, x, y))
        return;
    uint8_t *cell = &reach->cells[y * reach->world->grid.width + x];
    reach->has_grown |= (*cell & marks) != marks;
    *cell |= (uint8_t)marks;
}

static bool is_marked(const Reach *reach, int x, int y, int marks)
{
    const Grid *grid = &reach->world->grid;
    return grid_contains(grid, x, y) && reach->cells[y * grid->width + x] & marks;
}

bool reach_is_at_hand(const Reach *reach, int x, int y)
{
    bool at_hand = is_marked(reach, x, y, WALKED);
    for (Side side = 0; side < SIDES; side++)
        at_hand |= is_marked(reach, x + side_dx(side), y + side_dy(side), WALKED);
    return at_hand;
}

bool reach_has(const Reach *reach, const CounterDef *counter)
{
    return !counter || reach->has[counter->id.index];
}

const TileDef *reach_tile(const Reach *reach, int cell)
{
    return &reach->world->game->tiles.items[reach->tiles[cell]];
}

static bool lets_through(const Reach *reach, int cell, int marks)
{
    const TileDef *tile = reach_tile(reach, cell);
    const ActorDef *def = reach->player->actor.def;
    if (reach->cells[cell] & OPENED || tile->push || def->moves == MOVES_GHOST ||
        (marks == IN_RANGE && (tile->see_through || tile->shape == SHAPE_COLUMN)))
        return true;
    if (tile->shape == SHAPE_DOOR)
        return !tile->is_remote && reach_has(reach, tile->key);
    if (tile->shape == SHAPE_COLUMN) // a body may fit between two of them
        return tile->radius + def->radius <= FIXED_HALF;
    return tile->shape == SHAPE_OPEN && (marks == IN_RANGE || !terrain_stops(tile, def->moves));
}

static void flood(Reach *reach, int marks)
{
    const Grid *grid = &reach->world->grid;
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (reach->cells[i] & marks)
            reach->queue[count++] = i;
    }
    for (int next = 0; next < count; next++) {
        for (Side side = 0; side < SIDES; side++) {
            int x = reach->queue[next] % grid->width + side_dx(side);
            int y = reach->queue[next] / grid->width + side_dy(side), cell = y * grid->width + x;
            if (grid_contains(grid, x, y) && !(reach->cells[cell] & marks) &&
                lets_through(reach, cell, marks))
                reach->cells[reach->queue[count++] = cell] |= (uint8_t)marks;
        }
    }
}

static void meet(Reach *reach, const ActorDef *def, Point at)
{
    if (!def || reach->met[def->id.index])
        return;
    note(reach, &reach->met[def->id.index]);
    imagine(reach, &def->pickup.effects, at);
    FOR_EACH (const Trigger, trigger, def->triggers)
        imagine(reach, &trigger->effects, at);
    meet(reach, def->drop, at);
    meet(reach, def->drop_weapon, at);
    meet(reach, def->spawns, at);
}

// A tile that was open stays so, since the player may have passed before it changed.
static void alter_tiles(Reach *reach, const Effect *effect, Point at)
{
    Rect area = effect_area(reach->world, effect, at);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int cell = y * reach->world->grid.width + x;
            if (effect->tile && reach_tile(reach, cell) != effect->tile)
                continue;
            if (!effect->to || lets_through(reach, cell, WALKED))
                mark(reach, x, y, OPENED);
            if (effect->to && reach_tile(reach, cell) != effect->to) {
                reach->tiles[cell] = (uint16_t)effect->to->id.index;
                reach->has_grown = true;
            }
        }
    }
}

static void go_shopping(Reach *reach, Point at)
{
    if (reach->has_shopped)
        return;
    reach->has_shopped = true;
    FOR_EACH (const Offer, offer, reach->world->game->offers)
        imagine(reach, &offer->effects, at);
}

static void imagine(Reach *reach, const Effects *effects, Point at)
{
    FOR_EACH (const Effect, effect, *effects) {
        const Thing *marker = effect_marker(reach->world, effect);
        Point to = marker ? marker->actor.pose.at : effect->at;
        switch (effect->id.kind) {
        case EFFECT_GIVE:
        case EFFECT_SET: note(reach, &reach->has[effect->what->id.index]); break;
        case EFFECT_END: reach->has_goal |= outcome_is_success(effect->outcome); break;
        case EFFECT_SHOW: go_shopping(reach, at); break;
        case EFFECT_OPEN:
        case EFFECT_CHANGE: alter_tiles(reach, effect, at); break;
        case EFFECT_SPAWN:
        case EFFECT_BECOME: meet(reach, effect->actor, at); break;
        case EFFECT_TELEPORT:
            mark(reach, fixed_floor(to.x), fixed_floor(to.y), WALKED | IN_RANGE);
            break;
        default: break;
        }
    }
}

static void work_tile(Reach *reach, int x, int y)
{
    int cell = y * reach->world->grid.width + x;
    const TileDef *tile = reach_tile(reach, cell);
    if ((!tile->is_exit && !tile->triggers.count) || !reach_has(reach, tile->key) ||
        !reach_is_at_hand(reach, x, y))
        return;
    reach->has_goal |= tile->is_exit;
    bool is_done = true, was_done = reach->cells[cell] & WORKED;
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        bool can = reach_has(reach, trigger->condition.needs) &&
                   (trigger->on == &on_use || reach->cells[cell] & WALKED);
        if (can && !was_done)
            imagine(reach, &trigger->effects, point_of_tile(x, y));
        is_done &= can;
    }
    if (is_done && tile->becomes && tile->becomes->shape == SHAPE_OPEN)
        mark(reach, x, y, OPENED);
    if (is_done)
        mark(reach, x, y, WORKED);
}

bool reach_gets_at(const Reach *reach, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    int x = fixed_floor(thing->actor.pose.at.x), y = fixed_floor(thing->actor.pose.at.y);
    if (def->pickup.id.node && !def->controller) {
        bool is_open = world_tile(reach->world, x, y)->shape == SHAPE_OPEN;
        return is_open ? is_marked(reach, x, y, WALKED) : reach_is_at_hand(reach, x, y);
    }
    return is_marked(reach, x, y, WALKED | IN_RANGE) || triggers_await(thing, &on_timer) ||
           triggers_await(thing, &on_start);
}

static bool may_happen(const Reach *reach, const Trigger *trigger, Point *at)
{
    if (trigger->on == &on_counter)
        return !trigger->reaches || reach_has(reach, trigger->counter);
    if (trigger->on != &on_enter && trigger->on != &on_use)
        return !trigger->actor || reach->met[trigger->actor->id.index];
    Rect area = area_on_map(reach->world, trigger->area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            *at = point_of_tile(x, y);
            if (trigger->on == &on_use ? reach_is_at_hand(reach, x, y)
                                       : is_marked(reach, x, y, WALKED))
                return true;
        }
    }
    return false;
}

static void explore_further(Reach *reach)
{
    const World *world = reach->world;
    flood(reach, WALKED);
    flood(reach, IN_RANGE);
    for (int i = 0; i < world->grid.width * world->grid.height; i++)
        work_tile(reach, i % world->grid.width, i / world->grid.width);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing && reach_gets_at(reach, thing))
            meet(reach, thing->actor.def, thing->actor.pose.at);
    }
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        Point at = reach->player->actor.pose.at;
        if (!reach->fired[trigger->id.index] && reach_has(reach, trigger->condition.needs) &&
            may_happen(reach, trigger, &at)) {
            note(reach, &reach->fired[trigger->id.index]);
            imagine(reach, &trigger->effects, at);
        }
    }
}

Reach reach_work_out(const World *world, bool unhindered)
{
    enum { MOST_ROUNDS = 1000 }; // tiles may change back and forth for ever
    const Game *game = world->game;
    int size = world->grid.width * world->grid.height;
    Reach reach = {world, player_thing(world, world->players), .has_grown = true};
    reach.cells = ARENA_NEW(&reach.arena, uint8_t, size);
    reach.tiles = ARENA_NEW(&reach.arena, uint16_t, size);
    reach.queue = ARENA_NEW(&reach.arena, int, size);
    reach.met = ARENA_NEW(&reach.arena, bool, game->actors.count);
    reach.fired = ARENA_NEW(&reach.arena, bool, world->map->triggers.count);
    if (reach.arena.failed)
        return reach;
    for (int i = 0; i < size; i++) {
        reach.tiles[i] = world->grid.cells[i].tile;
        reach.cells[i] = unhindered || i == reach.player->cell ? WALKED | IN_RANGE : 0;
    }
    FOR_EACH (const CounterDef, counter, game->counters) {
        bool may_be_carried = world->map->id.index > 0 && counter->keep != KEEP_LEVEL;
        reach.has[counter->id.index] = unhindered || may_be_carried ||
                                       counter->id.index < BUILT_IN_COUNTERS ||
                                       counter_value(world, world->players, counter->id.index);
    }
    for (int round = 0; reach.has_grown && round < MOST_ROUNDS; round++) {
        reach.has_grown = false;
        explore_further(&reach);
    }
    return reach;
}
