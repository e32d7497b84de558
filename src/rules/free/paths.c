#include "rules/free/paths.h"

#include "rules/free/budget.h"
#include "world/ray.h"

struct Paths {
    Atlas atlas;
    Fields fields;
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

void paths_prepare(World *world)
{
    free_of(world)->paths = ARENA_NEW(&world->tables, Paths, 1);
}

void paths_note(World *world, Site site)
{
    atlas_note(&paths_of(world)->atlas, site);
}

void paths_update(World *world)
{
    Paths *paths = paths_of(world);
    atlas_update(&paths->atlas, world);
    fields_make_room(&paths->fields, world, &paths->atlas);
}

void paths_begin_step(World *world)
{
    fields_begin_step(&paths_of(world)->fields);
}

bool paths_allow(const World *world, int footing, Position position)
{
    const Paths *paths = paths_of(world);
    return paths->atlas.capacity &&
           grid_contains(&world->grid, fixed_floor(position.at.x), fixed_floor(position.at.y)) &&
           paths->atlas.footing[decks_at(&paths->atlas.decks, position)] & footing;
}

// The deck where a path from or to a place starts. A thin wall or a shut door cannot be walked
// through, so for a place in its cell that is the neighbour on the same side.
static int home_of(const World *world, Position position, int footing)
{
    const Paths *paths = paths_of(world);
    int deck = decks_at(&paths->atlas.decks, position), x = fixed_floor(position.at.x),
        y = fixed_floor(position.at.y);
    const Cell *cell = &world->grid.cells[decks_cell(&paths->atlas.decks, deck)];
    Shape shape = cell_tile(world, cell)->shape;
    if (!grid_contains(&world->grid, x, y) || paths->atlas.footing[deck] & footing ||
        (shape != SHAPE_THIN && shape != SHAPE_DOOR))
        return deck;
    if (cell->flags & CELL_NORTH_SOUTH)
        position.at.x += position.at.x < tile_centre(x) ? -FIXED_ONE : FIXED_ONE;
    else
        position.at.y += position.at.y < tile_centre(y) ? -FIXED_ONE : FIXED_ONE;
    position.z += LOW_HURDLE;
    return decks_at(&paths->atlas.decks, position);
}

// NULL if there can be no search now.
static DistanceField *field_for(World *world, Journey journey, Position from)
{
    Paths *paths = paths_of(world);
    if (!paths->fields.capacity || work_must_stop(world))
        return NULL;
    Gait gait = {journey.footing, paths->atlas.decks.first ? journey.legs : (Legs){0}};
    int goal = home_of(world, journey.goal, journey.footing);
    return journey.limit
               ? field_for_one(&paths->fields, gait, goal, home_of(world, from, journey.footing))
               : field_for_many(&paths->fields, gait, goal);
}

static int limit_of(Journey journey)
{
    return journey.limit ? journey.limit : ANY_LENGTH;
}

int paths_distance(World *world, Journey journey, Position from)
{
    DistanceField *field = field_for(world, journey, from);
    return field ? field_steps(&paths_of(world)->fields, field,
                               home_of(world, from, journey.footing), limit_of(journey))
                 : NO_WAY;
}

// The deck of a square that is level with another and can be entered as it is; or -1.
static int level_deck(const Paths *paths, const Journey *journey, int from, int x, int y)
{
    FOR_EACH_DECK(deck, &paths->atlas.decks, x, y)
    {
        if (paths->atlas.footing[deck] & journey->footing & ~FOOTING_DOOR &&
            decks_are_level(&paths->atlas.decks, &journey->legs, from, deck))
            return deck;
    }
    return -1;
}

// Going slantwise, it must not cut a corner.
static bool can_go(const Paths *paths, const Journey *journey, int home, int to, int dx, int dy)
{
    const Decks *decks = &paths->atlas.decks;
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
    Paths *paths = paths_of(world);
    DistanceField *field = field_for(world, journey, from);
    if (!field)
        return false;
    int home = home_of(world, from, journey.footing), chosen = home;
    int best = field_steps(&paths->fields, field, home, limit_of(journey));
    Site site = decks_site(&paths->atlas.decks, home);
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        int dx = neighbours[i][0], dy = neighbours[i][1];
        FOR_EACH_DECK(deck, &paths->atlas.decks, site.x + dx, site.y + dy)
        {
            int limit = away || best == NO_WAY ? limit_of(journey) : best - 1;
            int steps = can_go(paths, &journey, home, deck, dx, dy)
                            ? field_steps(&paths->fields, field, deck, limit)
                            : NO_WAY;
            if (steps != NO_WAY && (away ? steps > best || best == NO_WAY : steps < best)) {
                best = steps;
                chosen = deck;
            }
        }
    }
    *next = decks_crossing(&paths->atlas.decks, journey.legs, home, chosen);
    return chosen != home;
}

bool paths_run_straight(const World *world, Journey journey, Position from)
{
    const Paths *paths = paths_of(world);
    if (!paths->atlas.capacity)
        return false;
    Point way = point_between(from.at, journey.goal.at);
    Fixed length = point_length(way);
    int deck = decks_at(&paths->atlas.decks, from),
        goal = decks_at(&paths->atlas.decks, journey.goal);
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
            !(is_last && decks_are_level(&paths->atlas.decks, &journey.legs, deck, goal)))
            return false;
        deck = walk.distance ? goal : deck;
        walk.storey = decks_site(&paths->atlas.decks, deck).storey;
        RayHit hit =
            decks_is_floor(&paths->atlas.decks, deck) ? ray_meet(world, &walk) : (RayHit){0};
        if (hit.hit && hit.distance < length)
            return false;
    }
    return !paths->atlas.decks.first || deck == goal;
}
