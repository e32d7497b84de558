#include "app/shell/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "app/store/game_store.h"
#include "world/snapshot.h"

#define SAVE_ENDING ".save"
#define AUTOMATIC_FILE "auto-"
#define AUTOMATIC_NAME "Start of "

enum { FEW_SAVES = 16 }; // so many can all be examined at once

static GameStore open_store(const App *app)
{
    return game_store_open(&app->options.host, app->game);
}

// Frees the writer.
static bool write_file(GameStore *store, const char *name, Writer *contents, RcProblems *problems)
{
    bool written = contents->failed
                       ? report_error(problems, in_file(NULL), "out of memory")
                       : game_store_write(store, name, writer_bytes(contents), problems);
    writer_free(contents);
    return written;
}

// ---- Listing saves -----------------------------------------------------------------------------

static void examine(const GameStore *store, ListedSave *entry, Arena *arena)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    bool is_read = game_store_read(store, entry->file, &scratch, &contents, &problems);
    Game game = game_store_game_for(store, contents);
    if (!is_read || !save_read(&entry->save, &game, contents, entry->file, arena, &problems)) {
        entry->save = (Save){0};
        snprintf(entry->save.name, sizeof entry->save.name, "%s", stored_name(entry->file));
        entry->fault = problems.list.count ? arena_format(arena, "%s", problems.list.items->message)
                                           : "it cannot be read";
    }
    entry->save.snapshot = (Bytes){0};
    entry->is_examined = true;
    problems_clear(&problems);
    arena_clear(&scratch);
}

static bool read_labels(const GameStore *store, ListedSave *entry)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    Bytes contents = {0};
    bool is_read = game_store_read(store, entry->file, &scratch, &contents, &ignored);
    Game game = game_store_game_for(store, contents);
    is_read = is_read && save_read_labels(&entry->save, &game, contents);
    problems_clear(&ignored);
    arena_clear(&scratch);
    return is_read;
}

// Release 1 let a player give an automatic save a name of their own, which then shows.
static SaveKind kind_of(const ListedSave *entry)
{
    const char *name = stored_name(entry->file);
    bool is_automatic = strncmp(name, AUTOMATIC_FILE, strlen(AUTOMATIC_FILE)) == 0;
    if (is_automatic && strncmp(entry->save.name, AUTOMATIC_NAME, strlen(AUTOMATIC_NAME)) == 0)
        return SAVE_AUTOMATIC;
    if (is_automatic || names_match(name, QUICK_SAVE))
        return SAVE_QUICK;
    return name == entry->file ? SAVE_NAMED : SAVE_INHERITED;
}

static int newest_first(const void *first, const void *second)
{
    const ListedSave *a = first, *b = second;
    int order = strcmp(b->save.date, a->save.date);
    return order ? order : strcmp(b->file, a->file);
}

static SaveList list_saves(GameStore *store, const char *ending)
{
    SaveList list = {0};
    StoredNames files = game_store_list(store, ending);
    FOR_EACH (const char *, file, files) {
        const char *copy = arena_format(&list.arena, "%s", *file);
        ListedSave *entry = copy ? LIST_ADD(&list.arena, list.saves) : NULL;
        if (entry) {
            entry->file = copy;
            if (files.count <= FEW_SAVES || !read_labels(store, entry))
                examine(store, entry, &list.arena);
            entry->kind = kind_of(entry);
        }
    }
    if (list.saves.count)
        qsort(list.saves.items, list.saves.count, sizeof(ListedSave), newest_first);
    return list;
}

void saves_list(App *app)
{
    GameStore store = open_store(app);
    arena_clear(&app->save_list.arena);
    app->save_list = list_saves(&store, SAVE_ENDING);
    game_store_close(&store);
}

// The list is only a store of what has been read, so this is no change to the app.
void saves_examine(const App *app, ListedSave *listed)
{
    if (listed->is_examined)
        return;
    GameStore store = open_store(app);
    examine(&store, listed, (Arena *)&app->save_list.arena);
    game_store_close(&store);
}

// ---- Saving and loading ------------------------------------------------------------------------

static StoredPath unused_name(GameStore *store)
{
    StoredNames files = game_store_list(store, SAVE_ENDING);
    StoredPath name;
    for (int number = 1, taken = true; taken; number++) {
        snprintf(name.text, sizeof name.text, "%03d" SAVE_ENDING, number);
        taken = false;
        FOR_EACH (const char *, file, files)
            taken |= names_match(*file, name.text);
    }
    return name;
}

// Frees the writer.
static bool keep_save(App *app, const char *file, Writer *contents, const char *failure)
{
    GameStore store = open_store(app);
    RcProblems problems = {0};
    bool is_own = file && stored_name(file) == file;
    bool kept = write_file(&store, is_own ? file : unused_name(&store).text, contents, &problems);
    game_store_close(&store);
    app_complain(app, failure, &problems);
    return kept;
}

// The original's maps have no titles, only numbers.
void map_title(const MapDef *map, char *text, size_t size)
{
    if (!map->plan || strcmp(map->title, map->id.name) != 0)
        snprintf(text, size, "%s", map->title);
    else if (map->episode)
        snprintf(text, size, "Episode %d, floor %d", map->episode, map->level);
    else
        snprintf(text, size, "Floor %d", map->level);
}

bool saves_are_in_time(App *app)
{
    bool is_in_time = app->session.world->outcome == RC_PLAYING;
    if (!is_in_time)
        app_say(app, "It is too late to save.");
    return is_in_time;
}

bool saves_store(App *app, const char *file, const char *name)
{
    World *world = app->session.world;
    Arena scratch = {0};
    Writer snapshot = {0}, contents = {0};
    snapshot_write(world, &snapshot);
    Save save = {.rewound = app->session.rewound,
                 .thumbnail = view_thumbnail(app->options.view, world, THUMBNAIL_WIDTH,
                                             THUMBNAIL_HEIGHT, &scratch),
                 .snapshot = writer_bytes(&snapshot),
                 .marks = app->automap.marks};
    snprintf(save.name, sizeof save.name, "%s", name);
    map_title(world->map, save.place, sizeof save.place);
    app->options.host.date(app->options.host.context, save.date);
    save_write(&save, app->game, &contents);
    contents.failed |= snapshot.failed;
    writer_free(&snapshot);
    arena_clear(&scratch);
    bool is_kept = keep_save(app, file, &contents, "Not saved");
    app->saved_time = is_kept ? world->time : app->saved_time;
    return is_kept;
}

void saves_store_automatic(App *app)
{
    const MapDef *map = app->session.world->map;
    char name[LONGEST_NAME + 1] = AUTOMATIC_NAME;
    map_title(map, name + strlen(name), sizeof name - strlen(name));
    saves_store(app, plain_path(AUTOMATIC_FILE, map->id.name, SAVE_ENDING).text, name);
}

static bool play_save(App *app, Bytes contents, const char *file, RcProblems *problems)
{
    GameStore store = open_store(app);
    Game game = game_store_game_for(&store, contents);
    game_store_close(&store);
    Arena scratch = {0};
    Save save = {0};
    World *world = save_read(&save, &game, contents, file, &scratch, problems)
                       ? snapshot_read(app->game, save.snapshot, file, problems)
                       : NULL;
    if (world) {
        flow_play(app, world);
        app->session.rewound = save.rewound;
        app->automap.marks = save.marks;
        app_say(app, "Loaded: %s", save.name);
    }
    arena_clear(&scratch);
    return world;
}

static bool read_save(const App *app, const char *file, Arena *arena, Bytes *contents,
                      RcProblems *problems)
{
    GameStore store = open_store(app);
    bool is_read = game_store_read(&store, file, arena, contents, problems);
    SaveList list = is_read || problems->errors ? (SaveList){0} : list_saves(&store, file);
    FOR_EACH (const ListedSave, entry, list.saves) {
        if (!is_read && names_match(stored_name(entry->file), file))
            is_read = game_store_read(&store, entry->file, arena, contents, problems);
    }
    arena_clear(&list.arena);
    game_store_close(&store);
    return is_read;
}

void saves_load(App *app, const char *file)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    if (read_save(app, file, &scratch, &contents, &problems))
        play_save(app, contents, file, &problems);
    else if (!problems.errors)
        app_say(app, "There is no such save yet.");
    app_complain(app, "Not loaded", &problems);
    arena_clear(&scratch);
}

static bool is_kept_already(const App *app, Bytes contents)
{
    GameStore store = open_store(app);
    StoredNames files = game_store_list(&store, SAVE_ENDING);
    RcProblems ignored = {0};
    bool is_kept = false;
    FOR_EACH (const char *, file, files) {
        Arena scratch = {0};
        Bytes other = {0};
        // One that the engine will replace does not count.
        is_kept |= kind_of(&(ListedSave){.file = *file}) == SAVE_NAMED &&
                   game_store_read(&store, *file, &scratch, &other, &ignored) &&
                   other.size == contents.size &&
                   memcmp(other.data, contents.data, other.size) == 0;
        arena_clear(&scratch);
    }
    problems_clear(&ignored);
    game_store_close(&store);
    return is_kept;
}

bool app_import_save(App *app, Bytes file, RcProblems *problems)
{
    if (!play_save(app, file, NULL, problems))
        return false;
    if (is_kept_already(app, file))
        return true;
    Writer copy = {0};
    write_bytes(&copy, file.data, file.size);
    keep_save(app, NULL, &copy, "The save was not kept");
    return true;
}

void saves_remove(App *app, const char *file)
{
    GameStore store = open_store(app);
    RcProblems problems = {0};
    game_store_remove(&store, file, &problems);
    game_store_close(&store);
    app_complain(app, "Not deleted", &problems);
}

// ---- High scores -------------------------------------------------------------------------------

// The next high score would overwrite a table that a newer version may still read.
static void keep_unread_scores(App *app, GameStore *store, Bytes contents)
{
    RcProblems problems = {0};
    game_store_write(store, SCORES_FILE ".unread", contents, &problems);
    app_complain(app, "The old high scores were not kept", &problems);
}

// False if the file holds no table that can be read.
static bool merge_stored_scores(App *app, GameStore *store, const char *file, Scores *all)
{
    RcProblems problems = {0};
    Bytes contents = {0};
    Scores table = {0};
    bool is_own = stored_name(file) == file;
    bool is_there = game_store_read(store, file, &store->arena, &contents, &problems);
    Game game = game_store_game_for(store, contents);
    bool is_read = is_there && scores_read(&table, &game, contents, file, &problems);
    scores_merge(all, &table);
    if (is_own && is_there && !is_read)
        keep_unread_scores(app, store, contents);
    if (is_own)
        app_complain(app, "The high scores start afresh", &problems);
    problems_clear(&problems);
    return is_read;
}

static Scores stored_scores(App *app, GameStore *store)
{
    Scores all = {0};
    bool has_table = false;
    StoredNames files = game_store_list(store, SCORES_FILE);
    FOR_EACH (const char *, file, files) {
        if (strcmp(stored_name(*file), SCORES_FILE) == 0)
            has_table |= merge_stored_scores(app, store, *file, &all);
    }
    return has_table ? all : scores_new(app->game);
}

void high_scores_read(App *app)
{
    GameStore store = open_store(app);
    app->scores = stored_scores(app, &store);
    game_store_close(&store);
}

void high_scores_add(App *app, Score score)
{
    GameStore store = open_store(app);
    RcProblems problems = {0};
    Writer contents = {0};
    app->scores = stored_scores(app, &store);
    scores_add(&app->scores, &score);
    scores_write(&app->scores, app->game, &contents);
    write_file(&store, SCORES_FILE, &contents, &problems);
    game_store_close(&store);
    app_complain(app, "The high scores were not saved", &problems);
}
