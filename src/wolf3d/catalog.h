// What each numbered item of the data files is called, in each edition's numbering.
//
// A list is words between spaces, numbered from 0. "a{1-3}" stands for "a1 a2 a3", "a*" for the
// eight views of a sprite, and "@7" gives the next word the number 7.
#pragma once

#include "base/arena.h"

enum { CATALOG_NAME_SIZE = 32, SPRITE_VIEWS = 8, MOST_SPRITES = 436 };

typedef struct {
    char name[CATALOG_NAME_SIZE];
    int number, count;
} CatalogEntry;

typedef LIST(CatalogEntry) Catalog;

// Spells a list out in the arena. NULL is an empty list.
Catalog catalog_spell(const char *list, Arena *arena);

enum { SPRITES_WOLF, SPRITES_SPEAR, SPRITES_V10, SPRITES_V11, SPRITE_NUMBERINGS };

typedef struct {
    int count;
    const char *sprites;
} SpriteNumbering;

extern const SpriteNumbering sprite_numberings[SPRITE_NUMBERINGS];

// The orders in which the graphics have been released.
typedef enum {
    LAYOUT_V10,
    LAYOUT_V11,    // 1.1 and 1.2
    LAYOUT_APOGEE, // 1.4
    LAYOUT_ID,     // 1.4 from id, GT, Activision, Steam and GOG
    LAYOUT_SPEAR_DEMO,
    LAYOUT_SPEAR,
    WOLF_LAYOUTS,
    LAYOUT_UNKNOWN = WOLF_LAYOUTS
} WolfLayout;

typedef struct {
    int picture_count;
    int least_chunks; // Wolfenstein has one more for each episode after the first
    const char *pictures, *texts, *demos;
    const char *palettes; // each is for the pictures whose names start with its own
} GraphicsNumbering;

extern const GraphicsNumbering graphics_numberings[WOLF_LAYOUTS];

typedef struct {
    const char *effects, *songs;
    const char *samples; // the effects that were also recorded
} SoundNumbering;

extern const SoundNumbering wolf_sound_numbering, spear_sound_numbering;
