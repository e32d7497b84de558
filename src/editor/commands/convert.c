// Writes into the project what the Tiled reader has made of a map: its tiles, their pictures, and
// the map's further children.
//
// A cell from Tiled has both a tile and a ground, but a pixel names only one tile. So where the two
// differ, and the linker would not find that ground by itself, a tile that is both is painted.
#include "editor/commands/convert.h"

#include <stdio.h>
#include <string.h>

#include "author/palette.h"
#include "author/png.h"
#include "content/link/link.h"

enum { MOST_NEW_TILES = 2000, BARE_COLOR = 0xe8e8e8 };

typedef struct {
    Document *document;
    Arena *arena;
    RcProblems *problems;
    const Game *game;                // as it was
    const MapDef *map;               // likewise
    int cells;                       // in all storeys
    Color *colors;                   // of each cell; 0 is air
    Swatch *swatches;                // for each of the game's tiles, once it is needed
    NameTable pairs;                 // the swatches that are a tile on a ground
    NameTable files;                 // those that the reader's pictures have become
    const char *images[MAX_STOREYS]; // NULL for a storey that is not from Tiled
    int new_tiles;
    bool failed;
} Conversion;

// Only the first cause is given, since the rest follow from it or repeat it.
#define REFUSE(conversion, ...)                                                                    \
    ((conversion)->failed = (conversion)->failed ||                                                \
                            !report_error((conversion)->problems,                                  \
                                          node_place((conversion)->map->id.node), __VA_ARGS__))

static bool is_from_tiled(const Node *node)
{
    return node && !node->ordinal;
}

static const TileDef *old_tile(const Conversion *conversion, int cell)
{
    return &conversion->game->tiles.items[conversion->map->tiles[cell]];
}

static const TileDef *old_ground(const Conversion *conversion, int cell)
{
    return &conversion->game->tiles.items[conversion->map->grounds[cell]];
}

static const char *cell_text(const Conversion *conversion, int cell)
{
    int width = conversion->map->width, row = cell / width, height = conversion->map->height;
    const char *text = row < height ? arena_format(conversion->arena, "%d,%d", cell % width, row)
                                    : arena_format(conversion->arena, "%d,%d of storey %d",
                                                   cell % width, row % height, row / height);
    return text ? text : "";
}

// ---- Tiles and their pictures -------------------------------------------------------------------

static const char *write_picture(Conversion *conversion, const char *name, const Image *image)
{
    Document *document = conversion->document;
    const char *wanted = arena_format(conversion->arena, "textures/%s.png", name);
    const char *file = wanted ? document_fresh_file(document, wanted) : NULL;
    Writer png = {0};
    bool is_written = file && png_write_image(&png, image) &&
                      project_write(document_project(document), file, writer_bytes(&png));
    writer_free(&png);
    return is_written ? file : NULL;
}

// The files of one of the reader's pictures, with one for each frame. NULL if memory ran out.
static const char *files_of(Conversion *conversion, const char *asset, const char *name)
{
    const char *files = name_table_get(&conversion->files, asset);
    if (files)
        return files;
    Images frames = assets_find(&conversion->game->pack.assets, ASSET_IMAGES, asset)->images;
    for (int i = 0; i < frames.count; i++) {
        const char *file = write_picture(conversion, name, &frames.items[i]);
        files = i && file ? arena_format(conversion->arena, "%s | %s", files, file) : file;
        if (!files)
            return NULL;
    }
    name_table_set(&conversion->files, conversion->arena, asset, (char *)files);
    return files;
}

// Gives a new tile the pictures and heights of one that the reader made.
static void dress(Conversion *conversion, Tag *tag, const Node *made)
{
    FOR_EACH (const Attribute, given, made->attributes) {
        if (tags_include("name like origin", given->name, strlen(given->name)))
            continue;
        bool is_picture = tags_include("wall floor ceiling", given->name, strlen(given->name));
        const char *value =
            is_picture ? files_of(conversion, given->value, tag_get(tag, "name")) : given->value;
        conversion->arena->failed |= !value;
        tag_set(tag, given->name, value);
    }
}

static Swatch give_color(Conversion *conversion, Tag *tag, const TileDef *tile)
{
    Images look = tile->shape == SHAPE_OPEN ? tile->floor : tile->faces[SIDE_NORTH];
    const char *text = document_fresh_color(conversion->document, mean_color(look, BARE_COLOR));
    Swatch swatch = {tag_get(tag, "name")};
    tag_set(tag, "color", text);
    parse_color(text, &swatch.color);
    return swatch;
}

// `like` may be NULL. The swatch has no name if it could not be made.
static Swatch define_tile(Conversion *conversion, const TileDef *tile, const char *like,
                          const Node *made)
{
    if (++conversion->new_tiles > MOST_NEW_TILES)
        REFUSE(conversion, "the map is beyond the limit of %d different tiles for converting",
               MOST_NEW_TILES);
    const char *kind = like ? like : tile->shape == SHAPE_OPEN ? "floor" : "wall";
    const char *wanted = arena_format(conversion->arena, "%s-%s-%d", conversion->map->id.name, kind,
                                      conversion->new_tiles);
    const char *name = wanted ? document_fresh_name(conversion->document, "tile", wanted) : NULL;
    Tag *tag =
        name && !conversion->failed ? document_define(conversion->document, "<tile/>") : NULL;
    if (tag)
        tag_set(tag, "name", name);
    if (!tag_get(tag, "name")) {
        REFUSE(conversion, "out of memory");
        return (Swatch){0};
    }
    Swatch swatch = give_color(conversion, tag, tile);
    tag_set(tag, "like", like);
    dress(conversion, tag, made);
    return swatch;
}

static Swatch own_swatch(Conversion *conversion, const TileDef *tile)
{
    if (node_get(tile->id.node, "color"))
        return (Swatch){tile->id.name, tile->color | OPAQUE};
    Tag *tag = document_tag_of(conversion->document, tile->id.node);
    if (!tag)
        REFUSE(conversion, "the tile \"%s\" cannot be given a colour", tile->id.name);
    return tag ? give_color(conversion, tag, tile) : (Swatch){0};
}

static const TileDef *parent_of(const Conversion *conversion, const TileDef *tile)
{
    const char *like = is_from_tiled(tile->id.node) ? node_get(tile->id.node, "like") : NULL;
    return like ? GAME_FIND(conversion->game->tiles, like) : NULL;
}

static bool is_like(const Conversion *conversion, const TileDef *made, const TileDef *tile)
{
    const TileDef *parent = parent_of(conversion, made);
    return parent && parent == tile;
}

static Swatch swatch_of(Conversion *conversion, const TileDef *tile)
{
    Swatch *swatch = &conversion->swatches[tile->id.index];
    if (swatch->name || tile == game_air(conversion->game))
        return *swatch;
    if (!is_from_tiled(tile->id.node))
        return *swatch = own_swatch(conversion, tile);
    const TileDef *parent = parent_of(conversion, tile);
    const char *like = !parent                          ? NULL
                       : is_from_tiled(parent->id.node) ? swatch_of(conversion, parent).name
                                                        : parent->id.name;
    return *swatch = define_tile(conversion, tile, like, tile->id.node);
}

// ---- A tile on a ground of its own --------------------------------------------------------------

// The first element that picks cells by this tile, and would miss one that is only like it.
static const Node *find_picker(const Conversion *conversion, const Node *node, const char *name)
{
    const Node *map = conversion->map->id.node;
    if (names_match(node->name, "map") && node != map && !node_get(node, "like") &&
        !node_get(map, "like"))
        return NULL;
    const char *picked = node_get(node, names_match(node->name, "fish") ? "waters" : "tile");
    if (picked && names_match(picked, name))
        return node;
    const Node *found = NULL;
    FOR_EACH (Node *const, child, node->children)
        found = found ? found : find_picker(conversion, *child, name);
    return found;
}

// Some things are read from the tile and others from the ground, and one tile cannot keep both.
static bool would_clash(const Conversion *conversion, const TileDef *tile, const TileDef *ground)
{
    const Node *made = ground->id.node;
    bool acts_as_ground = tile->damage || tile->pace != FIXED_ONE || tile->terrain ||
                          tile->steps.count || tile->noise || tile->surface.count;
    bool moves = tile->faces[SIDE_NORTH].count > 1 && tile->frame_time != ground->frame_time;
    return (acts_as_ground && !is_like(conversion, ground, tile)) ||
           (moves && node_get(made, "frame-time")) ||
           (conversion->map->heights && tile->ceiling.count && node_get(made, "ceiling")) ||
           (tile->shape != SHAPE_OPEN && !ground->floor.count);
}

// Why no tile can stand for both; or NULL.
static const char *obstacle(const Conversion *conversion, const TileDef *tile,
                            const TileDef *ground)
{
    const Node *picker = NULL;
    FOR_EACH (Node *const, layer, conversion->game->pack.layers)
        picker = picker ? picker : find_picker(conversion, *layer, tile->id.name);
    if (picker)
        return arena_format(conversion->arena, "the <%s> at %s:%d would no longer find it",
                            picker->name, picker->file, picker->line);
    if (code_mentions(conversion->game, tile->id.name))
        return "the Lua that names it would no longer find it";
    if (!is_from_tiled(ground->id.node) || would_clash(conversion, tile, ground))
        return "one tile cannot look and play as the two do";
    return NULL;
}

static void refuse_pair(Conversion *conversion, int cell, const char *why)
{
    REFUSE(conversion,
           "at %s, \"%s\" would have to become a new tile to keep the floor or ceiling that is "
           "painted with it, but %s; erase those from that cell in Tiled",
           cell_text(conversion, cell), old_tile(conversion, cell)->id.name, why);
}

static Color color_of_pair(Conversion *conversion, int cell)
{
    const TileDef *tile = old_tile(conversion, cell), *ground = old_ground(conversion, cell);
    char key[32];
    snprintf(key, sizeof key, "%d %d", tile->id.index, ground->id.index);
    Swatch *swatch = name_table_get(&conversion->pairs, key);
    if (swatch)
        return swatch->color;
    const char *why = obstacle(conversion, tile, ground);
    if (why)
        refuse_pair(conversion, cell, why);
    const char *kept = arena_format(conversion->arena, "%s", key);
    if (why || !kept || !(swatch = ARENA_NEW(conversion->arena, Swatch, 1)))
        return 0;
    name_table_set(&conversion->pairs, conversion->arena, kept, swatch);
    *swatch =
        is_like(conversion, ground, tile)
            ? swatch_of(conversion, ground)
            : define_tile(conversion, tile, swatch_of(conversion, tile).name, ground->id.node);
    return swatch->color;
}

// ---- The map ------------------------------------------------------------------------------------

static bool goes_on(const Conversion *conversion)
{
    return !conversion->failed && !conversion->arena->failed;
}

static bool is_converted(const Conversion *conversion, int cell)
{
    return conversion->images[cell / (conversion->map->width * conversion->map->height)];
}

// Doors and walls are first given the chance to take their ground from their neighbours.
static void choose_colors(Conversion *conversion)
{
    for (int cell = 0; cell < conversion->cells && goes_on(conversion); cell++) {
        if (!is_converted(conversion, cell))
            continue;
        const TileDef *tile = old_tile(conversion, cell), *ground = old_ground(conversion, cell);
        conversion->colors[cell] = is_like(conversion, ground, tile)
                                       ? color_of_pair(conversion, cell)
                                       : swatch_of(conversion, tile).color;
    }
}

static void paint_images(Conversion *conversion)
{
    int width = conversion->map->width, height = conversion->map->height;
    for (int storey = 0; storey < map_storeys(conversion->map); storey++) {
        const char *file = conversion->images[storey];
        Pixels *image =
            file ? document_new_pixels(conversion->document, file, width, height) : NULL;
        conversion->arena->failed |= file && !image;
        const Color *colors = &conversion->colors[storey * width * height];
        for (int i = 0; image && i < width * height; i++)
            image->pixels[i % width * height + i / width] = colors[i];
    }
    document_settle(conversion->document);
}

// Names a storey's image, and makes it so that no other takes that name.
static void add_image(Conversion *conversion, Tag *tag, int storey)
{
    Document *document = conversion->document;
    const char *name = document_fresh_name(document, "image", conversion->map->id.name);
    const char *wanted = storey ? arena_format(conversion->arena, "maps/%s-%d.png", name, storey)
                                : arena_format(conversion->arena, "maps/%s.png", name);
    const char *file = wanted ? document_fresh_file(document, wanted) : NULL;
    conversion->arena->failed |=
        !file || !project_write(document_project(document), file, (Bytes){0});
    conversion->images[storey] = file;
    if (file)
        tag_set(tag, "image", document_path_for(document, tag, file));
}

static int storey_of(const MapDef *map, const Node *node)
{
    FOR_EACH (const StoreyDef, storey, map->storeys) {
        if (storey->id.node == node)
            return (int)(storey - map->storeys.items) + 1;
    }
    return 0;
}

// They come after the map's own, as they did, since play depends on their order.
static void write_children(Conversion *conversion, Tag *map)
{
    FOR_EACH (Node *const, child, conversion->map->id.node->children) {
        if (!is_from_tiled(*child))
            continue;
        const char *xml = arena_format(conversion->arena, "<%s/>", (*child)->name);
        Tag *tag = xml ? tag_insert(map, map->children.count, xml) : NULL;
        conversion->arena->failed |= !tag;
        if (!tag)
            return;
        if (tag_is(tag, "storey"))
            add_image(conversion, tag, storey_of(conversion->map, *child));
        FOR_EACH (const Attribute, given, (*child)->attributes) {
            if (!names_match(given->name, "plan"))
                tag_set(tag, given->name, given->value);
        }
    }
}

// ---- Comparing the map with what it was ---------------------------------------------------------

static bool has_no_errors(Conversion *conversion, const char *consequence)
{
    FOR_EACH (const RcProblem, problem, document_problems(conversion->document)->list) {
        if (problem->is_error && !conversion->failed)
            conversion->failed = !report_error(conversion->problems, *problem, "%s: %s",
                                               consequence, problem->message);
    }
    return goes_on(conversion);
}

static bool keeps_heights(const Conversion *conversion, int cell)
{
    const Heights *was = conversion->map->heights;
    const Heights *is = document_map(conversion->document)->heights;
    if (!was || !is)
        return !was && !is;
    was += cell, is += cell;
    bool is_wall = was->filling == FILLED_WITH_WALL;
    return was->filling == is->filling && was->base == is->base && was->top == is->top &&
           was->ceiling == is->ceiling && was->roof == is->roof &&
           (is_wall || (was->floor == is->floor && was->surface == is->surface));
}

static bool keeps_ground(const Conversion *conversion, int cell)
{
    const Game *game = document_game(conversion->document);
    const MapDef *map = document_map(conversion->document);
    const TileDef *was = old_ground(conversion, cell), *is = &game->tiles.items[map->grounds[cell]];
    bool is_pair =
        conversion->colors[cell] != conversion->swatches[conversion->map->tiles[cell]].color;
    const char *name = conversion->swatches[was->id.index].name;
    return is_pair || names_match(is->id.name, name ? name : was->id.name);
}

static bool needs_pair(const Conversion *conversion, int cell)
{
    return !keeps_heights(conversion, cell) ||
           (old_tile(conversion, cell)->shape != SHAPE_BLOCK && !keeps_ground(conversion, cell));
}

static void mend_grounds(Conversion *conversion)
{
    bool is_mended = false;
    for (int cell = 0; cell < conversion->cells && goes_on(conversion); cell++) {
        if (is_converted(conversion, cell) && !keeps_ground(conversion, cell) &&
            needs_pair(conversion, cell)) {
            conversion->colors[cell] = color_of_pair(conversion, cell);
            is_mended = true;
        }
    }
    if (is_mended && goes_on(conversion))
        paint_images(conversion);
}

static void compare(Conversion *conversion)
{
    int hidden = 0, first = 0;
    for (int cell = 0; cell < conversion->cells && goes_on(conversion); cell++) {
        if (!keeps_heights(conversion, cell))
            refuse_pair(conversion, cell, "one tile cannot have the heights that the two have");
        else if (is_converted(conversion, cell) && !keeps_ground(conversion, cell) && !hidden++)
            first = cell;
    }
    if (hidden && goes_on(conversion))
        report_warning(conversion->problems, node_place(conversion->map->id.node),
                       "the floor under the wall at %s is now that of its neighbours, which shows "
                       "if the wall goes; walls like that: %d",
                       cell_text(conversion, first), hidden);
}

// ---- The whole ----------------------------------------------------------------------------------

static bool can_convert(Conversion *conversion, Tag *tag)
{
    Document *document = conversion->document;
    if (!has_no_errors(conversion, "the game must be mended before a map is converted"))
        return false;
    if (!tag_get(tag, "tiled") || !conversion->map || document_map_tag(document) != tag) {
        conversion->failed = true;
        return report_error(conversion->problems,
                            at_line(document_file_of(document, tag), tag_line(tag), 0),
                            "this is not one of the game's maps from Tiled");
    }
    FOR_EACH (const MapDef, other, conversion->game->maps) {
        const char *like = node_get(other->id.node, "like");
        // The image that it would inherit would hide its own file.
        if (like && names_match(like, conversion->map->id.name) &&
            node_get(other->id.node, "tiled"))
            REFUSE(conversion, "the map \"%s\" is like this one, so convert that first",
                   other->id.name);
    }
    return goes_on(conversion);
}

static bool convert(Conversion *conversion, Tag *tag)
{
    const MapDef *map = conversion->map;
    conversion->cells = map->width * map->height * map_storeys(map);
    conversion->colors = ARENA_NEW(conversion->arena, Color, conversion->cells);
    conversion->swatches = ARENA_NEW(conversion->arena, Swatch, conversion->game->tiles.count + 1);
    add_image(conversion, tag, 0);
    tag_set(tag, "tiled", NULL);
    write_children(conversion, tag);
    choose_colors(conversion);
    if (!goes_on(conversion))
        return false;
    paint_images(conversion);
    if (document_map(conversion->document))
        mend_grounds(conversion);
    if (!has_no_errors(conversion, "converting the map would break the game"))
        return false;
    map = document_map(conversion->document);
    if (!map || !map->layers.count)
        return false;
    compare(conversion);
    return goes_on(conversion);
}

bool convert_tiled_map(Document *document, Tag *map, RcProblems *problems)
{
    document_settle(document);
    if (tag_get(map, "name"))
        document_choose_map(document, tag_get(map, "name"));
    Conversion conversion = {document, document_scratch(document), problems,
                             document_game(document), document_map(document)};
    if (can_convert(&conversion, map) && convert(&conversion, map))
        return true;
    if (!conversion.failed)
        report_error(problems, in_file(NULL), "out of memory");
    document_cancel_step(document);
    return false;
}
