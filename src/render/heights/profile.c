#include "render/heights/profile.h"

#include "render/light.h"
#include "render/shade.h"

#define BARE_LIGHT 0.72F // or a step of one plain colour could not be seen
#define DEEPEST ((float)BEDROCK / FIXED_ONE)
#define HIGHEST ((float)OPEN_SKY / FIXED_ONE)

const Tier profile_nowhere = {DEEPEST, .floor = {.z = DEEPEST}, .ceiling = {.z = HIGHEST}};

// One slab of a square, and what there is to know of its cell.
typedef struct {
    const View *view;
    const Slab *slab;
    Site site;
    const Cell *cell;
    const Heights *heights;
    const SceneTile *tile, *ground;
} Source;

static Source source_of(const View *view, int x, int y, const Slab *slab)
{
    const Scene *scene = view->scene;
    Site site = {x, y, slab->storey};
    const Cell *cell = grid_at(&scene->grid, site);
    return (Source){view,
                    slab,
                    site,
                    cell,
                    grid_heights(&scene->grid, site),
                    &scene->tiles[cell->tile],
                    &scene->tiles[cell->ground]};
}

static const Image *either(const Image *first, const Image *second)
{
    return first ? first : second;
}

static bool is_wall(const Source *source)
{
    return !source->slab->is_ceiling && source->heights->filling == FILLED_WITH_WALL;
}

static const Image *ceiling_of(const Source *source)
{
    return source->tile->has_own_ceiling ? source->tile->ceiling : source->ground->ceiling;
}

// Where its cell's pictures start: at the storey's level, unless it has moved since.
static float anchor_of(const Source *source)
{
    const Scene *scene = source->view->scene;
    int mover = source->heights->mover;
    Shift moved = mover ? scene->moved[mover - 1] : (Shift){0};
    return fixed_to_float(scene->grid.levels[source->site.storey] +
                          (source->slab->is_ceiling ? moved.ceiling : moved.floor));
}

static const Image *picture_from_above(const Source *source)
{
    if (source->slab->is_ceiling)
        return either(either(source->tile->top, source->ground->top), ceiling_of(source));
    if (!is_wall(source))
        return source->ground->floor;
    return either(source->tile->top, source->tile->faces[SIDE_NORTH]);
}

static const Image *picture_from_below(const Source *source)
{
    if (source->slab->is_ceiling)
        return ceiling_of(source);
    if (is_wall(source))
        return either(source->tile->underside, source->tile->faces[SIDE_NORTH]);
    return either(either(source->tile->underside, source->ground->underside),
                  source->ground->floor);
}

static void dress_solid(Tier *tier, const Source *source)
{
    const SceneTile *tile = source->tile, *ground = source->ground;
    const Image *own = either(tile->riser, ground->riser);
    if (source->slab->is_ceiling)
        own = either(either(tile->lintel, ground->lintel), own);
    tier->is_wall = is_wall(source);
    tier->is_bare = !tier->is_wall && !own;
    tier->glows = tier->is_wall ? tile->glows : ground->glows && ground->shape == SHAPE_OPEN;
    own = either(own, source->slab->is_ceiling ? ceiling_of(source) : ground->floor);
    for (Side side = 0; side < SIDES; side++)
        tier->faces[side] =
            tier->is_wall ? tile->faces[side] : either(own, source->view->scene->outside);
    tier->anchor = anchor_of(source);
    tier->storey = source->site.storey;
}

// ---- Fittings -----------------------------------------------------------------------------------

// Only the part of a push wall that is in this cell.
static void fit_block(Fitting *fitting, const Source *source)
{
    const Scene *scene = source->view->scene;
    FloatPoint corner = fitting->low;
    for (const SceneBlock *block = scene->blocks;
         block && block < scene->blocks + scene->block_count; block++) {
        FloatPoint own = {block->x - source->view->eye.x, block->y - source->view->eye.y};
        if (block->storey != source->site.storey || fabsf(block->x - (float)source->site.x) >= 1 ||
            fabsf(block->y - (float)source->site.y) >= 1)
            continue;
        fitting->tile = &scene->tiles[block->tile];
        fitting->origin = own;
        fitting->low = (FloatPoint){fmaxf(own.x, corner.x), fmaxf(own.y, corner.y)};
        fitting->high = (FloatPoint){fminf(own.x, corner.x) + 1, fminf(own.y, corner.y) + 1};
        return;
    }
}

static void fit_plane(Fitting *fitting, const Source *source)
{
    const SceneTile *tile = fitting->tile = source->tile;
    bool is_door = tile->shape == SHAPE_DOOR;
    float opening =
        is_door ? clamp_float(source->view->scene->door_openings[source->cell->door], 0, 1) : 0;
    FloatPoint corner = fitting->low;
    bool runs_y = fitting->north_south = source->cell->flags & CELL_NORTH_SOUTH;
    fitting->low = fitting->origin =
        (FloatPoint){corner.x + (runs_y ? 0.5F : opening), corner.y + (runs_y ? opening : 0.5F)};
    fitting->high = (FloatPoint){corner.x + (runs_y ? 0.5F : 1), corner.y + (runs_y ? 1 : 0.5F)};
    fitting->is_see_through = !is_door || tile->see_through;
}

static Fitting fitting_of(const Source *source, const Level *floor)
{
    const View *view = source->view;
    const Heights *heights = source->heights;
    Fitting fitting = {
        .shape = source->cell->flags & CELL_PUSHED ? SHAPE_BLOCK : source->tile->shape,
        .low = {(float)source->site.x - view->eye.x, (float)source->site.y - view->eye.y}};
    if (fitting.shape == SHAPE_BLOCK) {
        fit_block(&fitting, source);
    } else if (fitting.shape == SHAPE_COLUMN) {
        fitting.tile = source->tile;
        fitting.low = fitting.high = fitting.origin =
            (FloatPoint){fitting.low.x + 0.5F, fitting.low.y + 0.5F};
    } else {
        fit_plane(&fitting, source);
    }
    fitting.anchor = fitting.shape == SHAPE_BLOCK ? anchor_of(source) : floor->z;
    const Image *cap =
        fitting.tile ? either(fitting.tile->top, fitting.tile->faces[SIDE_NORTH]) : NULL;
    fitting.top =
        (Level){cap, floor->z + fixed_to_float(heights->top - heights->floor), floor->light};
    return fitting;
}

static bool pass_plane(const Fitting *fitting, FloatPoint ray, Passing *passing)
{
    FloatPoint pace = {inverse(ray.x), inverse(ray.y)};
    passing->side = side_met(pace, fitting->north_south);
    passing->in = plane_hit(&(Face){.origin = fitting->origin, .side = passing->side}, ray);
    passing->out = passing->in.depth;
    float length = fitting->high.x - fitting->low.x + fitting->high.y - fitting->low.y;
    return passing->in.depth > 0 && passing->in.u >= 0 && passing->in.u <= length;
}

static bool pass_column(const Fitting *fitting, FloatPoint ray, Passing *passing)
{
    Face face = {.origin = fitting->origin,
                 .radius = clamp_float(fitting->tile->radius, NEAREST, 0.5F)};
    float aside = cross(face.origin, ray);
    if (aside * aside >= face.radius * face.radius * dot(ray, ray))
        return false;
    passing->side = SIDE_EAST;
    passing->in = column_hit(&face, ray);
    passing->out = 2 * dot(face.origin, ray) / dot(ray, ray) - passing->in.depth;
    return true;
}

static bool pass_block(const Fitting *fitting, FloatPoint ray, Passing *passing)
{
    FloatPoint pace = {inverse(ray.x), inverse(ray.y)};
    float in_x = (pace.x < 0 ? fitting->high.x : fitting->low.x) * pace.x;
    float in_y = (pace.y < 0 ? fitting->high.y : fitting->low.y) * pace.y;
    float out_x = (pace.x < 0 ? fitting->low.x : fitting->high.x) * pace.x;
    float out_y = (pace.y < 0 ? fitting->low.y : fitting->high.y) * pace.y;
    float depth = fmaxf(in_x, in_y);
    passing->side = side_met(pace, in_x > in_y);
    passing->in = side_hit(passing->side, depth,
                           in_x > in_y ? ray.y * depth - fitting->origin.y
                                       : ray.x * depth - fitting->origin.x);
    passing->out = fminf(out_x, out_y);
    return depth <= passing->out;
}

// From within its plan, only an eye that is over it sees it.
bool fitting_pass(const View *view, const Fitting *fitting, FloatPoint ray, Passing *passing)
{
    bool is_hit = fitting->shape == SHAPE_BLOCK    ? pass_block(fitting, ray, passing)
                  : fitting->shape == SHAPE_COLUMN ? pass_column(fitting, ray, passing)
                                                   : pass_plane(fitting, ray, passing);
    if (!is_hit || !(passing->out > 0) ||
        (!(passing->in.depth > 0) && view->eye_z < fitting->top.z))
        return false;
    passing->in.depth = clamp_float(passing->in.depth, NEAREST, FARTHEST);
    passing->out = clamp_float(passing->out, NEAREST, FARTHEST);
    return true;
}

// ---- Tiers --------------------------------------------------------------------------------------

static Tier tier_of(const Source *below, const Source *above, const Stack *stack, int space)
{
    const Grid *grid = &below->view->scene->grid;
    Range layers = light_layers(grid, below->site.x, below->site.y, stack, space);
    Tier tier = {
        fixed_to_float(below->slab->low),
        .floor = {picture_from_above(below), fixed_to_float(stack_floor(stack, space)), layers.low},
        .ceiling = {above ? picture_from_below(above) : NULL,
                    fixed_to_float(stack_ceiling(stack, space)), layers.high}};
    dress_solid(&tier, below);
    if (!below->slab->is_ceiling && !tier.is_wall)
        tier.tile = below->tile;
    if (grid_fitting(grid, below->site.x, below->site.y, below->slab))
        tier.fitting = fitting_of(below, &tier.floor);
    return tier;
}

// Makes the part of a room that is under water a tier of its own. Returns how many there are then.
static int flood(Tier *tier, const Source *source)
{
    const SceneTile *ground = source->ground;
    Level surface = {ground->surface, fixed_to_float(source->heights->surface), tier->floor.light,
                     max_int(share_of(ground->opacity), 1)};
    if (source->slab->is_ceiling || !surface.image || surface.z <= tier->floor.z ||
        surface.z >= tier->ceiling.z)
        return 1;
    tier[1] = tier[0];
    tier[0].ceiling = tier[1].floor = surface;
    tier[1].low = surface.z;
    return 2;
}

static Tier land_outside(const Scene *scene)
{
    const Image *land = scene->beyond;
    return (Tier){DEEPEST,
                  {land, land, land, land},
                  .is_bare = true,
                  .floor = {land, land ? scene->beyond_z : DEEPEST, UNLIT},
                  .ceiling = {.z = HIGHEST}};
}

int profile_of(const View *view, int x, int y, Tier *tiers)
{
    const Scene *scene = view->scene;
    const Grid *grid = &scene->grid;
    if (!grid_contains(grid, x, y)) {
        *tiers = land_outside(scene);
        return 1;
    }
    Stack stack;
    stack_build(&stack, grid_heights(grid, (Site){x, y}), grid->width * grid->height, grid->storeys,
                scene->lags);
    stack_cut_away(&stack, scene);
    int count = 0;
    Source below = source_of(view, x, y, stack.slabs);
    for (int space = 0; space < stack.count; space++) {
        bool is_last = space + 1 == stack.count;
        Source above = is_last ? below : source_of(view, x, y, &stack.slabs[space + 1]);
        tiers[count] = tier_of(&below, is_last ? NULL : &above, &stack, space);
        count += flood(&tiers[count], &below);
        below = above;
    }
    for (Tier *tier = tiers; tier < tiers + count; tier++) {
        if (tier->fitting.top.z <= tier->floor.z)
            tier->fitting.tile = NULL;
    }
    return count;
}

const Tier *profile_room(const View *view, const Tier *tiers, int count)
{
    for (const Tier *tier = tiers; tier < tiers + count; tier++) {
        if (view->eye_z >= tier->floor.z && view->eye_z < tier->ceiling.z)
            return tier;
    }
    return NULL;
}

Walk walk_onto_map(const View *view, FloatPoint ray)
{
    Walk walk = walk_start(view->eye, ray);
    FloatPoint size = {(float)view->scene->grid.width, (float)view->scene->grid.height};
    FloatPoint low = {-view->eye.x * walk.pace.x, -view->eye.y * walk.pace.y};
    FloatPoint high = {(size.x - view->eye.x) * walk.pace.x, (size.y - view->eye.y) * walk.pace.y};
    float in_x = fminf(low.x, high.x), in_y = fminf(low.y, high.y), in = fmaxf(in_x, in_y);
    bool meets = in >= 0 && in < fminf(fmaxf(low.x, high.x), fmaxf(low.y, high.y));
    walk.side = side_met(walk.pace, in_x > in_y);
    walk.length = meets ? in : FARTHEST;
    walk.x = meets ? (int)clamp_float(view->eye.x + ray.x * in, 0, size.x - 1) : -1;
    walk.y = meets ? (int)clamp_float(view->eye.y + ray.y * in, 0, size.y - 1) : -1;
    return walk;
}

// ---- Uprights -----------------------------------------------------------------------------------

static float phase_of(float anchor, float high)
{
    float down = anchor - high, whole = (float)(int)down;
    return down - whole + (float)(down < whole);
}

// A room's own riser lines the bare floors round it, as that of a pit or a pool should.
Upright upright_of_solid(const Tier *solid, const Tier *from, Side side)
{
    const SceneTile *lining = from->tile;
    const Image *other = !lining          ? NULL
                         : solid->is_wall ? lining->jambs[side]
                         : solid->is_bare ? lining->riser
                                          : NULL;
    return (Upright){.image = either(other, solid->faces[side]),
                     .high = solid->floor.z,
                     .phase = phase_of(solid->anchor, solid->floor.z),
                     .dim = solid->is_bare && !other ? BARE_LIGHT : 1,
                     .light = clamp_int(solid->storey, from->floor.light, from->ceiling.light),
                     .glows = solid->glows && !other};
}

Upright upright_of_fitting(const Tier *tier, Side side)
{
    const Fitting *fitting = &tier->fitting;
    return (Upright){fitting->tile->faces[side],
                     fitting->top.z,
                     phase_of(fitting->anchor, fitting->top.z),
                     1,
                     fitting->top.light,
                     fitting->tile->glows,
                     fitting->is_see_through};
}
