#include "module/store.h"

#include <string.h>

#include "app/store/settings_file.h"
#include "module/bridge.h"

#define SETTINGS "settings.txt"

// These two copy at most `size` bytes, and return how many there are; -1 if there is no such thing.
IMPORT(int, stored_contents, const char *name, void *contents, size_t size);
IMPORT(int, stored_names, const char *folder, void *lines, size_t size);
// The page itself says so if the browser cannot keep it.
IMPORT(void, stored_write, const char *name, const void *contents, size_t size);
IMPORT(void, stored_remove, const char *name);
IMPORT(void, local_date, char *text, size_t size);

static char *fetch(int (*copy)(const char *, void *, size_t), const char *name, Arena *arena,
                   size_t *size)
{
    int needed = copy(name, NULL, 0);
    char *contents = needed < 0 ? NULL : arena_alloc(arena, needed + 1, 1);
    *size = contents ? copy(name, contents, needed) : 0;
    return contents;
}

static bool read_stored(void *context, const char *name, Arena *arena, Bytes *contents,
                        RcProblems *problems)
{
    (void)context;
    contents->data = (const uint8_t *)fetch(stored_contents, name, arena, &contents->size);
    return contents->data ||
           (arena->failed && report_error(problems, in_file(name), "out of memory"));
}

static bool write_stored(void *context, const char *name, Bytes contents, RcProblems *problems)
{
    (void)context, (void)problems;
    stored_write(name, contents.data, contents.size);
    return true;
}

static bool remove_stored(void *context, const char *name, RcProblems *problems)
{
    (void)context, (void)problems;
    stored_remove(name);
    return true;
}

static StoredNames list_stored(void *context, const char *folder, Arena *arena)
{
    (void)context;
    StoredNames names = {0};
    size_t size = 0;
    char *line = fetch(stored_names, folder, arena, &size);
    for (char *end; line && (end = strchr(line, '\n')); line = end + 1) {
        const char **slot = LIST_ADD(arena, names);
        *end = '\0';
        if (slot)
            *slot = line;
    }
    return names;
}

static bool keep_settings(void *settings, RcProblems *problems)
{
    Writer text = {0};
    settings_write(settings, (Bytes){0}, &text);
    bool kept = text.failed ? report_error(problems, in_file(SETTINGS), "out of memory")
                            : write_stored(NULL, SETTINGS, writer_bytes(&text), problems);
    writer_free(&text);
    return kept;
}

static void tell_date(void *context, char text[DATE_SIZE])
{
    (void)context;
    memset(text, 0, DATE_SIZE);
    local_date(text, DATE_SIZE - 1);
}

Host store_open(Settings *settings)
{
    Arena scratch = {0};
    RcProblems ignored = {0}; // a line that is not understood leaves its setting as usual
    Bytes text = {0};
    *settings = settings_default();
    if (read_stored(NULL, SETTINGS, &scratch, &text, &ignored))
        settings_read(settings, text, SETTINGS, &ignored);
    problems_clear(&ignored);
    arena_clear(&scratch);
    return (Host){settings,    read_stored,   write_stored, remove_stored,
                  list_stored, keep_settings, tell_date};
}
