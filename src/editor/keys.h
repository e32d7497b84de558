// Turns a window's input into the events of ui/gui.h, and repeats a key that is held.
//
// A zeroed Keys is ready.
#pragma once

#include "app/app.h"
#include "ui/gui.h"

typedef struct {
    bool is_down[KEYS];
    Vec pointer; // in points
    Key last_pressed, repeated;
    float until_repeat; // in seconds
} Keys;

// Its kind is GUI_NOTHING if the input means nothing. The host says what is printed on a key, and
// `scale` is the pixels to a point.
GuiEvent keys_take(Keys *keys, Input input, const Host *host, float scale);
// The same for a repeat, if one is due.
GuiEvent keys_pass_time(Keys *keys, float seconds, const Host *host);
// An event of that kind, with the pointer and the modifiers as they are.
GuiEvent keys_event(const Keys *keys, GuiEventKind kind);
