// The free editions from title to ending, by keys. Only the walk to each goal is left out.
#include <math.h>
#include <string.h>

#include "rules/inventory.h"
#include "support/plans.h"
#include "support/rig.h"

static Rig rig;
static RcGame *game;

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static void see(const char *screen, const char *picture)
{
    rig_wait_for(&rig, screen);
    rig_look(&rig, picture);
}

static void pass(const char *screen, const char *picture)
{
    see(screen, picture);
    rig_tap(&rig, KEY_ENTER);
}

static void arrive_on(const char *map)
{
    rig_wait_for(&rig, "loading");
    rig_wait_for(&rig, "play");
    assert_string_equal(rig_world(&rig)->map->id.name, map);
}

static void take_lift(bool secret)
{
    World *world = rig_world(&rig);
    for (int i = 0; i < 2 * 64 * 64 && world->outcome == RC_PLAYING; i++) {
        int x = i / 2 % 64, y = i / 2 / 64, way = i % 2 ? 1 : -1;
        const TileDef *ahead = world_tile(world, x + way, y);
        if (!ahead || !ahead->is_exit || world_tile(world, x, y)->shape != SHAPE_OPEN ||
            (grid_cell(&world->grid, x, y)->area == 0) != secret)
            continue;
        rc_world_place_player(world, x + 0.5, y + 0.5, way > 0 ? 0 : 180);
        rig_tap(&rig, KEY_SPACE);
        rig_wait(&rig, 1);
    }
    assert_int_equal(world->outcome, secret ? RC_SECRET : RC_COMPLETED);
}

static void pass_tally(void)
{
    rig_wait_for(&rig, "tally");
    rig_tap(&rig, KEY_ENTER);
    rig_tap(&rig, KEY_ENTER);
}

static RcActor find(const char *kind)
{
    for (int i = 0;; i++) {
        assert_true(i < rc_world_actor_count(rig_world(&rig)));
        RcActor actor = rc_world_actor(rig_world(&rig), i);
        if (strcmp(actor.kind, kind) == 0 && strcmp(actor.state, "dead") != 0)
            return actor;
    }
}

static void face(RcActor other)
{
    RcActor player = rc_world_player(rig_world(&rig));
    double angle = atan2(player.y - other.y, other.x - player.x) * 180 / 3.14159265;
    rc_world_place_player(rig_world(&rig), player.x, player.y, round(angle));
}

static void stand_before(RcActor other, int tiles)
{
    for (Side side = 0; side < SIDES; side++) {
        RcHit hit;
        if (!rc_world_cast_ray(rig_world(&rig), other.x, other.y, 90 * side, tiles + 0.4, &hit))
            rc_world_place_player(rig_world(&rig), other.x + tiles * side_dx(side),
                                  other.y + tiles * side_dy(side), 0);
    }
    face(other);
}

static void give(const char *counter, int amount)
{
    const CounterDef *def = GAME_FIND(game->counters, counter);
    counter_add(rig_world(&rig), rig_world(&rig)->players, def->id.index, amount);
}

static void shoot_down(const char *boss)
{
    give("chain-gun", 1);
    rig_key(&rig, KEY_CONTROL, 1);
    for (int tic = 0; find(boss).health > 0; tic++) {
        assert_true(tic < 60 * TICS_PER_SECOND);
        give("health", 100);
        give("ammo", 99);
        face(find(boss));
        rig_wait(&rig, 1);
    }
    rig_key(&rig, KEY_CONTROL, 0);
}

static void die_and_start_again(void)
{
    int score = rc_world_counter(rig_world(&rig), "score"),
        lives = rc_world_counter(rig_world(&rig), "lives");
    RcActor start = rc_world_player(rig_world(&rig));
    give("machine-gun", 1);
    give("score", 100);
    give("health", -99);
    stand_before(find("guard"), 1);
    rig_tap(&rig, KEY_1);
    rig_tap(&rig, KEY_CONTROL);
    while (strcmp(rig_screen(&rig), "death") != 0 && rig_world(&rig)->time < 60 * TICS_PER_SECOND)
        rig_wait(&rig, 1);
    rig_wait(&rig, 70);
    rig_look(&rig, "death");
    rig_wait_for(&rig, "play");
    assert_int_equal(rc_world_counter(rig_world(&rig), "lives"), lives - 1);
    assert_int_equal(rc_world_counter(rig_world(&rig), "score"), score);
    assert_int_equal(rc_world_counter(rig_world(&rig), "health"), 100);
    assert_int_equal(rc_world_counter(rig_world(&rig), "machine-gun"), 0);
    assert_true(rc_world_player(rig_world(&rig)).x == start.x);
}

static void win(void)
{
    stand_before(find("hans"), 2);
    shoot_down("hans");
    rig_wait(&rig, 100);
    stand_before(find("gold-key"), 1);
    rig_hold(&rig, KEY_UP, 10);
    assert_int_equal(rc_world_counter(rig_world(&rig), "gold-key"), 1);
    FOR_EACH (const Spawn, spawn, rig_world(&rig)->map->spawns) {
        if (spawn->stance == STANCE_EXIT)
            rc_world_place_player(rig_world(&rig), fixed_to_float(spawn->at.x),
                                  fixed_to_float(spawn->at.y) + 1, 90);
    }
    rig_hold(&rig, KEY_UP, 150);
    rig_look(&rig, "victory-run");
}

static void enter_high_score(const char *picture)
{
    rig_wait_for(&rig, "scores");
    int score = rc_world_counter(rig_world(&rig), "score");
    rig_type(&rig, "B.J.x");
    rig_tap(&rig, KEY_BACKSPACE);
    rig_look(&rig, picture);
    rig_tap(&rig, KEY_ENTER);
    rig_tap(&rig, KEY_ENTER);
    rig_wait_for(&rig, "title");
    rig_start(&rig, (AppOptions){game});
    high_scores_read(rig.app);
    assert_string_equal(rig.app->scores.entries->name, "B.J.");
    assert_int_equal(rig.app->scores.entries->score, score);
    assert_false(rig.app->scores.entries->rewound);
}

static void a_whole_episode(void **state)
{
    (void)state;
    game = test_open_original("shareware", NULL);
    rig_start(&rig, (AppOptions){game});
    pass("start", "rating");
    pass("title", "title");
    pass("main", "main");
    pass("episodes", "episodes");
    see("skills", "skills");
    rig_choose(&rig, "Don't hurt me");
    see("loading", "loading");
    arrive_on("e1m1");
    assert_int_equal(rig_world(&rig)->skill, 1);
    take_lift(true);
    rig_wait_for(&rig, "tally");
    int seconds = rc_world_counter(rig_world(&rig), "time");
    assert_int_equal(rc_world_counter(rig_world(&rig), "score"), (90 - seconds) * 500);
    rig_wait(&rig, 400);
    pass("tally", "tally");
    arrive_on("e1m10");
    take_lift(false);
    pass("secret-tally", "secret-tally");
    assert_int_equal(rc_world_counter(rig_world(&rig), "score"), (90 - seconds) * 500 + 15000);
    arrive_on("e1m2");
    die_and_start_again();
    for (char map[] = "e1m3"; map[3] <= '9'; map[3]++) {
        take_lift(false);
        pass_tally();
        arrive_on(map);
    }
    assert_non_null(rig_file(&rig, "/auto-e1m9.save"));
    win();
    pass("victory1", "victory");
    pass("ending1", "ending-1");
    pass("ending1", "ending-2");
    enter_high_score("scores");
}

static void the_title_loop_goes_round_its_four_demos(void **state)
{
    (void)state;
    game = test_open_original("shareware", NULL);
    rig_start(&rig, (AppOptions){game});
    see("credits", "credits");
    see("title-scores", "title-scores");
    const MapDef *maps[5];
    for (int i = 0; i < COUNT_OF(maps); i++) {
        rig_wait_for(&rig, "demo");
        maps[i] = rc_replay_world(rig.app->demo.replay)->map;
        assert_ptr_equal(rig.app->sound.song, maps[i]->music.items->sound);
        rig_wait(&rig, 500);
        rig_look(&rig, "demo");
        for (int tic = 0; strcmp(rig_screen(&rig), "title") != 0; tic++, rig_wait(&rig, 1))
            assert_true(tic < 200 * TICS_PER_SECOND);
    }
    assert_true(maps[0] != maps[1] && maps[1] != maps[2] && maps[2] != maps[3] &&
                maps[4] == maps[0]);
}

static void every_menu_opens_and_closes(void **state)
{
    (void)state;
    static const char *const ways[][2] = {{"Sound", "sound"},      {"Control", "controls"},
                                          {"Load", "load"},        {"Save", "save"},
                                          {"Change View", "view"}, {"Read This", "help"}};
    game = test_open_original("shareware", NULL);
    rig_play(&rig, game, 0);
    rig_tap(&rig, KEY_LETTER('p'));
    pass("paused", "paused");
    rig_tap(&rig, KEY_ESCAPE);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_wait_for(&rig, "main");
        rig_choose(&rig, ways[i][0]);
        see(ways[i][1], ways[i][1]);
        rig_tap(&rig, KEY_ESCAPE);
    }
    rig_wait_for(&rig, "main");
    rig_choose(&rig, "Read This");
    rig_wait_for(&rig, "help");
    assert_int_equal(top_page(rig.app)->article.count, 41);
    for (char name[] = "help-a"; name[5] < 'f'; name[5]++) {
        rig_hold(&rig, KEY_RIGHT, 1 + 8 * (name[5] - 'a'));
        rig_look(&rig, name);
    }
}

static void the_spear_demo_ends_after_its_second_floor(void **state)
{
    (void)state;
    game = test_open_original("spear-demo", NULL);
    rig_start(&rig, (AppOptions){game});
    pass("start", "spear-rating");
    see("title", "spear-title");
    pass("credits", "spear-credits");
    see("main", "spear-main");
    rig_choose(&rig, "Control");
    see("controls", "spear-controls");
    rig_choose(&rig, "Keys");
    see("bindings", "spear-bindings");
    rig_tap(&rig, KEY_ESCAPE);
    rig_tap(&rig, KEY_ESCAPE);
    rig_wait_for(&rig, "main");
    rig_choose(&rig, "New Game");
    pass("skills", "spear-skills");
    arrive_on("floor1");
    rig_look(&rig, "spear-play");
    take_lift(false);
    see("tally", "spear-tally");
    pass_tally();
    arrive_on("floor2");
    take_lift(false);
    pass_tally();
    pass("demo-ending", "spear-ending");
    enter_high_score("spear-scores");
}

static void the_first_releases_have_their_screens(void **state)
{
    (void)state;
    static const char *const editions[] = {"shareware-1.0", "shareware-1.1", "shareware-1.2"};
    for (int i = 0; i < COUNT_OF(editions); i++) {
        if (i)
            finish(NULL);
        game = test_open_original(editions[i], NULL);
        rig_start(&rig, (AppOptions){game});
        see("title-scores", arena_format(&rig.arena, "%s-scores", editions[i]));
        pass("demo", arena_format(&rig.arena, "%s-demo", editions[i]));
        pass("main", arena_format(&rig.arena, "%s-main", editions[i]));
        pass("episodes", arena_format(&rig.arena, "%s-episodes", editions[i]));
        pass("skills", "skills");
        arrive_on("e1m1");
        take_lift(false);
        see("tally", arena_format(&rig.arena, "%s-tally", editions[i]));
    }
}

static void a_boss_dies_again_before_the_death_cam(void **state)
{
    (void)state;
    TestFolder mod;
    test_folder_make(&mod);
    test_write_plan(&mod, "WL1", "########\n#......#\n#>...B.#\n#......#\n########");
    RcProblems warnings = {0};
    game = rc_game_open(test_data_path(&mod.arena, "wolf3d/shareware"),
                        (RcOpenOptions){BUNDLED_FOLDER, NULL, &mod.path, 1}, &warnings);
    assert_non_null(game);
    problems_clear(&warnings);
    test_folder_remove(&mod);
    rig_play(&rig, game, 0);
    shoot_down("schabbs");
    pass("death-cam", "death-cam");
    see("play", "death-cam-replay");
    assert_true(rig_world(&rig)->cut_scene);
    rig_wait_for(&rig, "victory1");
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_whole_episode, finish),
        cmocka_unit_test_teardown(the_title_loop_goes_round_its_four_demos, finish),
        cmocka_unit_test_teardown(every_menu_opens_and_closes, finish),
        cmocka_unit_test_teardown(the_spear_demo_ends_after_its_second_floor, finish),
        cmocka_unit_test_teardown(the_first_releases_have_their_screens, finish),
        cmocka_unit_test_teardown(a_boss_dies_again_before_the_death_cam, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
