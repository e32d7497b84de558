// A player made of code, for checking that a map can be finished and how hard it is.
//
// It only reads the world, and gives the commands that a person could. It knows the whole map, but
// turns no faster than a hand, and does not shop. It fights what it meets, picks up what is useful,
// and makes for the exit; while that is barred it tries keys, switches, items, answers, monsters
// and push walls. It cannot read, so it solves a puzzle only by luck.
#pragma once

#include "world/world.h"

typedef struct Autopilot Autopilot;

// For the first player of a world under the free rules. NULL when memory ran out.
Autopilot *autopilot_new(const World *world);
void autopilot_free(Autopilot *pilot);
// For the next step, which should be of one tic.
RcCommand autopilot_command(Autopilot *pilot, const World *world);

typedef enum {
    FLIGHT_FINISHED,
    FLIGHT_NO_GOAL, // nothing ends the map, or it is not played by the free rules
    FLIGHT_DIED,
    FLIGHT_STUCK,    // it ran out of things to try, or of time
    FLIGHT_LED_BACK, // by its exit, to the same map
    FLIGHT_LEFT,     // by a <go>
} FlightResult;

enum { OBSTACLE_SIZE = 200 };

typedef struct {
    FlightResult result;
    const MapDef *map;
    int tics, damage, kills, monsters;
    int health, ammunition;       // what is left; of all kinds together
    int deaths;                   // in earlier attempts
    Point at;                     // where it ended
    char obstacle[OBSTACLE_SIZE]; // what it could not get past, and where; or empty
    bool may_be_puzzled;          // a person may well get further
} Flight;

typedef struct {
    const MapDef *last;
    bool is_won, went_in_circles;
} Voyage;

// Plays the world to its end, after which campaign_continue can carry the inventory on.
Flight autopilot_play(World *world);
// Plays a new game from map to map, each a few times if it dies. `flights` has one
// for each of the game's maps, and gets the best there; the faults of scripts go to the problems.
Voyage autopilot_play_game(const Game *game, const MapDef *first, int skill, Flight *flights,
                           RcProblems *problems);
