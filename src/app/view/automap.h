// The automap: which part of the level it shows, in a corner of the view or over all of it, and the
// player's marks on it.
//
// A zeroed Automap is ready. It shows all that has been seen nearby, and follows the player.
#pragma once

#include "app/store/marks.h"
#include "app/view/hud.h"
#include "render/scene.h"
#include "ui/plan_view.h"

typedef enum { MAP_HIDDEN, MAP_CORNER, MAP_FULL, MAP_MODES } MapMode;

typedef struct {
    PlanView plan;     // of the full map, as it was last drawn
    bool is_zoomed;    // by the player; until then it fits what has been seen
    bool is_panned;    // so it stays where it is, and does not follow the player
    float corner_zoom; // how many times the corner map's scale has been doubled
    Marks marks;
} Automap;

// What a map is drawn from.
typedef struct {
    const World *world;
    const Camera *camera; // the player is shown where it is
    const HudLayout *layout;
    bool turns; // ahead is up, and not north
} MapSight;

// These work on the full map, and do nothing until it has been drawn.
void automap_zoom(Automap *map, float factor);
void automap_pan(Automap *map, Vec points);
void automap_zoom_corner(Automap *map, float factor);
// Removes the mark that is at the place, or else adds one. False if there is no room for it.
bool automap_toggle_mark(Automap *map, Vec place, float reach);

// The full map's ink, whose points grow with a large frame.
Ink automap_ink(const HudLayout *layout);
// Where the corner map goes in the frame.
Rect automap_corner(const HudLayout *layout);

void automap_draw_corner(const Automap *map, MapSight sight);
// It is centred on the box, which is in the ink's points. The view should have been dimmed.
void automap_draw_full(Automap *map, MapSight sight, Box box);
