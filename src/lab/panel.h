// Every slider, switch and button of the lab in one table, and what working each one does.
#pragma once

#include "lab/lab.h"
#include "ui/controls.h"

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
    SWITCH_HEIGHTS,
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
    // The rest are on no card.
    CHOICE_CARD,
    BUTTON_TOUR,
    BUTTON_RESET,
    BUTTON_TOUR_BACK,
    BUTTON_TOUR_NEXT,
    BUTTON_TOUR_END,
    BUTTON_CLOSE,
    // These go with the two views.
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

typedef enum { CARD_CASTING, CARD_DRAWING, CARD_RAY, CARD_THINKING, CARDS } Card;

#define WIDE_LABEL 92.0F // the room for a label on the first card

enum { MOST_CHOICES = CARDS };

typedef struct {
    ControlKind kind;
    const char *label, *hint;
    Key key;
    const char *key_label;
    size_t
        offset; // where a Lab keeps its value, which is a float for a slider and otherwise an int
    const char *choices[MOST_CHOICES];
    SliderRange range;
} ControlSpec;

extern const ControlSpec control_specs[CONTROLS];

// The card that a control is on. For one that is on none, the first.
Card panel_card_of(ControlId id);
// The control as it is now, for ui/controls.h.
Control panel_control(const Lab *lab, ControlId id);
int panel_choice(const Lab *lab, ControlId id);
void panel_choose(Lab *lab, ControlId id, int choice);
// Moves a slider to a share of its track.
void panel_slide(Lab *lab, ControlId id, float share);
// Presses a button, or takes a switch on to its next choice.
void panel_work(Lab *lab, ControlId id);
// Moves a slider, a choice or a switch one notch down (-1) or up (1).
void panel_nudge(Lab *lab, ControlId id, int way);
