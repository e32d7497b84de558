// A world as the player has chosen to see it: the view, crosshair, automap, HUD and flashes.
#pragma once

#include "app/app.h"
#include "app/view/view.h"

// Unless it `is_sized` by the settings, the HUD is as large as the canvas.
Layout scene_layout(const App *app, const Canvas *canvas, bool is_sized);
// The viewpoint gives the moment and the turn, and the settings the rest. It fills the frame.
void scene_draw(App *app, const World *world, Viewpoint viewpoint, const Canvas *canvas,
                bool with_hud);
// Plays the sounds of its last step, and shows the messages.
void scene_tell_events(App *app, const World *world);
// On from the full map to the corner one, and to none.
void scene_change_map(App *app);
