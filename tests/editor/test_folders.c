// The editor's host on a desktop, with real folders and no window.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "author/files.h"
#include "cli/edit/keeper.h"
#include "support/maker.h"
#include "support/zips.h"

#define XML(title) "<game title=\"" title "\"/>"
#define GAMES "raycastle-games/"
#define REPLACED ".local/share/raycastle/replaced"
#define UNSAVED ".local/share/raycastle/unsaved"

// Gives it some seconds to come true.
#define TURN_UNTIL(condition)                                                                      \
    for (int left = 1000; !(condition); left--, system_sleep(0.01), turn(0.1F))                    \
    assert_true(left > 0)

static TestFolder folder;
static Home home;
static Keeper keeper;
static Maker maker;

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

static Bytes text(const char *letters)
{
    return (Bytes){(const uint8_t *)letters, strlen(letters)};
}

static const char *on_file(const char *name)
{
    return (const char *)test_read_file(&folder.arena, at(name)).data;
}

static void turn(float seconds)
{
    keeper_turn(&keeper, editor_update(maker.editor, seconds).asks);
}

static void pause_a_moment(void)
{
    for (int i = 0; i < 3; i++)
        turn(0.6F);
}

static void start(void)
{
    maker_open_files(&maker, NULL, 0);
    keeper = (Keeper){&home, BUNDLED_FOLDER, maker.editor};
    maker.editor->options.host = keeper_host(&keeper);
    editor_close_project(maker.editor);
    turn(0);
}

// Returns whether all was stored.
static bool stop(void)
{
    RcProblems problems = {0};
    bool is_stored = keeper_close(&keeper, &problems);
    problems_clear(&problems);
    maker_end(&maker);
    return is_stored;
}

static void open_game(const char *name)
{
    RcProblems problems = {0};
    assert_true(keeper_open(&keeper, name, &problems));
    problems_clear(&problems);
    turn(0);
}

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&folder);
    setenv("HOME", folder.path, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    home_open(&home, &(RcProblems){0});
    test_folder_write(&folder, "game/game.xml", XML("One"));
    test_folder_write(&folder, "game/art/notes.txt", "old");
    test_folder_write(&folder, "game/.git/config", "hidden");
    start();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    stop();
    home_close(&home);
    test_folder_remove(&folder);
    return 0;
}

static void write_text(const char *name, const char *letters)
{
    editor_write(maker.editor, name, text(letters));
}

static bool has(const char *name, const char *letters)
{
    const char *now = (const char *)editor_read(maker.editor, name).data;
    return now && letters ? strcmp(now, letters) == 0 : now == letters;
}

static void press(const char *name)
{
    maker_look(&maker, NULL);
    Box box = gui_find(&maker.editor->gui, name);
    if (box.width == 0)
        fail_msg("there is no button \"%s\"", name);
    editor_input(maker.editor, (Input){INPUT_POINTER, .x = box.x + 9, .y = box.y + 9});
    maker_tap(&maker, KEY_MOUSE_LEFT);
    pause_a_moment();
}

static void assert_said(const char *words)
{
    if (!strstr(maker.editor->notice, words))
        fail_msg("expected: %s\nbut it said: %s", words, maker.editor->notice);
}

// Of all in and below a folder.
static uint64_t stamps_of(const char *path)
{
    FileNames names = folder_list_deep(&folder.arena, on_disk(path), 10000);
    uint64_t sum = path_look(on_disk(path)).stamp;
    FOR_EACH (const char *, name, names)
        sum += path_look(path_below(&folder.arena, on_disk(path), *name)).stamp;
    return sum;
}

// A folder stands where the file would first be written.
static const char *obstruct(const char *name)
{
    const char *path = at(arena_format(&folder.arena, "%s.%d.part", name, getpid()));
    assert_true(folder_make(path_join(&folder.arena, path, "full"), NULL));
    return path;
}

static void clear_away(const char *obstacle)
{
    assert_int_equal(rmdir(path_join(&folder.arena, obstacle, "full")) | rmdir(obstacle), 0);
}

// ---- Opening ------------------------------------------------------------------------------------

static void opening_touches_nothing_and_an_edit_only_its_file(void **state)
{
    (void)state;
    uint64_t all = stamps_of(at("game")), art = stamps_of(at("game/art"));
    open_game(at("game/game.xml"));
    assert_true(has(".git/config", NULL));
    maker_command(&maker, 's');
    pause_a_moment();
    assert_int_equal(stamps_of(at("game")), all);

    write_text("game.xml", XML("Two"));
    write_text("new/deep/file.txt", "new");
    pause_a_moment();
    assert_string_equal(on_file("game/game.xml"), XML("Two"));
    assert_string_equal(on_file("game/new/deep/file.txt"), "new");
    assert_int_equal(stamps_of(at("game/art")), art);
    maker_command(&maker, 'z');
    pause_a_moment();
    assert_false(is_folder(at("game/new")));
}

static void assert_refused(const char *name, const char *words)
{
    RcProblems problems = {0};
    assert_false(keeper_open(&keeper, name, &problems));
    const char *said = test_problem_text(&folder.arena, &problems);
    if (!strstr(said, words))
        fail_msg("expected: %s\nbut it said: %s", words, said);
    problems_clear(&problems);
}

static void what_cannot_be_edited_is_refused_but_a_broken_game_opens(void **state)
{
    (void)state;
    assert_refused(folder.path, "holds no game.xml");
    assert_refused(at("missing.zip"), "no such folder or zip");
    assert_refused(at("game/art/notes.txt"), "neither a folder nor a zip");
    assert_refused(SOURCE_FOLDER "/tests/compatibility/1/game.pack", "a pack is a finished game");
    assert_refused("wolf3d", "Wolfenstein");
    test_folder_write(&folder, "wolf/VSWAP.WL6", "");
    assert_refused(at("wolf"), "Wolfenstein");

    const char *huge = test_folder_write(&folder, "game/huge.wav", "");
    assert_int_equal(truncate(huge, PARCEL_MOST_BYTES + 1), 0);
    assert_refused(at("game"), "limit of 512 MB");
    assert_int_equal(remove(huge), 0);

    test_folder_write(&folder, "game/game.xml", "<game <");
    open_game(at("game"));
    assert_true(has("game.xml", "<game <"));
}

static void a_bundled_game_or_a_zip_is_copied_at_the_first_change(void **state)
{
    (void)state;
    uint64_t bundled = stamps_of(BUNDLED_FOLDER "/starter");
    open_game("starter");
    maker_command(&maker, 's');
    pause_a_moment();
    assert_false(is_folder(at(GAMES)));
    write_text("notes.txt", "mine");
    pause_a_moment();
    assert_said("~/" GAMES "Starter");
    assert_string_equal(on_file(GAMES "Starter/notes.txt"), "mine");
    assert_int_equal(stamps_of(BUNDLED_FOLDER "/starter"), bundled);
    rc_game_close(test_open_game(at(GAMES "Starter")));

    Bytes zip = zip_of(&folder.arena, &(Zipped){"in/game.xml", text(XML("../Starter"))}, 1);
    assert_true(file_write(at("a.zip"), zip, NULL));
    open_game(at("a.zip"));
    write_text("notes.txt", "too");
    pause_a_moment();
    assert_string_equal(on_file(GAMES "Starter 2/game.xml"), XML("../Starter"));
}

static void a_new_folder_becomes_the_project_and_is_remembered(void **state)
{
    (void)state;
    open_game(at("fresh/My Maze/"));
    assert_false(is_folder(at("fresh")));
    press("Empty room");
    press("Create");
    assert_non_null(strstr(on_file("fresh/My Maze/game.xml"), "title=\"My Maze\""));

    keeper_drop(&keeper, at("game"));
    pause_a_moment();
    assert_string_equal(editor_title(maker.editor), "One");
    stop(), start();
    press("Take off the list");
    press("My Maze");
    assert_string_equal(editor_title(maker.editor), "My Maze");
    assert_null(strstr(on_file(".local/share/raycastle/" PROJECTS), "/game\n"));
    assert_true(is_file(at("game/game.xml")));
}

static void links_that_lead_out_are_neither_read_nor_written(void **state)
{
    (void)state;
    const char *secret = test_folder_write(&folder, "private/secret.txt", "secret");
    assert_int_equal(symlink(secret, at("game/leak.txt")) | symlink("../private", at("game/out")) |
                         symlink("art", at("game/same")) | symlink("../same", at("game/art/loop")) |
                         symlink("../private/none", at("game/dangling.txt")),
                     0);
    open_game(at("game"));
    assert_said("leads out");
    assert_true(has("leak.txt", NULL) && has("out/secret.txt", NULL));
    assert_true(has("same/notes.txt", "old"));
    uint64_t before = stamps_of(at("private"));
    static const char *const names[] = {"leak.txt",     "out/secret.txt", "out/new/a.txt",
                                        "dangling.txt", "../private/b",   ".git/config"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        write_text(names[i], "written");
        pause_a_moment();
        assert_false(editor_is_stored(maker.editor));
        maker_command(&maker, 'z');
    }
    assert_int_equal(stamps_of(at("private")), before);
    assert_string_equal(on_file("game/.git/config"), "hidden");
}

// ---- Other programs -----------------------------------------------------------------------------

static void changes_from_outside_are_taken_up_and_outlive_their_undoing(void **state)
{
    (void)state;
    open_game(at("game"));
    const char *saved = test_folder_write(&folder, "game/.game.xml.tmp", XML("Two"));
    assert_int_equal(rename(saved, at("game/game.xml")) | remove(at("game/art/notes.txt")), 0);
    test_folder_write(&folder, "game/game.xml~", XML("One"));
    test_folder_write(&folder, "game/art/new/more.txt", "more");
    TURN_UNTIL(has("game.xml", XML("Two")) && has("art/notes.txt", NULL) &&
               has("art/new/more.txt", "more"));
    assert_true(has("game.xml~", NULL));
    assert_true(editor_is_stored(maker.editor));

    maker_command(&maker, 'z');
    maker_command(&maker, 'z'); // should they have been two steps
    pause_a_moment();
    assert_string_equal(on_file("game/art/notes.txt"), "old");
    assert_false(is_file(at("game/art/new/more.txt")));
    FileNames attics = folder_list(&folder.arena, at(REPLACED));
    assert_int_equal(attics.count, 1);
    assert_string_equal(
        on_file(arena_format(&folder.arena, REPLACED "/%s/art/new/more.txt", attics.items[0])),
        "more");
}

static void a_change_just_before_a_write_is_not_written_over(void **state)
{
    (void)state;
    open_game(at("game"));
    write_text("game.xml", XML("Own"));
    write_text("new.txt", "mine");
    test_folder_write(&folder, "game/game.xml", XML("Two"));
    test_folder_write(&folder, "game/new.txt", "theirs");
    assert_true(stop());
    assert_string_equal(on_file("game/game.xml"), XML("Two"));
    assert_string_equal(on_file("game/game (mine).xml"), XML("Own"));
    assert_string_equal(on_file("game/new.txt"), "theirs");
    assert_string_equal(on_file("game/new (mine).txt"), "mine");
    start();
}

static void a_folder_that_has_gone_comes_back_whole_at_the_next_change(void **state)
{
    (void)state;
    open_game(at("game"));
    assert_int_equal(rename(at("game"), at("moved")), 0);
    pause_a_moment();
    assert_false(is_folder(at("game")));
    write_text("game.xml", XML("Two"));
    pause_a_moment();
    assert_string_equal(on_file("game/art/notes.txt"), "old");
}

static void the_text_editor_gets_the_stored_file_as_one_argument(void **state)
{
    (void)state;
    const char *name = "a $(touch b) 'c' *.lua";
    const char *program =
        test_folder_write(&folder, "bin/gvim",
                          "#!/bin/sh\n{ echo \"$# $1 $2\"; cat \"$3\"; } >~/a && mv ~/a ~/seen\n");
    assert_int_equal(chmod(program, 0700), 0);
    setenv("VISUAL", "nano", true);
    setenv("EDITOR", arena_format(&folder.arena, "%s -f", program), true);
    open_game(at("game"));
    write_text(name, "fresh");
    maker.editor->options.host.edit_text(&keeper, name, 7);
    turn(0);
    TURN_UNTIL(is_file(at("seen")));
    assert_string_equal(on_file("seen"), "3 -f +7\nfresh");

    const char *path = arena_format(&folder.arena, "%s", getenv("PATH"));
    setenv("PATH", at("bin"), true);
    unsetenv("EDITOR");
    maker.editor->options.host.edit_text(&keeper, "game.xml", 0);
    turn(0);
    setenv("PATH", path, true);
    assert_said("No text editor was found");

    const char *opener =
        test_folder_write(&folder, "bin/xdg-open", "#!/bin/sh\necho \"$#$1\" >~/seen\n");
    assert_int_equal(chmod(opener, 0700), 0);
    setenv("PATH", at("bin"), true);
    maker.editor->options.host.edit_text(&keeper, name, 0);
    turn(0);
    setenv("PATH", path, true);
    TURN_UNTIL(strcmp(on_file("seen"), arena_format(&folder.arena, "1%s/%s\n", at("game"), name)) ==
               0);
}

static void what_is_chosen_in_the_system_s_dialog_is_opened(void **state)
{
    (void)state;
    const char *program = test_folder_write(&folder, "bin/zenity",
                                            "#!/bin/sh\n[ \"$2\" = --directory ] && echo ~/game\n");
    assert_int_equal(chmod(program, 0700), 0);
    const char *path = arena_format(&folder.arena, "%s", getenv("PATH"));
    setenv("PATH", at("bin"), true);
    maker.editor->options.host = keeper_host(&keeper);
    press("Open a zip");
    TURN_UNTIL(!keeper.chooser.is_open);
    press("Open a folder");
    setenv("PATH", path, true);
    TURN_UNTIL(has("game.xml", XML("One")));
}

// ---- Failures -----------------------------------------------------------------------------------

static void work_that_cannot_be_stored_is_offered_the_next_time(void **state)
{
    (void)state;
    open_game(at("game"));
    const char *obstacle = obstruct("game/art/new.png");
    write_text("art/new.png", "picture");
    write_text("game.xml", XML("Names it"));
    pause_a_moment();
    assert_said("Is a directory. A copy of your changes is kept");
    assert_string_equal(on_file("game/game.xml"), XML("One"));
    assert_false(stop());
    clear_away(obstacle);

    for (int i = 0; i < 2; i++) {
        start();
        open_game(at("game"));
        pause_a_moment();
        maker_look(&maker, "rescue");
        assert_string_equal(on_file("game/game.xml"), XML("One"));
        if (i == 0) // with no answer
            stop();
    }
    press("Restore");
    assert_string_equal(on_file("game/game.xml"), XML("Names it"));
    assert_string_equal(on_file("game/art/new.png"), "picture");
    assert_false(folder_has_entries(at(UNSAVED)));
}

static void a_full_disk_harms_no_file_and_is_tried_again(void **state)
{
    (void)state;
    open_game(at("game"));
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    write_text("game.xml", XML("Two"));
    pause_a_moment();
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_said("File too large");
    assert_null(strstr(maker.editor->notice, "is kept"));
    assert_string_equal(on_file("game/game.xml"), XML("One"));
    assert_int_equal(folder_list(&folder.arena, at("game")).count, 2);
    turn(5);
    assert_string_equal(on_file("game/game.xml"), XML("Two"));
}

static void store_for_ever(int first)
{
    for (int i = first;; i++) {
        const char *name = arena_format(&folder.arena, "art/%d.txt", i);
        write_text(name, "whole");
        write_text("game.xml", arena_format(&folder.arena, XML("%s"), name));
        editor_hurry(maker.editor);
        keeper_turn(&keeper, false);
    }
}

static void a_kill_at_any_moment_leaves_a_whole_game(void **state)
{
    (void)state;
    for (int round = 1; round <= 12; round++) {
        open_game(at("game"));
        uint64_t before = path_look(on_disk(at("game/game.xml"))).stamp;
        pid_t child = fork();
        if (!child)
            store_for_ever(round * 100000);
        for (int left = 10000; left && path_look(on_disk(at("game/game.xml"))).stamp == before;
             left--)
            system_sleep(0.001);
        system_sleep(0.0007 * round);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        open_game(at("game"));
        assert_true(has(editor_title(maker.editor), "whole"));
    }
}

static void pages_and_zips_are_put_outside_the_project(void **state)
{
    (void)state;
    test_folder_write(&folder, ".config/user-dirs.dirs", "#\nXDG_DOCUMENTS_DIR=\"$HOME/Papers\"\n");
    test_folder_write(&folder, "Papers/raycastle/published/One.zip", "backup");
    open_game(at("game"));
    const EditorHost *host = &maker.editor->options.host;
    assert_string_equal(host->deliver(&keeper, "One.zip", text("zip")),
                        "Saved ~/Papers/raycastle/published/One 2.zip");
    host->deliver(&keeper, "One.html", text("first"));
    host->deliver(&keeper, "One.html", text("second"));
    assert_string_equal(on_file("Papers/raycastle/published/One.html"), "second");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(opening_touches_nothing_and_an_edit_only_its_file),
        TEST(what_cannot_be_edited_is_refused_but_a_broken_game_opens),
        TEST(a_bundled_game_or_a_zip_is_copied_at_the_first_change),
        TEST(a_new_folder_becomes_the_project_and_is_remembered),
        TEST(links_that_lead_out_are_neither_read_nor_written),
        TEST(changes_from_outside_are_taken_up_and_outlive_their_undoing),
        TEST(a_change_just_before_a_write_is_not_written_over),
        TEST(a_folder_that_has_gone_comes_back_whole_at_the_next_change),
        TEST(the_text_editor_gets_the_stored_file_as_one_argument),
        TEST(what_is_chosen_in_the_system_s_dialog_is_opened),
        TEST(work_that_cannot_be_stored_is_offered_the_next_time),
        TEST(a_full_disk_harms_no_file_and_is_tried_again),
        TEST(a_kill_at_any_moment_leaves_a_whole_game),
        TEST(pages_and_zips_are_put_outside_the_project),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
