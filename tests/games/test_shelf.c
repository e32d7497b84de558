// Each thing on the editor's shelf is whole by itself, and the templates have the very same things.
#include "author/workshop.h"
#include "editor/commands/borrow.h"
#include "editor/from_folder.h"

static void each_definition_works_in_a_bare_game(void **state)
{
    (void)state;
    test_folder_write(&folder, "game.xml",
                      "<game>" BRICK_AND_GROUND "<map name='room' image='room.png'/></game>");
    test_folder_draw(&folder, "room.png", "@.#");
    Document *shelf = document_from_folder(&folder.arena, BUNDLED_FOLDER "/shelf");
    Document *bare = document_from_folder(&folder.arena, folder.path);
    Tags definitions = document_definitions(shelf, NULL);
    assert_true(definitions.count > 100);
    FOR_EACH (Tag *const, tag, definitions) {
        if (tag_is(*tag, "map"))
            continue;
        assert_non_null(borrow_definition(bare, shelf, *tag));
        document_settle(bare);
        assert_string_equal(test_problem_text(&folder.arena, document_problems(bare)), "");
        document_cancel_step(bare);
        document_tidy(bare);
    }
    document_free(bare);
    document_free(shelf);
}

static const char *text_of(const Tag *tag)
{
    Writer xml = {0};
    tag_write(tag, &xml);
    const char *text = arena_string(&folder.arena, (const char *)xml.data, xml.size);
    writer_free(&xml);
    return text;
}

static void assert_is_the_shelfs(Document *template, Document *shelf)
{
    Tags definitions = document_definitions(template, NULL);
    int shared = 0;
    FOR_EACH (Tag *const, tag, definitions) {
        Tag *original = document_definition(shelf, (*tag)->name, tag_get(*tag, "name"));
        if (!original)
            continue;
        assert_string_equal(text_of(*tag), text_of(original));
        assert_ptr_equal(borrowed_definition(template, shelf, original), *tag);
        shared++;
    }
    assert_true(shared >= 10);
}

static void the_templates_have_the_shelfs_own_definitions(void **state)
{
    (void)state;
    static const char *const names[] = {"empty", "shooter", "story"};
    Document *shelf = document_from_folder(&folder.arena, BUNDLED_FOLDER "/shelf");
    for (int i = 0; i < COUNT_OF(names); i++) {
        Document *template =
            document_from_folder(&folder.arena, TEXT(BUNDLED_FOLDER "/templates/%s", names[i]));
        assert_is_the_shelfs(template, shelf);
        document_free(template);
    }
    document_free(shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(each_definition_works_in_a_bare_game),
        WORKSHOP_TEST(the_templates_have_the_shelfs_own_definitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
