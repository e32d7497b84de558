// A fuzzer whose seeds are refused gets nowhere, so each must load and play.
#include "target.h"

static void every_seed_loads_and_plays(void **state)
{
    (void)state;
    for (const Target *const *target = targets; *target; target++) {
        Seeds seeds = target_seeds(*target);
        assert_true(seeds.list.count > 0);
        for (int i = 0; i < seeds.list.count; i++) {
            RcProblems problems = {0};
            if (!target_run(*target, seeds.list.items[i], &problems))
                fail_msg("%s %d: %s", (*target)->name, i,
                         test_problem_text(&seeds.arena, &problems));
            problems_clear(&problems);
        }
        arena_clear(&seeds.arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_seed_loads_and_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
