#include "rules/free/obstacles.h"

#include "rules/free/budget.h"

enum {
    PLANE_HALF_WIDTH = FIXED_ONE / 32,
    LEDGE_MARGIN = FIXED_ONE / 16, // how far back the middle of one that shuns a drop stays
};

// Cells from the first to the last, both included.
typedef struct {
    int left, right, top, bottom;
} Squares;

static Squares squares_near(Point at, Fixed reach)
{
    return (Squares){fixed_floor(at.x - reach), fixed_floor(at.x + reach),
                     fixed_floor(at.y - reach), fixed_floor(at.y + reach)};
}

static int squares_count(Squares squares)
{
    return (squares.right - squares.left + 1) * (squares.bottom - squares.top + 1);
}

static Obstacle plane(int x, int y, bool north_south, Fixed opening)
{
    Obstacle slab = whole_tile(x, y);
    if (north_south) {
        slab.low = (Point){tile_centre(x), slab.low.y + opening};
        slab.high.x = slab.low.x;
    } else {
        slab.low = (Point){slab.low.x + opening, tile_centre(y)};
        slab.high.y = slab.low.y;
    }
    slab.rounding = PLANE_HALF_WIDTH;
    return slab;
}

// A moving wall blocks all the way to the end of its front cell, so that it never crushes anyone.
static Obstacle moving_wall(const PushWall *wall)
{
    Point corner = push_wall_corner(wall);
    Obstacle front =
        whole_tile(wall->x + side_dx(wall->direction), wall->y + side_dy(wall->direction));
    return (Obstacle){
        {min_int(corner.x, front.low.x), min_int(corner.y, front.low.y)},
        {max_int(corner.x + FIXED_ONE, front.high.x), max_int(corner.y + FIXED_ONE, front.high.y)}};
}

bool terrain_stops(const TileDef *tile, Moves moves)
{
    return (moves == MOVES_WALK && tile->terrain == TERRAIN_WATER) ||
           (moves == MOVES_SWIM && tile->terrain == TERRAIN_LAND);
}

// The door, thin wall or column in a cell. False if it has none, or its door is fully open.
static bool find_fitting(const World *world, Site site, Obstacle *obstacle)
{
    const Cell *cell = grid_at(&world->grid, site);
    const TileDef *tile = cell_tile(world, cell);
    Fixed opening = tile->shape == SHAPE_DOOR ? world->doors.items[cell->door].opening : 0;
    if (filling_of(tile->shape) != FILLED_WITH_FITTING || opening == DOOR_FULLY_OPEN)
        return false;
    *obstacle = tile->shape == SHAPE_COLUMN
                    ? (Obstacle){site_middle(site), site_middle(site), tile->radius}
                    : plane(site.x, site.y, cell->flags & CELL_NORTH_SOUTH, opening);
    return true;
}

static void push_out_of_flat_tile(const World *world, Body *body, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    Obstacle fitting;
    if (cell_tile(world, cell)->shape == SHAPE_BLOCK ||
        terrain_stops(cell_ground(world, cell), body->moves))
        push_out(body, whole_tile(x, y));
    else if (find_fitting(world, (Site){x, y}, &fitting))
        push_out(body, fitting);
}

// ---- A body among the spaces of a square --------------------------------------------------------

static bool has_room(const Body *body, const Stack *stack, int space)
{
    Fixed floor = stack_floor(stack, space);
    return floor <= body->z + body->step &&
           stack_ceiling(stack, space) - max_int(floor, body->z) >= body->headroom;
}

static void find_berth(const World *world, const Body *body, int x, int y, Berth *berth)
{
    Stack stack;
    grid_stack(&world->grid, x, y, &stack);
    int space = stack_space_at(&stack, body->z);
    if (!has_room(body, &stack, space))
        space = stack_space_at(&stack, body->z + body->step);
    const Slab *below = &stack.slabs[space];
    Site site = {x, y, below->storey};
    const Heights *own = grid_heights(&world->grid, site);
    bool is_floor = !below->is_ceiling && own->filling != FILLED_WITH_WALL;
    berth->floor = below->high;
    berth->ceiling = stack_ceiling(&stack, space);
    berth->has_room = has_room(body, &stack, space);
    berth->has_footing = !terrain_stops(is_floor ? cell_ground(world, grid_at(&world->grid, site))
                                                 : game_air(world->game),
                                        body->moves);
    berth->has_fitting = is_floor && own->filling == FILLED_WITH_FITTING;
    berth->fitting_top = own->top;
    const PushWall *wall = berth->has_fitting ? push_wall_in(world, site) : NULL;
    if (wall)
        berth->fitting = moving_wall(wall);
    else if (berth->has_fitting)
        berth->has_fitting = find_fitting(world, site, &berth->fitting);
}

// It lasts until the next call.
static const Berth *berth_in(const World *world, const Body *body, Berths *known, int x, int y)
{
    uint32_t print = world->grid.prints[grid_print_index(&world->grid, x, y)];
    for (unsigned i = 0; i < known->count && i < KNOWN_BERTHS; i++) {
        if (known->prints[i] == print)
            return &known->berths[i];
    }
    unsigned slot = known->count++ % KNOWN_BERTHS;
    known->prints[slot] = print;
    find_berth(world, body, x, y, &known->berths[slot]);
    return &known->berths[slot];
}

static bool stops_body(const Body *body, const Berth *berth)
{
    return berth->has_fitting && (berth->fitting_top > body->z + body->step ||
                                  berth->fitting_top + body->headroom > berth->ceiling);
}

static void push_out_of_square(const World *world, Body *body, Berths *known, int x, int y)
{
    const Berth *berth = berth_in(world, body, known, x, y);
    Obstacle square = whole_tile(x, y);
    if (!berth->has_room || !berth->has_footing) {
        push_out(body, square);
        return;
    }
    if (stops_body(body, berth))
        push_out(body, berth->fitting);
    square.rounding = min_int(LEDGE_MARGIN - body->radius, 0);
    if (berth->floor < body->lowest)
        push_out(body, square);
}

Range support_of(const World *world, const Body *body, Berths *known)
{
    Range support = {BEDROCK, OPEN_SKY};
    Squares near = squares_near(body->at, body->radius + PLANE_HALF_WIDTH);
    work_add_squares(world, squares_count(near));
    for (int y = max_int(near.top, 0); y <= min_int(near.bottom, world->grid.height - 1); y++) {
        for (int x = max_int(near.left, 0); x <= min_int(near.right, world->grid.width - 1); x++) {
            if (!overlaps(body, whole_tile(x, y)))
                continue;
            const Berth *berth = berth_in(world, body, known, x, y);
            bool is_inside = !berth->has_room && body->moves == MOVES_GHOST;
            bool is_on_fitting = berth->has_fitting && berth->fitting_top <= body->z + body->step &&
                                 overlaps(body, berth->fitting);
            support.low = max_int(support.low, is_inside ? body->z : berth->floor);
            support.low = max_int(support.low, is_on_fitting ? berth->fitting_top : BEDROCK);
            support.high = min_int(support.high, is_inside ? OPEN_SKY : berth->ceiling);
        }
    }
    return support.low == BEDROCK ? (Range){body->z, OPEN_SKY} : support;
}

// ---- On any map ---------------------------------------------------------------------------------

static void push_out_of_tile(const World *world, Body *body, Berths *known, int x, int y)
{
    if (!grid_contains(&world->grid, x, y))
        push_out(body, whole_tile(x, y));
    else if (body->moves != MOVES_GHOST && world->grid.heights)
        push_out_of_square(world, body, known, x, y);
    else if (body->moves != MOVES_GHOST)
        push_out_of_flat_tile(world, body, x, y);
}

void push_out_of_map(const World *world, Body *body, Berths *known)
{
    Squares near = squares_near(body->at, body->radius + PLANE_HALF_WIDTH);
    int x = fixed_floor(body->at.x), y = fixed_floor(body->at.y);
    work_add_squares(world, squares_count(near));
    // The tiles in line with it come first, or the corner of the next tile along a wall would
    // catch a body that is sliding past.
    for (int corners = 0; corners <= (near.left < near.right && near.top < near.bottom);
         corners++) {
        for (int row = near.top; row <= near.bottom; row++) {
            for (int column = near.left; column <= near.right; column++) {
                if ((row != y && column != x) == corners)
                    push_out_of_tile(world, body, known, column, row);
            }
        }
    }
    for (int i = 0;
         i < world->push_walls.count && body->moves != MOVES_GHOST && !world->grid.heights; i++)
        push_out(body, moving_wall(&world->push_walls.items[i]));
}
