#include "author/sound_file.h"

#include <math.h>

#include "audio/vorbis.h"

enum { WAV_INTEGER = 1, WAV_FLOAT = 3, WAV_EXTENSIBLE = 0xfffe };

// A program that writes to a pipe cannot go back to fill the length in, and leaves a huge one.
#define UNKNOWN_LENGTH 0x7fff0000U

typedef struct {
    int encoding, channels, sample_size;
    uint32_t rate;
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
        read_bytes(&reader, 8); // the extension's size, the bits in use and the speakers' places
        format->encoding = read_u16(&reader);
    }
    if (reader.failed || format->channels == 0)
        return report_error(problems, place, "the WAV file's header is damaged");
    if (format->encoding != WAV_INTEGER && format->encoding != WAV_FLOAT)
        return report_error(
            problems, place,
            "this WAV file is compressed (format %d): save it as PCM, or as Ogg Vorbis",
            format->encoding);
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
    return isnan(value) ? 0 : fmin(fmax(value, -1), 1);
}

// The first two channels are left and right, and any others go to both sides.
static bool convert(Bytes data, const WavFormat *format, Arena *arena, Samples *samples)
{
    int channels = min_int(format->channels, 2), size = format->sample_size;
    size_t frame_size = (size_t)format->channels * size, frames = data.size / frame_size;
    int16_t *converted = ARENA_NEW(arena, int16_t, frames * channels);
    if (!converted)
        return false;
    double scale = 32768.0 / (1 + format->channels - channels);
    for (size_t i = 0; i < frames; i++) {
        const uint8_t *frame = data.data + i * frame_size;
        double shared = 0;
        for (int channel = channels; channel < format->channels; channel++)
            shared += sample_at(frame + channel * size, format);
        for (int channel = 0; channel < channels; channel++) {
            double value = scale * (shared + sample_at(frame + channel * size, format));
            converted[i * channels + channel] = (int16_t)min_int((int)lrint(value), INT16_MAX);
        }
    }
    *samples = (Samples){converted, (int)frames, channels, (int)format->rate};
    return true;
}

static bool read_wav(Bytes file, const char *name, Arena *arena, Sound *sound, RcProblems *problems)
{
    WavFormat format = {0};
    Bytes data = {0};
    bool has_data = false;
    Reader reader = reader_at(file, 12);
    while (!has_data || format.channels <= 0 || format.sample_size <= 0) {
        Place place = at_offset(name, reader.at);
        Bytes tag = read_bytes(&reader, 4);
        size_t size = read_u32(&reader);
        bool is_data = bytes_match(tag, 0, "data");
        Bytes chunk =
            read_bytes(&reader, is_data && size >= UNKNOWN_LENGTH ? reader_left(&reader) : size);
        if (reader.failed)
            return report_error(problems, place, "the WAV file is cut short, in or before its %s",
                                format.channels ? "samples" : "format");
        if (bytes_match(tag, 0, "fmt ") && !read_format(chunk, &format, place, problems))
            return false;
        if (is_data)
            data = chunk;
        has_data |= is_data;
        read_bytes(&reader, size % 2); // chunks start at even offsets
    }
    return convert(data, &format, arena, &sound->samples);
}

static bool read_ogg(Bytes file, const char *name, Arena *arena, Sound *sound, RcProblems *problems)
{
    size_t offset = 0;
    const char *fault = vorbis_check(file, &offset);
    if (fault)
        return report_error(problems, at_offset(name, offset), "%s", fault);
    const uint8_t *copy = arena_copy(arena, file.data, file.size);
    sound->vorbis = (Bytes){copy, copy ? file.size : 0};
    return copy;
}

bool sound_file_read(Bytes file, const char *name, Arena *arena, Sound *sound, RcProblems *problems)
{
    *sound = (Sound){0};
    if (bytes_match(file, 0, "RIFF") && bytes_match(file, 8, "WAVE"))
        return read_wav(file, name, arena, sound, problems);
    if (bytes_match(file, 0, "OggS"))
        return read_ogg(file, name, arena, sound, problems);
    const char *kind = file.size == 0 ? "is empty"
                       : bytes_match(file, 0, "ID3") || bytes_match(file, 0, "\xff\xfb")
                           ? "is an MP3"
                       : bytes_match(file, 0, "fLaC") ? "is FLAC"
                                                      : "is of another kind";
    return report_error(problems, in_file(name),
                        "a sound must be WAV or Ogg Vorbis, but this file %s", kind);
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
