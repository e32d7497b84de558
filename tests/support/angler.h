// A player who fishes by ordinary commands, going by what the HUD and the float show.
#pragma once

#include "rules/kits/fishing/fishing.h"

// For this tic. It casts with this much power, strikes at the bite, and reels while that is safe.
static inline RcCommand angler_command(const World *world, int power)
{
    const Angler *angler = angler_of(world, world->players);
    const Rod *rod = rod_of(world->players->weapon);
    bool was_held = player_controller(world, world->players)->command.buttons & RC_FIRE,
         holds = false;
    if (angler->stage == ANGLER_IDLE || angler->stage == ANGLER_BITTEN)
        holds = !was_held;
    else if (angler->stage == ANGLER_WINDING)
        holds = world->players->counters[rod->power->id.index] < power;
    else if (angler->stage == ANGLER_FIGHTING)
        holds = world->players->counters[rod->tension->id.index] < (angler->is_running ? 40 : 70);
    return (RcCommand){.buttons = holds ? RC_FIRE : 0};
}
