#include "editor/commands/wiring.h"

#include <string.h>

#include "editor/commands/variants.h"

// ---- Links --------------------------------------------------------------------------------------

static const ActorDef *actor_of(const Thing *thing)
{
    return thing && thing->spawn ? thing->spawn->actor : NULL;
}

static bool can_die(const ActorDef *actor)
{
    return actor && actor->health[SKILLS - 1] && !actor->is_player;
}

const char *link_meaning(const MapEdit *edit, const Thing *thing, Site from, Site to)
{
    if (!map_has(edit->map, from) || !map_has(edit->map, to) || sites_match(from, to))
        return NULL;
    const ActorDef *actor = actor_of(thing);
    const TileDef *target = map_tile(edit, to);
    if (key_given_by(actor))
        return target->shape == SHAPE_DOOR || target->is_exit ? "This needs the key" : NULL;
    if (target->shape == SHAPE_OPEN)
        return NULL;
    if (can_die(actor))
        return "This opens when all of that kind are dead";
    if (actor && actor->pickup.id.node)
        return "This opens when that is picked up";
    if (thing && thing->kind == THING_TRIGGER)
        return "The trigger opens this";
    return map_tile(edit, from)->shape == SHAPE_OPEN ? "Stepping there opens this"
                                                     : "The switch opens this";
}

static void lock_door(MapEdit *edit, Site site, const CounterDef *key)
{
    const TileDef *door = map_tile(edit, site);
    if (door->key == key)
        return;
    char *message = arena_format(document_scratch(edit->document), "This needs the %s.",
                                 key->label ? key->label : key->id.name);
    for (char *hyphen = message; hyphen && (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    TagAttribute changes[] = {{"key", key->id.name}, {"locked-message", message}, {"remote"}};
    cell_set(edit, site,
             tile_variant(edit->document, door, changes, COUNT_OF(changes), key->id.name));
}

static Tag *trigger_for(MapEdit *edit, const Thing *thing, Site from)
{
    const ActorDef *actor = actor_of(thing);
    if (thing && thing->kind == THING_TRIGGER)
        return document_tag(edit->document, thing->id);
    if (can_die(actor) || (actor && actor->pickup.id.node)) {
        Tag *tag = tag_add(edit->tag, can_die(actor) ? "<trigger on=\"cleared\"/>"
                                                     : "<trigger on=\"pickup\"/>");
        if (tag)
            tag_set(tag, "actor", actor->id.name);
        return tag;
    }
    bool is_floor = map_tile(edit, from)->shape == SHAPE_OPEN;
    return place_over(edit->tag,
                      is_floor ? "<trigger on=\"enter\"/>" : "<trigger on=\"use\" prompt=\"use\"/>",
                      area_of_site(from), from.storey);
}

Tag *link_make(MapEdit *edit, const Thing *thing, Site from, Site to)
{
    if (!link_meaning(edit, thing, from, to))
        return NULL;
    if (key_given_by(actor_of(thing))) {
        lock_door(edit, to, key_given_by(actor_of(thing)));
        return NULL;
    }
    Tag *trigger = trigger_for(edit, thing, from);
    Tag *open = trigger ? place_over(trigger, "<open/>", area_of_site(to), to.storey) : NULL;
    const TileDef *door = map_tile(edit, to);
    if (open && door->shape == SHAPE_DOOR && !door->is_remote && !door->key &&
        map_layers(edit, to.storey)->count)
        cell_set(
            edit, to,
            tile_variant(edit->document, door, &(TagAttribute){"remote", "true"}, 1, "remote"));
    return trigger;
}

// ---- Actors of a kind of their own --------------------------------------------------------------

static int count_spawns(Document *document, const ActorDef *actor)
{
    int count = 0;
    Tags maps = document_definitions(document, "map");
    FOR_EACH (Tag *const, map, maps) {
        FOR_EACH (Tag *const, child, (*map)->children) {
            const char *name = tag_is(*child, "spawn") ? tag_get(*child, "actor") : NULL;
            count += name && names_match(name, actor->id.name);
        }
    }
    return count;
}

// One that was made for this spawn before is changed again.
static Tag *own_kind(MapEdit *edit, Tag *spawn, const ActorDef *actor, const char *word)
{
    Document *document = edit->document;
    Tag *kind = document_definition(document, "actor", actor->id.name);
    if (tag_get(kind, "like") && !tag_get(kind, "color") && count_spawns(document, actor) == 1)
        return kind;
    const char *name = arena_format(document_scratch(document), "%s-%s", actor->id.name, word);
    name = document_fresh_name(document, "actor", name ? name : word);
    kind = document_define(document, "<actor/>");
    if (kind) {
        tag_set(kind, "name", name);
        tag_set(kind, "like", actor->id.name);
        tag_set(spawn, "actor", name);
    }
    return kind;
}

static bool patrols(const ActorDef *actor)
{
    return actor->controller &&
           (actor->mind.idle == IDLE_PATROL ||
            (actor->mind.idle == IDLE_USUAL && names_match(actor->controller->name, "patrol")));
}

static void make_patrol(Tag *kind, const ActorDef *actor)
{
    if (!actor->controller) {
        tag_set(kind, "controller", "patrol");
        tag_set(kind, "faction", "neutral");
        tag_set(kind, "speed", "1");
        return;
    }
    Tag *mind = tag_child(kind, "ai") ? tag_child(kind, "ai") : tag_add(kind, "<ai/>");
    if (mind)
        tag_set(mind, "idle", "patrol");
}

static Tag *add_stop(Tag *spawn, Vec at, int storey)
{
    Tag *stop = tag_add(spawn, "<waypoint/>");
    if (stop) {
        tag_set_point(stop, "at", at);
        tag_set_storey(stop, storey);
    }
    return stop;
}

Tag *route_add_stop(MapEdit *edit, const Thing *thing, Vec at, int storey)
{
    const ActorDef *actor = actor_of(thing);
    Tag *spawn = actor && !actor->is_player ? thing_tag(edit, thing) : NULL;
    if (!spawn)
        return NULL;
    Tag *kind = patrols(actor) ? NULL : own_kind(edit, spawn, actor, "on-patrol");
    if (kind)
        make_patrol(kind, actor);
    if (!tag_child(spawn, "waypoint")) // so that its round comes back to where it starts
        add_stop(spawn, thing->at, thing->storey);
    return add_stop(spawn, at, storey);
}

static const Conversation *conversation_started_by(const ActorDef *actor)
{
    FOR_EACH (const Trigger, trigger, actor->triggers) {
        FOR_EACH (const Effect, effect, trigger->effects) {
            if (effect->conversation)
                return effect->conversation;
        }
    }
    return NULL;
}

static Tag *define_named(Document *document, const char *element, const char *xml,
                         const char *wanted)
{
    const char *name = document_fresh_name(document, element, wanted);
    Tag *tag = document_define(document, xml);
    if (tag)
        tag_set(tag, "name", name);
    return tag;
}

static const char *in_words(Arena *arena, const char *name)
{
    char *words = arena_format(arena, "%s", name);
    for (char *letter = words; letter && *letter; letter++) {
        if (letter == words && *letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
        *letter = (char)(*letter == '-' ? ' ' : *letter);
    }
    return words;
}

Tag *conversation_of(MapEdit *edit, const Thing *thing)
{
    static const char lines[] = "<conversation name=\"\">\n"
                                "  <line text=\"Hello there.\">\n"
                                "    <choice text=\"Who are you?\" next=\"answer\"/>\n"
                                "    <choice text=\"Goodbye.\"/>\n"
                                "  </line>\n"
                                "  <line name=\"answer\" text=\"I live here.\"/>\n"
                                "</conversation>";
    Document *document = edit->document;
    const ActorDef *actor = actor_of(thing);
    if (actor && conversation_started_by(actor))
        return document_tag_of(document, conversation_started_by(actor)->id.node);
    Tag *spawn = actor && !actor->is_player ? thing_tag(edit, thing) : NULL;
    Tag *kind = spawn ? own_kind(edit, spawn, actor, "talking") : NULL;
    Tag *speaker = kind ? define_named(document, "speaker", "<speaker/>", actor->id.name) : NULL;
    Tag *conversation =
        speaker ? define_named(document, "conversation", lines, actor->id.name) : NULL;
    Tag *trigger = conversation
                       ? tag_add(kind, "<trigger on=\"use\" prompt=\"talk\"><talk/></trigger>")
                       : NULL;
    if (!trigger)
        return NULL;
    tag_set(speaker, "label", in_words(document_scratch(document), actor->id.name));
    tag_set(conversation, "speaker", tag_get(speaker, "name"));
    tag_set(tag_child(trigger, "talk"), "conversation", tag_get(conversation, "name"));
    return conversation;
}
