// Changes to a project's files that do not come from the editor's own tools.
//
// A clash holds nothing up. The version from outside takes its place, and the maker's is put beside
// it, so that both are stored whether or not the question is ever answered.
#include <string.h>

#include "editor/keeping/state.h"

#define OUTSIDE_LABEL "Change from outside"
#define ONE_SAVE 2.0F // seconds within which changes are taken for parts of one save

void editor_take_outside(Editor *editor, RcFile file)
{
    Ongoing *now = &editor->keeping->now;
    if (!editor->document)
        return;
    ledger_recall(&now->ledger, file);
    parcel_put(&now->incoming_memory, &now->incoming, file);
}

// Copies a file to a name such as "game (mine).xml", and returns that. NULL if there is no such
// file, or if memory ran out.
static const char *copy_aside(Editor *editor, const char *name, const char *whose)
{
    Project *project = document_project(editor->document);
    Arena *arena = &editor->keeping->now.arena;
    const ProjectFile *file = project_find(project, name);
    const char *dot = strrchr(name, '.'), *copy = NULL;
    dot = dot && !strchr(dot, '/') ? dot : name + strlen(name);
    for (int number = 1; file && (number == 1 || (copy && project_find(project, copy))); number++)
        copy = number == 1 ? arena_format(arena, "%.*s (%s)%s", (int)(dot - name), name, whose, dot)
                           : arena_format(arena, "%.*s (%s %d)%s", (int)(dot - name), name, whose,
                                          number, dot);
    return copy && project_write(project, copy, file->contents) ? copy : NULL;
}

static void note_clash(Editor *editor, const char *name)
{
    Ongoing *now = &editor->keeping->now;
    Clash clash = {arena_format(&now->arena, "%s", name), copy_aside(editor, name, "mine")};
    Clash *slot = clash.file ? LIST_ADD(&now->arena, now->clashes) : NULL;
    if (slot)
        *slot = clash;
    keeping_stay(editor);
}

bool outside_take_up(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    Project *project = document_project(editor->document);
    if (!now->incoming.count)
        return false;
    document_settle(editor->document);
    if (project_is_mid_step(project) || !ledger_follow(&now->ledger, project))
        return false;
    const char *last = NULL;
    int count = 0, clashes = now->clashes.count;
    FOR_EACH (const RcFile, file, now->incoming) {
        OutsideNews news = ledger_take(&now->ledger, *file);
        if (news == OUTSIDE_CLASH)
            note_clash(editor, file->name);
        if (news == OUTSIDE_NOTHING_NEW)
            continue;
        if (!project_put(project, *file))
            editor_say(editor, OUT_OF_MEMORY);
        last = file->name;
        count++;
    }
    if (count) {
        document_end_step(editor->document, OUTSIDE_LABEL, now->since_outside < ONE_SAVE);
        now->since_outside = 0;
    }
    if (count == 1 && clashes == now->clashes.count)
        editor_say(editor, "Took up a change to %s.", last);
    else if (count && clashes == now->clashes.count)
        editor_say(editor, "Took up changes to %d files.", count);
    arena_clear(&now->incoming_memory);
    now->incoming = (Parcel){0};
    return true;
}

// False if memory ran out.
static bool swap_for_mine(Editor *editor, Clash clash, const char **theirs)
{
    Project *project = document_project(editor->document);
    *theirs = copy_aside(editor, clash.file, "theirs");
    if (!*theirs && project_find(project, clash.file))
        return false;
    if (!clash.mine)
        return project_remove(project, clash.file);
    const ProjectFile *mine = project_find(project, clash.mine);
    return mine && project_write(project, clash.file, mine->contents) &&
           project_remove(project, clash.mine);
}

void outside_choose(Editor *editor, bool keeps_mine)
{
    Ongoing *now = &editor->keeping->now;
    Clash clash = now->clashes.items[0];
    const char *other = clash.mine;
    memmove(now->clashes.items, now->clashes.items + 1, --now->clashes.count * sizeof clash);
    if (keeps_mine && !swap_for_mine(editor, clash, &other)) {
        document_cancel_step(editor->document);
        editor_say(editor, "Your version of %s could not be brought back.", clash.file);
        return;
    }
    document_end_step(editor->document, "Keep my version", false);
    if (other)
        editor_say(editor, "The other version is kept as %s.", other);
}

// ---- What could not be stored the last time -----------------------------------------------------

void editor_offer_rescued(Editor *editor, const RcFile *files, int count)
{
    Ongoing *now = &editor->keeping->now;
    for (int i = 0; editor->document && i < count; i++) {
        Bytes stored = editor_read(editor, files[i].name);
        if (!stored.data || stored.size != files[i].size ||
            memcmp(stored.data, files[i].data, stored.size) != 0)
            parcel_put(&now->arena, &now->rescued, files[i]);
    }
}

void outside_restore(Editor *editor, bool wants_them)
{
    Ongoing *now = &editor->keeping->now;
    for (int i = 0; wants_them && i < now->rescued.count; i++) {
        if (!project_put(document_project(editor->document), now->rescued.items[i])) {
            document_cancel_step(editor->document);
            editor_say(editor, OUT_OF_MEMORY);
            return;
        }
    }
    document_end_step(editor->document, "Restore unsaved work", false);
    now->rescued.count = 0;
}
