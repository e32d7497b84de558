// Settings as text, and what keys, mouse and gamepad make of them.
#include <math.h>
#include <string.h>

#include "app/input/player_input.h"
#include "app/store/settings.h"
#include "content/schema/schema.h"
#include "support/games.h"

static Arena arena;

static Bytes bytes_of(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static const char *read_text(Settings *settings, const char *text)
{
    RcProblems problems = {0};
    *settings = settings_default();
    settings_read(settings, bytes_of(text), "settings.txt", &problems);
    assert_int_equal(problems.errors, 0);
    const char *warnings = test_problem_text(&arena, &problems);
    problems_clear(&problems);
    return warnings;
}

static const char *written(const Settings *settings, const char *earlier)
{
    Writer text = {0};
    settings_write(settings, bytes_of(earlier), &text);
    const char *copy = arena_string(&arena, (const char *)text.data, text.size);
    writer_free(&text);
    return copy;
}

static void every_value_and_key_comes_back_from_its_text(void **state)
{
    (void)state;
    Settings settings = settings_default(), read;
    for (Key key = KEY_A; key < KEYS; key++) {
        for (int i = 0; i < SETTING_COUNT; i++)
            setting_step(&settings, i, 1, true);
        bindings_add(&settings.bindings, key * 7 % COMMON_VERBS, key);
        assert_string_equal(read_text(&read, written(&settings, "")), "");
        assert_memory_equal(&read, &settings, sizeof read);
    }
}

static void a_file_may_be_saved_as_people_do(void **state)
{
    (void)state;
    Settings clean, messy;
    read_text(&clean, "fov = 90\ninvert = on\nflashes = 50%\nfire = f mouse-left\n");
    assert_string_equal(
        read_text(&messy,
                  "\xef\xbb\xbf"
                  "FOV=90\r\n\r\n  Invert\t= ON # mine\rflashes = 50 %\r\nfire = F, Mouse-Left"),
        "");
    assert_memory_equal(&messy, &clean, sizeof clean);
    assert_int_equal(clean.fov, 90);
    assert_int_equal(bindings_find(&clean.bindings, KEY_LETTER('f')), VERB_FIRE);
    assert_int_equal(bindings_find(&clean.bindings, KEY_CONTROL), VERBS);
}

static void a_bad_line_gets_a_warning_and_the_rest_apply(void **state)
{
    (void)state;
    Settings settings;
    const char *warnings =
        read_text(&settings,
                  "fov = 500\nalways-run = on\nfow = 3\nuse = spacebar\nrays = 1,5\nvsync = off\n");
    assert_non_null(strstr(warnings, "settings.txt:1:1: warning: fov takes game or 40 to 120"));
    assert_non_null(strstr(warnings, "settings.txt:3:1: warning: there is no setting \"fow\""));
    assert_non_null(strstr(warnings, "settings.txt:4:1: warning: use names a key"));
    assert_non_null(strstr(warnings, "settings.txt:5:1: warning: rays takes"));
    Settings expected = settings_default();
    expected.always_run = true;
    expected.vsync = false;
    assert_memory_equal(&settings, &expected, sizeof expected);
}

static void writing_keeps_comments_and_blank_and_unknown_lines(void **state)
{
    (void)state;
    Settings settings = settings_default();
    settings.fov = 80;
    const char *start = "# mine\n\nfov = 80 # wide\nfrom-a-newer-version = 1\n";
    assert_memory_equal(written(&settings, "# mine\n\nfov = 70 # wide\nfrom-a-newer-version = 1"),
                        start, strlen(start));
}

static void a_long_line_is_refused_and_kept_but_a_comment_may_be_any_length(void **state)
{
    (void)state;
    Settings settings;
    const char *cut_to_ten = arena_format(&arena, "flashes =%247s\n", "100");
    assert_non_null(strstr(read_text(&settings, cut_to_ten),
                           "1:1: warning: the line is beyond the limit of 255 bytes"));
    assert_int_equal(settings.flashes, settings_default().flashes);
    assert_memory_equal(written(&settings, cut_to_ten), cut_to_ten, strlen(cut_to_ten));

    assert_string_equal(read_text(&settings, arena_format(&arena, "fov =%250d#%500s", 90, "")), "");
    assert_int_equal(settings.fov, 90);
}

static void the_schema_names_the_settings_in_their_order(void **state)
{
    (void)state;
    const char *names = "none";
    for (int i = 0; i < SETTING_COUNT; i++)
        names = arena_format(&arena, "%s %s", names, setting_table[i].name);
    const Child *item = screen_element.children;
    while (strcmp(item->element->name, "item") != 0)
        item++;
    const Field *field = item->element->fields;
    while (strcmp(field->name, "setting") != 0)
        field++;
    assert_string_equal(field->choices, names);
}

static void no_device_moves_faster_than_another(void **state)
{
    (void)state;
    static const Key ways[][4] = {{KEY_UP},
                                  {KEY_STICK_UP},
                                  {KEY_UP, KEY_STICK_UP, KEY_LETTER('w')},
                                  {KEY_UP, KEY_LETTER('d')},
                                  {KEY_STICK_UP, KEY_STICK_LEFT},
                                  {KEY_LETTER('a'), KEY_LEFT, KEY_ALT},
                                  {KEY_NONE}};
    Settings settings = settings_default();
    settings.mouse_walks = true;
    bindings_add(&settings.bindings, VERB_STRAFE, KEY_ALT);
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        PlayerInput controls = {&settings, &settings.bindings};
        int top = i % 2 ? RC_RUN : RC_WALK;
        player_input_set(&controls, KEY_SHIFT, (float)(i % 2));
        for (const Key *key = ways[i / 2]; *key; key++)
            player_input_set(&controls, *key, 1);
        player_input_move_mouse(&controls, 0, *ways[i / 2] ? 0 : -100000);
        RcCommand command = player_input_command(&controls, 1);
        assert_in_range(lround(hypot(command.advance, command.side)), top - 1, top);
    }
}

static void the_mouse_turns_while_strafing_and_walks_only_in_1992(void **state)
{
    (void)state;
    Settings settings = settings_default();
    PlayerInput controls = {&settings, &settings.bindings};
    player_input_set(&controls, KEY_LETTER('d'), 1);
    player_input_move_mouse(&controls, 100, -50);
    RcCommand command = player_input_command(&controls, 1);
    assert_memory_equal(&command, (&(RcCommand){.turn = -10000, .pitch = 5000, .side = RC_WALK}),
                        sizeof command);
    settings_use_preset(&settings, PRESET_1992);
    player_input_move_mouse(&controls, 0, -50);
    player_input_set(&controls, KEY_ALT, 1);
    player_input_set(&controls, KEY_LEFT, 1);
    player_input_pass_time(&controls, 1);
    command = player_input_command(&controls, 1);
    assert_true(command.advance > 0 && command.side < 0 && !command.turn && !command.pitch);
}

static void a_stick_has_a_dead_zone_and_then_a_smooth_start(void **state)
{
    (void)state;
    Settings settings = settings_default();
    PlayerInput controls = {&settings, &settings.bindings};
    player_input_set(&controls, KEY_STICK_UP, 0.19F);
    player_input_set(&controls, KEY_AIM_LEFT, 0.19F);
    player_input_pass_time(&controls, 1);
    RcCommand command = player_input_command(&controls, 1);
    assert_true(!command.advance && !command.turn);
    player_input_set(&controls, KEY_STICK_UP, 0.6F);
    assert_int_equal(player_input_command(&controls, 1).advance, RC_WALK / 2);
}

static void every_click_of_the_wheel_is_a_press(void **state)
{
    (void)state;
    Settings settings = settings_default();
    PlayerInput controls = {&settings, &settings.bindings};
    for (int i = 0; i < 4; i++)
        player_input_set(&controls, KEY_WHEEL_DOWN, (float)(1 - i % 2));
    const uint32_t expected[] = {RC_NEXT_WEAPON, 0, RC_NEXT_WEAPON, 0, 0};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(player_input_command(&controls, 1).buttons, expected[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_and_key_comes_back_from_its_text),
        cmocka_unit_test(a_file_may_be_saved_as_people_do),
        cmocka_unit_test(a_bad_line_gets_a_warning_and_the_rest_apply),
        cmocka_unit_test(writing_keeps_comments_and_blank_and_unknown_lines),
        cmocka_unit_test(a_long_line_is_refused_and_kept_but_a_comment_may_be_any_length),
        cmocka_unit_test(the_schema_names_the_settings_in_their_order),
        cmocka_unit_test(no_device_moves_faster_than_another),
        cmocka_unit_test(the_mouse_turns_while_strafing_and_walks_only_in_1992),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_then_a_smooth_start),
        cmocka_unit_test(every_click_of_the_wheel_is_a_press),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
