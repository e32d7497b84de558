// Windows programs with a name, an icon and a version: raycastle's own, and makers' games.
//
// All are made of bare programs that `make windows` has built. Running out of memory fails the
// writer.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "content/image.h"

enum { PACK_RESOURCE = 1 }; // the number of the data resource that holds a game

typedef struct {
    const char *title;
    Image picture; // the square in its middle is the icon
    Bytes pack;    // may be empty
} WindowsProgram;

// `bare` is the path of the program that it is made of.
bool windows_program_write(WindowsProgram program, const char *bare, Writer *file,
                           RcProblems *problems);
// A zip with the game's program and the licence notices. `folder` holds those as built.
bool windows_game_write(WindowsProgram game, const char *folder, Writer *zip, RcProblems *problems);
