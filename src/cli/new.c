// raycastle new: a game of one's own to start from.
#include "author/new.h"

#include "cli/commands.h"
#include "platform/paths.h"

int command_new(const Options *options)
{
    const char *folder = options->game;
    if (!*folder)
        return wrong_call("new needs the name of a folder");
    int status = check_destination(options, folder);
    if (status != STATUS_OK)
        return status;
    RcProblems problems = {0};
    NewOutcome outcome = game_start_new(folder, options->from, bundled_games_folder(), &problems);
    if (outcome == NEW_AIDS_ONLY)
        printf(
            "Kept the game in \"%s\", and renewed its colors.gpl, game.xsd and raycastle.d.lua.\n",
            folder);
    if (outcome == NEW_GAME)
        printf(
            "Made a game in \"%s\". Play it with\n\n"
            "    raycastle play \"%s\"\n\n"
            "and change its game.xml or its pictures meanwhile: whatever you save shows at once.\n",
            folder, folder);
    return print_problems(&problems);
}
