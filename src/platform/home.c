#include "platform/home.h"

#include <stdio.h>
#include <string.h>

#include "author/files.h"
#include "author/png.h"

#define SETTINGS "settings.txt"

static bool read_if_there(const char *folder, const char *name, Arena *arena, Bytes *contents,
                          RcProblems *problems)
{
    const char *path = path_join(arena, folder, name);
    return is_file(path) && file_read(arena, path, path, contents, problems);
}

// Makes the folders above it. NULL with an error.
static const char *path_to_write(Arena *arena, const char *folder, const char *name,
                                 RcProblems *problems)
{
    const char *path = path_join(arena, folder, name);
    const char *above = path ? arena_string(arena, path, strrchr(path, '/') - path) : NULL;
    if (!above)
        report_error(problems, in_file(name), folder ? "out of memory" : "there is no home folder");
    return above && folder_make_private(above, problems) ? path : NULL;
}

bool write_private_file(const char *folder, const char *name, Bytes contents, RcProblems *problems)
{
    Arena scratch = {0};
    const char *path = path_to_write(&scratch, folder, name, problems);
    bool written = path && file_write(path, contents, problems);
    arena_clear(&scratch);
    return written;
}

static Lock lock_folder(const char *folder)
{
    RcProblems ignored = {0}; // writing will tell
    bool is_there = folder && folder_make_private(folder, &ignored);
    problems_clear(&ignored);
    return is_there ? system_lock(folder) : (Lock){0};
}

static void remove_abandoned_files(const Home *home)
{
    Arena scratch = {0};
    const char *saves = path_join(&scratch, home->data, "saves");
    FileNames games = folder_list(&scratch, saves);
    FOR_EACH (const char *, game, games)
        folder_remove_abandoned(path_join(&scratch, saves, *game), NULL);
    folder_remove_abandoned(path_join(&scratch, home->data, "screenshots"), NULL);
    folder_remove_abandoned(home->data, RECENT_GAMES);
    folder_remove_abandoned(home->data, MAP_SETS);
    folder_remove_abandoned(home->data, PROJECTS);
    folder_remove_abandoned(home->config, SETTINGS);
    arena_clear(&scratch);
}

void home_open(Home *home, RcProblems *problems)
{
    *home = (Home){.settings = settings_default()};
    home->config = config_folder(&home->arena);
    home->data = data_folder(&home->arena);
    Bytes text = {0};
    RcProblems unread = {0};
    if (read_if_there(home->config, SETTINGS, &home->arena, &text, &unread))
        settings_read(&home->settings, text, path_join(&home->arena, home->config, SETTINGS),
                      problems);
    FOR_EACH (const RcProblem, problem, unread.list)
        report_warning(problems, *problem, "%s", problem->message);
    problems_clear(&unread);
    home->kept = home->settings;
    remove_abandoned_files(home);
}

void home_close(Home *home)
{
    arena_clear(&home->arena);
}

static bool read_stored(void *home, const char *name, Arena *arena, Bytes *contents,
                        RcProblems *problems)
{
    return read_if_there(((Home *)home)->data, name, arena, contents, problems);
}

static bool write_stored(void *home, const char *name, Bytes contents, RcProblems *problems)
{
    return write_private_file(((Home *)home)->data, name, contents, problems);
}

static bool remove_stored(void *home, const char *name, RcProblems *problems)
{
    Arena scratch = {0};
    bool removed = file_remove(path_join(&scratch, ((Home *)home)->data, name), problems);
    arena_clear(&scratch);
    return removed;
}

static StoredNames list_stored(void *home, const char *folder, Arena *arena)
{
    const char *path = path_join(arena, ((Home *)home)->data, folder);
    FileNames names = path ? folder_list(arena, path) : (FileNames){0};
    return (StoredNames){names.items, names.count, names.capacity};
}

static bool keep_settings(void *context, RcProblems *problems)
{
    Home *home = context;
    Arena scratch = {0};
    Bytes earlier = {0};
    Writer text = {0};
    int errors = problems->errors;
    Lock lock = lock_folder(home->config);
    read_if_there(home->config, SETTINGS, &scratch, &earlier, problems);
    settings_write_changes(&home->kept, &home->settings, earlier, &text);
    if (text.failed)
        report_error(problems, in_file(SETTINGS), "out of memory");
    bool kept = problems->errors == errors &&
                write_private_file(home->config, SETTINGS, writer_bytes(&text), problems);
    system_unlock(lock);
    if (kept)
        home->kept = home->settings;
    writer_free(&text);
    arena_clear(&scratch);
    return kept;
}

static void lock_store(void *context, bool locked)
{
    Home *home = context;
    system_unlock(home->lock);
    home->lock = locked ? lock_folder(home->data) : (Lock){0};
}

static void format_now(char *text, size_t size, bool for_file_name)
{
    struct tm local = system_local_time();
    if (!(for_file_name ? strftime(text, size, "%Y%m%d-%H%M%S", &local)
                        : strftime(text, size, "%Y-%m-%d %H:%M:%S", &local)))
        *text = '\0';
}

static void tell_date(void *home, char text[DATE_SIZE])
{
    (void)home;
    format_now(text, DATE_SIZE, false);
}

static void print(void *context, Bytes lines, bool is_error)
{
    (void)context;
    system_print(lines, is_error);
}

Host home_host(Home *home)
{
    return (Host){home,          read_stored,   write_stored, remove_stored,
                  list_stored,   keep_settings, tell_date,    .lock_store = lock_store,
                  .print = print};
}

const char *home_save_screenshot(const Home *home, RcFrame frame, Arena *arena,
                                 RcProblems *problems)
{
    char date[DATE_SIZE], name[64];
    format_now(date, sizeof date, true);
    const char *path = NULL;
    for (int number = 1; number == 1 || is_file(path); number++) {
        snprintf(name, sizeof name, "screenshots/%s-%d.png", date, number);
        path = path_to_write(arena, home->data, name, problems);
    }
    return path && png_save_frame(path, frame, problems) ? path : NULL;
}
