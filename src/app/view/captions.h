// The engine's own few words over play, in the HUD's font: the level's tallies, and what keys do.
#pragma once

#include "app/view/hud.h"

enum { MOST_CAPTIONS = 12, CAPTION_SIZE = 96 };

// A word and what goes with it, such as "Kills" and "3/20". Either may be empty.
typedef struct {
    char name[CAPTION_SIZE], value[CAPTION_SIZE];
} Caption;

typedef struct {
    Caption items[MOST_CAPTIONS];
    int count;
} Captions;

void captions_add(Captions *captions, const char *name, const char *format, ...) PRINTF_LIKE(3);
// Those that are `wanted` of kills, secrets, treasure and time, but none that the level lacks.
void captions_add_tallies(Captions *captions, const World *world, const bool wanted[TALLIES + 1]);

// In centred lines, as many to a line as fit. Both give their height.
int captions_height(const Captions *captions, const Canvas *canvas, const Font *font);
int captions_draw_lines(const Captions *captions, const Canvas *canvas, const Font *font, int y);
// One under another, at the canvas's right edge.
void captions_draw_column(const Captions *captions, const Canvas *canvas, const Font *font, int y);
// In the middle, on a strip of its own: a key, and what it would do.
void captions_draw_prompt(const Canvas *canvas, const Font *font, const char *key,
                          const char *action, int y);
