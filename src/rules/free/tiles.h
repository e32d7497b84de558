// Changes to the map: doors, push walls, and tiles that turn into others.
#pragma once

#include "rules/free/free.h"

void tile_change(World *world, Site site, const TileDef *to);
void tile_open(World *world, Site site);
void tile_close(World *world, Site site, bool locks);
// Whether the door there opens to anyone who has its key.
bool door_is_free(const World *world, Site site);
bool door_is_occupied(World *world, const Door *door);
void door_shut(World *world, Door *door);
void door_has_changed(World *world, const Door *door, bool relinked);
bool wall_has_room(World *world, Site from, Site site);
void wall_has_moved(World *world, Site site, WallChange change);
