#include "wolf3d/wolf3d.h"

#include "wolf3d/editions.h"
#include "wolf3d/file_name.h"
#include "wolf3d/listing.h"

// Names what is missing as it would be spelt beside the file that is there.
static bool report_missing(const WolfFile *const files[WOLF_ROLES], const WolfFile *neighbour,
                           Arena *scratch, RcProblems *problems)
{
    if (!neighbour)
        return report_error(problems, in_file(NULL),
                            "there is no data file of Wolfenstein 3D, such as VSWAP.WL6");
    const char *base = wolf_base_name(neighbour->name), *first = NULL, *others = "";
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (files[role])
            continue;
        char *name = arena_format(scratch, "%s.%s", wolf_role_stem(role), wolf_extension(base));
        if (!name)
            return false;
        for (char *letter = name; *base == lower_case(*base) && *letter; letter++)
            *letter = lower_case(*letter);
        if (first)
            others = arena_format(scratch, "%s%s%s", others, *others ? ", " : "; so is ", name);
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

static bool has_spear_graphics(const WolfGame *game)
{
    return game->graphics.layout == LAYOUT_SPEAR || game->graphics.layout == LAYOUT_SPEAR_DEMO;
}

static bool is_spear(const WolfGame *game)
{
    return has_spear_graphics(game) || game->sprites == &sprite_numberings[SPRITES_SPEAR];
}

static const SpriteNumbering *find_sprite_numbering(const WolfGame *game, RcProblems *problems)
{
    int count = game->swap.first_sound - game->swap.first_sprite;
    for (int i = 0; i < SPRITE_NUMBERINGS; i++) {
        if (sprite_numberings[i].count == count)
            return &sprite_numberings[i];
    }
    report_warning(problems, in_file(game->swap.file->name),
                   "no edition has %d sprites: this mod may need its own program, and show the "
                   "wrong ones here",
                   count);
    return &sprite_numberings[has_spear_graphics(game) ? SPRITES_SPEAR : SPRITES_WOLF];
}

static const char *tags_of(const WolfGame *game)
{
    WolfLayout layout = game->graphics.layout;
    if (is_spear(game))
        return layout == LAYOUT_SPEAR_DEMO ? "spear spear-demo" : "spear spear-full";
    if (layout == LAYOUT_V10)
        return "wolf shareware help v1.0";
    if (layout == LAYOUT_ID)
        return "wolf registered";
    bool has_more_endings = game->graphics.chunks.count > graphics_numberings[layout].least_chunks;
    return has_more_endings ? "wolf registered help" : "wolf shareware help";
}

static bool read_game(const WolfFile *const files[WOLF_ROLES], Assets *assets, WolfEdition *edition,
                      Arena *scratch, RcProblems *problems)
{
    WolfGame *game = ARENA_NEW(scratch, WolfGame, 1);
    if (!game || !wolf_maps_open(&game->maps, files[WOLF_MAPHEAD], files[WOLF_MAPS], problems) ||
        !wolf_swap_open(&game->swap, files[WOLF_VSWAP], problems) ||
        !wolf_graphics_open(&game->graphics, files[WOLF_VGAHEAD], files[WOLF_VGADICT],
                            files[WOLF_VGAGRAPH], scratch, problems) ||
        !wolf_sounds_open(&game->sounds, files[WOLF_AUDIOHED], files[WOLF_AUDIOT], scratch,
                          problems))
        return false;
    game->sprites = find_sprite_numbering(game, problems);
    game->palette = palette_of_game(is_spear(game));
    *edition = (WolfEdition){wolf_edition_name(files, game->graphics.layout, assets->arena),
                             tags_of(game)};
    return wolf_list_assets(game, assets, scratch);
}

bool wolf_read(const WolfFile *files, int count, Assets *assets, WolfEdition *edition,
               RcProblems *problems)
{
    const WolfFile *by_role[WOLF_ROLES] = {0}, *first = NULL;
    int roles = 0;
    for (int i = 0; i < count; i++) {
        WolfRole role = wolf_role(files[i].name);
        if (role == WOLF_NO_ROLE)
            continue;
        roles += !by_role[role];
        by_role[role] = &files[i];
        first = first ? first : &files[i];
    }
    Arena scratch = {0};
    bool is_read = roles == WOLF_ROLES ? read_game(by_role, assets, edition, &scratch, problems)
                                       : report_missing(by_role, first, &scratch, problems);
    assets->arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return is_read && !assets->arena->failed;
}
