#include "lab/method/sprites.h"

#define NEAREST 0.15F
#define WIDEST_ANGLE 88 // beyond this it is beside the eye, or behind

// False if it is out of view.
static bool place(const Lens *lens, const SceneSprite *sprite, Billboard *billboard)
{
    Vec to = vec_between(lens->eye, (Vec){sprite->x, sprite->y});
    float angle = remainderf(lens->heading - vec_angle(to), 360), distance = vec_length(to);
    float depth = lens_depth(lens, distance, angle);
    if (fabsf(angle) > WIDEST_ANGLE || depth < NEAREST || distance > lens->setup.range)
        return false;
    float tile = lens_wall_height(lens, depth); // the size of one tile there, in pixels
    float floor = ((float)lens->height + tile) / 2, width = sprite->width * tile;
    float left = lens_column_of_angle(lens, angle) - width / 2;
    *billboard = (Billboard){sprite, depth,
                             left,   floor - (sprite->z + sprite->height) * tile,
                             width,  sprite->height * tile};
    billboard->first = (int)clamp_float(ceilf(left - 0.5F), 0, (float)lens->width);
    billboard->end = (int)clamp_float(ceilf(left + width - 0.5F), 0, (float)lens->width);
    return billboard->first < billboard->end;
}

int sprites_place(const Fan *fan, Billboard billboards[MOST_SPRITES])
{
    int count = 0;
    for (int i = 0; i < fan->scene->sprite_count; i++) {
        Billboard next;
        if (!place(&fan->lens, &fan->scene->sprites[i], &next) ||
            (count == MOST_SPRITES && next.depth > billboards[count - 1].depth))
            continue;
        count = min_int(count + 1, MOST_SPRITES);
        int at = count - 1;
        for (; at > 0 && billboards[at - 1].depth >= next.depth; at--)
            billboards[at] = billboards[at - 1];
        billboards[at] = next;
    }
    return count;
}

bool billboard_is_behind_wall(const Fan *fan, const Billboard *billboard, int column)
{
    return fan->rays[lens_ray_of_column(&fan->lens, column)].depth < billboard->depth;
}

static void draw_billboard(const Fan *fan, const Billboard *billboard, RcFrame frame)
{
    const Setup *setup = &fan->lens.setup;
    const Image *image = billboard->sprite->image;
    Strip strip = {{NULL, 1, image->height},
                   billboard->top,
                   billboard->height,
                   billboard->sprite->glows ? 1 : light_at_depth(setup, billboard->depth)};
    for (int x = billboard->first; x < billboard->end; x++) {
        if (setup->tests_depth && billboard_is_behind_wall(fan, billboard, x))
            continue;
        float along = ((float)x + 0.5F - billboard->left) / billboard->width;
        int column = clamp_int((int)(along * (float)image->width), 0, image->width - 1);
        strip.colors.pixels = image->pixels + (size_t)column * image->stride;
        strip_draw(&strip, frame, x);
    }
}

// From far to near, as a painter would, so that the nearer ones cover the others.
void sprites_draw(const Fan *fan, RcFrame frame)
{
    Billboard billboards[MOST_SPRITES];
    for (int i = sprites_place(fan, billboards) - 1; i >= 0; i--)
        draw_billboard(fan, &billboards[i], frame);
}
