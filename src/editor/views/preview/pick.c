// Finds what is under the pointer. The renderer traces the ray, as a frame of one pixel, so what is
// picked is what is drawn.
#include "editor/views/preview/parts.h"
#include "render/heights/trace.h"

#define SLACK 3.0F            // points by which the pointer may miss a solid pixel
#define SMALLEST_TARGET 16.0F // points
#define NEAREST_BODY 0.6F     // one with no picture that is nearer would only be in the way
#define SIGHT_MARGIN 0.02F

// A ray, and the pieces that it meets.
typedef struct {
    Scene scene;
    View view;
    float slope;
    Pieces pieces;
    Arena arena;
} Probe;

static void probe_start(Probe *probe, Vec3 eye, Vec3 way)
{
    enum { FOCAL = 1000 };
    Vec plan = {way.x, way.y};
    Camera camera = {eye.x, eye.y, eye.z, vec_angle(plan), 0, FOCAL, FOCAL};
    probe->slope = way.z / fmaxf(vec_length(plan), NEAREST);
    probe->view = view_new(&probe->scene, &camera, (RcFrame){NULL, 1, 1, 1});
    probe->view.horizon += FOCAL * probe->slope;
    if (!trace_column(&probe->view, 0, &probe->pieces, &probe->arena))
        probe->pieces.count = 0;
}

// A floor with no picture shows the sky, but is there.
static bool is_surface(const Piece *piece)
{
    return piece->kind != PIECE_SKY ||
           (piece->hit.depth < FARTHEST && fabsf(piece->level.z) < fixed_to_float(OPEN_SKY));
}

// Along the ground.
static float distance_of(const Probe *probe, const Piece *piece)
{
    if (!piece || !is_surface(piece))
        return INFINITY;
    if (piece->kind == PIECE_UPRIGHT)
        return piece->hit.depth;
    return fminf((piece->level.z - probe->view.eye_z) * inverse(probe->slope), piece->hit.depth);
}

static Vec3 place_of(const Probe *probe, const Piece *piece)
{
    const View *view = &probe->view;
    float distance = distance_of(probe, piece);
    return (Vec3){
        view->eye.x + view->forward.x * distance, view->eye.y + view->forward.y * distance,
        piece->kind == PIECE_UPRIGHT ? view->eye_z + probe->slope * distance : piece->level.z};
}

// The one behind so many veils, or with 0 the one that ends the ray; or NULL.
static const Piece *piece_at(const Probe *probe, int veil)
{
    FOR_EACH (const Piece, piece, probe->pieces) {
        if (piece->veil == veil)
            return piece;
    }
    return NULL;
}

// Both the place and the reach are shares of the image's size.
static bool has_solid_near(const Image *image, Vec at, Vec reach)
{
    enum { STEPS = 3 };
    for (int down = -STEPS; down <= STEPS; down++) {
        for (int across = -STEPS; across <= STEPS; across++) {
            Vec spot = {at.x + reach.x * (float)across / STEPS,
                        at.y + reach.y * (float)down / STEPS};
            if (box_contains((Box){0, 0, 1, 1}, spot) &&
                color_is_solid(image_pixel(
                    image, min_int((int)(spot.x * (float)image->width), image->width - 1),
                    min_int((int)(spot.y * (float)image->height), image->height - 1))))
                return true;
        }
    }
    return false;
}

// `spread` is the pointer's slack in tiles, one tile away.
static const Piece *piece_pointed_at(const Probe *probe, float spread)
{
    const Piece *piece = NULL;
    for (int veil = 1; (piece = piece_at(probe, veil)); veil++) {
        if (piece->kind != PIECE_UPRIGHT)
            return piece;
        float down = piece->upright.phase + piece->upright.high - place_of(probe, piece).z;
        float reach = spread * piece->hit.depth;
        if (has_solid_near(piece->upright.image, (Vec){piece->hit.u, down - floorf(down)},
                           (Vec){reach, reach}))
            return piece;
    }
    return piece_at(probe, 0);
}

// ---- From a piece to a facet --------------------------------------------------------------------

static Stack stack_shown(const Scene *scene, int x, int y)
{
    Stack stack;
    grid_stack(&scene->grid, x, y, &stack);
    stack_cut_away(&stack, scene);
    return stack;
}

static const Slab *slab_under(const Stack *stack, float z)
{
    const Slab *slab = &stack->slabs[stack->count - 1];
    while (slab > stack->slabs && fixed_to_float(slab->high) > z)
        slab--;
    return slab;
}

static bool is_wall(const Scene *scene, Site site, const Slab *slab)
{
    return !slab->is_ceiling && grid_heights(&scene->grid, site)->filling == FILLED_WITH_WALL;
}

static const SceneTile *tile_at(const Scene *scene, Site site)
{
    return &scene->tiles[grid_at(&scene->grid, site)->tile];
}

// How far from the middle of its cell a fitting's faces are.
static float reach_of_fitting(const Scene *scene, Site site)
{
    const SceneTile *tile = tile_at(scene, site);
    return tile->shape == SHAPE_COLUMN ? tile->radius : 0;
}

static void span_level(Facet *facet, float reach)
{
    for (int i = 0; i < COUNT_OF(facet->corners); i++)
        facet->corners[i] =
            (Vec3){(float)facet->site.x + 0.5F + (i == 1 || i == 2 ? reach : -reach),
                   (float)facet->site.y + 0.5F + (i >= 2 ? reach : -reach), facet->at.z};
}

// It stands `out` from the middle of its cell, and reaches `half` to each side.
static void span_upright(Facet *facet, float out, float half, float low, float high)
{
    Vec normal = {(float)side_dx(facet->side), (float)side_dy(facet->side)};
    Vec middle = vec_along(vec_of(site_middle(facet->site)), normal, out);
    for (int i = 0; i < COUNT_OF(facet->corners); i++) {
        Vec at = vec_along(middle, (Vec){normal.y, -normal.x}, i == 1 || i == 2 ? half : -half);
        facet->corners[i] = (Vec3){at.x, at.y, i >= 2 ? high : low};
    }
}

static void describe_level(const Probe *probe, const Piece *piece, Facet *facet)
{
    const Scene *scene = &probe->scene;
    Stack stack = stack_shown(scene, piece->x, piece->y);
    const Slab *slab = slab_under(&stack, facet->at.z);
    bool is_overhead = probe->view.eye_z < facet->at.z && !piece->veil;
    if (is_overhead) {
        for (slab = stack.slabs + 1; fixed_to_float(slab->low) < facet->at.z;)
            slab++;
    }
    facet->site.storey = slab->storey;
    bool is_cap = !is_overhead && !piece->veil && facet->at.z > fixed_to_float(slab->high);
    if (is_overhead)
        facet->kind = slab->is_ceiling ? FACET_CEILING : FACET_UNDERSIDE;
    else if (is_cap || slab->is_ceiling || is_wall(scene, facet->site, slab))
        facet->kind = FACET_TOP;
    else
        facet->kind = FACET_FLOOR;
    facet->solid = facet->site;
    span_level(facet, is_cap ? reach_of_fitting(scene, facet->site) : 0.5F);
}

static void describe_fitting(const Scene *scene, const Piece *piece, Facet *facet)
{
    Stack stack = stack_shown(scene, piece->x, piece->y);
    const Slab *slab = slab_under(&stack, facet->at.z + NEAREST);
    facet->kind = FACET_WALL;
    facet->site.storey = slab->storey;
    facet->solid = facet->site;
    float reach = reach_of_fitting(scene, facet->site);
    span_upright(facet, reach, reach > 0 ? reach : 0.5F, fixed_to_float(slab->high),
                 fminf(piece->upright.high, fixed_to_float(slab[1].low)));
}

static void describe_solid(const Scene *scene, const Piece *piece, Facet *facet)
{
    Stack stack = stack_shown(scene, piece->x, piece->y);
    const Slab *slab = stack.slabs;
    while (fixed_to_float(slab->high) < piece->upright.high)
        slab++;
    facet->site.storey = slab->storey;
    facet->solid = facet->site;
    facet->kind = slab->is_ceiling                    ? FACET_LINTEL
                  : is_wall(scene, facet->site, slab) ? FACET_WALL
                                                      : FACET_RISER;
    float low = fixed_to_float(slab->low), high = piece->upright.high;
    Site before = site_beside(facet->site, facet->side);
    if (!grid_contains(&scene->grid, before.x, before.y)) {
        span_upright(facet, 0.5F, 0.5F, fmaxf(low, fminf(scene->beyond_z, facet->at.z)), high);
        return;
    }
    Stack near = stack_shown(scene, before.x, before.y);
    const Slab *floor = slab_under(&near, facet->at.z + NEAREST);
    span_upright(facet, 0.5F, 0.5F, fmaxf(low, fminf(fixed_to_float(floor->high), facet->at.z)),
                 fminf(high, fmaxf(fixed_to_float(floor[1].low), facet->at.z)));
    before.storey = floor->storey;
    const SceneTile *room = tile_at(scene, before);
    const Image *lining = facet->kind == FACET_WALL ? room->jambs[facet->side] : room->riser;
    const Cell *own = grid_at(&scene->grid, facet->site);
    const SceneTile *tile = &scene->tiles[own->tile], *ground = &scene->tiles[own->ground];
    bool has_own =
        facet->kind != FACET_WALL &&
        (tile->riser || ground->riser || (slab->is_ceiling && (tile->lintel || ground->lintel)));
    if (lining == piece->upright.image && !has_own) {
        facet->site = before;
        facet->side = (facet->side + SIDES / 2) % SIDES;
    }
}

static Side side_facing(FloatPoint normal)
{
    return side_met((FloatPoint){-normal.x, -normal.y}, fabsf(normal.x) > fabsf(normal.y));
}

static Facet facet_of(const Probe *probe, const Piece *piece)
{
    Facet facet = {FACET_NONE};
    if (!piece || !is_surface(piece) || !grid_contains(&probe->scene.grid, piece->x, piece->y))
        return facet;
    facet.site = (Site){piece->x, piece->y};
    facet.at = place_of(probe, piece);
    if (piece->kind != PIECE_UPRIGHT) {
        describe_level(probe, piece, &facet);
        return facet;
    }
    facet.side = side_facing(piece->hit.normal);
    (piece->is_fitting ? describe_fitting : describe_solid)(&probe->scene, piece, &facet);
    return facet;
}

// ---- Spawns -------------------------------------------------------------------------------------

typedef enum { MISSED, NEARLY_HIT, HIT } Marksmanship;

static Marksmanship aim_at(Figure figure, Vec pointer)
{
    Box box = figure.box;
    Vec lack = {SMALLEST_TARGET - box.width, SMALLEST_TARGET - box.height};
    Box round = box_inset(box, -fmaxf(lack.x / 2, SLACK), -fmaxf(lack.y / 2, SLACK));
    if (!(box.width > 0 && box.height > 0) || !box_contains(round, pointer))
        return MISSED;
    if (!figure.image)
        return figure.depth >= NEAREST_BODY ? NEARLY_HIT : MISSED;
    Vec at = {(pointer.x - box.x) / box.width, (pointer.y - box.y) / box.height};
    if (has_solid_near(figure.image, at, (Vec){0}))
        return HIT;
    bool is_tiny = lack.x > 0 && lack.y > 0;
    return is_tiny || has_solid_near(figure.image, at, (Vec){SLACK / box.width, SLACK / box.height})
               ? NEARLY_HIT
               : MISSED;
}

static int spawn_before(const Preview *preview, Outlook outlook, Vec pointer, float depth)
{
    int found = -1;
    Marksmanship best = MISSED;
    float nearest = 0;
    for (int i = 0; i < preview->world->map->spawns.count; i++) {
        Figure figure = outlook_figure(preview, outlook, i);
        Marksmanship aim = figure.depth <= depth ? aim_at(figure, pointer) : MISSED;
        if (aim > best || (aim && aim == best && figure.depth <= nearest))
            found = i, best = aim, nearest = figure.depth;
    }
    return found;
}

// ---- What is asked ------------------------------------------------------------------------------

Facet preview_pick(const Preview *preview, Outlook outlook, Vec pointer)
{
    if (!preview->world)
        return (Facet){FACET_NONE, .spawn = -1};
    Probe probe = {preview->shapes.scene};
    Vec3 ray = outlook_ray(preview, outlook, pointer);
    outlook_trim(preview, outlook, &probe.scene);
    probe_start(&probe, outlook.eye.at, ray);
    Facet facet = facet_of(
        &probe, piece_pointed_at(&probe, SLACK / outlook_camera(preview, outlook).focal_x));
    float depth = distance_of(&probe, piece_at(&probe, 0)) / vec_length((Vec){ray.x, ray.y});
    facet.spawn = spawn_before(preview, outlook, pointer, depth);
    arena_clear(&probe.arena);
    return facet;
}

static bool is_in_sight(Probe *probe, Vec3 eye, Vec3 place)
{
    Vec3 way = {place.x - eye.x, place.y - eye.y, place.z - eye.z};
    probe_start(probe, eye, way);
    float distance = distance_of(probe, piece_at(probe, 0));
    arena_clear(&probe->arena);
    return distance >= vec_length((Vec){way.x, way.y}) * (1 - SIGHT_MARGIN / 8) - SIGHT_MARGIN;
}

bool preview_sees(const Preview *preview, Eye eye, Vec3 place)
{
    return preview_shows(preview, (Outlook){eye}, place);
}

bool preview_shows(const Preview *preview, Outlook outlook, Vec3 place)
{
    if (!preview->world)
        return false;
    Probe probe = {preview->shapes.scene};
    outlook_trim(preview, outlook, &probe.scene);
    return is_in_sight(&probe, outlook.eye.at, place);
}
