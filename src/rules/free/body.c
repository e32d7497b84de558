// Collisions. Every obstacle is a rectangle with rounded corners, which covers walls, door leaves,
// columns and other actors alike, and an actor is pushed out of each by the shortest way.
#include "rules/free/body.h"

#include <stdlib.h>

#include "rules/free/crowd.h"
#include "world/ray.h"

enum {
    PLANE_HALF_WIDTH = FIXED_ONE / 32,
    SMALLEST_RADIUS = FIXED_ONE / 32,
    PUSH_ROUNDS = 4,
    TOUCH = FIXED_ONE / 32,
    SLACK = 4, // rounding may leave a body this deep in an obstacle
};

typedef struct {
    Point low, high;
    Fixed rounding;
} Obstacle;

typedef struct {
    Point at;
    Fixed radius;
    Moves moves;
    bool ignores_actors;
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

static void push_out(Body *body, Obstacle obstacle)
{
    Point offset = offset_from(obstacle, body->at);
    Fixed reach = body->radius + obstacle.rounding;
    if (!point_is_within(offset, reach - SLACK))
        return;
    Fixed length = point_length(offset);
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

bool terrain_stops(const TileDef *tile, Moves moves)
{
    return (moves == MOVES_WALK && tile->terrain == TERRAIN_WATER) ||
           (moves == MOVES_SWIM && tile->terrain == TERRAIN_LAND);
}

static void push_out_of_tile(const World *world, Body *body, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *tiles = world->game->tiles.items, *tile = cell ? &tiles[cell->tile] : NULL;
    if (cell && body->moves == MOVES_GHOST)
        return;
    if (!cell || tile->shape == SHAPE_BLOCK || terrain_stops(&tiles[cell->ground], body->moves)) {
        push_out(body, whole_tile(x, y));
    } else if (tile->shape == SHAPE_COLUMN) {
        push_out(body, (Obstacle){point_of_tile(x, y), point_of_tile(x, y), tile->radius});
    } else if (tile->shape != SHAPE_OPEN) {
        Fixed opening = tile->shape == SHAPE_DOOR ? world->doors.items[cell->door].opening : 0;
        if (opening < DOOR_FULLY_OPEN)
            push_out(body, plane(x, y, cell->flags & CELL_NORTH_SOUTH, opening));
    }
}

static void push_out_of_map(const World *world, Body *body)
{
    Fixed reach = body->radius + PLANE_HALF_WIDTH;
    int x = fixed_floor(body->at.x), y = fixed_floor(body->at.y);
    int left = fixed_floor(body->at.x - reach), right = fixed_floor(body->at.x + reach);
    int top = fixed_floor(body->at.y - reach), bottom = fixed_floor(body->at.y + reach);
    // The tiles in line with it come first, or the corner of the next tile along a wall would
    // catch a body that is sliding past.
    for (int corners = 0; corners <= (left < right && top < bottom); corners++) {
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                if ((row != y && column != x) == corners)
                    push_out_of_tile(world, body, column, row);
            }
        }
    }
    for (int i = 0; i < world->push_walls.count && body->moves != MOVES_GHOST; i++)
        push_out(body, moving_wall(&world->push_walls.items[i]));
}

static bool share_heights(const Thing *a, const Thing *b)
{
    return a->actor.pose.z < b->actor.pose.z + b->actor.def->body_height &&
           b->actor.pose.z < a->actor.pose.z + a->actor.def->body_height;
}

static bool is_in_the_way(const Thing *thing, const Body *body, const Thing *other)
{
    return point_is_within(point_between(body->at, other->actor.pose.at),
                           body->radius + other->actor.def->radius - SLACK) &&
           other != thing && thing_is_solid(other) && share_heights(thing, other);
}

// If two actors overlap already, the mover is only kept from going deeper, so that they can part.
static void push_out_of_actors(const World *world, const Thing *thing, Body *body)
{
    Nearby near = crowd_near(world, body->at, body->radius);
    for (const Thing *other; (other = crowd_next(&near));) {
        if (!is_in_the_way(thing, body, other))
            continue;
        Obstacle post = {other->actor.pose.at, other->actor.pose.at, other->actor.def->radius};
        Point apart = thing_offset(thing, other);
        if (point_is_within(apart, body->radius + post.rounding - 2 * SLACK))
            post.rounding = max_int(point_length(apart), SLACK) - body->radius;
        push_out(body, post);
    }
}

static bool cheats_walls(const World *world, const Thing *thing)
{
    for (const Player *player = world->players; player < world->players + world->player_count;
         player++) {
        if (player->cheats.no_walls && player_thing(world, player) == thing)
            return true;
    }
    return false;
}

static Body body_of(const World *world, const Thing *thing, Point at)
{
    const ActorDef *def = thing->actor.def;
    bool cheats = cheats_walls(world, thing);
    return (Body){at, max_int(def->radius, SMALLEST_RADIUS), cheats ? MOVES_GHOST : def->moves,
                  cheats};
}

// False if it is wedged.
static bool take_stride(World *world, Thing *thing, Point stride)
{
    Point from = thing->actor.pose.at;
    Body body = body_of(world, thing, point_add(from, stride));
    for (int round = 0; round < PUSH_ROUNDS && !body.trapped; round++) {
        body.pushed = false;
        if (thing_is_solid(thing) && !body.ignores_actors)
            push_out_of_actors(world, thing, &body);
        push_out_of_map(world, &body);
        if (!body.pushed && point_is_within(point_between(from, body.at), 2 * body.radius)) {
            crowd_move(world, thing, body.at);
            return true;
        }
    }
    return false;
}

void body_move(World *world, Thing *thing, Point way)
{
    // No stride is longer than half the radius, so none can pass through anything.
    Fixed longest = max_int(thing->actor.def->radius, SMALLEST_RADIUS) / 2;
    for (int left = (abs(way.x) + abs(way.y)) / longest + 1; left > 0 && (way.x || way.y); left--) {
        Point stride = left == 1 ? way : (Point){way.x / left, way.y / left};
        if (!take_stride(world, thing, stride))
            return;
        way = point_between(stride, way);
    }
}

// Whether it could be there without touching the map, nor if `minds_actors` any solid actor.
static bool body_fits(const World *world, const Thing *thing, Point at, bool minds_actors)
{
    Body body = body_of(world, thing, at);
    push_out_of_map(world, &body);
    Nearby near = crowd_near(world, at, body.radius);
    for (const Thing *other; minds_actors && !body.pushed && (other = crowd_next(&near));)
        body.pushed = is_in_the_way(thing, &body, other);
    return !body.pushed;
}

static bool is_walled_off(const World *world, Point from, Point to)
{
    Point way = point_between(from, to);
    RayHit hit = ray_cast(world, from, point_angle(way), point_length(way));
    return hit.hit && hit.distance > 0; // from within a wall, any way out will do
}

// Tries ever larger squares of places, half a tile apart.
bool body_place(World *world, Thing *thing, Point at, int reach, bool minds_actors)
{
    for (int ring = 0; ring <= 2 * reach; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                Point place = {at.x + dx * FIXED_HALF, at.y + dy * FIXED_HALF};
                if (body_fits(world, thing, place, minds_actors) &&
                    !is_walled_off(world, at, place)) {
                    crowd_move(world, thing, place);
                    thing->actor.previous.at = place;
                    return true;
                }
            }
        }
    }
    return false;
}

bool body_overlaps_tile(const Thing *thing, int x, int y)
{
    return point_is_within(offset_from(whole_tile(x, y), thing->actor.pose.at),
                           max_int(thing->actor.def->radius - SLACK, 1));
}

bool bodies_touch(const Thing *a, const Thing *b)
{
    return point_is_within(thing_offset(a, b),
                           a->actor.def->radius + b->actor.def->radius + TOUCH) &&
           share_heights(a, b);
}
