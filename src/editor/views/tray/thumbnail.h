// Small pictures of what there is to build with. Any of their images may be missing.
#pragma once

#include "editor/views/tray/stock.h"
#include "ui/icons.h"

#define THUMBNAIL_BACKDROP 0xff343d50U // on which both dark and light sprites show

// The largest box of that shape in the middle of another.
Box box_fit(Box box, float width, float height);
// Covers the box with as much of the image as has its shape, from the middle of its lower edge.
void thumbnail_cover(const Ink *ink, Box box, const Image *image);

// Fills the box. It shows as it does `time` seconds into its animation; returns whether it has one.
// A sky that is only a file is read from the document.
bool thumbnail_draw(const Ink *ink, Box box, Document *document, const Ware *ware, float time);
