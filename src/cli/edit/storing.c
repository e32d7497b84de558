#include "cli/edit/storing.h"

#include <inttypes.h>
#include <string.h>

#include "author/export.h"
#include "author/files.h"
#include "author/zip.h"
#include "author/zip_writer.h"
#include "platform/remembered.h"

#define RESCUED "A copy of your changes is kept, and will be offered when you next open this game."

typedef LIST(DueFile) DueFiles;

// ---- Places -------------------------------------------------------------------------------------

// "NAME.EXTENSION" in the folder, or with the first number after NAME that nothing has yet.
static const char *free_path(Arena *arena, const char *folder, const char *name, bool is_file_name)
{
    const char *dot = name ? strrchr(name, '.') : NULL, *path = NULL;
    for (int number = 1; dot && (number == 1 || path_look(on_disk(path)).exists); number++) {
        const char *count = number > 1 ? arena_format(arena, " %d", number) : "";
        path = path_join(arena, folder,
                         count ? arena_format(arena, "%.*s%s%s", (int)(dot - name), name, count,
                                              is_file_name ? dot : "")
                               : NULL);
    }
    return path;
}

// Tells a project's folder from all others.
static uint64_t tag_of(const char *folder)
{
    return hash_bytes(HASH_START, (Bytes){(const uint8_t *)folder, strlen(folder)});
}

// From the user's data folder.
static const char *rescue_name(Arena *arena, const char *folder)
{
    return arena_format(arena, "unsaved/%016" PRIx64 ".zip", tag_of(folder));
}

static const char *rescue_path(const Keeper *keeper, Arena *arena, const char *folder)
{
    return path_join(arena, keeper->home->data, rescue_name(arena, folder));
}

static const char *attic_path(const Keeper *keeper, Arena *arena, const char *folder)
{
    const char *name = path_name(arena, on_disk(folder));
    return path_join(arena, keeper->home->data,
                     arena_format(arena, "replaced/%s-%08" PRIx32,
                                  name && !strchr(name, '/') ? name : "game",
                                  (uint32_t)tag_of(folder)));
}

void storing_use_folder(Keeper *keeper, const char *path)
{
    game_folder_clear(&keeper->folder);
    keeper->folder.path = path ? arena_format(&keeper->names, "%s", path) : NULL;
    keeper->rescue = path ? rescue_path(keeper, &keeper->names, path) : NULL;
    keeper->folder.attic = path ? attic_path(keeper, &keeper->names, path) : NULL;
    keeper->has_rescue = false;
    keeper->rescued = 0;
}

void storing_find_place(Keeper *keeper, const char *title)
{
    Arena scratch = {0};
    RcProblems ignored = {0}; // storing will tell
    const char *above = projects_folder(&scratch), *path = keeper->new_place;
    above = above ? above : path_resolve(&scratch, on_disk("."));
    if (!path || folder_list(&scratch, path).count)
        path = free_path(&scratch, above, export_file_name(&scratch, title, ""), false);
    if (path && folder_make(path, &ignored))
        path = path_resolve(&scratch, on_disk(path));
    keeper->new_place = NULL;
    storing_use_folder(keeper, path);
    if (path) {
        remember_project(keeper->home, path, true);
        editor_say(keeper->editor, "%s is saved as you work, in %s", title,
                   path_for_people(&scratch, path));
    }
    problems_clear(&ignored);
    arena_clear(&scratch);
}

// ---- What cannot be stored ----------------------------------------------------------------------

// Returns whether they are safe.
static bool rescue(Keeper *keeper, Parcel files, Arena *arena)
{
    uint64_t hash = HASH_START;
    FOR_EACH (const RcFile, file, files) {
        hash = hash_bytes(hash, (Bytes){(const uint8_t *)file->name, strlen(file->name) + 1});
        hash = hash_bytes(hash, (Bytes){file->data, file->size});
    }
    if (hash == keeper->rescued)
        return true;
    RcProblems ignored = {0};
    Writer zip = {0};
    zip_write(files.items, files.count, &zip);
    const char *name = rescue_name(arena, keeper->folder.path);
    bool is_safe = !zip.failed && !arena->failed &&
                   write_private_file(keeper->home->data, name, writer_bytes(&zip), &ignored);
    keeper->has_rescue |= is_safe;
    keeper->rescued = is_safe ? hash : 0;
    writer_free(&zip);
    problems_clear(&ignored);
    return is_safe;
}

static void drop_rescue(Keeper *keeper)
{
    RcProblems ignored = {0};
    file_remove(keeper->rescue, &ignored);
    problems_clear(&ignored);
    keeper->has_rescue = false;
    keeper->rescued = 0;
}

bool storing_has_rescue(const Keeper *keeper, const char *folder)
{
    Arena scratch = {0};
    bool has_one = is_file(rescue_path(keeper, &scratch, folder));
    arena_clear(&scratch);
    return has_one;
}

void storing_offer_rescue(Keeper *keeper)
{
    if (!is_file(keeper->rescue))
        return;
    Arena scratch = {0};
    RcProblems problems = {0};
    Parcel files = {0};
    Path zip = on_disk(keeper->rescue);
    keeper->has_rescue =
        path_open_zip(&scratch, &zip, &problems) && parcel_read(&scratch, zip, &files, &problems);
    if (keeper->has_rescue)
        editor_offer_rescued(keeper->editor, files.items, files.count);
    else
        editor_say(keeper->editor, "Your unsaved work cannot be read. %s",
                   parcel_fault(&scratch, &problems));
    problems_clear(&problems);
    arena_clear(&scratch);
}

// ---- Storing ------------------------------------------------------------------------------------

static DueFiles due_files(Editor *editor, Arena *arena)
{
    DueFiles files = {0};
    DueFile due = {0};
    for (int i = 0; editor_due_file(editor, i, &due); i++) {
        DueFile *slot = LIST_ADD(arena, files);
        if (slot)
            *slot = due;
        else
            editor_stored(editor, due.file.name, due.stamp, "There is not enough memory.");
    }
    return files;
}

// A copy gets its folder at its first change, and a folder that has gone is made again. Returns
// whether all of the files are due because of that.
static bool renew_folder(Keeper *keeper, RcProblems *problems)
{
    bool is_copy = !keeper->folder.path;
    if (is_copy)
        storing_find_place(keeper, editor_title(keeper->editor));
    if (is_folder(keeper->folder.path) || !folder_make(keeper->folder.path, problems))
        return is_copy;
    game_folder_clear(&keeper->folder);
    return true;
}

// The XML may name a file that is new, and the old XML one that is removed.
static bool has_to_wait(RcFile file, StoreOutcome worst)
{
    const char *extension = strrchr(file.name, '.');
    return !file.data ? worst != STORED
                      : worst == STORE_FAILED_NEW && extension && names_match(extension, ".xml");
}

// Leaves those that have failed in the list.
static void store_each(Keeper *keeper, DueFiles *files, Arena *arena, RcProblems *problems)
{
    StoreOutcome worst = STORED;
    int failed = 0;
    FOR_EACH (const DueFile, due, *files) {
        RcFile file = due->file;
        StoreOutcome outcome = has_to_wait(file, worst)
                                   ? STORE_FAILED
                                   : game_folder_store(&keeper->folder, &file, arena, problems);
        if (outcome == STORED) {
            editor_stored(keeper->editor, file.name, due->stamp, NULL);
        } else if (outcome == STORE_OVERTAKEN) {
            editor_take_outside(keeper->editor, file);
        } else {
            files->items[failed++] = *due;
            worst = outcome > worst ? outcome : worst;
        }
    }
    files->count = failed;
}

static const char *report_failures(Keeper *keeper, DueFiles failed, Arena *arena,
                                   const RcProblems *problems)
{
    Parcel files = {0};
    FOR_EACH (const DueFile, due, failed) {
        RcFile *slot = due->file.data ? LIST_ADD(arena, files) : NULL;
        if (slot)
            *slot = due->file;
    }
    const char *cause = path_for_people(arena, parcel_fault(arena, problems));
    const char *whole = files.count && keeper->rescue && rescue(keeper, files, arena)
                            ? arena_format(arena, "%s " RESCUED, cause)
                            : NULL;
    FOR_EACH (const DueFile, due, failed)
        editor_stored(keeper->editor, due->file.name, due->stamp, whole ? whole : cause);
    return whole ? whole : cause;
}

const char *storing_run(Keeper *keeper, Arena *arena)
{
    RcProblems problems = {0};
    DueFiles files = due_files(keeper->editor, arena);
    if (files.count && renew_folder(keeper, &problems)) {
        editor_store_anew(keeper->editor);
        files = due_files(keeper->editor, arena);
    }
    if (!problems.errors)
        store_each(keeper, &files, arena, &problems);
    const char *failure = files.count ? report_failures(keeper, files, arena, &problems) : NULL;
    if (keeper->has_rescue && editor_is_stored(keeper->editor))
        drop_rescue(keeper);
    problems_clear(&problems);
    return failure;
}

// ---- Pages and zips -----------------------------------------------------------------------------

static bool is_in_project(const Keeper *keeper, Arena *arena, const char *path)
{
    const char *folder = path_join(arena, keeper->folder.path, "");
    return folder && strncmp(path, folder, strlen(folder)) == 0;
}

// A page takes the place of the last, but a zip may be somebody's backup.
const char *storing_deliver(Keeper *keeper, const char *name, Bytes contents)
{
    Arena *arena = &keeper->names;
    RcProblems problems = {0};
    const char *places[] = {projects_folder(arena), keeper->home->data}, *news = NULL;
    for (int i = 0; i < COUNT_OF(places) && !news; i++) {
        const char *folder = path_join(arena, places[i], "published");
        const char *path = is_zip_name(name) ? free_path(arena, folder, name, true)
                                             : path_join(arena, folder, name);
        if (path && !is_in_project(keeper, arena, path) && folder_make(folder, &problems) &&
            file_write(path, contents, &problems))
            news = arena_format(arena, "Saved %s", path_for_people(arena, path));
    }
    if (!news)
        news = arena_format(arena, "%s was not saved. %s", name,
                            problems.errors ? parcel_fault(arena, &problems)
                                            : "There is no home folder to put it in.");
    problems_clear(&problems);
    return news;
}
