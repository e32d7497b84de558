// Where each ware is in the tray. A maker clicks where a thing just was, so while a project is open
// a ware keeps its slot: when it is borrowed, renamed or changed, and when others come or go.
#pragma once

#include "editor/views/tray/stock.h"

// From left to right.
typedef enum {
    SECTION_OWN,     // when the project was opened
    SECTION_SHELF,   // likewise
    SECTION_NEW,     // since then
    SECTION_DERIVED, // by the tools
    SECTIONS,
} TraySection;

typedef struct {
    TraySection section;
    Stock stock;
    const Ware *ware; // NULL for a gap
    // To know it again by.
    int id, lent_id;
    const char *name; // in the game; NULL until it has been there
} Slot;

typedef LIST(Slot) Slots;

// The slots for a new list of wares, given those for the last, whose own wares are not looked at.
Slots slots_follow(Slots before, Wares wares, Arena *arena);
