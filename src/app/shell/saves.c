#include "app/shell/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "world/snapshot.h"

#define SAVE_ENDING ".save"
#define SCORES "scores"

typedef struct {
    char text[2 * LONGEST_NAME];
} Path;

// Keeps letters and digits of any script, so that a name from a game cannot lead anywhere else.
static void append_plainly(Path *path, const char *name)
{
    size_t at = strlen(path->text);
    for (size_t end = at + LONGEST_NAME - 32; *name && at < end; name++) {
        char letter = lower_case(*name);
        bool stays =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter & 0x80;
        if (stays || !at || path->text[at - 1] != '-')
            path->text[at++] = stays ? letter : '-';
    }
    path->text[at] = '\0';
}

// With no file, the folder itself.
static Path path_of(const App *app, const char *file)
{
    Path path = {"saves/"};
    append_plainly(&path, *app->game->identity ? app->game->identity : "-");
    size_t length = strlen(path.text);
    if (file)
        snprintf(path.text + length, sizeof path.text - length, "/%s", file);
    return path;
}

static bool fetch(App *app, const char *file, Arena *arena, Bytes *contents, RcProblems *problems)
{
    const Host *host = &app->options.host;
    return host->read(host->context, path_of(app, file).text, arena, contents, problems);
}

// Frees the writer.
static bool store(App *app, const char *file, Writer *contents, const char *failure)
{
    const Host *host = &app->options.host;
    RcProblems problems = {0};
    bool stored = contents->failed ? report_error(&problems, in_file(NULL), "out of memory")
                                   : host->write(host->context, path_of(app, file).text,
                                                 writer_bytes(contents), &problems);
    app_complain(app, failure, &problems);
    writer_free(contents);
    return stored;
}

static void shelve(App *app, Shelved *entry)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    if (!fetch(app, entry->file, &scratch, &contents, &problems) ||
        !save_read(&entry->save, app->game, contents, entry->file, &app->shelf.arena, &problems)) {
        entry->save = (Save){0};
        snprintf(entry->save.name, sizeof entry->save.name, "%s", entry->file);
        entry->fault = problems.list.count
                           ? arena_format(&app->shelf.arena, "%s", problems.list.items->message)
                           : "it cannot be read";
    }
    entry->save.snapshot = (Bytes){0};
    problems_clear(&problems);
    arena_clear(&scratch);
}

static int newest_first(const void *first, const void *second)
{
    const Shelved *a = first, *b = second;
    int order = strcmp(b->save.date, a->save.date);
    return order ? order : strcmp(b->file, a->file);
}

void saves_list(App *app)
{
    Shelf *shelf = &app->shelf;
    const Host *host = &app->options.host;
    arena_clear(&shelf->arena);
    *shelf = (Shelf){0};
    StoredNames names = host->list(host->context, path_of(app, NULL).text, &shelf->arena);
    FOR_EACH (const char *, name, names) {
        const char *ending = strrchr(*name, '.');
        Shelved *entry = ending && names_match(ending, SAVE_ENDING)
                             ? LIST_ADD(&shelf->arena, shelf->saves)
                             : NULL;
        if (entry) {
            entry->file = *name;
            shelve(app, entry);
        }
    }
    if (shelf->saves.count)
        qsort(shelf->saves.items, shelf->saves.count, sizeof(Shelved), newest_first);
}

static Path unused_file(App *app)
{
    const Host *host = &app->options.host;
    Arena scratch = {0};
    StoredNames names = host->list(host->context, path_of(app, NULL).text, &scratch);
    Path file;
    for (int number = 1, taken = true; taken; number++) {
        snprintf(file.text, sizeof file.text, "%03d" SAVE_ENDING, number);
        taken = false;
        FOR_EACH (const char *, name, names)
            taken |= names_match(*name, file.text);
    }
    arena_clear(&scratch);
    return file;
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

bool saves_store(App *app, const char *file, const char *name)
{
    World *world = app->session.world;
    Arena scratch = {0};
    Writer snapshot = {0}, contents = {0};
    snapshot_write(world, &snapshot);
    Save save = {.rewound = app->session.rewound,
                 .thumbnail = view_thumbnail(app->options.view, world, THUMBNAIL_WIDTH,
                                             THUMBNAIL_HEIGHT, &scratch),
                 .snapshot = writer_bytes(&snapshot)};
    snprintf(save.name, sizeof save.name, "%s", name);
    map_title(world->map, save.place, sizeof save.place);
    app->options.host.date(app->options.host.context, save.date);
    save_write(&save, app->game, &contents);
    contents.failed |= snapshot.failed;
    writer_free(&snapshot);
    arena_clear(&scratch);
    return store(app, file ? file : unused_file(app).text, &contents, "Not saved");
}

void saves_store_automatic(App *app)
{
    const MapDef *map = app->session.world->map;
    Path file = {"auto-"};
    char name[LONGEST_NAME + 1] = "Start of ";
    append_plainly(&file, map->id.name);
    memcpy(file.text + strlen(file.text), SAVE_ENDING, sizeof SAVE_ENDING);
    map_title(map, name + strlen(name), sizeof name - strlen(name));
    saves_store(app, file.text, name);
}

static bool play_save(App *app, Bytes contents, const char *file, RcProblems *problems)
{
    Arena scratch = {0};
    Save save = {0};
    World *world = save_read(&save, app->game, contents, file, &scratch, problems)
                       ? snapshot_read(app->game, save.snapshot, file, problems)
                       : NULL;
    if (world) {
        flow_play(app, world);
        app->session.rewound = save.rewound;
        app_say(app, "Loaded: %s", save.name);
    }
    arena_clear(&scratch);
    return world;
}

void saves_load(App *app, const char *file)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    if (fetch(app, file, &scratch, &contents, &problems))
        play_save(app, contents, file, &problems);
    else if (!problems.errors)
        app_say(app, "There is no such save yet.");
    app_complain(app, "Not loaded", &problems);
    arena_clear(&scratch);
}

bool app_import_save(App *app, Bytes file, RcProblems *problems)
{
    Path name = unused_file(app);
    if (!play_save(app, file, NULL, problems))
        return false;
    Writer copy = {0};
    write_bytes(&copy, file.data, file.size);
    store(app, name.text, &copy, "The save was not kept");
    return true;
}

void saves_remove(App *app, const char *file)
{
    RcProblems problems = {0};
    app->options.host.remove(app->options.host.context, path_of(app, file).text, &problems);
    app_complain(app, "Not deleted", &problems);
}

void saves_read_scores(App *app)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    app->scores = scores_new(app->game);
    if (fetch(app, SCORES, &scratch, &contents, &problems) &&
        !scores_read(&app->scores, app->game, contents, SCORES, &problems)) {
        // The next high score would overwrite what a newer version may still read.
        Writer copy = {0};
        write_bytes(&copy, contents.data, contents.size);
        store(app, SCORES ".unread", &copy, "The old high scores were not kept");
    }
    app_complain(app, "The high scores start afresh", &problems);
    arena_clear(&scratch);
}

void saves_write_scores(App *app)
{
    Writer contents = {0};
    scores_write(&app->scores, app->game, &contents);
    store(app, SCORES, &contents, "The high scores were not saved");
}
