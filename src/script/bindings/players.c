// Bindings for what players have, hold and press.
#include "rules/inventory.h"
#include "script/bindings/binding.h"

static int counter_of(const Call *call)
{
    return ((const CounterDef *)call->arguments[1].definition)->id.index;
}

static int amount_held(const Call *call)
{
    return counter_value(call->world, call->arguments[0].player, counter_of(call));
}

static void add(Call *call, int amount)
{
    operations_of(call->world)
        ->give(call->world, call->arguments[0].player, counter_of(call), amount);
}

static void count(Call *call)
{
    answer(call, whole_value(amount_held(call)));
}

static void has(Call *call)
{
    answer(call, flag_value(amount_held(call) >= whole_argument(&call->arguments[2], 1)));
}

static void give(Call *call)
{
    add(call, whole_argument(&call->arguments[2], 1));
}

static void take(Call *call)
{
    int amount = whole_argument(&call->arguments[2], 1);
    bool has_enough = amount_held(call) >= amount;
    if (has_enough)
        add(call, -amount);
    answer(call, flag_value(has_enough));
}

static void set(Call *call)
{
    add(call, max_int(whole_argument(&call->arguments[2], 0), 0) - amount_held(call));
}

static void get_weapon(Call *call)
{
    const WeaponDef *weapon = call->arguments[0].player->weapon;
    answer(call, text_value(weapon ? weapon->id.name : NULL));
}

static void get_item(Call *call)
{
    const CounterDef *item = call->arguments[0].player->item;
    answer(call, text_value(item ? item->id.name : NULL));
}

static void hold(Call *call)
{
    bool can =
        !call->arguments[1].is_given ||
        (((const CounterDef *)call->arguments[1].definition)->label && amount_held(call) > 0);
    if (can)
        call->arguments[0].player->item = call->arguments[1].definition;
    answer(call, flag_value(can));
}

static void is_pressing(Call *call)
{
    uint32_t button = RC_FIRST_ACTION
                      << ((const GameAction *)call->arguments[1].definition)->id.index;
    answer(call,
           flag_value(player_controller(call->world, call->arguments[0].player)->command.buttons &
                      button));
}

static void wield(Call *call)
{
    const WeaponDef *weapon = call->arguments[1].definition;
    answer(call, flag_value(player_take_up(call->arguments[0].player, weapon)));
}

#define PLAYER                                                                                     \
    {                                                                                              \
        "self", P_PLAYER, .is_self = true                                                          \
    }
#define COUNTER                                                                                    \
    {                                                                                              \
        "counter", P_NAME, .element = &counter_element                                             \
    }
#define AMOUNT                                                                                     \
    {                                                                                              \
        "amount", P_WHOLE, OPTIONAL                                                                \
    }

const Binding player_bindings[] = {
    {"weapon", B_PROPERTY, get_weapon, {PLAYER}, "string?", ABOUT("The weapon in hand.")},
    {"item", B_PROPERTY, get_item, {PLAYER}, "string?", ABOUT("The item in hand.")},
    {"count",
     B_READS,
     count,
     {PLAYER, COUNTER},
     "integer",
     ABOUT("How much they have. A weapon counts as 1.")},
    {"has",
     B_READS,
     has,
     {PLAYER, COUNTER, AMOUNT},
     "boolean",
     ABOUT("Whether they have that much, by default 1.")},
    {"give",
     B_CHANGES,
     give,
     {PLAYER, COUNTER, AMOUNT},
     NULL,
     ABOUT("Gives them that much, by default 1, or a weapon.")},
    {"take",
     B_CHANGES,
     take,
     {PLAYER, COUNTER, AMOUNT},
     "boolean",
     ABOUT("Takes that much, by default 1. If they have less, it takes nothing and gives false.")},
    {"set", B_CHANGES, set, {PLAYER, COUNTER, {"amount", P_WHOLE}}, NULL, ABOUT("Sets a counter.")},
    {"hold",
     B_CHANGES,
     hold,
     {PLAYER, {"item", P_NAME, OPTIONAL, &counter_element}},
     "boolean",
     ABOUT("Puts an item in their hand, or with none empties that. False if they lack it.")},
    {"is_pressing",
     B_READS,
     is_pressing,
     {PLAYER, {"action", P_NAME, .element = &action_element}},
     "boolean",
     ABOUT("Whether the key of an `<action>` is down.")},
    {"wield",
     B_CHANGES,
     wield,
     {PLAYER, {"weapon", P_NAME, .element = &weapon_element}},
     "boolean",
     ABOUT("Puts a weapon in their hand. False if they lack it.")},
    {0}};
