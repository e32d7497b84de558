#include "editor/commands/heights.h"

#include <stdlib.h>

#include "content/cell_plan.h"

enum { HAIR = FIXED_ONE / 1000 }; // heights are written to this, so nearer ones are the same

static const char *const attributes[HEIGHT_KINDS] = {"floor-z", "ceiling-z", "top-z", "surface-z",
                                                     "thickness"};

HeightField heights_new(const MapEdit *edit, Rect area, int storey, HeightKind kind)
{
    area = map_has(edit->map, (Site){.storey = storey}) ? area_shared(area, map_area(edit->map))
                                                        : (Rect){0};
    int count = area.width * area.height;
    Fixed *values = ARENA_NEW(document_scratch(edit->document), Fixed, max_int(count, 1));
    for (int i = 0; values && i < count; i++)
        values[i] = SAME_HEIGHT;
    return (HeightField){values ? area : (Rect){0}, storey, kind == HEIGHT_ROOF ? HEIGHT_TOP : kind,
                         values};
}

Fixed *height_in(const HeightField *field, Site site)
{
    return &field->values[(site.y - field->area.y) * field->area.width + site.x - field->area.x];
}

// ---- Reading ------------------------------------------------------------------------------------

static Rect area_of(const MapEdit *edit, const HeightsDef *def)
{
    return def->has_area ? area_whole(def->area) : map_area(edit->map);
}

static Fixed stated_by(const StatedHeights *stated, HeightKind kind)
{
    bool has[] = {stated->has_floor, stated->has_ceiling, stated->has_top, stated->has_surface,
                  stated->has_thickness};
    Fixed values[] = {stated->floor, stated->ceiling, stated->top, stated->surface,
                      stated->thickness};
    return has[kind] ? values[kind] : TILES_HEIGHT;
}

static Fixed stated_at(const HeightsDef *def, HeightKind kind, int x, int y)
{
    static const GreyUse uses[] = {GREY_FLOOR, GREY_CEILING, GREY_TOP};
    const Image *grey = def->grey.count && kind <= HEIGHT_TOP && def->grey_use == (int)uses[kind]
                            ? def->grey.items
                            : NULL;
    Color pixel = grey && x < grey->width && y < grey->height ? image_pixel(grey, x, y) : 0;
    if (pixel >> 24)
        return def->black + (Fixed)((int64_t)(def->white - def->black) * (pixel >> 8 & 255) / 255);
    return stated_by(&def->heights, kind);
}

// `is_gone` is NULL, or says for each of the map's areas whether to leave it out.
static HeightField read_areas(const MapEdit *edit, Rect area, int storey, HeightKind kind,
                              const bool *is_gone)
{
    HeightField field = heights_new(edit, area, storey, kind);
    FOR_EACH_SITE (site, field.area, storey)
        *height_in(&field, site) = TILES_HEIGHT;
    FOR_EACH (const HeightsDef, def, edit->map->areas_of_height) {
        if (def->storey != storey || (is_gone && is_gone[def - edit->map->areas_of_height.items]))
            continue;
        Rect own = area_of(edit, def), shared = area_shared(own, field.area);
        FOR_EACH_SITE (site, shared, storey) {
            Fixed value = stated_at(def, field.kind, site.x - own.x, site.y - own.y);
            if (value != TILES_HEIGHT)
                *height_in(&field, site) = value;
        }
    }
    return field;
}

HeightField heights_stated(const MapEdit *edit, Rect area, int storey, HeightKind kind)
{
    return read_areas(edit, area, storey, kind, NULL);
}

static Fixed height_of_tiles(const MapEdit *edit, Site site, HeightKind kind)
{
    CellPlan plan = cell_plan_new(edit->map, map_tile(edit, site), map_ground(edit, site));
    Heights heights = cell_plan_heights(&plan, edit->map, 0, 0);
    Fixed ceiling = plan.stated.has_ceiling ? plan.stated.ceiling : FIXED_ONE;
    Fixed top = heights.filling > FILLED_WITH_ROOM ? heights.top : max_int(plan.roof, ceiling);
    Fixed thickness = plan.stated.has_thickness ? plan.stated.thickness
                      : site.storey ? edit->map->storeys.items[site.storey - 1].thickness
                                    : 0;
    return (Fixed[]){heights.floor, ceiling, top, plan.stated.surface, thickness}[kind];
}

static Fixed resolved(const MapEdit *edit, const HeightField *field, Site site)
{
    Fixed value = *height_in(field, site);
    return value == TILES_HEIGHT ? height_of_tiles(edit, site, field->kind) : value;
}

// No roof is under its ceiling.
static void keep_over_ceilings(const MapEdit *edit, const HeightField *roofs)
{
    HeightField ceilings = heights_stated(edit, roofs->area, roofs->storey, HEIGHT_CEILING);
    FOR_EACH_SITE (site, ceilings.area, ceilings.storey) {
        Fixed *roof = height_in(roofs, site);
        if (*roof != SAME_HEIGHT)
            *roof = max_int(*roof, resolved(edit, &ceilings, site));
    }
}

HeightField heights_of(const MapEdit *edit, Rect area, int storey, HeightKind kind)
{
    HeightField field = heights_stated(edit, area, storey, kind);
    FOR_EACH_SITE (site, field.area, storey)
        *height_in(&field, site) = resolved(edit, &field, site);
    if (kind == HEIGHT_ROOF)
        keep_over_ceilings(edit, &field);
    return field;
}

Fixed height_of(const MapEdit *edit, Site site, HeightKind kind)
{
    HeightField field = heights_of(edit, area_of_site(site), site.storey, kind);
    return field.area.width ? *field.values : 0;
}

// ---- Writing ------------------------------------------------------------------------------------

static bool is_restated(const HeightField *field, Rect area)
{
    if (!area_covers(field->area, area))
        return false;
    FOR_EACH_SITE (site, area, field->storey) {
        if (*height_in(field, site) == SAME_HEIGHT)
            return false;
    }
    return true;
}

static int count_heights(const Tag *tag)
{
    return tag->attributes.count - !!tag_get(tag, "area") - !!tag_get(tag, "storey");
}

// Takes the height from the areas that would no longer show, and returns which they are.
static bool *remove_covered(MapEdit *edit, const HeightField *field)
{
    const MapDef *map = edit->map;
    bool *is_gone =
        ARENA_NEW(document_scratch(edit->document), bool, map->areas_of_height.count + 1);
    for (int i = 0; is_gone && i < map->areas_of_height.count; i++) {
        const HeightsDef *def = &map->areas_of_height.items[i];
        if (def->storey != field->storey || def->grey.count ||
            stated_by(&def->heights, field->kind) == TILES_HEIGHT ||
            !is_restated(field, area_of(edit, def)))
            continue;
        Tag *tag = document_tag_of(edit->document, def->id.node);
        is_gone[i] = tag && tag->parent == edit->tag;
        if (is_gone[i] && count_heights(tag) == 1)
            tag_remove(tag);
        else if (is_gone[i])
            tag_set(tag, attributes[field->kind], NULL);
    }
    return is_gone;
}

static Tag *last_area(const MapEdit *edit)
{
    for (int i = edit->tag->children.count - 1; i >= 0; i--) {
        if (tag_is(edit->tag->children.items[i], "heights"))
            return edit->tag->children.items[i];
    }
    return NULL;
}

// The last area takes it in if it is the same one, or has the same height and lies alongside.
static bool joins_last(const MapEdit *edit, const HeightField *field, Rect area, float value)
{
    const char *attribute = attributes[field->kind];
    Tag *tag = last_area(edit);
    Rect old = {0};
    float old_value = 0;
    if (!tag_area(tag, "area", &old) || tag_storey(tag) != field->storey || tag_get(tag, "image"))
        return false;
    if (area_covers(old, area) && area_covers(area, old)) {
        tag_set_number(tag, attribute, value);
        return true;
    }
    Rect both = area_between((Site){min_int(old.x, area.x), min_int(old.y, area.y)},
                             (Site){max_int(old.x + old.width, area.x + area.width) - 1,
                                    max_int(old.y + old.height, area.y + area.height) - 1});
    bool joins = count_heights(tag) == 1 && tag_number(tag, attribute, &old_value) &&
                 fabsf(old_value - value) < 0.0005F && !area_shared(old, area).width &&
                 both.width * both.height == old.width * old.height + area.width * area.height;
    if (joins)
        tag_set_area(tag, "area", both);
    return joins;
}

static void state_area(MapEdit *edit, const HeightField *field, Rect area, Fixed height)
{
    float value = fixed_to_float(clamp_int(height, -MAX_HEIGHT, MAX_HEIGHT));
    Tag *tag = joins_last(edit, field, area, value) ? NULL : tag_add(edit->tag, "<heights/>");
    if (!tag)
        return;
    tag_set_area(tag, "area", area);
    tag_set_storey(tag, field->storey);
    tag_set_number(tag, attributes[field->kind], value);
}

static bool all_have(const HeightField *field, Rect area, Fixed value)
{
    if (!area_covers(field->area, area))
        return false;
    FOR_EACH_SITE (site, area, field->storey) {
        if (*height_in(field, site) != value)
            return false;
    }
    return true;
}

// Uses the field up.
static void state_in_rectangles(MapEdit *edit, const HeightField *field)
{
    FOR_EACH_SITE (site, field->area, field->storey) {
        Fixed value = *height_in(field, site);
        if (value == SAME_HEIGHT)
            continue;
        Rect area = area_of_site(site);
        while (all_have(field, (Rect){area.x + area.width, area.y, 1, 1}, value))
            area.width++;
        while (all_have(field, (Rect){area.x, area.y + area.height, area.width, 1}, value))
            area.height++;
        state_area(edit, field, area, value);
        FOR_EACH_SITE (done, area, field->storey)
            *height_in(field, done) = SAME_HEIGHT;
    }
}

void heights_write(MapEdit *edit, const HeightField *field)
{
    const bool *is_gone = field->area.width ? remove_covered(edit, field) : NULL;
    HeightField news = read_areas(edit, field->area, field->storey, field->kind, is_gone);
    FOR_EACH_SITE (site, news.area, news.storey) {
        Fixed wanted =
            *height_in(field, site) == SAME_HEIGHT ? SAME_HEIGHT : resolved(edit, field, site);
        bool is_so = wanted == SAME_HEIGHT || abs(wanted - resolved(edit, &news, site)) <= HAIR;
        *height_in(&news, site) = is_so ? SAME_HEIGHT : wanted;
    }
    state_in_rectangles(edit, &news);
}

bool cell_has_height(const MapEdit *edit, Site site, HeightKind kind)
{
    const TileDef *tile = map_tile(edit, site);
    if (site.storey && tile->is_air)
        return false;
    if (kind == HEIGHT_TOP)
        return tile->shape != SHAPE_OPEN;
    bool is_roofed =
        tile->ceiling.count || map_ground(edit, site)->ceiling.count || edit->map->ceiling.count;
    if (kind == HEIGHT_ROOF)
        return tile->shape == SHAPE_OPEN && is_roofed;
    return tile->shape != SHAPE_BLOCK && (kind == HEIGHT_FLOOR || is_roofed);
}

// A door, a thin wall or a column that states its top goes along with its floor if it is as low as
// a railing, or would be buried. Any other keeps its height over the floor by itself.
static void carry_fittings(MapEdit *edit, const HeightField *floors)
{
    HeightField old = heights_of(edit, floors->area, floors->storey, HEIGHT_FLOOR);
    HeightField tops = heights_stated(edit, old.area, old.storey, HEIGHT_TOP);
    FOR_EACH_SITE (site, tops.area, tops.storey) {
        const TileDef *tile = map_tile(edit, site);
        Fixed *top = height_in(&tops, site), from = *height_in(&old, site),
              to = *height_in(floors, site);
        bool is_stated = *top != TILES_HEIGHT || tile->heights.has_top;
        Fixed was = is_stated ? resolved(edit, &tops, site) : 0;
        bool rides = is_stated && filling_of(tile->shape) == FILLED_WITH_FITTING &&
                     (was - from < FIXED_ONE || was <= to);
        *top = rides ? was + to - from : SAME_HEIGHT;
    }
    heights_write(edit, &tops);
}

// Gives the field's heights to those of its cells that have such a height.
static void change_heights(MapEdit *edit, const HeightField *field, HeightKind kind)
{
    FOR_EACH_SITE (site, field->area, field->storey) {
        if (!cell_has_height(edit, site, kind))
            *height_in(field, site) = SAME_HEIGHT;
    }
    if (kind == HEIGHT_ROOF)
        keep_over_ceilings(edit, field);
    heights_write(edit, field);
    if (kind == HEIGHT_FLOOR)
        carry_fittings(edit, field);
}

void heights_raise(MapEdit *edit, Rect area, int storey, HeightKind kind, Fixed by)
{
    HeightField field = heights_of(edit, area, storey, kind);
    FOR_EACH_SITE (site, field.area, storey)
        *height_in(&field, site) += by;
    change_heights(edit, &field, kind);
}

void heights_level(MapEdit *edit, Rect area, int storey, HeightKind kind, Fixed height)
{
    HeightField field = heights_new(edit, area, storey, kind);
    FOR_EACH_SITE (site, field.area, storey)
        *height_in(&field, site) = height;
    change_heights(edit, &field, kind);
}
