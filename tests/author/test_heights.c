// Where a map's heights come from, and what is said of bad ones.
#include <math.h>

#include "author/workshop.h"

#define LAWN "<tile name='lawn' color='44,44,44' floor='#080'/>"

// The map's children begin on line 3. `other` is drawn as other.png.
static void write_game(const char *tiles, const char *in_map, const char *ground, const char *other)
{
    test_folder_write(&folder, "game.xml",
                      TEXT("<game>" BRICK_AND_GROUND LAWN
                           "\n%s<map name='m' image='map.png'>\n%s</map></game>",
                           tiles, in_map));
    test_folder_draw(&folder, "map.png", ground);
    test_folder_draw(&folder, "other.png", other);
}

// Each square's spaces from the top down, as floor..ceiling.
static const char *spaces(void)
{
    assert_clean();
    World *world = test_start(game, 0);
    const char *text = "";
    for (int x = 0; x < game->maps.items->width; x++) {
        RcSpace space;
        text = TEXT("%s%s", text, x ? " |" : "");
        for (double z = 64; rc_world_space(world, x + 0.5, 0.5, z, &space) && space.floor <= z;
             z = space.floor - 0.01)
            text = isinf(space.ceiling) ? TEXT("%s %.3g", text, space.floor)
                                        : TEXT("%s %.3g..%.3g", text, space.floor, space.ceiling);
    }
    rc_world_free(world);
    return text;
}

static void tiles_have_heights_and_areas_override_them(void **state)
{
    (void)state;
    static const char tiles[] = "<tile name='step' color='49,49,49' floor='#888' floor-z='0.2'/>"
                                "<tile name='hall' color='50,50,50' floor='#555' ceiling='#222' "
                                "ceiling-z='2' top-z='2.25'/>"
                                "<tile name='tower' color='51,51,51' wall='#888' top-z='3'/>";
    write_game(tiles, "", "@,123#.", ".");
    assert_string_equal(spaces(), " 0 | 0 | 0.2 | 2.25 0..2 | 3 | 1 | 1 0..1");
    write_game(tiles,
               "<heights area='2,0,2,1' floor-z='-0.2'/><heights area='3,0,3,1' "
               "top-z='4'/><heights area='3,0' floor-z='0.05'/>",
               "@,123#.", ".");
    assert_string_equal(spaces(), " 0 | 0 | -0.2 | 4 0.05..2 | 4 | 4 | 1 0..1");
}

static void a_storey_counts_from_its_z_and_is_air_where_transparent(void **state)
{
    (void)state;
    write_game("",
               "<storey image='other.png' z='1.5'/><heights area='4,0' storey='1' floor-z='0.5'/>",
               "@,,,,", " ,.#,");
    assert_string_equal(spaces(),
                        " 0 | 1.5 0..1.25 | 2.5 1.5..2.5 0..1.25 | 2.5 0..1.25 | 2 0..1.75");
}

static void a_grey_image_gives_a_height_for_each_pixel(void **state)
{
    (void)state;
    write_game("", "<heights area='1,0,3,1' image='other.png' black='-1' white='24.5'/>", "@,,,,",
               "2 d");
    assert_string_equal(spaces(), " 0 | 4 | 0 | 9 | 0");
    write_game("", "<heights area='2,0,2,1' image='other.png' sets='all' white='25.5'/>", "@,.#,",
               "22");
    assert_string_equal(spaces(), " 0 | 0 | 6 5..6 | 6 | 0");
    write_game("", "<heights image='other.png'/>", "@,,,,", "22");
    assert_refused("the image has 2x1 pixels, but it is for 5x1 tiles");
}

static void a_bad_height_is_an_error_with_its_line_or_pixel(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"<tile name='x' floor='#111' ceiling='#111' floor-z='2' ceiling-z='1'/>", "", "game.xml:2",
         "the floor at 2 is above the ceiling at 1"},
        {"", "<heights area='2,0' floor-z='1.5'/>", "game.xml:3",
         "at 2,0 the floor at 1.5 is above the ceiling at 1"},
        {"<tile name='x' air='true' push='1'/>", "", "game.xml:2", "air"},
        {"", "<heights floor-z='65'/>", "game.xml:3", "from -64 to 64"},
        {"", "<heights area='3,0,4,1' floor-z='1'/>", "game.xml:3", "reaches beyond the map"},
        {"", "<storey image='other.png' z='1'/>", "game.xml:3",
         "at 2,0 storey 1 overlaps storey 0"},
        {"", "<storey image='other.png' z='64'/>", "game.xml:3", "go beyond -64 to 64"},
        {"", "<spawn actor='hero' at='1.5,0.5' storey='1'/>", "game.xml:3", "has no storey 1"},
        {"", "<light at='1.5,0.5' storey='2'/>", "game.xml:3", "has no storey 2"},
        {"", "<trigger on='start'><move area='1,0' storey='1' floor-z='1'/></trigger>",
         "game.xml:3", "has no storey 1"},
        {"", "<lift area='2,0' floor-z='3'/>", "game.xml:3", "the lift"},
        {"<actor name='rat' controller='chase'/>", "<heights/><spawn actor='rat' at='3.5,0.5'/>",
         "game.xml:3", "wall"},
        {"<actor name='rat' controller='chase'/>",
         "<heights area='2,0' ceiling-z='0' top-z='1'/><spawn actor='rat' at='2.5,0.5'/>",
         "game.xml:3", "solid rock"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_game(cases[i][0], cases[i][1], "@,.#", "  . ");
        assert_refused(cases[i][3]);
        assert_said(cases[i][2]);
    }
}

static void sixteen_storeys_are_the_limit(void **state)
{
    (void)state;
    const char *storeys = "";
    for (int i = 1; i < 16; i++)
        storeys = TEXT("%s<storey image='other.png' z='%d'/>", storeys, 2 * i);
    write_game("", storeys, "@,", " .");
    assert_clean();
    write_game("", TEXT("%s<storey image='other.png' z='40'/>", storeys), "@,", " .");
    assert_refused("16 storeys");
}

static void the_ground_may_be_all_rock_under_a_storey(void **state)
{
    (void)state;
    write_game("", "<storey image='other.png' z='1.25'/>", "###", "@, ");
    assert_string_equal(spaces(), " 1.25 | 1.25 | 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(tiles_have_heights_and_areas_override_them),
        WORKSHOP_TEST(a_storey_counts_from_its_z_and_is_air_where_transparent),
        WORKSHOP_TEST(a_grey_image_gives_a_height_for_each_pixel),
        WORKSHOP_TEST(a_bad_height_is_an_error_with_its_line_or_pixel),
        WORKSHOP_TEST(sixteen_storeys_are_the_limit),
        WORKSHOP_TEST(the_ground_may_be_all_rock_under_a_storey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
