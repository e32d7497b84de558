// The ray lab as a page of the app.
#pragma once

#include "app/shell/page.h"

extern const PageKind lab_page;

// Over the page that is on top, with a copy of the world.
void lab_open(App *app, World *world);
