#include "author/checker.h"

#include "author/fonts/needs.h"
#include "rules/campaign.h"
#include "rules/free/autopilot.h"
#include "rules/free/survey.h"

enum { USUAL_SKILL = 2 };

// The original has no wall round its maps, so there a gap in the border is worth a word.
static void check_border(const Game *game, const MapDef *map, RcProblems *problems)
{
    for (int i = 0; game->is_original && map->plan && i < map->width * map->height; i++) {
        int x = i % map->width, y = i / map->width;
        bool on_border = x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
        if (on_border && game->tiles.items[map->tiles[i]].shape == SHAPE_OPEN) {
            report_warning(problems, in_file(map->plan->file),
                           "the map \"%s\" has an open border at %d,%d", map->id.name, x, y);
            return;
        }
    }
}

static Finish play_map(const Game *game, const MapDef *map, RcProblems *problems)
{
    Flight flight = {0};
    if (!autopilot_play_map(game, map, USUAL_SKILL, &flight, problems))
        return FINISH_MISSED;
    if (flight.result == FLIGHT_FINISHED || flight.result == FLIGHT_NO_GOAL)
        return flight.result == FLIGHT_FINISHED ? FINISH_REACHED : FINISH_UNKNOWN;
    report_error(problems, node_place(map->id.node),
                 "the autopilot did not finish the map \"%s\": it %s at %d,%d after %d seconds",
                 map->id.name, flight.result == FLIGHT_DIED ? "died" : "gave up",
                 fixed_floor(flight.at.x), fixed_floor(flight.at.y), flight.tics / TICS_PER_SECOND);
    return FINISH_MISSED;
}

static void check_map(const Game *game, MapReport *report, bool play, RcProblems *problems)
{
    const MapDef *map = report->map;
    for (int i = 0; i < map->width * map->height * map_storeys(map); i++) {
        if (map->tiles[i] != game_air(game)->id.index)
            report->tiles[map->tiles[i]]++;
    }
    check_border(game, map, problems);
    // What is there at the lowest skill is there at all of them.
    world_free(campaign_start(game, (NewGame){map, 0}, problems));
    World *world = campaign_start(game, (NewGame){map, USUAL_SKILL}, problems);
    if (!world)
        return;
    FOR_EACH (Member *const, member, world->actors.order)
        report->actors[((const Actor *)*member)->def->id.index]++;
    world_free(world);
    survey_map(game, map, problems);
    if (play)
        report->finish = play_map(game, map, problems);
}

MapReports game_check(const Game *game, bool play, Arena *arena, RcProblems *problems)
{
    MapReports reports = {0};
    check_text(game, problems);
    FOR_EACH (const MapDef, map, game->maps) {
        if (!map->width)
            continue;
        MapReport report = {map, ARENA_NEW(arena, int, game->tiles.count),
                            ARENA_NEW(arena, int, game->actors.count)};
        MapReport *slot = arena->failed ? NULL : LIST_ADD(arena, reports);
        if (!slot) {
            report_error(problems, in_file(NULL), "out of memory");
            break;
        }
        check_map(game, &report, play, problems);
        *slot = report;
    }
    return reports;
}
