// Opens the page's game. The Wolfenstein page's module has originals.c in place of this.
#include "app/loading.h"
#include "module/bridge.h"
#include "module/player.h"

// Returns NULL, or else why not.
EXPORT(const char *, open, const uint8_t *pack, size_t size)
{
    RcProblems problems = {0};
    Game *game = game_from_whole_pack((Bytes){pack, size}, NULL, &problems);
    if (game)
        player_adopt(game);
    return reply_errors(&problems);
}
