#include "author/check/provisos.h"

#include <stdlib.h>
#include <string.h>

// ---- What terms cannot say ----------------------------------------------------------------------

static const char *never_here(const Outline *outline, const char *text)
{
    (void)outline, (void)text;
    return "has no effect on this element";
}

static const char *hidden_by_shop(const Outline *outline, const char *text)
{
    (void)outline, (void)text;
    return "has no effect in an <offer>, since the shop stays on top; <say> and <message> do";
}

static const char *has_no_actor(const Outline *outline, const char *text)
{
    (void)text;
    const Outline *owner = outline->parent;
    if ((outline->element == &remove_effect && ((const Effect *)outline->definition)->actor) ||
        outline_enclosing(owner, "actor") || outline_enclosing(owner, "conversation"))
        return NULL;
    const Trigger *trigger = owner->element == &map_trigger_element ? owner->definition : NULL;
    const Occasion *on = trigger ? trigger->on : &on_start;
    if (on == &on_start || on == &on_enter || on == &on_use || on == &on_timer ||
        on == &on_counter || on == &on_return)
        return "has no effect here, since no actor sets it off";
    return trigger->delay ? "has no effect after a \"delay\", which forgets the actor" : NULL;
}

static const char *is_worked_out(const Outline *outline, const char *text)
{
    (void)text;
    int counter = ((const Effect *)outline->definition)->what->id.index;
    return counter >= COUNTER_KILL_RATIO && counter < BUILT_IN_COUNTERS
               ? "names a counter that the engine works out, and that no effect changes"
               : NULL;
}

static const char *misses_the_map(const Outline *outline, const char *text)
{
    const Outline *owner = outline_enclosing(outline, "map");
    const MapDef *map = owner ? owner->definition : NULL;
    const Rect *area = (const Rect *)((const char *)outline->definition +
                                      element_field(outline->element, "area")->offset);
    if (outline->element == &screen_element)
        return NULL;
    if (map && map->width &&
        (area->x >= map->width || area->x + max_int(area->width, 1) <= 0 ||
         area->y >= map->height || area->y + max_int(area->height, 1) <= 0))
        return "is outside the map";
    bool has_size = strchr(text, ',') != strrchr(text, ',');
    return has_size && (!area->width || !area->height)
               ? "has a width or height of 0, which counts as 1"
               : NULL;
}

static const char *is_open_with_a_wall(const Outline *outline, const char *text)
{
    bool says_open = lower_case(text[strspn(text, BLANKS)]) == 'o';
    return says_open && ((const TileDef *)outline->definition)->shape != SHAPE_OPEN
               ? "cannot be open for a tile that has a wall, which makes it a block"
               : NULL;
}

static const char *overfills_the_tile(const Outline *outline, const char *text)
{
    (void)outline;
    Fixed radius = 0;
    fixed_parse(text + strspn(text, BLANKS), &radius);
    return radius > FIXED_HALF ? "counts as 0.5, which fills the tile" : NULL;
}

static const char *is_clear_black(const Outline *outline, const char *text)
{
    return *text && !outline_is_set(outline, element_field(outline->element, "color"))
               ? "is transparent black, which stands for nothing in a map's image"
               : NULL;
}

static const char *is_a_players_zero(const Outline *outline, const char *text)
{
    return ((const ActorDef *)outline->definition)->is_player && !strtol(text, NULL, 10)
               ? "of 0 counts as 100 for a player"
               : NULL;
}

// The linker makes a state of the actor's own picture where that is needed.
static const char *is_covered_by_states(const Outline *outline, const char *text)
{
    (void)text;
    const ActorDef *actor = outline->definition;
    FOR_EACH (const State, state, actor->states) {
        if (state->id.node == actor->id.node)
            return NULL;
    }
    return "has no effect, since the actor's states or animations have their own";
}

// Under the classic rules a player's is the one who runs out of the last level.
static const char *launches_nothing(const Outline *outline, const char *text)
{
    (void)text;
    const ActorDef *actor = outline->definition;
    bool has_runner = actor->is_player && names_match(outline->game->rules->name, CLASSIC_RULES);
    return actor->has_actions || has_runner ? NULL
                                            : "has no effect without a <state> that has an action";
}

static const char *never_patrols(const Outline *outline, const char *text)
{
    (void)text;
    const ActorDef *actor = ((const Spawn *)outline->parent->definition)->actor;
    bool patrols = actor && actor->controller &&
                   (actor->mind.idle ? actor->mind.idle == IDLE_PATROL
                                     : names_match(actor->controller->name, "patrol"));
    return patrols || (actor && actor->may_change)
               ? NULL
               : "has no effect, since the actor has neither controller=\"patrol\" nor <ai "
                 "idle=\"patrol\">";
}

static const char *is_outlasted_by_delay(const Outline *outline, const char *text)
{
    (void)text;
    const WeaponDef *weapon = outline->definition;
    return weapon->delay && weapon->refire == weapon->delay + 1
               ? "has no effect, since the attack's \"delay\" is as long or longer"
               : NULL;
}

static const char *does_not_zoom(const Outline *outline, const char *text)
{
    (void)text;
    return ((const WeaponDef *)outline->definition)->zoom == FIXED_ONE
               ? "has no effect without a \"zoom\" above 1"
               : NULL;
}

// ---- The table ----------------------------------------------------------------------------------

#define LISTS "load|save|bind|launch|help|cheats|maps|items"
#define PRESETS "modern-controls|original-controls"
#define DEEDS "new-game|resume|end-game|quit|" PRESETS
#define CLASSIC "game.rules=classic"
#define OR_A_SCRIPT .is_open_to_scripts = true

const Proviso provisos[] = {
    {NULL, "at-least", "if"},
    {NULL, "area", .fault = misses_the_map},

    // Menus and other screens
    {"item", ITSELF, "screen.kind=menu"},
    {"item", "label offer setting opens map skill", .beside = "do=" LISTS},
    {"item", "do=" DEEDS " setting opens map skill", .beside = "offer"},
    {"item", "do=" DEEDS " opens map skill", .beside = "setting"},
    {"item", "opens", .beside = "do=nothing|" DEEDS},
    {"item", "map skill", .beside = "do=nothing|" PRESETS},
    {"item", "note", "screen.note"},
    {"item", "image", "screen.icon screen.preview"},
    {"screen", "selected-color selected-background disabled-color align cursor icon preview note",
     "kind=menu"},
    {"screen", "cursor-x", "cursor"},
    {"screen", "note-font", "note"},
    {"screen", "area", "kind=menu|article"},
    {"screen", "spacing", "kind=menu|article|scores"},
    {"screen", "text palette", "kind=article"},
    {"screen", "on-key", .beside = "kind=menu|article"},
    {"screen", "next", "time kind=picture|tally|scores|article|demo"},
    {"screen", "title", "<heading>"},
    {"screen", "fade-color", "fade-in fade-out"},
    {"screen/sounds", "move choose back refuse", "screen.kind=menu"},
    {"screen/sounds", "count counted perfect none", "screen.kind=tally"},
    {"column", ITSELF, "screen.kind=scores"},
    {"pages", ITSELF, "screen.kind=article"},
    {"column", "anchor if unless when", .fault = never_here},
    {"pages", "anchor if unless when", .fault = never_here},
    {"box", "align font", .fault = never_here},
    {"bar", "align font", .fault = never_here},
    {"picture", "color font", .fault = never_here},
    {"picture", "frame-time", .beside = "counter"},
    {"bar", "max", "counter"},
    {"number", "step", "screen.kind=tally"},

    // Triggers and effects
    {"trigger", "time", "on=timer"},
    {"map/trigger", "counter reaches", "on=counter"},
    {"map/trigger", "area storey", .beside = "on=start|timer|counter|return"},
    {"map/trigger", "actor", .beside = "on=start|enter|use|timer|counter|return"},
    {"map/trigger", "on=return", "map.remembers"},
    {"actor/trigger", "below", "on=hurt"},
    {"actor/trigger", "actor", "on=touch"},
    {"actor/trigger", "on=hurt", "actor.health"},
    {"actor/trigger", "on=alert", "actor.controller"},
    {"actor/trigger", "on=pickup", "actor.<pickup>"},
    {"offer/show", ITSELF, .fault = hidden_by_shop},
    {"become", ITSELF, .fault = has_no_actor},
    {"remove", ITSELF, .fault = has_no_actor},
    {NULL, "what", .fault = is_worked_out},
    {"end", "map", .beside = "outcome=victorious|died"},
    {NULL, "at storey", .beside = "marker"},
    {"teleport", "angle", .beside = "marker"},
    {"spawn", "storey", "at"},

    // Maps and tiles
    {"map", "plan", .beside = "image"},
    {"map", "next secret", .beside = "last"},
    {"map", "fog", "fog-distance"},
    {"map", "outside-z", "outside"},
    {"heights", "sets black white", "image"},
    {"waypoint", ITSELF, .fault = never_patrols},
    {"map/spawn", "actor", .beside = "as=arrow|push-wall|exit|nothing"},
    {"object", "actor", .beside = "as=arrow|push-wall|exit|nothing"},
    {"light", "color brightness flicker", "radius"},
    {"light", "angle", "cone"},
    {"tile", "color", .fault = is_clear_black},
    {"tile", "shape", .fault = is_open_with_a_wall},
    {"tile", "radius", "shape=column", .fault = overfills_the_tile},
    {"tile", "axis stops-shots", "shape=door|thin"},
    {"tile", "jamb", .beside = "shape=open|block"},
    {"tile", "remote", "shape=door"},
    {"tile", "push", "shape=block"},
    {"tile", "prompt", "shape=door exit"},
    {"tile", "locked-message", "key shape=door"},
    {"tile", "opacity", "surface"},
    {"tile", "role=ambush|jammed", CLASSIC},

    // Actors, counters and weapons
    {"actor", "color", .fault = is_clear_black},
    {"actor", "health", .fault = is_a_players_zero},
    {"actor", "sprite frame-time", .fault = is_covered_by_states},
    {"actor", "frame-time", .beside = "counter"},
    {"actor", "weapon close-weapon", "controller <state>", "controller=player", OR_A_SCRIPT},
    {"actor", "flinch wound corpse", "health"},
    {"actor", "mass", "controller"},
    {"actor", "solid", .beside = "passable"},
    {"actor", "passable", "controller solid"},
    {"actor", "safe-fall", "fall-damage"},
    {"actor", "drop-chance", "drop"},
    {"actor", "spawns", .fault = launches_nothing},
    {"ai", "distance idle roam pause memory seeks", "actor.controller", "actor.controller=player",
     OR_A_SCRIPT},
    {"steals", ITSELF, "actor.controller", "actor.controller=player", OR_A_SCRIPT},
    {"fish", ITSELF, "actor.controller=fish"},
    {"blast", "damage push delay", "radius"},
    {"actor/state", "at-end next", "time"},
    {"counter", "about image", "label", OR_A_SCRIPT},
    {"use", ITSELF, "counter.label"},
    {"weapon", "reload reload-time reload-sound", "reserve"},
    {"weapon", "cost", "ammo"},
    {"weapon", "empty-sound", "ammo <rod>"},
    {"weapon", "scope", .fault = does_not_zoom},
    {"weapon", "refire", .fault = is_outlasted_by_delay},
    {"weapon", "attack shift", .beside = "<state>"},
    {"weapon/state", "time at-end", CLASSIC},
    {"weapon/state", "each-step next frame-time directions order glows aim", .fault = never_here},
    {0}};
