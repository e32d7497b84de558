#include "rules/free/leaps.h"

enum { LONGEST_LEAP = 32 };

#define MARGIN FIXED(0.2)

// How high its feet can be after crossing so many tiles.
static Fixed height_after(const Leaper *leaper, const Deck *from, int tiles, bool is_slantwise)
{
    const ActorDef *def = leaper->def;
    Fixed gravity = leaper->gravity, gap = tiles * FIXED_ONE - 2 * def->radius;
    if (leaper->is_cautious)
        gap += MARGIN + def->radius + (is_slantwise ? tiles * FIXED_HALF : 0);
    Fixed jump = clamp_int(from->ceiling - from->low - leaper->headroom, 0, def->jump);
    Fixed rising = gravity ? fixed_root((int64_t)fixed_div(2 * jump, gravity) << 16) : 0;
    Fixed time = fixed_div(max_int(gap, 0), max_int(def->run_speed, 1));
    Fixed falling = clamp_int(time - rising, 0, FIXED(16));
    Fixed height = jump - fixed_mul(gravity / 2, fixed_mul(falling, falling));
    return height + (leaper->is_cautious ? 0 : FIXED(0.04)) + from->high;
}

static bool has_room(const Leaper *leaper, const Deck *from, int deck, Fixed feet)
{
    const Deck *to = &leaper->decks->list.items[deck];
    return to->low <= feet && leaper->may_enter(leaper->asker, deck) &&
           to->ceiling >= max_int(to->low, min_int(feet, from->low)) + leaper->headroom;
}

static bool is_open_at(const Leaper *leaper, const Deck *from, int x, int y, Fixed feet)
{
    FOR_EACH_DECK(deck, leaper->decks, x, y)
    {
        if (has_room(leaper, from, deck, feet))
            return true;
    }
    return false;
}

// It goes on over floors that are lower than the one that it left.
static int leap_towards(const Leaper *leaper, int start, int dx, int dy, int *landings, int count)
{
    const Deck *from = &leaper->decks->list.items[start];
    Site site = decks_site(leaper->decks, start);
    for (int gap = 0, goes_on = true; goes_on && gap < LONGEST_LEAP; gap++) {
        Fixed feet = height_after(leaper, from, gap, dx && dy);
        if (dx && dy &&
            is_open_at(leaper, from, site.x + dx, site.y, feet) +
                    is_open_at(leaper, from, site.x, site.y + dy, feet) <=
                leaper->is_cautious)
            break; // it cannot pass between two walls, and may be caught by one
        site.x += dx;
        site.y += dy;
        goes_on = false;
        FOR_EACH_DECK(deck, leaper->decks, site.x, site.y)
        {
            if (count == MOST_LANDINGS || !has_room(leaper, from, deck, feet))
                continue;
            goes_on |= leaper->decks->list.items[deck].low < from->high;
            landings[count++] = deck;
        }
    }
    return count;
}

int leaps_from(const Leaper *leaper, int start, int landings[MOST_LANDINGS])
{
    int count = 0;
    for (int i = 0; i < 9 && leaper->decks->first; i++) {
        if (i != 4)
            count = leap_towards(leaper, start, i % 3 - 1, i / 3 - 1, landings, count);
    }
    return count;
}
