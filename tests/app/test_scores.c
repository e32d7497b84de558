// The table of high scores: its placeholders, and the marks for rewinding and cheats.
#include <string.h>

#include "app/shell/flow.h"
#include "support/rig.h"

static Rig rig;
static RcGame *game;

static int on_brimstone(void **state)
{
    (void)state;
    rig_start(&rig, (AppOptions){game = test_open_game("brimstone")});
    return 0;
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static int count_named(const Scores *scores, const char *name)
{
    int count = 0;
    for (int i = 0; i < scores->count; i++) {
        count += strcmp(scores->entries[i].name, name) == 0;
        assert_true(i == 0 || scores->entries[i].score <= scores->entries[i - 1].score);
    }
    return count;
}

// Each goes through the stored file, which holds the placeholders as release 1's did.
static void placeholders_give_way_to_every_real_score(void **state)
{
    (void)state;
    const int points[HIGH_SCORES] = {4930, 10, 9000, 5000, 20, 8000, 7000};
    for (int i = 0; i < HIGH_SCORES; i++) {
        high_scores_add(rig.app, (Score){"Ada", 1, 1, points[i]});
        high_scores_read(rig.app);
        assert_int_equal(count_named(&rig.app->scores, "Ada"), i + 1);
        assert_int_equal(rig.app->scores.count, HIGH_SCORES);
    }
    assert_int_equal(scores_add(&rig.app->scores, &(Score){"Bob", 1, 1, 5}), -1);
    assert_int_equal(scores_add(&rig.app->scores, &(Score){"Bob", 1, 1, 15}), HIGH_SCORES - 1);
}

static void merging_tables_never_trades_a_real_score_for_a_placeholder(void **state)
{
    (void)state;
    Scores tables[] = {scores_new(game), scores_new(game)};
    scores_add(&tables[1], &(Score){"Ada", 1, 1, 10});
    for (int first = 0; first < 2; first++) {
        Scores all = tables[first];
        scores_merge(&all, &tables[!first]);
        assert_int_equal(count_named(&all, "Ada"), 1);
        assert_int_equal(all.count, HIGH_SCORES);
    }
}

// A digest of the table's picture, with one real score on it.
static uint64_t picture_with(bool rewound, bool cheated)
{
    rig.files.count = 0;
    high_scores_add(rig.app, (Score){"Ada", 1, 1, 20000, .rewound = rewound, .cheated = cheated});
    flow_open_screen(rig.app, "scores");
    rig_wait_for(&rig, "scores");
    assert_int_equal(rig.app->scores.entries->cheated, cheated);
    RcFrame frame = rig_draw(&rig, 640, 480);
    return hash_bytes(HASH_START, (Bytes){(const uint8_t *)frame.pixels,
                                          sizeof(Color) * frame.width * frame.height});
}

static void each_mark_is_stored_and_shown(void **state)
{
    (void)state;
    uint64_t pictures[4];
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        pictures[i] = picture_with(i & 1, i & 2);
        for (int earlier = 0; earlier < i; earlier++)
            assert_true(pictures[i] != pictures[earlier]);
    }
    rig_look(&rig, "scores-marked");
    assert_true(picture_with(false, false) == pictures[0]);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, on_brimstone, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(placeholders_give_way_to_every_real_score),
        TEST(merging_tables_never_trades_a_real_score_for_a_placeholder),
        TEST(each_mark_is_stored_and_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
