#include "rules/free/fields.h"

#include <stdlib.h>

#include "rules/free/budget.h"

enum { LONG_SEARCH = 512 }; // in decks; one that gets no further is not worth asking the regions

// Work that shared fields and regions may do in a step before it counts. It is seldom really done,
// since they are kept.
enum { CREDIT = TURN_BUDGET };

// The pages of a field that nobody asks about are never touched.
static bool allocate(DistanceField *field, Arena *arena, int decks)
{
    *field = (DistanceField){.steps = ARENA_NEW(arena, int, decks),
                             .queue = ARENA_NEW(arena, int, decks)};
    return field->steps && field->queue;
}

void fields_make_room(Fields *fields, World *world, const Atlas *atlas)
{
    int decks = atlas->capacity;
    int shared = atlas->decks.first ? MOST_SHARED_FIELDS : FLAT_SHARED_FIELDS;
    if (fields->world && fields->shared_count == shared &&
        (!fields->capacity || fields->capacity == decks))
        return;
    *fields = (Fields){world, atlas, .shared_count = shared};
    Arena *arena = &world->searches;
    arena_clear(arena);
    bool has_room =
        allocate(&fields->aimed, arena, decks) && allocate(&fields->repeated, arena, decks);
    for (int i = 0; i < shared; i++)
        has_room = has_room && allocate(&fields->shared[i], arena, decks);
    world->tables.failed |= !has_room;
    fields->capacity = has_room ? decks : 0;
}

void fields_begin_step(Fields *fields)
{
    fields->step_began = fields->clock;
    fields->credit = CREDIT;
}

// ---- Spreading ----------------------------------------------------------------------------------

// The field spreads from the goal, so it asks who can come to a deck, and not where that leads.
static inline int enter(const Atlas *atlas, const DistanceField *field, int at, int square,
                        int queued)
{
    const int *first = atlas->decks.first;
    int *steps = field->steps, end = first ? first[square + 1] : square + 1;
    for (int deck = first ? first[square] : square; deck < end; deck++) {
        if (!steps[deck] && atlas_leads(atlas, &field->gait, deck, at))
            steps[field->queue[queued++] = deck] = steps[at] + 1;
    }
    return queued;
}

// To the squares beside a deck that are nearer to the aim, or to all the others.
static void spread(const Atlas *atlas, DistanceField *field, int at, bool nearer)
{
    const Grid *grid = atlas->decks.grid;
    int square = decks_square(&atlas->decks, at), width = grid->width, queued = field->queued;
    int x = square % width, y = square / width;
    Site aim = field->is_aimed ? field->aim : (Site){x, y};
    bool goes[] = {(x < aim.x) == nearer && x + 1 < width, (x > aim.x) == nearer && x > 0,
                   (y < aim.y) == nearer && y + 1 < grid->height, (y > aim.y) == nearer && y > 0};
    int beside[] = {square + 1, square - 1, square + width, square - width};
#pragma GCC unroll 4
    for (int i = 0; i < COUNT_OF(goes); i++)
        queued = goes[i] ? enter(atlas, field, at, beside[i], queued) : queued;
    field->queued = queued;
}

static void begin_level(const Atlas *atlas, DistanceField *field)
{
    int end = field->queued;
    for (int i = field->first_of_level; i < end; i++)
        spread(atlas, field, field->queue[i], false);
    field->level += field->is_aimed ? 2 : 1;
    field->first_of_level = end;
}

static int level_of(const Atlas *atlas, const DistanceField *field, int deck, int steps)
{
    if (!field->is_aimed)
        return steps;
    int square = decks_square(&atlas->decks, deck), width = atlas->decks.grid->width;
    return steps + abs(square % width - field->aim.x) + abs(square / width - field->aim.y);
}

// `asker` is -1 for a field that is not aimed.
static void start(const Atlas *atlas, DistanceField *field, Gait gait, int goal, int asker)
{
    for (int i = 0; i < field->queued; i++)
        field->steps[field->queue[i]] = 0;
    *field = (DistanceField){gait,
                             goal,
                             atlas->editions[gait.footing],
                             asker >= 0,
                             asker >= 0 ? decks_site(&atlas->decks, asker) : (Site){0},
                             field->steps,
                             field->queue,
                             .queued = 1};
    field->steps[field->queue[0] = goal] = 1;
    field->level = level_of(atlas, field, goal, 0);
}

// The last level that has a say in whether a deck is within the limit.
static int level_needed(const Atlas *atlas, const DistanceField *field, int deck, int limit)
{
    int steps = field->steps[deck];
    return level_of(atlas, field, deck, steps ? min_int(steps - 1, limit) : limit);
}

// To the end of that level, or until it has visited more than `most`. A step towards the aim stays
// in its level.
static void spread_to(const Atlas *atlas, DistanceField *field, int deck, int limit, int most)
{
    int level = level_needed(atlas, field, deck, limit);
    while (field->level <= level) {
        while (field->is_aimed && field->followed < field->queued && field->queued <= most)
            spread(atlas, field, field->queue[field->followed++], true);
        if (field->steps[deck] || field->queued > most || field->first_of_level == field->queued ||
            field->level + field->is_aimed >= level)
            return;
        begin_level(atlas, field);
    }
}

// ---- Choosing a field ---------------------------------------------------------------------------

static bool is_for(const Fields *fields, const DistanceField *field, Gait gait, int goal)
{
    return field->goal == goal && gaits_match(field->gait, gait) &&
           field->edition == fields->atlas->editions[gait.footing];
}

static bool is_of_this_step(const Fields *fields, int64_t used)
{
    return used > fields->step_began;
}

static DistanceField *take(Fields *fields, DistanceField *field)
{
    if (!is_of_this_step(fields, field->used))
        field->paid = 0, field->paid_level = -1;
    field->used = ++fields->clock;
    return field;
}

// The one that has been unused for longest gives way, so which of those of this step are still at
// hand does not depend on earlier steps.
DistanceField *field_for_many(Fields *fields, Gait gait, int goal)
{
    DistanceField *oldest = fields->shared;
    for (DistanceField *field = oldest; field < fields->shared + fields->shared_count; field++) {
        if (is_for(fields, field, gait, goal))
            return take(fields, field);
        oldest = field->used < oldest->used ? field : oldest;
    }
    start(fields->atlas, oldest, gait, goal, -1);
    return take(fields, oldest);
}

DistanceField *field_for_one(Fields *fields, Gait gait, int goal, int asker)
{
    DistanceField *aimed = &fields->aimed, *repeated = &fields->repeated;
    bool is_kept = is_for(fields, repeated, gait, goal);
    if (is_kept && is_of_this_step(fields, repeated->used))
        return take(fields, repeated);
    if (!is_for(fields, aimed, gait, goal) || !is_of_this_step(fields, aimed->used))
        start(fields->atlas, aimed, gait, goal, asker);
    if (sites_match(aimed->aim, decks_site(&fields->atlas->decks, asker)))
        return take(fields, aimed);
    if (!is_kept)
        start(fields->atlas, repeated, gait, goal, -1);
    return take(fields, repeated);
}

// ---- Counting work ------------------------------------------------------------------------------

// Each storey is more decks to try beside every one.
static int work_of_a_deck(const Fields *fields)
{
    const Decks *decks = &fields->atlas->decks;
    return decks->first ? min_int(3 * decks->grid->storeys, 20) : 1;
}

static void pay(Fields *fields, int64_t decks, bool has_credit)
{
    int64_t work = decks * work_of_a_deck(fields);
    int lent = !has_credit ? 0 : work < fields->credit ? (int)work : fields->credit;
    fields->credit -= lent;
    work_add(fields->world, work - lent);
}

// How many decks the field may have visited before its turn must stop.
static int affordable(const Fields *fields, const DistanceField *field, bool has_credit)
{
    if (!fields->world->is_stepping)
        return INT32_MAX;
    int left = (int)work_left(fields->world) + (has_credit ? fields->credit : 0);
    return field->paid + max_int(left / work_of_a_deck(fields), LONG_SEARCH);
}

// How many decks it has visited up to a level, or more if those have been paid for.
static int visited_by(const Fields *fields, const DistanceField *field, int level)
{
    if (level <= field->paid_level || level >= field->level)
        return level <= field->paid_level ? field->paid : field->queued;
    int low = field->paid;
    for (int high = field->queued; low < high;) {
        int middle = (low + high) / 2, deck = field->queue[middle];
        if (level_of(fields->atlas, field, deck, field->steps[deck] - 1) <= level)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// ---- Goals that cannot be reached ---------------------------------------------------------------

// Those that are charted for the gait, or else those that give way.
static int regions_for(const Fields *fields, Gait gait)
{
    int oldest = 0;
    for (int i = 0; i < MOST_REGIONS; i++) {
        if (regions_are_for(&fields->regions[i], fields->atlas, gait))
            return i;
        oldest = fields->regions_used[i] < fields->regions_used[oldest] ? i : oldest;
    }
    return oldest;
}

static bool has_paid_for_regions(const Fields *fields, Gait gait)
{
    int chosen = regions_for(fields, gait);
    return regions_are_for(&fields->regions[chosen], fields->atlas, gait) &&
           is_of_this_step(fields, fields->regions_used[chosen]);
}

static bool is_known_to_be_cut_off(const Fields *fields, const DistanceField *field, int deck)
{
    const Regions *regions = &fields->regions[regions_for(fields, field->gait)];
    return regions_are_for(regions, fields->atlas, field->gait) &&
           regions_cut_off(regions, fields->atlas, deck, field->goal);
}

// The regions are charted only once a long search has been in vain, since most games never need
// them.
static bool is_cut_off(Fields *fields, const DistanceField *field, int deck)
{
    Gait gait = field->gait;
    const Atlas *atlas = fields->atlas;
    Arena *arena = &fields->world->searches;
    int chosen = regions_for(fields, gait);
    bool is_charted = regions_are_for(&fields->regions[chosen], atlas, gait);
    if (!has_paid_for_regions(fields, gait))
        pay(fields, regions_visits(atlas), true);
    fields->regions_used[chosen] = ++fields->clock;
    if (!fields->regions_queue)
        fields->regions_queue = ARENA_NEW(arena, int, fields->capacity);
    if (!is_charted && fields->regions_queue)
        regions_chart(&fields->regions[chosen], arena, atlas, gait, fields->regions_queue);
    pay(fields, LONG_SEARCH, false);
    return is_known_to_be_cut_off(fields, field, deck);
}

// ---- Asking -------------------------------------------------------------------------------------

// Whatever a kept field knows, this finds only what a new one could afford to.
int field_steps(Fields *fields, DistanceField *field, int deck, int limit)
{
    const Atlas *atlas = fields->atlas;
    const int *steps = &field->steps[deck];
    if (!*steps && !(atlas->footing[deck] & field->gait.footing))
        return NO_WAY;
    bool is_shared = field != &fields->aimed && field != &fields->repeated;
    bool asks_regions = limit == ANY_LENGTH && !is_shared &&
                        regions_visits(atlas) * work_of_a_deck(fields) <= CREDIT;
    if (asks_regions && !*steps && has_paid_for_regions(fields, field->gait) &&
        is_known_to_be_cut_off(fields, field, deck))
        return NO_WAY;
    int most = affordable(fields, field, is_shared);
    spread_to(atlas, field, deck, limit, asks_regions ? LONG_SEARCH : most);
    if (asks_regions && (*steps || !is_known_to_be_cut_off(fields, field, deck)))
        spread_to(atlas, field, deck, limit, most);
    int level = level_needed(atlas, field, deck, limit);
    int visited = visited_by(fields, field, level);
    bool is_found = *steps && *steps - 1 <= limit && visited <= most;
    if (asks_regions && !is_found && visited > LONG_SEARCH && is_cut_off(fields, field, deck))
        return NO_WAY;
    field->paid_level = visited <= most ? max_int(field->paid_level, level) : field->paid_level;
    visited = visited <= most ? visited : most + 1;
    pay(fields, visited - field->paid, is_shared);
    field->paid = visited;
    return is_found ? *steps - 1 : NO_WAY;
}
