#include "editor/views/tray/slots.h"

#include "base/names.h"

// The ways of knowing a ware again, from the surest.
typedef enum { BY_TAG, BY_NAME, BY_ORIGINAL, CLUES } Clue;

// NULL if the clue says nothing of it.
static const char *key_of(const Slot *slot, Clue clue, Arena *arena)
{
    if (clue == BY_NAME)
        return slot->name ? arena_format(arena, "%d %s", slot->stock, slot->name) : NULL;
    int id = clue == BY_TAG ? slot->id : slot->lent_id;
    return id ? arena_format(arena, "%d %d", slot->stock, id) : NULL;
}

// It outlasts the game, so it has a copy of the name.
static Slot slot_for(const Ware *ware, TraySection section, Arena *arena)
{
    if (ware->is_shelf)
        return (Slot){section, ware->stock, ware, .lent_id = ware->lent_id};
    return (Slot){section,  ware->stock,   ware,
                  ware->id, ware->lent_id, arena_format(arena, "%s", ware->name)};
}

static void seat_by(Clue clue, Slots slots, Wares wares, bool *is_seated, Arena *arena)
{
    NameTable gaps = {0};
    FOR_EACH (Slot, slot, slots) {
        const char *key = slot->ware ? NULL : key_of(slot, clue, arena);
        if (key && !name_table_get(&gaps, key))
            name_table_set(&gaps, arena, key, slot);
    }
    for (int i = 0; i < wares.count; i++) {
        Slot wanted = slot_for(&wares.items[i], SECTION_OWN, arena);
        const char *key = is_seated[i] ? NULL : key_of(&wanted, clue, arena);
        Slot *slot = key ? name_table_get(&gaps, key) : NULL;
        if (!slot || slot->ware)
            continue;
        wanted.section = slot->section;
        wanted.lent_id = wanted.lent_id ? wanted.lent_id : slot->lent_id;
        *slot = wanted;
        is_seated[i] = true;
    }
}

// Among what has been added, a gap is kept only to hold a later ware in its place.
static void close_gaps(Slots *slots)
{
    const Slot *last_new[STOCKS] = {0};
    FOR_EACH (const Slot, slot, *slots) {
        if (slot->ware && slot->section == SECTION_NEW)
            last_new[slot->stock] = slot;
    }
    int kept = 0;
    FOR_EACH (const Slot, slot, *slots) {
        const Slot *last = slot->section == SECTION_NEW ? last_new[slot->stock] : NULL;
        if (slot->ware || slot->section < SECTION_NEW || (last && slot < last))
            slots->items[kept++] = *slot;
    }
    slots->count = kept;
}

static bool comes_late(const Ware *ware)
{
    return ware->stock == STOCK_SOUNDS ? !ware_is_music(ware) : ware_is_unseen(ware);
}

static TraySection section_for(const Ware *ware, bool is_opening)
{
    if (ware->is_derived)
        return SECTION_DERIVED;
    return !is_opening ? SECTION_NEW : ware->is_shelf ? SECTION_SHELF : SECTION_OWN;
}

Slots slots_follow(Slots before, Wares wares, Arena *arena)
{
    Slots slots = {0};
    bool *is_seated = ARENA_NEW(arena, bool, wares.count + 1);
    if (!is_seated)
        return slots;
    FOR_EACH (const Slot, old, before) {
        Slot *slot = LIST_ADD(arena, slots);
        if (slot)
            *slot = (Slot){old->section, old->stock,
                           NULL,         old->id,
                           old->lent_id, old->name ? arena_format(arena, "%s", old->name) : NULL};
    }
    for (Clue clue = 0; clue < CLUES; clue++)
        seat_by(clue, slots, wares, is_seated, arena);
    close_gaps(&slots);
    for (int is_late = 0; is_late < 2; is_late++) {
        for (int i = 0; i < wares.count; i++) {
            const Ware *ware = &wares.items[i];
            Slot *slot =
                is_seated[i] || comes_late(ware) != is_late ? NULL : LIST_ADD(arena, slots);
            if (slot)
                *slot = slot_for(ware, section_for(ware, !before.count), arena);
        }
    }
    return slots;
}
