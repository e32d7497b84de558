// Plays a song or an effect on an FM chip of its own, at OPL_RATE. It borrows their bytes.
#pragma once

#include "audio/opl.h"
#include "content/sound.h"

typedef struct {
    uint8_t address, value;
    uint64_t sample; // it is made just before this one
} FmWrite;

typedef struct {
    Opl chip;
    Bytes song;
    FmEffect effect;
    bool loops;
    size_t cursor;  // counts the song's records, or the effect's possible writes
    uint64_t tick;  // of the song
    uint64_t now;   // in samples
    FmWrite write;  // the next one, or the last
    bool has_ended; // all is written, though notes may ring on
} FmPlayer;

void fm_player_start_song(FmPlayer *player, Bytes song, bool loops);
void fm_player_start_effect(FmPlayer *player, const FmEffect *effect);
// The chip's own samples. It goes on running after the end.
void fm_player_render(FmPlayer *player, int16_t *samples, int count);
