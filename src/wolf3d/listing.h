// Turns opened files into named assets. wolf3d.h says which names there are.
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

bool wolf_list_assets(const WolfGame *game, Assets *assets, Arena *scratch);
