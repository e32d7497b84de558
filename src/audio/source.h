// One form of a sound as a stream of samples at its own rate, whatever has to make them.
//
// A zeroed Source is ready to start, and may be started again and again. It borrows the sound's
// data while it is read, and owns a decoder's memory until source_free. It must not be moved.
#pragma once

#include "audio/decoder.h"
#include "audio/fm_player.h"
#include "audio/speaker.h"
#include "base/arena.h"

enum { SHORT_LOOP = 2048 }; // frames

typedef enum {
    FORM_SAMPLES, // recorded, whether plain or as Ogg Vorbis
    FORM_FM,      // an effect or a song
    FORM_SPEAKER,
    SOUND_FORMS
} SoundForm;

typedef struct {
    Sound sound;
    SoundForm form;
    bool loops;
    int rate, channels;
    int frame, end; // the next of the samples, and where they stop or go round
    FmPlayer fm;
    Speaker speaker;
    Decoder decoder;
    int16_t short_loop[2 * SHORT_LOOP]; // of an Ogg file, once it has gone round
} Source;

bool sound_has_form(const Sound *sound, SoundForm form);

// The whole of one form, once through, in one channel at its own rate. It lives in the arena, and
// is cut after half an hour. Empty if the sound lacks that form or memory ran out.
Samples sound_render(const Sound *sound, SoundForm form, Arena *arena);

// False if the sound lacks that form, or it cannot be played.
bool source_start(Source *source, const Sound *sound, SoundForm form, bool loops);
// Interleaved. Returns fewer frames than asked only at the end.
int source_read(Source *source, int16_t *samples, int frames);
// Whether only the echo of an FM sound's last notes is left.
bool source_is_ringing_out(const Source *source);
void source_free(Source *source);
