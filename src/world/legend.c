#include "world/legend.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 1 << 20 };

// Stores the length of a list, and when reading makes room for as many entries.
static Legend begin_legend(Legends *legends, const char *kind, int count)
{
    Archive *archive = legends->archive;
    Legend legend = {kind, archive_number(archive, count, 0, MOST_ENTRIES)};
    if (!archive_reads(archive))
        return legend;
    if ((size_t)legend.count > reader_left(&archive->reader))
        archive_fail(archive, "it is cut short");
    legend.count = archive_ok(archive) ? legend.count : 0;
    legend.definitions = ARENA_NEW(&legends->arena, const void *, legend.count);
    legend.names = ARENA_NEW(&legends->arena, const char *, legend.count);
    return legends->arena.failed ? (Legend){kind} : legend;
}

// Stores an entry's name. Returns whether it is still the name of the definition at that place.
static bool archive_entry_name(Legends *legends, Legend *legend, int entry, const Id *same)
{
    char buffer[LONGEST_NAME + 1];
    const char *name = archive_name(legends->archive, same ? same->name : "", buffer);
    bool is_unmoved = same && strcmp(same->name, name) == 0;
    if (!legend->names)
        return true;
    const char *copy = is_unmoved ? same->name : arena_format(&legends->arena, "%s", name);
    legend->names[entry] = copy ? copy : "";
    legend->definitions[entry] = same;
    return is_unmoved;
}

static Legend end_legend(Legends *legends, Legend legend)
{
    if (legends->arena.failed)
        archive_fail(legends->archive, "out of memory");
    legend.count = archive_ok(legends->archive) ? legend.count : 0;
    return legend;
}

// From each of the legend's names to its slot in `definitions`, all of which it empties.
static NameTable index_names(Legends *legends, const Legend *legend)
{
    NameTable slots = {0};
    for (int i = 0; i < legend->count; i++) {
        legend->definitions[i] = NULL;
        if (*legend->names[i])
            name_table_set(&slots, &legends->arena, legend->names[i], &legend->definitions[i]);
    }
    return slots;
}

// ---- Definitions with names --------------------------------------------------------------------

// A definition takes those of its earlier names that are vacant. One that the legend does not know
// at all also takes a name that a newer definition has now, since it had that name first.
static void claim_former_names(Legends *legends, const Legend *legend, const NameTable *slots,
                               const Id *id)
{
    bool is_known = name_table_get(slots, id->name);
    for (int insists = 0; insists <= !is_known; insists++) {
        for (FormerNames was = {id}; next_former_name(&was);) {
            const void **slot = name_table_get(slots, was.name);
            if (!slot || (*slot && (!insists || is_known)))
                continue;
            *slot = id;
            Rename *rename = is_known ? NULL : LIST_ADD(&legends->arena, legends->renames);
            if (rename)
                *rename =
                    (Rename){legend->kind, id->name, legend->names[slot - legend->definitions]};
            is_known = true;
        }
    }
}

Legend archive_legend(Legends *legends, const char *kind, const void *items, int count, size_t size)
{
    Legend legend = begin_legend(legends, kind, count);
    bool is_unchanged = legend.count == count;
    for (int i = 0; i < legend.count; i++)
        is_unchanged &= archive_entry_name(
            legends, &legend, i, i < count ? (const Id *)((const char *)items + i * size) : NULL);
    if (is_unchanged || !legend.names)
        return end_legend(legends, legend);
    NameTable slots = index_names(legends, &legend);
    for (int i = 0; i < count; i++) {
        const Id *id = (const Id *)((const char *)items + i * size);
        const void **slot = name_table_get(&slots, id->name);
        if (slot)
            *slot = id;
    }
    for (int i = 0; i < count; i++)
        claim_former_names(legends, &legend, &slots, (const Id *)((const char *)items + i * size));
    return end_legend(legends, legend);
}

int archive_entry(Archive *archive, const Legend *legend, const void *definition)
{
    return archive_number(archive, definition ? ((const Id *)definition)->index : -1, -1,
                          legend->count - 1);
}

const void *legend_definition(const Legend *legend, int entry)
{
    return entry >= 0 && legend->definitions ? legend->definitions[entry] : NULL;
}

const void *archive_if_defined(Archive *archive, const Legend *legend, const void *definition)
{
    int entry = archive_entry(archive, legend, definition);
    return archive_reads(archive) ? legend_definition(legend, entry) : definition;
}

void legend_refuse(Archive *archive, const Legend *legend, int entry)
{
    if (entry < 0)
        archive_fail(archive, "it is damaged at offset %zu", archive->reader.at);
    else
        archive_fail(archive, "the game has no %s \"%.60s\"", legend->kind, legend->names[entry]);
}

// ---- Triggers ----------------------------------------------------------------------------------

enum {
    OCCASION = 1 << TRAIT_OCCASION,
    PLACE = 1 << TRAIT_PLACE,
    TERMS = 1 << TRAIT_TERMS,
    EFFECTS = 1 << TRAIT_EFFECTS,
    WORDING = 1 << TRAIT_WORDING,
    EVERY_TRAIT = (1 << TRAITS) - 1,
    NAME = 1 << TRAITS,
};

// What two triggers must have in common to be taken for the same one, from the best evidence down.
// Each round pairs up only those that the rounds before have left.
static const int rounds[] = {
    NAME | EVERY_TRAIT, // names may be shared
    NAME | OCCASION | PLACE,
    NAME,
    EVERY_TRAIT,
    OCCASION | PLACE | EFFECTS | WORDING,
    OCCASION | PLACE | TERMS | EFFECTS,
    OCCASION | PLACE | EFFECTS,
    OCCASION | PLACE | TERMS,
    OCCASION | PLACE,
    OCCASION | TERMS | EFFECTS | WORDING, // it has been moved
};

// A trigger of the save's or of the game's that looks for its partner.
typedef struct {
    const char *name;
    TriggerPrint print;
    const Trigger *trigger; // NULL for one of the save's
    int number;             // in its own list
    bool is_paired;
    uint64_t key; // in this round; 0 if it sits the round out
} TriggerEntry;

// A save's trigger that had a name is that one and no other, unless it has only lost its name. And
// an occasion alone, with no place, is no evidence.
static uint64_t key_in_round(const TriggerEntry *candidate, int round)
{
    bool is_named = *candidate->name;
    bool takes_part =
        round & NAME ? is_named : round == EVERY_TRAIT || !is_named || candidate->trigger;
    if (candidate->is_paired || !takes_part ||
        (round == (OCCASION | PLACE) && !candidate->print.traits[TRAIT_PLACE]))
        return 0;
    uint64_t key = round & NAME ? text_fingerprint(candidate->name) : 0;
    for (Trait trait = 0; trait < TRAITS; trait++)
        key = key * 0x100000001b3U + (round >> trait & 1 ? candidate->print.traits[trait] : 0);
    return key << 1 | 1;
}

// Equal keys come together: the save's first and then the game's, each in their own order.
static int compare_candidates(const void *first, const void *second)
{
    const TriggerEntry *a = first, *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return !a->trigger != !b->trigger ? !b->trigger - !a->trigger : a->number - b->number;
}

static void pair_up(const Legend *legend, TriggerEntry *all, int count, int round)
{
    for (int i = 0; i < count; i++)
        all[i].key = key_in_round(&all[i], round);
    qsort(all, count, sizeof *all, compare_candidates);
    for (int i = 0, waiting = 0; i < count; i++) {
        if (all[i].key != all[waiting].key)
            waiting = i;
        if (!all[i].key || !all[i].trigger || all[waiting].trigger)
            continue;
        if (!(round & NAME) && *all[i].name && *all[waiting].name)
            continue;
        legend->definitions[all[waiting].number] = all[i].trigger;
        all[i].is_paired = all[waiting++].is_paired = true;
    }
}

// Its own name, unless the save knows it by an earlier one.
static const char *name_in_save(const Legend *legend, const NameTable *slots, const Id *id)
{
    for (FormerNames was = {id}; !name_table_get(slots, id->name) && next_former_name(&was);) {
        const void **slot = name_table_get(slots, was.name);
        if (slot)
            return legend->names[slot - legend->definitions];
    }
    return id->name;
}

// `all` starts with the save's triggers, and has room for the game's.
static void match_triggers(Legends *legends, const Legend *legend, TriggerEntry *all,
                           const Triggers *triggers, const struct Element *element)
{
    NameTable slots = index_names(legends, legend);
    int count = legend->count;
    FOR_EACH (const Trigger, trigger, *triggers)
        all[count++] = (TriggerEntry){name_in_save(legend, &slots, &trigger->id),
                                      trigger_fingerprint(trigger, element, legends->renames),
                                      trigger, trigger->id.index};
    for (int i = 0; i < COUNT_OF(rounds); i++)
        pair_up(legend, all, count, rounds[i]);
}

Legend archive_trigger_legend(Legends *legends, const Triggers *triggers,
                              const struct Element *element)
{
    Archive *archive = legends->archive;
    Legend legend = begin_legend(legends, "trigger", triggers->count);
    TriggerEntry *all =
        legend.names ? ARENA_NEW(&legends->arena, TriggerEntry, legend.count + triggers->count)
                     : NULL;
    bool is_unchanged = legend.count == triggers->count && !legends->renames.count;
    for (int i = 0; i < legend.count; i++) {
        const Trigger *same = i < triggers->count ? &triggers->items[i] : NULL;
        TriggerPrint print = same ? same->print : (TriggerPrint){0};
        is_unchanged &= archive_entry_name(legends, &legend, i, same ? &same->id : NULL);
        for (Trait trait = 0; trait < TRAITS; trait++)
            archive_bits(archive, &print.traits[trait]);
        is_unchanged &= same && memcmp(&print, &same->print, sizeof print) == 0;
        if (all)
            all[i] = (TriggerEntry){legend.names[i], print, NULL, i};
    }
    if (all && !is_unchanged)
        match_triggers(legends, &legend, all, triggers, element);
    return end_legend(legends, legend);
}

// ---- States ------------------------------------------------------------------------------------

static const State *find_named_state(const States *states, const char *name)
{
    const State *found = GAME_FIND(*states, name);
    if (found && found->is_named)
        return found;
    FOR_EACH (const State, state, *states) {
        for (FormerNames was = {&state->id};
             state->id.kind == STATE_WRITTEN && next_former_name(&was);) {
            if (names_match(was.name, name))
                return state;
        }
    }
    return NULL;
}

// How many just like it come before it, since the last state with a name.
static int twins_before(const States *states, const State *state)
{
    int twins = 0;
    for (const State *other = state; !other->is_named && other > states->items;) {
        other--;
        twins += !other->is_named && other->fingerprint == state->fingerprint;
    }
    return twins;
}

// The unnamed state from `first` on that has the fingerprint and so many twins before it, or
// failing that the last with the fingerprint; or NULL. A name may have been put into the chain
// since, so the search goes on past one if the state before leads straight to it.
static const State *find_by_fingerprint(const States *states, const State *first,
                                        uint32_t fingerprint, int twins)
{
    const State *found = NULL, *end = states->items + states->count;
    for (const State *state = first; state < end && twins >= 0; state++) {
        if (state > first && state->is_named &&
            (found || state[-1].next != state || state->entry != first->entry))
            break;
        if (state->fingerprint == fingerprint && (state > first || !first->is_named)) {
            found = state;
            twins--;
        }
    }
    return found;
}

const State *archive_state(Archive *archive, const States *states, const State *state)
{
    char name[LONGEST_NAME + 1];
    archive_name(archive, state ? state->id.name : "", name);
    bool is_unnamed = state && !state->is_named && states->count > 1;
    int twins =
        archive->version == 1
            ? -1
            : archive_number(archive, is_unnamed ? twins_before(states, state) : -1, -1, INT32_MAX);
    uint32_t fingerprint = state ? state->fingerprint : 0;
    if (twins >= 0)
        archive_bits(archive, &fingerprint);
    if (!archive_reads(archive) || !states->count)
        return state;
    const State *found = twins < 0 ? find_named_state(states, name) : NULL;
    char *plus = strrchr(name, '+');
    if (found || !plus)
        return found;
    *plus = '\0';
    const State *label = *name ? find_named_state(states, name) : states->items;
    found = label ? find_by_fingerprint(states, label, fingerprint, twins) : NULL;
    if (found || !label || (!*name && label->is_named))
        return found;
    // The state itself has been edited or removed, so its place in the chain has to do.
    found = label;
    for (long left = strtol(plus + 1, NULL, 10);
         left > 0 && found + 1 < states->items + states->count && !found[1].is_named; left--)
        found++;
    return found;
}
