// A game opens from memory alone, and is then the same as from folders on disk.
#include <string.h>

#include "app/store/pack_file.h"
#include "author/files.h"
#include "author/open.h"
#include "support/games.h"
#include "support/stand_in.h"

static TestFolder folder;
static LIST(RcFile) files;

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

static void add_to_memory(const char *name, Bytes contents)
{
    RcFile *file = LIST_ADD(&folder.arena, files);
    if (file)
        *file = (RcFile){name, contents.data, contents.size};
}

static void add(const char *name, Bytes contents)
{
    const char *above = arena_string(&folder.arena, name, strrchr(name, '/') - name);
    assert_true(folder_make(at(above), &(RcProblems){0}));
    assert_true(file_write(at(name), contents, &(RcProblems){0}));
    add_to_memory(name, contents);
}

static void add_text(const char *name, const char *text)
{
    add(name, (Bytes){(const uint8_t *)text, strlen(text)});
}

static void add_picture(const char *name, const char *lines)
{
    add(name, test_read_file(&folder.arena, test_folder_draw(&folder, "drawn.png", lines)));
}

static void add_bundled(const char *game)
{
    const char *source = path_join(&folder.arena, BUNDLED_FOLDER, game);
    FileNames names = folder_list_deep(&folder.arena, on_disk(source), 1000);
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(&folder.arena, source, *name);
        if (is_file(path))
            add_to_memory(arena_format(&folder.arena, "bundled/%s/%s", game, *name),
                          test_read_file(&folder.arena, path));
    }
}

static Game *open_in_memory(const char *name, RcProblems *problems)
{
    MemoryFiles memory = memory_files(&folder.arena, files.items, files.count);
    const char *mods[] = {"mods/night"};
    return game_open_in(&memory.system, name, (RcOpenOptions){"bundled", NULL, mods, 1}, problems);
}

static void assert_opens_alike(const char *name)
{
    RcProblems problems = {0};
    const char *mods[] = {at("mods/night")};
    Game *games[2] = {
        rc_game_open(at(name), (RcOpenOptions){BUNDLED_FOLDER, NULL, mods, 1}, &problems),
        open_in_memory(name, &problems)};
    if (problems.errors)
        fail_msg("%s", test_problem_text(&folder.arena, &problems));
    Writer packs[2] = {0};
    for (int i = 0; i < 2; i++) {
        pack_file_write(games[i], &packs[i]);
        assert_string_equal(games[i]->identity + strlen(games[i]->title), " + night");
        rc_game_close(games[i]);
    }
    assert_int_equal(packs[0].size, packs[1].size);
    assert_memory_equal(packs[0].data, packs[1].data, packs[0].size);
    writer_free(&packs[0]);
    writer_free(&packs[1]);
    problems_clear(&problems);
}

static int begin(void **state)
{
    (void)state;
    test_folder_make(&folder);
    memset(&files, 0, sizeof files);
    add_bundled("standard");
    add_text("mods/night/game.xml", "<game><counter name='stars'/></game>");
    return 0;
}

static int end(void **state)
{
    (void)state;
    test_folder_remove(&folder);
    return 0;
}

static void includes_a_tiled_map_and_a_mod(void **state)
{
    (void)state;
    add_text("quest/Game.xml", "<game title='Quest'><include file='parts/tiles.xml'/>"
                               "<map name='hall' tiled='maps/hall.tmx'>"
                               "<spawn actor='hero' at='1.5,1.5'/></map></game>");
    add_text("quest/Parts/tiles.xml",
             "<game><include file='hero.xml'/>"
             "<tile name='brick' color='#800' wall='../art/brick.png'/></game>");
    add_text("quest/Parts/hero.xml",
             "<game><actor name='hero' controller='player' health='9'/></game>");
    add_text("quest/maps/hall.tmx", "<map width='3' height='3' tilewidth='16' tileheight='16'>"
                                    "<tileset firstgid='1' source='set.tsx'/><layer name='walls'>"
                                    "<data encoding='csv'>1,1,1,1,0,1,1,1,1</data></layer></map>");
    add_text("quest/maps/set.tsx", "<tileset name='set' tilewidth='16' tileheight='16'>"
                                   "<tile id='0' class='brick'/></tileset>");
    add_picture("quest/art/brick.png", "ab\ncd");
    add_picture("mods/night/art/BRICK.png", "ef\ngh");
    assert_opens_alike("quest");

    RcProblems problems = {0};
    files.items[files.count - 3].name = "quest/maps/sets.tsx";
    assert_null(open_in_memory("quest", &problems));
    assert_non_null(strstr(test_problem_text(&folder.arena, &problems), "mean \"sets.tsx\""));
    problems_clear(&problems);
}

static void the_original_s_files(void **state)
{
    (void)state;
    WolfFile original[WOLF_ROLES];
    stand_in_game(&folder.arena, LAYOUT_ID, 6, "WL6", original);
    for (WolfRole role = 0; role < WOLF_ROLES; role++)
        add(path_join(&folder.arena, "wolf/base", original[role].name), original[role].bytes);
    add_bundled("wolf3d");
    assert_opens_alike("wolf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(includes_a_tiled_map_and_a_mod, begin, end),
        cmocka_unit_test_setup_teardown(the_original_s_files, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
