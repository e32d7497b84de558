// The editor, but for its window and the place where its projects are kept. As with an app, input
// and time go in, and pictures and sound come out.
//
// An editor borrows all that its options point to. It is for one thread, except for editor_mix.
#pragma once

#include "app/app.h"
#include "author/file_system.h"
#include "ui/gui.h"

typedef struct Editor Editor;

typedef enum {
    BROWSE_ASSETS, // pictures and sounds, for editor_drop
    BROWSE_ZIP,    // a project, for editor_drop
    BROWSE_FOLDER, // a project, for editor_open
} Browse;

// A project that the host keeps.
typedef struct {
    const char *id; // a path, or the host's own name for it
    const char *title, *note;
} KeptProject;

// What the editor asks of the place where it runs. Each function returns at once, and may answer
// later. Those that a host leaves NULL are not offered to the maker.
typedef struct {
    void *context;
    // The host answers with editor_open.
    void (*open)(void *context, const char *id);
    // The editor has started on a new project, all of whose files are to be stored in a new place.
    void (*create)(void *context, const char *title);
    // Takes one off the list. A browser deletes it, and a desktop leaves its folder alone.
    void (*forget)(void *context, const char *id);
    bool forgetting_deletes;
    void (*browse)(void *context, Browse what);
    bool can_browse_folders;
    // Opens a file of the project in a text editor. A line of 0 is any.
    void (*edit_text)(void *context, const char *file, int line);
    // Hands over a published page or a zip. Returns what to tell the maker, or NULL.
    const char *(*deliver)(void *context, const char *name, Bytes contents);
    // The maker is done with the editor, and wants what was there before it.
    void (*go_back)(void *context);
} EditorHost;

typedef struct {
    EditorHost host;
    Clipboard clipboard;
    Path bundled;    // has `standard`, the shelf, the templates and the games that can be remixed
    Path web;        // has the page and the module that a game is published with
    AppOptions play; // for trying a game: all but the game and its world. Its view draws in 3D too.
    bool adds_aids;  // new games get the files from which text editors learn the XML and the Lua
} EditorOptions;

// It starts with no project, and offers some. NULL if memory ran out.
Editor *editor_new(EditorOptions options);
void editor_free(Editor *editor);

// ---- As their namesakes in app.h ----------------------------------------------------------------

// It repeats held keys itself. The `amount` of a wheel's key may be any number of notches.
void editor_input(Editor *editor, Input input);
Wishes editor_update(Editor *editor, float seconds);
FrameShape editor_fit(Editor *editor, WindowShape window);
void editor_draw(Editor *editor, RcFrame frame, float pixel_height);
void editor_mix(Editor *editor, int16_t *stereo, int frames);
void editor_ask_to_quit(Editor *editor);
void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2);

// ---- Projects. The editor copies what it is given. ----------------------------------------------

void editor_list_projects(Editor *editor, const KeptProject *projects, int count);
// Names the folder in which a new game will be kept, and a title to suggest. Either may be NULL.
void editor_place_new_games(Editor *editor, const char *folder, const char *title);
// Files that the host has stored. It drops any open project at once. False if memory ran out.
bool editor_open(Editor *editor, const RcFile *files, int count);
// Goes to the home screen, once all is stored or the maker has agreed to lose it.
void editor_close_project(Editor *editor);
// The open game's title, or NULL if there is no project.
const char *editor_title(const Editor *editor);
// A file that the maker has brought: a picture or a sound to use, or a project in a zip.
void editor_drop(Editor *editor, const char *name, Bytes contents);

// Work is stored as it is done. After each update, the host asks for the files that are due, by
// number until there is none. One with no data is to be removed. They last until the next input or
// update, and come in the order to store them in: a file is there before the XML that names it.
typedef struct {
    RcFile file;
    uint64_t stamp; // never the same twice, even for another project
} DueFile;

bool editor_due_file(Editor *editor, int index, DueFile *due);
// The host says how storing each went: `failure` is NULL, or why not. A file that has been handed
// out is not due again until then, and one that failed is tried again a little later.
void editor_stored(Editor *editor, const char *name, uint64_t stamp, const char *failure);
// Makes all that has not been stored due at once, as when the window is about to close.
void editor_hurry(Editor *editor);
// Whether there is a project, with nothing that is still to be stored or to be decided.
bool editor_is_stored(const Editor *editor);
// The project has a new place, which is empty, so all of its files are due.
void editor_store_anew(Editor *editor);
// What is stored has been changed by another program; with no data, it has been removed. The editor
// takes that up as a step that can be undone. If it has changes of its own to that file, it keeps
// them beside it, and asks. Should that file have been handed out, the host need not answer for it.
void editor_take_outside(Editor *editor, RcFile file);
// Asks whether to bring back files of the open project that could not be stored the last time.
void editor_offer_rescued(Editor *editor, const RcFile *files, int count);

// ---- For a text editor that is part of the host -------------------------------------------------

// A file as it is now; it has no data if there is none. It lasts until the next input.
Bytes editor_read(const Editor *editor, const char *name);
// A step that can be undone, and is then stored like any other.
void editor_write(Editor *editor, const char *name, Bytes contents);
// All that is known to be wrong with the game.
const RcProblems *editor_problems(const Editor *editor);
