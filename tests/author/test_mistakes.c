// Each kind of mistake that a maker can make, and the message that points at it.
#include <zlib.h>

#include "author/workshop.h"

#define ROOM "#####\n#@..#\n#####"
#define MAP "<map name='cellar' image='map.png'/>"

// The mistake starts on line 2.
static void write_game(const char *mistake, const char *map)
{
    test_folder_write(&folder, "game.xml",
                      TEXT("<game>" BRICK_AND_GROUND MAP "\n%s\n</game>", mistake));
    test_folder_draw(&folder, "map.png", map);
}

typedef struct {
    const char *xml, *message;
} Mistake;

static void assert_each_refused(const Mistake *mistakes, int count)
{
    for (int i = 0; i < count; i++) {
        write_game(mistakes[i].xml, ROOM);
        assert_refused(mistakes[i].message);
    }
}

static void each_mistake_in_a_definition_has_its_message(void **state)
{
    (void)state;
    static const Mistake mistakes[] = {
        {"<tiel name='a'/>",
         "game.xml:2:1: <game> has no element \"tiel\"; did you mean \"tile\"?"},
        {"<inclde file='a.xml'/>", "did you mean \"include\"?"},
        {"<actor name='a'><pikup/></actor>",
         "2:17: <actor> has no element \"pikup\"; did you mean \"pickup\"?"},
        {"<actor name='a' helth='1'/>",
         "2:17: <actor> has no attribute \"helth\"; did you mean \"health\"?"},
        {"<actor name='a' liek='hero'/>", "did you mean \"like\"?"},
        {"<actor name='a' xyzzy-plugh='1'/>", "has no attribute \"xyzzy-plugh\"\n"},
        {"<actor name='a' drop='heor'/>",
         "2:17: drop=\"heor\": there is no such actor; did you mean \"hero\"?"},
        {"<actor name='a' like='her'/>",
         "like=\"her\": there is no such actor; did you mean \"hero\"?"},
        {"<actor name='a' controller='playr'/>", "no such controller; did you mean \"player\"?"},
        {"<actor name='a' moves='fyl'/>",
         "must be one of: walk fly swim wade ghost; did you mean \"fly\"?"},
        {"<image name='imp' file='#fff'/><actor name='a' sprite='inp'/>",
         "no image called \"inp\"; did you mean \"imp\"?"},
        {"<image name='imp' file='#fff'/><actor name='a' sprite='imp:1'/>",
         "no such cell; the image has 1"},
        {"<image name='imp' file='map.png' cells='2,1'/>",
         "5x3 pixels does not divide into 2 by 1 cells"},
        {"<actor name='a'><state name='idle' time='1' next='idel'/></actor>",
         "no such state; did you mean \"idle\"?"},
        {"<actor name='a'\n  health='1,5'/>", "game.xml:3:3: health=\"1,5\": not one whole number"},
        {"<actor name='\xc3\xa9' sprite = '#fff'\r\n\tspeed=\"1,5\"/>",
         "3:2: speed=\"1,5\": not a number such as 1.5"},
        {"<actor name='a' speed='fast'/>", "speed=\"fast\": not a number"},
        {"<actor name='a' speed='nan'/>", "speed=\"nan\": not a number"},
        {"<actor name='a' health='99999999999'/>", "health=\"99999999999\": not one whole number"},
        {"<actor name='a' radius='-1'/>", "radius=\"-1\": must be from 0 to 4"},
        {"<actor name='a' lifetime='3 days'/>", "not seconds such as 0.5"},
        {"<tile name='a' color='#12'/>", "color=\"#12\": not a colour"},
        {"<tile name='a' color='#232323'/>", "has the same colour as"},
        {"<tile name='brick'/>", "2:1: the tile \"brick\" is also defined at game.xml:1"},
        {"<sound name='a' abstract='true' volme='1'/>", "did you mean \"volume\"?"},
        {"<actor name='a' abstract='ture'/>", "2:17: abstract=\"ture\": must be one of"},
        {"<actor name='a'><trigger on='enter'/></actor>", "on=\"enter\" never happens to an actor"},
        {"<tile name='a'><trigger on='start'/></tile>", "on=\"start\" never happens to a tile"},
        {"<map name='b' image='map.png'><trigger on='touch'/></map>",
         "on=\"touch\" never happens to a map"},
        {"<tile/>", "2:1: <tile> needs a name"},
        {"<sound name='a'/>", "2:1: <sound> needs the attribute \"file\""},
        {"<map name='b'/>", "<map> needs the attribute \"image\" or \"tiled\""},
        {"<tile name='a' wall='art/moss.png'/>", "2:16: there is no file \"art/moss.png\"\n"},
        {"<tile name='a' wall='mpa.png'/>",
         "there is no file \"mpa.png\"; did you mean \"map.png\"?"},
        {"<tile name='a' wall='game.xml'/>", "game.xml: not a PNG image"},
        {"<sound name='a' file='map.png'/>", "map.png: a sound must be WAV or Ogg Vorbis"},
        {"<include file='more.xml'/>", "2:10: there is no file \"more.xml\""},
        {"<tile name='a' wall='../map.png'/>",
         "2:16: \"../map.png\" is not a file inside the game's folder"},
        {"<tile name='a' wall='art\\..\\..\\map.png'/>", "is not a file inside the game's folder"},
        {"<tile name='a' wall='C:\\art\\map.png'/>", "is not a file inside the game's folder"},
        {"<tile name='a' wall='/map.png'/>", "is not a file inside the game's folder"},
        {"<include file='./GAME.xml'/>", "2:1: including \"./GAME.xml\" goes round in a circle"},
        {"<actor name='a' like='a'/>", "2:1: \"like\" goes round in a circle"},
        {"<actor name='a' like='b'/><actor name='b' like='b'/>",
         "2:27: \"like\" goes round in a circle, back to \"b\""},
        {"<image name='a' file='b'/><image name='b' file='#fff | a:0'/>",
         "2:43: file=\"#fff | a:0\": the images go round in a circle, back to \"a\""},
        {"<image name='a' file='a'/>", "the images go round in a circle, back to \"a\""},
        {"<actor name='a'><pickup><shake/></pickup></actor>", "has no element \"shake\"\n"},
        {"<actor name='a' scale='2'/>", "has no attribute \"scale\"\n"},
        {"<actor name='a'><state name='spin' time='0' next='spin'/></actor>",
         "the state \"spin\" leads back to itself in no time"},
        {"<map name='b' image='map.png'>\n<spawn actor='hero' at='0.5,1'/></map>",
         "3:1: the spawn at 0.5,1 is in a wall"},
        {"<map name='b' image='map.png'>\n<spawn actor='hero' at='9,1'/></map>",
         "3:1: the spawn at 9,1 is outside the map"},
    };
    assert_each_refused(mistakes, COUNT_OF(mistakes));
}

static void each_mistake_in_xml_has_its_message(void **state)
{
    (void)state;
    static const Mistake mistakes[] = {
        {"<actor name='a'>", "3:3: the <actor> of line 2 is not closed by /> or </actor>"},
        {"<actor name=a/>", "2:13: not well-formed"},
        {"<actor name='caf\xe9'/>", "2:17: not well-formed: save the file as UTF-8"},
        {"<!-- ----- -->", "2:8: not well-formed: a comment cannot have -- in it"},
        {"<!-- a -- b -->", "a comment cannot have -- in it"},
        {"<!-- a --->", "a comment cannot have -- in it"},
        {"<!-- a", "2:1: the file ends before this tag or comment does"},
        {"<actor name='a < b'/>", "in a value, write < as &lt;"},
        {"<actor name='a & b'/>", "not well-formed: write & as &amp;"},
        {"<actor name='R&D'/>", "not well-formed: write & as &amp;"},
        {"<actor name='\x1b[1ma'/>", "2:14: not well-formed: there is a control code here"},
        {"</game><game>", "2:8: this comes after the end of the outermost element"},
        {"<actor name='a'/>>", "there is text outside any attribute"},
    };
    assert_each_refused(mistakes, COUNT_OF(mistakes));
}

static void a_file_that_cannot_be_read_at_all_is_told_why(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"", "game.xml:1:1: the file is empty"},
        {"<!-- To do. -->", "the file has no element in it"},
        {"\n<?xml version='1.0'?><game/>", "game.xml:2:1: nothing may come before <?xml"},
        {"<?xml version='1.0' encoding='windows-1252'?><game/>",
         "the encoding \"windows-1252\" cannot be read; save the file as UTF-8"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        test_folder_write(&folder, "game.xml", files[i][0]);
        assert_refused(files[i][1]);
    }
}

static void an_image_may_name_a_later_one(void **state)
{
    (void)state;
    write_game(
        "<image name='hero' file='sheet:6'/><image name='sheet' file='map.png' cells='5,3'/>",
        ROOM);
    assert_clean();
    const ImageDef *image = GAME_FIND(game->images, "hero");
    assert_int_equal(image->file.count, 1);
    assert_int_equal(image_pixel(image->file.items, 0, 0), 0xff404040);
}

static void mistakes_in_a_map_name_the_pixel(void **state)
{
    (void)state;
    write_game("", "#####\n#@.$$\n#####");
    assert_refused("map.png: pixel 3,1: no tile or actor has the colour #242424; the nearest is "
                   "\"brick\" (#232323)");
    write_game("", "#####\n#@A.#\n#####");
    assert_refused("the nearest is \"hero\"");
    write_game("", "#####\n#...#\n#####");
    assert_refused("the map \"cellar\" has no player start");
    write_game("<map name='b' image='map.png | things.png'/>", ROOM);
    test_folder_draw(&folder, "things.png", "     \n    @\n     ");
    assert_refused("things.png: pixel 4,1: \"hero\" is in a wall");
    test_folder_draw(&folder, "things.png", "  \n  ");
    assert_refused("things.png: 2x2 pixels, but the map's first image has 5x3");
}

static void exits_and_keys_must_be_in_reach(void **state)
{
    (void)state;
    const char *things =
        "<tile name='exit' color='88,88,88' wall='#0f0' exit='true'/>"
        "<tile name='gate' color='43,43,43' wall='#00f' shape='door' key='gold'/>"
        "<counter name='gold' key='true'/>"
        "<actor name='key' color='107,107,107'><pickup><give what='gold'/></pickup></actor>";
    write_game(things, "######\n#@k+.X\n######");
    assert_clean();
    write_game(things, "######\n#@k#.X\n######");
    assert_refused("map.png: pixel 5,1: the exit at 5,1 of the map \"cellar\" cannot be reached");
    write_game(things, "######\n#@.+kX\n######");
    check_folder(false);
    assert_said(
        "map.png: pixel 4,1: the key \"key\" at 4,1 of the map \"cellar\" cannot be reached");
    assert_true(errors);
}

static void one_run_reports_them_all(void **state)
{
    (void)state;
    write_game("<tiel/>\n<actor name='a' health='x' sprite='none.png'/>\n"
               "<map name='b' image='map.png'><spawn actor='hero' at='0,0'/></map>",
               "#####\n#@.!#\n###~#");
    check_folder(false);
    const char *const expected[] = {"2:1: <game> has no", "3:17: health", "3:28: there is no file",
                                    "pixel 3,1",          "pixel 3,2",    "is in a wall"};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_said(expected[i]);
}

static void a_wall_without_its_picture_is_still_a_wall(void **state)
{
    (void)state;
    write_game("<tile name='x' color='120,120,120' wall='none.png'/>\n"
               "<map name='b' image='map.png'><spawn actor='hero' at='0,0'/></map>",
               "x@.");
    check_folder(false);
    assert_said("there is no file \"none.png\"");
    assert_said("the spawn at 0,0 is in a wall");
}

static void a_name_is_no_longer_than_a_save_can_hold(void **state)
{
    (void)state;
    write_game(TEXT("<actor name='%0255d'/>", 1), ROOM);
    assert_clean();
    write_game(TEXT("<actor name='%0256d'/>", 1), ROOM);
    assert_refused("2:8: a name is beyond the limit of 255 bytes");
}

static void general_attributes_take_any_case_and_spaces(void **state)
{
    (void)state;
    write_game("<sound name='a' abstract=' Yes '/>", ROOM); // it would need a file otherwise
    assert_clean();
    Attribute edition = {"edition", "Wolf |\n\tSPEAR"};
    Node node = {.attributes = {&edition, 1}};
    assert_true(pack_wants(&(Pack){.tags = "spear spear-demo"}, &node));
    assert_false(pack_wants(&(Pack){.tags = "spear-demo"}, &node));
}

static void entities_stay_inside_the_file(void **state)
{
    (void)state;
    const char *body = "<game title='&t;'>" BRICK_AND_GROUND MAP "%s</game>";
    test_folder_draw(&folder, "map.png", ROOM);
    test_folder_write(&folder, "other.xml", "<actor name='a'/>");
    test_folder_write(&folder, "other.dtd", "not a DTD, and never read");
    test_folder_write(&folder, "game.xml",
                      TEXT("<!DOCTYPE game SYSTEM '%s/other.dtd' [<!ENTITY t 'Tomb'>]>%s",
                           folder.path, TEXT(body, "")));
    assert_clean();
    assert_string_equal(game->title, "Tomb");
    const char *doctype = "<!DOCTYPE game SYSTEM 'other.dtd' [<!ENTITY t 'Tomb'>]>";
    const char *uses[] = {"<actor name='&amp;&#65;&t;'/>", "<actor name='&t;&o;'/>", "&o;"};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        test_folder_write(&folder, "game.xml", TEXT("%s%s", doctype, TEXT(body, uses[i])));
        if (i == 0)
            assert_clean();
        else
            assert_refused("undefined entity");
    }
    test_folder_write(&folder, "game.xml",
                      TEXT("<!DOCTYPE game [<!ENTITY t 'T'><!ENTITY o SYSTEM 'other.xml'>]>%s",
                           TEXT(body, "&o;")));
    assert_refused("external entities are not allowed");
    test_folder_write(
        &folder, "game.xml",
        TEXT("<!DOCTYPE game [<!ENTITY t 'T'><!ENTITY %% o SYSTEM 'other.dtd'>%%o;]>%s",
             TEXT(body, "")));
    assert_refused("external entities are not allowed");
    const char *bomb = "<!ENTITY e0 'ha'>";
    for (int i = 1; i <= 40; i++)
        bomb = TEXT("%s<!ENTITY e%d '&e%d;&e%d;'>", bomb, i, i - 1, i - 1);
    test_folder_write(&folder, "game.xml",
                      TEXT("<!DOCTYPE game [%s<!ENTITY t '&e40;'>]>%s", bomb, TEXT(body, "")));
    assert_refused("its entities expand to far more than the file's size");
    const char *deep = "";
    for (int i = 0; i < 40; i++)
        deep = TEXT("<a>%s</a>", deep);
    write_game(deep, ROOM);
    assert_refused("nested too deeply");
}

// Only its header says so, so the limit is met before any pixel is read.
static void claim_size(const char *name, uint32_t width, uint32_t height)
{
    Bytes file = test_read_file(&folder.arena, test_folder_draw(&folder, name, "."));
    uint8_t *bytes = arena_copy(&folder.arena, file.data, file.size);
    for (int i = 0; i < 4; i++) {
        bytes[19 - i] = (uint8_t)(width >> 8 * i);
        bytes[23 - i] = (uint8_t)(height >> 8 * i);
    }
    for (int i = 0; i < 4; i++)
        bytes[32 - i] = (uint8_t)(crc32(0, bytes + 12, 17) >> 8 * i);
    write_raw(name, (Bytes){bytes, file.size});
}

static const char *crowded_room(int width, int height, int actors)
{
    char *lines = arena_alloc(&folder.arena, height, width + 1);
    for (int i = 0; i < width * height; i++) {
        lines[i + i / width] = i == 0 ? '@' : i < actors ? 'x' : '.';
        lines[i + i / width + 1] = i + 1 < width * height ? '\n' : '\0';
    }
    return lines;
}

static void the_limits_are_exact(void **state)
{
    (void)state;
    write_game("<actor name='x' color='120,120,120'/>", crowded_room(1024, 20, 20000));
    assert_clean();
    write_game("<actor name='x' color='120,120,120'/>", crowded_room(1024, 20, 20001));
    assert_refused("the map \"cellar\" is beyond the limit of 20000 actors");
    claim_size("map.png", 8000, 1025);
    assert_refused("map.png: 8000x1025 tiles is beyond the limit of 1024x1024");
    write_game("<tile name='a' wall='big.png'/>", ROOM);
    claim_size("big.png", 8193, 1);
    assert_refused("big.png: 8193x1 pixels is beyond the limit of 8192x8192");
    claim_size("big.png", 8192, 2);
    assert_refused("big.png: cannot decode the PNG image");
    Writer spawns = {0};
    for (int i = 0; i <= 20000; i++)
        write_format(&spawns, "<spawn actor='hero' at='1,1'/>");
    write_game(TEXT("<map name='b' image='map.png'>%.*s</map>", (int)spawns.size,
                    (const char *)spawns.data),
               ROOM);
    writer_free(&spawns);
    assert_refused("the map \"b\" is beyond the limit of 20000 actors");
}

static void what_the_classic_rules_ignore_is_named(void **state)
{
    (void)state;
    write_game("<actor name='a'><trigger on='start'/></actor>", ROOM);
    assert_clean();
    test_folder_write(&folder, "game.xml",
                      "<game rules='classic'>" BRICK_AND_GROUND MAP
                      "\n<actor name='a'><trigger on='start'/></actor></game>");
    check_folder(false);
    assert_said("game.xml:2:17: warning: <trigger> has no effect under the classic rules");
}

static void an_attribute_of_the_other_rules_is_named(void **state)
{
    (void)state;
    write_game("<actor name='a' marksman='true' mass='2'/>", ROOM);
    check_folder(false);
    assert_said("game.xml:2:17: warning: \"marksman\" has no effect under the free rules");
    test_folder_write(&folder, "game.xml",
                      "<game rules='classic'>" BRICK_AND_GROUND MAP
                      "\n<actor name='a' mass='2'><pickup><remove/></pickup></actor></game>");
    check_folder(false);
    assert_said("game.xml:2:17: warning: \"mass\" has no effect under the classic rules");
    assert_said("game.xml:2:34: warning: <remove> has no effect under the classic rules");
}

static void a_zero_that_counts_as_left_out_is_named(void **state)
{
    (void)state;
    write_game("<actor name='a' run-speed='0'/>", ROOM);
    check_folder(false);
    assert_said("game.xml:2:17: warning: run-speed=\"0\" is the same as leaving it out");
    write_game("<actor name='a' run-speed='9'/><actor name='b' like='a' run-speed='0'/>", ROOM);
    assert_clean();
}

static void a_second_of_what_there_is_one_of_gets_a_warning(void **state)
{
    (void)state;
    test_folder_draw(&folder, "map.png", "@.");
    test_folder_write(&folder, "game.xml",
                      "<game>" BRICK_AND_GROUND "<map name='m' image='map.png'/>\n"
                      "<actor name='lamp'><light radius='2'/>\n<light radius='5'/></actor>\n"
                      "<actor name='torch' like='lamp'><light radius='3'/><light color='#f00'/>"
                      "</actor></game>");
    check_folder(false);
    assert_non_null(game);
    assert_said("game.xml:3:1: warning: <actor> can have only one <light>, so this overrides the "
                "one on line 2");
    assert_string_equal(strchr(said, '\n'), "\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(each_mistake_in_a_definition_has_its_message),
        WORKSHOP_TEST(each_mistake_in_xml_has_its_message),
        WORKSHOP_TEST(a_file_that_cannot_be_read_at_all_is_told_why),
        WORKSHOP_TEST(an_image_may_name_a_later_one),
        WORKSHOP_TEST(mistakes_in_a_map_name_the_pixel),
        WORKSHOP_TEST(exits_and_keys_must_be_in_reach),
        WORKSHOP_TEST(one_run_reports_them_all),
        WORKSHOP_TEST(a_wall_without_its_picture_is_still_a_wall),
        WORKSHOP_TEST(a_name_is_no_longer_than_a_save_can_hold),
        WORKSHOP_TEST(general_attributes_take_any_case_and_spaces),
        WORKSHOP_TEST(entities_stay_inside_the_file),
        WORKSHOP_TEST(the_limits_are_exact),
        WORKSHOP_TEST(what_the_classic_rules_ignore_is_named),
        WORKSHOP_TEST(an_attribute_of_the_other_rules_is_named),
        WORKSHOP_TEST(a_zero_that_counts_as_left_out_is_named),
        WORKSHOP_TEST(a_second_of_what_there_is_one_of_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
