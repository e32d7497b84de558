// A game's table of high scores, best first.
#pragma once

#include "world/world.h"

#define SCORES_FILE "scores"

enum { HIGH_SCORES = 7 };

typedef struct {
    char name[LONGEST_NAME + 1];
    int episode, level, score;
    bool won, rewound, cheated;
} Score;

typedef struct {
    Score entries[HIGH_SCORES];
    int count;
} Scores;

// With the game's placeholders, which give way to any real score.
Scores scores_new(const Game *game);
// Returns its place from 0, or -1 if it is not good enough.
int scores_add(Scores *scores, const Score *score);
// Adds the entries of another table that it does not have already.
void scores_merge(Scores *scores, const Scores *other);

void scores_write(const Scores *scores, const Game *game, Writer *file);
// Leaves the scores alone if it fails.
bool scores_read(Scores *scores, const Game *game, Bytes file, const char *name,
                 RcProblems *problems);
