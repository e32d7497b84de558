// Numbers, points and areas as tags have them in their attributes.
#pragma once

#include "author/markup.h"
#include "ui/vec.h"
#include "world/grid.h"

// Each is false, and leaves the result alone, if the attribute is missing or is not such a thing.
bool tag_number(const Tag *tag, const char *attribute, float *number);
bool tag_point(const Tag *tag, const char *attribute, Vec *point);
bool tag_area(const Tag *tag, const char *attribute, Rect *area);
// By default the ground, even for an effect. Only a <play> has none, and goes with its trigger.
int tag_storey(const Tag *tag);

// To a thousandth, and in as few digits as that takes.
void tag_set_number(Tag *tag, const char *attribute, float number);
void tag_set_point(Tag *tag, const char *attribute, Vec point);
void tag_set_area(Tag *tag, const char *attribute, Rect area);
// The ground is left unsaid.
void tag_set_storey(Tag *tag, int storey);
// From 0 up to 360.
void tag_set_angle(Tag *tag, float degrees);

static inline Rect area_of_site(Site site)
{
    return (Rect){site.x, site.y, 1, 1};
}

// The smallest that has both squares.
static inline Rect area_between(Site a, Site b)
{
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x, b.x) - x + 1, max_int(a.y, b.y) - y + 1};
}

// One that was written as x,y has one tile.
static inline Rect area_whole(Rect area)
{
    return (Rect){area.x, area.y, max_int(area.width, 1), max_int(area.height, 1)};
}

// It has no width if they do not meet.
static inline Rect area_shared(Rect a, Rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    int width = min_int(a.x + a.width, b.x + b.width) - x;
    int height = min_int(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

static inline bool area_covers(Rect outer, Rect inner)
{
    Rect shared = area_shared(outer, inner);
    return shared.width == inner.width && shared.height == inner.height;
}

static inline Vec area_middle(Rect area)
{
    return (Vec){(float)area.x + (float)area.width / 2, (float)area.y + (float)area.height / 2};
}

static inline Site site_at(Vec at, int storey)
{
    return (Site){floor_int(at.x), floor_int(at.y), storey};
}

// Runs with `site` at each square of the area, row by row.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration
#define FOR_EACH_SITE(site, area, storey)                                                          \
    for (Site site = {(area).x, (area).y, storey};                                                 \
         (area).width > 0 && site.y < (area).y + (area).height;                                    \
         site.x + 1 < (area).x + (area).width ? site.x++ : (site.x = (area).x, site.y++))
// NOLINTEND(bugprone-macro-parentheses)
