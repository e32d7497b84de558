// raycastle shot: the 3D view, or the ray lab's screen, as a PNG file.
#include <stdlib.h>

#include "author/png.h"
#include "cli/commands.h"
#include "content/mosaic.h"
#include "lab/lab.h"

static int save_lab(const Options *options, World *world)
{
    RcProblems problems = {0};
    RcFrame frame = shot_frame(options);
    Lab *lab = lab_new(world, (float)options->fov, options->rays);
    if (!frame.pixels || !lab || !lab_draw(lab, frame))
        report_error(&problems, in_file(options->output), "out of memory");
    else if (backlog_is_sound(world->game->pack.assets.backlog, &problems))
        png_save_frame(options->output, frame, &problems);
    lab_free(lab);
    free(frame.pixels);
    return print_problems(&problems);
}

int command_shot(const Options *options)
{
    if (!options->output)
        return wrong_call("shot needs -o PNG");
    int status = STATUS_OK;
    RcGame *game = open_game(options, &status);
    RcWorld *world = game ? start_world(options, game, 0, &status) : NULL;
    if (world)
        status = options->lab ? save_lab(options, world) : save_picture(options, world, false);
    rc_world_free(world);
    rc_game_close(game);
    return status;
}
