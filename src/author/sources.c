#include "author/sources.h"

#include <string.h>

#include "author/png.h"
#include "author/sound_file.h"
#include "author/xml.h"
#include "rules/rule_sets.h"
#include "wolf3d/wolf3d.h"

enum { DEEPEST_INCLUDE = 16, MOST_INCLUDES = 4096, FILE_NAME_SLIPS = 3 };

// The files that are being read, each included by the one before.
typedef struct {
    const char *names[1 + DEEPEST_INCLUDE];
    int depth, total;
} Includes;

void sources_close(Sources *sources)
{
    decoder_free(&sources->decoder);
    arena_clear(&sources->scratch);
}

void sources_add(Sources *sources, const char *root, Path folder, bool is_mod)
{
    SourceFolder *source =
        root && folder.text ? LIST_ADD(&sources->scratch, sources->folders) : NULL;
    if (source)
        *source = (SourceFolder){root, folder, is_mod, {folder}};
}

// A file, and the folder that it was found in.
typedef struct {
    Path folder, file;
} Found;

static Found locate(Sources *sources, const char *root, const char *name, bool replaceable)
{
    for (int i = sources->folders.count - 1; i >= 0; i--) {
        SourceFolder *source = &sources->folders.items[i];
        if (strcmp(source->root, root) != 0 && !(replaceable && source->is_mod && !*root))
            continue;
        Path file = finder_find(&source->finder, &sources->scratch, name + strlen(root));
        if (path_look(file).is_file) {
            source->is_used = true;
            return (Found){source->folder, file};
        }
    }
    return (Found){0};
}

// Suggests a file of the same extension from the folder that it should have been in.
static bool report_missing(Sources *sources, const char *name, Mention mention)
{
    const char *root = mention.node->root, *slash = strrchr(name, '/');
    const char *base = slash ? slash + 1 : name, *extension = strrchr(base, '.');
    const char *below = arena_string(&sources->scratch, name, base - name);
    Suggestion suggestion = {base};
    FOR_EACH (SourceFolder, source, sources->folders) {
        if (!below || !extension || strcmp(source->root, root) != 0 ||
            sources->problems->errors >= MAX_PROBLEMS)
            continue;
        FileNames names =
            path_list(&sources->scratch,
                      finder_find(&source->finder, &sources->scratch, below + strlen(root)));
        FOR_EACH (const char *, other, names) {
            if (strrchr(*other, '.') && names_match(strrchr(*other, '.'), extension))
                suggestion_offer(&suggestion, *other);
        }
    }
    Place place = attribute_place(mention.node, mention.attribute);
    if (sources->scratch.failed)
        return report_error(sources->problems, place, "out of memory");
    if (suggestion.best && suggestion.distance <= FILE_NAME_SLIPS)
        return report_error(sources->problems, place,
                            "there is no file \"%s\"; did you mean \"%s\"?", name, suggestion.best);
    return report_error(sources->problems, place, "there is no file \"%s\"", name);
}

static bool read_into(Sources *sources, Arena *arena, const char *name, Mention mention,
                      Bytes *contents)
{
    Found found = locate(sources, mention.node->root, name, true);
    if (!found.file.text)
        return report_missing(sources, name, mention);
    return path_read_within(arena, found.folder, found.file, name, contents, sources->problems);
}

bool sources_read(Sources *sources, const char *name, Mention mention, Bytes *contents)
{
    return read_into(sources, &sources->scratch, name, mention, contents);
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

static bool may_include(Sources *sources, Mention mention, const char *name, Includes *includes)
{
    Place place = node_place(mention.node);
    for (int i = 0; i < includes->depth; i++) {
        if (names_match(includes->names[i], name))
            return report_error(sources->problems, place, "including \"%s\" goes round in a circle",
                                mention.path);
    }
    if (includes->depth > DEEPEST_INCLUDE)
        return report_error(sources->problems, place,
                            "including \"%s\" is beyond the limit of %d includes within each other",
                            mention.path, DEEPEST_INCLUDE);
    if (++includes->total == MOST_INCLUDES + 1)
        report_error(sources->problems, place,
                     "including \"%s\" is beyond the limit of %d includes", mention.path,
                     MOST_INCLUDES);
    return includes->total <= MOST_INCLUDES;
}

static Node *read_included(Sources *sources, const Node *include, Includes *includes)
{
    Mention mention = node_mention(include, "file");
    const char *name = mention_resolve(mention, &sources->game->arena, sources->problems);
    if (!name || !may_include(sources, mention, name, includes))
        return NULL;
    Bytes contents = {0};
    return sources_read(sources, name, mention, &contents)
               ? parse_game(sources, contents, name, include->root)
               : NULL;
}

// The linker never sees an <include>, so it cannot tell of what is in vain there.
static void check_include(Sources *sources, const Node *layer, const Node *include,
                          const Node *file)
{
    FOR_EACH (const Attribute, given, include->attributes) {
        if (!names_match(given->name, "file") && !names_match(given->name, "edition"))
            report_warning(sources->problems, attribute_place(include, given->name),
                           "\"%s\" has no effect on an <include>", given->name);
    }
    FOR_EACH (Node *const, child, include->children)
        report_warning(sources->problems, node_place(*child),
                       "<%s> has no effect inside an <include>", (*child)->name);
    const char *rules = node_get(file, "rules"), *chosen = node_get(layer, "rules");
    if (rules && !names_match(rules, chosen ? chosen : "free"))
        report_warning(sources->problems, attribute_place(file, "rules"),
                       "\"rules\" has no effect in an included file; put it in game.xml");
}

static void check_edition_words(Sources *sources, const Node *node, const char *words)
{
    for (size_t length = 0; *words; words += length + (words[length] != '\0')) {
        length = strcspn(words, BLANKS "|");
        if (length && !tags_include(WOLF_TAGS, words, length))
            report_warning(sources->problems, attribute_place(node, "edition"),
                           "no edition is \"%.*s\"; the words are " WOLF_TAGS, (int)length, words);
    }
}

// Only Wolfenstein's files have an edition.
static void check_editions(Sources *sources, const Node *parent, bool is_original)
{
    FOR_EACH (Node *const, child, parent->children) {
        const char *words = node_get(*child, "edition");
        if (words && !is_original) {
            report_warning(sources->problems, attribute_place(*child, "edition"),
                           "<%s> is left out, since \"edition\" asks for Wolfenstein's files",
                           (*child)->name);
            continue;
        }
        if (words)
            check_edition_words(sources, *child, words);
        check_editions(sources, *child, is_original);
    }
}

static bool adopt(Sources *sources, Node *parent, Node *child)
{
    Node **slot = LIST_ADD(&sources->game->arena, parent->children);
    return slot && (*slot = child);
}

// Moves a file's elements into the layer, each <include> replaced by what it names. An included
// file's own <game> stays among them, emptied, for its attributes.
static bool gather(Sources *sources, Node *layer, Node file, Includes *includes)
{
    bool complete = true;
    includes->names[includes->depth++] = file.file;
    check_editions(sources, &file, sources->game->pack.tags || node_says_yes(layer, "original"));
    FOR_EACH (Node *const, child, file.children) {
        bool is_include = names_match((*child)->name, "include");
        bool stays = is_include && sources->keeps_editions;
        if (is_include && !stays && !pack_wants(&sources->game->pack, *child))
            continue;
        Node *node = is_include ? read_included(sources, *child, includes) : *child;
        Node written = **child, *into = stays ? *child : layer;
        bool is_added =
            node && (!stays || adopt(sources, layer, into)) && adopt(sources, into, node);
        if (is_added && is_include) {
            check_include(sources, layer, &written, node);
            complete &= gather(sources, into, *node, includes);
            node->children.count = 0;
        }
        complete &= is_added;
    }
    includes->depth--;
    return complete;
}

bool sources_add_layer(Sources *sources, const char *root, Bytes xml)
{
    Game *game = sources->game;
    Node *layer = parse_game(sources, xml, arena_format(&game->arena, "%sgame.xml", root), root);
    Node **slot = layer ? LIST_ADD(&game->arena, game->pack.layers) : NULL;
    if (!slot)
        return false;
    Node file = *layer;
    memset(&layer->children, 0, sizeof layer->children);
    *slot = layer;
    return gather(sources, layer, file, &(Includes){0});
}

bool sources_read_layer(Sources *sources, const char *root)
{
    const char *name = arena_format(&sources->scratch, "%sgame.xml", root);
    Bytes contents = {0};
    Found found = name ? locate(sources, root, name, false) : (Found){0};
    return name &&
           path_read_within(&sources->scratch, found.folder, found.file, name, &contents,
                            sources->problems) &&
           sources_add_layer(sources, root, contents);
}

// From its header alone, before any memory is spent on it.
static bool fits_a_map(Bytes contents, const char *name, RcProblems *problems)
{
    uint32_t width = 0, height = 0;
    png_measure(contents, &width, &height);
    return (width <= MAX_MAP_SIDE && height <= MAX_MAP_SIDE) ||
           report_error(problems, in_file(name), "%ux%u tiles is beyond the limit of %dx%d", width,
                        height, MAX_MAP_SIDE, MAX_MAP_SIDE);
}

// A lone carriage return, as old Macs wrote it, ends a line too.
static Bytes copy_text(Arena *arena, Bytes contents)
{
    uint8_t *text = arena_copy(arena, contents.data, contents.size);
    for (size_t i = 0; text && i < contents.size; i++) {
        if (text[i] == '\r' && !bytes_match(contents, i + 1, "\n"))
            text[i] = '\n';
    }
    return (Bytes){text, contents.size};
}

// What is kept in a cache is decoded at once, as is a map, which is read at once.
static bool decode(Sources *sources, Request request, Bytes contents, Asset *asset, Arena *arena,
                   RcProblems *problems)
{
    Image *image = asset->kind == ASSET_IMAGES ? ARENA_NEW(arena, Image, 1) : NULL;
    Backlog **backlog = &sources->game->pack.assets.backlog;
    switch (asset->kind) {
    case ASSET_IMAGES:
        asset->images = (Images){image, 1};
        return image && (sources->loan || request.is_map
                             ? png_read(contents, asset->file, arena, image, problems)
                             : png_open(contents, asset->file, arena, backlog, image, problems));
    case ASSET_SOUND:
        return sound_file_read_with(&sources->decoder, contents, asset->file, arena, &asset->sound,
                                    problems);
    case ASSET_TEXT:
        asset->text.markup = copy_text(arena, contents);
        return asset->text.markup.data;
    case ASSET_DEMO:
        asset->demo.bytes = (Bytes){arena_copy(arena, contents.data, contents.size), contents.size};
        return asset->demo.bytes.data;
    default: return report_error(problems, in_file(asset->file), "a file cannot be used here");
    }
}

// False if there is no such file, or none that can be used.
static bool load(Sources *sources, Request request, Asset *asset, Arena *arena,
                 RcProblems *problems)
{
    Arena scratch = {0};
    Bytes contents = {0};
    bool is_read = read_into(sources, &scratch, request.name, request.mention, &contents) &&
                   (!request.is_map || fits_a_map(contents, request.name, sources->problems));
    bool is_decoded = is_read && decode(sources, request, contents, asset, arena, problems);
    if (is_read && !is_decoded)
        name_table_set(&sources->refused, &sources->scratch, asset->file, sources);
    sources->scratch.failed |= scratch.failed;
    arena_clear(&scratch);
    return is_decoded;
}

static bool is_too_large_for_a_map(const Asset *asset)
{
    return max_int(asset->images.items->width, asset->images.items->height) > MAX_MAP_SIDE;
}

static bool borrow(Sources *sources, Request request, Asset *asset)
{
    Arena *arena = &sources->game->arena;
    Path file = locate(sources, request.mention.node->root, request.name, true).file;
    if (!file.text)
        return report_missing(sources, request.name, request.mention);
    AssetKey key = {request.kind, file, path_look(file).stamp};
    CachedAsset *cached = loan_find(sources->loan, key);
    if (!cached || (request.is_map && is_too_large_for_a_map(&cached->asset))) {
        cached = loan_add(sources->loan, key);
        arena->failed |= !cached;
        if (!cached)
            return false;
        cached->asset = *asset;
        cached->is_stale =
            !load(sources, request, &cached->asset, &cached->arena, &cached->warnings);
        arena->failed |= cached->arena.failed;
    }
    problems_add_all(sources->problems, &cached->warnings);
    if (cached->is_stale)
        return false;
    cached->asset.file = asset->file;
    *asset = cached->asset;
    if (asset->kind == ASSET_IMAGES) // the linker writes an outline into it
        asset->images.items = arena_copy(arena, asset->images.items, sizeof(Image));
    return !arena->failed;
}

const Asset *sources_fetch(void *context, Request request)
{
    Sources *sources = context;
    const char *name = request.name;
    Asset loaded = {request.kind, .file = arena_format(&sources->game->arena, "%s", name)};
    if (!loaded.file || name_table_get(&sources->refused, name))
        return NULL;
    if (sources->loan ? !borrow(sources, request, &loaded)
                      : !load(sources, request, &loaded, &sources->game->arena, sources->problems))
        return NULL;
    Asset *asset = assets_add(&sources->game->pack.assets, request.kind, name);
    if (asset) {
        loaded.name = asset->name;
        *asset = loaded;
    }
    return asset;
}

static void outline(void *context, Image *sprite)
{
    Sources *sources = context;
    if (sources->loan)
        loan_outline(sources->loan, sprite);
    image_outline(sprite, &sources->game->arena);
}

static Textures *kept_textures(void *context, const Image *source)
{
    Sources *sources = context;
    return sources->loan ? loan_textures(sources->loan, source) : NULL;
}

LinkOptions sources_link_options(Sources *sources)
{
    return (LinkOptions){rule_sets, sources_fetch, sources, .outline = outline,
                         .textures = kept_textures};
}

static bool check_image(const RcImage *image, const Assets *assets, RcProblems *problems)
{
    if (!image->name || !*image->name || strpbrk(image->name, ".:|"))
        return report_error(problems, in_file(image->name),
                            "an image needs a name, with none of . : | in it");
    if (assets_find(assets, ASSET_IMAGES, image->name))
        return report_error(problems, in_file(image->name), "two images have this name");
    return (image->pixels && min_int(image->width, image->height) > 0 &&
            max_int(image->width, image->height) <= MAX_IMAGE_SIDE) ||
           report_error(problems, in_file(image->name), "an image needs from 1x1 to %dx%d pixels",
                        MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
}

static bool copy_image(const RcImage *image, Assets *assets)
{
    int width = image->width, height = image->height;
    Color *columns = ARENA_NEW(assets->arena, Color, width * height);
    const Image *copy =
        arena_copy(assets->arena, &(Image){columns, width, height, height}, sizeof *copy);
    Asset *asset = columns && copy ? assets_add(assets, ASSET_IMAGES, image->name) : NULL;
    if (!asset)
        return false;
    for (int i = 0; i < width * height; i++)
        columns[i % width * height + i / width] = image->pixels[i];
    asset->file = asset->name;
    asset->images = (Images){copy, 1};
    return true;
}

bool sources_add_images(Sources *sources, const RcImage *images, int count)
{
    Assets *assets = &sources->game->pack.assets;
    bool added = true;
    for (int i = 0; i < count; i++)
        added &=
            check_image(&images[i], assets, sources->problems) && copy_image(&images[i], assets);
    return added;
}
