// An actor that takes commands as a player does, but has no counters: it carries no keys and needs
// no ammunition.
#pragma once

#include "rules/free/free.h"

// The turn of an actor that takes commands from a registered controller.
void puppet_take_turn(World *world, Thing *thing, RcCommand command);

static inline bool thing_is_puppet(const Thing *thing)
{
    return thing->actor.def->controller && thing->actor.def->controller->relay;
}
