// What the bundled Ogg files cost to load, to start and to play.
#include "audio/mixer.h"
#include "author/sound_file.h"
#include "measure.h"

enum { BLOCK = 480, SECONDS = 20, RUNS = 101 };

static Arena arena;

static Sound load(const char *name, double *ms)
{
    Sound sound;
    Bytes file = test_read_file(&arena, arena_format(&arena, BUNDLED_FOLDER "/brimstone/%s", name));
    double start = now_ms();
    if (!sound_file_read(file, name, &arena, &sound, &(RcProblems){0}))
        exit(1);
    *ms = now_ms() - start;
    return sound;
}

// To its first samples.
static double start_ms(const Sound *sound, bool is_new_voice)
{
    static Source source;
    double runs[RUNS];
    for (int i = 0; i < RUNS; i++) {
        int16_t samples[2 * BLOCK];
        if (is_new_voice)
            source_free(&source);
        double start = now_ms();
        source_start(&source, sound, FORM_SAMPLES, false);
        source_read(&source, samples, BLOCK);
        runs[i] = now_ms() - start;
    }
    source_free(&source);
    return median(runs, RUNS);
}

static double times_real_time(const Sound *song)
{
    static Source source;
    int16_t samples[2 * BLOCK];
    source_start(&source, song, FORM_SAMPLES, true);
    double start = now_ms();
    for (int i = 0; i < SECONDS * source.rate / BLOCK; i++)
        source_read(&source, samples, BLOCK);
    source_free(&source);
    return SECONDS * 1000 / (now_ms() - start);
}

int main(void)
{
    double ms = 0;
    Sound shot = load("sounds/shotgun.ogg", &ms), song = load("music/forge.ogg", &ms);
    report("Ogg: loading a song", ms, "ms", "");
    report("Ogg: decoding it", times_real_time(&song), "x real time", "50 or more");
    report("Ogg: starting an effect on a new voice", 1000 * start_ms(&shot, true), "µs", "");
    report("Ogg: starting it again", 1000 * start_ms(&shot, false), "µs", "");
    arena_clear(&arena);
    return 0;
}
