// An app with no window, and a player who presses its keys. What it stores stays in memory.
//
// If RAYCASTLE_TEST_PICTURES names a folder, rig_look leaves its pictures there.
#pragma once

#include "app/shell/state.h"
#include "support/games.h"

enum { RIG_RATE = 22050 };

typedef struct {
    const char *name;
    Bytes contents;
} StoredFile;

typedef struct Rig {
    Arena arena;
    LIST(StoredFile) files;
    bool disk_is_full;
    int seconds, settings_kept;
    Settings settings;
    RcView *view;
    App *app;
    Wishes wishes;                     // of the last update
    void (*pass_tic)(struct Rig *rig); // if given, it stands in for rig_pass_tic
} Rig;

// Fills in the rig's host, settings and view.
AppOptions rig_options(Rig *rig, AppOptions options);
// Starts an app; the options need only the game. What an earlier app on the rig stored stays.
void rig_start(Rig *rig, AppOptions options);
// Starts on a map, and lets its first tic pass.
void rig_play(Rig *rig, const RcGame *game, int map);
void rig_end(Rig *rig);

void rig_pass_tic(Rig *rig);
void rig_wait(Rig *rig, int tics);
void rig_key(Rig *rig, Key key, float amount);
// Down, up, and a tic.
void rig_tap(Rig *rig, Key key);
void rig_hold(Rig *rig, Key key, int tics);
void rig_type(Rig *rig, const char *text);

// The name of the screen on top, or "play" or "viewer".
const char *rig_screen(Rig *rig);
// Until that screen has fully appeared. Fails after a minute of the game's time.
void rig_wait_for(Rig *rig, const char *screen);
// Moves a menu's cursor to the row whose label starts so; choosing also presses Enter.
void rig_select(Rig *rig, const char *label);
void rig_choose(Rig *rig, const char *label);
// Fails unless a question is open.
void rig_agree(Rig *rig);
// Whether a notice that is showing holds the text.
bool rig_says(const Rig *rig, const char *text);

World *rig_world(Rig *rig);
// NULL if no stored name ends so.
StoredFile *rig_file(Rig *rig, const char *ending);
// The pixels belong to the rig.
RcFrame rig_draw(Rig *rig, int width, int height);
// Draws at 4:3 and 16:9, and checks that every pixel was drawn.
void rig_look(Rig *rig, const char *name);
