// A small game under the free rules, with a map drawn in letters, and ways to play and inspect it.
//
// In its XML, letter="x" gives a tile or an actor the colour of that letter. These come with it:
//   # wall   . floor   D door   K door that needs "key"   P push wall   E exit   O column
//   | grate  ~ water   = bridge   @ the player, facing east   k the key   d a dummy with 100 health
// Its only other file is the sound click.wav. After an empty line, the plan goes on with a further
// image: 1.png, then 2.png and so on.
#pragma once

#include "rules/free/free.h"
#include "support/games.h"

#define ASSERT_NEAR(value, expected, tolerance) assert_float_equal(value, expected, tolerance)

// Closes the yard before, if there was one. `in_map` goes inside the <map>.
World *yard(const char *definitions, const char *in_map, const char *plan);
// The same, but only opens the game; NULL if there were errors.
RcGame *yard_try(const char *definitions, const char *in_map, const char *plan,
                 RcProblems *problems);
// Gives the next yard a logic.lua.
void yard_script(const char *lua);
// Starts the last yard's map again.
World *yard_restart(int skill, uint32_t seed);
// For cmocka, after the last test.
int yard_close(void **state);

// The first of a kind, alive or not; or NULL.
Thing *yard_find(const World *world, const char *kind);
// The nearest living one, and of equals the oldest; or NULL. It serves any world of the free rules.
Thing *yard_nearest(const World *world, Point at, const ActorDef *kind);
int yard_count_living(const World *world, const char *kind);
Thing *yard_player(const World *world);
double yard_x(const Thing *thing);
double yard_y(const Thing *thing);
double yard_z(const Thing *thing);
double yard_distance(const Thing *a, const Thing *b);

void yard_wait(World *world, double seconds);
void yard_walk(World *world, double seconds);
// Lets go for a step, and then holds the buttons for one, whose events are then the world's.
void yard_press(World *world, uint32_t buttons);
bool yard_said(const World *world, const char *message);
