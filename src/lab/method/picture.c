#include "lab/method/picture.h"

#include "lab/method/dda.h"
#include "lab/method/sprites.h"
#include "ui/canvas.h"
#include "ui/color.h"

#define EDGE_OF_THE_MAP 0xff39414fU
#define DARK_SIDE 0.68F
#define WITHIN_A_WALL 0.25F

enum { STRIPES = 16, MOST_LAYERS = 4 };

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
static void draw_wall(const Fan *fan, int index, const Impact *impact, const Color *tile_colors,
                      RcFrame frame)
{
    const Lens *lens = &fan->lens;
    float depth = lens_depth(lens, impact->distance, fan->rays[index].angle);
    float height = lens_wall_height(lens, depth);
    Color plain[STRIPES];
    Color flat = impact->tile == OUTSIDE ? EDGE_OF_THE_MAP : tile_colors[impact->tile];
    Strip strip = {.colors = strip_colors(fan, impact, flat, plain),
                   .top = ((float)frame.height - height) / 2,
                   .height = height,
                   .light = light_at_depth(&lens->setup, depth)};
    if (impact->distance == 0)
        strip.light = WITHIN_A_WALL;
    else if (lens->setup.shades_sides)
        strip.light *= light_on_side(fan->scene, impact);
    for (int x = lens_first_column(lens, index); x < lens_first_column(lens, index + 1); x++)
        strip_draw(&strip, frame, x);
}

static bool has_holes(const Fan *fan, const Impact *impact)
{
    return fan->lens.setup.look == LOOK_TEXTURES && impact->tile != OUTSIDE &&
           (impact->shape == SHAPE_THIN || fan->scene->tiles[impact->tile].see_through);
}

// Past a fence or a grille the ray is cast again, and what it finds there is drawn first.
static void draw_walls(const Fan *fan, int index, const Color *tile_colors, RcFrame frame)
{
    const FanRay *ray = &fan->rays[index];
    Impact impacts[MOST_LAYERS] = {ray->impact};
    int last = 0;
    for (; last + 1 < MOST_LAYERS && impacts[last].found && has_holes(fan, &impacts[last]);
         last++) {
        float gone = impacts[last].distance + 0.01F;
        impacts[last + 1] = dda_cast(fan->scene, vec_along(fan->lens.eye, ray->direction, gone),
                                     ray->direction, fan->lens.setup.range - gone);
        impacts[last + 1].distance += gone;
    }
    for (; last >= 0; last--) {
        if (impacts[last].found)
            draw_wall(fan, index, &impacts[last], tile_colors, frame);
    }
}

void picture_draw(const Fan *fan, const Color *tile_colors, RcFrame frame)
{
    draw_backdrop(fan, frame);
    for (int i = 0; i < fan->lens.rays; i++)
        draw_walls(fan, i, tile_colors, frame);
    if (fan->lens.setup.shows_sprites)
        sprites_draw(fan, frame);
}
