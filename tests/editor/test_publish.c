// Publish gives the page that an export of the stored files would.
#include <string.h>

#include "author/export.h"
#include "editor/publish.h"
#include "support/maker.h"
#include "support/test.h"

#define FILE_OF(name, text)                                                                        \
    {                                                                                              \
        name, text, sizeof(text) - 1                                                               \
    }

// The real ones are tested in the browsers.
static const RcFile web_parts[] = {
    FILE_OF("page.html", "{{title}} {{start}} {{poster}} {{module}} {{pack}}"),
    FILE_OF("raycastle.wasm", "an engine"),
};

typedef struct {
    Maker maker;
    MemoryFiles web;
    const char *name;
    Writer page;
} Publisher;

static const char *take_page(void *context, const char *name, Bytes contents)
{
    Publisher *publisher = context;
    publisher->name = arena_format(&publisher->maker.rig.arena, "%s", name);
    write_bytes(&publisher->page, contents.data, contents.size);
    return NULL;
}

static void start(Publisher *publisher, const char *game)
{
    *publisher = (Publisher){0};
    maker_open(&publisher->maker, game);
    publisher->web = memory_files(&publisher->maker.rig.arena, web_parts, COUNT_OF(web_parts));
    EditorOptions *options = &publisher->maker.editor->options;
    options->web = (Path){&publisher->web.system, ""};
    options->host = (EditorHost){publisher, .deliver = take_page};
}

static void set_in_game(Publisher *publisher, const char *attribute, const char *value)
{
    Document *document = publisher->maker.editor->document;
    tag_set(document_root(document), attribute, value);
    document_end_step(document, "Change the game", false);
}

static void test_it_is_the_page_of_an_export(void **state)
{
    (void)state;
    static const char *const games[] = {"starter", "templates/story", "lab"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Publisher publisher;
        RcProblems problems = {0};
        Writer exported = {0};
        start(&publisher, games[i]);
        set_in_game(&publisher, "title", "城: what/now?");
        maker_press(&publisher.maker, "Publish");
        RcGame *game = maker_reopen(&publisher.maker, &problems);
        assert_non_null(game);
        assert_true(
            export_page(game, false, (Path){&publisher.web.system, ""}, &exported, &problems));
        assert_string_equal(publisher.name, "城 what now.html");
        assert_int_equal(publisher.page.size, exported.size);
        assert_memory_equal(publisher.page.data, exported.data, exported.size);
        rc_game_close(game);
        problems_clear(&problems);
        writer_free(&exported);
        writer_free(&publisher.page);
        maker_end(&publisher.maker);
    }
}

static void test_a_game_with_an_error_is_not_published(void **state)
{
    (void)state;
    Publisher publisher;
    RcProblems problems = {0};
    start(&publisher, "templates/empty");
    set_in_game(&publisher, "picture", "missing.png");
    assert_false(editor_publish(publisher.maker.editor, &problems));
    assert_non_null(strstr(problems.list.items->message, "missing.png"));
    assert_null(publisher.name);
    problems_clear(&problems);
    maker_end(&publisher.maker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_is_the_page_of_an_export),
        cmocka_unit_test(test_a_game_with_an_error_is_not_published),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
