// raycastle shot: the 3D view as a PNG file.
#include "cli/commands.h"

int command_shot(const Options *options)
{
    if (!options->output)
        return wrong_call("shot needs -o PNG");
    int status = STATUS_OK;
    RcGame *game = open_game(options, &status);
    RcWorld *world = game ? start_world(options, game, 0, &status) : NULL;
    if (world)
        status = save_picture(options, world, false);
    rc_world_free(world);
    rc_game_close(game);
    return status;
}
