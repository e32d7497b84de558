// Lines of text at the top of the window: those that pass, and errors that stay. A zeroed Notices
// is empty, and keeps copies of its texts.
#pragma once

#include "app/input/hints.h"
#include "ui/sheet.h"

enum { MOST_NOTICES = 3, NOTICE_SIZE = 400 };

typedef enum {
    NOTICE_PLAIN,
    NOTICE_OF_PLAY, // it waits while a menu is open
    NOTICE_FAULT,   // an error in a script
} NoticeKind;

typedef struct {
    struct {
        char text[NOTICE_SIZE];
        NoticeKind kind;
        int tics;          // left
    } lines[MOST_NOTICES]; // oldest first
    int count;
    char errors[4 * NOTICE_SIZE];
} Notices;

void notices_add(Notices *notices, const char *text, NoticeKind kind);
void notices_drop_faults(Notices *notices);
void notices_set_errors(Notices *notices, const RcProblems *problems);
// Returns whether one has gone.
bool notices_tick(Notices *notices, bool in_menu);
void notices_draw(const Notices *notices, const Sheet *sheet, Pen pen, const Hints *hints,
                  bool in_menu);
