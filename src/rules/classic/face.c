// The face on the status bar. It belongs to the rules because it draws random numbers.
#include "rules/classic/classic.h"

// The values of the counter `face`: three glances for each of seven degrees of health, then these.
enum { GLANCES = 3, WORST_BAND = 6, FACE_DEAD = 21, FACE_GRIN, FACE_MUTANT, FACE_OUCH, FACE_BORED };
enum { GRIN_TICS = 152 };

static void show(World *world, int face)
{
    world->players->counters[COUNTER_FACE] = face;
}

static void face_show(World *world)
{
    int health = hero_of(world)->actor.health;
    int band = clamp_int((100 - health) / 16, 0, WORST_BAND);
    show(world, health > 0 ? band * GLANCES + classic_of(world)->face_frame : FACE_DEAD);
}

void face_glance(World *world)
{
    Classic *classic = classic_of(world);
    if (classic->face_freeze > 0) {
        classic->face_freeze -= world->tics;
        return;
    }
    classic->face_count += world->tics;
    if (classic->face_count <= draw_random(world))
        return;
    int frame = draw_random(world) / 64;
    classic->face_frame = frame == GLANCES ? 1 : frame;
    classic->face_count = 0;
    face_show(world);
}

void face_hurt(World *world, const Figure *attacker, int damage)
{
    const Actor *hero = &hero_of(world)->actor;
    face_show(world);
    if (hero->health == 0 && attacker->actor.def->mutates)
        show(world, FACE_MUTANT);
    if (hero->health > 0 && hero->def->wince_above && damage > hero->def->wince_above) {
        show(world, FACE_OUCH);
        classic_of(world)->face_count = 0;
    }
}

void face_pleased(World *world, const ActorDef *taken)
{
    FOR_EACH (const Effect, effect, taken->pickup.effects) {
        if (effect->what && effect->what->id.index == COUNTER_HEALTH)
            face_show(world);
        if (effect->what && effect->what->weapon && effect->what->weapon->grin) {
            show(world, FACE_GRIN);
            classic_of(world)->face_count = 0;
            classic_of(world)->face_freeze = GRIN_TICS;
        }
    }
}

void face_idle(World *world)
{
    Classic *classic = classic_of(world);
    int patience = hero_of(world)->actor.def->bored_after;
    if (patience && (classic->idle += world->tics) > patience) {
        classic->idle = classic->face_count = 0;
        show(world, FACE_BORED + draw_random(world) % 2);
    }
}
