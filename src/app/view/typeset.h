// Sets an article in pages. Plain text flows from page to page. A text that starts with ^P is in
// the original's markup, which makes its own pages and has colours and pictures.
#pragma once

#include "ui/text.h"

// Draws one page, counted from 0, and returns how many there are. The canvas may be NULL.
int typeset(const Canvas *canvas, const ScreenDef *screen, Pen pen, int page);
