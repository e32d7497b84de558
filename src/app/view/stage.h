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
    bool is_live; // more frames follow, so changes to the light may be spread over them
} Viewpoint;

// All that a lamp of the map or of an actor is worked out from.
typedef struct {
    const LightDef *light; // NULL if there is no lamp
    Position position;
    Angle angle;
    Fixed level;
    uint32_t print; // of its square
} LampCause;

typedef struct {
    LampCause cause;
    BakedLamp *baked;
} LampSource;

typedef LIST(LampSource) LampSources;

// What the light map has been told of the world.
typedef struct {
    const MapDef *map; // NULL if its game may be gone
    uint64_t frame;    // a hash; 0 if nothing is baked
    GridEdition seen;
    LIST(uint32_t) outlines;            // a hash of each square's shape
    LIST(float) openings;               // of the doors, in steps
    LampSources map_lamps, actor_lamps; // like the map's lights, and the slots of the actors
    LIST(BakedLamp *) tile_lamps;       // the first of each square's; empty if no tile shines
    uint64_t tile_levels;               // a hash
    bool is_settled;                    // the light shows all of it
} Baking;

// The walls, floors and sky of one level that are parts of mosaics, as the renderer takes them.
// Those of a whole game would take too much room.
typedef struct {
    Arena arena;
    uint64_t print; // the game's `surfaces_print`
    int map, tile_count;
    Image *surfaces; // by number; each is empty until it is made
    Image sky;
    bool *has_tile;   // by tile: whether the grid has had it
    GridEdition seen; // last
} Scenery;

typedef struct {
    Arena arena;
    Scenery scenery;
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
bool stage_set_light(Stage *stage, const World *world, const Viewpoint *viewpoint);
bool stage_smooths(const Game *game, Smoothing smoothing);
// How an actor looks from there. It has no image if the actor has none, or is behind the camera.
SceneSprite actor_sprite(const World *world, const Actor *actor, const Camera *camera, float lag);
void stage_free(Stage *stage);
// Draws the line from the weapon, if there is one, over a view of the stage.
void stage_draw_tether(const Stage *stage, float lag, RcFrame view);
