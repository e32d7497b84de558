// Packs: a game comes back as it was, and no damage gets past the reader.
#include <stdlib.h>
#include <string.h>

#include "app/loading.h"
#include "app/store/envelope.h"
#include "app/store/pack_file.h"
#include "app/store/packer.h"
#include "support/fidget.h"
#include "support/games.h"

enum { WIDTH = 96, HEIGHT = 60, CHECKSUM_SIZE = 4, VERSION_AT = 8 };

// Of the state and the picture after some play.
static uint64_t play(const Game *game, int steps)
{
    RcProblems ignored = {0};
    World *world = rc_world_new(game, 0, 2, 1, &ignored);
    RcView *view = rc_view_new(NULL, NULL);
    uint32_t pixels[WIDTH * HEIGHT] = {0};
    for (int step = 0; world && step < steps; step++)
        test_hold(world, fidget(1, step), 1);
    if (world)
        assert_true(rc_view_draw(view, world, (RcLook){.hud = true},
                                 (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}));
    uint64_t hash = hash_bytes(world ? rc_world_hash(world) : 0,
                               (Bytes){(const uint8_t *)pixels, sizeof pixels});
    rc_view_free(view);
    world_free(world);
    problems_clear(&ignored);
    return hash;
}

static Writer packed(const Game *game)
{
    Writer file = {0};
    pack_file_write(game, &file);
    assert_false(file.failed);
    return file;
}

static void assert_refused(Bytes file, const char *reason)
{
    RcProblems problems = {0};
    assert_null(game_from_pack(file, "x.pack", NULL, 0, &problems));
    assert_non_null(strstr(problems.list.items->message, reason));
    problems_clear(&problems);
}

static void assert_same_image(const Image *a, const Image *b)
{
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    for (int i = 0; i < a->width * a->height; i++) {
        int x = i % a->width, y = i / a->width;
        if (image_pixel(a, x, y) != image_pixel(b, x, y))
            fail_msg("they differ at %d,%d", x, y);
    }
}

static void a_game_comes_back_as_it_was(void **state)
{
    (void)state;
    RcProblems problems = {0};
    Game *game = test_open_game("starter");
    Writer file = packed(game);
    Game *copy = game_from_pack(writer_bytes(&file), "x.pack", NULL, 0, &problems);
    assert_non_null(copy);
    assert_string_equal(copy->identity, game->identity);
    assert_int_equal(play(copy, 500), play(game, 500));
    FOR_EACH (Asset *const, listed, game->pack.assets.list) {
        const Asset *asset = *listed,
                    *twin = assets_find(&copy->pack.assets, asset->kind, asset->name);
        const Samples *samples = &asset->sound.samples;
        if (asset->kind == ASSET_IMAGES)
            assert_same_image(asset->images.items, twin->images.items);
        else if (asset->kind == ASSET_SOUND && samples->frames)
            assert_memory_equal(samples->data, twin->sound.samples.data,
                                sizeof(int16_t) * samples->frames * samples->channels);
    }
    Writer again = packed(copy);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    writer_free(&again);
    writer_free(&file);
    rc_game_close(copy);
    rc_game_close(game);
}

static void images_keep_every_pixel(void **state)
{
    (void)state;
    static const int color_counts[] = {1, 255, 256, 257, 700};
    for (int i = 0; i < COUNT_OF(color_counts); i++) {
        Color pixels[40 * 30];
        for (int at = 0; at < COUNT_OF(pixels); at++)
            pixels[at] = random_next(&(uint32_t){(at / 40 * 37 + at % 40 % 37) % color_counts[i]});
        Image cell = {pixels, 30, 37, 40}, copy = {0};
        Arena arena = {0};
        Writer file = {0};
        pack_image(&(Packer){{&file}, &arena}, &cell);
        pack_image(&(Packer){{.reader = reader_at(writer_bytes(&file), 0)}, &arena}, &copy);
        assert_same_image(&cell, &copy);
        assert_int_equal(file.size < 30 * 37 * 3, color_counts[i] <= 256);
        writer_free(&file);
        arena_clear(&arena);
    }
}

// Without the standard layer's files, so that most of its bytes are structure.
static Writer small_pack(void)
{
    Game *game = test_make_game(
        "<game title='Small'><tile name='brick' color='35,35,35' wall='map.png'/>"
        "<tile name='ground' color='46,46,46' floor='#555'/><actor name='hero' "
        "controller='player'/>"
        "<map name='m' image='map.png'><spawn actor='hero' at='1.5,1.5'/></map></game>",
        "####\n#..#\n####");
    Pack *pack = &game->pack;
    pack->layers.items[0]->children.count = 0;
    pack->assets.list.items[0] = (Asset *)assets_find(&pack->assets, ASSET_IMAGES, "map.png");
    pack->assets.list.count = 1;
    static const uint16_t codes[] = {0, 1, 1, 0};
    assets_add(&pack->assets, ASSET_PLAN, "plan")->plan =
        (Plan){2, 2, codes, NULL, codes, (const char *[]){"brick", "ground"}, 2};
    assets_add(&pack->assets, ASSET_SOUND, "sound")->sound.samples =
        (Samples){(const int16_t *)codes, 2, 2, 8000};
    assets_add(&pack->assets, ASSET_TEXT, "text");
    assets_add(&pack->assets, ASSET_FONT, "font");
    assets_add(&pack->assets, ASSET_DEMO, "demo");
    Writer file = packed(game);
    rc_game_close(game);
    return file;
}

static void damage_is_named(void **state)
{
    (void)state;
    Writer file = small_pack();
    for (size_t size = 0; size < file.size; size++)
        assert_refused((Bytes){file.data, size}, size < VERSION_AT ? "not a pack" : "cut short");
    file.data[file.size / 2] ^= 1;
    assert_refused(writer_bytes(&file), "damaged");
    file.data[VERSION_AT]++;
    assert_refused(writer_bytes(&file), "newer version");
    file.data[file.size / 2] ^= 1;
    file.data[VERSION_AT] = 0;
    file.size -= CHECKSUM_SIZE;
    envelope_seal(&file);
    assert_refused(writer_bytes(&file), "damaged");
    writer_free(&file);
}

// A checksum is no defence against a pack that was made wrong.
static void any_byte_may_be_wrong(void **state)
{
    (void)state;
    static const uint8_t changes[] = {1, 2, 0x40, 0x80, 0xff};
    Writer file = small_pack();
    int opened = 0, refused = 0;
    for (size_t at = VERSION_AT + 2; at < file.size - CHECKSUM_SIZE; at++) {
        for (int i = 0; i < COUNT_OF(changes); i++) {
            Writer wrong = {0};
            RcProblems problems = {0};
            write_bytes(&wrong, file.data, file.size - CHECKSUM_SIZE);
            wrong.data[at] ^= changes[i];
            envelope_seal(&wrong);
            Game *game = game_from_pack(writer_bytes(&wrong), "x.pack", NULL, 0, &problems);
            writer_free(&wrong);
            assert_true((game != NULL) == !problems.errors);
            if (game)
                play(game, 3);
            *(game ? &opened : &refused) += 1;
            rc_game_close(game);
            problems_clear(&problems);
        }
    }
    assert_true(opened > 100 && refused > 100);
    writer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_comes_back_as_it_was),
        cmocka_unit_test(images_keep_every_pixel),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(any_byte_may_be_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
