#include "rules/free/minds.h"

#include <stdlib.h>

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/upright.h"
#include "rules/free/weapons.h"
#include "rules/kits/kits.h"

enum {
    THOUGHT_TICS = 8,
    PATIENCE = 20, // tics of being hindered, before it tries a way round
    SWERVE_TICS = 24,
    SHORTEST_STRIDE = 16, // less is only rounding
};

#define LONGEST_BLIND_WALK FIXED(0.3) // between two thoughts
#define FACING FIXED(30)

Fixed wanted_distance(const Thing *thing, Fixed usual)
{
    return thing->actor.def->mind.has_distance ? thing->actor.def->mind.distance : usual;
}

void hold_ground(World *world, Thing *thing, const Thing *enemy)
{
    (void)world;
    thing->intent.facing = point_angle(thing_offset(thing, enemy));
}

static Fixed speed_of(const World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    Fixed speed = thing->intent.pace == PACE_RUN ? def->run_speed : def->speed;
    if (def->moves == MOVES_WALK || def->moves == MOVES_WADE)
        speed = fixed_mul(speed, ground_under(world, thing)->pace);
    return (Fixed)((int64_t)speed * world->game->difficulty.speed[world->skill] / 100);
}

// An enemy in sight is better than one out of sight.
static void keep_watch(World *world, Thing *thing)
{
    Intent *intent = &thing->intent;
    const Thing *enemy = enemy_of(world, thing);
    const Mind *mind = &thing->actor.def->mind;
    intent->sees_enemy = enemy && thing_can_see(world, thing, enemy);
    const Thing *seen = intent->sees_enemy ? enemy : thing_look_round(world, thing);
    if (seen && enemy)
        intent->enemy = seen->actor.member.uid;
    else if (seen)
        thing_alert(world, thing, seen);
    else if (mind->has_memory && intent->unseen >= mind->memory)
        intent->enemy = (RcUid){0};
    intent->sees_enemy = seen;
    intent->unseen = seen ? 0 : intent->unseen;
}

// Steps aside for a while, which gets it round those who stand in its way.
static void swerve(World *world, Thing *thing)
{
    Intent *intent = &thing->intent;
    Angle turn = roll(world, (Range){FIXED(60), FIXED(120)});
    intent->way = point_facing(point_angle(intent->way) + (happens(world, 50) ? turn : -turn));
    intent->swerving = SWERVE_TICS;
    intent->hindered = 0;
    intent->may_drop = false;
    intent->has_goal = false;
}

static const Thing *place_of_errand(World *world, Thing *thing, const Thing *enemy)
{
    FOR_EACH_KIT (kit) {
        const Thing *place = kit->run_errand ? kit->run_errand(world, thing, enemy) : NULL;
        if (place)
            return place;
    }
    return NULL;
}

// A flyer would otherwise keep level with its enemy, and so might never come down to the place.
static void go_on_errand(World *world, Thing *thing, const Thing *place)
{
    const ActorDef *def = thing->actor.def;
    Range *opening = &thing->intent.opening;
    seek(world, thing, place);
    if (def->moves != MOVES_FLY || !world->grid.heights)
        return;
    if (opening->low >= opening->high)
        *opening = (Range){thing->floor, thing->ceiling};
    opening->high = min_int(opening->high, opening->low + max_int(def->z, 0) + def->headroom);
}

static void put_off_thinking(const World *world, Thing *thing)
{
    Fixed a_tic = max_int(speed_of(world, thing) / TICS_PER_SECOND, 1);
    thing->intent.next_thought = clamp_int(LONGEST_BLIND_WALK / a_tic, 1, THOUGHT_TICS);
}

static void think(World *world, Thing *thing, Conduct conduct)
{
    Intent *intent = &thing->intent;
    keep_watch(world, thing);
    const Thing *enemy = enemy_of(world, thing);
    Idling own_habit = thing->actor.def->mind.idle;
    if (intent->hindered >= PATIENCE) {
        swerve(world, thing);
    } else if (!intent->swerving) {
        intent->pace = PACE_STILL;
        const Thing *place = place_of_errand(world, thing, enemy);
        if (place)
            go_on_errand(world, thing, place);
        else if (enemy)
            (intent->waiting ? hold_ground : conduct.tactic)(world, thing, enemy);
        else
            pass_the_time(world, thing, own_habit ? own_habit : conduct.habit);
    }
    put_off_thinking(world, thing);
}

static bool is_in_range(const World *world, const WeaponDef *weapon, const Thing *thing,
                        const Thing *enemy)
{
    return weapon && things_are_within(world, thing, enemy, weapon_range(weapon));
}

static void try_attack(World *world, Thing *thing, const Thing *enemy)
{
    const ActorDef *def = thing->actor.def;
    Point way = thing_offset(thing, enemy);
    thing->uses_close_weapon = is_in_range(world, def->close_weapon, thing, enemy);
    if (!thing->uses_close_weapon && !is_in_range(world, def->weapon, thing, enemy))
        return;
    thing->intent.facing = point_angle(way);
    if (abs(angle_between(thing->actor.pose.angle, thing->intent.facing)) <= FACING)
        attack_begin(world, thing);
}

// How far it may go in this step: a chaser stops at its distance from an enemy in sight.
static Fixed stride_of(const World *world, const Thing *thing, const Thing *quarry)
{
    Fixed stride = in_this_step(world, speed_of(world, thing));
    if (!quarry || !thing->intent.sees_enemy)
        return stride;
    Fixed nearest = max_int(wanted_distance(thing, FIXED(0.8)),
                            thing->actor.def->radius + quarry->actor.def->radius);
    if (!things_are_within(world, thing, quarry, nearest + stride))
        return stride;
    return max_int(fixed_root(things_square(world, thing, quarry)) - nearest, 0);
}

static bool is_at_opening_door(const World *world, const Thing *thing)
{
    const Cell *cell =
        grid_at(&world->grid, grid_space_at(&world->grid, thing_position(thing)).site);
    return cell_tile(world, cell)->shape == SHAPE_DOOR &&
           world->doors.items[cell->door].mode == DOOR_OPENING;
}

// One that climbs or flies upwards is getting somewhere too.
static void walk(World *world, Thing *thing, Fixed stride)
{
    Actor *actor = &thing->actor;
    Intent *intent = &thing->intent;
    Point from = actor->pose.at;
    bool minds_ledges = !intent->may_drop && gravity_of(world, thing);
    thing_travel(world, thing, point_scale(intent->way, stride), !minds_ledges);
    bool hindered = point_is_within(point_between(from, actor->pose.at), stride / 3) &&
                    (!world->grid.heights || abs(actor->pose.z - actor->previous.z) < stride / 3);
    intent->hindered = hindered && !is_at_opening_door(world, thing)
                           ? min_int(intent->hindered + world->tics, PATIENCE)
                           : 0;
    if (!hindered)
        thing_note_walk(world, thing, stride);
}

static void carry(World *world, const Thing *thing)
{
    Thing *load = pool_get(&world->actors, thing->intent.carried);
    if (!load)
        return;
    crowd_move(world, load, thing->actor.pose.at);
    load->actor.pose.z = thing->actor.pose.z + thing->actor.def->height;
    load->climb = 0;
    load->floor = thing->floor;
    load->ceiling = thing->ceiling;
}

void mind_steer(World *world, Actor *actor, Conduct conduct)
{
    Thing *thing = (Thing *)actor;
    Intent *intent = &thing->intent;
    count_down(world, &intent->next_thought);
    count_down(world, &intent->waiting);
    count_down(world, &intent->swerving);
    intent->unseen = min_int(intent->unseen + world->tics, actor->def->mind.memory);
    if (!intent->next_thought)
        think(world, thing, conduct);
    if (!thing_is_alive(thing))
        return;
    const Thing *enemy = enemy_of(world, thing);
    if (enemy && thing_is_busy(thing))
        hold_ground(world, thing, enemy);
    else if (enemy && intent->sees_enemy && !intent->waiting && !thing->cooldown)
        try_attack(world, thing, enemy);
    thing_turn_to(world, thing, intent->facing);
    thing_hover(world, thing, enemy);
    bool moves = intent->pace != PACE_STILL && !thing_is_busy(thing);
    Fixed stride = moves ? stride_of(world, thing, conduct.tactic == chase ? enemy : NULL) : 0;
    if (stride > SHORTEST_STRIDE)
        walk(world, thing, stride);
    carry(world, thing);
    thing_show_gait(thing, stride <= SHORTEST_STRIDE ? ENTRY_STAND
                           : enemy                   ? ENTRY_CHASE
                                                     : ENTRY_PATROL);
}

static bool is_near(const World *world, const Thing *thing, Position goal, Fixed near)
{
    Fixed floor = grid_space_at(&world->grid, goal).floor;
    return point_is_within(point_between(thing->actor.pose.at, goal.at), near) &&
           abs(floor - thing->floor) <= max_int(thing->actor.def->step, near);
}

// On the last stretch it thinks in every step, so as not to pass the goal.
bool mind_lead(World *world, Actor *actor, Position goal, Fixed near)
{
    Thing *thing = (Thing *)actor;
    Intent *intent = &thing->intent;
    Fixed left = point_length(point_between(actor->pose.at, goal.at));
    if (is_near(world, thing, goal, near)) {
        intent->pace = PACE_STILL;
        thing_show_gait(thing, ENTRY_STAND);
        return true;
    }
    thing->is_led = true;
    count_down(world, &intent->next_thought);
    count_down(world, &intent->swerving);
    if (!intent->next_thought || left < FIXED_ONE || intent->pace == PACE_STILL) {
        if (intent->hindered >= PATIENCE)
            swerve(world, thing);
        else if (!intent->swerving)
            make_for(world, thing, goal, LONGEST_LEAD);
        put_off_thinking(world, thing);
    }
    thing_turn_to(world, thing, intent->facing);
    thing_hover(world, thing, NULL);
    Fixed stride = intent->pace == PACE_STILL ? 0 : stride_of(world, thing, NULL);
    if (stride && !thing_is_busy(thing))
        walk(world, thing, left < near ? stride : min_int(stride, left));
    thing_show_gait(thing, stride ? ENTRY_PATROL : ENTRY_STAND);
    return false;
}
