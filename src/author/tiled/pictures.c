// The pictures that are cut from tilesets, or made of several tiles. Each is made once for the
// whole game, and is known by how it was made, so maps share it even if each embeds its own
// tileset.
#include <stdlib.h>
#include <string.h>

#include "author/png.h"
#include "author/tiled/reader.h"
#include "content/identity.h"

enum { MOST_PIXELS = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE, MOST_FRAMES = 256, LONGEST_LABEL = 40 };

// Counts the pixels too, since a small file can ask for any number of them. NULL after an error.
static Color *new_pixels(Tiled *tiled, int count)
{
    tiled->pixels_made += count;
    if (tiled->pixels_made <= MOST_PIXELS)
        return ARENA_NEW(tiled->arena, Color, count);
    tiled_error(tiled, node_place(tiled->map),
                "its tiles together are beyond the limit of %dx%d pixels", MAX_IMAGE_SIDE,
                MAX_IMAGE_SIDE);
    return NULL;
}

// It has no width if it is yet to be made. NULL if memory ran out.
static Image *picture_for(Tiled *tiled, const char *recipe)
{
    return recall_named(&tiled->shelf->pictures, &tiled->shelf->arena, recipe, sizeof(Image),
                        &(bool){false});
}

// ---- Cutting ------------------------------------------------------------------------------------

// It has no width after an error.
static Image read_sheet(Tiled *tiled, const char *name, Mention source)
{
    TiledSheets *sheets = &tiled->shelf->sheets;
    bool is_new = false;
    Bytes contents = {0};
    Image *image = recall_named(&sheets->images, &sheets->arena, name, sizeof *image, &is_new);
    if (image && is_new && sources_read(tiled->sources, name, source, &contents) &&
        png_read(contents, name, &sheets->arena, image, tiled->problems))
        sheets->pixels += image->width * image->height;
    tiled->scratch.failed |= sheets->arena.failed;
    tiled->failed |= !image || !image->width;
    return image ? *image : (Image){0};
}

void sheets_trim(TiledSheets *sheets)
{
    if (sheets->pixels <= MOST_PIXELS)
        return;
    arena_clear(&sheets->arena);
    *sheets = (TiledSheets){0};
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
    Color *pixels = new_pixels(tiled, width * height);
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
    const Node *own = node_child(tile.node, "image"), *node = own ? own : tile.set->image;
    Mention source = node ? node_mention(node, "source") : (Mention){0};
    const char *name = node ? mention_resolve(source, &tiled->scratch, tiled->problems) : NULL;
    Image sheet = node ? read_sheet(tiled, name, source) : (Image){0};
    if (node && !sheet.width)
        return sheet;
    Rect from = node ? locate(tiled, tile, sheet, own) : (Rect){0};
    if (!node || from.x + from.width > sheet.width || from.y + from.height > sheet.height) {
        tiled_error(tiled, node_place(tile.set->node), "the tileset has no picture for its tile %d",
                    tile.id);
        return (Image){0};
    }
    Color key = color_key(node);
    Image *picture =
        picture_for(tiled, arena_format(&tiled->scratch, "%d,%d,%d,%d %x %u of %s", from.x, from.y,
                                        from.width, from.height, key, gid >> 29, name));
    if (picture && !picture->width)
        *picture = copy_turned(tiled, sheet, from, key, gid);
    return picture ? *picture : (Image){0};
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
static uint32_t origin_of_set(const Tileset *set)
{
    const char *name = node_get(set->node, "name");
    const char *file = set->image ? node_get(set->image, "source") : NULL;
    return text_fingerprint(name ? name : "") + 65599 * text_fingerprint(file ? file : "");
}

// All frames last as long in a game, so each gets the mean.
static int frame_time(Tiled *tiled, const Node *animation, int count)
{
    int total = 0;
    bool is_even = true;
    for (int i = 0; i < count; i++) {
        int time =
            (int)tiled_whole(tiled, animation->children.items[i], "duration", 0, 3600000, 100);
        is_even &= time * i == total;
        total += time;
    }
    if (!is_even)
        report_warning(tiled->problems, node_place(animation),
                       "the frames differ in length, but will each last the mean, %d ms",
                       total / count);
    if (count < animation->children.count)
        report_warning(tiled->problems, node_place(animation),
                       "the frames beyond the limit of %d are left out", MOST_FRAMES);
    return total / count;
}

Look tileset_look(Tiled *tiled, TilesetTile tile, uint32_t gid)
{
    const Node *animation = node_child(tile.node, "animation");
    int count = animation ? min_int(animation->children.count, MOST_FRAMES) : 0;
    Image *frames = ARENA_NEW(&tiled->scratch, Image, max_int(count, 1));
    Look look = {arena_format(&tiled->scratch, "%u%s%s%s", gid & GID_BITS,
                              gid & FLIP_ACROSS ? "h" : "", gid & FLIP_DOWN ? "v" : "",
                              gid & FLIP_DIAGONAL ? "d" : "")};
    look.origin = origin_of_set(tile.set) * 31 + (uint32_t)tile.id * 8 + (gid >> 29);
    if (!frames || !look.name)
        return look;
    for (int i = 0; i < max_int(count, 1); i++) {
        const Node *frame = count ? animation->children.items[i] : NULL;
        int id = frame ? (int)tiled_whole(tiled, frame, "tileid", 0, GID_BITS, -1) : tile.id;
        frames[i] = cut(tiled, tileset_tile(tile.set, id), gid);
        if (!frames[i].width)
            return look;
    }
    look.frames = (Images){frames, max_int(count, 1)};
    look.frame_ms = count ? frame_time(tiled, animation, count) : 0;
    look.has_holes = has_holes(look.frames);
    return look;
}

// ---- One over another ---------------------------------------------------------------------------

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
    Image *both =
        picture_for(tiled, arena_format(&tiled->scratch, "%p over %p", (const void *)top->pixels,
                                        (const void *)bottom->pixels));
    if (!both || both->width)
        return both ? *both : (Image){0};
    int width = max_int(top->width, bottom->width), height = max_int(top->height, bottom->height);
    Color *pixels = new_pixels(tiled, width * height);
    for (int i = 0; pixels && i < width * height; i++) {
        int x = i / height, y = i % height;
        pixels[i] =
            blend(image_pixel(top, x * top->width / width, y * top->height / height),
                  image_pixel(bottom, x * bottom->width / width, y * bottom->height / height));
    }
    return *both = pixels ? (Image){pixels, width, height, height} : (Image){0};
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
    Image *frames = look.name ? ARENA_NEW(&tiled->scratch, Image, count) : NULL;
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

// ---- Assets -------------------------------------------------------------------------------------

Asset *tiled_asset(Tiled *tiled, AssetKind kind)
{
    Assets *assets = &tiled->sources->game->pack.assets;
    const char *name = arena_format(&tiled->scratch, "(tiled %d)", assets->list.count);
    Asset *asset = name ? assets_add(assets, kind, name) : NULL;
    if (asset)
        asset->file = tiled->map->file;
    return asset;
}

const char *look_asset(Tiled *tiled, const Look *look)
{
    Images frames = look->frames;
    Writer key = {0};
    for (int i = 0; i < frames.count; i++)
        write_format(&key, "%p ", (const void *)frames.items[i].pixels);
    write_u8(&key, 0);
    tiled->scratch.failed |= key.failed;
    const char **name =
        recall_named(&tiled->shelf->assets, &tiled->shelf->arena,
                     key.failed ? NULL : (char *)key.data, sizeof *name, &(bool){false});
    writer_free(&key);
    const Image *kept =
        name && !*name ? arena_copy(tiled->arena, frames.items, frames.count * sizeof *kept) : NULL;
    Asset *asset = kept ? tiled_asset(tiled, ASSET_IMAGES) : NULL;
    if (asset) {
        asset->images = (Images){kept, frames.count};
        *name = asset->name;
    }
    return name ? *name : NULL;
}
