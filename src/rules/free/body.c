// Collisions. Every obstacle is a rectangle with rounded corners, which covers walls, door leaves,
// columns and other actors alike, and an actor is pushed out of each by the shortest way.
#include <stdlib.h>

#include "rules/free/free.h"

enum {
    PLANE_HALF_WIDTH = FIXED_ONE / 32,
    SMALLEST_RADIUS = FIXED_ONE / 32,
    PUSH_ROUNDS = 4,
    SLACK = 4, // rounding may leave a body this deep in an obstacle
};

typedef struct {
    Point low, high;
    Fixed rounding;
} Obstacle;

typedef struct {
    Point at;
    Fixed radius;
    bool pushed, trapped;
} Body;

static Obstacle whole_tile(int x, int y)
{
    return (Obstacle){{x * FIXED_ONE, y * FIXED_ONE}, {(x + 1) * FIXED_ONE, (y + 1) * FIXED_ONE}};
}

static Point offset_from(Obstacle obstacle, Point at)
{
    return (Point){at.x - clamp_int(at.x, obstacle.low.x, obstacle.high.x),
                   at.y - clamp_int(at.y, obstacle.low.y, obstacle.high.y)};
}

static bool is_within(Point offset, Fixed reach)
{
    return (int64_t)offset.x * offset.x + (int64_t)offset.y * offset.y < (int64_t)reach * reach;
}

static void push_out(Body *body, Obstacle obstacle)
{
    Point offset = offset_from(obstacle, body->at);
    Fixed reach = body->radius + obstacle.rounding;
    if (!is_within(offset, reach - SLACK))
        return;
    Fixed length = fixed_length(offset.x, offset.y);
    body->pushed = true;
    if (length == 0) {
        body->trapped = true;
        return;
    }
    body->at.x += (Fixed)((int64_t)offset.x * reach / length) - offset.x;
    body->at.y += (Fixed)((int64_t)offset.y * reach / length) - offset.y;
}

static Obstacle plane(int x, int y, bool north_south, Fixed opening)
{
    Obstacle slab = whole_tile(x, y);
    if (north_south) {
        slab.low = (Point){tile_centre(x), slab.low.y + opening};
        slab.high.x = slab.low.x;
    } else {
        slab.low = (Point){slab.low.x + opening, tile_centre(y)};
        slab.high.y = slab.low.y;
    }
    slab.rounding = PLANE_HALF_WIDTH;
    return slab;
}

// A moving wall blocks all the way to the end of its front cell, so that it never crushes anyone.
static Obstacle moving_wall(const PushWall *wall)
{
    Point corner = push_wall_corner(wall);
    Obstacle front =
        whole_tile(wall->x + side_dx(wall->direction), wall->y + side_dy(wall->direction));
    return (Obstacle){
        {min_int(corner.x, front.low.x), min_int(corner.y, front.low.y)},
        {max_int(corner.x + FIXED_ONE, front.high.x), max_int(corner.y + FIXED_ONE, front.high.y)}};
}

static void push_out_of_tile(const World *world, Body *body, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *tile = world_tile(world, x, y);
    Point centre = {tile_centre(x), tile_centre(y)};
    if (!cell || tile->shape == SHAPE_BLOCK) {
        push_out(body, whole_tile(x, y));
    } else if (tile->shape == SHAPE_COLUMN) {
        push_out(body, (Obstacle){centre, centre, tile->radius});
    } else if (tile->shape != SHAPE_OPEN) {
        Fixed opening = tile->shape == SHAPE_DOOR ? world->doors.items[cell->door].opening : 0;
        if (opening < DOOR_FULLY_OPEN)
            push_out(body, plane(x, y, cell->flags & CELL_NORTH_SOUTH, opening));
    }
}

static void push_out_of_map(const World *world, Body *body)
{
    // The tiles straight beside it come first, or the corner of the next tile along a wall would
    // catch a body that is sliding past.
    int x = fixed_floor(body->at.x), y = fixed_floor(body->at.y);
    for (Side side = 0; side < SIDES; side++)
        push_out_of_tile(world, body, x + side_dx(side), y + side_dy(side));
    int reach = fixed_floor(body->radius) + 1;
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++)
            push_out_of_tile(world, body, column, row);
    }
    FOR_EACH (const PushWall, wall, world->push_walls)
        push_out(body, moving_wall(wall));
}

bool body_is_solid(const Actor *actor)
{
    return actor->def->solid || actor->def->is_player;
}

// Those that it touches already are left out, so that actors placed together can part.
static void push_out_of_actors(const World *world, const Actor *actor, Body *body)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *other = pool_at(&world->actors, i);
        if (!other || other == actor || !body_is_solid(other))
            continue;
        Obstacle post = {other->pose.at, other->pose.at, other->def->radius};
        if (!is_within(offset_from(post, actor->pose.at), (body->radius + post.rounding) / 2))
            push_out(body, post);
    }
}

static void take_stride(const World *world, Actor *actor, Point stride, Fixed radius)
{
    Body body = {{actor->pose.at.x + stride.x, actor->pose.at.y + stride.y}, radius};
    for (int round = 0; round < PUSH_ROUNDS && !body.trapped; round++) {
        body.pushed = false;
        push_out_of_actors(world, actor, &body);
        push_out_of_map(world, &body);
        if (!body.pushed) {
            actor->pose.at = body.at;
            return;
        }
    }
}

void body_move(World *world, Actor *actor, Point way)
{
    // No stride is longer than half the radius, so none can pass through anything.
    Fixed radius = max_int(actor->def->radius, SMALLEST_RADIUS);
    int strides = (abs(way.x) + abs(way.y)) / (radius / 2) + 1;
    for (int left = strides; left > 0 && (way.x || way.y); left--) {
        Point stride = {way.x / left, way.y / left};
        take_stride(world, actor, stride, radius);
        way = (Point){way.x - stride.x, way.y - stride.y};
    }
}

bool body_overlaps_tile(const Actor *actor, int x, int y)
{
    return is_within(offset_from(whole_tile(x, y), actor->pose.at),
                     max_int(actor->def->radius - SLACK, 1));
}

bool bodies_touch(const Actor *a, const Actor *b)
{
    return is_within((Point){a->pose.at.x - b->pose.at.x, a->pose.at.y - b->pose.at.y},
                     a->def->radius + b->def->radius);
}
