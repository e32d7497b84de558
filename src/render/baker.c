// Bakes the light that stays, a district of 8x8 squares at a time.
//
// A change only marks districts. Baking one adds up the footprints of the lamps that reach it, each
// traced again behind what has changed. That can stop after any lamp and go on in a later frame,
// and the district shows as it was until then.
#include "render/baker.h"

#include <string.h>

enum {
    SIDE = 8,
    DRAFT_SIDE = SIDE * LIGHT_SAMPLES,
    IN_TURN = 8,               // one district in so many is not the nearest, so none waits for ever
    LONGEST_REST = 8,          // in frames, of a district that has just been baked
    LONGEST_SEARCH = 256,      // for a loose lamp
    MOST_KEPT_CELLS = 1 << 22, // beyond these, a footprint is traced whenever it is needed
    SPARE_CELLS = 8192,        // for what changes later, so that play seldom allocates
    SPARE_FOOTPRINTS = 256,
};

typedef enum { CHORE_SPREAD, CHORE_BAKE, CHORES } Chore;

typedef struct {
    BakedLamp *lamps; // that stand in it
    Rect changed;     // its own squares, until that has been spread to the lamps that reach them
    uint32_t baked;   // in which round of settling
    bool is_due[CHORES];
} District;

// Goes through the lamps that stand in some districts.
typedef struct {
    Rect districts;
    int passed;
    BakedLamp *next;
} LampWalk;

typedef struct Baker {
    District *districts;
    int width, height;
    int reach; // of the widest lamp, in squares
    Spares lamps, footprints;
    struct {
        int due, done, turn;
    } chores[CHORES];
    uint32_t round;
    // The district that is being baked:
    Rect squares; // empty if there is none
    LampWalk walk;
    Color draft[MAX_LAYERS][DRAFT_SIDE][DRAFT_SIDE];
} Baker;

// ---- Districts ----------------------------------------------------------------------------------

static District *district_at(const Baker *baker, int x, int y)
{
    return &baker->districts[y / SIDE * baker->width + x / SIDE];
}

// Those that have any of the squares, or of those within a margin round them.
static Rect districts_near(const Baker *baker, Rect squares, int margin)
{
    int x = max_int(squares.x - margin, 0) / SIDE, y = max_int(squares.y - margin, 0) / SIDE;
    return squares_shared((Rect){x, y, (squares.x + squares.width - 1 + margin) / SIDE + 1 - x,
                                 (squares.y + squares.height - 1 + margin) / SIDE + 1 - y},
                          (Rect){0, 0, baker->width, baker->height});
}

static Rect squares_of(int column, int row)
{
    return (Rect){column * SIDE, row * SIDE, SIDE, SIDE};
}

static void set_due(Baker *baker, District *district, Chore chore, bool is_due)
{
    baker->chores[chore].due += is_due - district->is_due[chore];
    district->is_due[chore] = is_due;
}

static void mark_squares(Baker *baker, Rect squares)
{
    Rect districts = districts_near(baker, squares, 0);
    for (int row = districts.y; row < districts.y + districts.height; row++) {
        for (int column = districts.x; column < districts.x + districts.width; column++)
            set_due(baker, &baker->districts[row * baker->width + column], CHORE_BAKE, true);
    }
}

// NULL after the last.
static BakedLamp *next_lamp(const Baker *baker, LampWalk *walk)
{
    Rect all = walk->districts;
    for (; !walk->next && walk->passed < all.width * all.height; walk->passed++)
        walk->next = baker
                         ->districts[(all.y + walk->passed / all.width) * baker->width + all.x +
                                     walk->passed % all.width]
                         .lamps;
    BakedLamp *lamp = walk->next;
    walk->next = lamp ? lamp->next : NULL;
    return lamp;
}

bool baker_start(LightMap *map)
{
    Rect squares = light_map_squares(map);
    Baker *baker = map->baker = ARENA_NEW(&map->arena, Baker, 1);
    if (!baker)
        return false;
    baker->width = (squares.width + SIDE - 1) / SIDE;
    baker->height = (squares.height + SIDE - 1) / SIDE;
    baker->districts = ARENA_NEW(&map->arena, District, baker->width * baker->height);
    if (baker->districts)
        mark_squares(baker, squares);
    return baker->districts;
}

// ---- Changes ------------------------------------------------------------------------------------

void light_map_set_ambient(LightMap *map, Color ambient)
{
    if (map->ambient != sample_of(ambient))
        mark_squares(map->baker, light_map_squares(map));
    map->ambient = sample_of(ambient);
}

void light_map_note_square(LightMap *map, int x, int y)
{
    District *district = district_at(map->baker, x, y);
    district->changed = squares_joined(district->changed, (Rect){x, y, 1, 1});
    set_due(map->baker, district, CHORE_SPREAD, true);
    set_due(map->baker, district, CHORE_BAKE, true);
}

static void unlink_lamp(Baker *baker, BakedLamp *lamp)
{
    if (baker->walk.next == lamp)
        baker->walk.next = lamp->next;
    *lamp->link = lamp->next;
    if (lamp->next)
        lamp->next->link = lamp->link;
}

static void remove_lamp(LightMap *map, BakedLamp *lamp)
{
    Baker *baker = map->baker;
    unlink_lamp(baker, lamp);
    mark_squares(baker, lamp->squares);
    for (Footprint *print = lamp->footprints, *next; print; print = next) {
        next = print->next;
        footprint_erase(map->tracer, print->squares, &print->cells);
        spares_give(&baker->footprints, print);
    }
    spares_give(&baker->lamps, lamp);
}

// One that is loose and casts the same shadows, or else a new one that is dark.
static BakedLamp *claim_lamp(LightMap *map, const Lamp *lamp)
{
    Baker *baker = map->baker;
    Rect all = light_map_squares(map), squares = lamp_squares(lamp, all.width, all.height);
    if (!squares.width)
        return NULL;
    BakedLamp **first = &district_at(baker, (int)lamp->x, (int)lamp->y)->lamps, *found = *first;
    for (int tries = 0; found && tries < LONGEST_SEARCH; tries++, found = found->next) {
        if (found->is_loose && lamps_cast_alike(&found->lamp, lamp))
            return found;
    }
    found = baker->lamps.taken < MOST_BAKED_LAMPS
                ? spares_take(&baker->lamps, &map->arena, sizeof *found)
                : NULL;
    if (!found)
        return NULL;
    *found = (BakedLamp){.next = *first, .link = first, .squares = squares};
    if (*first)
        (*first)->link = &found->next;
    baker->reach = max_int(baker->reach, (int)clamp_float(lamp->radius, 0, MAX_LAMP_RADIUS) + 2);
    return *first = found;
}

static bool lamps_shine_alike(const Lamp *a, const Lamp *b)
{
    return a->color == b->color && a->brightness == b->brightness && a->cone == b->cone &&
           a->angle == b->angle && a->flicker == b->flicker;
}

BakedLamp *light_map_set_lamp(LightMap *map, BakedLamp *old, const Lamp *lamp)
{
    bool stays = old && lamp && lamps_cast_alike(&old->lamp, lamp);
    if (old && !stays)
        remove_lamp(map, old);
    BakedLamp *baked = stays ? old : lamp ? claim_lamp(map, lamp) : NULL;
    if (!baked)
        return NULL;
    if (!lamps_shine_alike(&baked->lamp, lamp))
        mark_squares(map->baker, baked->squares);
    baked->lamp = *lamp;
    baked->is_loose = false;
    return baked;
}

void light_map_loosen_lamps(LightMap *map)
{
    LampWalk walk = {{0, 0, map->baker->width, map->baker->height}};
    for (BakedLamp *lamp; (lamp = next_lamp(map->baker, &walk));)
        lamp->is_loose = true;
}

void light_map_drop_loose_lamps(LightMap *map)
{
    LampWalk walk = {{0, 0, map->baker->width, map->baker->height}};
    for (BakedLamp *lamp; (lamp = next_lamp(map->baker, &walk));) {
        if (lamp->is_loose)
            remove_lamp(map, lamp);
    }
}

static Rect square_of_eye(const LightMap *map, const Camera *eye)
{
    Rect all = light_map_squares(map);
    return (Rect){(int)clamp_float(eye->x, 0, (float)all.width - 1),
                  (int)clamp_float(eye->y, 0, (float)all.height - 1), 1, 1};
}

void light_map_visit_lamps(const LightMap *map, const Camera *eye, float range,
                           void (*visit)(void *context, const BakedLamp *lamp), void *context)
{
    LampWalk walk = {districts_near(map->baker, square_of_eye(map, eye), (int)ceilf(range))};
    for (const BakedLamp *lamp; (lamp = next_lamp(map->baker, &walk));)
        visit(context, lamp);
}

// ---- Spreading a change to what lies behind it --------------------------------------------------

static void spread_to_lamp(LightMap *map, BakedLamp *lamp, Rect changed)
{
    Baker *baker = map->baker;
    Rect districts = districts_near(baker, lamp->squares, 0);
    for (int row = districts.y; row < districts.y + districts.height; row++) {
        for (int column = districts.x; column < districts.x + districts.width; column++) {
            Rect lit = squares_shared(squares_of(column, row), lamp->squares);
            if (lamp->lamp.brightness > 0 && lamp_may_pass(&lamp->lamp, lit, changed))
                mark_squares(baker, lit);
        }
    }
    for (Footprint *print = lamp->footprints; print; print = print->next) {
        if (lamp_may_pass(&lamp->lamp, print->squares, changed))
            print->changed = squares_joined(print->changed, changed);
    }
    map->tracer->shadows.work += 8 * districts.width * districts.height;
}

static void spread_change(LightMap *map, District *district)
{
    Rect changed = district->changed;
    LampWalk walk = {districts_near(map->baker, changed, map->baker->reach + 1)};
    district->changed = (Rect){0};
    for (BakedLamp *lamp; (lamp = next_lamp(map->baker, &walk)); map->tracer->shadows.work++) {
        if (squares_shared(lamp->squares, squares_round(changed)).width)
            spread_to_lamp(map, lamp, changed);
    }
}

// ---- Baking a district --------------------------------------------------------------------------

static Color *draft_of(Baker *baker, int x, int y, int layer)
{
    return &baker->draft[layer][y % SIDE * LIGHT_SAMPLES][x % SIDE * LIGHT_SAMPLES];
}

// Floors and ceilings have no light but the map's, so one that glows is given full light there.
static void draft_glow(Baker *baker, const Scene *scene, Site site)
{
    if (!scene->tiles[grid_at(&scene->grid, site)->ground].glows ||
        !light_perch(scene, site.x, site.y, site.storey).glows)
        return;
    Color *samples = draft_of(baker, site.x, site.y, site.storey);
    for (int i = 0; i < CELL_SAMPLES; i++)
        samples[i / LIGHT_SAMPLES * DRAFT_SIDE + i % LIGHT_SAMPLES] = LIGHT_FULL * 0x010101;
}

static void begin_draft(LightMap *map, const Scene *scene, District *district)
{
    Baker *baker = map->baker;
    int number = (int)(district - baker->districts);
    Rect squares = squares_shared(squares_of(number % baker->width, number / baker->width),
                                  light_map_squares(map));
    district->baked = baker->round;
    baker->squares = squares;
    baker->walk = (LampWalk){districts_near(baker, squares, baker->reach)};
    for (int x = 0; x < DRAFT_SIDE; x++)
        baker->draft[0][0][x] = map->ambient;
    for (int row = 1; row < map->layers * DRAFT_SIDE; row++)
        memcpy(baker->draft[row / DRAFT_SIDE][row % DRAFT_SIDE], **baker->draft,
               sizeof **baker->draft);
    for (int storey = 0; storey < scene->grid.storeys; storey++) {
        for (int y = squares.y; y < squares.y + squares.height; y++) {
            for (int x = squares.x; x < squares.x + squares.width; x++)
                draft_glow(baker, scene, (Site){x, y, storey});
        }
    }
    map->tracer->shadows.work += 4 * SIDE * SIDE * map->layers;
}

// NULL if it has none, and no more are kept.
static Footprint *footprint_in(LightMap *map, BakedLamp *lamp, Rect squares)
{
    Footprint *print = lamp->footprints;
    while (print && !squares_hold(print->squares, squares.x, squares.y))
        print = print->next;
    if (print || map->tracer->cells.taken + map->baker->footprints.taken > MOST_KEPT_CELLS ||
        !(print = spares_take(&map->baker->footprints, &map->arena, sizeof *print)))
        return print;
    *print = (Footprint){lamp->footprints, squares, lamp->squares};
    return lamp->footprints = print;
}

static void mend_footprint(LightMap *map, const Scene *scene, const Lamp *lamp, Footprint *print)
{
    Rect all = print->squares, stale = {0};
    if (squares_hold(print->changed, (int)lamp->x, (int)lamp->y))
        stale = all;
    for (int y = all.y; y < all.y + all.height; y++) {
        for (int x = all.x; x < all.x + all.width; x++) {
            if (!squares_hold(stale, x, y) &&
                lamp_may_pass(lamp, (Rect){x, y, 1, 1}, print->changed))
                stale = squares_joined(stale, (Rect){x, y, 1, 1});
        }
    }
    map->tracer->shadows.work += 2 * all.width * all.height;
    print->changed = (Rect){0};
    footprint_erase(map->tracer, stale, &print->cells);
    footprint_trace(map->tracer, &map->arena, scene, lamp, true, stale, &print->cells);
}

static void draft_lamp(LightMap *map, const Scene *scene, BakedLamp *lamp)
{
    Rect squares = squares_shared(lamp->squares, map->baker->squares);
    map->tracer->shadows.work++;
    if (!squares.width || lamp->lamp.brightness <= 0)
        return;
    Footprint unkept = {NULL, squares, lamp->squares}, *print = footprint_in(map, lamp, squares);
    print = print ? print : &unkept;
    if (print->changed.width)
        mend_footprint(map, scene, &lamp->lamp, print);
    Glow glow = glow_of(&lamp->lamp, 1 - lamp->lamp.flicker);
    for (const LitCell *cell = print->cells; cell; cell = cell->next) {
        glow_add(&glow, cell, draft_of(map->baker, cell->x, cell->y, cell->layer), DRAFT_SIDE);
        map->tracer->shadows.work += SHINING_WORK;
    }
    footprint_erase(map->tracer, squares, &unkept.cells);
}

static void show_draft(LightMap *map)
{
    Baker *baker = map->baker;
    Rect squares = baker->squares;
    for (int layer = 0; layer < map->layers; layer++) {
        Color *first = samples_of(map, squares.x, squares.y, layer);
        for (int row = 0; row < squares.height * LIGHT_SAMPLES; row++)
            memcpy(first + row * map->width, baker->draft[layer][row],
                   squares.width * LIGHT_SAMPLES * sizeof(Color));
    }
    baker->squares = (Rect){0};
}

// ---- Settling -----------------------------------------------------------------------------------

// The work of one frame.
typedef struct {
    LightMap *map;
    const Scene *scene;
    int64_t begun, work;
} Stint;

static bool has_time(const Stint *stint)
{
    return stint->map->tracer->shadows.work - stint->begun < stint->work;
}

static void go_on_drafting(const Stint *stint)
{
    Baker *baker = stint->map->baker;
    while (baker->squares.width && has_time(stint)) {
        BakedLamp *lamp = next_lamp(baker, &baker->walk);
        if (lamp)
            draft_lamp(stint->map, stint->scene, lamp);
        else
            show_draft(stint->map);
    }
}

static void attend_to(const Stint *stint, District *district, Chore chore)
{
    Baker *baker = stint->map->baker;
    set_due(baker, district, chore, false);
    baker->chores[chore].done = (baker->chores[chore].done + 1) % IN_TURN;
    if (chore == CHORE_SPREAD) {
        spread_change(stint->map, district);
    } else {
        begin_draft(stint->map, stint->scene, district);
        go_on_drafting(stint);
    }
}

// Some district must be due.
static District *next_in_turn(Baker *baker, Chore chore)
{
    int *turn = &baker->chores[chore].turn;
    do
        *turn = (*turn + 1) % (baker->width * baker->height);
    while (!baker->districts[*turn].is_due[chore]);
    return &baker->districts[*turn];
}

// What keeps changing, as beside a lift, is baked the less often the further away it is.
static void offer(const Stint *stint, District *district, Chore chore, int ring)
{
    Baker *baker = stint->map->baker;
    bool rests = chore == CHORE_BAKE && stint->work <= BRIEF_WORK &&
                 baker->round - district->baked < (uint32_t)min_int(ring, LONGEST_REST);
    if (!district->is_due[chore] || rests || !has_time(stint))
        return;
    if (!baker->chores[chore].done)
        attend_to(stint, next_in_turn(baker, chore), chore);
    if (district->is_due[chore] && has_time(stint))
        attend_to(stint, district, chore);
}

// In square rings round the eye's own.
static void do_chore(const Stint *stint, Rect eye, Chore chore)
{
    Baker *baker = stint->map->baker;
    int x = eye.x / SIDE, y = eye.y / SIDE, rings = max_int(baker->width, baker->height);
    for (int ring = 0; ring < rings && baker->chores[chore].due && has_time(stint); ring++) {
        for (int row = max_int(y - ring, 0); row <= min_int(y + ring, baker->height - 1); row++) {
            int step = row == y - ring || row == y + ring ? 1 : 2 * ring;
            for (int column = x - ring; column <= x + ring; column += step) {
                if (column >= 0 && column < baker->width)
                    offer(stint, &baker->districts[row * baker->width + column], chore, ring);
            }
        }
    }
}

bool light_map_settle(LightMap *map, const Scene *scene, const Camera *eye, int64_t work)
{
    Baker *baker = map->baker;
    light_map_put_out(map);
    baker->round++;
    // Baking has its own allowance, so that it goes on however much keeps changing.
    do_chore(&(Stint){map, scene, map->tracer->shadows.work, work / 2}, square_of_eye(map, eye),
             CHORE_SPREAD);
    Stint stint = {map, scene, map->tracer->shadows.work, work};
    go_on_drafting(&stint);
    do_chore(&stint, square_of_eye(map, eye), CHORE_BAKE);
    if (work == ALL_WORK) {
        spares_reserve(&map->tracer->cells, &map->arena, sizeof(LitCell), SPARE_CELLS);
        spares_reserve(&baker->footprints, &map->arena, sizeof(Footprint), SPARE_FOOTPRINTS);
    }
    return !baker->chores[CHORE_SPREAD].due && !baker->chores[CHORE_BAKE].due &&
           !baker->squares.width;
}
