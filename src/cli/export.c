// raycastle export: a game as one page, one pack or one Windows program.
#include <string.h>

#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/check/checker.h"
#include "author/files.h"
#include "author/fonts/needs.h"
#include "author/open.h"
#include "author/web_page.h"
#include "author/windows/program.h"
#include "cli/commands.h"
#include "lab/lab.h"
#include "platform/paths.h"
#include "platform/previews.h"

typedef enum { AS_NOTHING, AS_PAGE, AS_PACK, AS_PROGRAM } Form;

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

static bool write_program(const Game *game, Bytes pack, Writer *zip, RcProblems *problems)
{
    Arena scratch = {0};
    RcView *view = rc_view_new(NULL, NULL);
    WindowsProgram program = {game->title, view ? game_picture(game, view, &scratch) : (Image){0},
                              pack};
    zip->failed |= !program.picture.width;
    bool is_made = zip->failed || windows_game_write(program, windows_folder(), zip, problems);
    rc_view_free(view);
    arena_clear(&scratch);
    return is_made;
}

static void write_export(const Options *options, const Game *game, Form form, RcProblems *problems)
{
    Writer fallback = {0}, pack = {0}, wrapped = {0};
    if (form == AS_PAGE)
        write_page_fallback(&game->pack, &fallback);
    pack_file_write_with(game, writer_bytes(&fallback), &pack);
    WebPage page = page_for(options, game, writer_bytes(&pack));
    page.fallback = writer_bytes(&fallback);
    bool is_made =
        form == AS_PACK || (form == AS_PAGE ? web_page_write(page, web_folder(), &wrapped, problems)
                                            : write_program(game, page.pack, &wrapped, problems));
    if (fallback.failed || pack.failed || wrapped.failed)
        report_error(problems, in_file(options->output), "out of memory");
    else if (pack.size > MAX_FILE_SIZE)
        report_error(problems, in_file(options->output), "the pack is beyond the limit of %zu MB",
                     MAX_FILE_SIZE >> 20);
    else if (is_made)
        file_write(options->output, writer_bytes(form == AS_PACK ? &pack : &wrapped), problems);
    writer_free(&fallback);
    writer_free(&pack);
    writer_free(&wrapped);
}

static void check_ownership(const Options *options, Form form, RcProblems *problems)
{
    if (form == AS_PACK)
        report_warning(problems, in_file(options->output),
                       "it holds the original game's data, so it is for your own use only");
    else
        report_error(problems, in_file(options->game),
                     "these are the original game's data, which may not be published in a %s; "
                     "`raycastle export wolf3d -o FILE.html` makes a page that asks players for "
                     "their own",
                     form == AS_PAGE ? "page" : "program");
}

// AS_NOTHING after a message about a wrong call.
static Form chosen_form(const Options *options)
{
    const char *output = options->output ? options->output : "", *target = options->target;
    Form form = has_extension(output, ".html") || has_extension(output, ".htm") ? AS_PAGE
                : has_extension(output, ".pack")                                ? AS_PACK
                                                                                : AS_NOTHING;
    if (target && names_match(target, "windows")) {
        if (has_extension(output, ".zip"))
            return AS_PROGRAM;
        wrong_call("export --for windows needs -o FILE.zip");
    } else if (target && !names_match(target, "web")) {
        wrong_call("--for takes web or windows, not \"%s\"", target);
    } else if (target && form != AS_PAGE) {
        wrong_call("export --for web needs -o FILE.html");
    } else if (form == AS_NOTHING) {
        wrong_call("export needs -o FILE.html or -o FILE.pack, or --for windows -o FILE.zip");
    } else {
        return form;
    }
    return AS_NOTHING;
}

int command_export(const Options *options)
{
    Form form = chosen_form(options);
    if (form == AS_NOTHING)
        return STATUS_BAD_CALL;
    if (options->lab && form != AS_PAGE)
        return wrong_call("--lab is for a page; `raycastle lab` opens any pack in the lab");
    RcProblems problems = {0};
    Game *game =
        options->mod_count ? NULL : game_open_definitions(options->game, bundled_games_folder());
    if (game && (options->lab || form == AS_PROGRAM)) {
        rc_game_close(game);
        return wrong_call(
            options->lab ? "a page that asks for the player's files cannot open in the lab"
                         : "this game needs the player's own files, which raycastle.exe plays");
    }
    if (!game)
        game = open_checked(options, &problems);
    if (game && game->edition)
        check_ownership(options, form, &problems);
    if (game && !problems.errors)
        write_export(options, game, form, &problems);
    rc_game_close(game);
    return print_problems(&problems);
}
