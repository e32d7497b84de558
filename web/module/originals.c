// For the Wolfenstein page: finds games and mods among the player's files as the desktop does, and
// opens them. web/page/originals.js is the other side.
//
// The page offers files, makes a call that uses them, and ends the offer. A call that fails leaves
// the reason to `last_errors`.
#include <string.h>

#include "app/loading.h"
#include "author/original.h"
#include "author/zip.h"
#include "module/bridge.h"
#include "module/player.h"
#include "wolf3d/editions.h"

static struct {
    Arena arena;
    LIST(RcFile) files;
    MemoryFiles memory;
    RcProblems problems;
} offer;

// ---- Offering files ----------------------------------------------------------------------------

// 0 if the file is of no use; or else how large it may be.
EXPORT(size_t, size_wanted, const char *name)
{
    return is_archive_name(name)             ? ZIP_MOST_BYTES
           : wolf_role(name) != WOLF_NO_ROLE ? ORIGINAL_LARGEST_FILE
                                             : 0;
}

EXPORT(bool, is_archive, const char *name)
{
    return is_archive_name(name);
}

// Frees all that the files have given.
EXPORT(void, end_offer, void)
{
    arena_clear(&offer.arena);
    problems_clear(&offer.problems);
    memset(&offer, 0, sizeof offer);
}

// The page keeps both until it ends the offer.
EXPORT(void, offer_file, const char *path, const uint8_t *data, size_t size)
{
    RcFile *file = LIST_ADD(&offer.arena, offer.files);
    if (file)
        *file = (RcFile){path, data, size};
}

static Path offered(const char *path)
{
    offer.memory = memory_files(&offer.arena, offer.files.items, offer.files.count);
    return (Path){&offer.memory.system, path};
}

EXPORT(const char *, last_errors, void)
{
    const char *errors = reply_errors(&offer.problems);
    return errors ? errors : "out of memory";
}

// NULL if there is none.
EXPORT(const char *, first_warning, void)
{
    return offer.problems.list.count ? offer.problems.list.items->message : NULL;
}

// ---- Finding what they hold --------------------------------------------------------------------

static void write_files(Writer *text, const OriginalFiles *files, bool with_folders)
{
    FOR_EACH (const WolfFile, file, files->list) {
        write_u8(text, '\t');
        for (const char *at = with_folders ? file->name : wolf_base_name(file->name); *at; at++)
            write_u8(text, strchr("\t\n", *at) ? ' ' : *at);
        write_format(text, "/%zu/%zu", (size_t)file->bytes.data, file->bytes.size);
    }
    write_u8(text, '\n');
}

static bool write_games(Writer *text, Path folder)
{
    OriginalEditions editions = original_editions(&offer.arena, folder);
    FOR_EACH (const OriginalEdition, edition, editions) {
        OriginalFiles files;
        if (!original_read(&offer.arena, (OriginalGame){folder, edition->id}, NULL, 0, &files,
                           &offer.problems))
            return false;
        const char *release =
            wolf_recognise(files.list.items, LAYOUT_UNKNOWN, NULL, &offer.arena).name;
        write_format(text, "%s\t%s", release && wolf_is_release(release) ? "release" : "game",
                     edition->name);
        write_files(text, &files, false);
    }
    return true;
}

static bool write_mod(Writer *text, Path folder)
{
    OriginalFiles files;
    if (!original_read_all(&offer.arena, folder, &files, &offer.problems))
        return false;
    write_format(text, "mod\t");
    write_files(text, &files, true);
    return true;
}

// In a folder or a zip among them, or in all if the path is empty. Each game or mod is a line: its
// kind, its edition, and each file as NAME/ADDRESS/SIZE, between tabs.
EXPORT(const char *, find_originals, const char *path)
{
    Path given = offered(path);
    if (!path_open_zip(&offer.arena, &given, &offer.problems))
        return NULL;
    Path folder = original_find(&offer.arena, given);
    if (!folder.text && !original_report_stray(given, &offer.problems))
        report_error(&offer.problems, in_file(*path ? path : NULL), ORIGINAL_NOT_HERE);
    bool is_found =
        folder.text && (original_is_mod(folder) ? write_mod : write_games)(reply_begin(), folder);
    return is_found && !offer.arena.failed ? reply_end() : NULL;
}

// ---- Opening -----------------------------------------------------------------------------------

// Games are offered in the folders .0, .1 and so on, and a mod in one of its own name.
static OriginalGame offered_game(int number)
{
    return (OriginalGame){offered(arena_format(&offer.arena, ".%d", number))};
}

// The number of the one that suits the mod best, or -1.
EXPORT(int, choose_game, const char *mod, int count)
{
    OriginalGame *games = ARENA_NEW(&offer.arena, OriginalGame, count);
    for (int i = 0; games && i < count; i++)
        games[i] = offered_game(i);
    return games ? original_choose_for(offered(mod), mod, games, count, &offer.problems) : -1;
}

// With the first game that is offered, and the mod unless its name is empty. After false, the last
// game stays open.
EXPORT(bool, open, const uint8_t *pack, size_t size, const char *mod)
{
    OriginalFiles files = {0};
    Path mods[] = {offered(mod)};
    if (!original_read(&offer.arena, offered_game(0), mods, *mod != '\0', &files, &offer.problems))
        return false;
    Game *game = game_from_pack((Bytes){pack, size}, NULL, files.list.items, files.list.count,
                                &offer.problems);
    if (!game || (*mod && !game_add_mod_to_identity(game, mod))) {
        rc_game_close(game);
        return false;
    }
    player_adopt(game);
    return true;
}

EXPORT(const char *, edition, void)
{
    return player_game()->edition;
}
