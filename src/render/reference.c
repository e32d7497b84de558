#include "render/reference.h"

#include "render/row.h"
#include "render/sky.h"
#include "render/slice.h"

static Color *pixel_at(RcFrame frame, int x, int y)
{
    return frame.pixels + (ptrdiff_t)y * frame.stride + x;
}

// The floor, the ceiling or the sky.
static Color background(const View *view, int x, int y)
{
    const Scene *scene = view->scene;
    Row row = row_new(view, y);
    const Image *image = row_image(scene, &row, x);
    return image ? row_color(scene, &row, x, image, 0) : sky_color(view, x, y);
}

static void paint_over(const View *view, int x, const Slice *slice)
{
    for (int y = slice->rows.first; y < slice->rows.end; y++) {
        Color texel = slice_texel(slice, y);
        if (color_is_solid(texel))
            *pixel_at(view->frame, x, y) = shade_color(slice->shade, texel);
    }
}

// Paints the patches that are no farther than `far`, and farther than `near`.
static void paint_patches(const View *view, int x, const Patches *patches, float far, float near)
{
    FOR_EACH (const Patch, patch, *patches) {
        if (!ramp_covers(patch->columns, x) || patch->depth > far || patch->depth <= near)
            continue;
        int column = ramp_texel(patch->columns, x, patch->image->width);
        paint_over(view, x, &(Slice){patch->image, column, patch->rows, patch->shade});
    }
}

static void draw_column(const View *view, int x, const Patches *patches)
{
    FloatPoint ray = view_ray(view, x);
    Sight sight;
    cast_ray(view, ray, &sight);
    Slice wall = wall_slice(view, &sight.faces[sight.count - 1], ray);
    for (int y = 0; y < view->frame.height; y++)
        *pixel_at(view->frame, x, y) = ramp_covers(wall.rows, y)
                                           ? shade_color(wall.shade, slice_texel(&wall, y))
                                           : background(view, x, y);
    for (int i = sight.count - 2; i >= 0; i--) {
        Slice nearer = wall_slice(view, &sight.faces[i], ray);
        paint_patches(view, x, patches, wall.depth, nearer.depth);
        paint_over(view, x, &nearer);
        wall = nearer;
    }
    paint_patches(view, x, patches, wall.depth, -1);
}

void reference_measure(const View *view, float *depths)
{
    for (int x = 0; x < view->frame.width; x++) {
        FloatPoint ray = view_ray(view, x);
        Sight sight;
        cast_ray(view, ray, &sight);
        depths[x] = face_hit(&sight.faces[sight.count - 1], ray).depth;
    }
}

void reference_draw(const View *view, const Patches *patches)
{
    for (int x = 0; x < view->frame.width; x++)
        draw_column(view, x, patches);
}

void reference_tint(RcFrame frame, Shade shade)
{
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            *pixel_at(frame, x, y) = shade_color(shade, *pixel_at(frame, x, y));
}
