#include "app/view/chart.h"

#include "ui/theme.h"

#define FLOOR_COLOR 0xff2c303cU
#define DOOR_COLOR 0xffd8d8d8U
#define EXIT_COLOR 0xff40e060U

#define LEDGE_COLOR 0xff9aa4b8U
#define LEVEL_WITH FIXED(0.3) // floors that differ by more have a ledge between them

enum { KEPT_TONES = 64 };

typedef struct {
    const TileDef *tile;
    Color floor, wall, edge;
} Tones;

typedef struct {
    const PlanView *plan;
    const Ink *ink;
    const World *world;
    Fixed feet; // the player's floor
    int storey;
    Tones tones[KEPT_TONES]; // of the tiles that were asked for last
} Chart;

// ---- What is known ------------------------------------------------------------------------------

// What the chart shows of a square: the cell that one would come to from where the player stands.
typedef struct {
    const Cell *cell; // NULL outside the map
    Shape shape;
    Fixed rise;    // of its floor, over the player's feet
    bool is_below; // it is on a lower storey, and this one has only air
} Plot;

static Fixed feet_of(const World *world)
{
    const Actor *player = player_actor(world, world->players);
    return grid_space_at(&world->grid, actor_position(player)).floor;
}

static int storey_of(const World *world, Fixed feet)
{
    int storey = grid_space_at(&world->grid, actor_position(player_actor(world, world->players)))
                     .site.storey;
    while (storey + 1 < world->grid.storeys && world->grid.levels[storey + 1] <= feet + LEVEL_WITH)
        storey++; // at the top of a stair or a lift, it is the next one already
    return storey;
}

static Plot plot_at(const Chart *chart, int x, int y)
{
    const Grid *grid = &chart->world->grid;
    Site site = {x, y, chart->storey};
    if (!grid_contains(grid, x, y))
        return (Plot){0};
    while (grid->heights && grid_heights(grid, site)->filling == FILLED_WITH_AIR)
        site.storey--;
    const Cell *cell = grid_at(grid, site);
    Plot plot = {cell, cell_tile(chart->world, cell)->shape};
    if (grid->heights) {
        const Heights *own = grid_heights(grid, site);
        plot.rise = heights_tread(own) - chart->feet;
        plot.is_below = site.storey < chart->storey && plot.rise < -LEVEL_WITH;
    }
    return plot;
}

static bool is_explored(const Chart *chart, int x, int y)
{
    const Cell *cell = plot_at(chart, x, y).cell;
    return cell && cell->flags & CELL_EXPLORED;
}

static Shape shape_at(const Chart *chart, int x, int y)
{
    return plot_at(chart, x, y).shape;
}

// Sight ends at a wall, so a wall has been seen if the ground before it has. A block that only
// touches that ground with a corner counts too, or rooms would have notches.
static bool is_known(const Chart *chart, int x, int y)
{
    Shape shape = shape_at(chart, x, y);
    if (is_explored(chart, x, y) || shape == SHAPE_OPEN)
        return is_explored(chart, x, y);
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (is_explored(chart, x + dx, y + dy) && (shape == SHAPE_BLOCK || !dx || !dy) &&
                shape_at(chart, x + dx, y + dy) != SHAPE_BLOCK)
                return true;
        }
    }
    return false;
}

int chart_storey(const World *world)
{
    return storey_of(world, feet_of(world));
}

Box chart_seen_around(const World *world, Vec place, int reach)
{
    const Chart chart = {.world = world, .feet = feet_of(world), chart_storey(world)};
    int x = (int)place.x, y = (int)place.y, left = x, right = x, top = y, bottom = y;
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            if (is_explored(&chart, column, row)) {
                left = min_int(left, column), right = max_int(right, column);
                top = min_int(top, row), bottom = max_int(bottom, row);
            }
        }
    }
    return (Box){(float)left, (float)top, (float)(right - left + 1), (float)(bottom - top + 1)};
}

// ---- Colours ------------------------------------------------------------------------------------

// Each channel is scaled so that 255 becomes `most`, and is then raised by `least`.
static Color toned(Color color, int least, int most)
{
    Color tone = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8)
        tone |= (Color)min_int(least + (int)(color >> shift & 255) * most / 255, 255) << shift;
    return tone;
}

static Tones tones_for(const TileDef *tile)
{
    Images faces = tile->faces[SIDE_NORTH];
    Color wall = color_of_image(faces.count ? faces.items : NULL);
    Color door = tile->key && tile->key->has_color ? tile->key->color | OPAQUE : DOOR_COLOR;
    Tones tones = {
        tile, tile->floor.count ? toned(color_of_image(tile->floor.items), 22, 130) : FLOOR_COLOR,
        toned(wall, 44, 190), toned(wall, 130, 300)};
    if (tile->shape == SHAPE_DOOR)
        tones.edge = door;
    else if (tile->is_exit)
        tones.wall = tones.edge = EXIT_COLOR;
    return tones;
}

static Tones tones_of(Chart *chart, int tile)
{
    Tones *kept = &chart->tones[tile % KEPT_TONES];
    if (kept->tile != &chart->world->game->tiles.items[tile])
        *kept = tones_for(&chart->world->game->tiles.items[tile]);
    return *kept;
}

// 0 if it is not known. A higher floor is lighter, and a lower storey is dim.
static Color color_at(Chart *chart, int x, int y)
{
    Plot plot = plot_at(chart, x, y);
    if (!plot.cell || !is_known(chart, x, y))
        return 0;
    Color color = plot.shape == SHAPE_BLOCK ? tones_of(chart, plot.cell->tile).wall
                                            : tones_of(chart, plot.cell->ground).floor;
    if (plot.is_below)
        return toned(color, 4, 110);
    return plot.shape == SHAPE_BLOCK
               ? color
               : toned(color, 0, 255 + clamp_int(plot.rise / (FIXED_ONE / 100), -80, 140));
}

// ---- Drawing ------------------------------------------------------------------------------------

// Neighbours of one colour are filled together.
static void fill_row(Chart *chart, int left, int right, int y)
{
    Color color = 0;
    for (int x = left, start = left; x <= right; x++) {
        Color next = x < right ? color_at(chart, x, y) : 0;
        if (next == color)
            continue;
        if (color)
            plan_fill(chart->plan, chart->ink, (Box){(float)start, (float)y, (float)(x - start), 1},
                      color, 0);
        start = x, color = next;
    }
}

// A bright line along each wall that faces the cell, and a thin one along each ledge down from it.
static void draw_edges(Chart *chart, int x, int y)
{
    float width = clamp_float(chart->plan->zoom / 9, 1, 3);
    Plot own = plot_at(chart, x, y);
    for (Side side = 0; side < SIDES; side++) {
        int dx = side_dx(side), dy = side_dy(side);
        Plot beside = plot_at(chart, x + dx, y + dy);
        Vec from = {(float)(x + (dx > 0)), (float)(y + (dy > 0))},
            to = {from.x + (float)!dx, from.y + (float)!dy};
        if (beside.shape == SHAPE_BLOCK && !beside.is_below)
            plan_line(chart->plan, chart->ink, from, to, width,
                      tones_of(chart, beside.cell->tile).edge);
        else if (beside.cell && !own.is_below && beside.rise < own.rise - LEVEL_WITH)
            plan_line(chart->plan, chart->ink, from, to, 1, LEDGE_COLOR);
    }
}

// A door, a thin wall or a column.
static void draw_fitting(Chart *chart, int x, int y)
{
    const Cell *cell = plot_at(chart, x, y).cell;
    Tones tones = tones_of(chart, cell->tile);
    Box box = {(float)x, (float)y, 1, 1};
    float thickness = tones.tile->shape == SHAPE_THIN ? 0.2F : tones.tile->key ? 0.6F : 0.34F;
    float inset = (1 - fmaxf(thickness, 1.2F / (chart->plan->zoom * chart->ink->scale))) / 2;
    if (tones.tile->shape == SHAPE_COLUMN)
        ink_disc(chart->ink, plan_to_screen(chart->plan, box_centre(box)),
                 fmaxf(fixed_to_float(tones.tile->radius), 0.2F) * chart->plan->zoom, tones.edge);
    else
        plan_fill(chart->plan, chart->ink,
                  cell->flags & CELL_NORTH_SOUTH ? box_inset(box, inset, 0)
                                                 : box_inset(box, 0, inset),
                  tones.edge, tones.edge);
}

void chart_draw(const PlanView *plan, const Ink *ink, const World *world)
{
    Chart chart = {plan, ink, world, feet_of(world), chart_storey(world)};
    Rect cells = plan_visible_cells(plan);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        fill_row(&chart, cells.x, cells.x + cells.width, y);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            Shape shape = shape_at(&chart, x, y);
            if (shape == SHAPE_BLOCK || !is_known(&chart, x, y))
                continue;
            if (is_explored(&chart, x, y))
                draw_edges(&chart, x, y);
            if (shape != SHAPE_OPEN && !plot_at(&chart, x, y).is_below)
                draw_fitting(&chart, x, y);
        }
    }
}

void chart_draw_player(const PlanView *plan, const Ink *ink, Vec place, float angle)
{
    enum { ARC = 7, HALF_SIGHT = 33 };
    Vec at = plan_to_screen(plan, place), sight[ARC + 1] = {at};
    float size = clamp_float(plan->zoom * 0.6F, 9, 18), heading = angle + plan_turn(plan);
    for (int i = 0; i < ARC; i++)
        sight[i + 1] =
            vec_along(at, vec_towards(heading + HALF_SIGHT * (2 * (float)i / (ARC - 1) - 1)),
                      fminf(4 * size, 3 * plan->zoom));
    ink_polygon(ink, sight, ARC + 1, color_with_alpha(AMBER, 0.16F), 0);
    const Vec arrow[] = {vec_along(at, vec_towards(heading), size),
                         vec_along(at, vec_towards(heading + 140), size),
                         vec_along(at, vec_towards(heading), -size / 3),
                         vec_along(at, vec_towards(heading - 140), size)};
    ink_polygon(ink, arrow, COUNT_OF(arrow), AMBER, BACKGROUND);
}
