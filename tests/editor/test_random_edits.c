// A seeded maker who clicks, drags and types anywhere at all. Whatever comes of it, what is stored
// gives the game that the editor shows, and undoing everything gives back every byte.
//
// With arguments, it is a soak: the first seed, and how many.
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/maker.h"

enum { MOVES = 120 };

static uint32_t first_seed = 1, seeds = 2;

static Vec somewhere_in(Box box, uint32_t *random)
{
    return (Vec){box.x + (float)random_between(random, 0, max_int((int)box.width - 1, 0)),
                 box.y + (float)random_between(random, 0, max_int((int)box.height - 1, 0))};
}

static void press_a_key(Maker *maker, uint32_t *random)
{
    static const Key others[] = {KEY_DELETE,  KEY_PERIOD,    KEY_LEFT, KEY_DOWN,  KEY_ESCAPE,
                                 KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_TAB,  KEY_ENTER, KEY_SPACE,
                                 KEY_F(5),    KEY_F(8),      KEY_1 + 1};
    int choice = random_between(random, 0, 9);
    if (choice < 6)
        maker_tap(maker, KEY_LETTER("vvblrogixhuuppntkycm"[random_between(random, 0, 19)]));
    else if (choice < 8)
        maker_command(maker, "cvvdxzy"[random_between(random, 0, 6)]);
    else
        maker_tap(maker, others[random_between(random, 0, COUNT_OF(others) - 1)]);
}

static void type_something(Maker *maker, uint32_t *random)
{
    static const char *const texts[] = {"2",   "0.5", "-1",      "a <b> & \"c\"",
                                        "é漢", "3,4", "#804020", "door"};
    maker_type(maker, texts[random_between(random, 0, COUNT_OF(texts) - 1)]);
    maker_tap(maker, KEY_ENTER);
}

static void drag_in_a_view(Maker *maker, uint32_t *random)
{
    static const Key modifiers[] = {KEY_SHIFT, KEY_CONTROL, KEY_ALT};
    const Workspace *work = maker->editor->workspace;
    Box view = random_between(random, 0, 2) ? box_inset(work->plan.box, 60, 60) : work->outlook.box;
    Vec from = somewhere_in(view, random);
    Vec to = random_between(random, 0, 2)
                 ? somewhere_in((Box){from.x - 90, from.y - 90, 180, 180}, random)
                 : from;
    int modifier = random_between(random, 0, 20);
    if (modifier < COUNT_OF(modifiers))
        maker_key(maker, modifiers[modifier], true);
    maker_drag(maker, from, to);
    if (modifier < COUNT_OF(modifiers))
        maker_key(maker, modifiers[modifier], false);
}

static void do_anything(Maker *maker, uint32_t *random)
{
    const Box tray = {56, 540, 900, 146}, inspector = {980, 50, 290, 630}, maps = {180, 8, 380, 30};
    int choice = random_between(random, 0, 19);
    if (choice < 8)
        drag_in_a_view(maker, random);
    else if (choice < 13)
        press_a_key(maker, random);
    else if (choice < 14)
        maker_wheel(maker, somewhere_in(maker->editor->workspace->outlook.box, random),
                    random_between(random, -2, 2));
    else if (choice < 19)
        maker_click(maker, somewhere_in(choice < 16   ? tray
                                        : choice < 18 ? inspector
                                                      : maps,
                                        random));
    else
        type_something(maker, random);
    if (random_between(random, 0, 7) == 0)
        maker_look(maker, NULL);
    if (maker->editor->trial)
        maker_tap(maker, KEY_F(5));
}

static void assert_same_map(const MapDef *shown, const MapDef *stored)
{
    size_t cells = (size_t)shown->width * shown->height * map_storeys(shown);
    assert_int_equal(cells, (size_t)stored->width * stored->height * map_storeys(stored));
    assert_memory_equal(shown->tiles, stored->tiles, cells * sizeof *shown->tiles);
    assert_memory_equal(shown->grounds, stored->grounds, cells * sizeof *shown->grounds);
    assert_int_equal(!shown->heights, !stored->heights);
    for (size_t i = 0; shown->heights && stored->heights && i < cells; i++)
        assert_memory_equal(&shown->heights[i], &stored->heights[i], offsetof(Heights, mover));
    assert_int_equal(shown->spawns.count, stored->spawns.count);
    for (int i = 0; i < shown->spawns.count; i++) {
        assert_string_equal(shown->spawns.items[i].actor->id.name,
                            stored->spawns.items[i].actor->id.name);
        assert_memory_equal(&shown->spawns.items[i].at, &stored->spawns.items[i].at, sizeof(Point));
    }
    assert_int_equal(shown->lights.count, stored->lights.count);
    assert_int_equal(shown->triggers.count, stored->triggers.count);
}

static void assert_project_has(const Project *project, const RcFile *files, int count)
{
    for (int i = 0; i < count; i++) {
        const ProjectFile *file = project_find(project, files[i].name);
        if (!file || file->contents.size != files[i].size ||
            memcmp(file->contents.data, files[i].data, files[i].size) != 0)
            fail_msg("%s differs", files[i].name);
    }
    assert_null(project_file_at(project, count));
}

// Returns whether the game is sound, and so could be compared as well as its files.
static bool assert_stored_as_shown(Maker *maker)
{
    Document *document = maker->editor->document;
    RcProblems problems = {0};
    RcGame *game = maker_reopen(maker, &problems);
    assert_project_has(document_project(document), maker->stored.items, maker->stored.count);
    if (game) {
        assert_int_equal(document_problems(document)->errors, 0);
        assert_int_equal(document_game(document)->tiles.count, game->tiles.count);
        assert_same_map(document_map(document),
                        &game->maps.items[document_map(document)->id.index]);
    }
    rc_game_close(game);
    problems_clear(&problems);
    return game;
}

static void let_go(Maker *maker)
{
    while (gui_is_covered(&maker->editor->gui) || gui_is_typing(&maker->editor->gui))
        maker_tap(maker, KEY_ESCAPE);
}

static void edit_at_random(const char *folder, uint32_t seed, int *steps, int *sound_games)
{
    Maker maker;
    maker_open(&maker, folder);
    const Project *project = document_project(maker.editor->document);
    int count = maker.stored.count;
    const RcFile *first = arena_copy(&maker.rig.arena, maker.stored.items, count * sizeof *first);
    for (int move = 1; move <= MOVES; move++) {
        do_anything(&maker, &seed);
        if (move % 20 == 0)
            *sound_games += assert_stored_as_shown(&maker);
    }
    let_go(&maker);
    while (project_redo_label(project))
        maker_command(&maker, 'y');
    assert_stored_as_shown(&maker);
    int last_count = maker.stored.count;
    const RcFile *last =
        arena_copy(&maker.rig.arena, maker.stored.items, last_count * sizeof *last);
    for (; project_undo_label(project); ++*steps)
        maker_command(&maker, 'z');
    assert_true(assert_stored_as_shown(&maker));
    assert_project_has(project, first, count);
    while (project_redo_label(project))
        maker_command(&maker, 'y');
    assert_project_has(project, last, last_count);
    maker_end(&maker);
}

static void edits_can_be_stored_and_undone(void **state)
{
    (void)state;
    static const char *const folders[] = {"templates/empty", "templates/story", "starter",
                                          "standard/template"};
    int steps = 0, sound_games = 0;
    for (uint32_t seed = first_seed; seed < first_seed + seeds; seed++) {
        for (int i = 0; i < COUNT_OF(folders); i++) {
            print_message("seed %u on %s\n", seed, folders[i]);
            edit_at_random(folders[i], seed * COUNT_OF(folders) + i, &steps, &sound_games);
        }
    }
    assert_true(steps > 40 * (int)seeds);
    assert_true(sound_games > 8 * (int)seeds);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(edits_can_be_stored_and_undone)};
    if (count == 3) {
        first_seed = (uint32_t)strtoul(arguments[1], NULL, 10);
        seeds = (uint32_t)strtoul(arguments[2], NULL, 10);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
