#include "render/row.h"

static Gain knot_gain(const Scene *scene, const Row *row, int layer, uint32_t knot)
{
    Knots knots = row_knots(row);
    Spot spot = {(int32_t)(knots.origin.x + knot * knots.step.x),
                 (int32_t)(knots.origin.y + knot * knots.step.y)};
    return gain_dim(light_at_spot(scene->light, layer, spot), fog_clear(scene, row->depth));
}

static Shade row_shade(const Scene *scene, const Row *row, int x, int layer)
{
    Shade shade = shade_fogged(scene, light_ambient(scene), row->depth);
    if (!scene->light || layer == UNLIT)
        return shade;
    int shift = row_knots(row).shift, knot = x >> shift, past = x - (knot << shift);
    Gain from = knot_gain(scene, row, layer, knot), to = knot_gain(scene, row, layer, knot + 1);
    shade.gain = (Gain){from.red + ((to.red - from.red) >> shift) * past,
                        from.green + ((to.green - from.green) >> shift) * past,
                        from.blue + ((to.blue - from.blue) >> shift) * past};
    return shade;
}

static int axis_texel(RowAxis axis, int column, int texels)
{
    return (int)((axis_at(axis, column) & ROW_FRACTION) * texels >> ROW_BITS);
}

Color row_color(const Scene *scene, const Row *row, int x, const Image *image, int layer)
{
    image = row_detail(row, image);
    Color texel = image_pixel(image, axis_texel(row->x, x, image->width),
                              axis_texel(row->y, x, image->height));
    if (!row_lights_texels(row, image))
        return shade_color(row_shade(scene, row, x, layer), texel);
    Crossings crossings = row_crossings(row, image);
    Row texels = row_of_texels(row, &crossings);
    return shade_color(row_shade(scene, &texels, crossings_by(&crossings, x), layer), texel);
}
