#include "app/loading.h"

#include "app/input/own_keys.h"
#include <stdlib.h>
#include <string.h>

#include "app/store/pack_file.h"
#include "content/mosaic.h"
#include "rules/campaign.h"
#include "rules/original_maps.h"
#include "script/scripts.h"
#include "wolf3d/editions.h"
#include "wolf3d/map_set.h"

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
    return !game->edition && pack->layers.count > 1 &&
           node_says_yes(pack->layers.items[1], "original");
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

static WolfEdition edition_of(const Game *game)
{
    return (WolfEdition){game->edition, game->pack.tags, game->stock_maps};
}

bool game_locate_maps(Game *game, const char *place, RcProblems *problems)
{
    if (game->edition && place)
        game->map_set = map_set_describe(game, edition_of(game), place);
    return (place && !game->arena.failed) || report_error(problems, in_file(NULL), "out of memory");
}

void game_set_edition(Game *game, WolfEdition edition)
{
    game->edition = edition.name;
    game->pack.tags = edition.tags;
    game->stock_maps = edition.stock_maps;
    game->identity = NULL;
    game->former_identities.count = 0;
    FOR_EACH (Node *const, layer, game->pack.layers) {
        Node all = **layer;
        (*layer)->children = (Node){0}.children;
        take_wanted(&game->pack, *layer, all);
    }
}

GameTitles game_former_titles(const Game *game, Arena *arena)
{
    GameTitles titles = {0};
    for (const char *rest = game->was ? game->was : ""; *rest; rest += *rest == '|') {
        rest += strspn(rest, BLANKS);
        size_t length = strcspn(rest, "|"), kept = length;
        while (kept && strchr(BLANKS, rest[kept - 1]))
            kept--;
        const char *title = kept ? arena_string(arena, rest, kept) : NULL;
        const char **slot = title ? LIST_ADD(arena, titles) : NULL;
        if (slot)
            *slot = title;
        rest += length;
    }
    return titles;
}

static const char *identity_under(Game *game, WolfEdition edition, const char *title)
{
    title = arena_format(&game->arena, "%.200s", title);
    return title && edition.name ? wolf_identity(edition, title, &game->arena) : title;
}

static void add_former_identity(Game *game, const char *identity)
{
    bool is_new = identity && game->identity && strcmp(identity, game->identity) != 0;
    const char **slot = is_new ? LIST_ADD(&game->arena, game->former_identities) : NULL;
    if (slot)
        *slot = identity;
}

static void identify(Game *game)
{
    WolfEdition edition = edition_of(game);
    game->identity = identity_under(game, edition, game->title);
    GameTitles titles = game_former_titles(game, &game->arena);
    FOR_EACH (const char *, title, titles)
        add_former_identity(game, identity_under(game, edition, *title));
    // In files of version 1, any modified file gave Spear of Destiny another identity.
    edition.stock_maps = NULL;
    add_former_identity(game, identity_under(game, edition, game->title));
}

static bool append_mod(Game *game, const char **identity, const char *mod)
{
    const char *both = arena_format(&game->arena, "%s + %s", *identity, mod);
    *identity = both ? arena_format(&game->arena, "%.200s", both) : NULL;
    return *identity;
}

bool game_add_mod_to_identity(Game *game, const char *mod)
{
    FOR_EACH (const char *, former, game->former_identities) {
        if (!append_mod(game, former, mod))
            return false;
    }
    return append_mod(game, &game->identity, mod);
}

int game_first_map(const Game *game)
{
    FOR_EACH (const MapDef, map, game->maps) {
        if (map->width)
            return map->id.index;
    }
    return -1;
}

bool map_is_for_lab(const MapDef *map)
{
    return names_match(map->id.name, "ray-lab") || names_match(map->id.name, LAB_YARD);
}

// The standard definitions alone need none.
static bool has_maps(const Game *game, RcProblems *problems)
{
    return game_first_map(game) >= 0 || game->pack.layers.count == 1 ||
           report_error(problems, node_place(game->pack.layers.items[1]), "the game has no <map>");
}

bool game_finish(Game *game, LinkOptions options, RcProblems *problems)
{
    if (!game_link(game, options, problems) || !has_maps(game, problems) ||
        !check_actions(game, problems) || !scripts_link(game, problems))
        return false;
    if (!backlog_is_sound(game->pack.assets.backlog, problems)) // as far as linking has read it
        return false;
    warn_of_original_maps(game, problems);
    if (!game->identity)
        identify(game);
    return !game->arena.failed || report_error(problems, in_file(NULL), "out of memory");
}

static bool add_original(Game *game, const WolfFile *files, int count, RcProblems *problems)
{
    WolfEdition edition = {0};
    if (!wolf_read(files, count, &game->pack.assets, &edition, problems))
        return game->arena.failed && report_error(problems, in_file(NULL), "out of memory");
    game_set_edition(game, edition);
    return true;
}

// Closes the game if it cannot be played. A page is one place, whatever is dropped on it.
static Game *finish_pack(Game *game, bool is_read, RcProblems *problems)
{
    if (is_read && game_finish(game, (LinkOptions){rule_sets}, problems) &&
        game_locate_maps(game, "", problems))
        return game;
    rc_game_close(game);
    return NULL;
}

Game *game_from_whole_pack(Bytes pack, const char *name, RcProblems *problems)
{
    Game *game = game_new(problems);
    return finish_pack(game, game && pack_file_read(game, pack, name, problems), problems);
}

Game *game_from_pack(Bytes pack, const char *name, const WolfFile *files, int file_count,
                     RcProblems *problems)
{
    Game *game = game_new(problems);
    bool is_read = game && pack_file_read(game, pack, name, problems) &&
                   (!game_awaits_original(game) || add_original(game, files, file_count, problems));
    return finish_pack(game, is_read, problems);
}
