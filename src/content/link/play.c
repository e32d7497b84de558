// What play needs that no definition can work out alone, and triggers that could never fire.
#include "content/link/linker.h"

typedef struct {
    const char *names[MAX_FACTIONS];
    int count;
} Factions;

static int faction_number(Linker *linker, Factions *factions, const char *name, const Id *user)
{
    for (int i = 0; i < factions->count; i++) {
        if (names_match(factions->names[i], name))
            return i;
    }
    if (factions->count == MAX_FACTIONS) {
        report_error(linker->problems, node_place(user->node), "beyond the limit of %d factions",
                     MAX_FACTIONS);
        return FACTION_NEUTRAL;
    }
    factions->names[factions->count] = name;
    return factions->count++;
}

static void number_factions(Linker *linker)
{
    Factions factions = {{"neutral", "player", "monster"}, FACTION_MONSTER + 1};
    FOR_EACH (ActorDef, actor, linker->game->actors) {
        const char *usual = actor->is_player ? "player" : actor->controller ? "monster" : "neutral";
        const char *name =
            actor->faction_name && *actor->faction_name ? actor->faction_name : usual;
        actor->faction = faction_number(linker, &factions, name, &actor->id);
    }
    FOR_EACH (MapDef, map, linker->game->maps) {
        FOR_EACH (Spawn, spawn, map->spawns) {
            if (spawn->faction_name)
                spawn->faction = faction_number(linker, &factions, spawn->faction_name, &spawn->id);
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
        if (effect->id.kind == EFFECT_TELEPORT && !node_get(node, "at") &&
            !node_get(node, "marker"))
            report_error(linker->problems, node_place(node),
                         "<teleport> needs the attribute \"at\" or \"marker\"");
    }
}

static void check_triggers(Linker *linker, const Triggers *triggers, bool on_map)
{
    FOR_EACH (const Trigger, trigger, *triggers) {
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

void finish_play(Linker *linker)
{
    Game *game = linker->game;
    number_factions(linker);
    FOR_EACH (const ActorDef, actor, game->actors) {
        give_to_monsters(game, actor->weapon);
        give_to_monsters(game, actor->close_weapon);
        check_effects(linker, &actor->pickup.effects);
        check_triggers(linker, &actor->triggers, false);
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
    FOR_EACH (const TileDef, tile, game->tiles)
        check_triggers(linker, &tile->triggers, false);
    FOR_EACH (const MapDef, map, game->maps)
        check_triggers(linker, &map->triggers, true);
    FOR_EACH (const Offer, offer, game->offers)
        check_effects(linker, &offer->effects);
}
