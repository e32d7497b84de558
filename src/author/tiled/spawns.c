// The <spawn>s that are made of painted tiles and of objects.
#include <math.h>

#include "author/tiled/reader.h"

static void set_spot(Tiled *tiled, Node *spawn, Spot at)
{
    node_set(tiled, spawn, "at",
             arena_format(&tiled->scratch, "%s,%s", tiled_decimal(tiled, at.x - tiled->bounds.x),
                          tiled_decimal(tiled, at.y - tiled->bounds.y)));
}

Node *spawn_add(Tiled *tiled, const Node *origin, const char *actor, Standing standing)
{
    if (tiled->owner->children.count > 2 * MAX_SPAWNS) { // the linker has the exact word
        tiled_error(tiled, node_place(tiled->map), "beyond the limit of %d actors", MAX_SPAWNS);
        return NULL;
    }
    Node *spawn = node_add(tiled, tiled->owner, "spawn", origin);
    node_set(tiled, spawn, "actor", actor);
    set_spot(tiled, spawn, standing.shown);
    storey_state(tiled, spawn, standing.storey);
    bool is_moved = standing.shown.x != standing.placed.x || standing.shown.y != standing.placed.y;
    MovedSpawn *moved = spawn && is_moved ? LIST_ADD(&tiled->scratch, tiled->moved) : NULL;
    if (moved)
        *moved = (MovedSpawn){spawn, standing};
    return spawn;
}

// It rounds as set_spot does.
static bool is_free(const Tiled *tiled, Spot at, int storey)
{
    Rect bounds = tiled->bounds;
    double x = floor(at.x - bounds.x + 0.00005), y = floor(at.y - bounds.y + 0.00005);
    return x >= 0 && x < bounds.width && y >= 0 && y < bounds.height &&
           !cell_is_wall(tiled, (int)x, (int)y, storey);
}

void spawns_settle(Tiled *tiled)
{
    FOR_EACH (const MovedSpawn, moved, tiled->moved) {
        Standing standing = moved->standing;
        if (is_free(tiled, standing.shown, standing.storey) ||
            !is_free(tiled, standing.placed, standing.storey))
            continue;
        set_spot(tiled, moved->spawn, standing.placed);
        report_warning(
            tiled->problems, node_place(moved->spawn),
            "the middle of \"%.100s\" is in a wall or outside the map, so it stands at %s",
            node_get(moved->spawn, "actor"), node_get(moved->spawn, "at"));
    }
}
