// The app's host in a browser: what it stores, the page keeps.
//
// A tab reads from its own copy of the store, which may be out of date. So settings and scores go
// to the page as changes, which it applies again to what the browser really holds.
#pragma once

#include "app/host.h"
#include "app/store/settings.h"
#include "content/game.h"

// Reads the settings. It borrows both until the next call.
Host store_open(const Game *game, Settings *settings);
