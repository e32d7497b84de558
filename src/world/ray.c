#include "world/ray.h"

#define NEVER INT64_C(0x7fffffff)

// How far the ray goes until one coordinate has the value of `line`.
static int64_t distance_to(Fixed line, Fixed from, Fixed direction)
{
    int64_t distance = direction ? (int64_t)(line - from) * FIXED_ONE / direction : NEVER;
    return distance < NEVER ? distance : NEVER;
}

static int64_t distance_to_edge(int cell, Fixed from, Fixed direction)
{
    return distance_to((cell + (direction > 0)) * FIXED_ONE, from, direction);
}

static Point point_at(const RayWalk *walk, int64_t distance)
{
    return (Point){walk->from.x + fixed_mul((Fixed)distance, walk->direction.x),
                   walk->from.y + fixed_mul((Fixed)distance, walk->direction.y)};
}

static Side side_facing(const RayWalk *walk, bool across_columns)
{
    return across_columns          ? (walk->direction.x > 0 ? SIDE_WEST : SIDE_EAST)
           : walk->direction.y > 0 ? SIDE_NORTH
                                   : SIDE_SOUTH;
}

RayWalk ray_walk(Point from, Angle angle)
{
    return ray_walk_along(from, point_facing(angle));
}

RayWalk ray_walk_along(Point from, Point direction)
{
    RayWalk walk = {from, direction, fixed_floor(from.x), fixed_floor(from.y)};
    walk.next_x = distance_to_edge(walk.x, from.x, walk.direction.x);
    walk.next_y = distance_to_edge(walk.y, from.y, walk.direction.y);
    walk.side = side_facing(&walk, walk.next_x < walk.next_y);
    return walk;
}

void ray_advance(RayWalk *walk)
{
    bool across_columns = walk->next_x < walk->next_y;
    walk->side = side_facing(walk, across_columns);
    walk->distance = (Fixed)(across_columns ? walk->next_x : walk->next_y);
    if (across_columns) {
        walk->x += walk->direction.x > 0 ? 1 : -1;
        walk->next_x = distance_to_edge(walk->x, walk->from.x, walk->direction.x);
    } else {
        walk->y += walk->direction.y > 0 ? 1 : -1;
        walk->next_y = distance_to_edge(walk->y, walk->from.y, walk->direction.y);
    }
}

// A hit, if the distance lies within the ray's stay in its cell.
static RayHit hit_at(const RayWalk *walk, int64_t distance, Side side)
{
    if (distance < walk->distance || distance > walk->next_x || distance > walk->next_y)
        return (RayHit){0};
    return (RayHit){true, (Fixed)distance, point_at(walk, distance), walk->x, walk->y,
                    side, walk->storey};
}

static RayHit meet_plane(const RayWalk *walk, bool north_south, Fixed opening)
{
    int64_t distance = north_south
                           ? distance_to(tile_centre(walk->x), walk->from.x, walk->direction.x)
                           : distance_to(tile_centre(walk->y), walk->from.y, walk->direction.y);
    RayHit hit = hit_at(walk, distance, side_facing(walk, north_south));
    Fixed along = north_south ? hit.at.y - walk->y * FIXED_ONE : hit.at.x - walk->x * FIXED_ONE;
    hit.hit = hit.hit && opening < DOOR_FULLY_OPEN && (!opening || along >= opening);
    return hit;
}

static RayHit meet_column(const RayWalk *walk, Fixed radius)
{
    Point to = point_between(walk->from, point_of_tile(walk->x, walk->y));
    Fixed in = 0, out = 0;
    if (!line_cuts_circle(walk->direction, to, radius, &in, &out) || out < 0)
        return (RayHit){0};
    return hit_at(walk, max_int(in, walk->distance), walk->side);
}

// The distances at which the ray enters and leaves a strip one tile wide.
static void cross_strip(Fixed start, Fixed from, Fixed direction, int64_t *in, int64_t *out)
{
    bool inside = from >= start && from < start + FIXED_ONE;
    *in = direction ? distance_to(start + (direction < 0) * FIXED_ONE, from, direction)
          : inside  ? -NEVER
                    : NEVER;
    *out = distance_to(start + (direction > 0) * FIXED_ONE, from, direction);
}

static RayHit meet_push_walls(const World *world, const RayWalk *walk)
{
    FOR_EACH (const PushWall, wall, world->push_walls) {
        Point corner = push_wall_corner(wall);
        int64_t in_x, out_x, in_y, out_y;
        cross_strip(corner.x, walk->from.x, walk->direction.x, &in_x, &out_x);
        cross_strip(corner.y, walk->from.y, walk->direction.y, &in_y, &out_y);
        int64_t in = in_x > in_y ? in_x : in_y;
        in = in > walk->distance ? in : walk->distance;
        RayHit hit = hit_at(walk, in, side_facing(walk, in_x > in_y));
        if (hit.hit && wall->storey == walk->storey && in < out_x && in < out_y)
            return hit;
    }
    return (RayHit){0};
}

RayHit ray_meet(const World *world, const RayWalk *walk)
{
    const Cell *cell = grid_at(&world->grid, (Site){walk->x, walk->y, walk->storey});
    const TileDef *tile = cell ? cell_tile(world, cell) : NULL;
    if (!cell || tile->shape == SHAPE_BLOCK)
        return hit_at(walk, walk->distance, walk->side);
    bool north_south = cell->flags & CELL_NORTH_SOUTH;
    switch (tile->shape) {
    case SHAPE_DOOR: return meet_plane(walk, north_south, world->doors.items[cell->door].opening);
    case SHAPE_THIN: return meet_plane(walk, north_south, 0);
    case SHAPE_COLUMN: return meet_column(walk, tile->radius);
    default: return cell->flags & CELL_PUSHED ? meet_push_walls(world, walk) : (RayHit){0};
    }
}

// ---- In three dimensions ------------------------------------------------------------------------

static RayHit meet_upright(const World *world, const RayWalk *walk, RayKind kind)
{
    const TileDef *tile = site_tile(world, (Site){walk->x, walk->y, walk->storey});
    bool passes =
        tile && tile->see_through && kind != RAY_TOUCH && !(kind == RAY_SHOT && tile->stops_shots);
    return passes ? (RayHit){0} : ray_meet(world, walk);
}

static int64_t end_of_stay(const RayWalk *walk)
{
    return walk->next_x < walk->next_y ? walk->next_x : walk->next_y;
}

// The ray is known to reach that height within its cell.
static RayHit hit_level(const RayWalk *walk, Ascent ascent, Fixed z)
{
    int64_t distance = distance_to(z, ascent.z, ascent.slope);
    distance = distance < walk->distance ? walk->distance : distance;
    RayHit hit =
        hit_at(walk, distance < end_of_stay(walk) ? distance : end_of_stay(walk), walk->side);
    hit.facing = ascent.slope < 0 ? 1 : -1;
    return hit;
}

// Whether a point is over the column or push wall in the walk's cell.
static bool is_over_fitting(const World *world, const RayWalk *walk, Point at)
{
    Site site = {walk->x, walk->y, walk->storey};
    const TileDef *tile = site_tile(world, site);
    const PushWall *wall = push_wall_in(world, site);
    if (!wall)
        return tile->shape == SHAPE_COLUMN &&
               point_is_within(point_between(site_middle(site), at), tile->radius);
    Point inside = point_between(push_wall_corner(wall), at);
    return !fixed_floor(inside.x) && !fixed_floor(inside.y);
}

static RayHit meet_fitting(const World *world, const RayWalk *walk, Ascent ascent, Fixed top)
{
    RayHit side = meet_upright(world, walk, ascent.kind);
    if (!side.hit || ascent_at(ascent, side.distance) < top)
        return side;
    if (ascent_at(ascent, end_of_stay(walk)) >= top)
        return (RayHit){0};
    RayHit cap = hit_level(walk, ascent, top);
    return is_over_fitting(world, walk, cap.at) ? cap : (RayHit){0};
}

RayHit ray_meet_solid(const World *world, const RayWalk *walk, Ascent ascent)
{
    const Grid *grid = &world->grid;
    if (!grid->heights || !grid_contains(grid, walk->x, walk->y))
        return meet_upright(world, walk, ascent.kind);
    Stack stack;
    grid_stack(grid, walk->x, walk->y, &stack);
    Fixed in = ascent_at(ascent, walk->distance), out = ascent_at(ascent, end_of_stay(walk));
    int space = stack.count - 1; // the one above the highest slab that begins below the ray
    while (space && stack.slabs[space].low > in)
        space--;
    RayWalk within = *walk;
    within.storey = stack.slabs[space].storey;
    if (in < stack_floor(&stack, space))
        return hit_at(&within, walk->distance, walk->side);
    const Heights *fitting = grid_fitting(grid, walk->x, walk->y, &stack.slabs[space]);
    RayHit near = fitting ? meet_fitting(world, &within, ascent, fitting->top) : (RayHit){0};
    RayHit level = {0};
    if (out < stack_floor(&stack, space)) {
        level = hit_level(&within, ascent, stack_floor(&stack, space));
    } else if (out >= stack_ceiling(&stack, space)) {
        within.storey = stack.slabs[space + 1].storey;
        level = hit_level(&within, ascent, stack_ceiling(&stack, space));
    }
    return near.hit && (!level.hit || near.distance < level.distance) ? near : level;
}

RayHit ray_cast_between(const World *world, Position from, Position to, RayKind kind)
{
    enum { SHORTEST = FIXED_ONE / 64 }; // a ray cannot be vertical
    Point way = point_between(from.at, to.at);
    Fixed length = point_length(way);
    RayWalk walk = ray_walk_along(from.at, point_unit(way, length));
    length = world->grid.heights ? max_int(length, SHORTEST) : length;
    Ascent ascent = {from.z, length ? fixed_div(to.z - from.z, length) : 0, kind};
    for (; walk.distance < length; ray_advance(&walk)) {
        RayHit hit = ray_meet_solid(world, &walk, ascent);
        if (hit.hit)
            return hit.distance < length ? hit : (RayHit){0};
    }
    return (RayHit){0};
}

RayHit ray_cast(const World *world, Point from, Angle angle, Fixed range)
{
    for (RayWalk walk = ray_walk(from, angle); walk.distance <= range; ray_advance(&walk)) {
        RayHit hit = ray_meet(world, &walk);
        if (hit.hit)
            return hit.distance <= range ? hit : (RayHit){0};
    }
    return (RayHit){0};
}
