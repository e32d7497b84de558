// A seeded player who does anything at all, but keeps at it for long enough to get somewhere.
#pragma once

#include "base/random.h"
#include "raycastle.h"

// The same for the same seed and step, so that any stretch can be played again.
static inline RcCommand fidget(uint32_t seed, int step)
{
    uint32_t mood = seed * 7919 + step / 24, whim = seed * 104729 + step;
    RcCommand command = {.turn =
                             random_between(&mood, 0, 2) ? 0 : random_between(&mood, -3000, 3000)};
    command.pitch = random_between(&mood, -300, 300);
    command.advance = (int16_t)random_between(&mood, -20, RC_RUN);
    command.side = (int16_t)random_between(&mood, -30, 30);
    command.buttons = random_between(&mood, 0, 5) ? 0 : RC_FIRE;
    command.buttons |= random_between(&whim, 0, 30) ? 0 : RC_USE;
    command.buttons |= random_between(&whim, 0, 300) ? 0 : RC_NEXT_WEAPON;
    command.buttons |= random_between(&whim, 0, 40) ? 0 : RC_JUMP;
    command.buttons |= random_between(&mood, 0, 9) ? 0 : RC_CROUCH;
    return command;
}
