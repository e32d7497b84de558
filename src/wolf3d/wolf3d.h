// Reads the data files of Wolfenstein 3D and Spear of Destiny, in any edition, into named assets.
//
// The caller owns the files, and may free them after the call: all results live in the assets'
// arena. As everywhere, running out of memory is told by that arena's `failed`.
#pragma once

#include "base/problems.h"
#include "content/assets.h"

// All that the tags of an edition may have.
#define WOLF_TAGS "wolf shareware registered help v1.0 spear spear-demo spear-full"

typedef struct {
    const char *name; // as messages should show it; its base name, in any case, tells its role
    Bytes bytes;
} WolfFile;

typedef struct {
    const char *name; // "shareware 1.4", or "shareware 1.4, modified"
    // Words between spaces: "wolf" or "spear"; "shareware", "registered", "spear-demo" or
    // "spear-full"; "help" if the menu has Read This; "v1.0" for the first release's graphics.
    const char *tags;
    const char *stock_maps; // the release whose map files these are, untouched; or NULL
} WolfEdition;

typedef enum {
    WOLF_MAPHEAD,
    WOLF_MAPS, // GAMEMAPS or MAPTEMP
    WOLF_VSWAP,
    WOLF_VGAHEAD,
    WOLF_VGADICT,
    WOLF_VGAGRAPH,
    WOLF_AUDIOHED,
    WOLF_AUDIOT,
    WOLF_ROLES,
    WOLF_NO_ROLE = WOLF_ROLES
} WolfRole;

// What a file of this name or path is to a game.
WolfRole wolf_role(const char *name);
// What follows the last folder.
const char *wolf_base_name(const char *name);
// What follows the dot, or "".
const char *wolf_extension(const char *name);
// Whether the name is `stem`, in any letter case, with any folder and extension.
bool wolf_is_named(const char *name, const char *stem);
// The usual stem of a role's file, in capitals.
const char *wolf_role_stem(WolfRole role);

// A later file replaces an earlier one of the same role, and one with no role is ignored. The first
// damage found ends the reading, with one message.
//
// Every name of both games is listed, empty where this edition lacks the thing:
//   images  wall_1_light to wall_63_dark; door, jamb, lift_door and locked_door, each with _light
//           and _dark; the sprites and pictures of catalog.c, where the eight views of a sprite
//           also go together under their common stem; palette
//   fonts   font_small, font_large, font_scores (small, with digits of equal width), and font_big
//           and font_digits, which are made of pictures
//   sounds  the effects of catalog.c, and its songs with the prefix song_
//   others  map_0 to map_99, help_text, end_text_1 to end_text_6, demo_0 to demo_3
bool wolf_read(const WolfFile *files, int count, Assets *assets, WolfEdition *edition,
               RcProblems *problems);
