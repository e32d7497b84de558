#include "cli/launcher.h"

#include "author/open.h"
#include "platform/library.h"
#include "platform/paths.h"

// Returns whether a game has been chosen and is open now.
static bool choose_game(Show *show, const Game *standard)
{
    Library library;
    library_find(&library, &show->desktop.home, bundled_games_folder(), show->painter.view);
    bool chosen = false,
         runs = show_start(show, (AppOptions){standard, .games = library.games.items,
                                              .game_count = library.games.count});
    while (runs && !chosen && show_turn(show)) {
        const Whereabouts *place =
            show->turn.launch ? &library.places.items[show->turn.launch - library.games.items]
                              : NULL;
        if (place || *show->turn.dropped)
            chosen = show_change_game(show, place ? place->path : show->turn.dropped,
                                      place ? place->edition : NULL);
    }
    desktop_stop_app(&show->desktop);
    library_free(&library);
    return chosen;
}

int launcher_run(Show *show)
{
    const Options *options = &show->options;
    if (options->map || options->has_at || options->record || options->mod_count ||
        options->edition)
        return wrong_call("say which game to play; see raycastle --help");
    RcProblems problems = {0};
    Game *standard = game_open_standard(bundled_games_folder(), &problems);
    int status = print_problems(&problems);
    if (standard && (status = show_open(show)) == STATUS_OK) {
        while (!show->turn.closed && choose_game(show, standard))
            show_play(show, NULL);
    }
    rc_game_close(standard);
    return status;
}
