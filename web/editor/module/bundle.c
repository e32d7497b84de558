#include "editor/module/bundle.h"

#include <string.h>

#include "author/zip.h"

typedef struct {
    FileSystem system;
    RcFile file;
    MemoryFiles memory;
    const FileSystem *zip;
    NameTable originals; // by the paths of their copies
} Bundle;

static Path original_of(const FileSystem *system, const char *path)
{
    const Bundle *bundle = (const Bundle *)system;
    const char *original = name_table_get(&bundle->originals, path);
    return (Path){bundle->zip, original ? original : path};
}

static FileFacts look_in_bundle(const FileSystem *system, const char *path)
{
    return path_look(original_of(system, path));
}

static FileNames list_in_bundle(const FileSystem *system, const char *folder, Arena *arena)
{
    return path_list_all(arena, original_of(system, folder));
}

static const char *read_in_bundle(const FileSystem *system, const char *path, Arena *arena,
                                  Bytes *contents)
{
    Path file = original_of(system, path);
    return file.system->read(file.system, file.text, arena, contents);
}

static void note_copies(Bundle *bundle, Arena *arena, Bytes list)
{
    char *line = arena_string(arena, (const char *)list.data, list.size);
    for (char *tab, *end; line && (tab = strchr(line, '\t')) && (end = strchr(tab, '\n'));
         line = end + 1) {
        *tab = *end = '\0';
        name_table_set(&bundle->originals, arena, line, tab + 1);
    }
}

Path bundle_open(Bytes zip, Arena *arena, RcProblems *problems)
{
    Bundle *bundle = ARENA_NEW(arena, Bundle, 1);
    if (!bundle)
        return (Path){0};
    *bundle = (Bundle){{look_in_bundle, list_in_bundle, read_in_bundle},
                       {"bundle.zip", zip.data, zip.size}};
    bundle->memory = memory_files(arena, &bundle->file, 1);
    Path top = {&bundle->memory.system, bundle->file.name};
    Bytes copies = {0};
    if (!path_open_zip(arena, &top, problems) ||
        !path_read(arena, path_below(arena, top, "copies.txt"), top.text, &copies, problems))
        return (Path){0};
    bundle->zip = top.system;
    note_copies(bundle, arena, copies);
    return (Path){&bundle->system, top.text};
}
