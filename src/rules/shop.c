#include "rules/shop.h"

#include "rules/inventory.h"

OfferState shop_offer_state(const World *world, const Player *player, const Offer *offer)
{
    if (!condition_holds(world, player, &offer->condition))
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
