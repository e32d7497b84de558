// A game's folders in the host's store, which hold its saves and high scores.
//
// It writes only to its own folder. It also reads those of its former identities, and a set of maps
// reads the files of version 1 that it left among the stock game's. A file goes by its name if it
// is in the game's own folder, and otherwise by its whole path.
//
// Open one for each use, since another window may change what is stored.
#pragma once

#include "app/host.h"
#include "content/game.h"

typedef struct {
    char text[2 * LONGEST_NAME];
} StoredPath;

typedef struct {
    StoredPath path;
    bool is_stock; // the stock game's, and not this set's
} StoreFolder;

typedef LIST(Bytes) MapSets;

typedef struct {
    Arena arena; // owns all that comes back, until game_store_close
    const Host *host;
    const Game *game;
    StoredPath own;
    LIST(StoreFolder) others;
    MapSets history; // what the game's maps have been, and where
    bool is_history_stored;
} GameStore;

// Keeps letters and digits of any script, so that a name from a game cannot lead anywhere else.
StoredPath plain_path(const char *start, const char *name, const char *ending);

// Another window that opens one waits until this one is closed.
GameStore game_store_open(const Host *host, const Game *game);
void game_store_close(GameStore *store);

// The files whose names end so, the game's own first.
StoredNames game_store_list(GameStore *store, const char *ending);
// Its name without any folder.
const char *stored_name(const char *file);
// False with no problem added if there is no such file. The contents belong to `arena`.
bool game_store_read(const GameStore *store, const char *file, Arena *arena, Bytes *contents,
                     RcProblems *problems);
bool game_store_write(GameStore *store, const char *name, Bytes contents, RcProblems *problems);
bool game_store_remove(const GameStore *store, const char *file, RcProblems *problems);

// What to open a file's envelope with: a shallow copy of the game, which has the file's maps if
// they are an earlier version of its own. Many small edits can leave the two with little in common.
Game game_store_game_for(const GameStore *store, Bytes contents);
