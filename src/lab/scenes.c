#include "lab/scenes.h"

#include "lab/method/picture.h"

// ---- What is in view ---------------------------------------------------------------------------

#define LEVEL 0.02F // depths that differ by no more than this share look the same

static bool is_on_wall(const Impact *impact)
{
    return impact->found && impact->tile != OUTSIDE && impact->shape == SHAPE_BLOCK;
}

bool sees_wall_ahead(const Fan *fan)
{
    const Impact *impact = &fan->rays[fan->lens.rays / 2].impact;
    return is_on_wall(impact) && impact->distance > 3 && impact->distance < 10;
}

bool sees_missed_corner(const Fan *fan)
{
    return fan->misses > 2 && sees_room(fan);
}

bool sees_room(const Fan *fan)
{
    int count = 0;
    for (int i = 0; i < fan->lens.rays; i++)
        count += is_on_wall(&fan->rays[i].impact) && fan->rays[i].depth > 2;
    return count > fan->lens.rays * 3 / 4;
}

static float depth_ahead(const FanRay *ray)
{
    return ray->impact.distance * cosf(ray->angle * RADIANS_PER_DEGREE);
}

bool sees_flat_wall(const Fan *fan)
{
    float depth = depth_ahead(fan->rays);
    for (const FanRay *ray = fan->rays; ray < fan->rays + fan->lens.rays; ray++) {
        if (!ray->impact.found || fabsf(depth_ahead(ray) - depth) > LEVEL * depth)
            return false;
    }
    return true;
}

static bool are_on_one_face(const Impact *a, const Impact *b)
{
    return is_on_wall(a) && is_on_wall(b) && a->side == b->side &&
           (side_dx(a->side) ? a->x == b->x : a->y == b->y);
}

bool sees_slanting_wall(const Fan *fan)
{
    const FanRay *first = fan->rays;
    for (const FanRay *ray = first; ray < fan->rays + fan->lens.rays; ray++) {
        if (!are_on_one_face(&first->impact, &ray->impact))
            first = ray;
        float near = fminf(first->depth, ray->depth), far = fmaxf(first->depth, ray->depth);
        if (ray - first > fan->lens.rays * 2 / 5 && far > 3 * near)
            return true;
    }
    return false;
}

int hidden_columns(const Fan *fan)
{
    Billboard billboards[MOST_SPRITES];
    int most = 0;
    for (int i = sprites_place(fan, billboards) - 1; i >= 0; i--) {
        int hidden = 0;
        for (int x = billboards[i].first; x < billboards[i].end; x++)
            hidden += billboard_is_behind_wall(fan, &billboards[i], x);
        most = max_int(most, hidden);
    }
    return most;
}

bool sees_hidden_sprite(const Fan *fan)
{
    return hidden_columns(fan) > fan->lens.width / 18;
}

// ---- Finding a place ---------------------------------------------------------------------------

enum { MOST_PLACES = 1000, HEADINGS = 8, GLANCE_RAYS = 32, OTHER_FLOORS = 16 };

// The cells that no wall parts from the start, nearest first. Returns how many.
static int cells_around(const Lab *lab, Point start, Point cells[MOST_PLACES])
{
    const World *world = lab->world;
    Arena scratch = {0};
    bool *is_listed = ARENA_NEW(&scratch, bool, world->grid.width * world->grid.height);
    int count = 1;
    cells[0] = point_of_tile(fixed_floor(start.x), fixed_floor(start.y));
    for (int i = 0; is_listed && i < count; i++) {
        for (Side side = 0; side < SIDES && count < MOST_PLACES; side++) {
            int x = fixed_floor(cells[i].x) + side_dx(side),
                y = fixed_floor(cells[i].y) + side_dy(side);
            const TileDef *tile = site_tile(world, relief_site(&lab->relief, x, y));
            Space space =
                grid_space_at(&world->grid, (Position){point_of_tile(x, y), lab->relief.eye});
            if (!tile || tile->shape == SHAPE_BLOCK ||
                (world->grid.heights && space.floor != lab->relief.feet) ||
                is_listed[y * world->grid.width + x])
                continue;
            is_listed[y * world->grid.width + x] = true;
            cells[count++] = point_of_tile(x, y);
        }
    }
    arena_clear(&scratch);
    return count;
}

// A glance with a few rays rules most places out.
static bool passes(Lab *lab, SceneTest *test, Point at, float heading)
{
    Setup glance = lab->setup;
    glance.rays = fminf(glance.rays, GLANCE_RAYS);
    return lab_cast(lab, glance, vec_of(at), heading) && test(&lab->fan) &&
           lab_cast(lab, lab->setup, vec_of(at), heading) && test(&lab->fan);
}

// At just that height, even in a wall.
static void put_player(Lab *lab, Position position, Angle angle)
{
    Actor *player = lab_player(lab);
    operations_of(lab->world)->place(lab->world, player, position, angle, PLACE_ANYWAY);
    player->pose.z = player->previous.z = position.z;
}

// Walks the player backwards to the place. False if something is in the way.
static bool back_into(Lab *lab, Position place, Angle angle, int walk)
{
    World *world = lab->world;
    bool is_free = true;
    for (Fixed ahead = FIXED(walk); ahead >= 0 && is_free; ahead -= FIXED_HALF) {
        Point on = point_add(place.at, point_scale(point_facing(angle), ahead));
        is_free = world_tile(world, fixed_floor(on.x), fixed_floor(on.y)) &&
                  operations_of(world)->place(world, lab_player(lab), (Position){on, place.z},
                                              angle, PLACE_IF_FREE);
    }
    return is_free;
}

static bool seek_round(Lab *lab, Position start, SceneTest *test, float heading, int walk)
{
    put_player(lab, start, 0);
    if (!lab_set_stage(lab))
        return false;
    Point cells[MOST_PLACES];
    int count = cells_around(lab, start.at, cells);
    // A stage has only the sprites in front of the player, and from this corner that is all.
    put_player(lab, (Position){.z = start.z}, 0);
    bool is_found = false, is_staged = lab_set_stage(lab);
    for (int i = 0; i < count * HEADINGS && is_staged && !is_found; i++) {
        Point at = cells[i / HEADINGS];
        float way = fmodf(heading + (float)(i % HEADINGS) * 360 / HEADINGS, 360);
        is_found =
            passes(lab, test, at, way) && back_into(lab, (Position){at, start.z}, FIXED(way), walk);
    }
    return is_found;
}

// On a map with heights, the player's own floor may be small, so it also tries some that others
// start on.
void scene_seek(Lab *lab, SceneTest *test, float heading, int walk)
{
    World *world = lab->world;
    Pose start = lab_player(lab)->pose;
    bool is_found = seek_round(lab, (Position){start.at, start.z}, test, heading, walk);
    int count = world->grid.heights ? world->map->spawns.count : 0;
    for (int i = 0; i < count && !is_found; i += count / OTHER_FLOORS + 1) {
        const Spawn *spawn = &world->map->spawns.items[i];
        is_found = seek_round(lab, grid_position(&world->grid, spawn->at, spawn->storey), test,
                              heading, walk);
    }
    if (!is_found)
        put_player(lab, (Position){start.at, start.z}, start.angle);
    world_settle(world);
}
