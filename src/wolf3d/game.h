// A game's eight files, opened, and what their structure says about it.
//
// A WolfGame borrows the files, and keeps its work in the scratch arena.
#pragma once

#include "wolf3d/graphics.h"
#include "wolf3d/maps.h"
#include "wolf3d/sounds.h"
#include "wolf3d/vswap.h"

typedef struct {
    WolfMaps maps;
    WolfSwap swap;
    WolfGraphics graphics;
    WolfSounds sounds;
    const SpriteNumbering *sprites;
    Palette palette;
} WolfGame;

bool wolf_game_open(WolfGame *game, const WolfFile files[WOLF_ROLES], Arena *scratch,
                    RcProblems *problems);
// As in WolfEdition.
const char *wolf_game_tags(const WolfGame *game);
// Turns the files into named assets. wolf3d.h says which names there are.
bool wolf_list_assets(const WolfGame *game, Assets *assets, Arena *scratch);
