#include "rules/inventory.h"

#include "rules/talk.h"

enum { BONUS_FLASH = 18, LONGEST_TALLIED = 99 * 60, WEAPON_BUTTONS = 10 };

static int ratio(const World *world, int tally)
{
    const int *counters = world->players[0].counters;
    int total = counters[COUNTER_KILLS_TOTAL + tally];
    int64_t percent = total > 0 ? (int64_t)100 * counters[COUNTER_KILLS + tally] / total : 0;
    return (int)(percent < 999 ? percent : 999);
}

static int average(const World *world, const Player *player, int tally)
{
    const Scoring *scoring = &world->game->scoring;
    return player->counters[COUNTER_KILL_SUM + tally] /
           (scoring->has_levels ? scoring->levels : world->game->maps.count);
}

int counter_value(const World *world, const Player *player, int counter)
{
    switch (counter) {
    case COUNTER_HEALTH:
        return player_actor(world, player) ? player_actor(world, player)->health : 0;
    case COUNTER_KILL_RATIO:
    case COUNTER_SECRET_RATIO:
    case COUNTER_TREASURE_RATIO: return ratio(world, counter - COUNTER_KILL_RATIO);
    case COUNTER_KILL_AVERAGE:
    case COUNTER_SECRET_AVERAGE:
    case COUNTER_TREASURE_AVERAGE: return average(world, player, counter - COUNTER_KILL_AVERAGE);
    case COUNTER_TIME:
        return min_int((world->time + player->cheats.added_time) / TICS_PER_SECOND,
                       LONGEST_TALLIED);
    case COUNTER_PAR: return world->map->par;
    case COUNTER_LEVEL: return world->map->level;
    case COUNTER_WEAPON: return player->weapon ? player->weapon->id.index : 0;
    default: return (counter_is_tally(counter) ? world->players : player)->counters[counter];
    }
}

static int counter_limit(const World *world, const Player *player, int counter)
{
    int max = world->game->counters.items[counter].max;
    bool by_actor = counter == COUNTER_HEALTH && max == MAX_AMOUNT;
    return by_actor ? player_actor(world, player)->def->health[world->skill] : max;
}

int counter_room(const World *world, const Player *player, int counter)
{
    return counter_limit(world, player, counter) - counter_value(world, player, counter);
}

// All players share the level's tallies, so those are stored in the first player's counters.
static int *counter_slot(World *world, Player *player, int counter)
{
    if (counter == COUNTER_HEALTH)
        return &player_actor(world, player)->health;
    return &(counter_is_tally(counter) ? world->players : player)->counters[counter];
}

static void store(World *world, Player *player, int counter, int amount)
{
    int *slot = counter_slot(world, player, counter);
    if (counter == COUNTER_HEALTH && amount < 0 && player->cheats.no_harm)
        return;
    *slot = clamp_int(*slot + amount, 0, counter_limit(world, player, counter));
    if (amount > 0)
        world_sound(world, &world->game->counters.items[counter].sound, NULL);
}

static void award_lives(World *world, Player *player)
{
    int every = world->game->scoring.life_every, *earned = &player->counters[COUNTER_LIVES_EARNED];
    int due = every ? player->counters[COUNTER_SCORE] / every - *earned : 0;
    if (due > 0) {
        *earned += due;
        store(world, player, COUNTER_LIVES, min_int(due, MAX_AMOUNT));
    }
}

void counter_add(World *world, Player *player, int counter, int amount)
{
    const CounterDef *def = &world->game->counters.items[counter];
    bool was_empty = *counter_slot(world, player, counter) == 0;
    store(world, player, counter, amount);
    if (player->item == def && !*counter_slot(world, player, counter))
        player->item = NULL;
    if (counter == COUNTER_SCORE)
        award_lives(world, player);
    if (!was_empty || amount <= 0)
        return;
    if (def->weapon)
        player->weapon = player->chosen = def->weapon;
    else if (player->chosen && player->chosen->ammo == def && player->phase == 0)
        player->weapon = player->chosen;
}

static bool has_room_for(const World *world, const Player *player, const Effect *gift)
{
    int counter = gift->what->id.index, value = counter_value(world, player, counter);
    return gift->amount < 0 ||
           value < (gift->below ? gift->below : counter_limit(world, player, counter));
}

bool counters_allow(const World *world, const Player *player, const Condition *condition)
{
    return (!condition->needs ||
            counter_value(world, player, condition->needs->id.index) >= condition->at_least) &&
           (!condition->unless || counter_value(world, player, condition->unless->id.index) <= 0);
}

bool condition_holds(const World *world, const Condition *condition, Cause cause)
{
    return counters_allow(world, cause.player, condition) &&
           code_holds(world, condition->when, cause);
}

bool condition_holds_for(const World *world, const Condition *condition, const Player *player)
{
    return counters_allow(world, player, condition) &&
           code_holds_for(world, condition->when, player);
}

// What a <give>, <take>, <set> or <toggle> adds to its counter.
static int change_by(const World *world, const Player *player, const Effect *effect)
{
    if (effect->id.kind == EFFECT_TAKE)
        return -effect->amount;
    if (effect->id.kind == EFFECT_TOGGLE) {
        int value = counter_value(world, player, effect->what->id.index);
        return value ? -value : 1;
    }
    if (effect->id.kind == EFFECT_SET)
        return effect->amount - counter_value(world, player, effect->what->id.index);
    return effect->amount;
}

static void say(World *world, const Effect *effect, const Player *player)
{
    Dialog *dialog = dialog_add(world, player, effect->speaker, effect->text);
    if (dialog)
        dialog->look = effect->look;
}

static void perform(World *world, const Effect *effect, Cause cause)
{
    switch (effect->id.kind) {
    case EFFECT_GIVE:
    case EFFECT_TAKE:
    case EFFECT_SET:
    case EFFECT_TOGGLE:
        if (!effect->below || has_room_for(world, cause.player, effect))
            operations_of(world)->give(world, cause.player, effect->what->id.index,
                                       change_by(world, cause.player, effect));
        break;
    case EFFECT_END: operations_of(world)->end(world, effect->outcome, effect->map); break;
    case EFFECT_MESSAGE: world_tell(world, cause.player, effect->text); break;
    case EFFECT_PLAY:
        world_sound(world, &effect->sound, effect->has_at ? &effect->at : NULL);
        break;
    case EFFECT_MUSIC: world->music = effect->music; break;
    case EFFECT_SHOW: world_emit(world, (Event){EVENT_SCREEN, .screen = effect->screen}); break;
    case EFFECT_SAY: say(world, effect, cause.player); break;
    case EFFECT_TALK: talk_start(world, effect->conversation, cause, 0); break;
    case EFFECT_GO:
        world_leave(world, effect->map,
                    effect->entrance ? GAME_FIND(effect->map->entrances, effect->entrance) : NULL);
        break;
    case EFFECT_RUN:
        if (effect->code)
            world->game->scripting->run(world, effect->code, cause);
        break;
    default:
        if (world->rules->apply)
            world->rules->apply(world, effect, cause);
    }
}

void effects_run(World *world, const Effects *effects, Cause cause)
{
    FOR_EACH (const Effect, effect, *effects)
        perform(world, effect, cause);
}

void effects_apply(World *world, Player *player, const Effects *effects)
{
    effects_run(world, effects,
                world_cause(world, player, NULL, actor_position(player_actor(world, player))));
}

int effects_give(const Effects *effects, int counter)
{
    FOR_EACH (const Effect, effect, *effects) {
        if (effect->id.kind == EFFECT_GIVE && effect->what->id.index == counter)
            return effect->amount;
    }
    return 0;
}

int pickup_amount(const ActorDef *def, int counter)
{
    return effects_give(&def->pickup.effects, counter);
}

bool pickup_has_new_weapon(const Player *player, const ActorDef *def)
{
    FOR_EACH (const Effect, effect, def->pickup.effects) {
        if (effect->what && effect->what->weapon && !player->counters[effect->what->id.index])
            return true;
    }
    return false;
}

bool effects_are_of_use(const World *world, const Player *player, const Effects *effects)
{
    bool gives = false;
    FOR_EACH (const Effect, effect, *effects) {
        bool is_gift = effect->id.kind == EFFECT_GIVE;
        if (effect->id.kind == EFFECT_END || effect->code ||
            (is_gift && has_room_for(world, player, effect)))
            return true;
        gives |= is_gift;
    }
    return !gives;
}

bool pickup_is_wanted(const World *world, const Player *player, const ActorDef *def)
{
    const Pickup *pickup = &def->pickup;
    return pickup->id.node &&
           (pickup->always || effects_are_of_use(world, player, &pickup->effects));
}

bool pickup_take(World *world, Player *player, Actor *item)
{
    const Pickup *pickup = &item->def->pickup;
    if (!pickup_is_wanted(world, player, item->def))
        return false;
    world_sound(world, &pickup->sound, NULL);
    Cause cause = world_cause(world, player, item,
                              (Position){item->pose.at, item->pose.z - min_int(item->def->z, 0)});
    cause.on = &on_pickup;
    effects_run(world, &pickup->effects, cause);
    player->bonus_flash = BONUS_FLASH;
    actor_remove(world, item);
    return true;
}

bool player_take_up(Player *player, const WeaponDef *weapon)
{
    bool owned = player->counters[weapon->counter->id.index];
    if (owned)
        player->weapon = player->chosen = weapon;
    return owned;
}

void player_choose_weapon(const World *world, Player *player)
{
    const Controller *controller = player_controller(world, player);
    int count = world->game->weapons.count;
    for (int i = 0, key = 0; i < count; i++) {
        const WeaponDef *weapon = &world->game->weapons.items[i];
        if (weapon->is_for_monsters)
            continue;
        key = weapon->has_key ? weapon->key : key + 1;
        bool has_button = key >= 1 && key <= WEAPON_BUTTONS;
        if (has_button && controller->command.buttons & RC_FIRST_WEAPON << (key - 1) &&
            player_take_up(player, weapon))
            return;
    }
    int step = controller_pressed(controller, RC_NEXT_WEAPON) -
               controller_pressed(controller, RC_PREVIOUS_WEAPON);
    int held = counter_value(world, player, COUNTER_WEAPON);
    for (int i = 1; step && i < count; i++) {
        if (player_take_up(player, &world->game->weapons.items[wrap_int(held + i * step, count)]))
            return;
    }
}

void player_fade_flashes(const World *world, Player *player)
{
    player->damage_flash = max_int(player->damage_flash - world->tics, 0);
    player->bonus_flash = max_int(player->bonus_flash - world->tics, 0);
}

OfferState shop_offer_state(const World *world, const Player *player, const Offer *offer)
{
    if (!condition_holds_for(world, &offer->condition, player))
        return OFFER_WITHHELD;
    if (!effects_are_of_use(world, player, &offer->effects))
        return OFFER_OF_NO_USE;
    int funds = offer->currency ? counter_value(world, player, offer->currency->id.index) : 0;
    return funds < offer->price ? OFFER_TOO_DEAR : OFFER_OPEN;
}

void shop_buy(World *world, Player *player, int number)
{
    if (number < 1 || number > world->game->offers.count)
        return;
    const Offer *offer = &world->game->offers.items[number - 1];
    if (shop_offer_state(world, player, offer) != OFFER_OPEN)
        return;
    if (offer->price)
        counter_add(world, player, offer->currency->id.index, -offer->price);
    effects_apply(world, player, &offer->effects);
}

void item_choose(World *world, Player *player, int counter)
{
    const CounterDef *item =
        counter < world->game->counters.count ? &world->game->counters.items[counter] : NULL;
    if (!item || !item->label || counter_value(world, player, counter) <= 0)
        return;
    if (item->use.id.node)
        effects_apply(world, player, &item->use.effects);
    else
        player->item = player->item == item ? NULL : item;
}

void player_run_actions(World *world, Player *player)
{
    FOR_EACH (const GameAction, action, world->game->actions) {
        if (controller_pressed(player_controller(world, player),
                               RC_FIRST_ACTION << action->id.index) &&
            condition_holds_for(world, &action->condition, player))
            effects_apply(world, player, &action->effects);
    }
}
