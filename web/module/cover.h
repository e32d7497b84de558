// The picture that stands for a game before it starts.
#pragma once

#include "app/app.h"

// The lab if the options open it; or else the game's title screen, its picture or its first view.
// Takes the options' world over, and stores nothing.
void cover_draw(AppOptions options, bool for_fingers, int width);
