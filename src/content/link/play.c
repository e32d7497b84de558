// What play needs that no definition can work out alone, and triggers that could never fire.
#include "content/identity.h"
#include "content/link/linker.h"

static int faction_number(Linker *linker, const char *name, const Id *user)
{
    const char **factions = linker->game->factions;
    for (int i = 0; i < MAX_FACTIONS; i++) {
        if (!factions[i])
            factions[i] = name;
        if (names_match(factions[i], name))
            return i;
    }
    report_error(linker->problems, node_place(user->node), "beyond the limit of %d factions",
                 MAX_FACTIONS);
    return FACTION_NEUTRAL;
}

static void number_factions(Linker *linker)
{
    linker->game->factions[FACTION_NEUTRAL] = "neutral";
    linker->game->factions[FACTION_PLAYER] = "player";
    linker->game->factions[FACTION_MONSTER] = "monster";
    FOR_EACH (ActorDef, actor, linker->game->actors) {
        const char *usual = actor->is_player ? "player" : actor->controller ? "monster" : "neutral";
        const char *name =
            actor->faction_name && *actor->faction_name ? actor->faction_name : usual;
        actor->faction = faction_number(linker, name, &actor->id);
    }
    FOR_EACH (MapDef, map, linker->game->maps) {
        FOR_EACH (Spawn, spawn, map->spawns) {
            if (spawn->faction_name)
                spawn->faction = faction_number(linker, spawn->faction_name, &spawn->id);
        }
    }
}

static void give_to_monsters(Game *game, const WeaponDef *weapon)
{
    if (weapon && !weapon->owned && !weapon->sprite.count)
        game->weapons.items[weapon->id.index].is_for_monsters = true;
}

static void check_effects(Linker *linker, const Effects *effects)
{
    FOR_EACH (const Effect, effect, *effects) {
        const Node *node = effect->id.node;
        if (effect->id.kind == EFFECT_TELEPORT && !effect->has_at && !node_get(node, "marker"))
            report_error(linker->problems, node_place(node),
                         "<teleport> needs the attribute \"at\" or \"marker\"");
    }
}

static void finish_triggers(Linker *linker, const Triggers *triggers, const Element *element)
{
    bool on_map = element == &map_trigger_element;
    FOR_EACH (Trigger, trigger, *triggers) {
        trigger->print = trigger_fingerprint(trigger, element, (Renames){0});
        const Node *node = trigger->id.node;
        bool placed = on_map && (trigger->on == &on_enter || trigger->on == &on_use);
        const char *needed = trigger->on == &on_timer     ? "time"
                             : trigger->on == &on_counter ? "counter"
                             : placed                     ? "area"
                                                          : NULL;
        if (needed && !node_get(node, needed))
            report_error(linker->problems, node_place(node),
                         "a trigger on \"%s\" needs the attribute \"%s\"", trigger->on->name,
                         needed);
        check_effects(linker, &trigger->effects);
    }
}

static bool may_change(const ActorDef *actor)
{
    FOR_EACH (const Trigger, trigger, actor->triggers) {
        FOR_EACH (const Effect, effect, trigger->effects) {
            if (effect->id.kind == EFFECT_BECOME)
                return true;
        }
    }
    return false;
}

static bool is_scenery(const ActorDef *actor)
{
    FOR_EACH (const State, state, actor->states) {
        if (state->each_step || state->at_end)
            return false;
    }
    return !actor->controller && !actor->solid && !actor->health[SKILLS - 1] &&
           !actor->damage.high && !actor->bursts && !actor->blast.radius && !actor->drop &&
           !actor->pickup.id.node && !actor->triggers.count && !actor->is_landmark;
}

void finish_play(Linker *linker)
{
    Game *game = linker->game;
    number_factions(linker);
    FOR_EACH (ActorDef, actor, game->actors) {
        give_to_monsters(game, actor->weapon);
        give_to_monsters(game, actor->close_weapon);
        check_effects(linker, &actor->pickup.effects);
        finish_triggers(linker, &actor->triggers, &actor_trigger_element);
        actor->may_change = may_change(actor);
        actor->is_scenery = is_scenery(actor);
        if (actor->triggers.count > MAX_ACTOR_TRIGGERS)
            report_error(linker->problems, node_place(actor->id.node),
                         "beyond the limit of %d triggers for an actor", MAX_ACTOR_TRIGGERS);
    }
    FOR_EACH (const WeaponDef, weapon, game->weapons) {
        FOR_EACH (const Attack, attack, weapon->attacks) {
            if (attack->actor)
                game->actors.items[attack->actor->id.index].is_projectile = true;
        }
    }
    FOR_EACH (TileDef, tile, game->tiles) {
        finish_triggers(linker, &tile->triggers, &tile_trigger_element);
        tile->behaviour = tile_behaviour(tile);
    }
    FOR_EACH (const MapDef, map, game->maps)
        finish_triggers(linker, &map->triggers, &map_trigger_element);
    FOR_EACH (const Offer, offer, game->offers)
        check_effects(linker, &offer->effects);
}
