// Makes a maker's picture or sound a part of the game: a file, and the definitions that use it.
#pragma once

#include "editor/commands/cutting.h"
#include "editor/document/document.h"

typedef enum {
    USE_WALL,
    USE_FLOOR,
    USE_CEILING,
    USE_DOOR,
    USE_SKY,
    USE_PROP,
    USE_ITEM,
    USE_MONSTER,
    USE_PERSON,
    USE_PICTURE,
    USE_SOUND, // this and the next are for sounds
    USE_MUSIC,
    USES,
} Use;

typedef enum { CLIP_WALK, CLIP_ATTACK, CLIP_PAIN, CLIP_DIE, CLIPS } Clip;

enum { MOST_DIRECTIONS = 64, LARGEST_SET = 256 };

// Cells that follow one another. It may have none.
typedef struct {
    int first, count;
} Run;

// A file that has been decoded, and what it is to be.
typedef struct {
    Bytes file;
    Image picture; // of no width if it is a sound
    Sound sound;
    Use use;
    char name[64];
    Cutting cutting;
    int cells;        // that are in use
    bool is_set;      // its cells are different things, and not the frames of one
    int speed;        // frames a second
    float height;     // of an actor, in tiles
    Run clips[CLIPS]; // of a monster
    int directions;   // from which its walk is drawn
} Import;

static inline bool use_is_for_sounds(Use use)
{
    return use >= USE_SOUND;
}

static inline bool use_is_an_actor(Use use)
{
    return use >= USE_PROP && use <= USE_PERSON;
}

// Without its folders.
const char *import_base_name(const char *path);
// Why a file is of no use, to follow its name in a sentence; or NULL if it starts as a PNG, WAV or
// Ogg file does.
const char *import_refusal(Bytes file);
// Decodes the file into the arena, and guesses the rest from its name and its looks. It borrows the
// bytes. False with an error if it is damaged.
bool import_read(Import *import, const char *name, Bytes file, Arena *arena, RcProblems *problems);
// Whether it could be a set, and whether a thing will be made of each of its cells.
bool import_may_be_set(const Import *import);
bool import_is_set(const Import *import);
// As many as were asked for if the walk divides into them, and otherwise 1.
int import_directions(const Import *import);
// How long a sound is.
float import_seconds(const Import *import);
// Each of these guesses again what follows from it.
void import_set_use(Import *import, Use use);
void import_set_cutting(Import *import, Cutting cutting);

// Gives the main definition, or a set's first, with the sky or the music of the open map set to it.
// A new floor has the ceiling of `room`, and a new ceiling its floor; it may be NULL. Nothing is
// settled. NULL if the XML cannot be changed or memory ran out; the step should then be cancelled.
Tag *import_define(Document *document, const Import *import, const TileDef *room);
// The project's file that has this name in any folder, as it is or as importing would tidy it; or
// NULL.
const char *import_namesake(Document *document, const char *name, Bytes file);
