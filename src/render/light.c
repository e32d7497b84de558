#include "render/light.h"

#include "render/walk.h"

#define SAMPLE_SPACING (1.0F / LIGHT_SAMPLES)

// A baked lamp's light goes along several rays side by side, which softens its shadows. None strays
// halfway to the next sample, where a wall may be.
static const Point RAYS[] = {
    {0, 0}, {0.12F, 0.06F}, {-0.06F, 0.12F}, {-0.12F, -0.06F}, {0.06F, -0.12F}};

static bool is_block(const Scene *scene, int x, int y)
{
    const Cell *cell = grid_cell(&scene->grid, x, y);
    return !cell || cell_shape(scene, cell) == SHAPE_BLOCK;
}

// Whether the door or column in the walk's cell stands between the walk's start and `way` from it.
static bool casts_shadow(const Scene *scene, const Walk *walk, Point way)
{
    const Cell *cell = grid_cell(&scene->grid, walk->x, walk->y);
    const SceneTile *tile = &scene->tiles[cell->tile];
    Point middle = {(float)walk->x + 0.5F - walk->from.x, (float)walk->y + 0.5F - walk->from.y};
    if (tile->shape == SHAPE_COLUMN) { // a lamp within it shines all round
        float square = tile->radius * tile->radius, aside = cross(middle, way);
        return aside * aside < square * dot(way, way) && dot(middle, middle) > square &&
               dot(middle, way) > 0 && dot(middle, way) < dot(way, way);
    }
    if (tile->shape != SHAPE_DOOR || tile->see_through)
        return false;
    bool constant_x = cell->flags & CELL_NORTH_SOUTH;
    float length = constant_x ? middle.x * walk->pace.x : middle.y * walk->pace.y;
    float along = 0.5F + (constant_x ? way.y * length - middle.y : way.x * length - middle.x);
    return length > 0 && length < 1 && along >= scene->door_openings[cell->door] && along <= 1;
}

static bool light_reaches(const Scene *scene, Point from, Point to)
{
    Point way = {to.x - from.x, to.y - from.y};
    for (Walk walk = walk_start(from, way); walk.length < 1; walk_on(&walk))
        if (is_block(scene, walk.x, walk.y) || casts_shadow(scene, &walk, way))
            return false;
    return true;
}

// The place whose light a sample holds. One inside a block takes that of the nearest open place,
// or the floor would darken wherever it is blended towards a wall.
static Point sample_place(const Scene *scene, int column, int row)
{
    Point place = {((float)column + 0.5F) * SAMPLE_SPACING, ((float)row + 0.5F) * SAMPLE_SPACING};
    int x = column / LIGHT_SAMPLES, y = row / LIGHT_SAMPLES;
    if (!is_block(scene, x, y))
        return place;
    Point off = {place.x - (float)x - 0.5F, place.y - (float)y - 0.5F};
    int dx = off.x < 0 ? -1 : 1, dy = off.y < 0 ? -1 : 1;
    bool open_x = !is_block(scene, x + dx, y), open_y = !is_block(scene, x, y + dy);
    if (open_x && open_y) {
        open_x = fabsf(off.x) >= fabsf(off.y);
        open_y = !open_x;
    }
    float out = 0.5F + SAMPLE_SPACING / 2;
    return (Point){open_y ? place.x : (float)x + 0.5F + (float)dx * out,
                   open_x ? place.y : (float)y + 0.5F + (float)dy * out};
}

// The share of a lamp's first `count` rays that reach a place. Those that would start inside a wall
// do not count, so that a lamp may hang on one.
static float share_reaching(const Scene *scene, const Lamp *lamp, Point place, int count)
{
    int sent = 0, reaching = 0;
    for (const Point *ray = RAYS; ray < RAYS + count; ray++) {
        Point from = {lamp->x + ray->x, lamp->y + ray->y};
        if (from.x < 0 || from.y < 0 || is_block(scene, (int)from.x, (int)from.y))
            continue;
        sent++;
        reaching += light_reaches(scene, from, (Point){place.x + ray->x, place.y + ray->y});
    }
    return reaching ? (float)reaching / (float)sent : 0;
}

// From 1 at the lamp to 0 at its radius: an inverse square, rounded off at both ends.
static float falloff(const Lamp *lamp, Point place)
{
    Point way = {place.x - lamp->x, place.y - lamp->y};
    float radius = clamp_float(lamp->radius, NEAREST, MAX_LAMP_RADIUS);
    float square = dot(way, way) / (radius * radius);
    return square < 1 ? (1 - square) * (1 - square) / (1 + 4 * square) : 0;
}

static Color brighten(Color sample, Color color, float amount)
{
    int scale = (int)(clamp_float(amount, 0, 16) * LIGHT_FULL * 257);
    Color sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int added = ((int)(color >> shift & 255) * scale + (1 << 15)) >> 16;
        sum |= (Color)min_int((int)(sample >> shift & 255) + added, 255) << shift;
    }
    return sum;
}

static bool add_lamp(LightMap *map, const Scene *scene, const Lamp *lamp, bool baked)
{
    if (!(lamp->x >= 0 && lamp->x < (float)scene->grid.width && lamp->y >= 0 &&
          lamp->y < (float)scene->grid.height))
        return true;
    float reach = clamp_float(lamp->radius, 0, MAX_LAMP_RADIUS) + 0.5F;
    int left = first_pixel((lamp->x - reach) * LIGHT_SAMPLES, map->width);
    int right = first_pixel((lamp->x + reach) * LIGHT_SAMPLES, map->width);
    int top = first_pixel((lamp->y - reach) * LIGHT_SAMPLES, map->height);
    int bottom = first_pixel((lamp->y + reach) * LIGHT_SAMPLES, map->height);
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            Point place = sample_place(scene, column, row);
            float strength = falloff(lamp, place);
            if (strength > 0)
                strength *= share_reaching(scene, lamp, place, baked ? COUNT_OF(RAYS) : 1);
            if (strength == 0)
                continue;
            Color *sample = &map->samples[row * map->width + column];
            if (!baked) {
                LightChange *change = LIST_ADD(&map->arena, map->changes);
                if (!change)
                    return false;
                *change = (LightChange){sample, *sample};
            }
            *sample = brighten(*sample, lamp->color, strength * lamp->brightness);
        }
    }
    return true;
}

// Floors and ceilings have no light but the map's, so one that glows is given full light there.
static void fill_cell(LightMap *map, const Scene *scene, int x, int y, Color ambient)
{
    const SceneTile *ground = &scene->tiles[grid_cell(&scene->grid, x, y)->ground];
    Color light = ground->glows && ground->shape == SHAPE_OPEN ? LIGHT_FULL * 0x010101 : ambient;
    Color *samples = &map->samples[(y * map->width + x) * LIGHT_SAMPLES];
    for (int row = 0; row < LIGHT_SAMPLES; row++)
        for (int column = 0; column < LIGHT_SAMPLES; column++)
            samples[row * map->width + column] = light;
}

bool light_map_bake(LightMap *map, const Scene *scene, Color ambient, const Lamp *lamps, int count)
{
    light_map_free(map);
    map->width = scene->grid.width * LIGHT_SAMPLES;
    map->height = scene->grid.height * LIGHT_SAMPLES;
    map->samples = ARENA_NEW(&map->arena, Color, (size_t)map->width * map->height);
    if (!map->samples)
        return false;
    Color dark = brighten(0, ambient, 1);
    for (int y = 0; y < scene->grid.height; y++)
        for (int x = 0; x < scene->grid.width; x++)
            fill_cell(map, scene, x, y, dark);
    for (int i = 0; i < count; i++)
        add_lamp(map, scene, &lamps[i], true);
    return true;
}

bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count)
{
    while (map->changes.count) {
        LightChange change = map->changes.items[--map->changes.count];
        *change.sample = change.baked;
    }
    for (int i = 0; i < count; i++)
        if (!add_lamp(map, scene, &lamps[i], false))
            return false;
    return true;
}

void light_map_free(LightMap *map)
{
    arena_clear(&map->arena);
    *map = (LightMap){0};
}
