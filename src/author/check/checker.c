#include "author/check/checker.h"

#include <stdio.h>

#include "app/loading.h"
#include "author/check/ignored.h"
#include "author/check/proof.h"
#include "author/check/story_check.h"
#include "author/fonts/needs.h"
#include "content/mosaic.h"
#include "rules/campaign.h"
#include "rules/free/autopilot.h"
#include "rules/free/survey.h"
#include "rules/original_maps.h"
#include "script/scripts.h"

enum { USUAL_SKILL = 2 };

static void take_first_step(World *world, MapReport *report, Arena *arena, RcProblems *problems)
{
    problems_add_all(problems, &world->faults);
    world_step(world, (RcCommand[MAX_PLAYERS]){0}, 1);
    problems_add_all(problems, &world->faults);
    const uint8_t *printed = arena_copy(arena, world->printed.data, world->printed.size);
    report->printed = (Bytes){printed, printed ? world->printed.size : 0};
}

static void check_map(const Game *game, MapReport *report, Arena *arena, RcProblems *problems)
{
    const MapDef *map = report->map;
    for (int i = 0; i < map->width * map->height * map_storeys(map); i++) {
        if (map->tiles[i] != game_air(game)->id.index)
            report->tiles[map->tiles[i]]++;
    }
    warn_of_open_border(game, map, problems);
    // What is there at the lowest skill is there at all of them.
    world_free(campaign_start(game, (NewGame){map, 0}, problems));
    World *world = campaign_start(game, (NewGame){map, USUAL_SKILL}, problems);
    if (!world)
        return;
    FOR_EACH (Member *const, member, world->actors.order)
        report->actors[((const Actor *)*member)->def->id.index]++;
    if (game->scripting)
        take_first_step(world, report, arena, problems);
    world_free(world);
    survey_map(game, map, problems);
}

// It has no map if there is none to check, or if memory ran out.
static MapReport report_on_map(const Game *game, const MapDef *map, Arena *arena,
                               RcProblems *problems)
{
    MapReport report = {map, ARENA_NEW(arena, int, game->tiles.count),
                        ARENA_NEW(arena, int, game->actors.count)};
    if (!map->width || arena->failed)
        return (MapReport){0};
    check_map(game, &report, arena, problems);
    return report;
}

void game_check_map(const Game *game, const MapDef *map, RcProblems *problems)
{
    Arena arena = {0};
    report_on_map(game, map, &arena, problems);
    if (arena.failed)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&arena);
}

void game_check_definitions(const Game *game, RcProblems *problems)
{
    warn_of_ignored(game, problems);
    check_story(game, problems);
    check_text(game, problems);
    scripts_check(game, problems);
}

// ---- Playing ------------------------------------------------------------------------------------

// That the autopilot fails is an error only where nothing asks for more wit than it has.
static Finish judge(const Flight *flight, RcProblems *problems)
{
    static const char *const endings[] = {
        [FLIGHT_DIED] = "it died",
        [FLIGHT_STUCK] = "it gave up",
        [FLIGHT_LED_BACK] = "it was only led back to the same map, by the exit",
        [FLIGHT_LEFT] = "it could only go to other maps, and left"};
    if (!flight->map || flight->result == FLIGHT_FINISHED || flight->result == FLIGHT_NO_GOAL)
        return flight->map && flight->result == FLIGHT_FINISHED ? FINISH_REACHED : FINISH_UNKNOWN;
    char text[2 * OBSTACLE_SIZE];
    snprintf(text, sizeof text, "%s at %d,%d after %d seconds%s%s", endings[flight->result],
             fixed_floor(flight->at.x), fixed_floor(flight->at.y), flight->tics / TICS_PER_SECOND,
             *flight->obstacle ? "; " : "", flight->obstacle);
    Place place = node_place(flight->map->id.node);
    if (flight->may_be_puzzled) {
        report_warning(problems, place,
                       "the autopilot cannot tell whether the map \"%s\" can be finished: %s. A "
                       "replay can prove it, with --proof",
                       flight->map->id.name, text);
        return FINISH_UNKNOWN;
    }
    report_error(problems, place, "the autopilot did not finish the map \"%s\": %s",
                 flight->map->id.name, text);
    return FINISH_MISSED;
}

// Each map that no earlier game has come to is the start of a new one.
static void play(const Game *game, int skill, GameReport *report, Arena *arena,
                 RcProblems *problems)
{
    Flight *flights = ARENA_NEW(arena, Flight, game->maps.count);
    if (!flights || !report->maps.count)
        return;
    const MapDef *first = &game->maps.items[game_first_map(game)];
    Voyage voyage = autopilot_play_game(game, first, skill, flights, problems);
    FlightResult last = flights[voyage.last->id.index].result;
    report->is_won = voyage.is_won;
    if (!report->proved_from && !voyage.is_won && voyage.went_in_circles && last != FLIGHT_LED_BACK)
        report_warning(problems, node_place(voyage.last->id.node),
                       "the autopilot did not win the game: it went round in circles, and stopped "
                       "on the map \"%s\"",
                       voyage.last->id.name);
    else if (!report->proved_from && voyage.last != first && last == FLIGHT_NO_GOAL)
        report_warning(
            problems, node_place(voyage.last->id.node),
            "the autopilot did not win the game: it came to the map \"%s\", which has no way out",
            voyage.last->id.name);
    FOR_EACH (MapReport, map, report->maps) {
        if (!flights[map->map->id.index].map && map->finish != FINISH_PROVED)
            autopilot_play_game(game, map->map, skill, flights, problems);
    }
    FOR_EACH (MapReport, map, report->maps) {
        const Flight *flight = &flights[map->map->id.index];
        map->has_no_goal = flight->map && flight->result == FLIGHT_NO_GOAL;
        map->flight = flight->map && !map->has_no_goal ? flight : NULL;
        if (map->finish != FINISH_PROVED)
            map->finish = judge(flight, problems);
    }
}

static void prove(const Game *game, CheckOptions options, GameReport *report, Arena *arena,
                  RcProblems *problems)
{
    bool *finished = ARENA_NEW(arena, bool, game->maps.count);
    const MapDef *first = NULL;
    if (finished &&
        proof_check(game, options.proof, options.proof_name, finished, &first, problems))
        report->proved_from = first;
    FOR_EACH (MapReport, map, report->maps)
        map->finish = finished && finished[map->map->id.index] ? FINISH_PROVED : FINISH_UNKNOWN;
}

GameReport game_check(const Game *game, CheckOptions options, Arena *arena, RcProblems *problems)
{
    GameReport report = {.was_played = options.play || options.proof_name};
    backlog_finish(game->pack.assets.backlog, problems);
    game_check_definitions(game, problems);
    FOR_EACH (const MapDef, map, game->maps) {
        MapReport counts = report_on_map(game, map, arena, problems);
        MapReport *slot = counts.map ? LIST_ADD(arena, report.maps) : NULL;
        if (slot)
            *slot = counts;
    }
    if (options.proof_name)
        prove(game, options, &report, arena, problems);
    if (options.play && game->rules != &free_rules.vocabulary)
        report_warning(problems, in_file(NULL),
                       "the autopilot has played nothing: it does not know the %s rules",
                       game->rules->name);
    else if (options.play)
        play(game, options.has_skill ? options.skill : USUAL_SKILL, &report, arena, problems);
    if (arena->failed)
        report_error(problems, in_file(NULL), "out of memory");
    return report;
}
