#include "cli/show.h"

#include <string.h>

#include "app/loading.h"
#include "author/files.h"
#include "author/open.h"
#include "author/watch.h"
#include "lab/lab.h"
#include "platform/library.h"
#include "platform/paths.h"
#include "platform/workers.h"

enum { WATCH_EVERY_MS = 120, MOST_THREADS = 4 };

int show_open(Show *show)
{
    RcProblems problems = {0};
    int status =
        painter_open(&show->painter, &show->options, min_int(processor_count(), MOST_THREADS));
    const int asked[] = {show->options.width, show->options.height};
    const int *size =
        show->game && show->game->has_window && !asked[0] ? show->game->window : asked;
    if (status == STATUS_OK)
        desktop_open(&show->desktop, size[0], size[1], &problems);
    return max_int(status, print_problems(&problems));
}

int show_close(Show *show)
{
    desktop_close(&show->desktop);
    painter_close(&show->painter);
    rc_game_close(show->game);
    recording_free(&show->film);
    arena_clear(&show->names);
    return show->has_failed ? STATUS_BAD_DATA : STATUS_OK;
}

bool show_start(Show *show, AppOptions app)
{
    const Options *options = &show->options;
    app.view = show->painter.view;
    app.tool = &lab_tool;
    app.skill = chosen_skill(options);
    app.fov = (float)options->fov;
    app.rays = options->rays;
    show->turn.closed = show->has_failed = !desktop_start_app(&show->desktop, app);
    if (show->turn.closed)
        fputs("raycastle: out of memory\n", stderr);
    return !show->turn.closed;
}

bool show_turn(Show *show)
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

bool show_change_game(Show *show, const char *path, const char *edition)
{
    Options options = show->options;
    options.game = arena_format(&show->names, "%s", path);
    options.edition = edition ? arena_format(&show->names, "%s", edition) : NULL;
    bool is_part = options.game && is_file(path) && !is_pack_file(path);
    char *slash = is_part ? strrchr(options.game, '/') : NULL;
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

// The lab's own room is no game, so however it was chosen it opens in the lab.
static AppOptions way_to_start(Show *show, World *world)
{
    const Game *game = show->game;
    int first = game_first_map(game);
    bool is_lab = !world && lab_is_own_room(&game->maps.items[first]);
    RcProblems problems = {0};
    if (is_lab)
        world = rc_world_new(game, first, chosen_skill(&show->options), 0, &problems);
    print_problems(&problems);
    return (AppOptions){game, .film = show->options.record ? &show->film : NULL, .world = world,
                        .opens_tool = world && (is_lab || show->options.lab)};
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
    bool runs = show_start(show, way_to_start(show, world));
    for (uint64_t watched = 0; runs && !has_changed && show_turn(show);) {
        if (show->turn.milliseconds >= watched + WATCH_EVERY_MS) {
            watched = show->turn.milliseconds;
            if (watch_changed(watch))
                reload(show);
        }
        has_changed =
            *show->turn.dropped && may_change && show_change_game(show, show->turn.dropped, NULL);
    }
    desktop_stop_app(&show->desktop);
    watch_free(watch);
    return has_changed;
}

void show_play(Show *show, World *world)
{
    while (play_game(show, world))
        world = NULL;
}
