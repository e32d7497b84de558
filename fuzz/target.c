#include "target.h"

#include <stdio.h>
#include <stdlib.h>

#include "author/files.h"
#include "exercise.h"

const Target *const targets[] = {
    &save_target,    &definitions_target, &pack_target,     &wolfenstein_target,
    &replay_target,  &tiled_target,       &demo_target,     &wav_target,
    &article_target, &scores_target,      &settings_target, &zip_target,
    &script_target,  &shops_target,       &program_target,  NULL};

void seeds_add(Seeds *seeds, Writer *seed)
{
    Bytes *slot = LIST_ADD(&seeds->arena, seeds->list);
    if (slot)
        *slot = (Bytes){arena_copy(&seeds->arena, seed->data, seed->size), seed->size};
    writer_free(seed);
}

Seeds target_seeds(const Target *target)
{
    Seeds seeds = {0};
    const char *folder = path_join(&seeds.arena, SOURCE_FOLDER "/fuzz/seeds", target->name);
    FileNames names = folder_list(&seeds.arena, folder);
    FOR_EACH (const char *, name, names) {
        Bytes file = test_read_file(&seeds.arena, path_join(&seeds.arena, folder, *name));
        Writer copy = {0};
        write_bytes(&copy, file.data, file.size);
        seeds_add(&seeds, &copy);
    }
    if (target->make_seeds)
        target->make_seeds(&seeds);
    return seeds;
}

void loaded_free(Loaded *loaded)
{
    rc_replay_close(loaded->replay);
    world_free(loaded->world);
    rc_game_close(loaded->own_game);
    arena_clear(&loaded->arena);
}

bool target_run(const Target *target, Bytes input, RcProblems *problems)
{
    Loaded loaded = {0};
    bool is_loaded = target->load(input, &loaded, problems);
    if (!is_loaded && !problems->errors) {
        fputs("The input was refused with no message.\n", stderr);
        abort();
    }
    if (is_loaded)
        exercise(&loaded);
    loaded_free(&loaded);
    return is_loaded;
}
