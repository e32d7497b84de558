// A game's high scores, between the app's table and the game's locker. Failures are said on screen.
#pragma once

#include "app/app.h"

void high_scores_read(App *app);
void high_scores_write(App *app);
