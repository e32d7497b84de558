// Sounds and music as the engine holds them. Their data belongs to the game's arena.
#pragma once

#include "base/bytes.h"

enum { MIN_SAMPLE_RATE = 1000, MAX_SAMPLE_RATE = 384000, EFFECT_STEP_RATE = 140 };

typedef struct {
    const int16_t *data; // interleaved
    int frames, channels, rate;
} Samples;

// An effect for the FM chip: one instrument, and a pitch for each 140th of a second.
typedef struct {
    uint8_t instrument[10];
    uint8_t block;
    Bytes steps;
} FmEffect;

// A sound may come in several forms, of which the mixer plays the best that is switched on.
// One with no form at all is silent.
typedef struct {
    Samples samples;
    Bytes vorbis; // an Ogg file, decoded as it plays
    FmEffect fm;
    Bytes speaker; // a period for each 140th of a second
    Bytes fm_song; // records of register, value and wait
    int priority;  // decides who gets the one voice that FM and speaker effects share
} Sound;
