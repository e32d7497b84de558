// The kinds of row, for rows.c and the files that define them.
#pragma once

#include <stdio.h>

#include "app/pages/rows.h"
#include "app/shell/state.h"

#define SET_TEXT(field, ...) snprintf(field, ROW_TEXT_SIZE, __VA_ARGS__)

// Each may be NULL.
typedef struct {
    bool (*press)(App *app, Page *page, const MenuRow *row, Press press);
    void (*describe)(const App *app, const Page *page, MenuRow *row);
    int (*count)(const App *app); // without it, the item is one row
    bool (*applies)(const App *app, const MenuItem *item);
} RowKind;

extern const RowKind setting_rows, preset_rows, verb_rows, help_rows; // options.c
extern const RowKind load_rows, save_rows;                            // saves.c
extern const RowKind plain_rows, offer_rows, item_rows, cheat_rows, map_rows, game_rows; // play.c

// For a press that destroys something: false the first time, when it asks the player. If they
// agree, the same press comes again and gets true.
bool row_is_agreed(App *app, Press press, const char *yes, const char *format, ...) PRINTF_LIKE(4);
