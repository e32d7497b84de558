#include "rules/free/regions.h"

#include <string.h>

static void flood(const Atlas *atlas, const Gait *gait, bool is_along, int *numbers, int *queue)
{
    const Decks *decks = &atlas->decks;
    for (int done = 0, queued = 1; done < queued; done++) {
        int at = queue[done], square = decks_square(decks, at);
        int x = square % decks->grid->width, y = square / decks->grid->width;
        for (Side side = 0; side < SIDES; side++) {
            FOR_EACH_DECK(beside, decks, x + side_dx(side), y + side_dy(side))
            {
                if (!numbers[beside] && atlas->footing[beside] & gait->footing &&
                    decks_join(decks, &gait->legs, is_along ? at : beside, is_along ? beside : at))
                    numbers[queue[queued++] = beside] = numbers[at];
            }
        }
    }
}

static void flood_all(const Atlas *atlas, const Gait *gait, bool is_along, int *numbers, int *queue)
{
    int count = decks_count(&atlas->decks);
    memset(numbers, 0, count * sizeof *numbers);
    for (int deck = 0; deck < count; deck++) {
        if (numbers[deck] || !(atlas->footing[deck] & gait->footing))
            continue;
        numbers[queue[0] = deck] = deck + 1;
        flood(atlas, gait, is_along, numbers, queue);
    }
}

// On a flat map every way leads back, so the floods are the same.
bool regions_chart(Regions *regions, Arena *arena, const Atlas *atlas, Gait gait, int *queue)
{
    int *along =
        regions->along ? regions->along : ARENA_NEW(arena, int, 2 * (size_t)atlas->capacity);
    if (!along)
        return false;
    *regions = (Regions){gait, atlas->editions[gait.footing], along,
                         along + (atlas->decks.first ? atlas->capacity : 0)};
    flood_all(atlas, &gait, true, along, queue);
    if (atlas->decks.first)
        flood_all(atlas, &gait, false, regions->against, queue);
    return true;
}

int64_t regions_visits(const Atlas *atlas)
{
    return (int64_t)decks_count(&atlas->decks) * (atlas->decks.first ? 2 : 1);
}

bool regions_are_for(const Regions *regions, const Atlas *atlas, Gait gait)
{
    return gaits_match(regions->gait, gait) && regions->edition == atlas->editions[gait.footing];
}

// The goal itself may offer no footing, so this goes by the decks that lead to it.
bool regions_cut_off(const Regions *regions, const Atlas *atlas, int from, int goal)
{
    Site site = decks_site(&atlas->decks, goal);
    for (Side side = 0; side < SIDES; side++) {
        FOR_EACH_DECK(last, &atlas->decks, site.x + side_dx(side), site.y + side_dy(side))
        {
            if (atlas_leads(atlas, &regions->gait, last, goal) &&
                regions->along[last] <= regions->along[from] &&
                regions->against[from] <= regions->against[last])
                return false;
        }
    }
    return true;
}
