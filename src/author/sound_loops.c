#include "author/sound_loops.h"

#include <math.h>
#include <string.h>

enum { LOOP_START, LOOP_LENGTH, LOOP_END, LOOP_TAGS, NOT_GIVEN = -1 };

static const char *const tag_names[LOOP_TAGS] = {"LOOPSTART", "LOOPLENGTH", "LOOPEND"};

static LoopPoints fit_loop(double start, double end, int frames, Place place, RcProblems *problems)
{
    if (start >= fmin(end, frames)) {
        report_warning(
            problems, place,
            "the loop starts at frame %.0f, but %s ends at %.0f, so the whole sound loops", start,
            end < frames ? "it" : "the sound", fmin(end, frames));
        return (LoopPoints){0};
    }
    if (end > frames + 1.0) // programs differ on whether the last frame counts
        report_warning(problems, place,
                       "the loop ends at frame %.0f, but the sound at %d, so it loops from there",
                       end, frames);
    return (LoopPoints){(int)start, (int)fmin(end, frames)};
}

LoopPoints loop_from_sampler(Bytes chunk, int frames, Place place, RcProblems *problems)
{
    enum { COUNT_AT = 28, FORWARDS = 0 };
    Reader reader = reader_at(chunk, COUNT_AT);
    uint32_t count = read_u32(&reader);
    read_bytes(&reader, 8); // the size of the sampler's own data, and the loop's name
    uint32_t direction = read_u32(&reader);
    uint32_t first = read_u32(&reader);
    uint32_t last = read_u32(&reader);
    if (count && reader.failed)
        report_warning(problems, place, "the WAV file is cut short, in its loop points");
    if (!count || reader.failed || (!first && !last))
        return (LoopPoints){0};
    if (count > 1)
        report_warning(problems, place, "of the file's %u loops, only the first is played", count);
    if (direction != FORWARDS)
        report_warning(problems, place, "the loop is meant to run backwards, but runs forwards");
    return fit_loop(first, last + 1.0, frames, place, problems);
}

// In any letter case, and also as LOOP_START or LOOP-START.
static bool is_named(Bytes name, const char *wanted)
{
    for (size_t i = 0; i < name.size; i++) {
        int letter = name.data[i] >= 'a' ? name.data[i] - 'a' + 'A' : name.data[i];
        if (*wanted && letter == *wanted)
            wanted++;
        else if (letter != '_' && letter != '-' && letter != ' ')
            return false;
    }
    return !*wanted;
}

// NOT_GIVEN if it is neither a number of frames nor a time.
static double frame_of(Bytes text, int rate)
{
    double minutes = 0, number = 0, divisor = 0;
    bool is_time = false, has_digit = false;
    while (text.size && text.data[text.size - 1] <= ' ')
        text.size--;
    for (size_t i = 0; i < text.size; i++) {
        uint8_t letter = text.data[i];
        if (letter >= '0' && letter <= '9') {
            number = 10 * number + (letter - '0');
            divisor *= 10;
            has_digit = true;
        } else if (letter == ':' && divisor == 0) {
            minutes = 60 * minutes + number;
            number = 0;
        } else if (letter == '.' && divisor == 0) {
            divisor = 1;
        } else if (letter != ' ' || has_digit) {
            return NOT_GIVEN;
        }
        is_time |= letter == ':' || letter == '.';
    }
    double frame = is_time ? round((60 * minutes + number / fmax(divisor, 1)) * rate) : number;
    return has_digit && frame < 1e15 ? frame : NOT_GIVEN;
}

static void read_comment(Bytes comment, int rate, double *tags, Place place, RcProblems *problems)
{
    Bytes rest = bytes_from(comment, '=');
    for (int tag = 0; rest.size && tag < LOOP_TAGS; tag++) {
        if (!is_named((Bytes){comment.data, comment.size - rest.size}, tag_names[tag]))
            continue;
        Bytes value = {rest.data + 1, rest.size - 1};
        tags[tag] = frame_of(value, rate);
        if (tags[tag] == NOT_GIVEN)
            report_warning(problems, place,
                           "%s is ignored, since it is neither a number of frames nor a time such "
                           "as 1:02.5",
                           tag_names[tag]);
    }
}

LoopPoints loop_from_comments(Bytes header, const OggSound *sound, Place place,
                              RcProblems *problems)
{
    double tags[LOOP_TAGS] = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN};
    Reader reader = reader_at(header, strlen("\3vorbis"));
    read_bytes(&reader, read_u32(&reader)); // the encoder's name
    for (uint32_t left = read_u32(&reader); left && !reader.failed; left--)
        read_comment(read_bytes(&reader, read_u32(&reader)), sound->rate, tags, place, problems);
    if (reader.failed)
        report_warning(problems, place,
                       "the Ogg file's comments are damaged, so its loop points may be lost");
    // A length or an end of 0 is how some programs say that there is none.
    double start = fmax(tags[LOOP_START], 0), length = tags[LOOP_LENGTH], end = tags[LOOP_END];
    if (length > 0 && end > 0 && fabs(start + length - end) > 1)
        report_warning(problems, place, "LOOPEND is ignored, since LOOPLENGTH says otherwise");
    if (start == 0 && length <= 0 && end <= 0)
        return (LoopPoints){0};
    end = length > 0 ? start + length : end > 0 ? end : sound->frames;
    return fit_loop(start, end, sound->frames, place, problems);
}
