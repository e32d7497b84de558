#include "editor/keeping/parcel.h"

#include <string.h>

#include "app/store/pack_file.h"
#include "author/original.h"
#include "author/xml.h"
#include "author/zip.h"

#define IS_ORIGINAL                                                                                \
    "Wolfenstein's own files cannot be edited; `raycastle extract` makes a game of them that can"

// ---- Finding ------------------------------------------------------------------------------------

static bool has_game_xml(Path folder)
{
    Arena scratch = {0};
    bool found = path_look(path_find(&scratch, folder, "game.xml")).is_file;
    arena_clear(&scratch);
    return found;
}

static Bytes read_if_possible(Arena *arena, Path file)
{
    RcProblems ignored = {0};
    Bytes contents = {0};
    path_read(arena, file, "", &contents, &ignored);
    problems_clear(&ignored);
    return contents;
}

static bool awaits_original(Arena *arena, Path folder)
{
    RcProblems ignored = {0};
    Bytes xml = read_if_possible(arena, path_find(arena, folder, "game.xml"));
    const Node *game = xml.size ? xml_read(xml, "", "", arena, &ignored) : NULL;
    problems_clear(&ignored);
    return game && node_says_yes(game, "original");
}

// NULL if there is a game that can be edited.
static const char *refusal_of(Arena *arena, Path path, bool is_zip)
{
    FileFacts facts = path_look(path);
    if (!facts.is_folder)
        return !facts.exists                                 ? "there is no such folder or zip"
               : pack_file_is(read_if_possible(arena, path)) ? PARCEL_IS_PACK
                                                             : "it is neither a folder nor a zip";
    if (has_game_xml(path))
        return awaits_original(arena, path) ? IS_ORIGINAL : NULL;
    // Only a zip is searched, since a folder may be somebody's whole home.
    return (is_zip ? original_find(arena, path).text != NULL : original_is_in(path)) ? IS_ORIGINAL
           : is_zip ? "the zip holds no game.xml"
                    : "the folder holds no game.xml; a new game needs a new or empty folder";
}

bool parcel_find(Arena *arena, Path *path, RcProblems *problems)
{
    Path given = *path;
    if (!path_open_zip(arena, path, problems))
        return false;
    bool is_zip = path->system != given.system;
    Path inner = is_zip ? path_search(arena, *path, has_game_xml) : (Path){0};
    *path = inner.text ? inner : *path;
    const char *refusal = refusal_of(arena, *path, is_zip);
    return !refusal || report_error(problems, in_file(given.text), "%s", refusal);
}

// ---- Listing ------------------------------------------------------------------------------------

static bool ends_with(const char *name, const char *ending)
{
    return strlen(name) >= strlen(ending) && !strcmp(name + strlen(name) - strlen(ending), ending);
}

bool parcel_takes(const char *name)
{
    return *name && *name != '.' && !ends_with(name, "~") && !ends_with(name, ".part") &&
           !(*name == '#' && ends_with(name, "#"));
}

// A folder that is still to be listed.
typedef struct {
    const char *name, *real;
    bool is_linked; // so no more links to folders are followed, and there can be no loop
} Branch;

typedef struct {
    Arena *arena;
    Path root;
    const char *real_root; // with its slash
    LIST(Branch) branches;
    Listing *listing;
    size_t size;
    RcProblems *problems;
} Lister;

static void list_entry(Lister *lister, Branch above, const char *own_name)
{
    Arena *arena = lister->arena;
    const char *name = path_join(arena, above.name, own_name);
    Path path = path_below(arena, lister->root, name);
    FileFacts facts = path_look(path);
    const char *real = facts.is_file || facts.is_folder ? path_resolve(arena, path) : NULL;
    const char *straight = path_join(arena, above.real, own_name);
    if (!real || !straight)
        return;
    if (strncmp(real, lister->real_root, strlen(lister->real_root)) != 0) {
        report_warning(lister->problems, in_file(name),
                       "a symbolic link leads out of the game's folder; put a copy there");
        return;
    }
    bool is_link = strcmp(real, straight) != 0;
    if (facts.is_folder && is_link && above.is_linked)
        return;
    Listed *listed = LIST_ADD(arena, *lister->listing);
    Branch *branch = facts.is_folder ? LIST_ADD(arena, lister->branches) : NULL;
    if (listed)
        *listed = (Listed){name, facts};
    if (branch)
        *branch = (Branch){name, real, is_link || above.is_linked};
    size_t room = PARCEL_MOST_BYTES + 1 - lister->size;
    lister->size += !facts.is_file ? 0 : facts.size < room ? facts.size : room;
}

static bool check_limits(const Lister *lister)
{
    Place place = in_file(lister->root.text);
    if (lister->listing->count > PARCEL_MOST_ENTRIES)
        return report_error(lister->problems, place,
                            "it has more than the editor's limit of %d files and folders",
                            PARCEL_MOST_ENTRIES);
    return lister->size <= PARCEL_MOST_BYTES ||
           report_error(lister->problems, place, "it holds more than the editor's limit of %d MB",
                        (int)(PARCEL_MOST_BYTES >> 20));
}

bool parcel_list(Arena *arena, Path folder, Listing *listing, RcProblems *problems)
{
    const char *real = path_resolve(arena, folder);
    Lister lister = {arena, folder, path_join(arena, real, ""), {0}, listing, 0, problems};
    Branch *top = lister.real_root ? LIST_ADD(arena, lister.branches) : NULL;
    if (top)
        *top = (Branch){"", real};
    for (int i = 0; i < lister.branches.count; i++) {
        Branch branch = lister.branches.items[i];
        FileNames names = path_list(arena, i ? path_below(arena, folder, branch.name) : folder);
        FOR_EACH (const char *, name, names) {
            if (parcel_takes(*name))
                list_entry(&lister, branch, *name);
            if (!check_limits(&lister))
                return false;
        }
    }
    return (top && !arena->failed) || report_error(problems, in_file(folder.text),
                                                   arena->failed ? "out of memory" : "it is gone");
}

// ---- Reading ------------------------------------------------------------------------------------

bool parcel_read(Arena *arena, Path folder, Parcel *parcel, RcProblems *problems)
{
    Listing listing = {0};
    if (!parcel_list(arena, folder, &listing, problems))
        return false;
    FOR_EACH (const Listed, listed, listing) {
        Bytes contents = {0};
        RcFile *file = listed->facts.is_file ? LIST_ADD(arena, *parcel) : NULL;
        Path path = path_below(arena, folder, listed->name);
        if (file && !path_read(arena, path, listed->name, &contents, problems))
            return false;
        if (file)
            *file = (RcFile){listed->name, contents.data, contents.size};
    }
    return !arena->failed || report_error(problems, in_file(folder.text), "out of memory");
}

bool parcel_unzip(Arena *arena, RcFile zip, Parcel *parcel, RcProblems *problems)
{
    MemoryFiles memory = memory_files(arena, &zip, 1);
    Path path = {&memory.system, zip.name};
    return parcel_find(arena, &path, problems) && parcel_read(arena, path, parcel, problems);
}

void parcel_put(Arena *arena, Parcel *parcel, RcFile file)
{
    RcFile copy = {arena_format(arena, "%s", file.name),
                   file.data ? arena_copy(arena, file.data, file.size) : NULL, file.size};
    if (!copy.name || (file.data && !copy.data))
        return;
    RcFile *slot = NULL;
    FOR_EACH (RcFile, old, *parcel)
        slot = strcmp(old->name, copy.name) == 0 ? old : slot;
    if (slot || (slot = LIST_ADD(arena, *parcel)))
        *slot = copy;
}

const char *parcel_fault(Arena *arena, const RcProblems *problems)
{
    const RcProblem *first = problems->list.items;
    FOR_EACH (const RcProblem, problem, problems->list)
        first = problem->is_error && !first->is_error ? problem : first;
    const char *line = !first        ? NULL
                       : first->file ? arena_format(arena, "%s: %s.", first->file, first->message)
                                     : arena_format(arena, "%s.", first->message);
    return line ? line : "There is not enough memory.";
}
