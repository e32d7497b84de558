#include "render/shadow.h"

#include "render/shade.h"

static Exposure meet_tile(Shadows *shadows, int x, int y)
{
    const Scene *scene = shadows->scene;
    const Cell *cell = grid_cell(&scene->grid, x, y);
    Shape shape = cell ? cell_shape(scene, cell) : SHAPE_BLOCK;
    uint32_t state = shape == SHAPE_DOOR ? share_of(scene->door_openings[cell->door]) : 0;
    shadows->obstacles =
        (shadows->obstacles + (state << 8 | shape)) * UINT64_C(0x9e3779b97f4a7c15) + 1;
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

void shadows_survey(Shadows *shadows, const Scene *scene, FloatPoint lamp, int reach)
{
    shadows->scene = scene;
    shadows->obstacles = 0;
    shadows->x = (int)lamp.x;
    shadows->y = (int)lamp.y;
    for (int quarter = 0; quarter < 4; quarter++)
        survey_quarter(shadows, reach, quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1);
}

// Whether the door or column in the walk's cell stands between the walk's start and `way` from it.
static bool casts_shadow(const Scene *scene, const Walk *walk, FloatPoint way)
{
    const Cell *cell = grid_cell(&scene->grid, walk->x, walk->y);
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

bool light_reaches(const Shadows *shadows, FloatPoint from, FloatPoint to)
{
    if (to.x < 0 || to.y < 0)
        return false;
    Exposure exposure =
        shadows->exposures[MAX_REACH + (int)to.y - shadows->y][MAX_REACH + (int)to.x - shadows->x];
    if (exposure != IN_DOUBT && (int)from.x == shadows->x && (int)from.y == shadows->y)
        return exposure == IN_THE_OPEN;
    FloatPoint way = {to.x - from.x, to.y - from.y};
    for (Walk walk = walk_start(from, way); walk.length < 1; walk_on(&walk))
        if (is_block(shadows->scene, walk.x, walk.y) || casts_shadow(shadows->scene, &walk, way))
            return false;
    return true;
}
