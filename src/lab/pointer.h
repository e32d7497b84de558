// The mouse, or a finger: what it points at, and what pressing and dragging do there.
#pragma once

#include "lab/state.h"

// What a press would take hold of, where the pointer is now.
typedef struct {
    Grip grip;
    ControlId control;
    Actor *actor;
} Target;

Target pointer_target(const Lab *lab);
// With `only_drags`, as for the other mouse buttons, it pans and turns but changes nothing.
void pointer_press(Lab *lab, bool only_drags);
// Up is 1, and down -1.
void pointer_wheel(Lab *lab, int way);
void pointer_tick(Lab *lab);
