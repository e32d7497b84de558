#include "support/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/disk.h"
#include "author/files.h"
#include "author/png.h"

void test_folder_make(TestFolder *folder)
{
    *folder = (TestFolder){0};
    const char *parent = getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", *path = NULL;
    int number = 0;
    do
        path = arena_format(&folder->arena, "%s/raycastle-%d-%d", parent, process_number(), number);
    while (disk_make_folder(path, true) && ++number < 1000);
    folder->path = path_resolve(&folder->arena, on_disk(path));
    assert_true(folder->path && !folder_has_entries(folder->path));
}

static void remove_all(Arena *arena, const char *path)
{
    FileNames names = disk_is_link(path) ? (FileNames){0} : disk_list(path, arena);
    FOR_EACH (const char *, name, names)
        remove_all(arena, path_join(arena, path, *name));
    assert_null(disk_remove(path));
}

void test_folder_remove(TestFolder *folder)
{
    remove_all(&folder->arena, folder->path);
    arena_clear(&folder->arena);
}

static const char *make_way(TestFolder *folder, const char *name)
{
    const char *path = path_join(&folder->arena, folder->path, name);
    assert_true(folder_make(arena_string(&folder->arena, path, strrchr(path, '/') - path),
                            &(RcProblems){0}));
    return path;
}

const char *test_folder_write(TestFolder *folder, const char *name, const char *text)
{
    const char *path = make_way(folder, name);
    assert_true(file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, &(RcProblems){0}));
    return path;
}

const char *test_folder_draw(TestFolder *folder, const char *name, const char *lines)
{
    int width = (int)strcspn(lines, "\n"), height = ((int)strlen(lines) + 1) / (width + 1);
    Color *pixels = ARENA_NEW(&folder->arena, Color, width * height);
    for (int i = 0; i < width * height; i++) {
        Color letter = (uint8_t)lines[i % height * (width + 1) + i / height];
        pixels[i] = letter == ' ' ? 0 : OPAQUE | letter * 0x010101;
    }
    const char *path = make_way(folder, name);
    assert_true(png_save_image(path, &(Image){pixels, width, height, height}, &(RcProblems){0}));
    return path;
}

const char *test_problem_text(Arena *arena, const RcProblems *problems)
{
    const char *text = "";
    for (int i = 0; i < rc_problems_count(problems); i++) {
        char line[1024];
        rc_problem_format(rc_problems_get(problems, i), line, sizeof line);
        text = arena_format(arena, "%s%s\n", text, line);
    }
    return text;
}

static RcGame *open_or_fail(const char *name, const char *mod)
{
    RcProblems problems = {0};
    RcGame *game =
        rc_game_open(name, (RcOpenOptions){BUNDLED_FOLDER, NULL, &mod, mod != NULL}, &problems);
    if (!game)
        fail_msg("%s", test_problem_text(&(Arena){0}, &problems));
    problems_clear(&problems);
    return game;
}

RcGame *test_open_game(const char *name)
{
    return open_or_fail(name, NULL);
}

RcGame *test_open_original(const char *edition, const char *mod)
{
    Arena arena = {0};
    RcGame *game = open_or_fail(test_data_path(&arena, "wolf3d/%s", edition),
                                mod ? test_data_path(&arena, "wolf3d/%s", mod) : NULL);
    arena_clear(&arena);
    return game;
}

RcGame *test_make_game(const char *xml, const char *map)
{
    TestFolder folder;
    test_folder_make(&folder);
    test_folder_write(&folder, "game.xml", xml);
    test_folder_draw(&folder, "map.png", map);
    RcGame *game = test_open_game(folder.path);
    test_folder_remove(&folder);
    return game;
}

World *test_start(const RcGame *game, int map)
{
    RcProblems problems = {0};
    World *world = rc_world_new(game, map, 2, 1, &problems);
    if (!world)
        fail_msg("%s", test_problem_text(&(Arena){0}, &problems));
    return world;
}

void test_hold(World *world, RcCommand command, int steps)
{
    for (int i = 0; i < steps; i++)
        rc_world_step(world, &command, 1);
}
