// What the list of problems says of a map that is sound, but unfinished.
#include <string.h>

#include "author/check/checker.h"
#include "author/files.h"
#include "author/png.h"
#include "editor/document/advice.h"
#include "support/maker.h"

enum { WIDTH = 9, HEIGHT = 5 };

// A letter's code is its red, green and blue.
static const char game_xml[] =
    "<game title='House'>\n"
    "<tile name='wall' color='35,35,35' wall='#886655'/>\n"
    "<tile name='floor' color='46,46,46' floor='#555555' ceiling='#333333'/>\n"
    "<tile name='exit' color='69,69,69' wall='#00ff00' exit='true'/>\n"
    "<tile name='locked' color='76,76,76' shape='door' wall='#ffff00' key='key'/>\n"
    "<tile name='gate' color='71,71,71' shape='door' wall='#0000ff' remote='true'/>\n"
    "<tile name='switch' color='83,83,83' wall='#ff0000' becomes='wall'/>\n"
    "<counter name='key' key='true' keep='level'/>\n"
    "<weapon name='sword' sprite='#ffffff'><melee damage='5'/></weapon>\n"
    "<actor name='me' controller='player'/>\n"
    "<actor name='key' color='107,107,107' sprite='#ffff00'><pickup><give "
    "what='key'/></pickup></actor>\n"
    "<actor name='sword' color='115,115,115' sprite='#ffffff'><pickup><give "
    "what='sword'/></pickup></actor>\n"
    "<actor name='imp' color='105,105,105' sprite='#ff0000' controller='chase' health='9' "
    "damage='1'/>\n"
    "%s\n"
    "<map name='cellar' image='cellar.png'><spawn actor='me' at='1.5,1.5'/>\n%s\n</map>\n"
    "<map name='attic' image='attic.png'><spawn actor='me' at='1.5,1.5'/></map>\n"
    "</game>\n";

static Maker maker;
static Arena arena;

// A corridor, whose tiles from 2,1 on are given.
static RcFile corridor(const char *name, const char *tiles)
{
    const char *letters = arena_format(&arena, "##########.%s###########################", tiles);
    Color pixels[WIDTH * HEIGHT];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i % WIDTH * HEIGHT + i / WIDTH] = OPAQUE | 0x010101U * letters[i];
    Writer png = {0};
    assert_true(png_write_image(&png, &(Image){pixels, WIDTH, HEIGHT, HEIGHT}));
    RcFile file = {name, arena_copy(&arena, png.data, png.size), png.size};
    writer_free(&png);
    return file;
}

static const char *listed(void)
{
    for (int i = 0; i < 16; i++)
        maker_wait(&maker, 0.5F);
    return test_problem_text(&arena, editor_problems(maker.editor));
}

static void open_game(const char *cellar, const char *attic, const char *definitions,
                      const char *in_cellar)
{
    const char *xml = arena_format(&arena, game_xml, definitions, in_cellar);
    RcFile files[] = {{"game.xml", xml, strlen(xml)},
                      corridor("cellar.png", cellar),
                      corridor("attic.png", attic)};
    maker_open_files(&maker, files, COUNT_OF(files));
}

#define PLAIN "......E"
#define OPENER(area) "<trigger on='use' area='" area "'><open area='4,1'/></trigger>"
#define NOTE(place) "<trigger on='use' " place "><message text='Hello'/></trigger>"

static void each_lack_is_told_until_it_is_mended(void **state)
{
    (void)state;
    static const struct {
        const char *advice, *cellar, *in_cellar, *definitions, *attic;
    } cases[] = {
        {NULL, PLAIN},
        {"door at 4,1 needs \"key\"", "E.L...#"},
        {"door at 4,1 needs \"key\"", "E.L...#", .attic = "k.....E"},
        {NULL, "k.L...E"},
        {NULL, "..L...E", "<give what='key'/>"},
        {NULL, "..L...E", "<spawn actor='box' at='2.5,1.5'/>",
         "<actor name='box' sprite='#fff' health='1' drop='key'/>"},
        {NULL, "..L...E", "<trigger on='start'><talk conversation='c'/></trigger>",
         "<conversation name='c'><line text='Here'><give what='key'/></line></conversation>"},
        {"nothing opens the door at 4,1", "E.G...#"},
        {"nothing opens the door at 4,1", "E.G...#",
         "<trigger on='start'><open area='5,1'/></trigger>"},
        {NULL, "..G...E", OPENER("1,0")},
        {NULL, "..G...E", "<trigger on='start'><open tile='gate'/></trigger>"},
        {"no way out", "......#"},
        {NULL, "......#", "<trigger on='enter' area='5,1'><end/></trigger>"},
        {NULL, "......#", "<trigger on='enter' area='5,1'><go map='attic'/></trigger>"},
        {"switch at 3,1 does nothing", "ES....#"},
        {NULL, ".S....E", "<trigger on='use' area='3,1'><open/></trigger>"},
        {"trigger at 4,1 waits", PLAIN, NOTE("area='4,1' prompt='use'")},
        {"trigger at 4,3 waits", PLAIN, NOTE("area='4,3'")},
        {NULL, PLAIN, NOTE("area='4,2'")},
        {NULL, PLAIN, NOTE("area='4,1' prompt='dig'")},
        {NULL, "..k...E", NOTE("area='4,1'")},
        {"no weapon to fight the \"imp\" at 5,1", "...i..E"},
        {NULL, "s..i..E"},
        {NULL, "...i..E", .attic = "s.....E"},
        {NULL, "...i..E", "", "<weapon name='wand' like='sword' owned='true'/>"},
        {NULL, "SLGi..#", "<trigger on='start'><run lua='local a = 1'/></trigger>"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_game(cases[i].cellar, cases[i].attic ? cases[i].attic : PLAIN,
                  cases[i].definitions ? cases[i].definitions : "",
                  cases[i].in_cellar ? cases[i].in_cellar : "");
        const char *advice = cases[i].advice, *said = listed();
        const RcProblems *problems = editor_problems(maker.editor);
        if (problems->errors || problems->list.count != (advice != NULL) ||
            (advice && !strstr(said, advice)))
            fail_msg("case %d: %s", i, said);
        maker_end(&maker);
    }
}

static void it_is_for_the_open_map_and_a_click_goes_there(void **state)
{
    (void)state;
    open_game("E..i..#", "..G.S.#", "", "");
    maker.editor->workspace->shows_problems = true;
    assert_null(strstr(listed(), "way out"));
    maker_press(&maker, editor_problems(maker.editor)->list.items->message);
    assert_float_equal(maker.editor->workspace->beacon.x, 5.5, 0);
    assert_float_equal(maker.editor->workspace->beacon.y, 1.5, 0);
    editor_go_to_place(maker.editor, "attic", 0, (Point){0});
    assert_int_equal(editor_problems(maker.editor)->list.count, 0);
    assert_non_null(strstr(listed(), "way out"));
    maker_look(&maker, "advice");
    maker_end(&maker);
}

static void starter_needs_a_weapon_once_it_has_a_monster(void **state)
{
    (void)state;
    maker_open(&maker, "starter");
    maker_choose(&maker, "Monsters", "imp");
    maker_click_tile(&maker, 3, 10);
    assert_non_null(strstr(listed(), "no weapon"));
    maker_choose(&maker, "Items", "sword");
    maker_click_tile(&maker, 4, 10);
    assert_string_equal(listed(), "");
    maker_end(&maker);
}

static void checking_the_game_gives_none(void **state)
{
    (void)state;
    open_game("SLGi..#", PLAIN, "", "");
    assert_non_null(strstr(listed(), "way out"));
    RcProblems problems = {0};
    Drafter *drafter = document_drafter(maker.editor->document);
    Game *game =
        drafter_open(drafter, project_folder(document_project(maker.editor->document)), &problems);
    game_check(game, (CheckOptions){0}, &arena, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    drafter_close(drafter, game);
    maker_end(&maker);
}

static void finished_games_get_none(void **state)
{
    (void)state;
    static const char *const folders[] = {
        "templates/empty", "templates/shooter", "templates/story", "starter",
        "brimstone",       "moonfish",          "lighthouse",      "lab"};
    Drafter *drafter = drafter_new(on_disk(BUNDLED_FOLDER));
    for (int i = 0; i < COUNT_OF(folders); i++) {
        RcProblems problems = {0};
        Game *game = drafter_open(
            drafter, on_disk(arena_format(&arena, "%s/%s", BUNDLED_FOLDER, folders[i])), &problems);
        assert_non_null(game);
        FOR_EACH (const MapDef, map, game->maps)
            advise_on_map(game, map, &problems);
        assert_string_equal(test_problem_text(&arena, &problems), "");
        drafter_close(drafter, game);
    }
    drafter_free(drafter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lack_is_told_until_it_is_mended),
        cmocka_unit_test(it_is_for_the_open_map_and_a_click_goes_there),
        cmocka_unit_test(starter_needs_a_weapon_once_it_has_a_monster),
        cmocka_unit_test(checking_the_game_gives_none),
        cmocka_unit_test(finished_games_get_none),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
