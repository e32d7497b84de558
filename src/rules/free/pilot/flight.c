// Lets the autopilot play a whole map, and a game from map to map.
#include "rules/campaign.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/survey.h"
#include "rules/inventory.h"

enum {
    LONGEST_IDLE = 5 * 60 * TICS_PER_SECOND, // an actor or a script may yet do something
    LONGEST_FLIGHT = 40 * 60 * TICS_PER_SECOND,
    LONGEST_TALK = 200, // answers in a row, after which a question must be asking for ever
    ATTEMPTS = 3,
    MOST_DEPARTURES = 4, // by any one way, before it is seen to go round in circles
};

// ---- A map --------------------------------------------------------------------------------------

static int ammunition_left(const World *world)
{
    int64_t sum = 0;
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        bool is_ammunition = false;
        FOR_EACH (const WeaponDef, weapon, world->game->weapons)
            is_ammunition |= weapon->ammo == counter || weapon->reserve == counter;
        sum += is_ammunition ? counter_value(world, world->players, counter->id.index) : 0;
    }
    return (int)(sum < MAX_AMOUNT ? sum : MAX_AMOUNT);
}

static void note_departure(Travels *travels, const MapDef *map, int way)
{
    Departure *departure = find_departure(travels, map, way);
    if (!departure && (departure = LIST_ADD(&travels->arena, travels->departures)))
        *departure = (Departure){map, way};
    travels->is_weary |= !departure || ++departure->count >= MOST_DEPARTURES;
}

static FlightResult result_of(const World *world)
{
    if (world->outcome == RC_PLAYING || world->outcome == RC_DIED)
        return world->outcome == RC_DIED ? FLIGHT_DIED : FLIGHT_STUCK;
    return campaign_next_map(world) == world->map ? FLIGHT_LED_BACK
           : world->story.is_leaving              ? FLIGHT_LEFT
                                                  : FLIGHT_FINISHED;
}

// How long the slowest of the map's triggers takes to do anything.
static int longest_wait(const MapDef *map)
{
    int wait = 0;
    FOR_EACH (const Trigger, trigger, map->triggers)
        wait = max_int(wait, (trigger->on == &on_timer ? trigger->time : 0) + trigger->delay);
    return wait;
}

// The faults of scripts go to the problems, if there are any.
static Flight fly(World *world, Travels *travels, RcProblems *problems)
{
    Autopilot *pilot =
        world->rules == &free_rules && survey_finds_goal(world) ? autopilot_new(world) : NULL;
    Flight flight = {FLIGHT_NO_GOAL, world->map};
    if (!pilot)
        return flight;
    pilot->travels = travels;
    pilot->whim = pilot->round = travels->visits[world->map->id.index]++;
    for (int answers = 0, wait = longest_wait(world->map);
         world->outcome == RC_PLAYING && answers < LONGEST_TALK &&
         flight.tics < LONGEST_FLIGHT + wait &&
         world->time - pilot->idle_since < LONGEST_IDLE + wait;
         flight.tics++) {
        RcCommand commands[MAX_PLAYERS] = {autopilot_command(pilot, world)};
        int health = player_actor(world, world->players)->health;
        world_step(world, commands, 1);
        answers = commands->buy >= RC_ANSWER ? answers + 1 : 0;
        flight.damage = min_int(
            flight.damage + max_int(health - player_actor(world, world->players)->health, 0),
            MAX_AMOUNT);
        if (problems)
            problems_add_all(problems, &world->faults);
    }
    flight.result = result_of(world);
    pilot->self = player_thing(world, world->players);
    if (flight.result != FLIGHT_FINISHED && flight.result != FLIGHT_DIED)
        pilot_tell_obstacle(pilot, flight.obstacle);
    if (flight.result == FLIGHT_STUCK && !*flight.obstacle)
        pilot_tell_what_is_undone(pilot, flight.obstacle);
    if (world->outcome != RC_PLAYING && world->outcome != RC_DIED)
        note_departure(travels, world->map, pilot->last_way);
    // What kills it may be a trap that a puzzle would have disarmed.
    flight.may_be_puzzled = map_may_have_puzzle(world);
    flight.kills = counter_value(world, world->players, COUNTER_KILLS);
    flight.monsters = counter_value(world, world->players, COUNTER_KILLS_TOTAL);
    flight.health = pilot->self->actor.health;
    flight.ammunition = ammunition_left(world);
    flight.at = pilot->self->actor.pose.at;
    autopilot_free(pilot);
    return flight;
}

static Travels start_travels(const Game *game)
{
    Travels travels = {0};
    travels.visits = ARENA_NEW(&travels.arena, int, game->maps.count);
    return travels;
}

Flight autopilot_play(World *world)
{
    Travels travels = start_travels(world->game);
    Flight flight =
        travels.visits ? fly(world, &travels, NULL) : (Flight){FLIGHT_STUCK, world->map};
    arena_clear(&travels.arena);
    return flight;
}

// ---- A game -------------------------------------------------------------------------------------

// A map that has been finished once stays so.
static void keep_flight(Flight *flights, Flight flight)
{
    Flight *kept = &flights[flight.map->id.index];
    if (!kept->map || kept->result != FLIGHT_FINISHED)
        *kept = flight;
}

// NULL if the journey ends here.
static World *go_on(World *world, const Flight *flight, const Travels *travels,
                    RcProblems *problems)
{
    if (flight->result == FLIGHT_DIED)
        return flight->deaths + 1 < ATTEMPTS ? campaign_jump(world, world->map, problems) : NULL;
    if (world->outcome == RC_PLAYING || !campaign_next_map(world) || travels->is_weary)
        return NULL;
    if (world->outcome != RC_WARPED)
        campaign_score(world);
    return campaign_continue(world, problems);
}

// To leave a map by a <go> is to finish it, if the game was won or nothing there was left undone.
static void judge_maps_left(const Game *game, Flight *flights, bool is_won, RcProblems *problems)
{
    for (Flight *flight = flights; flight < flights + game->maps.count; flight++) {
        if (!flight->map || flight->result != FLIGHT_LEFT)
            continue;
        World *world = is_won || *flight->obstacle
                           ? NULL
                           : campaign_start(game, (NewGame){flight->map, SKILLS - 1}, problems);
        if (is_won || (world && !survey_finds_end(world)))
            flight->result = FLIGHT_FINISHED;
        world_free(world);
    }
}

Voyage autopilot_play_game(const Game *game, const MapDef *first, int skill, Flight *flights,
                           RcProblems *problems)
{
    Travels travels = start_travels(game);
    World *world =
        travels.visits ? campaign_start(game, (NewGame){first, skill, 1}, problems) : NULL;
    Voyage voyage = {first};
    for (int deaths = 0; world;) {
        Flight flight = fly(world, &travels, problems);
        flight.deaths = deaths;
        deaths = flight.result == FLIGHT_DIED ? deaths + 1 : 0;
        keep_flight(flights, flight);
        voyage = (Voyage){world->map, flight.result == FLIGHT_FINISHED && !campaign_next_map(world),
                          travels.is_weary};
        World *next = go_on(world, &flight, &travels, problems);
        world_free(world);
        world = next;
    }
    judge_maps_left(game, flights, voyage.is_won, problems);
    arena_clear(&travels.arena);
    return voyage;
}
