// A map both ways: flat, for the lab's own rays, and with heights, for the engine's.
//
// A map that has heights is cut at the eye's height to make it flat, and a flat one is given walls
// and ceilings one tile high. A zeroed Relief is ready. It owns its memory until relief_free, and
// borrows the stage's scene.
#pragma once

#include "lab/method/fan.h"
#include "render/heights/trace.h"
#include "render/render.h"

enum { MOST_INTERVALS = 64 };

typedef struct {
    Arena arena;
    Scene flat, tall;
    bool is_cut; // the map has heights of its own
    Fixed feet, eye;
    uint64_t made_from; // what the cells or heights below were
    LIST(Cell) cells;
    LIST(uint8_t) storeys; // that each of those is from
    LIST(SceneTile) tiles; // the stage's, and after them each again as a wall
    LIST(SceneSprite) sprites;
    LIST(SceneBlock) blocks;
    LIST(Heights) heights;
    LIST(uint32_t) prints;
    Renderer *renderer;
    // Of the column that was traced last.
    View view;
    Pieces pieces;
    Dda start;
    float slant; // depth for each tile along its ray
    int steps;
} Relief;

// Some rows of the picture.
typedef struct {
    int top, end;
} Interval;

// `layout` changes whenever a tile does. `tall` is only set if it is wanted. False when memory ran
// out, as are the next two.
bool relief_set(Relief *relief, const Scene *scene, Fixed feet, Fixed eye, uint32_t layout,
                bool wants_tall);
// Follows one of the fan's rays through the heights, and makes it end where its last rows do.
bool relief_trace(Relief *relief, Fan *fan, int ray);
bool relief_draw(Relief *relief, const Lens *lens, RcFrame frame);
void relief_free(Relief *relief);

// Which cell of the map a square of the flat scene shows.
Site relief_site(const Relief *relief, int x, int y);
// Whether something that stands at a place is in the flat scene.
bool relief_shows(const Relief *relief, Vec at, float z);

// How far ahead the traced ray is after a step; beyond its last, that is infinitely far.
float relief_depth(const Relief *relief, int step);
// Whether a piece has taken its rows by that depth. The sky never does.
bool piece_is_found(const Piece *piece, float depth);
// The rows that are still open there, from the top down. Returns how many intervals they make.
int relief_open(const Relief *relief, float depth, Interval open[MOST_INTERVALS]);
