#include "support/stand_in.h"

#include <string.h>

enum { RUN = 0xabcd, SIDE = 64, ROOM = 8, WALL = 1, FLOOR = 108, PLAYER = 20, MAX_ITEMS = 700 };

static Bytes finish(Arena *arena, Writer *writer)
{
    Bytes bytes = {arena_copy(arena, writer->data, writer->size), writer->size};
    writer_free(writer);
    return bytes;
}

static void write_run(Writer *writer, int count, int value)
{
    write_u16(writer, RUN);
    write_u16(writer, count);
    write_u16(writer, value);
}

// Neither plane has a word that looks like a copy, so each is its own Carmack stream.
static Bytes make_plane(Arena *arena, bool is_objects)
{
    Writer runs = {0}, plane = {0};
    write_u16(&runs, 2 * SIDE * SIDE);
    write_run(&runs, SIDE + 1, is_objects ? 0 : WALL);
    for (int row = 0; row < ROOM; row++) {
        write_u16(&runs, !is_objects ? FLOOR : row == 0 ? PLAYER : 0);
        write_run(&runs, ROOM - 1, is_objects ? 0 : FLOOR);
        write_run(&runs, SIDE - ROOM, is_objects ? 0 : WALL);
    }
    write_run(&runs, SIDE * (SIDE - ROOM - 1) - 1, is_objects ? 0 : WALL);
    write_u16(&plane, runs.size);
    write_bytes(&plane, runs.data, runs.size);
    writer_free(&runs);
    return finish(arena, &plane);
}

static void make_maps(Arena *arena, int episodes, WolfFile *files)
{
    enum { HEADER_AT = 8, PLANES_AT = HEADER_AT + 38 };
    Bytes tiles = make_plane(arena, false), objects = make_plane(arena, true);
    Writer head = {0}, maps = {0};
    write_u16(&head, RUN);
    for (int map = 0; map < 10 * episodes; map++)
        write_u32(&head, map % 10 ? 0 : HEADER_AT);
    write_bytes(&maps, "TED5v1.0", HEADER_AT);
    write_u32(&maps, PLANES_AT);
    write_u32(&maps, PLANES_AT + tiles.size);
    write_u32(&maps, 0);
    uint16_t sizes[] = {tiles.size, objects.size, 0, SIDE, SIDE};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        write_u16(&maps, sizes[i]);
    write_bytes(&maps, "A stand-in room.", 16);
    write_bytes(&maps, tiles.data, tiles.size);
    write_bytes(&maps, objects.data, objects.size);
    files[WOLF_MAPHEAD].bytes = finish(arena, &head);
    files[WOLF_MAPS].bytes = finish(arena, &maps);
}

// For codes that look like no copy, so that the runs are their own Carmack stream.
static void write_plane(Writer *file, const uint16_t *codes, bool is_carmack)
{
    Writer runs = {0};
    write_u16(&runs, 2 * SIDE * SIDE);
    for (int start = 0, end = 0; start < SIDE * SIDE; start = end) {
        while (end < SIDE * SIDE && codes[end] == codes[start])
            end++;
        write_run(&runs, end - start, codes[start]);
    }
    if (is_carmack)
        write_u16(file, runs.size);
    write_bytes(file, runs.data, runs.size);
    writer_free(&runs);
}

void stand_in_maps(Arena *arena, const StandInMap *maps, int count, bool is_carmack, Bytes *head,
                   Bytes *file)
{
    Writer offsets = {0}, data = {0};
    write_u16(&offsets, RUN);
    write_bytes(&data, "TED5v1.0", 8);
    for (int map = 0; map < count; map++) {
        size_t tiles = data.size;
        write_plane(&data, maps[map].tiles, is_carmack);
        size_t objects = data.size;
        write_plane(&data, maps[map].objects, is_carmack);
        uint16_t sizes[] = {objects - tiles, data.size - objects, 0, SIDE, SIDE};
        write_u32(&offsets, data.size);
        write_u32(&data, tiles);
        write_u32(&data, objects);
        write_u32(&data, 0);
        for (int i = 0; i < COUNT_OF(sizes); i++)
            write_u16(&data, sizes[i]);
        write_bytes(&data, "A stand-in map..!ID!", 20);
    }
    *head = finish(arena, &offsets);
    *file = finish(arena, &data);
}

Bytes stand_in_vswap(Arena *arena, const Bytes *pages, int count, int first_sprite, int first_sound)
{
    Writer file = {0};
    write_u16(&file, count);
    write_u16(&file, first_sprite);
    write_u16(&file, first_sound);
    size_t offset = 6 + 6 * count;
    for (int i = 0; i < count; offset += pages[i++].size)
        write_u32(&file, pages[i].size ? offset : 0);
    for (int i = 0; i < count; i++)
        write_u16(&file, pages[i].size);
    for (int i = 0; i < count; i++)
        write_bytes(&file, pages[i].data, pages[i].size);
    return finish(arena, &file);
}

static Bytes filled(Arena *arena, size_t size, int value)
{
    return (Bytes){memset(arena_alloc(arena, size, 1), value, size), size};
}

// Wall 1, and one pixel of index 15 as the first sprite.
static Bytes make_vswap(Arena *arena, bool is_spear)
{
    static const uint8_t dot[] = {5, 0, 5, 0, 6, 0, 8, 0, 11, 0, 6, 0, 0, 0, 15};
    int walls = is_spear ? 134 : 106;
    int sprites = sprite_numberings[is_spear ? SPRITES_SPEAR : SPRITES_WOLF].count;
    Bytes pages[MAX_ITEMS] = {filled(arena, SIDE * SIDE, 166), filled(arena, SIDE * SIDE, 167)};
    pages[walls] = (Bytes){dot, sizeof dot};
    return stand_in_vswap(arena, pages, walls + sprites + 1, walls, walls + sprites);
}

void stand_in_chunks(Arena *arena, const Bytes *chunks, int count, int width, Bytes *head,
                     Bytes *file)
{
    Writer offsets = {0}, data = {0};
    for (int i = 0; i <= count; i++) {
        for (int byte = 0; byte < width; byte++)
            write_u8(&offsets, data.size >> 8 * byte);
        if (i < count)
            write_bytes(&data, chunks[i].data, chunks[i].size);
    }
    *head = finish(arena, &offsets);
    *file = finish(arena, &data);
}

// A full tree in which each byte is its own code.
static Bytes make_dictionary(Arena *arena)
{
    Writer file = {0};
    for (int place = 255; place >= 1; place--) {
        for (int child = 2 * place; child <= 2 * place + 1; child++) {
            int reversed = 0;
            for (int bit = 0; bit < 8; bit++)
                reversed |= (child >> bit & 1) << (7 - bit);
            write_u16(&file, child < 256 ? 256 + 255 - child : reversed);
        }
    }
    write_u32(&file, 0);
    return finish(arena, &file);
}

static Bytes coded(Arena *arena, Bytes bytes)
{
    Writer chunk = {0};
    write_u32(&chunk, bytes.size);
    write_bytes(&chunk, bytes.data, bytes.size);
    return finish(arena, &chunk);
}

static void make_graphics(Arena *arena, WolfLayout layout, int episodes, WolfFile *files)
{
    static const char article[] = "^P\r\nThe end.\r\n^E";
    static const uint8_t demo[] = {0, 16, 0, 0, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0, 4};
    const GraphicsNumbering *numbering = &graphics_numberings[layout];
    Bytes chunks[MAX_ITEMS] = {0};
    Writer sizes = {0};
    for (int chunk = 3; chunk < 3 + numbering->picture_count; chunk++) {
        write_u16(&sizes, 8);
        write_u16(&sizes, 2);
        chunks[chunk] = coded(arena, filled(arena, 16, chunk));
    }
    chunks[0] = coded(arena, finish(arena, &sizes));
    Catalog texts = catalog_spell(numbering->texts, arena);
    FOR_EACH (CatalogEntry, text, texts)
        chunks[text->number] = coded(arena, (Bytes){(const uint8_t *)article, sizeof article - 1});
    Catalog demos = catalog_spell(numbering->demos, arena);
    FOR_EACH (CatalogEntry, entry, demos)
        chunks[entry->number] = coded(arena, (Bytes){demo, sizeof demo});
    Catalog palettes = catalog_spell(numbering->palettes, arena);
    FOR_EACH (CatalogEntry, palette, palettes) {
        uint8_t levels[768] = {0};
        for (int i = 0; i < 256; i++)
            levels[3 * i] = palette->number % 64;
        chunks[palette->number] = coded(arena, (Bytes){levels, sizeof levels});
    }
    stand_in_chunks(arena, chunks, numbering->least_chunks + episodes - 1, 3,
                    &files[WOLF_VGAHEAD].bytes, &files[WOLF_VGAGRAPH].bytes);
    files[WOLF_VGADICT].bytes = make_dictionary(arena);
}

void stand_in_game(Arena *arena, WolfLayout layout, int episodes, const char *extension,
                   WolfFile files[WOLF_ROLES])
{
    static const uint8_t beep[] = {2, 0, 0, 0, 1, 0, 40, 50};
    bool is_spear = layout == LAYOUT_SPEAR || layout == LAYOUT_SPEAR_DEMO;
    for (WolfRole role = 0; role < WOLF_ROLES; role++)
        files[role].name = arena_format(arena, "%s.%s", wolf_role_stem(role), extension);
    make_maps(arena, episodes, files);
    files[WOLF_VSWAP].bytes = make_vswap(arena, is_spear);
    make_graphics(arena, layout, episodes, files);
    Bytes sounds[MAX_ITEMS] = {{beep, sizeof beep}};
    stand_in_chunks(arena, sounds, is_spear ? 267 : 288, 4, &files[WOLF_AUDIOHED].bytes,
                    &files[WOLF_AUDIOT].bytes);
}
