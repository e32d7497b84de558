// MAPHEAD with GAMEMAPS or MAPTEMP: the levels, as planes of tile codes. WolfMaps borrows the
// files.
#pragma once

#include "wolf3d/fit.h"

enum { WOLF_MAX_MAPS = 100, WOLF_MAX_MAP_SIDE = 128 };

typedef struct {
    size_t offsets[3], lengths[3]; // of the stored planes
    int width, height;             // 0 if there is no such map
} WolfMapHeader;

typedef struct {
    const WolfFile *file;
    RcProblems *problems;
    uint16_t run_marker;
    WolfMapHeader headers[WOLF_MAX_MAPS];
} WolfMaps;

bool wolf_maps_open(WolfMaps *maps, const WolfFile *head, const WolfFile *file,
                    RcProblems *problems);
Fit wolf_maps_fit(Bytes head, Bytes file);

// Width x height codes, row by row, or NULL. Plane 0 has the tiles and plane 1 the objects. Plane 2
// is unused, and some editors leave it broken.
const uint16_t *wolf_maps_plane(const WolfMaps *maps, int map, int plane, Arena *arena);
