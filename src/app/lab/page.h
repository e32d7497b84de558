// The ray lab as a page of the app.
#pragma once

#include "app/app.h"

// Over the page that is on top, with a copy of the world.
void lab_open(App *app, World *world);
