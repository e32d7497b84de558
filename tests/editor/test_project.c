// A project's files and their history, against a plain model that keeps every state whole.
#include <stdlib.h>
#include <string.h>

#include "author/finder.h"
#include "base/random.h"
#include "editor/document/project.h"
#include "support/test.h"

enum { NAMES = 4, LONGEST = 40, ROUNDS = 400 };

static const char *const names[NAMES] = {"a.xml", "b/c.png", "b/d/e.lua", "game.xml"};

typedef struct {
    bool exists[NAMES];
    char text[NAMES][LONGEST + 1];
} State;

typedef struct {
    State now, mark, states[ROUNDS + 1];
    const char *labels[ROUNDS + 1]; // of the step that led to each state
    int at, last;
} Model;

static Bytes text(const char *letters)
{
    return (Bytes){(const uint8_t *)letters, strlen(letters)};
}

static bool are_same(const State *a, const State *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static void edit(Project *project, State *state, uint32_t *seed)
{
    int which = random_between(seed, 0, NAMES - 1);
    char old[LONGEST + 1], *now = state->text[which];
    memcpy(old, now, sizeof old);
    memset(now, 0, sizeof old);
    state->exists[which] = random_between(seed, 0, 5) != 0;
    if (!state->exists[which]) {
        assert_true(project_remove(project, names[which]));
        return;
    }
    int length = (int)strlen(old), from = random_between(seed, 0, length);
    int to = random_between(seed, from, min_int(length, from + 2));
    int added = random_between(seed, 0, min_int(3, LONGEST - length));
    memcpy(now, old, from);
    for (int i = 0; i < added; i++)
        now[from + i] = (char)random_between(seed, 'a', 'b');
    memcpy(now + from + added, old + to, length - to);
    assert_true(project_write(project, names[which], text(now)));
}

static void end_step(Model *model, const char *label, bool joins)
{
    if (are_same(&model->now, &model->states[model->at]))
        return;
    model->at -= joins && model->at && model->labels[model->at] == label;
    if (!are_same(&model->now, &model->states[model->at])) {
        model->states[++model->at] = model->now;
        model->labels[model->at] = label;
    }
    model->last = model->at;
}

static void act(Project *project, Model *model, uint32_t *seed)
{
    static const char *const labels[] = {"Paint", "Move"};
    int choice = random_between(seed, 0, 13);
    if (choice < 6) {
        edit(project, &model->now, seed);
        return;
    }
    if (choice < 9) {
        const char *label = labels[random_between(seed, 0, 1)];
        project_end_step(project, label, choice == 8);
        end_step(model, label, choice == 8);
    } else if (choice == 9) {
        project_mark(project);
    } else if (choice == 10) {
        project_back_to_mark(project);
        model->now = model->mark;
    } else {
        int to = model->at + choice - 12;
        if (to == model->at)
            project_cancel_step(project);
        else
            assert_int_equal(to < model->at ? project_undo(project) : project_redo(project),
                             to >= 0 && to <= model->last);
        model->at = clamp_int(to, 0, model->last);
        model->now = model->states[model->at];
    }
    model->mark = model->now;
}

static void assert_holds(const Project *project, const State *state)
{
    int count = 0;
    for (int i = 0; i < NAMES; i++) {
        const ProjectFile *file = project_find(project, names[i]);
        assert_int_equal(file != NULL, state->exists[i]);
        if (!file)
            continue;
        assert_ptr_equal(file, project_file_at(project, count++));
        assert_int_equal(file->contents.size, strlen(state->text[i]));
        assert_string_equal((const char *)file->contents.data, state->text[i]);
    }
    assert_null(project_file_at(project, count));
}

static void random_steps_follow_the_model(void **unused)
{
    (void)unused;
    for (uint32_t run = 0; run < 100; run++) {
        uint32_t seed = run;
        Model *model = calloc(1, sizeof *model);
        Project *project = project_new(NULL, 0);
        for (int round = 0; round < ROUNDS; round++) {
            State before = model->now;
            uint64_t revision = project_revision(project);
            act(project, model, &seed);
            assert_holds(project, &model->now);
            assert_true(are_same(&before, &model->now) || revision != project_revision(project));
            assert_int_equal(project_redo_label(project) != NULL, model->at < model->last);
            if (model->at)
                assert_string_equal(project_undo_label(project), model->labels[model->at]);
        }
        while (project_undo(project))
            model->at--;
        assert_int_equal(model->at, 0);
        assert_null(project_file_at(project, 0));
        project_free(project);
        free(model);
    }
}

static void names_are_found_as_a_game_finds_them(void **unused)
{
    (void)unused;
    RcFile files[] = {{"Maps/Caf\xc3\xa9.PNG", "1", 1}, {"a", "2", 1}, {"A", "3", 1}, {"empty"}};
    Project *project = project_new(files, COUNT_OF(files));
    assert_string_equal(project_find(project, "maps/cafe\xcc\x81.png")->name, files[0].name);
    assert_memory_equal(project_find(project, "a")->contents.data, "2", 2);
    assert_memory_equal(project_find(project, "A")->contents.data, "3", 2);
    assert_int_equal(project_find(project, "EMPTY")->contents.size, 0);
    assert_true(project_write(project, "maps/new/two.png", text("4")));
    assert_string_equal(project_find(project, "maps/new/two.png")->name, "Maps/new/two.png");

    Arena arena = {0};
    Finder finder = {project_folder(project)};
    Path found = finder_find(&finder, &arena, "MAPS/New/TWO.png");
    FileFacts facts = path_look(found);
    Bytes read = {0};
    assert_true(facts.is_file && path_read(&arena, found, "", &read, NULL));
    assert_true(project_write(project, found.text, text("5")));
    assert_memory_equal(read.data, "4", 2);
    assert_int_not_equal(path_look(found).stamp, facts.stamp);
    assert_true(path_look(finder_find(&finder, &arena, "maps/new")).is_folder);
    assert_false(path_look(path_below(&arena, finder.path, "Map")).exists);
    arena_clear(&arena);
    project_free(project);
}

static int steps_kept(size_t size, size_t changed, int steps)
{
    uint8_t *bytes = calloc(1, size);
    Project *project = project_new(&(RcFile){"big", bytes, size}, 1);
    for (int i = 1; i <= steps; i++) {
        memset(bytes + (size - changed) / 2, i, changed);
        assert_true(project_write(project, "big", (Bytes){bytes, size}));
        project_end_step(project, "Change", false);
    }
    int kept = 0;
    while (project_undo(project))
        kept++;
    project_free(project);
    free(bytes);
    return kept;
}

static void only_what_differs_counts_against_the_budget(void **unused)
{
    (void)unused;
    assert_int_equal(steps_kept(HISTORY_BUDGET / 16, 1, 17), 17);
    assert_int_equal(steps_kept(HISTORY_BUDGET / 16, HISTORY_BUDGET / 16, 17), 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_steps_follow_the_model),
        cmocka_unit_test(names_are_found_as_a_game_finds_them),
        cmocka_unit_test(only_what_differs_counts_against_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
