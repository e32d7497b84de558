// What enemies do in each step: when they attack, and how they pick their way.
#include "rules/classic/classic.h"

enum { MOST_LEGS = 64, POINT_BLANK = FIXED_ONE / 4, SKIRMISH_RANGE = 4 };

typedef void Chooser(World *world, Figure *figure);

typedef struct {
    Chooser *opening, *on_arrival;
    bool waits_for_doors;
    bool skips_doorways; // sets off again straight from the door's tile
    bool pounces;
} Pursuit;

static void attack(Figure *figure)
{
    actor_enter(&figure->actor, figure->actor.def->entries[ENTRY_ATTACK]);
}

static bool is_held_up_by_door(World *world, Figure *figure, const Pursuit *gait)
{
    int number = -1 - figure->distance;
    if (!gait->waits_for_doors || number < 0 || number >= world->doors.count)
        return false;
    Door *door = &world->doors.items[number];
    door_open(door);
    if (door->mode != DOOR_OPEN)
        return true;
    figure->distance = FIXED_ONE;
    if (gait->skips_doorways)
        try_heading(world, figure, figure->heading);
    return false;
}

static void travel(World *world, Figure *figure, Pursuit gait)
{
    if (figure->heading == NO_HEADING)
        gait.opening(world, figure);
    int budget = figure->speed * world->tics;
    for (int leg = 0; leg < MOST_LEGS && budget > 0 && figure->heading != NO_HEADING; leg++) {
        if (gait.pounces &&
            is_near(figure->actor.pose.at, hero_of(world)->actor.pose.at, FIXED_ONE + budget)) {
            attack(figure);
            return;
        }
        if (is_held_up_by_door(world, figure, &gait) || !walk_leg(world, figure, &budget))
            return;
        gait.on_arrival(world, figure);
    }
}

static bool look(const World *world, Figure *figure)
{
    figure->hidden = !has_line_of_sight(world, figure);
    return !figure->hidden;
}

bool is_crowded(const World *world)
{
    int crowd = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Figure *figure = pool_at(&world->actors, i);
        crowd += figure && !figure->is_item;
    }
    return crowd >= classic_of(world)->crowd_limit;
}

void act_stand(World *world, Actor *actor)
{
    keep_watch(world, (Figure *)actor);
}

void act_patrol(World *world, Actor *actor)
{
    if (!keep_watch(world, (Figure *)actor))
        travel(world, (Figure *)actor, (Pursuit){choose_by_arrow, choose_by_arrow, true});
}

void act_chase(World *world, Actor *actor)
{
    Figure *figure = (Figure *)actor;
    if (world->cut_scene)
        return;
    if (!look(world, figure)) {
        travel(world, figure, (Pursuit){choose_pursuit, choose_pursuit, true});
        return;
    }
    int range = tiles_between(figure, hero_of(world)), chance = draw_random(world);
    if (range == 0 || (range == 1 && figure->distance < POINT_BLANK) ||
        chance < 16 * world->tics / range)
        attack(figure);
    else
        travel(world, figure, (Pursuit){choose_dodge, choose_dodge, true});
}

void act_skirmish(World *world, Actor *actor)
{
    Figure *figure = (Figure *)actor;
    bool too_near = tiles_between(figure, hero_of(world)) < SKIRMISH_RANGE;
    Chooser *approach = look(world, figure) ? choose_dodge : choose_pursuit;
    if (!figure->hidden && draw_random(world) < 8 * world->tics && !is_crowded(world))
        attack(figure);
    else
        travel(world, figure, (Pursuit){approach, too_near ? choose_flight : approach, true, true});
}

void act_weave(World *world, Actor *actor)
{
    Figure *figure = (Figure *)actor;
    if (look(world, figure) && draw_random(world) < 2 * world->tics && !is_crowded(world))
        attack(figure);
    else
        travel(world, figure, (Pursuit){choose_dodge, choose_dodge});
}

void act_hound(World *world, Actor *actor)
{
    travel(world, (Figure *)actor, (Pursuit){choose_dodge, choose_dodge, .pounces = true});
}

void act_haunt(World *world, Actor *actor)
{
    travel(world, (Figure *)actor, (Pursuit){choose_pursuit, choose_pursuit});
}
