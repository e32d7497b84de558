#include "rules/free/body.h"

#include <stdlib.h>

#include "rules/free/crowd.h"
#include "rules/free/obstacles.h"
#include "world/ray.h"

enum {
    SMALLEST_RADIUS = FIXED_ONE / 32,
    PUSH_ROUNDS = 4,
    PLACING_SQUARES = 4, // as much work as standing a body somewhere
    TOUCH = FIXED_ONE / 32,
    LADDER_REACH = FIXED_ONE / 8,
};

// ---- Moving -------------------------------------------------------------------------------------

static bool share_heights(Fixed z, Fixed top, const Thing *other)
{
    return z < thing_top(other) && other->actor.pose.z < top;
}

static inline bool is_over_or_under(const Thing *thing, const Body *body, const Thing *other)
{
    return point_is_within(point_between(body->at, other->actor.pose.at),
                           body->radius + other->actor.def->radius - SLACK) &&
           other != thing && thing_is_solid(other);
}

static inline bool is_in_the_way(const Thing *thing, const Body *body, const Thing *other)
{
    return is_over_or_under(thing, body, other) &&
           share_heights(other->actor.def->is_player ? body->z : body->z - body->drop, body->top,
                         other);
}

static bool meets_an_actor(const World *world, const Thing *thing, const Body *body)
{
    Nearby near = crowd_near(world, body->at, body->radius);
    for (const Thing *other; (other = crowd_next(&near));) {
        if (is_in_the_way(thing, body, other))
            return true;
    }
    return false;
}

// One that it overlaps already does not count.
static bool rises_into_an_actor(const World *world, const Thing *thing, const Body *body)
{
    Nearby near = crowd_near(world, body->at, body->radius);
    for (const Thing *other; (other = crowd_next(&near));) {
        if (is_in_the_way(thing, body, other) && other->actor.pose.z >= thing_top(thing) &&
            other->actor.pose.z < thing->ceiling)
            return true;
    }
    return false;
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

// What has no controller has only its middle on a floor, and needs no headroom.
static Body body_of(const World *world, const Thing *thing, Point at)
{
    const ActorDef *def = thing->actor.def;
    const Pose *pose = &thing->actor.pose;
    bool cheats = cheats_walls(world, thing);
    return (Body){at,
                  max_int(def->radius, SMALLEST_RADIUS),
                  cheats ? MOVES_GHOST : def->moves,
                  cheats,
                  world->grid.heights ? thing_position(thing).z : pose->z,
                  thing_top(thing),
                  def->controller && !thing->is_dead ? max_int(def->headroom - pose->stoop, 1) : 1,
                  thing->is_standing ? def->step : 0,
                  BEDROCK};
}

// `known` may be NULL.
static Range own_support(const World *world, const Thing *thing, Body body, Berths *known)
{
    if (!thing->actor.def->controller)
        body.radius = SLACK + 1;
    return support_of(world, &body, known ? known : &(Berths){0});
}

static void move_up_to(Body *body, Fixed z)
{
    body->top += z - body->z;
    body->z = z;
}

static void take_support(Thing *thing, Range support)
{
    thing->floor = support.low;
    thing->ceiling = support.high;
}

void body_step_to(Thing *thing, Fixed z)
{
    Pose *pose = &thing->actor.pose;
    Fixed most = actor_eye(thing->actor.def, pose->stoop) * 3 / 4;
    pose->glide = clamp_int(pose->glide + z - pose->z, -most, most);
    pose->z = z;
}

// Steps up to where the body has got, if there is room for it there.
static bool take_step(World *world, Thing *thing, Body *body, Berths *known)
{
    Range support = own_support(world, thing, *body, known);
    bool rises = support.low > body->z;
    if (rises)
        move_up_to(body, support.low);
    if (rises && body->moves != MOVES_GHOST &&
        (support.high - support.low < body->headroom ||
         (thing_is_solid(thing) && thing->actor.pose.z >= thing->floor &&
          rises_into_an_actor(world, thing, body))))
        return false;
    if (rises)
        body_step_to(thing, support.low);
    take_support(thing, support);
    return true;
}

// False if it is wedged.
static bool take_stride(World *world, Thing *thing, Body body)
{
    Point from = thing->actor.pose.at;
    Body start = body;
    Berths known;
    known.count = 0;
    for (int round = 0; round < PUSH_ROUNDS && !body.trapped; round++) {
        body.pushed = false;
        if (thing_is_solid(thing) && !body.ignores_actors)
            push_out_of_actors(world, thing, &body);
        push_out_of_map(world, &body, &known);
        if (body.pushed || !point_is_within(point_between(from, body.at), 2 * body.radius))
            continue;
        if (world->grid.heights && !take_step(world, thing, &body, &known)) {
            bool may_step = start.step;
            start.step = 0; // that step is a wall to it, then
            return may_step && take_stride(world, thing, start);
        }
        crowd_move(world, thing, body.at);
        return true;
    }
    return false;
}

static bool minds_landing(const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    return !def->is_player && def->moves != MOVES_FLY && thing->actor.pose.z == thing->floor;
}

void body_move(World *world, Thing *thing, Point way, bool may_drop)
{
    // No stride is longer than half the radius, so none can pass through anything.
    Fixed longest = max_int(thing->actor.def->radius, SMALLEST_RADIUS) / 2;
    for (int left = (abs(way.x) + abs(way.y)) / longest + 1; left > 0 && (way.x || way.y); left--) {
        Point stride = left == 1 ? way : (Point){way.x / left, way.y / left};
        Body body = body_of(world, thing, point_add(thing->actor.pose.at, stride));
        if (!may_drop && world->grid.heights)
            body.lowest =
                grid_space_at(&world->grid, thing_position(thing)).floor - thing->actor.def->step;
        else if (world->grid.heights && minds_landing(thing))
            body.drop =
                max_int(body.z - grid_space_at(&world->grid, (Position){body.at, body.z}).floor, 0);
        if (!take_stride(world, thing, body) || (left > 1 && work_must_stop(world)))
            return;
        way = point_between(stride, way);
    }
}

// ---- Placing ------------------------------------------------------------------------------------

bool body_is_clear(const World *world, const Thing *thing)
{
    Body body = body_of(world, thing, thing->actor.pose.at);
    body.step = 0;
    push_out_of_map(world, &body, &(Berths){0});
    return !body.pushed;
}

// Stands the body on the floor at or below z, or a step higher. False if it does not fit there.
static bool stand(const World *world, const Thing *thing, Body *body, Fixed z, Range *support)
{
    const ActorDef *def = thing->actor.def;
    body->step = def->step;
    body->z = min_int(grid_space_at(&world->grid, (Position){body->at, z + body->step}).floor,
                      z + body->step);
    *support = own_support(world, thing, *body, NULL);
    if (support->low > body->z + body->step)
        return false;
    body->z = support->low;
    body->top = min_int(body->z + def->body_height, support->high);
    body->step = 0;
    return support->high - support->low >= body->headroom;
}

static bool is_walled_off(const World *world, Position from, Position to)
{
    Point way = point_between(from.at, to.at);
    from.z = to.z = max_int(from.z, to.z) + FIXED(0.3);
    RayHit hit = world->grid.heights
                     ? ray_cast_between(world, from, to, RAY_TOUCH)
                     : ray_cast(world, from.at, point_angle(way), point_length(way));
    work_add_ray(world, hit.hit ? hit.distance : point_length(way));
    return hit.hit && hit.distance > 0; // from within a wall, any way out will do
}

// It must touch neither the map, nor if `minds_actors` any solid actor. Away from where it was
// wanted, it is put on no floor that is much lower.
static bool try_place(World *world, Thing *thing, Position wanted, Point at, bool minds_actors)
{
    Body body = body_of(world, thing, at);
    Range support = {0, OPEN_SKY};
    work_add_squares(world, PLACING_SQUARES);
    bool is_aside = at.x != wanted.at.x || at.y != wanted.at.y;
    if (world->grid.heights && (!stand(world, thing, &body, wanted.z, &support) ||
                                (is_aside && body.z < wanted.z - FIXED_ONE)))
        return false;
    push_out_of_map(world, &body, &(Berths){0});
    if (body.pushed || (minds_actors && meets_an_actor(world, thing, &body)) ||
        is_walled_off(world, wanted, (Position){at, body.z}))
        return false;
    crowd_move(world, thing, at);
    Actor *actor = &thing->actor;
    actor->previous.at = at;
    if (world->grid.heights) {
        take_support(thing, support);
        actor->pose.z = actor->previous.z =
            support.low + min_int(actor->def->z, support.high - support.low - body.headroom);
        actor->pose.glide = actor->previous.glide = thing->climb = 0;
    }
    return true;
}

// Tries ever larger squares of places, half a tile apart.
bool body_place(World *world, Thing *thing, Position position, int reach, bool minds_actors)
{
    position.z = min_int(position.z, grid_space_at(&world->grid, position).floor);
    for (int ring = 0; ring <= 2 * reach; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                Point at = point_add(position.at, (Point){dx * FIXED_HALF, dy * FIXED_HALF});
                if (try_place(world, thing, position, at, minds_actors))
                    return true;
                if (work_must_stop(world))
                    return false;
            }
        }
    }
    return false;
}

// ---- Up and down --------------------------------------------------------------------------------

void body_find_support(const World *world, Thing *thing)
{
    Body body = body_of(world, thing, thing->actor.pose.at);
    body.z = thing->actor.pose.z;
    body.step = 0;
    body.moves = MOVES_GHOST; // so that what it is stuck in does not count
    take_support(thing, own_support(world, thing, body, NULL));
}

// A monster that falls into a crowd would otherwise stay on its heads.
static bool squeezes_in(const Thing *thing, const Thing *other)
{
    const ActorDef *def = thing->actor.def, *others = other->actor.def;
    return !def->is_player && def->moves != MOVES_FLY && others->controller && !others->is_player;
}

Range body_leeway(const World *world, const Thing *thing)
{
    const Pose *pose = &thing->actor.pose;
    Body body = body_of(world, thing, pose->at);
    Fixed lowest = min_int(thing->floor, pose->z);
    Fixed highest = min_int(thing->ceiling - body.headroom, 2 * MAX_HEIGHT);
    Nearby near = crowd_near(world, pose->at, body.radius);
    for (const Thing *other;
         thing_is_solid(thing) && !body.ignores_actors && (other = crowd_next(&near));) {
        if (!is_over_or_under(thing, &body, other) || squeezes_in(thing, other))
            continue;
        if (thing_top(other) <= pose->z + LONGEST_RIDE)
            lowest = max_int(lowest, min_int(thing_top(other), highest));
        else if (other->actor.pose.z >= body.top && other->floor <= thing->ceiling - 1)
            highest = min_int(highest, pose->z + other->actor.pose.z - body.top);
    }
    return (Range){lowest - pose->z, max_int(highest - pose->z, 0)};
}

void body_slip_off(World *world, Thing *thing, Fixed distance)
{
    Body body = body_of(world, thing, thing->actor.pose.at);
    Point way = {1, 0}; // from dead centre, any way will do
    Nearby near = crowd_near(world, body.at, body.radius);
    for (const Thing *other; (other = crowd_next(&near));) {
        if (is_over_or_under(thing, &body, other) && abs(thing_top(other) - body.z) <= LONGEST_RIDE)
            way = point_add(way, thing_offset(other, thing));
    }
    body_move(world, thing, point_scale(point_unit(way, point_length(way)), distance), true);
}

void body_rise(const World *world, Thing *thing, Fixed rise)
{
    Range leeway = body_leeway(world, thing);
    thing->actor.pose.z += clamp_int(rise, min_int(leeway.low, 0), leeway.high);
    body_find_support(world, thing); // it may be over a fitting now
}

static Body rider_of(const World *world, const Thing *thing)
{
    Body body = body_of(world, thing, thing->actor.pose.at);
    body.step = LONGEST_RIDE;
    return body;
}

bool body_is_pinched(const World *world, const Thing *thing)
{
    Body body = rider_of(world, thing);
    Fixed needed = thing->actor.def->controller ? body.headroom : thing->actor.def->headroom;
    Range support = own_support(world, thing, body, NULL);
    return body.moves != MOVES_GHOST && support.high - support.low < needed &&
           support.high - support.low < thing->ceiling - thing->floor;
}

// Scenery keeps its height above its floor. What lies in a shut crusher stays there.
void body_ride(const World *world, Thing *thing)
{
    Body body = rider_of(world, thing);
    Range support = own_support(world, thing, body, NULL);
    Pose *pose = &thing->actor.pose;
    bool is_fixed = !thing->actor.def->controller && !thing->actor.def->gravity;
    if (support.low > body.z + body.step)
        return;
    if (is_fixed || (pose->z <= thing->floor && support.low >= thing->floor - LONGEST_RIDE))
        pose->z += support.low - thing->floor;
    else
        pose->z = max_int(min_int(pose->z, support.high - body.headroom), support.low);
    take_support(thing, support);
}

static bool has_ladder(const World *world, const Body *body, int x, int y)
{
    Stack stack;
    grid_stack(&world->grid, x, y, &stack);
    for (const Slab *slab = stack.slabs; slab < stack.slabs + stack.count; slab++) {
        if (slab->high > body->z && slab->low < body->z + body->headroom &&
            site_tile(world, (Site){x, y, slab->storey})->is_ladder)
            return true;
    }
    return false;
}

bool body_finds_ladder(const World *world, const Thing *thing, Point *towards)
{
    Body body = body_of(world, thing, thing->actor.pose.at);
    body.radius += LADDER_REACH;
    body.z -= body.z > thing->floor; // it has just left the top
    for (Side side = 0; side < SIDES && body.moves != MOVES_GHOST; side++) {
        *towards = (Point){side_dx(side) * FIXED_ONE, side_dy(side) * FIXED_ONE};
        Point edge = point_add(body.at, point_scale(*towards, body.radius));
        int x = fixed_floor(edge.x), y = fixed_floor(edge.y);
        if (grid_contains(&world->grid, x, y) && has_ladder(world, &body, x, y))
            return true;
    }
    return false;
}

// ---- Touching -----------------------------------------------------------------------------------

bool body_overlaps_tile(const Thing *thing, int x, int y)
{
    return point_is_within(offset_from(whole_tile(x, y), thing->actor.pose.at),
                           max_int(thing->actor.def->radius - SLACK, 1));
}

bool bodies_touch(const Thing *a, const Thing *b)
{
    return point_is_within(thing_offset(a, b),
                           a->actor.def->radius + b->actor.def->radius + TOUCH) &&
           share_heights(a->actor.pose.z, thing_top(a), b);
}
