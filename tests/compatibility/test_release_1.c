// Release 1's games play step for step as they did, and go on from its saves as they would have.
// Every file and every number here came from that release. None of them may ever change.
//
// 1/bundled has a pack of each of its bundled games, with the definitions and maps as they were but
// with each picture shrunk to a pixel and with no sound.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/replay.h"
#include "app/store/save.h"
#include "compatibility/digest.h"
#include "support/plans.h"
#include "world/snapshot.h"

#define FOLDER SOURCE_FOLDER "/tests/compatibility/1/"

static Arena arena;

// `name` is a file or folder of release 1's, or one of the cases below.
static RcGame *open_game(const char *name)
{
    if (strcmp(name, "fight") == 0)
        return test_make_original(LAYOUT_APOGEE, "############\n#>cP...#####\n#..#########\n"
                                                 "#k.|..g...##\n#..#.....g##\n############");
    if (strcmp(name, "boss") == 0)
        return test_make_original(LAYOUT_APOGEE,
                                  "########\n#......#\n#>c..B.#\n#......#\n########");
    if (strcmp(name, "mod") != 0)
        return test_open_game(arena_format(&arena, FOLDER "%s", name));
    RcOpenOptions options = {BUNDLED_FOLDER, .mods = (const char *[]){FOLDER "mod"}, 1};
    return rc_game_open(FOLDER "keep", options, &(RcProblems){0});
}

static Bytes read_kept(const char *name, const char *ending)
{
    return test_read_file(&arena, arena_format(&arena, FOLDER "%s%s", name, ending));
}

static void expect_digest(const char *name, uint32_t digest, uint32_t expected)
{
    if (digest != expected)
        fail_msg("%s no longer plays as it did: its digest is %08x", name, digest);
}

static void random_play_on_each_level_is_as_it_was(void **state)
{
    (void)state;
    static const struct {
        const char *game, *map;
        uint32_t digest;
    } levels[] = {{"starter", "castle", 0x36ab1168},      {"lab", "ray-lab", 0x5042fbd5},
                  {"brimstone", "gatehouse", 0xf6b265e3}, {"brimstone", "ossuary", 0x81a35d61},
                  {"brimstone", "library", 0x7988c124},   {"brimstone", "foundry", 0x021cf885},
                  {"brimstone", "rift", 0x91a4823a},      {"moonfish", "crater", 0xc52f231c}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        RcGame *game = open_game(arena_format(&arena, "bundled/%s.pack", levels[i].game));
        uint32_t digest = 0;
        for (int skill = 0; skill < SKILLS; skill++) {
            RcWorld *world = rc_world_new(game, rc_game_find_map(game, levels[i].map), skill, skill,
                                          &(RcProblems){0});
            digest = digest * 31 + digest_fidgeting(world, skill, 1000, 1 + 3 * skill);
            rc_world_free(world);
        }
        expect_digest(levels[i].map, digest, levels[i].digest);
        rc_game_close(game);
    }
}

// Brimstone's and Starter's levels are each played to their end.
static const struct {
    const char *game, *replay;
    uint32_t digest;
} runs[] = {{"bundled/starter.pack", "bundled/castle", 0xa87f93dd},
            {"bundled/lab.pack", "bundled/ray-lab", 0x4286d958},
            {"bundled/brimstone.pack", "bundled/gatehouse", 0xa3364c06},
            {"bundled/brimstone.pack", "bundled/ossuary", 0xd2a4eb93},
            {"bundled/brimstone.pack", "bundled/library", 0xb2685c56},
            {"bundled/brimstone.pack", "bundled/foundry", 0x32ec704c},
            {"bundled/brimstone.pack", "bundled/rift", 0x7b4cbc05},
            {"bundled/moonfish.pack", "bundled/crater", 0x3293c893},
            {"bundled/moonfish.pack", "bundled/robbed", 0x60def9a4},
            {"keep", "keep", 0x466bbae1},
            {"mod", "mod", 0xeaae299c},
            {"fight", "classic/fight", 0x7bd35c6a}};

static RcReplay *open_run(const RcGame *game, const char *name)
{
    RcProblems problems = {0};
    Bytes file = read_kept(name, ".replay");
    RcReplay *replay =
        rc_replay_open(game, file.data, file.size, name, RC_DEMO_DEFAULTS, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    return replay;
}

// Only the commands are taken from the replay, so no keyframe can hide a change.
static uint32_t digest_commands(const RcGame *game, const RcGame *then, const char *name)
{
    RcReplay *replay = open_run(game, name);
    RcWorld *world =
        rc_world_new(game, rc_world_map(replay->world), replay->world->skill, 1, &(RcProblems){0});
    uint32_t digest = 0;
    for (int step = 0; step < replay->recording.step_count; step++) {
        rc_world_step(world, &replay->recording.steps[step].command, 1);
        digest_world_as(&digest, world, then);
    }
    rc_world_free(world);
    rc_replay_close(replay);
    return digest;
}

static void recorded_commands_play_each_level_as_they_did(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        RcGame *game = open_game(runs[i].game);
        expect_digest(runs[i].replay, digest_commands(game, game, runs[i].replay), runs[i].digest);
        rc_game_close(game);
    }
}

// Their old levels stay in them, whatever has been added.
static void recorded_commands_play_alike_in_the_games_that_are_bundled_today(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        char name[32];
        if (sscanf(runs[i].game, "bundled/%31[a-z]", name) != 1)
            continue;
        RcGame *now = test_open_game(name), *then = open_game(runs[i].game);
        expect_digest(runs[i].replay, digest_commands(now, then, runs[i].replay), runs[i].digest);
        rc_game_close(then);
        rc_game_close(now);
    }
}

static void replays_need_no_correction(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        RcGame *game = open_game(runs[i].game);
        RcReplay *replay = open_run(game, runs[i].replay);
        uint32_t digest = 0;
        while (rc_replay_step(replay, &(RcProblems){0}))
            digest_world(&digest, replay->world);
        expect_digest(runs[i].replay, digest, runs[i].digest);
        assert_true(replay->recording.keyframe_count > 1);
        assert_int_equal(replay->corrections, 0);
        rc_replay_close(replay);
        rc_game_close(game);
    }
}

typedef struct {
    const char *game, *save;
    int x, y, health; // of the player; the place is in thousandths of a tile
    uint32_t digest;  // of what follows
} KeptSave;

static const KeptSave bundled_saves[] = {
    {"starter", "bundled/castle", 2565, 10500, 100, 0xce89ac0d},
    {"lab", "bundled/ray-lab", 12938, 1687, 100, 0x49ad4354},
    {"brimstone", "bundled/gatehouse", 30795, 22093, 100, 0x96e00419},
    {"brimstone", "bundled/ossuary", 25583, 26157, 95, 0x1968b3a5},
    {"brimstone", "bundled/library", 5982, 7220, 65, 0x1e93538d},
    {"brimstone", "bundled/foundry", 36672, 27103, 100, 0x7239aa36},
    {"brimstone", "bundled/rift", 7253, 34823, 100, 0x41055b9f},
    {"moonfish", "bundled/hooked", 27410, 25961, 100, 0x513db197},  // a fish is on the line
    {"moonfish", "bundled/raid", 27439, 25918, 100, 0x0223613f},    // more raiders are due
    {"moonfish", "bundled/robbed", 27439, 25918, 100, 0x34f9e8d8}}; // a thief carries a fish

// In all but the garden and the last, a push wall is moving. In the keep, triggers have fired and
// one is pending, two patrols are on their rounds, and a spawn has a faction of its own.
static const KeptSave other_saves[] = {{"keep", "keep", 5800, 1500, 100, 0xa6ded509},
                                       {"keep", "garden", 3499, 1500, 100, 0xc76ca2f2},
                                       {"mod", "mod", 5800, 1500, 100, 0xafb994f0},
                                       {"fight", "classic/fight", 2621, 3422, 100, 0x1d1f69b7},
                                       {"boss", "classic/death-cam", 4742, 1865, 100, 0x4c7d522b}};

static RcWorld *load(const RcGame *game, const KeptSave *kept)
{
    RcProblems problems = {0};
    Save save = {0};
    RcWorld *world =
        save_read(&save, game, read_kept(kept->save, ".save"), kept->save, &arena, &problems)
            ? snapshot_read(game, save.snapshot, kept->save, &problems)
            : NULL;
    assert_string_equal(test_problem_text(&arena, &problems), "");
    RcActor player = rc_world_player(world);
    assert_int_equal((int)(player.x * 1000), kept->x);
    assert_int_equal((int)(player.y * 1000), kept->y);
    assert_int_equal(player.health, kept->health);
    return world;
}

// Both as it is, and after it has been saved again in today's format.
static void expect_to_go_on(const char *game_name, const KeptSave *kept)
{
    RcGame *game = open_game(game_name);
    RcWorld *world = load(game, kept);
    size_t size = 0;
    void *again = rc_world_snapshot(world, &size);
    RcWorld *copy = rc_world_restore(game, again, size, &(RcProblems){0});
    expect_digest(kept->save, digest_fidgeting(world, 1, 1500, 1), kept->digest);
    expect_digest(kept->save, digest_fidgeting(copy, 1, 1500, 1), kept->digest);
    free(again);
    rc_world_free(copy);
    rc_world_free(world);
    rc_game_close(game);
}

static void saves_go_on_as_they_did(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(bundled_saves); i++)
        expect_to_go_on(arena_format(&arena, "bundled/%s.pack", bundled_saves[i].game),
                        &bundled_saves[i]);
    for (int i = 0; i < COUNT_OF(other_saves); i++)
        expect_to_go_on(other_saves[i].game, &other_saves[i]);
}

// These games may change, but their triggers must keep their order for as long as this holds.
static void saves_open_in_the_games_that_are_bundled_today(void **state)
{
    (void)state;
    for (const KeptSave *kept = bundled_saves; kept < bundled_saves + COUNT_OF(bundled_saves);
         kept++) {
        RcGame *now = test_open_game(kept->game);
        RcGame *then = open_game(arena_format(&arena, "bundled/%s.pack", kept->game));
        RcWorld *world = load(now, kept), *old = load(then, kept);
        assert_int_equal(rc_world_actor_count(world), rc_world_actor_count(old));
        FOR_EACH (const CounterDef, counter, then->counters) {
            if (counter->id.index >= BUILT_IN_COUNTERS)
                assert_int_equal(rc_world_counter(world, counter->id.name),
                                 rc_world_counter(old, counter->id.name));
        }
        FOR_EACH (const Trigger, trigger, old->map->triggers) {
            assert_true(trigger->id.index < world->map->triggers.count);
            assert_string_equal(
                node_get(world->map->triggers.items[trigger->id.index].id.node, "on"),
                node_get(trigger->id.node, "on"));
        }
        uint32_t digest = 0;
        digest_world_as(&digest, world, then);
        for (int step = 0; step < 1500; step++) {
            RcCommand command = fidget(1, step);
            rc_world_step(world, &command, 1);
            digest_world_as(&digest, world, then);
        }
        expect_digest(kept->save, digest, kept->digest);
        rc_world_free(old);
        rc_world_free(world);
        rc_game_close(then);
        rc_game_close(now);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_on_each_level_is_as_it_was),
        cmocka_unit_test(recorded_commands_play_each_level_as_they_did),
        cmocka_unit_test(replays_need_no_correction),
        cmocka_unit_test(recorded_commands_play_alike_in_the_games_that_are_bundled_today),
        cmocka_unit_test(saves_go_on_as_they_did),
        cmocka_unit_test(saves_open_in_the_games_that_are_bundled_today),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
