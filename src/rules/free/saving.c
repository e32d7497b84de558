#include "rules/free/saving.h"

#include "rules/free/crowd.h"
#include "rules/free/paths.h"
#include "rules/kits/kits.h"

enum { LONGEST_WAIT = 1 << 24, MOST_TRIGGERS = 1 << 20, FURTHEST_GOAL = 2 * MAX_MAP_SIDE };

// The pages of a field that nobody asks about are never touched.
bool free_prepare(World *world)
{
    Free *state = free_of(world);
    Arena *arena = &world->arena;
    int width = world->grid.width, height = world->grid.height, padded = (width + 2) * (height + 2);
    state->crowd.cells = ARENA_NEW(arena, Thing *, width * height);
    state->triggers = ARENA_NEW(arena, TriggerState, world->map->triggers.count);
    state->paths = (Paths){ARENA_NEW(arena, uint8_t, padded), width + 2};
    for (int i = 0; i < COUNT_OF(state->paths.fields); i++) {
        state->paths.fields[i].steps = ARENA_NEW(arena, int, padded);
        state->paths.fields[i].queue = ARENA_NEW(arena, int, padded);
    }
    kits_prepare(world);
    return !arena->failed;
}

void free_take_stock(World *world)
{
    crowd_gather(world);
    paths_update(world);
}

static void archive_tics(Archive *archive, int *tics)
{
    archive_int(archive, tics, 0, LONGEST_WAIT);
}

static void archive_vector(Archive *archive, Point *vector, Fixed longest)
{
    archive_int(archive, &vector->x, -longest, longest);
    archive_int(archive, &vector->y, -longest, longest);
}

static void archive_intent(Archive *archive, Intent *intent)
{
    archive_uid(archive, &intent->enemy);
    archive_flag(archive, &intent->sees_enemy);
    archive_flag(archive, &intent->has_goal);
    archive_tics(archive, &intent->next_thought);
    archive_tics(archive, &intent->waiting);
    archive_tics(archive, &intent->unseen);
    archive_tics(archive, &intent->hindered);
    archive_tics(archive, &intent->swerving);
    archive_vector(archive, &intent->goal, FIXED(FURTHEST_GOAL));
    archive_int(archive, &intent->spawn, 0, INT32_MAX);
    archive_int(archive, &intent->waypoint, 0, LONGEST_WAIT);
    archive_int(archive, &intent->pace, PACE_STILL, PACE_RUN);
    archive_vector(archive, &intent->way, 2 * FIXED_ONE);
    archive_int(archive, &intent->facing, 0, FULL_TURN - 1);
    archive_flag(archive, &intent->has_next);
    if (intent->has_next)
        archive_vector(archive, &intent->next, FIXED(FURTHEST_GOAL));
    archive_uid(archive, &intent->carried);
}

void free_archive_actor(World *world, Actor *actor, Archive *archive)
{
    (void)world;
    Thing *thing = (Thing *)actor;
    archive_uid(archive, &thing->owner);
    // Its kind's faction goes by the kind's name, and so survives a change to the game.
    int faction = thing->faction == actor->def->faction ? -1 : thing->faction;
    archive_int(archive, &faction, -1, MAX_FACTIONS - 1);
    thing->faction = faction < 0 ? actor->def->faction : faction;
    archive_vector(archive, &thing->velocity, 2 * FASTEST);
    archive_int(archive, &thing->climb, -2 * FASTEST, 2 * FASTEST);
    archive_flag(archive, &thing->is_shot);
    archive_flag(archive, &thing->is_dead);
    archive_flag(archive, &thing->blast_is_due);
    archive_flag(archive, &thing->uses_close_weapon);
    archive_flag(archive, &thing->has_teleported);
    archive_int(archive, &thing->age, 0, 1 << 30);
    archive_tics(archive, &thing->cooldown);
    archive_tics(archive, &thing->windup);
    archive_tics(archive, &thing->sting);
    archive_tics(archive, &thing->burn);
    archive_int(archive, &thing->tile_x, -1, MAX_MAP_SIDE);
    archive_int(archive, &thing->tile_y, -1, MAX_MAP_SIDE);
    int triggers = archive_number(archive, actor->def->triggers.count, 0, MAX_ACTOR_TRIGGERS);
    for (int i = 0; i < triggers; i++)
        thing->fired[i] = (uint16_t)archive_number(archive, thing->fired[i], 0, UINT16_MAX);
    if (archive_number(archive, actor->def->controller != NULL, 0, 1))
        archive_intent(archive, &thing->intent);
}

// Triggers go by their order. Any that the map has lost since are dropped.
void free_archive_state(World *world, Archive *archive)
{
    if (archive_reads(archive) && !free_prepare(world)) {
        archive_fail(archive, "out of memory");
        return;
    }
    int count = archive_number(archive, world->map->triggers.count, 0, MOST_TRIGGERS);
    for (int i = 0; i < count && archive_ok(archive); i++) {
        TriggerState lost = {0};
        TriggerState *state = i < world->map->triggers.count ? &free_of(world)->triggers[i] : &lost;
        archive_int(archive, &state->fired, 0, UINT16_MAX);
        archive_tics(archive, &state->clock);
        archive_tics(archive, &state->pending);
        archive_flag(archive, &state->was_met);
        archive_point(archive, &state->at);
    }
    FOR_EACH_KIT (kit) {
        if (kit->archive)
            kit->archive(world, archive);
    }
    if (archive_reads(archive) && archive_ok(archive))
        free_take_stock(world);
}
