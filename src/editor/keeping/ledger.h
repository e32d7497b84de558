// Knows what the host has stored of a project, and so what is still to be stored. It goes by the
// bytes, so a change that has been undone is never written. A zeroed Ledger is empty.
#pragma once

#include "editor/document/project.h"
#include "editor/editor.h"

typedef struct {
    Arena arena;
    LIST(struct Account *) accounts; // one for each name that the project or the store has had
    NameTable by_name;
    uint64_t revision;            // of the project, when it was last looked at
    LIST(struct Account *) round; // those that are being handed out
} Ledger;

void ledger_clear(Ledger *ledger);
// Takes note of what has changed in the project. False if memory ran out.
bool ledger_follow(Ledger *ledger, const Project *project);
// The store has all of the project as it was last followed, or has nothing.
void ledger_reset(Ledger *ledger, bool has_all);

// Whether the store has just what the project has.
bool ledger_is_even(const Ledger *ledger);
// Whether the host has yet to answer for a file.
bool ledger_awaits_answer(const Ledger *ledger);
// Why a file could not be stored, or NULL if there is no such file.
const char *ledger_failure(const Ledger *ledger);

// Lines up all that differs and is not with the host, in the order to store it in.
void ledger_start_round(Ledger *ledger, const Project *project);
// Gives out one of those under a stamp. False past the last.
bool ledger_hand_out(Ledger *ledger, const Project *project, int index, uint64_t stamp,
                     DueFile *due);
// False if no file is out under that stamp.
bool ledger_answer(Ledger *ledger, uint64_t stamp, const char *failure);

// The store has been seen to hold this, so no answer is awaited for it any more.
void ledger_recall(Ledger *ledger, RcFile file);

typedef enum {
    OUTSIDE_NOTHING_NEW,
    OUTSIDE_CHANGE,
    OUTSIDE_CLASH, // the project has changes of its own to that file
} OutsideNews;

// Takes the file as what is stored now, and says what that means for the project.
OutsideNews ledger_take(Ledger *ledger, RcFile file);
