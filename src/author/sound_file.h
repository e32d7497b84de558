// Sound files: WAV and Ogg Vorbis in, WAV out.
#pragma once

#include "audio/decoder.h"
#include "base/problems.h"

// Tells the format by the content. The sound lives in the arena, and has one channel or two: a WAV
// with more is mixed down, and an Ogg file is checked and kept as it is, to be decoded as it plays.
bool sound_file_read(Bytes file, const char *name, Arena *arena, Sound *sound,
                     RcProblems *problems);
// The same for one of many, with a decoder that is kept for them all: see ogg_file_read.
bool sound_file_read_with(Decoder *decoder, Bytes file, const char *name, Arena *arena,
                          Sound *sound, RcProblems *problems);

// For telling a maker to convert it.
bool sound_file_is_mp3(Bytes file);

// Appends a whole 16-bit WAV file.
void sound_file_write_wav(Writer *writer, Samples samples);
