#include "cli/show.h"

#include "app/loading.h"
#include "author/files.h"
#include "author/open.h"
#include "lab/lab.h"
#include "platform/library.h"
#include "platform/paths.h"
#include "platform/workers.h"

#define WATCH_FOR_MS 0.25

enum { WATCH_EVERY_MS = 15, MOST_LOOKS = 32, MOST_THREADS = 4 };

int show_open_game(Show *show)
{
    RcProblems problems = {0};
    system_return_memory();
    show->watch = watch_new();
    show->game =
        watch_open(show->watch, show->options.game, open_options(&show->options), &problems);
    return print_problems(&problems);
}

static void drop_next_game(Show *show)
{
    rc_game_close(show->next.game);
    watch_free(show->next.watch);
    show->next = (NextGame){0};
}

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
    watch_free(show->watch);
    drop_next_game(show);
    recording_free(&show->film);
    arena_clear(&show->names);
    return show->has_failed ? STATUS_BAD_DATA : STATUS_OK;
}

AppOptions show_app_options(const Show *show, AppOptions app)
{
    const Options *options = &show->options;
    app.view = show->painter.view;
    app.tool = &lab_tool;
    app.skill = chosen_skill(options);
    app.fov = (float)options->fov;
    app.rays = options->rays;
    return app;
}

bool show_start(Show *show, AppOptions app)
{
    show->turn.closed = show->has_failed =
        !desktop_start_app(&show->desktop, show_app_options(show, app));
    if (show->turn.closed)
        complain(OWN_NAME, "out of memory");
    return !show->turn.closed;
}

bool show_turn(Show *show)
{
    desktop_turn(&show->desktop, &show->turn);
    return !show->turn.closed && !show->turn.quit;
}

// ---- Editing while playing ---------------------------------------------------------------------

static bool sees_an_edit(Show *show)
{
    double end = clock_ms(WALL_TIME) + WATCH_FOR_MS;
    for (int i = 0; i < MOST_LOOKS && (!i || clock_ms(WALL_TIME) < end); i++) {
        if (watch_changed(show->watch))
            return true;
    }
    return false;
}

// After a mistake, the last good version goes on.
static void reload(Show *show)
{
    RcProblems problems = {0};
    RcGame *game =
        watch_open(show->watch, show->options.game, open_options(&show->options), &problems);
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

// The player knows where they took it from, so a file goes by its name alone.
static const char *in_few_words(Arena *arena, const RcProblem *problem)
{
    char text[400];
    RcProblem shown = *problem;
    shown.file = problem->file ? wolf_base_name(problem->file) : NULL;
    rc_problem_format(&shown, text, sizeof text);
    return arena_format(arena, "%s", text);
}

static void say_errors(Show *show, RcProblems *problems)
{
    Arena scratch = {0};
    FOR_EACH (const RcProblem, problem, problems->list) {
        const char *text = problem->is_error ? in_few_words(&scratch, problem) : NULL;
        if (text)
            app_say(show->desktop.app, "%s", text);
    }
    arena_clear(&scratch);
    print_problems(problems);
}

static const char *kept_name(Show *show, const char *name)
{
    return name ? arena_format(&show->names, "%s", name) : NULL;
}

bool show_open_next(Show *show, Whereabouts place)
{
    RcProblems problems = {0};
    place = (Whereabouts){kept_name(show, place.path), kept_name(show, place.edition),
                          kept_name(show, place.mod)};
    RcOpenOptions options = {bundled_games_folder(), place.edition, &place.mod, place.mod != NULL};
    Watch *watch = watch_new();
    RcGame *game = show->names.failed ? NULL : watch_open(watch, place.path, options, &problems);
    if (game) {
        bool warns = game->edition && problems.list.count;
        drop_next_game(show);
        show->next = (NextGame){game, watch, place,
                                warns ? in_few_words(&show->names, problems.list.items) : NULL};
    } else {
        watch_free(watch);
    }
    say_errors(show, &problems);
    return game;
}

bool show_open_brought(Show *show, const char *path)
{
    Library library;
    RcProblems problems = {0};
    Whereabouts place = {0};
    library_find(&library, &show->desktop.home, bundled_games_folder());
    bool is_open = library_place(&library, path, &place, &problems) && show_open_next(show, place);
    say_errors(show, &problems);
    library_free(&library);
    return is_open;
}

void show_change_game(Show *show)
{
    Whereabouts place = show->next.place;
    desktop_stop_app(&show->desktop);
    rc_game_close(show->game);
    watch_free(show->watch);
    show->game = show->next.game;
    show->watch = show->next.watch;
    show->next.game = NULL;
    show->next.watch = NULL;
    show->options.game = place.path;
    show->options.edition = place.edition;
    show->options.mods[0] = place.mod;
    show->options.mod_count = place.mod != NULL;
}

// Of mods, the launcher lists only a single one with Wolfenstein's own kind of files.
static void remember_open_game(Show *show)
{
    Arena scratch = {0};
    const Options *options = &show->options;
    Whereabouts place = {options->game, options->edition,
                         options->mod_count ? options->mods[0] : NULL};
    bool is_map_set = place.mod ? options->mod_count == 1 && show->game->edition &&
                                      game_original_folder(&scratch, place.mod).text
                                : show->game->map_set.size > 0;
    if (is_map_set || !place.mod)
        remember_game(&show->desktop.home, bundled_games_folder(), place, is_map_set);
    arena_clear(&scratch);
}

// The lab's own room is no game, so however it was chosen it opens in the lab.
bool show_start_game(Show *show, World *world)
{
    const Game *game = show->game;
    int first = game_first_map(game);
    bool is_lab = !world && map_is_for_lab(&game->maps.items[first]);
    RcProblems problems = {0};
    if (is_lab)
        world = rc_world_new(game, first, chosen_skill(&show->options), 0, &problems);
    print_problems(&problems);
    return show_start(show, (AppOptions){game, .film = show->options.record ? &show->film : NULL,
                                         .world = world,
                                         .opens_tool = world && (is_lab || show->options.lab)});
}

// What is dropped is opened first, so that the player is asked to leave only for a game that works.
void show_follow_drops(Show *show)
{
    if (!show->turn.asks)
        drop_next_game(show); // the player has chosen to stay
    if (!show->turn.dropped.count)
        return;
    if (show->options.record) {
        app_say(show->desktop.app, "No other game can be opened while this one is being recorded.");
    } else if (show_open_brought(show, show->turn.dropped.items[0])) {
        show->desktop.is_closing = false;
        app_ask_to_quit(show->desktop.app);
    }
}

// Returns whether another game has been dropped on it and is open now.
static bool play_game(Show *show, World *world)
{
    remember_open_game(show);
    bool runs = show_start_game(show, world);
    if (runs && show->next.warning)
        app_say(show->desktop.app, "%s", show->next.warning);
    drop_next_game(show);
    for (uint64_t watched = 0; runs && show_turn(show);) {
        if (show->turn.milliseconds >= watched + WATCH_EVERY_MS) {
            watched = show->turn.milliseconds;
            if (sees_an_edit(show))
                reload(show);
        }
        show_follow_drops(show);
    }
    desktop_stop_app(&show->desktop);
    bool changes = show->next.game && !show->turn.closed;
    if (changes)
        show_change_game(show);
    return changes;
}

void show_play(Show *show, World *world)
{
    while (play_game(show, world))
        world = NULL;
}
