#include "rules/free/paths.h"

#include "rules/free/tiles.h"
#include "world/ray.h"

// With heights, kinds of monster differ in more than footing, and so share fewer fields.
enum { FLAT_FIELDS = 5, MOST_FIELDS = 12 };

#define LOW_HURDLE FIXED(0.25) // all step over it

// The steps from each deck to one goal, worked out only as far as anybody has asked.
typedef struct {
    int goal, footing; // no footing if it is unused
    Legs legs;
    int *steps; // plus one, or 0 where not reached yet
    int *queue;
    int done, queued;
} DistanceField;

struct Paths {
    Decks decks;
    uint8_t *footing; // by deck
    int capacity;     // in decks; 0 if memory ran out, and then nobody finds a way
    bool is_charted;
    uint32_t layout, motions, fixtures;    // what it was charted from
    DistanceField fields[MOST_FIELDS + 1]; // the first is for goals that nobody shares
    int shared, oldest;
};

static Paths *paths_of(const World *world)
{
    return free_of(world)->paths;
}

int footing_of(const ActorDef *def)
{
    static const int by_moves[] = {[MOVES_WALK] = FOOTING_LAND,
                                   [MOVES_FLY] = FOOTING_LAND | FOOTING_WATER | FOOTING_OVERPASS,
                                   [MOVES_SWIM] = FOOTING_WATER,
                                   [MOVES_WADE] = FOOTING_LAND | FOOTING_WATER,
                                   [MOVES_GHOST] = FOOTING_LAND | FOOTING_WATER | FOOTING_WALL};
    return by_moves[def->moves] | (def->opens_doors && def->moves != MOVES_SWIM ? FOOTING_DOOR : 0);
}

Journey journey_of(const ActorDef *def, Position goal, int limit)
{
    return (Journey){goal, footing_of(def), limit, legs_of(def)};
}

// ---- The chart ----------------------------------------------------------------------------------

static int footing_on_floor(const World *world, int index, Fixed hurdle)
{
    static const uint8_t by_terrain[] = {[TERRAIN_LAND] = FOOTING_LAND,
                                         [TERRAIN_WATER] = FOOTING_WATER,
                                         [TERRAIN_BRIDGE] = FOOTING_LAND | FOOTING_WATER};
    const Cell *cell = &world->grid.cells[index];
    const TileDef *tile = cell_tile(world, cell);
    int ground = by_terrain[cell_ground(world, cell)->terrain];
    if (tile->shape == SHAPE_OPEN)
        return cell->flags & CELL_PUSHED ? FOOTING_WALL : ground;
    if (tile->shape == SHAPE_DOOR && world->doors.items[cell->door].mode == DOOR_OPEN)
        return ground;
    if (tile->shape == SHAPE_DOOR && !tile->key &&
        door_is_free(world, grid_site(&world->grid, index)))
        return FOOTING_DOOR | FOOTING_WALL;
    if (hurdle && hurdle <= LOW_HURDLE)
        return ground;
    return FOOTING_WALL | (hurdle ? FOOTING_OVERPASS : 0) |
           (tile->shape == SHAPE_THIN && ground & FOOTING_WATER ? FOOTING_UNDERPASS : 0);
}

static uint8_t footing_at(const World *world, const Decks *decks, int deck)
{
    if (!decks->first)
        return (uint8_t)footing_on_floor(world, deck, 0);
    if (!decks_is_floor(decks, deck))
        return FOOTING_LAND | FOOTING_SOUND;
    const Deck *own = &decks->list.items[deck];
    const Cell *cell = &world->grid.cells[own->cell];
    bool is_shut =
        cell_tile(world, cell)->shape == SHAPE_DOOR && !world->doors.items[cell->door].opening;
    return (uint8_t)(footing_on_floor(world, own->cell, own->hurdle) |
                     (is_shut ? 0 : FOOTING_SOUND));
}

static void forget(DistanceField *field)
{
    for (int i = 0; i < field->queued; i++)
        field->steps[field->queue[i]] = 0;
    field->footing = field->done = field->queued = 0;
}

// The pages of a field that nobody asks about are never touched.
static bool make_room(Paths *paths, Arena *arena, int decks)
{
    if (decks <= paths->capacity)
        return true;
    int capacity = paths->decks.first ? decks + decks / 8 : decks; // changed tiles may add some
    bool has_room = (paths->footing = ARENA_NEW(arena, uint8_t, capacity));
    paths->shared = paths->decks.first ? MOST_FIELDS : FLAT_FIELDS;
    for (int i = 0; i <= paths->shared; i++) {
        paths->fields[i] = (DistanceField){.steps = ARENA_NEW(arena, int, capacity),
                                           .queue = ARENA_NEW(arena, int, capacity)};
        has_room &= paths->fields[i].steps && paths->fields[i].queue;
    }
    paths->capacity = has_room ? capacity : 0;
    return has_room;
}

static void chart(World *world)
{
    Paths *paths = paths_of(world);
    const Decks *decks = &paths->decks;
    decks_chart(&paths->decks, &world->arena, world);
    if (!make_room(paths, &world->arena, decks_count(decks)))
        return;
    for (int deck = 0; deck < decks_count(decks); deck++)
        paths->footing[deck] = footing_at(world, decks, deck);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (!thing || !thing_is_fixture(thing))
            continue;
        uint8_t *footing = &paths->footing[decks_at(decks, thing_position(thing))];
        *footing = FOOTING_WALL | (*footing & FOOTING_SOUND);
    }
}

static void chart_door(World *world, const Door *door)
{
    Paths *paths = paths_of(world);
    int deck = decks_of_cell(&paths->decks, door_site(door));
    if (deck < 0 || site_tile(world, door_site(door))->shape != SHAPE_DOOR)
        return;
    uint8_t *known = &paths->footing[deck], now = footing_at(world, &paths->decks, deck);
    for (int i = 0; now != *known && i <= paths->shared; i++) {
        DistanceField *field = &paths->fields[i];
        if (!(now & field->footing) != !(*known & field->footing))
            forget(field);
    }
    *known = now;
}

void paths_prepare(World *world)
{
    free_of(world)->paths = ARENA_NEW(&world->arena, Paths, 1);
}

void paths_update(World *world)
{
    Paths *paths = paths_of(world);
    uint32_t fixtures = free_of(world)->crowd.fixtures;
    bool is_stale = !paths->is_charted || paths->layout != world->layout ||
                    paths->motions != world->motions || paths->fixtures != fixtures;
    DeckChange change = is_stale ? DECKS_REARRANGED : decks_follow_movers(&paths->decks, world);
    for (int i = 0; change != DECKS_UNCHANGED && i <= paths->shared; i++)
        forget(&paths->fields[i]);
    if (change == DECKS_REARRANGED)
        chart(world);
    paths->is_charted = true;
    paths->layout = world->layout;
    paths->motions = world->motions;
    paths->fixtures = fixtures;
    for (int i = 0; paths->capacity && i < world->doors.count; i++)
        chart_door(world, &world->doors.items[i]);
}

bool paths_allow(const World *world, int footing, Position position)
{
    const Paths *paths = paths_of(world);
    return paths->capacity &&
           grid_contains(&world->grid, fixed_floor(position.at.x), fixed_floor(position.at.y)) &&
           paths->footing[decks_at(&paths->decks, position)] & footing;
}

// ---- Fields -------------------------------------------------------------------------------------

// The deck where a path from or to a place starts. A thin wall or a shut door cannot be walked
// through, so for a place in its cell that is the neighbour on the same side.
static int home_of(const World *world, Position position, int footing)
{
    const Paths *paths = paths_of(world);
    int deck = decks_at(&paths->decks, position), x = fixed_floor(position.at.x),
        y = fixed_floor(position.at.y);
    const Cell *cell = &world->grid.cells[decks_cell(&paths->decks, deck)];
    Shape shape = cell_tile(world, cell)->shape;
    if (!grid_contains(&world->grid, x, y) || paths->footing[deck] & footing ||
        (shape != SHAPE_THIN && shape != SHAPE_DOOR))
        return deck;
    if (cell->flags & CELL_NORTH_SOUTH)
        position.at.x += position.at.x < tile_centre(x) ? -FIXED_ONE : FIXED_ONE;
    else
        position.at.y += position.at.y < tile_centre(y) ? -FIXED_ONE : FIXED_ONE;
    position.z += LOW_HURDLE;
    return decks_at(&paths->decks, position);
}

static bool legs_match(Legs a, Legs b)
{
    return a.step == b.step && a.drop == b.drop && a.headroom == b.headroom && a.flies == b.flies &&
           a.climbs == b.climbs;
}

static DistanceField *field_for(World *world, Journey journey)
{
    Paths *paths = paths_of(world);
    int goal = home_of(world, journey.goal, journey.footing);
    Legs legs = paths->decks.first ? journey.legs : (Legs){0};
    DistanceField *field = NULL;
    for (field = paths->fields; field <= &paths->fields[paths->shared]; field++) {
        if (field->goal == goal && field->footing == journey.footing &&
            legs_match(field->legs, legs))
            return field;
    }
    if (!journey.limit)
        paths->oldest = paths->oldest < paths->shared ? paths->oldest + 1 : 1;
    field = &paths->fields[journey.limit ? 0 : paths->oldest];
    forget(field);
    *field = (DistanceField){goal, journey.footing, legs, field->steps, field->queue, .queued = 1};
    field->queue[0] = goal;
    field->steps[goal] = 1;
    return field;
}

// The field spreads from the goal, so it asks who can come to a deck, and not where that leads.
static void spread(const Paths *paths, DistanceField *field, int at)
{
    const Decks decks = paths->decks; // a copy, which stores to the field cannot change
    int square = decks_square(&decks, at), *steps = field->steps, queued = field->queued;
    int x = square % decks.grid->width, y = square / decks.grid->width, footing = field->footing;
    Range sides[] = {decks_in(&decks, x + 1, y), decks_in(&decks, x - 1, y),
                     decks_in(&decks, x, y + 1), decks_in(&decks, x, y - 1)};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        for (int beside = sides[i].low; beside < sides[i].high; beside++) {
            if (!steps[beside] && paths->footing[beside] & footing &&
                decks_join(&decks, &field->legs, beside, at))
                steps[field->queue[queued++] = beside] = steps[at] + 1;
        }
    }
    field->queued = queued;
}

// Spreads the field, breadth first, until it reaches the deck or the limit.
static int steps_from(const Paths *paths, DistanceField *field, int deck, int limit)
{
    const int *steps = field->steps;
    limit = limit ? limit : NO_WAY;
    if (!steps[deck] && !(paths->footing[deck] & field->footing))
        return NO_WAY;
    while (!steps[deck] && field->done < field->queued && steps[field->queue[field->done]] <= limit)
        spread(paths, field, field->queue[field->done++]);
    return steps[deck] && steps[deck] - 1 <= limit ? steps[deck] - 1 : NO_WAY;
}

int paths_distance(World *world, Journey journey, Position from)
{
    if (!paths_of(world)->capacity)
        return NO_WAY;
    return steps_from(paths_of(world), field_for(world, journey),
                      home_of(world, from, journey.footing), journey.limit);
}

// The deck of a square that is level with another and can be entered as it is; or -1.
static int level_deck(const Paths *paths, const Journey *journey, int from, int x, int y)
{
    FOR_EACH_DECK(deck, &paths->decks, x, y)
    {
        if (paths->footing[deck] & journey->footing & ~FOOTING_DOOR &&
            decks_are_level(&paths->decks, &journey->legs, from, deck))
            return deck;
    }
    return -1;
}

// Going slantwise, it must not cut a corner.
static bool can_go(const Paths *paths, const Journey *journey, int home, int to, int dx, int dy)
{
    const Decks *decks = &paths->decks;
    if (!dx || !dy)
        return decks_join(decks, &journey->legs, home, to);
    Site site = decks_site(decks, home);
    int one = level_deck(paths, journey, home, site.x + dx, site.y);
    int other = level_deck(paths, journey, home, site.x, site.y + dy);
    return one >= 0 && other >= 0 && decks_are_level(decks, &journey->legs, one, to) &&
           decks_are_level(decks, &journey->legs, other, to) &&
           decks_are_level(decks, &journey->legs, home, to);
}

bool paths_next(World *world, Journey journey, Position from, bool away, Crossing *next)
{
    static const int neighbours[][2] = {{1, 0}, {0, -1}, {-1, 0},  {0, 1},
                                        {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    const Paths *paths = paths_of(world);
    if (!paths->capacity)
        return false;
    DistanceField *field = field_for(world, journey);
    int home = home_of(world, from, journey.footing), chosen = home;
    int best = steps_from(paths, field, home, journey.limit);
    Site site = decks_site(&paths->decks, home);
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        int dx = neighbours[i][0], dy = neighbours[i][1];
        FOR_EACH_DECK(deck, &paths->decks, site.x + dx, site.y + dy)
        {
            int steps = can_go(paths, &journey, home, deck, dx, dy)
                            ? steps_from(paths, field, deck, journey.limit)
                            : NO_WAY;
            if (steps != NO_WAY && (away ? steps > best || best == NO_WAY : steps < best)) {
                best = steps;
                chosen = deck;
            }
        }
    }
    *next = decks_crossing(&paths->decks, journey.legs, home, chosen);
    return chosen != home;
}

bool paths_run_straight(const World *world, Journey journey, Position from)
{
    const Paths *paths = paths_of(world);
    if (!paths->capacity)
        return false;
    Point way = point_between(from.at, journey.goal.at);
    Fixed length = point_length(way);
    int deck = decks_at(&paths->decks, from), goal = decks_at(&paths->decks, journey.goal);
    RayWalk walk = ray_walk_along(from.at, point_unit(way, length));
    for (; walk.distance < length; ray_advance(&walk)) {
        bool is_last =
            walk.x == fixed_floor(journey.goal.at.x) && walk.y == fixed_floor(journey.goal.at.y);
        int next = level_deck(paths, &journey, deck, walk.x, walk.y);
        if (next >= 0) {
            deck = next;
            continue;
        }
        if (walk.distance &&
            !(is_last && decks_are_level(&paths->decks, &journey.legs, deck, goal)))
            return false;
        deck = walk.distance ? goal : deck;
        walk.storey = decks_site(&paths->decks, deck).storey;
        RayHit hit = decks_is_floor(&paths->decks, deck) ? ray_meet(world, &walk) : (RayHit){0};
        if (hit.hit && hit.distance < length)
            return false;
    }
    return !paths->decks.first || deck == goal;
}
