// The ray lab: a map from above beside the picture that its rays make, with everything on a switch.
//
// method/ is the raycaster that it teaches, and screen/ draws its parts with the kit in ui/. A lab
// owns a copy of a world, and never touches the original; the game must outlive it.
#pragma once

#include "app/app.h"
#include "app/loading.h"
#include "ui/display.h"
#include "world/world.h"

typedef struct Lab Lab;

// For AppOptions: the lab as a page, whose `tool` is a Lab.
extern const Tool lab_tool;

// What a lab knows of the app round it. It borrows the label and the bindings.
typedef struct {
    Display display;
    const char *way_back;     // the label of the button that closes it
    const Bindings *bindings; // may be NULL
    bool is_touched;          // by a finger, which has no keys
} LabSurroundings;

// `fov` and `rays` are 0 for the usual. NULL if memory ran out.
Lab *lab_new(World *world, float fov, int rays);
void lab_free(Lab *lab);
void lab_surround(Lab *lab, LabSurroundings surroundings);

// Lets one tic pass, in which the player does as the command and the on-screen buttons say.
void lab_tick(Lab *lab, RcCommand command);
// False if memory ran out.
bool lab_draw(Lab *lab, RcFrame frame);

// The pointer is at this pixel of the last frame.
void lab_point(Lab *lab, float x, float y);
// A key or a mouse button has gone down. Returns whether the lab had a use for it.
bool lab_press(Lab *lab, Key key, bool shift);
// No mouse button is down.
void lab_release(Lab *lab);

// Whether the arrow keys work a control for now, rather than walk.
bool lab_has_focus(const Lab *lab);
bool lab_wants_to_close(const Lab *lab);
