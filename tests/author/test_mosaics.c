// Large pictures with a palette are held a byte a texel, and decoded when they are needed.
#include <spng.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "app/loading.h"
#include "app/store/envelope.h"
#include "app/store/pack_file.h"
#include "author/check/checker.h"
#include "author/png.h"
#include "base/random.h"
#include "platform/workers.h"
#include "support/rig.h"
#include "world/rule_set.h"

enum { WIDTH = 203, HEIGHT = 150, COLORS = 200, CLEAR = 7, ALSO_CLEAR = 9, THREADS = 4 };

static Arena arena;

// Noise in a margin of air, with a few indices that the palette lacks.
static Bytes make_png(uint32_t seed, bool has_air)
{
    static uint8_t rows[HEIGHT][WIDTH];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        rows[y][x] = x < 40 || y < 35 ? CLEAR : (uint8_t)(random_next(&seed) % (COLORS + 2));
    }
    struct spng_plte colors = {COLORS};
    struct spng_trns alphas = {.n_type3_entries = 20};
    for (int i = 0; i < COLORS; i++) {
        colors.entries[i] = (struct spng_plte_entry){(uint8_t)i, (uint8_t)random_next(&seed), 99};
        alphas.type3_alpha[i] = i == CLEAR || i == ALSO_CLEAR ? 0 : (uint8_t)(255 - i);
    }
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, 0);
    spng_set_ihdr(encoder, &(struct spng_ihdr){WIDTH, HEIGHT, 8, SPNG_COLOR_TYPE_INDEXED});
    spng_set_plte(encoder, &colors);
    if (has_air)
        spng_set_trns(encoder, &alphas);
    int error = spng_encode_image(encoder, rows, sizeof rows, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    assert_int_equal(error, 0);
    size_t size = 0;
    void *made = spng_get_png_buffer(encoder, &size, &error);
    Bytes file = {arena_copy(&arena, made, size), size};
    free(made);
    spng_ctx_free(encoder);
    return file;
}

// Spoils the last chunk of rows, and may give it a checksum to match.
static Bytes damaged(Bytes file, bool hides_it)
{
    uint8_t *copy = arena_copy(&arena, file.data, file.size);
    size_t type = file.size, end = file.size - 16; // before its checksum and IEND
    while (!bytes_match(file, type, "IDAT"))
        type--;
    memset(copy + end - 600, 0xff, 500);
    uint32_t checksum = __builtin_bswap32((uint32_t)crc32(0, copy + type, (uInt)(end - type)));
    if (hides_it)
        memcpy(copy + end, &checksum, sizeof checksum);
    return (Bytes){copy, file.size};
}

static Image plain_image(Bytes file)
{
    Image image;
    assert_true(png_read(file, "a.png", &arena, &image, &(RcProblems){0}));
    return image;
}

static int differences(const Image *a, const Image *b)
{
    int count = a->width != b->width || a->height != b->height;
    for (int i = 0; !count && i < a->width * a->height; i++)
        count += image_pixel(a, i % a->width, i / a->width) !=
                 image_pixel(b, i % a->width, i / a->width);
    return count;
}

enum { FIELD = 9 };

static bool is_on_the_edge(int cell)
{
    return cell % FIELD % (FIELD - 1) == 0 || cell / FIELD % (FIELD - 1) == 0;
}

static Game *game_of(Bytes sprite, Bytes sky, Color edge, RcProblems *problems)
{
    static const char xml[] =
        "<game title='Mosaics'><tile name='ground' color='#000000' floor='#404040'/>"
        "<tile name='wall' color='#000002' wall='sky.png'/>"
        "<actor name='you' color='#000001' controller='player'/>"
        "<actor name='tree' sprite='tree.png'/>"
        "<map name='field' image='field' sky='sky.png'/></game>";
    uint32_t field[FIELD * FIELD];
    for (int i = 0; i < COUNT_OF(field); i++)
        field[i] = is_on_the_edge(i) ? edge : OPAQUE | (i == COUNT_OF(field) / 2);
    RcFile files[] = {{"tree.png", sprite.data, sprite.size}, {"sky.png", sky.data, sky.size}};
    return rc_game_make((RcParts){xml, &(RcImage){"field", field, FIELD, FIELD}, 1, files, 2},
                        (RcOpenOptions){BUNDLED_FOLDER}, problems);
}

static Game *game_with(Bytes sprite, Bytes sky, RcProblems *problems)
{
    return game_of(sprite, sky, OPAQUE, problems);
}

static const Image *picture_in(const Game *game, const char *name)
{
    return assets_find(&game->pack.assets, ASSET_IMAGES, name)->images.items;
}

// A hash of the frame; 0 if it cannot be drawn.
static uint64_t look_from(const World *world, RcView *view)
{
    static Color pixels[64 * 48];
    bool is_drawn = rc_view_draw(view, world, (RcLook){0}, (RcFrame){pixels, 64, 48, 64});
    return is_drawn ? hash_bytes(HASH_START, (Bytes){(const uint8_t *)pixels, sizeof pixels}) : 0;
}

static uint64_t look_at(const Game *game, RcView *view)
{
    World *world = test_start(game, 0);
    uint64_t look = look_from(world, view);
    world_free(world);
    return look;
}

static void it_has_the_pixels_of_a_plain_picture(void **state)
{
    (void)state;
    for (int has_air = 0; has_air < 2; has_air++) {
        Bytes file = make_png(1, has_air);
        Image plain = plain_image(file), image;
        Backlog *backlog = NULL;
        assert_true(png_open(file, "a.png", &arena, &backlog, &image, &(RcProblems){0}));
        assert_false(mosaic_has_rows(image.mosaic, 1));
        Image part = image_part(&image, 37, 21, 100, 60),
              same = image_part(&plain, 37, 21, 100, 60);
        Image copy = image_copy(&part, &arena);
        assert_int_equal(differences(&part, &same) + differences(&copy, &same), 0);
        assert_false(mosaic_has_rows(image.mosaic, HEIGHT));
        assert_int_equal(differences(&image, &plain), 0);
        assert_in_range(image.mosaic->used / BLOCK_SIZE - 1, 11 * 8, 11 * 8 + (has_air ? 0 : 20));
    }
}

typedef struct {
    Backlog *backlog;
    Image shared, plain;
    int differences[THREADS];
    atomic_int arrived;
} Comparison;

// The first waits for all, and then decodes as frames do, while the others read.
static void compare(void *argument, int worker)
{
    Comparison *comparison = argument;
    comparison->arrived++;
    while (!worker && comparison->arrived < THREADS)
        continue;
    while (!worker && !comparison->backlog->done)
        backlog_advance(comparison->backlog, 1);
    comparison->differences[worker] = differences(&comparison->shared, &comparison->plain);
}

static void threads_may_decode_it_together(void **state)
{
    (void)state;
    Bytes file = make_png(2, true);
    Image plain = plain_image(file);
    RcWorkers *workers = workers_new(THREADS);
    assert_int_equal(workers->count, THREADS);
    for (int round = 0; round < 20; round++) {
        Comparison comparison = {.plain = plain};
        memset(comparison.differences, 1, sizeof comparison.differences);
        assert_true(png_open(file, "a.png", &arena, &comparison.backlog, &comparison.shared,
                             &(RcProblems){0}));
        workers->run(workers->pool, compare, &comparison);
        for (int i = 0; i < THREADS; i++)
            assert_int_equal(comparison.differences[i], 0);
    }
    workers_free(workers);
}

static void frames_decode_what_is_not_yet_seen(void **state)
{
    (void)state;
    Game *game = game_with(make_png(3, true), make_png(4, false), &(RcProblems){0});
    RcView *view = rc_view_new(NULL, NULL);
    const Mosaic *tree = picture_in(game, "tree.png")->mosaic;
    for (int frame = 0; frame < 10 && !mosaic_has_rows(tree, HEIGHT); frame++)
        look_at(game, view);
    assert_true(mosaic_has_rows(tree, HEIGHT));
    rc_view_free(view);
    rc_game_close(game);
}

static void a_view_shows_the_sky_of_each_game(void **state)
{
    (void)state;
    RcView *view = rc_view_new(NULL, NULL);
    uint64_t looks[3];
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Game *game = game_with(make_png(3, true), make_png(i % 2, false), &(RcProblems){0});
        looks[i] = look_at(game, view);
        rc_game_close(game);
    }
    assert_true(looks[0] && looks[0] != looks[1] && looks[0] == looks[2]);
    rc_view_free(view);
}

// As when a maker copies a picture to repaint it, while the game is running.
static void a_view_tells_a_copy_of_a_picture_from_the_picture(void **state)
{
    (void)state;
    Bytes png = make_png(4, false);
    RcFile files[] = {{"a.png", png.data, png.size}, {"b.png", png.data, png.size}};
    uint32_t row[] = {OPAQUE | 1, OPAQUE, OPAQUE | 2};
    RcView *view = rc_view_new(NULL, NULL);
    uint64_t looks[2];
    for (int i = 0; i < COUNT_OF(looks); i++) {
        const char *xml = arena_format(&arena,
                                       "<game><image name='x' file='a.png' cells='7,5'/><image "
                                       "name='y' file='%s' cells='7,5'/>"
                                       "<tile name='ground' color='#000000' floor='x'/><tile "
                                       "name='wall' color='#000002' wall='y'/>"
                                       "<actor name='you' color='#000001' "
                                       "controller='player'/><map name='m' image='row'/></game>",
                                       files[i].name);
        Game *game = rc_game_make((RcParts){xml, &(RcImage){"row", row, 3, 1}, 1, files, 2},
                                  (RcOpenOptions){BUNDLED_FOLDER}, &(RcProblems){0});
        looks[i] = look_at(game, view);
        rc_game_close(game);
    }
    assert_true(looks[0] && looks[0] == looks[1]);
    rc_view_free(view);
}

// The wall is first in no map, then drawn into one, and then put there in play.
static void a_wall_shows_its_picture_however_it_came(void **state)
{
    (void)state;
    Bytes file = make_png(9, false);
    RcView *view = rc_view_new(NULL, NULL);
    Game *open = game_of(file, file, OPAQUE, &(RcProblems){0});
    Game *walled = game_of(file, file, OPAQUE | 2, &(RcProblems){0});
    uint64_t without = look_at(open, view), with = look_at(walled, view);
    assert_int_not_equal(with, without);
    World *world = test_start(open, 0);
    assert_int_equal(look_from(world, view), without);
    const TileDef *wall = GAME_FIND(open->tiles, "wall");
    for (int i = 0; i < FIELD * FIELD; i++) {
        if (is_on_the_edge(i))
            assert_true(
                world->rules->operations.set_tile(world, (Site){i % FIELD, i / FIELD}, wall));
    }
    assert_int_equal(look_from(world, view), with);
    RcView *fresh = rc_view_new(NULL, NULL);
    assert_int_equal(look_at(walled, fresh), with);
    rc_view_free(fresh);
    rc_view_free(view);
    world_free(world);
    rc_game_close(open);
    rc_game_close(walled);
}

static void a_pack_keeps_every_pixel(void **state)
{
    (void)state;
    Bytes tree = make_png(5, true), sky = make_png(6, false);
    Game *game = game_with(tree, sky, &(RcProblems){0});
    Writer file = {0};
    pack_file_write(game, &file);
    Game *packed = game_from_whole_pack(writer_bytes(&file), "a.pack", &(RcProblems){0});
    Image plain_tree = plain_image(tree), plain_sky = plain_image(sky);
    assert_non_null(picture_in(packed, "tree.png")->mosaic);
    assert_int_equal(differences(picture_in(packed, "tree.png"), &plain_tree), 0);
    assert_int_equal(differences(picture_in(packed, "sky.png"), &plain_sky), 0);
    writer_free(&file);
    rc_game_close(packed);
    rc_game_close(game);
}

// Each byte round the start of the picture's blocks in turn, with the checksum put right.
static void a_pack_with_wrong_blocks_is_refused_or_drawn(void **state)
{
    (void)state;
    Game *game = game_with(make_png(5, true), make_png(6, false), &(RcProblems){0});
    Writer file = {0};
    pack_file_write(game, &file);
    size_t marks = 0;
    static const uint8_t third_row[13] = {0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    while (memcmp(file.data + marks, third_row, sizeof third_row) != 0)
        marks++;
    RcView *view = rc_view_new(NULL, NULL);
    int refusals = 0;
    for (size_t at = marks - 30; at < marks + 6; at++) {
        RcProblems problems = {0};
        file.data[at] ^= 1 + at % 2;
        file.size -= sizeof(uint32_t);
        envelope_seal(&file);
        Game *packed = game_from_whole_pack(writer_bytes(&file), "a.pack", &problems);
        assert_true(packed ? look_at(packed, view) : (uint64_t)problems.errors);
        refusals += !packed;
        file.data[at] ^= 1 + at % 2;
        rc_game_close(packed);
        problems_clear(&problems);
    }
    assert_true(refusals >= 16);
    rc_view_free(view);
    writer_free(&file);
    rc_game_close(game);
}

static void assert_told(RcProblems *problems)
{
    const char *text = test_problem_text(&arena, problems);
    assert_true(strstr(text, "tree.png") && strstr(text, "cannot decode the PNG image"));
    problems_clear(problems);
}

static void damage_is_told_on_opening(void **state)
{
    (void)state;
    Bytes file = make_png(7, true);
    RcProblems problems = {0};
    assert_null(game_with(damaged(file, false), file, &problems));
    assert_told(&problems);
    assert_null(game_with((Bytes){file.data, file.size / 2}, file, &problems));
    assert_told(&problems);
}

static void damage_that_checksums_miss_is_told_later(void **state)
{
    (void)state;
    Bytes file = make_png(8, true);
    RcProblems problems = {0};
    Game *checked = game_with(damaged(file, true), file, &problems);
    Game *played = game_with(damaged(file, true), file, &problems);
    assert_int_equal(problems.errors, 0);
    game_check(checked, (CheckOptions){0}, &arena, &problems);
    assert_told(&problems);

    Rig rig = {0};
    rig_play(&rig, played, 0);
    for (int frame = 0; frame < 10; frame++)
        rig_draw(&rig, 64, 48);
    assert_true(rig_says(&rig, "tree.png"));
    assert_int_equal(look_at(played, rig.view), 0);
    rig_end(&rig);
    rc_game_close(checked);
    rc_game_close(played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_the_pixels_of_a_plain_picture),
        cmocka_unit_test(threads_may_decode_it_together),
        cmocka_unit_test(frames_decode_what_is_not_yet_seen),
        cmocka_unit_test(a_view_shows_the_sky_of_each_game),
        cmocka_unit_test(a_view_tells_a_copy_of_a_picture_from_the_picture),
        cmocka_unit_test(a_wall_shows_its_picture_however_it_came),
        cmocka_unit_test(a_pack_keeps_every_pixel),
        cmocka_unit_test(a_pack_with_wrong_blocks_is_refused_or_drawn),
        cmocka_unit_test(damage_is_told_on_opening),
        cmocka_unit_test(damage_that_checksums_miss_is_told_later),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
