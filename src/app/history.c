#include "app/history.h"

#include <stdlib.h>
#include <string.h>

#include "world/trail.h"

enum {
    LONGEST_INTERVAL = TICS_PER_SECOND / 2,
    REPLAYED_THINGS = 4000, // actors and doors, times the steps that lead from a mark to any moment
    BYTES_A_STEP = REWIND_BYTES / 2 / REWIND_STEPS,
};

static int now_of(const History *history)
{
    return history->first_step + history->step_count;
}

// A world whose steps are slow is marked often, so that few need be taken again. But one that
// changes much is marked seldom, so that the whole stretch still fits.
static int interval_of(const World *world)
{
    int things = world->actors.order.count + world->doors.count / 4 + 1;
    return max_int(clamp_int(REPLAYED_THINGS / things, 1, LONGEST_INTERVAL),
                   (int)(trail_facts(world).last_bytes / BYTES_A_STEP));
}

static void drop_oldest_world(History *history)
{
    world_free(*history->earlier);
    memmove(history->earlier, history->earlier + 1, --history->earlier_count * sizeof(World *));
}

// The last of them is kept however large it is, so that a death can always be undone.
static size_t size_of_earlier(const History *history)
{
    size_t size = 0;
    for (int i = 0; i < history->earlier_count; i++) {
        TrailFacts facts = trail_facts(history->earlier[i]);
        size += facts.bytes + (i + 1 < history->earlier_count ? facts.world_bytes : 0);
    }
    return size;
}

size_t history_size(const History *history, const World *world)
{
    return history->step_capacity * sizeof(RecordedStep) + size_of_earlier(history) +
           trail_facts(world).bytes;
}

static void trim(History *history, World *world)
{
    int oldest = now_of(history) - REWIND_STEPS;
    while (history->earlier_count &&
           (trail_facts(history->earlier_count > 1 ? history->earlier[1] : world).first_step <=
                oldest ||
            history_size(history, world) > REWIND_BYTES))
        drop_oldest_world(history);
    World *first = history->earlier_count ? *history->earlier : world;
    trail_trim(first, oldest, REWIND_BYTES);
    int dropped = trail_facts(first).first_step - history->first_step;
    history->first_step += dropped;
    history->step_count -= dropped;
    if (dropped)
        memmove(history->steps, history->steps + dropped,
                history->step_count * sizeof(RecordedStep));
}

static bool make_room(History *history)
{
    if (history->step_count < history->step_capacity)
        return true;
    int capacity = history->step_capacity + 2 * REWIND_STEPS;
    RecordedStep *steps = realloc(history->steps, capacity * sizeof *steps);
    if (steps)
        history->steps = steps, history->step_capacity = capacity;
    return steps;
}

static bool mark(History *history, World *world)
{
    bool is_marked = trail_mark(world, now_of(history));
    if (!is_marked)
        history_free(history);
    return is_marked;
}

void history_welcome(History *history, World *world)
{
    mark(history, world);
}

void history_note(History *history, World *world, RecordedStep step, bool has_jumped)
{
    bool is_due = has_jumped || !world->trail ||
                  now_of(history) - trail_facts(world).last_step >= interval_of(world);
    if (is_due && !mark(history, world))
        return;
    if (!make_room(history)) {
        trail_free(world);
        history_free(history);
        return;
    }
    history->steps[history->step_count++] = step;
    trim(history, world);
}

void history_keep(History *history, World *world)
{
    if (!world->trail) {
        world_free(world);
        return;
    }
    if (history->earlier_count == MOST_EARLIER_WORLDS)
        drop_oldest_world(history);
    history->earlier[history->earlier_count++] = world;
}

World *history_go_back(History *history, World *world, int steps)
{
    if (!history->step_count || !world->trail)
        return NULL;
    int earliest = trail_facts(history->earlier_count ? *history->earlier : world).first_step;
    int goal = max_int(now_of(history) - steps, earliest), kept = history->earlier_count;
    World *then = world;
    while (goal < trail_facts(then).first_step)
        then = history->earlier[--kept];
    int step = trail_return(then, goal);
    if (step < 0) {
        trail_free(world);
        history_free(history);
        return NULL;
    }
    while (history->earlier_count > kept) {
        if (history->earlier[--history->earlier_count] != then)
            world_free(history->earlier[history->earlier_count]);
    }
    for (; step < goal; step++)
        recorded_step_take(then, history->steps[step - history->first_step]);
    history->step_count = goal - history->first_step;
    return then;
}

void history_free(History *history)
{
    while (history->earlier_count)
        drop_oldest_world(history);
    free(history->steps);
    *history = (History){0};
}
