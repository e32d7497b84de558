// The YM3812 (OPL2), the FM chip of AdLib and Sound Blaster cards: nine channels of two operators.
//
// Rhythm mode and the timers are left out, as the games use neither. An Opl owns no other memory.
#pragma once

#include "base/util.h"

enum { OPL_RATE = 49716, OPL_CHANNELS = 9 };

// The first register of each group. An operator's offset, or a channel's number, is added to it.
enum {
    OPL_TEST = 0x01,
    OPL_NOTE_SELECT = 0x08,
    OPL_CHARACTER = 0x20, // tremolo, vibrato, hold, rate scaling and multiplier
    OPL_LEVEL = 0x40,
    OPL_ATTACK_DECAY = 0x60,
    OPL_SUSTAIN_RELEASE = 0x80,
    OPL_PITCH = 0xa0,
    OPL_KEY = 0xb0, // key, block and the pitch's top bits
    OPL_DEPTH = 0xbd,
    OPL_FEEDBACK = 0xc0,
    OPL_WAVEFORM = 0xe0,
};

enum {
    OPL_CARRIER = 3,        // from a modulator's offset to its carrier's
    OPL_ALLOW_WAVES = 0x20, // in OPL_TEST
    OPL_KEY_ON = 0x20,      // in OPL_KEY
};

typedef enum { OPL_ATTACK, OPL_DECAY, OPL_SUSTAIN, OPL_RELEASE, OPL_STAGES } OplStage;

typedef struct {
    uint32_t phase;
    int envelope; // from 0, the loudest, to 511
    OplStage stage;
} OplOperator;

typedef struct {
    OplOperator modulator, carrier;
    int history[2]; // the modulator's last outputs
} OplChannel;

typedef struct {
    uint8_t registers[256];
    OplChannel channels[OPL_CHANNELS];
    uint32_t clock;          // samples since the reset
    uint16_t waves[4][1024]; // logarithms, with the sign in the top bit
    uint16_t powers[256];
} Opl;

void opl_reset(Opl *chip);

// The chip notices a key going off and on again only if it has run in between.
static inline void opl_write(Opl *chip, uint8_t address, uint8_t value)
{
    chip->registers[address] = value;
}

void opl_render(Opl *chip, int16_t *samples, int count);
// Whether every note has been released and has died away.
bool opl_is_silent(const Opl *chip);
