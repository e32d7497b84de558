// Moonfish's basin: its water, its leaps, the wreck, and the script of its raids.
#include "fisherman.h"
#include "rules/campaign.h"
#include "rules/free/harm.h"
#include "rules/free/things.h"
#include "support/games.h"
#include "world/snapshot.h"

#define IDLE ((RcCommand){0})
#define CREST FIXED(5.05)
#define TEST(test) cmocka_unit_test_setup_teardown(test, start, finish)

enum { SECOND = TICS_PER_SECOND, MINUTE = 60 * SECOND };

static RcGame *game;
static World *world;
static Fisherman man;

static void play_on_in(World *next)
{
    assert_non_null(next);
    world_free(world);
    man = (Fisherman){world = next, .fights = true};
}

static int start(void **state)
{
    (void)state;
    play_on_in(test_start(game, rc_game_find_map(game, "basin")));
    return 0;
}

static int finish(void **state)
{
    (void)state;
    world_free(world);
    world = NULL;
    return 0;
}

static Thing *the(const char *kind)
{
    return yard_nearest(world, body_of(&man)->actor.pose.at, GAME_FIND(game->actors, kind));
}

// On the highest floor that is no higher than z.
static void stand_at(double x, double y, double z, double angle)
{
    assert_true(rc_world_place_player_at(world, x, y, z, angle));
}

static double height_of(const Thing *thing)
{
    return fixed_to_float(thing->actor.pose.z);
}

// ---- The water ----------------------------------------------------------------------------------

static void fish_stay_between_bed_and_surface_and_pass_under_the_arch(void **state)
{
    (void)state;
    int crossings = 0;
    for (int tic = 0; tic < 2 * MINUTE; tic++) {
        test_hold(world, IDLE, 1);
        for (int i = 0; i < world->actors.order.count; i++) {
            const Thing *fish = thing_at(world, i);
            if (!thing_is_alive(fish) || fish->actor.def->moves != MOVES_SWIM)
                continue;
            Space space = grid_space_at(&world->grid, thing_position(fish));
            assert_int_equal(ground_under(world, fish)->terrain, TERRAIN_WATER);
            assert_in_range(fish->actor.pose.z - space.floor, 0,
                            grid_heights(&world->grid, space.site)->surface - space.floor);
            crossings += space.ceiling < FIXED_ONE && fish->actor.previous.at.x < FIXED(40.5) &&
                         fish->actor.pose.at.x >= FIXED(40.5);
        }
    }
    assert_true(crossings > 3);
}

static void land_a_fish(void)
{
    int landed = has(&man, "landed");
    for (int tic = 0; has(&man, "landed") == landed; tic++) {
        assert_true(tic < 5 * MINUTE);
        const Angler *angler = angler_of(world, world->players);
        if (angler->stage == ANGLER_WAITING)
            assert_float_equal(height_of(angler_lure(world, angler)), -0.55, 0.001);
        test_hold(world, angler_command(world, 40), 1);
    }
}

static void fish_are_landed_from_a_bank_from_a_bridge_and_wading(void **state)
{
    (void)state;
    stand_at(26.5, 38.5, 1, 270);
    land_a_fish();
    stand_at(40.5, 37.5, 1, 180);
    assert_true(height_of(body_of(&man)) > 0.4);
    land_a_fish();
    stand_at(37.5, 37.5, 0, 150);
    land_a_fish();
}

static void the_waters_fill_up_again_but_no_further(void **state)
{
    (void)state;
    const char *const kinds[] = {"basin-sprat",  "basin-perch",   "basin-puffer",  "basin-eel",
                                 "basin-angler", "basin-sailfin", "basin-moonfish"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        while (the(kinds[i]))
            actor_remove(world, &the(kinds[i])->actor);
    }
    test_hold(world, IDLE, 1);
    int empty = rc_world_actor_count(world);
    test_hold(world, IDLE, 5 * MINUTE + SECOND);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_int_equal(ground_under(world, the(kinds[i]))->terrain, TERRAIN_WATER);
    assert_int_equal(rc_world_actor_count(world) - empty, 12 + 20 + 4 + 7 + 5 + 3 + 1);
}

static void one_who_falls_in_leaps_out_and_walks_home(void **state)
{
    (void)state;
    const double places[][2] = {{46.5, 46.5}, {40.5, 37.5}, {24.5, 49.5}, {41.5, 16.5},
                                {17.5, 32.5}, {56.5, 43.5}, {54.5, 20.5}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        stand_at(places[i][0], places[i][1], -0.9, 0);
        for (int tic = 0; way_to(&man, haunts_of(&man).camp) > 1.5; tic++) {
            if (tic > MINUTE)
                fail_msg("stuck at %.1f,%.1f", rc_world_player(world).x, rc_world_player(world).y);
            test_hold(world, walking_to(&man, haunts_of(&man).camp), 1);
        }
    }
}

// ---- Leaps --------------------------------------------------------------------------------------

// Rocks count as ground, since he can hop over them. All low ground can be reached as well as left,
// so no fish is dropped where he cannot go.
static void from_every_floor_there_are_hops_that_lead_to_the_camp(void **state)
{
    (void)state;
    const ActorDef *marine = body_of(&man)->actor.def;
    Journey home = {thing_position(body_of(&man)), footing_of(marine) | FOOTING_WALL, 0,
                    legs_at_best(marine)};
    Journey both_ways = home;
    both_ways.legs.drop = marine->jump;
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            Position place = grid_position(&world->grid, point_of_tile(x, y), 0);
            if (paths_distance(world, place.z < FIXED_ONE ? both_ways : home, place) == NO_WAY)
                fail_msg("no way out of %d,%d", x, y);
        }
    }
}

static Fixed top_at(int x, int y)
{
    return grid_space_at(&world->grid, (Position){point_of_tile(x, y), FIXED(20)}).floor;
}

// As if he stood there, ran, and had nothing in his way.
static void expect_the_crest_out_of_reach(Point from, Fixed z)
{
    const ActorDef *marine = body_of(&man)->actor.def;
    double jump = fixed_to_float(marine->jump) + 0.05;
    for (int y = 0; y < world->grid.height && z + FIXED(jump) >= CREST; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            double spare = jump + fixed_to_float(z - top_at(x, y));
            if (top_at(x, y) < CREST || spare < 0)
                continue;
            double seconds =
                (sqrt(jump) + sqrt(spare)) * sqrt(2.0 / fixed_to_float(marine->gravity));
            if (point_is_within(point_between(from, point_of_tile(x, y)),
                                FIXED(seconds * fixed_to_float(marine->run_speed) + 2)))
                fail_msg("%d,%d is a leap from %d,%d", x, y, fixed_floor(from.x),
                         fixed_floor(from.y));
        }
    }
}

static void the_crest_goes_all_round_and_no_leap_reaches_it(void **state)
{
    (void)state;
    const Grid *grid = &world->grid;
    Fixed jump = body_of(&man)->actor.def->jump;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (top_at(x, y) >= CREST)
                continue;
            assert_true(x && y && x < grid->width - 1 && y < grid->height - 1);
            expect_the_crest_out_of_reach(point_of_tile(x, y), top_at(x, y));
        }
    }
    // A rock is either a further step or too tall to leap onto from the highest of those.
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *rock = thing_at(world, i);
        if (thing_is_solid(rock) && thing_top(rock) <= CREST + jump) {
            assert_true(thing_top(rock) < CREST);
            expect_the_crest_out_of_reach(rock->actor.pose.at, thing_top(rock));
        }
    }
}

// One jump, steered to the place. Returns the height at which he lands.
static double leap_to(double x, double y)
{
    Point goal = {FIXED(x), FIXED(y)};
    for (int tic = 0; tic < 2 || !body_of(&man)->is_standing; tic++) {
        RcCommand command = looking_at(&man, goal, thing_eye(body_of(&man)));
        command.advance = abs(command.turn) < 8000 && way_to(&man, goal) > 0.1 ? RC_RUN : 0;
        command.buttons = tic ? 0 : RC_JUMP;
        test_hold(world, command, 1);
    }
    return height_of(body_of(&man));
}

static void the_spring_is_reached_by_leaps_from_the_wreck_and_not_on_foot(void **state)
{
    (void)state;
    const ActorDef *marine = body_of(&man)->actor.def;
    Journey hops = {thing_position(the("basin-moonfish")), footing_of(marine), 0,
                    legs_at_best(marine)};
    assert_int_equal(paths_distance(world, hops, thing_position(body_of(&man))), NO_WAY);
    stand_at(41.5, 28.5, 1, 75);
    assert_true(leap_to(42.8, 24.3) > 1.8);
    assert_true(leap_to(45.5, 27.5) > 3);
    assert_true(leap_to(48.5, 31.5) > 2.9);
    assert_true(leap_to(53, 36) > 3.5);
    assert_true(leap_to(56.5, 39.8) > 4.1);

    rc_world_give(world, "gold-rod", 1);
    rc_world_give(world, "stars", 30);
    stand_at(56.5, 40.3, 5, 270);
    test_hold(world, IDLE, SECOND);
    for (int tic = 0; !has(&man, "moonfish"); tic++) {
        assert_true(tic < 10 * MINUTE);
        test_hold(world, angler_command(world, 15), 1);
    }
}

static void open_the_locker(void)
{
    stand_at(46.5, 33.5, 1.5, 90);
    for (int tic = 0; tic < 5 * SECOND; tic++) {
        RcCommand command = walking_to(&man, the("locker")->actor.pose.at);
        command.buttons = tic % 2 && way_to(&man, the("locker")->actor.pose.at) < 1 ? RC_USE : 0;
        test_hold(world, command, 1);
    }
}

static void suffer_defeat(void)
{
    rc_world_end(world, RC_DIED);
    play_on_in(campaign_continue(world, &(RcProblems){0}));
}

static void the_locker_in_the_wreck_gives_its_lures_once(void **state)
{
    (void)state;
    open_the_locker();
    assert_int_equal(has(&man, "stars"), 6);
    open_the_locker();
    assert_int_equal(has(&man, "stars"), 6);
}

// ---- Raids --------------------------------------------------------------------------------------

static void every_raider_gets_from_every_rift_to_the_store_and_away(void **state)
{
    const char *const raiders[] = {"snatcher", "crusher", "gazer", "devourer"};
    for (int i = 0; i < 3 * COUNT_OF(raiders); i++) {
        const Point rifts[] = {point_of_tile(0, 36), point_of_tile(30, 0), point_of_tile(40, 70)};
        start(state);
        stand_at(56.5, 40.3, 5, 0);
        rc_world_give(world, "perch", 1);
        rc_world_give(world, "catch", 1);
        const Thing *rift = yard_nearest(world, rifts[i % 3], GAME_FIND(game->actors, "rift"));
        thing_alert(
            world,
            thing_spawn(world, GAME_FIND(game->actors, raiders[i / 3]), thing_position(rift), 0),
            body_of(&man));
        for (int tic = 0; has(&man, "perch") || the("loose-perch"); tic++) {
            if (tic > 2 * MINUTE)
                fail_msg("the %s of rift %d is stuck at %.1f,%.1f", raiders[i / 3], i % 3,
                         fixed_to_float(the(raiders[i / 3])->actor.pose.at.x),
                         fixed_to_float(the(raiders[i / 3])->actor.pose.at.y));
            test_hold(world, IDLE, 1);
        }
    }
}

static void a_fish_that_is_dropped_in_a_river_can_be_fetched(void **state)
{
    (void)state;
    rc_world_give(world, "eel", 1);
    rc_world_give(world, "catch", 1);
    rc_world_spawn_at(world, "gazer", 25.5, 32.5, 1, 0);
    stand_at(17.5, 44.5, 1, 90);
    for (int tic = 0; has(&man, "eel") || the("gazer")->floor > -FIXED_HALF; tic++) {
        assert_true(tic < MINUTE);
        test_hold(world, IDLE, 1);
    }
    thing_kill(world, the("gazer"), NULL);
    test_hold(world, IDLE, 3 * SECOND);
    assert_true(height_of(the("loose-eel")) < -0.9);
    for (int tic = 0; the("loose-eel"); tic++) {
        assert_true(tic < 10 * SECOND);
        RcCommand command = looking_at(&man, the("loose-eel")->actor.pose.at, 0);
        command.advance = RC_WALK;
        test_hold(world, command, 1);
    }
    assert_int_equal(has(&man, "eel"), 1);
}

// Each is struck down as it appears. Returns how many came before the raid ended or time ran out.
static int repel(int tics)
{
    int raiders = 0;
    for (int beaten = has(&man, "beaten"); tics-- && has(&man, "beaten") == beaten;) {
        test_hold(world, IDLE, 1);
        for (; nearest(&man, true); raiders++)
            thing_kill(world, (Thing *)nearest(&man, true), NULL);
    }
    return raiders;
}

static void five_raids_come_in_turn_and_open_the_way_home_for_good(void **state)
{
    (void)state;
    const int raiders[] = {5, 8, 13, 19, 20};
    const Offer *beacon = GAME_FIND(game->offers, "go-home");
    for (int i = 0; i < COUNT_OF(raiders); i++) {
        assert_int_equal(has(&man, "wave"), i + 1);
        assert_int_not_equal(shop_offer_state(world, world->players, beacon), OFFER_OPEN);
        rc_world_give(world, "scent", 100);
        assert_int_equal(repel(2 * MINUTE), raiders[i]);
        assert_int_equal(has(&man, "raid") + has(&man, "scent"), 0);
        test_hold(world, IDLE, 1);
    }
    suffer_defeat();
    test_hold(world, (RcCommand){.buy = beacon->id.index + 1}, 1);
    assert_int_equal(world->outcome, RC_VICTORIOUS);
}

static void a_defeat_in_mid_raid_leads_back_to_the_whole_of_that_raid(void **state)
{
    (void)state;
    rc_world_give(world, "wave", 1);
    rc_world_give(world, "scent", 100);
    assert_int_equal(repel(15 * SECOND), 3);
    suffer_defeat();
    assert_int_equal(repel(MINUTE), 0);
    rc_world_give(world, "scent", 100);
    assert_int_equal(repel(MINUTE), 8);
    assert_int_equal(has(&man, "wave"), 3);
}

static void a_save_in_mid_raid_goes_on_identically(void **state)
{
    (void)state;
    rc_world_give(world, "scent", 100);
    assert_int_equal(repel(15 * SECOND), 2);
    size_t size = 0;
    void *saved = rc_world_snapshot(world, &size);
    assert_int_equal(repel(MINUTE), 3);
    uint64_t hash = snapshot_hash(world);
    play_on_in(rc_world_restore(game, saved, size, &(RcProblems){0}));
    assert_int_equal(repel(MINUTE), 3);
    assert_true(snapshot_hash(world) == hash);
    assert_int_equal(has(&man, "wave"), 2);
    free(saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(fish_stay_between_bed_and_surface_and_pass_under_the_arch),
        TEST(fish_are_landed_from_a_bank_from_a_bridge_and_wading),
        TEST(the_waters_fill_up_again_but_no_further),
        TEST(one_who_falls_in_leaps_out_and_walks_home),
        TEST(from_every_floor_there_are_hops_that_lead_to_the_camp),
        TEST(the_crest_goes_all_round_and_no_leap_reaches_it),
        TEST(the_spring_is_reached_by_leaps_from_the_wreck_and_not_on_foot),
        TEST(the_locker_in_the_wreck_gives_its_lures_once),
        TEST(every_raider_gets_from_every_rift_to_the_store_and_away),
        TEST(a_fish_that_is_dropped_in_a_river_can_be_fetched),
        TEST(five_raids_come_in_turn_and_open_the_way_home_for_good),
        TEST(a_defeat_in_mid_raid_leads_back_to_the_whole_of_that_raid),
        TEST(a_save_in_mid_raid_goes_on_identically),
    };
    game = test_open_game("moonfish");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rc_game_close(game);
    return failed;
}
