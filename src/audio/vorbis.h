// Ogg Vorbis, decoded piece by piece by stb_vorbis in a bounded block of memory.
//
// A zeroed Vorbis is closed. It borrows the file while it is open, and keeps its block for the next
// file until vorbis_free.
#pragma once

#include "content/sound.h"

typedef struct {
    struct stb_vorbis *decoder;
    char *memory;
    int memory_size;
    int rate, channels; // one or two: more are mixed down
} Vorbis;

// NULL, or what is wrong with the file and where. stb_vorbis trusts its input, so a file should
// pass this before it is opened.
const char *vorbis_check(Bytes file, size_t *offset);

bool vorbis_open(Vorbis *vorbis, Bytes file);
// Interleaved. Returns fewer frames than asked only at the end.
int vorbis_read(Vorbis *vorbis, int16_t *samples, int frames);
void vorbis_rewind(Vorbis *vorbis);
void vorbis_free(Vorbis *vorbis);
