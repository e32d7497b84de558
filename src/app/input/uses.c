#include "app/input/uses.h"

static bool has_scope(const Game *game)
{
    FOR_EACH (const WeaponDef, weapon, game->weapons) {
        if (weapon->zoom > FIXED_ONE)
            return true;
    }
    return false;
}

static bool has_magazines(const Game *game)
{
    FOR_EACH (const WeaponDef, weapon, game->weapons) {
        if (weapon->reserve)
            return true;
    }
    return false;
}

static bool has_items(const Game *game)
{
    FOR_EACH (const CounterDef, counter, game->counters) {
        if (counter->label)
            return true;
    }
    return false;
}

static bool ever_pitches(const Game *game)
{
    FOR_EACH (const MapDef, map, game->maps) {
        if (game_max_pitch(game, map))
            return true;
    }
    return false;
}

static bool is_able(const ActorDef *def, Verb verb)
{
    return def->moves == MOVES_FLY || (verb == VERB_JUMP ? def->jump : def->crouch);
}

static bool is_ever_able(const Game *game, Verb verb)
{
    bool has_heights = false, has_player = false;
    FOR_EACH (const MapDef, map, game->maps)
        has_heights |= map->heights != NULL;
    FOR_EACH (const ActorDef, def, game->actors)
        has_player |= def->is_player && is_able(def, verb);
    return has_heights && has_player;
}

bool game_has_use_for(const Game *game, Verb verb)
{
    if (verb >= VERB_WEAPON && verb < VERB_WEAPON + WEAPON_VERBS)
        return game->weapons.count > max_int((int)verb - VERB_WEAPON, 1);
    switch (verb) {
    case VERB_LOOK_UP:
    case VERB_LOOK_DOWN: return ever_pitches(game);
    case VERB_FIRE: return game->weapons.count;
    case VERB_AIM: return has_scope(game);
    case VERB_JUMP:
    case VERB_CROUCH: return is_ever_able(game, verb);
    case VERB_NEXT_WEAPON:
    case VERB_PREVIOUS_WEAPON: return game->weapons.count > 1;
    case VERB_RELOAD: return has_magazines(game);
    case VERB_INVENTORY: return has_items(game);
    default: return (int)verb < VERB_ACTION + game->actions.count;
    }
}

bool world_has_use_for(const World *world, Verb verb)
{
    if (verb != VERB_JUMP && verb != VERB_CROUCH)
        return game_has_use_for(world->game, verb);
    return world->grid.heights && is_able(player_actor(world, world->players)->def, verb);
}

static uint32_t moved(uint32_t buttons, uint32_t from, uint32_t to)
{
    return buttons & from ? (buttons & ~from) | to : buttons;
}

uint32_t buttons_of_use(const World *world, uint32_t buttons)
{
    if (!world_has_use_for(world, VERB_JUMP))
        buttons = moved(buttons, RC_JUMP, RC_USE);
    return world_has_use_for(world, VERB_CROUCH) ? buttons : moved(buttons, RC_CROUCH, RC_AIM);
}
