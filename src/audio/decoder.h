// Ogg Vorbis to samples, piece by piece, by libvorbis.
//
// It finds a frame by counting those of each packet, so it starts, ends and loops exactly. That is
// why vorbisfile is not used, which takes a cut file's trim out of the middle of the sound unless
// the first page has just two packets.
//
// A zeroed Decoder is ready to start, and may be started again and again, but must not be moved. It
// borrows the file while it is read, and owns libvorbis's memory until decoder_free.
#pragma once

#include "audio/packets.h"
#include "content/sound.h"

enum { MAX_OGG_CHANNELS = 8 }; // Vorbis does not say where more would stand

typedef struct {
    OggSound sound;
    Packets packets;
    vorbis_info info;
    vorbis_dsp_state synthesis;
    vorbis_block block;
    bool is_set_up;
    int64_t sought;   // the frame last asked for, counted from the first that is decoded
    PacketMark ahead; // the nearest known place from which to reach it
} Decoder;

// Whether it has been set up from the same headers.
bool decoder_suits(const Decoder *decoder, const OggSound *sound);
// Quick if it suits the sound. False if the headers are damaged.
bool decoder_start(Decoder *decoder, const OggSound *sound);
// Quick if it is the frame that was last sought.
void decoder_seek(Decoder *decoder, int frame);
// Interleaved, in one channel or two. Returns fewer frames than asked only at the end of the
// packets, which may lie beyond the end of the sound.
int decoder_read(Decoder *decoder, int16_t *samples, int frames);
void decoder_free(Decoder *decoder);
