// raycastle extract: the original's files as PNG, WAV and XML.
#include "author/extract.h"

#include "cli/commands.h"
#include "platform/system.h"

// A terminal gets one line that changes, and a log a line for each tenth.
static void show_progress(int done, int total, const char *name)
{
    int percent = 100 * done / total;
    if (system_errors_go_to_terminal())
        fprintf(stderr, "\rExtracting: %3d%% %-32s%s", percent, name, done == total ? "\n" : "");
    else if (done && percent / 10 != 10 * (done - 1) / total)
        fprintf(stderr, "Extracting: %3d%%\n", percent);
}

int command_extract(const Options *options)
{
    if (!options->output)
        return wrong_call("extract needs -o DIR");
    int status = check_destination(options, options->output);
    RcGame *game = status == STATUS_OK ? open_game(options, &status) : NULL;
    if (!game)
        return status;
    RcProblems problems = {0};
    if (!game->edition)
        report_error(&problems, in_file(options->game),
                     "there are no original files to extract here; \"raycastle new DIR --from "
                     "GAME\" copies a game");
    else if (game_extract(game, options->output, show_progress, &problems))
        printf("Extracted %s (%s) into %s\n", game->title, game->edition, options->output);
    rc_game_close(game);
    return print_problems(&problems);
}
