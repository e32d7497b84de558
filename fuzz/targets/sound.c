// Sound files: WAV and Ogg.
#include "author/sound_file.h"
#include "base/random.h"
#include "fixtures.h"
#include "support/oggs.h"

static bool load_sound(Bytes input, Loaded *loaded, RcProblems *problems)
{
    Sound *sound = ARENA_NEW(&loaded->arena, Sound, 1);
    loaded->sound = sound;
    return sound && sound_file_read(input, "input.wav", &loaded->arena, sound, problems);
}

// Changes a few bits or bytes of an Ogg file, and puts its pages' checksums right.
static bool mutate_ogg(Bytes input, uint32_t *random, Writer *changed)
{
    if (!bytes_match(input, 0, "OggS"))
        return false;
    write_bytes(changed, input.data, input.size);
    for (int left = random_between(random, 1, 4); left > 0 && !changed->failed; left--) {
        uint8_t *byte = &changed->data[random_between(random, 0, (int)changed->size - 1)];
        *byte ^= left % 2 ? 1 << random_between(random, 0, 7) : random_between(random, 1, 255);
    }
    test_ogg_mend(changed->data, changed->size);
    return !changed->failed;
}

static void add_oggs(Seeds *seeds)
{
    const OggChanges changes[] = {
        {0},
        {"LOOPSTART=20\nLOOPLENGTH=100", .shift = -30, .page_packets = 3},
        {"loop_start=0:00.001\nLOOPEND=200", .beside = "\x80theora"},
    };
    Bytes ogg = test_read_file(&seeds->arena, BUNDLED_FOLDER "/brimstone/sounds/tally-tick.ogg");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Bytes *seed = LIST_ADD(&seeds->arena, seeds->list);
        if (seed)
            *seed = test_ogg_changed(&seeds->arena, ogg, changes[i]);
    }
}

static void add_wav(Seeds *seeds, int format, int channels, int bits, bool is_extensible)
{
    enum { RATE = 11025, DATA_SIZE = 96 };
    int frame = channels * bits / 8;
    Writer wav = {0};
    write_bytes(&wav, "RIFF\xff\0\0\0WAVELIST\1\0\0\0x\0fmt ", 26);
    write_u32(&wav, is_extensible ? 40 : 16);
    write_u32(&wav, (is_extensible ? 0xfffe : format) | channels << 16);
    write_u32(&wav, RATE);
    write_u32(&wav, RATE * frame);
    write_u32(&wav, frame | bits << 16);
    if (is_extensible) {
        write_u32(&wav, 22 | bits << 16);
        write_u32(&wav, 0);
        write_u32(&wav, format);
        write_bytes(&wav, "\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71", 12);
    }
    write_bytes(&wav, "data", 4);
    write_u32(&wav, DATA_SIZE);
    for (int i = 0; i < DATA_SIZE; i++)
        write_u8(&wav, (uint8_t)(i * 37));
    const uint32_t loop[] = {60, [8] = 1, [12] = 1, 4, 0, 0};
    write_bytes(&wav, "smpl", 4);
    for (int i = 0; i < COUNT_OF(loop); i++)
        write_u32(&wav, loop[i]);
    seeds_add(seeds, &wav);
}

static void make_sounds(Seeds *seeds)
{
    enum { WHOLE = 1, FLOAT = 3 };
    add_wav(seeds, WHOLE, 1, 8, false);
    add_wav(seeds, WHOLE, 2, 16, false);
    add_wav(seeds, WHOLE, 4, 24, true);
    add_wav(seeds, FLOAT, 1, 32, false);
    add_wav(seeds, FLOAT, 2, 64, true);
    add_oggs(seeds);
}

const Target wav_target = {"wav", load_sound, make_sounds, mutate_ogg};
