// Sound files.
#include "author/sound_file.h"
#include "fixtures.h"

static bool load_wav(Bytes input, Loaded *loaded, RcProblems *problems)
{
    Sound *sound = ARENA_NEW(&loaded->arena, Sound, 1);
    loaded->sound = sound;
    return sound && sound_file_read(input, "input.wav", &loaded->arena, sound, problems);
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
    seeds_add(seeds, &wav);
}

static void make_wavs(Seeds *seeds)
{
    enum { WHOLE = 1, FLOAT = 3 };
    add_wav(seeds, WHOLE, 1, 8, false);
    add_wav(seeds, WHOLE, 2, 16, false);
    add_wav(seeds, WHOLE, 4, 24, true);
    add_wav(seeds, FLOAT, 1, 32, false);
    add_wav(seeds, FLOAT, 2, 64, true);
    Bytes ogg = test_read_file(&seeds->arena, BUNDLED_FOLDER "/brimstone/sounds/tally-tick.ogg");
    Writer copy = {0};
    write_bytes(&copy, ogg.data, ogg.size);
    seeds_add(seeds, &copy);
}

const Target wav_target = {"wav", load_wav, make_wavs};
