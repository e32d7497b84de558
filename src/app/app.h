// The whole interactive program but for its window: title, menus, play, saves and the replay
// viewer. Input and time go in, and pictures and sound come out.
//
// An app borrows all that its options point to. It is for one thread, except for app_mix.
#pragma once

#include "app/host.h"
#include "app/store/recording.h"
#include "app/store/settings.h"
#include "ui/display.h"

typedef struct App App;

// A page that a layer above supplies. The player opens it with VERB_TOOL, over play or a replay.
typedef struct {
    const char *title; // as the menu of keys lists it
    // Pushes a page whose kind has `is_tool` set. The world is only lent for the call.
    void (*open)(App *app, World *world);
} Tool;

// A game in the launcher.
typedef struct {
    const char *title, *note;
    Image picture;
    bool is_missing; // the note says how to get it
} Launchable;

typedef struct {
    const Game *game;
    Host host;
    Settings *settings;
    RcView *view;
    int sample_rate; // 0 for no sound
    uint32_t seed;
    int skill; // unless a menu chooses one
    float fov; // across the frame; this and `rays` override the settings unless 0
    int rays;
    Recording *film;    // takes all that is played; may be NULL
    const Tool *tool;   // may be NULL
    bool is_in_browser; // which paces the frames itself
    bool is_trial;      // in the editor, to which quitting leads, and which keeps no saves

    // With none of these, it starts at the game's title.
    World *world;    // to play at once; the app takes it over
    bool opens_tool; // on that world
    RcReplay *replay;
    const Launchable *games;
    int game_count;
} AppOptions;

typedef enum {
    INPUT_KEY,     // `amount` is from 0, for up, to 1
    INPUT_MOUSE,   // a captured mouse has moved by x and y
    INPUT_POINTER, // a free one is at x and y in the frame
    INPUT_TEXT,    // in UTF-8
    INPUT_FOCUS,   // `amount` is 0 if it was lost
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    float amount, x, y;
    const char *text;
    bool by_finger; // it comes from a touch screen, which stands in for the mouse and for keys
} Input;

// What the app would like of its window.
typedef struct {
    bool redraw; // the picture has changed
    bool mouse;  // captured
    bool text;   // the player is typing
    bool bare;   // the page has buttons of its own, so the window should lay none over it
    bool stay;   // closing it now would lose a game in progress
    bool asks;   // a question waits for its answer
    bool screenshot, quit;
    const Launchable *launch;
} Wishes;

// The frame to draw for a window, which is then stretched to fill it.
typedef struct {
    int width, height;
    float pixel_height;
} FrameShape;

// NULL if memory ran out.
App *app_new(AppOptions options);
void app_free(App *app);

void app_input(App *app, Input input);
// Lets time pass: play takes as many steps as are due.
Wishes app_update(App *app, float seconds);
// Call it before each app_draw.
FrameShape app_fit(App *app, WindowShape window);
void app_draw(App *app, RcFrame frame, float pixel_height);
// A host may tell, after each update, the seconds since the one before and those that it has now
// spent on drawing and showing a frame. The 3D view then gets coarser while the device is too slow.
void app_pace(App *app, float interval, float drawing);
// Fills `stereo` with frames of sound, each a left sample and then a right one.
void app_mix(App *app, int16_t *stereo, int frames);

// The app wishes to quit: at once, or when the player has agreed to lose a game in progress.
void app_ask_to_quit(App *app);

// Keeps a save from elsewhere among the game's own, and plays it.
bool app_import_save(App *app, Bytes file, RcProblems *problems);

// Shows a line of text for a moment.
void app_say(App *app, const char *format, ...) PRINTF_LIKE(2);
// Shows the errors until it is called with none.
void app_show_errors(App *app, const RcProblems *problems);
// Goes over to a new version of its game: the player keeps their place and inventory, as
// campaign_carry_over has it. After true, the old game is no longer used.
bool app_reload(App *app, const Game *game, RcProblems *problems);
