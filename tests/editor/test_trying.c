// Playing from within the editor, and the list of what keeps a game from being played.
#include <stdio.h>
#include <string.h>

#include "author/png.h"
#include "editor/trial.h"
#include "support/maker.h"

// A letter's code is its red, green and blue.
#define GAME(definitions, in_house, in_cellar)                                                     \
    "<game title='House'>\n"                                                                       \
    "<tile name='wall' color='35,35,35' wall='#886655' top-z='1.25'/>\n"                           \
    "<tile name='floor' color='46,46,46' floor='#555555' ceiling='#333333' ceiling-z='1.25'/>\n"   \
    "<tile name='exit' color='69,69,69' wall='#00ff00' exit='true'/>\n"                            \
    "<actor name='me' controller='player'/>\n" definitions "\n"                                    \
    "<map name='house' image='house.png'><storey image='attic.png' z='1.5'/>\n" in_house           \
    "\n</map>\n<map name='cellar' image='cellar.png'>\n" in_cellar "\n</map>\n</game>\n"
#define START "<spawn actor='me' at='1.5,1.5'/>"

enum { WIDTH = 9, HEIGHT = 4 };

static const char house[] = "#########"
                            "#...#...#"
                            "#...#...#"
                            "#########";
static const char attic[] = "    #####"
                            "    #...#"
                            "    #...#"
                            "    #####";

static Maker maker;
static Arena arena;
static char opened[64];

static Bytes png_of(const char *letters)
{
    Color pixels[WIDTH * HEIGHT];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i % WIDTH * HEIGHT + i / WIDTH] =
            letters[i] == ' ' ? 0 : OPAQUE | 0x010101U * letters[i];
    Writer png = {0};
    assert_true(png_write_image(&png, &(Image){pixels, WIDTH, HEIGHT, HEIGHT}));
    Bytes kept = {arena_copy(&arena, png.data, png.size), png.size};
    writer_free(&png);
    return kept;
}

static void edit_text(void *context, const char *file, int line)
{
    (void)context;
    snprintf(opened, sizeof opened, "%s:%d", file, line);
}

static void open_game(const char *xml, const char *cellar)
{
    static const char lua[] = "local a = 1\nlocal b = = 2\n";
    Bytes images[] = {png_of(house), png_of(attic), png_of(cellar)};
    RcFile files[] = {{"game.xml", xml, strlen(xml)},
                      {"logic.lua", lua, sizeof lua - 1},
                      {"house.png", images[0].data, images[0].size},
                      {"attic.png", images[1].data, images[1].size},
                      {"cellar.png", images[2].data, images[2].size}};
    maker_open_files(&maker, files, COUNT_OF(files));
    maker.editor->options.host.edit_text = edit_text;
    maker.editor->workspace->shows_problems = true;
    *opened = '\0';
}

static int close_game(void **state)
{
    (void)state;
    maker_end(&maker);
    arena_clear(&arena);
    return 0;
}

// ---- Playing ------------------------------------------------------------------------------------

static void assert_starts_at(Vec3 eye, int storey, Vec3 feet)
{
    maker.editor->workspace->outlook.eye = (Eye){eye, 90};
    maker.editor->storey = storey;
    maker_tap(&maker, KEY_F(5));
    assert_non_null(maker.editor->trial);
    maker_wait(&maker, 0.2F);
    maker_look(&maker, NULL);
    Eye now = {0};
    assert_string_equal(trial_whereabouts(maker.editor->trial, &now), "house");
    assert_float_equal(now.at.x, feet.x, 0.01);
    assert_float_equal(now.at.y, feet.y, 0.01);
    assert_float_equal(now.at.z, feet.z + 0.5F, 0.01);
    assert_float_equal(now.angle, 90, 0.01);
    maker_tap(&maker, KEY_F(5));
    assert_null(maker.editor->trial);
}

static void play_starts_where_the_eye_is_or_as_near_as_there_is_room(void **state)
{
    (void)state;
    open_game(GAME("", START, START), house);
    assert_starts_at((Vec3){2.3F, 2.4F, 0.9F}, 0, (Vec3){2.3F, 2.4F, 0});
    assert_starts_at((Vec3){6.3F, 1.6F, 2}, 0, (Vec3){6.3F, 1.6F, 1.5F});
    assert_starts_at((Vec3){4.8F, 2.5F, 0.5F}, 0, (Vec3){5.5F, 2.5F, 0});
    assert_starts_at((Vec3){20, 1.5F, 9}, 1, (Vec3){7.5F, 1.5F, 1.5F});
    assert_starts_at((Vec3){6.5F, 2.5F, 9}, 0, (Vec3){6.5F, 2.5F, 0});
    assert_starts_at((Vec3){2.5F, 2.5F, 1.75F}, 0, (Vec3){2.5F, 2.5F, 1.25F}); // on the roof
}

static void a_map_with_no_start_can_be_played(void **state)
{
    (void)state;
    open_game(GAME("", "", ""), house);
    assert_starts_at((Vec3){2.5F, 2.5F, 0.5F}, 0, (Vec3){2.5F, 2.5F, 0});
}

static void quitting_leads_back_to_the_editor_unasked(void **state)
{
    (void)state;
    open_game(GAME("", START, START), house);
    maker_tap(&maker, KEY_F(5));
    maker_wait(&maker, 1);
    maker_tap(&maker, KEY_ESCAPE);
    maker_wait(&maker, 1);
    maker_tap(&maker, KEY_UP); // round to the last row
    maker_wait(&maker, 0.2F);
    maker_look(&maker, "trial-menu");
    assert_non_null(maker.editor->trial);
    maker_tap(&maker, KEY_ENTER);
    maker_wait(&maker, 2);
    assert_null(maker.editor->trial);
}

static void what_play_saves_is_kept_only_until_it_ends(void **state)
{
    (void)state;
    open_game(GAME("", START, START), house);
    for (int round = 0; round < 2; round++) {
        maker_tap(&maker, KEY_F(5));
        const Host *host = &trial_app(maker.editor->trial)->options.host;
        RcProblems problems = {0};
        Bytes contents = {0};
        assert_false(host->read(host->context, "a/b.save", &arena, &contents, &problems));
        assert_true(host->write(host->context, "a/b.save", png_of(house), &problems));
        assert_true(host->read(host->context, "a/b.save", &arena, &contents, &problems));
        assert_int_equal(contents.size, png_of(house).size);
        assert_string_equal(host->list(host->context, "a", &arena).items[0], "b.save");
        assert_true(host->keep_settings(host->context, &problems));
        maker_tap(&maker, KEY_F(5));
    }
    assert_int_equal(maker.rig.files.count, 0);
    assert_int_equal(maker.rig.settings_kept, 2);
}

// ---- The list of problems -----------------------------------------------------------------------

static void pause_for_the_check(void)
{
    for (int i = 0; i < 12; i++)
        maker_wait(&maker, 0.25F);
}

// Fails if there are several.
static const char *problem_with(const char *words)
{
    const char *found = NULL;
    FOR_EACH (const RcProblem, problem, editor_problems(maker.editor)->list) {
        if (!strstr(problem->message, words))
            continue;
        assert_null(found);
        found = arena_format(&arena, "%s", problem->message);
    }
    return found;
}

static void click_problem(const char *words)
{
    pause_for_the_check();
    assert_non_null(problem_with(words));
    maker_press(&maker, problem_with(words));
}

static void assert_shows(const char *map, int storey, float x, float y)
{
    assert_string_equal(document_map(maker.editor->document)->id.name, map);
    assert_int_equal(maker.editor->storey, storey);
    assert_float_equal(maker.editor->workspace->beacon.x, x, 0);
    assert_float_equal(maker.editor->workspace->beacon.y, y, 0);
}

static void a_click_goes_to_the_tag_the_pixel_or_the_cell(void **state)
{
    (void)state;
    open_game(GAME("<tile name='odd' pace='quick'/><tile name='spare' wall='gone.png'/>",
                   START "\n<heights area='6,2' storey='1' floor-z='2'/>",
                   "<spawn actor='me' at='4.5,2.5'/>"),
              "#########"
              "#...#...#"
              "#...#.?.#"
              "#########");
    pause_for_the_check();
    maker_look(&maker, "problems");
    click_problem("is above the ceiling");
    assert_shows("house", 1, 6.5F, 2.5F);
    click_problem("pace");
    assert_string_equal(
        tag_get(document_tag(maker.editor->document, maker.editor->inspected), "name"), "odd");
    click_problem("has the colour");
    assert_shows("cellar", 0, 6.5F, 2.5F);
    click_problem("is in a wall");
    assert_shows("cellar", 0, 4.5F, 2.5F);
    maker_look(&maker, "problem-clicked");
    assert_string_equal(opened, "");
    maker_press(&maker, "Open the text");
    assert_non_null(strstr(opened, "game.xml:"));
}

static void a_click_opens_what_only_text_can_mend(void **state)
{
    (void)state;
    open_game(GAME("<script file='logic.lua'/>", START, START), house);
    click_problem("near '='");
    assert_string_equal(opened, "logic.lua:2");
    editor_write(maker.editor, "game.xml", (Bytes){(const uint8_t *)"<game>\n<a</game>", 16});
    click_problem("");
    assert_string_equal(opened, "game.xml:2");
}

static void the_check_waits_for_a_pause_and_its_findings_stay_meanwhile(void **state)
{
    (void)state;
    static const char mended[] = GAME("", START, "<spawn actor='me' at='5.5,1.5'/>");
    open_game(GAME("", START, START), "#########"
                                      "#...#...E"
                                      "#...#...#"
                                      "#########");
    assert_null(problem_with("cannot be reached"));
    click_problem("cannot be reached");
    assert_shows("cellar", 0, 8.5F, 1.5F);
    assert_int_equal(editor_problems(maker.editor)->errors, 1);
    editor_write(maker.editor, "game.xml", (Bytes){(const uint8_t *)mended, sizeof mended - 1});
    maker_wait(&maker, 0.1F);
    assert_non_null(problem_with("cannot be reached"));
    pause_for_the_check();
    assert_int_equal(editor_problems(maker.editor)->list.count, 0);
    maker_look(&maker, "no-problems");
}

#define TEST(name) cmocka_unit_test_teardown(name, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(play_starts_where_the_eye_is_or_as_near_as_there_is_room),
        TEST(a_map_with_no_start_can_be_played),
        TEST(quitting_leads_back_to_the_editor_unasked),
        TEST(what_play_saves_is_kept_only_until_it_ends),
        TEST(a_click_goes_to_the_tag_the_pixel_or_the_cell),
        TEST(a_click_opens_what_only_text_can_mend),
        TEST(the_check_waits_for_a_pause_and_its_findings_stay_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
