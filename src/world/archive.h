// Saving and loading through one description: the same calls write values or read them back.
//
// Every value that is read is checked against its range, so that no stored state can be one the
// engine cannot step or draw. After the first fault, reading gives each value's lowest.
#pragma once

#include "base/bytes.h"
#include "content/definition.h"

typedef struct {
    Writer *writer; // NULL when reading
    Reader reader;
    char fault[128]; // why reading failed, or empty
    int version;     // of the file's format, if the archive is of a whole file
} Archive;

static inline bool archive_reads(const Archive *archive)
{
    return !archive->writer;
}

static inline bool archive_ok(const Archive *archive)
{
    return !archive->fault[0];
}

void archive_fail(Archive *archive, const char *format, ...) PRINTF_LIKE(2);

// Returns the value, as given or as read.
int archive_number(Archive *archive, int value, int low, int high);
void archive_int(Archive *archive, int *value, int low, int high);
void archive_bits(Archive *archive, uint32_t *value);
void archive_flag(Archive *archive, bool *flag);
void archive_point(Archive *archive, Point *point);
void archive_uid(Archive *archive, RcUid *uid);
void archive_command(Archive *archive, RcCommand *command);
// What is read stays in the reader's bytes.
void archive_bytes(Archive *archive, Bytes *bytes);
// `text` holds LONGEST_NAME + 1 bytes.
void archive_text(Archive *archive, char *text);
// The same for a name that may not be changed. Returns it, in `buffer` if it was read.
const char *archive_name(Archive *archive, const char *name, char *buffer);
