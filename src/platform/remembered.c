#include "platform/remembered.h"

#include <string.h>

#include "author/files.h"
#include "author/open.h"
#include "author/original.h"
#include "author/zip.h"

typedef struct {
    const char *name;
    int most;
} ListFile;

static const ListFile recent_games = {RECENT_GAMES, 8}, map_sets = {MAP_SETS, 500},
                      projects = {PROJECTS, 200};

const char *whereabouts_own_path(Whereabouts place)
{
    return place.mod ? place.mod : place.path;
}

static bool texts_match(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") == 0;
}

bool whereabouts_match(Whereabouts a, Whereabouts b)
{
    return texts_match(a.mod, b.mod) &&
           (a.mod || (texts_match(a.path, b.path) && texts_match(a.edition, b.edition)));
}

const char *bundled_name(Arena *arena, const char *bundled, const char *path)
{
    const char *folder = path_resolve(arena, on_disk(bundled));
    size_t length = folder ? strlen(folder) : 0;
    bool is_within = folder && path && strncmp(path, folder, length) == 0 && path[length] == '/';
    return is_within ? path + length + 1 : NULL;
}

// ---- Reading -----------------------------------------------------------------------------------

// Cuts off the text up to a tab. NULL if there is none.
static const char *take_field(char **line)
{
    char *field = *line;
    size_t length = strcspn(field, "\t");
    *line += length + (field[length] == '\t');
    field[length] = '\0';
    return length ? field : NULL;
}

static Places read_list(Home *home, ListFile list, Arena *arena)
{
    RcProblems ignored = {0};
    Bytes file = {0};
    Places places = {0};
    home_host(home).read(home, list.name, arena, &file, &ignored);
    Reader reader = text_reader(file);
    char *rest = NULL, *text = file.size ? arena_string(arena, (const char *)file.data + reader.at,
                                                        reader_left(&reader))
                                         : NULL;
    for (char *line = text ? strtok_r(text, "\r\n", &rest) : NULL; line && places.count < list.most;
         line = strtok_r(NULL, "\r\n", &rest)) {
        Whereabouts place = {take_field(&line)};
        place.edition = take_field(&line);
        place.mod = take_field(&line);
        Whereabouts *slot = place.path ? LIST_ADD(arena, places) : NULL;
        if (slot)
            *slot = place;
    }
    problems_clear(&ignored);
    return places;
}

Places remembered_games(Home *home, const char *bundled, Arena *arena)
{
    Places places = read_list(home, recent_games, arena);
    FOR_EACH (Whereabouts, place, places)
        place->path =
            is_absolute(place->path) ? place->path : path_join(arena, bundled, place->path);
    return places;
}

Places remembered_map_sets(Home *home, Arena *arena)
{
    return read_list(home, map_sets, arena);
}

Places remembered_projects(Home *home, Arena *arena)
{
    return read_list(home, projects, arena);
}

// ---- Writing -----------------------------------------------------------------------------------

static void write_line(Writer *text, Whereabouts place)
{
    write_format(text, "%s", place.path);
    if (place.edition || place.mod)
        write_format(text, "\t%s", place.edition ? place.edition : "");
    if (place.mod)
        write_format(text, "\t%s", place.mod);
    write_u8(text, '\n');
}

static bool has_moved_to(Whereabouts old, Whereabouts place, Arena *arena)
{
    Path from = on_disk(whereabouts_own_path(old)), to = on_disk(whereabouts_own_path(place));
    return is_absolute(from.text) && !path_look(from).exists &&
           texts_match(path_title(arena, from), path_title(arena, to));
}

// Takes the place out of the list, and puts it first if it is to be kept.
static void change_list(Home *home, ListFile list, Whereabouts place, bool keeps)
{
    Arena scratch = {0};
    RcProblems ignored = {0}; // the lists are only a convenience
    Host host = home_host(home);
    Writer text = {0};
    host.lock_store(home, true);
    Places places = read_list(home, list, &scratch);
    if (keeps)
        write_line(&text, place);
    FOR_EACH (const Whereabouts, old, places) {
        if (!whereabouts_match(*old, place) && !(keeps && has_moved_to(*old, place, &scratch)))
            write_line(&text, *old);
    }
    if (!text.failed && !scratch.failed)
        host.write(home, list.name, writer_bytes(&text), &ignored);
    host.lock_store(home, false);
    writer_free(&text);
    problems_clear(&ignored);
    arena_clear(&scratch);
}

static bool fits_a_line(const char *path)
{
    return path && !strpbrk(path, "\t\r\n");
}

void remember_game(Home *home, const char *bundled, Whereabouts place, bool is_map_set)
{
    Arena scratch = {0};
    const char *found = is_file(place.path) || is_folder(place.path)
                            ? place.path
                            : path_join(&scratch, bundled, place.path);
    Whereabouts real = {path_resolve(&scratch, on_disk(found)), place.edition,
                        path_resolve(&scratch, on_disk(place.mod))};
    const char *name = bundled_name(&scratch, bundled, real.path);
    if (!real.edition &&
        !is_game_folder(found)) { // so that a game has one line, however it was started
        OriginalEditions all = original_editions(&scratch, game_original_folder(&scratch, found));
        real.edition = all.count ? all.items->id : NULL;
    }
    real.path = name ? name : real.path;
    if (fits_a_line(real.path) && (!place.mod || fits_a_line(real.mod))) {
        change_list(home, recent_games, real, true);
        if (is_map_set)
            change_list(home, map_sets, real, true);
    }
    arena_clear(&scratch);
}

void remember_project(Home *home, const char *folder, bool keeps)
{
    if (fits_a_line(folder))
        change_list(home, projects, (Whereabouts){folder}, keeps);
}

void forget_missing_map_sets(Home *home)
{
    Arena scratch = {0};
    Places sets = remembered_map_sets(home, &scratch);
    FOR_EACH (const Whereabouts, set, sets) {
        if (!path_look(on_disk(whereabouts_own_path(*set))).exists)
            change_list(home, map_sets, *set, false);
    }
    arena_clear(&scratch);
}
