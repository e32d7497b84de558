// The parts of the lab's screen. Each draws from the lab's last fan, where its layout says.
#pragma once

#include "lab/state.h"

// Each of these colours has one meaning, on the map, in the picture and in the numbers.
#define RAYS AMBER
#define COLUMN_LINES PINK
#define ROW_LINES TEAL
#define IN_RAYS IN_AMBER
#define IN_COLUMNS IN_PINK
#define IN_ROWS IN_TEAL

// Draws the whole screen, by way of the parts below.
void screen_draw(Lab *lab, const Ink *ink);

// A stop's text and remark. Returns the height that they took.
float lesson_draw(const Ink *ink, Box room, const char *text, const char *remark, bool is_done);
void map_draw(Lab *lab, const Ink *ink);
void picture_view_draw(Lab *lab, const Ink *ink);
void graph_draw(const Lab *lab, const Ink *ink);
void inspector_draw(const Lab *lab, const Ink *ink);

// With heights, these stand in for parts of the last three.
enum { INTERVALS_TEXT = 160 };
void intervals_mark(const Lab *lab, const Ink *ink, Box column);
void intervals_draw_section(const Lab *lab, const Ink *ink);
void intervals_describe(const Lab *lab, char open_rows[INTERVALS_TEXT], char found[INTERVALS_TEXT]);

// What is at `fixed` on the screen stays there.
void map_zoom(Lab *lab, float factor, Vec fixed);
void map_pan(Lab *lab, Vec points);
// Whether it is on the part of the map that is shown, and not over or under that.
bool map_is_level_with(const Lab *lab, const Actor *actor);
bool map_shows_actor(const Lab *lab, const Actor *actor);
// Where on the screen the knob is that turns the player.
Vec map_heading_handle(const Lab *lab);

bool overlays_are_on(const Lab *lab);
// The map's layers, from the bottom up.
void overlays_draw_floor(const Lab *lab, const Ink *ink);
void map_draw_rays(const Lab *lab, const Ink *ink);
void map_draw_hits(const Lab *lab, const Ink *ink);
void overlays_draw_actors(const Lab *lab, const Ink *ink);
void map_draw_chosen_ray(const Lab *lab, const Ink *ink);
