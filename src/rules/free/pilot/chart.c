// The cheapest ways over the map for the autopilot, which shuns harm and clutter.
#include "rules/free/body.h"
#include "rules/free/effects.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/tiles.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

enum { DOOR_COST = 3, HARM_COST = 15, CLUTTER_COST = 40 };

static bool takes_away(const Trigger *trigger)
{
    FOR_EACH (const Effect, effect, trigger->effects) {
        if (effect->id.kind == EFFECT_TELEPORT || effect->id.kind == EFFECT_END)
            return trigger->on == &on_enter;
    }
    return false;
}

static bool is_wall(const World *world, int x, int y)
{
    const TileDef *tile = world_tile(world, x, y);
    return !tile || tile->shape == SHAPE_BLOCK;
}

// Something round in the middle of a cell can be squeezed past if it is thin enough, and in a
// corridor it must be thinner still.
static uint8_t clutter_mark(const Autopilot *pilot, int x, int y, Fixed radius)
{
    const World *world = pilot->world;
    bool in_corridor = (is_wall(world, x - 1, y) && is_wall(world, x + 1, y)) ||
                       (is_wall(world, x, y - 1) && is_wall(world, x, y + 1));
    Fixed needed = radius + (1 + in_corridor) * pilot->self->actor.def->radius;
    return needed < FIXED(0.48) ? MARK_CLUTTERED : MARK_BLOCKED;
}

static uint8_t mark_for_tile(const Autopilot *pilot, int x, int y)
{
    const World *world = pilot->world;
    const Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *tile = world_tile(world, x, y);
    uint8_t marks = tile->shape == SHAPE_COLUMN ? clutter_mark(pilot, x, y, tile->radius) : 0;
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        if (takes_away(trigger) && condition_holds(world, world->players, &trigger->condition))
            marks |= MARK_TRAP;
    }
    bool has_key = !tile->key || counter_value(world, world->players, tile->key->id.index) > 0;
    bool is_barred = tile->shape == SHAPE_DOOR && !(cell->flags & CELL_HELD) &&
                     !(door_is_free(world, x, y) &&
                       (has_key || world->doors.items[cell->door].mode == DOOR_OPEN));
    if (is_barred || tile->shape == SHAPE_BLOCK || tile->shape == SHAPE_THIN ||
        cell->flags & CELL_PUSHED ||
        terrain_stops(cell_ground(world, cell), pilot->self->actor.def->moves))
        marks |= MARK_BLOCKED;
    return marks;
}

static void mark_cells(Autopilot *pilot)
{
    const World *world = pilot->world;
    int width = world->grid.width;
    for (int i = 0; i < width * world->grid.height; i++) {
        pilot->marks[i] =
            (pilot->marks[i] & MARK_TRIED) | mark_for_tile(pilot, i % width, i / width);
        pilot->costs[i] = NO_ROUTE;
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing && thing_is_fixture(thing))
            pilot->marks[thing->cell] |=
                thing_is_mortal(thing)
                    ? MARK_CLUTTERED
                    : clutter_mark(pilot, thing->cell % width, thing->cell / width,
                                   thing->actor.def->radius);
    }
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if (!takes_away(trigger) || !trigger_is_ready(world, trigger))
            continue;
        Rect area = area_on_map(world, trigger->area);
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++)
                pilot->marks[y * width + x] |= MARK_TRAP;
        }
    }
}

static int harm_of(const World *world, int cell)
{
    return cell_ground(world, &world->grid.cells[cell])->damage;
}

static int cost_of(const Autopilot *pilot, int cell)
{
    const World *world = pilot->world;
    bool is_door = cell_tile(world, &world->grid.cells[cell])->shape == SHAPE_DOOR;
    return 1 + (is_door ? DOOR_COST : 0) + (harm_of(world, cell) ? HARM_COST : 0) +
           (pilot->marks[cell] & MARK_CLUTTERED ? CLUTTER_COST : 0);
}

static void heap_add(Lead *heap, int count, Lead lead)
{
    for (; count && lead.cost < heap[(count - 1) / 2].cost; count = (count - 1) / 2)
        heap[count] = heap[(count - 1) / 2];
    heap[count] = lead;
}

// `count` is how many are left afterwards.
static Lead heap_take(Lead *heap, int count)
{
    Lead least = heap[0], last = heap[count];
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return least;
}

// From the tile of a thin wall or a barred door, one can only go back the way one came.
static bool can_leave(const Autopilot *pilot, int cell, Side side)
{
    const Cell *here = &pilot->world->grid.cells[cell];
    Shape shape = cell_tile(pilot->world, here)->shape;
    if (!(pilot->marks[cell] & MARK_BLOCKED) || (shape != SHAPE_THIN && shape != SHAPE_DOOR))
        return true;
    Point off = point_between(cell_middle(pilot->world, cell), pilot->self->actor.pose.at);
    return here->flags & CELL_NORTH_SOUTH ? side_dx(side) * off.x > 0 : side_dy(side) * off.y > 0;
}

// Dijkstra's method. A cost belongs to the cell entered, so the first way to each is the best.
void pilot_chart(Autopilot *pilot)
{
    const Grid *grid = &pilot->world->grid;
    int start = pilot->self->cell, count = 0;
    mark_cells(pilot);
    pilot->costs[start] = 0;
    heap_add(pilot->heap, count++, (Lead){0, start});
    while (count) {
        Lead from = heap_take(pilot->heap, --count);
        for (Side side = 0; side < SIDES; side++) {
            int x = from.cell % grid->width + side_dx(side);
            int y = from.cell / grid->width + side_dy(side), cell = y * grid->width + x;
            if (!grid_contains(grid, x, y) || pilot->costs[cell] != NO_ROUTE ||
                pilot->marks[cell] & MARK_BLOCKED || !can_leave(pilot, from.cell, side))
                continue;
            pilot->costs[cell] = from.cost + cost_of(pilot, cell);
            pilot->previous[cell] = from.cell;
            if (!(pilot->marks[cell] & MARK_TRAP))
                heap_add(pilot->heap, count++, (Lead){pilot->costs[cell], cell});
        }
    }
}

bool pilot_is_safe(const Autopilot *pilot, Point at)
{
    const Grid *grid = &pilot->world->grid;
    int x = fixed_floor(at.x), y = fixed_floor(at.y), cell = y * grid->width + x;
    return grid_contains(grid, x, y) && !(pilot->marks[cell] & (MARK_BLOCKED | MARK_TRAP)) &&
           !harm_of(pilot->world, cell);
}
