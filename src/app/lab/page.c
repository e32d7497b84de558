#include "app/lab/page.h"

void lab_open(App *app, World *world)
{
    (void)world;
    app_say(app, "The ray lab is not written yet.");
}
