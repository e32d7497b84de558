// Turns opened files into named assets. wolf3d.h says which names there are.
#pragma once

#include "wolf3d/game.h"

bool wolf_list_assets(const WolfGame *game, Assets *assets, Arena *scratch);
