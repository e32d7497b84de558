// What the parts of the free rules share. Private to this folder.
#pragma once

#include "world/world.h"

// Moves an actor as far along the way as it can go, sliding round whatever is solid.
void body_move(World *world, Actor *actor, Point way);
bool body_overlaps_tile(const Actor *actor, int x, int y);
bool bodies_touch(const Actor *a, const Actor *b);
bool body_is_solid(const Actor *actor);

// Opens, pushes or throws whatever is just ahead of the player.
void use_what_is_ahead(World *world, Player *player, const Actor *actor);
bool door_is_occupied(World *world, const Door *door);
void door_make_sound(World *world, const Door *door, bool relinked);
bool wall_has_room(World *world, int x, int y);
void wall_join_area(World *world, int x, int y, WallChange change);
