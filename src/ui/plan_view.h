// A map from above in a box on the screen: which part of it shows, and where things are in it.
//
// Places on the map are in tiles, and those on the screen in points. The caller owns the view, and
// sets its box and size whenever they change.
#pragma once

#include "ui/ink.h"

#define LEAST_ZOOM 3.0F
#define MOST_ZOOM 240.0F

typedef struct {
    Box box;
    Vec size;   // of the map
    Vec centre; // the place that is in the middle of the box
    float zoom; // in points a tile
    Vec up;     // the direction on the map that points up the screen, one long; zero for north
} PlanView;

// What is at `fixed` on the screen stays there.
void plan_zoom(PlanView *view, float factor, Vec fixed);
void plan_pan(PlanView *view, Vec points);
// Centres it as near to the place as wastes no room beyond the map's edges.
void plan_follow(PlanView *view, Vec place);
// The same for a part of the map.
void plan_follow_within(PlanView *view, Vec place, Box part);

// How many degrees to the left the map is turned on the screen.
float plan_turn(const PlanView *view);
Vec plan_to_screen(const PlanView *view, Vec place);
Vec plan_from_screen(const PlanView *view, Vec at);
// The box of the tile whose north-west corner is there, if north is up.
Box plan_tile_box(const PlanView *view, Vec corner);
Rect plan_visible_cells(const PlanView *view);
// Whether a place is in view, or within `margin` tiles of it.
bool plan_shows(const PlanView *view, Vec place, float margin);

// Fills a box of the map. A turned one gets the outline, which makes its edge smooth; 0 for none.
void plan_fill(const PlanView *view, const Ink *ink, Box tiles, Color color, Color outline);
// Between two places in one row or one column. Its width is in points.
void plan_line(const PlanView *view, const Ink *ink, Vec from, Vec to, float width, Color color);

// The rest need north to be up.
// Fills the map with one colour, and all else that the ink may draw on with another.
void plan_draw_floor(const PlanView *view, const Ink *ink, Color floor, Color beyond);
// Whether tiles are large enough to have lines between them.
bool plan_has_grid(const PlanView *view);
void plan_draw_grid(const PlanView *view, const Ink *ink, Color color);
