// The play screen: the 3D view with the HUD round it. The public functions are in raycastle.h.
#pragma once

#include "app/view/hud.h"
#include "app/view/stage.h"
#include "render/render.h"

// A host that can lay one picture over another saves the enlarging of a coarse view. The frame is
// then clear where that would be, and what is drawn there has its colours multiplied by its alpha.
typedef struct {
    bool is_frame_clear; // already, as the host has left it
    RcFrame picture;     // the view sets it, if it is coarse; it lasts until the view draws again
    int height;          // the picture goes beneath so many of the frame's rows, from the top
} Underlay;

struct RcView {
    Renderer *renderer;
    const RcWorkers *workers;
    Stage stage;
    Color *coarse; // for a view with larger pixels than its frame has
    size_t coarse_size;
    Arena coarse_memory;
    Underlay *underlay;            // may be NULL
    void (*restage)(Stage *stage); // if given, may change each scene before it is drawn
};

bool view_draw_world(RcView *view, const World *world, const Viewpoint *viewpoint,
                     const HudLayout *layout);
// Blends a colour into a frame, or into a part that has all of the 3D view.
void view_tint(RcView *view, RcFrame frame, Color color, float amount);
// Tints the frame after damage or a pickup. `strength` is 1 for the full effect.
void view_draw_flash(RcView *view, const World *world, RcFrame frame, float strength);
// Draws the weapon's own crosshair, or else a plain one.
void view_draw_crosshair(const World *world, const HudLayout *layout);
// Shows which way the last damage came from.
void view_draw_hurt(const World *world, const Camera *camera, const HudLayout *layout);
// The world, automap, HUD and flash as the game has them by default; without `hud`, the world fills
// the frame.
bool view_draw(RcView *view, const World *world, Viewpoint viewpoint, bool hud, RcFrame frame);
// A small picture of what the player sees, in the arena. Empty if memory ran out.
Image view_thumbnail(RcView *view, const World *world, int width, int height, Arena *arena);
// Call it before the last game that it drew is closed. It keeps that map's light, which the next
// version of the map can mostly use again.
void view_forget(RcView *view);
