#include "rules/free/movers.h"

#include <stdlib.h>

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/harm.h"

enum { CRUSH_TICS = TICS_PER_SECOND / 2 };
enum { SHIFTING_SQUARES = 4 }; // as much work as moving a floor a little

#define EASING_SPEED FIXED(1.5)
#define CALLING_HEIGHT FIXED(0.5) // one who is this near to a lift's other stop calls it

bool give_heights(World *world)
{
    if (world->grid.heights)
        return true;
    if (!relief_raise(world))
        return false;
    world->motions++;
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (thing && !thing->is_shot)
            body_find_support(world, thing);
    }
    return true;
}

// ---- Starting -----------------------------------------------------------------------------------

Shift motion_shift(const World *world, Site site, const Motion *motion)
{
    const Heights *own = grid_heights(&world->grid, site);
    const StatedHeights *to = &motion->to;
    Fixed level = world->grid.levels[site.storey];
    bool is_wall = own->filling == FILLED_WITH_WALL;
    Shift shift = {0};
    if (is_wall ? to->has_top : to->has_floor)
        shift.floor = level + (is_wall ? to->top : to->floor) - heights_tread(own);
    if (to->has_ceiling && own->ceiling != OPEN_SKY)
        shift.ceiling = level + to->ceiling - own->ceiling;
    return relief_possible_shift(world, site, shift);
}

static void play_sound(World *world, const Mover *mover)
{
    Point at = site_middle(mover->site);
    if (mover == &world->movers.items[mover->leader])
        world_sound(world, &site_tile(world, mover->site)->sound, &at);
}

// One that is sent again before it is back still goes back to where it first came from.
static void aim(Travel *travel, MoverManner manner, Fixed now, Fixed shift, bool comes_back)
{
    Fixed home = manner == MOVER_COMES_BACK ? travel->to : travel->from;
    bool is_away = manner == MOVER_RETURNS || manner == MOVER_COMES_BACK;
    travel->from = comes_back && is_away ? home : now;
    travel->to = now + shift;
}

// `leader` is -1 for the first of its group.
static bool start(World *world, Site site, const Motion *motion, int *leader)
{
    const Heights *own = grid_heights(&world->grid, site);
    Shift shift = motion_shift(world, site, motion);
    if (own->filling == FILLED_WITH_AIR || (!shift.floor && !shift.ceiling && !own->mover))
        return true;
    Mover *mover = relief_mover(world, site);
    if (!mover)
        return false;
    if (mover->manner == MOVER_REPEATS && motion->repeats)
        return true;
    bool comes_back = motion->returns || motion->repeats,
         was_resting = mover->manner == MOVER_RESTS;
    bool goes_on = mover->manner == MOVER_GOES && !comes_back; // in the part that is not named
    if (!goes_on || motion->to.has_floor || motion->to.has_top)
        aim(&mover->floor, mover->manner, heights_tread(own), shift.floor, comes_back);
    if (!goes_on || motion->to.has_ceiling)
        aim(&mover->ceiling, mover->manner, own->ceiling, shift.ceiling, comes_back);
    mover->manner = motion->repeats ? MOVER_REPEATS : comes_back ? MOVER_RETURNS : MOVER_GOES;
    mover->speed = motion->speed;
    mover->wait = motion->wait;
    mover->pause = 0;
    mover->damage = motion->damage;
    mover->leader = *leader = *leader < 0 ? own->mover - 1 : *leader;
    if (was_resting && (shift.floor || shift.ceiling))
        play_sound(world, mover);
    return true;
}

bool movers_start(World *world, Zone zone, const Motion *motion)
{
    bool started = give_heights(world);
    int leader = -1;
    work_add(world, zone.area.width * zone.area.height);
    for (int y = zone.area.y; y < zone.area.y + zone.area.height; y++) {
        for (int x = zone.area.x; started && zone_finds_cell(world, zone, &x, y); x++)
            started = start(world, (Site){x, y, zone.storey}, motion, &leader);
    }
    world->motions++;
    return started;
}

// ---- Waiting ------------------------------------------------------------------------------------

static Mover *leader_of(const World *world, const Mover *mover)
{
    return &world->movers.items[mover->leader];
}

// By riding it, or by waiting beside it: at its other stop, or wherever it is too high to get on.
static bool calls_lift(const World *world, const Thing *thing, const Mover *lift)
{
    const ActorDef *def = thing->actor.def;
    int dx = abs(fixed_floor(thing->actor.pose.at.x) - lift->site.x);
    int dy = abs(fixed_floor(thing->actor.pose.at.y) - lift->site.y);
    if (!def->controller || thing->is_dead || dx + dy > 1 ||
        (def->moves != MOVES_WALK && def->moves != MOVES_WADE))
        return false;
    if (dx || dy)
        return abs(thing->floor - lift->floor.to) <= CALLING_HEIGHT ||
               (lift->floor.to < thing->floor && thing->floor + CALLING_HEIGHT < lift->floor.from);
    return thing->floor == heights_tread(grid_heights(&world->grid, lift->site));
}

static void hear_calls(World *world, const Mover *lift)
{
    Nearby near = crowd_near(world, site_middle(lift->site), FIXED_ONE);
    for (const Thing *thing; !leader_of(world, lift)->is_called && (thing = crowd_next(&near));)
        leader_of(world, lift)->is_called = calls_lift(world, thing, lift);
}

static void keep_waiting(World *world, Mover *mover)
{
    if (mover->manner == MOVER_LIFTS && !leader_of(world, mover)->is_called)
        mover->pause = max_int(mover->wait, 1);
    else
        count_down(world, &mover->pause);
    if (!mover->pause)
        play_sound(world, mover);
}

static void turn_round(Travel *travel)
{
    *travel = (Travel){travel->to, travel->from, travel->moved, travel->last};
}

static void arrive(World *world, Mover *mover)
{
    if (mover->manner == MOVER_GOES || mover->manner == MOVER_COMES_BACK) {
        mover->manner = MOVER_RESTS;
        world->motions++;
        return;
    }
    turn_round(&mover->floor);
    turn_round(&mover->ceiling);
    mover->pause = max_int(mover->wait, 1);
    mover->manner = mover->manner == MOVER_RETURNS ? MOVER_COMES_BACK : mover->manner;
}

// ---- Moving -------------------------------------------------------------------------------------

static bool is_moving(const Mover *mover)
{
    return mover->manner != MOVER_RESTS && !mover->pause;
}

// Towards its goal, by `most` at most.
static Shift next_shift(const World *world, const Mover *mover, Fixed most)
{
    const Heights *own = grid_heights(&world->grid, mover->site);
    return relief_possible_shift(
        world, mover->site,
        (Shift){clamp_int(mover->floor.to - heights_tread(own), -most, most),
                clamp_int(mover->ceiling.to - own->ceiling, -most, most)});
}

// A wide body is on many. Once the turn must stop, only that under its middle counts.
static bool is_on(const World *world, const Thing *thing, const Mover *mover)
{
    return !thing->is_shot && body_overlaps_tile(thing, mover->site.x, mover->site.y) &&
           (!work_must_stop(world) ||
            thing->cell == mover->site.y * world->grid.width + mover->site.x);
}

// One who was wedged already does not count, or nothing could set them free.
static bool is_pinched(const World *world, const Thing *thing, const Mover *mover)
{
    bool matters = thing->actor.def->controller || (mover->damage && thing_is_mortal(thing));
    return matters && !thing->is_dead && is_on(world, thing, mover) &&
           body_is_pinched(world, thing);
}

static void look_for_victims(World *world, const Mover *mover)
{
    Nearby near = crowd_near(world, site_middle(mover->site), FIXED_HALF);
    for (Thing *thing; (thing = crowd_next(&near));) {
        if (!is_pinched(world, thing, mover))
            continue;
        leader_of(world, mover)->is_blocked = true;
        thing->is_pinched = true;
        thing->crushing = max_int(thing->crushing, mover->damage);
    }
}

static void carry_riders(World *world, const Mover *mover)
{
    work_add_squares(world, SHIFTING_SQUARES);
    Nearby near = crowd_near(world, site_middle(mover->site), FIXED_HALF);
    for (Thing *thing; (thing = crowd_next(&near));) {
        if (is_on(world, thing, mover))
            body_ride(world, thing);
    }
}

// All that still have some way to go in this step, beyond `gone`, move a little further. Then a
// group that has caught somebody moves back. False if none moved.
static bool advance_a_little(World *world, Fixed gone)
{
    work_add(world, world->movers.count);
    FOR_EACH (Mover, mover, world->movers) {
        Fixed way = mover->speed ? max_int(in_this_step(world, mover->speed), 1) : 2 * MAX_HEIGHT;
        bool goes = is_moving(mover) && !leader_of(world, mover)->is_blocked && way > gone;
        mover->shift =
            goes ? next_shift(world, mover, min_int(way - gone, LONGEST_RIDE)) : (Shift){0};
        if (mover->shift.floor || mover->shift.ceiling)
            relief_shift(world, mover, mover->shift);
    }
    FOR_EACH (const Mover, mover, world->movers) {
        if (mover->shift.floor || mover->shift.ceiling)
            look_for_victims(world, mover);
    }
    FOR_EACH (Mover, mover, world->movers) {
        if ((mover->shift.floor || mover->shift.ceiling) && leader_of(world, mover)->is_blocked) {
            relief_shift(world, mover, (Shift){-mover->shift.floor, -mover->shift.ceiling});
            mover->shift = (Shift){0};
        }
    }
    bool has_moved = false;
    FOR_EACH (const Mover, mover, world->movers) {
        if (mover->shift.floor || mover->shift.ceiling)
            carry_riders(world, mover), has_moved = true;
    }
    return has_moved;
}

// One who is caught only by an edge is eased towards the middle of their tile.
static void ease_clear(World *world, Thing *thing)
{
    const Pose *pose = &thing->actor.pose;
    Space space = grid_space_at(&world->grid, thing_position(thing));
    Point way = point_between(pose->at, site_middle(space.site));
    Fixed length = point_length(way);
    if (space.ceiling - space.floor > thing->actor.def->headroom + 2 * LONGEST_RIDE)
        body_move(world, thing,
                  point_scale(point_unit(way, length),
                              min_int(length, in_this_step(world, EASING_SPEED))),
                  true);
}

// Hurting may set off anything, so it waits until all have moved.
static void press(World *world)
{
    bool is_due = (world->time + world->tics) / CRUSH_TICS > world->time / CRUSH_TICS;
    for (int i = 0, count = world->actors.order.count; i < count; i++) {
        Thing *thing = thing_at(world, i);
        if (!thing || !thing->is_pinched)
            continue;
        int damage = thing->crushing;
        thing->is_pinched = false;
        thing->crushing = 0;
        if (!damage)
            ease_clear(world, thing);
        else if (is_due)
            thing_hurt(world, thing, (Blow){damage, .from = thing->actor.pose.at});
    }
}

void movers_advance(World *world)
{
    FOR_EACH (Mover, mover, world->movers)
        mover->is_called = mover->is_blocked = false;
    FOR_EACH (const Mover, mover, world->movers) {
        if (mover->manner == MOVER_LIFTS && mover->pause)
            hear_calls(world, mover);
    }
    FOR_EACH (Mover, mover, world->movers) {
        if (mover->pause)
            keep_waiting(world, mover);
    }
    for (Fixed gone = 0; advance_a_little(world, gone) && !work_must_stop(world);)
        gone += LONGEST_RIDE;
    bool is_any_blocked = false;
    FOR_EACH (Mover, mover, world->movers) {
        Shift left = is_moving(mover) ? next_shift(world, mover, 1) : (Shift){1};
        if (!left.floor && !left.ceiling)
            arrive(world, mover);
        is_any_blocked |= mover->is_blocked;
    }
    if (is_any_blocked)
        press(world);
}
