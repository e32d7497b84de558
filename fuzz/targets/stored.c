// What the engine stores for a player, and the original's demos.
#include <string.h>

#include "app/loading.h"
#include "app/replay.h"
#include "app/store/pack_file.h"
#include "app/store/save.h"
#include "app/store/settings.h"
#include "fixtures.h"
#include "mutators.h"
#include "support/fidget.h"
#include "world/snapshot.h"

// An input's first byte picks its game. Returns the rest.
static Bytes pick_game(Bytes input, Loaded *loaded)
{
    Reader reader = reader_at(input, 0);
    loaded->game = fixture_game(read_u8(&reader) % FIXTURE_GAMES);
    return read_bytes(&reader, reader_left(&reader));
}

static void add_seed(Seeds *seeds, int game, Writer *contents)
{
    Writer seed = {0};
    write_u8(&seed, (uint8_t)game);
    write_bytes(&seed, contents->data, contents->size);
    writer_free(contents);
    seeds_add(seeds, &seed);
}

// A whole save, or only its snapshot, which can then change its length freely.
static bool load_save(Bytes input, Loaded *loaded, RcProblems *problems)
{
    Save save = {.snapshot = pick_game(input, loaded)};
    if (save.snapshot.size && *save.snapshot.data == 'R' &&
        !save_read(&save, loaded->game, resealed(&loaded->arena, save.snapshot), "input.save",
                   &loaded->arena, problems))
        return false;
    loaded->world = snapshot_read(loaded->game, save.snapshot, "input.save", problems);
    return loaded->world;
}

static void make_saves(Seeds *seeds)
{
    enum { STAGES = 3, STEPS = 70 };
    for (int game = 0; game < FIXTURE_GAMES; game++) {
        World *world = test_start(fixture_game(game), 0);
        for (int stage = 0; stage < STAGES; stage++) {
            Writer snapshot = {0}, file = {0};
            for (int i = 0; i < STEPS; i++)
                test_hold(world, fidget(stage, i), 1);
            snapshot_write(world, &snapshot);
            Save save = {"Name", .thumbnail = {&(Color){OPAQUE}, 1, 1, 1},
                         .snapshot = writer_bytes(&snapshot)};
            if (!stage) {
                save_write(&save, world->game, &file);
                add_seed(seeds, game, &file);
            }
            add_seed(seeds, game, &snapshot);
        }
        world_free(world);
    }
}

const Target save_target = {"save", load_save, make_saves, mutate_archive};

static bool load_replay(Bytes input, Loaded *loaded, RcProblems *problems)
{
    Bytes file = resealed(&loaded->arena, pick_game(input, loaded));
    loaded->replay =
        rc_replay_open(loaded->game, file.data, file.size, "input", RC_DEMO_DEFAULTS, problems);
    return loaded->replay;
}

static void make_replays(Seeds *seeds)
{
    enum { STEPS = 60, TICS = 4 };
    for (int game = 0; game < FIXTURE_GAMES; game++) {
        World *world = test_start(fixture_game(game), 0);
        Recording recording = {0};
        for (int i = 0; i < STEPS; i++) {
            RcCommand command = fidget(1, TICS * i);
            recording_note(&recording, world, (RecordedStep){command, TICS}, STEPS * 2 / 3);
            world_step(world, &command, TICS);
        }
        Writer file = {0};
        recording_write(&recording, world->game, &file);
        add_seed(seeds, game, &file);
        recording_free(&recording);
        world_free(world);
    }
}

const Target replay_target = {"replay", load_replay, make_replays, mutate_archive};

static bool load_demo(Bytes input, Loaded *loaded, RcProblems *problems)
{
    loaded->game = fixture_game(CLASSIC_GAME);
    loaded->replay = replay_open_demo(loaded->game, (Demo){input, input.size % 2}, "input.lmp",
                                      RC_DEMO_DEFAULTS, problems);
    return loaded->replay;
}

static void make_demos(Seeds *seeds)
{
    enum { SIZE = 4 + 3 * 100 };
    for (uint32_t size = SIZE, random = 1; size <= SIZE + 1; size++) {
        Writer demo = {0};
        write_u32(&demo, size << 8);
        while (demo.size < size)
            write_u8(&demo, (uint8_t)random_next(&random));
        seeds_add(seeds, &demo);
    }
}

const Target demo_target = {"demo", load_demo, make_demos};

static bool load_scores(Bytes input, Loaded *loaded, RcProblems *problems)
{
    Bytes file = resealed(&loaded->arena, pick_game(input, loaded));
    Scores *scores = ARENA_NEW(&loaded->arena, Scores, 1);
    loaded->scores = scores;
    return scores && scores_read(scores, loaded->game, file, "scores", problems);
}

static void make_scores(Seeds *seeds)
{
    for (int game = 0; game < FIXTURE_GAMES; game++) {
        Scores scores = scores_new(fixture_game(game));
        scores_add(&scores, &(Score){"Zoë", 2, 3, 40000, true, true});
        Writer file = {0};
        scores_write(&scores, fixture_game(game), &file);
        add_seed(seeds, game, &file);
    }
}

const Target scores_target = {"scores", load_scores, make_scores, mutate_archive};

static bool load_settings(Bytes input, Loaded *loaded, RcProblems *problems)
{
    Settings *settings = ARENA_NEW(&loaded->arena, Settings, 1);
    if (!settings)
        return false;
    *settings = settings_default();
    settings_read(settings, input, "settings.txt", problems);
    Writer rewritten = {0};
    settings_write(settings, input, &rewritten);
    writer_free(&rewritten);
    loaded->settings = settings;
    loaded->game = fixture_game(FREE_GAME);
    loaded->world = rc_world_new(loaded->game, 0, 2, 1, problems);
    return loaded->world;
}

static void make_settings(Seeds *seeds)
{
    Settings settings = settings_default();
    Writer text = {0};
    settings_write(&settings, text_bytes("\xef\xbb\xbf# Mine\r\n\r\nfov = 90\r\nfuture = 1"),
                   &text);
    seeds_add(seeds, &text);
}

const Target settings_target = {"settings", load_settings, make_settings, mutate_decimals};

static bool load_pack(Bytes input, Loaded *loaded, RcProblems *problems)
{
    loaded->game = loaded->own_game =
        game_from_pack(resealed(&loaded->arena, input), "input.pack", NULL, 0, problems);
    return loaded->game;
}

// Nearly all of a pack would be the pixels and samples of the standard menus.
static void shrink_assets(Game *game)
{
    enum { WIDTH = 16, HEIGHT = 14, FRAMES = 8 }; // a font of one pixel a letter
    FOR_EACH (Asset *const, each, game->pack.assets.list) {
        Asset *asset = *each;
        Image *image = asset->kind == ASSET_IMAGES ? (Image *)asset->images.items : NULL;
        if (image && strstr(asset->name, "-more.png")) // its two rows of further glyphs
            image->height = 2;
        else if (image && image->width > WIDTH)
            *image = image_part(image, 0, 0, WIDTH, HEIGHT);
        if (asset->kind == ASSET_SOUND)
            asset->sound.samples.frames = FRAMES;
    }
}

static void add_pack(Seeds *seeds, const Target *source, int seed)
{
    Seeds inputs = target_seeds(source);
    Loaded loaded = {0};
    RcProblems problems = {0};
    Writer fallback = {0}, file = {0};
    assert_true(source->load(inputs.list.items[seed], &loaded, &problems));
    shrink_assets(loaded.own_game);
    static bool wanted[FALLBACK_CODES]; // clang-tidy 14 never finishes with an initialiser here
    wanted[0x308] = wanted[0x436] = wanted[0x4f53] = true;
    Fallback few = loaded.game->pack.fallback;
    few.compositions.size = 0;
    fallback_write_part(&few, wanted, &fallback);
    pack_file_write_with(loaded.game, writer_bytes(&fallback), &file);
    writer_free(&fallback);
    seeds_add(seeds, &file);
    problems_clear(&problems);
    loaded_free(&loaded);
    arena_clear(&inputs.arena);
}

static void make_packs(Seeds *seeds)
{
    add_pack(seeds, &definitions_target, 1);
    add_pack(seeds, &definitions_target, 2);
    add_pack(seeds, &tiled_target, 0);
    add_pack(seeds, &article_target, 0);
}

const Target pack_target = {"pack", load_pack, make_packs, mutate_archive};
