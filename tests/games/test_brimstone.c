// Brimstone in play: its monsters against their table, its weapons, its boss, and its screens.
#include <string.h>

#include "app/replay.h"
#include "app/shell/flow.h"
#include "rules/campaign.h"
#include "rules/free/autopilot.h"
#include "rules/free/harm.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/tiles.h"
#include "rules/inventory.h"
#include "support/rig.h"
#include "support/yard.h"

enum { BATTLEMENTS, CRYPTS, GALLERIES, CATWALKS, DESCENT };
enum { GATEHOUSE = DESCENT + 1, OSSUARY, LIBRARY, FOUNDRY, RIFT, LEVELS };
enum { CLEAVER, PISTOL, SHOTGUN, LAUNCHER };
enum { PISTOL_DAMAGE = 10 };

typedef struct {
    const char *name;
    int health;
    double speed;
    int damage;
    double size;
    int score;
} Monster;

static const Monster table[] = {{"imp", 30, 1.2, 10, 0.6, 100},
                                {"demon", 60, 0.9, 20, 0.8, 200},
                                {"skull", 20, 2.4, 15, 0.4, 150}};

static RcGame *game;
static World *world;

static int counter(const char *name)
{
    return rc_world_counter(world, name);
}

static void give(const char *name, int amount)
{
    FOR_EACH (const CounterDef, def, game->counters) {
        if (!strcmp(def->id.name, name))
            counter_add(world, world->players, def->id.index, amount);
    }
}

static Thing *place(const char *kind, double x, double y)
{
    const ActorDef *def = game->actors.items;
    while (strcmp(def->id.name, kind) != 0)
        def++;
    return thing_spawn(world, def, (Position){{FIXED(x), FIXED(y)}}, FIXED(270));
}

static void start_without_monsters(int level)
{
    rc_world_free(world);
    world = test_start(game, level);
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (thing && thing_is_monster(thing))
            actor_remove(world, &thing->actor);
    }
    yard_wait(world, 0.1);
}

// On the causeway where the game begins, straight ahead of the player.
static Thing *meet(const char *kind, double distance)
{
    start_without_monsters(GATEHOUSE);
    return place(kind, yard_x(yard_player(world)), yard_y(yard_player(world)) - distance);
}

static void fire_once(int weapon, double seconds)
{
    yard_press(world, RC_FIRST_WEAPON << weapon);
    yard_wait(world, 0.25);
    yard_press(world, RC_FIRE);
    yard_wait(world, seconds);
}

static void monsters_die_and_score_as_the_table_says(void **state)
{
    (void)state;
    for (const Monster *row = table; row < table + COUNT_OF(table); row++) {
        const Thing *monster = meet(row->name, 5);
        ASSERT_NEAR(fixed_to_float(monster->actor.def->height), row->size, 0.001);
        int hits = 0;
        for (int tic = 0; tic < 10 * TICS_PER_SECOND && !monster->is_dead; tic++) {
            int health = monster->actor.health;
            test_hold(world, (RcCommand){.buttons = RC_FIRE}, 1);
            hits += monster->actor.health < health;
            assert_true(monster->actor.health == health || monster->actor.flash > 0);
        }
        assert_true(monster->is_dead);
        assert_int_equal(hits, row->health / PISTOL_DAMAGE);
        assert_int_equal(counter("score"), row->score);
    }
}

static void monsters_walk_and_strike_as_the_table_says(void **state)
{
    (void)state;
    for (const Monster *row = table; row < table + COUNT_OF(table); row++) {
        const Thing *monster = meet(row->name, 6), *player = yard_player(world);
        yard_wait(world, 0.5);
        double before = yard_distance(monster, player);
        yard_wait(world, 1);
        ASSERT_NEAR(before - yard_distance(monster, player), row->speed, 0.02);
        while (counter("health") == 100 && world->time < 10 * TICS_PER_SECOND)
            test_hold(world, (RcCommand){0}, 1);
        assert_true(yard_distance(monster, player) <= 1);
        assert_int_equal(counter("health"), 100 - row->damage);
        test_hold(world, (RcCommand){0}, 3 * TICS_PER_SECOND - 1);
        assert_int_equal(counter("health"), 100 - 3 * row->damage);
        ASSERT_NEAR(yard_distance(monster, player), 0.8, 0.02);
        test_hold(world, (RcCommand){0}, 1);
        assert_int_equal(counter("health"), 100 - 4 * row->damage);
    }
}

static void monsters_find_their_way_through_the_catacombs(void **state)
{
    (void)state;
    for (const Monster *row = table; row < table + COUNT_OF(table); row++) {
        start_without_monsters(OSSUARY);
        assert_true(rc_world_place_player(world, 19.5, 37.5, 0));
        thing_alert(world, place(row->name, 35.5, 39.5), yard_player(world));
        while (counter("health") == 100 && world->time < 60 * TICS_PER_SECOND)
            yard_wait(world, 0.5);
        assert_int_equal(counter("health"), 100 - row->damage);
    }
}

static void a_fireball_hits_only_a_player_who_stands_still(void **state)
{
    (void)state;
    for (int dodges = 0; dodges < 2; dodges++) {
        meet("warlock", 5);
        while (!yard_find(world, "fireball") && world->time < 3 * TICS_PER_SECOND)
            test_hold(world, (RcCommand){0}, 1);
        assert_non_null(yard_find(world, "fireball"));
        yard_wait(world, 0.3); // a person's reaction
        test_hold(world, (RcCommand){.side = dodges ? RC_WALK : 0}, TICS_PER_SECOND);
        assert_int_equal(counter("health"), dodges ? 100 : 85);
    }
}

static void each_weapon_has_its_use(void **state)
{
    (void)state;
    meet("skull", 1.5);
    fire_once(CLEAVER, 0.3);
    assert_int_equal(yard_count_living(world, "skull"), 0);
    assert_int_equal(counter("bolts"), 40);

    const Thing *far = meet("demon", 6);
    fire_once(PISTOL, 0.1);
    assert_int_equal(far->actor.health, 60); // the bolt is on its way
    yard_wait(world, 0.4);
    assert_int_equal(far->actor.health, 50);

    const Thing *near = meet("demon", 2);
    give("shotgun", 1);
    give("shells", 1);
    fire_once(SHOTGUN, 0);
    assert_true(near->is_dead);

    meet("imp", 5);
    place("imp", 21.7, 33.5);
    place("imp", 23.3, 33.5);
    give("launcher", 1);
    give("rockets", 1);
    fire_once(LAUNCHER, 0.6);
    assert_int_equal(yard_count_living(world, "imp"), 0);
    assert_int_equal(counter("health"), 100);
}

static void a_barrel_takes_its_neighbours_with_it(void **state)
{
    (void)state;
    meet("barrel", 4);
    place("demon", 23.3, 34);
    fire_once(PISTOL, 0.6);
    assert_int_equal(yard_count_living(world, "demon"), 0);
    assert_int_equal(counter("score"), 200);
}

static void hurt(const char *kind, int damage)
{
    assert_non_null(yard_find(world, kind));
    thing_hurt(world, yard_find(world, kind), (Blow){damage, .attacker = yard_player(world)});
}

static void the_tyrant_has_two_phases_and_ends_the_game(void **state)
{
    (void)state;
    start_without_monsters(RIFT);
    assert_true(rc_world_place_player(world, 24.5, 18.5, 90));
    yard_walk(world, 0.5);
    int half = yard_find(world, "tyrant")->actor.health / 2;
    hurt("tyrant", half + 1);
    assert_null(yard_find(world, "tyrant"));
    yard_wait(world, 1);
    assert_null(yard_find(world, "tyrant-unbound"));
    yard_wait(world, 1);
    assert_int_equal(yard_find(world, "tyrant-unbound")->actor.health, half - 1);
    hurt("tyrant-unbound", half);
    yard_wait(world, 5);
    assert_int_equal(world->outcome, RC_COMPLETED);
    assert_null(campaign_next_map(world));
}

// Those that slide two tiles need room behind them, or their secret could not be had.
static void every_level_has_secrets_that_open(void **state)
{
    (void)state;
    for (int level = 0; level < LEVELS; level++) {
        start_without_monsters(level);
        for (int cell = 0; cell < world->grid.width * world->grid.height; cell++) {
            int x = cell % world->grid.width, y = cell / world->grid.width, ways = 0;
            for (Side side = 0; world_tile(world, x, y)->push && side < SIDES; side++) {
                int dx = side_dx(side), dy = side_dy(side);
                ways += wall_has_room(world, (Site){x, y}, (Site){x - dx, y - dy}) &&
                        wall_has_room(world, (Site){x, y}, (Site){x + dx, y + dy}) &&
                        wall_has_room(world, (Site){x, y}, (Site){x + 2 * dx, y + 2 * dy});
            }
            assert_true(ways || !world_tile(world, x, y)->push);
        }
        assert_int_equal(counter("secrets-total"), 3);
    }
}

static void the_demos_play_as_they_were_recorded(void **state)
{
    (void)state;
    const ScreenDef *title = game->screens.items;
    while (strcmp(title->id.name, "title") != 0)
        title++;
    assert_int_equal(title->demos.count, 4);
    for (int i = 0; i < title->demos.count; i++) {
        RcProblems problems = {0};
        const Asset *demo = title->demos.items[i];
        RcReplay *replay =
            replay_open_demo(game, demo->demo, demo->name, RC_DEMO_DEFAULTS, &problems);
        while (replay && rc_replay_step(replay, &problems))
            continue;
        if (!replay || rc_problems_count(&problems))
            fail_msg("%s`make -C art brimstone-demos` records them again",
                     test_problem_text(&(Arena){0}, &problems));
        assert_true(replay && replay->corrections == 0);
        assert_true(rc_replay_position(replay) >= 30 * TICS_PER_SECOND);
        assert_true(rc_world_counter(rc_replay_world(replay), "kills") >= 5);
        rc_replay_close(replay);
    }
}

static void pass(Rig *rig, const char *screen)
{
    rig_wait_for(rig, screen);
    rig_look(rig, screen);
    rig_tap(rig, KEY_ENTER);
}

// The autopilot keeps what it carries from level to level, as a player does.
static void win_episode(const char *name, int first, int last)
{
    Rig rig = {0};
    rig_start(&rig, (AppOptions){game});
    pass(&rig, "title");
    rig_wait_for(&rig, "main");
    assert_non_null(rig.app->demo.replay);
    rig_look(&rig, "main");
    rig_choose(&rig, "New game");
    rig_wait_for(&rig, "episodes");
    rig_look(&rig, "episodes");
    rig_choose(&rig, name);
    rig_wait_for(&rig, "skills");
    rig_look(&rig, "skills");
    rig_choose(&rig, "Pilgrim");
    pass(&rig, "intro");
    for (const MapDef *map = game->maps.items + first; map <= game->maps.items + last; map++) {
        rig_wait_for(&rig, "play");
        assert_ptr_equal(rig_world(&rig)->map, map);
        assert_int_equal(rig_world(&rig)->skill, 1);
        assert_int_equal(autopilot_play(rig_world(&rig)).result, FLIGHT_FINISHED);
        flow_level_over(rig.app);
        rig_wait_for(&rig, map->tally->id.name);
        rig_tap(&rig, KEY_ENTER);
        pass(&rig, map->tally->id.name);
    }
    pass(&rig, "victory");
    rig_wait_for(&rig, "scores");
    assert_int_equal(rig.app->new_score, 0);
    rig_look(&rig, "scores");
    rig_end(&rig);
}

static void each_episode_is_won_from_the_title_to_the_high_scores(void **state)
{
    (void)state;
    win_episode("The Ninth Night", BATTLEMENTS, DESCENT);
    win_episode("The Old Abbey", GATEHOUSE, RIFT);
}

static void the_last_death_is_game_over(void **state)
{
    (void)state;
    Rig rig = {0};
    rig_play(&rig, game, GATEHOUSE);
    for (int lives = 3; lives >= 0; lives--) {
        rig_wait_for(&rig, "play");
        assert_int_equal(rc_world_counter(rig_world(&rig), "lives"), lives);
        Thing *player = yard_player(rig_world(&rig));
        thing_hurt(rig_world(&rig), player, (Blow){99, .from = player->actor.pose.at});
        thing_spawn(rig_world(&rig), yard_find(rig_world(&rig), "imp")->actor.def,
                    (Position){point_add(player->actor.pose.at, (Point){FIXED_ONE, 0})}, 0);
        rig_wait_for(&rig, "death");
    }
    pass(&rig, "game-over");
    rig_wait_for(&rig, "scores");
    rig_end(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(monsters_die_and_score_as_the_table_says),
        cmocka_unit_test(monsters_walk_and_strike_as_the_table_says),
        cmocka_unit_test(monsters_find_their_way_through_the_catacombs),
        cmocka_unit_test(a_fireball_hits_only_a_player_who_stands_still),
        cmocka_unit_test(each_weapon_has_its_use),
        cmocka_unit_test(a_barrel_takes_its_neighbours_with_it),
        cmocka_unit_test(the_tyrant_has_two_phases_and_ends_the_game),
        cmocka_unit_test(every_level_has_secrets_that_open),
        cmocka_unit_test(the_demos_play_as_they_were_recorded),
        cmocka_unit_test(each_episode_is_won_from_the_title_to_the_high_scores),
        cmocka_unit_test(the_last_death_is_game_over),
    };
    game = test_open_game("brimstone");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rc_world_free(world);
    rc_game_close(game);
    return failed;
}
