// Files that the libraries would mishandle if they were left to themselves.
#include <string.h>
#include <zlib.h>

#include "audio/vorbis.h"
#include "author/png.h"
#include "support/games.h"

#define OGG_FILE BUNDLED_FOLDER "/brimstone/sounds/tally-tick.ogg"

enum { STREAM_AT = 14, CHECKSUM_AT = 22, SEGMENTS_AT = 26, CHANNELS_AT = 39 };

static Arena arena;

static void put_u32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

static size_t page_size(const uint8_t *page)
{
    size_t size = SEGMENTS_AT + 1 + page[SEGMENTS_AT];
    for (int i = 1; i <= page[SEGMENTS_AT]; i++)
        size += page[SEGMENTS_AT + i];
    return size;
}

static void mend_checksum(uint8_t *page)
{
    uint32_t crc = 0;
    put_u32(page + CHECKSUM_AT, 0);
    for (size_t i = 0; i < page_size(page); i++) {
        crc ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++)
            crc = crc << 1 ^ (crc >> 31 ? 0x04c11db7U : 0);
    }
    put_u32(page + CHECKSUM_AT, crc);
}

static void false_lengths_in_an_oggs_comments_are_refused(void **state)
{
    (void)state;
    static const uint32_t lies[] = {INT32_MAX, INT32_MAX - 8, UINT32_MAX, 1 << 29, 1 << 20};
    for (int i = 0; i < 2 * COUNT_OF(lies); i++) {
        Bytes file = test_read_file(&arena, OGG_FILE);
        size_t offset = 0;
        assert_null(vorbis_check(file, &offset));
        uint8_t *page = (uint8_t *)file.data + page_size(file.data);
        uint8_t *length = page + SEGMENTS_AT + 1 + page[SEGMENTS_AT] + strlen("\3vorbis");
        uint8_t *count = length + 4 + *length;
        put_u32(i % 2 ? count : length, lies[i / 2]);
        mend_checksum(page);
        assert_string_equal(vorbis_check(file, &offset), "the Ogg file's comments are damaged");
    }
}

static const char *check_followed_by(Bytes file, Bytes more, size_t *offset)
{
    Writer joined = {0};
    write_bytes(&joined, file.data, file.size);
    write_bytes(&joined, more.data, more.size);
    const char *fault = vorbis_check(writer_bytes(&joined), offset);
    writer_free(&joined);
    return fault;
}

static void an_ogg_file_holds_one_stream(void **state)
{
    (void)state;
    Bytes file = test_read_file(&arena, OGG_FILE);
    size_t offset = 0;
    assert_null(check_followed_by(file, (Bytes){(const uint8_t *)"TAGa title", 10}, &offset));
    const char *fault = check_followed_by(file, file, &offset);
    assert_true(fault && strstr(fault, "several streams"));
    assert_int_equal(offset, file.size);

    uint8_t *second = (uint8_t *)file.data + page_size(file.data);
    second[STREAM_AT]++;
    mend_checksum(second);
    fault = vorbis_check(file, &offset);
    assert_true(fault && strstr(fault, "several streams"));
    assert_int_equal(offset, second - file.data);
}

static void more_channels_than_can_be_mixed_down_are_refused(void **state)
{
    (void)state;
    Bytes file = test_read_file(&arena, OGG_FILE);
    uint8_t *first = (uint8_t *)file.data;
    first[CHANNELS_AT] = 8;
    mend_checksum(first);
    assert_string_equal(vorbis_check(file, &(size_t){0}),
                        "the Ogg file is beyond the limit of 6 channels");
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
        cmocka_unit_test(false_lengths_in_an_oggs_comments_are_refused),
        cmocka_unit_test(an_ogg_file_holds_one_stream),
        cmocka_unit_test(more_channels_than_can_be_mixed_down_are_refused),
        cmocka_unit_test(a_pngs_comment_cannot_inflate_without_end),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failures;
}
