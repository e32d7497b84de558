#include "author/extract.h"

#include "audio/source.h"
#include "author/files.h"
#include "author/palette.h"
#include "author/png.h"
#include "author/sound_file.h"
#include "author/xml.h"

typedef struct {
    const Game *game;
    const char *folder;
    Arena scratch; // for one item
    RcProblems *problems;
} Extractor;

// The path of a file whose folder is ready, or NULL with an error.
static const char *prepare(Extractor *out, const char *group, const char *name, const char *suffix)
{
    const char *folder = path_join(&out->scratch, out->folder, group);
    const char *path =
        path_join(&out->scratch, folder, arena_format(&out->scratch, "%s%s", name, suffix));
    if (!path)
        report_error(out->problems, in_file(NULL), "out of memory");
    return path && folder_make(folder, out->problems) ? path : NULL;
}

static bool save_image(Extractor *out, const char *group, const char *name, const char *suffix,
                       const Image *image)
{
    const char *path = prepare(out, group, name, suffix);
    return path && png_save_image(path, image, out->problems);
}

// Frees the writer.
static bool save_written(Extractor *out, const char *group, const char *name, const char *suffix,
                         Writer *writer)
{
    const char *path = prepare(out, group, name, suffix);
    writer->failed |= out->scratch.failed;
    bool saved = path && file_write_all(path, writer, out->problems);
    writer_free(writer);
    return saved;
}

static bool save_bytes(Extractor *out, const char *group, const char *name, const char *suffix,
                       Bytes bytes)
{
    const char *path = bytes.size ? prepare(out, group, name, suffix) : NULL;
    return !bytes.size || (path && file_write(path, bytes, out->problems));
}

static bool save_sound(Extractor *out, const Asset *asset)
{
    static const char *const groups[SOUND_FORMS] = {"effects/digitised", "effects/adlib",
                                                    "effects/speaker"};
    for (SoundForm form = 0; form < SOUND_FORMS; form++) {
        if (!sound_has_form(&asset->sound, form))
            continue;
        Writer wav = {0};
        sound_file_write_wav(&wav, sound_render(&asset->sound, form, &out->scratch));
        const char *group = asset->sound.fm_song.size ? "music" : groups[form];
        if (!save_written(out, group, asset->name, ".wav", &wav))
            return false;
    }
    return true;
}

static bool save_asset(Extractor *out, const Asset *asset)
{
    if (!asset->group || asset->is_alias)
        return true;
    switch (asset->kind) {
    case ASSET_IMAGES:
        return !asset->images.items->width ||
               save_image(out, asset->group, asset->name, ".png", asset->images.items);
    case ASSET_SOUND: return save_sound(out, asset);
    case ASSET_TEXT: return save_bytes(out, "texts", asset->name, ".txt", asset->text.markup);
    case ASSET_DEMO:
        return asset->demo.timed ||
               save_bytes(out, "demos", asset->name, ".lmp", asset->demo.bytes);
    default: return true;
    }
}

// One pixel a tile: the tiles in one image, and the actors on them in another.
static bool save_map(Extractor *out, const MapDef *map, Swatches swatches)
{
    if (!map->width || !map->plan || !map->plan->group)
        return true;
    int width = map->width, height = map->height;
    Color *tiles = ARENA_NEW(&out->scratch, Color, width * height);
    Color *things = ARENA_NEW(&out->scratch, Color, width * height);
    if (!tiles || !things)
        return report_error(out->problems, in_file(NULL), "out of memory");
    for (int i = 0; i < width * height; i++)
        tiles[i % width * height + i / width] = swatches.items[map->tiles[i]].color;
    FOR_EACH (const Spawn, spawn, map->spawns) {
        if (spawn->actor)
            things[fixed_floor(spawn->at.x) * height + fixed_floor(spawn->at.y)] =
                swatches.items[out->game->tiles.count + spawn->actor->id.index].color;
    }
    const char *name = map->plan->name;
    return save_image(out, "maps", name, ".png", &(Image){tiles, width, height, height}) &&
           save_image(out, "maps", name, "_things.png", &(Image){things, width, height, height});
}

static bool save_maps(Extractor *out)
{
    Swatches swatches = palette_invent(out->game, &out->scratch);
    if (out->scratch.failed)
        return report_error(out->problems, in_file(NULL), "out of memory");
    FOR_EACH (const MapDef, map, out->game->maps) {
        if (!save_map(out, map, swatches))
            return false;
    }
    Writer text = {0};
    palette_write(&text, out->game->title, swatches);
    return save_written(out, "maps", "colors", ".gpl", &text);
}

static void write_attribute(Writer *xml, const Attribute *attribute)
{
    if (names_match(attribute->name, "edition"))
        return;
    write_format(xml, " %s=\"", attribute->name);
    xml_write_text(xml, attribute->value);
    write_format(xml, "\"");
}

// Leaves out what is for other editions.
static void write_node(Writer *xml, const Pack *pack, const Node *node, int depth)
{
    if (!pack_wants(pack, node))
        return;
    write_format(xml, "%*s<%s", 2 * depth, "", node->name);
    FOR_EACH (const Attribute, attribute, node->attributes)
        write_attribute(xml, attribute);
    write_format(xml, node->children.count ? ">\n" : "/>\n");
    FOR_EACH (Node *const, child, node->children) {
        if ((*child)->attributes.count || (*child)->children.count)
            write_node(xml, pack, *child, depth + 1);
    }
    if (node->children.count)
        write_format(xml, "%*s</%s>\n", 2 * depth, "", node->name);
}

static bool save_definitions(Extractor *out)
{
    Writer xml = {0};
    write_node(&xml, &out->game->pack, out->game->pack.layers.items[1], 0);
    return save_written(out, "", "game", ".xml", &xml);
}

bool game_extract(const Game *game, const char *folder, Progress *progress, RcProblems *problems)
{
    Extractor out = {game, folder, .problems = problems};
    const Assets *assets = &game->pack.assets;
    bool saved = save_definitions(&out) && save_maps(&out);
    for (int i = 0; saved && i < assets->list.count; i++) {
        progress(i, assets->list.count, assets->list.items[i]->name);
        saved = save_asset(&out, assets->list.items[i]);
        arena_clear(&out.scratch);
    }
    if (saved)
        progress(assets->list.count, assets->list.count, "");
    arena_clear(&out.scratch);
    return saved;
}
