// How one square of a map with heights looks from the side: its tiers from the bottom up, each a
// solid and the room above it. Water divides a room in two, with a solid of no height between.
//
// A profile borrows the scene's images.
#pragma once

#include "render/cast.h"

enum { MAX_TIERS = 3 * MAX_STOREYS };

// A floor, a ceiling or a surface of water.
typedef struct {
    const Image *image; // with none, the sky shows
    float z;
    int light;   // the layer of the light map, or UNLIT
    int opacity; // a share, of water; 0 for all else
} Level;

// A door, thin wall, column or moving push wall. It stands on its room's floor.
typedef struct {
    const SceneTile *tile; // NULL if the room has none
    Shape shape;
    FloatPoint low, high; // from the eye: the corners of its plan, or for a column both its middle
    FloatPoint origin;    // from the eye: where its pictures start
    bool north_south, is_see_through;
    float anchor;
    Level top;
} Fitting;

typedef struct {
    // The solid.
    float low;
    const Image *faces[SIDES];
    float anchor; // a height at which its pictures start, and again at each tile above and below
    int storey;
    bool glows, is_wall;
    bool is_bare; // it has no picture for its sides, and shows that of its floor
    // The room.
    Level floor, ceiling;
    const SceneTile *tile; // whose riser and jambs line it; or NULL
    Fitting fitting;
} Tier;

// An upright surface, as one ray or one beam of rays sees it.
typedef struct {
    const Image *image;
    float high;  // where it ends above
    float phase; // how far down its picture is by then, from 0 to 1
    float dim;   // 1 for not at all
    int light;
    bool glows, is_see_through;
} Upright;

// Where a ray goes through a fitting's plan.
typedef struct {
    Hit in;
    float out;
    Side side;
} Passing;

// Fills in the tiers of a square, or of the land round the map, and returns how many there are.
int profile_of(const View *view, int x, int y, Tier *tiers);
// The tier whose room the eye is in; or NULL if it is in a solid.
const Tier *profile_room(const View *view, const Tier *tiers, int count);
// Stands in for that solid, so that one can see out of it.
extern const Tier profile_nowhere;

// For an eye that is outside the map: a ray's walk just as it has come in. One that misses the map
// ends on the land, as far away as can be.
Walk walk_onto_map(const View *view, FloatPoint ray);

static inline bool eye_is_over_map(const View *view)
{
    return view->eye.x >= 0 && view->eye.y >= 0 &&
           grid_contains(&view->scene->grid, (int)view->eye.x, (int)view->eye.y);
}

// One side of a tier's solid, from the room of another.
Upright upright_of_solid(const Tier *solid, const Tier *from, Side side);
Upright upright_of_fitting(const Tier *tier, Side side);
// False if the ray misses it.
bool fitting_pass(const View *view, const Fitting *fitting, FloatPoint ray, Passing *passing);

// The first row that looks at or below a height, where a tile is `scale` pixels tall. Every edge in
// the picture is found by this alone, so that there is no crack between two surfaces.
static inline int row_of(const View *view, float z, float scale)
{
    return first_pixel(view->horizon + (view->eye_z - z) * scale, view->frame.height);
}
