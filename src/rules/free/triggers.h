// When triggers fire: those of actors, of tiles and of the map.
#pragma once

#include "rules/free/free.h"

// Fires the actor's own triggers for the occasion, and the map's. `other` is who did it, or NULL.
void triggers_notify(World *world, const Occasion *occasion, Thing *thing, Thing *other);
// The same for being hurt, which a trigger may want only when health falls below some line.
void triggers_notify_hurt(World *world, Thing *thing, Thing *attacker, int health_before);
// Those of the tile and of the map's areas. True if there was one to fire.
bool triggers_use_tile(World *world, Player *player, Site site);
// The first that using it would fire, or NULL. Those for the item in hand come before the others.
const Trigger *trigger_for_using_actor(const World *world, Thing *thing, Thing *user);
const Trigger *trigger_for_using_tile(const World *world, const Player *player, Site site);
void triggers_follow_player(World *world, Player *player);
void triggers_run_actor(World *world, Thing *thing);
void triggers_run_map(World *world);
// Whether the actor has a trigger for the occasion that is not spent.
bool triggers_await(const Thing *thing, const Occasion *occasion);
bool trigger_is_spent(const Trigger *trigger, int fired);
// Whether one of the map's could fire now for the first player.
bool trigger_is_ready(const World *world, const Trigger *trigger);
// Whether a cell is in the area of one of the map's.
bool trigger_covers(const Trigger *trigger, Site site);
