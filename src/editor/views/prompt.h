// A dialog of a few sentences, with a row of answers below them.
#pragma once

#include "ui/gui.h"

enum { PROMPT_WIDTH = 480, PROMPT_LEADING = 19, PROMPT_BUTTON_HEIGHT = 32 };

// The number of the answer that was chosen, or -1. They stand in their order at the right of the
// box, and one with no label is left out.
int prompt_answers(Gui *gui, Box box, const GuiAction *answers, int count);
// The same for the whole dialog, if it is open. It stays so until the caller closes it.
int prompt_run(Gui *gui, GuiId id, const char *title, const char *text, const GuiAction *answers,
               int count);
