// Each recipe of the manual's pages on scripts and stories does what it says. The twins save and
// load before every step, so each also shows that it can be saved at any moment.
#include <string.h>

#include "rules/inventory.h"
#include "support/recipe.h"
#include "support/twins.h"

#define HALL "########\n#@..G..#\n########"
#define BESIDE "########\n#@b.G..#\n########"

static const RcGame *game;

static void play(const char *page, const char *heading, const char *plan)
{
    twins_close(NULL);
    game = recipe(page, heading, plan);
    World *world = test_start(game, 0);
    twins_start(world);
    rc_world_free(world);
}

static int close_all(void **state)
{
    twins_close(state);
    return recipe_close(state);
}

static int count(const char *counter)
{
    return rc_world_counter(twins.restless, counter);
}

static void request(int what)
{
    twins_hold((RcCommand){.buy = what}, 1);
}

static void walk(double seconds)
{
    twins_hold((RcCommand){.advance = RC_WALK}, (int)(seconds * TICS_PER_SECOND));
}

static void turn(int degrees)
{
    twins_hold((RcCommand){.turn = degrees * 100}, 10);
}

static RcDialog said(const char *text)
{
    RcDialog dialog = {0};
    assert_string_equal(rc_world_dialog(twins.restless, &dialog) ? dialog.text : "(nothing)",
                        text ? text : "(nothing)");
    return dialog;
}

static const char *prompt(void)
{
    const char *text =
        twins.restless->rules->queries.prompt(twins.restless, twins.restless->players);
    return text ? text : "";
}

static bool gate_is_open(void)
{
    return twins.restless->doors.items->mode != DOOR_CLOSED;
}

static double x_of(const char *kind)
{
    return yard_x(yard_find(twins.restless, kind));
}

// ---- Stories ------------------------------------------------------------------------------------

static void a_conversation_acts_and_branches(void **state)
{
    (void)state;
    play("stories.md", "A conversation", BESIDE);
    assert_string_equal(prompt(), "talk");
    twins_press(RC_USE);
    RcDialog dialog = said("The lamp has gone out. Oil is five gold.");
    assert_string_equal(dialog.speaker, "The keeper");
    assert_int_equal(dialog.choice_count, 2);
    request(RC_ANSWER + 3);
    request(RC_ANSWER);
    said("The lamp has gone out. Oil is five gold.");
    request(RC_ANSWER + 2);
    said(NULL);
    assert_int_equal(count("gold"), 5);
    twins_press(RC_USE);
    request(RC_ANSWER + 1);
    said("Mind the stairs.");
    assert_true(count("gold") == 0 && count("oil") == 1);
    request(RC_ANSWER);
    twins_press(RC_USE);
    said("Still dark up there?");
    request(RC_ANSWER);
    said(NULL);
    turn(180);
    assert_string_equal(prompt(), "");
}

static void notes_are_read_in_order(void **state)
{
    (void)state;
    play("stories.md", "Notes and single lines", BESIDE);
    twins_press(RC_USE);
    said("Dear Ada,\n\nThe code is the year of the wreck.");
    assert_int_equal(twins.restless->story.dialogs.items->look, LOOK_NOTE);
    request(RC_ANSWER);
    said("That was in 1907.");
}

static void a_keypad_takes_only_its_code(void **state)
{
    (void)state;
    play("stories.md", "A keypad", BESIDE);
    twins_press(RC_USE);
    assert_int_equal(said("Four digits.").digits, 4);
    request(RC_ANSWER + 11908);
    said("Nothing happens.");
    request(RC_ANSWER);
    twins_press(RC_USE);
    request(RC_ANSWER);
    said(NULL);
    assert_false(gate_is_open());
    twins_press(RC_USE);
    request(RC_ANSWER + 11907);
    said(NULL);
    assert_true(gate_is_open());
}

static void items_are_used_alone_and_on_things(void **state)
{
    (void)state;
    play("stories.md", "Items", BESIDE);
    request(RC_ITEM + rc_game_find_item(game, "bandage"));
    assert_int_equal(count("bandage"), 1);
    assert_string_equal(prompt(), "look");
    twins_press(RC_USE);
    request(RC_ITEM + rc_game_find_item(game, "crowbar"));
    assert_string_equal(prompt(), "prise open");
    twins_press(RC_USE);
    assert_string_equal(twins.printed, "[It is nailed shut.]\n");
    assert_int_equal(count("bandage"), 2);
    assert_int_equal(yard_count_living(twins.restless, "crate"), 0);
    assert_int_equal(rc_game_find_item(game, "score"), -1);
}

static void go_on_to(const char *map, double x)
{
    for (int i = 0; i < 200 && rc_world_outcome(twins.steady) == RC_PLAYING; i++)
        walk(1.0 / TICS_PER_SECOND + 0.001);
    twins_next();
    assert_string_equal(twins.restless->map->id.name, map);
    ASSERT_NEAR(x_of("hero"), x, 0.01);
}

static void a_map_is_found_as_it_was_left(void **state)
{
    (void)state;
    play("stories.md", "Maps that remember", "########\n#@.....#\n########");
    go_on_to("house", 2.5);
    go_on_to("yard", 3.5);
    assert_in_range(rc_world_time(twins.restless), 80, 100);
    twins_wait(0.1);
    assert_string_equal(twins.printed, "[The rain has not let up.]\n");
}

static Fixed level_of(const LightDef *light)
{
    return light_level(twins.restless, light, twins.restless->players);
}

static void an_action_switches_the_flashlight(void **state)
{
    (void)state;
    play("stories.md", "A key of your own, and a flashlight", HALL);
    const LightDef *light = &yard_player(twins.restless)->actor.def->light;
    assert_int_equal(level_of(light), 0);
    twins_hold((RcCommand){.buttons = RC_FIRST_ACTION}, 10);
    assert_int_equal(level_of(light), FIXED_ONE);
    twins_press(RC_FIRST_ACTION);
    assert_int_equal(level_of(light), 0);
}

static void a_fuse_box_switches_the_lights(void **state)
{
    (void)state;
    play("stories.md", "Lights that switch", BESIDE);
    const LightDef *lights = game->maps.items->lights.items;
    assert_true(!level_of(&lights[0]) && level_of(&lights[1]));
    twins_press(RC_USE);
    assert_true(level_of(&lights[0]) && !level_of(&lights[1]));
}

static void shoot(int times)
{
    for (int i = 0; i < times; i++) {
        twins_press(RC_FIRE);
        twins_wait(0.4);
    }
}

static void a_magazine_is_filled_from_the_reserve(void **state)
{
    (void)state;
    play("stories.md", "Magazines", HALL);
    twins_wait(1);
    shoot(2);
    twins_press(RC_RELOAD);
    shoot(3);
    assert_true(count("loaded") == 4 && count("bullets") == 10);
    twins_wait(0.4);
    assert_true(count("loaded") == 6 && count("bullets") == 8);
    shoot(7);
    twins_wait(1.5);
    assert_true(count("loaded") == 6 && count("bullets") == 2);
    shoot(7);
    twins_wait(1.5);
    assert_true(count("loaded") == 2 && count("bullets") == 0);
}

static void a_run_is_heard_from_further_than_a_walk(void **state)
{
    (void)state;
    for (int effort = RC_WALK; effort <= RC_RUN; effort += RC_RUN - RC_WALK) {
        play("stories.md", "Footsteps that monsters hear",
             "#############\n#@bbb#.....g#\n#...........#\n#############");
        twins_hold((RcCommand){.advance = (int16_t)effort}, 140);
        assert_string_equal(twins.printed, effort == RC_RUN ? "[Something stirs.]\n" : "");
        twins_wait(2);
        assert_int_equal(x_of("listener") < 11, effort == RC_RUN);
    }
}

static int loudness_of(RcMixer *mixer)
{
    static int16_t stereo[2 * 22050];
    int peak = 0;
    rc_mixer_hear(mixer, twins.restless);
    rc_mixer_mix(mixer, stereo, 22050); // longer than the sound
    rc_mixer_mix(mixer, stereo, 22050);
    for (int i = 0; i < COUNT_OF(stereo); i++)
        peak = max_int(peak, stereo[i]);
    return peak;
}

static void a_loop_goes_on_and_fades_with_distance(void **state)
{
    (void)state;
    play("stories.md", "Sounds that loop", "##############\n#@.......#..b#\n##############");
    RcMixer *mixer = rc_mixer_new(22050);
    int near = loudness_of(mixer);
    walk(1);
    assert_in_range(loudness_of(mixer), near / 4, near * 6 / 10);
    walk(1.2);
    assert_true(near > 500 && loudness_of(mixer) == 0);
    rc_mixer_free(mixer);
}

static void a_cut_scene_ends_the_same_whether_it_is_skipped_or_not(void **state)
{
    (void)state;
    play("stories.md", "A cut scene", HALL);
    walk(3.5);
    ASSERT_NEAR(x_of("hero"), 1.5, 0.05);
    assert_int_equal(twins.restless->story.cinema.camera[CAMERA_X].to, FIXED(3.5));
    twins_wait(1);
    said("Something has opened the door.");
    request(RC_ANSWER);
    twins_wait(1.1);
    assert_true(gate_is_open() && !twins.restless->cut_scene);
    play("stories.md", "A cut scene", HALL);
    twins_wait(0.2);
    request(RC_SKIP);
    twins_wait(0.1);
    said(NULL);
    assert_true(gate_is_open() && !twins.restless->cut_scene);
    assert_int_equal(
        tween_at(twins.restless->story.cinema.fade, world_moment(twins.restless->time), false), 0);
    assert_string_equal(twins.printed, "");
}

// ---- Scripts ------------------------------------------------------------------------------------

static void the_first_script_rewards_after_a_second(void **state)
{
    (void)state;
    play("scripts.md", "A first script", HALL);
    walk(0.5);
    assert_int_equal(count("score"), 0);
    twins_wait(1);
    assert_int_equal(count("score"), 100);
    assert_string_equal(twins.printed, "[Well done]\n");
}

static void pull_in_turn(const char *levers)
{
    for (; *levers; levers++) {
        double way = 1.5 + (*levers - 'A') - x_of("hero");
        twins_hold((RcCommand){.side = way > 0 ? RC_WALK : -RC_WALK},
                   (int)((way > 0 ? way : -way) * 35));
        twins_press(RC_USE);
    }
}

static void three_levers_open_a_door_in_one_order(void **state)
{
    (void)state;
    play("scripts.md", "What lasts", HALL);
    turn(90);
    pull_in_turn("ABCBCA");
    assert_false(gate_is_open());
    pull_in_turn("B");
    assert_true(gate_is_open());
}

static void a_function_waits_for_an_answer_an_arrival_and_a_code(void **state)
{
    (void)state;
    play("scripts.md", "Waiting", "########\n#@b....#\n########");
    twins_press(RC_USE);
    assert_string_equal(said("Shall we go?").choices[1], "Not yet.");
    request(RC_ANSWER + 2);
    twins_wait(1);
    ASSERT_NEAR(x_of("guide"), 2.5, 0.01);
    twins_press(RC_USE);
    request(RC_ANSWER + 1);
    twins_wait(4);
    assert_string_equal(twins.printed, "");
    ASSERT_NEAR(x_of("guide"), 6.5, 0.3);
    said(NULL);
    walk(2);
    said("The guide waits.");
    request(RC_ANSWER + 1451);
    said("So you do remember.");
}

static void a_timer_repeats_until_it_has_enough(void **state)
{
    (void)state;
    play("scripts.md", "Timers and chance", "########\n#@.....#\n#......#\n########");
    twins_wait(4.5);
    assert_int_equal(yard_count_living(twins.restless, "rat"), 2);
    twins_wait(6);
    assert_int_equal(yard_count_living(twins.restless, "rat"), 3);
}

static void a_statue_creeps_while_unseen(void **state)
{
    (void)state;
    play("scripts.md", "Controllers and states", "########\n#@....b#\n########");
    twins_wait(2.1);
    ASSERT_NEAR(x_of("statue"), 6.5, 0.01);
    assert_string_equal(twins.printed, "[Stone grinds on stone.]\n");
    turn(180);
    twins_wait(1);
    ASSERT_NEAR(x_of("statue"), 5.4, 0.2);
}

static void the_hud_and_a_menu_ask_and_show(void **state)
{
    (void)state;
    char buffer[FILLED_TEXT_SIZE];
    play("scripts.md", "Conditions and values", HALL);
    const ScreenDef *menu = GAME_FIND(game->screens, "main");
    const MenuItem *item = &menu->items.items[1];
    assert_false(code_holds_for(twins.restless, item->when, twins.restless->players));
    walk(0.5);
    assert_true(code_holds_for(twins.restless, item->when, twins.restless->players));
    assert_string_equal(
        fill_blanks(twins.restless, twins.restless->players, game->hud.widgets.items->text, buffer),
        "Wave 1 of 3");
}

static void a_quake_changes_tiles_heights_and_lights(void **state)
{
    (void)state;
    play("scripts.md", "Changing the map", "########\n#@..#..#\n########");
    twins_wait(1);
    assert_string_equal(rc_world_tile(twins.restless, 4, 1), "rubble");
    assert_int_equal(grid_position(&twins.restless->grid, point_of_tile(3, 1), 0).z, FIXED(-0.2));
    assert_int_equal(level_of(game->maps.items->lights.items), FIXED(0.2));
}

static void a_death_gives_a_weapon_and_leads_to_a_screen_and_a_map(void **state)
{
    (void)state;
    play("scripts.md", "The end of a fight", "########\n#@.b.gg#\n########");
    twins_wait(1);
    twins_press(RC_FIRE);
    twins_wait(1);
    assert_true(count("staff") == 1 && yard_count_living(twins.restless, "toad") == 0);
    assert_string_equal(world_music(twins.restless)->id.name, "anthem");
    for (int i = 0; i < 100 && rc_world_outcome(twins.steady) == RC_PLAYING; i++)
        request(0);
    assert_null(yard_find(twins.restless, "wizard"));
    assert_string_equal(twins.restless->events->screen->id.name, "freed");
    twins_next();
    assert_true(count("staff") == 1 && strcmp(twins.restless->map->id.name, "meadow") == 0);
}

static void no_recipe_goes_untried(void **state)
{
    (void)state;
    recipes_are_all_tried("stories.md");
    recipes_are_all_tried("scripts.md");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_conversation_acts_and_branches),
        cmocka_unit_test(notes_are_read_in_order),
        cmocka_unit_test(a_keypad_takes_only_its_code),
        cmocka_unit_test(items_are_used_alone_and_on_things),
        cmocka_unit_test(a_map_is_found_as_it_was_left),
        cmocka_unit_test(an_action_switches_the_flashlight),
        cmocka_unit_test(a_fuse_box_switches_the_lights),
        cmocka_unit_test(a_magazine_is_filled_from_the_reserve),
        cmocka_unit_test(a_run_is_heard_from_further_than_a_walk),
        cmocka_unit_test(a_loop_goes_on_and_fades_with_distance),
        cmocka_unit_test(a_cut_scene_ends_the_same_whether_it_is_skipped_or_not),
        cmocka_unit_test(the_first_script_rewards_after_a_second),
        cmocka_unit_test(three_levers_open_a_door_in_one_order),
        cmocka_unit_test(a_function_waits_for_an_answer_an_arrival_and_a_code),
        cmocka_unit_test(a_timer_repeats_until_it_has_enough),
        cmocka_unit_test(a_statue_creeps_while_unseen),
        cmocka_unit_test(the_hud_and_a_menu_ask_and_show),
        cmocka_unit_test(a_quake_changes_tiles_heights_and_lights),
        cmocka_unit_test(a_death_gives_a_weapon_and_leads_to_a_screen_and_a_map),
        cmocka_unit_test(no_recipe_goes_untried),
    };
    return cmocka_run_group_tests(tests, NULL, close_all);
}
