// The cheapest ways over the map for the autopilot, which shuns harm and clutter.
#include "rules/free/effects.h"
#include "rules/free/leaps.h"
#include "rules/free/obstacles.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/tiles.h"
#include "rules/free/triggers.h"
#include "rules/free/upright.h"
#include "rules/inventory.h"

enum {
    DOOR_COST = 3,
    HARM_COST = 15,
    CLUTTER_COST = 40,
    LIFT_COST = 10,
    DROP_COST = 4,
    LEAP_COST = 12
};

static bool takes_away(const Trigger *trigger)
{
    FOR_EACH (const Effect, effect, trigger->effects) {
        if (effect->id.kind == EFFECT_TELEPORT || effect->id.kind == EFFECT_END)
            return trigger->on == &on_enter;
    }
    return false;
}

Legs pilot_legs(const Autopilot *pilot)
{
    const Actor *actor = &pilot->self->actor;
    Legs legs = legs_at_best(actor->def);
    if (actor->def->fall_damage) {
        int64_t beyond = (int64_t)actor->health * FIXED_HALF / actor->def->fall_damage;
        legs.drop =
            max_int(actor->def->safe_fall + (Fixed)(beyond < MAX_HEIGHT ? beyond : MAX_HEIGHT),
                    legs.step + 1);
    }
    return legs;
}

static bool is_wall(const World *world, Site site, Side side)
{
    const TileDef *tile = site_tile(world, site_beside(site, side));
    return !tile || tile->shape == SHAPE_BLOCK;
}

// Something round in the middle of a cell can be squeezed past if it is thin enough, and in a
// corridor it must be thinner still.
static uint8_t clutter_mark(const Autopilot *pilot, Site site, Fixed radius)
{
    const World *world = pilot->world;
    bool in_corridor = (is_wall(world, site, SIDE_WEST) && is_wall(world, site, SIDE_EAST)) ||
                       (is_wall(world, site, SIDE_NORTH) && is_wall(world, site, SIDE_SOUTH));
    Fixed needed = radius + (1 + in_corridor) * pilot->self->actor.def->radius;
    return needed < FIXED(0.48) ? MARK_CLUTTERED : MARK_BLOCKED;
}

// Whether it can step, jump or fly over something so tall that stands on a deck.
static bool gets_over(const Autopilot *pilot, int number, Fixed height)
{
    const Deck *deck = pilot->decks.first ? &pilot->decks.list.items[number] : NULL;
    Legs legs = pilot_legs(pilot);
    return deck && height && (legs.flies || height <= legs.step) &&
           deck->ceiling - deck->high - height >= legs.headroom;
}

static uint8_t mark_for_deck(const Autopilot *pilot, int deck)
{
    const World *world = pilot->world;
    const Cell *cell = deck_floor(pilot, deck);
    if (!cell)
        return 0;
    Site site = decks_site(&pilot->decks, deck);
    const TileDef *tile = cell_tile(world, cell);
    bool is_low =
        pilot->decks.first && gets_over(pilot, deck, pilot->decks.list.items[deck].hurdle);
    uint8_t marks = is_low                        ? MARK_CLUTTERED
                    : tile->shape == SHAPE_COLUMN ? clutter_mark(pilot, site, tile->radius)
                                                  : 0;
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        if (takes_away(trigger) && counters_allow(world, world->players, &trigger->condition))
            marks |= MARK_TRAP;
    }
    bool has_key = !tile->key || counter_value(world, world->players, tile->key->id.index) > 0;
    bool is_barred = tile->shape == SHAPE_DOOR && !(cell->flags & CELL_HELD) &&
                     !(door_is_free(world, site) &&
                       (has_key || world->doors.items[cell->door].mode == DOOR_OPEN));
    if (is_barred || tile->shape == SHAPE_BLOCK || (tile->shape == SHAPE_THIN && !is_low) ||
        cell->flags & CELL_PUSHED || pilot->notes[decks_cell(&pilot->decks, deck)] & NOTE_PIT ||
        terrain_stops(cell_ground(world, cell), pilot->self->actor.def->moves))
        marks |= MARK_BLOCKED;
    return marks;
}

static void mark_trap(Autopilot *pilot, const Trigger *trigger)
{
    Rect area = area_on_map(pilot->world, trigger->area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int deck = decks_of_cell(&pilot->decks, (Site){x, y, trigger->storey});
            if (deck >= 0)
                pilot->marks[deck] |= MARK_TRAP;
        }
    }
}

static void mark_decks(Autopilot *pilot)
{
    const World *world = pilot->world;
    for (int deck = 0; deck < decks_count(&pilot->decks); deck++) {
        pilot->marks[deck] = mark_for_deck(pilot, deck);
        pilot->costs[deck] = NO_ROUTE;
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (!thing || !thing_is_fixture(thing))
            continue;
        int deck = deck_under(pilot, thing);
        pilot->marks[deck] |=
            thing_is_mortal(thing) || gets_over(pilot, deck, thing_top(thing) - thing->floor)
                ? MARK_CLUTTERED
                : clutter_mark(pilot, decks_site(&pilot->decks, deck), thing->actor.def->radius);
    }
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if (takes_away(trigger) && trigger_is_ready(world, trigger))
            mark_trap(pilot, trigger);
    }
}

static int harm_of(const Autopilot *pilot, int deck)
{
    const Cell *cell = deck_floor(pilot, deck);
    return cell ? cell_ground(pilot->world, cell)->damage : 0;
}

static int cost_of(const Autopilot *pilot, const Legs *legs, int from, int to)
{
    const Cell *cell = deck_floor(pilot, to);
    const Deck *deck = pilot->decks.first ? &pilot->decks.list.items[to] : NULL;
    bool is_door = cell && cell_tile(pilot->world, cell)->shape == SHAPE_DOOR;
    Legs walking = legs_of(pilot->self->actor.def);
    walking.headroom = legs->headroom;
    Legs unhurt = {legs->step, max_int(walking.drop, legs->step), legs->headroom, legs->flies,
                   legs->climbs};
    return 1 + (decks_join(&pilot->decks, &unhurt, from, to) ? 0 : HARM_COST) +
           (is_door ? DOOR_COST : 0) + (harm_of(pilot, to) ? HARM_COST : 0) +
           (pilot->marks[to] & MARK_CLUTTERED ? CLUTTER_COST : 0) +
           (deck && deck->low != deck->high ? LIFT_COST : 0) +
           (decks_are_level(&pilot->decks, &walking, from, to) ? 0 : DROP_COST);
}

static void heap_add(Lead *heap, int count, Lead lead)
{
    for (; count && lead.cost < heap[(count - 1) / 2].cost; count = (count - 1) / 2)
        heap[count] = heap[(count - 1) / 2];
    heap[count] = lead;
}

// `count` is how many are left afterwards.
static Lead heap_take(Lead *heap, int count)
{
    Lead least = heap[0], last = heap[count];
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return least;
}

// From the tile of a thin wall or a barred door, one can only go back the way one came.
static bool can_leave(const Autopilot *pilot, int deck, Side side)
{
    const Cell *here = deck_floor(pilot, deck);
    Shape shape = here ? cell_tile(pilot->world, here)->shape : SHAPE_OPEN;
    if (!(pilot->marks[deck] & MARK_BLOCKED) || (shape != SHAPE_THIN && shape != SHAPE_DOOR))
        return true;
    Point off = point_between(deck_middle(pilot, deck), pilot->self->actor.pose.at);
    return here->flags & CELL_NORTH_SOUTH ? side_dx(side) * off.x > 0 : side_dy(side) * off.y > 0;
}

static void take_lead(Autopilot *pilot, int from, Lead lead)
{
    if (lead.cost >= pilot->costs[lead.deck])
        return;
    pilot->costs[lead.deck] = lead.cost;
    pilot->previous[lead.deck] = from;
    if (!(pilot->marks[lead.deck] & MARK_TRAP) && LIST_ADD(&pilot->arena, pilot->heap))
        heap_add(pilot->heap.items, pilot->heap.count - 1, lead);
}

static bool is_clear_for_leaps(const void *asker, int deck)
{
    const Autopilot *pilot = asker;
    const Cell *cell = deck_floor(pilot, deck);
    return !cell ||
           (cell_tile(pilot->world, cell)->shape == SHAPE_OPEN &&
            !terrain_stops(cell_ground(pilot->world, cell), pilot->self->actor.def->moves));
}

// Only from and to floors that keep still.
static void follow_leaps(Autopilot *pilot, const Legs *legs, Lead from)
{
    const ActorDef *def = pilot->self->actor.def;
    const Deck *decks = pilot->decks.list.items, *start = &decks[from.deck];
    Leaper leaper = {&pilot->decks, def,  gravity_of(pilot->world, pilot->self),
                     def->headroom, true, is_clear_for_leaps,
                     pilot};
    int landings[MOST_LANDINGS];
    if (legs->flies || start->low != start->high || !is_clear_for_leaps(pilot, from.deck))
        return;
    for (int i = leaps_from(&leaper, from.deck, landings); i-- > 0;) {
        const Deck *to = &decks[landings[i]];
        int tiles = tiles_between(pilot, from.deck, landings[i]);
        if (tiles > 1 && pilot_may_stand(pilot, landings[i]) && to->low == to->high &&
            start->low + def->jump - to->low <= legs->drop)
            take_lead(pilot, from.deck, (Lead){from.cost + LEAP_COST + 3 * tiles, landings[i]});
    }
}

static void follow_lead(Autopilot *pilot, const Legs *legs, Lead from)
{
    Site site = decks_site(&pilot->decks, from.deck);
    for (Side side = 0; side < SIDES; side++) {
        FOR_EACH_DECK(deck, &pilot->decks, site.x + side_dx(side), site.y + side_dy(side))
        {
            if (pilot->costs[deck] > from.cost && !(pilot->marks[deck] & MARK_BLOCKED) &&
                can_leave(pilot, from.deck, side) &&
                decks_join(&pilot->decks, legs, from.deck, deck))
                take_lead(pilot, from.deck,
                          (Lead){from.cost + cost_of(pilot, legs, from.deck, deck), deck});
        }
    }
    if (pilot->decks.first)
        follow_leaps(pilot, legs, from);
}

// Marks the decks from which there is no way back to where it is, with its route for a queue.
static void mark_no_return(Autopilot *pilot, const Legs *legs)
{
    int *queue = pilot->route, count = 0;
    for (int deck = 0; deck < decks_count(&pilot->decks); deck++)
        pilot->marks[deck] |= deck == pilot->here ? 0 : MARK_NO_RETURN;
    queue[count++] = pilot->here;
    for (int next = 0; next < count; next++) {
        Site site = decks_site(&pilot->decks, queue[next]);
        for (Side side = 0; side < SIDES; side++) {
            FOR_EACH_DECK(deck, &pilot->decks, site.x + side_dx(side), site.y + side_dy(side))
            {
                if (pilot->marks[deck] & MARK_NO_RETURN && pilot->costs[deck] != NO_ROUTE &&
                    decks_join(&pilot->decks, legs, deck, queue[next]))
                    pilot->marks[queue[count++] = deck] &= (uint8_t)~MARK_NO_RETURN;
            }
        }
    }
}

// Dijkstra's method.
void pilot_chart(Autopilot *pilot)
{
    Legs legs = pilot_legs(pilot);
    decks_chart(&pilot->decks, &pilot->arena, pilot->world);
    pilot->here = deck_under(pilot, pilot->self);
    mark_decks(pilot);
    pilot->costs[pilot->here] = 0;
    follow_lead(pilot, &legs, (Lead){0, pilot->here});
    while (pilot->heap.count) {
        Lead from = heap_take(pilot->heap.items, --pilot->heap.count);
        if (from.cost == pilot->costs[from.deck])
            follow_lead(pilot, &legs, from);
    }
    if (pilot->decks.first)
        mark_no_return(pilot, &legs);
}

bool pilot_is_safe(const Autopilot *pilot, Point at)
{
    Legs legs = legs_of(pilot->self->actor.def);
    int deck = decks_at(&pilot->decks, (Position){at, thing_position(pilot->self).z + legs.step});
    return grid_contains(&pilot->world->grid, fixed_floor(at.x), fixed_floor(at.y)) &&
           pilot_may_stand(pilot, deck) && decks_are_level(&pilot->decks, &legs, pilot->here, deck);
}

bool pilot_may_stand(const Autopilot *pilot, int deck)
{
    return !(pilot->marks[deck] & (MARK_BLOCKED | MARK_TRAP)) && !harm_of(pilot, deck);
}
