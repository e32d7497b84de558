#include "platform/shops.h"

#include <cJSON.h>
#include <string.h>

#include "author/files.h"
#include "author/finder.h"
#include "platform/system.h"

static void add_if_likely(Arena *arena, FileNames *found, const char *game)
{
    const char *name = game ? path_name(arena, on_disk(game)) : NULL;
    const char *folded = name ? name_folded(arena, name) : NULL;
    if (folded && (strstr(folded, "wolf") || strstr(folded, "spear")))
        file_names_add(found, arena, game);
}

static void look_on_shelf(Arena *arena, FileNames *found, const char *shelf)
{
    FileNames names = folder_list(arena, shelf);
    FOR_EACH (const char *, name, names)
        add_if_likely(arena, found, path_join(arena, shelf, *name));
}

// Empty if it cannot be read.
static const char *text_of(Arena *arena, const char *folder, const char *name)
{
    RcProblems ignored = {0};
    Bytes file = {0};
    bool is_read = file_read(arena, path_join(arena, folder, name), name, &file, &ignored);
    problems_clear(&ignored);
    return is_read ? (const char *)file.data : "";
}

// Steam lists its libraries on other disks in lines such as: "path" "D:\\Games\\Steam"
static void look_in_steam(Arena *arena, FileNames *found, const char *root)
{
    look_on_shelf(arena, found, path_join(arena, root, "steamapps/common"));
    const char *at = text_of(arena, root, "steamapps/libraryfolders.vdf");
    while ((at = strstr(at, "\"path\"")) && (at = strchr(at + strlen("\"path\""), '"'))) {
        cJSON *library = cJSON_ParseWithOpts(at++, NULL, false); // it escapes as JSON does
        look_on_shelf(arena, found,
                      path_join(arena, cJSON_GetStringValue(library), "steamapps/common"));
        cJSON_Delete(library);
    }
}

static void look_in_heroic(Arena *arena, FileNames *found, const char *settings)
{
    cJSON *list = cJSON_Parse(text_of(arena, settings, "gog_store/installed.json"));
    const cJSON *games = cJSON_GetObjectItem(list, "installed");
    for (const cJSON *game = games ? games->child : NULL; game; game = game->next) {
        const char *path = cJSON_GetStringValue(cJSON_GetObjectItem(game, "install_path"));
        add_if_likely(arena, found, path ? arena_format(arena, "%s", path) : NULL);
    }
    cJSON_Delete(list);
}

FileNames installed_originals(Arena *arena)
{
    FileNames found = {0};
    Shops shops = system_shops(arena);
    FOR_EACH (const char *, root, shops.steam)
        look_in_steam(arena, &found, *root);
    FOR_EACH (const char *, settings, shops.heroic)
        look_in_heroic(arena, &found, *settings);
    FOR_EACH (const char *, game, shops.games)
        add_if_likely(arena, &found, *game);
    FOR_EACH (const char *, shelf, shops.shelves)
        look_on_shelf(arena, &found, *shelf);
    return found;
}
