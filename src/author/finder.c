#include "author/finder.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

const char *name_folded(Arena *arena, const char *name)
{
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    arena->failed |= length == UTF8PROC_ERROR_NOMEM;
    const char *folded = arena_format(arena, "%s", length < 0 ? name : (const char *)mapped);
    free(mapped);
    return folded;
}

static void list_entries(Finder *folder, Arena *arena)
{
    folder->is_listed = true;
    FileNames names = path_list_all(arena, folder->path);
    Finder *entries = ARENA_NEW(arena, Finder, names.count);
    for (int i = names.count - 1; entries && i >= 0; i--) {
        const char *name = names.items[i], *folded = name_folded(arena, name);
        if (!folded)
            return;
        entries[i] = (Finder){path_below(arena, folder->path, name), name,
                              .alike = name_table_get(&folder->entries, folded)};
        name_table_set(&folder->entries, arena, folded, &entries[i]);
    }
}

static Finder *find_entry(Finder *folder, Arena *arena, const char *name)
{
    if (!folder->is_listed)
        list_entries(folder, arena);
    const char *folded = name ? name_folded(arena, name) : NULL;
    Finder *first = folded ? name_table_get(&folder->entries, folded) : NULL;
    for (Finder *entry = first; entry; entry = entry->alike) {
        if (strcmp(entry->name, name) == 0)
            return entry;
    }
    return first;
}

Path finder_find(Finder *folder, Arena *arena, const char *relative)
{
    while (folder && *relative) {
        size_t length = strcspn(relative, "/");
        folder = find_entry(folder, arena, arena_string(arena, relative, length));
        relative += length + (relative[length] == '/');
    }
    return folder ? folder->path : (Path){0};
}
