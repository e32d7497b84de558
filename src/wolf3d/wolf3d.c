#include "wolf3d/wolf3d.h"

#include "wolf3d/editions.h"
#include "wolf3d/file_name.h"
#include "wolf3d/listing.h"

// Names what is missing as it would be spelt beside the file that is there.
static bool report_missing(const WolfFile files[WOLF_ROLES], const WolfFile *neighbour,
                           Arena *scratch, RcProblems *problems)
{
    if (!neighbour)
        return report_error(problems, in_file(NULL),
                            "there is no data file of Wolfenstein 3D, such as VSWAP.WL6");
    const char *base = wolf_base_name(neighbour->name), *first = NULL, *others = "";
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (files[role].name)
            continue;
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
    const char *edition = wolf_edition_name(files, LAYOUT_UNKNOWN, scratch);
    return edition &&
           report_error(problems, in_file(first),
                        "this file is missing from the game (recognised as %s)%s", edition, others);
}

static bool read_game(const WolfFile files[WOLF_ROLES], Assets *assets, WolfEdition *edition,
                      Arena *scratch, RcProblems *problems)
{
    WolfGame game;
    if (!wolf_game_open(&game, files, scratch, problems))
        return false;
    edition->name = wolf_edition_name(files, game.graphics.layout, assets->arena);
    edition->tags = wolf_game_tags(&game);
    return wolf_list_assets(&game, assets, scratch);
}

bool wolf_read(const WolfFile *files, int count, Assets *assets, WolfEdition *edition,
               RcProblems *problems)
{
    WolfFile by_role[WOLF_ROLES] = {0};
    const WolfFile *first = NULL;
    int roles = 0;
    for (int i = 0; i < count; i++) {
        WolfRole role = wolf_role(files[i].name);
        if (role == WOLF_NO_ROLE)
            continue;
        roles += !by_role[role].name;
        by_role[role] = files[i];
        first = first ? first : &files[i];
    }
    Arena scratch = {0};
    bool is_read = roles == WOLF_ROLES ? read_game(by_role, assets, edition, &scratch, problems)
                                       : report_missing(by_role, first, &scratch, problems);
    assets->arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return is_read && !assets->arena->failed;
}
