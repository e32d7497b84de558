// Changes to the map: doors, push walls, and tiles that turn into others.
#pragma once

#include "rules/free/free.h"

void tile_change(World *world, int x, int y, const TileDef *to);
void tile_open(World *world, int x, int y);
void tile_close(World *world, int x, int y, bool locks);
// Whether the door there opens to anyone who has its key.
bool door_is_free(const World *world, int x, int y);
bool door_is_occupied(World *world, const Door *door);
void door_shut(World *world, Door *door);
void door_has_changed(World *world, const Door *door, bool relinked);
bool wall_has_room(World *world, int x, int y);
void wall_has_moved(World *world, int x, int y, WallChange change);
