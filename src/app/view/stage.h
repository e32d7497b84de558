// Describes a world to the renderer, at any moment between its last two steps.
//
// A zeroed Stage is ready. It owns the lists that its scene points to, and reuses them.
#pragma once

#include "render/light.h"
#include "world/world.h"

#define DEGREE 0.017453292F // in radians

// Of far walls and floors.
typedef enum { SMOOTHING_GAME, SMOOTHING_OFF, SMOOTHING_ON } Smoothing;

// How a world is to be shown. Nothing in it changes play.
typedef struct {
    float fov;          // across the frame; or 0
    float fov_4_3;      // otherwise across a 4:3 frame; or 0 for the game's own
    int rays;           // 0 for one a column
    float pixel_height; // how much taller than wide the frame's pixels are shown
    float grain[2]; // the width and height of the view's pixels, in the frame's; or 0 for the same
    float lag;      // 0 shows the last step's state, and 1 the one before
    float turn, pitch;  // degrees that the player has turned since the last step
    bool turns_at_once; // the camera's angles do not lag
    bool still;         // no bobbing
    bool unarmed;
    Smoothing smoothing;
} Viewpoint;

// A lamp that belongs to a tile.
typedef struct {
    const LightDef *light;
    Point at;
    int storey;
} TileLamp;

// What the light that stays was last worked out from.
typedef struct {
    const MapDef *map;                  // NULL if its game may be gone
    uint64_t frame, walls, lamps_print; // hashes; `frame` is 0 if nothing is baked
    LIST(uint32_t) prints, outlines;    // of each square: the grid's, and one of its shape alone
    LIST(float) openings;               // of the doors, in steps
    LIST(Rect) changes;
    int changed_squares;
    LIST(TileLamp) tile_lamps;
    LIST(Lamp) lamps, flames; // what is baked, and the share of it that flickers
} Baking;

// A sky that is part of a mosaic, as the renderer takes it. That is too large to keep for each map.
typedef struct {
    Arena arena;
    Image image;
    uint64_t print; // of the mosaic
    int left, top;  // in it
} TurnedSky;

typedef struct {
    Arena arena;
    TurnedSky sky;
    LIST(SceneTile) tiles;
    LIST(float) openings;
    LIST(SceneBlock) blocks;
    LIST(SceneSprite) sprites;
    LIST(Shift) lags, moved;
    Baking baking;
    LightMap light;
    SceneOverlay overlays[2];
    Tether tether;
    float tip_x, tip_y; // where that starts, in the view's pixels
    Scene scene;
    Camera camera;
} Stage;

// Sets the scene and camera for a view `view_height` pixels tall, in a frame whose size decides the
// field of view. False when memory ran out.
bool stage_set(Stage *stage, const World *world, const Viewpoint *viewpoint, int frame_width,
               int frame_height, int view_height);
// The same in two steps, for any camera, and for a world that need have no player. Nothing lies
// over the view. Without the second step, all is fully lit.
bool stage_set_scene(Stage *stage, const World *world, Camera camera, float lag);
bool stage_set_light(Stage *stage, const World *world, float lag);
bool stage_smooths(const Game *game, Smoothing smoothing);
// How an actor looks from there. It has no image if the actor has none, or is behind the camera.
SceneSprite actor_sprite(const World *world, const Actor *actor, const Camera *camera, float lag);
void stage_free(Stage *stage);
// Draws the line from the weapon, if there is one, over a view of the stage.
void stage_draw_tether(const Stage *stage, float lag, RcFrame view);
