// Links a game: checks its pack against the schema, and binds every name to what it means.
#pragma once

#include "content/schema/schema.h"
#include "content/texture.h"

// A file that a definition names.
typedef struct {
    AssetKind kind;
    const char *name;
    Mention mention;
    bool is_map; // an image with a pixel for each tile
} Request;

typedef struct {
    const Vocabulary *const *rule_sets; // ends with NULL
    // Asked for a file that the pack does not hold yet. It adds the asset under that name and
    // returns it, or reports why it cannot. May be NULL.
    const Asset *(*fetch)(void *context, Request request);
    void *context;
    // If not NULL, only the map of this name, or else the first, gets its tiles. That one is built
    // in spite of errors if it can be, and otherwise has a width of 0.
    const char *sketched;
    // Takes the place of image_outline, so that outlines can outlast the game. May be NULL.
    void (*outline)(void *context, Image *sprite);
    // Where a picture's textures are kept if they are to outlast the game, or else NULL. May be
    // NULL.
    Textures *(*textures)(void *context, const Image *source);
} LinkOptions;

// Fills in the game from its `pack`. Reports every problem it can; false if any was an error.
bool game_link(Game *game, LinkOptions options, RcProblems *problems);

// Reports what is wrong with a number, a flag, a choice, a colour or a place as an attribute's
// value. What names something is not looked at.
bool check_value(const Field *field, const char *text, RcProblems *problems);
// As an attribute gives one.
bool parse_color(const char *text, Color *color);
