#include "render/vector/collage.h"

#include <string.h>

// Lists start with room for a busy frame, so that play does not allocate.
enum { PIECES_A_COLUMN = 4, USUAL_PLANES = 512, USUAL_TIERS = 2048, MOST_PROBES = 8 };

void collage_start(Collage *collage, Arena *arena, const View *view)
{
    int width = view->frame.width,
        entries = width * PIECES_A_COLUMN + width * (view->frame.height / 32);
    collage->view = view;
    collage->arena = arena;
    collage->panels.count = collage->tracts.count = collage->planes.count = 0;
    collage->groups.count = collage->tiers.count = 0;
    memset(collage->profiles, 0, sizeof collage->profiles);
    memset(collage->plane_slots, 0, sizeof collage->plane_slots);
    LIST_RESERVE(arena, collage->panels, width * PIECES_A_COLUMN);
    LIST_RESERVE(arena, collage->tracts, width * PIECES_A_COLUMN);
    LIST_RESERVE(arena, collage->planes, USUAL_PLANES);
    LIST_RESERVE(arena, collage->groups, width + 1);
    LIST_RESERVE(arena, collage->tiers, USUAL_TIERS);
    LIST_RESERVE(arena, collage->panels_by_band.entries, entries);
    LIST_RESERVE(arena, collage->tracts_by_band.entries, entries);
}

// Tiers that are in use must not move, so a full list is left as it is for a longer one.
static Tier *room_for_tiers(Collage *collage)
{
    if (collage->tiers.count + MAX_TIERS <= collage->tiers.capacity)
        return collage->tiers.items + collage->tiers.count;
    int capacity = 2 * collage->tiers.capacity + MAX_TIERS;
    Tier *tiers = ARENA_NEW(collage->arena, Tier, capacity);
    if (tiers) {
        collage->tiers.items = tiers;
        collage->tiers.count = 0;
        collage->tiers.capacity = capacity;
    }
    return tiers;
}

Profile collage_find_profile(Collage *collage, uint32_t print, int print_index)
{
    Profile *slot = NULL;
    for (unsigned probe = 0; probe < MOST_PROBES && (!slot || slot->count); probe++) {
        slot = &collage->profiles[(print / 2 + probe) % PROFILE_SLOTS];
        if (slot->count && slot->print == print)
            return *slot;
    }
    Tier *tiers = room_for_tiers(collage);
    if (!tiers)
        return (Profile){print};
    int stride = collage->view->scene->grid.width + 2;
    *slot = (Profile){
        print, profile_of(collage->view, print_index % stride - 1, print_index / stride - 1, tiers),
        tiers};
    collage->tiers.count += slot->count;
    return *slot;
}

// One that has lost its slot is merely painted in more parts.
int collage_find_plane(Collage *collage, const Level *level, int veil)
{
    int *slot = NULL;
    for (unsigned probe = 0; probe < MOST_PROBES && (!slot || *slot); probe++) {
        slot = &collage->plane_slots[(plane_slot(level) + probe) % PLANE_SLOTS];
        if (*slot && plane_shows(&collage->planes.items[*slot - 1], level, veil))
            return *slot - 1;
    }
    Plane *plane = LIST_ADD(collage->arena, collage->planes);
    if (!plane)
        return -1;
    *plane = (Plane){*level, veil, -1, -1};
    return (*slot = collage->planes.count) - 1;
}

// ---- Indexing by band: count, and then fill -----------------------------------------------------

static bool start_index(BandIndex *index, Arena *arena, int bands)
{
    LIST_RESERVE(arena, index->starts, bands + 2);
    if (!arena->failed)
        memset(index->starts.items, 0, (bands + 2) * sizeof(int));
    return !arena->failed;
}

// As differences from the band before.
static void count_rows(BandIndex *index, Rows rows)
{
    index->starts.items[rows.top / BAND + 1]++;
    index->starts.items[(rows.end - 1) / BAND + 2]--;
}

// Leaves each band's start in the next band's place, where filling moves it on to be that one's.
static bool make_room(BandIndex *index, Arena *arena, int bands)
{
    int total = 0;
    for (int band = 0, count = 0; band < bands; band++) {
        count += index->starts.items[band + 1];
        index->starts.items[band + 1] = total;
        total += count;
    }
    LIST_RESERVE(arena, index->entries, total);
    return !arena->failed;
}

static void enter_rows(BandIndex *index, Rows rows, int entry)
{
    int *ends = index->starts.items + 1, *entries = index->entries.items;
    for (int band = rows.top / BAND, last = (rows.end - 1) / BAND; band <= last; band++)
        entries[ends[band]++] = entry;
}

static void note_veil(Collage *collage, Rows rows, int veil)
{
    for (int band = rows.top / BAND; veil && band <= (rows.end - 1) / BAND; band++)
        collage->veils_by_band.items[band] = max_int(collage->veils_by_band.items[band], veil);
}

void collage_finish(Collage *collage)
{
    BandIndex *panels = &collage->panels_by_band, *tracts = &collage->tracts_by_band;
    Arena *arena = collage->arena;
    int bands = (collage->view->frame.height + BAND - 1) / BAND;
    LIST_RESERVE(arena, collage->veils_by_band, bands);
    if (!start_index(panels, arena, bands) || !start_index(tracts, arena, bands))
        return;
    memset(collage->veils_by_band.items, 0, bands * sizeof(int));
    FOR_EACH (const Panel, panel, collage->panels) {
        count_rows(panels, panel->strip.some);
        note_veil(collage, panel->strip.some, panel->veil);
    }
    FOR_EACH (const Tract, tract, collage->tracts) {
        count_rows(tracts, tract->some);
        note_veil(collage, tract->some, collage->planes.items[tract->plane].veil);
    }
    if (!make_room(panels, arena, bands) || !make_room(tracts, arena, bands))
        return;
    for (int i = 0; i < collage->panels.count; i++)
        enter_rows(panels, collage->panels.items[i].strip.some, i);
    FOR_EACH (const Plane, plane, collage->planes) {
        for (int i = plane->first; i >= 0; i = collage->tracts.items[i].next)
            enter_rows(tracts, collage->tracts.items[i].some, i);
    }
}

float collage_farthest(const Collage *collage)
{
    const View *view = collage->view;
    float farthest = 0;
    FOR_EACH (const Panel, panel, collage->panels) {
        if (panel->is_sky)
            return FARTHEST;
        for (unsigned lanes = panel->lanes; lanes; lanes &= lanes - 1)
            farthest = clamp_float(panel->depths[__builtin_ctz(lanes)], farthest, FARTHEST);
    }
    FOR_EACH (const Tract, tract, collage->tracts) {
        float drop = view->eye_z - collage->planes.items[tract->plane].level.z;
        float rows = drop >= 0 ? (float)tract->some.top - view->horizon
                               : view->horizon - (float)tract->some.end;
        if (rows <= 1)
            return FARTHEST;
        farthest = clamp_float(fabsf(drop) * view->focal_y / (rows - 1), farthest, FARTHEST);
    }
    return farthest;
}
