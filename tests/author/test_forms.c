// Files as people really save them give the same game as clean ones.
#include "author/workshop.h"

static const char clean[] =
    "<game title=\"Caf\xc3\xa9\">\n" BRICK_AND_GROUND "\n"
    "<tile name=\"moss\" color=\"109,109,109\" wall=\"art/moss.png\"/>\n"
    "<actor name=\"rat\" health=\"1,2,3,4\" speed=\"1.5\"/>\n"
    "<map name=\"cellar\" image=\"map.png\"><spawn actor=\"rat\" at=\"2.5,1.5\"/></map>\n"
    "</game>\n";

static void assert_same_game(void)
{
    test_folder_draw(&folder, "map.png", "##m#\n#@.#\n####");
    test_folder_draw(&folder, "art/moss.png", "ab");
    assert_clean();
    assert_string_equal(game->title, "Caf\xc3\xa9");
    assert_int_equal(image_pixel(tile_at(2, 0)->wall.items, 1, 0), 0xff626262);
    const Spawn *rat = game->maps.items->spawns.items;
    assert_int_equal(rat->at.x, FIXED(2.5));
    assert_int_equal(rat->actor->speed, FIXED(1.5));
    assert_int_equal(rat->actor->health[2], 3);
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    return at ? TEXT("%.*s%s%s", (int)(at - text), text, new, replaced(at + strlen(old), old, new))
              : text;
}

static void spellings_do_not_matter(void **state)
{
    (void)state;
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"<game", "\xef\xbb\xbf<game"},
        {"<game", "<?xml version='1.0' encoding='UTF-8'?><!-- Mine. --><game"},
        {"<game title=\"Caf\xc3\xa9",
         "<?xml version='1.0' encoding='ISO-8859-1'?><game title=\"Caf\xe9"},
        {"art/moss.png", "Art\\MOSS.PNG"},
        {"art/moss.png", " ./art//../art/moss.png "},
        {",", " , "},
        {"1.5\"", "1.5f\""},
        {"speed", "Speed"},
        {"\"rat\" at", "\"RAT\" at"},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_non_null(strstr(clean, changes[i][0]));
        test_folder_write(&folder, "GAME.XML", replaced(clean, changes[i][0], changes[i][1]));
        assert_same_game();
    }
}

static void write_utf16(const char *latin1, bool big_endian)
{
    Writer file = {0};
    write_u16(&file, big_endian ? 0xfffe : 0xfeff);
    for (; *latin1; latin1++)
        write_u16(&file, (uint16_t)((uint8_t)*latin1 << 8 * big_endian));
    write_raw("game.xml", writer_bytes(&file));
    writer_free(&file);
}

static void utf16_reads_the_same(void **state)
{
    (void)state;
    const char *latin1 = replaced(clean, "\xc3\xa9", "\xe9");
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        write_utf16(latin1, big_endian);
        assert_same_game();
        write_utf16(replaced(latin1, " speed=\"1.5", "\n speed=\"1,5"), big_endian);
        assert_refused("game.xml:5:2: speed=\"1,5\"");
        write_utf16(replaced(latin1, "<map", "<!-- a -- b --><map"), big_endian);
        assert_refused("a comment cannot have -- in it");
        // Editors change the encoding, but not the line that names it.
        write_utf16(TEXT("<?xml version='1.0' encoding='UTF-8'?>%s", latin1), big_endian);
        assert_same_game();
    }
    test_folder_write(&folder, "game.xml",
                      TEXT("<?xml version='1.0' encoding='utf-16'?>%s", clean));
    assert_same_game();
}

static void a_path_is_relative_to_its_file(void **state)
{
    (void)state;
    test_folder_write(&folder, "game.xml", "<game><include file='parts\\Cellar.xml'/></game>");
    test_folder_write(&folder, "parts/cellar.xml",
                      replaced(replaced(clean, "art/", "../art/"), "map.png", "..\\map.png"));
    assert_same_game();
}

static void an_article_may_have_any_line_ends(void **state)
{
    (void)state;
    test_folder_write(
        &folder, "game.xml",
        replaced(clean, "<map", "<screen name='a' kind='article' text='a.txt'/><map"));
    test_folder_write(&folder, "a.txt", "one\rtwo\r\nthree\n\r");
    assert_same_game();
    Bytes text = ((const ScreenDef *)GAME_FIND(game->screens, "a"))->text->text.markup;
    assert_string_equal(TEXT("%.*s", (int)text.size, text.data), "one\ntwo\r\nthree\n\n");
}

static void text_in_utf16_is_told_of(void **state)
{
    (void)state;
    static const uint8_t text[] = {0xff, 0xfe, 'a', 0, '\n', 0};
    write_raw("a.txt", (Bytes){text, sizeof text});
    test_folder_draw(&folder, "map.png", "##m#\n#@.#\n####");
    test_folder_draw(&folder, "art/moss.png", "ab");
    static const char *const users[] = {"<screen name='a' kind='article' text='a.txt'/><map",
                                        "<script file='a.txt'/><map"};
    for (int i = 0; i < COUNT_OF(users); i++) {
        test_folder_write(&folder, "game.xml", replaced(clean, "<map", users[i]));
        check_folder(false);
        assert_said("a.txt:1: ");
        assert_said("it has zero bytes in it; save it as UTF-8");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(spellings_do_not_matter),
        WORKSHOP_TEST(utf16_reads_the_same),
        WORKSHOP_TEST(a_path_is_relative_to_its_file),
        WORKSHOP_TEST(an_article_may_have_any_line_ends),
        WORKSHOP_TEST(text_in_utf16_is_told_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
