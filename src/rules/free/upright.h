// Up and down: falling, jumping, crouching, climbing, flying and swimming.
#pragma once

#include "rules/free/free.h"

// As body_move, but on a ladder the way leads up or down it.
void thing_travel(World *world, Thing *thing, Point way, bool may_drop);
// Jumps or crouches as the buttons say, where the actor and the map allow that.
void thing_take_stance(World *world, Thing *thing, uint32_t buttons);
// A flyer rises or sinks by so much, as far as there is room.
void thing_fly(World *world, Thing *thing, Fixed rise);
// A flyer keeps its height above its enemy's feet, or above the floor. `enemy` may be NULL.
void thing_hover(World *world, Thing *thing, const Thing *enemy);
// What happens to any actor but a shot in each step, whoever steers it.
void thing_fall(World *world, Thing *thing);
// In tiles a second each second.
Fixed gravity_of(const World *world, const Thing *thing);
