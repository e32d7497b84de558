// The folders that a game is made from, and the reading of their files into its pack.
//
// Every file goes by one name: its path in its folder, after the folder's `root`. The game's own
// root is empty, and a mod's file of the same path replaces the game's.
#pragma once

#include "audio/decoder.h"
#include "author/asset_cache.h"
#include "author/finder.h"
#include "content/link/link.h"

typedef struct {
    const char *root;
    Path folder;
    bool is_mod;
    Finder finder;
    bool is_used; // a file of it has been read
} SourceFolder;

typedef struct {
    Game *game;
    Arena scratch;
    LIST(SourceFolder) folders;
    const char
        *place; // the real path of the pack, or of the folder with the original's maps; or NULL
    NameTable refused; // files that have been reported already
    RcProblems *problems;
    bool keeps_editions; // each <include> stays, round what it names, for game_set_edition
    Loan *loan;          // if not NULL, files are decoded into its cache, and not into the game
    Decoder decoder;     // that checks Ogg files
} Sources;

// Frees all but the game.
void sources_close(Sources *sources);
void sources_add(Sources *sources, const char *root, Path folder, bool is_mod);
// Checks a program's own images, and copies them into the pack.
bool sources_add_images(Sources *sources, const RcImage *images, int count);
// Makes the text of a game.xml, with all that it includes, the pack's next layer.
bool sources_add_layer(Sources *sources, const char *root, Bytes xml);
// The same for the game.xml in a folder.
bool sources_read_layer(Sources *sources, const char *root);
// Reads the file that a mention has resolved to. The contents last as long as `scratch`.
bool sources_read(Sources *sources, const char *name, Mention mention, Bytes *contents);
// Suits LinkOptions.fetch, with the Sources as its context.
const Asset *sources_fetch(void *context, Request request);
// For linking its game with those files.
LinkOptions sources_link_options(Sources *sources);
