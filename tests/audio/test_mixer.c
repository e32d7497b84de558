#include <string.h>

#include "audio/mixer.h"
#include "audio/signal.h"
#include "base/random.h"
#include "support/test.h"

enum { RATE = 48000, TENTH = RATE / 10, LOUD = 12000, LEFT = 0, RIGHT = 1 };

static Arena arena;
static Mixer *mixer;
static int16_t output[2 * RATE];

static int set_up(void **state)
{
    (void)state;
    mixer = mixer_new(RATE);
    return !mixer;
}

static int tear_down(void **state)
{
    (void)state;
    mixer_free(mixer);
    arena_clear(&arena);
    return 0;
}

static Sound tone(int rate, double hertz, double seconds)
{
    int frames = (int)lrint(rate * seconds);
    int16_t *data = ARENA_NEW(&arena, int16_t, frames);
    for (int i = 0; i < frames; i++)
        data[i] = (int16_t)lrint(LOUD * cos(2 * M_PI * hertz * i / rate));
    return (Sound){.samples = {data, frames, 1, rate}};
}

static Sound beep(int period, int steps, int priority)
{
    return (Sound){.speaker = {memset(arena_alloc(&arena, steps, 1), period, steps), steps},
                   .priority = priority};
}

static Signal side(int which, int frames)
{
    return (Signal){output + which, frames, 2, RATE};
}

// Lets changes settle, then records a tenth of a second.
static Signal record(void)
{
    mixer_render(mixer, output, TENTH);
    mixer_render(mixer, output, TENTH);
    return side(LEFT, TENTH);
}

static double level(int which)
{
    return signal_rms(side(which, TENTH)) * sqrt(2) / LOUD;
}

static void every_rate_keeps_its_pitch_and_stays_clean(void **state)
{
    (void)state;
    int rates[] = {7042, 8000, 11025, 22050, 44100, 48000, 49716, 96000, 192000, MAX_SAMPLE_RATE};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        int hertz = min_int(rates[i], RATE) * 38 / 1000 * 10; // near the top, where it is hardest
        Sound sound = tone(rates[i], hertz, 0.3);
        mixer_stop_effects(mixer);
        mixer_play(mixer, &sound, 1);
        Signal heard = record();
        assert_float_equal(signal_amplitude(heard, hertz), LOUD, LOUD * 0.01);
        assert_true(signal_noise(heard, hertz) < signal_rms(heard) / 3000); // 70 dB
    }
}

static void what_is_too_high_does_not_fold_back(void **state)
{
    (void)state;
    for (int hertz = 25000; hertz < 96000; hertz += 11000) {
        Sound sound = tone(192000, hertz, 0.3);
        mixer_stop_effects(mixer);
        mixer_play(mixer, &sound, 1);
        assert_true(signal_rms(record()) < LOUD / 3000.0);
    }
}

static void the_extreme_rates_meet(void **state)
{
    (void)state;
    assert_null(mixer_new(7999));
    int pairs[][2] = {{MAX_SAMPLE_RATE, 8000}, {MIN_SAMPLE_RATE, 192000}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        mixer_free(mixer);
        mixer = mixer_new(pairs[i][1]);
        Sound sound = tone(pairs[i][0], 80, 3);
        mixer_play(mixer, &sound, 1);
        record();
        Signal heard = record();
        heard.rate = pairs[i][1];
        assert_float_equal(signal_amplitude(heard, 80), LOUD, LOUD * 0.01);
    }
}

static void a_sound_is_heard_from_where_it_is(void **state)
{
    (void)state;
    Sound sound = tone(8000, 500, 3);
    mixer_listen(mixer, 10, 10, 0);
    mixer_play_at(mixer, &sound, 1, 10, 7); // to the north
    record();
    assert_true(level(LEFT) > 3 * level(RIGHT));
    mixer_listen(mixer, 10, 10, 180);
    record();
    assert_true(level(RIGHT) > 3 * level(LEFT));
    mixer_listen(mixer, 13, 7, 90); // now it is to the west
    record();
    assert_true(level(LEFT) > 3 * level(RIGHT));

    float distances[] = {0, 1, 9, 25}, levels[] = {1, 1, 0.5f, 0.25f};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        mixer_listen(mixer, 10, 7 + distances[i], 90);
        record();
        assert_float_equal(level(LEFT), levels[i], 0.01);
        assert_float_equal(level(RIGHT), levels[i], 0.01);
    }
}

static void stereo_keeps_its_sides_unless_placed(void **state)
{
    (void)state;
    Sound sound = tone(2 * RATE, 500, 1);
    for (int i = 0; i < sound.samples.frames; i += 2)
        ((int16_t *)sound.samples.data)[i] = 0;
    sound.samples = (Samples){sound.samples.data, RATE, 2, RATE};
    mixer_play(mixer, &sound, 1);
    record();
    assert_true(level(LEFT) == 0 && level(RIGHT) > 0.99);
    mixer_stop_effects(mixer);
    mixer_play_at(mixer, &sound, 1, 0, 0);
    record();
    assert_float_equal(level(LEFT), 0.5, 0.01);
}

static void no_change_makes_a_step(void **state)
{
    (void)state;
    Sound steady = tone(RATE, 0, 2);
    mixer_play_at(mixer, &steady, 1, 0, -1);
    record();
    int16_t *at = output;
    for (int change = 0; change < 6; change++, at += 2 * TENTH) {
        mixer_render(mixer, at, TENTH);
        mixer_listen(mixer, 0, 0, change < 1 ? 180 : 0);
        mixer_pause(mixer, change == 2);
        if (change == 4)
            mixer_stop_effects(mixer);
    }
    assert_true(output[0] == LOUD && at[-2] == 0);
    assert_true(signal_largest_step(side(LEFT, 2 * TENTH)) < LOUD / 500);
    assert_true(signal_largest_step(side(LEFT, 6 * TENTH)) < LOUD / 100);
}

static void many_loud_sounds_are_turned_down_and_not_clipped(void **state)
{
    (void)state;
    Sound rumble = tone(8000, 50, 1), after = tone(8000, 500, 3);
    for (int i = 0; i < MIXER_VOICES; i++)
        mixer_play(mixer, &rumble, 1);
    mixer_render(mixer, output, TENTH);
    for (int i = 0; i < 2 * TENTH; i++)
        assert_in_range(output[i] + 32001, 0, 2 * 32001);
    mixer_render(mixer, output, 6 * TENTH);
    Signal heard = record();
    assert_true(signal_amplitude(heard, 50) > 30000 && signal_noise(heard, 50) < 100);

    mixer_play(mixer, &after, 1);
    mixer_render(mixer, output, RATE);
    record();
    assert_float_equal(level(LEFT), 1, 0.01);
}

static void the_oldest_of_the_lowest_gives_way(void **state)
{
    (void)state;
    Sound sounds[MIXER_VOICES + 2];
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sounds[i] = tone(8000, 100 + 50 * i, 0.3);
        sounds[i].priority = i == 0 ? 2 : i <= MIXER_VOICES ? 1 : 0;
        mixer_play(mixer, &sounds[i], 0.01f);
    }
    Signal heard = record();
    for (int i = 0; i < COUNT_OF(sounds); i++)
        assert_int_equal(signal_amplitude(heard, 100 + 50 * i) > 100, i != 1 && i <= MIXER_VOICES);
}

static bool hears_beep(int period)
{
    return signal_amplitude(side(LEFT, TENTH), 1193182 / (60.0 * period)) > 1000;
}

static void synthesised_effects_share_a_voice_by_priority(void **state)
{
    (void)state;
    Sound first = beep(20, 70, 50), lesser = beep(30, 70, 49), equal = beep(45, 70, 50);
    mixer_play(mixer, &first, 1);
    mixer_play(mixer, &lesser, 1);
    record();
    assert_true(hears_beep(20) && !hears_beep(30));
    mixer_play(mixer, &equal, 1);
    record();
    assert_true(hears_beep(45) && !hears_beep(20) && mixer_effects_playing(mixer));
    mixer_render(mixer, output, 4 * TENTH);
    assert_false(mixer_effects_playing(mixer));
    mixer_play(mixer, &lesser, 1);
    record();
    assert_true(hears_beep(30));
}

static void the_chosen_form_plays_or_the_next_best(void **state)
{
    (void)state;
    Sound all = tone(8000, 1500, 1), recorded = all;
    all.speaker = beep(20, 140, 0).speaker;
    all.fm = (FmEffect){{0, 0x21, 0, 0, 0, 0xf0, 0, 0x0f}, 7, all.speaker};
    Sound unrecorded = {.fm = all.fm, .speaker = all.speaker};
    const struct {
        SoundForm form;
        const Sound *sound;
        double hertz;
    } cases[] = {{FORM_SAMPLES, &all, 1500},
                 {FORM_FM, &all, 121.4},
                 {FORM_SPEAKER, &all, 994.3},
                 {FORM_SAMPLES, &unrecorded, 121.4},
                 {FORM_SPEAKER, &recorded, 1500}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        mixer_stop_effects(mixer);
        mixer_configure(mixer, (MixerOptions){1, 1, cases[i].form});
        mixer_play(mixer, cases[i].sound, 1);
        Signal heard = record();
        assert_true(signal_amplitude(heard, cases[i].hertz) > signal_rms(heard));
    }
    mixer_stop_effects(mixer);
    mixer_play(mixer, &(Sound){0}, 1);
    mixer_play(mixer, NULL, 1);
    assert_false(mixer_effects_playing(mixer));
}

static void music_loops_without_a_seam_at_its_own_volume(void **state)
{
    (void)state;
    Sound loop = tone(8000, 500, 0.002), effect = tone(8000, 700, 1);
    mixer_configure(mixer, (MixerOptions){0.25f, 0.5f});
    mixer_play_music(mixer, &loop, 0.8f);
    Signal heard = record();
    assert_true(signal_noise(heard, 500) < 3 && !mixer_effects_playing(mixer));
    mixer_play(mixer, &effect, 1);
    assert_float_equal(signal_amplitude(record(), 500), 0.4 * LOUD, 20);
    assert_float_equal(signal_amplitude(record(), 700), 0.25 * LOUD, 20);
    mixer_stop_effects(mixer);
    assert_true(signal_rms(record()) > 1000);
    mixer_play_music(mixer, NULL, 1);
    arena_clear(&arena); // what has been stopped is not read again
    assert_true(signal_rms(record()) == 0);
}

static void a_pause_holds_what_was_playing(void **state)
{
    (void)state;
    Sound held = tone(8000, 500, 0.3), click = tone(8000, 700, 0.3);
    mixer_play(mixer, &held, 1);
    mixer_pause(mixer, true);
    mixer_play(mixer, &click, 1);
    mixer_pause(mixer, true);
    assert_true(signal_amplitude(record(), 700) > 0.99 * LOUD &&
                signal_amplitude(side(LEFT, TENTH), 500) < 2);
    mixer_render(mixer, output, RATE);
    assert_false(mixer_effects_playing(mixer));
    mixer_pause(mixer, false);
    assert_true(signal_amplitude(record(), 500) > 0.99 * LOUD);
}

static void the_size_of_calls_does_not_matter(void **state)
{
    (void)state;
    static int16_t pieces[2 * TENTH];
    Sound sound = tone(7042, 440, 0.05);
    Mixer *other = mixer_new(RATE);
    mixer_play_at(mixer, &sound, 3, 2, 1);
    mixer_play_at(other, &sound, 3, 2, 1);
    mixer_play_at(other, &sound, NAN, NAN, INFINITY); // is silent
    mixer_render(mixer, output, TENTH);
    uint32_t seed = 1;
    for (int done = 0, count; done < TENTH; done += count) {
        count = min_int(TENTH - done, random_between(&seed, 0, 300));
        mixer_render(other, pieces + 2 * done, count);
    }
    mixer_free(other);
    assert_true(level(LEFT) > 0.1);
    assert_memory_equal(output, pieces, sizeof pieces);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_rate_keeps_its_pitch_and_stays_clean),
        TEST(what_is_too_high_does_not_fold_back),
        TEST(the_extreme_rates_meet),
        TEST(a_sound_is_heard_from_where_it_is),
        TEST(stereo_keeps_its_sides_unless_placed),
        TEST(no_change_makes_a_step),
        TEST(many_loud_sounds_are_turned_down_and_not_clipped),
        TEST(the_oldest_of_the_lowest_gives_way),
        TEST(synthesised_effects_share_a_voice_by_priority),
        TEST(the_chosen_form_plays_or_the_next_best),
        TEST(music_loops_without_a_seam_at_its_own_volume),
        TEST(a_pause_holds_what_was_playing),
        TEST(the_size_of_calls_does_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
