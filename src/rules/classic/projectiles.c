// Syringes, rockets, flames and sparks.
#include "rules/classic/classic.h"

enum { PROJECTILE_RADIUS = 8192, HITS_WITHIN = 49152 - 1, SMOKE_TICS = 6, VOLLEY_SHOTS = 3 };

// What the actor spawns, loose from the grid and at the actor's own spot.
static Figure *release(World *world, const Figure *source, int tics)
{
    const ActorDef *def = source->actor.def->spawns;
    Figure *figure = def ? (Figure *)actor_spawn(world, def, source->actor.pose.at, 0) : NULL;
    if (figure) {
        figure->actor.timer = tics;
        figure->tile_x = source->tile_x;
        figure->tile_y = source->tile_y;
        figure->heading = NO_HEADING;
        figure->speed = speed_in_a_tic(def->speed);
        figure->awake = true;
        figure->marking = MARK_NEVER;
    }
    return figure;
}

void act_launch(World *world, Actor *actor)
{
    if (is_crowded(world)) {
        actor_enter(actor, actor->def->entries[ENTRY_CHASE]);
        return;
    }
    Figure *shot = release(world, (Figure *)actor, 1);
    if (!shot)
        return;
    int bearing = classic_bearing(actor->pose.at, hero_of(world)->actor.pose.at);
    shot->actor.pose.angle = angle_wrap(bearing * FIXED_ONE + actor->state->aim);
    shot->actor.previous = shot->actor.pose;
    world_sound(world, &shot->actor.def->sounds.attack, &actor->pose.at);
}

void act_shoot_and_launch(World *world, Actor *actor)
{
    act_shoot(world, actor);
    act_launch(world, actor);
}

void act_begin_volley(World *world, Actor *actor)
{
    (void)world;
    ((Figure *)actor)->count = 0;
}

void act_continue_volley(World *world, Actor *actor)
{
    Figure *figure = (Figure *)actor;
    figure->count = min_int(figure->count + 1, VOLLEY_SHOTS);
    if (figure->count == VOLLEY_SHOTS)
        actor_enter(actor, actor->def->entries[ENTRY_TIRED]);
    else if (draw_random(world) % 2)
        actor_enter(actor, actor->def->entries[ENTRY_CHASE]);
}

void act_fly(World *world, Actor *actor)
{
    Figure *figure = (Figure *)actor;
    Point *at = &actor->pose.at;
    Fixed way = figure->speed * world->tics;
    at->x += min_int(fixed_mul(way, classic_cos(degrees_of(figure))), FIXED_ONE);
    at->y += min_int(-fixed_mul(way, classic_sin(degrees_of(figure))), FIXED_ONE);
    if (box_has_obstacle(world, *at, PROJECTILE_RADIUS)) {
        const State *burst = actor->def->entries[ENTRY_DIE];
        world_sound(world, &actor->def->sounds.hit, at);
        if (burst && burst != actor->state)
            actor->state = burst; // with the time that was left of its flight
        else
            actor_remove(world, actor);
    } else if (is_near(*at, hero_of(world)->actor.pose.at, HITS_WITHIN)) {
        hurt_hero(world, figure, roll(world, actor->def->damage));
        actor_remove(world, actor);
    } else {
        stand_on_own_tile(figure);
    }
}

void act_trail(World *world, Actor *actor)
{
    release(world, (Figure *)actor, SMOKE_TICS);
}
