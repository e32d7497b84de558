#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/windows/program.h"
#include "platform/windows/own_pack.h"
#include "platform/windows/wide.h"

#include <psapi.h>
#include <shellapi.h>
#include <shlobj.h>

enum { LONGEST_BOX = 2000, LONGEST_KEY = 256, TIME_TO_END_MS = 4000 };

// ---- The process -------------------------------------------------------------------------------

static atomic_bool is_signalled;
static char unseen_errors[LONGEST_BOX + 1];

// NULL if memory ran out. PowerShell completes a folder with a backslash, which then escapes the
// closing quote; no name of a file holds one.
static char **arguments_in_utf8(Arena *arena, int *count)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    char **arguments = wide ? ARENA_NEW(arena, char *, *count + 1) : NULL;
    for (int i = 0; arguments && i < *count; i++) {
        char *text = arguments[i] = path_from(arena, wide[i]);
        char *quote = text ? strchr(text, '"') : NULL;
        if (quote && !quote[1])
            *quote = '\0';
    }
    LocalFree(wide);
    return arena->failed ? NULL : arguments;
}

int system_run(int (*program)(int count, char **arguments), int count, char **arguments)
{
    Arena arena = {0};
    // Looking at a drive with no card in it must not put up a box.
    SetErrorMode(SEM_FAILCRITICALERRORS);
    // What is printed is the same bytes as on any system.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ); // or a console would get a character byte by byte
    setvbuf(stderr, NULL, _IONBF, 0);
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    arguments = arguments_in_utf8(&arena, &count);
    int status = arguments ? program(count, arguments) : EXIT_FAILURE;
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    if (status != EXIT_SUCCESS && *unseen_errors)
        MessageBoxW(NULL, wide_from(&arena, unseen_errors), L"raycastle", MB_ICONERROR);
    arena_clear(&arena);
    return status;
}

// A windowed program has neither stream, unless it is given them.
void system_print(Bytes text, bool is_error)
{
    FILE *stream = is_error ? stderr : stdout;
    size_t kept = strlen(unseen_errors);
    if (_fileno(stream) >= 0) {
        fflush(stdout);
        fwrite(text.data, 1, text.size, stream);
        fflush(stream);
    } else if (is_error && text.size <= LONGEST_BOX - kept) {
        memcpy(unseen_errors + kept, text.data, text.size);
    }
}

// When the console is closed, the process ends as soon as this returns.
static BOOL WINAPI note_signal(DWORD event)
{
    is_signalled = true;
    if (event == CTRL_CLOSE_EVENT)
        Sleep(TIME_TO_END_MS);
    return TRUE;
}

void system_catch_end(void)
{
    is_signalled = false;
    SetConsoleCtrlHandler(note_signal, TRUE);
}

bool system_wants_end(void)
{
    return is_signalled;
}

bool system_errors_go_to_terminal(void)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

// NOLINTBEGIN(performance-no-int-to-ptr): Windows passes numbers and handles as pointers
Bytes own_pack(void)
{
    HRSRC found = FindResourceW(NULL, MAKEINTRESOURCEW(PACK_RESOURCE), (const wchar_t *)RT_RCDATA);
    return found ? (Bytes){LockResource(LoadResource(NULL, found)), SizeofResource(NULL, found)}
                 : (Bytes){0};
}

// Its heap does so by itself.
void system_return_memory(void)
{
}

size_t system_peak_memory(void)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.PeakWorkingSetSize;
}

// ---- Time --------------------------------------------------------------------------------------

static double ms_of(FILETIME span)
{
    return (double)((uint64_t)span.dwHighDateTime << 32 | span.dwLowDateTime) / 1e4;
}

// Processor time goes in steps of 16 ms, which is too coarse for a frame.
double clock_ms(Clock clock)
{
    FILETIME start, end, kernel, user;
    if (clock == PROCESS_TIME && GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user))
        return ms_of(kernel) + ms_of(user);
    LARGE_INTEGER now, second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&second);
    return 1e3 * (double)now.QuadPart / (double)second.QuadPart;
}

// SDL has asked for a timer of one millisecond.
void system_sleep(double seconds)
{
    Sleep((DWORD)(seconds * 1e3));
}

struct tm system_local_time(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_s(&local, &now);
    return local;
}

// ---- The user's folders ------------------------------------------------------------------------

// NULL unless the variable is set.
static const char *below_variable(Arena *arena, const wchar_t *variable, const char *name)
{
    DWORD size = GetEnvironmentVariableW(variable, NULL, 0);
    wchar_t *value = size > 1 ? ARENA_NEW(arena, wchar_t, size) : NULL;
    if (value)
        GetEnvironmentVariableW(variable, value, size);
    return path_join(arena, path_from(arena, value), name);
}

const char *config_folder(Arena *arena)
{
    return data_folder(arena);
}

const char *data_folder(Arena *arena)
{
    return below_variable(arena, L"APPDATA", "raycastle");
}

const char *projects_folder(Arena *arena)
{
    wchar_t documents[MAX_PATH];
    return SHGetFolderPathW(NULL, CSIDL_PERSONAL, NULL, SHGFP_TYPE_CURRENT, documents) == S_OK
               ? path_join(arena, path_from(arena, documents), "raycastle")
               : NULL;
}

const char *path_for_people(Arena *arena, const char *path)
{
    char *shown = path ? arena_format(arena, "%s", path) : NULL;
    for (char *slash = shown; slash && (slash = strchr(slash, '/'));)
        *slash = '\\';
    return shown ? shown : path;
}

// A folder cannot be locked, but a user has only the one.
Lock system_lock(const char *folder)
{
    (void)folder;
    HANDLE mutex = CreateMutexW(NULL, FALSE, L"Local\\raycastle-home");
    if (mutex)
        WaitForSingleObject(mutex, INFINITE);
    return (Lock){mutex != NULL, (intptr_t)mutex};
}

void system_unlock(Lock lock)
{
    if (!lock.is_held)
        return;
    ReleaseMutex((HANDLE)lock.handle);
    CloseHandle((HANDLE)lock.handle);
}

// NULL if there is no such value.
static const char *path_in_registry(Arena *arena, HKEY above, const wchar_t *key,
                                    const wchar_t *name)
{
    DWORD size = 0;
    RegGetValueW(above, key, name, RRF_RT_REG_SZ, NULL, NULL, &size);
    wchar_t *value = size ? arena_alloc(arena, size, 1) : NULL;
    return value && RegGetValueW(above, key, name, RRF_RT_REG_SZ, NULL, value, &size) == 0
               ? path_from(arena, value)
               : NULL;
}

// GOG's installers and Galaxy both make a key for each game.
static void add_gog_games(Arena *arena, FileNames *games, REGSAM view)
{
    HKEY all = NULL;
    if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, L"SOFTWARE\\GOG.com\\Games", 0, KEY_READ | view, &all))
        return;
    wchar_t key[LONGEST_KEY];
    for (DWORD i = 0; RegEnumKeyW(all, i, key, LONGEST_KEY) == 0; i++)
        file_names_add(games, arena, path_in_registry(arena, all, key, L"path"));
    RegCloseKey(all);
}

Shops system_shops(Arena *arena)
{
    Shops shops = {0};
    file_names_add(
        &shops.steam, arena,
        path_in_registry(arena, HKEY_CURRENT_USER, L"Software\\Valve\\Steam", L"SteamPath"));
    file_names_add(&shops.steam, arena,
                   path_in_registry(arena, HKEY_LOCAL_MACHINE,
                                    L"SOFTWARE\\WOW6432Node\\Valve\\Steam", L"InstallPath"));
    file_names_add(&shops.steam, arena, below_variable(arena, L"ProgramFiles(x86)", "Steam"));
    file_names_add(&shops.heroic, arena, below_variable(arena, L"APPDATA", "heroic"));
    file_names_add(&shops.shelves, arena, below_variable(arena, L"SystemDrive", "GOG Games"));
    file_names_add(&shops.shelves, arena, below_variable(arena, L"SystemDrive", "XboxGames"));
    file_names_add(&shops.shelves, arena,
                   below_variable(arena, L"ProgramFiles(x86)", "GOG Galaxy/Games"));
    add_gog_games(arena, &shops.games, KEY_WOW64_32KEY);
    add_gog_games(arena, &shops.games, KEY_WOW64_64KEY);
    return shops;
}
// NOLINTEND(performance-no-int-to-ptr)
