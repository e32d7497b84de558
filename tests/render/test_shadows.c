// The short cuts in working out light must change nothing.
#include <string.h>

#include "random_scene.h"
#include "render/footprint.h"
#include "support/test.h"

static FloatPoint random_place(Maker *maker, const Scene *scene)
{
    return (FloatPoint){(float)pick(maker, 0, scene->grid.width * 101 - 1) / 101 + 0.001F,
                        (float)pick(maker, 0, scene->grid.height * 4 - 1) / 4 + 0.125F};
}

static Lamp random_lamp(Maker *maker, const Scene *scene)
{
    FloatPoint at = random_place(maker, scene);
    return (Lamp){
        at.x, at.y, pick_float(maker, 1, 7), random_next(&maker->seed), 1, pick_float(maker, 0, 3)};
}

static bool meets_fitting(const Scene *scene, const Walk *walk, int storey, FloatPoint way)
{
    const Cell *cell = grid_at(&scene->grid, (Site){walk->x, walk->y, storey});
    const SceneTile *tile = &scene->tiles[cell->tile];
    FloatPoint middle = {(float)walk->x + 0.5F - walk->from.x,
                         (float)walk->y + 0.5F - walk->from.y};
    if (cell_shape(scene, cell) == SHAPE_COLUMN) {
        float square = tile->radius * tile->radius, aside = cross(middle, way);
        return aside * aside < square * dot(way, way) && dot(middle, middle) > square &&
               dot(middle, way) > 0 && dot(middle, way) < dot(way, way);
    }
    bool constant_x = cell->flags & CELL_NORTH_SOUTH;
    float length = constant_x ? middle.x * walk->pace.x : middle.y * walk->pace.y;
    float along = 0.5F + (constant_x ? way.y * length - middle.y : way.x * length - middle.x);
    return cell_shape(scene, cell) == SHAPE_DOOR && !tile->see_through && length > 0 &&
           length < 1 && along >= scene->door_openings[cell->door] && along <= 1;
}

static bool is_stopped(const Scene *scene, const Walk *walk, FloatPoint way, float low, float high)
{
    const Grid *grid = &scene->grid;
    if (!grid->heights)
        return cell_shape(scene, grid_cell(grid, walk->x, walk->y)) == SHAPE_BLOCK ||
               meets_fitting(scene, walk, 0, way);
    for (int storey = 0; storey < grid->storeys; storey++) {
        const Heights *own = grid_heights(grid, (Site){walk->x, walk->y, storey});
        if (own->filling == FILLED_WITH_FITTING && high >= fixed_to_float(own->base) &&
            low < fixed_to_float(min_int(own->top, own->ceiling)) &&
            meets_fitting(scene, walk, storey, way))
            return true;
    }
    Stack stack;
    grid_stack(grid, walk->x, walk->y, &stack);
    for (int i = 0; i < stack.count; i++) {
        if (low < fixed_to_float(stack.slabs[i].high) && high >= fixed_to_float(stack.slabs[i].low))
            return true;
    }
    return false;
}

// One ray, from square to square.
static bool reaches(const Scene *scene, const Lamp *lamp, FloatPoint way, float z)
{
    Walk walk = walk_start((FloatPoint){lamp->x, lamp->y}, way);
    for (Walk next = walk; walk.length < 1; walk = next) {
        walk_on(&next);
        float in = lamp->z + (z - lamp->z) * walk.length,
              out = lamp->z + (z - lamp->z) * fminf(next.length, 1);
        if (is_stopped(scene, &walk, way, fminf(in, out), fmaxf(in, out)))
            return false;
    }
    return true;
}

// Returns how many of the cell's samples are lit.
static int check_cell(const Scene *scene, const Lamp *lamp, const LitCell *cells, Site site)
{
    Perch perch = light_perch(scene, site.x, site.y, site.storey);
    while (cells && !sites_match(site, (Site){cells->x, cells->y, cells->layer}))
        cells = cells->next;
    int lit = 0;
    for (int i = 0; !perch.is_walled && i < CELL_SAMPLES; i++) {
        int column = i % LIGHT_SAMPLES, row = i / LIGHT_SAMPLES;
        FloatPoint way = {(float)site.x + ((float)column + 0.5F) / LIGHT_SAMPLES - lamp->x,
                          (float)site.y + ((float)row + 0.5F) / LIGHT_SAMPLES - lamp->y};
        float rise = perch.z - lamp->z;
        float square = (dot(way, way) + rise * rise) / (lamp->radius * lamp->radius);
        bool is_lit = square < 1 && reaches(scene, lamp, way, perch.z);
        float strength = is_lit ? (1 - square) * (1 - square) / (1 + 4 * square) : 0;
        assert_float_equal((cells ? cells->strengths[i] : 0), (strength * FULL_STRENGTH), 2);
        lit += is_lit;
    }
    return lit;
}

static void surveys_and_beams_agree_with_single_rays(void **state)
{
    (void)state;
    int lit = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 2};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        const Grid *grid = &scene.grid;
        Lamp lamp = random_lamp(&maker, &scene);
        lamp.y += 0.0137F; // so that no ray goes exactly through a corner
        lamp.z = grid->heights ? lamp.z + 0.0013F : 0;
        lamp.radius *= 3;
        LitCell *cells = NULL;
        footprint_trace(ARENA_NEW(&maker.arena, Tracer, 1), &maker.arena, &scene, &lamp, false,
                        lamp_squares(&lamp, grid->width, grid->height), &cells);
        for (int i = 0; i < grid->width * grid->height * light_layer_count(grid); i++)
            lit += check_cell(&scene, &lamp, cells, grid_site(grid, i));
        maker_free(&maker);
    }
    assert_true(lit > 50000);
}

static bool are_alike(const LightMap *a, const LightMap *b)
{
    return memcmp(a->samples, b->samples, sizeof(Color) * a->width * a->height * a->layers) == 0;
}

static void light_does_not_depend_on_earlier_frames(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 2};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        LightMap used = {0}, fresh = {0};
        Lamp lamps[4] = {0};
        assert_true(light_map_bake(&used, &scene, 0x202020, NULL, 0));
        for (int frame = 0; frame < 20; frame++) {
            FloatPoint at = random_place(&maker, &scene);
            int first = pick(&maker, 0, 2), count = pick(&maker, 0, 4 - first);
            lamps[frame % 4].brightness = pick_float(&maker, 0, 2);
            if (one_in(&maker, 2))
                lamps[pick(&maker, 0, 3)] =
                    (Lamp){at.x - 1, at.y, 5, random_next(&maker.seed), 1, 0.7F};
            else
                ((float *)scene.door_openings)[pick(&maker, 0, 4)] = pick_float(&maker, 0, 1);
            assert_true(light_map_bake(&fresh, &scene, 0x202020, NULL, 0));
            assert_true(light_map_shine(&fresh, &scene, lamps + first, count));
            assert_true(light_map_shine(&used, &scene, lamps + first, count));
            assert_true(are_alike(&used, &fresh));
        }
        light_map_free(&used);
        light_map_free(&fresh);
        maker_free(&maker);
    }
}

static Rect change_a_square(Maker *maker, Scene *scene)
{
    Grid *grid = &scene->grid;
    int index = pick(maker, 0, grid_size(grid) - 1);
    Site site = grid_site(grid, index);
    grid->cells[index].tile = (uint16_t)pick(maker, 0, 7);
    grid->cells[index].ground = (uint16_t)pick(maker, 0, 1);
    if (grid->heights) {
        grid->heights[index] = random_heights(maker, grid->levels[site.storey], !site.storey);
        refill(scene, index, site.storey && one_in(maker, 2));
        grid_reprint(grid, site.x, site.y);
    }
    return (Rect){site.x, site.y, 1, 1};
}

// Changes come faster than they are baked, and some while a district is half done.
static void mending_light_equals_baking_it(void **state)
{
    (void)state;
    int unsettled = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 3};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        LightMap used = {0}, fresh = {0};
        Lamp lamps[8] = {0};
        BakedLamp *baked[COUNT_OF(lamps)] = {0};
        Color ambient = 0x202020;
        assert_true(light_map_start(&used, &scene, ambient));
        for (int round = 0; round < 30; round++) {
            Rect changed = change_a_square(&maker, &scene);
            light_map_note_square(&used, changed.x, changed.y);
            int which = pick(&maker, 0, COUNT_OF(lamps) - 1);
            if (one_in(&maker, 3))
                lamps[which].brightness = (float)pick(&maker, 0, 2);
            else
                lamps[which] = one_in(&maker, 4) ? (Lamp){-1} : random_lamp(&maker, &scene);
            baked[which] = light_map_set_lamp(&used, baked[which], &lamps[which]);
            if (one_in(&maker, 10))
                light_map_set_ambient(&used, ambient = random_next(&maker.seed));
            assert_true(light_map_shine(&used, &scene, lamps, 1));
            Camera eye = {lamps->x, lamps->y};
            unsettled += !light_map_settle(&used, &scene, &eye, pick(&maker, 2, 3000));
            if (round % 3)
                continue;
            for (int frames = 0; !light_map_settle(&used, &scene, &eye, 1000); frames++)
                assert_in_range(frames, 0, 1000);
            assert_true(light_map_bake(&fresh, &scene, ambient, lamps, COUNT_OF(lamps)));
            if (!are_alike(&used, &fresh))
                fail_msg("seed %d, round %d", seed, round);
        }
        light_map_free(&used);
        light_map_free(&fresh);
        maker_free(&maker);
    }
    assert_true(unsettled > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(surveys_and_beams_agree_with_single_rays),
        cmocka_unit_test(light_does_not_depend_on_earlier_frames),
        cmocka_unit_test(mending_light_equals_baking_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
