// Sounds and music as the engine holds them. Their data belongs to the game's arena.
#pragma once

#include "base/bytes.h"

enum { MIN_SAMPLE_RATE = 1000, MAX_SAMPLE_RATE = 384000, EFFECT_STEP_RATE = 140 };

typedef struct {
    const int16_t *data; // interleaved
    int frames, channels, rate;
} Samples;

// The sound in an Ogg file, which is decoded as it plays. Only ogg_file_read makes one.
typedef struct {
    Bytes file;
    uint32_t stream;  // which of the file's streams it is
    uint64_t headers; // a hash of all that a decoder is set up from
    int trimmed;      // frames that are decoded before its start
    int frames, channels, rate;
} OggSound;

// In frames. A sound that loops plays up to `end`, and goes on from `start`.
typedef struct {
    int start, end; // an end of 0 is the sound's own
} LoopPoints;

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
    OggSound ogg;
    LoopPoints loop; // of either of those
    FmEffect fm;
    Bytes speaker; // a period for each 140th of a second
    Bytes fm_song; // records of register, value and wait
    int priority;  // decides who gets the one voice that FM and speaker effects share
} Sound;

// How long its recording is, whether plain or Ogg.
static inline int sound_frames(const Sound *sound)
{
    return sound->samples.frames > 0 ? sound->samples.frames : sound->ogg.frames;
}
