// WAV files made here. Other people's files are tried in audio/test_samples.c.
#include <math.h>
#include <string.h>

#include "author/sound_file.h"
#include "support/test.h"

static Arena arena;
static RcProblems problems;
static Sound sound;

typedef struct {
    int encoding, channels, bits, rate;
    uint32_t speakers;
} Format;

// With a chunk of odd size before the format, as some programs write.
static Bytes wav(Format format, const void *data, size_t size)
{
    Writer file = {0};
    write_bytes(&file, "RIFF\0\0\0\0WAVELIST\3\0\0\0abc\0fmt ", 28);
    write_u32(&file, format.speakers ? 26 : 16);
    write_u16(&file, format.speakers ? 0xfffe : format.encoding);
    write_u16(&file, format.channels);
    write_u32(&file, format.rate);
    write_u32(&file, 0);
    write_u16(&file, format.channels * format.bits / 8);
    write_u16(&file, format.bits);
    if (format.speakers) {
        write_u32(&file, 0);
        write_u32(&file, format.speakers);
        write_u16(&file, format.encoding);
    }
    write_bytes(&file, "data", 4);
    write_u32(&file, size);
    write_bytes(&file, data, size);
    Bytes bytes = {arena_copy(&arena, file.data, file.size), file.size};
    writer_free(&file);
    return bytes;
}

static void assert_reads_as(Bytes file, const int16_t *expected, int frames, int channels)
{
    assert_true(sound_file_read(file, "a.ogg", &arena, &sound, &problems));
    assert_int_equal(sound.samples.frames, frames);
    assert_int_equal(sound.samples.channels, channels);
    assert_memory_equal(sound.samples.data, expected, sizeof *expected * frames * channels);
}

static void assert_refused(Bytes file, const char *cause)
{
    problems_clear(&problems);
    assert_false(sound_file_read(file, "a.wav", &arena, &sound, &problems));
    assert_int_equal(problems.list.count, 1);
    assert_non_null(strstr(problems.list.items[0].message, cause));
}

static void every_depth_gives_the_same_samples(void **state)
{
    (void)state;
    const int16_t expected[] = {0, 16384, -32768};
    assert_reads_as(wav((Format){1, 1, 8, 8000}, "\x80\xc0\0", 3), expected, 3, 1);
    assert_reads_as(wav((Format){1, 1, 16, 8000}, expected, 6), expected, 3, 1);
    assert_reads_as(wav((Format){1, 1, 24, 8000}, "\1\0\0\0\0\x40\0\0\x80", 9), expected, 3, 1);
    assert_reads_as(wav((Format){1, 1, 32, 8000}, (int32_t[]){0, 1 << 30, INT32_MIN}, 12), expected,
                    3, 1);
    assert_reads_as(wav((Format){3, 1, 32, 8000}, (float[]){NAN, 0.5f, -7}, 12), expected, 3, 1);
    assert_reads_as(wav((Format){3, 1, 64, 8000}, (double[]){0, 0.5, -INFINITY}, 24), expected, 3,
                    1);
    assert_reads_as(wav((Format){3, 1, 32, 8000}, (float[]){1}, 4), (int16_t[]){32767}, 1, 1);
}

static void further_channels_go_to_the_sides_of_their_speakers(void **state)
{
    (void)state;
    const int16_t frame[] = {1, 20, 300, 4000};
    assert_reads_as(wav((Format){1, 3, 16, 8000}, frame, 6), (int16_t[]){301, 320}, 1, 2);
    assert_reads_as(wav((Format){1, 4, 16, 8000}, frame, 8), (int16_t[]){301, 4020}, 1, 2);
    assert_reads_as(wav((Format){1, 4, 16, 8000, 0x107}, frame, 8), (int16_t[]){4301, 4320}, 1, 2);
    assert_reads_as(wav((Format){1, 3, 16, 8000}, (int16_t[]){30000, -30000, 9000}, 6),
                    (int16_t[]){32767, -21000}, 1, 2);
}

typedef struct {
    uint32_t count, direction, first, last;
    bool is_first, is_unpadded;
} Sampler;

// In a sound of 9 frames.
static void assert_loops(Sampler sampler, int start, int end, const char *warning)
{
    const uint32_t words[] = {
        60, [8] = sampler.count, [11] = sampler.direction, sampler.first, sampler.last, 0, 0};
    Bytes plain = wav((Format){1, 1, 8, 8000}, "123456789", 9);
    size_t split = sampler.is_first ? 12 : plain.size;
    Writer file = {0};
    write_bytes(&file, plain.data, split);
    write_bytes(&file, "", !sampler.is_first && !sampler.is_unpadded);
    write_bytes(&file, "smpl", 4);
    for (int i = 0; i < COUNT_OF(words); i++)
        write_u32(&file, words[i]);
    write_bytes(&file, plain.data + split, plain.size - split);
    problems_clear(&problems);
    assert_true(sound_file_read(writer_bytes(&file), "a.wav", &arena, &sound, &problems));
    assert_int_equal(sound.loop.start, start);
    assert_int_equal(sound.loop.end, end);
    assert_int_equal(problems.list.count, warning != NULL);
    assert_true(!warning || strstr(problems.list.items->message, warning));
    writer_free(&file);
}

static void a_samplers_loop_includes_its_last_frame(void **state)
{
    (void)state;
    assert_loops((Sampler){1, 0, 2, 5}, 2, 6, NULL);
    assert_loops((Sampler){1, 0, 2, 5, .is_first = true}, 2, 6, NULL);
    assert_loops((Sampler){1, 0, 2, 5, .is_unpadded = true}, 2, 6, NULL);
    assert_loops((Sampler){1, 0, 2, 9}, 2, 9, NULL);
    assert_loops((Sampler){0, 0, 2, 5}, 0, 0, NULL);
    assert_loops((Sampler){2, 0, 2, 5}, 2, 6, "only the first");
    assert_loops((Sampler){1, 1, 2, 5}, 2, 6, "backwards");
    assert_loops((Sampler){1, 0, 2, UINT32_MAX}, 2, 9, "but the sound at 9");
    assert_loops((Sampler){1, 0, 5, 2}, 0, 0, "the whole sound loops");
}

static void a_piped_file_has_no_length(void **state)
{
    (void)state;
    const int16_t samples[] = {1, 2, 3};
    Bytes file = wav((Format){1, 1, 16, 8000}, samples, 6);
    memset((uint8_t *)file.data + file.size - 10, 0xff, 4);
    assert_reads_as(file, samples, 3, 1);
}

static void what_is_written_reads_back(void **state)
{
    (void)state;
    const int16_t samples[] = {-32768, 32767, -1, 1};
    Writer file = {0};
    sound_file_write_wav(&file, (Samples){samples, 2, 2, 7042});
    assert_reads_as(writer_bytes(&file), samples, 2, 2);
    assert_int_equal(sound.samples.rate, 7042);
    Reader riff = reader_at(writer_bytes(&file), 4);
    assert_int_equal(read_u32(&riff), file.size - 8);
    writer_free(&file);
}

static void faults_are_named(void **state)
{
    (void)state;
    assert_refused((Bytes){0}, "empty");
    assert_refused((Bytes){(const uint8_t *)"ID3\4", 4}, "MP3");
    assert_refused((Bytes){(const uint8_t *)"\xff\xf3\x40", 3}, "MP3");
    assert_refused((Bytes){(const uint8_t *)"\xff\xf1\x40", 3}, "AAC");
    assert_refused((Bytes){(const uint8_t *)"ID3\4\0\0\0\0\0\1xfLaC", 15}, "FLAC");
    assert_refused((Bytes){(const uint8_t *)"ID3\4\0\0\0\0\0\1xOggS", 15}, "ID3 tag");
    assert_refused(wav((Format){0x55, 1, 0, 8000}, "ab", 2), "MP3");
    assert_refused(wav((Format){17, 1, 4, 8000}, "ab", 2), "compressed");
    assert_refused(wav((Format){1, 0, 16, 8000}, "ab", 2), "damaged");
    assert_refused(wav((Format){1, 1, 0, 8000}, "ab", 2), "0 bits");
    assert_refused(wav((Format){3, 1, 16, 8000}, "ab", 2), "16 bits");
    assert_refused(wav((Format){1, 1, 16, 0}, "ab", 2), "0 Hz");
    Bytes whole = wav((Format){1, 1, 16, 8000}, "abcd", 4);
    for (size_t size = 12; size < whole.size; size++)
        assert_refused((Bytes){arena_copy(&arena, whole.data, size), size}, "cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_depth_gives_the_same_samples),
        cmocka_unit_test(further_channels_go_to_the_sides_of_their_speakers),
        cmocka_unit_test(a_samplers_loop_includes_its_last_frame),
        cmocka_unit_test(a_piped_file_has_no_length),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(faults_are_named),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    problems_clear(&problems);
    arena_clear(&arena);
    return failures;
}
