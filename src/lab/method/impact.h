// Where a ray ends, by whichever method it got there, and which part of a texture is at that spot.
#pragma once

#include "render/scene.h"
#include "ui/vec.h"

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
