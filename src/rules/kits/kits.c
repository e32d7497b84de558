// The one place that names the kits.
#include "rules/kits/kits.h"

extern const Kit fishing_kit, theft_kit;

const Extension *const kits[] = {&fishing_kit.extension, &theft_kit.extension, NULL};

static int number_of(const Kit *kit)
{
    for (int number = 0; number < COUNT_OF(kits) - 1; number++) {
        if (kits[number] == &kit->extension)
            return number;
    }
    return 0;
}

const Kit *kit_after(const Kit *kit)
{
    return (const Kit *)kits[kit ? number_of(kit) + 1 : 0];
}

void kits_prepare(World *world)
{
    void **states = free_of(world)->kit_states = ARENA_NEW(&world->arena, void *, COUNT_OF(kits));
    for (int i = 0; states && kits[i]; i++)
        states[i] = arena_alloc(&world->arena, 1, ((const Kit *)kits[i])->state_size);
}

void *kit_state(const World *world, const Kit *kit)
{
    return free_of(world)->kit_states[number_of(kit)];
}
