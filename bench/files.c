// What a frame may cost where there are very many files: those of a game that is watched, and
// saves.
#include <string.h>

#include "app/shell/state.h"
#include "author/files.h"
#include "author/watch.h"
#include "measure.h"
#include "platform/home.h"

enum { PICTURES = 10000, SAVES = 1000, ROUNDS = 5, WIDTH = 640, HEIGHT = 400 };

static void write_game(TestFolder *folder)
{
    Writer xml = {0};
    write_format(&xml, "<game><tile name='floor' color='46,46,46' floor='#444'/>"
                       "<actor name='hero' color='64,64,64' controller='player'/>"
                       "<map name='room' image='map.png'/>");
    Bytes picture = test_read_file(&folder->arena, test_folder_draw(folder, "map.png", "@."));
    for (int i = 0; i < PICTURES; i++) {
        FILE *file = fopen(arena_format(&folder->arena, "%s/%d.png", folder->path, i), "wb");
        assert_true(file && fwrite(picture.data, picture.size, 1, file) == 1 && !fclose(file));
        write_format(&xml, "<actor name='a%d' sprite='%d.png'/>", i, i);
    }
    write_bytes(&xml, "</game>", sizeof "</game>");
    test_folder_write(folder, "game.xml", (const char *)xml.data);
    writer_free(&xml);
}

// A frame takes one look, and more only until a quarter of a millisecond has passed.
static double slowest_look_ms(Watch *watch)
{
    double slowest = 0;
    for (int i = 0; i < PICTURES + 100; i++) {
        double start = now_ms();
        assert_false(watch_changed(watch));
        double taken = now_ms() - start;
        slowest = taken > slowest ? taken : slowest;
    }
    return slowest;
}

static void time_watching(TestFolder *folder)
{
    write_game(folder);
    Watch *watch = watch_new();
    RcGame *game =
        watch_open(watch, folder->path, (RcOpenOptions){BUNDLED_FOLDER}, &(RcProblems){0});
    assert_non_null(game);
    double quiet[ROUNDS], stirred[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        quiet[i] = slowest_look_ms(watch);
        test_folder_write(folder, arena_format(&folder->arena, "notes-%d.txt", i), "");
        stirred[i] = slowest_look_ms(watch);
    }
    report("Watching 10,000 files: the slowest look", median(quiet, ROUNDS), "ms", "");
    report("The same once, when a new file has come into their folder", median(stirred, ROUNDS),
           "ms", "");
    rc_game_close(game);
    watch_free(watch);
}

static void copy_quick_save(const Home *home, Arena *arena)
{
    const char *saves = path_join(arena, home->data, "saves");
    const char *own = path_join(arena, saves, folder_list(arena, saves).items[0]);
    Bytes save = test_read_file(arena, path_join(arena, own, QUICK_SAVE));
    for (int i = 1; i < SAVES; i++) {
        FILE *file = fopen(arena_format(arena, "%s/%03d.save", own, i), "wb");
        assert_true(file && fwrite(save.data, save.size, 1, file) == 1 && !fclose(file));
    }
}

// From the key to the end of the menu's first frame.
static double opening_ms(AppOptions options)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    options.world = test_start(options.game, 0);
    App *app = app_new(options);
    app_update(app, 0.1F);
    app_draw(app, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}, 1);
    assert_true(saves_store(app, QUICK_SAVE, "Copied"));
    double start = now_ms();
    app_input(app, (Input){INPUT_KEY, KEY_F(3), 1});
    while (!app->save_list.saves.count)
        app_update(app, 1.0F / TICS_PER_SECOND);
    app_draw(app, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}, 1);
    double taken = now_ms() - start;
    app_free(app);
    return taken;
}

static void time_listing(TestFolder *folder)
{
    Home home = {.data = folder->path, .settings = settings_default()};
    RcGame *game = test_open_game("starter");
    AppOptions options = {game, home_host(&home), &home.settings, rc_view_new(NULL, NULL)};
    opening_ms(options);
    copy_quick_save(&home, &folder->arena);
    double taken[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        taken[i] = opening_ms(options);
    report("Opening the menu of 1,000 saves", median(taken, ROUNDS), "ms", "");
    rc_view_free(options.view);
    rc_game_close(game);
}

int main(void)
{
    TestFolder game, home;
    test_folder_make(&game);
    test_folder_make(&home);
    time_watching(&game);
    time_listing(&home);
    test_folder_remove(&game);
    test_folder_remove(&home);
    return 0;
}
