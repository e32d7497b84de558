// The controllers that definitions may name under the free rules. That of a monster is a habit for
// when it has no enemy, and a tactic for when it has one.
#pragma once

#include "rules/free/free.h"

extern const Action free_controllers[];

// Of one that has a controller.
bool thing_flees(const Thing *thing);
