#include "app/view/stage.h"

#include <math.h>
#include <stdlib.h>

#define DEGREE 0.017453292F
// Where a texel's edge falls exactly on a pixel's centre, the later texel wins, as in the original.
#define TIE 0.01F

enum { LABEL_BLINK_TICS = 32, BOB_TICS = 40 };

// Stands in for a wall that the player's files lack.
static const Color checks[] = {0xff402040, 0xffa050a0, 0xffa050a0, 0xff402040};
static const Image missing_wall = {checks, 2, 2, 2};
static const Color void_color = OPAQUE;
static const Image outside_wall = {&void_color, 1, 1, 1};

static float lagging(Fixed now, Fixed before, float lag)
{
    return fixed_to_float(now) + fixed_to_float(before - now) * lag;
}

// A leap, as through a teleporter, is not drawn as a glide.
static float lag_of(const Actor *actor, float lag)
{
    bool leapt = abs(actor->pose.at.x - actor->previous.at.x) > 2 * FIXED_ONE ||
                 abs(actor->pose.at.y - actor->previous.at.y) > 2 * FIXED_ONE;
    return leapt ? 0 : lag;
}

// NULL if there is none to draw.
static const Image *frame_of(const World *world, Images images, int frame_time)
{
    const Image *image =
        images.count ? &images.items[world->time / max_int(frame_time, 1) % images.count] : NULL;
    return image && image->width ? image : NULL;
}

static SceneTile look_of(const World *world, const TileDef *tile)
{
    SceneTile look = {tile->shape, .radius = fixed_to_float(tile->radius)};
    for (Side side = 0; tile->shape != SHAPE_OPEN && side < SIDES; side++) {
        const Image *face = frame_of(world, tile->faces[side], tile->frame_time);
        look.faces[side] = face ? face : &missing_wall;
        look.jambs[side] = frame_of(world, tile->jamb, tile->frame_time);
    }
    look.floor =
        frame_of(world, tile->floor.count ? tile->floor : world->map->floor, tile->frame_time);
    look.ceiling = frame_of(world, tile->ceiling.count ? tile->ceiling : world->map->ceiling,
                            tile->frame_time);
    return look;
}

static void set_map(Stage *stage, const World *world, float lag)
{
    FOR_EACH (const TileDef, tile, world->game->tiles) {
        SceneTile *look = LIST_ADD(&stage->arena, stage->tiles);
        if (look)
            *look = look_of(world, tile);
    }
    FOR_EACH (const Door, door, world->doors) {
        float *opening = LIST_ADD(&stage->arena, stage->openings);
        if (opening)
            *opening =
                lagging(door->opening, door->previous_opening, lag) * FIXED_ONE / DOOR_FULLY_OPEN;
    }
    FOR_EACH (const PushWall, wall, world->push_walls) {
        SceneBlock *block = LIST_ADD(&stage->arena, stage->blocks);
        // It lags no further back than its rear cell.
        float tics =
            fmaxf((float)(wall->progress % PUSH_TICS_PER_TILE) - lag * (float)world->tics, 0);
        float offset = tics / PUSH_TICS_PER_TILE;
        if (block)
            *block =
                (SceneBlock){(float)wall->x + offset * (float)side_dx(wall->direction),
                             (float)wall->y + offset * (float)side_dy(wall->direction), wall->tile};
    }
}

// The first of several directions shows the actor's front, and the others go round it.
static const Image *picture_of(const World *world, const Actor *actor, float dx, float dy)
{
    const State *state = actor->state;
    int count = state->sprite.count;
    if (count <= 1 || state->frame_time)
        return frame_of(world, state->sprite, state->frame_time);
    float turns = (atan2f(-dy, dx) / DEGREE + 180 - fixed_to_float(actor->pose.angle)) / 360;
    const Image *image =
        &state->sprite.items[wrap_int((int)floorf(turns * (float)count + 0.5F), count)];
    return image->width ? image : NULL;
}

static void set_sprites(Stage *stage, const World *world, float lag)
{
    const Actor *own = player_actor(world, world->players);
    const Camera *camera = &stage->camera;
    float ahead_x = cosf(camera->angle * DEGREE), ahead_y = -sinf(camera->angle * DEGREE);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (!actor || actor == own)
            continue;
        float own_lag = lag_of(actor, lag);
        float x = lagging(actor->pose.at.x, actor->previous.at.x, own_lag);
        float y = lagging(actor->pose.at.y, actor->previous.at.y, own_lag);
        if ((x - camera->x) * ahead_x + (y - camera->y) * ahead_y <= 0)
            continue;
        const Image *image = picture_of(world, actor, x - camera->x, y - camera->y);
        SceneSprite *sprite = image ? LIST_ADD(&stage->arena, stage->sprites) : NULL;
        float height = fixed_to_float(actor->def->height);
        if (sprite)
            *sprite = (SceneSprite){.image = image,
                                    .x = x,
                                    .y = y,
                                    .z = lagging(actor->pose.z, actor->previous.z, own_lag),
                                    .width = height * (float)image->width / (float)image->height,
                                    .height = height,
                                    .advance = fixed_to_float(actor->def->nearer),
                                    .glows = actor->def->glows};
    }
}

// From -1 to 1 as the player strides, and 0 at rest.
static float stride_of(const World *world, const Actor *actor, float lag)
{
    float speed = fixed_to_float(fixed_length(actor->pose.at.x - actor->previous.at.x,
                                              actor->pose.at.y - actor->previous.at.y)) *
                  TICS_PER_SECOND / (float)max_int(world->tics, 1);
    float time = (float)(world->time % BOB_TICS) - lag * (float)world->tics;
    return sinf(time * 360 / BOB_TICS * DEGREE) * fminf(speed / 4, 1);
}

Camera stage_standpoint(const World *world, const Viewpoint *viewpoint)
{
    const Actor *actor = player_actor(world, world->players);
    const CameraDef *def = &world->game->camera;
    const Pose *now = &actor->pose, *before = &actor->previous;
    float lag = lag_of(actor, viewpoint->lag), turn_lag = viewpoint->turns_at_once ? 0 : lag;
    float bob = viewpoint->still ? 0 : fixed_to_float(def->bob) * stride_of(world, actor, lag);
    float pitch = lagging(now->pitch, before->pitch, turn_lag) + viewpoint->pitch;
    Angle earlier = now->angle + angle_between(now->angle, before->angle);
    return (Camera){.x = lagging(now->at.x, before->at.x, lag),
                    .y = lagging(now->at.y, before->at.y, lag),
                    .z = lagging(now->z, before->z, lag) + fixed_to_float(actor->def->eye) + bob,
                    .angle = lagging(now->angle, earlier, turn_lag) + viewpoint->turn,
                    .pitch = fminf(fmaxf(pitch, -fixed_to_float(def->max_pitch)),
                                   fixed_to_float(def->max_pitch))};
}

static Camera camera_of(const World *world, const Viewpoint *viewpoint, int width, int height)
{
    const CameraDef *def = &world->game->camera;
    Camera camera = stage_standpoint(world, viewpoint);
    camera.x -= fixed_to_float(def->behind) * cosf(camera.angle * DEGREE);
    camera.y += fixed_to_float(def->behind) * sinf(camera.angle * DEGREE);
    float fov = viewpoint->fov_4_3 > 0 ? viewpoint->fov_4_3 : fixed_to_float(def->fov);
    float span = fminf((float)width, (float)height * viewpoint->pixel_height * 4 / 3);
    camera.focal_x = viewpoint->fov > 0 ? (float)width / 2 / tanf(viewpoint->fov / 2 * DEGREE)
                                        : span / 2 / tanf(fov / 2 * DEGREE);
    camera.focal_y = camera.focal_x * fixed_to_float(def->stretch) / viewpoint->pixel_height;
    camera.sprite_near = fixed_to_float(def->near);
    camera.rays = viewpoint->rays;
    return camera;
}

// It stands in the middle of the view's lower edge, and takes a share of its height.
static void add_overlay(Stage *stage, const Image *image, float share, int width, int height)
{
    if (!image)
        return;
    float tall = share * (float)height;
    float wide = tall * (float)image->width / (float)image->height * stage->camera.focal_x /
                 stage->camera.focal_y;
    stage->overlays[stage->scene.overlay_count++] = (SceneOverlay){
        image, ((float)width - wide) / 2 - TIE, (float)height - tall - TIE, wide, tall};
}

static void set_overlays(Stage *stage, const World *world, const Viewpoint *viewpoint, int width,
                         int height)
{
    const Player *player = world->players;
    const WeaponDef *weapon = player->unarmed || viewpoint->unarmed ? NULL : player->weapon;
    if (weapon) {
        bool attacking = player->attacking && player->phase < weapon->states.count;
        Images images = attacking ? weapon->states.items[player->phase].sprite : weapon->sprite;
        add_overlay(stage, frame_of(world, images, INT32_MAX), fixed_to_float(weapon->height),
                    width, height);
    }
    const Hud *hud = &world->game->hud;
    if (world->death_cam ? world->time / LABEL_BLINK_TICS % 2 : world->is_demo)
        add_overlay(stage,
                    frame_of(world, world->death_cam ? hud->replay_label : hud->demo_label, 1), 1,
                    width, height);
}

bool stage_set(Stage *stage, const World *world, const Viewpoint *viewpoint, int frame_width,
               int frame_height, int view_height)
{
    const MapDef *map = world->map;
    stage->arena.failed = false;
    stage->tiles.count = stage->openings.count = stage->blocks.count = stage->sprites.count = 0;
    stage->camera = camera_of(world, viewpoint, frame_width, frame_height);
    set_map(stage, world, viewpoint->lag);
    set_sprites(stage, world, viewpoint->lag);
    stage->scene = (Scene){
        .grid = world->grid,
        .tiles = stage->tiles.items,
        .tile_count = stage->tiles.count,
        .outside = &outside_wall,
        .door_openings = stage->openings.items,
        .blocks = stage->blocks.items,
        .block_count = stage->blocks.count,
        .sprites = stage->sprites.items,
        .sprite_count = stage->sprites.count,
        .overlays = stage->overlays,
        .sky = frame_of(world, map->sky, INT32_MAX) ? map->sky.items : &outside_wall,
        .side_light = fixed_to_float(world->game->camera.side_light),
        .fog = map->fog,
        .fog_density = map->fog_distance ? 1 / fixed_to_float(map->fog_distance) : 0,
    };
    set_overlays(stage, world, viewpoint, frame_width, view_height);
    return !stage->arena.failed;
}

void stage_free(Stage *stage)
{
    arena_clear(&stage->arena);
    *stage = (Stage){0};
}
