// Areas: the rooms of a map, and which of them open doors join. Sound carries within a group.
//
// The tables live in the arena that the areas were made with.
#pragma once

#include "content/game.h"
#include "world/grid.h"

typedef struct {
    int a, b;
    int doors; // how many are open between them, modulo 256; recorded demos rely on the wrap
    int next;  // in its bucket, counted from 1
} AreaLink;

typedef struct {
    Arena *arena;
    int count; // cells with a higher number are in no area
    LIST(AreaLink) links;
    int *buckets; // as many as there are areas: the links by a hash, counted from 1
    int hashed;   // how many of the links are in those
    uint16_t *groups;
    bool grouped; // `groups` is up to date
} Areas;

// Numbers the grid's areas, unless the map gives them. False when memory ran out.
bool areas_init(Areas *areas, Arena *arena, const Game *game, const MapDef *map, Grid *grid);
// Makes its tables anew, once it has a count. False when memory ran out.
bool areas_allocate(Areas *areas);
// Counts one more or one fewer open door between two areas. False if either is not an area.
bool areas_link(Areas *areas, int a, int b, int change);
bool areas_joined(Areas *areas, int a, int b);
