// What a Tiled map places: where it stands, what properties it has, and what draws a warning.
#include <math.h>

#include "author/tiled_yard.h"

#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
// Its tile 20 is a rat.
#define RATS(attributes, children, tile)                                                           \
    "<tileset firstgid='20' " attributes ">" children "<tile id='0' type='rat'>" tile              \
    "</tile></tileset>"
#define AS_THE_CELLS "tilewidth='16' tileheight='8' "

static void write_square(const char *body)
{
    write_map("width='4' height='4'", body);
}

static const Spawn *spawn_at(int index)
{
    return &game->maps.items->spawns.items[index];
}

static void a_shape_spawns_at_its_middle(void **state)
{
    (void)state;
    test_folder_write(&folder, "maps/shape.tx",
                      "<template><object name='Ann' type='rat'><polygon points='0,0 "
                      "32,16'/></object></template>");
    write_square(OBJECTS(
        "<object type='rat' x='16' y='8'><polygon points='0,0 32,0 32,16 8,16 0,16'/></object>"
        "<object type='rat' x='32' y='16'><polyline points='0,0 -16,8'/></object>"
        "<object type='rat' x='32' y='0' rotation='90'><polygon points='0,0 8,0 8,16'/></object>"
        "<object type='rat' x='16' y='8' width='32' height='8'><ellipse/></object>"
        "<object type='rat' x='24' y='4' width='32' height='8'><point/></object>"
        "<object template='shape.tx' x='16' y='0'/>"
        "<object template='shape.tx' x='16' y='0'><polygon points='0,0 16,8'/></object>"));
    assert_clean();
    assert_rat(1, 2, 2, 0);
    assert_rat(2, 1.5, 2.5, 0);
    assert_rat(3, 1.5, 0.5, 270);
    assert_rat(4, 2, 1.5, 0);
    assert_rat(5, 1.5, 0.5, 0);
    assert_rat(6, 2, 1, 0);
    assert_string_equal(spawn_at(6)->id.name, "Ann");
    assert_rat(7, 1.5, 0.5, 0);
}

static void a_tilesets_offset_moves_its_objects(void **state)
{
    (void)state;
    write_square(RATS(AS_THE_CELLS, "<tileoffset x='8' y='-4'/>", "") OBJECTS(
        "<object gid='20' x='8' y='20' width='16' height='8'/><object gid='20' x='8' y='20'/>"
        "<object gid='20' x='0' y='32' width='32' height='16'/>"));
    assert_clean();
    assert_rat(1, 1.5, 1.5, 0);
    assert_rat(2, 1.5, 1.5, 0);
    assert_rat(3, 2, 2, 0);
    write_square(RATS(AS_THE_CELLS "fillmode='preserve-aspect-fit'", "<tileoffset x='8' y='0'/>",
                      "") OBJECTS("<object gid='20' x='0' y='16' width='32' height='8'/>"));
    assert_clean();
    assert_rat(1, 1.5, 1.5, 0);
}

static void an_offset_moves_a_painted_actor_that_fills_its_cell(void **state)
{
    (void)state;
    static const char *const sets[] = {
        RATS(AS_THE_CELLS, "<tileoffset x='8' y='0'/>", ""),
        RATS("tilewidth='64' tileheight='64'", "<tileoffset x='8' y='0'/>",
             "<image width='16' height='8'/>"),
        RATS("tilewidth='4' tileheight='4' tilerendersize='grid'", "<tileoffset x='2' y='0'/>", ""),
        RATS("tilewidth='32' tileheight='32'", "<tileoffset x='-8' y='0'/>", "")};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        write_row(TEXT("%s%s", sets[i], layer("a", "0,20,0,0")));
        assert_clean();
        assert_rat(1, i < 3 ? 2 : 1.5, 0.5, 0);
    }
}

static void an_actor_whose_middle_is_in_a_wall_stays_where_it_is_placed(void **state)
{
    (void)state;
    for (int wall = 1; wall <= 5; wall += 4) {
        write_row(TEXT(
            OBJECTS("<object type='rat' x='24' y='4'><polyline points='0,0 32,0'/></object>") "%s",
            layer("walls", TEXT("0,0,%d,0", wall))));
        assert_warned("2:14: warning: the middle of \"rat\" is in a wall or outside the map, so it "
                      "stands at 1.5,0.5");
        assert_rat(1, 1.5, 0.5, 0);
    }
    write_row(
        TEXT(RATS(AS_THE_CELLS, "<tileoffset x='16' y='0'/>", "") "%s", layer("a", "0,0,0,20")));
    assert_warned("so it stands at 3.5,0.5");
}

static void a_painted_actor_has_its_tiles_properties(void **state)
{
    (void)state;
    write_row(TEXT(RATS("", "",
                        "<properties><property name='angle' value='9e+1'/>"
                        "<property name='Skill' value='3'/></properties>") "%s",
                   layer("a", "0,20,8,20")));
    assert_clean();
    for (int x = 1; x < 4; x++) {
        assert_rat(x, x + 0.5, 0.5, x == 2 ? 0 : 90);
        assert_int_equal(spawn_at(x)->skill, x == 2 ? 0 : 3);
    }
    write_row(TEXT(RATS("", "", "\n" PROPERTY("skill", 9)) "%s", layer("a", "0,20,0,0")));
    assert_warned("yard.tmx:3:13: warning: skill=\"9\" does not suit a <spawn> here");
}

// ---- Projects -----------------------------------------------------------------------------------

static void write_project(const char *name, const char *class, const char *uses,
                          const char *members)
{
    test_folder_write(
        &folder, name,
        json(
            TEXT("{'folders':['.'],'propertyTypes':[{'name':'mood','type':'enum','values':['a']},\n"
                 "{'name':'%s','type':'class','useAs':[%s],'members':[%s]}]}",
                 class, uses, members)));
}

static void a_class_has_the_defaults_of_its_project(void **state)
{
    (void)state;
    write_row(TEXT("%s" OBJECTS("<object type='rat' x='24' y='4'/><object type='rat' x='24' y='4' "
                                "rotation='180'>" PROPERTY("skill", 1) "</object>"),
                   layer("a", "0,8,0,0")));
    write_project(
        "a.TILED-project", "rat", "'object','tile'",
        "{'name':'skill','value':3},{'name':'angle','value':90},{'name':'faction','value':''},"
        "{'name':'loot','value':{}}");
    assert_clean();
    for (int i = 1; i < 4; i++) {
        assert_rat(i, 1.5, 0.5, i < 3 ? 90 : 180);
        assert_int_equal(spawn_at(i)->skill, i < 3 ? 3 : 1);
    }
    write_project("maps/nearer.tiled-project", "rat", "'object'", "{'name':'skill','value':2}");
    assert_clean();
    assert_rat(2, 1.5, 0.5, 0);
    assert_int_equal(spawn_at(2)->skill, 2);
    write_project("maps/nearer.tiled-project", "rat", "'property'", "{'name':'skill','value':2}");
    assert_clean();
    assert_int_equal(spawn_at(2)->skill, 0);
}

static void defaults_give_heights_too(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"step", "'layer'", "<layer class='step'><data encoding='csv'>0,1,0,0</data></layer>"},
        {"ground", "'tile'", "<layer><data encoding='csv'>0,6,0,0</data></layer>"},
        {"step", "'object'", OBJECTS("<object type='step' x='16' width='16' height='8'/>")}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_row(TEXT("%s%s", layer("floor", "1,0,1,1"), cases[i][2]));
        write_project("a.tiled-project", cases[i][0], cases[i][1],
                      "{'name':'floor-z','value':0.25}");
        assert_clean();
        assert_space(1.5, 0.5, (RcSpace){0.25, i == 1 ? 1 : INFINITY}); // ground has a ceiling
        assert_space(2.5, 9, (RcSpace){0, INFINITY});
    }
}

static void an_older_project_has_a_file_of_object_types(void **state)
{
    (void)state;
    const char *const forms[] = {
        "<objecttypes><objecttype name='rat'><property name='skill' "
        "default='3'/></objecttype></objecttypes>",
        json("[{'name':'rat','properties':[{'name':'skill','value':3}]}]")};
    write_row(OBJECTS("<object type='rat' x='24' y='4'/>"));
    test_folder_write(&folder, "a.tiled-project", json("{'objectTypesFile':'sets/types'}"));
    for (int i = 0; i < COUNT_OF(forms); i++) {
        test_folder_write(&folder, "sets/types", forms[i]);
        assert_clean();
        assert_int_equal(spawn_at(1)->skill, 3);
    }
}

static void a_faulty_project_is_only_a_warning(void **state)
{
    (void)state;
    write_row(OBJECTS("<object type='rat' x='24' y='4'/>"));
    test_folder_write(&folder, "a.tiled-project", "{\n,}");
    assert_warned("a.tiled-project:2:");
    test_folder_write(&folder, "a.tiled-project", json("{'objectTypesFile':'../types.xml'}"));
    assert_warned("a.tiled-project:1:2: warning: \"../types.xml\" is not a file inside");
    write_project("a.tiled-project", "rat", "'object'", "\n{'name':'angle','value':'north'}");
    assert_warned("a.tiled-project:3:1: warning: angle=\"north\" does not suit a <spawn>");
    write_row(layer("a", "0,6,0,0"));
    write_project("a.tiled-project", "ground", "'tile'", "{'name':'thickness','value':100}");
    assert_warned("warning: thickness=\"100\" is not a height");
    write_project("a.tiled-project", "rat", "'object'", "");
    write_project("b.tiled-project", "rat", "'object'", "");
    assert_warned("b.tiled-project: warning: this project is left out, since \"a.tiled-project\"");
}

// ---- Warnings -----------------------------------------------------------------------------------

#define WALL "<layer name='walls'><data encoding='csv'>0,0,0,1</data></layer>"
#define RUG(attributes, children)                                                                  \
    "<layer " attributes ">" children "<data encoding='csv'>0,1,0,0</data></layer>"
#define PAINTED(children, tile)                                                                    \
    "<tileset firstgid='20' tilewidth='2' tileheight='2' tilerendersize='grid'>" children          \
    "<image source='../art/sheet.png'/><tile id='0'>" tile "</tile></tileset>"                     \
    "<layer><data encoding='csv'>0,20,20,0</data></layer>"
#define RAT_WITH(property) OBJECTS("<object type='rat' x='24' y='4'>" property "</object>")

static void what_has_no_effect_draws_one_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {OBJECTS("<object width='64' height='2'/><object><polyline points='0,0 8,8'/></object>"),
         "this layer's objects with no class are left out; paint walls and floors on tile layers"},
        {WALL "<objectgroup name='Walls'><object width='64' height='2'/></objectgroup>",
         "with no class"},
        {WALL OBJECTS("<object gid='1'/><object gid='2'/>"), "with no class"},
        {OBJECTS("<object gid='5'/>"), "\"brick\" names a <tile>, so the object is left out"},
        {OBJECTS("<object name='rat'/>"), "\"rat\" is its name, but must be its class"},
        {OBJECTS("<object type='rat' x='24' y='4'><polygon points='0,0 1'/></object>"),
         "not points"},
        {OBJECTS("<object x='16' width='16' height='8'>" PROPERTY("floor-z",
                                                                  0.25) "<ellipse/></object>"),
         "not an upright rectangle"},
        {RAT_WITH(PROPERTY("angel", 90)), "\"angel\" has no effect; did you mean \"angle\"?"},
        {RAT_WITH(PROPERTY("health", 5)),
         "\"health\" has no effect here; it is an attribute of <actor>"},
        {RAT_WITH(PROPERTY("loot", 5)),
         "\"loot\" has no effect, since <spawn> has no such attribute"},
        {PROPERTY("sky", 1), "it is an attribute of <map>"},
        {PAINTED("", PROPERTY("damage", 5)), "it is an attribute of <tile>"},
        {PAINTED(PROPERTY("floor-z", 1), ""), "give it to a tile, a tile layer or a rectangle"},
        {PAINTED("", OBJECTS("<object/>")), "collision shapes are painted as floors"},
        {PAINTED("<tileoffset x='0' y='2'/>", ""), "walls and floors stay where they are painted"},
        {PAINTED("", "<animation><frame tileid='0' duration='100'/><frame tileid='1' "
                     "duration='300'/></animation>"),
         "will each last the mean, 200 ms"},
        {RUG("", PROPERTY("floor_z", 1)), "did you mean \"floor-z\"?"},
        {RUG("", PROPERTY("z", 1)), "it makes a storey of a group"},
        {"<group>" PROPERTY("top-z", 1) "</group>",
         "give it to a tile, a tile layer or a rectangle"},
        {"<group offsetx='16'>" RUG("", "") "</group>", "the layer has an offset"},
        {"<group name='Walls'>" RUG("name='a'", "") "</group>", "the layer's pictures are floors"},
        {RUG("tintcolor='#ff0000'", ""), "tintcolor=\"#ff0000\" has no effect"},
        {RUG("parallaxx='2' parallaxy='2'", ""), "parallaxx=\"2\" has no effect"},
        {RUG("x='3'", ""), "tiles that are outside the map are left out"},
        {"<layer><data encoding='csv'>0,2684354568,0,0</data></layer>", "does not turn the actor"},
        {"<imagelayer><image source='a.png'/></imagelayer>", "an image layer is left out"},
        {"<Layer/>", "\"Layer\" is no kind of layer"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_row(cases[i][0]);
        assert_warned(cases[i][1]);
        assert_said("maps/yard.tmx:2:");
    }
}

static void what_is_harmless_draws_none(void **state)
{
    (void)state;
    write_row("<editorsettings/>" PROPERTY("author", 1) WALL RUG(
        "opacity='0.5' visible='0' locked='1' tintcolor='#FFFFFF' parallaxx='1.0'",
        PROPERTY("key", 1)) RAT_WITH(PROPERTY("Comment", 1))
                  OBJECTS("<object name='Look here' width='9' "
                          "height='9'/><object><text>Hi</text></"
                          "object>") "<imagelayer visible='0'><image "
                                     "source='a.png'/></imagelayer>");
    assert_clean();
    assert_string_equal(letters(ground_at(1, 0)->floor), "abcd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_shape_spawns_at_its_middle),
        WORKSHOP_TEST(a_tilesets_offset_moves_its_objects),
        WORKSHOP_TEST(an_offset_moves_a_painted_actor_that_fills_its_cell),
        WORKSHOP_TEST(an_actor_whose_middle_is_in_a_wall_stays_where_it_is_placed),
        WORKSHOP_TEST(a_painted_actor_has_its_tiles_properties),
        WORKSHOP_TEST(a_class_has_the_defaults_of_its_project),
        WORKSHOP_TEST(defaults_give_heights_too),
        WORKSHOP_TEST(an_older_project_has_a_file_of_object_types),
        WORKSHOP_TEST(a_faulty_project_is_only_a_warning),
        WORKSHOP_TEST(what_has_no_effect_draws_one_warning),
        WORKSHOP_TEST(what_is_harmless_draws_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
