#include "app/view/stage.h"

#include <math.h>

#include "app/view/cinema.h"
#include "app/view/stage_parts.h"
#include "content/mosaic.h"

#define EYE_CLEARANCE 0.03F
#define STEP_LENGTH 1.25F // it divides LONGEST_WALK evenly, twice over

enum { OUTSIDE_FRAME_TIME = TICS_PER_SECOND / 5 }; // as a tile's is by default

// Stands in for a wall that the player's files lack.
static const Color checks[] = {0xff402040, 0xffa050a0, 0xffa050a0, 0xff402040};
static const Image missing_wall = {checks, 2, 2, 2};
static const Color void_color = OPAQUE;
static const Image outside_wall = {&void_color, 1, 1, 1};

// The frame that one of a tile's pictures is at.
static const Image *surface_of(Stage *stage, const World *world, const TileDef *tile, Images images)
{
    if (!images.count)
        return NULL;
    return stage_surface(stage, world, images, tile->frame_time, stage_has_tile(stage, tile));
}

static void add_heights_to(SceneTile *look, Stage *stage, const World *world, const TileDef *tile)
{
    look->riser = surface_of(stage, world, tile, tile->riser);
    look->lintel = surface_of(stage, world, tile, tile->lintel);
    look->top = surface_of(stage, world, tile, tile->top);
    if (!look->top && tile->shape == SHAPE_BLOCK)
        look->top = surface_of(stage, world, tile, tile->floor);
    look->underside = surface_of(stage, world, tile, tile->underside);
    look->surface = surface_of(stage, world, tile, tile->surface);
    look->opacity = fixed_to_float(tile->opacity);
    look->has_own_ceiling = tile->ceiling.count;
}

static SceneTile look_of(Stage *stage, const World *world, const TileDef *tile)
{
    const MapDef *map = world->map;
    SceneTile look = {tile->shape, .radius = fixed_to_float(tile->radius),
                      .see_through = tile->see_through, .glows = tile->glows};
    for (Side side = 0; tile->shape != SHAPE_OPEN && side < SIDES; side++) {
        const Image *face = surface_of(stage, world, tile, tile->faces[side]);
        look.faces[side] = face ? face : &missing_wall;
        look.jambs[side] = surface_of(stage, world, tile, tile->jamb);
    }
    look.floor = surface_of(stage, world, tile, tile->floor.count ? tile->floor : map->floor);
    look.ceiling =
        surface_of(stage, world, tile, tile->ceiling.count ? tile->ceiling : map->ceiling);
    if (world->grid.heights)
        add_heights_to(&look, stage, world, tile);
    return look;
}

static void set_map(Stage *stage, const World *world, float lag)
{
    for (int i = 0; i < world->game->tiles.count + (world->grid.heights != NULL); i++) { // and air
        SceneTile *look = LIST_ADD(&stage->arena, stage->tiles);
        if (look)
            *look = look_of(stage, world, &world->game->tiles.items[i]);
    }
    LIST_RESERVE(&stage->arena, stage->openings, world->doors.capacity);
    stage->openings.count = stage->arena.failed ? 0 : world->doors.count;
    for (int i = 0; i < stage->openings.count; i++) {
        const Door *door = &world->doors.items[i];
        stage->openings.items[i] =
            door->opening || door->previous_opening
                ? lagging(door->opening, door->previous_opening, lag) * FIXED_ONE / DOOR_FULLY_OPEN
                : 0;
    }
    FOR_EACH (const PushWall, wall, world->push_walls) {
        SceneBlock *block = LIST_ADD(&stage->arena, stage->blocks);
        // It lags no further back than its rear cell.
        float tics =
            fmaxf((float)(wall->progress % PUSH_TICS_PER_TILE) - lag * (float)world->tics, 0);
        float offset = tics / PUSH_TICS_PER_TILE;
        if (block)
            *block = (SceneBlock){(float)wall->x + offset * (float)side_dx(wall->direction),
                                  (float)wall->y + offset * (float)side_dy(wall->direction),
                                  wall->tile, wall->storey};
    }
}

static void set_movers(Stage *stage, const World *world, float lag)
{
    stage->lags.count = stage->moved.count = 0;
    LIST_RESERVE(&stage->arena, stage->lags, world->movers.capacity);
    LIST_RESERVE(&stage->arena, stage->moved, world->movers.capacity);
    for (int i = 0; i < world->movers.count && !stage->arena.failed; i++) {
        const Mover *mover = &world->movers.items[i];
        Shift behind = {(Fixed)(-lag * (float)mover->floor.last),
                        (Fixed)(-lag * (float)mover->ceiling.last)};
        stage->lags.items[stage->lags.count++] = behind;
        stage->moved.items[stage->moved.count++] =
            (Shift){mover->floor.moved + behind.floor, mover->ceiling.moved + behind.ceiling};
    }
}

// It lags behind the steps that the feet have taken, but stays out of the floor and the ceiling.
static float eye_height(const World *world, const Actor *actor, float lag, float bob)
{
    const Pose *now = &actor->pose, *before = &actor->previous;
    float z =
        lagging(now->z - now->glide, before->z - before->glide, lag) +
        lagging(actor_eye(actor->def, now->stoop), actor_eye(actor->def, before->stoop), lag) + bob;
    Space space = grid_space_at(&world->grid, actor_position(actor));
    if (!world->grid.heights || now->z < space.floor || now->z >= space.ceiling)
        return z;
    float moved = fabsf(fixed_to_float(now->z - now->glide - before->z + before->glide));
    return fmaxf(fminf(z, fixed_to_float(space.ceiling) - EYE_CLEARANCE),
                 fixed_to_float(space.floor) + EYE_CLEARANCE - moved);
}

Gait stage_gait(const World *world, const Viewpoint *viewpoint)
{
    const Actor *actor = player_actor(world, world->players);
    float moved = fixed_to_float(point_length(point_between(actor->previous.at, actor->pose.at)));
    float speed = moved * TICS_PER_SECOND / (float)max_int(world->tics, 1);
    float walked = fixed_to_float(actor->walked) - lag_of(actor, viewpoint->lag) * moved;
    return (Gait){walked / STEP_LENGTH * 180 * DEGREE, viewpoint->still ? 0 : fminf(speed / 4, 1)};
}

// Where the player stands and looks, at the viewpoint's moment.
static Camera standpoint(const World *world, const Viewpoint *viewpoint)
{
    const Actor *actor = player_actor(world, world->players);
    const CameraDef *def = &world->game->camera;
    const Pose *now = &actor->pose, *before = &actor->previous;
    float lag = lag_of(actor, viewpoint->lag), turn_lag = viewpoint->turns_at_once ? 0 : lag;
    Gait gait = stage_gait(world, viewpoint);
    float bob = fixed_to_float(def->bob) * gait.vigour * sinf(2 * gait.phase);
    float pitch = lagging(now->pitch, before->pitch, turn_lag) + viewpoint->pitch;
    Angle earlier = now->angle + angle_between(now->angle, before->angle);
    return (Camera){.x = lagging(now->at.x, before->at.x, lag),
                    .y = lagging(now->at.y, before->at.y, lag),
                    .z = eye_height(world, actor, lag, bob),
                    .angle = lagging(now->angle, earlier, turn_lag) + viewpoint->turn,
                    .pitch = fminf(fmaxf(pitch, -fixed_to_float(def->max_pitch)),
                                   fixed_to_float(def->max_pitch))};
}

bool stage_smooths(const Game *game, Smoothing smoothing)
{
    bool by_itself = game->camera.has_smooth ? game->camera.smooth : game->rules->smooths;
    return smoothing == SMOOTHING_GAME ? by_itself : smoothing == SMOOTHING_ON;
}

static Camera camera_of(const World *world, const Viewpoint *viewpoint, int width, int height)
{
    const CameraDef *def = &world->game->camera;
    Camera camera = standpoint(world, viewpoint);
    camera.x -= fixed_to_float(def->behind) * cosf(camera.angle * DEGREE);
    camera.y += fixed_to_float(def->behind) * sinf(camera.angle * DEGREE);
    cinema_move_camera(world, viewpoint, &camera);
    const ActorDef *own = player_actor(world, world->players)->def;
    float fov = viewpoint->fov_4_3 > 0
                    ? viewpoint->fov_4_3
                    : fixed_to_float(own->has_fov ? max_int(own->fov, FIXED_ONE) : def->fov);
    float span = fminf((float)width, (float)height * viewpoint->pixel_height * 4 / 3);
    camera.focal_x = viewpoint->fov > 0 ? (float)width / 2 / tanf(viewpoint->fov / 2 * DEGREE)
                                        : span / 2 / tanf(fov / 2 * DEGREE);
    camera.focal_x *= stage_zoom(world);
    camera.focal_y = camera.focal_x * fixed_to_float(def->stretch) / viewpoint->pixel_height;
    camera.sprite_near = fixed_to_float(def->near);
    camera.rays = viewpoint->rays;
    camera.smooths = stage_smooths(world->game, viewpoint->smoothing);
    return camera;
}

bool stage_set_scene(Stage *stage, const World *world, Camera camera, float lag)
{
    const MapDef *map = world->map;
    stage->arena.failed = false;
    stage->tiles.count = stage->blocks.count = stage->sprites.count = 0;
    stage->camera = camera;
    stage_follow_tiles(stage, world);
    set_map(stage, world, lag);
    set_movers(stage, world, lag);
    stage_set_sprites(stage, world, lag);
    backlog_advance(world->game->pack.assets.backlog, BRIEF_DECODING);
    const Image *sky = stage_sky(stage, map);
    stage->scene = (Scene){
        .grid = world->grid,
        .tiles = stage->tiles.items,
        .tile_count = stage->tiles.count,
        .outside = &outside_wall,
        .beyond = stage_surface(stage, world, map->outside, OUTSIDE_FRAME_TIME, true),
        .beyond_z = fixed_to_float(map->outside_z),
        .lags = stage->lags.items,
        .moved = stage->moved.items,
        .door_openings = stage->openings.items,
        .blocks = stage->blocks.items,
        .block_count = stage->blocks.count,
        .sprites = stage->sprites.items,
        .sprite_count = stage->sprites.count,
        .overlays = stage->overlays,
        .sky = sky ? sky : &outside_wall,
        .side_light = fixed_to_float(world->game->camera.side_light),
        .fog = map->fog,
        .fog_density = map->fog_distance ? 1 / fixed_to_float(map->fog_distance) : 0,
    };
    return !stage->arena.failed;
}

bool stage_set(Stage *stage, const World *world, const Viewpoint *viewpoint, int frame_width,
               int frame_height, int view_height)
{
    stage_set_scene(stage, world, camera_of(world, viewpoint, frame_width, frame_height),
                    viewpoint->lag);
    stage_set_light(stage, world, viewpoint);
    stage_set_overlays(stage, world, viewpoint, frame_width, view_height);
    return !stage->arena.failed;
}

void stage_free(Stage *stage)
{
    light_map_free(&stage->light);
    arena_clear(&stage->scenery.arena);
    arena_clear(&stage->arena);
    *stage = (Stage){0};
}
