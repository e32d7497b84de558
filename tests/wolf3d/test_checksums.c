// Every item of the five free editions against its known CRC-32, synthesised sound included.
#include <stdio.h>
#include <zlib.h>

#include "audio/fm_player.h"
#include "wolf3d/free_editions.h"
#include "wolf3d/game.h"

// What a row describes: its bytes, and its size column.
typedef struct {
    Writer bytes;
    char size[32];
    Arena arena;
} Item;

// The palette in use gives each index as its own colour.
static void put_image(Item *item, Image image)
{
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            Color color = image_pixel(&image, x, y);
            write_u8(&item->bytes, color_is_solid(color) ? color & 255 : 255);
        }
    }
    snprintf(item->size, sizeof item->size, "%dx%d", image.width, image.height);
}

static void put_plane(Item *item, const WolfMaps *maps, int map, int plane)
{
    const WolfMapHeader *header = &maps->headers[map];
    const uint16_t *codes = wolf_maps_plane(maps, map, plane, &item->arena);
    for (int i = 0; codes && i < header->width * header->height; i++)
        write_u16(&item->bytes, codes[i]);
    snprintf(item->size, sizeof item->size, "%dx%d", header->width, header->height);
}

// The engine has no use for the tiles, so only their compression is its own.
static void put_tiles(Item *item, const WolfGraphics *graphics, int chunk)
{
    uint8_t tiles[35 * 64] = {0};
    huffman_expand(&graphics->tree, chunks_get(&graphics->chunks, chunk), tiles, sizeof tiles);
    for (int i = 0; i < COUNT_OF(tiles); i++)
        write_u8(&item->bytes, tiles[i / 64 * 64 + i % 4 * 16 + i % 64 / 4]);
    snprintf(item->size, sizeof item->size, "8x280");
}

// Rebuilds the stored effect from what was read of it, and the six bytes that mean nothing.
static void put_effect(Item *item, const WolfSounds *sounds, int number, const Sound *sound,
                       bool is_fm)
{
    Bytes steps = is_fm ? sound->fm.steps : sound->speaker;
    write_u32(&item->bytes, steps.size);
    write_u16(&item->bytes, sound->priority);
    if (is_fm) {
        const uint8_t *stored = chunks_get(&sounds->chunks, sounds->effects + number).data;
        write_bytes(&item->bytes, sound->fm.instrument, sizeof sound->fm.instrument);
        write_bytes(&item->bytes, stored + 16, 6);
        write_u8(&item->bytes, (stored[22] & ~7) | sound->fm.block);
    }
    write_bytes(&item->bytes, steps.data, steps.size);
}

// From the chip's reset up to its last write.
static void put_synthesis(Item *item, const Sound *sound)
{
    FmPlayer player;
    if (sound->fm_song.size)
        fm_player_start_song(&player, sound->fm_song, false);
    else
        fm_player_start_effect(&player, &sound->fm);
    while (!player.has_ended) {
        int16_t samples[1000];
        fm_player_render(&player, samples, COUNT_OF(samples));
        for (int i = 0; i < COUNT_OF(samples); i++)
            write_u16(&item->bytes, samples[i]);
    }
    item->bytes.size = 2 * player.write.sample;
    snprintf(item->size, sizeof item->size, "%zu", item->bytes.size / 2);
}

static bool is(const char *kind, const char *name)
{
    return strcmp(kind, name) == 0;
}

static void put_sound(Item *item, const WolfGame *game, const char *kind, int index)
{
    Sound sound = {0};
    if (is(kind, "digi"))
        assert_true(wolf_swap_samples(&game->swap, index, &item->arena, &sound.samples));
    else if (strstr(kind, "music"))
        assert_true(wolf_sounds_song(&game->sounds, index, &item->arena, &sound));
    else
        assert_true(wolf_sounds_effect(&game->sounds, index, &item->arena, &sound));

    for (int i = 0; i < sound.samples.frames; i++)
        write_u8(&item->bytes, sound.samples.data[i] / 256 + 128);
    if (is(kind, "music"))
        write_bytes(&item->bytes, sound.fm_song.data, sound.fm_song.size);
    else if (is(kind, "pc") || is(kind, "adlib"))
        put_effect(item, &game->sounds, index, &sound, is(kind, "adlib"));
    else if (strstr(kind, "opl_"))
        put_synthesis(item, &sound);
}

static void put_item(Item *item, const WolfGame *game, const char *kind, int index)
{
    Image image = {0};
    Bytes chunk = {0};
    if (strstr(kind, "plane"))
        put_plane(item, &game->maps, index, kind[5] - '0');
    else if (is(kind, "wall"))
        assert_true(wolf_swap_wall(&game->swap, index, &game->palette, &item->arena, &image));
    else if (is(kind, "sprite"))
        assert_true(wolf_swap_sprite(&game->swap, index, &game->palette, &item->arena, &image));
    else if (is(kind, "picture"))
        assert_true(
            wolf_graphics_picture(&game->graphics, index, &game->palette, &item->arena, &image));
    else if (is(kind, "tiles"))
        put_tiles(item, &game->graphics, index);
    else if (is(kind, "chunk"))
        assert_true(wolf_graphics_expand(&game->graphics, index, &item->arena, &chunk));
    else
        put_sound(item, game, kind, index);
    if (image.width)
        put_image(item, image);
    write_bytes(&item->bytes, chunk.data, chunk.size);
    if (!*item->size)
        snprintf(item->size, sizeof item->size, "%zu", item->bytes.size);
}

// So that nothing is read where the edition has nothing.
static int count_items(const WolfGame *game, const char *kind, int limit)
{
    int count = 0;
    for (int index = 0; index < limit; index++) {
        Item item = {0};
        put_item(&item, game, kind, index);
        count += item.bytes.size > 0;
        writer_free(&item.bytes);
        arena_clear(&item.arena);
    }
    return count;
}

static void every_row_matches(void **state)
{
    const char *folder = *state;
    Arena arena = {0};
    RcProblems problems = {0};
    WolfFile files[WOLF_ROLES];
    WolfGame game;
    read_edition(&arena, folder, files);
    assert_true(wolf_game_open(&game, files, &arena, &problems));
    for (int i = 0; i < 256; i++)
        game.palette.colors[i] = OPAQUE | i;

    int rows = 0, sparse_rows = 0;
    Table table = read_table(&arena, "checksums.tsv");
    FOR_EACH (Row, row, table) {
        if (!is(row->cells[0], folder))
            continue;
        const char *kind = row->cells[1];
        Item item = {0};
        put_item(&item, &game, kind, number_in(row, 2));
        if (crc32(0, item.bytes.data, item.bytes.size) != strtoul(row->cells[4], NULL, 16) ||
            !is(item.size, row->cells[3]))
            fail_msg("%s %s differs, with size %s for %s", kind, row->cells[2], item.size,
                     row->cells[3]);
        writer_free(&item.bytes);
        arena_clear(&item.arena);
        rows++;
        sparse_rows +=
            is(kind, "wall") || is(kind, "sprite") || is(kind, "digi") || is(kind, "music");
    }
    print_message("%s: %d rows\n", folder, rows);
    assert_int_equal(sparse_rows,
                     count_items(&game, "wall", 200) + count_items(&game, "sprite", 500) +
                         count_items(&game, "digi", 46) + count_items(&game, "music", 27));
    assert_int_equal(problems.list.count, 0);
    arena_clear(&arena);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_row_matches, "shareware"),
        cmocka_unit_test_prestate(every_row_matches, "shareware-1.0"),
        cmocka_unit_test_prestate(every_row_matches, "shareware-1.1"),
        cmocka_unit_test_prestate(every_row_matches, "shareware-1.2"),
        cmocka_unit_test_prestate(every_row_matches, "spear-demo"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
