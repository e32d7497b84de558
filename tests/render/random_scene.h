// Seeded scenes and cameras with every feature of the renderer in them. All live in the arena.
#pragma once

#include <math.h>

#include "baking.h"
#include "base/random.h"
#include "content/mosaic.h"
#include "content/texture.h"
#include "render/render.h"

typedef struct {
    Arena arena;
    uint32_t seed;
    LightMap light;
    bool has_heights;
    int side; // of most pictures; or 0 for any
} Maker;

static int pick(Maker *maker, int low, int high)
{
    return random_between(&maker->seed, low, high);
}

static bool one_in(Maker *maker, int count)
{
    return pick(maker, 1, count) == 1;
}

// Often a round number, since those put rays exactly on corners and edges.
static float pick_float(Maker *maker, float low, float high)
{
    int steps = one_in(maker, 4) ? 8 : 100003;
    return low + (high - low) * (float)pick(maker, 0, steps) / (float)steps;
}

static int random_side(Maker *maker)
{
    if (maker->side)
        return maker->side;
    return one_in(maker, 2) ? 1 << pick(maker, 0, 7) : pick(maker, 1, 90);
}

// Noise, with holes, and often with an empty margin. It ends where its last pixel does.
static const Image *random_image(Maker *maker)
{
    bool flat = one_in(maker, 4);
    int width = flat ? 1 : random_side(maker), height = flat ? 1 : random_side(maker);
    int stride = height + pick(maker, 0, 2), margin = one_in(maker, 2) ? pick(maker, 0, 45) : 0;
    Color *pixels = ARENA_NEW(&maker->arena, Color, (width - 1) * stride + height);
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) {
            bool inside = min_int(x, width - 1 - x) >= width * margin / 100 &&
                          min_int(y, height - 1 - y) >= height * margin / 100;
            pixels[x * stride + y] = random_next(&maker->seed) >> !inside;
        }
    }
    Image image = {pixels, width, height, stride};
    if (!one_in(maker, 4))
        image_outline(&image, &maker->arena);
    if (!one_in(maker, 4))
        image = image_with_smaller_copies(&image, &maker->arena);
    return arena_copy(&maker->arena, &image, sizeof image);
}

typedef struct {
    RowSource source;
    uint32_t seed;
    int width, y;
    int clump; // the side of the squares that are air or not
    uint8_t air;
} RandomRows;

static const char *read_random_row(RowSource *source, uint8_t *row)
{
    RandomRows *rows = (RandomRows *)source;
    for (int x = 0; x < rows->width; x++) {
        uint32_t clump = (uint32_t)(x / rows->clump * 977 + rows->y / rows->clump);
        row[x] = random_next(&clump) % 3 ? rows->air : (uint8_t)random_next(&rows->seed);
    }
    rows->y++;
    return NULL;
}

// As often as not, part of a mosaic that is still to be decoded.
static const Image *random_sprite(Maker *maker)
{
    if (one_in(maker, 2))
        return random_image(maker);
    int width = one_in(maker, 8) ? pick(maker, 200, 600) : random_side(maker);
    int height = random_side(maker), left = pick(maker, 0, 40), top = pick(maker, 0, 40);
    RandomRows rows = {{read_random_row},
                       random_next(&maker->seed),
                       left + width + pick(maker, 0, 20),
                       .clump = pick(maker, 1, 40),
                       .air = (uint8_t)pick(maker, 0, 255)};
    Color palette[MOSAIC_COLORS], solid = one_in(maker, 2) ? OPAQUE : 1U << 24;
    for (int i = 0; i < MOSAIC_COLORS; i++)
        palette[i] = random_next(&maker->seed) | solid;
    palette[rows.air] &= one_in(maker, 6) ? UINT32_MAX : ~OPAQUE;
    int all_rows = top + height + pick(maker, 0, 20);
    Mosaic *mosaic = mosaic_new(rows.width, all_rows, palette, MOSAIC_COLORS,
                                blocks_for(rows.width) * blocks_for(all_rows), &maker->arena);
    mosaic_set_source(mosaic, arena_copy(&maker->arena, &rows, sizeof rows));
    Image whole = mosaic_image(mosaic), part = image_part(&whole, left, top, width, height);
    return arena_copy(&maker->arena, &part, sizeof part);
}

static SceneTile random_tile(Maker *maker, Shape shape)
{
    SceneTile tile = {shape};
    const Image *face = random_image(maker);
    for (int side = 0; side < SIDES; side++) {
        tile.faces[side] = one_in(maker, 4) ? random_image(maker) : face;
        tile.jambs[side] = shape == SHAPE_DOOR && one_in(maker, 2) ? random_image(maker) : NULL;
    }
    tile.floor = one_in(maker, 12) ? NULL : random_image(maker);
    tile.ceiling = one_in(maker, 3) ? NULL : random_image(maker);
    tile.radius = pick_float(maker, 0, 0.5F);
    tile.see_through = one_in(maker, 2);
    tile.glows = one_in(maker, 6);
    if (maker->has_heights) {
        const Image **more[] = {&tile.riser, &tile.lintel, &tile.top, &tile.underside,
                                &tile.surface};
        for (int i = 0; i < COUNT_OF(more); i++)
            *more[i] = one_in(maker, 2) ? random_image(maker) : NULL;
        tile.opacity = pick_float(maker, 0, 1);
        tile.has_own_ceiling = one_in(maker, 2);
    }
    return tile;
}

static void add_map(Maker *maker, Scene *scene)
{
    static const Shape shapes[] = {SHAPE_OPEN, SHAPE_OPEN, SHAPE_BLOCK, SHAPE_BLOCK,
                                   SHAPE_DOOR, SHAPE_DOOR, SHAPE_THIN,  SHAPE_COLUMN};
    enum { DOORS = 5 };
    SceneTile *tiles = ARENA_NEW(&maker->arena, SceneTile, COUNT_OF(shapes));
    for (int i = 0; i < COUNT_OF(shapes); i++)
        tiles[i] = random_tile(maker, shapes[i]);
    bool is_even = one_in(maker, 3); // one floor and one ceiling, which kernels treat apart
    for (int i = 1; is_even && i < COUNT_OF(shapes); i++) {
        tiles[i].floor = tiles[0].floor;
        tiles[i].ceiling = tiles[0].ceiling;
    }
    float *openings = ARENA_NEW(&maker->arena, float, DOORS);
    for (int i = 1; i < DOORS; i++)
        openings[i] = pick_float(maker, 0, 1);
    Grid grid = {NULL, pick(maker, 1, 24), pick(maker, 1, 24), 1};
    if (maker->has_heights)
        grid.storeys = one_in(maker, 20) ? MAX_STOREYS : pick(maker, 1, 4);
    grid.cells = ARENA_NEW(&maker->arena, Cell, grid_size(&grid));
    int sparseness = pick(maker, 1, 20), evenness = pick(maker, 1, 8);
    bool only_thin = one_in(maker, 10); // more of them in a column than are drawn
    for (int i = 0; i < grid_size(&grid); i++) {
        Cell *cell = &grid.cells[i];
        cell->tile = (uint16_t)(only_thin ? 6 : one_in(maker, sparseness) ? pick(maker, 1, 7) : 0);
        cell->ground = (uint16_t)(one_in(maker, evenness) ? pick(maker, 1, 7) : 0);
        cell->door = (uint16_t)pick(maker, 0, DOORS - 1);
        cell->flags = one_in(maker, 2) ? CELL_NORTH_SOUTH : 0;
    }
    scene->grid = grid;
    scene->tiles = tiles;
    scene->tile_count = COUNT_OF(shapes);
    scene->door_openings = openings;
}

static void add_blocks(Maker *maker, Scene *scene)
{
    scene->block_count = scene->grid.width > 1 ? pick(maker, 0, 2) : 0;
    SceneBlock *blocks = ARENA_NEW(&maker->arena, SceneBlock, scene->block_count);
    for (int i = 0; i < scene->block_count; i++) {
        int x = pick(maker, 0, scene->grid.width - 2), y = pick(maker, 0, scene->grid.height - 1);
        blocks[i] = (SceneBlock){(float)x + pick_float(maker, 0, 1), (float)y, 2};
        grid_cell(&scene->grid, x, y)->flags |= CELL_PUSHED;
        grid_cell(&scene->grid, x + 1, y)->flags |= CELL_PUSHED;
    }
    scene->blocks = blocks;
}

// Often a round number, so that edges meet and line up with the eye.
static Fixed random_height(Maker *maker, float most)
{
    return one_in(maker, 4) ? FIXED(pick_float(maker, 0, most))
                            : pick(maker, 0, (int)(most * 4)) * FIXED(0.25);
}

static Heights random_heights(Maker *maker, Fixed lowest, bool is_ground)
{
    Heights own = {is_ground ? BEDROCK : lowest + random_height(maker, 1.5F)};
    own.floor = (is_ground ? -FIXED_HALF : own.base) + random_height(maker, is_ground ? 1 : 0.5F);
    own.top = own.floor + random_height(maker, 1.5F);
    own.ceiling = one_in(maker, 2) ? OPEN_SKY : own.floor + random_height(maker, 2);
    own.roof = own.ceiling == OPEN_SKY ? OPEN_SKY : own.ceiling + random_height(maker, 0.5F);
    own.surface = one_in(maker, 4) ? own.floor + random_height(maker, 0.75F) : BEDROCK;
    own.mover = one_in(maker, 30) ? 1 : 0;
    return own;
}

static void refill(Scene *scene, int index, bool is_air)
{
    const Cell *cell = &scene->grid.cells[index];
    Filling filling = cell->flags & CELL_PUSHED ? FILLED_WITH_FITTING
                                                : filling_of(scene->tiles[cell->tile].shape);
    scene->grid.heights[index].filling = (uint8_t)(is_air ? FILLED_WITH_AIR : filling);
}

// Many squares are like the one before, as in a street or a hall.
static void add_heights(Maker *maker, Scene *scene)
{
    Grid *grid = &scene->grid;
    int squares = grid->width * grid->height, sameness = pick(maker, 1, 12),
        airiness = pick(maker, 1, 5);
    grid->heights = ARENA_NEW(&maker->arena, Heights, grid_size(grid));
    grid->prints = ARENA_NEW(&maker->arena, uint32_t, (grid->width + 2) * (grid->height + 2));
    for (int square = 0; square < squares; square++) {
        int like = square >= grid->width && one_in(maker, 2) ? square - grid->width : square - 1;
        bool is_alike = like >= 0 && !one_in(maker, sameness);
        Fixed lowest = 0;
        for (int storey = 0, i = square; storey < grid->storeys; storey++, i += squares) {
            Heights *own = &grid->heights[i];
            *own = is_alike ? grid->heights[i - square + like]
                            : random_heights(maker, lowest, !storey);
            refill(scene, i,
                   is_alike ? own->filling == FILLED_WITH_AIR : storey && !one_in(maker, airiness));
            if (own->filling != FILLED_WITH_AIR)
                lowest =
                    max_int(heights_tread(own), own->ceiling == OPEN_SKY ? own->floor : own->roof);
            grid->levels[storey] = storey * FIXED(1.25);
        }
        grid_reprint(grid, square % grid->width, square / grid->width);
    }
    Shift *shifts = ARENA_NEW(&maker->arena, Shift, 2);
    shifts[0] = (Shift){-random_height(maker, 0.25F), -random_height(maker, 0.25F)};
    shifts[1] = (Shift){random_height(maker, 2), -random_height(maker, 2)};
    scene->lags = shifts;
    scene->moved = shifts + 1;
    scene->beyond = one_in(maker, 2) ? random_image(maker) : NULL;
    scene->beyond_z = pick_float(maker, -1, 1);
}

static void add_pictures(Maker *maker, Scene *scene, RcFrame frame)
{
    scene->sprite_count = pick(maker, 0, 30);
    SceneSprite *sprites = ARENA_NEW(&maker->arena, SceneSprite, scene->sprite_count);
    for (SceneSprite *sprite = sprites; sprite < sprites + scene->sprite_count; sprite++) {
        sprite->image = random_sprite(maker);
        sprite->x = pick_float(maker, 0, (float)scene->grid.width);
        sprite->y = pick_float(maker, 0, (float)scene->grid.height);
        sprite->z = pick_float(maker, -0.2F, maker->has_heights ? 3 : 0.6F);
        sprite->width = pick_float(maker, 0, 2);
        sprite->height = pick_float(maker, 0, 2);
        sprite->advance = pick_float(maker, 0, 0.25F);
        sprite->glows = one_in(maker, 4);
        sprite->flash = one_in(maker, 4) ? pick_float(maker, 0, 1) : 0;
    }
    scene->sprites = sprites;
    scene->overlay_count = pick(maker, 0, 2);
    SceneOverlay *overlays = ARENA_NEW(&maker->arena, SceneOverlay, scene->overlay_count);
    for (SceneOverlay *overlay = overlays; overlay < overlays + scene->overlay_count; overlay++) {
        overlay->image = random_sprite(maker);
        overlay->x = pick_float(maker, -0.5F, 1) * (float)frame.width;
        overlay->y = pick_float(maker, -0.5F, 1) * (float)frame.height;
        overlay->width = pick_float(maker, 0, 1) * (float)frame.width;
        overlay->height = pick_float(maker, 0, 1) * (float)frame.height;
        overlay->lit = one_in(maker, 2);
    }
    scene->overlays = overlays;
}

static void add_light(Maker *maker, Scene *scene)
{
    Lamp lamps[6] = {0};
    for (Lamp *lamp = lamps; lamp < lamps + COUNT_OF(lamps); lamp++) {
        lamp->x = pick_float(maker, -1, (float)scene->grid.width);
        lamp->y = pick_float(maker, -1, (float)scene->grid.height);
        lamp->radius = pick_float(maker, 0, 6);
        lamp->color = random_next(&maker->seed);
        lamp->brightness = pick_float(maker, 0, 4);
        lamp->z = maker->has_heights ? pick_float(maker, 0, 4) : 0;
    }
    if (light_map_bake(&maker->light, scene, random_next(&maker->seed), lamps, 4) &&
        light_map_shine(&maker->light, scene, lamps + 4, 2))
        scene->light = &maker->light;
}

static Scene random_scene(Maker *maker, RcFrame frame)
{
    Scene scene = {.outside = random_image(maker)};
    add_map(maker, &scene);
    add_blocks(maker, &scene);
    if (maker->has_heights)
        add_heights(maker, &scene);
    add_pictures(maker, &scene, frame);
    scene.sky = one_in(maker, 3) ? NULL : random_image(maker);
    scene.side_light = one_in(maker, 2) ? 1 : pick_float(maker, 0, 1);
    scene.fog = random_next(&maker->seed);
    scene.fog_density = one_in(maker, 2) ? 0 : pick_float(maker, 0, 0.2F);
    if (one_in(maker, 2))
        add_light(maker, &scene);
    return scene;
}

static Camera random_camera(Maker *maker, const Scene *scene, RcFrame frame)
{
    Camera camera = {0};
    camera.x = pick_float(maker, 0, (float)scene->grid.width - 0.5F);
    camera.y = pick_float(maker, 0, (float)scene->grid.height - 0.5F);
    camera.z = one_in(maker, 2) ? 0.5F : pick_float(maker, 0, maker->has_heights ? 6 : 1);
    camera.angle = pick_float(maker, 0, 360);
    camera.pitch = one_in(maker, 2) ? 0 : pick_float(maker, -30, 30);
    camera.focal_x = pick_float(maker, 0.2F, 2) * (float)frame.width;
    camera.focal_y = camera.focal_x * pick_float(maker, 0.8F, 1.2F);
    camera.sprite_near = pick_float(maker, 0, 0.4F);
    camera.rays = one_in(maker, 8) ? pick(maker, 1, frame.width + 5) : 0;
    camera.smooths = !one_in(maker, 3);
    return camera;
}

static void maker_free(Maker *maker)
{
    arena_clear(&maker->arena);
    light_map_free(&maker->light);
}
