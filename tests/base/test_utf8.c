// Reading, writing and cutting UTF-8.
#include <string.h>

#include "base/utf8.h"
#include "support/test.h"

static void every_code_comes_back(void **state)
{
    (void)state;
    for (uint32_t code = 1; code <= 0x10ffff; code = code == 0xd7ff ? 0xe000 : code + 1) {
        char text[LONGEST_UTF8 + 1] = "";
        int size = utf8_put(text, code);
        const char *at = text;
        Reader reader = reader_at((Bytes){(const uint8_t *)text, size}, 0);
        if (utf8_size(text) != size || utf8_next(&at) != code || at != text + size ||
            utf8_read(&reader) != code || reader_left(&reader) || reader.failed)
            fail_msg("U+%X", code);
    }
    char text[LONGEST_UTF8];
    assert_memory_equal(text, "€", utf8_put(text, 0x20ac));
}

static void what_is_not_utf8_is_read_as_latin_1(void **state)
{
    (void)state;
    static const char *const wrong[] = {"\xe9t",        "\x80", "\xc0\xaf",        "\xe0\x80\xaf",
                                        "\xed\xa0\x80", "\xff", "\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const char *at = wrong[i];
        assert_int_equal(utf8_size(at), 0);
        assert_int_equal(utf8_next(&at), (uint8_t)*wrong[i]);
        assert_ptr_equal(at, wrong[i] + 1);
    }
}

static void a_copy_keeps_whole_characters(void **state)
{
    (void)state;
    static const char text[] = "aж体😀";
    static const size_t kept[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10, 10};
    for (int size = 1; size <= COUNT_OF(kept); size++) {
        char copy[COUNT_OF(kept)];
        utf8_copy(copy, size, text);
        assert_int_equal(strlen(copy), kept[size - 1]);
        assert_int_equal(strncmp(copy, text, strlen(copy)), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_code_comes_back),
                                       cmocka_unit_test(what_is_not_utf8_is_read_as_latin_1),
                                       cmocka_unit_test(a_copy_keeps_whole_characters)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
