#include "rules/free/puppet.h"

#include "rules/free/player.h"
#include "rules/free/tiles.h"
#include "rules/free/use.h"
#include "rules/free/weapons.h"
#include "world/ray.h"

static void open_door_ahead(World *world, const Thing *thing)
{
    RayHit ahead = ray_cast(world, thing->actor.pose.at, thing->actor.pose.angle, USE_REACH);
    const TileDef *tile = ahead.hit ? world_tile(world, ahead.x, ahead.y) : NULL;
    if (tile && tile->shape == SHAPE_DOOR && !tile->key && door_is_free(world, ahead.x, ahead.y))
        door_open(&world->doors.items[grid_cell(&world->grid, ahead.x, ahead.y)->door]);
}

void puppet_take_turn(World *world, Thing *thing, RcCommand command)
{
    if (!thing_is_alive(thing)) // deciding may have been the end of it
        return;
    command = command_within_reason(command);
    thing_obey(world, thing, &command);
    if (command.buttons & RC_FIRE && !thing->cooldown && weapon_of(world, thing))
        attack_begin(world, thing);
    if (command.buttons & RC_USE)
        open_door_ahead(world, thing);
}
