// Enemies' attacks, wounds and deaths.
#include "rules/classic/classic.h"
#include "rules/inventory.h"

enum { RUNNING_EFFORT = 6000, MAUL_DAMAGE = 10, BITE_REACH = 2 * FIXED_ONE, BITE_CHANCE = 180 };

// The original divides a random byte, so only some ranges are met evenly.
int roll(World *world, Range range)
{
    int span = range.high - range.low + 1;
    if (span == 1)
        return range.low;
    int chance = draw_random(world);
    return range.low + (span <= 256 ? chance / ((255 + span) / span) : chance * (span - 1) / 255);
}

static void kill_figure(World *world, Figure *figure)
{
    const ActorDef *def = figure->actor.def;
    stand_on_own_tile(figure);
    if (!figure->scored)
        counter_add(world, world->players, COUNTER_SCORE, def->score);
    actor_enter(&figure->actor, def->entries[ENTRY_DIE]);
    bool arms_player = def->drop_weapon && pickup_has_new_weapon(world->players, def->drop_weapon);
    if (arms_player || def->drop)
        place_item(world, arms_player ? def->drop_weapon : def->drop, figure->tile_x,
                   figure->tile_y);
    counter_add(world, world->players, COUNTER_KILLS, 1);
    figure->scored = true;
    figure->shootable = false;
    figure->marking = MARK_IF_FREE;
    square_hold(world, figure->tile_x, figure->tile_y, HELD_BY_NOTHING, NULL);
    if (def->entries[ENTRY_REPLAY])
        classic_of(world)->kill_spot = hero_of(world)->actor.pose.at;
    if (!def->entries[ENTRY_DIE])
        actor_remove(world, &figure->actor);
}

void hurt_figure(World *world, Figure *figure, int damage)
{
    Actor *actor = &figure->actor;
    classic_of(world)->noise = true;
    actor->health -= figure->alert ? damage : 2 * damage;
    if (actor->health <= 0) {
        kill_figure(world, figure);
        return;
    }
    if (!figure->alert)
        alert_figure(world, figure);
    const State *even = actor->health % 2 ? NULL : actor->def->entries[ENTRY_PAIN_EVEN];
    actor_enter(actor, even ? even : actor->def->entries[ENTRY_PAIN]);
}

void act_shoot(World *world, Actor *actor)
{
    const Figure *figure = (Figure *)actor;
    if (!is_connected(world, figure->area))
        return;
    if (has_line_of_sight(world, figure)) {
        world->last_hitscan = (Hitscan){actor->pose.at, hero_of(world)->actor.pose.at};
        int range = tiles_between(figure, hero_of(world));
        range = actor->def->marksman ? range * 2 / 3 : range;
        // A player who runs, or who sees the shot coming, is harder to hit.
        int chance = (classic_of(world)->effort >= RUNNING_EFFORT ? 160 : 256) -
                     range * (figure->visible ? 16 : 8);
        if (draw_random(world) < chance)
            hurt_hero(world, figure, draw_random(world) / (range < 2 ? 4 : range < 4 ? 8 : 16));
    }
    world_sound(world, &actor->def->sounds.attack, &actor->pose.at);
}

void act_shoot_and_maul(World *world, Actor *actor)
{
    act_shoot(world, actor);
    if (tiles_between((Figure *)actor, hero_of(world)) <= 1)
        hurt_hero(world, (Figure *)actor, MAUL_DAMAGE);
}

void act_bite(World *world, Actor *actor)
{
    world_sound(world, &actor->def->sounds.attack, &actor->pose.at);
    if (is_near(actor->pose.at, hero_of(world)->actor.pose.at, BITE_REACH) &&
        draw_random(world) < BITE_CHANCE)
        hurt_hero(world, (Figure *)actor, draw_random(world) / 16);
}

void act_cry(World *world, Actor *actor)
{
    const ActorSounds *voice = &actor->def->sounds;
    OddCries odd = world->map->odd_cries;
    bool may_be_odd = odd == CRIES_ALWAYS || (odd == CRIES_LIVE && !classic_of(world)->is_demo);
    if (may_be_odd && draw_random(world) == 0 && voice->odd_death.count) {
        world_sound(world, &voice->odd_death, &actor->pose.at);
    } else if (voice->death.count) {
        int pick = voice->death.count > 1 ? draw_random(world) % voice->death.count : 0;
        world_emit(world,
                   (Event){EVENT_SOUND, &voice->death.items[pick], !voice->loud, actor->pose.at});
    }
}

void act_stomp(World *world, Actor *actor)
{
    if (is_connected(world, ((Figure *)actor)->area))
        world_sound(world, &actor->def->sounds.step, &actor->pose.at);
}

void act_sound(World *world, Actor *actor)
{
    world_sound(world, &actor->def->sounds.extra, NULL);
}

void act_shout(World *world, Actor *actor)
{
    world_sound(world, &actor->def->sounds.extra, &actor->pose.at);
}

void act_emerge(World *world, Actor *actor)
{
    const Figure *shell = (Figure *)actor;
    const ActorDef *def = actor->def->spawns;
    Figure *figure =
        def ? place_figure(world, def, shell->tile_x, shell->tile_y, def->entries[ENTRY_CHASE])
            : NULL;
    if (!figure)
        return;
    figure->actor.pose = figure->actor.previous = actor->pose;
    figure->heading = shell->heading;
    figure->distance = shell->distance;
    figure->alert = shell->alert;
    figure->fresh = shell->fresh;
    figure->ambush = shell->ambush;
    figure->visible = shell->visible;
    figure->shootable = true;
}

static bool box_has_target(const World *world, Point centre)
{
    for (int y = fixed_floor(centre.y - BODY_RADIUS); y <= fixed_floor(centre.y + BODY_RADIUS);
         y++) {
        for (int x = fixed_floor(centre.x - BODY_RADIUS); x <= fixed_floor(centre.x + BODY_RADIUS);
             x++) {
            if (square_target(world, x, y))
                return true;
        }
    }
    return false;
}

void act_revive(World *world, Actor *actor)
{
    Figure *figure = (Figure *)actor;
    Point at = actor->pose.at;
    if (is_near(at, hero_of(world)->actor.pose.at, FIXED_ONE) ||
        box_has_obstacle(world, at, BODY_RADIUS) || box_has_target(world, at))
        return;
    figure->shootable = figure->ambush = true;
    figure->alert = false;
    figure->marking = MARK_ALWAYS;
    face_heading(figure, NO_HEADING);
    actor_enter(actor, actor->def->entries[ENTRY_STAND]);
}
