// From files on disk to a level that is ready to play.
#include <math.h>

#include "measure.h"

enum { ROUNDS = 7, ROOM = 16, LARGE = 1024, SMALL = 324 }; // which has a tenth of the tiles

#define DEFINITIONS                                                                                \
    "<game><tile name='brick' color='35,35,35' wall='#8b0000'/>"                                   \
    "<tile name='ground' color='46,46,46' floor='#555555' ceiling='#222222'/>"                     \
    "<tile name='door' color='43,43,43' shape='door' wall='#0000ff'/>"                             \
    "<actor name='imp' color='105,105,105' controller='chase' health='10' sprite='#00ff00'/>"      \
    "<actor name='hero' controller='player'/><map name='maze' %s>"                                 \
    "<spawn actor='hero' at='1.5,1.5'/></map></game>"

// Rooms with doors between them, and a monster in each.
static char letter_at(int x, int y)
{
    if (x % ROOM && y % ROOM)
        return x % ROOM == 4 && y % ROOM == 4 ? 'i' : '.';
    return x && y && (x + y) % ROOM == ROOM / 2 ? '+' : '#';
}

static void write_image_game(TestFolder *folder, int side)
{
    char *lines = arena_alloc(&folder->arena, side + 1, side + 1);
    for (int i = 0; i < side * (side + 1); i++)
        lines[i] =
            (char)(i % (side + 1) == side ? '\n' : letter_at(i % (side + 1), i / (side + 1)));
    test_folder_draw(folder, "maze.png", lines);
    test_folder_write(folder, "game.xml",
                      arena_format(&folder->arena, DEFINITIONS, "image='maze.png'"));
}

static void write_tiled_game(TestFolder *folder, int side)
{
    Writer tmx = {0};
    write_format(
        &tmx,
        "<map width='%d' height='%d' tilewidth='8' tileheight='8'><tileset firstgid='1'>"
        "<tile id='0' class='brick'/><tile id='1' class='ground'/><tile id='2' class='door'/>"
        "<tile id='3' class='imp'/></tileset><layer><data encoding='csv'>",
        side, side);
    for (int i = 0; i < side * side; i++) {
        char letter = letter_at(i % side, i / side);
        write_format(&tmx, "%d,", letter == '#' ? 1 : letter == '.' ? 2 : letter == '+' ? 3 : 4);
    }
    write_format(&tmx, "</data></layer></map>%c", '\0');
    test_folder_write(folder, "maze.tmx", (const char *)tmx.data);
    test_folder_write(folder, "game.xml",
                      arena_format(&folder->arena, DEFINITIONS, "tiled='maze.tmx'"));
    writer_free(&tmx);
}

// Pictures that the XML names in another letter case and Unicode form than their files have.
static void write_game_of_pictures(TestFolder *folder, int count)
{
    Writer xml = {0};
    write_image_game(folder, ROOM);
    write_format(&xml, "<game><include file='maze.xml'/>");
    for (int i = 0; i < count; i++) {
        test_folder_draw(folder, arena_format(&folder->arena, "art/стена-cafe\u0301-%d.png", i),
                         "a");
        write_format(&xml, "<image name='wall-%d' file='Art/Стена-Café-%d.png'/>", i, i);
    }
    write_format(&xml, "</game>%c", '\0');
    test_folder_write(folder, "maze.xml",
                      arena_format(&folder->arena, DEFINITIONS, "image='maze.png'"));
    test_folder_write(folder, "game.xml", (const char *)xml.data);
    writer_free(&xml);
}

static double time_loading(const char *path)
{
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        double start = now_ms();
        RcGame *game = test_open_game(path);
        World *world = test_start(game, 0);
        times[i] = now_ms() - start;
        rc_world_free(world);
        rc_game_close(game);
    }
    return median(times, ROUNDS);
}

static double time_game(void (*write_game)(TestFolder *folder, int side), int side)
{
    TestFolder folder;
    test_folder_make(&folder);
    write_game(&folder, side);
    double time = time_loading(folder.path);
    test_folder_remove(&folder);
    return time;
}

static double time_slowest_level(void)
{
    RcGame *game = test_open_original("shareware", NULL);
    double slowest = 0;
    for (int map = 0; map < rc_game_map_count(game) && rc_game_map_name(game, map); map++) {
        double start = now_ms();
        rc_world_free(test_start(game, map));
        slowest = fmax(slowest, now_ms() - start);
    }
    rc_game_close(game);
    return slowest;
}

int main(void)
{
    Arena arena = {0};
    if (getenv("RAYCASTLE_TEST_DATA")) {
        report("Loading all the shareware's files and starting E1M1",
               time_loading(test_data_path(&arena, "wolf3d/shareware")), "ms", "");
        report("Loading a level after that, at the slowest", time_slowest_level(), "ms",
               "under 50");
    }
    double large = time_game(write_image_game, LARGE);
    report("Loading a 1024x1024 map from PNG", large, "ms", "under 1000");
    report("The same against a tenth of the tiles", large / time_game(write_image_game, SMALL), "x",
           "about 10");
    report("Loading a 1024x1024 map from Tiled", time_game(write_tiled_game, LARGE), "ms",
           "under 1000");
    report("Peak resident memory in loading them", (double)system_peak_memory() / (1 << 20), "MB",
           "under 300");
    double many = time_game(write_game_of_pictures, 2000);
    report("Loading 2,000 pictures that are named in another letter case", many, "ms", "");
    report("The same against 200", many / time_game(write_game_of_pictures, 200), "x",
           "10 or less");
    arena_clear(&arena);
}
