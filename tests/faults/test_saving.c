// A save that cannot be finished, on a real disk, leaves the old one as it was.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/shell/state.h"
#include "author/files.h"
#include "platform/home.h"
#include "support/games.h"
#include "world/snapshot.h"

static TestFolder folder;
static Home home;
static RcGame *game;
static RcView *view;
static App *app;
static uint64_t saved_hash;

static int save_and_play_on(void **state)
{
    (void)state;
    test_folder_make(&folder);
    setenv("XDG_CONFIG_HOME", folder.path, true);
    setenv("XDG_DATA_HOME", folder.path, true);
    home_open(&home, &(RcProblems){0});
    game = test_open_game("starter");
    view = rc_view_new(NULL, NULL);
    app = app_new(
        (AppOptions){game, home_host(&home), &home.settings, view, .world = test_start(game, 0)});
    assert_true(saves_store(app, QUICK_SAVE, "Old"));
    saved_hash = snapshot_hash(app->session.world);
    test_hold(app->session.world, (RcCommand){.advance = RC_RUN}, 9);
    return 0;
}

static int close_all(void **state)
{
    (void)state;
    app_free(app);
    rc_view_free(view);
    rc_game_close(game);
    home_close(&home);
    test_folder_remove(&folder);
    return 0;
}

// Writes beyond this size are cut short and then fail, as on a disk that has filled up.
static void leave_room(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static int files_kept(void)
{
    return folder_list(&folder.arena, path_join(&folder.arena, home.data, "saves/starter-dc200bcd"))
        .count;
}

static void assert_the_old_save_loads(void)
{
    assert_true(snapshot_hash(app->session.world) != saved_hash);
    saves_list(app);
    assert_int_equal(app->save_list.saves.count, 2); // with that of the level's start
    saves_load(app, QUICK_SAVE);
    assert_true(snapshot_hash(app->session.world) == saved_hash);
}

static void a_full_disk_is_told_and_harms_nothing(void **state)
{
    (void)state;
    signal(SIGXFSZ, SIG_IGN);
    for (rlim_t room = 0; room < 50000; room += 7001) {
        leave_room(room);
        bool is_saved = saves_store(app, QUICK_SAVE, "New");
        leave_room(RLIM_INFINITY);
        assert_false(is_saved);
        assert_non_null(strstr(app->notices.lines[app->notices.count - 1].text, "Not saved"));
        assert_int_equal(files_kept(), 2);
    }
    assert_the_old_save_loads();
}

static void die(int number)
{
    (void)number;
    raise(SIGKILL);
}

static void kill_while_saving(rlim_t room)
{
    pid_t child = fork();
    if (!child) {
        signal(SIGXFSZ, die);
        leave_room(room);
        saves_store(app, QUICK_SAVE, "New");
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void a_kill_in_the_midst_of_writing_harms_nothing(void **state)
{
    (void)state;
    for (rlim_t room = 0; room < 50000; room += 7001)
        kill_while_saving(room);
    assert_the_old_save_loads();
    assert_true(saves_store(app, QUICK_SAVE, "New"));
    assert_int_equal(files_kept(), 2);
}

static void the_next_start_removes_what_a_kill_left_and_no_more(void **state)
{
    (void)state;
    kill_while_saving(7001);
    const char *being_written = test_folder_write(
        &folder,
        arena_format(&folder.arena, "raycastle/saves/starter-dc200bcd/001.save.%d.part", getppid()),
        "");
    assert_int_equal(files_kept(), 4);
    Home next;
    home_open(&next, &(RcProblems){0});
    home_close(&next);
    assert_int_equal(files_kept(), 3);
    assert_true(is_file(being_written));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_full_disk_is_told_and_harms_nothing, save_and_play_on,
                                        close_all),
        cmocka_unit_test_setup_teardown(a_kill_in_the_midst_of_writing_harms_nothing,
                                        save_and_play_on, close_all),
        cmocka_unit_test_setup_teardown(the_next_start_removes_what_a_kill_left_and_no_more,
                                        save_and_play_on, close_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
