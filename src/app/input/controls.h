// Turns what a player does with keys, mouse and gamepad into commands.
//
// Turning is gathered from frame to frame, so that the picture can show it before a step has taken
// it. A Controls needs only its settings to be ready, and borrows them.
#pragma once

#include "app/store/settings.h"
#include "raycastle.h"

typedef struct {
    const Settings *settings;
    float amounts[KEYS]; // how far each key is pressed, from 0 to 1
    bool down[KEYS];
    int taps[VERBS];     // presses that no command has had yet
    uint32_t buttons;    // of the last command
    float turn, pitch;   // degrees that no command has had yet
    float advance, side; // likewise the mouse's walking, in tics at full effort
} Controls;

// Returns whether the key has just gone down.
bool controls_set(Controls *controls, Key key, float amount);
void controls_move_mouse(Controls *controls, float right, float down);
// Turns by keys and sticks for so long.
void controls_pass_time(Controls *controls, float seconds);
// How much the verb is asked for, from 0 to 1.
float controls_amount(const Controls *controls, Verb verb);

// For one tic. It turns by a multiple of `grain` thousandths of a degree, and keeps the rest.
RcCommand controls_command(Controls *controls, int grain);
// Drops what has been gathered, and lets go of the keys that press buttons: the click that closed a
// menu must not fire.
void controls_forget(Controls *controls);
