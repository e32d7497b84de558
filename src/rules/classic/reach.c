#include "rules/classic/reach.h"

#include "rules/inventory.h"

// A square's bits, beside those of a Reach.
enum {
    MARKS = REACH_WALKED | REACH_SEEN | REACH_ROAMED,
    SOLID = 1 << 3,
    HIDES = 1 << 4,       // what lies behind it
    WALL = 1 << 5,        // and no door
    STOPS_WALLS = 1 << 6, // though it is not solid: a door or a corpse
    PUSHABLE = 1 << 7,    // if a wall is there, or comes to rest there
    ENDS_LEVEL = 1 << 8,
    COVERED = 1 << 9, // by a wall that has been pushed
    ALL_OF_A_WALL = SOLID | HIDES | WALL,
};

// The squares are numbered row by row, within a solid rim.
enum { RIM = 1, ROW = SIDE + 2 * RIM, SQUARES = ROW * ROW, MOST_PUSHES = 500 };

typedef struct {
    uint16_t squares[SQUARES];
} Layout;

typedef struct {
    int16_t from, to;
    int16_t after; // the push that leads to it
} Push;

typedef struct {
    Layout start;
    Push pushes[MOST_PUSHES]; // the first stands for none
    int count;
    uint8_t tried[SQUARES]; // a bit for each direction
} Search;

static int square_number(int x, int y)
{
    return (y + RIM) * ROW + x + RIM;
}

static int step_to(Side side)
{
    return side_dy(side) * ROW + side_dx(side);
}

// ---- The level as it begins --------------------------------------------------------------------

// Enemies need no key, and the player can slip through behind them.
static bool may_be_unlocked(const World *world, const CounterDef *key)
{
    FOR_EACH (Member *const, member, world->actors.order) {
        const Figure *figure = (const Figure *)*member;
        const ActorDef *def = figure->actor.def;
        if ((figure->shootable && def->opens_doors) ||
            pickup_amount(figure->shootable && def->drop ? def->drop : def, key->id.index))
            return true;
    }
    return counter_value(world, world->players, key->id.index);
}

// A wall in which a corpse or an enemy begins is not solid, and mappers make use of that.
static int bits_of(const World *world, int x, int y)
{
    Square square = square_at(world, x, y);
    const TileDef *tile = world_tile(world, x, y);
    if (!tile)
        return ALL_OF_A_WALL;
    bool is_door = square.holder == HELD_BY_DOOR;
    bool is_locked = is_door && tile->key && !may_be_unlocked(world, tile->key);
    bool is_corpse = square.holder == HELD_BY_ACTOR && !square_target(world, x, y);
    return (square.holder == HELD_BY_SOLID || is_locked ? SOLID : 0) |
           (tile->shape != SHAPE_OPEN ? HIDES : 0) | (tile->shape == SHAPE_BLOCK ? WALL : 0) |
           (is_door || is_corpse ? STOPS_WALLS : 0) |
           (square.flags & SQUARE_PUSHABLE ? PUSHABLE : 0) |
           (square.flags & SQUARE_EXIT ? ENDS_LEVEL : 0);
}

static bool warps_to(const ActorDef *def, const MapDef *map)
{
    FOR_EACH (const Effect, effect, def->pickup.effects) {
        if (effect->id.kind == EFFECT_END && effect->outcome == RC_WARPED && effect->map == map)
            return true;
    }
    return false;
}

// Whoever takes the Spear arrives where it lay on the other map, so that is a start too.
static void lay_out(const World *world, uint16_t *squares)
{
    for (int i = 0; i < SQUARES; i++)
        squares[i] = (uint16_t)bits_of(world, i % ROW - RIM, i / ROW - RIM);
    squares[square_number(hero_of(world)->tile_x, hero_of(world)->tile_y)] |= REACH_WALKED;
    FOR_EACH (const MapDef, map, world->game->maps) {
        FOR_EACH (const Spawn, spawn, map->spawns) {
            int x = fixed_floor(spawn->at.x), y = fixed_floor(spawn->at.y);
            if (spawn->actor && warps_to(spawn->actor, world->map) &&
                square_at(world, x, y).holder != HELD_BY_SOLID)
                squares[square_number(x, y)] |= REACH_WALKED;
        }
    }
}

// ---- Walking and seeing ------------------------------------------------------------------------

// Carries a mark on to all that can be walked to, but not on from squares with the bits `ends`.
static void spread(uint16_t *squares, int mark, int ends)
{
    uint16_t queue[SQUARES];
    int count = 0;
    for (int i = 0; i < SQUARES; i++) {
        if (squares[i] & mark)
            queue[count++] = (uint16_t)i;
    }
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDES && !(squares[queue[i]] & ends); side++) {
            int next = queue[i] + step_to(side);
            if (!(squares[next] & (mark | SOLID))) {
                squares[next] |= (uint16_t)mark;
                queue[count++] = (uint16_t)next;
            }
        }
    }
}

// A line of sight that runs mostly `ahead` never steps `aside` twice running. This follows all such
// paths at once, a row at a time, so it passes pillars but does not turn into side passages.
static void look(uint16_t *squares, int ahead, int aside)
{
    int corner = (ahead < 0 ? -ahead * (ROW - 1) : 0) + (aside < 0 ? -aside * (ROW - 1) : 0);
    bool passed[ROW] = {0}; // the squares of the row before
    for (int row = 0; row < ROW; row++) {
        bool from_beside = false;
        for (int i = 0; i < ROW; i++) {
            uint16_t *square = &squares[corner + row * ahead + i * aside];
            bool is_walked = *square & REACH_WALKED, is_straight = is_walked || passed[i];
            bool is_seen = is_straight || from_beside;
            *square |= is_seen ? REACH_SEEN : 0;
            passed[i] = is_walked || (is_seen && !(*square & HIDES));
            from_beside = passed[i] && is_straight;
        }
    }
}

static void explore(uint16_t *squares, Reach *reach)
{
    spread(squares, REACH_WALKED, ENDS_LEVEL);
    for (Side side = 0; side < SIDES; side++) {
        look(squares, step_to(side), step_to((side + 1) % SIDES));
        look(squares, step_to(side), -step_to((side + 1) % SIDES));
    }
    for (int i = 0; i < SQUARES; i++)
        squares[i] |= (squares[i] & (REACH_SEEN | SOLID)) == REACH_SEEN ? REACH_ROAMED : 0;
    spread(squares, REACH_ROAMED, 0);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int square = squares[square_number(i % SIDE, i / SIDE)];
        reach->marks[i / SIDE][i % SIDE] |= square & COVERED ? 0 : square & MARKS;
    }
}

// ---- Push walls --------------------------------------------------------------------------------

static void make_pushes(const Search *search, int last, uint16_t *squares)
{
    if (!last)
        return;
    Push push = search->pushes[last];
    make_pushes(search, push.after, squares);
    squares[push.from] &= (uint16_t) ~(ALL_OF_A_WALL | PUSHABLE | COVERED);
    squares[push.to] = (squares[push.to] & ~REACH_WALKED) | ALL_OF_A_WALL | COVERED;
}

static void find_pushes(Search *search, int after, const uint16_t *squares)
{
    for (int from = 0; from < SQUARES; from++) {
        for (Side side = 0; side < SIDES && squares[from] & PUSHABLE; side++) {
            int step = step_to(side), to = from + step;
            if (!(squares[from] & WALL) || !(squares[from - step] & REACH_WALKED) ||
                squares[to] & (SOLID | STOPS_WALLS) || search->tried[from] & 1 << side ||
                search->count == MOST_PUSHES)
                continue;
            to += squares[to + step] & (SOLID | STOPS_WALLS) ? 0 : step;
            search->tried[from] |= (uint8_t)(1 << side);
            search->pushes[search->count++] = (Push){(int16_t)from, (int16_t)to, (int16_t)after};
        }
    }
}

void classic_reach(const World *world, Reach *reach)
{
    Search search = {.count = 1};
    *reach = (Reach){0};
    lay_out(world, search.start.squares);
    for (int push = 0; push < search.count; push++) {
        Layout layout = search.start;
        make_pushes(&search, push, layout.squares);
        if (push) // the wall may have shut off the way by which the player came
            layout.squares[search.pushes[push].from] |= REACH_WALKED;
        explore(layout.squares, reach);
        find_pushes(&search, push, layout.squares);
    }
    if (search.count < MOST_PUSHES)
        return;
    // With too many to try, all of them are taken to give way.
    for (int i = 0; i < SQUARES; i++)
        search.start.squares[i] &= search.start.squares[i] & PUSHABLE ? ~ALL_OF_A_WALL : ~0;
    explore(search.start.squares, reach);
}
