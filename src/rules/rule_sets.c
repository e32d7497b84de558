#include "rules/rule_sets.h"

const Vocabulary *const rule_sets[] = {&free_rules.vocabulary, &classic_rules.vocabulary, NULL};

const Probe *probe_for(const World *world)
{
    return world->rules == &classic_rules ? &classic_probe : &free_probe;
}
