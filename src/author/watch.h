// Tells when a maker has saved something. It only looks at names, sizes and dates, so it can be
// asked several times a second. The caller owns a watch.
#pragma once

#include <stdbool.h>

typedef struct Watch Watch;

// Copies the paths, and leaves out any that is NULL. NULL if memory ran out.
Watch *watch_new(const char *const *folders, int count);
// Whether a file in or below the folders has changed, come or gone since the last call. Hidden
// files, such as an editor's, do not count. False for a NULL watch.
bool watch_changed(Watch *watch);
void watch_free(Watch *watch);
