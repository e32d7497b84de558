#include "wolf3d/game.h"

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

// Each group of files is read by its own structure, so these do load together.
static void warn_of_two_games(const WolfGame *game, RcProblems *problems)
{
    static const char *const names[] = {"Wolfenstein 3D", "Spear of Destiny"};
    const WolfFile *others[] = {game->swap.file, game->sounds.chunks.file};
    bool is_spears[] = {game->sprites == &sprite_numberings[SPRITES_SPEAR],
                        game->sounds.numbering == &spear_sound_numbering};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (is_spears[i] != has_spear_graphics(game))
            report_warning(problems, in_file(others[i]->name),
                           "this file is for %s, but %s is for %s", names[is_spears[i]],
                           game->graphics.chunks.file->name, names[!is_spears[i]]);
    }
}

const char *wolf_game_tags(const WolfGame *game)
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

bool wolf_game_open(WolfGame *game, const WolfFile files[WOLF_ROLES], Arena *scratch,
                    RcProblems *problems)
{
    if (!wolf_maps_open(&game->maps, &files[WOLF_MAPHEAD], &files[WOLF_MAPS], problems) ||
        !wolf_swap_open(&game->swap, &files[WOLF_VSWAP], problems) ||
        !wolf_graphics_open(&game->graphics, &files[WOLF_VGAHEAD], &files[WOLF_VGADICT],
                            &files[WOLF_VGAGRAPH], scratch, problems) ||
        !wolf_sounds_open(&game->sounds, &files[WOLF_AUDIOHED], &files[WOLF_AUDIOT], scratch,
                          problems))
        return false;
    game->sprites = find_sprite_numbering(game, problems);
    warn_of_two_games(game, problems);
    game->palette = palette_of_game(is_spear(game));
    return true;
}
