// Where a lamp's light gets to. Blocks, columns and the shut part of doors stand in its way.
//
// Most tiles are plainly in the open or plainly behind a wall, so a survey settles those at once,
// and rays are cast only for the rest. Shadows borrow their scene.
#pragma once

#include "render/light.h"
#include "render/walk.h"

enum { MAX_REACH = (int)MAX_LAMP_RADIUS + 2 }; // in tiles

typedef enum { IN_THE_DARK, IN_DOUBT, IN_THE_OPEN } Exposure;

typedef struct {
    const Scene *scene;
    int x, y;           // the lamp's tile, which is the middle one below
    uint64_t obstacles; // a hash of what the light may meet, which doors and push walls change
    uint8_t exposures[2 * MAX_REACH + 1][2 * MAX_REACH + 1];
} Shadows;

// Of the tiles up to `reach` from a lamp, which is in the map.
void shadows_survey(Shadows *shadows, const Scene *scene, FloatPoint lamp, int reach);
// `from` is the lamp or near it, and `to` is in a surveyed tile.
bool light_reaches(const Shadows *shadows, FloatPoint from, FloatPoint to);

static inline bool is_block(const Scene *scene, int x, int y)
{
    const Cell *cell = grid_cell(&scene->grid, x, y);
    return !cell || cell_shape(scene, cell) == SHAPE_BLOCK;
}
