#include "world/archive.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void archive_fail(Archive *archive, const char *format, ...)
{
    if (!archive_ok(archive))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(archive->fault, sizeof archive->fault, format, arguments);
    va_end(arguments);
}

// Seven bits to a byte, so that small numbers stay small.
void archive_bits(Archive *archive, uint32_t *value)
{
    if (!archive_reads(archive)) {
        uint32_t rest = *value;
        for (; rest >= 128; rest >>= 7)
            write_u8(archive->writer, (uint8_t)(rest | 128));
        write_u8(archive->writer, (uint8_t)rest);
        return;
    }
    *value = 0;
    for (uint32_t shift = 0, byte = 128; byte >= 128 && shift < 32; shift += 7) {
        byte = read_u8(&archive->reader);
        *value |= (byte & 127) << shift;
    }
    if (archive->reader.failed)
        archive_fail(archive, "it is cut short");
}

int archive_number(Archive *archive, int value, int low, int high)
{
    uint32_t folded = (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0); // the sign goes last
    archive_bits(archive, &folded);
    if (!archive_reads(archive))
        return value;
    value = (int)(folded >> 1) ^ -(int)(folded & 1);
    if (value < low || value > high)
        archive_fail(archive, "it is damaged at offset %zu", archive->reader.at);
    return archive_ok(archive) ? value : low;
}

void archive_int(Archive *archive, int *value, int low, int high)
{
    *value = archive_number(archive, *value, low, high);
}

void archive_flag(Archive *archive, bool *flag)
{
    *flag = archive_number(archive, *flag, 0, 1);
}

void archive_point(Archive *archive, Point *point)
{
    const Fixed far = FIXED(2048);
    archive_int(archive, &point->x, -far, far);
    archive_int(archive, &point->y, -far, far);
}

void archive_uid(Archive *archive, RcUid *uid)
{
    archive_bits(archive, &uid->index);
    archive_bits(archive, &uid->generation);
}

void archive_command(Archive *archive, RcCommand *command)
{
    archive_int(archive, &command->turn, INT32_MIN, INT32_MAX);
    archive_int(archive, &command->pitch, INT32_MIN, INT32_MAX);
    command->advance = (int16_t)archive_number(archive, command->advance, INT16_MIN, INT16_MAX);
    command->side = (int16_t)archive_number(archive, command->side, INT16_MIN, INT16_MAX);
    archive_bits(archive, &command->buttons);
    archive_int(archive, &command->buy, INT32_MIN, INT32_MAX);
}

void archive_bytes(Archive *archive, Bytes *bytes)
{
    size_t size = archive_number(archive, (int)bytes->size, 0, INT32_MAX);
    if (!archive_reads(archive)) {
        write_bytes(archive->writer, bytes->data, size);
        return;
    }
    *bytes = read_bytes(&archive->reader, size);
    if (archive->reader.failed)
        archive_fail(archive, "it is cut short");
}

void archive_text(Archive *archive, char *text)
{
    Bytes bytes = {(const uint8_t *)text, archive_reads(archive) ? 0 : strlen(text)};
    archive_bytes(archive, &bytes);
    if (archive_reads(archive))
        snprintf(text, LONGEST_NAME + 1, "%.*s", (int)bytes.size,
                 bytes.size ? (const char *)bytes.data : "");
}

const char *archive_name(Archive *archive, const char *name, char *buffer)
{
    Bytes bytes = {(const uint8_t *)name, archive_reads(archive) ? 0 : strlen(name)};
    if (archive_reads(archive))
        archive_text(archive, buffer);
    else
        archive_bytes(archive, &bytes);
    return archive_reads(archive) ? buffer : name;
}

// Leaves the reader at the contents of the section, if there is one.
static bool find_section(Archive *archive, const char *tag)
{
    while (reader_left(&archive->reader) && archive_ok(archive)) {
        Bytes found = {0};
        archive_bytes(archive, &found);
        size_t size = read_u32(&archive->reader), start = archive->reader.at;
        read_bytes(&archive->reader, size);
        if (archive->reader.failed) {
            archive_fail(archive, "it is cut short");
        } else if (found.size == strlen(tag) && bytes_match(found, 0, tag)) {
            archive->reader = reader_at((Bytes){archive->reader.bytes.data, start + size}, start);
            return true;
        }
    }
    return false;
}

Section archive_enter(Archive *archive, const char *tag, bool is_required)
{
    Section section = {archive_ok(archive), .outer = archive->reader};
    if (!archive_reads(archive)) {
        archive_name(archive, tag, NULL);
        write_u32(archive->writer, 0);
        section.start = archive->writer->size;
    } else if (archive->version == 1) {
        section.is_open &= is_required;
    } else if (!find_section(archive, tag)) {
        section.is_open = false;
        archive->reader = section.outer;
        if (is_required)
            archive_fail(archive, "it has no section \"%s\"", tag);
    }
    return section;
}

void archive_leave(Archive *archive, Section *section)
{
    Writer *writer = archive->writer;
    section->is_open = false;
    if (!writer && archive->version > 1)
        archive->reader = section->outer;
    for (int i = 0; writer && !writer->failed && i < 4; i++)
        writer->data[section->start - 4 + i] = (uint8_t)((writer->size - section->start) >> 8 * i);
}
