#include "platform/paths.h"

#include <SDL.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "author/files.h"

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
