// Sorts what a game and the shelf have to build with into kinds, by what their definitions say.
#pragma once

#include "editor/document/document.h"

#define SKY_PREFIX "sky-"     // of the name of an <image> that is a sky
#define MUSIC_PREFIX "music-" // of that of a <sound> that is music

typedef enum {
    STOCK_WALLS,
    STOCK_FLOORS,
    STOCK_DOORS, // and exits, switches, thin walls and columns
    STOCK_MONSTERS,
    STOCK_PEOPLE, // the player, and those who do not fight
    STOCK_ITEMS,
    STOCK_PROPS,
    STOCK_LAMPS,
    STOCK_SKIES,
    STOCK_SOUNDS,
    STOCKS, // for what is of no kind, such as a projectile
} Stock;

// One thing to build with. It points into the game that it was listed from.
typedef struct {
    Stock stock;
    bool is_shelf;
    const char *name; // of its definition, or else of its file
    int id;           // of its tag; 0 if it has none
    int lent_id;      // of the shelf's tag that it is, or is a copy of; or 0
    const char *file; // of a sound, or of a sky that has no definition
    bool is_bare;     // it is only a file
    bool is_derived;  // a tool made it from another, to suit one place
    const TileDef *tile;
    const ActorDef *actor;
    const ImageDef *sky;
} Ware;

typedef LIST(Ware) Wares;

Stock stock_of_tile(const TileDef *tile);
Stock stock_of_actor(const ActorDef *actor);
// The game's own, and then those of the shelf that it lacks. The shelf may be NULL.
Wares stock_list(Document *document, Document *shelf, Arena *arena);
// Whether it is what a maker would expect of its kind, as a door that needs no key is.
bool ware_is_usual(const Ware *ware);
// An actor with no picture, such as a mark for triggers to go by.
bool ware_is_unseen(const Ware *ware);
bool ware_talks(const Ware *ware);
bool ware_is_music(const Ware *ware);
// What it does, in a few words.
void ware_describe(const Ware *ware, char *text, size_t size);
