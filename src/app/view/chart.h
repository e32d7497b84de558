// Draws a level from above, as far as it has been seen. A secret wall looks like any other.
#pragma once

#include "ui/plan_view.h"
#include "world/world.h"

// The one that is drawn: the player's. Lower ones show dimly where it has only air.
int chart_storey(const World *world);
// The box, in tiles, round what has been seen within `reach` of a place.
Box chart_seen_around(const World *world, Vec place, int reach);

void chart_draw(const PlanView *plan, const Ink *ink, const World *world);
// An arrow, with the player's field of sight before it.
void chart_draw_player(const PlanView *plan, const Ink *ink, Vec place, float angle);
