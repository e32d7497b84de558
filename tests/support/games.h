// Games for tests: bundled ones, the original's, and small ones written on the spot.
#pragma once

#include "content/game.h"
#include "support/test.h"
#include "world/world.h"

#define BUNDLED_FOLDER SOURCE_FOLDER "/games"

// A temporary folder, removed with all that is in it by test_folder_remove.
typedef struct {
    Arena arena;
    const char *path;
} TestFolder;

void test_folder_make(TestFolder *folder);
void test_folder_remove(TestFolder *folder);
// Each returns the file's path.
const char *test_folder_write(TestFolder *folder, const char *name, const char *text);
// A PNG with a pixel for each letter of the lines. The letter's code is its red, green and blue
// ('#' is 35,35,35), and a space is transparent.
const char *test_folder_draw(TestFolder *folder, const char *name, const char *lines);

// These fail the test, with the problems, if the game does not open.
RcGame *test_open_game(const char *name);
// `edition` and `mod` are folders under wolf3d in the outside data; `mod` may be NULL.
RcGame *test_open_original(const char *edition, const char *mod);
// A game.xml with one image, map.png.
RcGame *test_make_game(const char *xml, const char *map);
World *test_start(const RcGame *game, int map);

// All the problems as lines of text.
const char *test_problem_text(Arena *arena, const RcProblems *problems);
// Takes the same command for a number of steps of one tic.
void test_hold(World *world, RcCommand command, int steps);
