// raycastle check: every problem in a game, for a person or as JSON.
#include "cli/check_json.h"
#include "cli/commands.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void print_text(const Game *game, MapReports reports, RcProblems *problems)
{
    int errors = 0, listed = problems->list.count;
    FOR_EACH (const RcProblem, problem, problems->list)
        errors += problem->is_error;
    print_problems(problems);
    FOR_EACH (const MapReport, report, reports) {
        if (report->finish == FINISH_REACHED)
            printf("%s: the autopilot finished it\n", report->map->id.name);
    }
    if (game && game->edition)
        printf("%s (%s): ", game->title, game->edition);
    else if (game)
        printf("%s: ", game->title);
    if (game)
        printf("%d map%s, ", reports.count, plural(reports.count));
    printf("%s%d error%s, %d warning%s\n", listed == MAX_PROBLEMS ? "at least " : "", errors,
           plural(errors), listed - errors, plural(listed - errors));
}

int command_check(const Options *options)
{
    Arena arena = {0};
    RcProblems problems = {0};
    RcGame *game = rc_game_open(options->game, open_options(options), &problems);
    MapReports reports =
        game ? game_check(game, options->play, &arena, &problems) : (MapReports){0};
    int status = problems.errors ? STATUS_BAD_DATA : STATUS_OK;
    if (options->json)
        check_print_json(game, reports, &problems);
    else
        print_text(game, reports, &problems);
    problems_clear(&problems);
    arena_clear(&arena);
    rc_game_close(game);
    return status;
}
