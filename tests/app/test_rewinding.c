// Rewinding takes a world back in place, and the light follows it: both must come to exactly what
// they were, whatever has happened to the map.
#include <stdlib.h>
#include <string.h>

#include "app/session.h"
#include "app/view/stage.h"
#include "support/fidget.h"
#include "support/yard.h"
#include "world/snapshot.h"

enum { STEPS = 700 };

static const char kinds[] =
    "<actor name='lamp' letter='l' sprite='#ff0'><light radius='6' name='lamps'/></actor>"
    "<actor name='imp' letter='i' controller='chase' health='30' sprite='#f00'/>"
    "<tile name='lava' letter='v' floor='#f40' glows='true'><light radius='2'/></tile>"
    "<tile name='torch' letter='T' wall='#888'><light radius='3'/></tile>";

// It gives the flat map heights halfway.
static const char mischief[] =
    "function act() local kinds = {'wall', 'floor', 'door', 'torch', 'lava', 'column'}\n"
    "  for turn = 1, 99 do\n"
    "    local place = {math.random(5, 18), math.random(1, 9)}\n"
    "    set_tile(place, kinds[math.random(#kinds)])\n"
    "    if turn % 3 == 0 then open({10, 3}) else close({10, 3}, true) end\n"
    "    if turn % 7 == 0 then spawn(turn % 2 == 0 and 'imp' or 'lamp', {15.5, 5.5}) end\n"
    "    if turn % 9 == 0 then set_light('lamps', math.random(0, 2)) end\n"
    "    if turn % 11 == 0 then set_ambient(turn % 2 == 0 and '#203040' or nil) end\n"
    "    if turn > 50 then move_floor(place, math.random(-2, 2) / 8, 1) end\n"
    "    map.turns = turn\n"
    "    wait(0.1)\n"
    "  end\n"
    "end";

static const Game *restless_rooms(void)
{
    yard_script(mischief);
    return yard(kinds, "<trigger on='start'><run lua='act()'/></trigger>",
                "####################\n"
                "#.l.......#........#\n"
                "#@P.......#...i....#\n"
                "#.........D........#\n"
                "#....l....#....l...#\n"
                "#.........#........#\n"
                "####D###############\n"
                "#..................#\n"
                "#..i.....l.........#\n"
                "#..................#\n"
                "####################")
        ->game;
}

static RcCommand command_at(int step)
{
    return step == 1 ? (RcCommand){.buttons = RC_USE} : step ? fidget(1, step) : (RcCommand){0};
}

static const LightMap *light_of(Stage *stage, const World *world, bool is_live)
{
    assert_true(stage_set(stage, world, &(Viewpoint){.pixel_height = 1, .is_live = is_live}, 400,
                          300, 300));
    return &stage->light;
}

// Returns how many frames that took.
static int settle_to_a_fresh_bake(Stage *stage, const World *world)
{
    int frames = 0;
    do {
        light_of(stage, world, true);
        assert_in_range(frames++, 0, 2000);
    } while (!stage->baking.is_settled);
    Stage fresh = {0};
    const LightMap *baked = light_of(&fresh, world, true);
    assert_true(fresh.baking.is_settled);
    assert_int_equal(stage->light.layers, baked->layers);
    assert_true(memcmp(stage->light.samples, baked->samples,
                       sizeof(Color) * baked->width * baked->height * baked->layers) == 0);
    stage_free(&fresh);
    return frames;
}

static void the_world_and_its_light_come_back_as_they_were(void **state)
{
    (void)state;
    const Game *game = restless_rooms();
    uint64_t hashes[STEPS + 1];
    World *straight = test_start(game, 0);
    for (int step = 0; step <= STEPS; step++) {
        hashes[step] = snapshot_hash(straight);
        test_hold(straight, command_at(step), 1);
        assert_int_equal(straight->faults.errors, 0);
    }
    assert_non_null(straight->grid.heights);
    world_free(straight);

    Session session = {0};
    Stage stage = {0};
    session_begin(&session, test_start(game, 0), false);
    for (uint32_t dice = 1, at = 0; at < STEPS;) {
        for (int left = random_between(&dice, 1, 60); left && at < STEPS; left--) {
            session_step(&session, command_at((int)at++));
            light_of(&stage, session.world, true);
        }
        assert_true(snapshot_hash(session.world) == hashes[at]);
        settle_to_a_fresh_bake(&stage, session.world);
        for (int turns = at < STEPS ? random_between(&dice, 0, 5) : 0; turns && at; turns--) {
            int back = min_int(random_between(&dice, 1, 16), (int)at);
            assert_true(session_rewind(&session, back));
            assert_true(snapshot_hash(session.world) == hashes[at -= back]);
            light_of(&stage, session.world, true);
        }
        settle_to_a_fresh_bake(&stage, session.world);
    }
    stage_free(&stage);
    session_end(&session);
}

static void heights_that_come_again_take_no_more_room(void **state)
{
    (void)state;
    Session session = {0};
    session_begin(&session, test_start(restless_rooms(), 0), false);
    const struct ArenaBlock *newest = NULL;
    for (int turn = 0, at = 0; turn < 4; turn++, at -= 5) {
        while (!session.world->grid.heights)
            session_step(&session, command_at(at++));
        assert_true(turn < 2 || session.world->tables.blocks == newest);
        newest = session.world->tables.blocks;
        assert_true(session_rewind(&session, 5));
        assert_null(session.world->grid.heights);
    }
    session_end(&session);
}

static void recalling_the_step_before_changes_nothing(void **state)
{
    (void)state;
    Session session = {0};
    session_begin(&session, test_start(restless_rooms(), 0), false);
    for (int step = 0; step < 100; step++) {
        uint64_t before = snapshot_hash(session.world);
        session_step(&session, command_at(step));
        uint64_t after = snapshot_hash(session.world);
        World *recalled = session_recall(&session);
        assert_true(snapshot_hash(recalled) == before && snapshot_hash(session.world) == after);
        world_free(recalled);
    }
    session_end(&session);
}

static void it_reaches_back_through_deaths_for_half_a_minute(void **state)
{
    (void)state;
    enum { LIFE = 500, LIVES = 7 };
    const Game *game = yard(kinds, "", "@..\n...")->game;
    Session session = {0};
    for (int life = 0; life < LIVES; life++) {
        session_begin(&session, test_start(game, 0), true);
        for (int step = 0; step < LIFE; step++)
            session_step(&session, fidget(life, step));
    }
    assert_true(session_rewind(&session, LIFE + 7));
    assert_int_equal(session.world->time, LIFE - 7);
    int steps = LIFE + 7;
    while (session_rewind(&session, 1))
        steps++;
    assert_in_range(steps, REWIND_STEPS, REWIND_STEPS + TICS_PER_SECOND);
    assert_int_equal(session.world->time, (LIVES * LIFE - steps) % LIFE);
    session_end(&session);
}

// An open hall with lamps in rows, whose player is in a corner.
static World *hall(int side)
{
    char *plan = calloc(side, side + 1);
    for (int i = 0; i < side * (side + 1) - 1; i++) {
        int x = i % (side + 1), y = i / (side + 1);
        plan[i] = (char)(x == side ? '\n' : !i ? '@' : x % 8 == 4 && y % 8 == 4 ? 'l' : '.');
    }
    World *world = yard(kinds, "", plan);
    free(plan);
    return world;
}

static void relighting_is_spread_over_frames_from_the_eye_outwards(void **state)
{
    (void)state;
    World *world = hall(256);
    Stage stage = {0};
    const LightMap *light = light_of(&stage, world, true);
    const Color *near = &light->samples[4 * LIGHT_SAMPLES * (light->width + 1)],
                *far = &light->samples[252 * LIGHT_SAMPLES * (light->width + 1)];
    Color lit = *near;
    assert_int_equal(*far, lit);
    world_set_light(world, "lamps", 0);
    light_of(&stage, world, true);
    assert_true(*near < lit && *far == lit);
    assert_in_range(settle_to_a_fresh_bake(&stage, world), 2, 20);

    world_set_light(world, "lamps", FIXED_ONE); // a picture that is not one of many waits for it
    light_of(&stage, world, false);
    assert_true(*near == lit && *far == lit);
    stage_free(&stage);
}

static void a_flood_of_changes_does_not_lift_the_budget(void **state)
{
    (void)state;
    World *world = hall(256);
    Stage stage = {0};
    light_of(&stage, world, true);
    world_set_light(world, "lamps", 0);
    for (int i = 0; i < 10000; i++)
        world_edit(world, (Site){1 + i % 100, 1 + i / 100});
    world_note_change(world, (Site){1, 1});
    assert_false(world_has_log_since(world, stage.baking.seen));
    light_of(&stage, world, true);
    assert_false(stage.baking.is_settled);
    settle_to_a_fresh_bake(&stage, world);
    stage_free(&stage);
}

static void idle_actors_and_tiles_take_no_room_in_the_history(void **state)
{
    (void)state;
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        Session session = {0};
        session_begin(&session, test_start(hall(i ? 512 : 400)->game, 0), false);
        for (int step = 0; step < 200; step++)
            session_step(&session, fidget(1, step));
        sizes[i] = history_size(&session.history, session.world);
        session_end(&session);
    }
    assert_true(sizes[1] < sizes[0] * 5 / 4 && sizes[1] < 1 << 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_and_its_light_come_back_as_they_were),
        cmocka_unit_test(heights_that_come_again_take_no_more_room),
        cmocka_unit_test(recalling_the_step_before_changes_nothing),
        cmocka_unit_test(it_reaches_back_through_deaths_for_half_a_minute),
        cmocka_unit_test(relighting_is_spread_over_frames_from_the_eye_outwards),
        cmocka_unit_test(a_flood_of_changes_does_not_lift_the_budget),
        cmocka_unit_test(idle_actors_and_tiles_take_no_room_in_the_history),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
