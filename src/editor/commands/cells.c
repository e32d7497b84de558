#include "editor/commands/cells.h"

#include <stdlib.h>
#include <string.h>

// ---- The map ------------------------------------------------------------------------------------

bool map_edit_begin(MapEdit *edit, Document *document)
{
    *edit = (MapEdit){document, document_game(document), document_map(document),
                      document_map_tag(document)};
    if (!edit->map || !edit->tag || document_is_stale(document))
        return false;
    FOR_EACH (const ActorDef, actor, edit->game->actors) {
        Color *slot =
            actor->color ? LIST_ADD(document_scratch(document), edit->actor_colors) : NULL;
        if (slot)
            *slot = actor->color | OPAQUE;
    }
    return true;
}

bool map_edit_resume(MapEdit *edit)
{
    document_settle(edit->document);
    bool can = map_edit_begin(edit, edit->document);
    if (!can)
        document_spoil_step(edit->document);
    return can;
}

Tag *map_storey_tag(const MapEdit *edit, int storey)
{
    return storey ? document_tag_of(edit->document, edit->map->storeys.items[storey - 1].id.node)
                  : edit->tag;
}

static const char *trimmed(Arena *arena, const char *text, size_t length)
{
    size_t start = strspn(text, BLANKS);
    while (length > start && strchr(BLANKS, text[length - 1]))
        length--;
    return arena_string(arena, text + start, length > start ? length - start : 0);
}

// An image is named by its file, or by an <image> that is the whole of one.
static const char *file_of_layer(Document *document, const Tag *tag, const char *name)
{
    Tag *image = name && !strchr(name, '.') ? document_definition(document, "image", name) : NULL;
    return document_file_for(document, image ? image : tag, image ? tag_get(image, "file") : name);
}

const Layers *map_layers(MapEdit *edit, int storey)
{
    static const Layers none;
    if (storey < 0 || storey >= map_storeys(edit->map))
        return &none;
    Layers *layers = &edit->layers[storey];
    if (layers->is_read)
        return layers;
    layers->is_read = true;
    const Tag *tag = map_storey_tag(edit, storey);
    for (const char *rest = tag_get(tag, "image"); rest && rest[strspn(rest, BLANKS "|")];) {
        size_t length = strcspn(rest, "|");
        const char *name = trimmed(document_scratch(edit->document), rest, length);
        const char *file = file_of_layer(edit->document, tag, name);
        Pixels *pixels = document_pixels(edit->document, file);
        if (!pixels || pixels->width != edit->map->width || pixels->height != edit->map->height ||
            layers->count == MOST_LAYERS) {
            layers->count = 0;
            break;
        }
        layers->files[layers->count] = file;
        layers->items[layers->count++] = pixels;
        rest += length + (rest[length] == '|');
    }
    return layers;
}

const TileDef *map_tile(const MapEdit *edit, Site site)
{
    return &edit->game->tiles.items[edit->map->tiles[map_cell(edit->map, site)]];
}

const TileDef *map_ground(const MapEdit *edit, Site site)
{
    return &edit->game->tiles.items[edit->map->grounds[map_cell(edit->map, site)]];
}

static const TileDef *commonest_floor(const MapEdit *edit, Rect area, Rect hole)
{
    int *counts = ARENA_NEW(document_scratch(edit->document), int, edit->game->tiles.count + 1);
    const TileDef *best = NULL;
    area = counts ? area_shared(area, map_area(edit->map)) : (Rect){0};
    FOR_EACH_SITE (site, area, 0) {
        const TileDef *tile = map_tile(edit, site);
        if (tile->shape != SHAPE_OPEN || !tile->color ||
            (hole.width && area_contains(hole, site.x, site.y)))
            continue;
        if (++counts[tile->id.index] > (best ? counts[best->id.index] : 0))
            best = tile;
    }
    return best;
}

const TileDef *map_background(const MapEdit *edit, Rect area)
{
    Rect round = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    const TileDef *tile = area.width ? commonest_floor(edit, round, area) : NULL;
    return tile ? tile : commonest_floor(edit, map_area(edit->map), (Rect){0});
}

// A colour that it has inherited stands for the tile that it is like.
Paint paint_of(const TileDef *tile)
{
    return tile && tile->color && node_get(tile->id.node, "color")
               ? (Paint){tile->color | OPAQUE, tile->shape == SHAPE_BLOCK}
               : (Paint){0};
}

// ---- One cell -----------------------------------------------------------------------------------

static Color *pixel_at(Pixels *pixels, Site site)
{
    return &pixels->pixels[(size_t)site.x * pixels->height + site.y];
}

static bool is_clear(Color pixel)
{
    return pixel >> 24 == 0;
}

static void set_pixel(Pixels *pixels, Site site, Color color)
{
    Color *pixel = pixel_at(pixels, site);
    if (is_clear(color) ? is_clear(*pixel) : !is_clear(*pixel) && (*pixel | OPAQUE) == color)
        return;
    *pixel = color;
    pixels->is_changed = true;
}

static bool is_tile(const MapEdit *edit, Color pixel)
{
    FOR_EACH (const Color, color, edit->actor_colors) {
        if (*color == (pixel | OPAQUE))
            return false;
    }
    return !is_clear(pixel);
}

// The layer that has the cell's tile; or else the first with room for one; or NULL.
static Pixels *layer_for_tile(const MapEdit *edit, const Layers *layers, Site site)
{
    Pixels *free_layer = NULL;
    for (int i = layers->count - 1; i >= 0; i--) {
        Color pixel = *pixel_at(layers->items[i], site);
        if (is_tile(edit, pixel))
            return layers->items[i];
        free_layer = is_clear(pixel) ? layers->items[i] : free_layer;
    }
    return free_layer;
}

static Site site_of_spawn(const Spawn *spawn)
{
    return site_at(vec_of(spawn->at), spawn->storey);
}

Tag *cell_lift_actor(MapEdit *edit, const Spawn *spawn)
{
    Site site = site_of_spawn(spawn);
    const Layers *layers = map_layers(edit, site.storey);
    for (int i = 0; spawn->actor && i < layers->count; i++) {
        Color pixel = *pixel_at(layers->items[i], site);
        if (is_clear(pixel) || (pixel | OPAQUE) != (spawn->actor->color | OPAQUE))
            continue;
        Tag *tag = tag_add(edit->tag, "<spawn/>");
        if (!tag)
            return NULL;
        set_pixel(layers->items[i], site, 0);
        Pixels *layer = layer_for_tile(edit, layers, site);
        if (is_clear(*pixel_at(layer, site)))
            set_pixel(layer, site, paint_of(map_tile(edit, site)).color);
        tag_set(tag, "actor", spawn->actor->id.name);
        tag_set_point(tag, "at", vec_of(spawn->at));
        tag_set_storey(tag, site.storey);
        if (spawn->actor->angle)
            tag_set_angle(tag, fixed_to_float(spawn->actor->angle));
        return tag;
    }
    return NULL;
}

// Those that are pixels come last. NULL if there is none.
static const Spawn *spawn_in(MapEdit *edit, Site site)
{
    const MapDef *map = edit->map;
    if (!edit->spawns) {
        edit->spawns = ARENA_NEW(document_scratch(edit->document), int,
                                 (size_t)map->width * map->height * map_storeys(map));
        for (int i = 0; edit->spawns && i < map->spawns.count; i++) {
            if (!map->spawns.items[i].is_on_top &&
                map_has(map, site_of_spawn(&map->spawns.items[i])))
                edit->spawns[map_cell(map, site_of_spawn(&map->spawns.items[i]))] = i + 1;
        }
    }
    int number = edit->spawns ? edit->spawns[map_cell(map, site)] : 0;
    return number ? &map->spawns.items[number - 1] : NULL;
}

void cell_set(MapEdit *edit, Site site, Paint paint)
{
    const Layers *layers = map_has(edit->map, site) ? map_layers(edit, site.storey) : &(Layers){0};
    if (!layers->count)
        return;
    if (!paint.color && site.storey) {
        for (int i = 0; i < layers->count; i++) {
            if (is_tile(edit, *pixel_at(layers->items[i], site)))
                set_pixel(layers->items[i], site, 0);
        }
        return;
    }
    if (!layer_for_tile(edit, layers, site) && paint.color == paint_of(map_tile(edit, site)).color)
        return;
    const Spawn *drawn = layer_for_tile(edit, layers, site) ? NULL : spawn_in(edit, site);
    if (drawn)
        cell_lift_actor(edit, drawn);
    Pixels *layer = layer_for_tile(edit, layers, site);
    if (layer && paint.color)
        set_pixel(layer, site, paint.color);
}

void cell_paint(MapEdit *edit, Site site, Paint paint)
{
    if (map_has(edit->map, site) && !(paint.is_wall && spawn_in(edit, site)))
        cell_set(edit, site, paint);
}

// ---- Shapes -------------------------------------------------------------------------------------

void cells_paint_line(MapEdit *edit, Site from, Site to, Paint paint)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    cell_paint(edit, from, paint);
    for (int x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across)
            x++, from.x += to.x > from.x ? 1 : -1;
        else
            y++, from.y += to.y > from.y ? 1 : -1;
        cell_paint(edit, from, paint);
    }
}

void cells_paint_area(MapEdit *edit, Rect area, int storey, Paint paint)
{
    area = area_shared(area, map_area(edit->map));
    FOR_EACH_SITE (site, area, storey)
        cell_paint(edit, site, paint);
}

static bool is_wall(const MapEdit *edit, Site site)
{
    return map_has(edit->map, site) && map_tile(edit, site)->shape == SHAPE_BLOCK;
}

// A door, an exit, or a gap in a wall that runs along that side of the area.
static bool is_way_through(const MapEdit *edit, Rect area, Site site)
{
    const TileDef *tile = map_tile(edit, site);
    bool is_across = site.y == area.y || site.y == area.y + area.height - 1;
    bool is_down = site.x == area.x || site.x == area.x + area.width - 1;
    Side along = is_across ? SIDE_EAST : SIDE_NORTH;
    return tile->shape == SHAPE_DOOR || tile->is_exit ||
           (tile->shape == SHAPE_OPEN && is_across != is_down &&
            is_wall(edit, site_beside(site, along)) && is_wall(edit, site_beside(site, along + 2)));
}

void cells_build_room(MapEdit *edit, Rect area, int storey, Paint wall, Paint floor)
{
    Rect inside = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    bool is_rebuilt = true;
    for (int corner = 0; corner < 4; corner++)
        is_rebuilt &= is_wall(edit, (Site){area.x + corner % 2 * (area.width - 1),
                                           area.y + corner / 2 * (area.height - 1), storey});
    area = area_shared(area, map_area(edit->map));
    FOR_EACH_SITE (site, area, storey) {
        if (area_shared(inside, area_of_site(site)).width || spawn_in(edit, site))
            cell_paint(edit, site, floor);
        else if (!is_way_through(edit, area, site) && (is_rebuilt || !is_wall(edit, site)))
            cell_paint(edit, site, wall);
    }
}

void cells_fill(MapEdit *edit, Site start, Paint paint)
{
    const MapDef *map = edit->map;
    Arena *scratch = document_scratch(edit->document);
    size_t size = (size_t)map->width * map->height;
    bool *is_seen = ARENA_NEW(scratch, bool, size);
    Site *queue = ARENA_NEW(scratch, Site, size);
    if (!is_seen || !queue || !map_has(map, start))
        return;
    int count = 0;
    queue[count++] = start;
    is_seen[start.y * map->width + start.x] = true;
    for (int next = 0; next < count; next++) {
        cell_paint(edit, queue[next], paint);
        for (Side side = 0; side < SIDES; side++) {
            Site beside = site_beside(queue[next], side);
            if (!map_has(map, beside) || is_seen[beside.y * map->width + beside.x] ||
                map_tile(edit, beside) != map_tile(edit, start))
                continue;
            is_seen[beside.y * map->width + beside.x] = true;
            queue[count++] = beside;
        }
    }
}

void cells_erase(MapEdit *edit, Rect area, int storey)
{
    area = map_layers(edit, storey)->count ? area_shared(area, map_area(edit->map)) : (Rect){0};
    bool is_one = area.width * area.height == 1;
    Paint nothing = paint_of(storey ? NULL : map_background(edit, area));
    FOR_EACH_SITE (site, area, storey) {
        const TileDef *ground = map_ground(edit, site);
        bool bares_floor =
            is_one && map_tile(edit, site)->shape != SHAPE_OPEN && ground->shape == SHAPE_OPEN;
        cell_set(edit, site, bares_floor ? paint_of(ground) : nothing);
    }
}
