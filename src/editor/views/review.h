// The list of what is wrong with the game. Linking finds most of it at once, and the checker the
// rest when the maker pauses.
#pragma once

#include "editor/state.h"

typedef struct Review Review;

Review *review_new(void);
void review_free(Review *review);
// `idle` is the seconds since the last input. Returns whether the list has changed.
bool review_update(Editor *editor, float idle);
const RcProblems *review_problems(const Editor *editor);
// How high the list would like to be.
float review_height(const Editor *editor);
void review_run(Editor *editor, Box box);
