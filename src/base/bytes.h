// Bounded reading and writing of little-endian bytes.
//
// A reader never leaves its bytes: a read past the end gives zeros and sets `failed` for good, so
// a parser can read a whole record and check once. A writer fails the same way when memory runs
// out. Bytes and readers borrow their data; a writer owns its own until writer_free.
#pragma once

#include "base/util.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct {
    Bytes bytes;
    size_t at;
    bool failed;
} Reader;

typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} Writer;

// Empty bytes may have no `data`, which memcmp and memchr forbid; these two allow it.
bool bytes_match(Bytes bytes, size_t offset, const char *tag);
// From the first `byte` to the end, or none.
Bytes bytes_from(Bytes bytes, uint8_t byte);

// A reader at `offset`; it has failed already if that is past the end.
Reader reader_at(Bytes bytes, size_t offset);
// A reader of UTF-8, past its byte order mark if it has one.
Reader text_reader(Bytes text);
size_t reader_left(const Reader *reader);
// The next `size` bytes, or none.
Bytes read_bytes(Reader *reader, size_t size);
uint8_t read_u8(Reader *reader);
uint16_t read_u16(Reader *reader);
uint32_t read_u24(Reader *reader);
uint32_t read_u32(Reader *reader);

void write_bytes(Writer *writer, const void *data, size_t size);
void write_u8(Writer *writer, uint8_t value);
void write_u16(Writer *writer, uint16_t value);
void write_u32(Writer *writer, uint32_t value);
// Appends text, with no closing zero.
void write_format(Writer *writer, const char *format, ...) PRINTF_LIKE(2);
Bytes writer_bytes(const Writer *writer);
void writer_free(Writer *writer);

// FNV-1a: quick, and the same everywhere. Start from HASH_START, or go on from an earlier hash.
#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, Bytes bytes);
// That hash, folded in half.
uint32_t bytes_checksum(Bytes bytes);
