// Other people's files, against what ImageMagick, SoX and xmllint make of them.
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "audio/source.h"
#include "author/png.h"
#include "author/sound_file.h"
#include "author/workshop.h"

static Bytes output_of(const char *command)
{
    const char *path = TEXT("%s/output", folder.path);

    assert_int_equal(system(TEXT("(%s) >'%s'", command, path)), 0);
    return test_read_file(&folder.arena, path);
}

static FileNames samples_in(const char *kind, int least)
{
    FileNames names = folder_list(&folder.arena, test_data_path(&folder.arena, "samples/%s", kind));
    assert_true(names.count >= least);
    FOR_EACH (const char *, name, names)
        *name = test_data_path(&folder.arena, "samples/%s/%s", kind, *name);
    return names;
}

static Bytes stored_pixels(const char *path)
{
    return output_of(TEXT("convert '%s' -set colorspace sRGB -depth 8 rgba:-", path));
}

static bool is_close(Color color, const uint8_t *rgba)
{
    bool close = abs((int)(color >> 24) - rgba[3]) <= 1;
    for (int i = 0; i < 3 && rgba[3]; i++)
        close &= abs((int)(color >> (16 - 8 * i) & 255) - rgba[i]) <= 1;
    return close;
}

static void images_have_their_stored_colours(void **state)
{
    (void)state;
    FileNames paths = samples_in("png", 100);
    FOR_EACH (const char *, path, paths) {
        Image image = {0};
        assert_true(png_read(test_read_file(&folder.arena, *path), *path, &folder.arena, &image,
                             &(RcProblems){0}));
        Bytes expected = stored_pixels(*path);
        assert_int_equal(expected.size, 4 * image.width * image.height);
        for (int i = 0; i < image.width * image.height; i++) {
            if (!is_close(image_pixel(&image, i % image.width, i / image.width),
                          expected.data + 4 * i))
                fail_msg("%s differs in pixel %d", *path, i);
        }
    }
}

static void sounds_have_their_samples(void **state)
{
    (void)state;
    FileNames paths = samples_in("audio", 14);
    FOR_EACH (const char *, path, paths) {
        Sound sound;
        Source *source = ARENA_NEW(&folder.arena, Source, 1);
        assert_true(sound_file_read(test_read_file(&folder.arena, *path), *path, &folder.arena,
                                    &sound, &(RcProblems){0}));
        assert_true(source_start(source, &sound, FORM_SAMPLES, false));
        assert_int_equal(
            source->rate,
            strtol((const char *)output_of(TEXT("soxi -V1 -r '%s'", *path)).data, NULL, 10));
        Reader expected = reader_at(output_of(TEXT("sox -V1 -D '%s' -L -t s16 -", *path)), 0);
        for (int16_t frame[2]; source_read(source, frame, 1);) {
            for (int channel = 0; channel < source->channels; channel++) {
                if (abs(frame[channel] - (int16_t)read_u16(&expected)) > 1)
                    fail_msg("%s differs at byte %zu", *path, expected.at);
            }
        }
        assert_false(expected.failed);
        assert_int_equal(reader_left(&expected), 0);
        source_free(source);
    }
}

typedef struct {
    const char *map, *sheet;
    int width, height, layers;
    int sheet_width, tile_size, gap; // the gap is both margin and spacing
    const char *cells;               // a map with the same cells if gids_of cannot read this one
} Sample;

static const Sample samples[] = {
    {"examples/desert", "examples/tmw_desert_spacing", 40, 40, 1, 265, 32, 1},
    {"examples/sewers", "examples/sewer_tileset", 50, 50, 2, 192, 24},
    {"examples/orthogonal-outside", "examples/buch-outdoor", 45, 31, 2, 384, 16},
    {"examples/perspective_walls", "examples/perspective_walls", 32, 32, 3, 256, 64},
    {"examples/forest/forest", "examples/forest/squirrel", 40, 16, 1, 1024, 16, 1},
    {"encodings/tiled_csv", "encodings/tilesheet", 100, 100, 1, 448, 32},
    {"encodings/tiled_base64", "encodings/tilesheet", 100, 100, 1, 448, 32, 0,
     "encodings/tiled_csv"},
    {"encodings/tiled_base64_gzip", "encodings/tilesheet", 100, 100, 1, 448, 32, 0,
     "encodings/tiled_csv"},
    {"encodings/tiled_base64_zstandard", "encodings/tilesheet", 100, 100, 1, 448, 32, 0,
     "encodings/tiled_csv"},
    {"encodings/tiled_xml", "encodings/tilesheet", 100, 100, 1, 448, 32},
    {"encodings/tiled_flipped", "encodings/tilesheet", 2, 2, 1, 448, 32},
    {"encodings/tiled_group_layers", "encodings/tilesheet", 8, 8, 3, 448, 32},
};

static void open_sample(const char *name)
{
    output_of(TEXT("cp -rnT --no-preserve=mode '%s' '%s/tiled'",
                   test_data_path(&folder.arena, "samples/tiled"), folder.path));
    test_folder_write(
        &folder, "game.xml",
        TEXT("<game><actor name='hero' controller='player'/><map name='m' tiled='tiled/%s.tmx'>"
             "<spawn actor='hero' at='0.5,0.5'/></map></game>",
             name));
    check_folder(false);
    if (errors)
        fail_msg("%s", said);
}

static const uint32_t *gids_of(const char *map, const char *element, int number, int count)
{
    const char *query = TEXT("xmllint --xpath 'string((//%s)[%d])' '%s/tiled/%s.tmx'", element,
                             number, folder.path, map);
    uint32_t *gids = ARENA_NEW(&folder.arena, uint32_t, count);
    char *text = (char *)output_of(query).data;
    if (!text[strspn(text, " \n")])
        text = (char *)output_of(TEXT("xmllint --xpath //data/tile '%s/tiled/%s.tmx' | sed "
                                      "'s/[^0-9]//g; s/^/0/' | tr '\\n' ,",
                                      folder.path, map))
                   .data;
    if (!strchr(text, ',')) {
        Bytes packed = output_of(TEXT("%s | base64 -di", query));
        assert_int_equal(
            uncompress((uint8_t *)gids, &(uLongf){4UL * count}, packed.data, packed.size), Z_OK);
        return gids;
    }
    for (int i = 0; i < count; i++)
        gids[i] = (uint32_t)strtoul(text + (i > 0), &text, 10);
    return gids;
}

// Wherever the topmost tile is opaque, the cell shows it.
static void assert_shows(const Sample *sample, Bytes sheet, int x, int y, uint32_t gid)
{
    const TileDef *tile = tile_at(x, y);
    Images images = strstr(sample->map, "walls") ? tile->wall : tile->floor;
    assert_int_equal(images.count, gid != 0);
    int size = sample->tile_size, pitch = size + sample->gap, columns = sample->sheet_width / pitch;
    int id = (int)(gid & 0xffffff) - 1;
    for (int i = 0; gid && i < size * size; i++) {
        int u = i % size, v = i / size;
        size_t at = (size_t)(sample->gap + id / columns * pitch + v) * sample->sheet_width +
                    sample->gap + id % columns * pitch + u;
        const uint8_t *rgba = sheet.data + 4 * at;
        int across = gid >> 29 & 1 ? v : u, down = gid >> 29 & 1 ? u : v;
        Color color = image_pixel(images.items, gid >> 31 ? size - 1 - across : across,
                                  gid >> 30 & 1 ? size - 1 - down : down);
        if (rgba[3] == 255 && memcmp(rgba, "\xff\x00\xff", 3) != 0 && !is_close(color, rgba))
            fail_msg("%s differs in the cell %d,%d", sample->map, x, y);
    }
}

static void tiled_maps_have_their_tiles(void **state)
{
    (void)state;
    for (const Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        open_sample(sample->map);
        assert_int_equal(game->maps.items->width, sample->width);
        assert_int_equal(game->maps.items->height, sample->height);
        int count = sample->width * sample->height;
        uint32_t *topmost = ARENA_NEW(&folder.arena, uint32_t, count);
        for (int layer = 1; layer <= sample->layers; layer++) {
            const uint32_t *gids =
                gids_of(sample->cells ? sample->cells : sample->map, "data", layer, count);
            for (int i = 0; i < count; i++)
                topmost[i] = gids[i] ? gids[i] : topmost[i];
        }
        Bytes sheet = stored_pixels(TEXT("%s/tiled/%s.png", folder.path, sample->sheet));
        for (int i = 0; i < count; i++)
            assert_shows(sample, sheet, i % sample->width, i / sample->width, topmost[i]);
    }
}

static void the_infinite_map_has_its_tiles(void **state)
{
    (void)state;
    enum { LEFT = -16, SIDE = 48, CHUNK = 32, SECOND_SET = 84 };
    const Sample sample = {
        "encodings/tiled_base64_zlib_infinite", "encodings/tilesheet", SIDE, SIDE, 3, 448, 32};
    open_sample(sample.map);
    assert_int_equal(game->maps.items->width, SIDE);
    assert_int_equal(game->maps.items->height, SIDE);
    const char *places =
        (const char *)output_of(
            TEXT("xmllint --xpath '//chunk/@x | //chunk/@y' '%s/tiled/%s.tmx' | tr -c '0-9-' ' '",
                 folder.path, sample.map))
            .data;
    uint32_t topmost[SIDE][SIDE] = {0};
    char *rest = (char *)places;
    for (int chunk = 1; rest[strspn(rest, " ")]; chunk++) {
        long left = strtol(rest, &rest, 10), top = strtol(rest, &rest, 10);
        const uint32_t *gids = gids_of(sample.map, "chunk", chunk, CHUNK * CHUNK);
        for (int i = 0; i < CHUNK * CHUNK; i++) {
            if (gids[i])
                topmost[top + i / CHUNK][left + i % CHUNK - LEFT] = (gids[i] - 1) % SECOND_SET + 1;
        }
    }
    Bytes sheet = stored_pixels(TEXT("%s/tiled/%s.png", folder.path, sample.sheet));
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_shows(&sample, sheet, i % SIDE, i / SIDE, topmost[i / SIDE][i % SIDE]);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(images_have_their_stored_colours),
        WORKSHOP_TEST(sounds_have_their_samples),
        WORKSHOP_TEST(tiled_maps_have_their_tiles),
        WORKSHOP_TEST(the_infinite_map_has_its_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
