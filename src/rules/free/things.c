#include "rules/free/things.h"

#include <string.h>

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/harm.h"
#include "rules/free/player.h"
#include "rules/free/senses.h"
#include "rules/free/triggers.h"
#include "rules/free/upright.h"
#include "rules/free/weapons.h"
#include "rules/inventory.h"

enum { STING_TICS = TICS_PER_SECOND / 2, MOST_TOUCHED = 16, OLDEST = 1 << 30 };

#define STILL (FIXED_ONE / 32) // slower knock-back has died away

static const State *first_state(const ActorDef *def)
{
    const State *rest = def->entries[def->entries[ENTRY_STAND] ? ENTRY_STAND : ENTRY_CHASE];
    return rest ? rest : def->states.items;
}

static void take_up_kind(World *world, Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    thing->faction = def->faction;
    actor_enter(&thing->actor, first_state(def));
    if (def->controller && !def->is_player)
        controller_add(world, def->controller, &thing->actor);
}

Thing *thing_spawn(World *world, const ActorDef *def, Position position, Angle angle)
{
    if (world->actors.order.count >= MOST_THINGS)
        return NULL;
    Thing *thing = (Thing *)actor_spawn(world, def, position.at, angle);
    if (!thing)
        return NULL;
    take_up_kind(world, thing);
    Space space = grid_space_at(&world->grid, position);
    thing->floor = space.floor;
    thing->ceiling = space.ceiling;
    thing->is_standing = true;
    thing->actor.pose.z = thing->actor.previous.z = space.floor + def->z;
    thing->tile = (Site){-1, -1};
    thing->intent.facing = thing->actor.pose.angle;
    thing->intent.next_thought = (int)(thing->actor.member.uid.index % 8); // not all at once
    crowd_add(world, thing);
    return thing;
}

void thing_count_in(World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    counter_add(world, world->players, COUNTER_KILLS_TOTAL, thing_is_monster(thing));
    counter_add(world, world->players, COUNTER_TREASURE_TOTAL,
                pickup_amount(def, COUNTER_TREASURE));
    counter_add(world, world->players, COUNTER_SECRETS_TOTAL, pickup_amount(def, COUNTER_SECRETS));
}

void thing_spawn_effect(World *world, const ActorDef *def, Point at, Fixed z)
{
    Thing *effect = def ? thing_spawn(world, def, (Position){at, z}, 0) : NULL;
    if (!effect)
        return;
    Fixed feet = clamp_int(z, 0, FIXED(32)) - def->body_height / 2;
    if (world->grid.heights) // where a floor would hide half of it
        feet = max_int(min_int(z - def->body_height / 2, effect->ceiling - def->body_height),
                       effect->floor);
    effect->actor.pose.z = effect->actor.previous.z = feet;
}

// In a pit, the middle of its own tile may be the only place.
static void find_room(World *world, Thing *thing)
{
    Position here = thing_position(thing);
    Position middle = {point_of_tile(fixed_floor(here.at.x), fixed_floor(here.at.y)), here.z};
    if (!body_place(world, thing, here, 4, false) && world->grid.heights)
        body_place(world, thing, middle, 4, false);
}

static void dismiss_controller(World *world, const Actor *actor)
{
    int count = actor->def->controller ? world->controllers.order.count : 0;
    work_add(world, count);
    for (int i = 0; i < count; i++) {
        Controller *controller = pool_at(&world->controllers, i);
        if (controller && controller->actor.index == actor->member.uid.index &&
            controller->kind->run != control_player &&
            pool_get(&world->actors, controller->actor) == actor)
            pool_remove(&world->controllers, &controller->member);
    }
}

void thing_become(World *world, Thing *thing, const ActorDef *def)
{
    Actor *actor = &thing->actor;
    bool was_monster = thing_is_monster(thing);
    dismiss_controller(world, actor);
    if (thing->is_dead || !thing_is_mortal(thing))
        actor->health = def->health[world->skill];
    actor->def = def;
    thing->is_dead = thing->blast_is_due = false;
    thing->age = thing->windup = 0;
    memset(thing->fired, 0, sizeof thing->fired);
    take_up_kind(world, thing);
    crowd_note_kind(world, thing);
    actor->pose.stoop = 0;
    if (def->controller && !(world->grid.heights && body_is_clear(world, thing)))
        find_room(world, thing);
    else if (world->grid.heights)
        body_find_support(world, thing);
    counter_add(world, world->players, COUNTER_KILLS_TOTAL, thing_is_monster(thing) - was_monster);
}

bool thing_is_busy(const Thing *thing)
{
    Entry entry = thing->actor.state->entry;
    return entry == ENTRY_ATTACK || entry == ENTRY_PAIN || thing->windup;
}

void thing_show_gait(Thing *thing, Entry gait)
{
    const State *const *entries = thing->actor.def->entries;
    if (gait == ENTRY_PATROL && !entries[gait])
        gait = ENTRY_CHASE;
    if (thing->actor.state->entry != gait && !thing_is_busy(thing) && !thing->is_dead)
        actor_enter(&thing->actor, entries[gait]);
}

void thing_turn_to(const World *world, Thing *thing, Angle wanted)
{
    Angle most = in_this_step(world, thing->actor.def->turn_speed),
          *angle = &thing->actor.pose.angle;
    *angle = angle_wrap(*angle + clamp_int(angle_between(*angle, wanted), -most, most));
}

// Anything more than a tenth over a walk is a run.
static void take_a_step(World *world, Thing *thing, Fixed distance)
{
    Actor *actor = &thing->actor;
    const TileDef *ground = ground_under(world, thing);
    const Sounds *own = &actor->def->sounds.step;
    bool treads = thing->is_standing && actor->def->moves != MOVES_FLY;
    bool is_player = (ground->steps.count || ground->noise) && world_player_of(world, actor);
    world_sound(world,
                treads && ground->steps.count && (is_player || own->count) ? &ground->steps : own,
                &actor->pose.at);
    Fixed walk = in_this_step(world, fixed_mul(actor->def->speed, ground->pace));
    if (treads && is_player && ground->noise && !actor->pose.stoop)
        actor_make_noise(world, actor,
                         distance > walk + walk / 10 ? ground->noise : ground->noise / 2);
}

void thing_note_walk(World *world, Thing *thing, Fixed distance)
{
    Actor *actor = &thing->actor;
    if (fixed_floor(actor->walked + distance) != fixed_floor(actor->walked))
        take_a_step(world, thing, distance);
    actor->walked = (actor->walked + distance) % LONGEST_WALK;
}

static void drift(World *world, Thing *thing)
{
    Point *velocity = &thing->velocity;
    body_move(world, thing,
              (Point){in_this_step(world, velocity->x), in_this_step(world, velocity->y)}, true);
    *velocity =
        point_scale(*velocity, max_int(FIXED_ONE - in_this_step(world, thing->actor.def->drag), 0));
    if (point_is_within(*velocity, STILL))
        *velocity = (Point){0};
}

static void touch(World *world, Thing *thing, Thing *other)
{
    const ActorDef *def = thing->actor.def;
    bool is_victim = thing->faction == FACTION_NEUTRAL
                         ? other->actor.def->controller != NULL
                         : factions_fight(thing->faction, other->faction);
    triggers_notify(world, &on_touch, thing, other);
    if (!is_victim || !thing_is_mortal(other) || (!def->damage.high && !def->bursts))
        return;
    thing->sting = STING_TICS;
    thing_hurt(world, other,
               (Blow){roll(world, def->damage), def->push, thing->actor.pose.at, thing});
    if (def->bursts)
        thing_kill(world, thing, other);
}

static void feel_around(World *world, Thing *thing)
{
    Thing *touched[MOST_TOUCHED];
    int count = 0;
    Nearby near = crowd_near(world, thing->actor.pose.at, thing->actor.def->radius + FIXED(0.125));
    for (Thing *other; count < MOST_TOUCHED && (other = crowd_next(&near));) {
        if (other != thing && !other->is_dead && !other->is_shot && bodies_touch(thing, other))
            touched[count++] = other;
    }
    for (int i = 0; i < count && thing_is_alive(thing); i++)
        touch(world, thing, touched[i]);
}

static void live(World *world, Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    count_down(world, &thing->cooldown);
    count_down(world, &thing->sting);
    if (thing->windup) {
        count_down(world, &thing->windup);
        if (!thing->windup)
            attack_deliver(world, thing);
    }
    if (def->triggers.count)
        triggers_run_actor(world, thing);
    bool feels = def->damage.high || def->bursts ||
                 (def->triggers.count && triggers_await(thing, &on_touch));
    if (thing->is_shot)
        shot_fly(world, thing);
    else if (feels && !thing->sting && thing_is_alive(thing))
        feel_around(world, thing);
    if (def != thing->actor.def) // it has become something else, whose time starts now
        return;
    if ((def->lifetime && thing->age + world->tics >= def->lifetime) ||
        (thing_is_mortal(thing) && thing->actor.health <= 0) ||
        thing->actor.state->entry == ENTRY_DIE)
        thing_kill(world, thing, NULL);
    else if (!thing->is_dead)
        thing->age = min_int(thing->age + world->tics, OLDEST);
}

static void lie_dead(World *world, Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    if (thing->blast_is_due && thing->age >= def->blast.delay)
        thing_explode(world, thing);
    if (!thing->blast_is_due && !def->entries[ENTRY_DIE] && !def->entries[ENTRY_DEAD])
        actor_remove(world, &thing->actor);
    thing->age = min_int(thing->age + world->tics, OLDEST);
}

void thing_take_turn(World *world, Thing *thing)
{
    Actor *actor = &thing->actor;
    if (!thing->is_dead)
        live(world, thing);
    if (thing->is_dead)
        lie_dead(world, thing);
    if (!thing->is_shot && (thing->velocity.x || thing->velocity.y))
        drift(world, thing);
    if (!thing->is_shot && (world->grid.heights || actor->pose.z > 0))
        thing_fall(world, thing);
    count_down(world, &actor->flash);
    count_down(world, &actor->muzzle);
    if (!actor_is_gone(actor))
        actor_run_states(world, actor);
    if (actor_is_gone(actor) && thing->blast_is_due)
        thing_explode(world, thing);
}
