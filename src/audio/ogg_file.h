// Finds the Vorbis sound in an Ogg file, checks that it is whole and within the limits, and
// measures it. Any other stream beside it, such as a cover picture, is passed over.
#pragma once

#include "audio/decoder.h"

typedef struct {
    const char *fault; // why it cannot be played, or NULL
    const char *doubt; // why it may not play as its maker means, or NULL
    size_t offset;     // of the fault, or else of the doubt
} OggFindings;

// The sound borrows the file. Its header of comments is appended to `comments`, unless that is
// NULL. Setting the decoder up takes most of the time, so keep one for a game's files, which mostly
// have the same headers.
OggFindings ogg_file_read(Bytes file, Decoder *decoder, OggSound *sound, Writer *comments);
