// The window and all that lasts for as long as it does, while one app after another runs in it.
//
// A Show needs only its options to be ready. It owns its games and film until show_close.
#pragma once

#include "author/watch.h"
#include "cli/commands.h"
#include "platform/desktop.h"
#include "platform/remembered.h"

// A game that is open, and waits for its turn.
typedef struct {
    RcGame *game;
    Watch *watch;
    Whereabouts place;   // in the show's names
    const char *warning; // about a mod, to be shown when it starts; or NULL
} NextGame;

typedef struct {
    Options options; // its game is the one that is open
    Desktop desktop;
    Painter painter;
    Turn turn; // the last one
    RcGame *game;
    Watch *watch;
    NextGame next;
    Recording film;
    Arena names;
    bool has_failed; // to start an app
} Show;

// These return the status. The first opens the game of the options, and the second the window.
// Close the show even if they fail.
int show_open_game(Show *show);
int show_open(Show *show);
int show_close(Show *show);

// Fills in the view and what the command line asks for.
AppOptions show_app_options(const Show *show, AppOptions app);
// Starts an app with those. False, with a message, if memory ran out.
bool show_start(Show *show, AppOptions app);
// The same for the open game. It takes the world over; with NULL, it starts at the title.
bool show_start_game(Show *show, World *world);
// False once the app is to end.
bool show_turn(Show *show);

// Opens a game as the next one, or says on screen why not.
bool show_open_next(Show *show, Whereabouts place);
// The same for a folder, zip or pack that the player has brought, which may be a map set.
bool show_open_brought(Show *show, const char *path);
// After each turn of play: asks the app to quit for what has been dropped, which is the next game
// for as long as the player has not refused.
void show_follow_drops(Show *show);
// Ends the app, and makes the next game the open one.
void show_change_game(Show *show);
// Starts the open game and plays it, and any that are dropped on it, following edits to their
// files.
void show_play(Show *show, World *world);
