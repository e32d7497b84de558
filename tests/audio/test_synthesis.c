// The FM chip, its player and the speaker. Exactness is shown by the original's checksums.
#include "audio/signal.h"
#include "audio/source.h"
#include "support/test.h"

enum { PEAK = 4084, HOLD = 0x20, PITCH = 580, BLOCK = 4 };

#define HERTZ (PITCH * (1 << BLOCK) * (double)OPL_RATE / (1 << 20))

static int16_t samples[OPL_RATE];
static const Signal second = {samples, OPL_RATE, 1, OPL_RATE};

// A silent modulator and a held carrier, on the last channel.
static void strike(Opl *chip, int character)
{
    opl_reset(chip);
    opl_write(chip, OPL_CHARACTER + 0x15, HOLD | character);
    opl_write(chip, OPL_ATTACK_DECAY + 0x15, 0xf0);
    opl_write(chip, OPL_SUSTAIN_RELEASE + 0x15, 0x08);
    opl_write(chip, OPL_PITCH + 8, PITCH & 255);
    opl_write(chip, OPL_KEY + 8, OPL_KEY_ON | BLOCK << 2 | PITCH >> 8);
}

static double amplitude(Opl *chip, double hertz)
{
    opl_render(chip, samples, OPL_RATE);
    return signal_amplitude(second, hertz);
}

static void a_note_has_its_pitch_and_dies_away(void **state)
{
    (void)state;
    Opl chip;
    strike(&chip, 1);
    assert_float_equal(amplitude(&chip, HERTZ), PEAK, 20);
    opl_write(&chip, OPL_LEVEL + 0x15, 8); // 6 dB
    assert_float_equal(amplitude(&chip, HERTZ), PEAK / 2.0, 20);
    assert_false(opl_is_silent(&chip));
    opl_write(&chip, OPL_KEY + 8, 0);
    opl_render(&chip, samples, OPL_RATE);
    assert_true(opl_is_silent(&chip));
}

static void an_additive_channel_gives_both_operators(void **state)
{
    (void)state;
    Opl chip;
    strike(&chip, 1);
    opl_write(&chip, OPL_FEEDBACK + 8, 1);
    opl_write(&chip, OPL_CHARACTER + 0x12, HOLD | 3);
    opl_write(&chip, OPL_ATTACK_DECAY + 0x12, 0xf0);
    assert_float_equal(amplitude(&chip, HERTZ), PEAK, 20);
    assert_float_equal(amplitude(&chip, 3 * HERTZ), PEAK, 20);
}

static void waveforms_must_be_allowed(void **state)
{
    (void)state;
    Opl chip;
    strike(&chip, 1);
    opl_write(&chip, OPL_WAVEFORM + 0x15, 2);
    assert_float_equal(amplitude(&chip, HERTZ), PEAK, 20);
    opl_write(&chip, OPL_TEST, OPL_ALLOW_WAVES);
    assert_float_equal(amplitude(&chip, HERTZ), 0, 20); // rectified, it is an octave up
}

static void tremolo_and_vibrato_can_be_deep(void **state)
{
    (void)state;
    for (int effect = 0x40; effect <= 0x80; effect *= 2) {
        Opl chip;
        strike(&chip, effect | 1);
        double shallow = amplitude(&chip, HERTZ);
        opl_write(&chip, OPL_DEPTH, effect);
        assert_true(shallow < PEAK - 20 && amplitude(&chip, HERTZ) < shallow - 100);
    }
}

static void a_song_loops_a_tick_after_its_last_record(void **state)
{
    (void)state;
    // Two records, 699 ticks apart. The last wait does not count.
    static const uint8_t song[] = {OPL_PITCH, 1, 0xbb, 2, OPL_PITCH, 2, 0xff, 0xff};
    FmPlayer player;
    fm_player_start_song(&player, (Bytes){song, sizeof song}, true);
    fm_player_render(&player, samples, OPL_RATE);
    assert_int_equal(player.chip.registers[OPL_PITCH], 2);
    fm_player_render(&player, samples, 1);
    assert_int_equal(player.chip.registers[OPL_PITCH], 1);
}

static void songs_without_time_or_records_do_not_hang(void **state)
{
    (void)state;
    static const uint8_t song[8] = {0};
    for (size_t size = 1; size <= sizeof song; size++) {
        Source source = {0};
        assert_true(source_start(&source, &(Sound){.fm_song = {song, size}}, FORM_FM, true));
        assert_int_equal(source_read(&source, samples, 1000), 1000);
    }
}

static void an_effect_that_never_dies_is_faded_out(void **state)
{
    (void)state;
    Arena arena = {0};
    Sound sound = {.fm = {{0, HOLD | 15, 0, 0, 0, 0xf0}, 4, {(const uint8_t[]){200, 200}, 2}}};
    Samples all = sound_render(&sound, FORM_FM, &arena);
    assert_in_range(all.frames, 2 * OPL_RATE, 2.1 * OPL_RATE);
    assert_true(signal_rms((Signal){all.data + OPL_RATE, 1000, 1}) > PEAK);
    assert_true(signal_rms((Signal){all.data + all.frames - 20, 20, 1}) < 20);
    assert_int_equal(sound_render(&sound, FORM_SPEAKER, &arena).frames, 0);
    arena_clear(&arena);
}

static void the_speaker_keeps_pitch_and_time(void **state)
{
    (void)state;
    Arena arena = {0};
    uint8_t steps[EFFECT_STEP_RATE] = {0};
    for (int i = 0; i < EFFECT_STEP_RATE / 2; i++)
        steps[i] = 45;
    Samples all = sound_render(&(Sound){.speaker = {steps, sizeof steps}}, FORM_SPEAKER, &arena);
    assert_int_equal(all.frames, all.rate);
    Signal tone = {all.data, all.frames / 2, 1, all.rate};
    assert_float_equal(signal_amplitude(tone, 1193182 / (60.0 * 45)) / signal_rms(tone), 4 / M_PI,
                       0.01);
    assert_true(signal_rms((Signal){all.data + all.frames / 2 + 1, all.frames / 2, 1}) == 0);
    arena_clear(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_has_its_pitch_and_dies_away),
        cmocka_unit_test(an_additive_channel_gives_both_operators),
        cmocka_unit_test(waveforms_must_be_allowed),
        cmocka_unit_test(tremolo_and_vibrato_can_be_deep),
        cmocka_unit_test(a_song_loops_a_tick_after_its_last_record),
        cmocka_unit_test(songs_without_time_or_records_do_not_hang),
        cmocka_unit_test(an_effect_that_never_dies_is_faded_out),
        cmocka_unit_test(the_speaker_keeps_pitch_and_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
