// AUDIOHED and AUDIOT: effects for the PC speaker and the FM chip, and songs.
//
// WolfSounds borrows the files. Each reader fills in its forms of a sound, if the edition has them,
// and returns false on damage or when memory ran out.
#pragma once

#include "wolf3d/catalog.h"
#include "wolf3d/chunks.h"

typedef struct {
    Chunks chunks;
    const SoundNumbering *numbering;
    int effects;
} WolfSounds;

bool wolf_sounds_open(WolfSounds *sounds, const WolfFile *head, const WolfFile *file,
                      Arena *scratch, RcProblems *problems);
Fit wolf_sounds_fit(const WolfSounds *sounds);
bool wolf_sounds_effect(const WolfSounds *sounds, int number, Arena *arena, Sound *sound);
bool wolf_sounds_song(const WolfSounds *sounds, int number, Arena *arena, Sound *sound);
