// Moonfish as it is shipped: its odds, its guns, and the whole game won and lost on each map.
#include <stdio.h>
#include <string.h>

#include "fisherman.h"
#include "rules/campaign.h"
#include "rules/free/crowd.h"
#include "rules/free/things.h"
#include "rules/inventory.h"
#include "support/games.h"

enum { HOUR = 3600 * TICS_PER_SECOND, OFFERS = 2000 };

static const char *const species[] = {"sprat",  "perch",   "puffer",  "eel",
                                      "angler", "sailfin", "moonfish"};
static RcGame *game;

static World *start_on(const char *map)
{
    return test_start(game, rc_game_find_map(game, map));
}

static const ActorDef *kind(const char *name)
{
    return GAME_FIND(game->actors, name);
}

static void give(World *world, const char *counter, int amount)
{
    counter_add(world, world->players,
                ((const CounterDef *)GAME_FIND(game->counters, counter))->id.index, amount);
}

static void prices_fall_as_the_chance_of_a_bite_rises(void **state)
{
    (void)state;
    int chance = 101, price = 0;
    for (int i = 0; i < COUNT_OF(species); i++) {
        char name[32];
        snprintf(name, sizeof name, "sell-%s", species[i]);
        World *world = test_start(game, 0);
        give(world, species[i], 1);
        test_hold(world,
                  (RcCommand){.buy = ((const Offer *)GAME_FIND(game->offers, name))->id.index + 1},
                  1);
        assert_true(fish_def(kind(species[i]))->bite < chance &&
                    rc_world_counter(world, "money") > price);
        assert_int_equal(rc_world_counter(world, species[i]), 0);
        chance = fish_def(kind(species[i]))->bite;
        price = rc_world_counter(world, "money");
        world_free(world);
    }
}

static World *empty_waters(void)
{
    World *world = start_on("crater");
    for (int i = 0; i < world->actors.order.count; i++) {
        if (fish_def(thing_at(world, i)->actor.def)->id.node)
            actor_remove(world, &thing_at(world, i)->actor);
    }
    return world;
}

// Each offer is to a fresh fish, which is put two tiles from the float.
static int bites_of(const char *name, const char *bait)
{
    World *world = empty_waters();
    Angler *angler = angler_of(world, world->players);
    int bites = 0;
    if (bait)
        give(world, bait, 1);
    rc_world_place_player(world, 27.5, 26.5, 270);
    while (angler->stage != ANGLER_WAITING)
        test_hold(world, angler_command(world, 20), 1);
    for (int offer = 0; offer < OFFERS; offer++) {
        Thing *fish = thing_spawn(world, kind(name),
                                  (Position){point_add(angler->to, (Point){0, FIXED(2)})}, 0);
        control_fish(world, &fish->actor);
        bites += angler_with(world, fish) != NULL;
        angler_let_go(world, angler);
        actor_remove(world, &fish->actor);
    }
    world_free(world);
    return bites;
}

static void expect_chance(int bites, double chance)
{
    assert_true(fabs(bites - OFFERS * chance) <= 3.5 * sqrt(OFFERS * chance * (1 - chance)));
}

static void each_species_bites_as_often_as_stated(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(species); i++)
        expect_chance(bites_of(species[i], NULL), fish_def(kind(species[i]))->bite / 100.0);
    expect_chance(bites_of("sailfin", "stars"), 5 * fish_def(kind("sailfin"))->bite / 100.0);
}

// At a snatcher that is in the crosshair, seven tiles off, and runs across at `speed`.
static bool hits(const char *gun, const char *ammunition, Fixed speed)
{
    World *world = empty_waters();
    give(world, gun, 1);
    give(world, ammunition, 1);
    rc_world_place_player(world, 4.5, 25.5, 0);
    test_hold(world, (RcCommand){.pitch = -70}, 30);
    Thing *target = thing_spawn(world, kind("snatcher"), (Position){point_of_tile(11, 25)}, 0);
    target->intent.next_thought = 1000; // the test moves it
    for (int tic = 0; tic < 60; tic++) {
        test_hold(world, (RcCommand){.buttons = tic ? 0 : RC_FIRE}, 1);
        crowd_move(world, target,
                   point_add(target->actor.pose.at, (Point){0, speed / TICS_PER_SECOND}));
    }
    bool was_hit = target->actor.health < kind("snatcher")->health[2];
    assert_int_equal(rc_world_counter(world, ammunition), 0);
    world_free(world);
    return was_hit;
}

static void projectiles_miss_a_crossing_target_that_the_sniper_rifle_hits(void **state)
{
    (void)state;
    Fixed speed = kind("snatcher")->speed;
    assert_true(hits("pistol", "cells", 0) && hits("rifle", "rounds", 0));
    assert_false(hits("pistol", "cells", speed) || hits("rifle", "rounds", speed));
    assert_true(hits("sniper", "slugs", speed));
}

static void play_until(Fisherman *man, const char *counter)
{
    World *world = man->world;
    for (int wave = has(man, "beaten") + 1;
         world->outcome == RC_PLAYING && !has(man, counter) && world->time < HOUR;) {
        test_hold(world, fisherman_command(man), 1);
        if (has(man, "beaten") == wave)
            print_message("raid %d beaten at %d:%02d, with %d fish landed, %d health, %d credits\n",
                          wave++, world->time / 4200, world->time / 70 % 60, has(man, "landed"),
                          has(man, "health"), has(man, "money"));
    }
}

static void start_again(Fisherman *man)
{
    World *again = campaign_continue(man->world, &(RcProblems){0});
    print_message("defeated in raid %d\n", has(man, "wave"));
    world_free(man->world);
    *man = (Fisherman){again, .fights = true};
}

static void fishing_trading_and_fighting_win_the_game(void **state)
{
    Fisherman man = {start_on(*state), .fights = true};
    play_until(&man, "past-5");
    for (int tries = 0; tries < 2 && man.world->outcome == RC_DIED; tries++) {
        start_again(&man);
        play_until(&man, "past-5");
    }
    assert_int_equal(man.world->outcome, RC_PLAYING);
    assert_int_equal(has(&man, "beaten"), 5);
    assert_null(nearest(&man, true));
    assert_true(has(&man, "rifle") && has(&man, "carbon-rod"));

    int landed = has(&man, "landed");
    for (int tic = 0; tic < HOUR / 10; tic++)
        test_hold(man.world, fisherman_command(&man), 1);
    assert_true(has(&man, "landed") > landed + 5);
    assert_int_equal(has(&man, "raid"), 0);
    test_hold(man.world,
              (RcCommand){.buy = ((const Offer *)GAME_FIND(game->offers, "go-home"))->id.index + 1},
              1);
    assert_int_equal(man.world->outcome, RC_VICTORIOUS);
    assert_string_equal(man.world->map->id.name, *state);
    world_free(man.world);
}

static void one_who_never_fights_loses_but_can_recover_from_nothing(void **state)
{
    Fisherman man = {start_on(*state)};
    play_until(&man, "beaten");
    assert_int_equal(man.world->outcome, RC_DIED);

    start_again(&man);
    World *again = man.world;
    const char *const all[] = {"money", "grubs", "cells", "pistol"};
    for (int i = 0; i < COUNT_OF(all); i++)
        give(again, all[i], -has(&man, all[i]));
    assert_int_equal(has(&man, "catch"), 0);
    give(again, "scent", 100);
    play_until(&man, "beaten");
    play_until(&man, "money");
    assert_true(has(&man, "beaten") == 1 && has(&man, "money") > 0);
    world_free(again);
}

// Whether a message with these words comes within five seconds.
static bool hears(World *world, const char *words)
{
    bool is_heard = false;
    for (int tic = 0; tic < 5 * TICS_PER_SECOND; tic++) {
        test_hold(world, (RcCommand){0}, 1);
        for (const Event *event = world->events; event < world->events + world->event_count;
             event++)
            is_heard |= event->kind == EVENT_MESSAGE && strstr(event->text, words);
    }
    return is_heard;
}

static World *after_defeat(World *world)
{
    rc_world_end(world, RC_DIED);
    World *again = campaign_continue(world, &(RcProblems){0});
    world_free(world);
    return again;
}

static void the_catch_is_said_to_be_in_the_store_only_when_it_is(void **state)
{
    World *world = start_on(*state);
    give(world, "landed", 1);
    give(world, "catch", 1);
    assert_true(hears(world, "in the store"));
    world = after_defeat(world);
    assert_false(hears(world, "in the store"));
    world_free(world);
}

// The number of an offer on that screen that would win the game now, or 0.
static int way_home(const World *world, const char *screen)
{
    const ScreenDef *menu = GAME_FIND(game->screens, screen);
    FOR_EACH (const MenuItem, item, menu->items) {
        const Offer *offer = item->offer;
        if (offer && offer->effects.items->id.kind == EFFECT_END &&
            shop_offer_state(world, world->players, offer) == OFFER_OPEN)
            return offer->id.index + 1;
    }
    return 0;
}

static void the_way_home_opens_after_the_last_raid_and_stays_open(void **state)
{
    (void)state;
    World *world = start_on("crater");
    give(world, "beaten", 4);
    assert_false(hears(world, "beacon") || way_home(world, "shop") || way_home(world, "main"));
    give(world, "beaten", 1);
    assert_true(hears(world, "beacon"));
    assert_true(way_home(world, "ending") && way_home(world, "shop") && way_home(world, "main"));
    world = after_defeat(world);
    test_hold(world, (RcCommand){.buy = way_home(world, "shop")}, 1);
    assert_int_equal(world->outcome, RC_VICTORIOUS);
    world_free(world);
}

static void a_new_game_starts_in_the_basin_and_neither_map_leads_on(void **state)
{
    (void)state;
    assert_string_equal(rc_game_map_name(game, 0), "basin");
    for (int map = 0; map < rc_game_map_count(game); map++) {
        World *world = test_start(game, map);
        rc_world_end(world, RC_COMPLETED);
        assert_null(campaign_next_map(world));
        world_free(world);
    }
}

#define ON(map, test)                                                                              \
    {                                                                                              \
#test " in the " map, test, NULL, NULL, map                                                \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prices_fall_as_the_chance_of_a_bite_rises),
        cmocka_unit_test(each_species_bites_as_often_as_stated),
        cmocka_unit_test(projectiles_miss_a_crossing_target_that_the_sniper_rifle_hits),
        ON("basin", fishing_trading_and_fighting_win_the_game),
        ON("crater", fishing_trading_and_fighting_win_the_game),
        ON("basin", one_who_never_fights_loses_but_can_recover_from_nothing),
        ON("crater", one_who_never_fights_loses_but_can_recover_from_nothing),
        ON("basin", the_catch_is_said_to_be_in_the_store_only_when_it_is),
        ON("crater", the_catch_is_said_to_be_in_the_store_only_when_it_is),
        cmocka_unit_test(the_way_home_opens_after_the_last_raid_and_stays_open),
        cmocka_unit_test(a_new_game_starts_in_the_basin_and_neither_map_leads_on),
    };
    game = test_open_game("moonfish");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rc_game_close(game);
    return failed;
}
