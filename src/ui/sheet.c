#include "ui/sheet.h"

// In points. Between the two sides, print keeps its size.
#define PHONE_SIDE 360.0F
#define DESK_SIDE 420.0F
#define LINE 18.0F
#define READABLE_LINE 14.5F
#define MARGIN 6.0F
#define LEAST_SCALE 1.1F

static Box box_of(Rect rect)
{
    return (Box){(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height};
}

static Rect pixels_of(Box box)
{
    int left = (int)lroundf(box.x), top = (int)lroundf(box.y);
    return (Rect){left, top, (int)lroundf(box.x + box.width) - left,
                  (int)lroundf(box.y + box.height) - top};
}

Sheet sheet_on(RcFrame frame, Display display)
{
    float side = (float)min_int(frame.width, frame.height);
    float small_point = fminf(display.density, side / PHONE_SIDE);
    float point = fmaxf(small_point, side / DESK_SIDE);
    return (Sheet){frame,
                   box_of((Rect){0, 0, frame.width, frame.height}),
                   box_inset(box_of(display.clear), MARGIN * point, MARGIN * point),
                   point,
                   FINGER_POINTS * display.density,
                   READABLE_LINE * small_point};
}

Sheet sheet_within(const Sheet *sheet, Box box)
{
    Sheet part = *sheet;
    part.clip = box_overlap(sheet->clip, box);
    return part;
}

// Whole pixels keep a bitmap crisp, but the step from one to two is too large.
float sheet_scale(const Sheet *sheet, const Font *font)
{
    float own = font ? LINE / (float)max_int(font->height, 1) : 0;
    float scale = fmaxf(own, LEAST_SCALE) * sheet->point;
    return scale < 1.75F ? fmaxf(roundf(2 * scale) / 2, 1) : floorf(scale + 0.25F);
}

Canvas sheet_canvas(const Sheet *sheet, float scale, Vec corner)
{
    Rect clip = pixels_of(sheet->clip);
    return (Canvas){frame_part(sheet->frame, clip),
                    .scale_x = scale,
                    .scale_y = scale,
                    .left = roundf(corner.x) - (float)clip.x,
                    .top = roundf(corner.y) - (float)clip.y,
                    .pixel_height = 1};
}

Box canvas_box(const Canvas *canvas, Rect rect)
{
    return (Box){canvas->left + (float)rect.x * canvas->scale_x,
                 canvas->top + (float)rect.y * canvas->scale_y, (float)rect.width * canvas->scale_x,
                 (float)rect.height * canvas->scale_y};
}

void sheet_fill(const Sheet *sheet, Box box, Color color)
{
    frame_fill(frame_part(sheet->frame, pixels_of(box_overlap(sheet->clip, box))), color);
}

void sheet_outline(const Sheet *sheet, Box box, Color color)
{
    float line = fmaxf(roundf(sheet->point), 1);
    sheet_fill(sheet, box_cut_top(&box, line), color);
    sheet_fill(sheet, box_cut_bottom(&box, line), color);
    sheet_fill(sheet, box_cut_left(&box, line), color);
    sheet_fill(sheet, box_cut_right(&box, line), color);
}

void sheet_contain(const Sheet *sheet, Box box, const Image *image)
{
    Canvas canvas = sheet_canvas(sheet, 1, (Vec){0});
    canvas_contain(&canvas, image, pixels_of(box));
}

void sheet_cover(const Sheet *sheet, Box box, const Image *image)
{
    Canvas canvas = sheet_canvas(sheet, 1, (Vec){0});
    canvas_cover(&canvas, image, pixels_of(box));
}

// Rounding must not make a text wrap in the very width that it was measured to take.
static int font_pixels(float length, float scale)
{
    return (int)(fminf(length, 1e6F) / scale + 0.01F);
}

Vec sheet_measure(const Sheet *sheet, const Font *font, const char *text, float width)
{
    float scale = sheet_scale(sheet, font);
    Rect size = paragraph_size(font, text, font_pixels(width, scale));
    return (Vec){(float)size.width * scale, (float)size.height * scale};
}

void sheet_write(const Sheet *sheet, Box box, Pen pen, const char *text)
{
    float scale = sheet_scale(sheet, pen.font);
    float spare = box.height - sheet_measure(sheet, pen.font, text, box.width).y;
    Canvas canvas = sheet_canvas(sheet, scale, (Vec){box.x, box.y + fmaxf(spare / 2, 0)});
    canvas_paragraph(&canvas, pen, text,
                     (Rect){0, 0, font_pixels(box.width, scale), font_pixels(box.height, scale)});
}
