// The rows of a menu. Most items are one row, but some stand for a list: saves, verbs or games.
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
    bool is_usable;
} MenuRow;

int rows_count(const App *app, const ScreenDef *menu);
MenuRow row_at(const App *app, const Page *page, int number);
// What choosing, erasing, left and right do to a row, and any key while it waits for one. False if
// that means nothing to it.
bool row_press(App *app, Page *page, const MenuRow *row, Press press);
