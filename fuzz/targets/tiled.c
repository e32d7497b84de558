// The files that Tiled writes, in XML or JSON. An input is a map, and then after a form feed each:
// a tileset, a template, a project and the project's object types.
#include "fixtures.h"
#include "mutators.h"

static bool load_tiled(Bytes input, Loaded *loaded, RcProblems *problems)
{
    static const char *const names[] = {"yard.tmx", "set", "template", "yard.tiled-project",
                                        "types"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes rest = bytes_from(input, '\f');
        fixture_write(names[i],
                      input.size ? (Bytes){input.data, input.size - rest.size} : text_bytes("{}"));
        input = rest.size ? (Bytes){rest.data + 1, rest.size - 1} : rest;
    }
    return fixture_open(text_bytes("<game><tile name='brick' wall='#800'/><actor name='rat'/>"
                                   "<tile name='door' shape='door' wall='#00f'/>"
                                   "<actor name='hero' controller='player'/>"
                                   "<map name='yard' tiled='yard.tmx'/>"
                                   "<map name='again' tiled='yard.tmx'/></game>"),
                        loaded, problems);
}

const Target tiled_target = {"tiled", load_tiled, NULL, mutate_decimals};
