// A game as one HTML file: the page that was built with raycastle, with the engine and a pack in
// it.
#pragma once

#include "author/file_system.h"
#include "content/image.h"

typedef enum {
    PAGE_PLAYS,
    PAGE_OPENS_LAB,
    PAGE_ASKS_FOR_FILES, // the player's own, which the pack awaits
} PageStart;

typedef struct {
    const char *title;
    Bytes pack;
    PageStart start;
    Images picture; // the game's; it shows while a large pack is being unpacked
    Bytes fallback; // the one in the pack, whose fonts' notices the page carries
} WebPage;

// `folder` holds the pages and modules as built. Running out of memory fails the writer.
bool web_page_write(WebPage page, Path folder, Writer *html, RcProblems *problems);
