// Storing, clashes and leaving, with a host in memory that answers late and may fail.
#include <string.h>

#include "author/files.h"
#include "base/random.h"
#include "editor/keeping/parcel.h"
#include "editor/keeping/starts.h"
#include "support/maker.h"
#include "support/zips.h"

#define XML(title) "<game title=\"" title "\"/>"
#define FULL_DISK "The disk is full."

static Maker maker;
static Editor *editor;
static Arena arena;

static struct {
    Parcel files;         // one with no data has been removed
    LIST(DueFile) flying; // handed out, and not yet answered for
    Wishes wishes;
    const char *created, *opened, *forgotten;
    RcFile delivered;
} host;

static Bytes text(const char *letters)
{
    return (Bytes){(const uint8_t *)letters, letters ? strlen(letters) : 0};
}

static RcFile file_of(const char *name, const char *letters)
{
    return (RcFile){name, letters, text(letters).size};
}

static RcFile copy_of(RcFile file)
{
    return (RcFile){arena_format(&arena, "%s", file.name),
                    file.data ? arena_string(&arena, file.data, file.size) : NULL, file.size};
}

static const char *stored(const char *name)
{
    FOR_EACH (const RcFile, file, host.files) {
        if (strcmp(file->name, name) == 0)
            return copy_of(*file).data;
    }
    return NULL;
}

static void create(void *context, const char *title)
{
    (void)context;
    host.created = arena_format(&arena, "%s", title);
    host.files.count = 0;
}

static void open_kept(void *context, const char *id)
{
    (void)context;
    host.opened = arena_format(&arena, "%s", id);
}

static void forget(void *context, const char *id)
{
    (void)context;
    host.forgotten = arena_format(&arena, "%s", id);
}

static const char *deliver(void *context, const char *name, Bytes contents)
{
    (void)context;
    host.delivered = copy_of((RcFile){name, contents.data, contents.size});
    return NULL;
}

static int set_up(void **state)
{
    (void)state;
    const RcFile files[] = {file_of("game.xml", XML("One")), file_of("notes.txt", "old")};
    memset(&host, 0, sizeof host);
    for (int i = 0; i < COUNT_OF(files); i++)
        parcel_put(&arena, &host.files, files[i]);
    maker_open_files(&maker, files, COUNT_OF(files));
    editor = maker.editor;
    editor->options.host = (EditorHost){NULL, open_kept, create, forget, true, .deliver = deliver};
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    maker_end(&maker);
    arena_clear(&arena);
    return 0;
}

// Returns the names of the files that were due, each after a space.
static const char *pass(float seconds)
{
    const char *names = "";
    DueFile due;
    host.wishes = editor_update(editor, seconds);
    for (int i = 0; editor_due_file(editor, i, &due); i++) {
        DueFile *slot = LIST_ADD(&arena, host.flying);
        if (slot)
            *slot = (DueFile){copy_of(due.file), due.stamp};
        names = arena_format(&arena, "%s %s", names, due.file.name);
    }
    return names;
}

static const char *pause_a_moment(void)
{
    const char *first = pass(0.01F);
    return arena_format(&arena, "%s%s", first, pass(0.6F));
}

static void answer_one(int index, const char *failure)
{
    DueFile due = host.flying.items[index];
    memmove(&host.flying.items[index], &host.flying.items[index + 1],
            (--host.flying.count - index) * sizeof due);
    if (!failure)
        parcel_put(&arena, &host.files, due.file);
    editor_stored(editor, due.file.name, due.stamp, failure);
}

static void answer(const char *failure)
{
    while (host.flying.count)
        answer_one(0, failure);
}

static void settle(void)
{
    pause_a_moment();
    answer(NULL);
    pass(0.01F);
}

static void change_outside(const char *name, const char *letters)
{
    parcel_put(&arena, &host.files, file_of(name, letters));
    editor_take_outside(editor, file_of(name, letters));
}

static bool shows(const char *name)
{
    maker_look(&maker, NULL);
    return gui_find(&editor->gui, name).width > 0;
}

// Unlike maker_press, it lets no time pass and stores nothing.
static void press(const char *name)
{
    if (!shows(name))
        fail_msg("there is no button \"%s\"", name);
    Vec at = box_centre(gui_find(&editor->gui, name));
    editor_input(editor, (Input){INPUT_POINTER, .x = at.x, .y = at.y});
    maker_tap(&maker, KEY_MOUSE_LEFT);
}

static void assert_said(const char *words)
{
    if (!strstr(editor->notice, words))
        fail_msg("expected: %s\nbut it said: %s", words, editor->notice);
}

// ---- Storing ------------------------------------------------------------------------------------

static void only_what_differs_is_stored_after_a_pause(void **state)
{
    (void)state;
    assert_string_equal(pass(10), "");
    editor_write(editor, "notes.txt", text("new"));
    assert_string_equal(pass(0.01F), "");
    assert_string_equal(pass(0.3F), "");
    assert_true(host.wishes.stay);
    assert_string_equal(pass(0.3F), " notes.txt");
    assert_string_equal(pass(10), "");
    answer(NULL);
    assert_string_equal(pass(10), "");
    assert_false(host.wishes.stay);

    editor_write(editor, "notes.txt", text("newer"));
    maker_command(&maker, 'z');
    assert_string_equal(pause_a_moment(), "");

    editor_write(editor, "notes.txt", text("now"));
    maker_command(&maker, 's');
    assert_string_equal(pass(0), " notes.txt");
    answer(NULL);
    pass(0);
    assert_said("Everything is saved");
}

static void steps_in_quick_succession_are_not_put_off_for_ever(void **state)
{
    (void)state;
    for (int i = 0; i < 20 && !host.flying.count; i++) {
        editor_write(editor, "notes.txt", text(arena_format(&arena, "%d", i)));
        pass(0.2F);
    }
    assert_int_equal(host.flying.count, 1);
}

static void nothing_is_stored_or_taken_up_in_the_middle_of_a_step(void **state)
{
    (void)state;
    project_write(document_project(editor->document), "notes.txt", text("half"));
    change_outside("game.xml", XML("Two"));
    assert_string_equal(pass(10), "");
    assert_string_equal(pass(10), "");
    assert_string_equal(editor_title(editor), "One");
    document_end_step(editor->document, "Drag", false);
    assert_string_equal(pause_a_moment(), " notes.txt");
    assert_string_equal(editor_title(editor), "Two");
}

static void files_come_before_the_xml_and_go_after_it(void **state)
{
    (void)state;
    static const char *const names[] = {"game.xml", "a.xml", "z.png"};
    for (int i = 0; i < COUNT_OF(names); i++)
        editor_write(editor, names[i], text(XML("Two")));
    assert_string_equal(pause_a_moment(), " z.png a.xml game.xml");
    answer(NULL);
    for (int i = 0; i < COUNT_OF(names); i++)
        maker_command(&maker, 'z');
    assert_string_equal(pause_a_moment(), " game.xml a.xml z.png");
    answer(NULL);
    assert_null(stored("z.png"));
    assert_string_equal(stored("game.xml"), XML("One"));
}

static void a_failure_shows_and_is_tried_again(void **state)
{
    (void)state;
    editor_write(editor, "notes.txt", text("new"));
    pause_a_moment();
    answer(FULL_DISK);
    assert_string_equal(pass(1), "");
    assert_said(FULL_DISK);
    press("Not saved");
    press("Save a zip");
    assert_string_equal(host.delivered.name, "One.zip");
    assert_string_equal(pass(5), " notes.txt");
    answer(NULL);
    pass(0);
    assert_true(shows("Saved"));
}

static void quitting_waits_for_the_store_and_asks_if_that_fails(void **state)
{
    (void)state;
    editor_write(editor, "notes.txt", text("new"));
    editor_ask_to_quit(editor);
    assert_string_equal(pass(0), " notes.txt");
    assert_true(host.wishes.asks && !host.wishes.quit);
    answer(FULL_DISK);
    pass(0);
    maker_look(&maker, "not-saved");
    maker_tap(&maker, KEY_ESCAPE);
    pass(0), pass(0);
    assert_false(host.wishes.asks || host.wishes.quit);

    editor_ask_to_quit(editor);
    pass(0);
    answer(FULL_DISK);
    pass(0);
    press("Quit anyway");
    pass(0);
    assert_true(host.wishes.quit);

    editor_ask_to_quit(editor);
    pass(0), pass(10); // a host that never answers
    assert_true(shows("Quit anyway"));
    answer(NULL);
    pass(0);
    assert_true(host.wishes.quit);
}

static void an_answer_about_the_last_project_is_not_taken_for_this_one(void **state)
{
    (void)state;
    editor_write(editor, "notes.txt", text("new"));
    pause_a_moment();
    assert_true(editor_open(editor, (RcFile[]){file_of("notes.txt", "old")}, 1));
    editor_write(editor, "notes.txt", text("new"));
    pause_a_moment();
    answer_one(0, NULL);
    assert_false(editor_is_stored(editor));
    answer_one(0, NULL);
    assert_true(editor_is_stored(editor));
}

// ---- Changes from outside -----------------------------------------------------------------------

static void changes_from_outside_are_one_step_that_can_be_undone(void **state)
{
    (void)state;
    change_outside("game.xml", "<game ti");
    change_outside("notes.txt", NULL);
    assert_string_equal(pause_a_moment(), "");
    change_outside("game.xml", XML("Two"));
    change_outside("more.txt", "");
    assert_string_equal(pause_a_moment(), "");
    assert_string_equal(editor_title(editor), "Two");
    maker_command(&maker, 'z');
    settle();
    assert_string_equal(stored("game.xml"), XML("One"));
    assert_string_equal(stored("notes.txt"), "old");
    assert_null(stored("more.txt"));
}

static void clash(const char *mine, const char *theirs)
{
    editor_write(editor, "notes.txt", text(mine));
    change_outside("notes.txt", theirs);
    settle();
    assert_true(shows("Keep mine"));
}

static void a_clash_loses_neither_version_whatever_the_answer(void **state)
{
    (void)state;
    clash("mine", "theirs");
    maker_look(&maker, "clash");
    assert_string_equal(stored("notes (mine).txt"), "mine");
    press("Keep mine");
    settle();
    assert_string_equal(stored("notes.txt"), "mine");
    assert_string_equal(stored("notes (theirs).txt"), "theirs");
    assert_null(stored("notes (mine).txt"));

    clash("mine 2", "theirs 2");
    press("Keep theirs");
    clash("mine 3", "theirs 3");
    maker_tap(&maker, KEY_ESCAPE);
    settle();
    assert_false(shows("Keep mine"));
    assert_string_equal(stored("notes.txt"), "theirs 3");
    assert_string_equal(stored("notes (mine).txt"), "mine 2");
    assert_string_equal(stored("notes (mine 2).txt"), "mine 3");

    clash("mine 4", NULL);
    press("Keep mine");
    settle();
    assert_string_equal(stored("notes.txt"), "mine 4");
}

static void a_host_may_see_its_own_writing(void **state)
{
    (void)state;
    editor_write(editor, "notes.txt", text("first"));
    pause_a_moment();
    editor_write(editor, "notes.txt", text("second"));
    change_outside("notes.txt", "first");
    answer(NULL);
    settle();
    assert_false(shows("Keep mine"));
    assert_string_equal(stored("notes.txt"), "second");
}

static void the_store_ends_up_with_what_the_editor_has(void **state)
{
    (void)state;
    static const char *const names[] = {"notes.txt", "a/b.txt", "c.lua"};
    uint32_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        const char *name = names[random_between(&seed, 0, COUNT_OF(names) - 1)];
        const char *letters = arena_format(&arena, "%d", random_between(&seed, 0, 3));
        int choice = random_between(&seed, 0, 9);
        if (choice < 2)
            editor_write(editor, name, text(letters));
        else if (choice == 2)
            document_undo(editor->document);
        else if (choice == 3 && !host.flying.count)
            change_outside(name, *letters == '0' ? NULL : letters);
        else if (choice < 7 && host.flying.count)
            answer_one(random_between(&seed, 0, host.flying.count - 1),
                       choice == 4 ? FULL_DISK : NULL);
        else
            pass(0.4F);
        if (i % 100 != 99)
            continue;
        answer(NULL);
        pass(10);
        settle();
        assert_true(editor_is_stored(editor));
        const Project *project = document_project(editor->document);
        int count = 0;
        FOR_EACH (const RcFile, file, host.files) {
            count += file->data != NULL;
            if (file->data)
                assert_string_equal(maker_text(&maker, file->name), stored(file->name));
        }
        assert_true(project_file_at(project, count - 1) && !project_file_at(project, count));
    }
}

// ---- Zips, and the home screen ------------------------------------------------------------------

static void drop_zip(const Zipped *files, int count)
{
    editor_drop(editor, "Some.ZIP", zip_of(&arena, files, count));
    pass(0);
}

static void a_zip_goes_out_and_comes_in_once_the_open_project_is_stored(void **state)
{
    (void)state;
    editor_write(editor, "notes.txt", text("new"));
    drop_zip((Zipped[]){{"inner/GAME.XML", text(XML("Two"))},
                        {"inner/art/empty.txt", text("")},
                        {"inner/.git/config", text("hidden")}},
             3);
    assert_string_equal(editor_title(editor), "One");
    answer(NULL);
    assert_string_equal(stored("notes.txt"), "new");
    assert_string_equal(pass(0), " art/empty.txt GAME.XML");
    assert_string_equal(host.created, "Two");
    answer(FULL_DISK);
    pass(0);
    press("Not saved");
    press("Save a zip");
    Parcel files = {0};
    assert_true(parcel_unzip(&arena, host.delivered, &files, NULL));
    assert_int_equal(files.count, 2);
    assert_string_equal(files.items[0].name, "GAME.XML");
    assert_memory_equal(files.items[0].data, XML("Two"), files.items[0].size);
}

static void what_is_no_project_is_refused_with_the_reason(void **state)
{
    (void)state;
    drop_zip(&(Zipped){"a.txt", text("a")}, 1);
    assert_said("holds no game.xml");
    drop_zip(&(Zipped){"VSWAP.WL6", text("a")}, 1);
    assert_said("Wolfenstein");
    drop_zip(&(Zipped){"../game.xml", text(XML("Out"))}, 1);
    assert_said("leads out");
    drop_zip(&(Zipped){"game.xml", text(XML("Locked")), .flags = 1}, 1);
    assert_said("password");
    editor_drop(editor, "a.zip", (Bytes){0});
    assert_said("not a zip");
    editor_drop(editor, "a.pack",
                test_read_file(&arena, SOURCE_FOLDER "/tests/compatibility/1/game.pack"));
    assert_said("a pack is a finished game");
    assert_string_equal(editor_title(editor), "One");
}

static void go_home(void)
{
    editor_close_project(editor);
    pass(0);
    assert_null(editor_title(editor));
}

static void each_card_starts_a_game_that_opens_under_its_own_title(void **state)
{
    (void)state;
    for (int i = 0; i < STARTS; i++) {
        go_home();
        press(starts[i].name);
        maker_type(&maker, " Fish & <Chips> ");
        maker_tap(&maker, KEY_ENTER);
        settle();
        assert_string_equal(host.created, "Fish & <Chips>");
        assert_null(stored("cover.png"));
        RcParts parts = {stored("game.xml"), .files = host.files.items,
                         .file_count = host.files.count};
        RcProblems problems = {0};
        RcGame *game = rc_game_make(parts, (RcOpenOptions){BUNDLED_FOLDER}, &problems);
        assert_string_equal(test_problem_text(&arena, &problems), "");
        assert_string_equal(rc_game_title(game), host.created);
        rc_game_close(game);
    }
}

static void kept_projects_open_and_are_deleted_only_after_asking(void **state)
{
    (void)state;
    go_home();
    editor_list_projects(editor, &(KeptProject){"7", "My Game", "Yesterday"}, 1);
    maker_look(&maker, "home");
    press("My Game");
    assert_string_equal(host.opened, "7");
    press("Delete");
    maker_tap(&maker, KEY_ENTER);
    assert_null(host.forgotten);
    press("Delete");
    press("Delete");
    assert_string_equal(host.forgotten, "7");

    press("Empty room");
    maker_tap(&maker, KEY_ENTER);
    pass(0);
    assert_string_equal(host.created, "My Game 2");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(only_what_differs_is_stored_after_a_pause),
        TEST(steps_in_quick_succession_are_not_put_off_for_ever),
        TEST(nothing_is_stored_or_taken_up_in_the_middle_of_a_step),
        TEST(files_come_before_the_xml_and_go_after_it),
        TEST(a_failure_shows_and_is_tried_again),
        TEST(quitting_waits_for_the_store_and_asks_if_that_fails),
        TEST(an_answer_about_the_last_project_is_not_taken_for_this_one),
        TEST(changes_from_outside_are_one_step_that_can_be_undone),
        TEST(a_clash_loses_neither_version_whatever_the_answer),
        TEST(a_host_may_see_its_own_writing),
        TEST(the_store_ends_up_with_what_the_editor_has),
        TEST(a_zip_goes_out_and_comes_in_once_the_open_project_is_stored),
        TEST(what_is_no_project_is_refused_with_the_reason),
        TEST(each_card_starts_a_game_that_opens_under_its_own_title),
        TEST(kept_projects_open_and_are_deleted_only_after_asking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
