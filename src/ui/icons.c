// Each icon is the path of a round pen on a square of 16 units, with y running down.
#include "ui/icons.h"

#include "ui/path.h"

#define UNITS 16.0F

enum { MOST_STROKES = 192, WIDEST = 512 };

// clang-format off
static const char *const paths[ICONS] = {
    [ICON_NONE] = "",
    [ICON_SELECT] = "M3 2L14 7L9 9L7 14L3 2",
    [ICON_PENCIL] = "M2 14L3 10L11 2L14 5L6 13L2 14M9 4L12 7",
    [ICON_LINE] = "M5 11L11 5M2 11L5 11L5 14L2 14L2 11M11 2L14 2L14 5L11 5L11 2",
    [ICON_RECTANGLE] = "M2 3L14 3L14 13L2 13L2 3",
    [ICON_ROOM] = "M6 14L2 14L2 2L14 2L14 14L11 14M6 14L6 9H11 14",
    [ICON_FILL] = "M4 1L12 9L7 14L1 8L6 3M2 9L12 9M14 11C13 13 12.6 15 14 15C15.4 15 15 13 14 11",
    [ICON_PICKER] = "M2 14L2.5 11L8.5 5.5M2 14L5 13.5L10.5 7.5M7 4L12 9M8.5 5L11.5 2C13.3 .5 15.5 2.7 14 4.5L11 7.5",
    [ICON_ERASER] = "M14 14L5 14L1.5 10.5L10 2L15 7L8 14M5 7L10 12",
    [ICON_HEIGHT] = "M2 14L14 14M8 2L8 11M5 5L8 2L11 5M5 8L8 11L11 8",
    [ICON_STAIRS] = "M2 14L2 10L6 10L6 6L10 6L10 2L14 2L14 14L2 14",
    [ICON_PLACE] = "M8 15C5 12 3 9 3 6V8 1H13 6C13 9 11 12 8 15D8 6",
    [ICON_LAMP] = "M6 12C6 9.5 3 9 3 6V8 1H13 6C13 9 10 9.5 10 12L6 12M6 15L10 15",
    [ICON_AREA] = "M2 4L2 2L4 2M7 2L9 2M12 2L14 2L14 4M14 7L14 9M14 12L14 14L12 14M9 14L7 14M4 14L2 14L2 12M2 9L2 7",
    [ICON_LINK] = "M6 4L5 4H1 8V5 12L6 12M10 4L11 4H15 8V11 12L10 12M5 8L11 8",
    [ICON_ROUTE] = "M3 11H5 13V3 15H1 13V3 11M13 1H15 3V13 5H11 3V13 1M5 13L11 13C14.5 13 14.5 8 11 8L5 8C1.5 8 1.5 3 5 3L11 3",
    [ICON_TALK] = "M4 2L12 2H14 4L14 9V12 11L6 11L2 14L2 4V4 2M5 5L11 5M5 8L9 8",
    [ICON_UNDO] = "M6 2L2 6L6 10M2 6L10 6H14 10V10 14L7 14",
    [ICON_REDO] = "M10 2L14 6L10 10M14 6L6 6H2 10V6 14L9 14",
    [ICON_PLAY] = "M4 2L14 8L4 14L4 2",
    [ICON_STOP] = "M3 3L13 3L13 13L3 13L3 3",
    [ICON_PUBLISH] = "M8 10L8 2M4 6L8 2L12 6M2 10L2 14L14 14L14 10",
    [ICON_HOME] = "M2 7L8 2L14 7L14 14L10 14L10 9L6 9L6 14L2 14L2 7",
    [ICON_HELP] = "M8 1H15 8V8 15H1 8V8 1M6 6V8 4H10 6C10 7.5 8 7.5 8 9D8 12",
    [ICON_MENU] = "M2 4L14 4M2 8L14 8M2 12L14 12",
    [ICON_ADD] = "M3 8L13 8M8 3L8 13",
    [ICON_SUBTRACT] = "M3 8L13 8",
    [ICON_CLOSE] = "M4 4L12 12M12 4L4 12",
    [ICON_DELETE] = "M2 4L14 4M6 4L6 2L10 2L10 4M3 4L4 14L12 14L13 4M6.6 7L6.6 11M9.4 7L9.4 11",
    [ICON_COPY] = "M6 6L14 6L14 14L6 14L6 6M3 10L2 10L2 2L10 2L10 3",
    [ICON_TURN] = "M14 9C13.5 12 11 14 8 14H2 8V8 2C11 2 12.5 4 14 6M14 2L14 6L10 6",
    [ICON_MIRROR] = "M8 1L8 15M5 4L5 12L1 12L5 4M11 4L11 12L15 12L11 4",
    [ICON_FLIP] = "M1 8L15 8M4 5L12 5L12 1L4 5M4 11L12 11L12 15L4 11",
    [ICON_UP] = "M4 10L8 6L12 10",
    [ICON_DOWN] = "M4 6L8 10L12 6",
    [ICON_LEFT] = "M10 4L6 8L10 12",
    [ICON_RIGHT] = "M6 4L10 8L6 12",
    [ICON_CHECK] = "M3 9L6 12L13 5",
    [ICON_WARNING] = "M8 1.5L15 14L1 14L8 1.5M8 6L8 9M8 11.6L8 11.6",
    [ICON_ERROR] = "M8 1H15 8V8 15H1 8V8 1M6 6L10 10M10 6L6 10",
    [ICON_SEARCH] = "M7 2H12 7V7 12H2 7V7 2M10.6 10.6L14 14",
    [ICON_PLAN] = "M2 2L14 2L14 14L2 14L2 2M6 2L6 14M10 2L10 14M2 6L14 6M2 10L14 10",
    [ICON_SPLIT] = "M3 2L13 2H15 4L15 12V13 14L3 14H1 12L1 4V3 2M8 2L8 14",
    [ICON_CUBE] = "M8 1L14 4L14 12L8 15L2 12L2 4L8 1M2 4L8 7L14 4M8 7L8 15",
    [ICON_FIT] = "M2 6L2 2L6 2M10 2L14 2L14 6M14 10L14 14L10 14M6 14L2 14L2 10",
    [ICON_STOREYS] = "M8 2L15 5L8 8L1 5L8 2M1 8.5L8 11.5L15 8.5M1 12L8 15L15 12",
    [ICON_WALK] = "M9 1H10 2V9 3H8 2V9 1M8 5L7 10L4 15M7 10L10 12L10 15M4 9L5 6L8 5L10 8L13 9",
    [ICON_FLY] = "M14 2L10 14L7 9L2 6L14 2L7 9",
    [ICON_SUN] = "M8 5H11 8V8 11H5 8V8 5M8 1L8 2M8 14L8 15M1 8L2 8M14 8L15 8M3 3L4 4M12 12L13 13M3 13L4 12M12 4L13 3",
    [ICON_CODE] = "M4 5L1 8L4 11M12 5L15 8L12 11M9.5 3L6.5 13",
    [ICON_FOLDER] = "M1 3L6 3L8 5L15 5L15 13L1 13L1 3",
    [ICON_PICTURE] = "M3 2L13 2H15 4L15 12V13 14L3 14H1 12L1 4V3 2M3 14L10 7L15 11D5 6",
    [ICON_MUSIC] = "M6 12L6 3L14 1.5L14 11M6 6L14 4.5M4 10H6 12V4 14H2 12V4 10M12 9H14 11V12 13H10 11V12 9",
    [ICON_SHELF] = "M1 14L15 14M2 14L2 4L5 4L5 14M5 4L5 2L8 2L8 14M12 14L10 5L12.6 4.4L14.8 13.4",
    [ICON_SOUND] = "M1 6L4 6L8 3L8 13L4 10L1 10L1 6M11 6C12 7 12 9 11 10M13 4C15.5 6 15.5 10 13 12",
    [ICON_TARGET] = "M8 3H13 8V8 13H3 8V8 3M8 1L8 5M8 11L8 15M1 8L5 8M11 8L15 8",
    [ICON_FLAG] = "M3 15L3 2L14 2L11 6L14 10L3 10",
    [ICON_KEY] = "M5 8H8 11V5 14H2 11V5 8M7 9L14 2M12 4L14 6M10 6L11.5 7.5",
    [ICON_DOWNLOAD] = "M8 2L8 10M4 6L8 10L12 6M2 10L2 14L14 14L14 10",
    [ICON_MORE] = "D3 8D8 8D13 8",
    [ICON_SETTINGS] = "M2 5L8 5M12 5L14 5M10 3H12 5V10 7H8 5V10 3M2 11L4 11M8 11L14 11M6 9H8 11V6 13H4 11V6 9",
    [ICON_LIST] = "D2 4M6 4L14 4D2 8M6 8L14 8D2 12M6 12L14 12",
    [ICON_PERSON] = "M8 2H11 5V8 8H5 5V8 2M2 14V6 10L10 10H14 14",
    [ICON_SCREEN] = "M1 2L15 2L15 11L1 11L1 2M8 11L8 14M5 14L11 14",
    [ICON_NUMBER] = "M2 6L14 6M2 10L14 10M7 2L5 14M11 2L9 14",
    [ICON_BOLT] = "M9 1L3 9L8 9L7 15L13 7L8 7L9 1",
    [ICON_GO] = "M3 8L13 8M9 4L13 8L9 12",
};
// clang-format on

typedef struct {
    Vec from, to;
    float radius;
} Stroke;

// All in pixels.
typedef struct {
    Vec centre;
    float unit, radius;
    Stroke strokes[MOST_STROKES];
    int count;
} Drawing;

// Whole units fall on whole pixels, which keeps straight lines crisp.
static float from_centre(float units, float unit)
{
    float pixels = (units - UNITS / 2) * unit;
    return units == floorf(units) ? roundf(pixels) : pixels;
}

static Vec place(void *context, Vec at)
{
    const Drawing *drawing = context;
    return (Vec){drawing->centre.x + from_centre(at.x, drawing->unit),
                 drawing->centre.y + from_centre(at.y, drawing->unit)};
}

static void add_stroke(void *context, Vec from, Vec to, bool is_dot)
{
    Drawing *drawing = context;
    if (drawing->count < MOST_STROKES)
        drawing->strokes[drawing->count++] =
            (Stroke){from, to, drawing->radius * (is_dot ? 1.7F : 1)};
}

// A pixel takes the most that any stroke covers of it, so that joints are not drawn twice.
static void draw_row(const Ink *ink, const Drawing *drawing, int y, Color color)
{
    float covered[WIDEST] = {0}, middle = (float)y + 0.5F;
    int left = ink->clip.x, width = min_int(ink->clip.width, WIDEST);

    for (const Stroke *s = drawing->strokes; s < drawing->strokes + drawing->count; s++) {
        float reach = s->radius + 0.5F;
        if (middle < fminf(s->from.y, s->to.y) - reach ||
            middle > fmaxf(s->from.y, s->to.y) + reach)
            continue;
        int end = min_int(floor_int(fmaxf(s->from.x, s->to.x) + reach) + 1 - left, width);
        for (int x = max_int(floor_int(fminf(s->from.x, s->to.x) - reach) - left, 0); x < end;
             x++) {
            float away = distance_to_line((Vec){(float)(left + x) + 0.5F, middle}, s->from, s->to);
            covered[x] = clamp_float(reach - away, covered[x], 1);
        }
    }
    Color *row = ink->frame.pixels + (size_t)y * ink->frame.stride + left;
    float full = (float)(color >> 24) * (FULL / 254.9F);
    for (int x = 0; x < width; x++) {
        if (covered[x] > 0)
            row[x] = pixel_blend(row[x], color, (uint32_t)(covered[x] * full));
    }
}

void ink_icon(const Ink *ink, Icon icon, Vec centre, float size, Color color)
{
    float reach = size / 2 + 2;
    Ink within = ink_within(ink, (Box){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach});
    if (!within.clip.width || !within.clip.height)
        return;
    float pixels = size * ink->scale, pen = fmaxf(roundf(pixels / 13), 1);
    float offset = fmodf(pen, 2) / 2; // an odd pen runs through the middles of pixels
    Drawing drawing = {{floorf(centre.x * ink->scale + 0.5F - offset) + offset,
                        floorf(centre.y * ink->scale + 0.5F - offset) + offset},
                       .unit = pixels / UNITS,
                       .radius = fmaxf(pen, 1.2F) / 2};
    path_trace((Tracer){&drawing, place, add_stroke}, paths[icon]);
    for (int y = within.clip.y; y < within.clip.y + within.clip.height; y++)
        draw_row(&within, &drawing, y, color);
}
