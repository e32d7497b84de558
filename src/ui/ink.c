// A pixel is covered by as much as its centre is inside a shape's edge, give or take half a pixel.
#include "ui/ink.h"

#include "ui/canvas.h"

#define FAR_AWAY 1e6F // pixels; it keeps conversions to int defined
#define DASH 4.0F

static int nearest_edge(float pixels)
{
    return floor_int(clamp_float(pixels, -FAR_AWAY, FAR_AWAY) + 0.5F);
}

static Rect rect_between(float left, float top, float right, float bottom)
{
    int x = nearest_edge(left), y = nearest_edge(top);
    return (Rect){x, y, nearest_edge(right) - x, nearest_edge(bottom) - y};
}

static Rect clipped(const Ink *ink, Rect rect)
{
    const Rect *clip = &ink->clip;
    int x = max_int(rect.x, clip->x), y = max_int(rect.y, clip->y);
    return (Rect){x, y, max_int(min_int(rect.x + rect.width, clip->x + clip->width) - x, 0),
                  max_int(min_int(rect.y + rect.height, clip->y + clip->height) - y, 0)};
}

static Vec in_pixels(const Ink *ink, Vec at)
{
    return (Vec){at.x * ink->scale, at.y * ink->scale};
}

Rect ink_pixels(const Ink *ink, Box box)
{
    return rect_between(box.x * ink->scale, box.y * ink->scale, (box.x + box.width) * ink->scale,
                        (box.y + box.height) * ink->scale);
}

Ink ink_within(const Ink *ink, Box box)
{
    Ink within = *ink;
    within.clip = clipped(ink, ink_pixels(ink, box));
    return within;
}

static void fill_pixels(const Ink *ink, Rect rect, Color color)
{
    frame_fill(frame_part(ink->frame, clipped(ink, rect)), color);
}

// `inside` is how far the pixel's centre is within the edge.
static inline void cover(const Ink *ink, int x, int y, Color color, float inside)
{
    if (inside <= -0.5F)
        return;
    Color *pixel = &ink->frame.pixels[(size_t)y * ink->frame.stride + x];
    float share = clamp_float(inside + 0.5F, 0, 1) * (float)(color >> 24) * (FULL / 254.9F);
    *pixel = pixel_blend(*pixel, color, (uint32_t)share);
}

void ink_fill(const Ink *ink, Box box, Color color)
{
    fill_pixels(ink, ink_pixels(ink, box), color);
}

void ink_fill_around(const Ink *ink, const Box *holes, int count, Color color)
{
    Rect all = ink->clip, hole = count ? clipped(ink, ink_pixels(ink, *holes)) : all;
    if (!count) {
        fill_pixels(ink, all, color);
        return;
    }
    if (!hole.width || !hole.height)
        hole = (Rect){all.x, all.y};
    int right = hole.x + hole.width, bottom = hole.y + hole.height;
    const Rect sides[] = {{all.x, all.y, all.width, hole.y - all.y},
                          {all.x, hole.y, hole.x - all.x, hole.height},
                          {right, hole.y, all.x + all.width - right, hole.height},
                          {all.x, bottom, all.width, all.y + all.height - bottom}};
    Ink side = *ink;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        side.clip = sides[i];
        if (side.clip.width && side.clip.height)
            ink_fill_around(&side, holes + 1, count - 1, color);
    }
}

// Covers, within `area`, what is between two distances from the centre.
static void annulus(const Ink *ink, Rect area, Vec centre, float inner, float outer, Color color)
{
    area = clipped(ink, area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            float away = vec_length((Vec){(float)x + 0.5F - centre.x, (float)y + 0.5F - centre.y});
            cover(ink, x, y, color, away - inner < outer - away ? away - inner : outer - away);
        }
    }
}

static int corner_size(const Ink *ink, Rect rect, float radius)
{
    return min_int(nearest_edge(radius * ink->scale), min_int(rect.width, rect.height) / 2);
}

static void corners(const Ink *ink, Rect rect, int size, float inner, float outer, Color color)
{
    for (int i = 0; i < 4; i++) {
        int right = i % 2, lower = i / 2;
        Rect area = {rect.x + right * (rect.width - size), rect.y + lower * (rect.height - size),
                     size, size};
        Vec centre = {(float)(area.x + !right * size), (float)(area.y + !lower * size)};
        annulus(ink, area, centre, inner, outer, color);
    }
}

void ink_rounded(const Ink *ink, Box box, float radius, Color color)
{
    Rect r = ink_pixels(ink, box);
    int size = corner_size(ink, r, radius);
    fill_pixels(ink, (Rect){r.x + size, r.y, r.width - 2 * size, size}, color);
    fill_pixels(ink, (Rect){r.x, r.y + size, r.width, r.height - 2 * size}, color);
    fill_pixels(ink, (Rect){r.x + size, r.y + r.height - size, r.width - 2 * size, size}, color);
    corners(ink, r, size, -FAR_AWAY, (float)size, color);
}

void ink_outline(const Ink *ink, Box box, float radius, float width, Color color)
{
    Rect r = ink_pixels(ink, box);
    int size = corner_size(ink, r, radius), thick = max_int(nearest_edge(width * ink->scale), 1);
    for (int far = 0; far < 2; far++) {
        int x = r.x + far * (r.width - thick), y = r.y + far * (r.height - thick);
        fill_pixels(ink, (Rect){r.x + size, y, r.width - 2 * size, thick}, color);
        fill_pixels(ink, (Rect){x, r.y + size, thick, r.height - 2 * size}, color);
    }
    corners(ink, r, size, (float)(size - thick), (float)size, color);
}

void ink_round_off(const Ink *ink, Box box, float radius, Color background)
{
    Rect rect = ink_pixels(ink, box);
    int size = corner_size(ink, rect, radius);
    corners(ink, rect, size, (float)size, FAR_AWAY, background);
}

static void circle(const Ink *ink, Vec centre, float inner, float outer, Color color)
{
    Vec at = in_pixels(ink, centre);
    float reach = outer * ink->scale + 1;
    annulus(ink, rect_between(at.x - reach, at.y - reach, at.x + reach, at.y + reach), at,
            inner * ink->scale, outer * ink->scale, color);
}

void ink_disc(const Ink *ink, Vec centre, float radius, Color color)
{
    circle(ink, centre, -FAR_AWAY, radius, color);
}

void ink_ring(const Ink *ink, Vec centre, float radius, float width, Color color)
{
    circle(ink, centre, radius - width / 2, radius + width / 2, color);
}

float distance_to_line(Vec at, Vec from, Vec to)
{
    Vec line = vec_between(from, to);
    float along = vec_dot(vec_between(from, at), line) / (vec_dot(line, line) + 1e-12F);
    return vec_length(vec_between(vec_along(from, line, clamp_float(along, 0, 1)), at));
}

void ink_line(const Ink *ink, Vec from, Vec to, float width, Color color)
{
    Vec a = in_pixels(ink, from), b = in_pixels(ink, to), line = vec_between(a, b);
    float radius = fmaxf(width * ink->scale, 1) / 2, reach = radius + 1;
    Rect area = clipped(ink, rect_between(fminf(a.x, b.x) - reach, fminf(a.y, b.y) - reach,
                                          fmaxf(a.x, b.x) + reach, fmaxf(a.y, b.y) + reach));
    bool is_level = fabsf(line.y) < 1;
    float slope = is_level ? 0 : line.x / line.y;
    float half_span = is_level ? FAR_AWAY : reach * vec_length(line) / fabsf(line.y);
    for (int y = area.y; y < area.y + area.height; y++) {
        float middle = a.x + ((float)y + 0.5F - a.y) * slope;
        int end = min_int(nearest_edge(middle + half_span), area.x + area.width);
        for (int x = max_int(nearest_edge(middle - half_span), area.x); x < end; x++)
            cover(ink, x, y, color,
                  radius - distance_to_line((Vec){(float)x + 0.5F, (float)y + 0.5F}, a, b));
    }
}

void ink_dashes(const Ink *ink, Vec from, Vec to, float width, Color color)
{
    Vec line = vec_between(from, to);
    float length = vec_length(line);
    for (int i = 0; (float)i * DASH < length; i += 2)
        ink_line(ink, vec_along(from, line, (float)i * DASH / length),
                 vec_along(from, line, fminf(((float)i + 0.8F) * DASH / length, 1)), width, color);
}

// For each pixel along its longer axis, two pixels across that share the colour.
void ink_hairline(const Ink *ink, Vec from, Vec to, Color color)
{
    Vec a = in_pixels(ink, from), b = in_pixels(ink, to);
    Rect clip = ink->clip;
    ptrdiff_t along = 1, across = ink->frame.stride;
    if (fabsf(b.y - a.y) > fabsf(b.x - a.x)) {
        a = (Vec){a.y, a.x}, b = (Vec){b.y, b.x};
        clip = (Rect){clip.y, clip.x, clip.height, clip.width};
        along = across, across = 1;
    }
    int first = max_int(nearest_edge(fminf(a.x, b.x)), clip.x);
    int end = min_int(nearest_edge(fmaxf(a.x, b.x)), clip.x + clip.width);
    if (first >= end)
        return;
    float slope = (b.y - a.y) / (b.x - a.x);
    uint32_t alpha = (uint32_t)fminf((float)(color >> 24) * sqrtf(1 + slope * slope), FULL);
    int64_t y = (int64_t)((a.y + ((float)first + 0.5F - a.x) * slope - 0.5F) * FIXED_ONE);
    for (int x = first, step = FIXED(slope); x < end; x++, y += step) {
        int row = (int)(y >> 16);
        if (row < clip.y || row + 1 >= clip.y + clip.height)
            continue;
        uint32_t second = alpha * (uint32_t)(y & 0xffff) >> 16;
        Color *pixel = ink->frame.pixels + x * along + row * across;
        Quad both =
            quad_blend((Quad){pixel[0], pixel[across]}, color, (Quad){alpha - second, second});
        pixel[0] = both[0], pixel[across] = both[1];
    }
}

// Each pixel is the mean of four samples.
void ink_image(const Ink *ink, Box box, const Image *image)
{
    Rect whole = ink_pixels(ink, box), area = clipped(ink, whole);
    Fixed across = image->width * FIXED_HALF / max_int(whole.width, 1);
    Fixed down = image->height * FIXED_HALF / max_int(whole.height, 1);
    for (int y = area.y; y < area.y + area.height; y++) {
        Color *row = ink->frame.pixels + (size_t)y * ink->frame.stride;
        for (int x = area.x; x < area.x + area.width; x++) {
            Color sum = OPAQUE, any = 0;
            for (int i = 0; i < 4; i++) {
                Color texel = image_pixel(image, fixed_floor(((x - whole.x) * 2 + i % 2) * across),
                                          fixed_floor(((y - whole.y) * 2 + i / 2) * down));
                sum += (color_is_solid(texel) ? texel : row[x]) >> 2 & 0x3f3f3f;
                any |= texel;
            }
            row[x] = color_is_solid(any) ? sum : row[x];
        }
    }
}

// Where its edges cross a row, from left to right. Returns how many do.
static int crossings(const Ink *ink, const Vec *corners, int count, float y, int *columns)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        Vec a = corners[i], b = corners[i + 1 < count ? i + 1 : 0];
        if ((a.y < y) == (b.y < y))
            continue;
        int column = nearest_edge((a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)) * ink->scale);
        int at = found++;
        for (; at > 0 && columns[at - 1] > column; at--)
            columns[at] = columns[at - 1];
        columns[at] = column;
    }
    return found;
}

void ink_polygon(const Ink *ink, const Vec *corners, int count, Color fill, Color outline)
{
    float top = FAR_AWAY, bottom = -FAR_AWAY;
    count = min_int(count, MOST_CORNERS);
    for (int i = 0; i < count; i++)
        top = fminf(top, corners[i].y), bottom = fmaxf(bottom, corners[i].y);
    Rect rows = clipped(ink, rect_between(0, top * ink->scale, FAR_AWAY, bottom * ink->scale));
    for (int y = rows.y; y < rows.y + rows.height; y++) {
        int columns[MOST_CORNERS];
        int found = crossings(ink, corners, count, ((float)y + 0.5F) / ink->scale, columns);
        for (int i = 0; i + 1 < found; i += 2)
            fill_pixels(ink, (Rect){columns[i], y, columns[i + 1] - columns[i], 1}, fill);
    }
    for (int i = 0; outline && i < count; i++)
        ink_line(ink, corners[i], corners[(i + 1) % count], 1, outline);
}
