#include "rules/free/pitfalls.h"

// Gives a mark to a deck and all that are joined to it through decks for which `is_part` holds.
// Returns how many that was; they are left in the queue.
static int mark_region(Reach *reach, int start, int mark, bool (*is_part)(const Reach *, int, int))
{
    int count = 0;
    reach->marks[reach->queue[count++] = start] |= (uint8_t)mark;
    for (int next = 0; next < count; next++) {
        Site site = decks_site(&reach->decks, reach->queue[next]);
        for (Side side = 0; side < SIDES; side++) {
            FOR_EACH_DECK(deck, &reach->decks, site.x + side_dx(side), site.y + side_dy(side))
            {
                if (!(reach->marks[deck] & mark) && is_part(reach, reach->queue[next], deck))
                    reach->marks[reach->queue[count++] = deck] |= (uint8_t)mark;
            }
        }
    }
    return count;
}

// ---- Pits ---------------------------------------------------------------------------------------

// Death is a way out too. Where nothing with a place ends the level, it may end wherever there is
// something to meet.
static void mark_ways_out(Reach *reach)
{
    const World *world = reach->world;
    for (int deck = 0; deck < decks_count(&reach->decks); deck++) {
        const Cell *cell = &world->grid.cells[decks_cell(&reach->decks, deck)];
        if (decks_is_floor(&reach->decks, deck) && cell_ground(world, cell)->damage > 0)
            reach->marks[deck] |= WAY_OUT;
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        const ActorDef *def = thing ? thing->actor.def : NULL;
        bool may_end =
            def && (def->triggers.count || def->pickup.id.node || thing_is_monster(thing));
        if (may_end && reach->has_goal && !reach->has_placed_goal)
            reach->marks[decks_at(&reach->decks, thing_position(thing))] |= WAY_OUT;
    }
}

static bool is_in_pit(const Reach *reach, int deck)
{
    return (reach->marks[deck] & (WALKED | WAY_OUT)) == WALKED;
}

static bool is_same_pit(const Reach *reach, int from, int to)
{
    return is_in_pit(reach, to) && (decks_join(&reach->decks, &reach->legs, from, to) ||
                                    decks_join(&reach->decks, &reach->legs, to, from));
}

Pitfalls pitfalls_find_pits(Reach *reach)
{
    Pitfalls pits = {0};
    mark_ways_out(reach);
    do {
        reach_flood(reach, WAY_OUT, reach->legs, true);
        reach->has_grown = false;
        reach_leap(reach, true);
    } while (reach->has_grown);
    for (int deck = 0; deck < decks_count(&reach->decks) && pits.count < MOST_PITFALLS; deck++) {
        if (is_in_pit(reach, deck) && !(reach->marks[deck] & REPORTED)) {
            pits.decks[pits.count++] = deck;
            mark_region(reach, deck, REPORTED, is_same_pit);
        }
    }
    return pits;
}

// ---- Low openings -------------------------------------------------------------------------------

// As a player of no height would go, on floors and no further up or down than a step.
static bool can_crawl(const Reach *reach, int from, int to)
{
    Legs flat = {reach->legs.step, reach->legs.step, 1};
    const TileDef *tile = reach_tile(reach, decks_cell(&reach->decks, to));
    return !(reach->marks[to] & WALKED) && decks_is_floor(&reach->decks, to) &&
           (tile->shape == SHAPE_DOOR ||
            (tile->shape == SHAPE_OPEN && tile->terrain != TERRAIN_WATER)) &&
           decks_join(&reach->decks, &flat, from, to);
}

static bool is_low_opening(const Reach *reach, int deck)
{
    Site site = decks_site(&reach->decks, deck);
    for (Side side = 0; side < SIDES; side++) {
        FOR_EACH_DECK(from, &reach->decks, site.x + side_dx(side), site.y + side_dy(side))
        {
            if (reach->marks[from] & WALKED && can_crawl(reach, from, deck) &&
                !decks_join(&reach->decks, &reach->legs, from, deck))
                return true;
        }
    }
    return false;
}

// A niche, or the space under a stair, leads to nowhere that one could stand.
static bool leads_somewhere(Reach *reach, int opening)
{
    int count = mark_region(reach, opening, CRAWLED, can_crawl);
    for (int i = 0; i < count; i++) {
        const Deck *deck = &reach->decks.list.items[reach->queue[i]];
        if (deck->ceiling - deck->low >= reach->legs.headroom)
            return true;
    }
    return false;
}

Pitfalls pitfalls_find_low_openings(Reach *reach)
{
    Pitfalls openings = {0};
    for (int deck = 0; deck < decks_count(&reach->decks) && openings.count < MOST_PITFALLS;
         deck++) {
        if (!(reach->marks[deck] & (WALKED | CRAWLED)) && is_low_opening(reach, deck) &&
            leads_somewhere(reach, deck))
            openings.decks[openings.count++] = deck;
    }
    return openings;
}
