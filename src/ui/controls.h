// Sliders, choices, switches and buttons, and the cards and labels round them.
//
// The kit keeps nothing. For each frame or press the caller describes a control as it is now, and
// has it drawn or asks what the pointer means to it. Values, focus and hovering are the caller's.
#pragma once

#include "ui/theme.h"

// Those before CONTROL_CHIP are rows, with the label at the left. The rest have it in the middle.
typedef enum {
    CONTROL_SLIDER,
    CONTROL_CHOICE,
    CONTROL_SWITCH,
    CONTROL_CHIP, // a switch that looks like a button
    CONTROL_BUTTON,
    CONTROL_REPEATER, // a button that works again and again while it is held
    CONTROL_PEDAL,    // a button that works in every tic while it is held
} ControlKind;

typedef struct {
    ControlKind kind;
    Box box;
    const char *label;
    float label_width; // the room that a slider or a choice leaves for its label
    // All of its box is a finger's target. So a button keeps its gaps within that, and a slider or
    // a choice has its label above its track.
    bool is_for_finger;
    bool is_hovered, is_focused;
    bool is_marked; // it is pointed out, as by a tutorial
    bool is_on;     // a switch or a chip is on, or a button is lit
    bool is_idle;   // a slider has no effect for now
    bool floats;    // a button lies over a view rather than on a card
    float share;    // how far along its track a slider is, from 0 to 1
    char value[24]; // what a slider shows at its right
    const char *const *choices;
    int choice_count, choice;
} Control;

void control_draw(const Ink *ink, const Control *control, Vec pointer);
// The part of a slider or a choice that can be pressed, beside its label.
Box control_track(const Control *control);
// How far along the track the pointer is. Beyond its ends, that is below 0 or above 1.
float control_share_at(const Control *control, Vec pointer);
int control_choice_at(const Control *control, Vec pointer);
bool control_is_on_label(const Control *control, Vec pointer);
// Whether both places are on the control, and if it is a choice, on the same part of it.
bool control_has_both(const Control *control, Vec first, Vec second);
// Whether a control that has been held for so many tics works again in this one.
bool control_repeats(ControlKind kind, int tics);
// Whether it works when it is let go after so many tics, having done nothing while it was held.
bool control_works_on_release(ControlKind kind, int tics);

// The values that a slider can take: multiples of `grain`, from `low` to `high`.
typedef struct {
    float low, high, grain;
    bool is_logarithmic;
} SliderRange;

float slider_share_of(SliderRange range, float value);
float slider_value_at(SliderRange range, float share);
// The value one notch down (-1) or up (1), which is at least one grain away.
float slider_nudged(SliderRange range, float value, int way);

// What is within a card's margins.
Box card_inside(Box card);
void card_draw(const Ink *ink, Box card, const char *title);
// A few words on dark glass. `at` is the middle of its left end, its centre or its right end.
void label_draw(const Ink *ink, Vec at, Justify justify, Color color, const char *text);
