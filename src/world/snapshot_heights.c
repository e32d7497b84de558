// The heights in a snapshot. Like the rest of the map, they are stored in full.
#include "world/snapshot.h"

enum { FURTHEST = 4 * OPEN_SKY, LONGEST_WAIT = 1 << 24 };

void snapshot_storeys(Snapshot *snapshot)
{
    Archive *archive = snapshot->archive;
    World *world = snapshot->world;
    Grid *grid = &world->grid;
    snapshot->has_heights = !archive_reads(archive) && grid->heights;
    if (archive_reads(archive)) {
        *grid = (Grid){.storeys = 1};
        world->movers.count = 0;
    } else if (!grid->heights) {
        return;
    }
    IN_OPTIONAL_SECTION (archive, "storeys") {
        snapshot->has_heights = true;
        archive_int(archive, &grid->storeys, 1, MAX_STOREYS);
        for (int storey = 1; storey < grid->storeys; storey++)
            archive_int(archive, &grid->levels[storey], -MAX_HEIGHT, MAX_HEIGHT);
        if (!world->rules->vocabulary.has_heights)
            archive_fail(archive, "its rules have no heights");
    }
}

enum { FIELDS = 6 };

static Fixed *field_of(Heights *heights, int field)
{
    Fixed *fields[FIELDS] = {&heights->floor, &heights->top,  &heights->ceiling,
                             &heights->roof,  &heights->base, &heights->surface};
    return fields[field];
}

static int differences(const Heights *a, const Heights *b)
{
    return (a->floor != b->floor) | (a->top != b->top) << 1 | (a->ceiling != b->ceiling) << 2 |
           (a->roof != b->roof) << 3 | (a->base != b->base) << 4 | (a->surface != b->surface) << 5;
}

static bool is_possible(const Heights *heights)
{
    bool is_roofed = heights->ceiling != OPEN_SKY;
    Fixed highest = max_int(max_int(heights->floor, heights->top), is_roofed ? heights->roof : 0);
    return max_int(highest, max_int(heights->base, heights->surface)) <= OPEN_SKY / 2 &&
           min_int(heights->floor, heights->top) >= BEDROCK / 2 &&
           heights->roof >= heights->ceiling;
}

// Runs of equal heights, each as what it changes of the run before.
static void archive_cell_heights(Archive *archive, Heights *cells, int size)
{
    Heights last = {0};
    for (int at = 0, run = 1; at < size && archive_ok(archive); at += run) {
        for (run = 1; !archive_reads(archive) && at + run < size; run++) {
            if (differences(&cells[at], &cells[at + run]))
                break;
        }
        archive_int(archive, &run, 1, size - at);
        int changes = archive_number(archive, differences(&cells[at], &last), 0, (1 << FIELDS) - 1);
        for (int field = 0; field < FIELDS; field++) {
            if (changes >> field & 1)
                *field_of(&last, field) =
                    archive_number(archive, *field_of(&cells[at], field), BEDROCK, OPEN_SKY);
        }
        if (archive_reads(archive) && !is_possible(&last))
            archive_fail(archive, "the heights in it are damaged");
        for (int i = at; archive_reads(archive) && i < at + run; i++)
            cells[i] = last;
    }
}

static void archive_travel(Archive *archive, Travel *travel)
{
    archive_int(archive, &travel->from, BEDROCK, OPEN_SKY);
    archive_int(archive, &travel->to, BEDROCK, OPEN_SKY);
    archive_int(archive, &travel->moved, -FURTHEST, FURTHEST);
}

static void archive_mover(Snapshot *snapshot, int index, int count)
{
    Archive *archive = snapshot->archive;
    World *world = snapshot->world;
    Site site = archive_reads(archive) ? (Site){0} : world->movers.items[index].site;
    snapshot_site(snapshot, &site);
    Mover *mover = relief_mover(world, site);
    if (!mover || mover - world->movers.items != index) {
        archive_fail(archive, "a moving floor in it is damaged");
        return;
    }
    archive_travel(archive, &mover->floor);
    archive_travel(archive, &mover->ceiling);
    bool is_roofed = grid_heights(&world->grid, site)->ceiling != OPEN_SKY;
    archive_int(archive, &mover->roof, is_roofed ? BEDROCK : OPEN_SKY,
                is_roofed ? OPEN_SKY / 2 : OPEN_SKY);
    archive_int(archive, &mover->speed, 0, MAX_HEIGHT * 2);
    archive_int(archive, &mover->manner, MOVER_RESTS, MOVER_LIFTS);
    archive_int(archive, &mover->wait, 0, LONGEST_WAIT);
    archive_int(archive, &mover->pause, 0, LONGEST_WAIT);
    archive_int(archive, &mover->damage, 0, MAX_AMOUNT);
    archive_int(archive, &mover->leader, 0, count - 1);
}

void snapshot_heights(Snapshot *snapshot)
{
    Archive *archive = snapshot->archive;
    World *world = snapshot->world;
    if (archive_reads(archive) && !relief_allocate(world)) {
        archive_fail(archive, "out of memory");
        return;
    }
    archive_cell_heights(archive, world->grid.heights, grid_size(&world->grid));
    if (archive_reads(archive) && archive_ok(archive))
        relief_print_all(world);
    int count = archive_number(archive, world->movers.count, 0, MAX_MOVERS);
    for (int i = 0; i < count && archive_ok(archive); i++)
        archive_mover(snapshot, i, count);
}
