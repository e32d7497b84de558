// Tilesets, and the pictures that are cut from them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/png.h"
#include "author/tiled/reader.h"
#include "content/identity.h"

enum { MOST_PIXELS = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE, MOST_SETS = 1000, MOST_FRAMES = 256 };
enum { LONGEST_LABEL = 40 };

static NameTable index_tiles(Tiled *tiled, const Node *set)
{
    bool is_new = false;
    NameTable *tiles = recall(tiled, &tiled->indexes, (uintptr_t)set, sizeof *tiles, &is_new);
    for (int i = 0; tiles && is_new && i < set->children.count; i++) {
        Node *tile = set->children.items[i];
        if (node_is(tile, "tile") && node_get(tile, "id"))
            name_table_set(tiles, &tiled->scratch, node_get(tile, "id"), tile);
    }
    return tiles ? *tiles : (NameTable){0};
}

static Tilesets gather_sets(Tiled *tiled, const Node *owner)
{
    Tilesets sets = {0};
    FOR_EACH (Node *const, entry, owner->children) {
        if (!node_is(*entry, "tileset"))
            continue;
        if (sets.count == MOST_SETS) {
            tiled_error(tiled, node_place(*entry), "beyond the limit of %d tilesets", MOST_SETS);
            break;
        }
        Mention source = node_mention(*entry, "source");
        Tileset set = {source.path ? tiled_document(tiled, source, "tileset") : *entry,
                       (uint32_t)tiled_whole(tiled, *entry, "firstgid", 1, GID_BITS, 1)};
        Tileset *slot = set.node ? LIST_ADD(&tiled->scratch, sets) : NULL;
        if (slot)
            *slot = (Tileset){set.node, set.first_gid, index_tiles(tiled, set.node)};
    }
    return sets;
}

Tilesets tilesets_read(Tiled *tiled, const Node *owner)
{
    bool is_new = false;
    Tilesets *sets = recall(tiled, &tiled->indexes, (uintptr_t)owner, sizeof *sets, &is_new);
    if (sets && is_new)
        *sets = gather_sets(tiled, owner);
    return sets ? *sets : (Tilesets){0};
}

static TilesetTile tile_of(const Tileset *set, int id)
{
    char key[16];
    snprintf(key, sizeof key, "%d", id);
    return (TilesetTile){set, id, name_table_get(&set->tiles, key)};
}

TilesetTile tilesets_find(Tilesets sets, uint32_t gid)
{
    const Tileset *best = NULL;
    gid &= GID_BITS;
    FOR_EACH (const Tileset, set, sets) {
        if (set->first_gid <= gid && (!best || set->first_gid > best->first_gid))
            best = set;
    }
    return best ? tile_of(best, (int)(gid - best->first_gid)) : (TilesetTile){0};
}

// Counts the pixels too, since a small file can ask for any number of them.
static bool may_make(Tiled *tiled, int64_t pixels)
{
    tiled->pixels_made += pixels;
    return tiled->pixels_made <= MOST_PIXELS ||
           tiled_error(tiled, node_place(tiled->map),
                       "its tiles together are beyond the limit of %dx%d pixels", MAX_IMAGE_SIDE,
                       MAX_IMAGE_SIDE);
}

// The file of an <image>. It has no width after an error.
static Image read_image(Tiled *tiled, const Node *node)
{
    Mention source = node_mention(node, "source");
    const char *name = mention_resolve(source, &tiled->scratch, tiled->problems);
    const char *key = name ? arena_format(&tiled->scratch, "image %s", name) : NULL;
    Image *image = key ? name_table_get(&tiled->files, key) : NULL;
    if (key && !image && (image = ARENA_NEW(&tiled->scratch, Image, 1))) {
        Bytes contents = {0};
        name_table_set(&tiled->files, &tiled->scratch, key, image);
        if (sources_read(tiled->sources, name, source, &contents))
            png_read(contents, name, &tiled->scratch, image, tiled->problems);
    }
    tiled->failed |= !image || !image->width;
    return image ? *image : (Image){0};
}

static int pixels_in(Tiled *tiled, const Node *node, const char *attribute, int low, int otherwise)
{
    return (int)tiled_whole(tiled, node, attribute, low, MAX_IMAGE_SIDE, otherwise);
}

// Where a tile is in its image: in a collection it says so itself, and otherwise the grid does.
static Rect locate(Tiled *tiled, TilesetTile tile, Image image, bool in_collection)
{
    if (in_collection)
        return (Rect){pixels_in(tiled, tile.node, "x", 0, 0),
                      pixels_in(tiled, tile.node, "y", 0, 0),
                      pixels_in(tiled, tile.node, "width", 1, image.width),
                      pixels_in(tiled, tile.node, "height", 1, image.height)};
    const Node *set = tile.set->node;
    int width = pixels_in(tiled, set, "tilewidth", 1, 0),
        margin = pixels_in(tiled, set, "margin", 0, 0);
    int height = pixels_in(tiled, set, "tileheight", 1, 0);
    int spacing = pixels_in(tiled, set, "spacing", 0, 0);
    int columns = max_int((image.width - margin + spacing) / (width + spacing), 1);
    return (Rect){margin + tile.id % columns * (width + spacing),
                  margin + min_int(tile.id / columns, MAX_IMAGE_SIDE) * (height + spacing), width,
                  height};
}

// The colour that an <image> makes transparent, or 0.
static Color color_key(const Node *image)
{
    const char *text = node_get(image, "trans");
    return text ? OPAQUE | (Color)strtoul(text + (*text == '#'), NULL, 16) : 0;
}

static Image copy_turned(Tiled *tiled, Image sheet, Rect from, Color key, uint32_t gid)
{
    bool swapped = gid & FLIP_DIAGONAL;
    int width = swapped ? from.height : from.width, height = swapped ? from.width : from.height;
    Color *pixels =
        may_make(tiled, width * height) ? ARENA_NEW(tiled->arena, Color, width * height) : NULL;
    for (int i = 0; pixels && i < width * height; i++) {
        int x = gid & FLIP_ACROSS ? width - 1 - i / height : i / height;
        int y = gid & FLIP_DOWN ? height - 1 - i % height : i % height;
        Color color = image_pixel(&sheet, from.x + (swapped ? y : x), from.y + (swapped ? x : y));
        pixels[i] = color == key ? 0 : color;
    }
    return pixels ? (Image){pixels, width, height, height} : (Image){0};
}

static Image cut(Tiled *tiled, TilesetTile tile, uint32_t gid)
{
    const Node *own = node_child(tile.node, "image");
    const Node *node = own ? own : node_child(tile.set->node, "image");
    Image sheet = node ? read_image(tiled, node) : (Image){0};
    if (node && !sheet.width)
        return sheet;
    Rect from = node ? locate(tiled, tile, sheet, own) : (Rect){0};
    if (node && from.x + from.width <= sheet.width && from.y + from.height <= sheet.height)
        return copy_turned(tiled, sheet, from, color_key(node), gid);
    tiled_error(tiled, node_place(tile.set->node), "the tileset has no picture for its tile %d",
                tile.id);
    return (Image){0};
}

static bool has_holes(Images frames)
{
    for (const Image *image = frames.items; image < frames.items + frames.count; image++) {
        for (int i = 0; i < image->width * image->height; i++) {
            if (image->pixels[i] < OPAQUE)
                return true;
        }
    }
    return false;
}

// Tilesets may share a name, so the file of their picture counts too.
static uint32_t origin_of_set(const Node *set)
{
    const Node *image = node_child(set, "image");
    const char *name = node_get(set, "name"), *file = image ? node_get(image, "source") : NULL;
    return text_fingerprint(name ? name : "") + 65599 * text_fingerprint(file ? file : "");
}

Look tileset_look(Tiled *tiled, TilesetTile tile, uint32_t gid)
{
    const Node *animation = node_child(tile.node, "animation");
    int count = animation ? min_int(animation->children.count, MOST_FRAMES) : 0;
    Image *frames = ARENA_NEW(tiled->arena, Image, max_int(count, 1));
    Look look = {arena_format(&tiled->scratch, "%u%s%s%s", gid & GID_BITS,
                              gid & FLIP_ACROSS ? "h" : "", gid & FLIP_DOWN ? "v" : "",
                              gid & FLIP_DIAGONAL ? "d" : "")};
    look.origin = origin_of_set(tile.set->node) * 31 + (uint32_t)tile.id * 8 + (gid >> 29);
    if (!frames || !look.name)
        return look;
    for (int i = 0; i < max_int(count, 1); i++) {
        const Node *frame = count ? animation->children.items[i] : NULL;
        int id = frame ? (int)tiled_whole(tiled, frame, "tileid", 0, GID_BITS, -1) : tile.id;
        frames[i] = cut(tiled, tile_of(tile.set, id), gid);
        if (!frames[i].width)
            return look;
        if (frame) // all frames last as long here, so each gets the mean
            look.frame_ms += (int)tiled_whole(tiled, frame, "duration", 0, 3600000, 100);
    }
    look.frames = (Images){frames, max_int(count, 1)};
    look.frame_ms /= look.frames.count;
    look.has_holes = has_holes(look.frames);
    return look;
}

static Color blend(Color top, Color bottom)
{
    uint32_t cover = top >> 24, through = (bottom >> 24) * (255 - cover) / 255;
    Color mixed = (cover + through) << 24;
    for (int shift = 0; mixed && shift < 24; shift += 8)
        mixed |=
            ((top >> shift & 255) * cover + (bottom >> shift & 255) * through) / (cover + through)
            << shift;
    return mixed;
}

static Image overlay(Tiled *tiled, const Image *top, const Image *bottom)
{
    int width = max_int(top->width, bottom->width), height = max_int(top->height, bottom->height);
    Color *pixels =
        may_make(tiled, width * height) ? ARENA_NEW(tiled->arena, Color, width * height) : NULL;
    for (int i = 0; pixels && i < width * height; i++) {
        int x = i / height, y = i % height;
        pixels[i] =
            blend(image_pixel(top, x * top->width / width, y * top->height / height),
                  image_pixel(bottom, x * bottom->width / width, y * bottom->height / height));
    }
    return pixels ? (Image){pixels, width, height, height} : (Image){0};
}

Look look_over(Tiled *tiled, const Look *top, const Look *bottom)
{
    Look look = {arena_format(&tiled->scratch, "%s+%s", bottom->name, top->name),
                 .origin = bottom->origin * 65599 + top->origin,
                 .frame_ms = top->frames.count > 1 ? top->frame_ms : bottom->frame_ms};
    if (look.name && strlen(look.name) > LONGEST_LABEL) {
        Bytes text = {(const uint8_t *)look.name, strlen(look.name)};
        look.name = arena_format(&tiled->scratch, "%016llx",
                                 (unsigned long long)hash_bytes(HASH_START, text));
    }
    for (int i = 0; i < HEIGHT_PROPERTIES; i++)
        look.heights.values[i] = (top->heights.values[i] ? top : bottom)->heights.values[i];
    int count = max_int(top->frames.count, bottom->frames.count);
    Image *frames = look.name ? ARENA_NEW(tiled->arena, Image, count) : NULL;
    if (!frames)
        return look;
    for (int i = 0; i < count; i++) {
        frames[i] = overlay(tiled, &top->frames.items[i % top->frames.count],
                            &bottom->frames.items[i % bottom->frames.count]);
        if (!frames[i].width)
            return look;
    }
    look.frames = (Images){frames, count};
    look.has_holes = has_holes(look.frames);
    return look;
}
