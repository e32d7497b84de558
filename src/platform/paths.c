#include "platform/paths.h"

#include <SDL.h>

#include "author/files.h"

// Beside the program in a build folder or on Windows, and otherwise where installing puts it. SDL
// may be slow to say where that is, so it is asked only until `*folder` is known.
static const char *near_program(const char **folder, const char *name)
{
    static Arena lasting;
    if (*folder)
        return *folder;
    char *base = SDL_GetBasePath();
    const char *data = path_resolve(&lasting, on_disk(base));
    SDL_free(base);
    if (!is_folder(path_join(&lasting, data, "games/standard")))
        data = path_join(&lasting, data, PROGRAM_TO_DATA);
    *folder = path_join(&lasting, data, name);
    return *folder ? *folder : name;
}

const char *bundled_games_folder(void)
{
    static const char *folder;
    return near_program(&folder, "games");
}

const char *web_folder(void)
{
    static const char *folder;
    return near_program(&folder, "web");
}

const char *windows_folder(void)
{
    static const char *folder;
    return near_program(&folder, "windows");
}
