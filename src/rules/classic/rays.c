// The squares that the original's 320 rays pass through, in its own arithmetic.
#include "rules/classic/classic.h"

typedef struct {
    Point eye;
    int degrees;
    bool inside_wall; // the eye is in a square of the moving push wall
} ViewRays;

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

typedef struct {
    Crossings columns, rows;
    // At a corner the two families can disagree on which comes first, and then skip a square.
    bool has_skipped;
} Ray;

// Takes one crossing. False if the ray ends there.
static inline bool cross(const World *world, Ray *ray, bool over_columns)
{
    Classic *classic = classic_of(world);
    Crossings *own = over_columns ? &ray->columns : &ray->rows;
    const Crossings *other = over_columns ? &ray->rows : &ray->columns;
    unsigned x = over_columns ? own->line : fixed_floor(own->along);
    unsigned y = over_columns ? fixed_floor(own->along) : own->line;
    ray->has_skipped |= fixed_floor(own->along) + other->step != other->line;
    if ((x | y) >= SIDE || (classic->squares[y][x].barrier != BARRIER_NONE &&
                            !passes_barrier(world, *own, over_columns, (int)x, (int)y)))
        return false;
    classic->seen[y] |= UINT64_C(1) << x;
    own->line += own->step;
    own->along += own->slope;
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

// Where a ray was stopped.
typedef struct {
    Crossings at;
    bool on_column;
    bool is_plain; // it skipped no square, and met no moving wall
} Ending;

// Returns whether it ended on a column.
static inline bool follow(const World *world, Ray *ray)
{
    // Each family goes on until it has caught up with the other, which then gets one crossing free.
    for (;;) {
        while (!has_reached(&ray->columns, &ray->rows)) {
            if (!cross(world, ray, true))
                return true;
        }
        do {
            if (!cross(world, ray, false))
                return false;
        } while (!has_reached(&ray->rows, &ray->columns));
        if (!cross(world, ray, true))
            return true;
    }
}

static Barrier barrier_at(const World *world, bool on_column, int line, int along)
{
    unsigned x = on_column ? line : along, y = on_column ? along : line;
    return (x | y) < SIDE ? classic_of(world)->squares[y][x].barrier : BARRIER_WALL;
}

static Ending cast_ray(const World *world, const ViewRays *fan, int column)
{
    int tenths = wrap_int(10 * fan->degrees + classic_ray_offsets[column], 3600);
    int quarter = tenths / TENTHS_IN_A_QUARTER, rest = tenths % TENTHS_IN_A_QUARTER;
    int from_level = quarter % 2 ? TENTHS_IN_A_QUARTER - 1 - rest : rest;
    int step_x = quarter == 0 || quarter == 3 ? 1 : -1, step_y = quarter < 2 ? -1 : 1;
    Point eye = fan->eye;
    Crossings columns = first_crossing(eye.x, eye.y, step_x, step_y * classic_tangents[from_level]);
    Crossings rows = first_crossing(
        eye.y, eye.x, step_y, step_x * classic_tangents[TENTHS_IN_A_QUARTER - 1 - from_level]);
    if (fan->inside_wall && meets_back_of_wall(&classic_of(world)->slide, eye, columns, rows))
        return (Ending){.is_plain = false};
    Ray ray = {columns, rows};
    bool on_column = follow(world, &ray);
    Crossings at = on_column ? ray.columns : ray.rows;
    Barrier barrier = barrier_at(world, on_column, at.line, fixed_floor(at.along));
    return (Ending){at, on_column, !ray.has_skipped && barrier != BARRIER_SLIDING};
}

// Where a ray crosses each line moves one way with its angle. So a ray between two that end on one
// face of a door, or of an unbroken wall, stays in their triangle and gets no further. It finds no
// new square unless a whole one fits between them, for which the last strip has the most room.
static bool hide_nothing(const World *world, const Ending *a, const Ending *b)
{
    if (!a->is_plain || !b->is_plain || a->on_column != b->on_column || a->at.line != b->at.line ||
        a->at.step != b->at.step)
        return false;
    Crossings low = a->at.along < b->at.along ? a->at : b->at,
              high = a->at.along < b->at.along ? b->at : a->at;
    Fixed room = (high.along - max_int(high.slope, 0)) - (low.along - min_int(low.slope, 0));
    int first = fixed_floor(low.along), last = fixed_floor(high.along);
    bool is_sealed = room < FIXED_ONE;
    for (int along = first; is_sealed && first < last && along <= last; along++)
        is_sealed = barrier_at(world, a->on_column, low.line, along) == BARRIER_WALL;
    return is_sealed;
}

static void cast_between(const World *world, const ViewRays *fan, int left, const Ending *at_left,
                         int right, const Ending *at_right)
{
    if (right - left < 2 || hide_nothing(world, at_left, at_right))
        return;
    int middle = (left + right) / 2;
    Ending at_middle = cast_ray(world, fan, middle);
    cast_between(world, fan, left, at_left, middle, &at_middle);
    cast_between(world, fan, middle, &at_middle, right, at_right);
}

void mark_seen_squares(const World *world, Point eye, int degrees, int first, int last)
{
    ViewRays fan = {eye, degrees,
                    square_at(world, fixed_floor(eye.x), fixed_floor(eye.y)).barrier ==
                        BARRIER_SLIDING};
    Ending at_first = cast_ray(world, &fan, first), at_last = cast_ray(world, &fan, last);
    cast_between(world, &fan, first, &at_first, last, &at_last);
}
