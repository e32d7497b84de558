// Other people's WAV and Ogg files, read and played.
#include "audio/mixer.h"
#include "audio/signal.h"
#include "author/sound_file.h"
#include "base/random.h"
#include "support/test.h"

// As SoX decodes them, mixed down to one channel.
static const struct {
    const char *name;
    int rate, frames;
    double rms;
} files[] = {
    {"bell.ogg", 44100, 6151, 2480.6},
    {"boom.wav", 22050, 13619, 15139.5},
    {"camera-shutter.ogg", 96000, 83734, 720.3},
    {"coin.wav", 22050, 18069, 4345.3},
    {"pcmwaveformat-16bit-44100Hz-mono-extra.wav", 44100, 4, 4.7},
    {"phone-outgoing-calling.ogg", 8000, 9505, 5107.3},
    {"spring.wav", 22050, 15609, 3742.5},
    {"suspend-error.ogg", 44100, 52569, 15134.0},
    {"target.ogg", 22050, 44100, 9330.9},
    {"test-44100Hz-2ch-32bit-float-le.wav", 44100, 441, 18687.7},
    {"test-44100Hz-le-1ch-4bytes.wav", 44100, 4410, 16335.2},
    {"test-8000Hz-le-2ch-1byteu.wav", 8000, 800, 16142.1},
    {"waveformatex-8bit-11025Hz-mono.wav", 11025, 4, 32768.0},
    {"waveformatextensible-24bit-192kHz-mono.wav", 192000, 4, 22010.1},
};

static Arena arena;

static Bytes file_named(const char *name)
{
    return test_read_file(&arena, test_data_path(&arena, "samples/audio/%s", name));
}

static Sound sound_named(const char *name)
{
    Sound sound;
    RcProblems problems = {0};
    if (!sound_file_read(file_named(name), name, &arena, &sound, &problems))
        fail_msg("%s: %s", name, problems.list.items[0].message);
    return sound;
}

static void every_file_decodes_as_elsewhere(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(files); i++) {
        Sound sound = sound_named(files[i].name);
        Samples mono = sound_render(&sound, FORM_SAMPLES, &arena);
        assert_int_equal(mono.rate, files[i].rate);
        assert_int_equal(mono.frames, files[i].frames);
        assert_float_equal(signal_rms((Signal){mono.data, mono.frames, 1}), files[i].rms, 1);
    }
}

static void ogg_music_repeats_exactly(void **state)
{
    (void)state;
    enum { DELAY = 128 }; // of the limiter
    Sound sound = sound_named("phone-outgoing-calling.ogg");
    Samples once = sound_render(&sound, FORM_SAMPLES, &arena);
    int16_t *stereo = ARENA_NEW(&arena, int16_t, 2 * once.frames);
    Mixer *mixer = mixer_new(once.rate);
    mixer_play_music(mixer, &sound, 1);
    mixer_render(mixer, stereo, DELAY);
    for (int round = 0; round < 3; round++) {
        mixer_render(mixer, stereo, once.frames);
        for (int i = 0; i < once.frames; i++)
            assert_int_equal(stereo[2 * i], once.data[i]);
    }
    mixer_free(mixer);
}

static void voices_go_from_one_kind_of_file_to_another(void **state)
{
    (void)state;
    enum { RATE = 22050 };
    static int16_t stereo[2 * RATE];
    Mixer *mixer = mixer_new(RATE);
    for (int i = 0; i < COUNT_OF(files); i++) {
        Sound sound = sound_named(files[i].name);
        mixer_play(mixer, &sound, 1);
        int frames = 0;
        for (; mixer_effects_playing(mixer); frames += 64)
            mixer_render(mixer, stereo, 64);
        assert_float_equal((double)frames / RATE, (double)files[i].frames / files[i].rate, 0.015);
    }
    mixer_free(mixer);
}

static void damage_gives_a_sound_or_one_message(void **state)
{
    (void)state;
    uint32_t seed = 1;
    for (int i = 0; i < COUNT_OF(files); i++) {
        Bytes whole = file_named(files[i].name);
        for (int round = 0; round < 100; round++) {
            Arena scratch = {0};
            RcProblems problems = {0};
            Sound sound;
            int size = round % 4 ? (int)whole.size : random_between(&seed, 1, (int)whole.size - 1);
            uint8_t *copy = arena_copy(&scratch, whole.data, size);
            copy[random_between(&seed, 0, min_int(size, round % 2 ? 64 : size) - 1)] ^=
                random_between(&seed, 1, 255);
            bool is_read =
                sound_file_read((Bytes){copy, size}, "file", &scratch, &sound, &problems);
            assert_int_equal(problems.list.count, !is_read);
            assert_false(is_read && *whole.data == 'O'); // Ogg has checksums
            if (is_read)
                sound_render(&sound, FORM_SAMPLES, &scratch);
            problems_clear(&problems);
            arena_clear(&scratch);
        }
    }
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_decodes_as_elsewhere),
        cmocka_unit_test(ogg_music_repeats_exactly),
        cmocka_unit_test(voices_go_from_one_kind_of_file_to_another),
        cmocka_unit_test(damage_gives_a_sound_or_one_message),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failures;
}
