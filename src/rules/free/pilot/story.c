// What the autopilot does about dialogs and items, and how it tells what has stopped it.
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/reach.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

// ---- Dialogs and items --------------------------------------------------------------------------

// It knows the codes that the XML has, as it knows the map.
static int code_for(Autopilot *pilot, const Dialog *dialog)
{
    int count = dialog->line ? dialog->line->choices.count : 0, answer = 1;
    if (!count) {
        pilot->keypad = thing_position(pilot->self);
        pilot->has_met_keypad = true;
        return 0;
    }
    for (const char *digit =
             dialog->line->choices.items[(random_next(&pilot->whim) >> 16) % count].text;
         *digit; digit++)
        answer = 10 * answer + *digit - '0';
    return answer;
}

// Any will do, in time, but one that loses the game.
static int choice_for(Autopilot *pilot, const Dialog *dialog)
{
    int count = dialog->choice_count, choice = (int)((random_next(&pilot->whim) >> 16) % count);
    for (int tries = 1; tries < count && dialog->offered[choice] &&
                        pilot_rank(&dialog->offered[choice]->effects) == RANK_NEVER;
         tries++)
        choice = (choice + 1) % count;
    return choice + 1;
}

int pilot_request(Autopilot *pilot)
{
    const World *world = pilot->world;
    const Dialog *dialog = world_dialog(world, world->players);
    const CounterDef *held = world->players->item, *wanted = pilot->errand.item;
    if (dialog)
        return RC_ANSWER + (dialog->digits         ? code_for(pilot, dialog)
                            : dialog->choice_count ? choice_for(pilot, dialog)
                                                   : 0);
    if (world->story.cinema.director)
        return RC_SKIP;
    if (pilot->errand.kind == ERRAND_USE && held != wanted &&
        !(wanted ? wanted : held)->use.id.node)
        return RC_ITEM + (wanted ? wanted : held)->id.index;
    return 0;
}

// ---- What is beyond it --------------------------------------------------------------------------

// It comes by itself, or by what the autopilot does anyway.
static bool is_plain(const Trigger *trigger)
{
    static const Occasion *const plain[] = {&on_start, &on_enter,   &on_use,  &on_pickup,
                                            &on_death, &on_cleared, &on_timer};
    for (int i = 0; i < COUNT_OF(plain); i++) {
        if (trigger->on == plain[i])
            return true;
    }
    return trigger->on == &on_touch && !trigger->actor;
}

static bool asks_for_thought(const Triggers *triggers)
{
    FOR_EACH (const Trigger, trigger, *triggers) {
        if (trigger->condition.needs || trigger->condition.unless || trigger->with ||
            !is_plain(trigger))
            return true;
        FOR_EACH (const Effect, effect, trigger->effects) {
            if (effect->id.kind == EFFECT_TALK || effect->id.kind == EFFECT_SHOW ||
                effect->id.kind == EFFECT_GO)
                return true;
        }
    }
    return false;
}

bool map_may_have_puzzle(const World *world)
{
    bool may = world->game->scripting || world->game->actions.count ||
               asks_for_thought(&world->map->triggers);
    FOR_EACH (const CounterDef, counter, world->game->counters)
        may |= counter->use.id.node != NULL;
    for (int i = 0; i < grid_size(&world->grid) && !may; i++)
        may = asks_for_thought(&cell_tile(world, &world->grid.cells[i])->triggers);
    for (int i = 0; i < world->actors.order.count && !may; i++)
        may = thing_at(world, i) && asks_for_thought(&thing_at(world, i)->actor.def->triggers);
    return may;
}

// ---- What has stopped it ------------------------------------------------------------------------

static bool gets_near(const Autopilot *pilot, Site site)
{
    for (Side side = 0; side <= SIDES; side++) { // the last is the square itself
        FOR_EACH_DECK(deck, &pilot->decks, site.x + side_dx(side), site.y + side_dy(side))
        {
            if (pilot->costs[deck] != NO_ROUTE &&
                decks_site(&pilot->decks, deck).storey == site.storey)
                return true;
        }
    }
    return false;
}

static bool lacks(const World *world, const CounterDef *counter, int amount)
{
    return counter && counter_value(world, world->players, counter->id.index) < amount;
}

static bool tell_of_tile(const Autopilot *pilot, Site site, char *text)
{
    const World *world = pilot->world;
    const TileDef *tile = site_tile(world, site);
    bool is_door = tile->shape == SHAPE_DOOR;
    if (!(is_door || tile->is_exit) || !gets_near(pilot, site) ||
        (is_door && world->doors.items[grid_at(&world->grid, site)->door].mode == DOOR_OPEN))
        return false;
    if (lacks(world, tile->key, 1))
        snprintf(text, OBSTACLE_SIZE, "the %s at %s needs \"%s\"", is_door ? "door" : "exit",
                 site_name(site).text, tile->key->id.name);
    else if (is_door && tile->is_remote)
        snprintf(text, OBSTACLE_SIZE, "it did not find out what opens the door at %s",
                 site_name(site).text);
    return *text;
}

static bool tell_of_triggers(const Autopilot *pilot, const Triggers *triggers, const Trigger *only,
                             Site site, char *text)
{
    const World *world = pilot->world;
    FOR_EACH (const Trigger, trigger, *triggers) {
        const Condition *condition = &trigger->condition;
        bool is_placed =
            trigger->on == &on_use || trigger->on == &on_enter || trigger->on == &on_touch;
        if ((only && trigger != only) || !is_placed ||
            pilot_rank(&trigger->effects) == RANK_NEVER ||
            pilot_rank(&trigger->effects) == RANK_LONG_SHOT || !gets_near(pilot, site))
            continue;
        const CounterDef *needed = lacks(world, trigger->with, 1) ? trigger->with
                                   : lacks(world, condition->needs, condition->at_least)
                                       ? condition->needs
                                       : NULL;
        if (needed)
            snprintf(text, OBSTACLE_SIZE, "the trigger at %s needs \"%s\"", site_name(site).text,
                     needed->id.name);
        else if (condition->when && only && !code_holds_for(world, condition->when, world->players))
            snprintf(text, OBSTACLE_SIZE, "the trigger at %s waits for `%.80s`",
                     site_name(site).text, condition->when->text);
        if (*text)
            return true;
    }
    return false;
}

static bool tell_of_any_trigger(const Autopilot *pilot, char *text)
{
    const World *world = pilot->world;
    const Grid *grid = &world->grid;
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if (tell_of_triggers(pilot, &world->map->triggers, trigger,
                             (Site){trigger->area.x, trigger->area.y, trigger->storey}, text))
            return true;
    }
    for (int i = 0; i < grid_size(grid); i++) {
        if (tell_of_triggers(pilot, &cell_tile(world, &grid->cells[i])->triggers, NULL,
                             grid_site(grid, i), text))
            return true;
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing_is_alive(thing) &&
            tell_of_triggers(pilot, &thing->actor.def->triggers, NULL,
                             grid_space_at(grid, thing_position(thing)).site, text))
            return true;
    }
    return false;
}

void pilot_tell_obstacle(Autopilot *pilot, char text[OBSTACLE_SIZE])
{
    const Grid *grid = &pilot->world->grid;
    *text = '\0';
    pilot_chart(pilot);
    if (pilot->has_met_keypad) {
        snprintf(text, OBSTACLE_SIZE, "it does not know the code for the keypad near %s",
                 site_name(grid_space_at(grid, pilot->keypad).site).text);
        return;
    }
    for (int i = 0; i < grid_size(grid); i++) {
        if (tell_of_tile(pilot, grid_site(grid, i), text))
            return;
    }
    if (tell_of_any_trigger(pilot, text))
        return;
    for (int i = 0; i < grid_size(grid) && !*text; i++) {
        if (cell_tile(pilot->world, &grid->cells[i])->is_exit &&
            !gets_near(pilot, grid_site(grid, i)))
            snprintf(text, OBSTACLE_SIZE, "it found no way to the exit at %s",
                     site_name(grid_site(grid, i)).text);
    }
}

// The nearest monster that still lives, or with a kind the nearest of that.
static bool tell_of_survivor(const Autopilot *pilot, const ActorDef *kind, char *text)
{
    const Thing *nearest = NULL, *self = pilot->self;
    for (int i = 0; i < pilot->world->actors.order.count; i++) {
        const Thing *thing = thing_at(pilot->world, i);
        if (thing_is_alive(thing) && (kind ? thing->actor.def == kind : thing_is_monster(thing)) &&
            (!nearest ||
             point_square(thing_offset(self, thing)) < point_square(thing_offset(self, nearest))))
            nearest = thing;
    }
    if (nearest)
        snprintf(text, OBSTACLE_SIZE, "it could not kill the \"%.80s\" at %s%s",
                 nearest->actor.def->id.name,
                 site_name(grid_space_at(&pilot->world->grid, thing_position(nearest)).site).text,
                 pilot_reach(pilot) ? "" : ", having no loaded weapon");
    return nearest;
}

static bool tell_of_ending(const Autopilot *pilot, const Trigger *trigger, char *text)
{
    Site site = {trigger->area.x, trigger->area.y, trigger->storey};
    if (trigger->on == &on_cleared || trigger->on == &on_death)
        return tell_of_survivor(pilot, trigger->actor, text);
    if (trigger->on == &on_counter)
        snprintf(text, OBSTACLE_SIZE, "the end waits for \"%.80s\" to reach %d",
                 trigger->counter->id.name, trigger->reaches);
    else if ((trigger->on == &on_enter || trigger->on == &on_use) && !gets_near(pilot, site))
        snprintf(text, OBSTACLE_SIZE, "it found no way to the trigger at %s", site_name(site).text);
    return *text;
}

static bool tell_of_offer(const Game *game, char *text)
{
    FOR_EACH (const Offer, offer, game->offers) {
        if (!*text && pilot_rank(&offer->effects) == RANK_EXIT)
            snprintf(text, OBSTACLE_SIZE, "the offer \"%.80s\" is a way out, but it does not shop",
                     offer->id.name);
    }
    return *text;
}

void pilot_tell_what_is_undone(const Autopilot *pilot, char text[OBSTACLE_SIZE])
{
    FOR_EACH (const Trigger, trigger, pilot->world->map->triggers) {
        if (pilot_rank(&trigger->effects) == RANK_EXIT && tell_of_ending(pilot, trigger, text))
            return;
    }
    if (world_dialog(pilot->world, pilot->world->players))
        snprintf(text, OBSTACLE_SIZE, "none of its answers ended the conversation");
    else if (!tell_of_offer(pilot->world->game, text) && !tell_of_survivor(pilot, NULL, text))
        snprintf(text, OBSTACLE_SIZE, "%s",
                 pilot->errand.kind ? "nothing that it tried in that time ended the map"
                                    : "it had tried all that it could get to");
}
