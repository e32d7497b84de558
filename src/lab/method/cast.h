// Casting one ray, by either of two methods.
#pragma once

#include "render/scene.h"
#include "ui/vec.h"

// ---- Impacts ------------------------------------------------------------------------------------
// Where a ray ends, by whichever method it got there, and which part of a texture is at that spot.

enum { OUTSIDE = -1 }; // the tile of all that is beyond the map, which is solid

typedef struct {
    bool found;     // otherwise the ray ran out of range, and only the next three fields hold
    int steps;      // that the method took
    float distance; // along the ray
    Vec at;
    int x, y; // the cell
    int tile;
    Shape shape;
    Side side;
    Vec corner; // the north-west one of what was hit, which moves with a door or push wall
} Impact;

// A hit on whatever stands in a cell, yet without a place on the ray.
Impact impact_on_cell(const Scene *scene, int x, int y, Side side);
// The side through which a ray comes into a cell, over a line between columns or between rows.
Side side_entered(Vec direction, bool between_columns);

const Image *impact_texture(const Scene *scene, const Impact *impact);
// How far along the face it is, from 0 at the left to 1.
float impact_along_face(const Scene *scene, const Impact *impact);
int impact_texture_column(const Scene *scene, const Impact *impact);

// ---- Marching -----------------------------------------------------------------------------------
// Marching is the simplest way to cast a ray: take a small step, look, and repeat.
//
// It overshoots a wall by up to a step, and can stride over a corner without ever standing in it.

// The direction is one tile long.
Impact march_cast(const Scene *scene, Vec from, Vec direction, float range, float step);
// The same, for one who knows that the first `steps` find nothing.
Impact march_on(const Scene *scene, Vec from, Vec direction, float range, float step, int steps);

// ---- DDA ----------------------------------------------------------------------------------------
// The digital differential analyser (DDA): a ray leaps from one grid line to the next, so it visits
// exactly the cells that it crosses, and finds the exact distance to a wall.
//
// The engine does the same in fixed point in world/ray.c, and for speed in render/cast.c.

typedef struct {
    Vec from, direction; // the direction is one tile long
    int x, y;            // the cell that it is in
    float distance;      // at which it came in
    Side side;           // through which it came in
    Vec next;            // the distances at which it will reach another column, and another row
    Vec stride;          // how far it goes from column to column, and from row to row
} Dda;

Dda dda_start(Vec from, Vec direction);
// On to the next cell.
void dda_step(Dda *dda);
Impact dda_cast(const Scene *scene, Vec from, Vec direction, float range);
