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

Stairs stairs_between(const MapEdit *edit, Site from, Site to)
{
    int across = to.x - from.x, down = to.y - from.y;
    if (!map_has(edit->map, from) || !map_has(edit->map, to) || (!across && !down))
        return (Stairs){0};
    bool runs_across = abs(across) >= abs(down);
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
    int more = max_int((stairs.to - stairs.from - 1) / HIGHEST_STEP - stairs.count, 0);
    stairs.foot = stepped(stairs.foot, stairs.way, -more);
    stairs.count += more;
    stairs.area =
        area_between(stepped(stairs.foot, stairs.way, 1), stepped(stairs.head, stairs.way, -1));
    stairs.count = map_has(edit->map, stairs.foot) ? stairs.count : 0;
    return stairs;
}

static Fixed height_of_step(const Stairs *stairs, Site site)
{
    int number = (site.x - stairs->foot.x) * side_dx(stairs->way) +
                 (site.y - stairs->foot.y) * side_dy(stairs->way);
    return stairs->from +
           (Fixed)((int64_t)(stairs->to - stairs->from) * number / (stairs->count + 1));
}

// A step under a hole takes over the ceiling of the room above, or its open sky. Returns the height
// that its ceiling needs.
static Fixed clear_way(MapEdit *edit, const Stairs *stairs, Site site, Fixed tread)
{
    Site above = on_storey(site, stairs->head.storey);
    const TileDef *floor = map_ground(edit, is_air(edit, site) ? fallen(edit, stairs->foot) : site);
    floor = floor->shape == SHAPE_OPEN ? floor : map_ground(edit, fallen(edit, stairs->foot));
    Fixed ceiling = max_int(tread + HEADROOM, height_at(edit, site, HEIGHT_CEILING));
    if (above.storey == site.storey || is_air(edit, above)) {
        cell_set(edit, site, paint_of(floor));
        return ceiling;
    }
    const TileDef *upper = map_ground(edit, above);
    TagAttribute change = {"ceiling", tile_attribute(edit->document, upper, "ceiling")};
    cell_set(edit, site, tile_variant(edit->document, floor, &change, 1, "stairwell"));
    for (int storey = site.storey + 1; storey <= above.storey; storey++)
        cell_set(edit, on_storey(site, storey), (Paint){0});
    return max_int(ceiling, height_at(edit, above, HEIGHT_CEILING));
}

static void open_doorway(MapEdit *edit, const Stairs *stairs)
{
    Rect beyond = stairs->area;
    beyond.x += side_dx(stairs->way);
    beyond.y += side_dy(stairs->way);
    beyond = area_shared(beyond, map_area(edit->map));
    FOR_EACH_SITE (site, beyond, stairs->head.storey) {
        if (!area_contains(stairs->area, site.x, site.y) &&
            map_tile(edit, site)->shape == SHAPE_BLOCK)
            cell_set(edit, site, paint_of(map_ground(edit, site)));
    }
}

// `floors` has the heights that must be stood on.
static void build_shaft(MapEdit *edit, const Stairs *stairs, const HeightField *floors)
{
    int storey = floors->storey;
    Fixed level = map_level(edit->map, storey);
    HeightField ceilings = heights_new(edit, floors->area, storey, HEIGHT_CEILING);
    FOR_EACH_SITE (site, ceilings.area, storey)
        *height_in(&ceilings, site) =
            clear_way(edit, stairs, site, level + *height_in(floors, site)) - level;
    document_settle(edit->document);
    if (!map_edit_begin(edit, edit->document))
        return;
    FOR_EACH_SITE (site, ceilings.area, storey) {
        if (!cell_has_height(edit, site, HEIGHT_CEILING))
            *height_in(&ceilings, site) = SAME_HEIGHT;
    }
    heights_write(edit, &ceilings);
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
    if (stairs.head.storey > storey)
        open_doorway(edit, &stairs);
    build_shaft(edit, &stairs, &floors);
    if (edit->map && edit->tag)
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
    build_shaft(edit, &(Stairs){foot, on_storey(foot, storey + reaches_above)}, &floors);
    Tag *lift = edit->tag ? place_over(edit->tag, "<lift/>", area, storey) : NULL;
    if (lift)
        tag_set_number(lift, "floor-z", fixed_to_float(stop));
    return lift;
}
