#include "wolf3d/sounds.h"

#include <string.h>

enum {
    END_MARK_SIZE = 4, // "!ID!", all there is of an absent effect at the end of its group
    FM_HEADER_SIZE = 17,
    EDITORS_NOTE_SIZE = 88, // all there is of a song that an edition leaves out
};

bool wolf_sounds_open(WolfSounds *sounds, const WolfFile *head, const WolfFile *file,
                      Arena *scratch, RcProblems *problems)
{
    static const struct {
        int effects, songs;
        const SoundNumbering *numbering;
    } known[] = {{73, 27, &wolf_sound_numbering},
                 {87, 27, &wolf_sound_numbering},
                 {81, 24, &spear_sound_numbering}};

    if (!chunks_open(&sounds->chunks, head, 4, file, scratch, problems))
        return false;
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (sounds->chunks.count == 3 * known[i].effects + known[i].songs) {
            sounds->effects = known[i].effects;
            sounds->numbering = known[i].numbering;
            return true;
        }
    }
    return report_error(problems, at_offset(head->name, head->bytes.size),
                        "no edition has %d sounds and songs: the file is cut short, or from a mod "
                        "that needs its own program",
                        sounds->chunks.count);
}

// Effects and songs both begin with how much they hold.
static bool may_be_chunk(Bytes chunk)
{
    Reader reader = reader_at(chunk, 0);
    return chunk.size <= END_MARK_SIZE || read_u16(&reader) <= chunk.size;
}

Fit wolf_sounds_fit(const WolfSounds *sounds)
{
    return chunks_fit(&sounds->chunks, may_be_chunk);
}

static bool keep(Bytes bytes, Arena *arena, Bytes *kept)
{
    if (bytes.size)
        *kept = (Bytes){arena_copy(arena, bytes.data, bytes.size), bytes.size};
    return !arena->failed;
}

// Both kinds of effect are a count, a priority, a header (for the FM chip) and the steps.
static bool read_effect(const WolfSounds *sounds, int chunk, bool is_fm, Arena *arena, Sound *sound)
{
    Reader reader = reader_at(chunks_get(&sounds->chunks, chunk), 0);
    if (reader_left(&reader) <= END_MARK_SIZE)
        return true;
    size_t count = read_u32(&reader);
    sound->priority = read_u16(&reader);
    Bytes header = read_bytes(&reader, is_fm ? FM_HEADER_SIZE : 0);
    Bytes steps = read_bytes(&reader, count);
    if (reader.failed)
        return chunks_damaged(&sounds->chunks, chunk, "an effect", "its steps do not fit it");
    if (is_fm) {
        memcpy(sound->fm.instrument, header.data, sizeof sound->fm.instrument);
        sound->fm.block = header.data[FM_HEADER_SIZE - 1] & 7;
    }
    return keep(steps, arena, is_fm ? &sound->fm.steps : &sound->speaker);
}

bool wolf_sounds_effect(const WolfSounds *sounds, int number, Arena *arena, Sound *sound)
{
    return number >= sounds->effects ||
           (read_effect(sounds, number, false, arena, sound) &&
            read_effect(sounds, sounds->effects + number, true, arena, sound));
}

bool wolf_sounds_song(const WolfSounds *sounds, int number, Arena *arena, Sound *sound)
{
    int chunk = 3 * sounds->effects + number;
    Bytes bytes = chunks_get(&sounds->chunks, chunk);
    Reader reader = reader_at(bytes, 0);
    size_t length = read_u16(&reader);
    if (length == 0 && bytes.size > EDITORS_NOTE_SIZE) // saved without its length
        return keep((Bytes){bytes.data, bytes.size / 4 * 4}, arena, &sound->fm_song);
    Bytes records = read_bytes(&reader, length / 4 * 4);
    if (reader.failed && length > 0)
        return chunks_damaged(&sounds->chunks, chunk, "a song", "its length does not fit it");
    return keep(records, arena, &sound->fm_song);
}
