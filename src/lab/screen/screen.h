// The parts of the lab's screen. Each draws from the lab's last fan, where its floorplan says.
#pragma once

#include "lab/state.h"
#include "ui/theme.h"

// All of it.
void screen_draw(Lab *lab, const Ink *ink);

void map_draw(Lab *lab, const Ink *ink);
void picture_view_draw(const Lab *lab, const Ink *ink);
void graph_draw(const Lab *lab, const Ink *ink);
void inspector_draw(const Lab *lab, const Ink *ink);
void control_draw(const Lab *lab, const Ink *ink, ControlId id, bool is_hovered);

bool overlays_are_on(const Lab *lab);
// The map's layers, from the bottom up.
void overlays_draw_floor(const Lab *lab, const Ink *ink);
void map_draw_rays(const Lab *lab, const Ink *ink);
void map_draw_hits(const Lab *lab, const Ink *ink);
void overlays_draw_actors(const Lab *lab, const Ink *ink);
void map_draw_chosen_ray(const Lab *lab, const Ink *ink);

// A few words on dark glass. `at` is the middle of its left end, its centre or its right end.
void label_draw(const Ink *ink, Vec at, Justify justify, Color color, const char *text);
