// The reference's picture of a map with heights, against a ray for each pixel that is tried on
// every solid of the map. Each texel's colour says which picture it is from, and where in that.
#include "random_scene.h"
#include "render/depth.h"
#include "support/test.h"

enum { TEXELS = 16, WIDTH = 48, HEIGHT = 36, SKY = 255, SPRITE = 254 };
enum { WALL, FLOOR, CEILING, RISER, LINTEL, TOP, UNDERSIDE, PICTURES };

typedef struct {
    double x, y, z;
} Triple;

typedef struct {
    Triple from, way; // the way gains one tile in depth
    double depth;     // of the nearest so far
    int picture;
    double u, v; // in tiles; negative where the test does not say
} Shot;

static const Image *labelled(Maker *maker, int picture)
{
    Color *pixels = ARENA_NEW(&maker->arena, Color, TEXELS * TEXELS);
    for (int i = 0; i < TEXELS * TEXELS; i++)
        pixels[i] = OPAQUE | picture << 16 | i / TEXELS << 8 | i % TEXELS;
    return arena_copy(&maker->arena, &(Image){pixels, TEXELS, TEXELS, TEXELS}, sizeof(Image));
}

static Scene labelled_scene(Maker *maker)
{
    Scene scene = random_scene(maker, (RcFrame){NULL, WIDTH, HEIGHT});
    for (int i = 0; i < scene.tile_count; i++) {
        const Image *own[PICTURES];
        for (int part = 0; part < PICTURES; part++)
            own[part] = labelled(maker, i * PICTURES + part);
        const SceneTile *old = &scene.tiles[i];
        *(SceneTile *)old =
            (SceneTile){old->shape,          {own[WALL], own[WALL], own[WALL], own[WALL]},
                        .floor = own[FLOOR], own[CEILING],
                        old->radius,         .riser = own[RISER],
                        own[LINTEL],         own[TOP],
                        own[UNDERSIDE]};
    }
    for (int i = 0; i < scene.sprite_count; i++) {
        SceneSprite *sprite = (SceneSprite *)&scene.sprites[i];
        *sprite = (SceneSprite){labelled(maker, SPRITE), sprite->x,     sprite->y, sprite->z,
                                sprite->width,           sprite->height};
    }
    for (int i = 0; i < grid_size(&scene.grid); i++)
        scene.grid.heights[i].mover = 0;
    scene.light = NULL;
    scene.overlay_count = 0;
    scene.fog_density = 0;
    scene.side_light = 1;
    scene.sky = labelled(maker, SKY);
    scene.beyond = NULL;
    return scene;
}

static Triple along(const Shot *shot, double depth)
{
    return (Triple){shot->from.x + shot->way.x * depth, shot->from.y + shot->way.y * depth,
                    shot->from.z + shot->way.z * depth};
}

// Solids are tried from the bottom up, so of two faces at one height, the one on the eye's side
// wins.
static void offer(Shot *shot, double depth, int picture, double u, double v)
{
    if (depth > 0 && depth < shot->depth - shot->way.z * 1e-9)
        *shot = (Shot){shot->from, shot->way, depth, picture, u, v};
}

static double wrapped(double value)
{
    return value - floor(value);
}

typedef struct {
    Triple low, high;
    int side, top, underside; // pictures
    double anchor;
    bool has_plain_sides; // so that the test knows where in its picture each place is
} Box;

static void try_box(Shot *shot, Box box)
{
    const double *from = &shot->from.x, *way = &shot->way.x, *low = &box.low.x, *high = &box.high.x;
    double in = -INFINITY, out = INFINITY;
    int axis = 0;
    for (int i = 0; i < 3; i++) {
        double a = (low[i] - from[i]) / way[i], b = (high[i] - from[i]) / way[i];
        if (fmin(a, b) > in)
            in = fmin(a, b), axis = i;
        out = fmin(out, fmax(a, b));
    }
    Triple at = along(shot, in);
    double u = axis ? (way[1] > 0 ? -at.x : at.x) : way[0] > 0 ? at.y : -at.y;
    if (in <= out && axis == 2)
        offer(shot, in, way[2] < 0 ? box.top : box.underside, wrapped(at.x), wrapped(at.y));
    else if (in <= out)
        offer(shot, in, box.side, box.has_plain_sides ? wrapped(u) : -1,
              wrapped(box.anchor - at.z));
}

static void try_column(Shot *shot, Box box, double radius)
{
    Triple off = {shot->from.x - box.low.x - 0.5, shot->from.y - box.low.y - 0.5};
    double a = shot->way.x * shot->way.x + shot->way.y * shot->way.y,
           b = off.x * shot->way.x + off.y * shot->way.y;
    double root = sqrt(b * b - a * (off.x * off.x + off.y * off.y - radius * radius));
    double in = (-b - root) / a, out = (-b + root) / a,
           cap = (box.high.z - shot->from.z) / shot->way.z;
    if (along(shot, in).z >= box.low.z && along(shot, in).z < box.high.z)
        offer(shot, in, box.side, -1, wrapped(box.anchor - along(shot, in).z));
    if (shot->way.z < 0 && cap >= in && cap <= out)
        offer(shot, cap, box.top, wrapped(along(shot, cap).x), wrapped(along(shot, cap).y));
}

// `box` is as wide as the cell.
static void try_fitting(Shot *shot, const Scene *scene, Site site, Box box)
{
    const Cell *cell = grid_at(&scene->grid, site);
    const SceneTile *tile = &scene->tiles[cell->tile];
    double opening = tile->shape == SHAPE_DOOR ? scene->door_openings[cell->door] : 0;
    if (tile->shape == SHAPE_COLUMN) {
        try_column(shot, box, tile->radius);
        return;
    }
    if (cell->flags & CELL_NORTH_SOUTH)
        box.low.y += opening, box.high.x = box.low.x += 0.5;
    else
        box.low.x += opening, box.high.y = box.low.y += 0.5;
    try_box(shot, box);
}

static double height(Fixed z)
{
    return (double)z / FIXED_ONE;
}

static void try_square(Shot *shot, const Scene *scene, int x, int y)
{
    Stack stack;
    grid_stack(&scene->grid, x, y, &stack);
    for (int i = 0; i < stack.count; i++) {
        const Slab *slab = &stack.slabs[i];
        Site site = {x, y, slab->storey};
        const Heights *own = grid_heights(&scene->grid, site);
        int tile = grid_at(&scene->grid, site)->tile * PICTURES,
            ground = grid_at(&scene->grid, site)->ground * PICTURES;
        Box box = {{x, y, height(slab->low)},
                   {x + 1, y + 1, height(slab->high)},
                   tile + RISER,
                   ground + FLOOR,
                   tile + UNDERSIDE,
                   height(scene->grid.levels[site.storey]),
                   true};
        if (slab->is_ceiling)
            box.side = tile + LINTEL, box.top = tile + TOP, box.underside = ground + CEILING;
        else if (own->filling == FILLED_WITH_WALL)
            box.side = tile + WALL, box.top = tile + TOP;
        try_box(shot, box);
        double top =
            fmin(height(slab->high + own->top - own->floor), height(stack_ceiling(&stack, i)));
        if (grid_fitting(&scene->grid, x, y, slab) && top > box.high.z)
            try_fitting(shot, scene, site,
                        (Box){{x, y, box.high.z},
                              {x + 1, y + 1, top},
                              tile + WALL,
                              tile + TOP,
                              0,
                              box.high.z});
    }
}

static void try_sprites(Shot *shot, const Scene *scene, Triple ahead)
{
    for (const SceneSprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count;
         sprite++) {
        double depth = (sprite->x - shot->from.x) * ahead.x + (sprite->y - shot->from.y) * ahead.y;
        Triple at = along(shot, depth);
        if (depth >= 0.1 && hypot(at.x - sprite->x, at.y - sprite->y) < sprite->width / 2 &&
            at.z >= sprite->z && at.z < sprite->z + sprite->height)
            offer(shot, depth, SPRITE, -1, -1);
    }
}

static Shot shoot(const Scene *scene, const Camera *camera, double x, double y)
{
    double angle = camera->angle * M_PI / 180, across = (x - WIDTH / 2.0) / camera->focal_x;
    Triple ahead = {cos(angle), -sin(angle)};
    Shot shot = {{camera->x, camera->y, camera->z},
                 {ahead.x - ahead.y * across, ahead.y + ahead.x * across,
                  (HEIGHT / 2.0 - y) / camera->focal_y + tan(camera->pitch * M_PI / 180)},
                 INFINITY,
                 SKY,
                 -1,
                 -1};
    for (int i = 0; i < scene->grid.width * scene->grid.height; i++)
        try_square(&shot, scene, i % scene->grid.width, i / scene->grid.width);
    try_sprites(&shot, scene, ahead);
    return shot;
}

static bool is_near(double wanted, int texel)
{
    double apart = fabs(wanted * TEXELS - texel - 0.5);
    return wanted < 0 || fmin(apart, TEXELS - apart) < 1;
}

static bool agrees(Shot shot, Color color, float depth)
{
    return shot.picture == (int)(color >> 16 & 255) && is_near(shot.u, color >> 8 & 255) &&
           is_near(shot.v, color & 255) &&
           (shot.picture == SKY ? isinf(depth)
                                : fabs(depth - shot.depth) < 0.002 + shot.depth / 50);
}

// A pixel whose middle is all but on an edge may go either way.
static bool is_right(const Scene *scene, const Camera *camera, int x, int y, Color color,
                     float depth)
{
    static const double nudges[][2] = {
        {1e-7, 1e-7}, {0.002, 0.003}, {-0.002, 0.003}, {0.003, -0.002}, {-0.003, -0.002}};
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        if (agrees(shoot(scene, camera, x + 0.5 + nudges[i][0], y + 0.5 + nudges[i][1]), color,
                   depth))
            return true;
    }
    return false;
}

// In a room with no fitting, and off its edges.
static bool find_camera(Maker *maker, const Scene *scene, Camera *camera)
{
    *camera = random_camera(maker, scene, (RcFrame){NULL, WIDTH, HEIGHT});
    camera->x += 0.013F;
    camera->y += 0.017F;
    camera->z += 0.011F;
    camera->rays = 0;
    camera->sprite_near = 0.1F;
    Stack stack;
    grid_stack(&scene->grid, (int)camera->x, (int)camera->y, &stack);
    const Heights *fitting = grid_fitting(&scene->grid, (int)camera->x, (int)camera->y,
                                          &stack.slabs[stack_space_at(&stack, FIXED(camera->z))]);
    return stack_is_open_at(&stack, FIXED(camera->z)) &&
           (!fitting || fitting->top < FIXED(camera->z));
}

static void the_reference_shows_what_rays_meet(void **state)
{
    (void)state;
    Renderer *renderer = renderer_new("reference", NULL);
    int seen[PICTURES] = {0}, sprites = 0;
    for (int seed = 0; seed < 120; seed++) {
        Maker maker = {.seed = seed, .has_heights = true};
        Scene scene = labelled_scene(&maker);
        Camera camera;
        Color pixels[WIDTH * HEIGHT];
        float depths[WIDTH * HEIGHT];
        scene.block_count = 0;
        for (int i = 0; i < grid_size(&scene.grid); i++) {
            scene.grid.cells[i].flags &= (uint8_t)~CELL_PUSHED;
            refill(&scene, i, scene.grid.heights[i].filling == FILLED_WITH_AIR);
        }
        bool is_fit = find_camera(&maker, &scene, &camera);
        assert_true(
            render_scene(renderer, &scene, &camera, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}));
        assert_true(
            depth_draw(&scene, &camera, (RcDepthFrame){depths, WIDTH, HEIGHT, WIDTH}, HEIGHT));
        for (int i = 0; is_fit && i < WIDTH * HEIGHT; i++) {
            int picture = (int)(pixels[i] >> 16 & 255);
            if (!is_right(&scene, &camera, i % WIDTH, i / WIDTH, pixels[i], depths[i])) {
                Shot shot = shoot(&scene, &camera, i % WIDTH + 0.5, floor((double)i / WIDTH) + 0.5);
                fail_msg("seed %d, pixel %d,%d: %06x at %g, but a ray meets picture %02x at %g,%g "
                         "and %g",
                         seed, i % WIDTH, i / WIDTH, pixels[i] & ~OPAQUE, depths[i], shot.picture,
                         shot.u * TEXELS, shot.v * TEXELS, shot.depth);
            }
            seen[picture % PICTURES] += picture < SPRITE;
            sprites += picture == SPRITE;
        }
        maker_free(&maker);
    }
    for (int part = 0; part < PICTURES; part++)
        assert_true(seen[part] > 500);
    assert_true(sprites > 500);
    renderer_free(renderer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_reference_shows_what_rays_meet)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
