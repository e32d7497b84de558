#include "author/file_system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_SEARCH = 3, MOST_SEARCHED = 500 };

void file_names_add(FileNames *names, Arena *arena, const char *name)
{
    const char **slot = name ? LIST_ADD(arena, *names) : NULL;
    if (slot)
        *slot = name;
}

FileNames file_names_split(Arena *arena, const char *text, const char *separators)
{
    FileNames parts = {0};
    while (text && *(text += strspn(text, separators))) {
        file_names_add(&parts, arena, arena_string(arena, text, strcspn(text, separators)));
        text += strcspn(text, separators);
    }
    return parts;
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    if (!folder || !name)
        return NULL;
    bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    return arena_format(arena, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

Path path_below(Arena *arena, Path folder, const char *name)
{
    return (Path){folder.system, path_join(arena, folder.text, name)};
}

FileFacts path_look(Path path)
{
    return path.text ? path.system->look(path.system, path.text) : (FileFacts){0};
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

FileNames path_list_all(Arena *arena, Path folder)
{
    FileNames all =
        folder.text ? folder.system->list(folder.system, folder.text, arena) : (FileNames){0};
    FileNames kept = {all.items, 0, all.capacity};
    if (all.items)
        qsort(all.items, all.count, sizeof *all.items, compare_names);
    FOR_EACH (const char *, name, all) {
        if (!kept.count || strcmp(*name, kept.items[kept.count - 1]) != 0)
            kept.items[kept.count++] = *name;
    }
    return kept;
}

FileNames path_list(Arena *arena, Path folder)
{
    FileNames all = path_list_all(arena, folder), shown = {all.items, 0, all.capacity};
    FOR_EACH (const char *, name, all) {
        if (**name != '.')
            shown.items[shown.count++] = *name;
    }
    return shown;
}

Path path_find(Arena *arena, Path folder, const char *name)
{
    Path path = path_below(arena, folder, name);
    if (!path.text || path_look(path).exists)
        return path;
    Arena scratch = {0};
    FileNames names = path_list(&scratch, folder);
    path.text = NULL;
    for (int i = 0; i < names.count && !path.text; i++) {
        if (names_match(names.items[i], name))
            path = path_below(arena, folder, names.items[i]);
    }
    arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return path;
}

Path path_search(Arena *arena, Path folder, bool (*is_wanted)(Path folder))
{
    const char *queue[MOST_SEARCHED] = {folder.text};
    for (int i = 0, count = 1, depth = 0, level_end = 1; i < count; i++) {
        if (i == level_end)
            depth++, level_end = count;
        folder.text = queue[i];
        if (is_wanted(folder))
            return folder;
        FileNames names = depth < DEEPEST_SEARCH ? path_list(arena, folder) : (FileNames){0};
        for (int j = 0; j < names.count && count < MOST_SEARCHED; j++) {
            Path below = path_below(arena, folder, names.items[j]);
            if (path_look(below).is_folder)
                queue[count++] = below.text;
        }
    }
    return (Path){0};
}

const char *path_resolve(Arena *arena, Path path)
{
    if (!path_look(path).exists)
        return NULL;
    return path.system->resolve ? path.system->resolve(path.system, path.text, arena) : path.text;
}

const char *path_name(Arena *arena, Path path)
{
    const char *real = path_resolve(arena, path), *slash = real ? strrchr(real, '/') : NULL;
    return arena->failed ? NULL : slash ? slash + 1 : path.text;
}

bool path_read(Arena *arena, Path file, const char *shown, Bytes *contents, RcProblems *problems)
{
    const char *cause = file.text ? file.system->read(file.system, file.text, arena, contents)
                                  : strerror(arena->failed ? ENOMEM : ENOENT);
    return !cause || report_error(problems, in_file(shown), "cannot read it: %s", cause);
}

static bool lies_within(Arena *arena, Path folder, Path file)
{
    const char *outer = path_join(arena, path_resolve(arena, folder), "");
    const char *inner = path_resolve(arena, file);
    return outer && inner && strncmp(outer, inner, strlen(outer)) == 0;
}

bool path_read_within(Arena *arena, Path folder, Path file, const char *shown, Bytes *contents,
                      RcProblems *problems)
{
    if (!path_look(file).is_file || lies_within(arena, folder, file))
        return path_read(arena, file, shown, contents, problems);
    return report_error(problems, in_file(shown),
                        arena->failed
                            ? "out of memory"
                            : "a symbolic link leads out of the game's folder; put a copy there");
}

// ---- In memory ---------------------------------------------------------------------------------

// What follows the folder in a file's name, or NULL if the file is not below it.
static const char *name_within(const char *name, const char *folder)
{
    size_t length = strlen(folder);
    length -= length && folder[length - 1] == '/';
    for (size_t i = 0; i < length; i++) {
        if (lower_case(name[i]) != lower_case(folder[i]))
            return NULL;
    }
    return !length ? name : name[length] == '/' ? name + length + 1 : NULL;
}

static const RcFile *file_in_memory(const FileSystem *system, const char *path)
{
    return *path ? name_table_get(&((const MemoryFiles *)system)->by_name, path) : NULL;
}

static FileFacts look_in_memory(const FileSystem *system, const char *path)
{
    const MemoryFiles *memory = (const MemoryFiles *)system;
    const RcFile *file = file_in_memory(system, path);
    bool is_folder = false;
    for (int i = 0; i < memory->count && !file && !is_folder; i++)
        is_folder = name_within(memory->files[i].name, path);
    return (FileFacts){file || is_folder, file, is_folder, file ? file->size : 0};
}

static FileNames list_in_memory(const FileSystem *system, const char *folder, Arena *arena)
{
    const MemoryFiles *memory = (const MemoryFiles *)system;
    FileNames names = {0};
    for (int i = 0; i < memory->count; i++) {
        const char *rest = name_within(memory->files[i].name, folder);
        if (rest && *rest && *rest != '/')
            file_names_add(&names, arena, arena_string(arena, rest, strcspn(rest, "/")));
    }
    return names;
}

static const char *read_in_memory(const FileSystem *system, const char *path, Arena *arena,
                                  Bytes *contents)
{
    (void)arena;
    const RcFile *file = file_in_memory(system, path);
    if (file)
        *contents = (Bytes){file->data, file->size};
    return file ? NULL : strerror(ENOENT);
}

// Of two with one name, the first counts.
MemoryFiles memory_files(Arena *arena, const RcFile *files, int count)
{
    MemoryFiles memory = {{look_in_memory, list_in_memory, read_in_memory}, files, count};
    for (int i = count - 1; i >= 0; i--)
        name_table_set(&memory.by_name, arena, files[i].name, (void *)&files[i]);
    return memory;
}
