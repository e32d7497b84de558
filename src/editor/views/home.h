// The first screen: new games to start, games to remix, and the maker's own projects.
#pragma once

#include "editor/state.h"

typedef struct HomeScreen HomeScreen;

HomeScreen *home_screen_new(void);
void home_screen_free(HomeScreen *home);
void home_screen_run(Editor *editor, Box box);
