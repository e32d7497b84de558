// The view pass. The original picks up items, wakes enemies and aims while it draws, so the rules
// cast its 320 rays after every step, whatever is really on the screen.
#include <string.h>

#include "rules/classic/classic.h"
#include "rules/inventory.h"

enum {
    EYE_BEHIND = 22272,
    ITEM_ADVANCE = 8192,
    FIGURE_ADVANCE = 16384,
    NEAREST_DRAWN = 22528,
    CENTRE_COLUMN = 159,
    VIEW_SCALE = 218,
};

typedef struct {
    Point at;
    Fixed sin, cos;
    Rect scope; // the squares seen and those beside them lie within it
} Eye;

static void find_seen_squares(World *world, const Figure *hero, Point eye)
{
    Classic *classic = classic_of(world);
    memset(classic->seen, 0, sizeof classic->seen);
    if (grid_contains(&world->grid, hero->tile_x, hero->tile_y))
        classic->seen[hero->tile_y] = UINT64_C(1) << hero->tile_x;
    mark_seen_squares(world, eye, degrees_of(hero), 0, VIEW_COLUMNS - 1);
}

// Marks what has been seen for the automap, and returns the eye's scope.
static Rect explore(World *world)
{
    Classic *classic = classic_of(world);
    uint64_t rows = 0, columns = 0;
    for (int y = 0; y < SIDE; y++) {
        if (!classic->seen[y])
            continue;
        rows |= UINT64_C(1) << y;
        columns |= classic->seen[y];
        for (uint64_t found = classic->seen[y] & ~classic->explored[y]; found; found &= found - 1)
            world_explore(world, (Site){__builtin_ctzll(found), y});
        classic->explored[y] |= classic->seen[y];
    }
    if (!rows)
        return (Rect){0};
    int left = __builtin_ctzll(columns) - 1, right = SIDE - __builtin_clzll(columns);
    int top = __builtin_ctzll(rows) - 1, bottom = SIDE - __builtin_clzll(rows);
    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

static bool is_seen(const Classic *classic, int x, int y)
{
    return (unsigned)(x | y) < SIDE && classic->seen[y] >> x & 1;
}

static bool is_in_view(const Classic *classic, const Figure *figure)
{
    for (int y = figure->tile_y - 1; y <= figure->tile_y + 1; y++) {
        for (int x = figure->tile_x - 1; x <= figure->tile_x + 1; x++) {
            bool is_own = x == figure->tile_x && y == figure->tile_y;
            if (is_seen(classic, x, y) &&
                (is_own || classic->squares[y][x].barrier == BARRIER_NONE))
                return true;
        }
    }
    return false;
}

// How far ahead of the eye (x) and to its right (y) a point is.
static Point seen_from(const Eye *eye, Point point)
{
    Fixed dx = point.x - eye->at.x, dy = point.y - eye->at.y;
    return (Point){fixed_mul(dx, eye->cos) - fixed_mul(dy, eye->sin),
                   fixed_mul(dy, eye->cos) + fixed_mul(dx, eye->sin)};
}

static inline bool is_at_hand(const Classic *classic, const Eye *eye, const Figure *item)
{
    if (!is_seen(classic, item->tile_x, item->tile_y))
        return false;
    Point offset = seen_from(eye, item->actor.pose.at);
    return offset.x - ITEM_ADVANCE < FIXED_ONE && abs(offset.y) < FIXED_HALF;
}

// In the order of the original's list, which is not that of their making.
static void offer_items(World *world, const Eye *eye)
{
    FOR_EACH (const RcUid, uid, classic_of(world)->items) {
        Figure *item = pool_get(&world->actors, *uid);
        if (item && is_at_hand(classic_of(world), eye, item) &&
            pickup_take(world, world->players, &item->actor))
            face_pleased(world, item->actor.def);
    }
}

// One that is too near to draw keeps the column and visibility that it had.
static void look_at(const Classic *classic, const Eye *eye, Figure *figure)
{
    if (!area_contains(eye->scope, figure->tile_x, figure->tile_y) ||
        !is_in_view(classic, figure)) {
        figure->visible = false;
        return;
    }
    Point offset = seen_from(eye, figure->actor.pose.at);
    figure->awake = true;
    figure->depth = offset.x - FIGURE_ADVANCE;
    if (figure->depth >= NEAREST_DRAWN) {
        figure->column = (int16_t)(CENTRE_COLUMN + (int64_t)offset.y * VIEW_SCALE / figure->depth);
        figure->visible = true;
    }
}

void view_pass(World *world)
{
    const Classic *classic = classic_of(world);
    const Figure *hero = hero_of(world);
    Eye eye = {hero->actor.pose.at, classic_sin(degrees_of(hero)), classic_cos(degrees_of(hero))};
    eye.at.x -= fixed_mul(EYE_BEHIND, eye.cos);
    eye.at.y += fixed_mul(EYE_BEHIND, eye.sin);
    find_seen_squares(world, hero, eye.at);
    eye.scope = explore(world);
    bool has_pickup = false;
    for (int i = 0, count = world->actors.order.count; i < count; i++) {
        Figure *figure = pool_at(&world->actors, i);
        if (figure && figure->is_item)
            has_pickup |= is_at_hand(classic, &eye, figure) && figure->actor.def->pickup.id.node;
        else if (figure && figure != hero && figure->actor.state->sprite.count)
            look_at(classic, &eye, figure);
    }
    if (has_pickup)
        offer_items(world, &eye);
}
