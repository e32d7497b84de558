#include "module/layers.h"

#include <stdlib.h>
#include <string.h>
#include <wasm_simd128.h>

#include "module/bridge.h"
#include "module/frame.h"

enum { SIDE = 192 }; // a whole number of points at the usual densities

typedef struct {
    Color *shown; // SIDE by SIDE; NULL while the page has no such tile
    bool has_ink;
} Tile;

// As the page reads them.
typedef struct {
    int width, height; // of the frame
    int lowest_height; // of the lowest layer, if it went on beneath a status bar
    int keeps_tiles;   // or else all that the page has are to go
} Layout;

typedef struct {
    RcFrame pixels; // none if the tile is to go
    int x, y;
} Change;

static struct {
    RcFrame frame;
    Underlay underlay;
    Layout layout;
    Tile *tiles;
    int columns, count, next;
} layers;

void layers_forget(void)
{
    for (int i = 0; i < layers.count; i++)
        free(layers.tiles[i].shown);
    free(layers.tiles);
    layers.tiles = NULL;
    layers.count = 0;
}

Underlay *layers_begin(RcFrame frame)
{
    bool is_same = frame.width == layers.frame.width && frame.height == layers.frame.height;
    if (!is_same)
        layers_forget();
    layers.frame = frame;
    layers.underlay = (Underlay){.is_frame_clear = layers.tiles};
    return &layers.underlay;
}

static bool has_ink(const Color *pixels, int count)
{
    Quad any = {0};
    int x = 0;
    for (const Quad *quads = (const Quad *)pixels; x + 16 <= count; x += 16, quads += 4)
        any |= quads[0] | quads[1] | quads[2] | quads[3];
    for (; x < count; x++)
        any[0] |= pixels[x];
    return wasm_v128_any_true((v128_t)any);
}

// Row by row, as memory is read quickest. False if it ran out.
static bool find_ink(RcFrame frame)
{
    layers.columns = (frame.width + SIDE - 1) / SIDE;
    int count = layers.columns * ((frame.height + SIDE - 1) / SIDE);
    if (!layers.tiles && !(layers.tiles = calloc(count, sizeof(Tile))))
        return false;
    layers.count = count;
    layers.next = 0;
    for (int y = 0; y < frame.height; y++) {
        Tile *tile = layers.tiles + y / SIDE * layers.columns;
        const Color *row = frame.pixels + y * frame.stride;
        for (int x = 0; x < frame.width; x += SIDE, tile++)
            tile->has_ink = tile->has_ink || has_ink(row + x, min_int(frame.width - x, SIDE));
    }
    return true;
}

const RcFrame *layers_finish(void)
{
    RcFrame frame = layers.frame, *picture = &layers.underlay.picture;
    layers.layout = (Layout){frame.width, frame.height, frame.height};
    if (!picture->pixels) {
        layers_forget();
        return frame_finish();
    }
    layers.layout.lowest_height = picture->height * frame.height / layers.underlay.height;
    layers.layout.keeps_tiles = layers.tiles != NULL;
    if (!find_ink(frame))
        *picture = (RcFrame){0};
    frame_reorder(*picture);
    return picture;
}

EXPORT(const Layout *, layout, void)
{
    return &layers.layout;
}

// Leaves the part clear for the next frame. Returns whether it differs from what was shown.
static bool take_part(RcFrame part, Color *shown)
{
    Quad differences = {0};
    for (int y = 0; y < part.height; y++) {
        Quad *from = (Quad *)(part.pixels + y * part.stride), *to = (Quad *)(shown + y * SIDE);
        for (int x = 0; 4 * x < part.width; x++) {
            differences |= from[x] ^ to[x];
            to[x] = from[x];
            from[x] = quad_of(0);
        }
    }
    return wasm_v128_any_true((v128_t)differences);
}

// A canvas takes red first, and colours that are not multiplied by their alpha.
static Quad for_canvas(Quad colors)
{
    typedef float Floats __attribute__((vector_size(16)));
    Quad alpha = colors >> 24, result = alpha << 24;
    if (!wasm_v128_any_true((v128_t)((alpha + 1) & 254)))
        return quad_reordered(colors);
    Floats scale = 255 / ((Floats)wasm_f32x4_convert_i32x4((v128_t)alpha) + 0.001F);
    for (int shift = 0; shift <= 16; shift += 8) {
        Floats part = (Floats)wasm_f32x4_convert_i32x4((v128_t)(colors >> shift & 255));
        v128_t whole = wasm_i32x4_trunc_sat_f32x4((v128_t)(part * scale + 0.5F));
        result |= (Quad)wasm_i32x4_min(whole, wasm_i32x4_splat(255)) << (16 - shift);
    }
    return result;
}

// Whether the page must hear of it. One that there is no memory for is left out.
static bool update_tile(Tile *tile, Change *change)
{
    static Color sent[SIDE * SIDE];
    RcFrame part = frame_part(layers.frame, (Rect){change->x, change->y, SIDE, SIDE});
    if (!tile->has_ink) {
        bool was_shown = tile->shown;
        free(tile->shown);
        tile->shown = NULL;
        return was_shown;
    }
    tile->has_ink = false;
    tile->shown = tile->shown ? tile->shown : calloc(1, sizeof sent);
    if (!take_part(part, tile->shown ? tile->shown : sent) || !tile->shown)
        return false;
    for (int i = 0; i < SIDE * part.height; i += 4)
        *(Quad *)(sent + i) = for_canvas(*(Quad *)(tile->shown + i));
    change->pixels = (RcFrame){sent, part.width, part.height, SIDE};
    return true;
}

// NULL after the last. It lasts until the next call.
EXPORT(const Change *, next_tile, void)
{
    static Change change;
    while (layers.next < layers.count) {
        int i = layers.next++;
        change = (Change){.x = i % layers.columns * SIDE, .y = i / layers.columns * SIDE};
        if (update_tile(&layers.tiles[i], &change))
            return &change;
    }
    return NULL;
}
