#include "rules/free/operations.h"

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/harm.h"
#include "rules/free/minds.h"
#include "rules/free/paths.h"
#include "rules/free/player.h"
#include "rules/free/saving.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/tiles.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"
#include "rules/free/weapons.h"
#include "rules/inventory.h"
#include "world/ray.h"

enum { NEARBY = 3 }; // tiles

static void force_onto_floor(const World *world, Thing *thing, Position position)
{
    thing->actor.pose.z = grid_space_at(&world->grid, position).floor;
    thing->actor.pose.glide = thing->climb = 0;
    body_find_support(world, thing);
}

bool free_place(World *world, Actor *actor, Position position, Angle angle, Placing placing)
{
    Thing *thing = (Thing *)actor;
    if (placing == PLACE_ARRIVING) {
        if (!free_place(world, actor, position, angle, PLACE_NEARBY))
            free_place(world, actor, position, angle, PLACE_ANYWAY);
        thing->tile = grid_space_at(&world->grid, thing_position(thing)).site;
        actor->pose.pitch = actor->previous.pitch = 0;
    } else if (placing == PLACE_ANYWAY) {
        actor->pose.at = position.at;
        if (world->grid.heights && !body_place(world, thing, position, 0, false))
            force_onto_floor(world, thing, position);
        actor->previous = actor->pose;
        free_take_stock(world);
    } else if (placing == PLACE_NEARBY) {
        if (!body_place(world, thing, position, NEARBY, true))
            return false;
        thing->velocity = (Point){0};
        thing->has_teleported = true;
    } else {
        if (!body_place(world, thing, position, 0, thing_is_solid(thing)))
            return false;
        thing->intent.facing = angle_wrap(angle);
    }
    actor->pose.angle = actor->previous.angle = angle_wrap(angle);
    return true;
}

bool free_set_tile(World *world, Site site, const TileDef *tile)
{
    tile_change(world, site, tile);
    return site_tile(world, site) == tile;
}

// A splash that is made on water belongs on the surface, not on the bed.
static void float_on_water(const World *world, Thing *thing, Position position)
{
    Space space = grid_space_at(&world->grid, position);
    Fixed surface = space.is_floor ? grid_heights(&world->grid, space.site)->surface : BEDROCK;
    if (surface > space.floor && position.z >= surface)
        thing->actor.previous.z = thing->actor.pose.z += surface - space.floor;
}

// Thousands may find no room in one step, and must not slow the search for the next.
static void take_back(World *world, Thing *thing)
{
    actor_remove(world, &thing->actor);
    crowd_drop(thing);
}

static Thing *make(World *world, const ActorDef *def, Position position, Angle angle)
{
    return def->skill <= world->skill ? thing_spawn(world, def, position, angle) : NULL;
}

void free_spawn_in_vain(World *world, const ActorDef *def, Position position)
{
    Thing *thing = make(world, def, position, 0);
    if (thing)
        take_back(world, thing);
}

Actor *free_spawn(World *world, const ActorDef *def, Position position, Angle angle,
                  const Actor *maker)
{
    Thing *thing = make(world, def, position, angle);
    if (!thing)
        return NULL;
    bool needs_room = def->controller || def->solid || def->pickup.id.node;
    if (needs_room && !body_place(world, thing, position, NEARBY, thing_is_solid(thing))) {
        take_back(world, thing);
        return NULL;
    }
    if (!needs_room && world->grid.heights)
        float_on_water(world, thing, position);
    if (maker)
        thing->owner = maker->member.uid;
    thing_count_in(world, thing);
    return &thing->actor;
}

void free_hurt(World *world, Actor *actor, int damage, Point from)
{
    thing_hurt(world, (Thing *)actor, (Blow){damage, .from = from});
}

bool free_remove(World *world, Actor *actor)
{
    Thing *thing = (Thing *)actor;
    if (actor_is_gone(actor) || world_player_of(world, actor))
        return false;
    actor_remove(world, actor);
    if (!thing->is_dead) {
        counter_add(world, world->players, COUNTER_KILLS_TOTAL, -thing_is_monster(thing));
        triggers_notify(world, &on_cleared, thing, NULL);
    }
    return true;
}

void free_become(World *world, Actor *actor, const ActorDef *def)
{
    thing_become(world, (Thing *)actor, def);
}

void free_alert(World *world, Actor *actor, const Actor *enemy)
{
    thing_alert(world, (Thing *)actor, (const Thing *)enemy);
}

static void open_door_ahead(World *world, const Thing *thing)
{
    Position eye = {thing->actor.pose.at, thing_eye(thing)}, hand = eye;
    hand.at = point_add(eye.at, point_scale(point_facing(thing->actor.pose.angle), USE_REACH));
    RayHit ahead = world->grid.heights
                       ? ray_cast_between(world, eye, hand, RAY_TOUCH)
                       : ray_cast(world, eye.at, thing->actor.pose.angle, USE_REACH);
    Site site = {ahead.x, ahead.y, ahead.storey};
    const TileDef *tile = ahead.hit ? site_tile(world, site) : NULL;
    if (tile && tile->shape == SHAPE_DOOR && !tile->key && door_is_free(world, site))
        door_open(&world->doors.items[grid_at(&world->grid, site)->door]);
}

void free_steer(World *world, Actor *actor, RcCommand command)
{
    Thing *thing = (Thing *)actor;
    if (!thing_is_alive(thing)) // choosing the command may have killed it
        return;
    command = command_within_reason(command);
    thing_obey(world, thing, &command);
    if (command.buttons & RC_FIRE)
        free_attack(world, actor);
    if (command.buttons & RC_USE)
        open_door_ahead(world, thing);
}

void free_turn(World *world, Actor *actor, Angle angle)
{
    (void)world;
    actor->pose.angle = ((Thing *)actor)->intent.facing = angle_wrap(angle);
}

bool free_attack(World *world, Actor *actor)
{
    Thing *thing = (Thing *)actor;
    bool is_ready = thing_is_alive(thing) && !thing->cooldown && weapon_of(world, thing);
    if (is_ready)
        attack_begin(world, thing);
    return is_ready;
}

// ---- Queries ------------------------------------------------------------------------------------

ActorFacts free_facts(const World *world, const Actor *actor)
{
    const Thing *thing = (const Thing *)actor;
    const Spawn *spawn = thing->intent.spawn;
    return (ActorFacts){thing_is_alive(thing), spawn && spawn->has_own_name ? spawn->id.name : NULL,
                        (Actor *)enemy_of(world, thing), thing_position(thing),
                        thing_eye_position(thing)};
}

ShotEnd free_target(const World *world, Aim aim)
{
    Trace trace = {aim.from.at,
                   point_facing(aim.angle),
                   aim.from.z,
                   fixed_div(fixed_sin(aim.pitch), fixed_cos(aim.pitch)),
                   aim.range,
                   0,
                   (const Thing *)aim.ignored};
    Strike strike = trace_shot(world, &trace);
    return (ShotEnd){strike.what, strike.distance, {strike.at, strike.z}, (Actor *)strike.thing};
}

int free_steps(World *world, const Actor *actor, Position goal)
{
    int steps = paths_distance(world, journey_of(actor->def, goal, LONGEST_LEAD),
                               thing_position((const Thing *)actor));
    return steps == NO_WAY ? -1 : steps;
}
