// The parts of a pack file. As with any archive, the same calls write them or read them back, and
// writing leaves the game untouched, since threads may share it. Only pack_file.c uses them.
#pragma once

#include "audio/decoder.h"
#include "content/assets.h"
#include "world/archive.h"

typedef struct {
    Archive archive;
    Arena *arena;      // owns all that is read
    uint32_t checksum; // of the file that is read
    Decoder decoder;   // that checks the Ogg files that are read
} Packer;

static inline bool packer_reads(const Packer *packer)
{
    return archive_reads(&packer->archive);
}

// Fails the archive unless the condition holds. Returns whether all is still well.
bool packer_require(Packer *packer, bool condition);
// Room for things that are about to be read, each of which takes at least `stored` bytes of the
// file. NULL, and the archive fails, if the file is too short for them.
void *packer_room(Packer *packer, size_t count, size_t size, size_t stored);

void pack_whole(Packer *packer, int *value, int most);
void pack_bytes(Packer *packer, Bytes *bytes);
void pack_text(Packer *packer, const char **text);
void pack_text_or_null(Packer *packer, const char **text);
void pack_image(Packer *packer, Image *image);
// All but its kind and name. While writing, give it a copy of the Asset itself.
void pack_asset(Packer *packer, Asset *asset);
