#include "rules/rule_sets.h"

#include "rules/free/minds.h"
#include "rules/free/paths.h"
#include "rules/free/things.h"

static const char *doing(const World *world, const Thing *thing)
{
    if (thing_is_busy(thing))
        return thing->actor.state->id.name;
    if (enemy_of(world, thing))
        return thing->intent.sees_enemy ? "sees its enemy" : "hunts";
    return thing->intent.has_goal ? "walks" : "waits";
}

static Insight insight(World *world, const Actor *actor)
{
    const Thing *thing = (const Thing *)actor;
    const ActorDef *def = actor->def;
    bool has_enemy = enemy_of(world, thing);
    return (Insight){.radius = def->radius,
                     .is_solid = thing_is_solid(thing),
                     .thinks = def->controller && !def->is_player && !thing->is_dead &&
                               !world_player_of(world, actor),
                     .has_enemy = has_enemy,
                     .doing = doing(world, thing),
                     .cone = has_enemy ? FULL_TURN : def->mind.cone,
                     .sight = def->mind.sight};
}

// Down the distance field, until it can go straight.
static int path(World *world, const Actor *actor, Point *places, int most)
{
    const Thing *thing = (const Thing *)actor, *enemy = enemy_of(world, thing);
    if (thing->intent.pace == PACE_STILL || (!enemy && !thing->intent.has_goal))
        return 0;
    Journey journey = journey_of(actor->def, enemy ? thing_position(enemy) : thing->intent.goal,
                                 enemy && world_player_of(world, &enemy->actor) ? 0 : 2 * most);
    bool retreats = enemy && thing_flees(thing);
    int count = 0;
    for (Crossing next = {thing_position(thing)}; count < most; places[count++] = next.to.at) {
        if (!retreats && paths_run_straight(world, journey, next.to)) {
            places[count++] = journey.goal.at;
            break;
        }
        if (!paths_next(world, journey, next.to, retreats, &next))
            break;
    }
    return count;
}

static void field(World *world, Rect cells, int *steps)
{
    const Thing *player = player_thing(world, world->players);
    Journey journey = {thing_position(player), FOOTING_LAND | FOOTING_DOOR, 0,
                       legs_of(player->actor.def)};
    for (int i = 0; i < cells.width * cells.height; i++) {
        Position from = {point_of_tile(cells.x + i % cells.width, cells.y + i / cells.width),
                         thing_eye(player)};
        int distance = paths_distance(world, journey, from);
        steps[i] = distance == NO_WAY ? UNREACHED : distance;
    }
}

const Probe free_probe = {insight, path, field};
