// The lab inside Wolfenstein 3D, whose rules keep records of their own.
#include "lab/desk.h"
#include "lab/method/cast.h"
#include "lab/state.h"
#include "rules/rule_sets.h"
#include "world/ray.h"

static int open_lab(void **state)
{
    *state = desk_open(test_open_original("shareware", NULL));
    return 0;
}

static int close_lab(void **state)
{
    desk_close(*state);
    return 0;
}

static void dda_agrees_with_the_engine(void **state)
{
    enum { TRIES = 20000 };
    const Lab *lab = ((Desk *)*state)->lab;
    uint32_t random = 1;
    int differing = 0;
    for (int i = 0; i < TRIES; i++) {
        Point from = {random_between(&random, 0, FIXED(64) - 1)};
        from.y = random_between(&random, 0, FIXED(64) - 1);
        Angle angle = random_between(&random, 0, FULL_TURN - 1);
        RayHit engine = ray_cast(lab->world, from, angle, FIXED(100));
        Impact impact =
            dda_cast(lab->fan.scene, vec_of(from), vec_towards(fixed_to_float(angle)), 100);
        differing += engine.x != impact.x || engine.y != impact.y ||
                     fabsf(fixed_to_float(engine.distance) - impact.distance) > 0.01F;
    }
    assert_in_range(differing, 0, TRIES / 2000);
}

static void a_built_wall_stops_the_player_until_it_is_removed(void **state)
{
    Desk *desk = *state;
    edit_cell(desk->lab, 31, 57);
    rig_hold(&desk->rig, KEY_UP, 70);
    assert_int_equal(fixed_floor(lab_player(desk->lab)->pose.at.x), 30);
    edit_cell(desk->lab, 31, 57);
    rig_hold(&desk->rig, KEY_UP, 70);
    assert_int_equal(fixed_floor(lab_player(desk->lab)->pose.at.x), 31);
}

static Actor *first_patrol(World *world)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        Actor *actor = pool_at(&world->actors, i);
        if (actor && actor->state->entry == ENTRY_PATROL &&
            probe_for(world)->insight(world, actor).thinks)
            return actor;
    }
    return NULL;
}

static void a_guard_dragged_into_the_cell_gives_chase(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    const Probe *probe = probe_for(lab->world);
    Actor *guard = first_patrol(lab->world);
    Point path[8];
    assert_int_equal(probe->path(lab->world, guard, path, COUNT_OF(path)), COUNT_OF(path));
    edit_move(lab, guard, (Vec){28.2F, 60.9F});
    desk_press(desk, BUTTON_FIRE, 30);
    rig_wait(&desk->rig, 70);
    assert_true(probe->insight(lab->world, guard).has_enemy);
    desk_check_overlays(desk);

    lab->is_frozen = false;
    rig_wait(&desk->rig, 5000);
    assert_int_equal(lab->world->outcome, RC_PLAYING);
}

static void no_fiddling_reaches_the_game(void **state)
{
    desk_fiddle(*state, 2, 1500);
}

int main(void)
{
    require_test_data();
#define IN_LAB(test) cmocka_unit_test_setup_teardown(test, open_lab, close_lab)
    const struct CMUnitTest tests[] = {
        IN_LAB(dda_agrees_with_the_engine),
        IN_LAB(a_built_wall_stops_the_player_until_it_is_removed),
        IN_LAB(a_guard_dragged_into_the_cell_gives_chase),
        IN_LAB(no_fiddling_reaches_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
