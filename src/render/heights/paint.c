#include "render/heights/paint.h"

#include "render/row.h"
#include "render/sky.h"

static float fraction_of(float value)
{
    value = clamp_float(value, 0, FARTHEST);
    return value - (float)(int)value;
}

Slice upright_slice(const View *view, int x, const Upright *upright, Hit hit)
{
    const Image *image =
        wall_detail(view, upright->image, upright->is_see_through, view_ray(view, x), hit);
    int shift = ramp_shift(image->height);
    float edge = view->horizon + (view->eye_z - upright->high) * (view->focal_y / hit.depth);
    int first = first_pixel(edge, view->frame.height);
    float pitch = hit.depth * (STRETCH / view->focal_y), period = (float)(image->height << shift);
    float start = fraction_of(upright->phase + ((float)first + 0.5F - edge) * pitch);
    Gain light = upright->glows
                     ? FULL_LIGHT
                     : wall_light(view, view_ray(view, x), hit, upright->light, upright->dim);
    return (Slice){.image = image,
                   .column = image_column(image, hit.u),
                   .rows = {first, view->frame.height, (int32_t)(start * period),
                            (int32_t)(fraction_of(pitch) * period), shift},
                   .shade = shade_fogged(view->scene, light, hit.depth),
                   .depth = hit.depth};
}

// Unlike other ramps, this one has its origin at its first row.
Color upright_texel(const Slice *slice, int y)
{
    Ramp rows = slice->rows;
    int64_t at = rows.origin + (int64_t)max_int(y - rows.first, 0) * rows.step;
    return image_pixel(slice->image, slice->column,
                       (int)((at >> rows.shift) % slice->image->height));
}

// ---- Colours ------------------------------------------------------------------------------------

static Color *pixel_at(RcFrame frame, int x, int y)
{
    return frame.pixels + (ptrdiff_t)y * frame.stride + x;
}

static Color mixed(Color under, Color over, int opacity)
{
    Color sum = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8)
        sum |= (Color)blend((int)(under >> shift & 255), (int)(over >> shift & 255), opacity)
               << shift;
    return sum;
}

static void paint_piece(const View *view, int x, const Piece *piece)
{
    const Scene *scene = view->scene;
    bool is_sky = piece->kind == PIECE_SKY, is_level = piece->kind == PIECE_LEVEL;
    Slice slice =
        is_sky || is_level ? (Slice){0} : upright_slice(view, x, &piece->upright, piece->hit);
    for (int y = piece->top; y < piece->end; y++) {
        Color *pixel = pixel_at(view->frame, x, y);
        if (is_sky) {
            *pixel = sky_color(view, x, y);
        } else if (is_level) {
            Row row = row_on_plane(view, y, fabsf(view->eye_z - piece->level.z));
            Color color = row_color(scene, &row, x, piece->level.image, piece->level.light);
            *pixel = piece->veil ? mixed(*pixel, color, piece->level.opacity) : color;
        } else if (!piece->veil || color_is_solid(upright_texel(&slice, y))) {
            *pixel = shade_color(slice.shade, upright_texel(&slice, y));
        }
    }
}

static bool is_hidden(const View *view, const Pieces *pieces, int veil, int y, float depth)
{
    FOR_EACH (const Piece, piece, *pieces) {
        if (piece->veil == veil && y >= piece->top && y < piece->end &&
            piece_hides(view, piece, y, depth))
            return true;
    }
    return false;
}

// Paints a patch in the rows where it is behind exactly so many veils. An overlay is behind none.
static void paint_patch(const View *view, int x, const Pieces *pieces, const Patch *patch,
                        int veils)
{
    Slice slice = {patch->image, ramp_texel(patch->columns, x, patch->image->width), patch->rows};
    for (int y = patch->rows.first; y < patch->rows.end; y++) {
        Color texel = slice_texel(&slice, y);
        bool shows = patch->depth == 0
                         ? !veils
                         : !is_hidden(view, pieces, 0, y, patch->depth) &&
                               !is_hidden(view, pieces, veils + 1, y, patch->depth) &&
                               (!veils || is_hidden(view, pieces, veils, y, patch->depth));
        if (shows && color_is_solid(texel))
            *pixel_at(view->frame, x, y) = shade_color(patch->shade, texel);
    }
}

static void paint_pieces(const View *view, int x, const Pieces *pieces, int veil)
{
    FOR_EACH (const Piece, piece, *pieces) {
        if (piece->veil == veil)
            paint_piece(view, x, piece);
    }
}

bool heights_draw(const View *view, const Patches *patches)
{
    Arena scratch = {0};
    Pieces pieces = {0};
    for (int x = 0; x < view->frame.width && trace_column(view, x, &pieces, &scratch); x++) {
        int deepest = 0;
        FOR_EACH (const Piece, piece, pieces)
            deepest = max_int(deepest, piece->veil);
        paint_pieces(view, x, &pieces, 0);
        for (int veils = deepest; veils >= 0; veils--) {
            FOR_EACH (const Patch, patch, *patches) {
                if (ramp_covers(patch->columns, x))
                    paint_patch(view, x, &pieces, patch, veils);
            }
            if (veils)
                paint_pieces(view, x, &pieces, veils);
        }
    }
    bool is_drawn = !scratch.failed;
    arena_clear(&scratch);
    return is_drawn;
}

// ---- Depths -------------------------------------------------------------------------------------

static void take_nearer(RcDepthFrame frame, int x, int y, float depth)
{
    float *known = frame.depths + (ptrdiff_t)y * frame.stride + x;
    *known = fminf(*known, depth);
}

static void measure_piece(const View *view, RcDepthFrame frame, int x, const Piece *piece)
{
    if (piece->kind == PIECE_LEVEL) {
        for (int y = piece->top; y < piece->end; y++)
            take_nearer(frame, x, y,
                        row_on_plane(view, y, fabsf(view->eye_z - piece->level.z)).depth);
    } else if (piece->kind == PIECE_UPRIGHT) {
        Slice slice = upright_slice(view, x, &piece->upright, piece->hit);
        for (int y = piece->top; y < piece->end; y++) {
            if (!piece->veil || color_is_solid(upright_texel(&slice, y)))
                take_nearer(frame, x, y, piece->hit.depth);
        }
    }
}

bool heights_draw_depth(const View *view, RcDepthFrame frame)
{
    Arena scratch = {0};
    Pieces pieces = {0};
    for (int x = 0; x < frame.width && trace_column(view, x, &pieces, &scratch); x++) {
        for (int y = 0; y < frame.height; y++)
            frame.depths[(ptrdiff_t)y * frame.stride + x] = y < view->frame.height ? INFINITY : 0;
        FOR_EACH (const Piece, piece, pieces)
            measure_piece(view, frame, x, piece);
    }
    bool is_drawn = !scratch.failed;
    arena_clear(&scratch);
    return is_drawn;
}
