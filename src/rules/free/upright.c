#include "rules/free/upright.h"

#include <stdlib.h>

#include "rules/free/body.h"
#include "rules/free/harm.h"
#include "rules/free/things.h"

enum { GLIDE_TICS = 6 }; // in which the eye makes up two thirds of a step

#define CORPSE_GRAVITY FIXED(6)
#define USUAL_GRAVITY FIXED(10)
#define STOOPING_SPEED FIXED(3)
#define SLIPPING_SPEED FIXED(3)
#define LONGEST_PART FIXED(0.1)
#define CLIMBING_PACE FIXED(0.6)
#define JUMP_TO_SPARE FIXED(0.03) // so that a ledge as high as a jump can be landed on

// With heights, a ghost that is no player drifts through floors as well as walls.
static bool floats(const World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    return def->moves == MOVES_FLY ||
           (world->grid.heights &&
            (def->moves == MOVES_SWIM || (def->moves == MOVES_GHOST && !def->is_player)));
}

Fixed gravity_of(const World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    if (!def->controller)
        return thing->is_dead ? 0 : def->gravity;
    if (floats(world, thing))
        return thing->is_dead ? CORPSE_GRAVITY : 0;
    if (world->grid.heights && !def->has_gravity)
        return USUAL_GRAVITY;
    return thing->is_dead ? CORPSE_GRAVITY : def->gravity;
}

// ---- Ladders ------------------------------------------------------------------------------------

// `towards` is the way into the ladder.
static bool is_at_ladder(const World *world, const Thing *thing, Point *towards)
{
    return world->grid.heights && thing->actor.def->climbs && !thing->is_dead &&
           thing->climb <= 0 && !floats(world, thing) && body_finds_ladder(world, thing, towards);
}

static void climb_or_move(World *world, Thing *thing, Point way, bool may_drop)
{
    Point towards;
    if (is_at_ladder(world, thing, &towards)) {
        Fixed push = fixed_mul(way.x, towards.x) + fixed_mul(way.y, towards.y);
        bool climbs = push > 0 ? 2 * push > point_length(way) : thing->actor.pose.z > thing->floor;
        if (climbs) {
            body_rise(world, thing, fixed_mul(push, CLIMBING_PACE));
            thing->is_standing = true;
            way = push < 0 ? point_between(point_scale(towards, push), way) : way;
        }
    }
    body_move(world, thing, way, may_drop);
}

// On its way down. False if it is in the air, on a ladder, or has more than a step below it.
static bool keeps_to_stairs(const World *world, Thing *thing, Range leeway)
{
    Point towards;
    bool steps = thing->is_standing && -leeway.low <= thing->actor.def->step &&
                 !is_at_ladder(world, thing, &towards);
    if (steps)
        body_step_to(thing, thing->actor.pose.z + leeway.low);
    return steps;
}

// A long way is gone in parts, so that it misses no ladder or step however many tics it takes.
void thing_travel(World *world, Thing *thing, Point way, bool may_drop)
{
    int parts = world->grid.heights ? max_int(abs(way.x), abs(way.y)) / LONGEST_PART + 1 : 1;
    for (; parts > 1; parts--) {
        Point part = {way.x / parts, way.y / parts};
        climb_or_move(world, thing, part, may_drop);
        if (thing->actor.pose.z > thing->floor && gravity_of(world, thing))
            keeps_to_stairs(world, thing, body_leeway(world, thing));
        way = point_between(part, way);
    }
    climb_or_move(world, thing, way, may_drop);
}

// ---- Jumping and crouching ----------------------------------------------------------------------

static void stoop(const World *world, Thing *thing, bool crouches)
{
    const ActorDef *def = thing->actor.def;
    Pose *pose = &thing->actor.pose;
    Fixed deepest = def->crouch ? max_int(def->headroom - def->crouch, 0) : 0;
    Fixed change = in_this_step(world, STOOPING_SPEED);
    if (!crouches && pose->stoop)
        change = -min_int(change, body_leeway(world, thing).high);
    if (crouches || pose->stoop)
        pose->stoop = clamp_int(pose->stoop + change, 0, deepest);
}

void thing_take_stance(World *world, Thing *thing, uint32_t buttons)
{
    const ActorDef *def = thing->actor.def;
    if (!world->grid.heights)
        return;
    if (def->moves == MOVES_FLY) {
        int way = !!(buttons & RC_JUMP) - !!(buttons & RC_CROUCH);
        thing_fly(world, thing, way * in_this_step(world, def->speed));
        return;
    }
    stoop(world, thing, buttons & RC_CROUCH);
    if (buttons & RC_JUMP && def->jump && thing->is_standing) {
        thing->climb =
            fixed_root(2 * (int64_t)gravity_of(world, thing) * (def->jump + JUMP_TO_SPARE));
        thing->is_standing = false;
    }
}

// ---- Flying and swimming ------------------------------------------------------------------------

void thing_fly(World *world, Thing *thing, Fixed rise)
{
    Pose *pose = &thing->actor.pose;
    if (world->grid.heights)
        body_rise(world, thing, rise);
    else
        pose->z =
            clamp_int(pose->z + rise, 0, max_int(FIXED_ONE - thing->actor.def->body_height, 0));
}

void thing_hover(World *world, Thing *thing, const Thing *enemy)
{
    const ActorDef *def = thing->actor.def;
    const Intent *intent = &thing->intent;
    Pose *pose = &thing->actor.pose;
    if (!floats(world, thing) || def->moves == MOVES_SWIM)
        return;
    Fixed wanted = def->z + (enemy ? enemy->actor.pose.z : thing->floor);
    if (!world->grid.heights) {
        Fixed most = in_this_step(world, def->speed / 2);
        wanted = min_int(wanted, max_int(FIXED_ONE - def->body_height, def->z));
        pose->z += clamp_int(wanted - pose->z, -most, most);
        return;
    }
    if (intent->pace != PACE_STILL && intent->opening.low < intent->opening.high)
        wanted = clamp_int(wanted, intent->opening.low, intent->opening.high - def->headroom);
    Fixed most = in_this_step(world, def->speed), rise = clamp_int(wanted - pose->z, -most, most);
    if (def->moves == MOVES_GHOST) {
        pose->z += rise;
        body_find_support(world, thing);
    } else if (rise) {
        body_rise(world, thing, rise);
    }
}

// Just under the surface, or if it has a `z`, that far above the bed or further below the surface.
static void swim(const World *world, Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    Pose *pose = &thing->actor.pose;
    Space space = grid_space_at(&world->grid, thing_position(thing));
    Fixed surface = space.is_floor ? grid_heights(&world->grid, space.site)->surface : BEDROCK;
    Fixed wanted = space.floor + def->z, lowest = min_int(wanted, space.floor);
    if (surface > space.floor) {
        Fixed under = min_int(surface, space.ceiling) - def->body_height;
        wanted = def->z > 0 ? min_int(wanted, under) : under + def->z;
        lowest = space.floor;
    }
    Fixed most = thing->age > world->tics ? in_this_step(world, def->speed) : MAX_HEIGHT;
    thing->floor = space.floor;
    thing->ceiling = space.ceiling;
    pose->z = max_int(pose->z + clamp_int(wanted - pose->z, -most, most), lowest);
}

// ---- Falling ------------------------------------------------------------------------------------

static void fall_on_flat(const World *world, Thing *thing, Fixed gravity)
{
    thing->climb = max_int(thing->climb - in_this_step(world, gravity), -FASTEST);
    thing->actor.pose.z = max_int(thing->actor.pose.z + in_this_step(world, thing->climb), 0);
    if (!thing->actor.pose.z)
        thing->climb = 0;
}

// Water breaks any fall. `speed` is what it had `further` before it landed.
static void land(World *world, Thing *thing, Fixed gravity, Fixed speed, Fixed further)
{
    const ActorDef *def = thing->actor.def;
    int64_t height = (int64_t)speed * speed / (2 * gravity) + further;
    Space space = grid_space_at(&world->grid, thing_position(thing));
    bool is_wet =
        space.is_floor && grid_heights(&world->grid, space.site)->surface > thing->actor.pose.z;
    int64_t damage = ((height - def->safe_fall) * def->fall_damage + FIXED_HALF) >> 16;
    if (height > def->step && !thing->is_dead)
        world_sound(world, &def->sounds.step, &thing->actor.pose.at);
    if (damage > 0 && !is_wet)
        thing_hurt(world, thing,
                   (Blow){damage < 1000000 ? (int)damage : 1000000, .from = thing->actor.pose.at});
}

static void fall(World *world, Thing *thing, Fixed gravity)
{
    Pose *pose = &thing->actor.pose;
    Range leeway = body_leeway(world, thing);
    Point towards;
    if (keeps_to_stairs(world, thing, leeway)) {
        if (pose->z > thing->floor && thing->actor.def->controller && !thing->actor.def->is_player)
            body_slip_off(world, thing, in_this_step(world, SLIPPING_SPEED));
        return;
    }
    if ((thing->is_standing = is_at_ladder(world, thing, &towards))) {
        thing->climb = 0;
        return;
    }
    Fixed before = thing->climb;
    thing->climb = max_int(before - in_this_step(world, gravity), -FASTEST);
    Fixed rise = in_this_step(world, (before + thing->climb) / 2);
    pose->z += clamp_int(rise, leeway.low, max_int(leeway.high, leeway.low));
    thing->is_standing = rise <= leeway.low;
    if (thing->is_standing || rise > leeway.high)
        thing->climb = 0;
    if (thing->is_standing)
        land(world, thing, gravity, before, -leeway.low);
}

static void catch_up(const World *world, Fixed *glide)
{
    for (int tic = 0; tic < world->tics; tic++)
        *glide -= abs(*glide) < GLIDE_TICS * 32 ? *glide : *glide / GLIDE_TICS;
}

void thing_fall(World *world, Thing *thing)
{
    Pose *pose = &thing->actor.pose;
    if (!world->grid.heights) {
        if (pose->z > 0 && gravity_of(world, thing))
            fall_on_flat(world, thing, gravity_of(world, thing));
        return;
    }
    const ActorDef *def = thing->actor.def;
    Fixed gravity = gravity_of(world, thing);
    if (def->moves == MOVES_SWIM && def->controller && !thing->is_dead)
        swim(world, thing);
    else if (gravity && (pose->z > thing->floor || thing->climb > 0))
        fall(world, thing, gravity);
    else
        thing->is_standing = true, thing->climb = 0;
    if (pose->glide)
        catch_up(world, &pose->glide);
}
