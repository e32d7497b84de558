// What the renderer is asked to draw. It only reads a scene, and keeps no pointer into one.
//
// Units are tiles and degrees. x runs east and y south; angle 0 is east and 90 north. On a flat map
// the floor is at z = 0 and the ceiling at 1. No image in a scene is empty.
#pragma once

#include "content/image.h"
#include "content/shape.h"
#include "world/grid.h"

// How one definition of a tile looks at this moment.
typedef struct {
    Shape shape;
    const Image *faces[SIDES];    // a door or thin wall shows the face on the viewer's side
    const Image *jambs[SIDES];    // of a door: if given, replaces that face of a block beside it
    const Image *floor, *ceiling; // with none, the sky shows
    float radius;                 // of a column, whose east face goes round it
    bool see_through;             // of a door: its faces have holes, as a thin wall's may
    bool glows;                   // darkness does not dim it, though fog does
    // The rest are for maps with heights. Each image may be NULL.
    const Image *riser, *lintel, *top, *underside, *surface;
    float opacity;        // of the surface
    bool has_own_ceiling; // which a wall or fitting then shows, and not that of its ground
} SceneTile;

// A push wall on its way. The cells under it are CELL_PUSHED, and otherwise open.
typedef struct {
    float x, y; // its north-west corner
    int tile, storey;
} SceneBlock;

// An upright picture, parallel to the screen.
typedef struct {
    const Image *image;
    float x, y, z; // the middle of its lower edge
    float width, height;
    float advance; // it is drawn as if this much nearer to the camera
    bool glows;    // neither darkness nor fog dims it
    float flash;   // how white it is, from 0 to 1
} SceneSprite;

// A picture over the view, such as the weapon, placed in pixels. It may reach beyond the frame.
typedef struct {
    const Image *image;
    float x, y, width, height;
    bool lit; // it takes the light where the camera stands
} SceneOverlay;

typedef struct {
    Grid grid;
    const SceneTile *tiles; // by Cell.tile and Cell.ground
    int tile_count;
    const Image *outside; // the wall round a flat map
    const Image *beyond;  // the land round one with heights; with none, the sky shows
    float beyond_z;
    bool is_cut_away; // no ceiling shows in or over the grid's highest storey
    // By mover: how far from where it is it is to be drawn, and how far that is from where it
    // began.
    const Shift *lags, *moved;
    const float *door_openings; // by Cell.door, from 0 (shut) to 1
    const SceneBlock *blocks;
    int block_count;
    const SceneSprite *sprites; // in any order; of two equally far, the later is in front
    int sprite_count;
    const SceneOverlay *overlays;
    int overlay_count;
    // A panorama: once round the horizon, which is its lower edge. It lies on its
    // side, as content/texture.h makes it.
    const Image *sky;
    float side_light;             // how bright east and west faces are, from 0 to 1
    Color fog;                    // what things fade to with distance
    float fog_density;            // 0 for none; at 1 / fog_density tiles they have faded fully
    const struct LightMap *light; // see light.h; with none, all is fully lit
} Scene;

// Leaves a square's stack as the scene shows it.
static inline void stack_cut_away(Stack *stack, const Scene *scene)
{
    Slab *last = &stack->slabs[stack->count - 1];
    int top = scene->grid.storeys - 1;
    if (scene->is_cut_away && last->is_ceiling &&
        (last->storey == top || last->low > scene->grid.levels[top]))
        *last = stack->slabs[stack->count--];
}

typedef struct {
    float x, y, z;
    float angle;
    float pitch; // upwards; it moves the horizon down by focal_y * tan(pitch) pixels
    // How many pixels wide and tall one tile is at a distance of one tile.
    float focal_x, focal_y;
    float sprite_near; // sprites nearer than this are left out
    int rays;          // fewer than the frame has columns give wide strips; 0 is one for each
    bool smooths;      // far walls and floors show the smaller copies of their pictures
} Camera;
