// raycastle export: a game as one page, one pack or one Windows program.
#include <string.h>

#include "author/export.h"
#include "author/files.h"
#include "author/open.h"
#include "author/windows/program.h"
#include "cli/commands.h"
#include "platform/paths.h"
#include "platform/previews.h"

typedef enum { AS_NOTHING, AS_PAGE, AS_PACK, AS_PROGRAM } Form;

static bool has_extension(const char *path, const char *extension)
{
    return strrchr(path, '.') && names_match(strrchr(path, '.'), extension);
}

static bool export_program(const Game *game, Writer *zip, RcProblems *problems)
{
    Arena scratch = {0};
    Writer pack = {0};
    bool is_made = export_pack(game, &pack, problems);
    RcView *view = is_made ? rc_view_new(NULL, NULL) : NULL;
    WindowsProgram program = {game->title, view ? game_picture(game, view, &scratch) : (Image){0},
                              writer_bytes(&pack)};
    zip->failed |= !program.picture.width;
    is_made =
        is_made && (zip->failed || windows_game_write(program, windows_folder(), zip, problems));
    rc_view_free(view);
    writer_free(&pack);
    arena_clear(&scratch);
    return is_made;
}

static void write_export(const Options *options, const Game *game, Form form, RcProblems *problems)
{
    Writer file = {0};
    if (form == AS_PAGE   ? export_page(game, options->lab, on_disk(web_folder()), &file, problems)
        : form == AS_PACK ? export_pack(game, &file, problems)
                          : export_program(game, &file, problems))
        file_write_all(options->output, &file, problems);
    writer_free(&file);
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
        game = rc_game_open(options->game, open_options(options), &problems);
    if (game && game->edition)
        check_ownership(options, form, &problems);
    if (game && !problems.errors)
        write_export(options, game, form, &problems);
    rc_game_close(game);
    return print_problems(&problems);
}
