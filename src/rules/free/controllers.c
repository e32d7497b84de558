// The controllers that definitions may name.

#include "rules/free/minds.h"
#include "rules/free/player.h"

static void keep_distance(World *world, Thing *thing, const Thing *enemy)
{
    Fixed distance = wanted_distance(thing, FIXED(4));
    if (!thing->intent.sees_enemy ||
        !things_are_within(world, thing, enemy, distance + FIXED_HALF)) {
        chase(world, thing, enemy);
        return;
    }
    if (things_are_within(world, thing, enemy, max_int(distance - FIXED_HALF, 0)))
        back_away(world, thing, enemy, PACE_WALK);
    hold_ground(world, thing, enemy);
}

static void flee(World *world, Thing *thing, const Thing *enemy)
{
    if (things_are_within(world, thing, enemy, wanted_distance(thing, FIXED(8))))
        back_away(world, thing, enemy, PACE_RUN);
    else if (!thing->intent.sees_enemy)
        thing->intent.enemy = (RcUid){0};
}

static void control_stand(World *world, Actor *actor)
{
    mind_steer(world, actor, (Conduct){IDLE_STAND, hold_ground});
}

static void control_patrol(World *world, Actor *actor)
{
    mind_steer(world, actor, (Conduct){IDLE_PATROL, chase});
}

static void control_chase(World *world, Actor *actor)
{
    mind_steer(world, actor, (Conduct){IDLE_STAND, chase});
}

static void control_keep_distance(World *world, Actor *actor)
{
    mind_steer(world, actor, (Conduct){IDLE_STAND, keep_distance});
}

static void control_flee(World *world, Actor *actor)
{
    mind_steer(world, actor, (Conduct){IDLE_STAND, flee});
}

static void control_wander(World *world, Actor *actor)
{
    mind_steer(world, actor, (Conduct){IDLE_WANDER, chase});
}

bool thing_flees(const Thing *thing)
{
    return thing->actor.def->controller->run == control_flee;
}

const Action free_controllers[] = {
    {"player", control_player, "A person's commands."},
    {"stand", control_stand, "Stays where it is, and attacks enemies in range."},
    {"patrol", control_patrol, "Walks its round until it has an enemy, and then chases."},
    {"chase", control_chase, "Waits for an enemy, finds the way there, and attacks."},
    {"keep-distance", control_keep_distance, "Does the same, but backs away if it is too near."},
    {"flee", control_flee, "Runs from enemies."},
    {"wander", control_wander, "Walks from place to place until it has an enemy, and then chases."},
    {0}};
