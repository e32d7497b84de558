// Finds the faces that a ray meets, and where it meets each.
//
// These are two steps because the first is slow and neighbouring rays mostly share its answer.
#pragma once

#include "render/walk.h"

enum { MAX_FACES = 8 }; // see-through walls behind the first seven are not drawn

// The side of a block, the plane of a door or thin wall, or the round of a column.
typedef struct {
    const Image *image;
    FloatPoint origin; // from the eye: a plane's north or west end, or a column's middle
    float radius;      // 0 for a plane
    Side side;
    bool mirrored; // the image starts from the plane's other end
    bool glows, is_see_through;
} Face;

// What a ray meets, nearest first. All but the last face may have holes.
typedef struct {
    Face faces[MAX_FACES];
    int count;
    // A hash of what the ray met, and of which way it passed whatever is smaller than a tile. A
    // whole tile cannot hide between two rays that end on one face, so if their courses are equal,
    // every ray between them meets the same faces.
    uint64_t course;
} Sight;

typedef struct {
    float depth;
    float u;           // across the image, from 0 to 1
    FloatPoint normal; // of length 1, out of the face
} Hit;

void cast_ray(const View *view, FloatPoint ray, Sight *sight);
Hit column_hit(const Face *face, FloatPoint ray);

static inline Hit plane_hit(const Face *face, FloatPoint ray)
{
    FloatPoint normal = {(float)side_dx(face->side), (float)side_dy(face->side)};
    bool constant_x = side_dx(face->side);
    float depth = constant_x ? face->origin.x * inverse(ray.x) : face->origin.y * inverse(ray.y);
    float u = constant_x ? ray.y * depth - face->origin.y : ray.x * depth - face->origin.x;
    return (Hit){depth, face->mirrored ? 1 - u : u, normal};
}

// The side of a square, `along` from its north or west end. Its picture reads from left to right.
static inline Hit side_hit(Side side, float depth, float along)
{
    return (Hit){depth,
                 side == SIDE_EAST || side == SIDE_NORTH ? 1 - along : along,
                 {(float)side_dx(side), (float)side_dy(side)}};
}

static inline Hit face_hit(const Face *face, FloatPoint ray)
{
    Hit hit = face->radius > 0 ? column_hit(face, ray) : plane_hit(face, ray);
    hit.depth = clamp_float(hit.depth, NEAREST, FARTHEST);
    return hit;
}
