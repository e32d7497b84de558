// The small games that inputs are read against. They are made at first use, and last until exit.
#pragma once

#include "target.h"
#include "wolf3d/wolf3d.h"

enum { FREE_GAME, CLASSIC_GAME, HEIGHTS_GAME, STORY_GAME, FIXTURE_GAMES };

// The classic one is Wolfenstein on stand-in files, and the others are in seeds/definitions.
const Game *fixture_game(int which);
// It has the pictures and sounds that the seeds name.
const char *fixture_folder(void);
// Writes a file among them.
void fixture_write(const char *name, Bytes contents);
// Opens those files with this game.xml.
bool fixture_open(Bytes xml, Loaded *loaded, RcProblems *problems);
// The story of seeds/definitions, with another script.
bool fixture_open_story(Bytes lua, Loaded *loaded, RcProblems *problems);
bool fixture_open_original(const WolfFile files[WOLF_ROLES], Loaded *loaded, RcProblems *problems);

Bytes text_bytes(const char *text);
// A copy of one of our own files, with the checksum that its contents should have.
Bytes resealed(Arena *arena, Bytes file);
