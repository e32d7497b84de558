// A document with all the files of a folder.
#pragma once

#include "author/files.h"
#include "editor/document/document.h"
#include "support/games.h"

static inline Document *document_from_folder(Arena *arena, const char *folder)
{
    FileNames names = folder_list_deep(arena, on_disk(folder), 1000);
    RcFile *files = ARENA_NEW(arena, RcFile, names.count);
    int count = 0;
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(arena, folder, *name);
        Bytes contents = is_file(path) ? test_read_file(arena, path) : (Bytes){0};
        if (contents.data)
            files[count++] = (RcFile){*name, contents.data, contents.size};
    }
    return document_new(project_new(files, count), on_disk(BUNDLED_FOLDER));
}
