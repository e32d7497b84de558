#include "lab/method/relief.h"

#include "base/bytes.h"

#define WITHIN_A_STEP 1.001F // the two walks round their distances differently

// ---- Cutting a map with heights at the eye ------------------------------------------------------

// What is solid at the eye's height is a wall, and what is lower is floor.
static Cell cut_square(const Scene *scene, int x, int y, Fixed eye, uint8_t *storey)
{
    const Grid *grid = &scene->grid;
    Stack stack;
    grid_stack(grid, x, y, &stack);
    const Slab *slab = &stack.slabs[stack.count - 1];
    while (slab > stack.slabs && slab->low > eye)
        slab--;
    Cell cell = *grid_at(grid, (Site){x, y, *storey = slab->storey});
    const Heights *fitting = grid_fitting(grid, x, y, slab);
    int as_wall = cell.tile + scene->tile_count;
    if (slab->high > eye)
        return (Cell){(uint16_t)(as_wall <= UINT16_MAX ? as_wall : cell.tile), cell.ground};
    if (fitting && fitting->top > eye)
        return cell;
    uint16_t floor = scene->tiles[cell.ground].shape == SHAPE_OPEN
                         ? cell.ground
                         : (uint16_t)(scene->tile_count - 1);
    return (Cell){floor, floor};
}

static SceneTile as_wall(const Scene *scene, SceneTile tile)
{
    const Image *side = tile.riser ? tile.riser : tile.floor ? tile.floor : scene->outside;
    for (Side face = 0; tile.shape != SHAPE_BLOCK && face < SIDES; face++)
        tile.faces[face] = side;
    tile.shape = SHAPE_BLOCK;
    return tile;
}

static void keep_what_is_level(Relief *relief, const Scene *scene)
{
    relief->sprites.count = relief->blocks.count = 0;
    for (int i = 0; i < scene->sprite_count; i++) {
        SceneSprite sprite = scene->sprites[i];
        if (!relief_shows(relief, (Vec){sprite.x, sprite.y}, sprite.z + sprite.height / 2))
            continue;
        sprite.z -= fixed_to_float(relief->feet);
        relief->sprites.items[relief->sprites.count++] = sprite;
    }
    for (int i = 0; i < scene->block_count; i++) {
        const SceneBlock *block = &scene->blocks[i];
        if (relief_site(relief, (int)block->x, (int)block->y).storey == block->storey)
            relief->blocks.items[relief->blocks.count++] = *block;
    }
}

static bool cut(Relief *relief, const Scene *scene, bool is_new)
{
    int width = scene->grid.width, squares = width * scene->grid.height;
    LIST_RESERVE(&relief->arena, relief->cells, squares);
    LIST_RESERVE(&relief->arena, relief->storeys, squares);
    LIST_RESERVE(&relief->arena, relief->tiles, 2 * scene->tile_count);
    LIST_RESERVE(&relief->arena, relief->sprites, scene->sprite_count);
    LIST_RESERVE(&relief->arena, relief->blocks, scene->block_count);
    if (relief->arena.failed)
        return false;
    for (int i = 0; is_new && i < squares; i++)
        relief->cells.items[i] =
            cut_square(scene, i % width, i / width, relief->eye, &relief->storeys.items[i]);
    for (int i = 0; i < scene->tile_count; i++) {
        relief->tiles.items[i] = scene->tiles[i];
        relief->tiles.items[scene->tile_count + i] = as_wall(scene, scene->tiles[i]);
    }
    keep_what_is_level(relief, scene);
    Scene *flat = &relief->flat;
    flat->grid = (Grid){relief->cells.items, width, scene->grid.height, 1};
    flat->tiles = relief->tiles.items;
    flat->tile_count = 2 * scene->tile_count;
    flat->sprites = relief->sprites.items;
    flat->sprite_count = relief->sprites.count;
    flat->blocks = relief->blocks.items;
    flat->block_count = relief->blocks.count;
    return true;
}

Site relief_site(const Relief *relief, int x, int y)
{
    const Grid *grid = &relief->tall.grid;
    bool is_cut = relief->is_cut && grid_contains(grid, x, y);
    return (Site){x, y, is_cut ? relief->storeys.items[y * grid->width + x] : 0};
}

bool relief_shows(const Relief *relief, Vec at, float z)
{
    if (!relief->is_cut)
        return true;
    Space space =
        grid_space_at(&relief->tall.grid, (Position){{FIXED(at.x), FIXED(at.y)}, FIXED(z)});
    return space.floor <= relief->eye && relief->eye < space.ceiling &&
           space.floor > relief->feet - FIXED_ONE;
}

// ---- Giving heights to a flat one ---------------------------------------------------------------

static bool add_heights(Relief *relief, bool is_new)
{
    Scene *tall = &relief->tall;
    Grid *grid = &tall->grid;
    int squares = grid->width * grid->height, prints = (grid->width + 2) * (grid->height + 2);
    LIST_RESERVE(&relief->arena, relief->heights, squares);
    LIST_RESERVE(&relief->arena, relief->prints, prints);
    if (relief->arena.failed)
        return false;
    grid->heights = relief->heights.items;
    grid->prints = relief->prints.items;
    grid->highest = FIXED_ONE;
    tall->light = NULL; // it has no layer for roofs
    for (int i = 0; is_new && i < prints; i++)
        grid->prints[i] = PRINT_OUTSIDE;
    for (int i = 0; is_new && i < squares; i++) {
        const Cell *cell = &grid->cells[i];
        Fixed ceiling = tall->tiles[cell->ground].ceiling ? FIXED_ONE : OPEN_SKY;
        Filling filling = cell->flags & CELL_PUSHED ? FILLED_WITH_FITTING
                                                    : filling_of(tall->tiles[cell->tile].shape);
        grid->heights[i] = (Heights){
            BEDROCK, 0, ceiling, ceiling, FIXED_ONE, BEDROCK, .filling = (uint8_t)filling};
        grid_reprint(grid, i % grid->width, i / grid->width);
    }
    return true;
}

bool relief_set(Relief *relief, const Scene *scene, Fixed feet, Fixed eye, uint32_t layout,
                bool wants_tall)
{
    const Grid *grid = &scene->grid;
    uintptr_t from[] = {(uintptr_t)grid->cells,  layout,     grid->print_sum,
                        grid->heights ? eye : 0, wants_tall, grid_size(grid)};
    uint64_t print = hash_bytes(HASH_START, (Bytes){(const uint8_t *)from, sizeof from});
    bool is_new = print != relief->made_from;
    relief->flat = relief->tall = *scene;
    relief->tall.overlay_count = 0;
    relief->feet = feet;
    relief->eye = eye;
    relief->is_cut = grid->heights;
    bool is_set =
        grid->heights ? cut(relief, scene, is_new) : !wants_tall || add_heights(relief, is_new);
    relief->made_from = is_set ? print : 0;
    relief->is_cut &= is_set;
    return is_set;
}

// ---- The engine's rays --------------------------------------------------------------------------

static Camera camera_of(const Relief *relief, const Lens *lens)
{
    return (Camera){lens->eye.x,   lens->eye.y, fixed_to_float(relief->eye),
                    lens->heading, 0,           lens->focal,
                    lens->focal,   0.1F,        lens->rays};
}

bool relief_draw(Relief *relief, const Lens *lens, RcFrame frame)
{
    Camera camera = camera_of(relief, lens);
    Scene scene = relief->tall;
    scene.sprite_count = lens->setup.shows_sprites ? scene.sprite_count : 0;
    relief->renderer = relief->renderer ? relief->renderer : renderer_new(NULL, NULL);
    return relief->renderer && render_scene(relief->renderer, &scene, &camera, frame);
}

bool relief_trace(Relief *relief, Fan *fan, int ray)
{
    const Lens *lens = &fan->lens;
    FanRay *own = &fan->rays[ray];
    Camera camera = camera_of(relief, lens);
    relief->view = view_new(&relief->tall, &camera, (RcFrame){NULL, lens->width, lens->height});
    if (!trace_column(&relief->view, lens_first_column(lens, ray), &relief->pieces, &relief->arena))
        return false;
    float furthest = 0;
    FOR_EACH (const Piece, piece, relief->pieces) {
        if (piece->kind != PIECE_SKY && isfinite(piece->hit.depth))
            furthest = fmaxf(furthest, piece->hit.depth);
    }
    relief->slant = cosf(own->angle * RADIANS_PER_DEGREE);
    Dda dda = relief->start = dda_start(lens->eye, own->direction);
    for (relief->steps = 0; dda.distance * relief->slant * WITHIN_A_STEP < furthest;
         relief->steps++)
        dda_step(&dda);
    float distance = furthest / relief->slant;
    own->impact =
        (Impact){false, relief->steps, distance, vec_along(lens->eye, own->direction, distance)};
    return true;
}

float relief_depth(const Relief *relief, int step)
{
    Dda dda = relief->start;
    for (int i = 0; i < step; i++)
        dda_step(&dda);
    return step < relief->steps ? dda.distance * relief->slant : INFINITY;
}

bool piece_is_found(const Piece *piece, float depth)
{
    return piece->kind != PIECE_SKY && piece->hit.depth <= depth * WITHIN_A_STEP;
}

int relief_open(const Relief *relief, float depth, Interval open[MOST_INTERVALS])
{
    int count = 0;
    for (int row = 0; row < relief->view.frame.height;) {
        const Piece *piece = relief->pieces.items;
        while (piece->veil || piece->top != row)
            piece++;
        row = piece->end;
        if (piece_is_found(piece, depth))
            continue;
        if (count && (open[count - 1].end == piece->top || count == MOST_INTERVALS))
            open[count - 1].end = row;
        else
            open[count++] = (Interval){piece->top, row};
    }
    return count;
}

void relief_free(Relief *relief)
{
    renderer_free(relief->renderer);
    arena_clear(&relief->arena);
    *relief = (Relief){0};
}
