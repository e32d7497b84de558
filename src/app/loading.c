#include "app/loading.h"

#include <stdlib.h>

#include "app/store/pack_file.h"
#include "rules/campaign.h"

Game *game_new(RcProblems *problems)
{
    Game *game = calloc(1, sizeof *game);
    if (game)
        game->pack = (Pack){&game->arena, {&game->arena}};
    else
        report_error(problems, in_file(NULL), "out of memory");
    return game;
}

bool game_awaits_original(const Game *game)
{
    const Pack *pack = &game->pack;
    return !game->edition && pack->layers.count > 1 && node_get(pack->layers.items[1], "original");
}

static void take_wanted(Pack *pack, Node *layer, Node from)
{
    FOR_EACH (Node *const, child, from.children) {
        bool is_include = names_match((*child)->name, "include");
        Node **slot = is_include ? NULL : LIST_ADD(pack->arena, layer->children);
        if (slot)
            *slot = *child;
        else if (is_include && pack_wants(pack, *child))
            take_wanted(pack, layer, **child);
    }
}

void game_set_edition(Game *game, WolfEdition edition)
{
    game->edition = edition.name;
    game->pack.tags = edition.tags;
    game->identity = NULL;
    FOR_EACH (Node *const, layer, game->pack.layers) {
        Node all = **layer;
        (*layer)->children = (Node){0}.children;
        take_wanted(&game->pack, *layer, all);
    }
}

static const char *identify(Game *game)
{
    const char *title = arena_format(&game->arena, "%.200s", game->title);
    if (!title || !game->edition)
        return title;
    return wolf_identity((WolfEdition){game->edition, game->pack.tags}, title, &game->arena);
}

int game_first_map(const Game *game)
{
    FOR_EACH (const MapDef, map, game->maps) {
        if (map->width)
            return map->id.index;
    }
    return -1;
}

// The standard definitions alone need none.
static bool has_maps(const Game *game, RcProblems *problems)
{
    return game_first_map(game) >= 0 || game->pack.layers.count == 1 ||
           report_error(problems, node_place(game->pack.layers.items[1]), "the game has no <map>");
}

bool game_finish(Game *game, LinkOptions options, RcProblems *problems)
{
    if (!game_link(game, options, problems) || !has_maps(game, problems))
        return false;
    if (!game->identity)
        game->identity = identify(game);
    return game->identity || report_error(problems, in_file(NULL), "out of memory");
}

static bool add_original(Game *game, const WolfFile *files, int count, RcProblems *problems)
{
    WolfEdition edition = {0};
    if (!wolf_read(files, count, &game->pack.assets, &edition, problems))
        return game->arena.failed && report_error(problems, in_file(NULL), "out of memory");
    game_set_edition(game, edition);
    return true;
}

Game *game_from_pack(Bytes pack, const char *name, const WolfFile *files, int file_count,
                     RcProblems *problems)
{
    Game *game = game_new(problems);
    if (game && pack_file_read(game, pack, name, problems) &&
        (!game_awaits_original(game) || add_original(game, files, file_count, problems)) &&
        game_finish(game, (LinkOptions){rule_sets}, problems))
        return game;
    rc_game_close(game);
    return NULL;
}
