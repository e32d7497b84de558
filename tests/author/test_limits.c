// Each limit that docs/limits.md states for XML: a game at it is accepted, and one beyond is
// refused with the limit's name.
#include "author/workshop.h"
#include "author/xml.h"

// Each copy has its own number for the first %d, counted from 0, and the next number for the
// second.
static const char *repeated(const char *format, int count)
{
    Writer all = {0};
    for (int i = 0; i < count; i++) {
        int number = i;
        for (const char *at = format; *at; at++) {
            if (*at == '%' && *++at == 'd')
                write_format(&all, "%d", number++);
            else
                write_u8(&all, (uint8_t)*at);
        }
    }
    const char *text = arena_string(&folder.arena, count ? (const char *)all.data : "", all.size);
    writer_free(&all);
    return text;
}

static void write_game(const char *xml)
{
    test_folder_write(
        &folder, "game.xml",
        TEXT("<game>" BRICK_AND_GROUND "<map name='a' image='a.png'/>%s</game>", xml));
    test_folder_draw(&folder, "a.png", "@.");
}

static void so_many_and_no_more(void **state)
{
    (void)state;
    static const struct {
        const char *before, *each, *after;
        int most;
        const char *message;
    } limits[] = {
        {"", "<counter name='c%d'/>", "", 256 - BUILT_IN_COUNTERS, "limit of 256 counters"},
        {"", "<weapon name='w%d'/>", "", 256 - BUILT_IN_COUNTERS, "limit of 256 counters"},
        {"", "<tile name='t%d'/>", "", 60000 - 2, "limit of 60000 tiles"},
        {"", "<actor name='a%d' faction='f%d'/>", "", 32 - 3, "limit of 32 factions"},
        {"", "<action name='a%d' label='A'/>", "", 8, "limit of 8 actions"},
        {"<actor name='a'>", "<trigger on='use'/>", "</actor>", 12, "limit of 12 triggers"},
        {"<conversation name='a'><line text='a'>", "<choice text='%d'/>", "</line></conversation>",
         9, "limit of 9 choices"},
        {"<conversation name='a'><line text='", "a", "'/></conversation>", 2000,
         "limit of 2000 bytes"},
        {"<action name='a' label='A'><say text='", "a", "'/></action>", 2000,
         "limit of 2000 bytes"},
        {"<conversation name='a'><line text='a'><choice text='", "a", "'/></line></conversation>",
         250, "limit of 250 bytes"},
        {"<map name='b' image='a.png'>", "<storey image='air.png' z='%d.5'/>", "</map>", 15,
         "limit of 16 storeys"},
        {"", "<include file='empty.xml'/>", "", 4096, "limit of 4096 includes"},
    };
    test_folder_write(&folder, "empty.xml", "<game/>");
    test_folder_draw(&folder, "air.png", "  ");
    for (int i = 0; i < COUNT_OF(limits); i++) {
        for (int more = 0; more < 2; more++) {
            write_game(TEXT("%s%s%s", limits[i].before,
                            repeated(limits[i].each, limits[i].most + more), limits[i].after));
            if (more)
                assert_refused(limits[i].message);
            else
                assert_clean();
        }
    }
}

static void so_much_and_no_more(void **state)
{
    (void)state;
    static const char *const limits[][5] = {
        {"<actor name='a' lifetime='", "3600", "3600.02", "'/>", "up to an hour"},
        {"<actor name='a' lifetime='", "252000t", "252001t", "'/>", "up to an hour"},
        {"<counter name='a' start='", "1000000000", "1000000001", "'/>", "to 1000000000"},
        {"<tile name='a' floor-z='", "-64", "-64.01", "'/>", "from -64 to 64"},
        {"<tile name='a' ceiling-z='", "64", "64.01", "'/>", "from -64 to 64"},
        {"<conversation name='a'><line text='a' keypad='", "8", "9", "'/></conversation>",
         "from 0 to 8"}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        write_game(TEXT("%s%s%s", limits[i][0], limits[i][1], limits[i][3]));
        assert_clean();
        write_game(TEXT("%s%s%s", limits[i][0], limits[i][2], limits[i][3]));
        assert_refused(limits[i][4]);
    }
}

static void a_map_has_so_many_tiles_a_side(void **state)
{
    (void)state;
    static const struct {
        const char *rules, *message;
        int side;
    } limits[] = {{"free", "1024x1024", 1024}, {"classic", "64x64", 64}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        test_folder_write(&folder, "game.xml",
                          TEXT("<game rules='%s'>" BRICK_AND_GROUND
                               "<map name='a' image='a.png'/></game>",
                               limits[i].rules));
        test_folder_draw(&folder, "a.png", TEXT("@%s", repeated(".", limits[i].side - 1)));
        assert_clean();
        test_folder_draw(&folder, "a.png", TEXT("@%s", repeated(".", limits[i].side)));
        assert_refused(limits[i].message);
    }
}

static void likes_go_32_deep(void **state)
{
    (void)state;
    const char *heir = "<actor name='a%d' like='a%d'/>";
    write_game(TEXT("%s<actor name='a32' score='7'/>", repeated(heir, 32)));
    assert_clean();
    assert_int_equal(((const ActorDef *)GAME_FIND(game->actors, "a0"))->score, 7);
    write_game(TEXT("%s<actor name='a33'/>", repeated(heir, 33)));
    assert_refused("\"like\" on \"like\" is beyond the limit of 32");
}

static void images_name_later_ones_32_deep(void **state)
{
    (void)state;
    const char *alias = "<image name='a%d' file='a%d'/>";
    write_game(TEXT("%s<image name='a32' file='a.png'/>", repeated(alias, 32)));
    assert_clean();
    assert_int_equal(((const ImageDef *)GAME_FIND(game->images, "a0"))->file.items->width, 2);
    write_game(TEXT("%s<image name='a33' file='a.png'/>", repeated(alias, 33)));
    assert_refused("beyond the limit of 32 images");
}

static void includes_go_16_deep(void **state)
{
    (void)state;
    write_game("<include file='1.xml'/>");
    for (int i = 1; i < 16; i++)
        test_folder_write(&folder, TEXT("%d.xml", i),
                          TEXT("<game><include file='%d.xml'/></game>", i + 1));
    test_folder_write(&folder, "16.xml", "<game><actor name='deep'/></game>");
    assert_clean();
    assert_non_null(GAME_FIND(game->actors, "deep"));
    test_folder_write(&folder, "16.xml", "<game><include file='17.xml'/></game>");
    test_folder_write(&folder, "17.xml", "<game/>");
    assert_refused("16.xml:1:7: including \"17.xml\" is beyond the limit of 16 includes");
}

static bool reads(const char *xml)
{
    RcProblems problems = {0};
    bool is_read =
        xml_read((Bytes){(const uint8_t *)xml, strlen(xml)}, "a.xml", "", &folder.arena, &problems);
    said = test_problem_text(&folder.arena, &problems);
    problems_clear(&problems);
    return is_read;
}

static void a_file_has_so_many_elements_so_deep(void **state)
{
    (void)state;
    assert_true(reads(TEXT("%s%s", repeated("<a>", 32), repeated("</a>", 32))));
    assert_false(reads(TEXT("%s%s", repeated("<a>", 33), repeated("</a>", 33))));
    assert_said("beyond the limit of 32");
    assert_true(reads(TEXT("<a>%s</a>", repeated("<a/>", 249999))));
    assert_false(reads(TEXT("<a>%s</a>", repeated("<a/>", 250000))));
    assert_said("beyond the limit of 250000 elements");
}

static void entities_may_make_a_large_file_four_times_as_long(void **state)
{
    (void)state;
    const char *head = TEXT("<!DOCTYPE a [<!ENTITY e '%s'>]>", repeated("a", 400000));
    assert_true(reads(TEXT("%s<a b='&e;&e;&e;'/>", head)));
    assert_false(reads(TEXT("%s<a b='&e;&e;&e;&e;'/>", head)));
    assert_said("its entities expand");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(so_many_and_no_more),
        WORKSHOP_TEST(so_much_and_no_more),
        WORKSHOP_TEST(a_map_has_so_many_tiles_a_side),
        WORKSHOP_TEST(likes_go_32_deep),
        WORKSHOP_TEST(images_name_later_ones_32_deep),
        WORKSHOP_TEST(includes_go_16_deep),
        WORKSHOP_TEST(a_file_has_so_many_elements_so_deep),
        WORKSHOP_TEST(entities_may_make_a_large_file_four_times_as_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
