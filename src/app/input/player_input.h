// Turns what a player does with keys, mouse and gamepad into commands.
//
// Turning is gathered from frame to frame, so that the picture can show it before a step has taken
// it. A PlayerInput needs only its settings and bindings to be ready, and borrows them.
#pragma once

#include "app/store/settings.h"
#include "raycastle.h"

// What the full map has taken over from the player.
typedef enum {
    LENT_NOTHING,
    LENT_MOUSE,  // the wheel and the left button, and moves while that is down
    LENT_MOVING, // those, and all walking and turning
} Lent;

typedef struct {
    const Settings *settings;
    const Bindings *bindings;
    float amounts[KEYS]; // how far each key is pressed, from 0 to 1
    bool down[KEYS];
    int taps[VERBS];     // presses that no command has had yet
    uint32_t buttons;    // of the last command
    float turn, pitch;   // degrees that no command has had yet
    float advance, side; // likewise the mouse's walking, in tics at full effort
    int buy;             // what a menu or a dialog has asked for, as in RcCommand; 0 for none
    Lent lent;
    float lent_right, lent_down; // moves of the mouse, for the map to take
} PlayerInput;

// Returns whether the key has just gone down.
bool player_input_set(PlayerInput *input, Key key, float amount);
void player_input_move_mouse(PlayerInput *input, float right, float down);
// Gathers the turning that held keys and sticks do in that time.
void player_input_pass_time(PlayerInput *input, float seconds);
// How much the verb is asked for, from 0 to 1.
float player_input_amount(const PlayerInput *input, Verb verb);
// How much more the first is.
float player_input_balance(const PlayerInput *input, Verb for_it, Verb against);
// Whether the key is the map's for now.
bool player_input_is_lent(const PlayerInput *input, Key key);

// For one tic. It turns by a multiple of `grain` thousandths of a degree, and keeps the rest.
RcCommand player_input_command(PlayerInput *input, int grain);
// For a tic that is taken under a menu: a command that has only the `buy` that was asked for.
RcCommand player_input_purchase(PlayerInput *input);
// Drops what has been gathered, and lets go of the keys that press buttons: the click that closed a
// menu must not fire.
void player_input_forget(PlayerInput *input);
