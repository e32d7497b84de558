// The places that a player has marked on the map of a level. A save holds them, but no world does,
// so they change nothing in play. Zeroed, there are none.
#pragma once

#include "world/archive.h"

enum { MOST_MARKS = 64 };

// A mark keeps its place in the list, which gives its number.
typedef struct {
    struct {
        bool is_set;
        Point at;
    } items[MOST_MARKS];
} Marks;

// The mark that is nearest to a place and within `reach` of it, or -1.
int marks_find(const Marks *marks, Point at, Fixed reach);
// Returns which it has become, or -1 if there is no room.
int marks_add(Marks *marks, Point at);
void archive_marks(Archive *archive, Marks *marks);
