#include "module/store.h"

#include <string.h>

#include "app/loading.h"
#include "app/store/envelope.h"
#include "app/store/game_store.h"
#include "app/store/scores.h"
#include "module/bridge.h"
#include "module/devices.h"

#define SETTINGS "settings.txt"

typedef struct {
    Settings before, after;
} SettingsChange;

static struct {
    const Game *game;
    Settings *settings;
    Settings kept; // as they were when last read or kept
} store;

// These two copy at most `size` bytes, and return how many there are; -1 if there is no such thing.
IMPORT(int, stored_contents, const char *name, void *contents, size_t size);
IMPORT(int, stored_names, const char *folder, void *lines, size_t size);
// The page itself says so if the browser cannot keep it.
IMPORT(void, stored_write, const char *name, const void *contents, size_t size);
// Under the next free number, if another tab has taken the one in the name.
IMPORT(void, stored_add, const char *name, const void *contents, size_t size);
// By way of apply_change.
IMPORT(void, stored_change, const char *name, const void *change, size_t size);
IMPORT(void, stored_remove, const char *name);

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
    const char *base = stored_name(name);
    if (strcmp(base, SCORES_FILE) == 0)
        stored_change(name, contents.data, contents.size);
    else if (*base >= '0' && *base <= '9' && stored_contents(name, NULL, 0) < 0)
        stored_add(name, contents.data, contents.size);
    else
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

static bool keep_settings(void *context, RcProblems *problems)
{
    (void)context, (void)problems;
    stored_change(SETTINGS, &(SettingsChange){store.kept, *store.settings}, sizeof(SettingsChange));
    store.kept = *store.settings;
    return true;
}

// Both tables are from one folder, so they are of one set of maps, though maybe not of one version.
static bool read_table(Scores *table, Bytes file)
{
    RcProblems ignored = {0};
    Game game = *store.game;
    game.map_set = envelope_origin(file).map_set;
    bool is_read = scores_read(table, &game, file, NULL, &ignored);
    problems_clear(&ignored);
    return is_read;
}

static void merge_tables(Bytes ours, Bytes stored, Writer *file)
{
    Scores table = {0}, merged = {0};
    if (!read_table(&table, ours) || !read_table(&merged, stored)) {
        write_bytes(file, ours.data, ours.size);
        return;
    }
    scores_merge(&merged, &table);
    scores_write(&merged, store.game, file);
}

// What is to replace `stored`, or NULL if memory ran out.
EXPORT(const Writer *, apply_change, const char *name, const void *change, size_t change_size,
       const uint8_t *stored, size_t size)
{
    Writer *file = reply_begin();
    const SettingsChange *settings = change;
    if (strcmp(name, SETTINGS) == 0)
        settings_write_changes(&settings->before, &settings->after, (Bytes){stored, size}, file);
    else
        merge_tables((Bytes){change, change_size}, (Bytes){stored, size}, file);
    return file->failed ? NULL : file;
}

// One to a line. The browser keeps a store for each title.
EXPORT(const char *, former_titles, void)
{
    Arena scratch = {0};
    Writer *text = reply_begin();
    GameTitles titles = game_former_titles(store.game, &scratch);
    FOR_EACH (const char *, title, titles)
        write_format(text, "%s\n", *title);
    arena_clear(&scratch);
    return reply_end();
}

EXPORT(void, read_settings, void)
{
    Arena scratch = {0};
    RcProblems ignored = {0}; // a line that is not understood leaves its setting as usual
    Bytes text = {0};
    store.kept = settings_default();
    if (read_stored(NULL, SETTINGS, &scratch, &text, &ignored))
        settings_read(&store.kept, text, SETTINGS, &ignored);
    *store.settings = store.kept;
    problems_clear(&ignored);
    arena_clear(&scratch);
}

Host store_open(const Game *game, Settings *settings)
{
    store.game = game;
    store.settings = settings;
    page_calls_read_settings();
    return (Host){NULL,        read_stored,   write_stored, remove_stored,
                  list_stored, keep_settings, browser_date};
}
