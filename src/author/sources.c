#include "author/sources.h"

#include <string.h>

#include "author/files.h"
#include "author/png.h"
#include "author/sound_file.h"
#include "author/xml.h"

enum { DEEPEST_INCLUDE = 16, MOST_INCLUDES = 4096 };

// The files that are being read, each included by the one before.
typedef struct {
    const char *names[DEEPEST_INCLUDE];
    int depth, total;
} Includes;

void sources_add(Sources *sources, const char *root, const char *path, bool is_mod)
{
    Source *source = root && path ? LIST_ADD(&sources->scratch, sources->folders) : NULL;
    if (source)
        *source = (Source){root, path, is_mod};
}

static const char *locate(Sources *sources, const char *root, const char *name, bool replaceable)
{
    for (int i = sources->folders.count - 1; i >= 0; i--) {
        const Source *source = &sources->folders.items[i];
        if (strcmp(source->root, root) != 0 && !(replaceable && source->is_mod && !*root))
            continue;
        const char *path = folder_find(&sources->scratch, source->path, name + strlen(root));
        if (is_file(path))
            return path;
    }
    return NULL;
}

// The contents last until the sources' scratch memory is cleared.
static bool read_named(Sources *sources, const char *name, const Node *asker, Bytes *contents)
{
    const char *path = locate(sources, asker->root, name, true);
    if (!path)
        return report_error(sources->problems, node_place(asker), "there is no file \"%s\"", name);
    return file_read(&sources->scratch, path, name, contents, sources->problems);
}

static Node *parse_game(Sources *sources, Bytes contents, const char *name, const char *root)
{
    Node *node =
        name ? xml_read(contents, name, root, &sources->game->arena, sources->problems) : NULL;
    if (!node || names_match(node->name, "game"))
        return node;
    report_error(sources->problems, node_place(node),
                 "the outermost element must be <game>, not <%s>", node->name);
    return NULL;
}

static Node *read_included(Sources *sources, const Node *include, Includes *includes)
{
    const char *path = node_get(include, "file");
    if (!path) {
        report_error(sources->problems, node_place(include),
                     "<include> needs the attribute \"file\"");
        return NULL;
    }
    const char *name = node_resolve(include, path, &sources->game->arena, sources->problems);
    bool endless = includes->depth == DEEPEST_INCLUDE || ++includes->total > MOST_INCLUDES;
    for (int i = 0; name && i < includes->depth; i++)
        endless |= names_match(includes->names[i], name);
    if (endless) {
        report_error(sources->problems, node_place(include),
                     "including \"%s\" goes round in a circle, or too deep", path);
        return NULL;
    }
    Bytes contents = {0};
    return name && read_named(sources, name, include, &contents)
               ? parse_game(sources, contents, name, include->root)
               : NULL;
}

// Moves a file's elements into the layer, each <include> replaced by what it names. An included
// file's own <game> stays among them, emptied, for its attributes.
static bool gather(Sources *sources, Node *layer, Node file, Includes *includes)
{
    bool complete = true;
    includes->names[includes->depth++] = file.file;
    FOR_EACH (Node *const, child, file.children) {
        bool is_include = names_match((*child)->name, "include");
        if (is_include && !pack_wants(&sources->game->pack, *child))
            continue;
        Node *node = is_include ? read_included(sources, *child, includes) : *child;
        Node **slot = node ? LIST_ADD(&sources->game->arena, layer->children) : NULL;
        if (slot)
            *slot = node;
        if (slot && is_include) {
            complete &= gather(sources, layer, *node, includes);
            node->children.count = 0;
        }
        complete &= slot != NULL;
    }
    includes->depth--;
    return complete;
}

bool sources_read_layer(Sources *sources, const char *root)
{
    Game *game = sources->game;
    const char *name = arena_format(&game->arena, "%sgame.xml", root);
    Bytes contents = {0};
    if (!name || !file_read(&sources->scratch, locate(sources, root, name, false), name, &contents,
                            sources->problems))
        return false;
    Node *layer = parse_game(sources, contents, name, root);
    Node **slot = layer ? LIST_ADD(&game->arena, game->pack.layers) : NULL;
    if (!slot)
        return false;
    Node file = *layer;
    memset(&layer->children, 0, sizeof layer->children);
    *slot = layer;
    return gather(sources, layer, file, &(Includes){0});
}

static bool decode(Sources *sources, Bytes contents, Asset *asset)
{
    Arena *arena = &sources->game->arena;
    Image *image = asset->kind == ASSET_IMAGES ? ARENA_NEW(arena, Image, 1) : NULL;
    switch (asset->kind) {
    case ASSET_IMAGES:
        asset->images = (Images){image, 1};
        return image && png_read(contents, asset->file, arena, image, sources->problems);
    case ASSET_SOUND:
        return sound_file_read(contents, asset->file, arena, &asset->sound, sources->problems);
    case ASSET_TEXT:
        asset->text.markup =
            (Bytes){arena_copy(arena, contents.data, contents.size), contents.size};
        return asset->text.markup.data;
    case ASSET_DEMO:
        asset->demo.bytes = (Bytes){arena_copy(arena, contents.data, contents.size), contents.size};
        return asset->demo.bytes.data;
    default:
        return report_error(sources->problems, in_file(asset->file), "a file cannot be used here");
    }
}

const Asset *sources_fetch(void *context, AssetKind kind, const char *name, const Node *asker)
{
    Sources *sources = context;
    Asset loaded = {kind, .file = arena_format(&sources->game->arena, "%s", name)};
    Bytes contents = {0};
    if (!loaded.file || name_table_get(&sources->refused, name) ||
        !read_named(sources, name, asker, &contents))
        return NULL;
    if (!decode(sources, contents, &loaded)) {
        name_table_set(&sources->refused, &sources->scratch, loaded.file, sources);
        return NULL;
    }
    Asset *asset = assets_add(&sources->game->pack.assets, kind, name);
    if (asset) {
        loaded.name = asset->name;
        *asset = loaded;
    }
    return asset;
}
