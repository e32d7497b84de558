// raycastle export: a game as one page or one pack.
#include <string.h>

#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/checker.h"
#include "author/files.h"
#include "author/fonts/needs.h"
#include "author/open.h"
#include "author/web_page.h"
#include "cli/commands.h"
#include "lab/lab.h"
#include "platform/paths.h"

static bool has_extension(const char *path, const char *extension)
{
    return strrchr(path, '.') && names_match(strrchr(path, '.'), extension);
}

static Game *open_checked(const Options *options, RcProblems *problems)
{
    Arena scratch = {0};
    Game *game = rc_game_open(options->game, open_options(options), problems);
    if (game)
        game_check(game, (CheckOptions){0}, &scratch, problems);
    arena_clear(&scratch);
    return game;
}

static WebPage page_for(const Options *options, const Game *game, Bytes pack)
{
    if (game_awaits_original(game)) { // so it is not linked, and has no title yet
        const char *title = node_get(game->pack.layers.items[1], "title");
        return (WebPage){title ? title : "raycastle", pack, PAGE_ASKS_FOR_FILES};
    }
    bool opens_lab = options->lab || lab_is_own_room(&game->maps.items[game_first_map(game)]);
    return (WebPage){game->title, pack, opens_lab ? PAGE_OPENS_LAB : PAGE_PLAYS, game->picture};
}

static void write_export(const Options *options, const Game *game, bool as_page,
                         RcProblems *problems)
{
    Writer fallback = {0}, pack = {0}, html = {0};
    if (as_page)
        write_page_fallback(&game->pack, &fallback);
    pack_file_write_with(game, writer_bytes(&fallback), &pack);
    WebPage page = page_for(options, game, writer_bytes(&pack));
    page.fallback = writer_bytes(&fallback);
    bool is_made = !as_page || web_page_write(page, web_folder(), &html, problems);
    if (fallback.failed || pack.failed || html.failed)
        report_error(problems, in_file(options->output), "out of memory");
    else if (pack.size > MAX_FILE_SIZE)
        report_error(problems, in_file(options->output), "the pack is beyond the limit of %zu MB",
                     MAX_FILE_SIZE >> 20);
    else if (is_made)
        file_write(options->output, writer_bytes(as_page ? &html : &pack), problems);
    writer_free(&fallback);
    writer_free(&pack);
    writer_free(&html);
}

static void check_ownership(const Options *options, bool as_page, RcProblems *problems)
{
    if (as_page)
        report_error(problems, in_file(options->game),
                     "these are the original game's data, which may not be published in a page; "
                     "`raycastle export wolf3d -o FILE.html` makes one that asks players for "
                     "their own");
    else
        report_warning(problems, in_file(options->output),
                       "it holds the original game's data, so it is for your own use only");
}

int command_export(const Options *options)
{
    const char *output = options->output ? options->output : "";
    bool as_page = has_extension(output, ".html") || has_extension(output, ".htm");
    if (!as_page && !has_extension(output, ".pack"))
        return wrong_call("export needs -o FILE.html or -o FILE.pack");
    if (options->lab && !as_page)
        return wrong_call("--lab is for a page; `raycastle lab` opens any pack in the lab");
    RcProblems problems = {0};
    Game *game =
        options->mod_count ? NULL : game_open_definitions(options->game, bundled_games_folder());
    if (game && options->lab) {
        rc_game_close(game);
        return wrong_call("a page that asks for the player's files cannot open in the lab");
    }
    if (!game)
        game = open_checked(options, &problems);
    if (game && game->edition)
        check_ownership(options, as_page, &problems);
    if (game && !problems.errors)
        write_export(options, game, as_page, &problems);
    rc_game_close(game);
    return print_problems(&problems);
}
