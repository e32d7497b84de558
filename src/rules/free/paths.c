#include "rules/free/paths.h"

#include "rules/free/tiles.h"
#include "world/ray.h"

int footing_of(const ActorDef *def)
{
    static const int by_moves[] = {[MOVES_WALK] = FOOTING_LAND,
                                   [MOVES_FLY] = FOOTING_LAND | FOOTING_WATER,
                                   [MOVES_SWIM] = FOOTING_WATER,
                                   [MOVES_WADE] = FOOTING_LAND | FOOTING_WATER,
                                   [MOVES_GHOST] = FOOTING_LAND | FOOTING_WATER | FOOTING_WALL};
    return by_moves[def->moves] | (def->opens_doors && def->moves != MOVES_SWIM ? FOOTING_DOOR : 0);
}

static int place_of(const World *world, int x, int y)
{
    return (clamp_int(y, 0, world->grid.height - 1) + 1) * free_of(world)->paths.stride +
           clamp_int(x, 0, world->grid.width - 1) + 1;
}

static uint8_t footing_at(const World *world, int x, int y)
{
    static const uint8_t by_terrain[] = {[TERRAIN_LAND] = FOOTING_LAND,
                                         [TERRAIN_WATER] = FOOTING_WATER,
                                         [TERRAIN_BRIDGE] = FOOTING_LAND | FOOTING_WATER};
    const Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *tiles = world->game->tiles.items, *tile = &tiles[cell->tile];
    uint8_t ground = by_terrain[tiles[cell->ground].terrain];
    if (tile->shape == SHAPE_DOOR && world->doors.items[cell->door].mode == DOOR_OPEN)
        return ground;
    if (tile->shape == SHAPE_DOOR && !tile->key && door_is_free(world, x, y))
        return FOOTING_DOOR | FOOTING_WALL;
    if (tile->shape == SHAPE_THIN)
        return FOOTING_WALL | (ground & FOOTING_WATER ? FOOTING_UNDERPASS : 0);
    return tile->shape == SHAPE_OPEN && !(cell->flags & CELL_PUSHED) ? ground : FOOTING_WALL;
}

static void forget(DistanceField *field)
{
    for (int i = 0; i < field->queued; i++)
        field->steps[field->queue[i]] = 0;
    field->footing = field->done = field->queued = 0;
}

static void chart(World *world)
{
    Paths *paths = &free_of(world)->paths;
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++)
            paths->footing[place_of(world, x, y)] = footing_at(world, x, y);
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing && thing_is_fixture(thing))
            paths->footing[place_of(world, fixed_floor(thing->actor.pose.at.x),
                                    fixed_floor(thing->actor.pose.at.y))] = FOOTING_WALL;
    }
    for (int i = 0; i < COUNT_OF(paths->fields); i++)
        forget(&paths->fields[i]);
}

static void chart_door(World *world, const Door *door)
{
    Paths *paths = &free_of(world)->paths;
    if (world_tile(world, door->x, door->y)->shape != SHAPE_DOOR)
        return;
    uint8_t *known = &paths->footing[place_of(world, door->x, door->y)];
    uint8_t now = footing_at(world, door->x, door->y);
    for (int i = 0; now != *known && i < COUNT_OF(paths->fields); i++) {
        DistanceField *field = &paths->fields[i];
        if (!(now & field->footing) != !(*known & field->footing))
            forget(field);
    }
    *known = now;
}

void paths_update(World *world)
{
    Paths *paths = &free_of(world)->paths;
    uint32_t fixtures = free_of(world)->crowd.fixtures;
    if (!paths->is_charted || paths->layout != world->layout || paths->fixtures != fixtures)
        chart(world);
    paths->is_charted = true;
    paths->layout = world->layout;
    paths->fixtures = fixtures;
    FOR_EACH (const Door, door, world->doors)
        chart_door(world, door);
}

bool paths_allow(const World *world, int footing, int x, int y)
{
    return grid_contains(&world->grid, x, y) &&
           free_of(world)->paths.footing[place_of(world, x, y)] & footing;
}

// The cell where a path from or to a place starts. A thin wall or a shut door cannot be walked
// through, so for a place in its cell that is the neighbour on the same side.
static int home_of(const World *world, Point at, int footing)
{
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    const TileDef *tile = world_tile(world, x, y);
    if (!tile || paths_allow(world, footing, x, y) ||
        (tile->shape != SHAPE_THIN && tile->shape != SHAPE_DOOR))
        return place_of(world, x, y);
    if (grid_cell(&world->grid, x, y)->flags & CELL_NORTH_SOUTH)
        return place_of(world, at.x < tile_centre(x) ? x - 1 : x + 1, y);
    return place_of(world, x, at.y < tile_centre(y) ? y - 1 : y + 1);
}

static DistanceField *field_for(World *world, Journey journey)
{
    Paths *paths = &free_of(world)->paths;
    int goal = home_of(world, journey.goal, journey.footing);
    DistanceField *field = NULL;
    for (field = paths->fields; field <= &paths->fields[SHARED_FIELDS]; field++) {
        if (field->goal == goal && field->footing == journey.footing)
            return field;
    }
    if (!journey.limit)
        paths->oldest = (paths->oldest + 1) % SHARED_FIELDS;
    field = &paths->fields[journey.limit ? SHARED_FIELDS : paths->oldest];
    forget(field);
    *field = (DistanceField){goal, journey.footing, field->steps, field->queue, .queued = 1};
    field->queue[0] = goal;
    field->steps[goal] = 1;
    return field;
}

// Spreads the field, breadth first, until it reaches the place or the limit.
static int steps_from(const Paths *paths, DistanceField *field, int place, int limit)
{
    const int sides[] = {1, -1, paths->stride, -paths->stride}, footing = field->footing;
    int *steps = field->steps, *queue = field->queue, done = field->done, queued = field->queued;
    limit = limit ? limit : NO_WAY;
    if (!steps[place] && !(paths->footing[place] & footing))
        return NO_WAY;
    for (; !steps[place] && done < queued && steps[queue[done]] <= limit; done++) {
        int at = queue[done];
        for (int i = 0; i < COUNT_OF(sides); i++) {
            int beside = at + sides[i];
            if (!steps[beside] && paths->footing[beside] & footing)
                steps[queue[queued++] = beside] = steps[at] + 1;
        }
    }
    field->done = done;
    field->queued = queued;
    return steps[place] && steps[place] - 1 <= limit ? steps[place] - 1 : NO_WAY;
}

int paths_distance(World *world, Journey journey, Point from)
{
    return steps_from(&free_of(world)->paths, field_for(world, journey),
                      home_of(world, from, journey.footing), journey.limit);
}

bool paths_next(World *world, Journey journey, Point from, bool away, Point *next)
{
    static const int8_t neighbours[][2] = {{1, 0}, {0, -1}, {-1, 0},  {0, 1},
                                           {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    const Paths *paths = &free_of(world)->paths;
    DistanceField *field = field_for(world, journey);
    int home = home_of(world, from, journey.footing), chosen = home;
    int best = steps_from(paths, field, home, journey.limit),
        open = journey.footing & ~FOOTING_DOOR;
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        int dx = (int)neighbours[i][0], dy = neighbours[i][1] * paths->stride;
        if (dx && dy && !(paths->footing[home + dx] & open && paths->footing[home + dy] & open))
            continue; // it would cut a corner
        int steps = steps_from(paths, field, home + dx + dy, journey.limit);
        if (steps != NO_WAY && (away ? steps > best || best == NO_WAY : steps < best)) {
            best = steps;
            chosen = home + dx + dy;
        }
    }
    *next = point_of_tile(chosen % paths->stride - 1, chosen / paths->stride - 1);
    return chosen != home;
}

bool paths_run_straight(const World *world, int footing, Point from, Point to)
{
    Point way = point_between(from, to);
    Fixed length = point_length(way);
    RayWalk walk = ray_walk_along(from, point_unit(way, length));
    for (; walk.distance < length; ray_advance(&walk)) {
        bool is_an_end =
            walk.distance == 0 || (walk.x == fixed_floor(to.x) && walk.y == fixed_floor(to.y));
        if (paths_allow(world, footing & ~FOOTING_DOOR, walk.x, walk.y))
            continue;
        RayHit hit = ray_meet(world, &walk);
        if (!is_an_end || (hit.hit && hit.distance < length))
            return false;
    }
    return true;
}
