// The editor's host on a desktop, but for the window: it keeps projects in folders.
//
// A Keeper needs only its home and the bundled games' folder to be ready, and must then stay where
// it is. It borrows them, and the editor.
#pragma once

#include "cli/edit/game_folder.h"
#include "editor/editor.h"
#include "platform/chooser.h"
#include "platform/home.h"

typedef struct {
    Home *home;
    const char *bundled;
    Editor *editor;

    Arena names;
    GameFolder folder;     // it has no path while the project is only a copy in memory
    const char *rescue;    // the zip for what cannot be stored there
    bool has_rescue;       // that may be there
    uint64_t rescued;      // a hash of what was last put in it
    const char *new_place; // a folder that the next new project is to have, or NULL
    bool is_listed;        // the editor has been told of the projects as they are

    // What is to be done once the editor is no longer in the middle of an event.
    const char *to_open, *to_edit;
    int line;
    bool is_to_browse;
    Choosing choosing;
    Chooser chooser;
} Keeper;

// Whether a GAME of the command line can be edited, or could become a new game.
bool keeper_can_open(const char *name, const char *bundled, RcProblems *problems);
// The editor that is made with this must be given to the keeper before anything else is called.
EditorHost keeper_host(Keeper *keeper);
// In place of any open project.
bool keeper_open(Keeper *keeper, const char *name, RcProblems *problems);
// A folder or a file that has been dropped on the window.
void keeper_drop(Keeper *keeper, const char *dropped);
// After each update: stores what is due, and looks for changes from outside. `is_leaving` is
// whether the editor still asks.
void keeper_turn(Keeper *keeper, bool is_leaving);
// Stores all that there is. False with an error if that fails.
bool keeper_close(Keeper *keeper, RcProblems *problems);
