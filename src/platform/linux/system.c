#include "platform/system.h"

#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include "author/files.h"

// ---- The process -------------------------------------------------------------------------------

static volatile sig_atomic_t is_signalled;

int system_run(int (*program)(int count, char **arguments), int count, char **arguments)
{
    return program(count, arguments);
}

void system_print(Bytes text, bool is_error)
{
    fwrite(text.data, 1, text.size, is_error ? stderr : stdout);
    fflush(stdout);
}

static void note_signal(int number)
{
    (void)number;
    is_signalled = true;
}

// SDL's own handlers would leave out a signal that a shell has set to be ignored.
void system_catch_end(void)
{
    is_signalled = false;
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool system_wants_end(void)
{
    return is_signalled;
}

bool system_errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

// Left alone, glibc keeps blocks of any size up to that of the largest that has been freed.
void system_return_memory(void)
{
#if defined(M_MMAP_THRESHOLD)
    mallopt(M_MMAP_THRESHOLD, 32 << 10);
#endif
}

size_t system_peak_memory(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss << 10;
}

// ---- Time --------------------------------------------------------------------------------------

double clock_ms(Clock clock)
{
    static const clockid_t clocks[] = {CLOCK_MONOTONIC, CLOCK_PROCESS_CPUTIME_ID,
                                       CLOCK_THREAD_CPUTIME_ID};
    struct timespec now = {0};
    clock_gettime(clocks[clock], &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void system_sleep(double seconds)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

struct tm system_local_time(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    tzset();
    localtime_r(&now, &local);
    return local;
}

// ---- The user's folders ------------------------------------------------------------------------

// The XDG rules: a variable counts only if it holds an absolute path.
static const char *user_folder(Arena *arena, const char *variable, const char *under_home)
{
    const char *given = getenv(variable), *home = getenv("HOME");
    if (given && *given == '/')
        return given;
    return home && *home ? path_join(arena, home, under_home) : NULL;
}

static const char *settings_of(Arena *arena, const char *program)
{
    return path_join(arena, user_folder(arena, "XDG_CONFIG_HOME", ".config"), program);
}

const char *config_folder(Arena *arena)
{
    return settings_of(arena, "raycastle");
}

const char *data_folder(Arena *arena)
{
    return path_join(arena, user_folder(arena, "XDG_DATA_HOME", ".local/share"), "raycastle");
}

// Its name is in the user's language, so the desktop writes it down. NULL if it has not.
static const char *documents_folder(Arena *arena, const char *home)
{
    static const char key[] = "\nXDG_DOCUMENTS_DIR=\"", in_home[] = "$HOME/";
    const char *list = settings_of(arena, "user-dirs.dirs");
    RcProblems ignored = {0};
    Bytes text = {0};
    const char *line =
        file_read(arena, list, "", &text, &ignored) ? strstr((const char *)text.data, key) : NULL;
    problems_clear(&ignored);
    line = line ? line + strlen(key) : NULL;
    const char *value = line ? arena_string(arena, line, strcspn(line, "\"\n")) : NULL;
    if (value && strncmp(value, in_home, strlen(in_home)) == 0)
        return value[strlen(in_home)] ? path_join(arena, home, value + strlen(in_home)) : NULL;
    return value && *value == '/' ? value : NULL;
}

// In the home folder, plain "raycastle" may well be a copy of its source.
const char *projects_folder(Arena *arena)
{
    const char *home = getenv("HOME");
    if (!home || !*home)
        return NULL;
    const char *documents = documents_folder(arena, home);
    documents = documents ? documents : path_join(arena, home, "Documents");
    return is_folder(documents) ? path_join(arena, documents, "raycastle")
                                : path_join(arena, home, "raycastle-games");
}

const char *path_for_people(Arena *arena, const char *path)
{
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool is_in_home = path && length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    const char *shorter = is_in_home ? arena_format(arena, "~%s", path + length) : NULL;
    return shorter ? shorter : path;
}

Lock system_lock(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        flock(descriptor, LOCK_EX);
    return (Lock){descriptor >= 0, descriptor};
}

void system_unlock(Lock lock)
{
    if (lock.is_held)
        close((int)lock.handle);
}

Shops system_shops(Arena *arena)
{
    static const char *const steam[] = {
        ".steam/steam",
        ".local/share/Steam",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam",
        "snap/steam/common/.local/share/Steam",
        ".wine/drive_c/Program Files (x86)/Steam",
    };
    static const char *const shelves[] = {
        "GOG Games",
        "Games",
        "Games/Heroic",
        "Games/gog",
        ".wine/drive_c/GOG Games",
        ".wine/drive_c/Program Files (x86)/GOG Galaxy/Games",
    };
    Shops shops = {0};
    const char *home = getenv("HOME");
    for (int i = 0; i < COUNT_OF(steam); i++)
        file_names_add(&shops.steam, arena, path_join(arena, home, steam[i]));
    for (int i = 0; i < COUNT_OF(shelves); i++)
        file_names_add(&shops.shelves, arena, path_join(arena, home, shelves[i]));
    file_names_add(&shops.shelves, arena, "/usr/share/games");
    file_names_add(&shops.heroic, arena, settings_of(arena, "heroic"));
    file_names_add(&shops.heroic, arena,
                   path_join(arena, home, ".var/app/com.heroicgameslauncher.hgl/config/heroic"));
    return shops;
}
