// The reference page says what the loader does.
#include <string.h>

#include "author/manual/manual.h"
#include "support/test.h"

static Arena arena;

static const char *page(void)
{
    return (const char *)test_read_file(&arena, SOURCE_FOLDER "/docs/reference.md").data;
}

static void the_page_is_current(void **state)
{
    (void)state;
    Writer fresh = {0};
    assert_true(reference_write(&fresh, page()));
    write_u8(&fresh, 0);
    if (strcmp((const char *)fresh.data, page()) != 0)
        fail_msg("docs/reference.md is out of date: run `make reference`");
    writer_free(&fresh);
}

static void so_is_the_page_on_lua(void **state)
{
    (void)state;
    const char *page =
        (const char *)test_read_file(&arena, SOURCE_FOLDER "/docs/lua-reference.md").data;
    Writer fresh = {0};
    assert_true(lua_reference_write(&fresh, page));
    write_u8(&fresh, 0);
    if (strcmp((const char *)fresh.data, page) != 0)
        fail_msg("docs/lua-reference.md is out of date: run `make reference`");
    writer_free(&fresh);
}

static void it_has_every_element_and_attribute(void **state)
{
    (void)state;
    Topics topics = manual_topics(&arena);
    assert_true(topics.count > 40);
    const char *rest = page();
    FOR_EACH (const Topic, topic, topics) {
        rest = strstr(rest, arena_format(&arena, "\n### `<%s>`", topic->element->name));
        assert_non_null(rest++);
        for (int i = 0; field_at(topic->element, i); i++) {
            const char *row =
                strstr(rest, arena_format(&arena, "\n| `%s` |", field_at(topic->element, i)->name));
            assert_true(row && row < strstr(rest, "\n#"));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_page_is_current),
                                       cmocka_unit_test(so_is_the_page_on_lua),
                                       cmocka_unit_test(it_has_every_element_and_attribute)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
