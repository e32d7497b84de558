// What is drawn over the view: the weapon in hand, and what the rules add.
#include <math.h>

#include "app/view/stage_parts.h"

// Where a texel's edge falls exactly on a pixel's centre, the later texel wins, as in the original.
#define TIE 0.01F
#define SWAY 0.025F // of the view's height

enum { IDLE_FRAME_TICS = 10 };

// It stands in the middle of the view's lower edge, and takes a share of its height.
static SceneOverlay *add_overlay(Stage *stage, const Image *image, float share, int width,
                                 int height)
{
    if (!image)
        return NULL;
    float tall = share * (float)height;
    float wide = tall * (float)image->width / (float)image->height * stage->camera.focal_x /
                 stage->camera.focal_y;
    SceneOverlay *overlay = &stage->overlays[stage->scene.overlay_count++];
    *overlay = (SceneOverlay){image, ((float)width - wide) / 2 - TIE, (float)height - tall - TIE,
                              wide, tall};
    return overlay;
}

static void tie_tether(Stage *stage, const SceneOverlay *overlay, Tether tether)
{
    Point tip = tether.from;
    stage->tether = tether;
    stage->tip_x =
        overlay->x + overlay->width * fixed_to_float(tip.x) / (float)overlay->image->width;
    stage->tip_y =
        overlay->y + overlay->height * fixed_to_float(tip.y) / (float)overlay->image->height;
}

// From 0 to 1.
static float reloaded_share(const Player *player, float tics_behind)
{
    return clamp_float(1 - ((float)player->reloading + tics_behind) /
                               (float)max_int(player->weapon->reload_time, 1),
                       0, 1);
}

static const Image *weapon_picture(const World *world, const Player *player,
                                   const ViewExtras *extras)
{
    const WeaponDef *weapon = player->weapon;
    if (extras->hand.count)
        return frame_of(world, extras->hand, extras->hand_frame_time);
    int reloads = player->reloading ? weapon->reload_sprite.count : 0;
    if (reloads)
        return frame_of(
            world,
            (Images){&weapon->reload_sprite.items[min_int(
                         (int)(reloaded_share(player, 0) * (float)reloads), reloads - 1)],
                     1},
            1);
    if (player->attacking && player->phase < weapon->states.count)
        return frame_of(world, weapon->states.items[player->phase].sprite, INT32_MAX);
    int frames = weapon->attack_sprite.count;
    int elapsed = max_int(weapon->refire - player->attack_timer - 1, 0);
    int frame =
        weapon->has_frame_time ? elapsed / weapon->frame_time : elapsed * frames / weapon->refire;
    if (player->attacking && frame < frames)
        return frame_of(world, (Images){&weapon->attack_sprite.items[frame], 1}, 1);
    return frame_of(world, weapon->sprite,
                    weapon->has_frame_time ? weapon->frame_time : IDLE_FRAME_TICS);
}

// It swings as the player walks, and comes up from below when it is chosen.
static void hold_weapon(Stage *stage, const World *world, const Viewpoint *viewpoint,
                        const ViewExtras *extras, int width, int height)
{
    const Player *player = world->players;
    const WeaponDef *weapon = player->weapon;
    SceneOverlay *overlay = add_overlay(stage, weapon_picture(world, player, extras),
                                        fixed_to_float(weapon->height), width, height);
    if (!overlay || weapon->states.count)
        return;
    Gait gait = stage_gait(world, viewpoint);
    float sway = SWAY * gait.vigour * (float)height, swing = sinf(gait.phase);
    float lowered = player->raising
                        ? ((float)player->raising + viewpoint->lag * (float)world->tics) /
                              (float)max_int(weapon->raise_time, 1)
                        : 0;
    if (player->reloading && !weapon->reload_sprite.count)
        lowered = fmaxf(
            lowered, fminf(1.2F * sinf(reloaded_share(player, viewpoint->lag * (float)world->tics) *
                                       180 * DEGREE),
                           0.8F));
    overlay->x += fixed_to_float(weapon->shift) * (float)height + sway * swing;
    overlay->y += sway * (1 - swing * swing) + overlay->height * lowered * lowered;
    overlay->lit = !player_actor(world, player)->muzzle;
    tie_tether(stage, overlay, extras->tether);
}

float stage_zoom(const World *world)
{
    const Player *player = world->players;
    bool aims = player_controller(world, player)->command.buttons & RC_AIM && player->weapon &&
                !player->unarmed && !player->raising && !player->reloading;
    return aims ? fixed_to_float(player->weapon->zoom) : 1;
}

void stage_set_overlays(Stage *stage, const World *world, const Viewpoint *viewpoint, int width,
                        int height)
{
    const Player *player = world->players;
    ViewExtras extras = {0};
    world->rules->add_to_view(world, player, &extras);
    stage->tether = (Tether){0};
    if (player->weapon && !player->unarmed && !viewpoint->unarmed &&
        !world->story.cinema.director && stage_zoom(world) <= 1)
        hold_weapon(stage, world, viewpoint, &extras, width, height);
    add_overlay(stage, frame_of(world, extras.label, 1), 1, width, height);
}
