// Making a game in memory, and reading and changing its worlds.
#include <limits.h>
#include <math.h>

#include "base/random.h"
#include "library/room.h"
#include "support/plans.h"

#define RAT                                                                                        \
    "<actor name='rat' color='97,97,97' controller='flee' health='10' score='7' sprite='half'/>"

static void a_map_lies_as_its_pixels_do(void **state)
{
    (void)state;
    Room room = room_new("#####\n#@.D#\n#o###", "");
    assert_string_equal(rc_game_title(room.game), "Room");
    assert_string_equal(rc_world_tile(room.world, 3, 1), "door");
    assert_string_equal(rc_world_tile(room.world, 1, 2), "yard");
    assert_null(rc_world_tile(room.world, 5, 1));
    assert_null(rc_world_tile(room.world, 0, INT_MIN));
    RcHit hit;
    assert_true(rc_world_cast_ray(room.world, 1.5, 1.5, 90, 9, &hit));
    assert_true(hit.distance == 0.5 && hit.tile_x == 1 && hit.tile_y == 0);
    assert_string_equal(hit.tile, "wall");
    assert_true(rc_world_cast_ray(room.world, 1.5, 1.5, -90, INFINITY, &hit));
    assert_null(hit.tile);
    assert_false(rc_world_cast_ray(room.world, 1.5, 1.5, 0, 1, &hit));
    room_free(room);
}

static void files_in_memory_stand_for_a_folder(void **state)
{
    (void)state;
    static const char text[] = "<game><counter name='gold' start='12'/></game>";
    RcParts parts = {.files = &(RcFile){"more/Gold.xml", text, sizeof text - 1}, 1};
    Room room = room_with("@.", "<include file='more/gold.xml'/>", parts, (RcOpenOptions){0});
    assert_int_equal(rc_world_counter(room.world, "gold"), 12);
    room_free(room);
}

static void faulty_parts_are_refused(void **state)
{
    (void)state;
    static const uint32_t pixel = 0xff102030;
    static const RcImage twins[] = {{"a", &pixel, 1, 1}, {"A", &pixel, 1, 1}};
    const struct {
        RcParts parts;
        const char *words;
    } cases[] = {
        {{0}, "no XML"},
        {{"<game>\n<"}, "game.xml:2:"},
        {{"<game/>"}, "no <map>"},
        {{"<game/>", twins, 2}, "two images"},
        {{"<game/>", &(RcImage){"a.png", &pixel, 1, 1}, 1}, "needs a name"},
        {{"<game/>", &(RcImage){"a", NULL, 1, 1}, 1}, "from 1x1"},
        {{"<game/>", &(RcImage){"a", &pixel, -1, 1}, 1}, "from 1x1"},
        {{"<game/>", &(RcImage){"a", &pixel, 1, 8193}, 1}, "to 8192x8192"},
        {{"<game/>", .files = &(RcFile){"a.wav"}, 1}, "a.wav: a file needs"},
        {{"<game><map name='m' image='m.png'/></game>"}, "no file \"m.png\""},
        {{"<game><map name='m' image='a'/></game>", twins, 1}, "a: pixel 0,0: no tile"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RcProblems *problems = rc_problems_new();
        assert_refused(rc_game_make(cases[i].parts, (RcOpenOptions){0}, problems), problems,
                       cases[i].words);
    }
}

static void a_folder_opens_without_the_bundled_games(void **state)
{
    (void)state;
    RcProblems *problems = rc_problems_new();
    RcGame *game = rc_game_open(BUNDLED_FOLDER "/starter", (RcOpenOptions){0}, problems);
    assert_non_null(game);
    RcWorld *world = test_start(game, 0);
    RcView *view = rc_view_new(NULL, NULL);
    static uint32_t pixels[320 * 200];
    assert_true(rc_view_draw(view, world, (RcLook){.hud = true}, (RcFrame){pixels, 320, 200, 320}));
    rc_view_free(view);
    room_free((Room){problems, game, world});
    problems = rc_problems_new();
    assert_refused(rc_game_open("starter", (RcOpenOptions){0}, problems), problems, "no such");
}

static void actors_come_move_and_go(void **state)
{
    (void)state;
    Room room = room_new("@....#", RAT);
    RcWorld *world = room.world;
    RcUid rat = rc_world_spawn(world, "rat", 3.5, 0.5, -90);
    assert_true(rc_world_find_actor(world, rat).x == 3.5);
    assert_true(rc_world_find_actor(world, rat).angle == 270);
    assert_true(rc_world_place(world, rat, 2.25, 0.5, 10));
    assert_false(rc_world_place(world, rat, 5.5, 0.5, 0));
    assert_false(rc_world_place(world, rat, 0.5, 0.5, 0));
    assert_false(rc_world_place(world, rat, NAN, 0.5, 0));
    assert_true(rc_world_find_actor(world, rat).x == 2.25);
    assert_true(rc_world_remove(world, rat));
    assert_int_equal(rc_world_actor_count(world), 1);
    RcUid next = rc_world_spawn(world, "rat", 3.5, 0.5, 0);
    assert_null(rc_world_find_actor(world, rat).kind);
    assert_false(rc_world_remove(world, rat) || rc_world_hurt(world, rat, 1));
    assert_string_equal(rc_world_find_actor(world, next).kind, "rat");
    assert_false(rc_world_remove(world, rc_world_player(world).uid));
    assert_int_equal(rc_world_spawn(world, "bat", 1.5, 0.5, 0).generation, 0);
    assert_int_equal(rc_world_spawn(world, "rat", 1e30, 0.5, 0).generation, 0);
    assert_restores(room);
    room_free(room);
}

static void damage_kills_and_scores(void **state)
{
    (void)state;
    Room room = room_new("@..a", RAT);
    RcUid rat = rc_world_actor(room.world, 1).uid;
    assert_true(rc_world_hurt(room.world, rat, 4));
    assert_int_equal(rc_world_find_actor(room.world, rat).health, 6);
    rc_world_hurt(room.world, rat, INT_MAX);
    assert_int_equal(rc_world_counter(room.world, "score"), 7);
    assert_restores(room);
    rc_world_hurt(room.world, rc_world_player(room.world).uid, INT_MAX);
    assert_int_equal(rc_world_outcome(room.world), RC_DIED);
    room_free(room);
}

static void tiles_and_counters_change_play(void **state)
{
    (void)state;
    Room room = room_new("@L#.", "");
    RcWorld *world = room.world;
    hold(world, (RcCommand){.buttons = RC_USE}, 1);
    assert_string_equal(rc_world_message(world), "Locked.");
    hold(world, (RcCommand){0}, 1);
    assert_null(rc_world_message(world));
    assert_true(rc_world_give(world, "key", INT_MAX) && rc_world_set_tile(world, 2, 0, "floor"));
    assert_false(rc_world_give(world, "keys", 1) || rc_world_set_tile(world, 4, 0, "floor") ||
                 rc_world_set_tile(world, 2, 0, "lava"));
    hold(world, (RcCommand){.advance = RC_WALK, .buttons = RC_USE}, 300);
    assert_float_equal(rc_world_player(world).x, 3.8, 0.01);
    assert_int_equal(rc_world_time(world), 302);
    assert_restores(room);
    room_free(room);
}

static void levels_follow_one_another(void **state)
{
    (void)state;
    Room room = room_new("@X.", "<scoring perfect='0'/><map name='b' image='plan' bonus='500'/>"
                                "<map name='c' image='plan'/>");
    assert_null(rc_world_next(room.world, room.problems));
    for (int map = 1; map < 3; map++) {
        hold(room.world, (RcCommand){.buttons = RC_USE}, 1);
        rc_world_free(rc_world_next(room.world, room.problems));
        RcWorld *next = rc_world_next(room.world, room.problems);
        rc_world_free(room.world);
        room.world = next;
        assert_int_equal(rc_world_map(next), map);
        assert_int_equal(rc_world_counter(next, "score"), map == 2 ? 500 : 0);
    }
    rc_world_end(room.world, RC_COMPLETED);
    rc_world_end(room.world, RC_DIED);
    assert_int_equal(rc_world_outcome(room.world), RC_COMPLETED);
    assert_null(rc_world_next(room.world, room.problems));
    assert_int_equal(rc_problems_count(room.problems), 0);
    room_free(room);
}

static void random_numbers_cover_their_range(void **state)
{
    (void)state;
    Room room = room_new("@.", "");
    int seen = 0;
    for (int i = 0; i < 100; i++)
        seen |= 1 << (rc_world_random(room.world, 2, -1) + 1);
    assert_int_equal(seen, 15);
    room_free(room);
}

static void meddle(RcWorld *world, uint32_t *dice)
{
    const Game *game = world->game;
    RcActor self = rc_world_player(world);
    RcUid any = rc_world_actor(world, random_between(dice, 0, rc_world_actor_count(world))).uid;
    double x = self.x + random_between(dice, -400, 400) / 100.0;
    double y = self.y + random_between(dice, -400, 400) / 100.0;
    int number = random_between(dice, 0, 9999);
    switch (random_between(dice, 0, 6)) {
    case 0:
        rc_world_spawn(world, game->actors.items[number % game->actors.count].id.name, x, y,
                       number);
        break;
    case 1: rc_world_place(world, any, x, y, number); break;
    case 2: rc_world_hurt(world, any, number % 60 - 5); break;
    case 3: rc_world_remove(world, any); break;
    case 4:
        rc_world_set_tile(world, (int)x, (int)y,
                          game->tiles.items[number % game->tiles.count].id.name);
        break;
    case 5:
        rc_world_give(world, game->counters.items[number % game->counters.count].id.name,
                      number % 50 - 10);
        break;
    default: rc_world_place_player(world, x, y, number);
    }
}

static void any_changes_leave_a_world_that_restores(void **state)
{
    (void)state;
    const char *names[] = {"starter", "brimstone", "moonfish"};
    uint32_t dice = 1;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Room room = {rc_problems_new(), test_open_game(names[i])};
        for (int round = 0; round < 8; round++) {
            rc_world_free(room.world);
            room.world = test_start(room.game, round % rc_game_map_count(room.game));
            for (int change = 0; change < 300; change++) {
                hold(room.world, (RcCommand){2000, 0, RC_WALK, 0, change % 4}, change % 3);
                meddle(room.world, &dice);
            }
            assert_restores(room);
        }
        room_free(room);
    }
}

static void the_classic_rules_keep_their_actors_and_tiles(void **state)
{
    (void)state;
    Room room = {rc_problems_new(), test_make_original(LAYOUT_ID, "#####\n#>.g#\n#####")};
    RcWorld *world = room.world = test_start(room.game, 0);
    RcActor guard = rc_world_actor(world, 1);
    uint64_t before = rc_world_hash(world);
    assert_int_equal(rc_world_spawn(world, guard.kind, 2.5, 1.5, 0).generation, 0);
    assert_false(rc_world_hurt(world, guard.uid, 1) || rc_world_remove(world, guard.uid) ||
                 rc_world_place(world, guard.uid, 2.5, 1.5, 0) ||
                 rc_world_set_tile(world, 2, 1, rc_world_tile(world, 0, 0)));
    assert_int_equal(rc_world_hash(world), before);
    assert_true(rc_world_give(world, "score", 50));
    assert_int_equal(rc_world_counter(world, "score"), 50);
    assert_in_range(rc_world_random(world, 5, 9), 5, 9);
    assert_restores(room);
    room_free(room);
}

static void assert_not_restored(Room room, const uint8_t *snapshot, size_t size, const char *why)
{
    assert_null(rc_world_restore(room.game, snapshot, size, room.problems));
    int last = rc_problems_count(room.problems) - 1;
    assert_non_null(strstr(rc_problems_get(room.problems, last)->message, why));
}

static void a_snapshot_that_is_damaged_or_newer_is_refused(void **state)
{
    (void)state;
    Room room = room_new("@...", "");
    size_t size = 0;
    uint8_t *snapshot = rc_world_snapshot(room.world, &size);
    assert_not_restored(room, snapshot, 0, "not a snapshot");
    assert_not_restored(room, snapshot, size - 1, "damaged");
    for (size_t i = 10; i < size; i++) {
        snapshot[i] ^= 2;
        assert_not_restored(room, snapshot, size, "damaged");
        snapshot[i] ^= 2;
        rc_problems_free(room.problems);
        room.problems = rc_problems_new();
    }
    snapshot[8]++;
    assert_not_restored(room, snapshot, size, "newer");
    free(snapshot);
    room_free(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_that_is_damaged_or_newer_is_refused),
        cmocka_unit_test(a_map_lies_as_its_pixels_do),
        cmocka_unit_test(files_in_memory_stand_for_a_folder),
        cmocka_unit_test(faulty_parts_are_refused),
        cmocka_unit_test(a_folder_opens_without_the_bundled_games),
        cmocka_unit_test(actors_come_move_and_go),
        cmocka_unit_test(damage_kills_and_scores),
        cmocka_unit_test(tiles_and_counters_change_play),
        cmocka_unit_test(levels_follow_one_another),
        cmocka_unit_test(random_numbers_cover_their_range),
        cmocka_unit_test(any_changes_leave_a_world_that_restores),
        cmocka_unit_test(the_classic_rules_keep_their_actors_and_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
