#include "editor/document/project.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "author/finder.h"

// The bytes of a file, shared by all that remember them. NULL stands for no file.
typedef struct {
    int users;
    size_t size;
    uint8_t data[];
} Contents;

// What a file was at some moment, if it has been changed since.
typedef struct {
    bool is_kept;
    Contents *contents;
} Earlier;

// A name that a file has, or once had.
typedef struct {
    ProjectFile file;
    const char *folded;
    Contents *now;
    Earlier at_step, at_mark;
} Entry;

typedef LIST(Entry *) Entries;

// The way to another state of a file: keep its first and last bytes, and put these between them.
typedef struct {
    Entry *entry;
    bool exists;
    size_t head, tail;
    Bytes middle;
} Change;

typedef struct Step {
    Arena arena;
    struct Step *below;
    const char *label;
    LIST(Change) changes;
    size_t cost;
} Step;

struct Project {
    FileSystem system;
    Arena arena;
    Entries entries, files; // all, and those that exist; both in the order of their names
    uint64_t revision;
    Step *undos, *redos; // two stacks, of the ways back and of the ways forward
    size_t history_cost;
};

// ---- Contents -----------------------------------------------------------------------------------

static Bytes bytes_of(const Contents *contents)
{
    return contents ? (Bytes){contents->data, contents->size} : (Bytes){(const uint8_t *)"", 0};
}

// The pieces end to end. NULL if memory ran out.
static Contents *contents_from(const Bytes *pieces, int count)
{
    size_t size = 0;
    for (int i = 0; i < count; i++)
        size += pieces[i].size;
    Contents *contents = malloc(sizeof *contents + size + 1);
    if (!contents)
        return NULL;
    *contents = (Contents){.users = 1};
    for (int i = 0; i < count; i++) {
        if (pieces[i].size)
            memcpy(contents->data + contents->size, pieces[i].data, pieces[i].size);
        contents->size += pieces[i].size;
    }
    contents->data[size] = 0;
    return contents;
}

static Contents *share(Contents *contents)
{
    if (contents)
        contents->users++;
    return contents;
}

static void release(Contents *contents)
{
    if (contents && --contents->users == 0)
        free(contents);
}

static bool are_alike(const Contents *a, const Contents *b)
{
    return a == b || (a && b && a->size == b->size && memcmp(a->data, b->data, a->size) == 0);
}

static void remember(Earlier *earlier, Contents *contents)
{
    if (!earlier->is_kept)
        *earlier = (Earlier){true, share(contents)};
}

static void forget(Earlier *earlier)
{
    release(earlier->contents); // NOLINT(clang-analyzer-unix.Malloc): it cannot count the users
    *earlier = (Earlier){0};
}

// ---- Entries ------------------------------------------------------------------------------------

// Where the name is, or would be.
static int place_of(const Entries *entries, const char *name)
{
    int low = 0, high = entries->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(entries->items[middle]->file.name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *find_exactly(const Entries *entries, const char *name)
{
    int at = place_of(entries, name);
    bool is_there = at < entries->count && strcmp(entries->items[at]->file.name, name) == 0;
    return is_there ? entries->items[at] : NULL;
}

// There must be room for it.
static void insert(Entries *entries, Entry *entry)
{
    int at = place_of(entries, entry->file.name);
    memmove(entries->items + at + 1, entries->items + at, (entries->count++ - at) * sizeof(void *));
    entries->items[at] = entry;
}

static void take_out(Entries *entries, const Entry *entry)
{
    int at = place_of(entries, entry->file.name);
    memmove(entries->items + at, entries->items + at + 1, (--entries->count - at) * sizeof(void *));
}

// It is added if need be, with room among the files, so that going back never needs memory.
static Entry *entry_for(Project *project, const char *name)
{
    Entry *entry = find_exactly(&project->entries, name);
    if (entry)
        return entry;
    Arena *arena = &project->arena;
    arena->failed = false;
    LIST_RESERVE(arena, project->entries, project->entries.count + 1);
    LIST_RESERVE(arena, project->files, project->entries.count + 1);
    Entry fresh = {{arena_format(arena, "%s", name)}, name_folded(arena, name)};
    entry = arena_copy(arena, &fresh, sizeof fresh);
    if (arena->failed)
        return NULL;
    insert(&project->entries, entry);
    return entry;
}

// It takes the contents over.
static void replace(Project *project, Entry *entry, Contents *contents)
{
    if (are_alike(entry->now, contents)) {
        release(contents);
        return;
    }
    remember(&entry->at_step, entry->now);
    remember(&entry->at_mark, entry->now);
    if (!entry->now)
        insert(&project->files, entry);
    else if (!contents)
        take_out(&project->files, entry);
    release(entry->now);
    entry->now = contents;
    entry->file.contents = bytes_of(contents);
    entry->file.stamp = ++project->revision;
}

static void leave_step(Project *project)
{
    FOR_EACH (Entry *, entry, project->entries) {
        forget(&(*entry)->at_step);
        forget(&(*entry)->at_mark);
    }
}

// ---- Folders ------------------------------------------------------------------------------------

// The part of a file's name that follows a folder, or NULL if it is not in it. The folder's name is
// folded, and is empty or ends with a slash.
static const char *name_within(const Entry *entry, const char *folder)
{
    if (strncmp(entry->folded, folder, strlen(folder)) != 0)
        return NULL;
    const char *rest = entry->file.name;
    for (; *folder; folder++)
        rest += *folder == '/' ? strcspn(rest, "/") + 1 : 0;
    return rest;
}

static const char *folded_folder(Arena *arena, const char *folder)
{
    return path_join(arena, name_folded(arena, folder), "");
}

// A folder's name as its files spell it, with its slash. NULL if there is no such folder.
static const char *find_folder(const Project *project, Arena *arena, const char *name)
{
    const char *folded = name ? folded_folder(arena, name) : NULL;
    for (int i = 0; folded && i < project->files.count; i++) {
        const Entry *entry = project->files.items[i];
        const char *rest = name_within(entry, folded);
        if (rest)
            return arena_string(arena, entry->file.name, rest - entry->file.name);
    }
    return NULL;
}

// The name that a file has, or that it should get. NULL if memory ran out.
static const char *true_name(const Project *project, Arena *arena, const char *name)
{
    if (find_exactly(&project->files, name))
        return name;
    const char *folded = name_folded(arena, name);
    for (int i = 0; folded && i < project->files.count; i++) {
        if (strcmp(project->files.items[i]->folded, folded) == 0)
            return project->files.items[i]->file.name;
    }
    for (size_t length = strlen(name); length-- > 0 && !arena->failed;) {
        const char *folder = name[length] == '/'
                                 ? find_folder(project, arena, arena_string(arena, name, length))
                                 : NULL;
        if (folder)
            return path_join(arena, folder, name + length + 1);
    }
    return arena->failed ? NULL : name;
}

static FileFacts look_in_project(const FileSystem *system, const char *path)
{
    const Project *project = (const Project *)system;
    const ProjectFile *file = project_find(project, path);
    if (file)
        return (FileFacts){true, true, .size = file->contents.size, .stamp = file->stamp};
    Arena scratch = {0};
    bool is_folder = !*path || find_folder(project, &scratch, path);
    arena_clear(&scratch);
    return (FileFacts){.exists = is_folder, .is_folder = is_folder};
}

static FileNames list_in_project(const FileSystem *system, const char *folder, Arena *arena)
{
    const Project *project = (const Project *)system;
    const char *folded = folded_folder(arena, folder);
    FileNames names = {0};
    for (int i = 0; folded && i < project->files.count; i++) {
        const char *rest = name_within(project->files.items[i], folded);
        if (rest && *rest && *rest != '/')
            file_names_add(&names, arena, arena_string(arena, rest, strcspn(rest, "/")));
    }
    return names;
}

// It gives a copy, since a game may outlive the next change.
static const char *read_in_project(const FileSystem *system, const char *path, Arena *arena,
                                   Bytes *contents)
{
    const ProjectFile *file = project_find((const Project *)system, path);
    if (!file)
        return strerror(ENOENT);
    const uint8_t *copy = arena_copy(arena, file->contents.data, file->contents.size + 1);
    if (!copy)
        return strerror(ENOMEM);
    *contents = (Bytes){copy, file->contents.size};
    return NULL;
}

// ---- History ------------------------------------------------------------------------------------

static Step *free_step(Project *project, Step *step)
{
    Step *below = step->below;
    Arena arena = step->arena;
    project->history_cost -= step->cost;
    arena_clear(&arena);
    return below;
}

static void free_steps(Project *project, Step **stack)
{
    while (*stack)
        *stack = free_step(project, *stack);
}

static Change change_back(Arena *arena, Entry *entry)
{
    Bytes from = bytes_of(entry->now), to = bytes_of(entry->at_step.contents);
    size_t most = from.size < to.size ? from.size : to.size, head = 0, tail = 0;
    while (head < most && from.data[head] == to.data[head])
        head++;
    while (head + tail < most && from.data[from.size - 1 - tail] == to.data[to.size - 1 - tail])
        tail++;
    size_t size = to.size - head - tail;
    Bytes middle = {arena_copy(arena, to.data + head, size), size};
    return (Change){entry, entry->at_step.contents != NULL, head, tail, middle};
}

// False if memory ran out.
static bool apply_change(const Change *change, const Contents *from, Contents **to)
{
    Bytes old = bytes_of(from);
    Bytes pieces[] = {{old.data, change->head},
                      change->middle,
                      {old.data + old.size - change->tail, change->tail}};
    *to = change->exists ? contents_from(pieces, COUNT_OF(pieces)) : NULL;
    return *to || !change->exists;
}

static bool has_changed(const Entry *entry)
{
    return entry->at_step.is_kept && !are_alike(entry->at_step.contents, entry->now);
}

static bool step_has_changes(const Project *project)
{
    FOR_EACH (Entry *, entry, project->entries) {
        if (has_changed(*entry))
            return true;
    }
    return false;
}

// Pushes the way back from the step that is under way. False if memory ran out.
static bool record_step(Project *project, Step **stack, const char *label)
{
    Step step = {.below = *stack, .cost = sizeof step};
    step.label = arena_format(&step.arena, "%s", label);
    FOR_EACH (Entry *, entry, project->entries) {
        Change *change = has_changed(*entry) ? LIST_ADD(&step.arena, step.changes) : NULL;
        if (change) {
            *change = change_back(&step.arena, *entry);
            step.cost += change->middle.size;
        }
    }
    step.cost += step.changes.capacity * sizeof(Change);
    Step *kept = ARENA_NEW(&step.arena, Step, 1);
    if (step.arena.failed) {
        arena_clear(&step.arena);
        return false;
    }
    *kept = step;
    *stack = kept;
    project->history_cost += step.cost;
    return true;
}

// Makes the step that is under way begin where the last one did. False if memory ran out.
static bool absorb_last_step(Project *project)
{
    FOR_EACH (Change, change, project->undos->changes) {
        Earlier *start = &change->entry->at_step;
        Contents *before = NULL;
        remember(start, change->entry->now);
        if (!apply_change(change, start->contents, &before))
            return false;
        release(start->contents);
        start->contents = before;
    }
    project->undos = free_step(project, project->undos);
    return true;
}

// The newest step always stays.
static void keep_to_budget(Project *project)
{
    if (project->history_cost <= HISTORY_BUDGET || !project->undos)
        return;
    Step *last = project->undos;
    for (size_t cost = last->cost; last->below && (cost += last->below->cost) <= HISTORY_BUDGET;)
        last = last->below;
    free_steps(project, &last->below);
}

// Goes the way that is on top of one stack, and puts the way back on the other.
static bool travel(Project *project, Step **from, Step **to)
{
    project_cancel_step(project);
    bool ok = *from != NULL;
    for (int i = 0; ok && i < (*from)->changes.count; i++) {
        const Change *change = &(*from)->changes.items[i];
        Contents *contents = NULL;
        ok = apply_change(change, change->entry->now, &contents);
        if (ok)
            replace(project, change->entry, contents);
    }
    if (!ok || !record_step(project, to, (*from)->label)) {
        project_cancel_step(project);
        return false;
    }
    leave_step(project);
    *from = free_step(project, *from);
    return true;
}

// ---- The project --------------------------------------------------------------------------------

Project *project_new(const RcFile *files, int count)
{
    Project *project = calloc(1, sizeof *project);
    if (!project)
        return NULL;
    project->system = (FileSystem){look_in_project, list_in_project, read_in_project};
    for (int i = 0; i < count; i++) {
        RcFile file = files[i];
        file.data = file.data ? file.data : "";
        if (!project_put(project, file)) {
            project_free(project);
            return NULL;
        }
    }
    leave_step(project);
    return project;
}

void project_free(Project *project)
{
    if (!project)
        return;
    leave_step(project);
    free_steps(project, &project->undos);
    free_steps(project, &project->redos);
    FOR_EACH (Entry *, entry, project->entries)
        release((*entry)->now);
    arena_clear(&project->arena);
    free(project);
}

const ProjectFile *project_file_at(const Project *project, int index)
{
    return index >= 0 && index < project->files.count ? &project->files.items[index]->file : NULL;
}

const ProjectFile *project_find(const Project *project, const char *name)
{
    Arena scratch = {0};
    name = true_name(project, &scratch, name);
    const Entry *entry = name ? find_exactly(&project->files, name) : NULL;
    arena_clear(&scratch);
    return entry ? &entry->file : NULL;
}

Path project_folder(const Project *project)
{
    return (Path){&project->system, ""};
}

uint64_t project_revision(const Project *project)
{
    return project->revision;
}

bool project_put(Project *project, RcFile file)
{
    Entry *entry = entry_for(project, file.name);
    Bytes bytes = {file.data, file.size};
    Contents *contents = entry && file.data ? contents_from(&bytes, 1) : NULL;
    if (!entry || (file.data && !contents))
        return false;
    replace(project, entry, contents);
    return true;
}

static bool put_in_any_case(Project *project, RcFile file)
{
    Arena scratch = {0};
    file.name = true_name(project, &scratch, file.name);
    bool ok = file.name && project_put(project, file);
    arena_clear(&scratch);
    return ok;
}

bool project_write(Project *project, const char *name, Bytes contents)
{
    const void *data = contents.data ? (const void *)contents.data : "";
    return put_in_any_case(project, (RcFile){name, data, contents.size});
}

bool project_remove(Project *project, const char *name)
{
    return put_in_any_case(project, (RcFile){name});
}

bool project_is_mid_step(const Project *project)
{
    FOR_EACH (Entry *, entry, project->entries) {
        if ((*entry)->at_step.is_kept)
            return true;
    }
    return false;
}

void project_end_step(Project *project, const char *label, bool joins)
{
    if (step_has_changes(project)) {
        free_steps(project, &project->redos);
        joins = joins && project->undos && strcmp(project->undos->label, label) == 0;
        bool ok = (!joins || absorb_last_step(project)) &&
                  (!step_has_changes(project) || record_step(project, &project->undos, label));
        if (!ok) // the older steps lead back from a state that can no longer be reached
            free_steps(project, &project->undos);
        keep_to_budget(project);
    }
    leave_step(project);
}

void project_cancel_step(Project *project)
{
    FOR_EACH (Entry *, entry, project->entries) {
        if ((*entry)->at_step.is_kept)
            replace(project, *entry, share((*entry)->at_step.contents));
    }
    leave_step(project);
}

void project_mark(Project *project)
{
    FOR_EACH (Entry *, entry, project->entries)
        forget(&(*entry)->at_mark);
}

void project_back_to_mark(Project *project)
{
    FOR_EACH (Entry *, entry, project->entries) {
        if ((*entry)->at_mark.is_kept)
            replace(project, *entry, share((*entry)->at_mark.contents));
    }
}

const char *project_undo_label(const Project *project)
{
    return project->undos ? project->undos->label : NULL;
}

const char *project_redo_label(const Project *project)
{
    return project->redos ? project->redos->label : NULL;
}

bool project_undo(Project *project)
{
    return travel(project, &project->undos, &project->redos);
}

bool project_redo(Project *project)
{
    return travel(project, &project->redos, &project->undos);
}
