// A text that is being typed, with its caret and selection. It knows nothing of how it is shown.
// Places are counted in bytes. A zeroed one is empty.
#pragma once

#include "ui/gui.h"

enum { LONGEST_TYPING = 16384 }; // bytes; a field takes no more once it has so many

typedef struct {
    Writer text, original; // each ends with a zero
    int caret, anchor;     // what is between them is selected
} Typing;

void typing_free(Typing *typing);
// With all of it selected. False if memory ran out.
bool typing_start(Typing *typing, const char *text);
const char *typing_text(const Typing *typing);
bool typing_is_changed(const Typing *typing);
// Makes the text as it is now the one to go back to.
void typing_keep(Typing *typing);
void typing_revert(Typing *typing);

void typing_move(Typing *typing, int place, bool selects);
void typing_select_word(Typing *typing);
// In place of the selection. Control characters are dropped, or become spaces.
void typing_insert(Typing *typing, const char *text, bool keeps_lines);
// Does what a shortcut means in any field. Returns whether it means anything.
bool typing_key(Typing *typing, int shortcut, Clipboard clipboard, bool keeps_lines);
