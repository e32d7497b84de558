#include "app/store/game_store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/store/envelope.h"
#include "wolf3d/map_set.h"

#define SAVES "saves"
#define HISTORY "map-set"

enum { LONGEST_PART = LONGEST_NAME - 32 }; // so that a file system takes it, with endings

static const FileKind history_file = {"RCMAPSET", "history of maps"};

// ---- Paths -------------------------------------------------------------------------------------

static StoredPath extended(StoredPath path, const char *gap, const char *text)
{
    size_t length = strlen(path.text);
    snprintf(path.text + length, sizeof path.text - length, "%s%s", gap, text);
    return path;
}

StoredPath plain_path(const char *start, const char *name, const char *ending)
{
    StoredPath path = extended((StoredPath){""}, "", start);
    for (size_t at = strlen(path.text), end = at + LONGEST_PART; *name && at < end; name++) {
        char letter = lower_case(*name);
        bool stays =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter & 0x80;
        if (stays || !at || path.text[at - 1] != '-')
            path.text[at++] = stays ? letter : '-';
    }
    return extended(path, "", ending);
}

// The checksum keeps apart games whose names differ only in what a plain path leaves out.
static StoredPath folder_of(const char *identity)
{
    char ending[16];
    snprintf(ending, sizeof ending, "-%08x",
             bytes_checksum((Bytes){(const uint8_t *)identity, strlen(identity)}));
    return plain_path(SAVES "/", identity, ending);
}

const char *stored_name(const char *file)
{
    return strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
}

static StoredPath path_of(const GameStore *store, const char *file)
{
    return strchr(file, '/') ? extended((StoredPath){""}, "", file)
                             : extended(store->own, "/", file);
}

// ---- The folder of a set of maps ---------------------------------------------------------------

// A history belongs to all the versions of a set, so its envelope names none.
static Game without_maps(const Game *game)
{
    Game copy = *game;
    copy.map_set = (Bytes){0};
    return copy;
}

static MapSets read_history(GameStore *store, StoredPath folder)
{
    RcProblems ignored = {0};
    Bytes file = {0};
    MapSets history = {0};
    Game game = without_maps(store->game);
    game_store_read(store, extended(folder, "/", HISTORY).text, &store->arena, &file, &ignored);
    Archive archive = envelope_open(&history_file, &game, file);
    while (archive_ok(&archive) && reader_left(&archive.reader)) {
        Bytes set = {0};
        archive_bytes(&archive, &set);
        Bytes *slot = set.size ? LIST_ADD(&store->arena, history) : NULL;
        if (slot)
            *slot = set;
    }
    problems_clear(&ignored);
    return history;
}

static bool write_whole(GameStore *store, StoredPath folder, const char *name, Bytes contents,
                        RcProblems *problems)
{
    if (store->arena.failed) // it may have taken the wrong folder
        return report_error(problems, in_file(NULL), "out of memory");
    return store->host->write(store->host->context, extended(folder, "/", name).text, contents,
                              problems);
}

static bool write_history_in(GameStore *store, StoredPath folder, MapSets history,
                             RcProblems *problems)
{
    Writer file = {0};
    Game game = without_maps(store->game);
    Archive archive = envelope_begin(&history_file, &game, &file);
    FOR_EACH (Bytes, set, history)
        archive_bytes(&archive, set);
    envelope_seal(&file);
    store->arena.failed |= file.failed;
    bool written = write_whole(store, folder, HISTORY, writer_bytes(&file), problems);
    writer_free(&file);
    return written;
}

static bool write_history(GameStore *store, RcProblems *problems)
{
    if (!store->is_history_stored)
        store->is_history_stored = write_history_in(store, store->own, store->history, problems);
    return store->is_history_stored;
}

static bool holds(MapSets history, Bytes set)
{
    FOR_EACH (const Bytes, other, history) {
        if (other->size == set.size && memcmp(other->data, set.data, set.size) == 0)
            return true;
    }
    return false;
}

static void remember(GameStore *store, Bytes set)
{
    Bytes *slot = holds(store->history, set) ? NULL : LIST_ADD(&store->arena, store->history);
    if (slot)
        *slot = set;
}

// How an earlier description suits a set, from worst to best.
typedef enum { FIT_NONE, FIT_EDITED, FIT_WAS_EQUAL, FIT_EQUAL } Fit;

static Fit fit_of(Bytes earlier, Bytes set)
{
    if (map_set_content(earlier) == map_set_content(set))
        return map_set_is_digest_only(earlier) ? FIT_WAS_EQUAL : FIT_EQUAL;
    return map_sets_match(earlier, set) ? FIT_EDITED : FIT_NONE;
}

static bool was_once(const GameStore *store, Bytes set)
{
    FOR_EACH (const Bytes, earlier, store->history) {
        if (map_set_content(*earlier) == map_set_content(set))
            return true;
    }
    return false;
}

typedef struct {
    StoredPath folder;
    MapSets history;
    Fit fit;
} Candidate;

// The folders of sets have the stock game's name and a number.
static Candidate find_set_folder(GameStore *store, StoredPath stock)
{
    StoredNames names = store->host->list(store->host->context, SAVES, &store->arena);
    StoredPath start = extended(stock, "", "-");
    Candidate best = {0};
    FOR_EACH (const char *, name, names) {
        StoredPath folder = extended((StoredPath){SAVES}, "/", *name);
        if (strncmp(folder.text, start.text, strlen(start.text)) != 0)
            continue;
        MapSets history = read_history(store, folder);
        FOR_EACH (const Bytes, earlier, history) {
            Fit fit =
                was_once(store, *earlier) ? FIT_EQUAL : fit_of(*earlier, store->game->map_set);
            if (fit > best.fit)
                best = (Candidate){folder, history, fit};
        }
    }
    return best;
}

// The next edit is compared with this version, so of the one that it replaces a digest is enough.
static void take_history(GameStore *store, MapSets history)
{
    FOR_EACH (const Bytes, earlier, history) {
        bool is_replaced = fit_of(*earlier, store->game->map_set) == FIT_EDITED;
        remember(store, is_replaced ? map_set_digest_only(*earlier) : *earlier);
    }
}

// ---- Opening -----------------------------------------------------------------------------------

static void add_other(GameStore *store, StoredPath path, bool is_stock)
{
    FOR_EACH (const StoreFolder, other, store->others) {
        if (strcmp(other->path.text, path.text) == 0)
            return;
    }
    StoreFolder *slot = LIST_ADD(&store->arena, store->others);
    if (slot)
        *slot = (StoreFolder){path, is_stock};
}

static StoredPath folder_for_set(StoredPath stock, Bytes set)
{
    char number[20];
    snprintf(number, sizeof number, "%016" PRIx64, map_set_content(set));
    return extended(stock, "-", number);
}

// Whether the folder also belongs to a copy of the set that is somewhere else, and was not edited.
static bool is_shared(const GameStore *store, MapSets history)
{
    FOR_EACH (const Bytes, other, history) {
        if (!map_set_is_digest_only(*other) && !fit_of(*other, store->game->map_set))
            return true;
    }
    return false;
}

// Leaves the folder to the other copy. Only digests go with the set, so that it still opens the
// saves that the two had in common.
static void part_from(GameStore *store, Candidate shared)
{
    RcProblems ignored = {0};
    FOR_EACH (Bytes, earlier, shared.history) {
        remember(store, map_set_digest_only(*earlier));
        if (fit_of(*earlier, store->game->map_set) == FIT_EDITED)
            *earlier = map_set_digest_only(*earlier);
    }
    write_history_in(store, shared.folder, shared.history, &ignored);
    problems_clear(&ignored);
}

// A folder is named after the version that began it, so those that the set has parted from are
// named after versions in its history.
static void add_parted_folders(GameStore *store, StoredPath stock)
{
    StoredNames names = store->host->list(store->host->context, SAVES, &store->arena);
    FOR_EACH (const Bytes, earlier, store->history) {
        StoredPath folder = folder_for_set(stock, *earlier);
        FOR_EACH (const char *, name, names) {
            if (strcmp(*name, stored_name(folder.text)) == 0 &&
                strcmp(folder.text, store->own.text) != 0)
                add_other(store, folder, false);
        }
    }
}

static void choose_own_set_folder(GameStore *store)
{
    Bytes set = store->game->map_set;
    StoredPath stock = store->own;
    Candidate found = find_set_folder(store, stock);
    bool parts = found.fit == FIT_EDITED && is_shared(store, found.history);
    store->own = found.fit && !parts ? found.folder : folder_for_set(stock, set);
    store->is_history_stored = holds(found.history, set);
    remember(store, set);
    if (parts)
        part_from(store, found);
    else
        take_history(store, found.history);
    add_parted_folders(store, stock);
    add_other(store, stock, true);
}

static void add_former_folders(GameStore *store, const char *identity)
{
    bool is_set = store->game->map_set.size;
    Candidate found = is_set ? find_set_folder(store, folder_of(identity)) : (Candidate){0};
    if (found.fit)
        add_other(store, found.folder, false);
    take_history(store, found.history);
    add_other(store, folder_of(identity), is_set);
}

static void lock(const Host *host, bool locked)
{
    if (host->lock_store)
        host->lock_store(host->context, locked);
}

GameStore game_store_open(const Host *host, const Game *game)
{
    lock(host, true);
    GameStore store = {{0}, host, game, folder_of(game->identity), .is_history_stored = true};
    if (game->map_set.size)
        choose_own_set_folder(&store);
    FOR_EACH (const char *const, identity, game->former_identities)
        add_former_folders(&store, *identity);
    // An edit is noted even if nothing is saved, so that unnoted ones do not add up.
    RcProblems ignored = {0};
    if (store.history.count > 1)
        write_history(&store, &ignored);
    problems_clear(&ignored);
    return store;
}

void game_store_close(GameStore *store)
{
    lock(store->host, false);
    arena_clear(&store->arena);
}

// ---- Files -------------------------------------------------------------------------------------

static bool ends_with(const char *name, const char *ending)
{
    return strlen(name) >= strlen(ending) &&
           names_match(name + strlen(name) - strlen(ending), ending);
}

static bool is_version_1(const GameStore *store, const char *file)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    Bytes contents = {0};
    bool is_old = game_store_read(store, file, &scratch, &contents, &ignored) &&
                  envelope_origin(contents).version == 1;
    problems_clear(&ignored);
    arena_clear(&scratch);
    return is_old;
}

static void list_folder(GameStore *store, const StoreFolder *other, const char *ending,
                        StoredNames *files)
{
    const char *folder = other ? other->path.text : store->own.text;
    StoredNames names = store->host->list(store->host->context, folder, &store->arena);
    FOR_EACH (const char *, name, names) {
        if (!ends_with(*name, ending))
            continue;
        const char *file = other ? arena_format(&store->arena, "%s/%s", folder, *name) : *name;
        bool is_ours = file && (!other || !other->is_stock || is_version_1(store, file));
        const char **slot = is_ours ? LIST_ADD(&store->arena, *files) : NULL;
        if (slot)
            *slot = file;
    }
}

StoredNames game_store_list(GameStore *store, const char *ending)
{
    StoredNames files = {0};
    list_folder(store, NULL, ending, &files);
    FOR_EACH (const StoreFolder, other, store->others)
        list_folder(store, other, ending, &files);
    return files;
}

bool game_store_read(const GameStore *store, const char *file, Arena *arena, Bytes *contents,
                     RcProblems *problems)
{
    const Host *host = store->host;
    return host->read(host->context, path_of(store, file).text, arena, contents, problems);
}

bool game_store_write(GameStore *store, const char *name, Bytes contents, RcProblems *problems)
{
    return write_history(store, problems) &&
           write_whole(store, store->own, name, contents, problems);
}

bool game_store_remove(const GameStore *store, const char *file, RcProblems *problems)
{
    return store->host->remove(store->host->context, path_of(store, file).text, problems);
}

Game game_store_game_for(const GameStore *store, Bytes contents)
{
    Game game = *store->game;
    Bytes set = envelope_origin(contents).map_set;
    if (set.size && was_once(store, set))
        game.map_set = set;
    return game;
}
