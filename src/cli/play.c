// raycastle play and raycastle lab, and the launcher that opens when no game is named.
#include <time.h>

#include "author/files.h"
#include "author/open.h"
#include "cli/edit.h"
#include "platform/library.h"
#include "platform/paths.h"

// A mod is matched with its game again, in case that has moved.
static bool open_listed(Show *show, Whereabouts place)
{
    return place.mod ? show_open_brought(show, place.mod) : show_open_next(show, place);
}

// Returns whether the launcher goes on. If a game has been chosen, that is the show's next.
static bool choose_game(Show *show, const Game *standard)
{
    Library library;
    library_find(&library, &show->desktop.home, bundled_games_folder());
    const Whereabouts *to_edit = NULL;
    bool is_done = false,
         runs = show_start(show, (AppOptions){standard, .games = library.games.items,
                                              .game_count = library.games.count});
    while (runs && !is_done && show_turn(show)) {
        const Launchable *chosen = show->turn.launch;
        const Whereabouts *place =
            chosen ? &library.places.items[chosen - library.games.items] : NULL;
        show->desktop.is_stale = library_add_pictures(&library);
        if (place && library_opens_editor(&library, (int)(chosen - library.games.items))) {
            to_edit = place;
            is_done = true;
        } else if (place && !place->path) {
            forget_missing_map_sets(&show->desktop.home);
            is_done = true;
        } else if (place) {
            is_done = open_listed(show, *place);
        } else if (show->turn.dropped.count) {
            is_done = show_open_brought(show, show->turn.dropped.items[0]);
        }
    }
    desktop_stop_app(&show->desktop);
    if (to_edit)
        show_edit(show, to_edit->path, true);
    library_free(&library);
    return is_done;
}

// Shows the games on this machine, and again whenever one is left. Returns the status.
static int launcher_run(Show *show)
{
    const Options *options = &show->options;
    if (options->map || options->has_at || options->pitch != 0 || options->record ||
        options->mod_count || options->edition)
        return wrong_call("say which game to play; see raycastle --help");
    RcProblems problems = {0};
    Game *standard = game_open_standard(bundled_games_folder(), &problems);
    int status = print_problems(&problems);
    if (standard && (status = show_open(show)) == STATUS_OK) {
        while (!show->turn.closed && choose_game(show, standard)) {
            if (!show->next.game)
                continue;
            show_change_game(show);
            show_play(show, NULL);
        }
    }
    rc_game_close(standard);
    return status;
}

static int save_film(const Show *show)
{
    const char *path = show->options.record;
    RcProblems problems = {0};
    Writer file = {0};
    recording_write(&show->film, show->game, &file);
    if (!show->film.keyframe_count)
        report_warning(&problems, in_file(path), "nothing was played, so nothing was recorded");
    else if (file_write_all(path, &file, &problems) && show->film.failed)
        report_warning(&problems, in_file(path), "memory ran out, so the recording ends early");
    writer_free(&file);
    return print_problems(&problems);
}

// A path that cannot be written is reported before play. What is there already, be it a device or
// a pipe, is left alone until then.
static int check_film_can_be_saved(const char *path)
{
    RcProblems problems = {0};
    if (is_folder(path))
        report_error(&problems, in_file(path), "it is a folder");
    else if (!path_look(on_disk(path)).exists && file_write(path, (Bytes){0}, &problems))
        file_remove(path, &problems);
    return print_problems(&problems);
}

static int run_game(Show *show)
{
    const Options *options = &show->options;
    int status = show_open_game(show);
    World *world =
        show->game && (options->map || options->has_at || options->pitch != 0 || options->lab)
            ? start_world(options, show->game, (uint32_t)time(NULL), &status)
            : NULL;
    if (status == STATUS_OK && options->record)
        status = check_film_can_be_saved(options->record);
    if (status != STATUS_OK || (status = show_open(show)) != STATUS_OK) {
        world_free(world);
        return status;
    }
    show_play(show, world);
    return options->record ? save_film(show) : STATUS_OK;
}

int command_play(const Options *options)
{
    Show show = {*options};
    int status = options->game ? run_game(&show) : launcher_run(&show);
    return max_int(status, show_close(&show));
}

int command_lab(const Options *options)
{
    Arena scratch = {0};
    Options lab = *options;
    lab.game = options->game ? options->game : path_join(&scratch, bundled_games_folder(), "lab");
    lab.lab = true;
    int status = command_play(&lab);
    arena_clear(&scratch);
    return status;
}
