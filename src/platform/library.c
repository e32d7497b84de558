#include "platform/library.h"

#include <string.h>

#include "author/files.h"
#include "author/open.h"
#include "author/original.h"
#include "author/original_sets.h"
#include "author/png.h"
#include "author/xml.h"
#include "author/zip.h"
#include "platform/shops.h"
#include "wolf3d/editions.h"

// ---- Finding a map set's game ------------------------------------------------------------------

static bool choose_among(Places places, Path mod, Whereabouts *place, RcProblems *problems)
{
    Arena scratch = {0};
    OriginalGame *games = ARENA_NEW(&scratch, OriginalGame, places.count);
    int count = games ? places.count : 0;
    for (int i = 0; i < count; i++)
        games[i] = (OriginalGame){game_original_folder(&scratch, places.items[i].path),
                                  places.items[i].edition};
    int chosen = original_choose_for(mod, mod.text, games, count, problems);
    bool is_chosen = chosen >= 0 && chosen < count;
    if (is_chosen)
        *place = (Whereabouts){places.items[chosen].path, places.items[chosen].edition, mod.text};
    arena_clear(&scratch);
    return is_chosen;
}

static void add_place(Arena *arena, Places *places, Whereabouts place)
{
    Whereabouts *slot = LIST_ADD(arena, *places);
    if (slot)
        *slot = place;
}

// It keeps the game that it was played over, since its saves are for that one. Another fan's whole
// game is the last choice.
static bool place_map_set(Library *library, Path mod, Whereabouts *place, RcProblems *problems)
{
    Arena *arena = &library->arena;
    Places former = {0}, stock = {0}, fans = {0};
    FOR_EACH (const Whereabouts, set, library->map_sets) {
        if (whereabouts_match(*set, (Whereabouts){.mod = mod.text}))
            add_place(arena, &former, *set);
        if (!set->mod)
            add_place(arena, &fans, *set);
    }
    FOR_EACH (const Original, original, library->originals)
        add_place(arena, original->has_stock_maps ? &stock : &fans, original->place);
    RcProblems ignored = {0};
    bool is_placed = choose_among(former, mod, place, &ignored) ||
                     choose_among(stock, mod, place, &ignored) ||
                     choose_among(fans, mod, place, &ignored) ||
                     choose_among(stock.count ? stock : fans, mod, place, problems);
    problems_clear(&ignored);
    return is_placed;
}

// NULL if the file is no part of a game.
static const char *folder_of_part(Arena *arena, const char *file)
{
    const char *folder = arena_string(arena, file, strrchr(file, '/') - file);
    Path path = on_disk(folder);
    bool is_part = is_game_folder(folder) || file_sets_in(arena, path).count ||
                   (original_is_in(path) && !original_is_mod(path));
    return is_part ? folder : NULL;
}

bool library_place(Library *library, const char *path, Whereabouts *place, RcProblems *problems)
{
    Arena scratch = {0};
    const char *real = path_resolve(&library->arena, on_disk(path));
    if (!real)
        return report_error(problems, in_file(path), "it is not there");
    if (is_file(real) && !is_archive_name(real) && !is_pack_file(real) &&
        !(real = folder_of_part(&library->arena, real)))
        return report_error(problems, in_file(path),
                            "it is not a game or a set of maps; drop a folder or a zip");
    *place = (Whereabouts){real};
    Path folder = on_disk(real);
    bool is_placed = path_open_zip(&scratch, &folder, problems) &&
                     (!original_is_mod(folder) || place_map_set(library, folder, place, problems));
    arena_clear(&scratch);
    return is_placed;
}

// ---- Listing -----------------------------------------------------------------------------------

static bool is_listed(const Library *library, Whereabouts place)
{
    FOR_EACH (const Whereabouts, listed, library->places) {
        if (whereabouts_match(*listed, place))
            return true;
    }
    return false;
}

static void add(Library *library, Launchable game, Whereabouts place)
{
    Whereabouts *slot = game.title && game.note ? LIST_ADD(&library->arena, library->places) : NULL;
    Launchable *entry = slot ? LIST_ADD(&library->arena, library->games) : NULL;
    if (entry)
        *slot = place, *entry = game;
    library->places.count = library->games.count;
}

static void offer_map_set(Library *library, Whereabouts place)
{
    Arena *arena = &library->arena;
    Path own = on_disk(whereabouts_own_path(place));
    if (path_look(own).exists && !is_listed(library, place))
        add(library,
            (Launchable){path_title(arena, own),
                         arena_format(arena, "A map set with saves of its own, in %s", own.text)},
            place);
}

static void offer_missing_map_set(Library *library, Whereabouts place)
{
    Arena *arena = &library->arena;
    Path own = on_disk(whereabouts_own_path(place));
    if (!is_listed(library, place))
        add(library,
            (Launchable){arena_format(arena, "%s (missing)", path_title(arena, own)),
                         arena_format(arena,
                                      "If you have moved it, drop it on this window again. Its "
                                      "saves are kept. It was in %s",
                                      own.text),
                         .is_missing = true},
            place);
}

static bool is_map_set(const Library *library, Whereabouts place)
{
    FOR_EACH (const Whereabouts, set, library->map_sets) {
        if (whereabouts_match(*set, place))
            return true;
    }
    return place.mod;
}

static bool has_copy(const Library *library, uint64_t fingerprint)
{
    FOR_EACH (const Original, original, library->originals) {
        if (original->fingerprint == fingerprint)
            return true;
    }
    return false;
}

// Returns the name of its release, or NULL unless it is whole and the first of its copies.
static const char *add_original(Library *library, Path folder, Whereabouts place)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    OriginalFiles files;
    const char *release = NULL;
    if (original_read(&scratch, (OriginalGame){folder, place.edition}, NULL, 0, &files, &ignored) &&
        files.list.count == WOLF_ROLES) {
        WolfEdition edition =
            wolf_recognise(files.list.items, LAYOUT_UNKNOWN, NULL, &library->arena);
        uint64_t fingerprint = HASH_START;
        FOR_EACH (const WolfFile, file, files.list)
            fingerprint = hash_bytes(fingerprint, file->bytes);
        Original *slot =
            has_copy(library, fingerprint) ? NULL : LIST_ADD(&library->arena, library->originals);
        if (slot) {
            *slot = (Original){place, fingerprint, edition.stock_maps};
            release = edition.name;
        }
    }
    problems_clear(&ignored);
    arena_clear(&scratch);
    return release;
}

// A fan's whole game goes by the name of its folder, if it has that to itself. With an edition in
// `whole`, only that one is offered.
static void offer_editions(Library *library, Path folder, Whereabouts whole, bool has_own_name)
{
    Arena *arena = &library->arena;
    OriginalEditions editions = original_editions(arena, folder);
    FOR_EACH (const OriginalEdition, edition, editions) {
        Whereabouts place = {whole.path, edition->id};
        if (is_listed(library, place) ||
            (whole.edition && !names_match(whole.edition, edition->id)))
            continue;
        const char *release = add_original(library, folder, place);
        if (!release)
            continue;
        bool is_fans = has_own_name && editions.count == 1 && !wolf_is_release(release);
        add(library,
            (Launchable){is_fans ? path_title(arena, on_disk(whole.path)) : edition->name,
                         arena_format(arena, "Your files (%s), in %s", release, whole.path)},
            place);
    }
}

static void offer_originals_in(Library *library, const char *folder, bool has_own_name)
{
    const char *real = path_resolve(&library->arena, on_disk(folder));
    offer_editions(library, on_disk(real), (Whereabouts){real}, has_own_name);
}

const char *title_in_folder(Arena *arena, const char *folder)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    Bytes xml = {0};
    const Node *game =
        path_read(&scratch, path_find(&scratch, on_disk(folder), "game.xml"), "", &xml, &ignored)
            ? xml_read(xml, "", "", &scratch, &ignored)
            : NULL;
    const char *title = game && !node_says_yes(game, "original") ? node_get(game, "title") : NULL;
    title = title ? arena_format(arena, "%s", title) : NULL;
    problems_clear(&ignored);
    arena_clear(&scratch);
    return title;
}

static void offer_own_game(Library *library, const char *path)
{
    Arena *arena = &library->arena;
    const char *title = title_in_folder(arena, path);
    bool is_bundled = bundled_name(arena, library->bundled, path);
    if (!is_listed(library, (Whereabouts){path}) && (title || !is_bundled))
        add(library,
            (Launchable){title ? title : path_title(arena, on_disk(path)),
                         is_bundled ? "Comes with raycastle." : path},
            (Whereabouts){path});
}

// Whatever is at the path; with an edition, only that one of Wolfenstein.
static void offer(Library *library, const char *path, const char *edition)
{
    Arena scratch = {0};
    path = path_resolve(&library->arena, on_disk(path));
    Path original = is_game_folder(path) ? (Path){0} : game_original_folder(&scratch, path);
    if (original.text)
        offer_editions(library, original, (Whereabouts){path, edition}, true);
    else if (is_file(path) || is_game_folder(path))
        offer_own_game(library, path);
    arena_clear(&scratch);
}

static FileNames paths_in(Arena *arena, const char *folder)
{
    FileNames paths = folder_list(arena, folder);
    FOR_EACH (const char *, path, paths)
        *path = path_join(arena, folder, *path);
    return paths;
}

// What the player has put in raycastle's own folder, beside the folders that it makes there.
static FileNames brought_to(Arena *arena, const char *data)
{
    FileNames paths = paths_in(arena, data), brought = {paths.items};
    FOR_EACH (const char *, path, paths) {
        if (is_zip_name(*path) || original_find(arena, on_disk(*path)).text)
            brought.items[brought.count++] = *path;
    }
    return brought;
}

static void offer_if_map_set(Library *library, const char *path)
{
    RcProblems ignored = {0};
    Whereabouts place = {0};
    if (library_place(library, path, &place, &ignored) && place.mod)
        offer_map_set(library, place);
    problems_clear(&ignored);
}

static bool has_original(const Library *library)
{
    FOR_EACH (const Whereabouts, set, library->map_sets) {
        if (!set->mod && is_listed(library, *set))
            return true;
    }
    return library->originals.count > 0;
}

static void offer_advice(Library *library, const char *data)
{
    add(library,
        (Launchable){
            "Wolfenstein 3D: where to put it",
            arena_format(&library->arena,
                         "Not found. Drop your own copy's folder or zip on this window, or "
                         "put it in %s. Spear of Destiny and the free shareware play too.",
                         data ? data : "the current folder"),
            .is_missing = true},
        (Whereabouts){0});
}

// Every edition in the folders of what has been played, or has had a mod played over it.
static void offer_neighbours(Library *library, Places played)
{
    for (int i = 0; i < played.count; i++) {
        const Whereabouts *place = &played.items[i];
        bool is_seen = !place->edition || (!place->mod && is_map_set(library, *place));
        for (int j = 0; j < i && !is_seen; j++)
            is_seen = strcmp(played.items[j].path, place->path) == 0 && played.items[j].mod;
        if (!is_seen)
            offer(library, place->path, NULL);
    }
}

static void offer_missing_map_sets(Library *library)
{
    int present = library->games.count;
    FOR_EACH (const Whereabouts, set, library->map_sets)
        offer_missing_map_set(library, *set);
    if (library->games.count > present)
        add(library,
            (Launchable){"Forget what is missing",
                         "Takes the missing map sets off this list. Their saves are kept."},
            (Whereabouts){0});
}

static Image editor_picture(Library *library)
{
    Arena *arena = &library->arena;
    RcProblems ignored = {0};
    Bytes file = {0};
    Image image = {0};
    const char *path = path_join(arena, library->bundled, "templates/shooter/cover.png");
    bool is_read =
        file_read(arena, path, "", &file, &ignored) && png_read(file, "", arena, &image, &ignored);
    problems_clear(&ignored);
    return is_read ? image : (Image){0};
}

// The editor by itself, and with the first game in the list that is the player's own.
static void offer_editor(Library *library)
{
    Arena *arena = &library->arena;
    library->first_tool = library->games.count;
    add(library,
        (Launchable){"Make a game",
                     "Opens the editor. Start from an empty room, a shooter or a story, or remix a "
                     "game."},
        (Whereabouts){0});
    for (int i = 0; i < library->first_tool; i++) {
        Whereabouts place = library->places.items[i];
        if (place.mod || bundled_name(arena, library->bundled, place.path) ||
            !is_game_folder(place.path))
            continue;
        add(library,
            (Launchable){arena_format(arena, "Edit %s", library->games.items[i].title),
                         arena_format(arena, "Opens the editor on %s", place.path)},
            place);
        break;
    }
    library->tool_count = library->games.count - library->first_tool;
}

bool library_opens_editor(const Library *library, int index)
{
    return index >= library->first_tool && index < library->first_tool + library->tool_count;
}

void library_find(Library *library, Home *home, const char *bundled)
{
    *library = (Library){.bundled = bundled};
    Arena *arena = &library->arena;
    library->map_sets = remembered_map_sets(home, arena);
    Places recent = remembered_games(home, bundled, arena),
           projects = remembered_projects(home, arena);
    FileNames own = paths_in(arena, bundled), brought = brought_to(arena, home->data);
    FileNames installed = installed_originals(arena);
    FOR_EACH (const Whereabouts, place, recent) {
        if (is_map_set(library, *place))
            offer_map_set(library, *place);
        else
            offer(library, place->path, place->edition);
    }
    if (projects.count)
        offer(library, projects.items->path, NULL);
    FOR_EACH (const char *, path, own)
        offer(library, *path, NULL);
    offer_editor(library);
    offer_neighbours(library, recent);
    offer_neighbours(library, library->map_sets);
    offer_originals_in(library, ".", true);
    FOR_EACH (const char *, path, brought)
        offer(library, *path, NULL);
    offer_originals_in(library, home->data, false);
    FOR_EACH (const char *, path, installed)
        offer_originals_in(library, original_find(arena, on_disk(*path)).text, false);
    FOR_EACH (const Whereabouts, set, library->map_sets)
        offer_map_set(library, *set);
    FOR_EACH (const char *, path, brought)
        offer_if_map_set(library, *path);
    if (!has_original(library))
        offer_advice(library, home->data);
    offer_missing_map_sets(library);
}

bool library_add_pictures(Library *library)
{
    if (!library->previews)
        library->previews =
            previews_start(library->places.items, library->places.count, library->bundled);
    int before = library->previewed;
    for (const GamePreview *preview;
         (preview = previews_get(library->previews, library->previewed));) {
        Launchable *game = &library->games.items[library->previewed++];
        const char *note = preview->fault && !game->is_missing
                               ? arena_format(&library->arena, "It does not open: %s. %s",
                                              preview->fault, game->note)
                               : NULL;
        bool is_editor = library->tool_count && game == &library->games.items[library->first_tool];
        game->picture = is_editor ? editor_picture(library) : preview->picture;
        if (preview->title && !library_opens_editor(library, library->previewed - 1))
            game->title = preview->title;
        game->note = note ? note : game->note;
    }
    return library->previewed > before;
}

void library_free(Library *library)
{
    previews_free(library->previews);
    arena_clear(&library->arena);
    *library = (Library){0};
}
