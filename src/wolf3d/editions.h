// Names the release that a set of files comes from, and says which releases share saves. How a file
// is read never depends on this, but follows from its own structure.
#pragma once

#include "wolf3d/catalog.h"
#include "wolf3d/wolf3d.h"

// A missing file has no name, the layout may be unknown, and the tags NULL. The edition's name may
// live in the arena.
WolfEdition wolf_recognise(const WolfFile files[WOLF_ROLES], WolfLayout layout, const char *tags,
                           Arena *arena);
// Greater for a newer release, judged by those of the files that have a name; 0 if all are
// modified.
int wolf_newness(const WolfFile files[WOLF_ROLES]);
// The releases that have this very file, as a bit for each; and the newest one's name, or NULL.
uint32_t wolf_releases_with(WolfRole role, Bytes file, const char **name);
// Whether the name is that of a release with none of its files modified.
bool wolf_is_release(const char *name);
// The same for all editions that can share saves, which are those with the same episodes.
const char *wolf_identity(WolfEdition edition, const char *title, Arena *arena);
