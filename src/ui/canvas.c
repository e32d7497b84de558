#include "ui/canvas.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

float usual_pixel_height(const Game *game, int width, int height)
{
    bool is_own_screen = width == game->canvas[0] && height == game->canvas[1];
    return is_own_screen ? fixed_to_float(game->camera.stretch) : 1;
}

Canvas canvas_fit(const Game *game, const int size[2], RcFrame frame, float pixel_height)
{
    Canvas canvas = {frame, size[0], size[1], .pixel_height = pixel_height};
    float stretch = fixed_to_float(game->camera.stretch) / pixel_height;
    canvas.scale_x = fminf((float)frame.width / (float)canvas.width,
                           (float)frame.height / ((float)canvas.height * stretch));
    canvas.scale_y = canvas.scale_x * stretch;
    canvas.left = floorf(((float)frame.width - (float)canvas.width * canvas.scale_x) / 2 + 0.25F);
    canvas.top = floorf(((float)frame.height - (float)canvas.height * canvas.scale_y) / 2 + 0.25F);
    return canvas;
}

int canvas_margin(const Canvas *canvas)
{
    return (int)(canvas->left / canvas->scale_x);
}

static int frame_x(const Canvas *canvas, int x)
{
    return (int)floorf(canvas->left + (float)x * canvas->scale_x + 0.5F);
}

static int frame_y(const Canvas *canvas, int y)
{
    return (int)floorf(canvas->top + (float)y * canvas->scale_y + 0.5F);
}

RcFrame frame_part(RcFrame frame, Rect pixels)
{
    int left = max_int(pixels.x, 0), right = min_int(pixels.x + pixels.width, frame.width);
    int top = max_int(pixels.y, 0), bottom = min_int(pixels.y + pixels.height, frame.height);
    if (left >= right || top >= bottom)
        return (RcFrame){frame.pixels, 0, 0, frame.stride};
    return (RcFrame){frame.pixels + (size_t)top * frame.stride + left, right - left, bottom - top,
                     frame.stride};
}

// The part of the frame that a rectangle of the canvas covers.
static RcFrame canvas_window(const Canvas *canvas, Rect rect)
{
    int left = frame_x(canvas, rect.x), top = frame_y(canvas, rect.y);
    return frame_part(canvas->frame, (Rect){left, top, frame_x(canvas, rect.x + rect.width) - left,
                                            frame_y(canvas, rect.y + rect.height) - top});
}

// It also prefetches the rows below, since they are nearly always filled next.
static inline void fill_span(Color *row, int stride, int count, Color color)
{
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        Quad *line = (Quad *)(row + x);
        prefetch(row + x, 2 * stride);
        line[0] = line[1] = line[2] = line[3] = quad_of(color);
    }
    prefetch(row + x, 2 * stride);
    for (; x + 4 <= count; x += 4)
        *(Quad *)(row + x) = quad_of(color);
    for (; x < count; x++)
        row[x] = color;
}

static inline void blend_span(Color *row, int count, Color color)
{
    Quad shares = quad_of((color >> 24) + (color >> 31));
    int x = 0;
    for (; x + 4 <= count; x += 4)
        *(Quad *)(row + x) = quad_blend(*(Quad *)(row + x), color, shares);
    if (x == count)
        return;
    int middle = (x + count) / 2; // up to three are left; clang 14 hangs on a loop over them
    Quad rest = quad_blend((Quad){row[x], row[middle], row[count - 1]}, color, shares);
    row[x] = rest[0], row[middle] = rest[1], row[count - 1] = rest[2];
}

void frame_fill(RcFrame frame, Color color)
{
    for (int y = 0; y < frame.height && color & OPAQUE; y++) {
        Color *row = frame.pixels + (size_t)y * frame.stride;
        if (color >= OPAQUE)
            fill_span(row, frame.stride, frame.width, color);
        else
            blend_span(row, frame.width, color);
    }
}

static inline Quad tint_drawn(Quad drawn, Color color)
{
    Quad share = quad_of((color >> 24) + (color >> 31)), alpha = (drawn >> 24) + (drawn >> 31);
    Quad kept = quad_blend(drawn, 0, share),
         added = quad_blend((Quad){0}, color, alpha * share >> 8);
    return ((kept + added) & ~OPAQUE) | (drawn & OPAQUE);
}

void frame_tint_drawn(RcFrame frame, Color color)
{
    for (int y = 0; y < frame.height; y++) {
        Color *row = frame.pixels + (size_t)y * frame.stride;
        int x = 0;
        for (; x + 16 <= frame.width; x += 16) {
            Quad *line = (Quad *)(row + x), any = line[0] | line[1] | line[2] | line[3];
            for (int i = 0; i < 4 && any[0] | any[1] | any[2] | any[3]; i++)
                line[i] = tint_drawn(line[i], color);
        }
        for (; x < frame.width; x++)
            row[x] = tint_drawn(quad_of(row[x]), color)[0];
    }
}

void frame_triangle(RcFrame frame, const Vec corners[3], Color color)
{
    float top = fminf(fminf(corners[0].y, corners[1].y), corners[2].y);
    for (int y = (int)clamp_float(top + 0.5F, 0, (float)frame.height); y < frame.height; y++) {
        float middle = (float)y + 0.5F, left = INFINITY, right = -INFINITY;
        for (int i = 0; i < 3; i++) {
            Vec a = corners[i], b = corners[(i + 1) % 3];
            if ((a.y <= middle) == (b.y <= middle))
                continue;
            float x = a.x + (b.x - a.x) * (middle - a.y) / (b.y - a.y) + 0.5F;
            left = fminf(left, x), right = fmaxf(right, x);
        }
        if (left > right)
            return;
        int from = (int)clamp_float(left, 0, (float)frame.width);
        int to = (int)clamp_float(right, 0, (float)frame.width);
        frame_fill(frame_part(frame, (Rect){from, y, to - from, 1}), color);
    }
}

void frame_fizzle(const Canvas *canvas, RcFrame part, Color color, float from, float to)
{
    Canvas grid = {part, .scale_x = fmaxf(canvas->scale_x, 1),
                   .scale_y = fmaxf(canvas->scale_y, 1)};
    for (int y = 0; frame_y(&grid, y) < part.height; y++) {
        uint32_t dice = (uint32_t)y << 16;
        for (int x = 0; frame_x(&grid, x) < part.width; x++) {
            float rank = (float)(random_next(&dice) >> 8) / (1 << 24);
            if (rank >= from && rank < to)
                canvas_fill(&grid, (Rect){x, y, 1, 1}, color);
        }
    }
}

void canvas_fill(const Canvas *canvas, Rect rect, Color color)
{
    frame_fill(canvas_window(canvas, rect), color);
}

static Color multiply(Color a, Color b)
{
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (a >> shift & 255) * (b >> shift & 255) / 255 << shift;
    return product;
}

// Up to SLAB columns of an image, and where on the frame each starts and the last ends.
enum { SLAB = 512 };

typedef struct {
    Image image;
    int edges[SLAB + 1];
    int widest; // of the columns, in pixels
} Slice;

typedef struct {
    const Color *colors;
    size_t step; // from one to the next
} ImageLine;

// That of a mosaic is copied to `room`.
static ImageLine line_of(const Image *image, int v, Color *room)
{
    if (!image->mosaic)
        return (ImageLine){image->pixels + v, image->stride};
    image_read_row(image, v, room);
    return (ImageLine){room, 1};
}

static bool are_opaque(const Color *colors, int count)
{
    Quad all = quad_of(OPAQUE);
    for (int i = 0; i < count; i += 4)
        all &= *(const Quad *)(colors + min_int(i, count - 4));
    return (all[0] & all[1] & all[2] & all[3]) == OPAQUE;
}

static bool is_opaque_line(ImageLine line, int count)
{
    if (line.step == 1 && count >= 4)
        return are_opaque(line.colors, count);
    for (int u = 0; u < count; u++)
        if (line.colors[u * line.step] < OPAQUE)
            return false;
    return true;
}

// A plain image is quicker to look through by columns.
static bool is_plainly_opaque(const Image *image)
{
    bool is_opaque = !image->mosaic && image->height >= 4;
    for (int u = 0; is_opaque && u < image->width; u++)
        is_opaque = are_opaque(image->pixels + (size_t)u * image->stride, image->height);
    return is_opaque;
}

// Paints one of the image's rows on all of the lines, a run of equal pixels at a time.
static void paint_row(RcFrame lines, const Slice *slab, ImageLine row, Color tint)
{
    for (int u = 0; u < slab->image.width;) {
        int from = slab->edges[u];
        Color color = row.colors[u * row.step];
        while (++u < slab->image.width && row.colors[u * row.step] == color)
            ;
        if (color & OPAQUE)
            frame_fill(
                (RcFrame){lines.pixels + from, slab->edges[u] - from, lines.height, lines.stride},
                tint == WHITE ? color : multiply(color, tint));
    }
}

// Paints the first line and copies it. Each texel takes the same stores, whatever its width and
// colour, and the next paints over what is too much: that leaves no branch to guess.
static void paint_opaque_row(RcFrame lines, const Slice *slab, ImageLine row)
{
    int width = slab->image.width;
    int left = slab->edges[0], right = slab->edges[width], reach = (slab->widest + 7) & -8;
    int u = 0;
    for (; u < width && slab->edges[u] + reach <= right; u++) {
        Quad *quads = (Quad *)(lines.pixels + slab->edges[u]),
             color = quad_of(row.colors[u * row.step]);
        for (int i = 0; i < reach / 4; i += 2)
            quads[i] = quads[i + 1] = color;
    }
    for (; u < width; u++)
        fill_span(lines.pixels + slab->edges[u], 0, slab->edges[u + 1] - slab->edges[u],
                  row.colors[u * row.step]);
    for (int y = 1; y < lines.height; y++)
        memcpy(lines.pixels + (size_t)y * lines.stride + left, lines.pixels + left,
               (right - left) * sizeof(Color));
}

static void paint_slab(const Canvas *canvas, const Slice *slab, int y, Color tint)
{
    RcFrame frame = canvas->frame;
    Color room[SLAB];
    bool is_opaque = tint == WHITE && is_plainly_opaque(&slab->image);
    for (int v = 0, top = frame_y(canvas, y); v < slab->image.height; v++) {
        int bottom = frame_y(canvas, y + v + 1);
        RcFrame lines = frame_part(frame, (Rect){0, top, frame.width, bottom - top});
        top = bottom;
        if (!lines.height)
            continue;
        ImageLine row = line_of(&slab->image, v, room);
        if (is_opaque || (tint == WHITE && is_opaque_line(row, slab->image.width)))
            paint_opaque_row(lines, slab, row);
        else
            paint_row(lines, slab, row, tint);
    }
}

void canvas_tinted(const Canvas *canvas, const Image *image, int x, int y, Color tint)
{
    Slice slab;
    for (int first = 0; first < image->width; first += SLAB) {
        slab.image =
            image_part(image, first, 0, min_int(image->width - first, SLAB), image->height);
        slab.widest = 0;
        for (int u = 0; u <= slab.image.width; u++) {
            slab.edges[u] = clamp_int(frame_x(canvas, x + first + u), 0, canvas->frame.width);
            slab.widest = max_int(slab.widest, u ? slab.edges[u] - slab.edges[u - 1] : 0);
        }
        if (slab.widest)
            paint_slab(canvas, &slab, y, tint);
    }
}

void canvas_image(const Canvas *canvas, const Image *image, int x, int y)
{
    canvas_tinted(canvas, image, x, y, WHITE);
}

// Along one axis, the texels that lie under a pixel of the frame.
typedef struct {
    float from, to; // in texels
    int first, end;
} Footprint;

static Footprint footprint(int pixel, float origin, float scale, int texels)
{
    float from = ((float)pixel - origin) / scale, to = from + 1 / scale;
    return (Footprint){from, to, (int)clamp_float(from, 0, (float)texels),
                       (int)clamp_float(to + 1, 0, (float)texels)};
}

static float overlap(Footprint under, int texel)
{
    return clamp_float(under.to - (float)texel, 0, 1) -
           clamp_float(under.from - (float)texel, 0, 1);
}

// Blue, green, red and 1, each times an alpha and an area.
typedef float Tone __attribute__((vector_size(16)));
typedef int32_t Parts __attribute__((vector_size(16)));

static Tone tone_of(Color color)
{
    Parts parts = {(int)(color & 255), (int)(color >> 8 & 255), (int)(color >> 16 & 255), 1};
    return __builtin_convertvector(parts, Tone);
}

static Tone sum_across(const Image *image, Footprint across, int v)
{
    Tone sum = {0};
    for (int u = across.first; u < across.end; u++) {
        Color color = image_pixel(image, u, v);
        if (color >> 24)
            sum += tone_of(color) * (overlap(across, u) * (float)(color >> 24));
    }
    return sum;
}

// Each pixel takes the mean colour of what lies under it, by the area covered times `weight`.
static void paint_column(RcFrame column, const Image *image, Footprint across, Footprint down,
                         float weight, Color tint)
{
    Tone dye = tone_of(tint) / 255, row = sum_across(image, across, 0);
    float step = down.to - down.from, opacity = (float)(tint >> 24) / 255;
    for (int y = 0, v = 0; y < column.height; y++, down.from = down.to, down.to += step) {
        Tone sum = row * overlap(down, v);
        while (v + 1 < image->height && (float)(v + 1) < down.to) {
            row = sum_across(image, across, ++v);
            sum += row * overlap(down, v);
        }
        if (sum[3] * weight < 1)
            continue;
        Parts mean = __builtin_convertvector(sum / sum[3] * dye + 0.5F, Parts);
        uint32_t alpha = (uint32_t)(int)(clamp_float(sum[3] * weight + 0.5F, 0, 255) * opacity);
        Color *pixel = column.pixels + (size_t)y * column.stride;
        *pixel = pixel_blend(*pixel, (Color)(mean[2] << 16 | mean[1] << 8 | mean[0]),
                             alpha + (alpha >> 7));
    }
}

static void paint_by_area(const Canvas *canvas, const Image *image, Vec corner, Color tint)
{
    RcFrame frame = canvas->frame;
    float scale_x = canvas->scale_x, scale_y = canvas->scale_y;
    int left = (int)clamp_float(corner.x, 0, (float)frame.width);
    int right =
        (int)clamp_float(corner.x + (float)image->width * scale_x + 1, 0, (float)frame.width);
    int top = (int)clamp_float(corner.y, 0, (float)frame.height);
    int bottom =
        (int)clamp_float(corner.y + (float)image->height * scale_y + 1, 0, (float)frame.height);
    // Strokes that are thinner than a pixel would fade, so they count for more than their area.
    float weight = scale_x * scale_y / sqrtf(clamp_float(scale_x, 0.25F, 1));
    Footprint down = footprint(top, corner.y, scale_y, image->height);
    for (int x = left; x < right && top < bottom && image->height; x++)
        paint_column(frame_part(frame, (Rect){x, top, 1, bottom - top}), image,
                     footprint(x, corner.x, scale_x, image->width), down, weight, tint);
}

// From 3 on, one pixel more or less no longer changes a letter's shape.
static bool keeps_strokes(float scale)
{
    return scale >= 3 || (scale > 0.5F && fabsf(scale - roundf(scale)) < 0.001F);
}

void canvas_glyph(const Canvas *canvas, const Image *image, int x, int y, Color tint)
{
    if (keeps_strokes(canvas->scale_x) && keeps_strokes(canvas->scale_y))
        canvas_tinted(canvas, image, x, y, tint);
    else if (canvas->scale_x > 0 && canvas->scale_y > 0)
        paint_by_area(canvas, image,
                      (Vec){canvas->left + (float)x * canvas->scale_x,
                            canvas->top + (float)y * canvas->scale_y},
                      tint);
}

static void scale_into(const Canvas *canvas, const Image *image, Rect rect,
                       float (*pick)(float, float))
{
    Canvas inner = {canvas_window(canvas, rect)};
    if (!image->width || !image->height)
        return;
    inner.scale_x = inner.scale_y = pick((float)inner.frame.width / (float)image->width,
                                         (float)inner.frame.height / (float)image->height);
    inner.left = ((float)inner.frame.width - (float)image->width * inner.scale_x) / 2;
    inner.top = ((float)inner.frame.height - (float)image->height * inner.scale_y) / 2;
    canvas_image(&inner, image, 0, 0);
}

void canvas_contain(const Canvas *canvas, const Image *image, Rect rect)
{
    scale_into(canvas, image, rect, fminf);
}

void canvas_cover(const Canvas *canvas, const Image *image, Rect rect)
{
    scale_into(canvas, image, rect, fmaxf);
}
