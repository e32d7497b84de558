// What the parts of the preview share. Private to them.
#pragma once

#include "editor/views/preview/preview.h"

struct Preview {
    RcView *view; // its stage does the drawing, so that play finds the light baked
    World *world;
    const Actor **actors; // by spawn, and NULL for one that has none; in the world's arena
    Stage shapes;         // unlit, for what is asked between drawings
    Arena spare;          // has the pixels for a view that is partly clipped
    Color *spare_pixels;
    int spare_size;
};

// The camera for a frame with one pixel for each point of the outlook's box.
Camera outlook_camera(const Preview *preview, Outlook outlook);
// Takes away what the outlook hides, and puts land under an eye that is outside the map.
void outlook_trim(const Preview *preview, Outlook outlook, Scene *scene);
// The way from the eye through a place on the screen, for one tile of depth.
Vec3 outlook_ray(const Preview *preview, Outlook outlook, Vec pointer);

// A spawn on the screen.
typedef struct {
    const Image *image; // NULL if it has none
    Box box;
    float depth;
} Figure;

Figure outlook_figure(const Preview *preview, Outlook outlook, int spawn);
