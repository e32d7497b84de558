// What the classic rules add to a snapshot and to a trace.
#include <inttypes.h>

#include "rules/classic/classic.h"
#include "rules/inventory.h"

enum { FAR_TILE = 4096, LONG_TIME = 1 << 24 };

void classic_archive_actor(Snapshot *snapshot, Actor *actor, const Legend *triggers)
{
    (void)triggers;
    Archive *archive = snapshot->archive;
    Figure *figure = (Figure *)actor;
    archive_int(archive, &figure->tile_x, -FAR_TILE, FAR_TILE);
    archive_int(archive, &figure->tile_y, -FAR_TILE, FAR_TILE);
    archive_flag(archive, &figure->is_item);
    if (figure->is_item)
        return;
    archive_int(archive, &figure->area, 0, NO_AREA);
    archive_int(archive, &figure->heading, EAST, NO_HEADING);
    archive_int(archive, &figure->distance, -FIXED(FAR_TILE), FIXED_ONE);
    archive_int(archive, &figure->speed, 0, 2 * FIXED_ONE);
    archive_int(archive, &figure->reaction, 0, LONG_TIME);
    archive_int(archive, &figure->count, 0, UINT8_MAX);
    archive_int(archive, &figure->column, INT16_MIN, INT16_MAX);
    archive_int(archive, &figure->depth, INT32_MIN, INT32_MAX);
    archive_int(archive, &figure->marking, MARK_ALWAYS, MARK_NEVER);
    bool *flags[] = {&figure->awake,  &figure->shootable, &figure->alert,  &figure->fresh,
                     &figure->ambush, &figure->visible,   &figure->hidden, &figure->scored};
    for (int i = 0; i < COUNT_OF(flags); i++)
        archive_flag(archive, flags[i]);
}

static int pack_square(const Square *square)
{
    return square->barrier | square->holder << 2 | square->flags << 4 | square->arrow << 8;
}

static void archive_square(World *world, Square *square, Archive *archive)
{
    int bits = archive_number(archive, pack_square(square), 0, NO_HEADING << 8 | 255);
    *square =
        (Square){bits & 3, bits >> 2 & 3, bits >> 4 & 15, (uint8_t)(bits >> 8), square->actor};
    if (square->holder == HELD_BY_ACTOR)
        archive_uid(archive, &square->actor);
    if (!world->doors.count && (square->barrier == BARRIER_DOOR || square->holder == HELD_BY_DOOR))
        archive_fail(archive, "a door in it is damaged");
}

// Runs of equal squares. Those beyond a small map are walls.
static void archive_squares(World *world, Archive *archive)
{
    Classic *classic = classic_of(world);
    bool reads = archive_reads(archive);
    for (int at = 0, run = 1; at < SIDE * SIDE && archive_ok(archive); at += run) {
        Square *first = &classic->squares[at / SIDE][at % SIDE];
        for (run = 1; !reads && first->holder != HELD_BY_ACTOR && at + run < SIDE * SIDE; run++) {
            if (pack_square(first) !=
                pack_square(&classic->squares[(at + run) / SIDE][(at + run) % SIDE]))
                break;
        }
        archive_int(archive, &run, 1, SIDE * SIDE - at);
        archive_square(world, first, archive);
        for (int i = at + run - 1; reads && i >= at; i--) {
            bool inside = grid_contains(&world->grid, i % SIDE, i / SIDE);
            classic->squares[i / SIDE][i % SIDE] = inside ? *first : square_at(world, -1, -1);
        }
    }
}

static void archive_items(World *world, Archive *archive)
{
    Classic *classic = classic_of(world);
    int count = archive_number(archive, classic->items.count, 0, MAX_ITEMS);
    for (int i = 0; i < count && archive_ok(archive); i++) {
        RcUid *item = archive_reads(archive) ? LIST_ADD(&world->arena, classic->items)
                                             : &classic->items.items[i];
        if (item)
            archive_uid(archive, item);
        else
            archive_fail(archive, "out of memory");
    }
}

static void archive_classic(World *world, Archive *archive)
{
    Classic *classic = classic_of(world);
    archive_squares(world, archive);
    archive_items(world, archive);
    uint32_t low = (uint32_t)classic->connected, high = (uint32_t)(classic->connected >> 32);
    archive_bits(archive, &low);
    archive_bits(archive, &high);
    classic->connected = (uint64_t)high << 32 | low;
    archive_int(archive, &classic->crowd_limit, 0, MAX_MEMBERS);
    archive_int(archive, &classic->slide.x, -1, SIDE - 1);
    archive_int(archive, &classic->slide.y, -1, SIDE - 1);
    archive_int(archive, &classic->slide.direction, 0, SIDES - 1);
    archive_int(archive, &classic->slide.offset, 0, 63);
    archive_square(world, &classic->pushed, archive);
    archive_int(archive, &classic->sight.x, -FAR_TILE * 256, FAR_TILE * 256);
    archive_int(archive, &classic->sight.y, -FAR_TILE * 256, FAR_TILE * 256);
    archive_point(archive, &classic->kill_spot);
    archive_int(archive, &classic->turn_remainder, -999, 999);
    archive_int(archive, &classic->effort, 0, LONG_TIME);
    archive_int(archive, &classic->face_frame, 0, 2);
    archive_int(archive, &classic->face_count, 0, LONG_TIME);
    archive_int(archive, &classic->face_freeze, -RC_MAX_TICS, LONG_TIME);
    archive_int(archive, &classic->idle, 0, LONG_TIME);
}

void classic_archive_state(Snapshot *snapshot)
{
    Archive *archive = snapshot->archive;
    Classic *classic = classic_of(snapshot->world);
    IN_SECTION (archive, "classic") {
        archive_classic(snapshot->world, archive);
        if (archive->version == 1) {
            classic->is_demo = snapshot->old_flags[0];
            classic->death_cam = snapshot->old_flags[1];
        } else {
            archive_flag(archive, &classic->is_demo);
            archive_flag(archive, &classic->death_cam);
        }
    }
}

static int key_bits(const World *world)
{
    int bits = 0, keys = 0;
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        if (counter->is_key && keys < 30)
            bits |= (world->players->counters[counter->id.index] > 0) << keys++;
    }
    return bits;
}

void classic_trace(World *world, bool names, Writer *line)
{
    if (names) {
        write_format(line, "\tammo\tscore\tlives\tkeys\tweapon\tkills\tsecrets\ttreasures\trng"
                           "\talive\tactor_sum\tdoor_sum");
        return;
    }
    uint32_t alive = 0, actor_sum = 0, door_sum = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Figure *figure = pool_at(&world->actors, i);
        if (figure->shootable) {
            alive++;
            actor_sum +=
                (uint32_t)figure->actor.pose.at.x + figure->actor.pose.at.y + figure->actor.health;
        }
    }
    FOR_EACH (const Door, door, world->doors)
        door_sum += door->opening;
    const CounterDef *ammo = GAME_FIND(world->game->counters, "ammo");
    const int *counters = world->players->counters;
    write_format(line, "\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d", ammo ? counters[ammo->id.index] : 0,
                 counters[COUNTER_SCORE], counters[COUNTER_LIVES], key_bits(world),
                 counter_value(world, world->players, COUNTER_WEAPON), counters[COUNTER_KILLS],
                 counters[COUNTER_SECRETS], counters[COUNTER_TREASURE]);
    write_format(line, "\t%" PRIu32 "\t%" PRIu32 "\t%" PRIu32 "\t%" PRIu32, world->random, alive,
                 actor_sum, door_sum);
}
