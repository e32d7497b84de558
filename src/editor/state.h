// What an editor is made of, and what its views ask of each other. Private to them and their tests.
//
// Each view keeps its own state behind a pointer, and has a header with its `_new`, `_free` and
// `_run`. Running a view is one pass of ui/gui.h: it draws, or it answers an event.
#pragma once

#include "app/shell/sound.h"
#include "editor/document/document.h"
#include "editor/editor.h"
#include "editor/keys.h"

struct Editor {
    EditorOptions options;
    Gui gui;
    Document *document; // NULL while there is no project
    Document *shelf;    // never changed; NULL if it is missing
    int storey;         // that is being worked on
    int inspected;      // the id of the tag whose form shows, or 0 for the map's
    Wishes wishes;

    Keys keys;
    bool has_moved; // the pointer has, and no pass has been told yet
    bool is_in_pass;
    float idle; // seconds since the last input
    Ink ink;    // of the last frame, but with no pixels
    Letters letters;
    Fallback fallback;
    char notice[400];
    float notice_time; // for which it will still show
    SoundOutput sound;
    Arena audition; // has the sound that is playing

    struct Keeping *keeping;
    struct HomeScreen *home;
    struct Tray *tray;
    struct Importer *importer;
    struct Inspector *inspector;
    struct Review *review;
    struct Trial *trial;
    struct Workspace *workspace;
};

// Takes the document over, in place of the one that is open. With NULL, the home screen shows.
void editor_work_on(Editor *editor, Document *document);
// What is in a field counts as entered, since the window may be about to close.
void editor_finish_typing(Editor *editor);
// Shows a tag's form. If it is on a map, it is selected there and brought into view.
void editor_go_to_tag(Editor *editor, Tag *tag);
// Brings a place of a map into view, and marks it.
void editor_go_to_place(Editor *editor, const char *map, int storey, Point at);
// The maker's next click or drag on the map sets this attribute, which is a point or an area.
void editor_point_for(Editor *editor, Tag *tag, const char *attribute);
// The tray says that something has been chosen, so that a tool that can use it is taken up.
void editor_follow_tray(Editor *editor);
// Plays a sound once, in place of the last. It is a file of the project or of the shelf.
void editor_audition(Editor *editor, const Document *document, const char *name);
// The same for a file that is in neither. With no data, the last sound just stops.
void editor_audition_bytes(Editor *editor, const char *name, Bytes file);
// Tries the game: from where the eye is, or from its beginning.
void editor_play(Editor *editor, bool from_the_beginning);
