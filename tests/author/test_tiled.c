// Tiled maps: their layers, tilesets and heights.
#include <math.h>

#include "app/store/pack_file.h"
#include "author/tiled_yard.h"
#include "base/random.h"

static void a_layers_name_says_what_its_pictures_are(void **state)
{
    (void)state;
    write_row(TEXT("%s<group>%s</group>%s%s", layer("Ground", "1,1,1,0"),
                   layer("WALLS 2", "0,0,2,0"), layer("Ceiling", "3,0,3,0"),
                   layer("Paths", "0,2,2,0")));
    assert_clean();
    assert_string_equal(letters(ground_at(0, 0)->floor), "abcd");
    assert_string_equal(letters(ground_at(0, 0)->ceiling), "ijkl");
    assert_string_equal(letters(ground_at(1, 0)->floor), "efgh");
    assert_string_equal(letters(ground_at(1, 0)->ceiling), "");
    assert_string_equal(letters(tile_at(2, 0)->faces[SIDE_WEST]), "efgh");
    for (int x = 0; x < 4; x++)
        assert_int_equal(tile_at(x, 0)->shape, x == 2 ? SHAPE_BLOCK : SHAPE_OPEN);
    assert_int_equal(ground_at(3, 0)->floor.count, 0);
}

static void a_class_names_a_tile_and_the_topmost_wins(void **state)
{
    (void)state;
    write_row(TEXT("%s%s%s", layer("floor", "5,1,1,6"), layer("walls", "6,7,5,0"),
                   layer("rugs", "0,0,0,2")));
    assert_clean();
    const char *const names[] = {"ground", "door", "brick", "ground"};
    for (int x = 0; x < 4; x++)
        assert_string_equal(tile_at(x, 0)->id.name, names[x]);
    assert_string_equal(letters(ground_at(1, 0)->floor), "abcd");
    assert_int_equal(ground_at(1, 0)->shape, SHAPE_OPEN);
    assert_string_equal(letters(ground_at(3, 0)->floor), "efgh");
    assert_int_equal(*ground_at(3, 0)->ceiling.items->pixels, 0xff222222);
}

static void pictures_flip_show_through_and_move(void **state)
{
    (void)state;
    write_map("width='7' height='1'",
              TEXT("%s%s",
                   layer("a", TEXT("%u,%u,%u,%u,%u,1,10", 0x80000001, 0x40000001, 0x20000001,
                                   0xa0000001, 0xf0000001)),
                   layer("b", "0,0,0,0,0,4,0")));
    assert_clean();
    const char *const expected[] = {"badc", "cdab", "acbd", "cadb", "dbca", "mbop", "abcd"};
    for (int x = 0; x < COUNT_OF(expected); x++)
        assert_string_equal(letters(ground_at(x, 0)->floor), expected[x]);
    assert_int_equal(ground_at(6, 0)->floor.count, 2);
    assert_int_equal(ground_at(6, 0)->frame_time, TICS_PER_SECOND / 2);
}

static void every_encoding_gives_the_same_cells(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "encoding='csv'>\r\n6, 5,\r\n0,7\r\n",
        "><tile gid='6'/>\n<tile gid='5'/><tile/><tile gid='7'/>",
        "encoding='base64'>\n BgAAAAUAAAAA\n AAAABwAAAA==\n",
        "encoding='base64' compression='zlib'>eJxjY2BgYGWAAHYgBgAAyAAT",
        "encoding='base64' compression='gzip'>H4sIAAAAAAAAA2NjYGBgZYAAdiANABhtXroQAAAA",
        "encoding='base64' compression='zstd'>KLUv/SAQgQAABgAAAAUAAAAAAAAABwAAAA==",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *body = TEXT("<layer name='a'><data %s</data></layer>", forms[i]);
        write_row(body);
        assert_clean();
        const char *const names[] = {"ground", "brick", "yard/empty", "door"};
        for (int x = 0; x < 4; x++)
            assert_string_equal(tile_at(x, 0)->id.name, names[x]);
        write_map("width='3' height='1'", body);
        assert_refused("maps/yard.tmx:2:17: the layer \"a\" ");
        write_map("width='5' height='1'", body);
        assert_refused("maps/yard.tmx:2:17: the layer \"a\" ");
    }
}

static void objects_spawn_at_their_middles(void **state)
{
    (void)state;
    test_folder_write(
        &folder, "sets/rat.tx",
        "<template><tileset firstgid='3' source='set.tsx'/><object gid='10' width='16' height='8'>"
        "<properties><property name='skill' value='1'/></properties></object></template>");
    write_map(
        "width='4' height='4'",
        "<objectgroup><object class='rat' x='24' y='1.2e1'><point/></object>"
        "<object type='rat' x='16' y='8' width='16' height='8'><properties>"
        "<property name='angle' value='90'/><property name='note' value='x'/></properties></object>"
        "<object gid='8' x='16' y='16' width='16' height='8'/>"
        "<object class='rat' x='32' y='0' width='8' height='16' rotation='90'/>"
        "<object template='../sets/rat.tx' x='0' y='32'/><object x='1' y='1'/></objectgroup>"
        "<group offsetx='16'><objectgroup offsety='8'><object class='rat' x='8' y='4'/>\n"
        "<object class='rta'/></objectgroup></group>");
    check_folder(false);
    assert_string_equal(said,
                        "maps/yard.tmx:3:1: warning: the class \"rta\" names no <actor>, so the "
                        "object is left out; did you mean \"rat\"?\n");
    assert_int_equal(game->maps.items->spawns.count, 7);
    assert_rat(1, 1.5, 1.5, 0);
    assert_rat(2, 1.5, 1.5, 90);
    assert_rat(3, 1.5, 1.5, 0);
    assert_rat(4, 1.5, 0.5, 270);
    assert_rat(5, 0.5, 3.5, 0);
    assert_int_equal(game->maps.items->spawns.items[5].skill, 1);
    assert_rat(6, 1.5, 1.5, 0);
}

static void an_infinite_map_moves_to_its_bounds(void **state)
{
    (void)state;
    write_map(
        "infinite='1' width='9' height='9'",
        "<layer><data encoding='csv'><chunk x='-4' y='-2' width='2' height='2'>0,0,0,6</chunk>"
        "<chunk x='0' y='0' width='2' height='2'>5,0,8,0</chunk></data></layer>"
        "<objectgroup><object class='rat' x='-8' y='4'/></objectgroup>");
    assert_clean();
    assert_int_equal(game->maps.items->width, 4);
    assert_int_equal(game->maps.items->height, 3);
    assert_string_equal(tile_at(0, 0)->id.name, "ground");
    assert_string_equal(tile_at(3, 1)->id.name, "brick");
    assert_rat(1, 3.5, 2.5, 0);
    assert_rat(2, 2.5, 1.5, 0);
}

static void a_collection_has_an_image_for_each_tile(void **state)
{
    (void)state;
    write_row(TEXT(
        "<tileset firstgid='20'><tile id='3'><image source='one.png'/></tile>"
        "<tile id='7' x='2' y='2' width='2' height='2'><image source='../art/sheet.png'/></tile>"
        "</tileset>%s",
        layer("a", "23,27,1,0")));
    test_folder_draw(&folder, "maps/one.png", "12\n34");
    assert_clean();
    assert_string_equal(letters(ground_at(0, 0)->floor), "1234");
    assert_string_equal(letters(ground_at(1, 0)->floor), "d---");
}

static void a_map_needs_no_tileset(void **state)
{
    (void)state;
    write_row("");
    test_folder_write(&folder, "maps/yard.tmx",
                      "<map width='3' height='2' tilewidth='8' tileheight='8'><objectgroup>"
                      "<object class='rat' x='12' y='4'/></objectgroup></map>");
    assert_clean();
    assert_rat(1, 1.5, 0.5, 0);
}

static void a_tileset_that_is_not_used_is_not_read(void **state)
{
    (void)state;
    static const char *const sources[] = {
        "../../outside.tsx",   "C:/art/set.tsx",         "/art/set.tsx", "none.tsx",
        ":/automap-tiles.tsx", "qrc:/automap-tiles.tsx", "../game.xml"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        write_row(TEXT("<tileset firstgid='20' source='%s'/><tileset firstgid='30' "
                       "source='../sets/set.tsx'/>%s",
                       sources[i], layer("a", "1,31,0,0")));
        assert_clean();
        assert_string_equal(letters(ground_at(1, 0)->floor), "efgh");
    }
}

// Each map has its own copy of the tileset, at its own gids, and shows one tile through another.
static size_t size_of_pack(int maps)
{
    const char *xml = "";
    for (int i = 0; i < maps; i++) {
        xml = TEXT("%s<map name='m%d' tiled='m%d/m.tmx'><spawn actor='hero' at='0.5,0.5'/></map>",
                   xml, i, i);
        test_folder_write(
            &folder, TEXT("m%d/m.tmx", i),
            TEXT("<map width='3' height='1'><tileset firstgid='%d' tilewidth='64' tileheight='64'>"
                 "<image source='../large.png'/></tileset>%s%s</map>",
                 i + 1, layer("a", TEXT("%d,%u,%d", i + 1, 0x80000001 + i, i + 1)),
                 layer("b", TEXT("0,0,%d", i + 2))));
    }
    test_folder_write(&folder, "game.xml", TEXT("<game>" BRICK_AND_GROUND "%s</game>", xml));
    assert_clean();
    Writer pack = {0};
    pack_file_write(game, &pack);
    size_t size = pack.size;
    writer_free(&pack);
    return size;
}

static void maps_share_their_pictures(void **state)
{
    (void)state;
    enum { SIDE = 64, LINE = 2 * SIDE + 1, MAPS = 10 };
    char *lines = arena_alloc(&folder.arena, SIDE, LINE);
    for (int i = 0; i < SIDE * LINE - 1; i++)
        lines[i] = (char)(i % LINE == LINE - 1 ? '\n' : i % LINE == SIDE ? ' ' : 'a' + i % 23);
    test_folder_draw(&folder, "large.png", lines);
    size_t one = size_of_pack(1);
    assert_in_range(size_of_pack(MAPS) - one, 1,
                    (MAPS - 1) * SIDE * SIDE / 4); // a picture takes more
    const Color *pixels[3];
    for (int x = 0; x < 3; x++) {
        pixels[x] = ground_at(x, 0)->floor.items->pixels;
        FOR_EACH (const MapDef, map, game->maps)
            assert_ptr_equal(game->tiles.items[map->grounds[x]].floor.items->pixels, pixels[x]);
    }
    assert_true(pixels[0] != pixels[1] && pixels[0] != pixels[2]);
}

static void a_colour_key_makes_a_picture_of_its_own(void **state)
{
    (void)state;
    write_row(TEXT("<tileset firstgid='20' tilewidth='2' tileheight='2' margin='1' spacing='1'>"
                   "<image source='../art/sheet.png'/></tileset>%s",
                   layer("a", "4,23,0,0")));
    assert_clean();
    assert_string_equal(letters(ground_at(0, 0)->floor), "m");
    assert_string_equal(letters(ground_at(1, 0)->floor), "mzop");
}

static void mistakes_are_placed_in_the_right_file(void **state)
{
    (void)state;
    write_row(layer("a", "0,9,9,0"));
    assert_refused(
        "sets/set.tsx:3:27: the class \"brik\" names no <tile>; did you mean \"brick\"?");
    write_row(layer("a", "0,99,0,0"));
    assert_refused("sets/set.tsx:1:1: the tileset has no picture for its tile 98");
    write_row(TEXT("%s\n<objectgroup><object class='rat' x='20' y='4'/></objectgroup>",
                   layer("a", "0,5,0,0")));
    assert_refused("maps/yard.tmx:3:14: the spawn at 1.25,0.5 is in a wall");
    write_row("<objectgroup><object class='rat' x='1,5'/></objectgroup>");
    assert_refused("x=\"1,5\": not a number");
    write_row(TEXT("<tileset firstgid='50' source='../../set.tsx'/>%s", layer("a", "0,50,51,0")));
    assert_refused("is not a file inside the game's folder");
    write_row(
        TEXT("<tileset firstgid='50' source=':/automap-tiles.tsx'/>%s", layer("a", "0,50,0,0")));
    assert_refused(
        "maps/yard.tmx:2:24: the map has a tile of \":/automap-tiles.tsx\", which is built");
    write_row(TEXT("<tileset firstgid='50' source='none.tsx'/>%s", layer("a", "0,50,0,0")));
    assert_refused("maps/yard.tmx:2:24: there is no file \"maps/none.tsx\"");
    write_row("<layer><data encoding='base64' compression='lzma'>AAAA</data></layer>");
    assert_refused("has a compression other than");
    write_map("width='4' height='1' orientation='isometric'", "");
    assert_refused("the map is isometric, but must be orthogonal");
    write_map("width='1025' height='2000000000'", "");
    assert_refused("1025x2000000000 tiles is beyond the limit of 1024x1024");
    write_map("infinite='1'",
              "<layer><data encoding='csv'><chunk x='-9000' y='0' width='1' height='1'>6</chunk>"
              "<chunk x='0' y='0' width='1' height='1'>6</chunk></data></layer>");
    assert_refused("9001x1 tiles is beyond the limit");
    test_folder_write(&folder, "maps/yard.tmx", TILESET);
    assert_refused("maps/yard.tmx:1:1: this is a Tiled tileset, not a map");
}

static void damage_gives_a_game_or_a_message(void **state)
{
    (void)state;
    static const char *const values[] = {"",           "0",    "-1",  "1",     "7",
                                         "1024",       "8192", "1e9", "1e999", "4294967295",
                                         "2147483647", "x",    "..",  "rat"};
    const char *files[] = {"sets/set.tsx", "maps/yard.tmx"};
    uint32_t seed = 1;
    int loaded = 0;
    for (int round = 0; round < 120; round++) {
        write_map(
            round % 4 ? "width='2' height='2'" : "infinite='1'",
            "<layer name='wall'><data encoding='csv'><chunk x='0' y='0' width='2' "
            "height='2'>0,10,4,7</chunk></data></layer>"
            "<layer x='0' y='0' width='2' height='1'><data><tile gid='2'/><tile "
            "gid='4'/></data></layer>"
            "<objectgroup offsetx='1'><object gid='8' x='1' y='7' rotation='3'/></objectgroup>");
        const char *name = files[random_between(&seed, 0, 1)];
        const char *text =
            (const char *)test_read_file(&folder.arena, TEXT("%s/%s", folder.path, name)).data;
        const char *value = strstr(text + random_between(&seed, 0, (int)strlen(text) - 1), "='");
        if (value)
            test_folder_write(&folder, name,
                              TEXT("%.*s='%s%s", (int)(value - text), text,
                                   values[random_between(&seed, 0, COUNT_OF(values) - 1)],
                                   strchr(value + 2, '\'')));
        check_folder(false);
        assert_true(game || (errors && !strstr(said, "out of memory")));
        loaded += game != NULL;
    }
    assert_in_range(loaded, 12, 108);
}

// ---- Heights ------------------------------------------------------------------------------------

static void heights_come_from_tiles_layers_and_rectangles(void **state)
{
    (void)state;
    write_row(
        "<tileset firstgid='20' name='more' tilewidth='2' tileheight='2' margin='1' spacing='1'>"
        "<image source='../art/sheet.png'/><tile id='0'>" PROPERTY(
            "Floor-Z",
            0.25) "</tile></tileset>"
                  "<layer name='floor'><data encoding='csv'>1,20,1,0</data></layer>"
                  "<layer name='walls'>" PROPERTY(
                      "top-z",
                      3) "<data encoding='csv'>0,0,0,2</data></layer>"
                         "<objectgroup><object x='32' y='0' width='16' height='8'>" PROPERTY(
                             "floor-z", 1.25e-1) "</object></objectgroup>");
    assert_clean();
    const double floors[] = {0, 0.25, 0.125, 3};
    for (int x = 0; x < COUNT_OF(floors); x++)
        assert_space(x + 0.5, 9, (RcSpace){floors[x], INFINITY});
}

static void a_rectangle_with_heights_may_be_turned(void **state)
{
    (void)state;
    write_row(
        TEXT("%s<objectgroup><object x='48' y='0' width='8' height='32' rotation='90'>" PROPERTY(
                 "floor-z", 0.25) "</object></objectgroup>",
             layer("floor", "1,1,1,1")));
    assert_clean();
    for (int x = 0; x < 4; x++)
        assert_space(x + 0.5, 9, (RcSpace){x == 1 || x == 2 ? 0.25 : 0, INFINITY});
}

static void a_group_with_a_z_is_a_storey_in_order_of_height(void **state)
{
    (void)state;
    write_row(TEXT("%s<group>" PROPERTY("z", 4) "%s</group><group>" PROPERTY(
                       "z", 2) "%s"
                               "<objectgroup><object class='rat' x='40' y='4'><point/></object>"
                               "<object class='lift' x='48' y='0' width='16' height='8'>" PROPERTY(
                                   "floor-z", -1) "</object></objectgroup></group>",
                   layer("floor", "1,1,1,1"), layer("floor", "0,1,1,0"),
                   layer("floor", "0,0,1,1")));
    assert_clean();
    assert_space(0.5, 9, (RcSpace){0, INFINITY});
    assert_space(1.5, 3, (RcSpace){0, 3.75});
    assert_space(2.5, 3, (RcSpace){2, 3.75, 1});
    assert_space(2.5, 9, (RcSpace){4, INFINITY, 2});
    const MapDef *map = game->maps.items;
    FOR_EACH (const Spawn, spawn, map->spawns)
        assert_int_equal(spawn->storey, !spawn->actor->is_player);
    assert_true(map->spawns.count == 2 && map->lifts.count == 1 && map->lifts.items->storey == 1);
}

static void a_bad_height_is_named_with_its_line(void **state)
{
    (void)state;
    write_row("<layer name='floor'>\n" PROPERTY("floor-z",
                                                65) "<data encoding='csv'>1,1,1,1</data></layer>");
    assert_refused("floor-z=\"65\": must be from -64 to 64");
    assert_said("yard.tmx:3");
    write_row(TEXT("%s\n<group>" PROPERTY("z", 0.5) "%s</group>", layer("walls", "0,0,0,1"),
                   layer("floor", "0,0,0,1")));
    assert_refused("at 3,0 storey 1 overlaps storey 0");
    assert_said("yard.tmx:3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_layers_name_says_what_its_pictures_are),
        WORKSHOP_TEST(a_class_names_a_tile_and_the_topmost_wins),
        WORKSHOP_TEST(pictures_flip_show_through_and_move),
        WORKSHOP_TEST(every_encoding_gives_the_same_cells),
        WORKSHOP_TEST(objects_spawn_at_their_middles),
        WORKSHOP_TEST(an_infinite_map_moves_to_its_bounds),
        WORKSHOP_TEST(a_collection_has_an_image_for_each_tile),
        WORKSHOP_TEST(a_map_needs_no_tileset),
        WORKSHOP_TEST(a_tileset_that_is_not_used_is_not_read),
        WORKSHOP_TEST(maps_share_their_pictures),
        WORKSHOP_TEST(a_colour_key_makes_a_picture_of_its_own),
        WORKSHOP_TEST(mistakes_are_placed_in_the_right_file),
        WORKSHOP_TEST(damage_gives_a_game_or_a_message),
        WORKSHOP_TEST(heights_come_from_tiles_layers_and_rectangles),
        WORKSHOP_TEST(a_rectangle_with_heights_may_be_turned),
        WORKSHOP_TEST(a_group_with_a_z_is_a_storey_in_order_of_height),
        WORKSHOP_TEST(a_bad_height_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
