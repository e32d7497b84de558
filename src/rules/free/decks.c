#include "rules/free/decks.h"

#include <stdlib.h>

#define WIDEST_RUNG FIXED(0.5) // a gap in a ladder that can be climbed past

// How far below and above its present place a slab's moving side may come.
static Range travel_of(const World *world, Site site, bool is_ceiling)
{
    const Heights *own = grid_heights(&world->grid, site);
    const Mover *mover = own->mover ? &world->movers.items[own->mover - 1] : NULL;
    if (!mover || mover->manner == MOVER_RESTS)
        return (Range){0};
    const Travel *travel = is_ceiling ? &mover->ceiling : &mover->floor;
    Fixed now = is_ceiling ? own->ceiling : heights_tread(own);
    return (Range){min_int(travel->from, travel->to) - now,
                   max_int(travel->from, travel->to) - now};
}

static Fixed ladder_foot(const World *world, const Stack *stack, int space, int x, int y)
{
    Fixed foot = OPEN_SKY;
    for (const Slab *slab = &stack->slabs[space]; slab >= stack->slabs; slab--) {
        if (!site_tile(world, (Site){x, y, slab->storey})->is_ladder ||
            (foot != OPEN_SKY && foot - slab->high > WIDEST_RUNG))
            break;
        foot = slab->low;
    }
    return foot;
}

static Deck deck_of(const World *world, const Stack *stack, int space, int x, int y)
{
    const Grid *grid = &world->grid;
    const Slab *below = &stack->slabs[space], *above = below + 1;
    Site site = {x, y, below->storey}, over = {x, y, above->storey};
    Range floor = below->is_ceiling ? (Range){0} : travel_of(world, site, false);
    Range ceiling =
        space + 1 < stack->count ? travel_of(world, over, above->is_ceiling) : (Range){0};
    const Heights *fitting = grid_fitting(grid, x, y, below);
    bool is_door = site_tile(world, site)->shape == SHAPE_DOOR;
    return (Deck){.low = below->high + floor.low,
                  .high = below->high + floor.high,
                  .ceiling = above->low + ceiling.high,
                  .hurdle = fitting && !is_door ? max_int(fitting->top - below->high, 0) : 0,
                  .ladder = ladder_foot(world, stack, space, x, y),
                  .square = y * grid->width + x,
                  .cell = grid_index(grid, site),
                  .is_roof = below->is_ceiling,
                  .is_wet = !below->is_ceiling &&
                            grid_heights(grid, site)->surface > below->high + floor.high};
}

bool decks_chart(Decks *decks, Arena *arena, const World *world)
{
    const Grid *grid = decks->grid = &world->grid;
    int squares = grid->width * grid->height;
    if (!grid->heights) {
        decks->first = NULL; // rewinding may have taken its heights away
        return true;
    }
    int *first = decks->room = decks->room ? decks->room : ARENA_NEW(arena, int, squares + 1);
    decks->first = NULL; // so that, if this fails, they are those of a flat map
    decks->list.count = 0;
    LIST_RESERVE(arena, decks->list, 2 * squares);
    for (int square = 0; first && square < squares; square++) {
        int x = square % grid->width, y = square / grid->width;
        Stack stack;
        grid_stack(grid, x, y, &stack);
        for (int space = 0; space < stack.count; space++) {
            Deck *deck = LIST_ADD(arena, decks->list);
            if (!deck)
                return false;
            *deck = deck_of(world, &stack, space, x, y);
        }
        first[square + 1] = decks->list.count;
    }
    return (decks->first = first);
}

static bool decks_match(const Deck *a, const Deck *b)
{
    return a->low == b->low && a->high == b->high && a->ceiling == b->ceiling &&
           a->hurdle == b->hurdle && a->ladder == b->ladder && a->cell == b->cell &&
           a->is_roof == b->is_roof && a->is_wet == b->is_wet;
}

DeckChange decks_follow_square(Decks *decks, const World *world, int x, int y)
{
    if (!decks->first)
        return DECKS_UNCHANGED;
    Range known = decks_in(decks, x, y);
    Stack stack;
    grid_stack(decks->grid, x, y, &stack);
    if (stack.count != known.high - known.low)
        return DECKS_RENUMBERED;
    DeckChange change = DECKS_UNCHANGED;
    for (int space = 0; space < stack.count; space++) {
        Deck *was = &decks->list.items[known.low + space],
             now = deck_of(world, &stack, space, x, y);
        change = decks_match(was, &now) ? change : DECKS_ALTERED;
        *was = now;
    }
    return change;
}

static int find_deck(const Decks *decks, Site site, bool is_roof)
{
    FOR_EACH_DECK(deck, decks, site.x, site.y)
    {
        const Deck *found = decks->first ? &decks->list.items[deck] : NULL;
        if (!found || (found->cell == grid_index(decks->grid, site) && found->is_roof == is_roof))
            return deck;
    }
    return -1;
}

// Tiles may have changed since the chart was made.
int decks_at(const Decks *decks, Position position)
{
    if (!decks->first) {
        Site site = grid_nearest_site(decks->grid, position.at, 0);
        return grid_index(decks->grid, site);
    }
    Space space = grid_space_at(decks->grid, position);
    int deck = find_deck(decks, space.site, space.is_roof);
    return deck >= 0 ? deck : decks_in(decks, space.site.x, space.site.y).low;
}

int decks_of_cell(const Decks *decks, Site site)
{
    return find_deck(decks, site, false);
}

// As it is just now.
static Deck deck_now(const Decks *decks, int number)
{
    Deck deck = decks->list.items[number];
    Site site = decks_site(decks, number);
    Stack stack;
    grid_stack(decks->grid, site.x, site.y, &stack);
    int space = min_int(number - decks->first[deck.square], stack.count - 1);
    deck.low = deck.high = stack_floor(&stack, space);
    deck.ceiling = stack_ceiling(&stack, space);
    return deck;
}

Position decks_middle(const Decks *decks, int deck)
{
    return (Position){site_middle(decks_site(decks, deck)),
                      decks->first ? deck_now(decks, deck).low : 0};
}

// Whether one of two floors moves, and is level with the other at an end of its way.
static bool meet_at_a_stop(const Deck *a, const Deck *b, Fixed step)
{
    Fixed nearest = min_int(min_int(abs(a->low - b->low), abs(a->low - b->high)),
                            min_int(abs(a->high - b->low), abs(a->high - b->high)));
    return (a->low != a->high || b->low != b->high) && nearest <= step;
}

Crossing decks_crossing(const Decks *decks, Legs legs, int from, int to)
{
    Point middle = site_middle(decks_site(decks, to));
    if (!decks->first)
        return (Crossing){{middle}, 0, OPEN_SKY};
    Deck here = deck_now(decks, from), there = deck_now(decks, to);
    if (meet_at_a_stop(&decks->list.items[from], &decks->list.items[to], legs.step))
        legs = (Legs){legs.step, legs.step, legs.headroom, legs.flies}; // so it waits for that
    return (Crossing){{middle, there.low},
                      max_int(here.low + here.hurdle, there.low + there.hurdle),
                      min_int(here.ceiling, there.ceiling),
                      there.low - here.low,
                      !deck_leads_to(&legs, &here, &there)};
}

Legs legs_of(const ActorDef *def)
{
    bool floats = def->moves == MOVES_FLY || def->moves == MOVES_SWIM;
    Fixed drop = def->fall_damage ? max_int(def->safe_fall, def->step) : ANY_DROP;
    return (Legs){def->step, floats ? 0 : drop, max_int(def->headroom, 1), floats, def->climbs};
}

Legs legs_at_best(const ActorDef *def)
{
    Legs legs = legs_of(def);
    legs.step = max_int(legs.step, def->jump);
    legs.headroom = def->crouch ? min_int(def->crouch, legs.headroom) : legs.headroom;
    legs.drop = ANY_DROP;
    return legs;
}
