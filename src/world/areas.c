#include "world/areas.h"

enum { USUAL_LINKS = 128 };

// Secret walls belong to no area while they stand, so a flood stops at them as at any wall.
static bool carries_sound(const Game *game, const Cell *cell)
{
    Shape shape = game->tiles.items[cell->tile].shape;
    return shape != SHAPE_BLOCK && shape != SHAPE_DOOR;
}

static void flood(const Game *game, Grid *grid, int *queue, int start, int area)
{
    int count = 0;
    queue[count++] = start;
    grid->cells[start].area = (uint16_t)area;
    for (int next = 0; next < count; next++) {
        int x = queue[next] % grid->width, y = queue[next] / grid->width;
        for (Side side = 0; side < SIDES; side++) {
            Cell *cell = grid_cell(grid, x + side_dx(side), y + side_dy(side));
            if (cell && cell->area == NO_AREA && carries_sound(game, cell)) {
                cell->area = (uint16_t)area;
                queue[count++] = (int)(cell - grid->cells);
            }
        }
    }
}

static int number_areas(const Game *game, Grid *grid)
{
    Arena scratch = {0};
    int size = grid->width * grid->height, count = 0;
    int *queue = ARENA_NEW(&scratch, int, size);
    for (int i = 0; queue && i < size && count < NO_AREA; i++) {
        if (grid->cells[i].area == NO_AREA && carries_sound(game, &grid->cells[i]))
            flood(game, grid, queue, i, count++);
    }
    bool failed = scratch.failed;
    arena_clear(&scratch);
    return failed ? -1 : count;
}

bool areas_init(Areas *areas, Arena *arena, const Game *game, const MapDef *map, Grid *grid)
{
    *areas = (Areas){arena, map->areas ? AREAS_IN_A_PLAN : number_areas(game, grid)};
    LIST_RESERVE(arena, areas->links, USUAL_LINKS); // so that opening a door does not allocate
    return areas->count >= 0 && areas_allocate(areas) && areas->links.items;
}

bool areas_allocate(Areas *areas)
{
    areas->groups = ARENA_NEW(areas->arena, uint16_t, areas->count);
    areas->buckets = ARENA_NEW(areas->arena, int, areas->count);
    areas->hashed = 0;
    areas->grouped = false;
    return areas->groups && areas->buckets;
}

static int *bucket_of(const Areas *areas, AreaLink link)
{
    return &areas->buckets[(link.a * 31 + link.b) % areas->count];
}

static AreaLink *find_link(Areas *areas, AreaLink wanted)
{
    AreaLink *links = areas->links.items;
    while (areas->hashed < areas->links.count) {
        int *bucket = bucket_of(areas, links[areas->hashed]);
        links[areas->hashed].next = *bucket;
        *bucket = ++areas->hashed;
    }
    for (int i = *bucket_of(areas, wanted); i; i = links[i - 1].next) {
        if (links[i - 1].a == wanted.a && links[i - 1].b == wanted.b)
            return &links[i - 1];
    }
    return NULL;
}

static int group_of(uint16_t *groups, int area)
{
    while (groups[area] != area)
        area = groups[area] = groups[groups[area]];
    return area;
}

static void join(Areas *areas, AreaLink link)
{
    int first = group_of(areas->groups, link.a), second = group_of(areas->groups, link.b);
    areas->groups[first] = (uint16_t)second;
}

bool areas_link(Areas *areas, int a, int b, int change)
{
    if (a >= areas->count || b >= areas->count)
        return false;
    AreaLink wanted = {min_int(a, b), max_int(a, b)}, *found = find_link(areas, wanted);
    if (!found && (found = LIST_ADD(areas->arena, areas->links)))
        *found = wanted;
    if (found)
        found->doors = wrap_int(found->doors + change, 256);
    areas->grouped &= found && found->doors; // to part two, all must be grouped again
    if (areas->grouped)
        join(areas, wanted);
    return true;
}

bool areas_joined(Areas *areas, int a, int b)
{
    if (a >= areas->count || b >= areas->count)
        return false;
    if (!areas->grouped) {
        for (int i = 0; i < areas->count; i++)
            areas->groups[i] = (uint16_t)i;
        FOR_EACH (const AreaLink, link, areas->links) {
            if (link->doors)
                join(areas, *link);
        }
        areas->grouped = true;
    }
    return group_of(areas->groups, a) == group_of(areas->groups, b);
}
