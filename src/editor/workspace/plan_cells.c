// Draws the plan's tiles, each with its own picture: walls bright and outlined, floors dimmer and
// shaded by their height, and through air the storey below.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/workspace/parts.h"

enum { LARGEST_PICTURE = 128, FLOOR_LIGHT = 150 };

#define EDGE 0xd0060810U
#define VEIL 0x9c101c34U // over the storey below

// Each tile's wall and floor, shrunk to the size of a cell as they are first needed.
typedef struct CellPictures {
    Arena arena;
    uint64_t version;
    int side;
    Color **pixels; // two for each tile, row by row
} CellPictures;

typedef struct {
    Editor *editor;
    const Game *game;
    const MapDef *map;
    const Grid *grid;
    const PlanView *plan;
    CellPictures *pictures;
    Ink ink;
} Drawing;

void cell_pictures_free(CellPictures *pictures)
{
    if (pictures)
        arena_clear(&pictures->arena);
    free(pictures);
}

// ---- Pictures -----------------------------------------------------------------------------------

static Color mean_of(const Image *image, int x, int y, int side)
{
    enum { SAMPLES = 4 };
    uint32_t red = 0, green = 0, blue = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        Color color =
            image_pixel(image, (x * SAMPLES + i % SAMPLES) * image->width / (side * SAMPLES),
                        (y * SAMPLES + i / SAMPLES) * image->height / (side * SAMPLES));
        color = color_is_solid(color) ? color : WELL;
        red += color >> 16 & 255, green += color >> 8 & 255, blue += color & 255;
    }
    return OPAQUE | red / (SAMPLES * SAMPLES) << 16 | green / (SAMPLES * SAMPLES) << 8 |
           blue / (SAMPLES * SAMPLES);
}

static const Image *image_for(const MapDef *map, const TileDef *tile, bool is_wall)
{
    Images images = is_wall ? (tile->wall.count ? tile->wall : tile->faces[SIDE_SOUTH])
                    : tile->surface.count ? tile->surface
                    : tile->floor.count   ? tile->floor
                                          : map->floor;
    return images.count && images.items->width ? images.items : NULL;
}

static const Color *picture_of(const Drawing *drawing, const TileDef *tile, bool is_wall)
{
    CellPictures *pictures = drawing->pictures;
    Color **picture = &pictures->pixels[2 * tile->id.index + is_wall];
    int side = pictures->side;
    if (*picture || !(*picture = ARENA_NEW(&pictures->arena, Color, side * side)))
        return *picture;
    const Image *image = image_for(drawing->map, tile, is_wall);
    for (int i = 0; i < side * side; i++) {
        Color color = image ? mean_of(image, i % side, i / side, side) : RAISED;
        (*picture)[i] =
            is_wall ? color_blend(color, 0xfff4ead8, 56) : color_blend(WELL, color, FLOOR_LIGHT);
    }
    return *picture;
}

static bool prepare_pictures(Drawing *drawing)
{
    Workspace *work = drawing->editor->workspace;
    if (!work->cell_pictures && !(work->cell_pictures = calloc(1, sizeof *work->cell_pictures)))
        return false;
    CellPictures *pictures = drawing->pictures = work->cell_pictures;
    int side = min_int((int)ceilf(drawing->plan->zoom * drawing->ink.scale) + 1, LARGEST_PICTURE);
    if (pictures->version != work->version || pictures->side != side || !pictures->pixels) {
        arena_clear(&pictures->arena);
        *pictures = (CellPictures){.version = work->version, .side = side};
        pictures->pixels =
            ARENA_NEW(&pictures->arena, Color *, 2 * (drawing->game->tiles.count + 1));
    }
    return pictures->pixels;
}

static void draw_picture(const Drawing *drawing, Box box, const Color *picture)
{
    const Ink *ink = &drawing->ink;
    Rect whole = ink_pixels(ink, box), part = area_shared(whole, ink->clip);
    int side = drawing->pictures->side, span = max_int(max_int(whole.width, whole.height), side);
    for (int y = part.y; picture && y < part.y + part.height; y++) {
        Color *row = ink->frame.pixels + (size_t)y * ink->frame.stride;
        const Color *source = picture + (y - whole.y) * side / span * side;
        if (span == side)
            memcpy(row + part.x, source + part.x - whole.x, sizeof *row * part.width);
        for (int x = part.x; span > side && x < part.x + part.width; x++)
            row[x] = source[(x - whole.x) * side / span];
    }
}

// ---- Cells --------------------------------------------------------------------------------------

// From the corners, so that neighbours meet with no gap.
static Box box_of(const Drawing *drawing, Site site)
{
    Vec from = plan_to_screen(drawing->plan, (Vec){(float)site.x, (float)site.y});
    Vec to = plan_to_screen(drawing->plan, (Vec){(float)site.x + 1, (float)site.y + 1});
    return (Box){from.x, from.y, to.x - from.x, to.y - from.y};
}

static const TileDef *tile_at(const Drawing *drawing, Site site)
{
    return &drawing->game->tiles.items[grid_at(drawing->grid, site)->tile];
}

static bool is_air(const Drawing *drawing, Site site)
{
    return site.storey && tile_at(drawing, site)->is_air;
}

static float tread_of(const Drawing *drawing, Site site)
{
    return fixed_to_float(heights_tread(grid_heights(drawing->grid, site)) -
                          map_level(drawing->map, site.storey));
}

static void draw_fitting(const Drawing *drawing, Site site, Box box)
{
    const TileDef *tile = tile_at(drawing, site);
    const Ink *ink = &drawing->ink;
    Color color = tile->key && tile->key->has_color ? tile->key->color | OPAQUE
                  : tile->shape != SHAPE_DOOR
                      ? color_blend(color_of_image(image_for(drawing->map, tile, true)), BRIGHT, 90)
                  : tile->is_remote ? PINK
                                    : 0xffd9a066;
    float rim = fminf(1.5F, box.width / 12);
    if (tile->shape == SHAPE_COLUMN) {
        ink_disc(ink, box_centre(box), box.width * fixed_to_float(tile->radius) + rim, EDGE);
        ink_disc(ink, box_centre(box), box.width * fixed_to_float(tile->radius), color);
        return;
    }
    float thin = box.width * (tile->shape == SHAPE_DOOR ? 0.36F : 0.44F);
    bool is_upright = grid_at(drawing->grid, site)->flags & CELL_NORTH_SOUTH;
    Box leaf = box_inset(box, is_upright ? thin : 0, is_upright ? 0 : thin);
    ink_fill(ink, box_inset(leaf, is_upright ? -rim : 0, is_upright ? 0 : -rim), EDGE);
    ink_fill(ink, leaf, color);
}

static void draw_badge(const Drawing *drawing, const TileDef *tile, Box box)
{
    Icon icon = tile->is_exit                           ? ICON_FLAG
                : tile->key                             ? ICON_KEY
                : tile->push                            ? ICON_SEARCH
                : tile->becomes || tile->triggers.count ? ICON_LINK
                                                        : ICON_NONE;
    Color color = tile->key && tile->key->has_color ? tile->key->color | OPAQUE
                  : tile->is_exit                   ? SUCCESS
                                                    : PINK;
    float size = fminf(box.width * 0.8F, 24);
    if (!icon || tile->shape == SHAPE_OPEN)
        return;
    ink_disc(&drawing->ink, box_centre(box), size / 2, color);
    if (size >= 10)
        ink_icon(&drawing->ink, icon, box_centre(box), size * 0.72F, BACKGROUND);
}

static void draw_cell(const Drawing *drawing, Site site)
{
    Box box = box_of(drawing, site);
    Site shown = site;
    while (is_air(drawing, shown))
        shown.storey--;
    const TileDef *tile = tile_at(drawing, shown);
    const TileDef *ground = &drawing->game->tiles.items[grid_at(drawing->grid, shown)->ground];
    bool is_wall = tile->shape == SHAPE_BLOCK;
    draw_picture(drawing, box, picture_of(drawing, is_wall ? tile : ground, is_wall));
    float rise = is_wall ? 0 : tread_of(drawing, shown);
    if (rise != 0)
        ink_fill(&drawing->ink, box,
                 color_with_alpha(rise > 0 ? 0xfff0d0 : 0x000818,
                                  0.5F * fabsf(rise) / (fabsf(rise) + 1.2F)));
    if (tile->shape > SHAPE_BLOCK)
        draw_fitting(drawing, shown, box);
    if (shown.storey != site.storey)
        ink_fill(&drawing->ink, box, VEIL);
}

// ---- Edges --------------------------------------------------------------------------------------

static Box strip_of(Box box, Side side, float width)
{
    Box (*const cuts[SIDES])(Box *, float) = {box_cut_right, box_cut_top, box_cut_left,
                                              box_cut_bottom};
    return cuts[side](&box, width);
}

// A cell is darker along whatever is higher beside it, as if in its shadow.
static void draw_edges(const Drawing *drawing, Site site)
{
    if (is_air(drawing, site) || tile_at(drawing, site)->shape == SHAPE_BLOCK)
        return;
    Box box = box_of(drawing, site);
    float line = fmaxf(fminf(box.width / 14, 2), 1 / drawing->ink.scale);
    for (Side side = 0; side < SIDES; side++) {
        Site beside = site_beside(site, side);
        if (!grid_at(drawing->grid, beside))
            continue;
        bool is_wall = tile_at(drawing, beside)->shape == SHAPE_BLOCK;
        float rise =
            is_air(drawing, beside) ? 0 : tread_of(drawing, beside) - tread_of(drawing, site);
        if (is_air(drawing, beside))
            ink_fill(&drawing->ink, strip_of(box, side, line), color_with_alpha(BRIGHT, 0.7F));
        if (!is_wall && rise < 0.01F)
            continue;
        if (side == SIDE_NORTH || side == SIDE_WEST)
            ink_fill(&drawing->ink, strip_of(box, side, box.width * 0.2F), 0x38000000);
        ink_fill(&drawing->ink, strip_of(box, side, line),
                 is_wall || rise > HEIGHT_STEP + 0.01F ? EDGE : 0x80060810);
    }
}

// Where stairs can arrive.
static void draw_floor_above(const Drawing *drawing, Site site)
{
    site.storey++;
    if (!grid_at(drawing->grid, site) || is_air(drawing, site) ||
        tile_at(drawing, site)->shape == SHAPE_BLOCK)
        return;
    ink_fill(&drawing->ink, box_of(drawing, site), color_with_alpha(ACCENT, 0.22F));
    for (Side side = 0; side < SIDES; side++) {
        Site beside = site_beside(site, side);
        if (!grid_at(drawing->grid, beside) || is_air(drawing, beside) ||
            tile_at(drawing, beside)->shape == SHAPE_BLOCK)
            ink_fill(&drawing->ink, strip_of(box_of(drawing, site), side, 1.5F), ACCENT);
    }
}

static void draw_height(const Drawing *drawing, Site site)
{
    bool is_wall = tile_at(drawing, site)->shape == SHAPE_BLOCK;
    float height = is_air(drawing, site) ? 0 : roundf(tread_of(drawing, site) * 100) / 100;
    char text[16];
    snprintf(text, sizeof text, "%.3g", (double)height);
    char *zero = text + (height < 0);
    if (drawing->plan->zoom < 34 && strncmp(zero, "0.", 2) == 0) // so that it fits
        memmove(zero, zero + 1, strlen(zero));
    if (height != (float)is_wall)
        ink_text(&drawing->ink, box_of(drawing, site),
                 style_of(is_wall ? BACKGROUND : BRIGHT, TYPE_SMALL, TO_CENTRE), "%s", text);
}

void plan_draw_cells(Editor *editor)
{
    Workspace *work = editor->workspace;
    const World *world = preview_world(work->preview);
    Ink ink = ink_within(&editor->gui.ink, work->plan.box);
    plan_draw_floor(&work->plan, &ink, WELL, WELL);
    Drawing drawing = {editor,
                       document_game(editor->document),
                       document_map(editor->document),
                       world ? &world->grid : NULL,
                       &work->plan,
                       .ink = ink};
    if (!world || !prepare_pictures(&drawing))
        return;
    Rect cells = plan_visible_cells(&work->plan);
    bool has_numbers = work->tool == TOOL_HEIGHT || work->tool == TOOL_STAIRS;
    FOR_EACH_SITE (site, cells, editor->storey)
        draw_cell(&drawing, site);
    plan_draw_grid(&work->plan, &ink, 0x24000000);
    FOR_EACH_SITE (site, cells, editor->storey) {
        if (plan_has_grid(&work->plan))
            draw_edges(&drawing, site);
        draw_badge(&drawing, tile_at(&drawing, site), box_of(&drawing, site));
        if (work->tool == TOOL_STAIRS)
            draw_floor_above(&drawing, site);
        if (has_numbers && work->plan.zoom >= 18)
            draw_height(&drawing, site);
    }
}
