#include "rules/probe.h"

#include "rules/rule_sets.h"

const Probe *probe_for(const World *world)
{
    return world->rules == &classic_rules ? &classic_probe : &free_probe;
}
