#include "render/shadow.h"

#include "render/shade.h"

enum { ROUNDING = 16 }; // by which the height of a ray may be off

static void note_obstacle(Shadows *shadows, uint32_t state)
{
    shadows->obstacles = (shadows->obstacles + state) * UINT64_C(0x9e3779b97f4a7c15) + 1;
}

static Exposure meet_tile(Shadows *shadows, int x, int y)
{
    const Scene *scene = shadows->scene;
    const Cell *cell = grid_cell(&scene->grid, x, y);
    Shape shape = cell ? cell_shape(scene, cell) : SHAPE_BLOCK;
    uint32_t state = shape == SHAPE_DOOR ? share_of(scene->door_openings[cell->door]) : 0;
    note_obstacle(shadows, state << 8 | shape);
    if (shape == SHAPE_BLOCK)
        return IN_THE_DARK;
    return shape == SHAPE_DOOR || shape == SHAPE_COLUMN ? IN_DOUBT : IN_THE_OPEN;
}

// A ray comes into a tile from one of the two neighbours that are nearer to the lamp.
static void survey_quarter(Shadows *shadows, int reach, int dx, int dy)
{
    for (int down = 0; down <= reach; down++) {
        uint8_t *row = &shadows->exposures[MAX_REACH + down * dy][MAX_REACH];
        const uint8_t *nearer = &shadows->exposures[MAX_REACH + (down - 1) * dy][MAX_REACH];
        for (int across = 0, x = 0; across <= reach; across++, x += dx) {
            int one = across ? row[x - dx] : down ? nearer[x] : IN_THE_OPEN;
            int other = across && down ? nearer[x] : one;
            int way = one == other ? one : IN_DOUBT;
            if (way != IN_THE_DARK)
                way = min_int(way, meet_tile(shadows, shadows->x + x, shadows->y + down * dy));
            row[x] = (uint8_t)way;
        }
    }
}

static void survey_heights(Shadows *shadows, int reach)
{
    const Scene *scene = shadows->scene;
    const Grid *grid = &scene->grid;
    for (int y = max_int(shadows->y - reach, 0); y < min_int(shadows->y + reach + 1, grid->height);
         y++) {
        for (int x = max_int(shadows->x - reach, 0);
             x < min_int(shadows->x + reach + 1, grid->width); x++) {
            note_obstacle(shadows, grid->prints[grid_print_index(grid, x, y)]);
            for (int storey = 0; storey < grid->storeys; storey++) {
                const Cell *cell = grid_at(grid, (Site){x, y, storey});
                if (cell_shape(scene, cell) == SHAPE_DOOR)
                    note_obstacle(shadows, share_of(scene->door_openings[cell->door]));
            }
        }
    }
}

void shadows_survey(Shadows *shadows, const Scene *scene, FloatPoint lamp, int reach)
{
    shadows->scene = scene;
    shadows->obstacles = 0;
    shadows->x = (int)lamp.x;
    shadows->y = (int)lamp.y;
    if (scene->grid.heights)
        survey_heights(shadows, reach);
    for (int quarter = 0; !scene->grid.heights && quarter < 4; quarter++)
        survey_quarter(shadows, reach, quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1);
}

// Whether the door or column in the walk's cell stands between the walk's start and `way` from it.
static bool casts_shadow(const Scene *scene, const Walk *walk, int storey, FloatPoint way)
{
    const Cell *cell = grid_at(&scene->grid, (Site){walk->x, walk->y, storey});
    const SceneTile *tile = &scene->tiles[cell->tile];
    FloatPoint middle = {(float)walk->x + 0.5F - walk->from.x,
                         (float)walk->y + 0.5F - walk->from.y};
    Shape shape = cell_shape(scene, cell);
    if (shape == SHAPE_COLUMN) { // a lamp within it shines all round
        float square = tile->radius * tile->radius, aside = cross(middle, way);
        return aside * aside < square * dot(way, way) && dot(middle, middle) > square &&
               dot(middle, way) > 0 && dot(middle, way) < dot(way, way);
    }
    if (shape != SHAPE_DOOR || tile->see_through)
        return false;
    bool constant_x = cell->flags & CELL_NORTH_SOUTH;
    float length = constant_x ? middle.x * walk->pace.x : middle.y * walk->pace.y;
    float along = 0.5F + (constant_x ? way.y * length - middle.y : way.x * length - middle.x);
    return length > 0 && length < 1 && along >= scene->door_openings[cell->door] && along <= 1;
}

// Whether a ray that keeps between two heights within the walk's square meets anything there. With
// no `way`, whether any such ray may.
static bool is_stopped(const Scene *scene, const Walk *walk, const FloatPoint *way, Fixed low,
                       Fixed high)
{
    const Grid *grid = &scene->grid;
    const Heights *own = grid_heights(grid, (Site){walk->x, walk->y});
    for (int storey = 0; storey < grid->storeys; storey++, own += grid->width * grid->height) {
        if (own->filling == FILLED_WITH_AIR)
            continue;
        if (high < own->base)
            return false;
        if (low < heights_tread(own) || (high >= own->ceiling && low <= own->roof) ||
            (own->filling == FILLED_WITH_FITTING && low < min_int(own->top, own->ceiling) &&
             (!way || casts_shadow(scene, walk, storey, *way))))
            return true;
    }
    return false;
}

static bool reaches_among_heights(const Scene *scene, Place3 from, Place3 to)
{
    FloatPoint way = {to.at.x - from.at.x, to.at.y - from.at.y};
    float start = clamp_float(from.z, -1000, 1000) * FIXED_ONE, rise = to.z * FIXED_ONE - start;
    Fixed in = (Fixed)start;
    for (Walk walk = walk_start(from.at, way), next = walk; walk.length < 1; walk = next) {
        walk_on(&next);
        Fixed out = (Fixed)(start + rise * (next.length < 1 ? next.length : 1));
        if (!grid_contains(&scene->grid, walk.x, walk.y) ||
            is_stopped(scene, &walk, &way, min_int(in, out), max_int(in, out)))
            return false;
        in = out;
    }
    return true;
}

bool is_in_plain_view(const Scene *scene, Place3 from, int x, int y, float z)
{
    const Grid *grid = &scene->grid;
    Fixed start = FIXED(clamp_float(from.z, -1000, 1000)), end = FIXED(z);
    Fixed low = min_int(start, end) - ROUNDING, high = max_int(start, end) + ROUNDING;
    uint32_t clear = NO_PRINT;
    for (Walk walk = {.y = min_int(y, (int)from.at.y)}; walk.y <= max_int(y, (int)from.at.y);
         walk.y++) {
        for (walk.x = min_int(x, (int)from.at.x); walk.x <= max_int(x, (int)from.at.x); walk.x++) {
            uint32_t print = grid->prints[grid_print_index(grid, walk.x, walk.y)];
            if (print != clear && is_stopped(scene, &walk, NULL, low, high))
                return false;
            clear = print;
        }
    }
    return true;
}

bool is_in_the_open(const Scene *scene, Place3 place)
{
    int x = (int)place.at.x, y = (int)place.at.y;
    if (place.at.x < 0 || place.at.y < 0 || !grid_contains(&scene->grid, x, y))
        return false;
    if (!scene->grid.heights)
        return !is_block(scene, x, y);
    Stack stack;
    grid_stack(&scene->grid, x, y, &stack);
    return stack_is_open_at(&stack, FIXED(clamp_float(place.z, -1000, 1000)));
}

bool light_reaches(const Shadows *shadows, Place3 start, Place3 end)
{
    FloatPoint from = start.at, to = end.at;
    if (to.x < 0 || to.y < 0)
        return false;
    if (shadows->scene->grid.heights)
        return reaches_among_heights(shadows->scene, start, end);
    Exposure exposure =
        shadows->exposures[MAX_REACH + (int)to.y - shadows->y][MAX_REACH + (int)to.x - shadows->x];
    if (exposure != IN_DOUBT && (int)from.x == shadows->x && (int)from.y == shadows->y)
        return exposure == IN_THE_OPEN;
    FloatPoint way = {to.x - from.x, to.y - from.y};
    for (Walk walk = walk_start(from, way); walk.length < 1; walk_on(&walk))
        if (is_block(shadows->scene, walk.x, walk.y) || casts_shadow(shadows->scene, &walk, 0, way))
            return false;
    return true;
}
