// What tray.c, which keeps the choices and acts on them, shares with view.c, which shows them.
#pragma once

#include "editor/views/tray/slots.h"
#include "editor/views/tray/tray.h"

// It outlasts the game that it was made in, and borrowing, renaming and undoing.
typedef struct {
    int id;                                             // of the tag of the game's own
    char own[LONGEST_NAME + 1], lent[LONGEST_NAME + 1]; // its names in the game and on the shelf
} Choice;

struct Tray {
    Arena arena; // has the wares and the slots
    Wares wares;
    Slots slots;
    uint64_t version; // of the game that they are of
    Stock stock;
    Choice choices[STOCKS];

    // While the shelf's skies are tried, each takes the last one's place in the game and its steps.
    struct {
        uint64_t revision; // of the project just after that; 0 for none
        int map;           // the id of its tag
    } tried_sky;

    char search[48];
    float scrolls[STOCKS + 1]; // the last is for what a search finds
    bool reveals;              // what is chosen is to be scrolled into view
    Box pressed;               // where the last ware to be pressed is, for the menu to hang from
};

// These last until the document next settles.
Wares tray_wares(const Editor *editor);
Slots tray_slots(const Editor *editor);
// NULL if there is none of that kind.
const Ware *tray_chosen(const Editor *editor, Stock stock);
bool tray_is_sky_of_map(const Editor *editor, const Ware *ware);
bool tray_is_music_of_map(const Editor *editor, const Ware *ware);

void tray_choose(Editor *editor, const Ware *ware);
// Each of these is for what is chosen of the kind that shows, and is a step of its own.
void tray_use(Editor *editor); // as a click does
void tray_add(Editor *editor);
void tray_edit(Editor *editor);
void tray_duplicate(Editor *editor);
void tray_delete(Editor *editor);
void tray_toggle_music(Editor *editor);
