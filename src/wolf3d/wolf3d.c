#include "wolf3d/wolf3d.h"

#include <string.h>

#include "wolf3d/editions.h"
#include "wolf3d/pairs.h"

const char *wolf_base_name(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

const char *wolf_extension(const char *name)
{
    const char *dot = strchr(wolf_base_name(name), '.');
    return dot ? dot + 1 : "";
}

bool wolf_is_named(const char *name, const char *stem)
{
    for (name = wolf_base_name(name); *stem; name++, stem++) {
        if (lower_case(*name) != lower_case(*stem))
            return false;
    }
    return *name == '.' || *name == '\0';
}

const char *wolf_role_stem(WolfRole role)
{
    static const char *const stems[WOLF_ROLES] = {"MAPHEAD", "GAMEMAPS", "VSWAP",    "VGAHEAD",
                                                  "VGADICT", "VGAGRAPH", "AUDIOHED", "AUDIOT"};
    return stems[role];
}

WolfRole wolf_role(const char *name)
{
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (wolf_is_named(name, wolf_role_stem(role)))
            return role;
    }
    return wolf_is_named(name, "MAPTEMP") ? WOLF_MAPS : WOLF_NO_ROLE;
}

// Names what is missing as it would be spelt beside the file that is there.
static bool report_missing(const WolfFile files[WOLF_ROLES], const WolfFile *neighbour,
                           Arena *scratch, RcProblems *problems)
{
    if (!neighbour)
        return report_error(problems, in_file(NULL),
                            "there is no data file of Wolfenstein 3D, such as VSWAP.WL6");
    const char *base = wolf_base_name(neighbour->name), *first = NULL, *others = "";
    int missing = 0;
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (files[role].name)
            continue;
        missing++;
        char *name = arena_format(scratch, "%s.%s", wolf_role_stem(role), wolf_extension(base));
        if (!name)
            return false;
        for (char *letter = name; *base == lower_case(*base) && *letter; letter++)
            *letter = lower_case(*letter);
        if (first)
            others =
                arena_format(scratch, "%s%s%s", others, *others ? ", " : ", along with ", name);
        else
            first = arena_format(scratch, "%.*s%s", (int)(base - neighbour->name), neighbour->name,
                                 name);
        if (scratch->failed)
            return false;
    }
    const char *edition = wolf_recognise(files, LAYOUT_UNKNOWN, NULL, scratch).name;
    return edition && report_error(problems, in_file(first),
                                   "this file is missing from the game (recognised as %s)%s%s",
                                   edition, others,
                                   missing < WOLF_ROLES / 2
                                       ? ""
                                       : "; a mod has to be played over a whole game, with --mod");
}

static bool read_game(const WolfFile files[WOLF_ROLES], const int order[WOLF_ROLES], Assets *assets,
                      WolfEdition *edition, Arena *scratch, RcProblems *problems)
{
    WolfGame game = {0};
    WolfReading reading = {files, order, &game, scratch};
    RcProblems found = {0}; // by the readers, each of which knows only its own files
    bool is_read = wolf_game_open(&game, files, scratch, &found);
    if (is_read) {
        *edition =
            wolf_recognise(files, game.graphics.layout, wolf_game_tags(&game), assets->arena);
        is_read = wolf_list_assets(&game, assets, scratch);
    }
    scratch->failed |= found.arena.failed;
    if (is_read)
        wolf_warn_of_pairs(reading, problems);
    // An error ends the reading, so it is the last.
    if (!found.errors || scratch->failed ||
        !wolf_explain_error(reading, &found.list.items[found.list.count - 1], problems))
        problems_add_all(problems, &found);
    problems_clear(&found);
    return is_read;
}

bool wolf_read(const WolfFile *files, int count, Assets *assets, WolfEdition *edition,
               RcProblems *problems)
{
    WolfFile by_role[WOLF_ROLES] = {0};
    const WolfFile *first = NULL;
    int roles = 0, order[WOLF_ROLES] = {0};
    for (int i = 0; i < count; i++) {
        WolfRole role = wolf_role(files[i].name);
        if (role == WOLF_NO_ROLE)
            continue;
        roles += !by_role[role].name;
        by_role[role] = files[i];
        order[role] = i;
        first = first ? first : &files[i];
    }
    Arena scratch = {0};
    bool is_read = roles == WOLF_ROLES
                       ? read_game(by_role, order, assets, edition, &scratch, problems)
                       : report_missing(by_role, first, &scratch, problems);
    assets->arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return is_read && !assets->arena->failed;
}
