// Stand-ins for the original data files, so that tests can cover editions that are not free.
//
// The maps are small rooms, every picture is 8x2 pixels of the index that is its chunk's number,
// and each palette chunk is one red, as strong as its number modulo 64. All lives in the arena.
#pragma once

#include "wolf3d/catalog.h"
#include "wolf3d/wolf3d.h"

// Fills `files`, in the order of the roles. The maps are 0 and 10 for each further episode.
void stand_in_game(Arena *arena, WolfLayout layout, int episodes, const char *extension,
                   WolfFile files[WOLF_ROLES]);

// 64x64 codes for each plane, row by row.
typedef struct {
    const uint16_t *tiles, *objects;
} StandInMap;

// A MAPHEAD, and a file of these maps, as the original's editor lays them out.
void stand_in_maps(Arena *arena, const StandInMap *maps, int count, bool is_carmack, Bytes *head,
                   Bytes *file);
// A VSWAP of these pages.
Bytes stand_in_vswap(Arena *arena, const Bytes *pages, int count, int first_sprite,
                     int first_sound);
// A file of these chunks, and its list of offsets of `width` bytes each.
void stand_in_chunks(Arena *arena, const Bytes *chunks, int count, int width, Bytes *head,
                     Bytes *file);
