// The files that Tiled writes.
#include "fixtures.h"
#include "mutators.h"

static bool load_tiled(Bytes input, Loaded *loaded, RcProblems *problems)
{
    fixture_write("yard.tmx", input);
    return fixture_open(text_bytes("<game><tile name='brick' wall='#800'/><actor name='rat'/>"
                                   "<tile name='door' shape='door' wall='#00f'/>"
                                   "<actor name='hero' controller='player'/>"
                                   "<map name='yard' tiled='yard.tmx'/></game>"),
                        loaded, problems);
}

const Target tiled_target = {"tiled", load_tiled, NULL, mutate_decimals};
