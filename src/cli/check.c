// raycastle check: every problem in a game, for a person or as JSON.
#include "author/files.h"
#include "cli/check_json.h"
#include "cli/commands.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void print_text(const Game *game, const GameReport *report, RcProblems *problems)
{
    int errors = 0, listed = problems->list.count;
    FOR_EACH (const RcProblem, problem, problems->list)
        errors += problem->is_error;
    print_problems(problems);
    FOR_EACH (const MapReport, map, report->maps) {
        if (map->finish == FINISH_REACHED || map->finish == FINISH_PROVED)
            printf("%s: the %s finished it\n", map->map->id.name,
                   map->finish == FINISH_PROVED ? "replay" : "autopilot");
        else if (map->has_no_goal)
            printf("%s: the autopilot did not play it, since nothing ends it\n", map->map->id.name);
    }
    if (report->is_won)
        puts("The autopilot won the game.");
    if (report->proved_from)
        printf("The replay wins the game, from the map \"%s\".\n", report->proved_from->id.name);
    if (game && game->edition)
        printf("%s (%s): ", game->title, game->edition);
    else if (game)
        printf("%s: ", game->title);
    if (game)
        printf("%d map%s, ", report->maps.count, plural(report->maps.count));
    printf("%s%d error%s, %d warning%s\n", listed == MAX_PROBLEMS ? "at least " : "", errors,
           plural(errors), listed - errors, plural(listed - errors));
}

// The standard output may be JSON.
static void print_what_scripts_said(const Game *game, const GameReport *report)
{
    fputs(game && game->printed ? game->printed : "", stderr);
    FOR_EACH (const MapReport, map, report->maps) {
        if (map->printed.size)
            fwrite(map->printed.data, 1, map->printed.size, stderr);
    }
}

int command_check(const Options *options)
{
    Arena arena = {0};
    RcProblems problems = {0};
    RcGame *game = rc_game_open(options->game, open_options(options), &problems);
    CheckOptions wanted = {options->play, .proof_name = options->proof, .has_skill = true,
                           .skill = chosen_skill(options)};
    if (options->proof &&
        !file_read(&arena, options->proof, options->proof, &wanted.proof, &problems))
        wanted.proof_name = NULL;
    GameReport report = game ? game_check(game, wanted, &arena, &problems) : (GameReport){0};
    print_what_scripts_said(game, &report);
    int status = problems.errors ? STATUS_BAD_DATA : STATUS_OK;
    if (options->json)
        check_print_json(game, &report, &problems);
    else
        print_text(game, &report, &problems);
    problems_clear(&problems);
    arena_clear(&arena);
    rc_game_close(game);
    return status;
}
