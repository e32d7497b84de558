#include "app/shell/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/flow.h"
#include "app/shell/locker.h"
#include "app/shell/state.h"
#include "world/snapshot.h"

#define SAVE_ENDING ".save"

static void shelve(App *app, Shelved *entry)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    if (!locker_read(app, entry->file, &scratch, &contents, &problems) ||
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
    arena_clear(&shelf->arena);
    *shelf = (Shelf){0};
    StoredNames names = locker_list(app, &shelf->arena);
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

static StoredPath unused_file(App *app)
{
    Arena scratch = {0};
    StoredNames names = locker_list(app, &scratch);
    StoredPath file;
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
    return locker_write(app, file ? file : unused_file(app).text, &contents, "Not saved");
}

void saves_store_automatic(App *app)
{
    const MapDef *map = app->session.world->map;
    char name[LONGEST_NAME + 1] = "Start of ";
    map_title(map, name + strlen(name), sizeof name - strlen(name));
    saves_store(app, plain_path("auto-", map->id.name, SAVE_ENDING).text, name);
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
    if (locker_read(app, file, &scratch, &contents, &problems))
        play_save(app, contents, file, &problems);
    else if (!problems.errors)
        app_say(app, "There is no such save yet.");
    app_complain(app, "Not loaded", &problems);
    arena_clear(&scratch);
}

bool app_import_save(App *app, Bytes file, RcProblems *problems)
{
    StoredPath name = unused_file(app);
    if (!play_save(app, file, NULL, problems))
        return false;
    locker_copy(app, name.text, file, "The save was not kept");
    return true;
}
