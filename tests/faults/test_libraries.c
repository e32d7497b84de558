// Files that the libraries would mishandle if they were left to themselves.
#include <ogg/ogg.h>
#include <string.h>
#include <zlib.h>

#include "author/png.h"
#include "author/sound_file.h"
#include "support/games.h"
#include "support/oggs.h"

#define OGG_FILE BUNDLED_FOLDER "/brimstone/sounds/tally-tick.ogg"

static Arena arena;

// Returns what is said of it.
static const char *read_ogg_with(OggChanges changes, bool is_accepted)
{
    RcProblems problems = {0};
    Bytes file = test_ogg_changed(&arena, test_read_file(&arena, OGG_FILE), changes);
    assert_int_equal(sound_file_read(file, "a.ogg", &arena, &(Sound){0}, &problems), is_accepted);
    const char *said = test_problem_text(&arena, &problems);
    problems_clear(&problems);
    return said;
}

static void false_lengths_in_an_oggs_comments_do_no_harm(void **state)
{
    (void)state;
    static const uint32_t lies[] = {INT32_MAX, INT32_MAX - 8, UINT32_MAX, 1 << 29, 1 << 20};
    for (int i = 0; i < 2 * COUNT_OF(lies); i++) {
        Writer header = {0};
        write_bytes(&header, "\3vorbis", 7);
        write_u32(&header, i % 2 ? 0 : lies[i / 2]);
        write_u32(&header, i % 2 ? lies[i / 2] : 0);
        const char *said = read_ogg_with((OggChanges){.headers[1] = writer_bytes(&header)}, true);
        assert_non_null(strstr(said, "comments are damaged"));
        writer_free(&header);
    }
}

// A whole header of a few bytes, with one codebook of 2 to that power entries.
static const char *read_ogg_with_codebook(int power, int dimensions, bool is_accepted)
{
    const int fields[][2] = {{0, 8},           {0x564342, 24}, {dimensions, 16},
                             {1 << power, 24}, // one codebook
                             {1, 1},           {power - 1, 5}, {1 << power, power + 1},
                             {0, 4},  // whose codes are alike
                             {0, 22}, // no time transform
                             {0, 6},           {1, 16},        {0, 7},
                             {8, 4}, // a bare floor
                             {0, 22},          {0, 24},        {0, 24},
                             {0, 24},          {0, 18},                 // an empty residue
                             {0, 26},          {0, 24},                 // a mapping of those
                             {0, 23},          {0, 24},        {1, 1}}; // and a mode
    oggpack_buffer bits;
    oggpack_writeinit(&bits);
    oggpack_writecopy(&bits, "\5vorbis", 7 * 8);
    for (int i = 0; i < COUNT_OF(fields); i++)
        oggpack_write(&bits, fields[i][0], fields[i][1]);
    Bytes header = {bits.buffer, oggpack_bytes(&bits)};
    const char *said = read_ogg_with((OggChanges){.headers[2] = header}, is_accepted);
    oggpack_writeclear(&bits);
    return said;
}

static void an_oggs_codebooks_cannot_overflow_the_stack(void **state)
{
    (void)state;
    assert_string_equal(read_ogg_with_codebook(16, 16, true), "");
    assert_non_null(strstr(read_ogg_with_codebook(22, 1, false), "codebooks are beyond the limit"));
    assert_non_null(
        strstr(read_ogg_with_codebook(16, 17, false), "codebooks are beyond the limit"));
    assert_non_null(strstr(read_ogg_with_codebook(4, 0, false), "headers are damaged"));
}

static void write_big_endian(Writer *file, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        write_u8(file, (uint8_t)(value >> shift));
}

static bool reads_with_a_comment_of(size_t size)
{
    enum { AFTER_HEADER = 33, LABEL = 7, ROOM = 1 << 20 };
    Bytes png = test_read_file(&arena, BUNDLED_FOLDER "/standard/font.png");
    uint8_t *chunk = memcpy(arena_alloc(&arena, LABEL + ROOM, 1), "zTXtA\0", LABEL);
    uLongf packed = ROOM;
    compress2(chunk + LABEL, &packed, memset(arena_alloc(&arena, size, 1), 'a', size), size, 1);
    Writer file = {0};
    write_bytes(&file, png.data, AFTER_HEADER);
    write_big_endian(&file, LABEL - 4 + packed);
    write_bytes(&file, chunk, LABEL + packed);
    write_big_endian(&file, crc32(0, chunk, LABEL + packed));
    write_bytes(&file, png.data + AFTER_HEADER, png.size - AFTER_HEADER);
    RcProblems problems = {0};
    bool is_read = png_read(writer_bytes(&file), "a.png", &arena, &(Image){0}, &problems);
    problems_clear(&problems);
    writer_free(&file);
    return is_read;
}

static void a_pngs_comment_cannot_inflate_without_end(void **state)
{
    (void)state;
    assert_true(reads_with_a_comment_of(4 << 20));
    assert_false(reads_with_a_comment_of(80 << 20));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(false_lengths_in_an_oggs_comments_do_no_harm),
        cmocka_unit_test(an_oggs_codebooks_cannot_overflow_the_stack),
        cmocka_unit_test(a_pngs_comment_cannot_inflate_without_end),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failures;
}
