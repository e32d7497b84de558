// Buying in a menu: the row asks, and the play page beneath it takes the step.
#include "app/pages/rows.h"
#include "app/shell/flow.h"
#include "rules/inventory.h"
#include "support/rig.h"
#include "support/yard.h"

static const char shop[] =
    "<counter name='coins' start='5'/><counter name='buns'/>"
    "<offer name='bun' label='Bun' currency='coins' price='2'><give what='buns'/></offer>"
    "<offer name='ticket' label='Ticket'><end outcome='victorious'/></offer>"
    "<offer name='sample' label='Sample' unless='buns'><give what='buns'/></offer>"
    "<screen name='shop' like='page' area='20,20,200,100'>"
    "<item offer='bun'/><item offer='ticket'/><item offer='sample'/></screen>";

static Rig rig;
static Recording film;

static int in_shop(void **state)
{
    (void)state;
    World *world = yard(shop, "", "####\n#@.#\n####");
    rig_start(&rig, (AppOptions){world->game, .film = &film, .world = test_start(world->game, 0)});
    rig_wait(&rig, 1);
    flow_open_screen(rig.app, "shop");
    rig_wait(&rig, TICS_PER_SECOND);
    return 0;
}

static int leave_shop(void **state)
{
    rig_end(&rig);
    recording_free(&film);
    return yard_close(state);
}

static int owned(const char *counter)
{
    const World *world = rig_world(&rig);
    const CounterDef *def = GAME_FIND(world->game->counters, counter);
    return counter_value(world, world->players, def->id.index);
}

static void each_purchase_is_one_step_that_only_buys(void **state)
{
    (void)state;
    int time = rig_world(&rig)->time, steps = film.step_count;
    rig_select(&rig, "Bun");
    rig_key(&rig, KEY_CONTROL, 1);
    app_input(rig.app, (Input){INPUT_MOUSE, .x = 40});
    for (int i = 0; i < 3; i++) { // within one tic, and with money for two
        rig_key(&rig, KEY_ENTER, 1);
        rig_key(&rig, KEY_ENTER, 0);
    }
    rig_key(&rig, KEY_CONTROL, 0);
    rig_wait(&rig, 10);
    assert_string_equal(rig_screen(&rig), "shop");
    assert_int_equal(owned("buns"), 2);
    assert_int_equal(owned("coins"), 1);
    assert_int_equal(rig_world(&rig)->time, time + 2);
    assert_int_equal(film.step_count, steps + 2);
    const Offer *bun = GAME_FIND(rig.app->game->offers, "bun");
    for (int i = steps; i < steps + 2; i++) {
        RcCommand command = film.steps[i].command;
        assert_int_equal(film.steps[i].tics, 1);
        assert_int_equal(command.buy, bun->id.index + 1);
        assert_false(command.turn || command.buttons);
    }
}

static void a_row_that_a_purchase_takes_away_stays_until_the_shop_is_left(void **state)
{
    (void)state;
    rig_choose(&rig, "Sample");
    const Page *page = top_page(rig.app);
    assert_false(row_at(rig.app, page, page->menu.cursor).is_usable);
    flow_resume(rig.app);
    flow_open_screen(rig.app, "shop");
    assert_int_equal(rows_count(rig.app, page), 2);
}

static void a_purchase_that_ends_the_level_leaves_the_shop(void **state)
{
    (void)state;
    rig_choose(&rig, "Ticket");
    rig_agree(&rig);
    assert_int_equal(rig_world(&rig)->outcome, RC_VICTORIOUS);
    rig_wait_for(&rig, "victory");
}

#define IN_SHOP(test) cmocka_unit_test_setup_teardown(test, in_shop, leave_shop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SHOP(each_purchase_is_one_step_that_only_buys),
        IN_SHOP(a_row_that_a_purchase_takes_away_stays_until_the_shop_is_left),
        IN_SHOP(a_purchase_that_ends_the_level_leaves_the_shop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
