// The public face of a game.
#include <stdlib.h>
#include <string.h>

#include "content/game.h"
#include "content/mosaic.h"

void rc_game_close(RcGame *game)
{
    if (!game)
        return;
    backlog_close(game->pack.assets.backlog);
    arena_clear(&game->arena);
    free(game);
}

const char *rc_game_title(const RcGame *game)
{
    return game->title;
}

int rc_game_map_count(const RcGame *game)
{
    return game->maps.count;
}

const char *rc_game_map_name(const RcGame *game, int map)
{
    bool is_there = map >= 0 && map < game->maps.count && game->maps.items[map].width;
    return is_there ? game->maps.items[map].id.name : NULL;
}

int rc_game_find_map(const RcGame *game, const char *name)
{
    const MapDef *named = GAME_FIND(game->maps, name);
    size_t digits = strspn(name, "0123456789");
    bool is_number = digits > 0 && digits < 9 && !name[digits];
    int map = named ? named->id.index : is_number ? (int)strtol(name, NULL, 10) - 1 : -1;
    return rc_game_map_name(game, map) ? map : -1;
}

int rc_game_find_item(const RcGame *game, const char *name)
{
    const CounterDef *counter = GAME_FIND(game->counters, name);
    return counter && counter->label ? counter->id.index : -1;
}
