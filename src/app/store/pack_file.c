#include "app/store/pack_file.h"

#include <string.h>

#include "app/store/envelope.h"
#include "app/store/packer.h"
#include "wolf3d/editions.h"

enum { HEADER_SIZE = 10, DEEPEST_NODE = 64, LEAST_LAYERS = 2, LEAST_NODE_SIZE = 7 };

static const FileKind pack_file = {"RCPACKED", "pack"};

// Stores how long a list is. When reading, it makes the list, or leaves it empty.
#define PACK_LIST(packer, list, least, stored)                                                     \
    do {                                                                                           \
        int count = archive_number(&(packer)->archive, (list).count, least, INT32_MAX);            \
        if (packer_reads(packer) &&                                                                \
            ((list).items = packer_room(packer, count, sizeof *(list).items, stored)))             \
            (list).count = (list).capacity = count;                                                \
    } while (0)

static void pack_node(Packer *packer, Node **slot, int depth)
{
    if (packer_reads(packer))
        *slot = packer_room(packer, 1, sizeof(Node), LEAST_NODE_SIZE);
    if (!packer_require(packer, depth < DEEPEST_NODE))
        return;
    Node *node = *slot;
    pack_whole(packer, &node->line, INT32_MAX);
    pack_whole(packer, &node->column, INT32_MAX);
    pack_text(packer, &node->name);
    pack_text(packer, &node->file);
    pack_text(packer, &node->root);
    packer_require(packer, strncmp(node->file, node->root, strlen(node->root)) == 0);
    PACK_LIST(packer, node->attributes, 0, 2);
    FOR_EACH (Attribute, attribute, node->attributes) {
        pack_text(packer, &attribute->name);
        pack_text(packer, &attribute->value);
    }
    PACK_LIST(packer, node->children, 0, LEAST_NODE_SIZE);
    FOR_EACH (Node *, child, node->children)
        pack_node(packer, child, depth + 1);
}

static void pack_assets(Packer *packer, Assets *assets)
{
    int count = archive_number(&packer->archive, assets->list.count, 0, INT32_MAX);
    for (int i = 0; i < count && archive_ok(&packer->archive); i++) {
        Asset asset = packer_reads(packer) ? (Asset){0} : *assets->list.items[i];
        asset.kind = archive_number(&packer->archive, asset.kind, 0, ASSET_KINDS - 1);
        pack_text(packer, &asset.name);
        pack_asset(packer, &asset);
        Asset *added = packer_reads(packer) ? assets_add(assets, asset.kind, asset.name) : NULL;
        if (added)
            *added = asset;
    }
}

static void pack_identities(Packer *packer, Game *game)
{
    if (packer->archive.version == 1) {
        game->stock_maps = game->edition && wolf_is_release(game->edition) ? game->edition : NULL;
        return;
    }
    pack_text_or_null(packer, &game->stock_maps);
    PACK_LIST(packer, game->former_identities, 0, 1);
    FOR_EACH (const char *, identity, game->former_identities)
        pack_text(packer, identity);
}

// Only a page's pack has this section. A game that has the whole fallback keeps that.
static void pack_fallback(Packer *packer, Fallback *fallback)
{
    if (!packer_reads(packer) && !fallback->file.size)
        return;
    IN_OPTIONAL_SECTION (&packer->archive, "fallback") {
        Fallback part = {fallback->file};
        pack_bytes(packer, &part.file);
        if (packer_reads(packer) && packer_require(packer, fallback_open(&part, part.file)) &&
            !fallback->file.size)
            *fallback = part;
    }
}

static void pack_all(Packer *packer, Game *game)
{
    Pack *pack = &game->pack;
    pack_text_or_null(packer, &game->edition);
    pack_text_or_null(packer, &pack->tags);
    packer_require(packer, !game->edition || pack->tags);
    pack_identities(packer, game);
    PACK_LIST(packer, pack->layers, LEAST_LAYERS, LEAST_NODE_SIZE);
    FOR_EACH (Node *, layer, pack->layers)
        pack_node(packer, layer, 0);
    pack_assets(packer, &pack->assets);
    pack_fallback(packer, &pack->fallback);
}

void pack_file_write(const Game *game, Writer *file)
{
    pack_file_write_with(game, (Bytes){0}, file);
}

void pack_file_write_with(const Game *game, Bytes fallback, Writer *file)
{
    Game copy = *game;
    copy.pack.fallback.file = fallback;
    copy.map_set = (Bytes){0}; // it depends on where the pack is opened
    Packer packer = {envelope_begin(&pack_file, &copy, file), &(Arena){0}};
    pack_all(&packer, &copy);
    envelope_seal(file);
}

bool pack_file_is(Bytes file)
{
    return envelope_is(&pack_file, file);
}

bool pack_file_read(Game *game, Bytes file, const char *name, RcProblems *problems)
{
    // Other files must match their game's identity; this one gives it.
    Packer packer = {{.reader = reader_at(file, HEADER_SIZE)}, &game->arena};
    pack_text(&packer, &game->identity);
    packer.archive = envelope_open(&pack_file, game, file);
    Reader trailer = reader_at(file, packer.archive.reader.bytes.size);
    packer.checksum = read_u32(&trailer);
    pack_all(&packer, game);
    decoder_free(&packer.decoder);
    game->is_published = true;
    if (packer.archive.version == 1) // later ones end in sections
        packer_require(&packer, !reader_left(&packer.archive.reader));
    if (game->arena.failed)
        return report_error(problems, in_file(name), "out of memory");
    return archive_ok(&packer.archive) ||
           report_error(problems, in_file(name), "%s", packer.archive.fault);
}
