// The top view: the grid, its walls and actors, with the other layers between them.
#include "lab/screen/screen.h"
#include "lab/state.h"
#include "lab/tour.h"

// ---- Which part of the map shows ----------------------------------------------------------------

#define USUAL_ZOOM 24.0F // in points a tile, for a map that is too large to be seen whole

// On the tour, the view is fitted to the rays rather than to the whole map.
static void fit_fan(Lab *lab)
{
    Vec least = lab->fan.lens.eye, most = least;
    for (int i = 0; i < lab->fan.lens.rays; i++) {
        Vec at = lab->fan.rays[i].impact.at;
        least = (Vec){fminf(least.x, at.x), fminf(least.y, at.y)};
        most = (Vec){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
    }
    Vec size = vec_between(least, most);
    lab->view.zoom = clamp_float(
        fminf(lab->layout.map.width / (size.x + 3), lab->layout.map.height / (size.y + 2)),
        LEAST_ZOOM, 3 * USUAL_ZOOM);
    lab->view.centre = vec_along(least, size, 0.5F);
    lab->follows_player = false;
}

// Fits the map if it has no zoom yet, and follows the player.
static void map_aim(Lab *lab)
{
    Vec size = lab->view.size;
    if (lab->view.zoom == 0 && lab->tour.stop != NO_TOUR && lab->tour.stop < tour_length - 1) {
        fit_fan(lab);
    } else if (lab->view.zoom == 0) {
        float whole =
            fminf((lab->layout.map.width - 12) / size.x, (lab->layout.map.height - 12) / size.y);
        lab->follows_player = whole < USUAL_ZOOM * 0.65F;
        lab->view.zoom = lab->follows_player ? USUAL_ZOOM : fminf(whole, MOST_ZOOM);
        lab->view.centre = (Vec){size.x / 2, size.y / 2};
    }
    // If the player walks out of view, the view starts to follow.
    const Actor *player = lab_player(lab);
    bool walks =
        player->pose.at.x != player->previous.at.x || player->pose.at.y != player->previous.at.y;
    lab->follows_player |=
        walks && !lab->pointer.grip && !plan_shows(&lab->view, lab->fan.lens.eye, 0);
    if (lab->follows_player)
        plan_follow(&lab->view, lab->fan.lens.eye);
}

void map_zoom(Lab *lab, float factor, Vec fixed)
{
    map_aim(lab);
    plan_zoom(&lab->view, factor, fixed);
}

void map_pan(Lab *lab, Vec points)
{
    map_aim(lab);
    lab->follows_player = false;
    plan_pan(&lab->view, points);
}

bool map_is_level_with(const Lab *lab, const Actor *actor)
{
    return relief_shows(&lab->relief, vec_of(actor->pose.at),
                        fixed_to_float(actor->pose.z - min_int(actor->def->z, 0)));
}

bool map_shows_actor(const Lab *lab, const Actor *actor)
{
    bool is_seen =
        actor->state->sprite.count && lab->setup.shows_sprites && map_is_level_with(lab, actor);
    return (is_seen || actor == lab_player(lab)) &&
           plan_shows(&lab->view, vec_of(actor->pose.at), 1);
}

Vec map_heading_handle(const Lab *lab)
{
    const Lens *lens = &lab->fan.lens;
    return vec_along(plan_to_screen(&lab->view, lens->eye), vec_towards(lens->heading),
                     fmaxf(lab->view.zoom, 22));
}

// ---- Drawing ------------------------------------------------------------------------------------

#define FLOOR 0xff1b2230U
#define WATER 0xff17344fU
#define GRID 0xff283144U

static void draw_floor(const Lab *lab, const Ink *ink, Rect cells)
{
    const World *world = lab->world;
    plan_draw_floor(&lab->view, ink, FLOOR, WELL);
    for (int i = 0; i < cells.width * cells.height; i++) {
        int x = cells.x + i % cells.width, y = cells.y + i / cells.width;
        if (site_tile(world, relief_site(&lab->relief, x, y))->terrain == TERRAIN_WATER)
            ink_fill(ink, plan_tile_box(&lab->view, (Vec){(float)x, (float)y}), WATER);
    }
    plan_draw_grid(&lab->view, ink, GRID);
}

// However dark a wall is, it stands out from the floor, and lit faces stand out from it.
static Color wall_color(const Lab *lab, int tile)
{
    return color_blend(0xff4d586eU, lab->tile_colors[tile], FULL * 5 / 8);
}

static bool is_buried(const Scene *scene, int x, int y)
{
    for (int i = 0; i < 9; i++) {
        if (impact_on_cell(scene, x + i % 3 - 1, y + i / 3 - 1, SIDE_NORTH).shape != SHAPE_BLOCK)
            return false;
    }
    return true;
}

static void draw_block(const Lab *lab, const Ink *ink, Vec corner, int tile)
{
    Box box = plan_tile_box(&lab->view, corner);
    float seam = plan_has_grid(&lab->view) ? 1 / ink->scale : 0;
    ink_fill(ink, (Box){box.x + seam, box.y + seam, box.width - seam, box.height - seam},
             wall_color(lab, tile));
    if (lab_tile(lab, tile)->push)
        ink_outline(ink, box_inset(box, box.width / 4, box.width / 4), 2, 1.5F,
                    color_with_alpha(BRIGHT, 0.7F));
}

static void draw_door(const Lab *lab, const Ink *ink, const Impact *door, bool north_south)
{
    Box box = plan_tile_box(&lab->view, (Vec){(float)door->x, (float)door->y});
    float opening = (door->corner.x - (float)door->x + door->corner.y - (float)door->y) * box.width;
    float margin = (box.width - fmaxf(box.width / 7, 2)) / 2;
    box = north_south ? box_inset(box, margin, 0) : box_inset(box, 0, margin);
    ink_fill(ink, box, RAISED);
    (north_south ? box_cut_top : box_cut_left)(&box, opening);
    ink_fill(ink, box, color_blend(lab->tile_colors[door->tile], BRIGHT, FULL / 4));
}

static void draw_walls(const Lab *lab, const Ink *ink, Rect cells)
{
    const Scene *scene = lab->fan.scene;
    for (int i = 0; i < cells.width * cells.height; i++) {
        int x = cells.x + i % cells.width, y = cells.y + i / cells.width;
        Impact wall = impact_on_cell(scene, x, y, SIDE_NORTH);
        if (wall.shape == SHAPE_BLOCK && is_buried(scene, x, y))
            ink_fill(ink, plan_tile_box(&lab->view, wall.corner), WELL);
        else if (wall.shape == SHAPE_BLOCK)
            draw_block(lab, ink, wall.corner, wall.tile);
        else if (wall.shape == SHAPE_COLUMN)
            ink_disc(ink, box_centre(plan_tile_box(&lab->view, wall.corner)),
                     scene->tiles[wall.tile].radius * lab->view.zoom,
                     color_dim(lab->tile_colors[wall.tile], FULL * 7 / 8));
        else if (wall.shape != SHAPE_OPEN)
            draw_door(lab, ink, &wall, grid_cell(&scene->grid, x, y)->flags & CELL_NORTH_SOUTH);
    }
    for (int i = 0; i < scene->block_count; i++)
        draw_block(lab, ink, (Vec){scene->blocks[i].x, scene->blocks[i].y}, scene->blocks[i].tile);
}

static void draw_actors(const Lab *lab, const Ink *ink)
{
    float radius = clamp_float(lab->view.zoom * 0.3F, 2, 28);
    for (int i = 0; i < lab->world->actors.order.count; i++) {
        const Actor *actor = pool_at(&lab->world->actors, i);
        if (!actor || actor == lab_player(lab) || !map_shows_actor(lab, actor))
            continue;
        Vec at = plan_to_screen(&lab->view, vec_of(actor->pose.at));
        const Image *image = actor->state->sprite.items;
        if (radius < 5 || !image->width) {
            ink_disc(ink, at, radius * 0.7F, SUCCESS);
            continue;
        }
        float scale = radius * 1.7F / (float)max_int(image->width, image->height);
        Vec size = {(float)image->width * scale, (float)image->height * scale};
        ink_disc(ink, at, radius, HOVERED);
        ink_ring(ink, at, radius, 1, SUCCESS);
        ink_image(ink, (Box){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, image);
    }
}

static void draw_player(const Lab *lab, const Ink *ink)
{
    Vec eye = plan_to_screen(&lab->view, lab->fan.lens.eye), handle = map_heading_handle(lab);
    Vec arrowhead[3];
    for (int i = 0; i < 3; i++)
        arrowhead[i] = vec_along(
            handle, vec_towards(lab->fan.lens.heading + (float)(i % 2 ? 130 : -65 * i)), 6);
    ink_polygon(ink, arrowhead, 3, ACCENT, ACCENT);
    ink_disc(ink, eye, 8, BACKGROUND);
    ink_disc(ink, eye, 6.8F, BRIGHT);
    ink_disc(ink, eye, 4.8F, ACCENT);
}

// What a click or a drag would work on.
static void draw_target(const Lab *lab, const Ink *ink)
{
    Target target = lab->pointer.grip ? (Target){0} : pointer_target(lab);
    Vec place = plan_from_screen(&lab->view, lab->pointer.at),
        cell = {floorf(place.x), floorf(place.y)};
    Color color = color_with_alpha(BRIGHT, 0.6F);
    if (target.actor)
        ink_ring(ink, plan_to_screen(&lab->view, vec_of(target.actor->pose.at)), 12, 1.5F, color);
    else if (target.grip == GRIP_HEADING)
        ink_ring(ink, map_heading_handle(lab), 8, 1.5F, color);
    else if (target.grip == GRIP_MAP && grid_contains(&lab->world->grid, (int)cell.x, (int)cell.y))
        ink_outline(ink, plan_tile_box(&lab->view, cell), 2, 1, color);
}

void map_draw(Lab *lab, const Ink *ink)
{
    map_aim(lab);
    Box box = lab->layout.map;
    Ink within = ink_within(ink, box);
    Rect cells = plan_visible_cells(&lab->view);
    draw_floor(lab, &within, cells);
    overlays_draw_floor(lab, &within);
    draw_walls(lab, &within, cells);
    map_draw_rays(lab, &within);
    map_draw_hits(lab, &within);
    draw_actors(lab, &within);
    overlays_draw_actors(lab, &within);
    map_draw_chosen_ray(lab, &within);
    draw_player(lab, &within);
    draw_target(lab, &within);
    label_draw(ink, (Vec){box.x + 8, box.y + 17}, TO_LEFT, BRIGHT,
               lab->relief.is_cut ? "The map, cut at eye height" : "The map from above");
    ink_round_off(ink, box, CORNER, BACKGROUND);
}
