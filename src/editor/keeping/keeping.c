// Opening, storing and leaving a project.
#include <stdlib.h>
#include <string.h>

#include "app/store/pack_file.h"
#include "author/export.h"
#include "author/zip.h"
#include "author/zip_writer.h"
#include "editor/keeping/state.h"
#include "editor/views/importer/importer.h"

// In seconds. Steps that follow each other closely are stored together, but not put off for ever.
#define PAUSE 0.5F
#define LONGEST_DELAY 3.0F
#define RETRY_AFTER 3.0F

static Project *project_of(const Editor *editor)
{
    return editor->document ? document_project(editor->document) : NULL;
}

static void clear(Keeping *keeping)
{
    Ongoing *now = &keeping->now;
    ledger_clear(&now->ledger);
    arena_clear(&now->incoming_memory);
    arena_clear(&now->arena);
    project_free(now->next);
    *now = (Ongoing){.is_followed = true, .first_stamp = keeping->stamps + 1};
}

Keeping *keeping_new(void)
{
    return calloc(1, sizeof(Keeping));
}

void keeping_free(Keeping *keeping)
{
    if (keeping)
        clear(keeping);
    free(keeping);
}

// ---- Opening ------------------------------------------------------------------------------------

static void follow(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    now->is_followed = !editor->document || ledger_follow(&now->ledger, project_of(editor));
}

// It takes the document over, which may be NULL.
static void work_on(Editor *editor, Document *document)
{
    while (gui_is_covered(&editor->gui))
        gui_close(&editor->gui);
    clear(editor->keeping);
    editor_work_on(editor, document);
    follow(editor);
    if (editor->document)
        editor->keeping->now.revision = project_revision(project_of(editor));
}

// It takes the project over, which is NULL if memory has run out.
static bool open_project(Editor *editor, Project *project)
{
    Document *document = project ? document_new(project, editor->options.bundled) : NULL;
    if (document)
        work_on(editor, document);
    if (document && !editor->keeping->now.is_followed)
        work_on(editor, NULL);
    if (!document || !editor->document)
        editor_say(editor, OUT_OF_MEMORY);
    return document && editor->document;
}

bool editor_open(Editor *editor, const RcFile *files, int count)
{
    if (!open_project(editor, project_new(files, count)))
        return false;
    ledger_reset(&editor->keeping->now.ledger, true);
    return true;
}

static void start_project(Editor *editor, Project *project)
{
    const EditorHost *host = &editor->options.host;
    if (open_project(editor, project) && host->create)
        host->create(host->context, editor_title(editor));
}

const char *editor_title(const Editor *editor)
{
    if (!editor->document)
        return NULL;
    const Game *game = document_game(editor->document);
    const char *title = tag_get(document_root(editor->document), "title");
    title = title || !game ? title : game->title;
    return title && *title ? title : "Untitled";
}

// ---- Leaving ------------------------------------------------------------------------------------

static bool is_all_stored(const Editor *editor)
{
    const Ongoing *now = &editor->keeping->now;
    return !editor->document ||
           (now->is_followed && now->ledger.revision == project_revision(project_of(editor)) &&
            ledger_is_even(&now->ledger));
}

bool editor_is_stored(const Editor *editor)
{
    return editor->document && is_all_stored(editor) && !editor->keeping->now.rescued.count;
}

void keeping_stay(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    project_free(now->next);
    now->next = NULL;
    now->leaving = STAYING;
    now->gives_up = false;
}

static void leave(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    Leaving leaving = now->leaving;
    Project *next = now->next;
    now->next = NULL;
    keeping_stay(editor);
    if (leaving == LEAVING_FOR_HOME)
        work_on(editor, NULL);
    else if (leaving == LEAVING_FOR_NEXT)
        start_project(editor, next);
    editor->wishes.quit |= leaving == LEAVING_FOR_GOOD;
}

// It goes at an update, since a view that asks for this is still running.
static void set_out(Editor *editor, Leaving leaving, Project *next)
{
    Ongoing *now = &editor->keeping->now;
    keeping_stay(editor);
    editor_hurry(editor);
    now->leaving = leaving;
    now->leaving_time = 0;
    now->next = next;
}

void keeping_start_project(Editor *editor, Project *project)
{
    set_out(editor, LEAVING_FOR_NEXT, project);
}

void editor_close_project(Editor *editor)
{
    set_out(editor, LEAVING_FOR_HOME, NULL);
}

void editor_ask_to_quit(Editor *editor)
{
    editor_finish_typing(editor);
    set_out(editor, LEAVING_FOR_GOOD, NULL);
}

// ---- Storing ------------------------------------------------------------------------------------

void editor_hurry(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    editor_finish_typing(editor);
    if (!editor->document)
        return;
    document_settle(editor->document);
    outside_take_up(editor);
    now->revision = project_revision(project_of(editor));
    now->wait = 0;
    now->is_hurried = true;
    now->is_in_round = false;
}

void editor_store_anew(Editor *editor)
{
    ledger_reset(&editor->keeping->now.ledger, false);
    editor_hurry(editor);
}

static bool is_time_to_store(const Editor *editor)
{
    const Ongoing *now = &editor->keeping->now;
    const Project *project = project_of(editor);
    if (!project || now->incoming.count)
        return false;
    return now->is_hurried || (!project_is_mid_step(project) &&
                               now->revision == project_revision(project) && now->wait <= 0);
}

bool editor_due_file(Editor *editor, int index, DueFile *due)
{
    Keeping *keeping = editor->keeping;
    Ongoing *now = &keeping->now;
    if (!now->is_in_round && index == 0 && is_time_to_store(editor)) {
        follow(editor);
        ledger_start_round(&now->ledger, project_of(editor));
        now->is_in_round = true;
        now->is_hurried = false;
        now->age = 0;
    }
    now->is_in_round = now->is_in_round && ledger_hand_out(&now->ledger, project_of(editor), index,
                                                           ++keeping->stamps, due);
    return now->is_in_round;
}

void editor_stored(Editor *editor, const char *name, uint64_t stamp, const char *failure)
{
    Ongoing *now = &editor->keeping->now;
    if (ledger_answer(&now->ledger, stamp, failure) && failure)
        now->wait = RETRY_AFTER;
    if (failure && stamp < now->first_stamp)
        editor_say(editor, "%s of the last project was not saved: %s", name, failure);
}

static void pass_time(Editor *editor, float seconds)
{
    Ongoing *now = &editor->keeping->now;
    const Project *project = project_of(editor);
    bool is_mid_step = project_is_mid_step(project);
    now->since_outside += seconds;
    now->wait = fmaxf(now->wait - seconds, 0);
    if (!is_mid_step)
        follow(editor);
    if (is_mid_step || now->revision != project_revision(project))
        now->wait = now->age < LONGEST_DELAY ? PAUSE : 0;
    now->revision = project_revision(project);
    now->age = is_all_stored(editor) ? 0 : now->age + seconds;
}

// Returns whether it has changed.
static bool update_standing(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    Standing before = now->standing;
    const char *failure = ledger_failure(&now->ledger);
    now->standing = failure ? NOT_STORED : is_all_stored(editor) ? ALL_STORED : STORING;
    bool is_settled = !now->is_hurried && !ledger_awaits_answer(&now->ledger);
    if (failure && !now->leaving && (before != NOT_STORED || (now->announces && is_settled)))
        editor_say(editor, "Your work is not saved. %s", failure);
    else if (now->standing == ALL_STORED && (before == NOT_STORED || now->announces))
        editor_say(editor, "Everything is saved.");
    now->announces &= now->standing == STORING || (failure && !is_settled);
    return now->standing != before;
}

bool keeping_update(Editor *editor, float seconds)
{
    Ongoing *now = &editor->keeping->now;
    bool is_new = editor->document && outside_take_up(editor);
    now->is_in_round = false;
    now->leaving_time += seconds;
    if (editor->document)
        pass_time(editor, seconds);
    is_new |= update_standing(editor);
    if (now->leaving && (now->gives_up || is_all_stored(editor))) {
        leave(editor);
        is_new = true;
    }
    is_new |= questions_update(editor);
    editor->wishes.stay = !is_all_stored(editor);
    editor->wishes.asks = now->leaving != STAYING;
    return is_new;
}

// ---- Files in and out ---------------------------------------------------------------------------

static void open_zip(Editor *editor, RcFile zip)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Parcel parcel = {0};
    if (parcel_unzip(&scratch, zip, &parcel, &problems))
        keeping_start_project(editor, project_new(parcel.items, parcel.count));
    else
        editor_say(editor, "%s", parcel_fault(&scratch, &problems));
    problems_clear(&problems);
    arena_clear(&scratch);
}

void editor_drop(Editor *editor, const char *name, Bytes contents)
{
    if (is_archive_name(name))
        open_zip(editor, (RcFile){name, contents.data, contents.size});
    else if (pack_file_is(contents))
        editor_say(editor, "%s: " PARCEL_IS_PACK ".", name);
    else if (editor->document)
        importer_take(editor, name, contents);
    else
        editor_say(editor, "Start or open a game first, and then bring %s into it.", name);
}

static void zip_project(const Project *project, Arena *arena, Writer *zip)
{
    Parcel parcel = {0};
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(project, i)); i++) {
        RcFile *slot = LIST_ADD(arena, parcel);
        if (slot)
            *slot = (RcFile){file->name, file->contents.data, file->contents.size};
    }
    zip_write(parcel.items, parcel.count, zip);
}

void keeping_deliver_zip(Editor *editor)
{
    const EditorHost *host = &editor->options.host;
    if (!host->deliver || !editor->document)
        return;
    Arena scratch = {0};
    Writer zip = {0};
    document_settle(editor->document);
    zip_project(project_of(editor), &scratch, &zip);
    const char *name = export_file_name(&scratch, editor_title(editor), "zip");
    const char *news = !name || scratch.failed || zip.failed
                           ? OUT_OF_MEMORY
                           : host->deliver(host->context, name, writer_bytes(&zip));
    if (news)
        editor_say(editor, "%s", news);
    writer_free(&zip);
    arena_clear(&scratch);
}

Bytes editor_read(const Editor *editor, const char *name)
{
    const ProjectFile *file = editor->document ? project_find(project_of(editor), name) : NULL;
    return file ? file->contents : (Bytes){0};
}

void editor_write(Editor *editor, const char *name, Bytes contents)
{
    if (!editor->document)
        return;
    document_settle(editor->document);
    if (!project_write(project_of(editor), name, contents))
        editor_say(editor, OUT_OF_MEMORY);
    document_end_step(editor->document, "Edit text", false);
    editor->wishes.redraw = true;
}
