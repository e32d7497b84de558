// The commands, and what they share. Each returns the program's exit status.
#pragma once

#include "cli/options.h"

int command_play(const Options *options);
int command_lab(const Options *options);
int command_edit(const Options *options);
int command_export(const Options *options);
int command_replay(const Options *options);
int command_shot(const Options *options);
int command_check(const Options *options);
int command_bench(const Options *options);
int command_new(const Options *options);
int command_extract(const Options *options);

// One line, to standard error.
void complain(const char *start, const char *text);
// Prints a message about a wrong call, and returns the status for one.
int wrong_call(const char *format, ...) PRINTF_LIKE(1);
// Prints the problems to standard error and forgets them. Returns the status that they call for.
int print_problems(RcProblems *problems);
// Refuses a folder that holds something already, unless --force was given. Returns the status.
int check_destination(const Options *options, const char *folder);
RcOpenOptions open_options(const Options *options);
int chosen_skill(const Options *options);
// These print what went wrong, and then set the status and return NULL.
RcGame *open_game(const Options *options, int *status);
// On the map, spot and skill that were asked for.
RcWorld *start_world(const Options *options, const RcGame *game, uint32_t seed, int *status);

// The threads and kernel that were asked for, with a view that uses them.
typedef struct {
    RcWorkers *workers;
    RcView *view;
} Painter;

int painter_open(Painter *painter, const Options *options, int default_threads);
void painter_close(Painter *painter);
// Of the size that was asked for. The caller frees its pixels, which are NULL if memory ran out.
RcFrame shot_frame(const Options *options);
// Draws a world into the file that -o names.
int save_picture(const Options *options, const RcWorld *world, bool hud);
