#include "audio/source.h"

#include <stdlib.h>
#include <string.h>

enum {
    // The chip is quiet beside full-scale samples: effects peak at 4,085 and songs near 13,000.
    EFFECT_GAIN = 3,
    SONG_GAIN = 2,
    RING_OUT = 2 * OPL_RATE, // a note that never dies away is faded within this
    RING_FADE = OPL_RATE / 4,
    MAX_RENDER_SECONDS = 30 * 60,
    RENDER_FRAMES = 256,
};

bool sound_has_form(const Sound *sound, SoundForm form)
{
    switch (form) {
    case FORM_SAMPLES: return sound_frames(sound) > 0;
    case FORM_FM: return sound->fm_song.size || sound->fm.steps.size;
    default: return sound->speaker.size;
    }
}

static void go_to_start(Source *source)
{
    const Sound *sound = &source->sound;
    source->frame = 0;
    source->speaker = (Speaker){sound->speaker};
    if (source->form == FORM_FM && sound->fm_song.size)
        fm_player_start_song(&source->fm, sound->fm_song, source->loops);
    else if (source->form == FORM_FM)
        fm_player_start_effect(&source->fm, &sound->fm);
}

static void go_round(Source *source)
{
    Sound *sound = &source->sound;
    go_to_start(source);
    source->frame = sound->loop.start;
    if (source->form != FORM_SAMPLES || sound->samples.frames > 0)
        return;
    decoder_seek(&source->decoder, source->frame);
    if (source->end - source->frame > SHORT_LOOP)
        return;
    // To seek again after every few frames would take longer than to play them.
    source->end = decoder_read(&source->decoder, source->short_loop, source->end - source->frame);
    sound->samples = (Samples){source->short_loop, source->end, source->channels, source->rate};
    sound->ogg = (OggSound){0};
    source->frame = sound->loop.start = 0;
}

bool source_start(Source *source, const Sound *sound, SoundForm form, bool loops)
{
    if (!sound_has_form(sound, form))
        return false;
    if (form != FORM_SAMPLES) {
        source->rate = form == FORM_FM ? OPL_RATE : SPEAKER_RATE;
        source->channels = 1;
    } else if (sound->samples.frames > 0) {
        source->rate = sound->samples.rate;
        source->channels = sound->samples.channels;
    } else if (decoder_start(&source->decoder, &sound->ogg)) {
        source->rate = sound->ogg.rate;
        source->channels = min_int(sound->ogg.channels, 2);
    } else {
        return false;
    }
    source->sound = *sound;
    source->form = form;
    source->loops = loops;
    source->end = loops && sound->loop.end ? sound->loop.end : sound_frames(sound);
    go_to_start(source);
    return source->rate >= MIN_SAMPLE_RATE && source->rate <= MAX_SAMPLE_RATE &&
           (source->channels == 1 || source->channels == 2);
}

static int read_samples(Source *source, int16_t *samples, int frames)
{
    const Samples *all = &source->sound.samples;
    frames = min_int(frames, source->end - source->frame);
    if (all->frames > 0)
        memcpy(samples, all->data + (size_t)source->frame * all->channels,
               sizeof *samples * frames * all->channels);
    else
        frames = decoder_read(&source->decoder, samples, frames);
    source->frame += frames;
    return frames;
}

static int read_fm(Source *source, int16_t *samples, int frames)
{
    FmPlayer *player = &source->fm;
    int left = RING_OUT + frames;
    if (player->has_ended) {
        left =
            opl_is_silent(&player->chip) ? 0 : RING_OUT - (int)(player->now - player->write.sample);
        frames = clamp_int(left, 0, frames);
    }
    fm_player_render(player, samples, frames);
    int gain = source->sound.fm_song.size ? SONG_GAIN : EFFECT_GAIN;
    for (int i = 0; i < frames; i++) {
        int loud = clamp_int(gain * samples[i], INT16_MIN, INT16_MAX);
        samples[i] = (int16_t)(loud * min_int(left - i, RING_FADE) / RING_FADE);
    }
    return frames;
}

static int read_once(Source *source, int16_t *samples, int frames)
{
    if (source->form == FORM_FM)
        return read_fm(source, samples, frames);
    if (source->form == FORM_SPEAKER)
        return speaker_render(&source->speaker, samples, frames);
    return read_samples(source, samples, frames);
}

int source_read(Source *source, int16_t *samples, int frames)
{
    int done = read_once(source, samples, frames);
    for (int more = 1; source->loops && done < frames && more > 0; done += more) {
        go_round(source);
        more = read_once(source, samples + done * source->channels, frames - done);
    }
    return done;
}

bool source_is_ringing_out(const Source *source)
{
    return source->form == FORM_FM && source->fm.has_ended;
}

void source_free(Source *source)
{
    decoder_free(&source->decoder);
}

static void write_mono(Source *source, Writer *mono)
{
    size_t limit = sizeof(int16_t) * source->rate * MAX_RENDER_SECONDS;
    for (int frames = RENDER_FRAMES;
         frames == RENDER_FRAMES && mono->size < limit && !mono->failed;) {
        int16_t block[2 * RENDER_FRAMES];
        frames = source_read(source, block, RENDER_FRAMES);
        for (int i = 0; source->channels == 2 && i < frames; i++)
            block[i] = (int16_t)((block[2 * i] + block[2 * i + 1]) / 2);
        write_bytes(mono, block, sizeof *block * frames);
    }
}

Samples sound_render(const Sound *sound, SoundForm form, Arena *arena)
{
    Source *source = calloc(1, sizeof *source);
    Samples samples = {0};
    Writer mono = {.failed = !source};
    if (source && source_start(source, sound, form, false))
        write_mono(source, &mono);
    const int16_t *data =
        mono.size && !mono.failed ? arena_copy(arena, mono.data, mono.size) : NULL;
    if (data)
        samples = (Samples){data, (int)(mono.size / sizeof *data), 1, source->rate};
    arena->failed |= mono.failed;
    writer_free(&mono);
    if (source)
        source_free(source);
    free(source);
    return samples;
}
