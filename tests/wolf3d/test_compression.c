#include "support/test.h"
#include "wolf3d/compression.h"

#define READER(...)                                                                                \
    reader_at((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})}, 0)

static void carmack_copies_overlap_and_tags_are_escaped(void **state)
{
    (void)state;
    Reader input = READER(0x10, 0, 1, 0, 2, 0, 3, 0xa7, 2, 0, 0xa7, 0x12, 2, 0xa8, 1, 0);
    uint8_t output[16], expected[] = {1, 0, 2, 0, 1, 0, 2, 0, 1, 0, 0x12, 0xa7, 2, 0, 1, 0};
    assert_null(carmack_expand(&input, output, read_u16(&input) / 2));
    assert_memory_equal(output, expected, sizeof expected);
}

static void carmack_refuses_what_leaves_its_buffers(void **state)
{
    (void)state;
    Reader faulty[] = {
        READER(1, 0, 1, 0xa7, 0),    // from no distance
        READER(1, 0, 1, 0xa7, 2),    // from before the start
        READER(1, 0, 1, 0xa8, 1, 0), // from what is not written yet
        READER(1, 0, 2, 0xa7, 1),    // too much
        READER(1, 0, 1, 0xa8, 0),    // cut within a copy
        READER(1, 0, 0, 0xa7),       // cut within an escape
        READER(1, 0),
    };
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        uint8_t output[4];
        assert_non_null(carmack_expand(&faulty[i], output, 2));
    }
}

static void rlew_runs_may_be_empty_or_too_long(void **state)
{
    (void)state;
    Reader input = READER(7, 0, 0xfe, 0xfe, 0, 0, 8, 0, 0xfe, 0xfe, 200, 0, 9, 0);
    uint16_t output[3], expected[] = {7, 9, 9};
    assert_null(rlew_expand(&input, 0xfefe, output, 3));
    assert_memory_equal(output, expected, sizeof expected);

    Reader cut = READER(7, 0, 0xfe, 0xfe, 2, 0), too_little = READER(7, 0, 8, 0);
    assert_non_null(rlew_expand(&cut, 0xfefe, output, 3));
    assert_non_null(rlew_expand(&too_little, 0xfefe, output, 3));
}

static void huffman_reads_low_bits_first_and_ends_with_its_input(void **state)
{
    (void)state;
    Huffman tree = {.branches = {[254] = {'a', 256}, [0] = {'b', 'c'}}};
    huffman_prepare(&tree);
    uint8_t output[8];
    assert_int_equal(huffman_expand(&tree, READER(0x3a).bytes, output, 8), 5);
    assert_memory_equal(output, "abcb", 4);
    assert_int_equal(huffman_expand(&tree, READER(0x3a).bytes, output, 2), 2);

    Huffman cycle = {.branches = {[254] = {510, 510}}};
    huffman_prepare(&cycle);
    assert_int_equal(huffman_expand(&cycle, READER(1, 2, 3).bytes, output, 8), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(carmack_copies_overlap_and_tags_are_escaped),
        cmocka_unit_test(carmack_refuses_what_leaves_its_buffers),
        cmocka_unit_test(rlew_runs_may_be_empty_or_too_long),
        cmocka_unit_test(huffman_reads_low_bits_first_and_ends_with_its_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
