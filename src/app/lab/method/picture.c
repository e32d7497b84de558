#include "app/lab/method/picture.h"

#include "app/lab/color.h"
#include "app/lab/method/sprites.h"
#include "app/view/canvas.h"

#define EDGE_OF_THE_MAP 0xff39414fU
#define DARK_SIDE 0.68F

enum { STRIPES = 16 };

// Floor and ceiling need no rays: each row shows them as far away as a wall that ends on that row.
static void draw_backdrop(const Fan *fan, RcFrame frame)
{
    const Scene *scene = fan->scene;
    const Lens *lens = &fan->lens;
    const Cell *cell = grid_cell(&scene->grid, floor_int(lens->eye.x), floor_int(lens->eye.y));
    const SceneTile *ground = cell ? &scene->tiles[cell->ground] : &(SceneTile){0};
    Color above = color_of_image(ground->ceiling ? ground->ceiling : scene->sky);
    Color below = color_of_image(ground->floor);
    for (int y = 0; y < frame.height; y++) {
        float wall_height = (float)(2 * y + 1 - frame.height);
        float light = light_at_depth(&lens->setup, lens->focal / fmaxf(fabsf(wall_height), 1));
        frame_fill(frame_part(frame, (Rect){0, y, frame.width, 1}),
                   color_dim(wall_height < 0 ? above : below, (uint32_t)(light * FULL)));
    }
}

// Darkening the faces that look east or west is enough to make every corner stand out.
static float light_on_side(const Scene *scene, const Impact *impact)
{
    float facing_east_or_west = side_dx(impact->side) ? 1 : 0;
    if (impact->shape == SHAPE_COLUMN) {
        float east = (impact->at.x - impact->corner.x - 0.5F) / scene->tiles[impact->tile].radius;
        facing_east_or_west = clamp_float(east * east, 0, 1);
    }
    return 1 - (1 - DARK_SIDE) * facing_east_or_west;
}

// The colours of a strip from top to bottom, as an image one pixel wide. `plain` lends it room.
static Image strip_colors(const Fan *fan, const Impact *impact, Color color, Color plain[STRIPES])
{
    int look = impact->tile == OUTSIDE || impact->distance == 0 ? LOOK_FLAT : fan->lens.setup.look;
    if (look == LOOK_TEXTURES) {
        const Image *texture = impact_texture(fan->scene, impact);
        int column = impact_texture_column(fan->scene, impact);
        return (Image){texture->pixels + (size_t)column * texture->stride, 1, texture->height};
    }
    for (int i = 0; i < STRIPES; i++)
        plain[i] = look == LOOK_STRIPES && i % 2 ? color_dim(color, FULL * 5 / 8) : color;
    return (Image){plain, 1, STRIPES};
}

// The eye is half way up the walls, so every strip is centred on the horizon.
static void draw_wall(const Fan *fan, int index, const Color *tile_colors, RcFrame frame)
{
    const Setup *setup = &fan->lens.setup;
    const FanRay *ray = &fan->rays[index];
    const Impact *impact = &ray->impact;
    Color plain[STRIPES];
    Color flat = impact->tile == OUTSIDE ? EDGE_OF_THE_MAP : tile_colors[impact->tile];
    Strip strip = {.colors = strip_colors(fan, impact, flat, plain),
                   .top = ((float)frame.height - ray->height) / 2,
                   .height = ray->height,
                   .light = light_at_depth(setup, ray->depth)};
    if (setup->shades_sides && impact->distance > 0)
        strip.light *= light_on_side(fan->scene, impact);
    int end = lens_first_column(&fan->lens, index + 1);
    for (int x = lens_first_column(&fan->lens, index); x < end; x++)
        strip_draw(&strip, frame, x);
}

void picture_draw(const Fan *fan, const Color *tile_colors, RcFrame frame)
{
    draw_backdrop(fan, frame);
    for (int i = 0; i < fan->lens.rays; i++) {
        if (fan->rays[i].impact.found)
            draw_wall(fan, i, tile_colors, frame);
    }
    if (fan->lens.setup.shows_sprites)
        sprites_draw(fan, frame);
}
