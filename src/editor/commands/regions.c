#include "editor/commands/regions.h"

#include "author/xml.h"
#include "editor/commands/things.h"

// ---- Geometry -----------------------------------------------------------------------------------

// A region, and where it goes.
typedef struct {
    Region from;
    Destination to;
} Journey;

Region region_placed(Region region, Destination destination)
{
    bool is_upset = destination.turns % 2;
    Rect area = region.area;
    return (Region){{destination.x, destination.y, is_upset ? area.height : area.width,
                     is_upset ? area.width : area.height},
                    destination.storey,
                    region.storeys};
}

static Vec point_after(Journey journey, Vec at)
{
    Rect area = journey.from.area;
    Vec size = {(float)area.width, (float)area.height};
    at = vec_between((Vec){(float)area.x, (float)area.y}, at);
    at.x = journey.to.is_mirrored ? size.x - at.x : at.x;
    for (int turn = 0; turn < wrap_int(journey.to.turns, 4); turn++) {
        at = (Vec){size.y - at.y, at.x};
        size = (Vec){size.y, size.x};
    }
    return (Vec){at.x + (float)journey.to.x, at.y + (float)journey.to.y};
}

static Site site_after(Journey journey, Site site)
{
    return site_at(point_after(journey, area_middle(area_of_site(site))),
                   site.storey - journey.from.storey + journey.to.storey);
}

static bool has_storey(Region region, int storey)
{
    return storey >= region.storey && storey < region.storey + region.storeys;
}

static bool has_site(Region region, Site site)
{
    return has_storey(region, site.storey) && area_contains(region.area, site.x, site.y);
}

static bool has_tag(Region region, const Tag *tag)
{
    Vec at = {0};
    Rect area = {0};
    if (tag_is(tag, "heights") || !has_storey(region, tag_storey(tag)))
        return false;
    if (tag_point(tag, "at", &at))
        return has_site(region, site_at(at, region.storey));
    return tag_area(tag, "area", &area) && area_covers(region.area, area);
}

// ---- Things -------------------------------------------------------------------------------------

static const ActorDef *actor_spawned_by(const MapEdit *edit, const Tag *tag)
{
    const char *name = tag_is(tag, "spawn") ? tag_get(tag, "actor") : NULL;
    return name ? GAME_FIND(edit->game->actors, name) : NULL;
}

static bool has_facing(const MapEdit *edit, const Tag *tag)
{
    const ActorDef *actor = actor_spawned_by(edit, tag);
    return tag_get(tag, "angle") || tag_get(tag, "cone") || tag_is(tag, "entrance") ||
           (actor && (actor->controller || actor->angle));
}

// One on the edge of its square stays in that square.
static Vec spot_after(Journey journey, Vec at)
{
    Site site = site_after(journey, site_at(at, 0));
    at = point_after(journey, at);
    return (Vec){fminf(at.x, (float)site.x + 0.999F), fminf(at.y, (float)site.y + 0.999F)};
}

// The children go first, since a <play> takes its storey from its trigger.
static void carry(const MapEdit *edit, Tag *tag, Journey journey)
{
    bool is_carried = has_tag(journey.from, tag);
    int storey = tag_storey(tag) - journey.from.storey + journey.to.storey;
    FOR_EACH (Tag *const, child, tag->children)
        carry(edit, *child, journey);
    Vec at = {0};
    Rect area = {0};
    if (!is_carried)
        return;
    const ActorDef *actor = actor_spawned_by(edit, tag);
    float angle = actor ? fixed_to_float(actor->angle) : 0;
    if (tag_point(tag, "at", &at))
        tag_set_point(tag, "at", spot_after(journey, at));
    if (tag_area(tag, "area", &area))
        tag_set_area(tag, "area",
                     area_between(site_after(journey, (Site){area.x, area.y}),
                                  site_after(journey, (Site){area.x + area.width - 1,
                                                             area.y + area.height - 1})));
    tag_set_storey(tag, storey);
    tag_number(tag, "angle", &angle);
    if (has_facing(edit, tag) && (journey.to.turns % 4 || journey.to.is_mirrored))
        tag_set_angle(tag, (journey.to.is_mirrored ? 180 - angle : angle) -
                               90 * (float)journey.to.turns);
}

static bool is_drawn_in(Region region, const Spawn *spawn)
{
    return !spawn->id.node && spawn->actor &&
           has_site(region, site_at(vec_of(spawn->at), spawn->storey));
}

static void lift_actors(MapEdit *edit, Region region)
{
    FOR_EACH (const Spawn, spawn, edit->map->spawns) {
        if (is_drawn_in(region, spawn))
            cell_lift_actor(edit, spawn);
    }
}

static void add_xml(Clipping *clipping, Writer *xml)
{
    const char **slot = xml->failed ? NULL : LIST_ADD(&clipping->arena, clipping->things);
    if (slot)
        *slot = arena_string(&clipping->arena, (const char *)xml->data, xml->size);
    clipping->arena.failed |= xml->failed;
    writer_free(xml);
}

static void copy_things(const MapEdit *edit, Clipping *clipping)
{
    FOR_EACH (Tag *const, tag, edit->tag->children) {
        Writer xml = {0};
        if (!has_tag(clipping->from, *tag))
            continue;
        tag_write(*tag, &xml);
        add_xml(clipping, &xml);
    }
    FOR_EACH (const Spawn, spawn, edit->map->spawns) {
        Writer xml = {0};
        if (!is_drawn_in(clipping->from, spawn))
            continue;
        write_format(&xml, "<spawn actor=\"");
        xml_write_text(&xml, spawn->actor->id.name);
        write_format(&xml, "\" at=\"%d.5,%d.5\"", fixed_floor(spawn->at.x),
                     fixed_floor(spawn->at.y));
        write_format(&xml, spawn->storey ? " storey=\"%d\"/>" : "/>", spawn->storey);
        add_xml(clipping, &xml);
    }
}

static bool is_second_player(const MapEdit *edit, const Tag *tag)
{
    const ActorDef *actor = actor_spawned_by(edit, tag);
    if (!actor || !actor->is_player)
        return false;
    FOR_EACH (const Spawn, spawn, edit->map->spawns) {
        if (spawn->actor && spawn->actor->is_player)
            return true;
    }
    return false;
}

static void paste_things(MapEdit *edit, const Clipping *clipping, Journey journey)
{
    Region whole = {map_area(edit->map), 0, map_storeys(edit->map)};
    Tags added =
        things_add(edit->document, edit->tag, clipping->things.items, clipping->things.count);
    FOR_EACH (Tag *const, tag, added) {
        carry(edit, *tag, journey);
        if (is_second_player(edit, *tag) || !has_tag(whole, *tag))
            tag_remove(*tag);
    }
}

// ---- Cells --------------------------------------------------------------------------------------

static int index_in(Region region, Site site)
{
    Rect area = region.area;
    return ((site.storey - region.storey) * area.height + site.y - area.y) * area.width + site.x -
           area.x;
}

static Region on_the_map(const MapEdit *edit, Region region)
{
    int first = max_int(region.storey, 0);
    int end = min_int(region.storey + region.storeys, map_storeys(edit->map));
    return (Region){area_shared(region.area, map_area(edit->map)), first, max_int(end - first, 0)};
}

static void copy_cells(const MapEdit *edit, Region region, Clipping *clipping)
{
    Arena *arena = &clipping->arena;
    size_t size = (size_t)region.area.width * region.area.height * region.storeys + 1;
    const char **names = ARENA_NEW(arena, const char *, edit->game->tiles.count + 1);
    clipping->tiles = ARENA_NEW(arena, const char *, size);
    for (HeightKind kind = 0; kind < HEIGHT_KINDS; kind++)
        clipping->heights[kind] = ARENA_NEW(arena, Fixed, size);
    for (int i = 0; names && i < edit->game->tiles.count; i++)
        names[i] = arena_format(arena, "%s", edit->game->tiles.items[i].id.name);
    for (int storey = region.storey; !arena->failed && has_storey(region, storey); storey++) {
        FOR_EACH_SITE (site, region.area, storey)
            clipping->tiles[index_in(region, site)] = names[map_tile(edit, site)->id.index];
        for (HeightKind kind = 0; kind < HEIGHT_KINDS; kind++) {
            HeightField field = heights_stated(edit, region.area, storey, kind);
            arena->failed |= !field.values;
            FOR_EACH_SITE (site, field.area, storey)
                clipping->heights[kind][index_in(region, site)] = *height_in(&field, site);
        }
    }
    clipping->from = arena->failed ? (Region){0} : region;
}

static void clear_cells(MapEdit *edit, Region region)
{
    Paint background = paint_of(map_background(edit, region.area));
    for (int storey = region.storey; has_storey(region, storey); storey++) {
        FOR_EACH_SITE (site, region.area, storey)
            cell_set(edit, site, storey ? (Paint){0} : background);
    }
}

static void paste_cells(MapEdit *edit, const Clipping *clipping, Journey journey)
{
    Region from = clipping->from;
    const char *last = NULL;
    Paint paint = {0};
    for (int storey = from.storey; has_storey(from, storey); storey++) {
        FOR_EACH_SITE (site, from.area, storey) {
            const char *name = clipping->tiles[index_in(from, site)];
            paint =
                name == last ? paint : paint_of(name ? GAME_FIND(edit->game->tiles, name) : NULL);
            last = name;
            cell_set(edit, site_after(journey, site), paint);
        }
    }
}

static Rect area_of_both(Rect a, Rect b)
{
    if (!a.width || !b.width)
        return a.width ? a : b;
    return area_between((Site){min_int(a.x, b.x), min_int(a.y, b.y)},
                        (Site){max_int(a.x + a.width, b.x + b.width) - 1,
                               max_int(a.y + a.height, b.y + b.height) - 1});
}

static void paste_heights(const HeightField *field, const Clipping *clipping, Journey journey)
{
    Region from = clipping->from;
    int storey = field->storey - journey.to.storey + from.storey;
    Rect area = has_storey(from, storey) ? from.area : (Rect){0};
    FOR_EACH_SITE (site, area, storey) {
        Site there = site_after(journey, site);
        if (area_contains(field->area, there.x, there.y))
            *height_in(field, there) = clipping->heights[field->kind][index_in(from, site)];
    }
}

// Once the tiles are in place, since a height that its tile gives a cell need not be stated.
static void write_heights(MapEdit *edit, Region cleared, const Clipping *clipping,
                          Destination destination)
{
    if (!map_edit_resume(edit))
        return;
    Region pasted = on_the_map(edit, region_placed(clipping->from, destination));
    for (int storey = 0; storey < map_storeys(edit->map); storey++) {
        Rect emptied = has_storey(cleared, storey) ? cleared.area : (Rect){0};
        Rect area = area_of_both(emptied, has_storey(pasted, storey) ? pasted.area : (Rect){0});
        for (HeightKind kind = 0; area.width && kind < HEIGHT_KINDS; kind++) {
            HeightField field = heights_new(edit, area, storey, kind);
            if (!field.values)
                return;
            FOR_EACH_SITE (site, emptied, storey)
                *height_in(&field, site) = TILES_HEIGHT;
            paste_heights(&field, clipping, (Journey){clipping->from, destination});
            heights_write(edit, &field);
        }
    }
}

// ---- Commands -----------------------------------------------------------------------------------

void region_copy(MapEdit *edit, Region region, Clipping *clipping)
{
    copy_cells(edit, on_the_map(edit, region), clipping);
    copy_things(edit, clipping);
    if (clipping->arena.failed)
        clipping_free(clipping);
}

void clipping_free(Clipping *clipping)
{
    arena_clear(&clipping->arena);
    *clipping = (Clipping){0};
}

void region_paste(MapEdit *edit, const Clipping *clipping, Destination destination)
{
    Journey journey = {clipping->from, destination};
    paste_cells(edit, clipping, journey);
    paste_things(edit, clipping, journey);
    write_heights(edit, (Region){0}, clipping, destination);
}

void region_clear(MapEdit *edit, Region region)
{
    region = on_the_map(edit, region);
    lift_actors(edit, region);
    for (int i = edit->tag->children.count - 1; i >= 0; i--) {
        if (has_tag(region, edit->tag->children.items[i]))
            tag_remove(edit->tag->children.items[i]);
    }
    clear_cells(edit, region);
    write_heights(edit, region, &(Clipping){0}, (Destination){0});
}

void region_move(MapEdit *edit, Region region, Destination destination)
{
    Clipping clipping = {0};
    copy_cells(edit, on_the_map(edit, region), &clipping);
    Journey journey = {clipping.from, destination};
    if (clipping.from.area.width) {
        lift_actors(edit, journey.from);
        carry(edit, edit->tag, journey);
        clear_cells(edit, journey.from);
        paste_cells(edit, &clipping, journey);
        write_heights(edit, journey.from, &clipping, destination);
    }
    clipping_free(&clipping);
}
