#include "editor/commands/stairs.h"

#include <stdlib.h>

#include "editor/commands/heights.h"
#include "editor/commands/things.h"
#include "editor/commands/variants.h"

#define HIGHEST_STEP FIXED(0.25) // that a walker climbs by default
#define HEADROOM FIXED_ONE

static bool is_air(const MapEdit *edit, Site site)
{
    return !map_has(edit->map, site) || (site.storey && map_tile(edit, site)->is_air);
}

static Site on_storey(Site site, int storey)
{
    return (Site){site.x, site.y, storey};
}

// Through any air below it.
static Site fallen(const MapEdit *edit, Site site)
{
    while (site.storey && is_air(edit, site))
        site.storey--;
    return site;
}

static Fixed height_at(const MapEdit *edit, Site site, HeightKind kind)
{
    return map_level(edit->map, site.storey) + height_of(edit, site, kind);
}

// A wall of another storey is to be a doorway.
static Fixed tread_at(const MapEdit *edit, Site site, Site other)
{
    bool is_top = map_tile(edit, site)->shape == SHAPE_BLOCK && site.storey == other.storey;
    return height_at(edit, site, is_top ? HEIGHT_TOP : HEIGHT_FLOOR);
}

static Site other_end(const MapEdit *edit, Site from, Site to)
{
    Site here = fallen(edit, to), above = on_storey(to, from.storey + 1);
    bool is_level = here.storey == from.storey &&
                    (map_tile(edit, here)->shape == SHAPE_BLOCK ||
                     height_at(edit, here, HEIGHT_FLOOR) == height_at(edit, from, HEIGHT_FLOOR));
    if (is_level && !is_air(edit, above))
        return above;
    return is_level && from.storey ? fallen(edit, on_storey(to, from.storey - 1)) : here;
}

static Site stepped(Site site, Side way, int count)
{
    return (Site){site.x + side_dx(way) * count, site.y + side_dy(way) * count, site.storey};
}

// Whether the two ends of the drag's rectangle are each level, and differ. `corner` is the other
// one at the end that it starts from.
static bool has_level_ends(const MapEdit *edit, Site from, Site corner, Site to)
{
    Site opposite = {from.x + to.x - corner.x, from.y + to.y - corner.y, from.storey};
    const Site sites[] = {from, corner, to, opposite};
    Fixed treads[COUNT_OF(sites)];
    for (int i = 0; i < COUNT_OF(sites); i++)
        treads[i] = tread_at(edit, fallen(edit, sites[i]), fallen(edit, sites[i]));
    return treads[0] == treads[1] && treads[2] == treads[3] && treads[0] != treads[2];
}

// Along the longer side of the drag, unless it is wide and the floors differ the other way.
static bool should_run_across(const MapEdit *edit, Site from, Site to)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    Site corner =
        across >= down ? (Site){to.x, from.y, from.storey} : (Site){from.x, to.y, from.storey};
    bool is_wide = 2 * min_int(across, down) > max_int(across, down);
    return (across >= down) !=
           (is_wide && min_int(across, down) > 1 && has_level_ends(edit, from, corner, to));
}

Stairs stairs_between(const MapEdit *edit, Site from, Site to)
{
    int across = to.x - from.x, down = to.y - from.y;
    if (!map_has(edit->map, from) || !map_has(edit->map, to) || (!across && !down))
        return (Stairs){0};
    bool runs_across = should_run_across(edit, from, to);
    Stairs stairs = {fallen(edit, from), .count = (runs_across ? abs(across) : abs(down)) - 1};
    stairs.way =
        runs_across ? (across > 0 ? SIDE_EAST : SIDE_WEST) : (down > 0 ? SIDE_SOUTH : SIDE_NORTH);
    stairs.head = other_end(edit, stairs.foot, to);
    stairs.from = tread_at(edit, stairs.foot, stairs.head);
    stairs.to = tread_at(edit, stairs.head, stairs.foot);
    if (stairs.to == stairs.from) {
        stairs.head = stepped(stairs.head, stairs.way, 1);
        stairs.to += HIGHEST_STEP * (++stairs.count + 1);
    } else if (stairs.to < stairs.from) {
        stairs = (Stairs){stairs.head,  stairs.foot, .way = (stairs.way + 2) % SIDES,
                          stairs.count, stairs.to,   stairs.from};
    }
    for (; (stairs.count + 1) * HIGHEST_STEP < stairs.to - stairs.from; stairs.count++) {
        Site back = stepped(stairs.foot, stairs.way, -1);
        if (is_air(edit, back) || tread_at(edit, back, back) != stairs.from)
            return (Stairs){.needed = (stairs.to - stairs.from - 1) / HIGHEST_STEP};
        stairs.foot = back;
    }
    stairs.area =
        area_between(stepped(stairs.foot, stairs.way, 1), stepped(stairs.head, stairs.way, -1));
    return stairs;
}

static Fixed height_of_step(const Stairs *stairs, Site site)
{
    int number = (site.x - stairs->foot.x) * side_dx(stairs->way) +
                 (site.y - stairs->foot.y) * side_dy(stairs->way);
    return stairs->from +
           (Fixed)((int64_t)(stairs->to - stairs->from) * number / (stairs->count + 1));
}

// The last tile that a step under a hole was given, since finding one is slow.
typedef struct {
    const TileDef *floor, *upper;
    Paint paint;
} Well;

// A step under a hole takes over the ceiling of the room above, or its open sky. Returns whether it
// is under one.
static bool clear_way(MapEdit *edit, const Stairs *stairs, Site site, Well *well)
{
    Site above = on_storey(site, stairs->head.storey);
    const TileDef *floor = map_ground(edit, is_air(edit, site) ? fallen(edit, stairs->foot) : site);
    floor = floor->shape == SHAPE_OPEN ? floor : map_ground(edit, fallen(edit, stairs->foot));
    if (above.storey == site.storey || is_air(edit, above)) {
        cell_set(edit, site, paint_of(floor));
        return false;
    }
    const TileDef *upper = map_ground(edit, above);
    if (floor != well->floor || upper != well->upper) {
        TagAttribute change = {"ceiling", tile_attribute(edit->document, upper, "ceiling")};
        *well = (Well){floor, upper, tile_variant(edit->document, floor, &change, 1, "stairwell")};
    }
    cell_set(edit, site, well->paint);
    for (int storey = site.storey + 1; storey <= above.storey; storey++)
        cell_set(edit, on_storey(site, storey), (Paint){0});
    return true;
}

static void open_doorway(MapEdit *edit, Rect steps, Side way, int storey)
{
    Rect beyond = {steps.x + side_dx(way), steps.y + side_dy(way), steps.width, steps.height};
    beyond = area_shared(beyond, map_area(edit->map));
    FOR_EACH_SITE (site, beyond, storey) {
        if (!area_contains(steps, site.x, site.y) && map_tile(edit, site)->shape == SHAPE_BLOCK)
            cell_set(edit, site, paint_of(map_ground(edit, site)));
    }
}

// `floors` has the heights that must be stood on.
static bool build_shaft(MapEdit *edit, const Stairs *stairs, const HeightField *floors)
{
    int storey = floors->storey;
    Fixed rise = map_level(edit->map, stairs->head.storey) - map_level(edit->map, storey);
    HeightField ceilings = heights_of(edit, floors->area, storey, HEIGHT_CEILING);
    HeightField above = heights_of(edit, ceilings.area, stairs->head.storey, HEIGHT_CEILING);
    Well well = {0};
    FOR_EACH_SITE (site, above.area, storey) {
        Fixed *ceiling = height_in(&ceilings, site);
        *ceiling = max_int(*ceiling, *height_in(floors, site) + HEADROOM);
        if (clear_way(edit, stairs, site, &well))
            *ceiling = max_int(*ceiling, rise + *height_in(&above, site));
    }
    if (!map_edit_resume(edit))
        return false;
    FOR_EACH_SITE (site, ceilings.area, storey) {
        if (!cell_has_height(edit, site, HEIGHT_CEILING))
            *height_in(&ceilings, site) = SAME_HEIGHT;
    }
    heights_write(edit, &ceilings);
    return true;
}

void stairs_lay(MapEdit *edit, Stairs stairs)
{
    int storey = stairs.foot.storey;
    HeightField floors =
        heights_new(edit, stairs.count ? stairs.area : (Rect){0}, storey, HEIGHT_FLOOR);
    if (!floors.area.width)
        return;
    FOR_EACH_SITE (site, floors.area, storey)
        *height_in(&floors, site) = height_of_step(&stairs, site) - map_level(edit->map, storey);
    if (stairs.head.storey > storey) {
        open_doorway(edit, stairs.area, stairs.way, stairs.head.storey);
        open_doorway(edit, stairs.area, (stairs.way + 2) % SIDES, storey);
    }
    if (build_shaft(edit, &stairs, &floors))
        heights_write(edit, &floors);
}

Tag *lift_build(MapEdit *edit, Rect area, int storey, Fixed stop)
{
    Site foot = {area.x, area.y, storey};
    bool reaches_above = storey + 1 < map_storeys(edit->map) &&
                         map_level(edit->map, storey) + stop >= map_level(edit->map, storey + 1);
    HeightField floors = heights_new(edit, area, storey, HEIGHT_FLOOR);
    FOR_EACH_SITE (site, floors.area, storey)
        *height_in(&floors, site) = stop;
    Stairs shaft = {foot, on_storey(foot, storey + reaches_above)};
    Tag *lift =
        build_shaft(edit, &shaft, &floors) ? place_over(edit->tag, "<lift/>", area, storey) : NULL;
    if (lift)
        tag_set_number(lift, "floor-z", fixed_to_float(stop));
    return lift;
}
