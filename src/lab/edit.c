// The changes that the learner makes to the lab's copy of the world.
#include "lab/state.h"

static bool is_plain_wall(const TileDef *tile)
{
    return tile->shape == SHAPE_BLOCK && !tile->push && !tile->is_exit;
}

const TileDef *edit_usual_wall(const World *world)
{
    Arena scratch = {0};
    int *uses = ARENA_NEW(&scratch, int, world->game->tiles.count + 1);
    for (int i = 0; uses && i < world->grid.width * world->grid.height; i++)
        uses[world->grid.cells[i].tile]++;
    const TileDef *usual = NULL;
    FOR_EACH (const TileDef, tile, world->game->tiles) {
        if (is_plain_wall(tile) &&
            (!usual || (uses && uses[tile->id.index] > uses[usual->id.index])))
            usual = tile;
    }
    arena_clear(&scratch);
    return usual;
}

// NULL if the game has no open tile at all.
static const TileDef *floor_beneath(const World *world, const Cell *cell)
{
    const TileDef *ground = &world->game->tiles.items[cell->ground];
    FOR_EACH (const TileDef, tile, world->game->tiles) {
        if (ground->shape != SHAPE_OPEN)
            ground = tile;
    }
    return ground->shape == SHAPE_OPEN ? ground : NULL;
}

// What is taken away is what the next click builds, so that two clicks change nothing.
void edit_cell(Lab *lab, int x, int y)
{
    World *world = lab->world;
    Site site = relief_site(&lab->relief, x, y);
    const Cell *cell = grid_at(&world->grid, site);
    if (!cell || cell->flags & CELL_PUSHED)
        return;
    const TileDef *tile = site_tile(world, site);
    const TileDef *wanted = tile->shape == SHAPE_OPEN ? lab->brush : floor_beneath(world, cell);
    if (tile->shape == SHAPE_DOOR) {
        operations_of(world)->toggle_door(world, &world->doors.items[cell->door]);
    } else if (wanted) {
        lab->brush = tile->shape == SHAPE_OPEN ? lab->brush : tile;
        operations_of(world)->set_tile(world, site, wanted);
        world_settle(world);
        lab->edits++;
    }
}

static void place(World *world, Actor *actor, Point at, Angle angle)
{
    operations_of(world)->place(world, actor, (Position){at, actor->pose.z + actor->def->step},
                                angle, PLACE_ANYWAY);
    world_settle(world);
}

void edit_move(Lab *lab, Actor *actor, Vec to)
{
    World *world = lab->world;
    Point at = {FIXED(clamp_float(to.x, 0.01F, (float)world->grid.width - 0.01F)),
                FIXED(clamp_float(to.y, 0.01F, (float)world->grid.height - 0.01F))};
    Site site = relief_site(&lab->relief, fixed_floor(at.x), fixed_floor(at.y));
    if (actor == lab_player(lab) || site_tile(world, site)->shape == SHAPE_OPEN)
        place(world, actor, at, actor->pose.angle);
}

// The angle is rounded to whole degrees, which every rule set can represent.
void edit_turn_player(Lab *lab, float degrees)
{
    place(lab->world, lab_player(lab), lab_player(lab)->pose.at, FIXED(roundf(degrees)));
}
