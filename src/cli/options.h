// The command line: its commands and options in one table, which also gives the help.
#pragma once

#include <stdio.h>

#include "base/problems.h"

#define OWN_NAME "raycastle: " // starts a message that is about no file

enum { STATUS_OK, STATUS_BAD_DATA, STATUS_BAD_CALL };
enum { MAX_MODS = 32, MAX_FRAME_SIDE = 16384, LONGEST_MESSAGE = 2048 };

// What was asked for. Texts point into the arguments; what was not given is 0, NULL or -1.
typedef struct {
    const struct Command *command;
    bool named_command;
    const char *game, *replay; // the operands
    const char *map, *edition, *output, *record, *proof, *look, *kernel, *from, *target;
    const char *mods[MAX_MODS];
    int mod_count;
    bool has_at, has_z, lab;
    double at[4]; // x, y, the angle and z
    int width, height, rays, threads, tics;
    int skill, shot; // -1 if not given
    double fov, pitch;
    bool trace, hash, json, play, force, help, version;
} Options;

typedef struct Command {
    const char *name, *operands;
    int least_operands, most_operands;
    const char *options; // those that it takes, between spaces
    const char *about;
    int (*run)(const Options *options);
} Command;

// False after a message about a wrong call.
bool options_parse(Options *options, int count, char **arguments);
void options_print_help(FILE *stream, const Command *only);
