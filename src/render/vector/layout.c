#include "render/vector/layout.h"

// Lists start with room for a busy frame, so that play does not allocate.
enum { USUAL_WALLS = 1024, USUAL_PATCHES = 256, USUAL_EDGES = 128, FEWEST_LANES = 4 };

bool layout_reserve(Layout *layout, Arena *arena, int width)
{
    int columns = width + MAX_LANES;
    if (columns <= layout->capacity)
        return true;
    int capacity = max_int(columns, 2 * layout->capacity);
    float *depths = ARENA_NEW(arena, float, (size_t)capacity *COUNT_OF(layout->layers));
    Rows *cover = ARENA_NEW(arena, Rows, capacity);
    if (!depths || !cover)
        return false;
    for (int i = 0; i < COUNT_OF(layout->layers); i++) {
        layout->layers[i].depths = depths + (size_t)i * capacity;
        LIST_RESERVE(arena, layout->layers[i].strips, capacity / FEWEST_LANES + USUAL_EDGES);
    }
    LIST_RESERVE(arena, layout->sky, capacity / FEWEST_LANES);
    LIST_RESERVE(arena, layout->walls, USUAL_WALLS);
    LIST_RESERVE(arena, layout->patches, USUAL_PATCHES);
    layout->cover = cover;
    layout->capacity = capacity;
    return !arena->failed;
}

static void open_layers(Layout *layout, int count)
{
    for (; layout->layer_count < count; layout->layer_count++) {
        Layer *next = &layout->layers[layout->layer_count + 1];
        next->strips.count = 0;
        for (int x = 0; x < layout->view->frame.width; x++)
            next->depths[x] = -1;
    }
}

// Adds the columns from `left` to before `right`, which all have one sight.
static void add_walls(Layout *layout, Arena *arena, const Sight *sight, int left, int right)
{
    open_layers(layout, sight->count);
    for (int layer = 0; layer < sight->count; layer++) {
        Wall *wall = LIST_ADD(arena, layout->walls);
        if (wall)
            *wall = (Wall){sight->faces[sight->count - 1 - layer], layer, left, right};
    }
}

// The search for the columns in which the sight changes.
typedef struct {
    Layout *layout;
    Arena *arena;
    int start; // the first column that has no walls yet
} Search;

// The last column that looks at a plane face, were nothing in the way.
static int last_column_of(const View *view, const Face *face)
{
    bool constant_x = side_dx(face->side);
    FloatPoint end = {face->origin.x + (float)!constant_x, face->origin.y + (float)constant_x};
    end = cross(face->origin, end) > 0 ? end : face->origin;
    float depth = dot(end, view->forward);
    if (depth < NEAREST || face->radius > 0)
        return view->frame.width;
    float edge = (float)view->frame.width / 2 + dot(end, view->right) / depth * view->focal_x;
    return first_pixel(edge, view->frame.width) - 1;
}

// Where to cast between two columns. The sight most likely changes where one of its faces ends.
static int column_between(const View *view, int left, const Sight *at_left, int right)
{
    int last = right;
    for (int i = 0; i < at_left->count && view->rays == view->frame.width; i++)
        last = min_int(last, last_column_of(view, &at_left->faces[i]));
    return last >= left && last < right ? max_int(last, left + 1) : (left + right) / 2;
}

// Divides the columns from `left` to `right` until both ends see the same, or are neighbours.
static void divide(Search *search, int left, const Sight *at_left, int right, const Sight *at_right)
{
    const View *view = search->layout->view;
    Sight sights[2];
    for (int turn = 0; at_left->course != at_right->course; turn ^= 1) {
        if (right - left == 1) {
            add_walls(search->layout, search->arena, at_left, search->start, right);
            search->start = right;
            return;
        }
        int middle = column_between(view, left, at_left, right);
        cast_ray(view, view_ray(view, middle), &sights[turn]);
        divide(search, left, at_left, middle, &sights[turn]);
        left = middle;
        at_left = &sights[turn];
    }
}

static void find_walls(Layout *layout, Arena *arena)
{
    const View *view = layout->view;
    int last = view->frame.width - 1;
    Sight at_first, at_last;
    cast_ray(view, view_ray(view, 0), &at_first);
    cast_ray(view, view_ray(view, last), &at_last);
    Search search = {layout, arena};
    divide(&search, 0, &at_first, last, &at_last);
    add_walls(layout, arena, &at_last, search.start, last + 1);
}

// The colour of a floor or ceiling that has this image everywhere, or 0 if that varies.
static Color plain_color(const Scene *scene, const Image *image)
{
    if (!image || image->width > 1 || image->height > 1 || scene->light || scene->fog_density != 0)
        return 0;
    return shade_color(shade_fogged(scene, FULL_LIGHT, 0), image->pixels[0]);
}

// Notes what is the same all over the map, and so need not be looked up tile by tile.
static void survey_planes(Layout *layout, const Scene *scene)
{
    const SceneTile *first = scene->tiles;
    layout->one_floor = layout->one_ceiling = true;
    layout->has_sky = false;
    for (const SceneTile *tile = first; tile < first + scene->tile_count; tile++) {
        layout->has_sky |= !(tile->floor && tile->ceiling);
        layout->one_floor &= tile->floor == first->floor;
        layout->one_ceiling &= tile->ceiling == first->ceiling;
    }
    layout->is_roofless = layout->one_ceiling && !first->ceiling;
    layout->plain_floor = layout->one_floor ? plain_color(scene, first->floor) : 0;
    layout->plain_ceiling = layout->one_ceiling ? plain_color(scene, first->ceiling) : 0;
}

void layout_start(Layout *layout, Arena *arena, const View *view)
{
    layout->view = view;
    layout->walls.count = layout->layers[0].strips.count = layout->sky.count = 0;
    layout->layer_count = 0;
    survey_planes(layout, view->scene);
    find_walls(layout, arena);
}
