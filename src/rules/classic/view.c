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
} Eye;

// Where a ray crosses one family of grid lines: `line` is the column or row that it enters next,
// and `along` the other coordinate there.
typedef struct {
    int line, step;
    Fixed along, slope;
} Crossings;

static Crossings first_crossing(Fixed across, Fixed along, int step, Fixed slope)
{
    Fixed gap = step < 0 ? fixed_fraction(across) : FIXED_ONE - fixed_fraction(across);
    return (Crossings){fixed_floor(across) + step, step, along + fixed_mul(slope, gap), slope};
}

// Some 64ths of the slope, wrapping at 32 bits as the original does.
static Fixed part_of(Fixed slope, int parts)
{
    return (Fixed)((uint32_t)slope * (uint32_t)parts) >> 6;
}

static bool passes_door(const Door *door, Crossings crossing)
{
    Fixed middle = crossing.along + (crossing.slope >> 1);
    return fixed_floor(middle) != fixed_floor(crossing.along) ||
           fixed_fraction(middle) < door->opening;
}

static bool passes_sliding_wall(const Slide *slide, Crossings crossing, bool over_columns,
                                bool is_rear)
{
    if ((side_dx(slide->direction) != 0) == over_columns) {
        Fixed at_face =
            crossing.along + part_of(crossing.slope, is_rear ? slide->offset : 64 - slide->offset);
        return fixed_floor(at_face) != fixed_floor(crossing.along);
    }
    // Seen from the side. Both are counted from the wall's face, in the direction of the push.
    int sign = side_dx(slide->direction) + side_dy(slide->direction);
    Fixed face = (sign > 0 ? slide->offset : 64 - slide->offset) * 1024;
    Fixed entry = (fixed_fraction(crossing.along) - face) * sign,
          exit = entry + crossing.slope * sign;
    return is_rear ? entry < 0 && exit < 0 : entry >= 0 && exit > 0;
}

static bool passes_barrier(const World *world, Crossings crossing, bool over_columns, int x, int y)
{
    const Classic *classic = classic_of(world);
    switch (classic->squares[y][x].barrier) {
    case BARRIER_DOOR:
        return passes_door(&world->doors.items[grid_cell(&world->grid, x, y)->door], crossing);
    case BARRIER_SLIDING:
        return passes_sliding_wall(&classic->slide, crossing, over_columns,
                                   x == classic->slide.x && y == classic->slide.y);
    default: return false;
    }
}

// Takes one crossing. False if the ray ends there.
static inline bool cross(const World *world, Classic *classic, Crossings *crossing,
                         bool over_columns)
{
    unsigned x = over_columns ? crossing->line : fixed_floor(crossing->along);
    unsigned y = over_columns ? fixed_floor(crossing->along) : crossing->line;
    if ((x | y) >= SIDE || (classic->squares[y][x].barrier != BARRIER_NONE &&
                            !passes_barrier(world, *crossing, over_columns, (int)x, (int)y)))
        return false;
    classic->seen[y] |= UINT64_C(1) << x;
    crossing->line += crossing->step;
    crossing->along += crossing->slope;
    return true;
}

static inline bool has_reached(const Crossings *own, const Crossings *other)
{
    return (fixed_floor(own->along) - other->line) * other->step >= 0;
}

// An eye inside the push wall's rear square may be looking straight at the wall's back.
static bool meets_back_of_wall(const Slide *slide, Point eye, Crossings columns, Crossings rows)
{
    bool sideways = side_dx(slide->direction);
    Crossings crossing = sideways ? columns : rows;
    return crossing.step == side_dx(slide->direction) + side_dy(slide->direction) &&
           fixed_floor(crossing.along - part_of(crossing.slope, 64 - slide->offset)) ==
               fixed_floor(sideways ? eye.y : eye.x);
}

static void cast_ray(const World *world, Point eye, int tenths, bool inside_wall)
{
    Classic *classic = classic_of(world);
    int quarter = tenths / TENTHS_IN_A_QUARTER, rest = tenths % TENTHS_IN_A_QUARTER;
    int from_level = quarter % 2 ? TENTHS_IN_A_QUARTER - 1 - rest : rest;
    int step_x = quarter == 0 || quarter == 3 ? 1 : -1, step_y = quarter < 2 ? -1 : 1;
    Crossings columns = first_crossing(eye.x, eye.y, step_x, step_y * classic_tangents[from_level]);
    Crossings rows = first_crossing(
        eye.y, eye.x, step_y, step_x * classic_tangents[TENTHS_IN_A_QUARTER - 1 - from_level]);
    if (inside_wall && meets_back_of_wall(&classic->slide, eye, columns, rows))
        return;
    // Each family goes on until it has caught up with the other, which then gets one crossing free.
    for (;;) {
        while (!has_reached(&columns, &rows)) {
            if (!cross(world, classic, &columns, true))
                return;
        }
        do {
            if (!cross(world, classic, &rows, false))
                return;
        } while (!has_reached(&rows, &columns));
        if (!cross(world, classic, &columns, true))
            return;
    }
}

static void find_seen_squares(World *world, const Figure *hero, Point eye)
{
    Classic *classic = classic_of(world);
    memset(classic->seen, 0, sizeof classic->seen);
    if (grid_contains(&world->grid, hero->tile_x, hero->tile_y))
        classic->seen[hero->tile_y] = UINT64_C(1) << hero->tile_x;
    bool inside_wall =
        square_at(world, fixed_floor(eye.x), fixed_floor(eye.y)).barrier == BARRIER_SLIDING;
    for (int column = 0; column < VIEW_COLUMNS; column++)
        cast_ray(world, eye, wrap_int(10 * degrees_of(hero) + classic_ray_offsets[column], 3600),
                 inside_wall);
    for (int y = 0; y < SIDE; y++) {
        for (uint64_t found = classic->seen[y] & ~classic->explored[y]; found; found &= found - 1)
            grid_cell(&world->grid, __builtin_ctzll(found), y)->flags |= CELL_EXPLORED;
        classic->explored[y] |= classic->seen[y];
    }
}

static bool is_seen(const Classic *classic, int x, int y)
{
    return (unsigned)(x | y) < SIDE && classic->seen[y] >> x & 1;
}

static bool is_in_view(const Classic *classic, const Figure *figure)
{
    for (int y = figure->tile_y - 1; y <= figure->tile_y + 1; y++) {
        for (int x = figure->tile_x - 1;
             (unsigned)y < SIDE && classic->seen[y] && x <= figure->tile_x + 1; x++) {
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

static void offer_item(World *world, const Eye *eye, Figure *item)
{
    if (!item || !is_seen(classic_of(world), item->tile_x, item->tile_y))
        return;
    Point offset = seen_from(eye, item->actor.pose.at);
    if (offset.x - ITEM_ADVANCE < FIXED_ONE && abs(offset.y) < FIXED_HALF &&
        pickup_take(world, world->players, &item->actor))
        face_pleased(world, item->actor.def);
}

// One that is too near to draw keeps the column and visibility that it had.
static void look_at(const Classic *classic, const Eye *eye, Figure *figure)
{
    if (!is_in_view(classic, figure)) {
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
    FOR_EACH (const RcUid, item, classic->items)
        offer_item(world, &eye, pool_get(&world->actors, *item));
    for (int i = 0; i < world->actors.order.count; i++) {
        Figure *figure = pool_at(&world->actors, i);
        if (figure && figure != hero && !figure->is_item && figure->actor.state->sprite.count)
            look_at(classic, &eye, figure);
    }
}
