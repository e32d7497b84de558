#include "rules/free/senses.h"

#include <stdlib.h>

#include "rules/free/crowd.h"
#include "rules/free/paths.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"

#define FELT FIXED(1)          // anyone this near is noticed, even behind it
#define LONGEST_SCAN FIXED(16) // for enemies that are not players

bool thing_can_see(const World *world, const Thing *thing, const Thing *other)
{
    return things_are_within(world, thing, other, thing->actor.def->mind.sight) &&
           thing_is_exposed(world, thing_eye_position(thing), other, RAY_SIGHT);
}

static bool is_enemy(const Thing *thing, const Thing *other)
{
    return factions_fight(thing->faction, other->faction) && !other->is_dead && !other->is_shot &&
           thing_is_mortal(other);
}

static Thing *nearer_enemy(const World *world, const Thing *thing, Thing *best, Thing *other)
{
    const Mind *mind = &thing->actor.def->mind;
    Point way = thing_offset(thing, other);
    if (!is_enemy(thing, other) || !point_is_within(way, mind->sight) ||
        (best && point_square(way) >= point_square(thing_offset(thing, best))))
        return best;
    bool in_cone = point_is_within(way, FELT) ||
                   abs(angle_between(thing->actor.pose.angle, point_angle(way))) <= mind->cone / 2;
    return in_cone && thing_can_see(world, thing, other) ? other : best;
}

Thing *thing_look_round(World *world, const Thing *thing)
{
    Thing *best = NULL;
    for (int i = 0; i < world->player_count; i++)
        best = nearer_enemy(world, thing, best, player_thing(world, &world->players[i]));
    uint32_t harmless = 1U << FACTION_NEUTRAL | 1U << thing->faction;
    if (thing->faction == FACTION_NEUTRAL || !(free_of(world)->crowd.factions & ~harmless))
        return best;
    Nearby near = crowd_near(world, thing->actor.pose.at,
                             min_int(thing->actor.def->mind.sight, LONGEST_SCAN));
    for (Thing *other; (other = crowd_next(&near));) {
        if (point_is_within(thing_offset(thing, other), LONGEST_SCAN))
            best = nearer_enemy(world, thing, best, other);
    }
    return best;
}

// A neutral actor has no enemies but those who hurt it.
void thing_alert(World *world, Thing *thing, const Thing *enemy)
{
    const ActorDef *def = thing->actor.def;
    Intent *intent = &thing->intent;
    if (!def->controller || def->is_player || enemy->faction == thing->faction ||
        !thing_is_mortal(enemy) || enemy_of(world, thing))
        return;
    intent->enemy = enemy->actor.member.uid;
    intent->waiting = roll(world, def->reaction);
    intent->unseen = 0;
    intent->sees_enemy = false;
    intent->pace = PACE_STILL;
    world_sound(world, &def->sounds.alert, def->sounds.loud ? NULL : &thing->actor.pose.at);
    triggers_notify(world, &on_alert, thing, (Thing *)enemy);
}

// A doorway is in no area, so somebody in one counts as on the nearer side.
static int area_of(const World *world, Point at)
{
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    const Cell *cell = grid_cell(&world->grid, x, y);
    if (!cell || world_tile(world, x, y)->shape != SHAPE_DOOR)
        return cell ? cell->area : NO_AREA;
    const Door *door = &world->doors.items[cell->door];
    return door_side_area(world, door,
                          door->north_south ? at.x >= tile_centre(x) : at.y >= tile_centre(y));
}

// With heights, sound goes wherever air does: over walls and up stairwells, but not through floors
// or shut doors. The way that it takes may wind, to twice the length that is heard.
static bool sound_carries(World *world, Position from, const Thing *hearer)
{
    if (!world->grid.heights)
        return areas_joined(&world->areas, area_of(world, from.at),
                            area_of(world, hearer->actor.pose.at));
    Journey journey = {from,
                       FOOTING_SOUND,
                       2 * fixed_floor(hearer->actor.def->mind.hearing) + 2,
                       {ANY_DROP, ANY_DROP, 1}};
    return paths_distance(world, journey, thing_position(hearer)) != NO_WAY;
}

// The way that sound takes is dear to find, so it is asked last.
void actor_make_noise(World *world, Actor *actor, Fixed range)
{
    Thing *maker = (Thing *)actor;
    Position from = thing_position(maker);
    work_add(world, world->actors.order.count);
    for (int i = 0, count = world->actors.order.count; i < count && !work_must_stop(world); i++) {
        Thing *hearer = thing_at(world, i);
        if (!thing_is_alive(hearer) || !is_enemy(hearer, maker) ||
            !things_are_within(world, hearer, maker,
                               min_int(hearer->actor.def->mind.hearing, range)))
            continue;
        bool listens = triggers_await(hearer, &on_hear);
        if ((enemy_of(world, hearer) && !listens) || !sound_carries(world, from, hearer))
            continue;
        thing_alert(world, hearer, maker);
        if (listens)
            triggers_notify(world, &on_hear, hearer, maker);
    }
}
