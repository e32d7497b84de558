// Each allocation of a load fails in turn. The load must then say so, or give what it would have
// given anyway; under the sanitizers it must also leak nothing.
//
// Of the allocations that one chain of calls makes, only the first is tried, unless
// RAYCASTLE_EVERY_ALLOCATION is set.
#include <stdlib.h>
#include <string.h>

#include "faults/starving.h"
#include "target.h"
#include "world/snapshot.h"

static int unnoticed;

// Returns a hash of the world that the input gives, or 0 if it was refused.
static uint64_t load(const Target *target, Bytes input, int doomed, RcProblems *problems)
{
    Loaded loaded = {0};
    starving_begin(doomed);
    bool is_loaded = target->load(input, &loaded, problems);
    if (is_loaded && loaded.own_game)
        is_loaded = (loaded.world = rc_world_new(loaded.game, 0, 2, 1, problems));
    starving_end();
    World *world = loaded.replay ? rc_replay_world(loaded.replay) : loaded.world;
    uint64_t hash = is_loaded && world ? snapshot_hash(world) : is_loaded;
    if (!is_loaded && loaded.arena.failed)
        report_error(problems, in_file(NULL), "out of memory"); // the arena's owner says so
    loaded_free(&loaded);
    return hash;
}

// A search for a folder can only say that it found none.
static bool tells_the_cause(const char *said)
{
    return strstr(said, "memory") || strstr(said, "the folder holds neither") ||
           strstr(said, "there is no data file") || strstr(said, "bundled games are missing");
}

static int starve(const Target *target, Bytes input)
{
    RcProblems problems = {0};
    uint64_t expected = load(target, input, -1, &problems); // it also makes the fixtures
    assert_true(expected && load(target, input, 0, &problems) == expected);
    int count = heap.count, refusals = 0;
    assert_in_range(count, 1, MOST_ALLOCATIONS - 1);
    for (int doomed = 1; doomed <= count; doomed++) {
        if (!heap.is_new[doomed])
            continue;
        problems_clear(&problems);
        uint64_t hash = load(target, input, doomed, &problems);
        const char *said = test_problem_text(&problems.arena, &problems);
        if (hash ? hash != expected : !tells_the_cause(said)) {
            print_error("%s, allocation %d: %s", target->name, doomed,
                        hash ? "it loaded as something else\n" : said);
            unnoticed++;
        }
        refusals += !hash;
    }
    problems_clear(&problems);
    return refusals;
}

static void no_failed_allocation_goes_unnoticed(void **state)
{
    (void)state;
    heap.tries_all = getenv("RAYCASTLE_EVERY_ALLOCATION");
    for (const Target *const *target = targets; *target; target++) {
        Seeds seeds = target_seeds(*target);
        int refusals = 0;
        FOR_EACH (const Bytes, seed, seeds.list)
            refusals += starve(*target, *seed);
        print_message("%s: refused %d times\n", (*target)->name, refusals);
        arena_clear(&seeds.arena);
    }
    assert_int_equal(unnoticed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_failed_allocation_goes_unnoticed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
