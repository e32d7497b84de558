// Works out a cell's heights from what its tiles, and then the map's areas, state.
#pragma once

#include "content/maps.h"

typedef struct {
    StatedHeights stated; // its `top` is that of the wall or fitting
    Fixed roof;           // never below the ceiling, whatever this says
    Fixed rise;           // of everything in it
    uint8_t filling;
    bool is_roofed;
    bool is_built_up; // its solid starts at the storey's own floor, and not just under its own
} CellPlan;

// A wall or fitting has the heights of its ground, but for those that it states itself.
CellPlan cell_plan_new(const MapDef *map, const TileDef *tile, const TileDef *ground);
void cell_plan_restate(CellPlan *plan, const StatedHeights *stated);
// `level` is that of its storey.
Heights cell_plan_heights(const CellPlan *plan, const MapDef *map, int storey, Fixed level);
