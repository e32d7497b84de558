// Draws a dialog over play, in the engine's own print: speech, a note, or a keypad.
#pragma once

#include "app/shell/page.h"

// A keypad's keys, row by row.
#define KEYPAD_KEYS "123456789<0x"
enum { KEYPAD_COLUMNS = 3, KEYPAD_ROWS = 4 };

// It offers the pointer its choices or keys as rows.
void dialog_draw(App *app, const Sheet *sheet, const Dialog *dialog, DialogState *state,
                 const Buttons *buttons);
