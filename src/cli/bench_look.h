// The benchmark's two standard looks, which make games and engines comparable.
#pragma once

#include "app/view/stage.h"

typedef struct {
    const char *name;
    void (*apply)(Stage *stage); // changes a stage that has just been set; or NULL
} Look;

// "flat" is a plain floor and ceiling with no shading, and "textured" two of the game's walls as
// floor and ceiling, with shading by distance. NULL gives the game's own; an unknown name NULL.
const Look *look_named(const char *name);
