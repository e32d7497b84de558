#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool bytes_match(Bytes bytes, size_t offset, const char *tag)
{
    Reader reader = reader_at(bytes, offset);
    Bytes found = read_bytes(&reader, strlen(tag));
    return found.size && memcmp(found.data, tag, found.size) == 0;
}

Bytes bytes_from(Bytes bytes, uint8_t byte)
{
    const uint8_t *found = bytes.size ? memchr(bytes.data, byte, bytes.size) : NULL;
    return (Bytes){found, found ? bytes.size - (size_t)(found - bytes.data) : 0};
}

Reader reader_at(Bytes bytes, size_t offset)
{
    bool past = offset > bytes.size;
    return (Reader){bytes, past ? bytes.size : offset, past};
}

Reader text_reader(Bytes text)
{
    return reader_at(text, bytes_match(text, 0, "\xef\xbb\xbf") ? 3 : 0);
}

size_t reader_left(const Reader *reader)
{
    return reader->failed ? 0 : reader->bytes.size - reader->at;
}

Bytes read_bytes(Reader *reader, size_t size)
{
    if (size > reader_left(reader))
        reader->failed = true;
    if (reader->failed || size == 0)
        return (Bytes){0};
    reader->at += size;
    return (Bytes){reader->bytes.data + reader->at - size, size};
}

static uint32_t read_number(Reader *reader, size_t size)
{
    Bytes bytes = read_bytes(reader, size);
    uint32_t value = 0;
    for (size_t i = 0; i < bytes.size; i++)
        value |= (uint32_t)bytes.data[i] << 8 * i;
    return value;
}

uint8_t read_u8(Reader *reader)
{
    return (uint8_t)read_number(reader, 1);
}

uint16_t read_u16(Reader *reader)
{
    return (uint16_t)read_number(reader, 2);
}

uint32_t read_u24(Reader *reader)
{
    return read_number(reader, 3);
}

uint32_t read_u32(Reader *reader)
{
    return read_number(reader, 4);
}

static bool make_room(Writer *writer, size_t size)
{
    if (writer->failed || size <= writer->capacity - writer->size)
        return !writer->failed;
    size_t capacity = 2 * (writer->size + size) + 64;
    uint8_t *data = size < SIZE_MAX / 4 - writer->size ? realloc(writer->data, capacity) : NULL;
    if (data) {
        writer->data = data;
        writer->capacity = capacity;
    }
    writer->failed = !data;
    return data;
}

void write_bytes(Writer *writer, const void *data, size_t size)
{
    if (size && make_room(writer, size)) {
        memcpy(writer->data + writer->size, data, size);
        writer->size += size;
    }
}

void write_u8(Writer *writer, uint8_t value)
{
    if (make_room(writer, 1))
        writer->data[writer->size++] = value;
}

void write_u16(Writer *writer, uint16_t value)
{
    write_u8(writer, (uint8_t)value);
    write_u8(writer, (uint8_t)(value >> 8));
}

void write_u32(Writer *writer, uint32_t value)
{
    write_u16(writer, (uint16_t)value);
    write_u16(writer, (uint16_t)(value >> 16));
}

void write_format(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)max_int(vsnprintf(NULL, 0, format, arguments), 0);
    va_end(arguments);
    if (!make_room(writer, length + 1))
        return;
    va_start(arguments, format);
    vsnprintf((char *)writer->data + writer->size, length + 1, format, arguments);
    va_end(arguments);
    writer->size += length;
}

Bytes writer_bytes(const Writer *writer)
{
    return (Bytes){writer->data, writer->size};
}

void writer_free(Writer *writer)
{
    free(writer->data);
    *writer = (Writer){0};
}

uint64_t hash_bytes(uint64_t hash, Bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ bytes.data[i]) * UINT64_C(0x100000001b3);
    return hash;
}

uint32_t bytes_checksum(Bytes bytes)
{
    uint64_t hash = hash_bytes(HASH_START, bytes);
    return (uint32_t)(hash ^ hash >> 32);
}
