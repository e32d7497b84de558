// Every slider, switch and button of the lab in one table, and what working each one does.
#pragma once

#include "lab/lab.h"

// In the order that Tab visits them.
typedef enum {
    NO_CONTROL,
    SLIDER_FOV,
    SLIDER_RAYS,
    SLIDER_RANGE,
    SLIDER_STEP,
    CHOICE_SPACING,
    CHOICE_METHOD,
    SWITCH_FISHEYE,
    CHOICE_FALLOFF,
    CHOICE_LOOK,
    SWITCH_SIDES,
    SWITCH_DISTANCE,
    SWITCH_SPRITES,
    SWITCH_DEPTH,
    BUTTON_FIRST_STEP,
    BUTTON_STEP_BACK,
    BUTTON_STEP_ON,
    BUTTON_LAST_STEP,
    CHIP_BODIES,
    CHIP_STATES,
    CHIP_SIGHT,
    CHIP_PATHS,
    CHIP_FIELD,
    CHIP_AREAS,
    CHIP_SHOT,
    CHIP_FREEZE,
    BUTTON_TOUR,
    BUTTON_RESET,
    BUTTON_CLOSE,
    BUTTON_TOUR_BACK,
    BUTTON_TOUR_NEXT,
    BUTTON_TOUR_END,
    // These float over the two views.
    BUTTON_ZOOM_IN,
    BUTTON_ZOOM_OUT,
    BUTTON_RECENTRE,
    BUTTON_TURN_LEFT,
    BUTTON_FORWARD,
    BUTTON_BACK,
    BUTTON_TURN_RIGHT,
    BUTTON_USE,
    BUTTON_FIRE,
    CONTROLS,
} ControlId;

typedef enum {
    KIND_SLIDER,
    KIND_CHOICE,
    KIND_SWITCH,
    KIND_CHIP,
    KIND_BUTTON,
    KIND_REPEATER, // a button that works again and again while it is held
    KIND_PEDAL,    // and one that works in every tic
} ControlKind;

enum { MOST_CHOICES = 3 };

typedef struct {
    ControlKind kind;
    const char *label, *hint;
    Key key;
    const char *key_label;
    size_t offset; // in a Lab: of a slider's float, or else of an int
    const char *choices[MOST_CHOICES];
    float low, high, grain; // of a slider
    bool is_logarithmic;
} Control;

extern const Control controls[CONTROLS];

int control_choice_count(ControlId id);
int control_choice(const Lab *lab, ControlId id);
void control_choose(Lab *lab, ControlId id, int choice);

float slider_value(const Lab *lab, ControlId id);
// How far along its track it is, from 0 to 1.
float slider_share(const Lab *lab, ControlId id);
void slider_slide(Lab *lab, ControlId id, float share);

// Presses a button, or takes a switch on to its next choice.
void control_work(Lab *lab, ControlId id);
// One notch down (-1) or up (1).
void control_nudge(Lab *lab, ControlId id, int way);
