// Ogg files as editors and converters leave them, decoded beside oggdec and looped frame for frame.
#include <stdlib.h>
#include <string.h>

#include "app/store/pack_file.h"
#include "audio/mixer.h"
#include "audio/signal.h"
#include "author/files.h"
#include "author/sound_file.h"
#include "support/games.h"
#include "support/oggs.h"

#define TEXT(...) arena_format(&folder.arena, __VA_ARGS__)

enum { RATE = 22050, FRAMES = 3 * RATE };

static TestFolder folder;
static RcProblems problems;
static Bytes sweep;     // in stereo, with bursts that make the encoder use both sizes of block
static Samples decoded; // from that, by oggdec

// The command writes to `out`.
static Bytes made_by(const char *command)
{
    assert_int_equal(system(TEXT("cd '%s' && %s", folder.path, command)), 0);
    return test_read_file(&folder.arena, TEXT("%s/out", folder.path));
}

static Sound read_sound(Bytes file)
{
    Sound sound;
    problems_clear(&problems);
    if (!sound_file_read(file, "a.ogg", &folder.arena, &sound, &problems))
        fail_msg("%s", test_problem_text(&folder.arena, &problems));
    return sound;
}

static Bytes changed(OggChanges changes)
{
    return test_ogg_changed(&folder.arena, sweep, changes);
}

static void expect_one_problem(const char *words)
{
    if (problems.list.count != !!words || (words && !strstr(problems.list.items->message, words)))
        fail_msg("expected \"%s\", not: %s", words, test_problem_text(&folder.arena, &problems));
}

static void expect_refusal(Bytes file, const char *cause)
{
    problems_clear(&problems);
    assert_false(sound_file_read(file, "a.ogg", &folder.arena, &(Sound){0}, &problems));
    expect_one_problem(cause);
}

// Every sound is played by the same source, as in a mixer.
static Source source;

static Samples play(const Sound *sound, bool loops, int frames)
{
    int16_t *samples = ARENA_NEW(&folder.arena, int16_t, 2 * frames);
    assert_true(source_start(&source, sound, FORM_SAMPLES, loops));
    return (Samples){samples, source_read(&source, samples, frames), source.channels, source.rate};
}

static void expect_frame(Samples played, int frame, int of_sweep)
{
    for (int side = 0; side < 2; side++) {
        if (abs(played.data[2 * frame + side] - decoded.data[2 * of_sweep + side]) > 1)
            fail_msg("frame %d is not the sweep's %d", frame, of_sweep);
    }
}

static void expect_sweep_from(Bytes file, int first)
{
    Sound sound = read_sound(file);
    Samples played = play(&sound, false, 2 * FRAMES);
    assert_int_equal(played.frames, FRAMES - first);
    for (int i = 0; i < played.frames; i++)
        expect_frame(played, i, first + i);
}

static void expect_loop(const Sound *sound, int trimmed, int start, int end)
{
    Samples played = play(sound, true, 3 * FRAMES);
    assert_int_equal(played.frames, 3 * FRAMES);
    for (int i = 0; i < played.frames; i++)
        expect_frame(played, i, trimmed + (i < end ? i : start + (i - end) % (end - start)));
}

static void a_file_decodes_as_elsewhere_however_it_is_laid_out(void **state)
{
    (void)state;
    expect_sweep_from(sweep, 0);
    expect_sweep_from(changed((OggChanges){.page_packets = 1}), 0);
    expect_sweep_from(changed((OggChanges){.page_packets = 1000}), 0);
    expect_one_problem(NULL);
}

static void cover_art_is_passed_over(void **state)
{
    (void)state;
    expect_sweep_from(changed((OggChanges){.beside = "\x80theora"}), 0);
    expect_one_problem(NULL);
    Sound sound = read_sound(changed((OggChanges){
        TEXT("METADATA_BLOCK_PICTURE=%0300000d\nLOOPSTART=5", 0), .beside = "\x80theora"}));
    expect_loop(&sound, 0, 5, FRAMES);
}

static void a_cut_file_starts_where_it_was_cut(void **state)
{
    (void)state;
    expect_sweep_from(changed((OggChanges){.shift = -37, .page_packets = 2}), 37);
    expect_sweep_from(changed((OggChanges){.shift = -5000, .page_packets = 40}), 5000);
    expect_sweep_from(changed((OggChanges){.shift = -5000, .page_packets = 3}), 5000);
    expect_sweep_from(changed((OggChanges){.shift = 1000000}), 0); // as a recorded broadcast
    Sound sound = read_sound(
        changed((OggChanges){"LOOPSTART=10\nLOOPEND=9000", .shift = -5000, .page_packets = 40}));
    expect_loop(&sound, 5000, 10, 9000);
}

static void loop_points_count_however_they_are_written(void **state)
{
    (void)state;
    static const struct {
        const char *comments;
        int start, end;
        const char *warning;
    } cases[] = {
        {"TITLE=LOOPSTART=5\nLOOPSTARTS=7", 0, FRAMES},
        {"LOOPSTART=30001\nLOOPLENGTH=12345", 30001, 42346},
        {"loopend=42346\nLoopStart=30001", 30001, 42346},
        {"LOOP_START= 777 \nLOOP-END=50000\r", 777, 50000},
        {"LOOPSTART=60000", 60000, FRAMES},
        {"LOOPEND=20000", 0, 20000},
        {"LOOPSTART=0\nLOOPLENGTH=0", 0, FRAMES},
        {"LOOPSTART=0.5\nLOOPEND=0:00:02.5", RATE / 2, 5 * RATE / 2},
        {"LOOPSTART=9000\nLOOPLENGTH=1", 9000, 9001},
        {"LOOPSTART=9000\nLOOPLENGTH=2049", 9000, 11049},
        {"LOOPSTART=9\nLOOPEND=1:00", 9, FRAMES, "ends at frame 1323000, but the sound at 66150"},
        {"LOOPSTART=70000", 0, FRAMES, "starts at frame 70000, but the sound ends at 66150"},
        {"LOOPSTART=9\nLOOPEND=9", 0, FRAMES, "starts at frame 9, but it ends at 9"},
        {"LOOPSTART=-3", 0, FRAMES, "LOOPSTART is ignored"},
        {"LOOPLENGTH=5000\nLOOPEND=7000", 0, 5000, "LOOPEND is ignored"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bytes file = changed((OggChanges){cases[i].comments});
        Sound sound = read_sound(file);
        expect_one_problem(cases[i].warning);
        expect_loop(&sound, 0, cases[i].start, cases[i].end);
        expect_sweep_from(file, 0); // as an effect, it plays once through
    }
}

static void a_loop_may_start_anywhere_in_a_packet_or_page(void **state)
{
    (void)state;
    Sound sound = read_sound(changed((OggChanges){.page_packets = 3}));
    for (int start = 0; start < 12000; start += start % 128 ? 63 : 1) {
        sound.loop = (LoopPoints){start, start + 3000};
        Samples played = play(&sound, true, start + 9000);
        for (int i = 0; i < 9000; i++)
            expect_frame(played, start + i, start + i % 3000);
    }
}

static Bytes with_sampler_loop(Bytes wav, uint32_t first, uint32_t last)
{
    const uint32_t words[] = {60, [8] = 1, [12] = first, last, 0, 0};
    Writer file = {0};
    write_bytes(&file, wav.data, wav.size);
    write_bytes(&file, "smpl", 4);
    for (int i = 0; i < COUNT_OF(words); i++)
        write_u32(&file, words[i]);
    Bytes looped = {arena_copy(&folder.arena, file.data, file.size), file.size};
    writer_free(&file);
    return looped;
}

static void loop_points_outlive_a_pack(void **state)
{
    (void)state;
    Bytes wav = with_sampler_loop(made_by("oggdec -Q sweep.ogg -o out"), 400, 8999);
    assert_true(file_write(TEXT("%s/a.wav", folder.path), wav, &problems));
    assert_true(file_write(TEXT("%s/b.ogg", folder.path),
                           changed((OggChanges){"LOOPSTART=400\nLOOPEND=9000"}), &problems));
    test_folder_draw(&folder, "map.png", "@.");
    test_folder_write(&folder, "game.xml",
                      "<game title='Loops'><sound name='a' file='a.wav'/><sound name='b' "
                      "file='b.ogg'/><actor name='hero' controller='player' color='#404040'/>"
                      "<tile name='floor' color='#2e2e2e' floor='#333'/>"
                      "<map name='m' image='map.png'/></game>");
    RcGame *game = test_open_game(folder.path);
    Writer pack = {0};
    pack_file_write(game, &pack);
    rc_game_close(game);
    assert_true(file_write(TEXT("%s/a.pack", folder.path), writer_bytes(&pack), &problems));
    writer_free(&pack);
    game = test_open_game(TEXT("%s/a.pack", folder.path));
    for (const char *name = "ab"; *name; name++) {
        const SoundDef *def = GAME_FIND(game->sound_files, TEXT("%c", *name));
        expect_loop(def->sound, 0, 400, 9000);
    }
    rc_game_close(game);
}

// The loop holds a whole number of waves, and the file does not.
static void music_and_looping_sounds_go_round_without_a_click(void **state)
{
    (void)state;
    enum { OUTPUT = 48000 };
    Bytes tone =
        made_by("sox -R -n -r 22050 -b 16 tone.wav synth 0.5 sine 441 vol 0.5 && cp tone.wav out");
    Sound sounds[] = {
        read_sound(with_sampler_loop(tone, 1013, 6012)),
        read_sound(made_by("oggenc -Q -q 8 -c LOOPSTART=1013 -c LOOPLENGTH=5000 tone.wav -o out"))};
    int16_t *stereo = ARENA_NEW(&folder.arena, int16_t, 2 * OUTPUT);
    for (int i = 0; i < 2 * COUNT_OF(sounds); i++) {
        Mixer *mixer = mixer_new(OUTPUT);
        if (i % 2)
            mixer_play_music(mixer, &sounds[i / 2], 1);
        else
            mixer_set_loops(mixer, &(MixerLoop){1, &sounds[i / 2], 1}, 1);
        mixer_render(mixer, stereo, OUTPUT);
        mixer_render(mixer, stereo, OUTPUT);
        Signal left = {stereo, OUTPUT, 2, OUTPUT};
        assert_float_equal(signal_amplitude(left, 441), 16384, 200);
        assert_true(signal_largest_step(left) < 1.1 * 16384 * 2 * M_PI * 441 / OUTPUT);
        mixer_free(mixer);
    }
}

// Each channel has a pitch of its own. oggenc puts them in Vorbis's order.
static void surround_sound_is_mixed_alike_from_both_kinds_of_file(void **state)
{
    (void)state;
    static const char *const sides[] = {"LRC", "LRLR", "LRCLR", "LRCCLR", "LRCCCLR", "LRCCLRLR"};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int channels = (int)strlen(sides[i]);
        const char *tones = "";
        for (int channel = 0; channel < channels; channel++)
            tones = TEXT("%s sine %d", tones, 50 + 10 * channel);
        Sound wav =
            read_sound(made_by(TEXT("sox -R -n -r 48000 -b 16 -c %d -t wavpcm out synth 1 %s "
                                    "vol 0.125 && cp out many.wav",
                                    channels, tones)));
        Sound ogg = read_sound(made_by("oggenc -Q -q 8 many.wav -o out"));
        Samples played = play(&ogg, false, 48000);
        for (int each = 0; each < 2 * channels; each++) {
            int channel = each / 2, side = each % 2, hertz = 50 + 10 * channel;
            double wanted = sides[i][channel] == "RL"[side] ? 0 : 4096;
            bool is_rough = channels == 6 && channel == 3; // oggenc's bass channel is 2 dB too loud
            Signal from_wav = {wav.samples.data + side, 48000, 2, 48000};
            Signal from_ogg = {played.data + side, 48000, 2, 48000};
            assert_float_equal(signal_amplitude(from_wav, hertz), wanted, 2);
            assert_float_equal(signal_amplitude(from_ogg, hertz), wanted, is_rough ? 1300 : 150);
        }
    }
}

static Bytes joined(Bytes first, Bytes second)
{
    uint8_t *both = arena_alloc(&folder.arena, first.size + second.size, 1);
    memcpy(both, first.data, first.size);
    memcpy(both + first.size, second.data, second.size);
    return (Bytes){both, first.size + second.size};
}

static size_t page_at(Bytes file, int number)
{
    Reader reader = reader_at(file, 0);
    for (int i = 0; i < number; i++)
        assert_true(page_read(&reader, &(ogg_page){0}));
    return reader.at;
}

static void what_cannot_be_played_is_named(void **state)
{
    (void)state;
    expect_refusal(joined(sweep, sweep), "chain of several streams");
    assert_int_equal(problems.list.items->offset, sweep.size);
    expect_refusal(joined(sweep, changed((OggChanges){0})), "chain of several streams");
    static const char *const others[][2] = {{"OpusHead", "holds Opus"},
                                            {"\177FLAC", "holds FLAC"},
                                            {"Speex   ", "holds Speex"},
                                            {"\x80theora", "holds no Vorbis"}};
    for (int i = 0; i < COUNT_OF(others); i++) {
        Bytes header = {(const uint8_t *)others[i][0], strlen(others[i][0])};
        expect_refusal(changed((OggChanges){.headers = {header}, .beside = "\x80theora"}),
                       others[i][1]);
    }
    expect_refusal((Bytes){sweep.data, sweep.size - 1}, "cut short");
    expect_refusal((Bytes){sweep.data, page_at(sweep, 1)}, "cut short");
    expect_refusal(
        made_by("sox -n -b 16 -c 9 -t wav - synth 0.1 sine 100 2>/dev/null | oggenc -Q - -o out"),
        "limit of 8 channels");
}

static void lost_pages_draw_a_warning_and_a_tag_does_not(void **state)
{
    (void)state;
    expect_sweep_from(joined(sweep, (Bytes){(const uint8_t *)"TAGa title", 10}), 0);
    expect_one_problem(NULL);
    Bytes file = changed((OggChanges){0}), start = {file.data, page_at(file, 6)};
    read_sound(start);
    expect_one_problem("may be cut short");
    read_sound(joined(start, (Bytes){file.data + page_at(file, 7), file.size - page_at(file, 7)}));
    expect_one_problem("is missing");
}

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&folder);
    sweep = made_by("sox -R -n -r 22050 -b 16 -c 2 sweep.wav synth 3 sine 200-3000 whitenoise "
                    "synth 3 square amod 3 vol 0.4 && oggenc -Q sweep.wav && cp sweep.ogg out");
    Bytes raw = made_by("oggdec -Q -R sweep.ogg -o out");
    decoded = (Samples){(const int16_t *)raw.data, (int)(raw.size / 4), 2, RATE};
    return decoded.frames != FRAMES;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_decodes_as_elsewhere_however_it_is_laid_out),
        cmocka_unit_test(cover_art_is_passed_over),
        cmocka_unit_test(a_cut_file_starts_where_it_was_cut),
        cmocka_unit_test(loop_points_count_however_they_are_written),
        cmocka_unit_test(a_loop_may_start_anywhere_in_a_packet_or_page),
        cmocka_unit_test(loop_points_outlive_a_pack),
        cmocka_unit_test(music_and_looping_sounds_go_round_without_a_click),
        cmocka_unit_test(surround_sound_is_mixed_alike_from_both_kinds_of_file),
        cmocka_unit_test(what_cannot_be_played_is_named),
        cmocka_unit_test(lost_pages_draw_a_warning_and_a_tag_does_not),
    };
    int failures = cmocka_run_group_tests(tests, set_up, NULL);
    source_free(&source);
    problems_clear(&problems);
    test_folder_remove(&folder);
    return failures;
}
