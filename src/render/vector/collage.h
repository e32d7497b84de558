// A frame of a map with heights, laid out for a vector kernel to paint: the pieces of
// heights/trace.h, for a whole group of columns at a time.
//
// A zeroed Collage is empty; it grows in the caller's arena, and borrows the view and its images.
#pragma once

#include "render/heights/trace.h"
#include "render/vector/layout.h"

enum { PROFILE_SLOTS = 2048, PLANE_SLOTS = 1024 };

// An upright, or with no image the sky. A lane that is not in use has no rows.
typedef struct {
    Strip strip;
    float depths[MAX_LANES];
    float laps[MAX_LANES]; // how often its picture has repeated by row 0
    int veil;
    unsigned lanes; // a bit for each that is in use
    bool is_sky;
} Panel;

// The part of a plane that is in one group.
typedef struct {
    int x, plane;
    Rows some, all;
    int next; // the plane's next tract to the right; or -1
    int32_t top[MAX_LANES], end[MAX_LANES];
} Tract;

// All that shows of one level, which is painted along the rows.
typedef struct {
    Level level;
    int veil;
    int first, last; // tracts
} Plane;

// Where a group's panels and tracts start; they end where the next group's do.
typedef struct {
    int panel, tract;
    int veils; // the most in any of its pixels
} Group;

// For each band, the panels or the tracts that touch it.
typedef struct {
    LIST(int) starts; // among the entries, by band and one more
    LIST(int) entries;
} BandIndex;

typedef struct {
    uint32_t print;
    int count; // 0 if the slot is free
    const Tier *tiers;
} Profile;

typedef struct Collage {
    const View *view;
    Arena *arena;
    LIST(Panel) panels; // from left to right
    LIST(Tract) tracts; // the same
    LIST(Plane) planes;
    LIST(Group) groups;
    BandIndex panels_by_band, tracts_by_band; // a band's tracts go plane by plane
    LIST(int) veils_by_band;                  // the most in any pixel
    LIST(Tier) tiers;
    Profile profiles[PROFILE_SLOTS]; // those that this frame has met, by their print
    int plane_slots[PLANE_SLOTS];    // planes from 1, by their level
} Collage;

// Empties it for a frame. Running out of memory is told by the arena's `failed`.
void collage_start(Collage *collage, Arena *arena, const View *view);
// Indexes it by band, once all groups are in.
void collage_finish(Collage *collage);
// A depth that nothing in it lies beyond.
float collage_farthest(const Collage *collage);

// These two are for what is not in its first slot.
Profile collage_find_profile(Collage *collage, uint32_t print, int print_index);
// -1 when memory ran out.
int collage_find_plane(Collage *collage, const Level *level, int veil);

// Of the square that has this print, at this place among the grid's prints.
static inline Profile collage_profile(Collage *collage, uint32_t print, int print_index)
{
    const Profile *known = &collage->profiles[print / 2 % PROFILE_SLOTS];
    return known->count && known->print == print
               ? *known
               : collage_find_profile(collage, print, print_index);
}

static inline unsigned plane_slot(const Level *level)
{
    uint32_t bits = (uint32_t)(int32_t)(level->z * 4096) + (uint32_t)level->light * 77777;
    return (bits + (uint32_t)(uintptr_t)level->image * 31) * 0x9e3779b1U /
           (UINT32_MAX / PLANE_SLOTS + 1);
}

static inline bool plane_shows(const Plane *plane, const Level *level, int veil)
{
    return plane->level.image == level->image && plane->level.z == level->z &&
           plane->level.light == level->light && plane->level.opacity == level->opacity &&
           plane->veil == veil;
}

static inline int collage_plane(Collage *collage, const Level *level, int veil)
{
    int known = collage->plane_slots[plane_slot(level)] - 1;
    return known >= 0 && plane_shows(&collage->planes.items[known], level, veil)
               ? known
               : collage_find_plane(collage, level, veil);
}
