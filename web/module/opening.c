// Opens the page's game, with the player's own files if it needs any.
#include "app/loading.h"
#include "module/bridge.h"
#include "module/player.h"

static WolfFile offered[WOLF_ROLES]; // for the next game to be opened

EXPORT(int, file_role, const char *name)
{
    return wolf_role(name) == WOLF_NO_ROLE ? -1 : (int)wolf_role(name);
}

// The page keeps both until it has called `open`.
EXPORT(void, offer_file, const char *name, const uint8_t *data, size_t size)
{
    if (wolf_role(name) != WOLF_NO_ROLE)
        offered[wolf_role(name)] = (WolfFile){name, {data, size}};
}

// Returns NULL, or else why the last game stays open.
EXPORT(const char *, open, const uint8_t *pack, size_t size)
{
    WolfFile files[WOLF_ROLES];
    int count = 0;
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        files[count] = offered[role];
        count += files[count].name != NULL;
        offered[role] = (WolfFile){0};
    }
    RcProblems problems = {0};
    Game *game = game_from_pack((Bytes){pack, size}, NULL, files, count, &problems);
    if (game)
        player_adopt(game);
    return reply_errors(&problems);
}

EXPORT(const char *, edition, void)
{
    return player_game()->edition;
}
