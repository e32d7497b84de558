// What there is to build with: the game's own tiles and actors, and after them the shelf's, which
// are copied into the game when they are first used. It keeps one choice of each kind.
#pragma once

#include "editor/state.h"
#include "editor/views/tray/stock.h"

typedef struct Tray Tray;

Tray *tray_new(void);
void tray_free(Tray *tray);
void tray_run(Editor *editor, Box box);

// The kind that shows.
Stock tray_stock(const Editor *editor);
void tray_show(Editor *editor, Stock stock);
// Shows its kind, and chooses it. The definition is the open game's.
void tray_choose_tile(Editor *editor, const TileDef *tile);
void tray_choose_actor(Editor *editor, const ActorDef *actor);
// The same for the definition of anything that the tray has, once the document has settled.
void tray_choose_tag(Editor *editor, const Tag *definition);

// What is chosen of a kind, which may still be the shelf's. NULL if there is none.
const TileDef *tray_tile(const Editor *editor, Stock stock);
const ActorDef *tray_actor(const Editor *editor, Stock stock);
// The same as one of the open game's, which has a colour of its own if it is a tile. That may
// change and settle the document, within the step that is under way.
const TileDef *tray_take_tile(Editor *editor, Stock stock);
const ActorDef *tray_take_actor(Editor *editor, Stock stock);
// The same for the chosen sound, as a tag is to name it.
const char *tray_take_sound(Editor *editor, const Tag *tag);
