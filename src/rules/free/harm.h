// Damage, knock-back, death and blasts.
#pragma once

#include "rules/free/free.h"

typedef struct {
    int damage;
    Fixed push;
    Point from;
    Thing *attacker; // may be NULL
    int faction;     // whose members it spares, unless neutral
} Blow;

void thing_hurt(World *world, Thing *thing, Blow blow);
void thing_kill(World *world, Thing *thing, Thing *killer);
void thing_explode(World *world, Thing *thing);
