// Each allocation of a load fails in turn. The load must then say so, or give what it would have
// given anyway; under the sanitizers it must also leak nothing.
//
// Of the allocations that one chain of calls makes, only the first is tried, unless
// RAYCASTLE_EVERY_ALLOCATION is set.
#include <execinfo.h>
#include <stdlib.h>
#include <string.h>

#include "target.h"
#include "world/snapshot.h"

enum { CHAIN = 8, MOST_ALLOCATIONS = 1 << 17, CHAINS = 1 << 18 };

static struct {
    bool is_counting, tries_all;
    int count, doomed; // from 1; with none doomed, it notes which are worth trying
    bool is_new[MOST_ALLOCATIONS];
    uint64_t chains[CHAINS];
} heap;

static int unnoticed;

static bool is_new_chain(void)
{
    void *calls[CHAIN] = {0};
    backtrace(calls, CHAIN);
    uint64_t hash = hash_bytes(HASH_START, (Bytes){(const uint8_t *)calls, sizeof calls});
    bool is_new = heap.chains[hash % CHAINS] != hash;
    heap.chains[hash % CHAINS] = hash;
    return is_new;
}

static bool fails(void)
{
    if (!heap.is_counting)
        return false;
    if (++heap.count < MOST_ALLOCATIONS && !heap.doomed)
        heap.is_new[heap.count] = heap.tries_all || is_new_chain();
    return heap.count == heap.doomed;
}

// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, readability-identifier-naming): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}
// NOLINTEND(*-reserved-identifier, cert-dcl*, readability-identifier-naming)

// Returns a hash of the world that the input gives, or 0 if it was refused.
static uint64_t load(const Target *target, Bytes input, int doomed, RcProblems *problems)
{
    Loaded loaded = {0};
    heap.count = 0;
    heap.doomed = doomed;
    heap.is_counting = true;
    bool is_loaded = target->load(input, &loaded, problems);
    if (is_loaded && loaded.own_game)
        is_loaded = (loaded.world = rc_world_new(loaded.game, 0, 2, 1, problems));
    heap.is_counting = false;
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
