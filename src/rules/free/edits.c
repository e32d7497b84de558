#include "rules/free/edits.h"

#include <string.h>

#include "content/schema/schema.h"
#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/paths.h"
#include "rules/free/player.h"
#include "rules/free/spawns.h"
#include "rules/free/tiles.h"
#include "rules/free/triggers.h"
#include "world/redraw.h"

// ---- The map -----------------------------------------------------------------------------------

static void make_room_for_crowd(World *world)
{
    crowd_prepare(world);
    paths_prepare(world);
    FOR_EACH (Member *const, member, world->actors.slots)
        ((Thing *)*member)->cell = 0;
}

// What is left beyond the map's new edge goes, but for a player.
static void keep_on_map(World *world, Thing *thing)
{
    Point at = thing->actor.pose.at;
    if (grid_contains(&world->grid, fixed_floor(at.x), fixed_floor(at.y)))
        return;
    actor_remove(world, &thing->actor);
    crowd_move(world, thing, on_the_map(world, at));
    if (!actor_is_gone(&thing->actor))
        body_place(world, thing, thing_position(thing), world->grid.width + world->grid.height,
                   false);
}

// On a map that has gained or lost storeys, or all its heights.
static void find_footing(World *world, Thing *thing)
{
    if (world->grid.heights) {
        body_find_support(world, thing);
        return;
    }
    Pose *pose = &thing->actor.pose;
    pose->z = thing->is_shot ? FIXED_HALF : thing->actor.def->z;
    pose->stoop = pose->glide = thing->floor = thing->climb = thing->tile.storey = 0;
    thing->ceiling = OPEN_SKY;
    thing->is_standing = true;
}

static bool has_changed_shape(const World *world, const World *old, Site site)
{
    const TileDef *then = site_tile(old, site);
    if (!then || then->behaviour != site_tile(world, site)->behaviour)
        return true;
    return world->grid.heights &&
           !(old->grid.heights &&
             heights_match(grid_heights(&old->grid, site), grid_heights(&world->grid, site)));
}

static void fit_things_to_map(World *world, const World *old)
{
    const Grid *grid = &world->grid;
    bool is_rebuilt = !grid->heights != !old->grid.heights || grid->storeys != old->grid.storeys;
    crowd_gather(world);
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (thing && is_rebuilt)
            find_footing(world, thing);
        if (thing)
            keep_on_map(world, thing);
    }
    for (int i = 0; i < grid_size(grid); i++) {
        Site site = grid_site(grid, i);
        Nearby near = crowd_near(world, site_middle(site), FIXED_HALF);
        if (has_changed_shape(world, old, site) && crowd_next(&near))
            wall_has_moved(world, site, WALL_RESTED);
    }
}

// ---- Kinds -------------------------------------------------------------------------------------

static const char *controller_name(const ActorDef *def)
{
    return def->controller && !def->is_player ? def->controller->name : "";
}

static bool has_new_controller(const Actor *now, const Actor *then)
{
    return now && then && strcmp(controller_name(now->def), controller_name(then->def)) != 0;
}

static void follow_kind(World *world, Thing *thing, const Actor *then)
{
    Actor *actor = &thing->actor;
    const ActorDef *def = actor->def;
    if (!actor->timer && !then->state->time) // a still picture may have become an animation
        actor->timer = actor->state->time;
    if (thing->is_dead || thing->is_shot)
        return;
    int full = def->health[world->skill], was_full = then->def->health[world->skill];
    if (full != was_full)
        actor->health = actor->health == was_full ? full : min_int(actor->health, full);
    actor->pose.z += def->z - then->def->z;
    if (def->controller && def->radius > then->def->radius && !body_is_clear(world, thing))
        body_place(world, thing, thing_position(thing), 4, false);
    if (has_new_controller(actor, then) && *controller_name(def))
        controller_add(world, def->controller, actor);
}

// An actor has the same UID in both worlds.
static void follow_kinds(World *world, const World *old)
{
    for (int i = 0; i < world->controllers.order.count; i++) {
        Controller *controller = pool_at(&world->controllers, i);
        if (controller && controller->kind->run != control_player &&
            has_new_controller(pool_get(&world->actors, controller->actor),
                               pool_get(&old->actors, controller->actor)))
            pool_remove(&world->controllers, &controller->member);
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (thing)
            follow_kind(world, thing, pool_get(&old->actors, thing->actor.member.uid));
    }
}

// ---- Triggers ----------------------------------------------------------------------------------

// Which of the new map's triggers each of the old map's is, as a save would find.
static Legend triggers_now(Snapshot *snapshot)
{
    Writer writer = {0};
    Archive out = {&writer, .version = FORMAT_VERSION};
    archive_trigger_legend(&(Legends){&out}, &snapshot->edited->map->triggers,
                           &map_trigger_element);
    Archive in = {.reader = reader_at(writer_bytes(&writer), 0), .version = FORMAT_VERSION};
    snapshot->legends.archive = &in;
    Legend legend = archive_trigger_legend(&snapshot->legends, &snapshot->world->map->triggers,
                                           &map_trigger_element);
    snapshot->legends.archive = snapshot->archive;
    snapshot->legends.arena.failed |= writer.failed;
    writer_free(&writer);
    return legend;
}

// One that has been added has missed the level's start, and fires now instead.
static void fire_new_start_triggers(Snapshot *snapshot)
{
    World *world = snapshot->world;
    Legend known = triggers_now(snapshot);
    Position player = thing_position(player_thing(world, world->players));
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        bool is_new = trigger->on == &on_start && world->time > 0;
        for (int i = 0; is_new && i < known.count; i++)
            is_new = legend_definition(&known, i) != trigger;
        if (is_new && trigger_is_ready(world, trigger) && happens(world, trigger->chance))
            free_of(world)->triggers[trigger->id.index] =
                (TriggerState){.fired = 1,
                               .pending = max_int(trigger->delay, 1),
                               .position = player,
                               .storey = grid_space_at(&world->grid, player).site.storey};
    }
}

void free_follow_edit(Snapshot *snapshot)
{
    World *world = snapshot->world;
    world_redraw(snapshot);
    make_room_for_crowd(world);
    if (world_lacks_memory(world) || !archive_ok(snapshot->archive))
        return;
    fit_things_to_map(world, snapshot->edited);
    follow_kinds(world, snapshot->edited);
    spawns_follow_edit(snapshot);
    FOR_EACH (Member *const, member, world->actors.order)
        ((Actor *)*member)->previous = ((Actor *)*member)->pose;
    world_settle(world);
    fire_new_start_triggers(snapshot);
}
