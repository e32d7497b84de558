// The cells of tile layers, in each of Tiled's encodings.
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "author/tiled/reader.h"
#include "author/xml.h"

#define WRONG_SIZE "is damaged, or does not have one tile for each cell"
#define NOT_A_NUMBER "has something that is not a tile's number"
#define NO_MEMORY "does not fit in memory"

enum { MOST_LAYERS = 32, FARTHEST_CHUNK = 100000000 };

typedef struct {
    void (*visit)(Tiled *tiled, LayerChunk patch, void *context);
    void *context;
    int storey;
} Visitor;

// The functions that decode return NULL, or what is wrong.
static const char *decode_csv(const char *text, uint32_t *gids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text += strspn(text, BLANKS);
        char *end = NULL;
        unsigned long long gid = *text >= '0' && *text <= '9' ? strtoull(text, &end, 10) : 0;
        if (!end || gid > UINT32_MAX)
            return *text ? NOT_A_NUMBER : "has too few tiles";
        gids[i] = (uint32_t)gid;
        end += *end == '.' ? 1 + strspn(end + 1, "0") : 0; // as a script may leave them
        if (!strchr(BLANKS ",", *end))
            return NOT_A_NUMBER;
        text = end + strspn(end, BLANKS);
        text += *text == ',';
    }
    return text[strspn(text, BLANKS)] ? "has too many tiles" : NULL;
}

static const char *decode_base64(const char *text, Writer *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    for (int count = 0; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr(BLANKS "=", *text))
            return "is not base64";
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count >= 8)
            write_u8(bytes, (uint8_t)(bits >> (count -= 8)));
    }
    return bytes->failed ? NO_MEMORY : NULL;
}

static const char *expand_zlib(Bytes packed, void *out, size_t size)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = out,
                       .avail_out = (uInt)size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return NO_MEMORY;
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && !stream.avail_out;
    inflateEnd(&stream);
    return is_whole ? NULL : WRONG_SIZE;
}

static const char *expand_zstd(Bytes packed, void *out, size_t size)
{
    size_t result = ZSTD_decompress(out, size, packed.data, packed.size);
    if (result == size)
        return NULL;
    return ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation ? NO_MEMORY : WRONG_SIZE;
}

static const char *expand(Bytes packed, const char *compression, void *out, size_t size)
{
    if (!compression || !*compression)
        return packed.data && packed.size == size && memcpy(out, packed.data, size) ? NULL
                                                                                    : WRONG_SIZE;
    if (names_match(compression, "zlib") || names_match(compression, "gzip"))
        return expand_zlib(packed, out, size);
    if (names_match(compression, "zstd"))
        return expand_zstd(packed, out, size);
    return "has a compression other than zlib, gzip and zstd";
}

static const char *decode(const Node *data, const char *text, uint32_t *gids, size_t count)
{
    const char *encoding = node_get(data, "encoding");
    if (!encoding || names_match(encoding, "csv"))
        return decode_csv(text, gids, count);
    if (!names_match(encoding, "base64"))
        return "has an encoding other than csv and base64";
    Writer packed = {0};
    const char *fault = decode_base64(text, &packed);
    if (!fault)
        fault = expand(writer_bytes(&packed), node_get(data, "compression"), gids, 4 * count);
    writer_free(&packed);
    Reader words = reader_at((Bytes){(const uint8_t *)gids, 4 * count}, 0);
    for (size_t i = 0; !fault && i < count; i++)
        gids[i] = read_u32(&words);
    return fault;
}

// `holder` is a <chunk>, or the <data> itself.
static void visit_patch(Tiled *tiled, Visitor visitor, LayerChunk patch, const Node *data,
                        const Node *holder)
{
    size_t count = (size_t)patch.area.width * patch.area.height;
    tiled->cells_read += (int64_t)count;
    if (tiled->cells_read > (int64_t)MOST_LAYERS * MAX_MAP_SIDE * MAX_MAP_SIDE) {
        tiled_error(tiled, node_place(tiled->map), "beyond the limit of %d layers of %dx%d tiles",
                    MOST_LAYERS, MAX_MAP_SIDE, MAX_MAP_SIDE);
        return;
    }
    const char *text = node_get(holder, XML_TEXT), *name = node_get(patch.layer, "name");
    uint32_t *gids = calloc(count, sizeof *gids);
    const char *fault = gids ? decode(data, text ? text : "", gids, count) : NO_MEMORY;
    patch.gids = gids;
    patch.storey = visitor.storey;
    if (fault)
        tiled_error(tiled, node_place(holder), "the layer \"%s\" %s", name ? name : "", fault);
    else
        visitor.visit(tiled, patch, visitor.context);
    free(gids);
}

static Rect area_of(Tiled *tiled, const Node *node, Rect otherwise)
{
    return (Rect){(int)tiled_whole(tiled, node, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0),
                  (int)tiled_whole(tiled, node, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0),
                  (int)tiled_whole(tiled, node, "width", 1, MAX_MAP_SIDE, otherwise.width),
                  (int)tiled_whole(tiled, node, "height", 1, MAX_MAP_SIDE, otherwise.height)};
}

static void visit_layer(Tiled *tiled, Visitor visitor, const Node *layer)
{
    const Node *data = node_child(layer, "data");
    if (!data)
        return;
    FOR_EACH (Node *const, chunk, data->children) {
        if (node_is(*chunk, "chunk"))
            visit_patch(tiled, visitor, (LayerChunk){layer, area_of(tiled, *chunk, (Rect){0})},
                        data, *chunk);
    }
    const char *text = node_get(data, XML_TEXT);
    if (tiled->is_infinite && text && text[strspn(text, BLANKS)])
        report_warning(tiled->problems, node_place(data),
                       "the map is infinite, so tiles that are in no chunk are left out");
    if (!data->children.count && !tiled->is_infinite)
        visit_patch(tiled, visitor, (LayerChunk){layer, area_of(tiled, layer, tiled->bounds)}, data,
                    data);
}

static void visit_group(Tiled *tiled, Visitor visitor, const Node *group)
{
    visitor.storey = storey_within(tiled, group, visitor.storey);
    FOR_EACH (Node *const, child, group->children) {
        if (node_is(*child, "group"))
            visit_group(tiled, visitor, *child);
        else if (node_is(*child, "layer"))
            visit_layer(tiled, visitor, *child);
    }
}

void patches_visit(Tiled *tiled, void (*visit)(Tiled *tiled, LayerChunk patch, void *context),
                   void *context)
{
    tiled->cells_read = 0;
    visit_group(tiled, (Visitor){visit, context}, tiled->map);
}
