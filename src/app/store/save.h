// A saved game: a snapshot, with what a list of saves shows of it.
#pragma once

#include "app/store/marks.h"
#include "world/world.h"

enum { THUMBNAIL_WIDTH = 160, THUMBNAIL_HEIGHT = 120 };

typedef struct {
    char name[LONGEST_NAME + 1], place[LONGEST_NAME + 1];
    char date[LONGEST_NAME + 1]; // "2026-12-25 20:41:53", by the player's clock
    bool rewound;
    Image thumbnail;
    Bytes snapshot;
    Marks marks;
} Save;

void save_write(const Save *save, const Game *game, Writer *file);
// The snapshot stays in `file`, and the thumbnail belongs to the arena.
bool save_read(Save *save, const Game *game, Bytes file, const char *name, Arena *arena,
               RcProblems *problems);
// Only its name, place and date, and whether it was rewound. The rest may yet prove damaged.
bool save_read_labels(Save *save, const Game *game, Bytes file);
