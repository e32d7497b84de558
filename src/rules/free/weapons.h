// Attacks: blows, rays and projectiles, the same for players and monsters.
#pragma once

#include "rules/free/free.h"

// From how far away it is worth attacking with it.
Fixed weapon_range(const WeaponDef *weapon);
bool weapon_is_loaded(const World *world, const Player *player, const WeaponDef *weapon);
// How much reloading would put in its magazine.
int weapon_refill(const World *world, const Player *player, const WeaponDef *weapon);
// Whether it is loaded, or would be after that.
bool weapon_has_ammunition(const World *world, const Player *player, const WeaponDef *weapon);
// The one that it attacks with now, or NULL.
const WeaponDef *weapon_of(World *world, const Thing *thing);
void attack_begin(World *world, Thing *thing);
// The blow or the shot itself.
void attack_deliver(World *world, Thing *thing);
void shot_fly(World *world, Thing *shot);
