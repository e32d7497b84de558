#include "cli/edit/keeper.h"

#include <string.h>

#include "author/files.h"
#include "author/finder.h"
#include "author/open.h"
#include "author/zip.h"
#include "cli/edit/storing.h"
#include "platform/library.h"

static const char *own_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static void say_fault(Keeper *keeper, RcProblems *problems)
{
    Arena scratch = {0};
    if (problems->errors || problems->list.count)
        editor_say(keeper->editor, "%s",
                   path_for_people(&scratch, parcel_fault(&scratch, problems)));
    problems_clear(problems);
    arena_clear(&scratch);
}

// ---- Opening ------------------------------------------------------------------------------------

typedef enum {
    NOT_EDITABLE,
    OWN_FOLDER,
    EMPTY_PLACE, // for a new game
    TO_BE_COPIED,
} Finding;

// Also if it does not exist, and without a slash at its end.
static const char *absolute(Arena *arena, const char *path)
{
    const char *real = path_resolve(arena, on_disk(path));
    if (real)
        return real;
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    path = arena_string(arena, path, length);
    return !path || is_absolute(path) ? path
                                      : path_join(arena, path_resolve(arena, on_disk(".")), path);
}

static Finding find(Arena *arena, const char *name, const char *bundled, Path *place,
                    RcProblems *problems)
{
    const char *namesake = strchr(name, '/') ? NULL : path_join(arena, bundled, name);
    if (!path_look(on_disk(name)).exists && is_game_folder(namesake))
        name = namesake;
    const char *path = absolute(arena, name);
    if (path && is_file(path) && names_match(own_name(path), "game.xml"))
        path = arena_string(arena, path, max_int((int)(own_name(path) - path) - 1, 1));
    *place = on_disk(path);
    if (!path)
        return report_error(problems, in_file(name), "out of memory");
    bool is_bundled = bundled_name(arena, bundled, path);
    if (!is_bundled && !is_file(path) && !folder_list(arena, path).count &&
        (is_folder(path) || !is_archive_name(path)))
        return EMPTY_PLACE;
    return !parcel_find(arena, place, problems) ? NOT_EDITABLE
           : is_bundled || is_file(path)        ? TO_BE_COPIED
                                                : OWN_FOLDER;
}

bool keeper_can_open(const char *name, const char *bundled, RcProblems *problems)
{
    Arena scratch = {0};
    Path place = {0};
    bool can = find(&scratch, name, bundled, &place, problems) != NOT_EDITABLE;
    arena_clear(&scratch);
    return can;
}

static bool open_files(Keeper *keeper, Parcel files, RcProblems *problems)
{
    return editor_open(keeper->editor, files.items, files.count) ||
           report_error(problems, in_file(NULL), "out of memory");
}

// It may be empty, or missing, if none of it could ever be stored.
static bool open_folder(Keeper *keeper, const char *path, Arena *arena, RcProblems *problems)
{
    GameFolder folder = {path};
    Parcel files = {0};
    if ((is_folder(path) && !game_folder_read(&folder, arena, &files, problems)) ||
        !open_files(keeper, files, problems)) {
        game_folder_clear(&folder);
        return false;
    }
    storing_use_folder(keeper, path);
    folder.path = keeper->folder.path;
    folder.attic = keeper->folder.attic;
    keeper->folder = folder;
    remember_project(keeper->home, path, true);
    storing_offer_rescue(keeper);
    return true;
}

static bool open_copy(Keeper *keeper, Path place, Arena *arena, RcProblems *problems)
{
    Parcel files = {0};
    if (!parcel_read(arena, place, &files, problems) || !open_files(keeper, files, problems))
        return false;
    storing_use_folder(keeper, NULL);
    editor_say(keeper->editor,
               "The original stays as it is. Your first change starts a copy of your own.");
    return true;
}

bool keeper_open(Keeper *keeper, const char *name, RcProblems *problems)
{
    Arena scratch = {0};
    Path place = {0};
    Finding finding = find(&scratch, name, keeper->bundled, &place, problems);
    if (finding == EMPTY_PLACE && storing_has_rescue(keeper, place.text))
        finding = OWN_FOLDER;
    bool is_open = finding == OWN_FOLDER     ? open_folder(keeper, place.text, &scratch, problems)
                   : finding == TO_BE_COPIED ? open_copy(keeper, place, &scratch, problems)
                                             : finding == EMPTY_PLACE;
    if (is_open)
        keeper->new_place =
            finding == EMPTY_PLACE ? arena_format(&keeper->names, "%s", place.text) : NULL;
    if (is_open && problems->list.count)
        editor_say(keeper->editor, "%s", parcel_fault(&scratch, problems));
    keeper->is_listed = false;
    arena_clear(&scratch);
    return is_open;
}

void keeper_drop(Keeper *keeper, const char *dropped)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    const char *path = path_resolve(&scratch, on_disk(dropped));
    const char *name = own_name(path ? path : dropped);
    if (!path || (!is_folder(path) && !names_match(name, "game.xml"))) {
        if (file_read(&scratch, dropped, name, &contents, &problems))
            editor_drop(keeper->editor, name, contents);
    } else if (keeper_can_open(path, keeper->bundled, &problems)) {
        keeper->to_open = arena_format(&keeper->names, "%s", path);
        editor_close_project(keeper->editor);
    }
    say_fault(keeper, &problems);
    arena_clear(&scratch);
}

// ---- The list of projects -----------------------------------------------------------------------

static void list_projects(Keeper *keeper)
{
    Arena scratch = {0};
    Places places = remembered_projects(keeper->home, &scratch);
    LIST(KeptProject) projects = {0};
    FOR_EACH (const Whereabouts, place, places) {
        const char *path = place->path;
        bool is_there = is_game_folder(path) || storing_has_rescue(keeper, path);
        const char *title = title_in_folder(&scratch, path);
        KeptProject *project = is_there ? LIST_ADD(&scratch, projects) : NULL;
        if (project)
            *project = (KeptProject){path, title && *title ? title : own_name(path),
                                     path_for_people(&scratch, path)};
    }
    const char *named = keeper->new_place;
    editor_list_projects(keeper->editor, projects.items, projects.count);
    editor_place_new_games(keeper->editor,
                           path_for_people(&scratch, named ? named : projects_folder(&scratch)),
                           named ? own_name(named) : NULL);
    arena_clear(&scratch);
}

// ---- What the editor asks -----------------------------------------------------------------------

static void open_later(void *context, const char *id)
{
    Keeper *keeper = context;
    keeper->to_open = arena_format(&keeper->names, "%s", id);
}

static void create(void *keeper, const char *title)
{
    storing_find_place(keeper, title);
}

static void forget(void *context, const char *id)
{
    Keeper *keeper = context;
    remember_project(keeper->home, id, false);
    keeper->is_listed = false;
}

static void edit_text_later(void *context, const char *file, int line)
{
    Keeper *keeper = context;
    keeper->to_edit = arena_format(&keeper->names, "%s", file);
    keeper->line = line;
}

static const char *deliver(void *keeper, const char *name, Bytes contents)
{
    return storing_deliver(keeper, name, contents);
}

static void browse_later(void *context, Browse what)
{
    Keeper *keeper = context;
    editor_hurry(keeper->editor); // the dialog may hold everything up
    keeper->is_to_browse = true;
    keeper->choosing = what == BROWSE_ASSETS ? CHOOSE_ASSETS
                       : what == BROWSE_ZIP  ? CHOOSE_ZIP
                                             : CHOOSE_GAME;
}

EditorHost keeper_host(Keeper *keeper)
{
    return (EditorHost){keeper,
                        open_later,
                        create,
                        forget,
                        .browse = chooser_is_offered() ? browse_later : NULL,
                        .can_browse_folders = chooser_is_offered(),
                        .edit_text = edit_text_later,
                        .deliver = deliver};
}

// ---- Turns --------------------------------------------------------------------------------------

// A stranger's game may name any file, and the system might run one of another kind.
static bool is_text_name(const char *name)
{
    static const char *const kinds[] = {".xml", ".lua", ".txt", ".md",  ".json",
                                        ".tmx", ".tsx", ".tmj", ".tsj", ".tx"};
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(kinds); i++) {
        if (names_match(extension, kinds[i]))
            return true;
    }
    return false;
}

// The other program must see the file as it is in the editor.
static void edit_text(Keeper *keeper, const char *name, Arena *arena)
{
    Editor *editor = keeper->editor;
    if (!is_text_name(name) || !editor_read(editor, name).data) {
        editor_say(editor, "%s is not one of this game's text files.", name);
        return;
    }
    if (!keeper->folder.path) {
        storing_find_place(keeper, editor_title(editor));
        editor_store_anew(editor);
    }
    editor_hurry(editor);
    storing_run(keeper, arena);
    Finder finder = {on_disk(keeper->folder.path)};
    const char *path = finder_find(&finder, arena, name).text;
    const char *failure =
        path ? system_edit_text(path, keeper->line) : "It has to be saved before it can be opened.";
    if (failure)
        editor_say(editor, "%s The game is in %s", failure,
                   keeper->folder.path ? path_for_people(arena, keeper->folder.path) : "memory");
}

static void watch(Keeper *keeper, Arena *arena)
{
    RcProblems problems = {0};
    Parcel changes = {0};
    if (keeper->folder.path)
        game_folder_watch(&keeper->folder, arena, &changes, &problems);
    FOR_EACH (const RcFile, file, changes)
        editor_take_outside(keeper->editor, *file);
    say_fault(keeper, &problems);
}

static void tend_project(Keeper *keeper, bool is_leaving)
{
    Arena scratch = {0};
    if (keeper->to_edit)
        edit_text(keeper, keeper->to_edit, &scratch);
    storing_run(keeper, &scratch);
    watch(keeper, &scratch);
    keeper->to_edit = NULL;
    keeper->to_open = is_leaving ? keeper->to_open : NULL;
    keeper->is_listed = false;
    arena_clear(&scratch);
}

// What is chosen is as good as dropped. A double click opens one dialog.
static void browse(Keeper *keeper)
{
    Chooser *chooser = &keeper->chooser;
    if (keeper->is_to_browse && !chooser->is_open && !chooser_open(chooser, keeper->choosing))
        editor_say(keeper->editor, "No dialog could be opened. Drop the file on this window.");
    keeper->is_to_browse = false;
    if (!chooser->is_open || !chooser_is_done(chooser))
        return;
    Arena scratch = {0};
    write_u8(&chooser->answer, 0);
    const char *answer = chooser->answer.failed ? NULL : (const char *)chooser->answer.data;
    FileNames paths = file_names_split(&scratch, answer, "\n");
    FOR_EACH (const char *, path, paths)
        keeper_drop(keeper, *path);
    chooser_close(chooser);
    arena_clear(&scratch);
}

void keeper_turn(Keeper *keeper, bool is_leaving)
{
    if (editor_title(keeper->editor)) {
        tend_project(keeper, is_leaving);
    } else if (keeper->to_open) {
        RcProblems problems = {0};
        keeper_open(keeper, keeper->to_open, &problems);
        keeper->to_open = NULL;
        say_fault(keeper, &problems);
    } else if (!keeper->is_listed) {
        list_projects(keeper);
        keeper->is_listed = true;
    }
    browse(keeper);
}

// A file that has been overtaken takes another round, in which both versions are stored.
bool keeper_close(Keeper *keeper, RcProblems *problems)
{
    enum { MOST_ROUNDS = 3 };
    Arena scratch = {0};
    const char *failure = NULL;
    for (int i = 0; keeper->editor && i < MOST_ROUNDS; i++) {
        editor_input(keeper->editor, (Input){INPUT_FOCUS}); // which calls off a drag
        editor_hurry(keeper->editor);
        failure = storing_run(keeper, &scratch);
    }
    if (failure)
        report_error(problems, in_file(NULL), "your work is not saved: %s", failure);
    chooser_close(&keeper->chooser);
    game_folder_clear(&keeper->folder);
    arena_clear(&keeper->names);
    arena_clear(&scratch);
    return !failure;
}
