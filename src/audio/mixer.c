#include "audio/mixer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/limiter.h"
#include "audio/resampler.h"

enum { SYNTH_VOICE = MIXER_VOICES, FIRST_LOOP, MUSIC_VOICE = FIRST_LOOP + MIXER_LOOPS, ALL_VOICES };

#define HALF_VOLUME_TILES 8.0f // beyond the first tile, within which a sound is at full volume
#define HEAD_SHADOW 0.75f      // what the far ear loses of a sound from the side
#define GLIDE_SECONDS 0.015f   // for a change of volume, so that it makes no step
#define MAX_VOLUME 16.0f

typedef struct {
    float left, right;
} StereoGains;

typedef struct {
    float volume, x, y;
    bool is_placed;
} Placement;

typedef struct {
    bool is_playing, is_held;
    uint64_t serial; // rises with each sound started
    uint64_t loop;   // its id
    Placement placement;
    StereoGains gains;
    Source source;
    Resampler resampler;
} Voice;

struct Mixer {
    int rate;
    MixerOptions options;
    bool is_paused;
    float x, y, right_x, right_y; // the listener, and the way that the right ear points
    uint64_t serial;
    Block next; // holds the fading ends of stopped voices until the rest is mixed into it
    Limiter limiter;
    int16_t ready[2 * BLOCK_FRAMES];
    int ready_frames; // at the end of `ready`
    Voice voices[ALL_VOICES];
};

Mixer *mixer_new(int rate)
{
    Mixer *mixer =
        rate >= MIN_OUTPUT_RATE && rate <= MAX_OUTPUT_RATE ? calloc(1, sizeof *mixer) : NULL;
    if (!mixer)
        return NULL;
    mixer->rate = rate;
    mixer_configure(mixer, (MixerOptions){1, 1, FORM_SAMPLES});
    mixer_listen(mixer, 0, 0, 0);
    limiter_start(&mixer->limiter, rate);
    return mixer;
}

void mixer_free(Mixer *mixer)
{
    for (int i = 0; mixer && i < ALL_VOICES; i++)
        source_free(&mixer->voices[i].source);
    free(mixer);
}

void mixer_configure(Mixer *mixer, MixerOptions options)
{
    mixer->options = options;
}

void mixer_listen(Mixer *mixer, float x, float y, float angle)
{
    float radians = angle * acosf(-1) / 180;
    mixer->x = x;
    mixer->y = y;
    mixer->right_x = sinf(radians);
    mixer->right_y = cosf(radians);
}

// Also makes silence of what is not a number.
static float bounded(float gain)
{
    return gain > 1e-6f ? fminf(gain, MAX_VOLUME) : 0;
}

static StereoGains wanted_gains(const Mixer *mixer, const Voice *voice)
{
    const Placement *place = &voice->placement;
    bool is_music = voice == &mixer->voices[MUSIC_VOICE];
    float gain =
        place->volume * (is_music ? mixer->options.music_volume : mixer->options.effects_volume);
    float side = 0; // from -1, on the left, to 1
    if (place->is_placed) {
        float dx = place->x - mixer->x, dy = place->y - mixer->y;
        float distance = fmaxf(1, hypotf(dx, dy));
        side = (dx * mixer->right_x + dy * mixer->right_y) / distance;
        gain /= 1 + (distance - 1) / HALF_VOLUME_TILES;
    }
    return (StereoGains){bounded(gain * (1 - HEAD_SHADOW * fmaxf(0, side))),
                         bounded(gain * (1 - HEAD_SHADOW * fmaxf(0, -side)))};
}

// Adds a block of the voice to the mix, with its gains moving evenly to `to`.
static void mix_voice(Mixer *mixer, Voice *voice, StereoGains to)
{
    Block block;
    int frames = resampler_read(&voice->resampler, &voice->source, block.frames, BLOCK_FRAMES);
    StereoGains from = voice->gains;
    for (int i = 0; i < frames; i++) {
        float along = (float)(i + 1) / BLOCK_FRAMES;
        float left = block.frames[i][0], right = block.frames[i][1];
        if (voice->placement.is_placed)
            left = right = (left + right) / 2;
        mixer->next.frames[i][0] += left * (from.left + along * (to.left - from.left));
        mixer->next.frames[i][1] += right * (from.right + along * (to.right - from.right));
    }
    voice->gains = to;
    voice->is_playing = frames == BLOCK_FRAMES;
}

static bool is_sounding(const Voice *voice)
{
    return voice->is_playing && !voice->is_held;
}

// A cut would click. The fade is mixed at once, so that the voice and its sound are free.
static void fade_out(Mixer *mixer, Voice *voice)
{
    if (is_sounding(voice))
        mix_voice(mixer, voice, (StereoGains){0, 0});
}

static void stop(Mixer *mixer, Voice *voice)
{
    fade_out(mixer, voice);
    voice->is_playing = false;
}

static void start(Mixer *mixer, Voice *voice, const Sound *sound, SoundForm form,
                  Placement placement)
{
    stop(mixer, voice);
    if (!source_start(&voice->source, sound, form, voice >= &mixer->voices[FIRST_LOOP]))
        return;
    resampler_start(&voice->resampler, voice->source.rate, mixer->rate);
    voice->is_playing = true;
    voice->is_held = false;
    voice->serial = ++mixer->serial;
    voice->placement = placement;
    voice->gains = wanted_gains(mixer, voice);
}

// SOUND_FORMS if the sound is silent.
static SoundForm best_form(const Sound *sound, SoundForm wanted)
{
    if (!sound)
        return SOUND_FORMS;
    if (sound_has_form(sound, wanted))
        return wanted;
    SoundForm form = 0;
    while (form < SOUND_FORMS && !sound_has_form(sound, form))
        form++;
    return form;
}

static bool is_busy(const Voice *voice)
{
    return is_sounding(voice) && !source_is_ringing_out(&voice->source);
}

static Voice *least_needed_voice(Mixer *mixer)
{
    Voice *least = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (!voice->is_playing)
            return voice;
        int priority = voice->source.sound.priority, lowest = least->source.sound.priority;
        if (priority < lowest || (priority == lowest && voice->serial < least->serial))
            least = voice;
    }
    return least;
}

static void play_effect(Mixer *mixer, const Sound *sound, Placement placement)
{
    SoundForm form = best_form(sound, mixer->options.effects);
    if (form == SOUND_FORMS)
        return;
    Voice *voice = form == FORM_SAMPLES ? least_needed_voice(mixer) : &mixer->voices[SYNTH_VOICE];
    if (!is_busy(voice) || sound->priority >= voice->source.sound.priority)
        start(mixer, voice, sound, form, placement);
}

void mixer_play(Mixer *mixer, const Sound *sound, float volume)
{
    play_effect(mixer, sound, (Placement){volume});
}

void mixer_play_at(Mixer *mixer, const Sound *sound, float volume, float x, float y)
{
    play_effect(mixer, sound, (Placement){volume, x, y, true});
}

// The one that plays it, or else a free one.
static Voice *voice_for_loop(Mixer *mixer, uint64_t id)
{
    Voice *free_one = NULL;
    for (Voice *voice = &mixer->voices[FIRST_LOOP]; voice < &mixer->voices[MUSIC_VOICE]; voice++) {
        if (voice->is_playing && voice->loop == id)
            return voice;
        free_one = voice->is_playing ? free_one : voice;
    }
    return free_one;
}

void mixer_set_loops(Mixer *mixer, const MixerLoop *loops, int count)
{
    count = min_int(count, MIXER_LOOPS);
    for (Voice *voice = &mixer->voices[FIRST_LOOP]; voice < &mixer->voices[MUSIC_VOICE]; voice++) {
        bool goes_on = false;
        for (int i = 0; i < count; i++)
            goes_on |= loops[i].id == voice->loop;
        if (!goes_on)
            stop(mixer, voice);
    }
    for (const MixerLoop *loop = loops; loop < loops + count; loop++) {
        Voice *voice = voice_for_loop(mixer, loop->id);
        SoundForm form = best_form(loop->sound, FORM_SAMPLES);
        if (!voice->is_playing && form < SOUND_FORMS)
            start(mixer, voice, loop->sound, form, (Placement){0}); // and swells
        voice->loop = loop->id;
        voice->placement = (Placement){loop->volume, loop->x, loop->y, true};
    }
}

void mixer_play_music(Mixer *mixer, const Sound *sound, float volume)
{
    SoundForm form = best_form(sound, FORM_SAMPLES);
    if (form == SOUND_FORMS)
        stop(mixer, &mixer->voices[MUSIC_VOICE]);
    else
        start(mixer, &mixer->voices[MUSIC_VOICE], sound, form, (Placement){volume});
}

void mixer_pause(Mixer *mixer, bool paused)
{
    if (paused == mixer->is_paused)
        return;
    mixer->is_paused = paused;
    for (Voice *voice = mixer->voices; voice < mixer->voices + ALL_VOICES; voice++) {
        if (paused)
            fade_out(mixer, voice);
        voice->is_held = paused;
    }
}

void mixer_stop_effects(Mixer *mixer)
{
    for (int i = 0; i < MUSIC_VOICE; i++)
        stop(mixer, &mixer->voices[i]);
}

bool mixer_effects_playing(const Mixer *mixer)
{
    for (int i = 0; i < FIRST_LOOP; i++) {
        if (is_busy(&mixer->voices[i]))
            return true;
    }
    return false;
}

static void mix_block(Mixer *mixer)
{
    float glide = fminf(1, BLOCK_FRAMES / (GLIDE_SECONDS * (float)mixer->rate));
    for (Voice *voice = mixer->voices; voice < mixer->voices + ALL_VOICES; voice++) {
        if (!is_sounding(voice))
            continue;
        StereoGains now = voice->gains, wanted = wanted_gains(mixer, voice);
        mix_voice(mixer, voice,
                  (StereoGains){bounded(now.left + glide * (wanted.left - now.left)),
                                bounded(now.right + glide * (wanted.right - now.right))});
    }
    limiter_pass(&mixer->limiter, &mixer->next, mixer->ready);
    mixer->next = (Block){0};
    mixer->ready_frames = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, int16_t *stereo, int frames)
{
    while (frames > 0) {
        if (mixer->ready_frames == 0)
            mix_block(mixer);
        int count = min_int(frames, mixer->ready_frames);
        memcpy(stereo, &mixer->ready[2 * (BLOCK_FRAMES - mixer->ready_frames)],
               2 * sizeof *stereo * count);
        mixer->ready_frames -= count;
        stereo += 2 * count;
        frames -= count;
    }
}
