// raycastle play, the launcher, and replays in a window.
#include <string.h>
#include <time.h>

#include "author/files.h"
#include "author/open.h"
#include "author/watch.h"
#include "cli/commands.h"
#include "platform/desktop.h"
#include "platform/library.h"
#include "platform/paths.h"

enum { DEFAULT_SKILL = 2, WATCH_EVERY_MS = 120, MOST_THREADS = 4 };

// The window and all that lasts for as long as it does.
typedef struct {
    Options options; // its game is the one that is open
    Desktop desktop;
    Painter painter;
    Turn turn; // the last one
    RcGame *game;
    Recording film;
    Arena names;
} Show;

static int open_window(Show *show)
{
    RcProblems problems = {0};
    int status =
        painter_open(&show->painter, &show->options, min_int(SDL_GetCPUCount(), MOST_THREADS));
    const int asked[] = {show->options.width, show->options.height};
    const int *size = show->game && !asked[0] ? show->game->window : asked;
    if (status == STATUS_OK)
        desktop_open(&show->desktop, size[0], size[1], &problems);
    return max_int(status, print_problems(&problems));
}

static void close_show(Show *show)
{
    desktop_close(&show->desktop);
    painter_close(&show->painter);
    rc_game_close(show->game);
    recording_free(&show->film);
    arena_clear(&show->names);
}

static bool start_app(Show *show, AppOptions app)
{
    const Options *options = &show->options;
    app.view = show->painter.view;
    app.skill = options->skill < 0 ? DEFAULT_SKILL : options->skill;
    app.fov = (float)options->fov;
    app.rays = options->rays;
    show->turn.closed = !desktop_start_app(&show->desktop, app);
    if (show->turn.closed)
        fputs("raycastle: out of memory\n", stderr);
    return !show->turn.closed;
}

// False once the app is to end.
static bool take_turn(Show *show)
{
    desktop_turn(&show->desktop, &show->turn);
    return !show->turn.closed && !show->turn.quit;
}

// ---- Editing while playing ---------------------------------------------------------------------

static Watch *watch_game(const Show *show)
{
    Arena scratch = {0};
    const Options *options = &show->options;
    const char *folders[MAX_MODS + 1] = {
        show->game->edition ? NULL : game_folder(&scratch, options->game, bundled_games_folder())};
    memcpy(folders + 1, options->mods, options->mod_count * sizeof *folders);
    Watch *watch = watch_new(folders, options->mod_count + 1);
    arena_clear(&scratch);
    return watch;
}

// After a mistake, the last good version goes on.
static void reload(Show *show)
{
    RcProblems problems = {0};
    RcGame *game = rc_game_open(show->options.game, open_options(&show->options), &problems);
    if (game && app_reload(show->desktop.app, game, &problems)) {
        RcGame *old = show->game;
        show->game = game;
        game = old;
    }
    rc_game_close(game);
    app_show_errors(show->desktop.app, &problems);
    print_problems(&problems);
}

// ---- Going from game to game -------------------------------------------------------------------

// Opens a game in place of the one that is open, or says on screen why not.
static bool change_game(Show *show, const char *path, const char *edition)
{
    Options options = show->options;
    options.game = arena_format(&show->names, "%s", path);
    options.edition = edition ? arena_format(&show->names, "%s", edition) : NULL;
    char *slash = options.game && is_file(path) ? strrchr(options.game, '/') : NULL;
    if (slash)
        *slash = '\0'; // one of a game's files stands for its folder
    RcProblems problems = {0};
    RcGame *game =
        options.game ? rc_game_open(options.game, open_options(&options), &problems) : NULL;
    FOR_EACH (const RcProblem, problem, problems.list) {
        char text[400];
        rc_problem_format(problem, text, sizeof text);
        if (problem->is_error)
            app_say(show->desktop.app, "%s", text);
    }
    print_problems(&problems);
    if (!game)
        return false;
    desktop_stop_app(&show->desktop);
    rc_game_close(show->game);
    show->game = game;
    show->options = options;
    return true;
}

// Returns whether another game has been dropped on it and is open now. A recording and mods are for
// one game, so then there is no changing.
static bool play_game(Show *show, World *world)
{
    const Options *options = &show->options;
    Watch *watch = watch_game(show);
    bool has_changed = false, may_change = !options->record && !options->mod_count;
    if (!options->mod_count)
        library_remember(&show->desktop.home, options->game, options->edition);
    bool runs =
        start_app(show, (AppOptions){show->game, .film = options->record ? &show->film : NULL,
                                     .world = world, .opens_lab = world && options->lab});
    for (Uint64 watched = 0; runs && !has_changed && take_turn(show);) {
        if (SDL_GetTicks64() >= watched + WATCH_EVERY_MS) {
            watched = SDL_GetTicks64();
            if (watch_changed(watch))
                reload(show);
        }
        has_changed =
            *show->turn.dropped && may_change && change_game(show, show->turn.dropped, NULL);
    }
    desktop_stop_app(&show->desktop);
    watch_free(watch);
    return has_changed;
}

static void play_games(Show *show, World *world)
{
    while (play_game(show, world))
        world = NULL;
}

// Returns whether a game has been chosen and is open now.
static bool choose_game(Show *show, const Game *standard)
{
    Library library;
    library_find(&library, &show->desktop.home, bundled_games_folder(), show->painter.view);
    bool chosen = false, runs = start_app(show, (AppOptions){standard, .games = library.games.items,
                                                             .game_count = library.games.count});
    while (runs && !chosen && take_turn(show)) {
        const Whereabouts *place =
            show->turn.launch ? &library.places.items[show->turn.launch - library.games.items]
                              : NULL;
        if (place || *show->turn.dropped)
            chosen = change_game(show, place ? place->path : show->turn.dropped,
                                 place ? place->edition : NULL);
    }
    desktop_stop_app(&show->desktop);
    library_free(&library);
    return chosen;
}

static int run_launcher(Show *show)
{
    const Options *options = &show->options;
    if (options->map || options->has_at || options->record || options->mod_count ||
        options->edition)
        return wrong_call("say which game to play; see raycastle --help");
    RcProblems problems = {0};
    Game *standard = game_open_standard(bundled_games_folder(), &problems);
    int status = print_problems(&problems);
    if (standard && (status = open_window(show)) == STATUS_OK) {
        while (!show->turn.closed && choose_game(show, standard))
            play_games(show, NULL);
    }
    rc_game_close(standard);
    return status;
}

// ---- The commands ------------------------------------------------------------------------------

static int save_film(const Show *show)
{
    const char *path = show->options.record;
    RcProblems problems = {0};
    Writer file = {0};
    recording_write(&show->film, show->game, &file);
    if (!show->film.keyframe_count)
        report_warning(&problems, in_file(path), "nothing was played, so nothing was recorded");
    else if (file.failed)
        report_error(&problems, in_file(path), "out of memory");
    else if (file_write(path, writer_bytes(&file), &problems) && show->film.failed)
        report_warning(&problems, in_file(path), "memory ran out, so the recording ends early");
    writer_free(&file);
    return print_problems(&problems);
}

// Better to hear of it now than after an hour's play.
static int check_film_can_be_saved(const char *path)
{
    RcProblems problems = {0};
    if (is_folder(path))
        report_error(&problems, in_file(path), "it is a folder");
    else if (!is_file(path) && file_write(path, (Bytes){0}, &problems))
        remove(path);
    return print_problems(&problems);
}

static int run_game(Show *show)
{
    const Options *options = &show->options;
    int status = STATUS_OK;
    show->game = open_game(options, &status);
    World *world = show->game && (options->map || options->has_at || options->lab)
                       ? start_world(options, show->game, (uint32_t)time(NULL), &status)
                       : NULL;
    if (status == STATUS_OK && options->record)
        status = check_film_can_be_saved(options->record);
    if (status != STATUS_OK || (status = open_window(show)) != STATUS_OK) {
        world_free(world);
        return status;
    }
    play_games(show, world);
    return options->record ? save_film(show) : STATUS_OK;
}

int command_play(const Options *options)
{
    Show show = {*options};
    int status = options->game ? run_game(&show) : run_launcher(&show);
    close_show(&show);
    return status;
}

int command_lab(const Options *options)
{
    Options lab = *options;
    lab.game = options->game ? options->game : "lab";
    lab.lab = true;
    return command_play(&lab);
}

int watch_replay(const Options *options, const RcGame *game, RcReplay *replay)
{
    Show show = {*options};
    int status = open_window(&show);
    bool runs = status == STATUS_OK && start_app(&show, (AppOptions){game, .replay = replay});
    while (runs)
        runs = take_turn(&show);
    close_show(&show);
    return status;
}
