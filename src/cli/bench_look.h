// The benchmark's two standard looks, which make games and engines comparable.
#pragma once

#include "app/view/stage.h"

typedef enum {
    LOOK_OWN,
    LOOK_FLAT,     // a plain floor and ceiling, and no shading
    LOOK_TEXTURED, // two of the game's walls as floor and ceiling, and shading by distance
    LOOKS
} Look;

const char *look_name(Look look);
// Changes a stage that has just been set.
void look_apply(Look look, Stage *stage);
