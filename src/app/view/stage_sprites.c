// Picks each actor's picture: the frame for the moment, and the direction for the camera.
#include <math.h>

#include "app/view/stage_parts.h"
#include "rules/inventory.h"
#include "ui/vec.h"

// A timed state starts at its first frame, and a death stays on its last. The others run on the
// world's clock, with monsters out of step.
static int frame_now(const World *world, const Actor *actor, int frames)
{
    const State *state = actor->state;
    int frame_time = max_int(state->frame_time, 1);
    if (state->stride)
        return actor->walked / state->stride % frames;
    if (state->time) {
        int frame = max_int(state->time - actor->timer, 0) / frame_time;
        return state->entry == ENTRY_DIE ? min_int(frame, frames - 1) : frame % frames;
    }
    int offset = actor->def->controller ? (int)actor->member.uid.index * 11 : 0;
    return (world->time + offset) / frame_time % frames;
}

// The first of several directions shows the actor's front, and the others go round it.
static int direction_seen(const Actor *actor, float dx, float dy)
{
    int count = actor->state->directions;
    float turns = (atan2f(-dy, dx) / DEGREE + 180 - fixed_to_float(actor->pose.angle)) / 360;
    return wrap_int((int)floorf(turns * (float)count + 0.5F), count);
}

static const Image *picture_of(const World *world, const Actor *actor, float dx, float dy)
{
    const State *state = actor->state;
    if (!state->sprite.count)
        return NULL;
    if (actor->def->shows) {
        int value = counter_value(world, world->players, actor->def->shows->id.index);
        return frame_of(
            world, (Images){&state->sprite.items[clamp_int(value, 0, state->sprite.count - 1)], 1},
            1);
    }
    int frames = state->sprite.count / state->directions;
    int frame = frames > 1 ? frame_now(world, actor, frames) : 0;
    int direction = state->directions > 1 ? direction_seen(actor, dx, dy) : 0;
    const Image *image =
        &state->sprite.items[state->order == ORDER_BY_FRAME ? frame * state->directions + direction
                                                            : direction * frames + frame];
    return image->width ? image : NULL;
}

static bool is_under_a_bridge(const World *world, const Actor *actor)
{
    const Cell *cell =
        grid_cell(&world->grid, fixed_floor(actor->pose.at.x), fixed_floor(actor->pose.at.y));
    return cell && world->game->tiles.items[cell->ground].terrain == TERRAIN_BRIDGE;
}

// Gives a sprite its size, and moves it so that its pivot is where the actor stands.
static void shape(SceneSprite *sprite, const Actor *actor, float ahead_x, float ahead_y)
{
    const ActorDef *def = actor->def;
    sprite->height = fixed_to_float(def->height);
    sprite->width = def->has_width ? fixed_to_float(def->width)
                                   : sprite->height * (float)sprite->image->width /
                                         (float)sprite->image->height;
    float to_the_right = sprite->width * (0.5F - fixed_to_float(def->pivot.x));
    sprite->x -= ahead_y * to_the_right;
    sprite->y += ahead_x * to_the_right;
    sprite->z -= sprite->height * fixed_to_float(def->pivot.y);
    sprite->advance = fixed_to_float(def->nearer);
    sprite->glows = def->glows || actor->state->glows;
    sprite->flash = 0.9F * (float)min_int(actor->flash * 2, HIT_FLASH) / HIT_FLASH;
}

// The renderer's pictures are all parallel to the screen. One that is turned to the eye by an angle
// covers as much as one that is larger by the inverse of its cosine.
static void turn_to_eye(SceneSprite *sprite, Billboarding billboard, const Camera *camera,
                        float depth)
{
    float distance = hypotf(sprite->x - camera->x, sprite->y - camera->y);
    sprite->width *= distance / depth;
    if (billboard != BILLBOARD_BALL)
        return;
    float rise = sprite->z + sprite->height / 2 - camera->z;
    float more = sprite->height * (hypotf(depth, rise) / depth - 1);
    sprite->height += more;
    sprite->z -= more / 2;
}

static Vec ahead_of(const Camera *camera)
{
    return (Vec){cosf(camera->angle * DEGREE), -sinf(camera->angle * DEGREE)};
}

// False if it has no image.
static bool make_sprite(SceneSprite *sprite, const World *world, const Actor *actor,
                        const Camera *camera, Vec ahead, float lag)
{
    lag = lag_of(actor, lag);
    float x = lagging(actor->pose.at.x, actor->previous.at.x, lag);
    float y = lagging(actor->pose.at.y, actor->previous.at.y, lag);
    float depth = (x - camera->x) * ahead.x + (y - camera->y) * ahead.y;
    *sprite =
        (SceneSprite){depth > 0 ? picture_of(world, actor, x - camera->x, y - camera->y) : NULL, x,
                      y, lagging(actor->pose.z, actor->previous.z, lag)};
    if (!sprite->image)
        return false;
    shape(sprite, actor, ahead.x, ahead.y);
    if (actor->def->billboard != BILLBOARD_SCREEN)
        turn_to_eye(sprite, actor->def->billboard, camera, depth);
    return true;
}

SceneSprite actor_sprite(const World *world, const Actor *actor, const Camera *camera, float lag)
{
    SceneSprite sprite;
    make_sprite(&sprite, world, actor, camera, ahead_of(camera), lag);
    return sprite;
}

void stage_set_sprites(Stage *stage, const World *world, float lag)
{
    const Actor *own = world->story.cinema.has_camera ? NULL : player_actor(world, world->players);
    Vec ahead = ahead_of(&stage->camera);
    LIST_RESERVE(&stage->arena, stage->sprites, world->actors.order.capacity);
    for (int i = 0; i < min_int(world->actors.order.count, stage->sprites.capacity); i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (!actor || actor == own ||
            (actor->def->moves == MOVES_SWIM && !world->grid.heights &&
             is_under_a_bridge(world, actor)))
            continue;
        stage->sprites.count += make_sprite(&stage->sprites.items[stage->sprites.count], world,
                                            actor, &stage->camera, ahead, lag);
    }
}
