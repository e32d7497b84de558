#include "app/view/automap.h"

#include <math.h>
#include <stdio.h>

#include "rules/inventory.h"

#define FLOOR_COLOR 0xff3c3e48U
#define DOOR_COLOR 0xffd8d8d8U
#define EXIT_COLOR 0xff40e060U

// How many tiles fit in the height of the corner map, and of the full map at least and at most.
enum { CORNER_TILES = 21, FEWEST_TILES = 24, MOST_TILES = 66 };

typedef struct {
    RcFrame frame;
    int tile;      // in pixels
    int left, top; // where the map's corner is
} Chart;

static bool is_explored(const World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    return cell && cell->flags & CELL_EXPLORED;
}

// Sight ends at a wall, so a wall has been seen if the ground before it has.
static bool is_known(const World *world, int x, int y)
{
    bool known = is_explored(world, x, y);
    for (Side side = 0; side < SIDES && world_tile(world, x, y)->shape != SHAPE_OPEN; side++) {
        int next_x = x + side_dx(side), next_y = y + side_dy(side);
        if (!is_explored(world, next_x, next_y))
            continue;
        const Cell *next = grid_cell(&world->grid, next_x, next_y);
        known |= world->game->tiles.items[next->tile].shape != SHAPE_BLOCK;
    }
    return known;
}

// The mean of some of the first image's pixels. Each channel is scaled so that 255 becomes `most`,
// and is then raised by `least`.
static Color tone_of(Images images, int least, int most)
{
    enum { SAMPLES = 16 };
    const Image *image = images.count && images.items->width ? images.items : NULL;
    int sums[3] = {0};
    for (int i = 0; image && i < SAMPLES; i++) {
        Color color = image_pixel(image, (2 * i + 1) * image->width / (2 * SAMPLES),
                                  (i * 7 % SAMPLES * 2 + 1) * image->height / (2 * SAMPLES));
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (int)(color >> 8 * channel & 255);
    }
    Color tone = OPAQUE;
    for (int channel = 0; channel < 3; channel++)
        tone |= (Color)min_int(least + sums[channel] / SAMPLES * most / 255, 255) << 8 * channel;
    return tone;
}

static void fill(const Chart *chart, int x, int y, int inset_x, int inset_y, Color color)
{
    frame_fill(
        frame_part(chart->frame, (Rect){chart->left + x * chart->tile + inset_x,
                                        chart->top + y * chart->tile + inset_y,
                                        chart->tile - 2 * inset_x, chart->tile - 2 * inset_y}),
        color);
}

static void draw_cell(const Chart *chart, const World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *tile = &world->game->tiles.items[cell->tile];
    Images floor = world->game->tiles.items[cell->ground].floor;
    Color wall = tile->is_exit               ? EXIT_COLOR
                 : tile->shape == SHAPE_OPEN ? 0
                                             : tone_of(tile->faces[SIDE_NORTH], 100, 300);
    if (tile->shape != SHAPE_BLOCK)
        fill(chart, x, y, 0, 0, floor.count ? tone_of(floor, 34, 150) : FLOOR_COLOR);
    int inset = chart->tile / (tile->key ? 5 : 3);
    bool north_south = cell->flags & CELL_NORTH_SOUTH;
    if (tile->shape == SHAPE_DOOR)
        wall = tile->key && tile->key->has_color ? tile->key->color | OPAQUE : DOOR_COLOR;
    if (tile->shape == SHAPE_DOOR || tile->shape == SHAPE_THIN)
        fill(chart, x, y, north_south ? inset : 0, north_south ? 0 : inset, wall);
    else if (tile->shape != SHAPE_OPEN)
        fill(chart, x, y, tile->shape == SHAPE_COLUMN ? chart->tile / 4 : 0,
             tile->shape == SHAPE_COLUMN ? chart->tile / 4 : 0, wall);
}

static void draw_player(const Chart *chart, Vec at, float angle)
{
    for (int edge = 1; edge >= 0; edge--) {
        float size =
            fmaxf((float)chart->tile * 0.7F, 3) + (float)edge * fmaxf((float)chart->tile / 4, 1.5F);
        Vec corners[3];
        for (int i = 0; i < 3; i++) {
            float towards = (angle + (float)(i - 1) * 145) * DEGREE;
            corners[i] =
                (Vec){(float)chart->left + at.x * (float)chart->tile + size * cosf(towards),
                      (float)chart->top + at.y * (float)chart->tile - size * sinf(towards)};
        }
        frame_triangle(chart->frame, corners, edge ? OPAQUE : 0xffffe060);
    }
}

static void draw_chart(RcFrame frame, const World *world, Vec middle, int tiles, Vec player,
                       float angle)
{
    Chart chart = {frame, max_int(frame.height / tiles, 2)};
    chart.left = frame.width / 2 - (int)(middle.x * (float)chart.tile);
    chart.top = frame.height / 2 - (int)(middle.y * (float)chart.tile);
    int right = min_int((frame.width - chart.left) / chart.tile, world->grid.width - 1);
    int bottom = min_int((frame.height - chart.top) / chart.tile, world->grid.height - 1);
    for (int y = max_int(-chart.top / chart.tile, 0); y <= bottom; y++) {
        for (int x = max_int(-chart.left / chart.tile, 0); x <= right; x++) {
            if (is_known(world, x, y))
                draw_cell(&chart, world, x, y);
        }
    }
    draw_player(&chart, player, angle);
}

// What has been explored within reach of the player.
static Rect explored_bounds(const World *world, int x, int y)
{
    int left = x, right = x, top = y, bottom = y;
    for (int row = y - MOST_TILES; row <= y + MOST_TILES; row++) {
        for (int column = x - MOST_TILES; column <= x + MOST_TILES; column++) {
            if (is_explored(world, column, row)) {
                left = min_int(left, column), right = max_int(right, column);
                top = min_int(top, row), bottom = max_int(bottom, row);
            }
        }
    }
    return (Rect){left - 2, top - 2, right - left + 5, bottom - top + 5};
}

// Returns the frame's rows that it has taken at the bottom.
static int draw_tallies(const World *world, const HudLayout *layout)
{
    const Game *game = world->game;
    Canvas canvas = canvas_for_print(game, layout->view, layout->lower.pixel_height);
    int counts[2 * TALLIES], seconds = world->time / TICS_PER_SECOND;
    for (int i = 0; i < 2 * TALLIES; i++)
        counts[i] = counter_value(world, world->players, COUNTER_KILLS + i);
    char text[160];
    snprintf(text, sizeof text, "Kills %d/%d   Secrets %d/%d   Treasure %d/%d   %d:%02d", counts[0],
             counts[3], counts[1], counts[4], counts[2], counts[5], seconds / 60, seconds % 60);
    int height = game->hud.font ? game->hud.font->height + 3 : 0,
        rows = (int)((float)height * canvas.scale_y);
    // If the HUD lies over the view, the line is raised to clear it.
    int spare = game->hud.has_view_height ? 0 : layout->view.height / 8;
    canvas.top = (float)(layout->view.height - rows - spare);
    canvas_text(&canvas, (Pen){game->hud.font, game->hud.color, ALIGN_CENTRE, true}, text,
                canvas.width / 2, 1);
    return rows + spare;
}

static void draw_full(const World *world, const HudLayout *layout, Vec player, float angle)
{
    RcFrame frame = layout->view;
    frame.height = max_int(frame.height - draw_tallies(world, layout), 1);
    Rect seen = explored_bounds(world, (int)player.x, (int)player.y);
    int tiles =
        max_int(max_int(seen.height, seen.width * frame.height / frame.width + 1), FEWEST_TILES);
    Vec middle = {(float)seen.x + (float)seen.width / 2, (float)seen.y + (float)seen.height / 2};
    bool fits = tiles <= MOST_TILES + 2 && frame.height / tiles >= 2;
    draw_chart(frame, world, fits ? middle : player, min_int(tiles, MOST_TILES + 2), player, angle);
}

void automap_draw(Renderer *renderer, const World *world, const Camera *camera,
                  const HudLayout *layout, MapMode mode)
{
    RcFrame view = layout->view;
    float behind = fixed_to_float(world->game->camera.behind);
    Vec player = {camera->x + behind * cosf(camera->angle * DEGREE),
                  camera->y - behind * sinf(camera->angle * DEGREE)};
    int side = min_int(view.height, view.width) * 3 / 10, gap = side / 16;
    RcFrame corner = frame_part(view, (Rect){view.width - side - gap, gap, side, side});
    if (mode == MAP_HIDDEN || !corner.width)
        return;
    render_tint(renderer, mode == MAP_FULL ? view : corner, 0xff08080c,
                mode == MAP_FULL ? 0.85F : 0.75F);
    if (mode == MAP_FULL)
        draw_full(world, layout, player, camera->angle);
    else
        draw_chart(corner, world, player, CORNER_TILES, player, camera->angle);
}
