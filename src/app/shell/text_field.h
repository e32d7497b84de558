// A name being entered, by typing or with a gamepad: up and down change the last letter, right adds
// one and left takes one away.
#pragma once

#include "app/input/keys.h"
#include "ui/text.h"

typedef struct {
    bool is_open;
    bool is_suggested; // typing replaces it
    char text[40];
} TextField;

void text_field_open(TextField *field, const char *suggestion);
void text_field_type(TextField *field, const char *text);
void text_field_edit(TextField *field, Nav nav);
// Whether its cursor comes or goes at this time.
bool text_field_blinks(int time);
// If it is too long, its end shows.
void text_field_draw(const TextField *field, const Canvas *canvas, Pen pen, Rect at, int time);
