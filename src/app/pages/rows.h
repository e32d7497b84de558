// The rows of a menu. Most items are one row, but some stand for a list, such as that of the saves.
// A row is worked out when it is needed, and points into the app and its game.
#pragma once

#include "app/shell/page.h"

enum { ROW_TEXT_SIZE = 320 };

typedef struct {
    const MenuItem *item;
    int index; // among the item's rows
    char label[ROW_TEXT_SIZE];
    char value[ROW_TEXT_SIZE]; // at the right
    char note[ROW_TEXT_SIZE];  // shown while it is selected
    const Image *image;
    const char *choosing, *erasing; // what those do, for their buttons; or NULL
    bool is_usable;
    bool trades, spends; // it is an offer; and one that takes the player's money
    bool is_slider;
    float share; // of the slider's way
} MenuRow;

// Adds the items that apply now to those that the menu lists. None goes while the menu is open, so
// that no other row slides under the pointer. The cursor keeps to its row.
void rows_list(const App *app, Page *page);
int rows_count(const App *app, const Page *page);
// The first row of the item that is the menu's default; or -1.
int rows_default(const App *app, const Page *page);
MenuRow row_at(const App *app, const Page *page, int number);

// What choosing, erasing, left and right do to a row, and any key while it waits for one. False if
// that means nothing to it.
bool row_press(App *app, Page *page, const MenuRow *row, Press press);
// False if the slider stays where it is.
bool row_slide(App *app, const MenuRow *row, float share);
