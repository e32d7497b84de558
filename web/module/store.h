// The app's host in a browser: what it stores, the page keeps.
#pragma once

#include "app/host.h"
#include "app/store/settings.h"

// Reads the settings, and borrows them to keep them later.
Host store_open(Settings *settings);
