#include "app/view/canvas.h"

#include <math.h>
#include <string.h>

#define WHITE 0xffffffffU

float usual_pixel_height(const Game *game, int width, int height)
{
    bool is_own_screen = width == game->canvas[0] && height == game->canvas[1];
    return is_own_screen ? fixed_to_float(game->camera.stretch) : 1;
}

Canvas canvas_fit(const Game *game, RcFrame frame, float pixel_height)
{
    Canvas canvas = {frame, game->canvas[0], game->canvas[1]};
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

RcFrame canvas_window(const Canvas *canvas, Rect rect)
{
    int left = frame_x(canvas, rect.x), top = frame_y(canvas, rect.y);
    return frame_part(canvas->frame, (Rect){left, top, frame_x(canvas, rect.x + rect.width) - left,
                                            frame_y(canvas, rect.y + rect.height) - top});
}

Color color_with_alpha(Color color, float alpha)
{
    return (color & ~OPAQUE) | (Color)(fminf(fmaxf(alpha, 0), 1) * 255 + 0.5F) << 24;
}

static void paint_span(Color *row, int from, int to, Color color)
{
    uint32_t alpha = (color >> 24) + (color >> 31), rest = 256 - alpha;
    if (alpha == 256) {
        for (int x = from; x < to; x++)
            row[x] = color;
        return;
    }
    uint32_t red_blue = (color & 0xff00ff) * alpha, green = (color & 0xff00) * alpha;
    for (int x = from; alpha && x < to; x++)
        row[x] = OPAQUE | (((row[x] & 0xff00ff) * rest + red_blue) >> 8 & 0xff00ff) |
                 (((row[x] & 0xff00) * rest + green) >> 8 & 0xff00);
}

void frame_fill(RcFrame frame, Color color)
{
    for (int y = 0; y < frame.height; y++) {
        Color *row = frame.pixels + (size_t)y * frame.stride;
        if (y > 0 && color >= OPAQUE)
            memcpy(row, frame.pixels, frame.width * sizeof *row);
        else
            paint_span(row, 0, frame.width, color);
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

// Returns whether all of it was opaque.
static bool paint_row(const Canvas *canvas, Color *row, const Image *image, int v, int x,
                      Color tint)
{
    Color all = WHITE;
    for (int u = 0, from = frame_x(canvas, x); u < image->width; u++) {
        int to = frame_x(canvas, x + u + 1);
        Color color =
            tint == WHITE ? image_pixel(image, u, v) : multiply(image_pixel(image, u, v), tint);
        paint_span(row, max_int(from, 0), min_int(to, canvas->frame.width), color);
        all &= color;
        from = to;
    }
    return all >= OPAQUE;
}

static void paint_image(const Canvas *canvas, const Image *image, int x, int y, Color tint)
{
    RcFrame frame = canvas->frame;
    int left = clamp_int(frame_x(canvas, x), 0, frame.width);
    int right = clamp_int(frame_x(canvas, x + image->width), 0, frame.width);
    for (int v = 0; v < image->height && left < right; v++) {
        int bottom = min_int(frame_y(canvas, y + v + 1), frame.height);
        bool repeats = false;
        for (int line = max_int(frame_y(canvas, y + v), 0); line < bottom; line++) {
            Color *row = frame.pixels + (size_t)line * frame.stride;
            if (repeats)
                memcpy(row + left, row + left - frame.stride, (right - left) * sizeof *row);
            else
                repeats = paint_row(canvas, row, image, v, x, tint);
        }
    }
}

void canvas_image(const Canvas *canvas, const Image *image, int x, int y)
{
    paint_image(canvas, image, x, y, WHITE);
}

void canvas_cover(const Canvas *canvas, const Image *image, Rect rect)
{
    Canvas inner = {canvas_window(canvas, rect)};
    if (!image->width || !image->height)
        return;
    inner.scale_x = inner.scale_y = fmaxf((float)inner.frame.width / (float)image->width,
                                          (float)inner.frame.height / (float)image->height);
    inner.left = ((float)inner.frame.width - (float)image->width * inner.scale_x) / 2;
    inner.top = ((float)inner.frame.height - (float)image->height * inner.scale_y) / 2;
    canvas_image(&inner, image, 0, 0);
}

static bool is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

// Steps over one character. Those that the font lacks show as a question mark, if it has that.
static const Image *next_glyph(const Font *font, const char **text)
{
    unsigned code = (uint8_t) * (*text)++;
    if (code >= 0xc0 && is_continuation(**text)) {
        code = code < 0xc4 ? (code & 3) << 6 | (**text & 0x3f) : '?';
        while (is_continuation(**text))
            ++*text;
    }
    return &font->glyphs[font->glyphs[code].width || code < ' ' ? code : '?'];
}

int text_width(const Font *font, const char *text)
{
    int width = 0;
    while (font && *text && *text != '\n')
        width += next_glyph(font, &text)->width;
    return width;
}

void text_shorten(const Font *font, char *text, int width)
{
    for (size_t kept = strlen(text); kept > 2 && text_width(font, text) > width;) {
        do
            kept--;
        while (kept > 2 && is_continuation(text[kept - 2]));
        memcpy(text + kept - 2, "..", 3);
    }
}

void canvas_text(const Canvas *canvas, Pen pen, const char *text, int x, int y)
{
    if (pen.shadow)
        canvas_text(canvas, (Pen){pen.font, pen.color & OPAQUE, pen.align}, text, x + 1, y + 1);
    for (; pen.font && *text; text += *text == '\n', y += pen.font->height) {
        int at = x - text_width(pen.font, text) * (int)pen.align / 2;
        while (*text && *text != '\n' && at < MAX_IMAGE_SIDE) {
            const Image *glyph = next_glyph(pen.font, &text);
            paint_image(canvas, glyph, at, y, pen.color);
            at += glyph->width;
        }
    }
}
