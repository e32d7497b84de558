// What is in a body's way. Every obstacle is a rectangle with rounded corners, which covers walls,
// door leaves, columns and other actors alike, and a body is pushed out of each by the shortest
// way.
//
// A Body is a trial copy of an actor's place and size, so nothing here changes the world.
#pragma once

#include "rules/free/free.h"

enum {
    KNOWN_BERTHS = 4,
    SLACK = 4, // rounding may leave a body this deep in an obstacle
};

typedef struct {
    Point low, high;
    Fixed rounding;
} Obstacle;

typedef struct {
    Point at;
    Fixed radius;
    Moves moves;
    bool ignores_actors;
    Fixed z, top, headroom, step;
    Fixed lowest; // it keeps off floors below this
    Fixed drop;   // how far it is about to fall; it keeps from landing on any but players
    bool pushed, trapped;
} Body;

// The space of one square that a body is in, or would have to go into.
typedef struct {
    Fixed floor, ceiling;
    bool has_room, has_footing, has_fitting;
    Obstacle fitting;
    Fixed fitting_top;
} Berth;

// Those that a body has met at its present height, by the prints of their squares. Most of the
// squares under a body are alike, and each is asked about several times in a stride.
typedef struct {
    uint32_t prints[KNOWN_BERTHS];
    Berth berths[KNOWN_BERTHS];
    unsigned count;
} Berths;

// Whether the ground of the tile is no place for those that move so.
bool terrain_stops(const TileDef *tile, Moves moves);
void push_out_of_map(const World *world, Body *body, Berths *known);
// The highest floor and the lowest ceiling of the squares under it. A ghost in a wall stays level.
Range support_of(const World *world, const Body *body, Berths *known);

static inline Obstacle whole_tile(int x, int y)
{
    return (Obstacle){{x * FIXED_ONE, y * FIXED_ONE}, {(x + 1) * FIXED_ONE, (y + 1) * FIXED_ONE}};
}

static inline Point offset_from(Obstacle obstacle, Point at)
{
    return (Point){at.x - clamp_int(at.x, obstacle.low.x, obstacle.high.x),
                   at.y - clamp_int(at.y, obstacle.low.y, obstacle.high.y)};
}

static inline bool overlaps(const Body *body, Obstacle obstacle)
{
    return point_is_within(offset_from(obstacle, body->at),
                           body->radius + obstacle.rounding - SLACK);
}

static inline void push_out(Body *body, Obstacle obstacle)
{
    Point offset = offset_from(obstacle, body->at);
    Fixed reach = body->radius + obstacle.rounding;
    if (!point_is_within(offset, reach - SLACK))
        return;
    Fixed length = point_length(offset);
    body->pushed = true;
    if (length == 0) {
        body->trapped = true;
        return;
    }
    body->at.x += (Fixed)((int64_t)offset.x * reach / length) - offset.x;
    body->at.y += (Fixed)((int64_t)offset.y * reach / length) - offset.y;
}
