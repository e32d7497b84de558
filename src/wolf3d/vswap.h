// VSWAP: pages of walls, sprites and recorded sounds. A WolfSwap borrows the file.
//
// Each reader returns false on damage or when memory ran out, and leaves its result empty if the
// edition lacks the item.
#pragma once

#include "wolf3d/palette.h"
#include "wolf3d/wolf3d.h"

enum { WOLF_DOOR_PAGES = 8 }; // the last of the walls

typedef struct {
    const WolfFile *file;
    RcProblems *problems;
    int pages, first_sprite, first_sound;
} WolfSwap;

bool wolf_swap_open(WolfSwap *swap, const WolfFile *file, RcProblems *problems);
bool wolf_swap_wall(const WolfSwap *swap, int number, const Palette *palette, Arena *arena,
                    Image *image);
bool wolf_swap_sprite(const WolfSwap *swap, int number, const Palette *palette, Arena *arena,
                      Image *image);
bool wolf_swap_samples(const WolfSwap *swap, int number, Arena *arena, Samples *samples);
