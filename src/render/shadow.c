#include "render/shadow.h"

#include <string.h>

#include "render/shade.h"

enum { KEPT_OUTLINES = 1024, PRINT_SLOTS = 8192 };

#define SKY_HIGH 2048.0F
#define NUDGE (1.0F / 1024)
#define ROUNDING 0.0025F // with the nudge

// No ray strays halfway to the next sample, where a wall may be.
#define STRAY 0.12F
static const FloatPoint RAYS[SOFT_RAYS] = {
    {0, 0}, {STRAY, STRAY / 2}, {-STRAY / 2, STRAY}, {-STRAY, -STRAY / 2}, {STRAY / 2, -STRAY}};

// ---- Outlines -----------------------------------------------------------------------------------

// A flat map has only these.
static const Outline solid = {.walled = (1 << MAX_LAYERS) - 1};
static const Outline bare = {.gap_count = 1, .gaps = {{-SKY_HIGH, SKY_HIGH}}};
static const Outline fitted = {.gap_count = 1,
                               .fitting_count = 1,
                               .gaps = {{-SKY_HIGH, SKY_HIGH}},
                               .fittings = {{{-SKY_HIGH, SKY_HIGH}}}};

static bool casts_shadow(const Scene *scene, const Cell *cell)
{
    Shape shape = cell_shape(scene, cell);
    return shape == SHAPE_COLUMN || (shape == SHAPE_DOOR && !scene->tiles[cell->tile].see_through);
}

// The count of the gaps, if none holds it.
static int gap_at(const Outline *outline, float z)
{
    int gap = 0;
    while (gap < outline->gap_count && z >= outline->gaps[gap].high)
        gap++;
    return gap < outline->gap_count && z >= outline->gaps[gap].low ? gap : outline->gap_count;
}

static void draw_outline(Outline *outline, const Scene *scene, int x, int y)
{
    const Grid *grid = &scene->grid;
    Stack stack;
    grid_stack(grid, x, y, &stack);
    outline->gap_count = outline->fitting_count = outline->walled = 0;
    for (int space = 0; space < stack.count; space++) {
        if (stack_headroom(&stack, space) > 0)
            outline->gaps[outline->gap_count++] =
                (Gap){fixed_to_float(stack_floor(&stack, space)),
                      fixed_to_float(stack_ceiling(&stack, space))};
    }
    for (Site site = {x, y}; site.storey < grid->storeys; site.storey++) {
        const Heights *own = grid_heights(grid, site);
        if (own->filling != FILLED_WITH_FITTING || !casts_shadow(scene, grid_at(grid, site)))
            continue;
        outline->fittings[outline->fitting_count].storey = site.storey;
        outline->fittings[outline->fitting_count++].heights =
            (Gap){fixed_to_float(own->base), fixed_to_float(min_int(own->top, own->ceiling))};
    }
    for (int layer = 0; layer < light_layer_count(grid); layer++) {
        Perch perch = light_perch(scene, x, y, layer);
        int gap = gap_at(outline, perch.z);
        outline->perches[layer] = perch.z;
        outline->perch_gaps[layer] = (uint8_t)gap;
        outline->walled |= (uint32_t)(perch.is_walled || gap == outline->gap_count) << layer;
    }
}

static const Outline *outline_at(Shadows *shadows, int x, int y)
{
    const Scene *scene = shadows->scene;
    const Grid *grid = &scene->grid;
    if (!grid_contains(grid, x, y))
        return &solid;
    if (!grid->heights) {
        const Cell *cell = grid_cell(grid, x, y);
        return cell_shape(scene, cell) == SHAPE_BLOCK ? &solid
               : casts_shadow(scene, cell)            ? &fitted
                                                      : &bare;
    }
    uint32_t print = grid->prints[grid_print_index(grid, x, y)], slot = print / 2 % PRINT_SLOTS;
    for (; shadows->by_print[slot]; slot = (slot + 1) % PRINT_SLOTS) {
        if (shadows->outlines.items[shadows->by_print[slot] - 1].print == print)
            return &shadows->outlines.items[shadows->by_print[slot] - 1];
    }
    Outline *outline = &shadows->outlines.items[shadows->outlines.count++];
    shadows->by_print[slot] = (uint16_t)shadows->outlines.count;
    shadows->work += 2 * grid->storeys * (grid->storeys + 4);
    draw_outline(outline, scene, x, y);
    outline->print = print;
    return outline;
}

void shadows_forget_outlines(Shadows *shadows)
{
    if (shadows->outlines.count)
        memset(shadows->by_print, 0, PRINT_SLOTS * sizeof *shadows->by_print);
    shadows->outlines.count = 0;
}

static bool make_room_for_outlines(Shadows *shadows, Arena *arena)
{
    if (shadows->outlines.count > KEPT_OUTLINES)
        shadows_forget_outlines(shadows);
    int wanted = KEPT_OUTLINES + shadows->window.width * shadows->window.height;
    if (!shadows->by_print)
        shadows->by_print = ARENA_NEW(arena, uint16_t, PRINT_SLOTS);
    if (shadows->outlines.capacity < wanted) { // at once for any lamp, and with nothing to copy
        shadows_forget_outlines(shadows);
        wanted = KEPT_OUTLINES + WIDEST_SURVEY * WIDEST_SURVEY;
        LIST_RESERVE(arena, shadows->outlines, wanted);
    }
    return shadows->by_print && shadows->outlines.items;
}

// ---- The survey ---------------------------------------------------------------------------------

static void note_obstacle(Shadows *shadows, uint32_t state)
{
    shadows->obstacles = (shadows->obstacles + state) * UINT64_C(0x9e3779b97f4a7c15) + 1;
}

static void survey_square(Shadows *shadows, Surveyed *square, int x, int y)
{
    const Scene *scene = shadows->scene;
    const Outline *outline = outline_at(shadows, x, y);
    *square = (Surveyed){outline};
    note_obstacle(shadows, outline->print + outline->gap_count);
    for (int i = 0; i < outline->fitting_count; i++) {
        const Cell *cell = grid_at(&scene->grid, (Site){x, y, outline->fittings[i].storey});
        bool is_door = scene->tiles[cell->tile].shape == SHAPE_DOOR;
        note_obstacle(shadows, (uint32_t)cell->tile << 16 | (cell->flags & CELL_NORTH_SOUTH));
        note_obstacle(shadows, is_door ? share_of(scene->door_openings[cell->door]) : 0);
    }
}

static void flow(const Surveyed *from, Surveyed *to)
{
    if (from->outline == to->outline) {
        to->reached |= from->reached;
        return;
    }
    for (uint32_t left = from->reached; left; left &= left - 1) {
        Gap source = from->outline->gaps[__builtin_ctz(left)];
        const Gap *gaps = to->outline->gaps;
        for (int gap = 0; gap < to->outline->gap_count && gaps[gap].low < source.high; gap++)
            to->reached |= (uint32_t)(gaps[gap].high > source.low) << gap;
    }
}

// A ray comes into a square from one of the two neighbours that are nearer to its start.
static void flood_quarter(Shadows *shadows, int x, int y, int dx, int dy)
{
    Rect window = shadows->window;
    int columns = dx > 0 ? window.x + window.width - x : x - window.x + 1;
    int rows = dy > 0 ? window.y + window.height - y : y - window.y + 1;
    for (int row = 0, down = dy * window.width; row < rows; row++) {
        Surveyed *square = &shadows->squares[surveyed_index(shadows, x, y) + row * down];
        uint32_t any = 0;
        for (int column = 0; column < columns; column++) {
            if (column)
                flow(&square[(column - 1) * dx], &square[column * dx]);
            if (row)
                flow(&square[column * dx - down], &square[column * dx]);
            any |= square[column * dx].reached;
        }
        shadows->work += columns;
        if (!any)
            return;
    }
}

// One that is on a line of the grid starts in the square beyond it.
static float off_the_line(float value)
{
    return value == (float)round_down(value) ? value + NUDGE : value;
}

static void send_ray(Shadows *shadows, int ray)
{
    FloatPoint start = {off_the_line(shadows->lamp.x + RAYS[ray].x),
                        off_the_line(shadows->lamp.y + RAYS[ray].y)};
    int x = round_down(start.x), y = round_down(start.y);
    Surveyed *square = &shadows->squares[surveyed_index(shadows, x, y)];
    int gap = gap_at(square->outline, shadows->z);
    if (gap == square->outline->gap_count)
        return;
    bool is_flooded = shadows->has_middle && x == round_down(shadows->starts->x) &&
                      y == round_down(shadows->starts->y);
    shadows->has_middle |= !ray;
    shadows->starts[shadows->rays++] = start;
    square->reached |= 1U << gap;
    for (int quarter = 0; !is_flooded && quarter < 4; quarter++)
        flood_quarter(shadows, x, y, quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1);
}

bool shadows_survey(Shadows *shadows, Arena *arena, const Scene *scene, const Lamp *lamp,
                    bool is_soft, Rect squares)
{
    Rect window = squares_joined(squares, squares_round((Rect){(int)lamp->x, (int)lamp->y, 1, 1}));
    shadows->scene = scene;
    shadows->window = window;
    if (scene->grid.heights && !make_room_for_outlines(shadows, arena))
        return false;
    shadows->lamp = (FloatPoint){lamp->x, lamp->y};
    shadows->z = scene->grid.heights ? clamp_float(lamp->z, -1000, 1000) : 0;
    shadows->spread = (is_soft ? STRAY : 0) + ROUNDING;
    shadows->obstacles = shadows->rays = shadows->has_middle = 0;
    shadows->work += window.width * window.height;
    Surveyed *square = shadows->squares;
    for (int y = window.y; y < window.y + window.height; y++) {
        for (int x = window.x; x < window.x + window.width; x++)
            survey_square(shadows, square++, x, y);
    }
    for (int ray = 0; ray < (is_soft ? SOFT_RAYS : 1); ray++)
        send_ray(shadows, ray);
    return true;
}

// ---- Beams --------------------------------------------------------------------------------------

// One axis of a beam: where it starts, and the ways to the first and the last sample.
typedef struct {
    float start, first, last;
    int goal;
} Course;

// A beam is followed along the axis that it goes further on, a line of squares at a time.
static void list_passages(Shadows *shadows, Course along, Course across, bool is_along_x)
{
    float spread = shadows->spread;
    int step = along.first + along.last < 0 ? -1 : 1;
    float shortest = step > 0 ? along.first : -along.last;
    float slow = shortest > 0 ? 1 / shortest : 0, fast = 1 / (step > 0 ? along.last : -along.first);
    Passage *passage = shadows->passages;
    for (int line = round_down(along.start - (float)step * spread); line != along.goal + step;
         line += step) {
        float near = step > 0 ? (float)line - along.start : along.start - (float)(line + 1);
        float from = greater((near - spread) * fast, 0);
        float to = slow > 0 ? lesser((near + 1 + spread) * slow, 1) : 1;
        float low = across.start + lesser(from * across.first, to * across.first) - spread;
        float high = across.start + greater(from * across.last, to * across.last) + spread;
        for (int i = round_down(low), last = round_down(high); i <= last; i++) {
            int x = is_along_x ? line : i, y = is_along_x ? i : line;
            *passage =
                (Passage){shadows->squares[surveyed_index(shadows, x, y)].outline, x, y, from, to};
            passage += passage->outline != &bare;
        }
        shadows->work += 3;
    }
    shadows->passage_count = (int)(passage - shadows->passages);
}

void beam_aim(Shadows *shadows, int x, int y)
{
    for (int i = 0; i < CELL_SAMPLES; i++) {
        int column = i % LIGHT_SAMPLES, row = i / LIGHT_SAMPLES;
        shadows->way_x[i] = (float)x + ((float)column + 0.5F) / LIGHT_SAMPLES - shadows->lamp.x;
        shadows->way_y[i] = (float)y + ((float)row + 0.5F) / LIGHT_SAMPLES - shadows->lamp.y;
        shadows->pace_x[i] = 1 / (shadows->way_x[i] + TINY);
        shadows->pace_y[i] = 1 / (shadows->way_y[i] + TINY);
    }
    Course east = {shadows->lamp.x, shadows->way_x[0], shadows->way_x[CELL_SAMPLES - 1], x};
    Course south = {shadows->lamp.y, shadows->way_y[0], shadows->way_y[CELL_SAMPLES - 1], y};
    shadows->work += 6;
    if (fabsf(east.first + east.last) > fabsf(south.first + south.last))
        list_passages(shadows, east, south, true);
    else
        list_passages(shadows, south, east, false);
}

// Those that the beam may be at, in a passage.
static Gap heights_in(const Shadows *shadows, const Passage *passage)
{
    float in = shadows->z + shadows->rise * passage->from,
          out = shadows->z + shadows->rise * passage->to;
    return (Gap){lesser(in, out), greater(in, out)};
}

static bool gaps_meet(Gap beam, Gap other)
{
    return beam.low < other.high && beam.high >= other.low;
}

static bool is_clear(const Outline *outline, Gap beam)
{
    for (int i = 0; i < outline->fitting_count; i++) {
        if (gaps_meet(beam, outline->fittings[i].heights))
            return false;
    }
    int gap = gap_at(outline, beam.low);
    return gap < outline->gap_count && beam.high < outline->gaps[gap].high;
}

bool beam_tilt(Shadows *shadows, float z)
{
    shadows->rise = z - shadows->z;
    shadows->hindrance_count = 0;
    shadows->work += shadows->passage_count;
    for (int i = 0; i < shadows->passage_count; i++) {
        const Passage *passage = &shadows->passages[i];
        if (!is_clear(passage->outline, heights_in(shadows, passage)))
            shadows->hindrances[shadows->hindrance_count++] = passage;
    }
    return shadows->hindrance_count;
}

// How the rays cross one square. Its flags are 0 or 1, and the loops over them have no branches, so
// that they become vector code.
typedef struct {
    FloatPoint corner; // from their start
    float low[CELL_SAMPLES], high[CELL_SAMPLES];
    int32_t enters[CELL_SAMPLES], passes[CELL_SAMPLES];
} Transit;

static void enter_square(const Shadows *shadows, Transit *restrict transit)
{
    FloatPoint corner = transit->corner;
    for (int i = 0; i < CELL_SAMPLES; i++) {
        float west = corner.x * shadows->pace_x[i], east = (corner.x + 1) * shadows->pace_x[i];
        float north = corner.y * shadows->pace_y[i], south = (corner.y + 1) * shadows->pace_y[i];
        float from = greater(greater(lesser(west, east), lesser(north, south)), 0);
        float to = lesser(lesser(greater(west, east), greater(north, south)), 1);
        float in = shadows->z + shadows->rise * from, out = shadows->z + shadows->rise * to;
        transit->low[i] = lesser(in, out);
        transit->high[i] = greater(in, out);
        transit->enters[i] = from <= to;
        transit->passes[i] = 0;
    }
}

static void pass_gap(Transit *transit, Gap gap)
{
    for (int i = 0; i < CELL_SAMPLES; i++)
        transit->passes[i] |= (transit->low[i] >= gap.low) & (transit->high[i] < gap.high);
}

// A lamp within it shines all round.
static void meet_column(const Shadows *shadows, FloatPoint middle, float radius,
                        int32_t *restrict meets)
{
    float square = dot(middle, middle) > radius * radius ? radius * radius : 0;
    for (int i = 0; i < CELL_SAMPLES; i++) {
        FloatPoint way = {shadows->way_x[i], shadows->way_y[i]};
        float aside = cross(middle, way), ahead = dot(middle, way), length = dot(way, way);
        meets[i] = (aside * aside < square * length) & (ahead > 0) & (ahead < length);
    }
}

// `middle` is how far it is to the door's plane, and then along that.
static void meet_door(const float *paces, const float *ways, FloatPoint middle, float opening,
                      int32_t *restrict meets)
{
    for (int i = 0; i < CELL_SAMPLES; i++) {
        float length = middle.x * paces[i], along = 0.5F + ways[i] * length - middle.y;
        meets[i] = (length > 0) & (length < 1) & (along >= opening) & (along <= 1);
    }
}

static void pass_fitting(const Shadows *shadows, Transit *transit, Site site, Gap heights)
{
    const Scene *scene = shadows->scene;
    const Cell *cell = grid_at(&scene->grid, site);
    FloatPoint middle = {transit->corner.x + 0.5F, transit->corner.y + 0.5F};
    int32_t meets[CELL_SAMPLES];
    if (scene->tiles[cell->tile].shape == SHAPE_COLUMN)
        meet_column(shadows, middle, scene->tiles[cell->tile].radius, meets);
    else if (cell->flags & CELL_NORTH_SOUTH)
        meet_door(shadows->pace_x, shadows->way_y, middle, scene->door_openings[cell->door], meets);
    else
        meet_door(shadows->pace_y, shadows->way_x, (FloatPoint){middle.y, middle.x},
                  scene->door_openings[cell->door], meets);
    for (int i = 0; i < CELL_SAMPLES; i++)
        transit->passes[i] &=
            ~(meets[i] & (transit->low[i] < heights.high) & (transit->high[i] >= heights.low));
}

static void cross_square(const Shadows *shadows, const Passage *passage, FloatPoint start,
                         Transit *transit)
{
    const Outline *outline = passage->outline;
    Gap beam = heights_in(shadows, passage);
    transit->corner = (FloatPoint){(float)passage->x - start.x, (float)passage->y - start.y};
    enter_square(shadows, transit);
    for (int i = 0; i < outline->gap_count; i++) {
        if (gaps_meet(beam, outline->gaps[i]))
            pass_gap(transit, outline->gaps[i]);
    }
    for (int i = 0; i < outline->fitting_count; i++) {
        if (gaps_meet(beam, outline->fittings[i].heights))
            pass_fitting(shadows, transit,
                         (Site){passage->x, passage->y, outline->fittings[i].storey},
                         outline->fittings[i].heights);
    }
}

int beam_cast(Shadows *shadows, int ray, int32_t is_lit[CELL_SAMPLES])
{
    int left = 0;
    for (int i = 0; i < shadows->hindrance_count && (left || !i); i++) {
        Transit transit;
        cross_square(shadows, shadows->hindrances[i], shadows->starts[ray], &transit);
        left = 0;
        for (int k = 0; k < CELL_SAMPLES; k++)
            left += is_lit[k] &= transit.passes[k] | ~transit.enters[k];
        shadows->work += 8;
    }
    return left;
}
