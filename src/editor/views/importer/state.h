// What importer.c, which keeps the queue of files, shares with view.c, which is its
// dialog.
#pragma once

#include "editor/commands/import.h"
#include "editor/views/importer/importer.h"

enum { WAVE_BARS = 160, LONGEST_WAVE = 30 /* seconds */ };

typedef struct Waiting {
    struct Waiting *next;
    char name[LONGEST_NAME + 1];
    size_t size;
    uint8_t data[];
} Waiting;

struct Importer {
    Waiting *first;  // it is the one that the dialog shows
    int count, done; // that are waiting, and that have been dealt with since there were none
    Arena arena;     // has the first one's pixels or samples
    Import import;
    uint8_t wave[WAVE_BARS]; // how loud each part of a sound's start is
    bool is_use_chosen;      // by the maker, and not guessed
    int clip;                // that a drag over the sheet sets, and the preview shows
};

// The project's file that a waiting one could replace, or NULL.
const char *importer_namesake(Editor *editor, const Waiting *file);
// Each of these deals with the first file, or with all, as one step.
void importer_accept(Editor *editor, bool all);
void importer_replace(Editor *editor, bool all);
void importer_skip(Editor *editor, bool all);
