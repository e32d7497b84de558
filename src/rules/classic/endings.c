// The two cut-scenes that end an episode: the victory run and the death-cam.
#include "rules/classic/classic.h"

enum {
    RUN_TILES = 6,
    LEAP_SPEED = 680,
    RETREAT_TURN = 3,
    RETREAT_SPEED = 4096,
    RETREAT_DISTANCE = 5 * FIXED_ONE + 12288,
    CAMERA_NEAREST = 81920,
    CAMERA_STEP = 4096,
};

void start_victory_run(World *world, const Figure *hero)
{
    world->cut_scene = true;
    const ActorDef *def = hero->actor.def->spawns;
    Figure *runner = def ? place_figure(world, def, hero->tile_x, hero->tile_y + 1, NULL) : NULL;
    if (!runner)
        return;
    world->players->unarmed = true;
    runner->actor.pose.at = hero->actor.pose.at;
    face_heading(runner, NORTH);
    runner->actor.previous = runner->actor.pose;
}

// The player turns to face south and backs away northwards, through walls if need be.
void retreat(World *world, Figure *hero)
{
    int turn = RETREAT_TURN * world->tics;
    Pose *pose = &hero->actor.pose;
    pose->angle = (degrees_of(hero) + clamp_int(270 - degrees_of(hero), -turn, turn)) * FIXED_ONE;
    Fixed goal = hero->tile_y * FIXED_ONE - RETREAT_DISTANCE;
    if (pose->at.y > goal)
        pose->at.y = max_int(pose->at.y - RETREAT_SPEED * world->tics, goal);
}

void act_run(World *world, Actor *actor)
{
    Figure *runner = (Figure *)actor;
    for (int budget = runner->speed * world->tics;
         budget > 0 && walk_leg(world, runner, &budget);) {
        choose_by_arrow(world, runner);
        runner->count = min_int(runner->count + 1, RUN_TILES);
        // The original's runner stands before a wall for ever, which only a demo can afford.
        if (runner->count == RUN_TILES ||
            (runner->heading == NO_HEADING && !classic_of(world)->is_demo)) {
            actor_enter(actor, actor->def->entries[ENTRY_LEAP]);
            return;
        }
    }
}

void act_leap(World *world, Actor *actor)
{
    slide_along(world, (Figure *)actor, LEAP_SPEED * world->tics);
}

void act_win(World *world, Actor *actor)
{
    (void)actor;
    world->outcome = RC_VICTORIOUS;
}

// The nearest free spot on the way back from the boss to where the last shot came from.
static Point find_camera_spot(const World *world, Point boss, int degrees)
{
    for (Fixed distance = CAMERA_NEAREST; distance < FIXED(2 * SIDE); distance += CAMERA_STEP) {
        Point spot = {boss.x - fixed_mul(distance, classic_cos(degrees)),
                      boss.y + fixed_mul(distance, classic_sin(degrees))};
        if (!box_has_obstacle(world, spot, BODY_RADIUS))
            return spot;
    }
    return classic_of(world)->kill_spot;
}

void act_death_cam(World *world, Actor *actor)
{
    if (world->cut_scene) {
        world->outcome = RC_VICTORIOUS;
        return;
    }
    world->cut_scene = classic_of(world)->death_cam = world->players->unarmed = true;
    const ScreenDef *screen = GAME_FIND(world->game->screens, "death-cam");
    if (screen)
        world_emit(world, (Event){EVENT_SCREEN, .screen = screen, .shows_step_before = true});
    Figure *hero = hero_of(world);
    int degrees = classic_bearing(classic_of(world)->kill_spot, actor->pose.at), area = hero->area;
    hero->actor.pose = hero->actor.previous =
        (Pose){find_camera_spot(world, actor->pose.at, degrees), .angle = degrees * FIXED_ONE};
    hero_moved(world, &hero->actor);
    hero->area = area;
    actor_enter(actor, actor->def->entries[ENTRY_REPLAY]);
}
