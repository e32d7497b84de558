#include "editor/views/tray/thumbnail.h"

#include "ui/theme.h"

#define OPEN_SKY 0xff6f9fd8U

// Frames, each of which is `stride` images after the one before.
typedef struct {
    Images images;
    int count, stride, tics;
} Reel;

Box box_fit(Box box, float width, float height)
{
    float scale = fminf(box.width / width, box.height / height);
    return box_inset(box, (box.width - width * scale) / 2, (box.height - height * scale) / 2);
}

static bool is_moving(Reel reel)
{
    return reel.count > 1 && reel.tics > 0;
}

// NULL if there is nothing to draw.
static const Image *frame_of(Reel reel, float time)
{
    int frame = is_moving(reel) ? (int)(time * TICS_PER_SECOND) / reel.tics % reel.count : 0;
    int index = frame * reel.stride;
    return index < reel.images.count && reel.images.items[index].width ? &reel.images.items[index]
                                                                       : NULL;
}

static Image crop(const Image *image, Rect part)
{
    return image_part(image, part.x, part.y, part.width, part.height);
}

void thumbnail_cover(const Ink *ink, Box box, const Image *image)
{
    if (!image || !image->width || box.width < 1 || box.height < 1)
        return;
    Box part =
        box_fit((Box){0, 0, (float)image->width, (float)image->height}, box.width, box.height);
    int width = clamp_int((int)part.width, 1, image->width);
    int height = clamp_int((int)part.height, 1, image->height);
    Image shown =
        crop(image, (Rect){(image->width - width) / 2, image->height - height, width, height});
    ink_image(ink, box, &shown);
}

static void draw_sign(const Ink *ink, Box box, Icon icon, Color color)
{
    ink_icon(ink, icon, box_centre(box), fminf(box.height / 2, 26), color);
}

static void draw_badge(const Ink *ink, Box box, Icon icon, Color color)
{
    Vec centre = {box.x + box.width - 12, box.y + box.height - 12};
    ink_disc(ink, centre, 10, GLASS);
    ink_icon(ink, icon, centre, 13, color);
}

// ---- Tiles --------------------------------------------------------------------------------------

static Reel reel_of_tile(const TileDef *tile, Images images)
{
    return (Reel){images, images.count, 1, tile->frame_time};
}

// Under a band of its ceiling, or of the sky.
static bool draw_floor(const Ink *ink, Box box, const TileDef *tile, float time)
{
    Images face = tile->surface.count ? tile->surface : tile->is_ladder ? tile->riser : tile->floor;
    Reel reel = reel_of_tile(tile, face);
    const Image *floor = frame_of(reel, time),
                *ceiling = frame_of(reel_of_tile(tile, tile->ceiling), time);
    if (floor)
        ink_image(ink, box, floor);
    Box band = box;
    band.height = roundf(box.height / 4);
    ink_fill(ink, band, OPEN_SKY);
    thumbnail_cover(ink, band, ceiling);
    ink_fill(ink, (Box){band.x, band.y + band.height, band.width, 1}, WELL);
    return is_moving(reel);
}

static bool draw_wall(const Ink *ink, Box box, const TileDef *tile, float time)
{
    Reel reel = reel_of_tile(tile, tile->faces[SIDE_NORTH]);
    const Image *image = frame_of(reel, time);
    if (!image) {
        draw_sign(ink, box, ICON_WARNING, AMBER);
        return false;
    }
    if (tile->shape == SHAPE_COLUMN)
        box = box_inset(box, roundf(box.width / 4), 0);
    ink_image(ink, box, image);
    for (int i = 1; tile->shape == SHAPE_COLUMN && i <= 4; i++) { // darker towards its edges
        float width = box.width * (float)i / 14;
        ink_fill(ink, (Box){box.x, box.y, width / 2, box.height}, 0x20000000);
        ink_fill(ink, (Box){box.x + box.width - width, box.y, width, box.height}, 0x28000000);
    }
    return is_moving(reel);
}

static bool draw_tile(const Ink *ink, Box box, const TileDef *tile, float time)
{
    bool moves = (tile->shape == SHAPE_OPEN ? draw_floor : draw_wall)(ink, box, tile, time);
    if (tile->key)
        draw_badge(ink, box, ICON_KEY, tile->key->has_color ? tile->key->color | OPAQUE : AMBER);
    else if (tile->is_exit)
        draw_badge(ink, box, ICON_FLAG, SUCCESS);
    else if (tile->is_remote || tile->becomes)
        draw_badge(ink, box, ICON_LINK, BRIGHT);
    else if (tile->shape == SHAPE_OPEN && tile->heights.has_floor && !tile->surface.count)
        draw_badge(ink, box, ICON_HEIGHT, BRIGHT);
    return moves;
}

// ---- Actors -------------------------------------------------------------------------------------

// From the front, and walking if it can.
static Reel reel_of_actor(const ActorDef *actor)
{
    Reel best = {actor->sprite, 1, 1};
    const State *states[] = {actor->states.count ? actor->states.items : NULL,
                             actor->entries[ENTRY_STAND], actor->entries[ENTRY_CHASE]};
    for (int i = 0; i < COUNT_OF(states); i++) {
        const State *state = states[i];
        if (!state || !state->sprite.count)
            continue;
        int directions = max_int(state->directions, 1);
        best = (Reel){state->sprite, state->sprite.count / directions,
                      state->order == ORDER_BY_FRAME ? directions : 1, state->frame_time};
    }
    return best;
}

// What any of its frames covers, if they are all of one size and have outlines; or else all of it.
static Rect solid_part(Reel reel, const Image *shown)
{
    Rect whole = {0, 0, shown->width, shown->height};
    int left = shown->width, right = 0, top = shown->height, bottom = 0;
    for (int frame = 0; frame < reel.count; frame++) {
        const Image *image = reel.images.items + (size_t)frame * reel.stride;
        if (!image->outline || image->width != shown->width || image->height != shown->height)
            return whole;
        for (int y = 0; y < image->height; y++) {
            if (image->outline[y].left >= image->outline[y].right)
                continue;
            left = min_int(left, image->outline[y].left);
            right = max_int(right, image->outline[y].right);
            top = min_int(top, y);
            bottom = max_int(bottom, y + 1);
        }
    }
    return left < right ? (Rect){left, top, right - left, bottom - top} : whole;
}

static bool draw_actor(const Ink *ink, Box box, const Ware *ware, float time)
{
    const ActorDef *actor = ware->actor;
    Reel reel = reel_of_actor(actor);
    const Image *image = frame_of(reel, time);
    if (!image) {
        draw_sign(ink, box,
                  actor->is_player      ? ICON_WALK
                  : actor->light.radius ? ICON_LAMP
                                        : ICON_TARGET,
                  MUTED);
        return false;
    }
    Image shown = crop(image, solid_part(reel, image));
    float margin = box.height * (actor->height < FIXED_ONE / 3 ? 0.16F : 0.07F);
    ink_image(ink, box_fit(box_inset(box, margin, margin), (float)shown.width, (float)shown.height),
              &shown);
    if (actor->is_player)
        draw_badge(ink, box, ICON_PLAY, SUCCESS);
    else if (ware_talks(ware))
        draw_badge(ink, box, ICON_TALK, BRIGHT);
    return is_moving(reel);
}

// ---- The rest -----------------------------------------------------------------------------------

static void draw_sky(const Ink *ink, Box box, Document *document, const Ware *ware)
{
    const Pixels *file = ware->is_bare ? document_pixels(document, ware->file) : NULL;
    if (file)
        thumbnail_cover(ink, box, &(Image){file->pixels, file->width, file->height, file->height});
    else if (ware->sky && ware->sky->file.count)
        thumbnail_cover(ink, box, ware->sky->file.items);
    else
        draw_sign(ink, box, ICON_WARNING, AMBER);
}

bool thumbnail_draw(const Ink *ink, Box box, Document *document, const Ware *ware, float time)
{
    ink_fill(ink, box, ware->stock == STOCK_SOUNDS ? RAISED : THUMBNAIL_BACKDROP);
    if (ware->tile)
        return draw_tile(ink, box, ware->tile, time);
    if (ware->actor)
        return draw_actor(ink, box, ware, time);
    if (ware->stock == STOCK_SKIES)
        draw_sky(ink, box, document, ware);
    else
        draw_sign(ink, box, ware_is_music(ware) ? ICON_MUSIC : ICON_SOUND,
                  ware_is_music(ware) ? PINK : TEAL);
    return false;
}
