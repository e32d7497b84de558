// The free rules' operations and queries, as world/rule_set.h describes them, where no other module
// has one that already fits.
#pragma once

#include "rules/free/free.h"

bool free_place(World *world, Actor *actor, Position position, Angle angle, Placing placing);
bool free_set_tile(World *world, Site site, const TileDef *tile);
Actor *free_spawn(World *world, const ActorDef *def, Position position, Angle angle,
                  const Actor *maker);
// What that comes to, without its search, where it has just found no room: the attempt takes a UID,
// on which later actors' timing depends.
void free_spawn_in_vain(World *world, const ActorDef *def, Position position);
void free_hurt(World *world, Actor *actor, int damage, Point from);
bool free_remove(World *world, Actor *actor);
void free_become(World *world, Actor *actor, const ActorDef *def);
void free_alert(World *world, Actor *actor, const Actor *enemy);
// The actor has no counters, so it carries no keys and needs no ammunition.
void free_steer(World *world, Actor *actor, RcCommand command);
void free_turn(World *world, Actor *actor, Angle angle);
bool free_attack(World *world, Actor *actor);

ActorFacts free_facts(const World *world, const Actor *actor);
ShotEnd free_target(const World *world, Aim aim);
int free_steps(World *world, const Actor *actor, Position goal);
