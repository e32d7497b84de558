// raycastle play and raycastle lab.
#include <limits.h>
#include <time.h>
#include <unistd.h>

#include "author/files.h"
#include "cli/launcher.h"
#include "platform/paths.h"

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

// Better to hear of it now than after an hour's play. What is there already, be it a device or
// a pipe, is left alone until then.
static int check_film_can_be_saved(const char *path)
{
    RcProblems problems = {0};
    if (is_folder(path))
        report_error(&problems, in_file(path), "it is a folder");
    else if (access(path, F_OK) != 0 && file_write(path, (Bytes){0}, &problems))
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
    char room[PATH_MAX];
    snprintf(room, sizeof room, "%s/lab", bundled_games_folder());
    Options lab = *options;
    lab.game = options->game ? options->game : room;
    lab.lab = true;
    return command_play(&lab);
}
