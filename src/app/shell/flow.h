// The course of a game, from its title through its levels to the high scores.
//
// It shows the screens that a game has under these names, and skips those that it lacks: start,
// title, main, intro, loading, paused, death, game-over and scores. Maps name their own `tally`
// and `ending`. Each function acts at once, so a page calls one as its exit.
#pragma once

#include "app/app.h"

void flow_start(App *app);
// Ends any play.
void flow_title(App *app);
// On the map and at the skill that the menus have chosen.
void flow_new_game(App *app);
// Takes the world over, and plays it with no screen before.
void flow_play(App *app, World *world);
// The same for the start of a level, which is saved.
void flow_play_level(App *app, World *world);
// After the outcome of the level in play.
void flow_level_over(App *app);
void flow_died(App *app);

// Back to play from the screens of a death. Unless the player `holds` a key that goes on rewinding,
// it goes back some seconds.
void flow_undo_death(App *app, bool holds);

// Whether leaving now would lose anything.
bool flow_has_unsaved_play(const App *app);
#define UNSAVED_WARNING "What you have done since the last save will be lost."

// Over the page on top, unless it is open already.
void flow_open_screen(App *app, const char *name);
// Over play or a replay. It does nothing in an app that was given no tool.
void flow_open_tool(App *app, World *world);
void flow_pause(App *app);
// Back to play, or else to the title.
void flow_resume(App *app);
void flow_quit(App *app);
