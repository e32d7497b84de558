#include "support/plans.h"

#include <string.h>

#include "author/files.h"
#include "support/stand_in.h"

enum { SIDE = 64, RUN = 0xabcd, FLOOR = 108, MAPS = 60 };

static const struct {
    char letter;
    uint16_t tile, object;
} legend[] = {{'#', 1},          {'|', 90},         {'L', 92},         {'S', 21},
              {'P', 1, 98},      {'X', FLOOR, 99},  {'>', FLOOR, 20},  {'^', FLOOR, 19},
              {'c', FLOOR, 51},  {'k', FLOOR, 43},  {'+', FLOOR, 74},  {'d', FLOOR, 124},
              {'g', FLOOR, 110}, {'B', FLOOR, 196}, {'A', FLOOR, 107}, {'.', FLOOR}};

static void write_plane(Writer *file, const char *lines, bool objects)
{
    int width = (int)strcspn(lines, "\n"), height = (int)(strlen(lines) + 1) / (width + 1);
    write_u16(file, 2 * SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE, entry = 0;
        while (x < width && y < height && legend[entry].letter != lines[y * (width + 1) + x])
            assert_true(++entry < COUNT_OF(legend));
        write_u16(file, objects ? legend[entry].object : legend[entry].tile);
    }
}

static void save(TestFolder *folder, const char *name, Bytes bytes)
{
    assert_true(file_write(path_join(&folder->arena, folder->path, name), bytes, &(RcProblems){0}));
}

void test_write_plan(TestFolder *folder, const char *extension, const char *lines)
{
    enum { HEADER_AT = 8, PLANES_AT = HEADER_AT + 38, PLANE_SIZE = 2 + 2 * SIDE * SIDE };
    Writer head = {0}, maps = {0};
    write_u16(&head, RUN);
    for (int map = 0; map < MAPS; map++)
        write_u32(&head, HEADER_AT);
    write_bytes(&maps, "TED5v1.0", HEADER_AT);
    const uint32_t starts[] = {PLANES_AT, PLANES_AT + PLANE_SIZE, 0};
    const uint16_t sizes[] = {PLANE_SIZE, PLANE_SIZE, 0, SIDE, SIDE};
    for (int i = 0; i < COUNT_OF(starts); i++)
        write_u32(&maps, starts[i]);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        write_u16(&maps, sizes[i]);
    write_bytes(&maps, "A plan for tests", 16);
    write_plane(&maps, lines, false);
    write_plane(&maps, lines, true);
    save(folder, arena_format(&folder->arena, "MAPHEAD.%s", extension), writer_bytes(&head));
    save(folder, arena_format(&folder->arena, "MAPTEMP.%s", extension), writer_bytes(&maps));
    writer_free(&head);
    writer_free(&maps);
}

RcGame *test_make_original(WolfLayout layout, const char *lines)
{
    const char *extension = layout == LAYOUT_SPEAR ? "SOD" : "WL6";
    TestFolder folder;
    WolfFile files[WOLF_ROLES];
    test_folder_make(&folder);
    stand_in_game(&folder.arena, layout, layout == LAYOUT_SPEAR ? 1 : 6, extension, files);
    for (WolfRole role = WOLF_VSWAP; role < WOLF_ROLES; role++)
        save(&folder, files[role].name, files[role].bytes);
    test_write_plan(&folder, extension, lines);
    RcGame *game = test_open_game(folder.path);
    test_folder_remove(&folder);
    return game;
}
