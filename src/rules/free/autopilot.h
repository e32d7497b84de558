// A player made of code, for checking that a map can be finished and how hard it is.
//
// It only reads the world, and gives the commands that a person could. It knows the whole map, but
// turns no faster than a hand, and does not shop. It fights what it meets, picks up what is useful,
// and makes for the exit; while that is barred it tries keys, switches, monsters and push walls.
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
    FLIGHT_STUCK, // it ran out of things to try, or of time
} FlightResult;

typedef struct {
    FlightResult result;
    int tics, damage, kills, monsters;
    int health, ammunition; // what is left; of all kinds together
    int deaths;             // in earlier attempts
    Point at;               // where it ended
} Flight;

// Plays the world to its end, after which campaign_continue can carry the inventory on.
Flight autopilot_play(World *world);
// Plays a map as the start of a new game, a few times if it dies. False, with an error, if the map
// cannot be started.
bool autopilot_play_map(const Game *game, const MapDef *map, int skill, Flight *flight,
                        RcProblems *problems);
