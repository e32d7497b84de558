// Copying from the shelf and from other games, and telling what a game still needs.
#include "editor/commands/borrow.h"
#include "editor/commands/definitions.h"
#include "small_game.h"

static Arena arena;
static Document *shelf, *game;

static int open_shelf(void **state)
{
    (void)state;
    shelf = document_from_folder(&arena, BUNDLED_FOLDER "/shelf");
    return !shelf;
}

static int close_all(void **state)
{
    (void)state;
    document_free(shelf);
    document_free(game);
    arena_clear(&arena);
    return 0;
}

static void start_with(const char *definitions)
{
    document_free(game);
    game = small_game(&arena, definitions);
}

static Tag *borrow(Document *lender, const char *element, const char *name)
{
    Tag *copy = borrow_definition(game, lender, document_definition(lender, element, name));
    assert_non_null(copy);
    document_end_step(game, "Borrow", false);
    return copy;
}

static uint64_t revision(void)
{
    return project_revision(document_project(game));
}

static void each_thing_on_the_shelf_is_whole(void **state)
{
    (void)state;
    start_with("");
    Tags all = document_definitions(shelf, NULL);
    assert_true(all.count > 100);
    FOR_EACH (Tag *const, tag, all) {
        if (tag_is(*tag, "map"))
            continue;
        Tag *copy = borrow_definition(game, shelf, *tag);
        assert_string_equal(tag_get(copy, "name"), tag_get(*tag, "name"));
        assert_sound_game(game);
        uint64_t before = revision();
        assert_ptr_equal(borrow_definition(game, shelf, *tag), copy);
        document_settle(game);
        assert_int_equal(revision(), before);
        document_cancel_step(game);
        assert_null(project_file_at(document_project(game), 2));
        document_tidy(game);
    }
}

static void the_whole_shelf_fits_in_a_game_that_has_its_names(void **state)
{
    (void)state;
    document_free(game);
    game = document_from_folder(&arena, BUNDLED_FOLDER "/starter");
    Tags lacking = borrow_lacking(game, shelf, NULL);
    FOR_EACH (Tag *const, tag, lacking)
        assert_true(tag_is(*tag, "map") || borrow_definition(game, shelf, *tag));
    assert_sound_game(game);
    assert_int_equal(borrow_lacking(game, shelf, NULL).count,
                     document_definitions(shelf, "map").count);
}

static void what_a_template_has_is_not_copied(void **state)
{
    (void)state;
    document_free(game);
    game = document_from_folder(&arena, BUNDLED_FOLDER "/templates/empty");
    uint64_t before = revision();
    assert_ptr_equal(borrow(shelf, "weapon", "wand"), document_definition(game, "weapon", "wand"));
    assert_string_equal(borrow_file(game, shelf, "textures/stone.png"), "textures/stone.png");
    assert_int_equal(revision(), before);
}

static Document *lender_of(const char *definitions)
{
    Document *lender = small_game(&arena, "<include file=\"parts/more.xml\"/>");
    put_file(lender, "parts/art/a.png", plain_png(&arena, 4, 2, 0xffaa0000));
    put_text(lender, "parts/more.xml", arena_format(&arena, "<game>%s</game>", definitions));
    return lender;
}

static void clashes_get_fresh_names_colours_and_files(void **state)
{
    (void)state;
    Document *lender = lender_of("<image name='bricks' file='art/a.png' cells='2,1'/>"
                                 "<tile name='base' abstract='true' top='#123 | art/a.png'/>"
                                 "<tile name='wall' like='BASE' color='#010203' wall=' bricks:1 "
                                 "|bricks:0' becomes='wall'/>");
    start_with("<image name='bricks' file='parts/art/a.png'/><tile name='wall' wall='bricks'/>"
               "<tile name='base' wall='#fff'/>");
    put_file(game, "parts/art/a.png", plain_png(&arena, 1, 1, 0xff00aa00));
    Tag *wall = borrow(lender, "tile", "wall");
    assert_string_equal(tag_get(wall, "name"), "wall-2");
    assert_string_equal(tag_get(wall, "like"), "base-2");
    assert_string_equal(tag_get(wall, "becomes"), "wall-2");
    assert_string_equal(tag_get(wall, "wall"), " bricks-2:1 |bricks-2:0");
    assert_string_equal(tag_get(document_definition(game, "tile", "base-2"), "top"),
                        "#123 | parts/art/a-2.png");
    assert_int_equal(document_problems(game)->errors, 0);
    const TileDef *tile = GAME_FIND(document_game(game)->tiles, "wall-2");
    assert_int_not_equal(tile->color, 0xff010203);
    assert_int_equal(tile->wall.items->pixels[0], 0xffaa0000);
    document_free(lender);
}

static void a_file_is_known_by_its_bytes(void **state)
{
    (void)state;
    Document *lender = lender_of("<tile name='wall' color='#111' wall='art/a.png'/>");
    start_with("<tile name='wall' color='#222' wall='mine.png'/>");
    put_file(game, "mine.png", project_find(document_project(lender), "parts/art/a.png")->contents);
    uint64_t before = revision();
    assert_string_equal(tag_get(borrow(lender, "tile", "wall"), "color"), "#222");
    assert_string_equal(borrow_file(game, lender, "parts/art/a.png"), "mine.png");
    assert_int_equal(revision(), before);
    document_free(lender);
}

static void a_copy_that_has_been_changed_is_still_the_copy(void **state)
{
    (void)state;
    start_with("<actor name='imp'/>");
    Tag *imp = borrow(shelf, "actor", "imp");
    const char *file = borrow_file(game, shelf, "textures/stone.png");
    tag_set(imp, "health", "999");
    put_file(game, file, plain_png(&arena, 2, 2, 0xff0000aa));
    uint64_t before = revision();
    assert_ptr_equal(borrow(shelf, "actor", "imp"), imp);
    assert_string_equal(borrow_file(game, shelf, "textures/stone.png"), file);
    assert_int_equal(revision(), before);
    tag_remove(imp);
    assert_string_not_equal(tag_get(borrow(shelf, "actor", "imp"), "health"), "999");
}

static void a_door_takes_the_games_own_key(void **state)
{
    (void)state;
    start_with("<counter name='gold-key' key='true'/><counter name='red-key' max='9'/>");
    assert_string_equal(tag_get(borrow(shelf, "tile", "gold-door"), "key"), "gold-key");
    assert_string_equal(tag_get(borrow(shelf, "tile", "red-door"), "key"), "red-key-2");
}

static void a_person_brings_her_conversation(void **state)
{
    (void)state;
    Document *story = document_from_folder(&arena, BUNDLED_FOLDER "/templates/story");
    start_with("");
    borrow(story, "actor", "rosa");
    assert_non_null(document_definition(game, "speaker", "rosa"));
    assert_int_equal(document_problems(game)->errors, 0);
    document_free(story);
}

static void nothing_is_borrowed_into_broken_xml(void **state)
{
    (void)state;
    start_with("<");
    assert_null(borrow_definition(game, shelf, document_definition(shelf, "tile", "stone")));
}

static const char *user_of(const char *element, const char *name)
{
    return definition_user(game, document_definition(game, element, name));
}

static void what_is_in_use_is_told(void **state)
{
    (void)state;
    start_with(
        "<tile name='spare' color='#fff' wall='#fff' becomes='spare'/><weapon name='gun'/>"
        "<actor name='gift'><pickup><give what='gun'/></pickup></actor><actor name='ghost'/>");
    put_text(game, "main.lua", "spawn('Ghost', 1, 1) -- a gift");
    assert_string_equal(user_of("tile", "ground"), "the map \"yard\"");
    assert_string_equal(user_of("actor", "me"), "the map \"yard\"");
    assert_string_equal(user_of("weapon", "gun"), "the actor \"gift\"");
    assert_string_equal(user_of("actor", "ghost"), "main.lua");
    assert_string_equal(file_user(game, "YARD.png"), "the map \"yard\"");
    assert_null(user_of("tile", "spare"));
    assert_null(user_of("actor", "gift"));
    assert_null(file_user(game, "main.lua"));
    assert_string_equal(
        tag_get(definition_duplicate(game, document_definition(game, "tile", "ground")), "name"),
        "ground-2");
    assert_null(user_of("tile", "ground-2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_on_the_shelf_is_whole),
        cmocka_unit_test(the_whole_shelf_fits_in_a_game_that_has_its_names),
        cmocka_unit_test(what_a_template_has_is_not_copied),
        cmocka_unit_test(clashes_get_fresh_names_colours_and_files),
        cmocka_unit_test(a_file_is_known_by_its_bytes),
        cmocka_unit_test(a_copy_that_has_been_changed_is_still_the_copy),
        cmocka_unit_test(a_door_takes_the_games_own_key),
        cmocka_unit_test(a_person_brings_her_conversation),
        cmocka_unit_test(nothing_is_borrowed_into_broken_xml),
        cmocka_unit_test(what_is_in_use_is_told),
    };
    return cmocka_run_group_tests(tests, open_shelf, close_all);
}
