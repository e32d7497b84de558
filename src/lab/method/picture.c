#include "lab/method/picture.h"

#include "lab/method/cast.h"
#include "ui/canvas.h"
#include "ui/color.h"
#include "ui/vec.h"

// ---- Strips -------------------------------------------------------------------------------------

#define DARKEST 0.12F

// The first and last pixels are only partly covered. Blending them keeps a wall's edges smooth.
static void draw_end(Color *pixel, Color color, uint32_t light, float covered)
{
    if (color_is_solid(color))
        *pixel = color_blend(*pixel, color_dim(color, light), (uint32_t)(covered * FULL));
}

void strip_draw(const WallStrip *strip, RcFrame frame, int x)
{
    const Image *colors = &strip->colors;
    int last_color = strip->colors.height - 1;
    float top = clamp_float(strip->top, 0, (float)frame.height);
    float bottom = clamp_float(strip->top + strip->height, 0, (float)frame.height);
    int first = (int)ceilf(top), end = (int)bottom;
    if (first > end || top == bottom)
        return;
    uint32_t light = (uint32_t)(strip->light * FULL);
    Color *column = frame.pixels + x;
    if (first > 0)
        draw_end(&column[(first - 1) * frame.stride], image_pixel(colors, 0, 0), light,
                 (float)first - top);
    if (end < frame.height)
        draw_end(&column[end * frame.stride], image_pixel(colors, 0, last_color), light,
                 bottom - (float)end);

    // Walk down the screen a pixel at a time, and down the colours by a fixed-point share of one.
    float colors_a_pixel = (float)strip->colors.height / fmaxf(strip->height, 1);
    Fixed along = FIXED(((float)first + 0.5F - strip->top) * colors_a_pixel);
    Fixed step = FIXED(colors_a_pixel);
    for (int y = first; y < end; y++, along += step) {
        Color color = image_pixel(colors, 0, min_int(fixed_floor(along), last_color));
        prefetch(&column[y * frame.stride], 8 * frame.stride); // the rows lie far apart in memory
        if (color_is_solid(color))
            column[y * frame.stride] = color_dim(color, light);
    }
}

float light_at_depth(const Setup *setup, float depth)
{
    return setup->shades_distance ? clamp_float(1.1F - depth / setup->range, DARKEST, 1) : 1;
}

// ---- Sprites ------------------------------------------------------------------------------------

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
    WallStrip strip = {{0},
                       billboard->top,
                       billboard->height,
                       billboard->sprite->glows ? 1 : light_at_depth(setup, billboard->depth)};
    for (int x = billboard->first; x < billboard->end; x++) {
        if (setup->tests_depth && billboard_is_behind_wall(fan, billboard, x))
            continue;
        float along = ((float)x + 0.5F - billboard->left) / billboard->width;
        int column = clamp_int((int)(along * (float)image->width), 0, image->width - 1);
        strip.colors = image_part(image, column, 0, 1, image->height);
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

// ---- The picture --------------------------------------------------------------------------------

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
        return image_part(texture, column, 0, 1, texture->height);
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
    WallStrip strip = {.colors = strip_colors(fan, impact, flat, plain),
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
