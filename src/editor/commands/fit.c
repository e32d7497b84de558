#include "editor/commands/fit.h"

#include "content/cell_plan.h"
#include "editor/commands/heights.h"
#include "world/redraw.h"

typedef struct {
    const MapEdit *before;
    MapEdit now;
    Rect area; // round the cells whose heights differ
} Change;

static const Heights *heights_at(const MapEdit *edit, Site site)
{
    return &edit->map->heights[map_cell(edit->map, site)];
}

static bool has_changed(const Change *change, Site site)
{
    const Heights *then = heights_at(change->before, site), *now = heights_at(&change->now, site);
    return now->filling != FILLED_WITH_AIR &&
           (then->filling != now->filling || !heights_match(then, now));
}

// It has no area on a flat map.
static Change change_since(const MapEdit *before, int storey)
{
    Change change = {before};
    document_settle(before->document);
    if (!before->map->heights || !map_edit_begin(&change.now, before->document) ||
        !change.now.map->heights || !map_has(before->map, (Site){.storey = storey}))
        return change;
    Rect whole = map_area(before->map);
    Site first = {whole.width, whole.height}, last = {0};
    FOR_EACH_SITE (site, whole, storey) {
        if (!has_changed(&change, site))
            continue;
        first = (Site){min_int(first.x, site.x), min_int(first.y, site.y)};
        last = (Site){max_int(last.x, site.x), max_int(last.y, site.y)};
    }
    change.area = first.x <= last.x ? area_between(first, last) : (Rect){0};
    return change;
}

// The nearest cell up or down that is not air; or NULL.
static const Heights *next_solid(const MapEdit *edit, Site site, int way)
{
    for (site.storey += way; map_has(edit->map, site); site.storey += way) {
        if (heights_at(edit, site)->filling != FILLED_WITH_AIR)
            return heights_at(edit, site);
    }
    return NULL;
}

// ---- Other storeys ------------------------------------------------------------------------------

static bool overlaps(const MapEdit *edit, Site site)
{
    const Heights *cell = heights_at(edit, site);
    const Heights *below = next_solid(edit, site, -1), *above = next_solid(edit, site, 1);
    return cell->filling != FILLED_WITH_AIR &&
           ((below && heights_overlap(below, cell)) || (above && heights_overlap(cell, above)));
}

bool cells_take_back_overlaps(const MapEdit *before, int storey)
{
    Change change = change_since(before, storey);
    bool has_any = false;
    FOR_EACH_SITE (site, change.area, storey) {
        if (!overlaps(&change.now, site) || overlaps(before, site))
            continue;
        cell_set(&change.now, site, paint_of(map_tile(before, site)));
        has_any = true;
    }
    return has_any;
}

// ---- Raised ground ------------------------------------------------------------------------------

// What its tiles alone would give it.
static Heights usual_heights(const MapEdit *edit, Site site)
{
    CellPlan plan = cell_plan_new(edit->map, map_tile(edit, site), map_ground(edit, site));
    return cell_plan_heights(&plan, edit->map, site.storey, map_level(edit->map, site.storey));
}

static Fixed highest_ground(const Change *change, int storey)
{
    Fixed highest = BEDROCK;
    FOR_EACH_SITE (site, change->area, storey) {
        Fixed floor = heights_at(&change->now, site)->floor;
        if (has_changed(change, site) && floor > usual_heights(&change->now, site).floor)
            highest = max_int(highest, floor);
    }
    return highest;
}

// A wall stands on the floor that it has replaced, and not on that of its neighbours.
static Fixed ground_under(const Change *change, Site site)
{
    const Heights *then = heights_at(change->before, site), *now = heights_at(&change->now, site);
    if (now->filling != FILLED_WITH_WALL)
        return now->floor;
    return then->filling == FILLED_WITH_AIR || then->filling == FILLED_WITH_WALL ? BEDROCK
                                                                                 : then->floor;
}

// Nothing is lifted through the ceiling that was there, or into the storey above.
static Fixed limit_over(const Change *change, Site site)
{
    const Heights *then = heights_at(change->before, site);
    const Heights *above = next_solid(&change->now, site, 1);
    return min_int(then->filling == FILLED_WITH_WALL ? OPEN_SKY : then->ceiling,
                   above ? above->base : MAX_HEIGHT);
}

// A height that the tile states is meant as it stands, so long as it clears the ground.
static void lift_cell(const Change *change, Site site, Fixed ground, HeightField *ceilings,
                      HeightField *tops)
{
    const Heights *now = heights_at(&change->now, site);
    const StatedHeights *stated = &map_tile(&change->now, site)->heights;
    Fixed level = map_level(change->now.map, site.storey), rise = ground - level - stated->floor;
    if (rise <= 0)
        return;
    Heights usual = usual_heights(&change->now, site);
    Fixed limit = limit_over(change, site), ceiling = min_int(usual.ceiling + rise, limit);
    bool is_cramped = now->ceiling < min_int(ceiling, ground + FIXED_ONE) &&
                      (usual.floor < ground || usual.floor > usual.ceiling);
    if (is_cramped)
        *height_in(ceilings, site) = ceiling - level;
    bool is_wall = now->filling == FILLED_WITH_WALL;
    bool is_buried = now->filling != FILLED_WITH_ROOM && now->top < ground;
    Fixed top = min_int(usual.top + rise, limit);
    if (top > now->top && (stated->has_top ? is_buried || (is_cramped && !is_wall) : is_wall))
        *height_in(tops, site) = top - level;
}

void cells_lift_onto_ground(const MapEdit *before, int storey, bool is_level)
{
    Change change = change_since(before, storey);
    if (!change.area.width)
        return;
    Fixed least = is_level ? highest_ground(&change, storey) : BEDROCK;
    HeightField ceilings = heights_new(&change.now, change.area, storey, HEIGHT_CEILING);
    HeightField tops = heights_new(&change.now, ceilings.area, storey, HEIGHT_TOP);
    FOR_EACH_SITE (site, tops.area, storey) {
        if (has_changed(&change, site))
            lift_cell(&change, site, max_int(ground_under(&change, site), least), &ceilings, &tops);
    }
    heights_write(&change.now, &ceilings);
    heights_write(&change.now, &tops);
}
