// All that is known to be wrong with a document's game.
//
// Linking finds most of it with each edit, on the map that is being worked on. The rest takes a
// check of the whole game, which is done a little at a time. Until that has ended, what the last
// one found stays listed. It ends with advice on the open map. A zeroed Findings is ready, and is
// cleared before its document is freed.
#pragma once

#include "editor/document/document.h"

// A state of a document.
typedef struct {
    uint64_t revision, version;
} Edition;

typedef struct {
    RcProblems all; // errors first, and then by place
    Edition listed;

    // The last check that has ended.
    RcProblems found;
    RcProblems beyond; // those of them that linking did not find
    uint64_t checked;  // the project's revision
    bool has_checked;
    RcProblems advice;
    int advised_map; // by its index

    // The check that is under way.
    Drafter *drafter;
    Game *game;
    RcProblems finding;
    uint64_t checking;
    int next_map;
} Findings;

// Each returns whether `all` has changed.
// Takes up what linking has found.
bool findings_follow(Findings *findings, Document *document);
// Takes the next step of the check, unless the game as it is has been checked.
bool findings_check(Findings *findings, Document *document);

// How many cells the next step goes over; its time grows with that.
int findings_next_size(const Findings *findings);
bool findings_are_complete(const Findings *findings, const Document *document);
void findings_clear(Findings *findings);
