// Warns of the walls and sprites that the maps use but the player's files lack.
#include "content/link/linker.h"

enum { MOST_NAMED = 6 };

typedef struct {
    Linker *linker;
    const char *names;
    int count;
} Gaps;

static bool has_gap(Images images)
{
    for (int i = 0; i < images.count; i++) {
        if (!images.items[i].width)
            return true;
    }
    return false;
}

static void note(Gaps *gaps, const Id *id)
{
    if (gaps->names && gaps->count++ < MOST_NAMED)
        gaps->names = arena_format(&gaps->linker->scratch, "%s%s%s", gaps->names,
                                   *gaps->names ? ", " : "", id->name);
}

static void check_tile(Gaps *gaps, const TileDef *tile)
{
    if (has_gap(tile->faces[SIDE_NORTH]) || has_gap(tile->faces[SIDE_EAST]))
        note(gaps, &tile->id);
}

static void check_actor(Gaps *gaps, const ActorDef *actor)
{
    bool lacks = false;
    FOR_EACH (const State, state, actor->states)
        lacks |= has_gap(state->sprite);
    if (lacks)
        note(gaps, &actor->id);
}

static const char *file_of_walls(const Game *game)
{
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        if ((*asset)->group && names_match((*asset)->group, "walls"))
            return (*asset)->file;
    }
    return NULL;
}

void warn_of_gaps(Linker *linker)
{
    const Game *game = linker->game;
    const char *file = file_of_walls(game);
    bool *tiles = ARENA_NEW(&linker->scratch, bool, game->tiles.count);
    bool *actors = ARENA_NEW(&linker->scratch, bool, game->actors.count);
    if (!file || !tiles || !actors)
        return;
    FOR_EACH (const MapDef, map, game->maps) {
        for (int i = 0; i < map->width * map->height; i++)
            tiles[map->tiles[i]] = true;
        FOR_EACH (const Spawn, spawn, map->spawns) {
            if (spawn->actor)
                actors[spawn->actor->id.index] = true;
        }
    }
    Gaps gaps = {linker, ""};
    FOR_EACH (const TileDef, tile, game->tiles) {
        if (tiles[tile->id.index])
            check_tile(&gaps, tile);
    }
    FOR_EACH (const ActorDef, actor, game->actors) {
        if (actors[actor->id.index])
            check_actor(&gaps, actor);
    }
    if (gaps.count && gaps.names)
        report_warning(linker->problems, in_file(file),
                       "there is no picture for %s%s; such a wall is drawn chequered, and such a "
                       "sprite left out",
                       gaps.names, gaps.count > MOST_NAMED ? " and others" : "");
}
