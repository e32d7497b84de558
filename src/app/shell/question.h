// A question that must be answered before something is destroyed. It lies over the page on top,
// which waits. Its cursor starts on Cancel, so no key that is pressed twice can agree to it.
#pragma once

#include "app/shell/page.h"

enum { QUESTION_SIZE = 400 };

typedef struct {
    bool is_open, is_on_yes;
    bool is_agreed; // while `agree` runs
    char text[QUESTION_SIZE];
    const char *yes; // the word on that button, which must last
    Then *agree;
} Question;

// It replaces one that is open.
void question_ask(App *app, Then *agree, const char *yes, const char *text);
void question_drop(App *app);

void question_press(App *app, Press press);
// The mouse is over the button that presses this.
void question_point(App *app, Press press);
void question_draw(App *app, const Sheet *sheet);
