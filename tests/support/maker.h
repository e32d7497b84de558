// An editor with no window, and a maker who works it by pointer and keys alone. What it stores
// stays in memory.
//
// If RAYCASTLE_TEST_PICTURES names a folder, maker_look leaves its pictures there.
#pragma once

#include "editor/workspace/parts.h"
#include "support/rig.h"

typedef struct {
    Rig rig;
    Editor *editor;
    LIST(RcFile) stored;
    RcFile delivered; // the last page or zip
    RcFrame frame;
} Maker;

// The folder is below the bundled games' own, unless it starts with a slash.
void maker_open(Maker *maker, const char *folder);
void maker_open_files(Maker *maker, const RcFile *files, int count);
void maker_end(Maker *maker);
// Lets time pass, and stores what is due.
void maker_wait(Maker *maker, float seconds);
void maker_look(Maker *maker, const char *name);

void maker_key(Maker *maker, Key key, bool is_down);
void maker_tap(Maker *maker, Key key);
// With Control.
void maker_command(Maker *maker, char letter);
void maker_type(Maker *maker, const char *text);
void maker_point(Maker *maker, Vec at);
void maker_wheel(Maker *maker, Vec at, int notches);
void maker_drag(Maker *maker, Vec from, Vec to);
void maker_click(Maker *maker, Vec at);
// Fails unless there is a button of that name.
void maker_press(Maker *maker, const char *name);

// Where the middle of a tile is on the plan, and where a place is in the 3D view.
Vec maker_on_plan(Maker *maker, int x, int y);
Vec maker_in_3d(Maker *maker, float x, float y, float z);

// On the plan.
void maker_drag_tiles(Maker *maker, int x, int y, int to_x, int to_y);
void maker_click_tile(Maker *maker, int x, int y);
// From the tray, which it scrolls if need be.
void maker_choose(Maker *maker, const char *kind, const char *name);

// A file as the editor has it now.
const char *maker_text(Maker *maker, const char *name);
const char *maker_tile(Maker *maker, int x, int y, int storey);
// The game that the stored files give, once all is stored; or NULL.
RcGame *maker_reopen(Maker *maker, RcProblems *problems);
