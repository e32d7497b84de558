#include "platform/paths.h"

#include <SDL.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "base/names.h"

// Beside the program in a build folder, and otherwise where installing puts it. SDL may be slow to
// say where that is, so it is asked only while `folder` is empty.
static const char *near_program(char folder[PATH_MAX], const char *name)
{
    if (*folder)
        return folder;
    char *base = SDL_GetBasePath();
    snprintf(folder, PATH_MAX, "%sgames/standard", base ? base : "");
    const char *way = is_folder(folder) ? "" : PROGRAM_TO_DATA "/";
    snprintf(folder, PATH_MAX, "%s%s%s", base ? base : "", way, name);
    SDL_free(base);
    return folder;
}

const char *bundled_games_folder(void)
{
    static char folder[PATH_MAX];
    return near_program(folder, "games");
}

const char *web_folder(void)
{
    static char folder[PATH_MAX];
    return near_program(folder, "web");
}

// The XDG rules: a variable counts only if it holds an absolute path.
static const char *user_folder(Arena *arena, const char *variable, const char *under_home)
{
    const char *given = getenv(variable), *home = getenv("HOME");
    if (given && *given == '/')
        return path_join(arena, given, "raycastle");
    return home && *home ? arena_format(arena, "%s/%s/raycastle", home, under_home) : NULL;
}

const char *config_folder(Arena *arena)
{
    return user_folder(arena, "XDG_CONFIG_HOME", ".config");
}

const char *data_folder(Arena *arena)
{
    return user_folder(arena, "XDG_DATA_HOME", ".local/share");
}

// ---- Where Wolfenstein is installed ------------------------------------------------------------

// Both are below the home folder.
static const char *const steam_roots[] = {
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
    ".wine/drive_c/Program Files (x86)/Steam",
};
static const char *const other_roots[] = {
    "GOG Games",
    "Games",
    "Games/Heroic",
    "Games/gog",
    ".wine/drive_c/GOG Games",
    ".wine/drive_c/Program Files (x86)/GOG Galaxy/Games",
};

static bool is_likely(Arena *arena, const char *name)
{
    char *lower = arena_format(arena, "%s", name);
    for (char *letter = lower; letter && *letter; letter++)
        *letter = lower_case(*letter);
    return lower && (strstr(lower, "wolf") || strstr(lower, "spear"));
}

static void look_in(Arena *arena, FileNames *found, const char *folder)
{
    FileNames names = folder ? folder_list(arena, folder) : (FileNames){0};
    FOR_EACH (const char *, name, names) {
        const char **slot = is_likely(arena, *name) ? LIST_ADD(arena, *found) : NULL;
        if (slot)
            *slot = path_join(arena, folder, *name);
    }
}

// Steam lists its libraries on other disks in lines such as: "path" "/mnt/games/Steam"
static void look_in_steam(Arena *arena, FileNames *found, const char *root)
{
    const char *list = root ? path_join(arena, root, "steamapps/libraryfolders.vdf") : NULL;
    RcProblems ignored = {0};
    Bytes text = {0};
    look_in(arena, found, root ? path_join(arena, root, "steamapps/common") : NULL);
    const char *at = is_file(list) && file_read(arena, list, list, &text, &ignored)
                         ? (const char *)text.data
                         : "";
    while ((at = strstr(at, "\"path\"")) && (at = strchr(at + strlen("\"path\""), '"'))) {
        int length = (int)strcspn(++at, "\"");
        look_in(arena, found, arena_format(arena, "%.*s/steamapps/common", length, at));
    }
    problems_clear(&ignored);
}

FileNames installed_originals(Arena *arena)
{
    FileNames found = {0};
    const char *home = getenv("HOME");
    for (int i = 0; home && i < COUNT_OF(steam_roots); i++)
        look_in_steam(arena, &found, path_join(arena, home, steam_roots[i]));
    for (int i = 0; home && i < COUNT_OF(other_roots); i++)
        look_in(arena, &found, path_join(arena, home, other_roots[i]));
    look_in(arena, &found, "/usr/share/games");
    return found;
}
