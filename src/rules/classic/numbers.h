// The original's arithmetic. Its tables are not quite what the mathematics gives, and play depends
// on their last digits, so they are kept as data. Angles here are whole degrees.
#pragma once

#include "content/definition.h"

enum { VIEW_COLUMNS = 320, TENTHS_IN_A_QUARTER = 900 };

extern const uint8_t classic_random[256];
extern const int32_t classic_sines[91];
// Of the middle of each tenth of a degree.
extern const int32_t classic_tangents[TENTHS_IN_A_QUARTER];
// For each column of the view, how many tenths of a degree its ray is to the left.
extern const int16_t classic_ray_offsets[VIEW_COLUMNS];
// 2^32 times the tangent of 1 to 89 degrees.
extern const int64_t classic_slopes[89];

Fixed classic_sin(int degrees);
Fixed classic_cos(int degrees);
int classic_bearing(Point from, Point to);
