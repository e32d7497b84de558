#include "rules/free/landmarks.h"

#include <stdlib.h>

#include "rules/free/budget.h"

enum { BLOCK = 16, USUAL_ENTRANTS = 64 }; // the first is in tiles

typedef struct {
    Thing *thing;
    int list, next; // the next is counted from 1
} Entrant;

typedef struct {
    int first, count;
} Listing;

struct Landmarks {
    int columns, rows;
    Listing *lists; // for the blocks, and then for the kinds
    LIST(Entrant) entrants;
};

typedef struct {
    Point at;
    const ActorDef *kind;
    Thing *best;
    int64_t least; // its distance, squared
    int work;
} Search;

void landmarks_prepare(World *world)
{
    Landmarks *all = free_of(world)->landmarks = ARENA_NEW(&world->arena, Landmarks, 1);
    if (!all)
        return;
    all->columns = (world->grid.width + BLOCK - 1) / BLOCK;
    all->rows = (world->grid.height + BLOCK - 1) / BLOCK;
    all->lists =
        ARENA_NEW(&world->arena, Listing, all->columns * all->rows + world->game->actors.count);
    LIST_RESERVE(&world->arena, all->entrants, USUAL_ENTRANTS);
}

void landmarks_clear(World *world)
{
    Landmarks *all = free_of(world)->landmarks;
    FOR_EACH (const Entrant, entrant, all->entrants)
        all->lists[entrant->list] = (Listing){0};
    all->entrants.count = 0;
}

static int list_of_cell(const World *world, int cell)
{
    int width = world->grid.width;
    return cell / width / BLOCK * free_of(world)->landmarks->columns + cell % width / BLOCK;
}

static int list_of_kind(const Landmarks *all, const ActorDef *kind)
{
    return all->columns * all->rows + kind->id.index;
}

static void enlist(World *world, Thing *thing, int list)
{
    Landmarks *all = free_of(world)->landmarks;
    Entrant *entrant = LIST_ADD(&world->arena, all->entrants);
    if (!entrant)
        return;
    *entrant = (Entrant){thing, list, all->lists[list].first};
    all->lists[list] = (Listing){all->entrants.count, all->lists[list].count + 1};
}

void landmarks_add(World *world, Thing *thing)
{
    enlist(world, thing, list_of_kind(free_of(world)->landmarks, thing->actor.def));
    enlist(world, thing, list_of_cell(world, thing->cell));
}

void landmarks_follow(World *world, Thing *thing, int from)
{
    if (list_of_cell(world, thing->cell) != list_of_cell(world, from))
        enlist(world, thing, list_of_cell(world, thing->cell));
}

int landmarks_count(const World *world, const ActorDef *kind)
{
    const Landmarks *all = free_of(world)->landmarks;
    return all->lists[list_of_kind(all, kind)].count;
}

static void search_list(const Landmarks *all, int list, Search *search)
{
    search->work += 1 + all->lists[list].count;
    for (int i = all->lists[list].first; i; i = all->entrants.items[i - 1].next) {
        Thing *thing = all->entrants.items[i - 1].thing;
        if (thing->actor.def != search->kind || !thing_is_alive(thing))
            continue;
        int64_t square = point_square(point_between(search->at, thing->actor.pose.at));
        if (!search->best || square < search->least ||
            (square == search->least &&
             thing->actor.member.place < search->best->actor.member.place))
            search->least = square, search->best = thing;
    }
}

static void search_ring(const Landmarks *all, int ring, Search *search)
{
    int column = clamp_int(fixed_floor(search->at.x) / BLOCK, 0, all->columns - 1);
    int row = clamp_int(fixed_floor(search->at.y) / BLOCK, 0, all->rows - 1);
    search->work++;
    for (int y = max_int(row - ring, 0); y <= min_int(row + ring, all->rows - 1); y++) {
        for (int x = column - ring; x <= column + ring; x += abs(y - row) == ring ? 1 : 2 * ring) {
            if (x >= 0 && x < all->columns)
                search_list(all, y * all->columns + x, search);
        }
    }
}

// It goes outwards from block to block, for as long as that is less work than to try them all.
Thing *landmarks_nearest(const World *world, Point at, const ActorDef *kind)
{
    const Landmarks *all = free_of(world)->landmarks;
    Search search = {at, kind};
    bool is_sure = false;
    for (int ring = 0; !is_sure && search.work + 8 * ring < landmarks_count(world, kind); ring++) {
        search_ring(all, ring, &search);
        int64_t covered = (int64_t)ring * BLOCK * FIXED_ONE;
        is_sure = search.best && search.least < covered * covered;
    }
    if (!is_sure)
        search_list(all, list_of_kind(all, kind), &search);
    work_add(world, search.work);
    return search.best;
}
