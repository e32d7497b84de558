#include "render/footprint.h"

#include <string.h>

#define SAMPLE_SPACING (1.0F / LIGHT_SAMPLES)

typedef struct Traced Traced;

// ---- Reach --------------------------------------------------------------------------------------

static float radius_of(const Lamp *lamp)
{
    return clamp_float(lamp->radius, NEAREST, MAX_LAMP_RADIUS);
}

Rect lamp_squares(const Lamp *lamp, int width, int height)
{
    if (!(lamp->x >= 0 && lamp->x < (float)width && lamp->y >= 0 && lamp->y < (float)height))
        return (Rect){0};
    float reach = radius_of(lamp) + SAMPLE_SPACING;
    int x = round_down(lamp->x - reach), y = round_down(lamp->y - reach);
    return squares_shared(
        (Rect){x, y, round_down(lamp->x + reach) + 1 - x, round_down(lamp->y + reach) + 1 - y},
        (Rect){0, 0, width, height});
}

// Narrows the shares of a ray's length to those for which share * way <= limit.
static void keep_below(Gap *shares, float way, float limit)
{
    if (way > 0)
        shares->high = lesser(shares->high, limit / way);
    else if (way < 0)
        shares->low = greater(shares->low, limit / way);
    else if (limit < 0)
        shares->high = -1;
}

// A wall's samples are a little outside it, and soft rays stray a little.
static void keep_within(Gap *shares, float start, int lit, int lit_size, int changed,
                        int changed_size)
{
    const float margin = 0.6F * SAMPLE_SPACING;
    keep_below(shares, (float)lit - margin - start,
               (float)(changed + changed_size) + margin - start);
    keep_below(shares, start - (float)(lit + lit_size) - margin, start - (float)changed + margin);
}

bool lamp_may_pass(const Lamp *lamp, Rect lit, Rect changed)
{
    Gap shares = {0, 1};
    keep_within(&shares, lamp->x, lit.x, lit.width, changed.x, changed.width);
    keep_within(&shares, lamp->y, lit.y, lit.height, changed.y, changed.height);
    return shares.low <= shares.high;
}

// ---- Tracing ------------------------------------------------------------------------------------

// From 1 at the lamp to 0 at its radius: an inverse square, rounded off at both ends. Returns how
// many of the samples are in range.
static int fade(const Shadows *shadows, float rise, float radius, float *restrict fading,
                int32_t *restrict is_in_range)
{
    float scale = 1 / (radius * radius);
    int count = 0;
    for (int i = 0; i < CELL_SAMPLES; i++) {
        FloatPoint way = {shadows->way_x[i], shadows->way_y[i]};
        float square = (dot(way, way) + rise * rise) * scale;
        fading[i] = (1 - square) * (1 - square) / (1 + 4 * square);
        count += is_in_range[i] = square < 1;
    }
    return count;
}

// Turns each sample's flag into the number of rays that reach it, and returns how many were cast.
// With heights they cost more, so only a cell that has the edge of a shadow in it gets them all.
static int count_rays(Shadows *shadows, int in_range, int32_t *restrict reaching)
{
    int32_t sums[CELL_SAMPLES] = {0}, is_lit[CELL_SAMPLES];
    int cast = 0;
    for (bool is_settled = false; cast < shadows->rays && !is_settled; cast++) {
        memcpy(is_lit, reaching, sizeof is_lit);
        int lit = beam_cast(shadows, cast, is_lit);
        for (int i = 0; i < CELL_SAMPLES; i++)
            sums[i] += is_lit[i];
        is_settled = !cast && shadows->has_middle && shadows->scene->grid.heights &&
                     (!lit || lit == in_range);
    }
    memcpy(reaching, sums, sizeof sums);
    return cast;
}

// For the square that the beam is aimed at. False if it gets no light at that height.
static bool trace_cell(Shadows *shadows, float radius, float z, uint16_t *restrict strengths)
{
    float fading[CELL_SAMPLES];
    int32_t reaching[CELL_SAMPLES], any = 0;
    int in_range = fade(shadows, z - shadows->z, radius, fading, reaching);
    int rays = in_range && beam_tilt(shadows, z) ? count_rays(shadows, in_range, reaching) : 1;
    float share = (float)FULL_STRENGTH / (float)rays;
    for (int i = 0; i < CELL_SAMPLES; i++) {
        int32_t strength = (int32_t)(fading[i] * share * (float)reaching[i]);
        strengths[i] = (uint16_t)strength;
        any |= strength;
    }
    shadows->work += 10;
    return any;
}

static void add_cell(Tracer *tracer, Arena *arena, LitCell **list, const LitCell *cell)
{
    LitCell *added = spares_take(&tracer->cells, arena, sizeof *added);
    if (added) {
        *added = *cell;
        added->next = *list;
        *list = added;
    }
}

static void trace_square(Tracer *tracer, Arena *arena, float radius, int x, int y)
{
    Shadows *shadows = &tracer->shadows;
    Surveyed surveyed = shadows->squares[surveyed_index(shadows, x, y)];
    Traced *traced = &tracer->squares[surveyed_index(shadows, x, y)];
    const float inset = 0.5F - SAMPLE_SPACING / 2;
    FloatPoint nearest = {greater(fabsf((float)x + 0.5F - shadows->lamp.x) - inset, 0),
                          greater(fabsf((float)y + 0.5F - shadows->lamp.y) - inset, 0)};
    float room = radius * radius - dot(nearest, nearest);
    uint32_t layers = surveyed.reached && room > 0 ? traced->wanted & ~surveyed.outline->walled : 0;
    for (bool is_aimed = false; layers; layers &= layers - 1) {
        int layer = __builtin_ctz(layers);
        float z = surveyed.outline->perches[layer];
        if (!(surveyed.reached >> surveyed.outline->perch_gaps[layer] & 1) ||
            (z - shadows->z) * (z - shadows->z) >= room)
            continue;
        if (!is_aimed)
            beam_aim(shadows, x, y);
        is_aimed = true;
        LitCell cell = {NULL, (uint16_t)x, (uint16_t)y, (uint16_t)layer};
        if (trace_cell(shadows, radius, z, cell.strengths)) {
            add_cell(tracer, arena, &traced->cells, &cell);
            traced->lit |= 1U << layer;
        }
    }
}

static const uint16_t *strengths_in(const Traced *square, int layer)
{
    static const uint16_t dark[CELL_SAMPLES];
    const LitCell *cell = square->lit >> layer & 1 ? square->cells : NULL;
    while (cell && cell->layer != layer)
        cell = cell->next;
    return cell ? cell->strengths : dark;
}

// A sample inside a solid takes the light of the nearest open one, or the floor would darken
// wherever it is blended towards a wall. This does the quarter of a cell that lies that way.
static int borrow_quarter(const Tracer *tracer, int index, int dx, int dy, LitCell *cell)
{
    const Surveyed *surveyed = &tracer->shadows.squares[index];
    const Traced *traced = &tracer->squares[index];
    int down = dy * tracer->shadows.window.width, any = 0;
    bool is_open_x = !(surveyed[dx].outline->walled >> cell->layer & 1);
    bool is_open_y = !(surveyed[down].outline->walled >> cell->layer & 1);
    const uint16_t *beside = strengths_in(&traced[dx], cell->layer),
                   *beyond = strengths_in(&traced[down], cell->layer),
                   *across = strengths_in(&traced[dx + down], cell->layer);
    const int last = LIGHT_SAMPLES - 1, near_x = dx < 0 ? last : 0, near_y = dy < 0 ? last : 0;
    for (int in_y = 0; in_y < LIGHT_SAMPLES / 2; in_y++) {
        for (int in_x = 0; in_x < LIGHT_SAMPLES / 2; in_x++) {
            int x = dx < 0 ? in_x : last - in_x, y = dy < 0 ? in_y : last - in_y;
            any |= cell->strengths[y * LIGHT_SAMPLES + x] =
                is_open_x && (!is_open_y || in_x <= in_y) ? beside[y * LIGHT_SAMPLES + near_x]
                : is_open_y                               ? beyond[near_y * LIGHT_SAMPLES + x]
                                                          : across[near_y * LIGHT_SAMPLES + near_x];
        }
    }
    return any;
}

static void light_walls(Tracer *tracer, Arena *arena, int x, int y, LitCell **list)
{
    Shadows *shadows = &tracer->shadows;
    int index = surveyed_index(shadows, x, y);
    uint32_t walled = shadows->squares[index].outline->walled, lit = 0;
    for (int row = -1; walled && row <= 1; row++) {
        const Traced *middle = &tracer->squares[index + row * shadows->window.width];
        lit |= middle[-1].lit | middle->lit | middle[1].lit;
    }
    for (uint32_t layers = walled & lit; layers; layers &= layers - 1) {
        LitCell cell = {NULL, (uint16_t)x, (uint16_t)y, (uint16_t)__builtin_ctz(layers)};
        int any = 0;
        for (int quarter = 0; quarter < 4; quarter++)
            any |= borrow_quarter(tracer, index, quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1, &cell);
        if (any)
            add_cell(tracer, arena, list, &cell);
        shadows->work += 12;
    }
}

// Every layer of the squares themselves, and round them those that their walls may borrow from.
static void choose_layers(Tracer *tracer, Rect squares)
{
    const Shadows *shadows = &tracer->shadows;
    int width = shadows->window.width;
    uint32_t all = (1U << light_layer_count(&shadows->scene->grid)) - 1;
    for (int y = squares.y - 1; y <= squares.y + squares.height; y++)
        memset(&tracer->squares[surveyed_index(shadows, squares.x - 1, y)], 0,
               (squares.width + 2) * sizeof(Traced));
    for (int y = squares.y; y < squares.y + squares.height; y++) {
        for (int x = squares.x; x < squares.x + squares.width; x++) {
            Traced *traced = &tracer->squares[surveyed_index(shadows, x, y)];
            uint32_t walled = shadows->squares[surveyed_index(shadows, x, y)].outline->walled & all;
            traced->wanted = all;
            for (int row = -width; walled && row <= width; row += width)
                traced[row - 1].wanted |= walled, traced[row].wanted |= walled,
                    traced[row + 1].wanted |= walled;
        }
    }
}

static void gather_cells(Tracer *tracer, Rect squares, int x, int y, LitCell **list)
{
    LitCell *cell = tracer->squares[surveyed_index(&tracer->shadows, x, y)].cells;
    for (LitCell *next; cell; cell = next) {
        next = cell->next;
        if (squares_hold(squares, x, y))
            cell->next = *list, *list = cell;
        else
            spares_give(&tracer->cells, cell);
    }
}

void footprint_trace(Tracer *tracer, Arena *arena, const Scene *scene, const Lamp *lamp,
                     bool is_soft, Rect squares, LitCell **list)
{
    Rect round = squares_round(squares);
    if (!squares.width || !shadows_survey(&tracer->shadows, arena, scene, lamp, is_soft, round))
        return;
    choose_layers(tracer, squares);
    tracer->shadows.work += 3 * round.width * round.height;
    for (int y = round.y; y < round.y + round.height; y++) {
        for (int x = round.x; x < round.x + round.width; x++)
            trace_square(tracer, arena, radius_of(lamp), x, y);
    }
    for (int y = squares.y; y < squares.y + squares.height; y++) {
        for (int x = squares.x; x < squares.x + squares.width; x++)
            light_walls(tracer, arena, x, y, list);
    }
    for (int y = round.y; y < round.y + round.height; y++) {
        for (int x = round.x; x < round.x + round.width; x++)
            gather_cells(tracer, squares, x, y, list);
    }
}

void footprint_erase(Tracer *tracer, Rect squares, LitCell **list)
{
    while (*list) {
        LitCell *cell = *list;
        tracer->shadows.work++;
        if (squares_hold(squares, cell->x, cell->y)) {
            *list = cell->next;
            spares_give(&tracer->cells, cell);
        } else {
            list = &cell->next;
        }
    }
}

// ---- Adding light -------------------------------------------------------------------------------

static float channel_of(Color color, int shift)
{
    return (float)(color >> shift & 255) * (LIGHT_FULL / 255.0F);
}

Color sample_of(Color light)
{
    Color sample = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sample |= (Color)(channel_of(light, shift) + 0.5F) << shift;
    return sample;
}

Glow glow_of(const Lamp *lamp, float share)
{
    const float degree = 0.017453292F;
    float scale = clamp_float(lamp->brightness * share, 0, 16) / FULL_STRENGTH;
    Glow glow = {channel_of(lamp->color, 16) * scale,
                 channel_of(lamp->color, 8) * scale,
                 channel_of(lamp->color, 0) * scale,
                 {lamp->x, lamp->y},
                 lamp->cone > 0};
    if (glow.has_cone) {
        glow.ahead = (FloatPoint){cosf(lamp->angle * degree), -sinf(lamp->angle * degree)};
        glow.inner = cosf(lamp->cone * 0.25F * degree);
        glow.outer = cosf(fmaxf(lamp->cone * 0.6F, 2) * degree);
    }
    return glow;
}

// A little spills all round.
static void keep_to_cone(const Glow *glow, const LitCell *cell, float *restrict amounts)
{
    FloatPoint first = {(float)cell->x + SAMPLE_SPACING / 2 - glow->at.x,
                        (float)cell->y + SAMPLE_SPACING / 2 - glow->at.y};
    float sharpness = 1 / (glow->inner - glow->outer), shares[CELL_SAMPLES], spills[CELL_SAMPLES];
    for (int i = 0; i < CELL_SAMPLES; i++) {
        int column = i % LIGHT_SAMPLES, row = i / LIGHT_SAMPLES;
        FloatPoint way = {first.x + (float)column * SAMPLE_SPACING,
                          first.y + (float)row * SAMPLE_SPACING};
        float distance = sqrtf(dot(way, way)) + 0.001F;
        shares[i] = clamp_float((dot(way, glow->ahead) / distance - glow->outer) * sharpness, 0, 1);
        spills[i] = 0.4F - 0.3F * distance;
    }
    for (int i = 0; i < CELL_SAMPLES; i++)
        amounts[i] *= greater(shares[i] * shares[i] * (3 - 2 * shares[i]), spills[i]);
}

static inline Color brighten(Color sample, int shift, float added)
{
    int32_t channel = (int32_t)(sample >> shift & 255) + (int32_t)(added + 0.5F);
    return (Color)min_int(channel, 255) << shift;
}

void glow_add(const Glow *glow, const LitCell *cell, Color *samples, int stride)
{
    float amounts[CELL_SAMPLES], red = glow->red, green = glow->green, blue = glow->blue;
    for (int i = 0; i < CELL_SAMPLES; i++)
        amounts[i] = cell->strengths[i];
    if (glow->has_cone)
        keep_to_cone(glow, cell, amounts);
    for (int y = 0; y < LIGHT_SAMPLES; y++) {
        Color *row = samples + y * stride;
        const float *amount = &amounts[y * LIGHT_SAMPLES];
        for (int x = 0; x < LIGHT_SAMPLES; x++)
            row[x] = brighten(row[x], 16, amount[x] * red) |
                     brighten(row[x], 8, amount[x] * green) | brighten(row[x], 0, amount[x] * blue);
    }
}
