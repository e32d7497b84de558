#include "author/sound_file.h"

#include <math.h>
#include <string.h>

#include "audio/downmix.h"
#include "audio/ogg_file.h"
#include "author/sound_loops.h"

enum { WAV_INTEGER = 1, WAV_FLOAT = 3, WAV_MP3 = 0x55, WAV_EXTENSIBLE = 0xfffe };

// A program that writes to a pipe cannot go back to fill the length in, and leaves a huge one.
#define UNKNOWN_LENGTH 0x7fff0000U

typedef struct {
    int encoding, channels, sample_size;
    uint32_t rate;
    uint32_t speakers; // a bit for each that has a channel, or 0 if the file does not say
} WavFormat;

static bool read_format(Bytes chunk, WavFormat *format, Place place, RcProblems *problems)
{
    Reader reader = reader_at(chunk, 0);
    format->encoding = read_u16(&reader);
    format->channels = read_u16(&reader);
    format->rate = read_u32(&reader);
    read_u32(&reader); // bytes a second
    int frame_size = read_u16(&reader), bits = read_u16(&reader);
    if (format->encoding == WAV_EXTENSIBLE) {
        read_u32(&reader); // the extension's size, and the bits in use
        format->speakers = read_u32(&reader);
        format->encoding = read_u16(&reader);
    }
    if (reader.failed || format->channels == 0)
        return report_error(problems, place, "the WAV file's header is damaged");
    if (format->encoding != WAV_INTEGER && format->encoding != WAV_FLOAT)
        return report_error(
            problems, place,
            "this WAV file is compressed (format %d%s): save it as PCM, or as Ogg Vorbis",
            format->encoding, format->encoding == WAV_MP3 ? ", which is MP3" : "");
    // Samples may be padded, as 24 bits in 4 bytes.
    int size = format->sample_size = max_int((bits + 7) / 8, frame_size / format->channels);
    if (format->encoding == WAV_FLOAT ? size != 4 && size != 8 : size < 1 || size > 4)
        return report_error(problems, place, "samples of %d bits cannot be read", 8 * size);
    if (format->rate < MIN_SAMPLE_RATE || format->rate > MAX_SAMPLE_RATE)
        return report_error(problems, place, "the rate is %u Hz, but must be from %d to %d",
                            format->rate, MIN_SAMPLE_RATE, MAX_SAMPLE_RATE);
    return true;
}

// From -1 to 1.
static double sample_at(const uint8_t *bytes, const WavFormat *format)
{
    uint64_t bits = 0;
    for (int i = 0; i < format->sample_size; i++)
        bits = bits >> 8 | (uint64_t)bytes[i] << 56;
    if (format->encoding == WAV_INTEGER) // only bytes are unsigned
        return format->sample_size == 1 ? (bytes[0] - 128) / 128.0
                                        : (double)(int64_t)bits * 0x1p-63;
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)(bits >> 32)};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    double value = format->sample_size == 4 ? narrow.value : wide.value;
    return value > 0 ? fmin(value, 1) : value < 0 ? fmax(value, -1) : 0; // NaN is silent
}

// Channels come in the order of their speakers' bits. Any further ones go to both sides.
static void find_sides(const WavFormat *format, char *sides)
{
    static const char of_bit[] = "LRCCLRLRCLRCLCRLCR";
    static const uint32_t usual[] = {[3] = 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};
    uint32_t speakers = format->speakers && format->channels > 2
                            ? format->speakers
                            : usual[clamp_int(format->channels, 3, COUNT_OF(usual) - 1)];
    memset(sides, 'C', format->channels);
    for (int bit = 0, channel = 0; of_bit[bit] && channel < format->channels; bit++) {
        if (speakers >> bit & 1)
            sides[channel++] = of_bit[bit];
    }
}

static bool convert(Bytes data, const WavFormat *format, Arena *arena, Samples *samples)
{
    int channels = min_int(format->channels, 2), size = format->sample_size;
    size_t frames = data.size / ((size_t)format->channels * size);
    int16_t *converted = ARENA_NEW(arena, int16_t, frames * channels);
    char *sides = ARENA_NEW(arena, char, format->channels);
    if (!converted || !sides)
        return false;
    find_sides(format, sides);
    const uint8_t *sample = data.data;
    for (size_t i = 0; i < frames; i++) {
        Downmix mix = {0};
        for (int channel = 0; channel < format->channels; channel++, sample += size)
            downmix_add(&mix, sides[channel], sample_at(sample, format));
        downmix_store(mix, converted + i * channels, channels);
    }
    *samples = (Samples){converted, (int)frames, channels, (int)format->rate};
    return true;
}

static bool read_wav(Bytes file, const char *name, Arena *arena, Sound *sound, RcProblems *problems)
{
    WavFormat format = {0};
    Bytes data = {0}, sampler = {0};
    bool has_data = false;
    for (Reader reader = reader_at(file, 12);;) {
        bool has_sound = has_data && format.channels > 0 && format.sample_size > 0;
        Place place = at_offset(name, reader.at);
        Bytes tag = read_bytes(&reader, 4);
        size_t size = read_u32(&reader);
        bool is_data = !has_sound && bytes_match(tag, 0, "data");
        Bytes chunk =
            read_bytes(&reader, is_data && size >= UNKNOWN_LENGTH ? reader_left(&reader) : size);
        if (reader.failed && has_sound && bytes_match(tag, 0, "smpl"))
            report_warning(problems, place, "the WAV file is cut short, in its loop points");
        if (reader.failed && has_sound)
            break;
        if (reader.failed)
            return report_error(problems, place, "the WAV file is cut short, in or before its %s",
                                format.channels ? "samples" : "format");
        if (!has_sound && bytes_match(tag, 0, "fmt ") &&
            !read_format(chunk, &format, place, problems))
            return false;
        data = is_data ? chunk : data;
        sampler = bytes_match(tag, 0, "smpl") ? chunk : sampler;
        has_data |= is_data;
        // Chunks start at even offsets, though some programs leave the padding out after the
        // samples.
        if (size % 2 && !(is_data && bytes_match(file, reader.at, "smpl")))
            read_u8(&reader);
    }
    if (!convert(data, &format, arena, &sound->samples))
        return false;
    sound->loop = loop_from_sampler(sampler, sound->samples.frames, in_file(name), problems);
    return true;
}

static bool read_ogg(Decoder *decoder, Bytes file, const char *name, Arena *arena, Sound *sound,
                     RcProblems *problems)
{
    Writer comments = {0};
    OggFindings findings = ogg_file_read(file, decoder, &sound->ogg, &comments);
    Place place = at_offset(name, findings.offset);
    if (findings.fault) {
        report_error(problems, place, "%s", findings.fault);
    } else {
        if (findings.doubt)
            report_warning(problems, place, "%s", findings.doubt);
        sound->loop =
            loop_from_comments(writer_bytes(&comments), &sound->ogg, in_file(name), problems);
        sound->ogg.file.data = arena_copy(arena, file.data, file.size);
    }
    writer_free(&comments);
    if (findings.fault || !sound->ogg.file.data)
        *sound = (Sound){0};
    return sound->ogg.file.size;
}

static const char *other_kind(Bytes file)
{
    static const struct {
        int offset;
        const char *mark, *kind;
    } kinds[] = {
        {0, "fLaC", "is FLAC"},
        {0, "FORM", "is AIFF"},
        {4, "ftyp", "is MP4 or M4A"},
        {0, "MThd", "is MIDI"},
        {0, "\x1a\x45\xdf\xa3", "is WebM or Matroska"},
        {0, "RF64", "is RF64, a WAV with 64-bit lengths"},
        {0, "RIFX", "is RIFX, a big-endian WAV"},
        {0, "\xff\xf1", "is AAC"},
        {0, "\xff\xf9", "is AAC"},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (bytes_match(file, kinds[i].offset, kinds[i].mark))
            return kinds[i].kind;
    }
    // Each frame of an MP3 starts with eleven bits that are set.
    bool is_mp3 = file.size > 1 && file.data[0] == 0xff && (file.data[1] & 0xe6) == 0xe2;
    return is_mp3 ? "is an MP3" : file.size ? "is of another kind" : "is empty";
}

// An ID3 tag belongs to an MP3, but some programs put one before any sound.
static const char *tagged_kind(Bytes file)
{
    enum { SIZE_AT = 6, HEADER_SIZE = 10 };
    Reader reader = reader_at(file, SIZE_AT);
    size_t size = 0;
    for (int i = SIZE_AT; i < HEADER_SIZE; i++)
        size = size << 7 | (read_u8(&reader) & 0x7f);
    size_t end = HEADER_SIZE + size;
    if (bytes_match(file, end, "OggS") || bytes_match(file, end, "RIFF"))
        return "has an ID3 tag before its sound: save it without one";
    return bytes_match(file, end, "fLaC") ? "is FLAC" : "is an MP3";
}

static const char *foreign_kind(Bytes file)
{
    return bytes_match(file, 0, "ID3") ? tagged_kind(file) : other_kind(file);
}

bool sound_file_is_mp3(Bytes file)
{
    return strstr(foreign_kind(file), "MP3");
}

bool sound_file_read_with(Decoder *decoder, Bytes file, const char *name, Arena *arena,
                          Sound *sound, RcProblems *problems)
{
    *sound = (Sound){0};
    if (bytes_match(file, 0, "RIFF") && bytes_match(file, 8, "WAVE"))
        return read_wav(file, name, arena, sound, problems);
    if (bytes_match(file, 0, "OggS"))
        return read_ogg(decoder, file, name, arena, sound, problems);
    return report_error(problems, in_file(name),
                        "a sound must be WAV or Ogg Vorbis, but this file %s", foreign_kind(file));
}

bool sound_file_read(Bytes file, const char *name, Arena *arena, Sound *sound, RcProblems *problems)
{
    Decoder decoder = {0};
    bool is_read = sound_file_read_with(&decoder, file, name, arena, sound, problems);
    decoder_free(&decoder);
    return is_read;
}

void sound_file_write_wav(Writer *writer, Samples samples)
{
    uint32_t count = (uint32_t)samples.frames * samples.channels;
    write_bytes(writer, "RIFF", 4);
    write_u32(writer, 36 + 2 * count);
    write_bytes(writer, "WAVEfmt ", 8);
    write_u32(writer, 16);
    write_u16(writer, WAV_INTEGER);
    write_u16(writer, (uint16_t)samples.channels);
    write_u32(writer, samples.rate);
    write_u32(writer, 2 * samples.rate * samples.channels);
    write_u16(writer, (uint16_t)(2 * samples.channels));
    write_u16(writer, 16);
    write_bytes(writer, "data", 4);
    write_u32(writer, 2 * count);
    for (uint32_t i = 0; i < count; i++)
        write_u16(writer, (uint16_t)samples.data[i]);
}
