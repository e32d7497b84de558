// A mouse or a finger on a rig's window. It aims at what the last frame shows, as a player does.
#pragma once

#include "support/rig.h"

typedef struct {
    Rig *rig;
    WindowShape window;
    bool is_finger;
    Vec at;
    RcFrame frame; // as last drawn; the pixels belong to the rig
} Hand;

#define DESK ((WindowShape){800, 500})
#define PHONE ((WindowShape){720, 1280, 2})
#define PHONE_SIDEWAYS ((WindowShape){1334, 750, 2})

Hand hand_on(Rig *rig, WindowShape window, bool is_finger);
void hand_draw(Hand *hand);
// Lets time pass, and draws.
void hand_wait(Hand *hand, int tics);
// Until no press could be part of a double click.
void hand_rest(Hand *hand);
// Leaves a picture in RAYCASTLE_TEST_PICTURES, if that is set.
void hand_photograph(Hand *hand, const char *name);

// Both fail unless it shows. A label need only start so.
Box hand_find_row(Hand *hand, SpotKind kind, const char *label);
Box hand_find_button(Hand *hand, Nav nav);

void hand_move(Hand *hand, Vec to);
void hand_press(Hand *hand, bool is_down);
// These take as long as a quick player does.
void hand_click(Hand *hand, Box on);
void hand_double_click(Hand *hand, Box on);
void hand_drag(Hand *hand, Vec from, Vec to);
// These rest first.
void hand_choose(Hand *hand, const char *label);
void hand_push(Hand *hand, Nav nav);
