#include "render/depth.h"

#include "render/heights/paint.h"
#include "render/row.h"
#include "render/slice.h"

static float *depth_at(RcDepthFrame frame, int x, int y)
{
    return frame.depths + (ptrdiff_t)y * frame.stride + x;
}

static void draw_row(const View *view, RcDepthFrame frame, int y)
{
    Row row = row_new(view, y);
    for (int x = 0; x < frame.width; x++) {
        float depth = row_image(view->scene, &row, x) ? row.depth : INFINITY;
        *depth_at(frame, x, y) = y < view->frame.height ? depth : 0;
    }
}

static void draw_slice(RcDepthFrame frame, int x, Slice slice, bool has_holes)
{
    for (int y = slice.rows.first; y < slice.rows.end; y++) {
        int row = ramp_texel(slice.rows, y, slice.image->height);
        if (!has_holes || color_is_solid(image_pixel(slice.image, slice.column, row)))
            *depth_at(frame, x, y) = fminf(*depth_at(frame, x, y), slice.depth);
    }
}

// Returns the depth of the wall that nothing shows through.
static float draw_walls(const View *view, RcDepthFrame frame, int x)
{
    FloatPoint ray = view_ray(view, x);
    Sight sight;
    cast_ray(view, ray, &sight);
    for (int i = 0; i < sight.count; i++)
        draw_slice(frame, x, wall_slice(view, &sight.faces[i], ray), i < sight.count - 1);
    return face_hit(&sight.faces[sight.count - 1], ray).depth;
}

static void draw_patch(RcDepthFrame frame, const Patch *patch)
{
    for (int x = patch->columns.first; x < patch->columns.end; x++) {
        int column = ramp_texel(patch->columns, x, patch->image->width);
        draw_slice(frame, x, (Slice){patch->image, column, patch->rows, .depth = patch->depth},
                   true);
    }
}

bool depth_draw(const Scene *scene, const Camera *camera, RcDepthFrame frame, int view_height)
{
    View view = view_new(scene, camera, (RcFrame){NULL, frame.width, view_height});
    Arena scratch = {0};
    Patches patches = {0};
    float *walls = ARENA_NEW(&scratch, float, frame.width);
    bool is_flat = !scene->grid.heights;
    for (int y = 0; is_flat && y < frame.height; y++)
        draw_row(&view, frame, y);
    for (int x = 0; walls && x < frame.width; x++)
        walls[x] = is_flat ? draw_walls(&view, frame, x) : FARTHEST;
    bool listed = walls && (is_flat || heights_draw_depth(&view, frame)) &&
                  patches_list(&patches, &scratch, &view, walls, FARTHEST);
    FOR_EACH (const Patch, patch, patches)
        draw_patch(frame, patch);
    arena_clear(&scratch);
    return listed;
}
