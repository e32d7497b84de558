// What the commands share: opening a game, starting it, drawing it, and saying what went wrong.
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "app/loading.h"
#include "author/files.h"
#include "author/png.h"
#include "cli/commands.h"
#include "content/mosaic.h"
#include "platform/paths.h"
#include "platform/system.h"
#include "platform/workers.h"
#include "render/render.h"
#include "world/world.h"

enum { SHOT_WIDTH = 1280, SHOT_HEIGHT = 720 };

void complain(const char *start, const char *text)
{
    char line[LONGEST_MESSAGE + 64];
    snprintf(line, sizeof line, "%s%.*s\n", start, LONGEST_MESSAGE, text);
    system_print((Bytes){(const uint8_t *)line, strlen(line)}, true);
}

int wrong_call(const char *format, ...)
{
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    complain(OWN_NAME, text);
    return STATUS_BAD_CALL;
}

int print_problems(RcProblems *problems)
{
    int status = problems->errors ? STATUS_BAD_DATA : STATUS_OK;
    for (int i = 0; i < rc_problems_count(problems); i++) {
        char text[LONGEST_MESSAGE];
        const RcProblem *problem = rc_problems_get(problems, i);
        rc_problem_format(problem, text, sizeof text);
        complain(problem->file ? "" : OWN_NAME, text);
    }
    if (status != STATUS_OK && !rc_problems_count(problems))
        complain(OWN_NAME, "out of memory");
    problems_clear(problems);
    return status;
}

int check_destination(const Options *options, const char *folder)
{
    if (options->force || !folder_has_entries(folder))
        return STATUS_OK;
    return wrong_call("the folder \"%s\" is not empty; --force writes into it anyway", folder);
}

RcOpenOptions open_options(const Options *options)
{
    return (RcOpenOptions){bundled_games_folder(), options->edition, options->mods,
                           options->mod_count};
}

int chosen_skill(const Options *options)
{
    return options->skill < 0 ? RC_DEFAULT_SKILL : options->skill;
}

RcGame *open_game(const Options *options, int *status)
{
    RcProblems problems = {0};
    system_return_memory();
    RcGame *game = rc_game_open(options->game, open_options(options), &problems);
    *status = print_problems(&problems);
    return game;
}

static bool place_player(RcWorld *world, const Options *options)
{
    const double *at = options->at;
    bool is_placed = !options->has_at ||
                     (options->has_z ? rc_world_place_player_at(world, at[0], at[1], at[3], at[2])
                                     : rc_world_place_player(world, at[0], at[1], at[2]));
    Actor *player = player_actor(world, world->players);
    Angle limit = game_max_pitch(world->game, world->map);
    player->previous.pitch = player->pose.pitch =
        clamp_int((Angle)(options->pitch * FIXED_ONE), -limit, limit);
    return is_placed;
}

RcWorld *start_world(const Options *options, const RcGame *game, uint32_t seed, int *status)
{
    int map = options->map ? rc_game_find_map(game, options->map) : game_first_map(game);
    if (map < 0) {
        *status = wrong_call("%s has no map \"%s\"", rc_game_title(game), options->map);
        return NULL;
    }
    RcProblems problems = {0};
    RcWorld *world = rc_world_new(game, map, chosen_skill(options), seed, &problems);
    *status = print_problems(&problems);
    if (!world || place_player(world, options))
        return world;
    *status = wrong_call("--at %g,%g is outside the map", options->at[0], options->at[1]);
    rc_world_free(world);
    return NULL;
}

static int check_kernel(const char *wanted)
{
    Writer names = {0};
    bool found = !wanted;
    for (int i = 0; render_kernel_name(i) && !found; i++) {
        found = strcmp(render_kernel_name(i), wanted) == 0;
        write_format(&names, " %s", render_kernel_name(i));
    }
    int status = found ? STATUS_OK
                       : wrong_call("this processor has no kernel \"%s\", only:%.*s", wanted,
                                    (int)names.size, (const char *)names.data);
    writer_free(&names);
    return status;
}

int painter_open(Painter *painter, const Options *options, int default_threads)
{
    *painter = (Painter){0};
    if (check_kernel(options->kernel) != STATUS_OK)
        return STATUS_BAD_CALL;
    painter->workers = workers_new(options->threads ? options->threads : default_threads);
    painter->view = rc_view_new(options->kernel, painter->workers);
    if (!painter->view)
        complain(OWN_NAME, "out of memory");
    return painter->view ? STATUS_OK : STATUS_BAD_DATA;
}

void painter_close(Painter *painter)
{
    rc_view_free(painter->view);
    workers_free(painter->workers);
}

RcFrame shot_frame(const Options *options)
{
    int width = options->width ? options->width : SHOT_WIDTH;
    int height = options->height ? options->height : SHOT_HEIGHT;
    return (RcFrame){calloc((size_t)width * height, sizeof(uint32_t)), width, height, width};
}

int save_picture(const Options *options, const RcWorld *world, bool hud)
{
    Painter painter;
    int status = painter_open(&painter, options, 1);
    RcFrame frame = shot_frame(options);
    RcLook look = {(float)options->fov, options->rays, hud};
    if (status == STATUS_OK) {
        RcProblems problems = {0};
        if (frame.pixels && rc_view_draw(painter.view, world, look, frame))
            png_save_frame(options->output, frame, &problems);
        else if (backlog_is_sound(world->game->pack.assets.backlog, &problems))
            report_error(&problems, in_file(options->output), "out of memory");
        status = print_problems(&problems);
    }
    free(frame.pixels);
    painter_close(&painter);
    return status;
}
