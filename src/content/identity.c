#include "content/identity.h"

#include <stdio.h>
#include <string.h>

#include "content/schema/schema.h"

bool next_former_name(FormerNames *names)
{
    const char *all = names->id->node ? node_get(names->id->node, "was") : NULL;
    if (!all)
        return false;
    const char *start = all + names->at + strspn(all + names->at, BLANKS "|");
    size_t length = strcspn(start, "|");
    names->at = start + length - all;
    while (length && strchr(BLANKS, start[length - 1]))
        length--;
    snprintf(names->name, sizeof names->name, "%.*s", (int)length, start);
    return length > 0;
}

static uint32_t mix(uint32_t print, uint32_t value)
{
    print = (print ^ value) * 0x9e3779b1U + 1;
    return print ^ print >> 15;
}

uint32_t text_fingerprint(const char *text)
{
    uint32_t print = 0;
    for (; *text; text++) {
        if (!strchr(BLANKS, *text))
            print = mix(print, (uint8_t)lower_case(*text));
    }
    return print;
}

// Attributes are added up, so that their order does not count. It is 0 for those that only name
// their element.
static uint32_t attribute_fingerprint(const Attribute *attribute, const Element *element,
                                      Renames renames)
{
    const Field *field = element_field(element, attribute->name);
    if (!field || names_match(field->name, "name") || names_match(field->name, "was"))
        return 0;
    uint32_t value = text_fingerprint(attribute->value);
    FOR_EACH (const Rename, rename, renames) {
        if (field->type == A_NAME && names_match(field->element->name, rename->kind) &&
            text_fingerprint(rename->now) == value)
            return mix(text_fingerprint(field->name), text_fingerprint(rename->then));
    }
    return mix(text_fingerprint(field->name), value);
}

static const Extension *const no_kits[] = {NULL};

// By its value, since "2,1" and "2,1,1,1" are one place.
static uint32_t area_fingerprint(Rect area)
{
    return mix(mix(mix(mix(0, area.x), area.y), max_int(area.width, 1)), max_int(area.height, 1));
}

static Trait trait_of(const char *attribute)
{
    if (names_match(attribute, "on"))
        return TRAIT_OCCASION;
    if (names_match(attribute, "prompt"))
        return TRAIT_WORDING;
    bool is_place = names_match(attribute, "area") || names_match(attribute, "actor") ||
                    names_match(attribute, "counter") || names_match(attribute, "storey");
    return is_place ? TRAIT_PLACE : TRAIT_TERMS;
}

TriggerPrint trigger_fingerprint(const Trigger *trigger, const Element *element, Renames renames)
{
    TriggerPrint print = {0};
    FOR_EACH (const Attribute, attribute, trigger->id.node->attributes)
        print.traits[trait_of(attribute->name)] +=
            names_match(attribute->name, "area")
                ? area_fingerprint(trigger->area)
                : attribute_fingerprint(attribute, element, renames);
    FOR_EACH (const Effect, effect, trigger->effects) {
        const Element *kind = element_child(no_kits, element, effect->id.node->name)->element;
        uint32_t sum = text_fingerprint(kind->name);
        FOR_EACH (const Attribute, attribute, effect->id.node->attributes) {
            uint32_t part = attribute_fingerprint(attribute, kind, renames);
            if (names_match(attribute->name, "text"))
                print.traits[TRAIT_WORDING] += part;
            else
                sum += part;
        }
        print.traits[TRAIT_EFFECTS] += mix(0, sum);
    }
    return print;
}

uint32_t state_fingerprint(const State *state)
{
    uint32_t print = 0;
    FOR_EACH (const Attribute, attribute, state->id.node->attributes)
        print += attribute_fingerprint(attribute, &state_element, (Renames){0});
    return print;
}

uint32_t tile_behaviour(const TileDef *tile)
{
    const int numbers[] = {tile->shape,      tile->shape == SHAPE_COLUMN ? tile->radius : 0,
                           tile->terrain,    tile->role,
                           tile->push,       tile->damage,
                           tile->pace,       tile->is_exit,
                           tile->is_remote,  tile->stops_shots,
                           tile->see_through};
    uint32_t print = 0;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        print = mix(print, (uint32_t)numbers[i]);
    if (tile->is_air || tile->is_ladder)
        print = mix(print, tile->is_air + 2 * tile->is_ladder);
    print = mix(print, tile->key ? text_fingerprint(tile->key->id.name) : 0);
    print = mix(print, tile->becomes ? text_fingerprint(tile->becomes->id.name) : 0);
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        for (Trait trait = 0; trait < TRAIT_WORDING; trait++)
            print = mix(print, trigger->print.traits[trait]);
    }
    return print;
}
