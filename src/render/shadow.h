// Where a lamp's light gets to. Solids, columns and the shut part of doors stand in its way.
//
// On a flat map most tiles are plainly in the open or plainly behind a wall, so a survey settles
// those at once, and rays are cast only for the rest. Shadows borrow their scene.
#pragma once

#include "render/light.h"
#include "render/walk.h"

enum { MAX_REACH = (int)MAX_LAMP_RADIUS + 2 }; // in tiles

typedef struct {
    FloatPoint at;
    float z; // on a map with heights
} Place3;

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
bool light_reaches(const Shadows *shadows, Place3 start, Place3 end);
// On a map with heights: true only if every ray gets from a place to a square at some height.
bool is_in_plain_view(const Scene *scene, Place3 from, int x, int y, float z);
// Whether a place is in the map, and in no solid.
bool is_in_the_open(const Scene *scene, Place3 place);

// On a flat map.
static inline bool is_block(const Scene *scene, int x, int y)
{
    const Cell *cell = grid_cell(&scene->grid, x, y);
    return !cell || cell_shape(scene, cell) == SHAPE_BLOCK;
}
