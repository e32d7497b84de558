// A game's raw material by name: images, fonts, sounds, plans of maps, texts and demos.
//
// Readers fill the table and definitions name its entries. Everything lives in `arena`.
#pragma once

#include "base/names.h"
#include "content/font.h"
#include "content/sound.h"

typedef enum {
    ASSET_IMAGES,
    ASSET_FONT,
    ASSET_SOUND,
    ASSET_PLAN,
    ASSET_TEXT,
    ASSET_DEMO,
    ASSET_KINDS
} AssetKind;

// A map as numbers, row by row. One of the original's has a code for each tile and one for what
// stands on it. One from Tiled has instead `grounds`, which differ from `tiles` where a floor or
// ceiling is given apart, and a `legend` with the name of the tile for each code.
typedef struct {
    int width, height;
    const uint16_t *tiles, *objects, *grounds;
    const char *const *legend;
    int legend_size;
} Plan;

// An article in its own markup, which names pictures by their index in `pictures`.
typedef struct {
    Bytes markup;
    Images pictures;
} Text;

// A recording in the original's format.
typedef struct {
    Bytes bytes;
    bool timed; // each record has a fourth byte, its length in tics
} Demo;

// An asset that an edition of a game lacks is still listed, but zeroed or with empty images, so
// that definitions may name it.
typedef struct {
    AssetKind kind;
    const char *name;
    const char *file;  // where it came from, for messages
    const char *group; // of one from the original's files, such as "walls"; otherwise NULL
    bool is_alias;     // another name for images that are listed already
    union {
        Images images;
        const Font *font;
        Sound sound;
        Plan plan;
        Text text;
        Demo demo;
    };
} Asset;

typedef struct {
    Arena *arena;
    LIST(Asset *) list; // in the order added
    NameTable names[ASSET_KINDS];
    struct Backlog *backlog; // see content/mosaic.h; NULL if all was decoded at once
} Assets;

// A zeroed asset under a copy of the name, replacing any that had it. NULL when memory ran out.
Asset *assets_add(Assets *assets, AssetKind kind, const char *name);
const Asset *assets_find(const Assets *assets, AssetKind kind, const char *name);
// The file that an image came from, or NULL.
const char *assets_file_of(const Assets *assets, const Image *image);
