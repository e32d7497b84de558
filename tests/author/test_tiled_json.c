// Tiled's JSON files give what its XML files do. What is in a file counts, so the names stay.
#include "author/tiled_yard.h"

#define JSON_TILESET                                                                               \
    "'name':'set','tilewidth':2,'tileheight':2,'margin':1,'spacing':1,"                            \
    "'image':'..\\/art\\/sheet.png','transparentcolor':'#7a7a7a',"                                 \
    "'tiles':[{'id':4.0,'class':'brick'},{'id':5,'type':'ground'},"                                \
    "{'id':6,'type':'door'},{'id':7,'type':'r\\u0061t'},"                                          \
    "{'id':9,'animation':[{'tileid':0,'duration':500},{'tileid':1,'duration':500}]}]"

static void write_json(const char *name, const char *text)
{
    test_folder_write(&folder, name, json(text));
}

static void write_json_map(const char *members, const char *layers)
{
    write_json("maps/yard.tmx",
               TEXT("{%s,'tilewidth':16,'tileheight':8,'type':'map',\n"
                    "'tilesets':[{'firstgid':1,'source':'../sets/set.tsx'}],\n'layers':[%s]}",
                    members, layers));
}

static void write_json_row(const char *layers)
{
    write_json_map("'width':4,'height':1,'infinite':false", layers);
}

static const char xml_layers[] =
    "<layer name='floor'><data encoding='csv'>1,2147483650,10,6</data></layer>"
    "<layer name='rugs'><properties><property name='floor-z' value='0.125'/></properties>"
    "<data encoding='csv'>0,4,0,0</data></layer><group offsetx='0.5'><objectgroup offsety='-1.25'>"
    "<object name='Zo\xc3\xab' type='rat' x='24' y='4' rotation='12.5'>"
    "<properties><property name='skill' value='1'/></properties><point/></object>"
    "<object type='rat' x='32' y='2'><polygon points='0,0 8.5,0 8,4'/></object>"
    "<object template='../sets/rat.tx' x='48' y='8'/></objectgroup></group>";
static const char json_layers[] =
    "{'data':[1, 2147483650,\n 10.0, 6],"
    "'name':'floor','type':'tilelayer','visible':true,'x':0,'y':0},"
    "{'type':'tilelayer','name':'rugs','encoding':'base64','compression':'',"
    "'data':'AAAAAAQAAAAAAAAAAAAAAA==','properties':[{'name':'floor-z','value':1.25e-1}]},"
    "{'type':'group','offsetx':0.5,'layers':[{'type':'objectgroup','offsety':-1.25,'objects':["
    "{'name':'Zo\\u00eb','type':'rat','x':24,'y':4,'rotation':12.5,'point':true,'template':null,"
    "'properties':[{'name':'skill','type':'int','value':1.0}]},"
    "{'name':'','class':'rat','x':32,'y':2,'width':0,'height':0,'ellipse':false,"
    "'polygon':[{'x':0,'y':0},{'x':8.5,'y':0},{'x':8,'y':4}]},"
    "{'template':'../sets/rat.tx','x':48,'y':8}]}]}";

static const char *made_of_xml(void)
{
    write_row(xml_layers);
    test_folder_write(
        &folder, "sets/rat.tx",
        "<template><tileset firstgid='3' source='set.tsx'/><object gid='10' width='16' "
        "height='4'>" PROPERTY("angle", 90) "</object></template>");
    const char *made = what_is_made();
    assert_string_equal(said, "");
    assert_rat(3, 3.5313, 0.5938, 90);
    return made;
}

static void any_mix_of_xml_and_json_gives_the_same_game(void **state)
{
    (void)state;
    for (int mix = 1; mix < 8; mix++) {
        const char *expected = made_of_xml();
        if (mix & 1)
            write_json_row(json_layers);
        if (mix & 2)
            write_json("sets/set.tsx", "{'type':'tileset'," JSON_TILESET "}");
        if (mix & 4)
            write_json(
                "sets/rat.tx",
                "{'type':'template','tileset':{'firstgid':3,'source':'set.tsx'},'object':{'gid':10,"
                "'width':16,'height':4,'properties':[{'name':'angle','value':90}]}}");
        assert_string_equal(what_is_made(), expected);
        assert_string_equal(said, "");
    }
}

static void a_mark_line_ends_and_an_embedded_tileset_change_nothing(void **state)
{
    (void)state;
    const char *expected = made_of_xml();
    write_json("maps/yard.tmx",
               TEXT("\xef\xbb\xbf\r\n\t{ 'width' : 4 ,\r\n'height':1,'tilewidth':16,'tileheight':8,"
                    "'tilesets':[{'firstgid':1," JSON_TILESET "}],'layers':[%s]}\r\n\r\n",
                    json_layers));
    assert_string_equal(what_is_made(), expected);
}

static void an_infinite_map_has_chunks(void **state)
{
    (void)state;
    write_map(
        "infinite='1'",
        "<layer><data encoding='csv'><chunk x='-4' y='-2' width='2' height='2'>0,0,0,6</chunk>"
        "</data></layer><layer><data encoding='base64' compression='zlib'><chunk x='0' y='0' "
        "width='2' height='2'>eJxjY2BgYGWAAHYgBgAAyAAT</chunk></data></layer>");
    const char *expected = what_is_made();
    write_json_map("'infinite':true",
                   "{'type':'tilelayer','startx':-4,'width':16,'chunks':[{'x':-4,'y':-2,'width':2,"
                   "'height':2,'data':[0,0,0,6]}]},{'type':'tilelayer','width':0,'chunks':[]},"
                   "{'type':'tilelayer','chunks':[{'x':0,'y':0,'width':2,'height':2,"
                   "'data':'eJxjY2BgYGWAAHYgBgAAyAAT'}],'compression':'zlib','encoding':'base64'}");
    assert_string_equal(what_is_made(), expected);
    assert_int_equal(game->maps.items->width, 5);
}

static void the_json_of_tiled_1_1_is_read_too(void **state)
{
    (void)state;
    write_row("");
    write_json("sets/set.tsx", "{'tilewidth':2,'tileheight':2,'image':'../art/sheet.png',"
                               "'tileproperties':{'0':{'floor-z':0.25},'7':{'angle':90}},"
                               "'tiles':{'7':{'type':'rat'}}}");
    write_json_row(
        "{'type':'tilelayer','data':[0,1,8,0]},{'type':'objectgroup','objects':[{"
        "'type':'rat','x':56,'y':4,'properties':{'angle':45},'propertytypes':{'angle':'int'}}]}");
    assert_clean();
    assert_rat(1, 2.5, 0.5, 90);
    assert_rat(2, 3.5, 0.5, 45);
    assert_int_equal(ground_at(1, 0)->heights.floor, FIXED(0.25));
}

static void mistakes_have_their_line_and_column(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{'type':'tilelayer','name':'\xc3\xa9',\r\n 'data':[1,1,\r1]}",
         "4:2: the layer \"\xc3\xa9\" has too few tiles"},
        {"{'type':'tilelayer','data':[1,\n1,1,1]},\n{'type':'objectgroup','objects':[\n{'type':'"
         "rat','name':'\xc3\xa9', 'x':'1,5'}]}",
         "6:27: x=\"1,5\": not a number"},
        {"{'type':'tilelayer','data':[0,5,0,0]},{'type':'objectgroup','objects':[\n  "
         "{'type':'rat','x':20,'y':4}]}",
         "4:3: the spawn at 1.25,0.5 is in a wall"},
        {"{'type':'tilelayer',\n'data':[1,-1,1,1]}", "4:8: \"data\" must have a tile's number"},
        {"{'type':'objectgroup',\n'objects':5}", "4:1: \"objects\" must be a list"},
        {"{'type':'tilelayer',\n'data':[1,1.5,1]}",
         "4:1: the layer \"\" has something that is not"},
        {"{'type':'objectgroup',\n'offsetx':null}", "4:1: offsetx=\"\": not a number"},
        {"\n'floor'", "4:1: each of \"layers\" must be in { }"},
        {"{'type':'tilelayer'},\n", "4:1: not well-formed: look for a missing or extra comma"},
        {"\n// a note\n", "4:1: not well-formed: look for"},
        {"]}\n{'layers':[", "4:1: not well-formed: look for"},
        {"{'name':\n'caf\xe9'}", "4:5: not well-formed: save the file as UTF-8"},
    };
    write_row("");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_json_row(cases[i][0]);
        assert_refused(TEXT("maps/yard.tmx:%s", cases[i][1]));
    }
}

static void another_kind_of_file_is_named_for_what_it_is(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"(function(name,data){\n if(typeof onTileMapLoaded",
         "1:1: this is Tiled's JavaScript export"},
        {"return {\n  version = '1.5',", "1:1: this is Tiled's Lua export"},
        {"-1,-1,0\n2,3,-1\n", "1:1: this is Tiled's CSV export"},
        {"{'type':'tileset'}", "1:1: this is a Tiled tileset, not a map"},
        {"{'maps':[],'type':'world'}", "1:1: this is a Tiled world, not a map"},
        {" \r\n", "1:1: the file is empty"},
        {"// a note\n{}", "1:1: this is neither XML nor JSON"},
        {"{'layers':[],}", "1:15: not well-formed: look for a missing or extra comma"},
        {"{'levels':[]}", "1:1: this is not a Tiled map"},
        {"[1,2]", "1:1: this is not a Tiled map"},
        {"{'layers':[\n{'data':[1,2", "2:13: not well-formed: the file ends too soon"},
    };
    write_row("");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_json("maps/yard.tmx", cases[i][0]);
        assert_refused(TEXT("maps/yard.tmx:%s", cases[i][1]));
    }
    write_raw("maps/yard.tmx", (Bytes){(const uint8_t *)"\xff\xfe{\0}\0", 6});
    assert_refused("maps/yard.tmx:1:1: not well-formed: save the file as UTF-8");
}

static const char *repeated(const char *text, int count)
{
    size_t size = strlen(text);
    char *all = arena_alloc(&folder.arena, count + 1, size);
    for (size_t i = 0; i < count * size; i++)
        all[i] = text[i % size];
    return all;
}

static void cells_do_not_count_towards_the_limits(void **state)
{
    (void)state;
    write_row("");
    write_json_map("'width':1024,'height':1024",
                   TEXT("{'type':'tilelayer','data':[%s5]}", repeated("0,", 1024 * 1024 - 1)));
    assert_clean();
    assert_string_equal(tile_at(1023, 1023)->id.name, "brick");
    write_json_row(repeated("[", 100000));
    assert_refused("maps/yard.tmx:3:90: the values are nested too deeply");
    write_json_row(repeated("{},", 1000000));
    assert_refused("beyond the limit of 1000000 values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(any_mix_of_xml_and_json_gives_the_same_game),
        WORKSHOP_TEST(a_mark_line_ends_and_an_embedded_tileset_change_nothing),
        WORKSHOP_TEST(an_infinite_map_has_chunks),
        WORKSHOP_TEST(the_json_of_tiled_1_1_is_read_too),
        WORKSHOP_TEST(mistakes_have_their_line_and_column),
        WORKSHOP_TEST(another_kind_of_file_is_named_for_what_it_is),
        WORKSHOP_TEST(cells_do_not_count_towards_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
