#include "rules/free/harm.h"

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

enum { LONGEST_DAMAGE_FLASH = 70, SHORTEST_DAMAGE_FLASH = 12 };

#define HARDEST_KNOCK FIXED(70)

static void knock_back(Thing *thing, const Blow *blow)
{
    const ActorDef *def = thing->actor.def;
    Point away = point_between(blow->from, thing->actor.pose.at);
    if (!blow->push || !def->mass || !def->controller || (!away.x && !away.y))
        return;
    Fixed speed = min_int(fixed_div(blow->push, def->mass), HARDEST_KNOCK);
    Point sum =
        point_add(thing->velocity, point_scale(point_unit(away, point_length(away)), speed));
    thing->velocity = (Point){clamp_int(sum.x, -HARDEST_KNOCK, HARDEST_KNOCK),
                              clamp_int(sum.y, -HARDEST_KNOCK, HARDEST_KNOCK)};
}

// Returns the damage at this skill that gets through the player's armour.
static int hurt_player(World *world, Player *player, const Blow *blow)
{
    int damage = (blow->damage * world->game->difficulty.damage[world->skill] + 99) / 100;
    player->damage_flash =
        clamp_int(player->damage_flash + damage, SHORTEST_DAMAGE_FLASH, LONGEST_DAMAGE_FLASH);
    player->hurt_from = blow->from;
    FOR_EACH (const CounterDef, armour, world->game->counters) {
        int absorbed =
            min_int(damage * armour->absorbs / 100, counter_value(world, player, armour->id.index));
        if (absorbed > 0) {
            counter_add(world, player, armour->id.index, -absorbed);
            damage -= absorbed;
        }
    }
    return damage;
}

static void flinch(World *world, Thing *thing, bool is_player)
{
    const ActorDef *def = thing->actor.def;
    if (thing->actor.flash < HIT_FLASH) // once for all the pellets of a shot
        world_sound(world, &def->sounds.pain, is_player ? NULL : &thing->actor.pose.at);
    if (!is_player && def->entries[ENTRY_PAIN] && happens(world, def->flinch)) {
        actor_enter(&thing->actor, def->entries[ENTRY_PAIN]);
        thing->windup = 0;
    }
}

void thing_hurt(World *world, Thing *thing, Blow blow)
{
    Actor *actor = &thing->actor;
    Player *player = world_player_of(world, actor);
    if (!thing_is_alive(thing) || !thing_is_mortal(thing) ||
        (player &&
         (player->cheats.no_harm || (world->cut_scene && (blow.attacker || blow.faction)))) ||
        (blow.faction != FACTION_NEUTRAL && blow.faction == thing->faction))
        return;
    knock_back(thing, &blow);
    if (blow.damage <= 0)
        return;
    int before = actor->health;
    actor->health = max_int(before - (player ? hurt_player(world, player, &blow) : blow.damage), 0);
    if (actor->health > 0) {
        flinch(world, thing, player);
        if (thing_is_alive(blow.attacker))
            thing_alert(world, thing, blow.attacker);
    }
    actor->flash = HIT_FLASH;
    triggers_notify_hurt(world, thing, blow.attacker, before);
    if (actor->health <= 0)
        thing_kill(world, thing, blow.attacker);
}

static void leave_drop(World *world, const Thing *thing, const Player *player)
{
    const ActorDef *def = thing->actor.def, *drop = def->drop;
    if (def->drop_weapon && pickup_has_new_weapon(player, def->drop_weapon))
        drop = def->drop_weapon;
    else if (!drop || !happens(world, def->drop_chance))
        return;
    Thing *item = thing_spawn(world, drop, thing_position(thing), thing->actor.pose.angle);
    if (!item)
        return;
    body_place(world, item, thing_position(item), 4, false);
    thing_count_in(world, item);
}

void thing_kill(World *world, Thing *thing, Thing *killer)
{
    Actor *actor = &thing->actor;
    const ActorDef *def = actor->def;
    if (!thing_is_alive(thing))
        return;
    thing->is_dead = true;
    triggers_notify(world, &on_death, thing, killer);
    if (!thing->is_dead) // a trigger has given it another life
        return;
    Player *victim = world_player_of(world, actor);
    Player *victor = killer ? world_player_of(world, &killer->actor) : NULL;
    victor = victor ? victor : world->players;
    actor->health = thing->age = thing->windup = 0;
    thing->blast_is_due = def->blast.radius > 0;
    if (killer && !thing->is_shot)
        thing->owner = killer->actor.member.uid; // so that a barrel's blast counts for its shooter
    if (actor->state->entry != ENTRY_DIE)
        actor_enter(actor, def->entries[def->entries[ENTRY_DIE] ? ENTRY_DIE : ENTRY_DEAD]);
    world_sound(world, &def->sounds.death, def->sounds.loud || victim ? NULL : &actor->pose.at);
    counter_add(world, victor, COUNTER_SCORE, def->score);
    counter_add(world, victor, COUNTER_KILLS, thing_is_monster(thing));
    leave_drop(world, thing, victor);
    if (victim && world->outcome == RC_PLAYING) {
        world_sound(world, &world->game->sounds.death, NULL);
        world->outcome = RC_DIED;
    }
    triggers_notify(world, &on_cleared, thing, killer);
}

void thing_explode(World *world, Thing *thing)
{
    const Blast *blast = &thing->actor.def->blast;
    Point at = thing->actor.pose.at;
    Position heart = {at, max_int(thing_middle(thing), thing->floor + 1)};
    thing->blast_is_due = false;
    Muster near;
    muster_begin(&near, world, at, blast->radius);
    for (Thing *other; blast->radius && !work_must_stop(world) && (other = muster_next(&near));) {
        if (!thing_is_alive(other) || !thing_is_mortal(other) ||
            !things_are_within(world, thing, other, blast->radius + other->actor.def->radius) ||
            !thing_is_exposed(world, heart, other, RAY_SHOT))
            continue;
        Fixed gap =
            max_int(fixed_root(things_square(world, thing, other)) - other->actor.def->radius, 0);
        Fixed share = FIXED_ONE - fixed_div(gap, blast->radius);
        thing_hurt(world, other,
                   (Blow){fixed_mul(roll(world, blast->damage), share),
                          fixed_mul(blast->push, share), at,
                          pool_get(&world->actors, thing->owner)});
    }
}
