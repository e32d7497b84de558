// How the automap is worked in play, and the panel under the full map that tells how.
//
// Keys and pad have verbs for it. The mouse stays captured, so that it still turns the player, and
// drags the map while its left button is down. A finger gets buttons, and a stick to walk with.
#pragma once

#include "app/shell/page.h"
#include "app/view/automap.h"

// What a finger can press. The buttons come first.
typedef enum {
    MAP_ZOOM_OUT,
    MAP_ZOOM_IN,
    MAP_TURN,
    MAP_FIT,
    MAP_SHRINK,
    MAP_CLOSE,
    MAP_STICK,
    MAP_PLAN,
    MAP_TARGETS,
} MapTarget;

// Places are in the points of the full map's ink. Zeroed, nothing is pressed.
typedef struct {
    Box targets[MAP_TARGETS]; // as they were last drawn
    float point;              // in the frame's pixels
    bool keys_pan;            // and do not move the player
    int open_time, zoom_time; // tics since the full map opened, and since zooming began
    bool is_pressed;
    MapTarget pressed;
    Vec at;       // where the finger was last
    float travel; // of the press so far
} MapControls;

// What the player may see of the map now.
MapMode map_shown(const App *app);
bool map_is_under_finger(const App *app);

// Returns whether the press was the map's.
bool map_press(App *app, Press press);
// Call it before each command is made.
void map_tick(App *app);
// Ends a press without any effect.
void map_let_go(App *app);

// The full map with its panel. Returns how many of the frame's rows that takes from the view's
// foot.
int map_draw_full(App *app, MapSight sight);
