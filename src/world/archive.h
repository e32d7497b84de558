// Saving and loading through one description: the same calls write values or read them back.
//
// Every value that is read is checked against its range, so that no stored state can be one the
// engine cannot step or draw. After the first fault, reading gives each value's lowest.
//
// Values are grouped in tagged sections. To store something new, add an optional section: files
// that lack it still open, so the format needs no new version.
#pragma once

#include "base/bytes.h"
#include "content/definition.h"

// Of every kind of file. All earlier versions are still read.
enum { FORMAT_VERSION = 2 };

typedef struct {
    Writer *writer; // NULL when reading
    Reader reader;
    char fault[128]; // why reading failed, or empty
    int version;     // of the format that is being written or read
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

typedef struct {
    bool is_open;
    size_t start; // of its contents, when writing
    Reader outer; // when reading
} Section;

// Runs what follows on the section with this tag. Sections are found in any order, and a reader
// passes over those that it does not ask for, and over what is left at the end of one. Version 1
// had no sections, so there it reads straight on. What follows must not break or return.
#define IN_SECTION(archive, tag)                                                                   \
    for (Section section = archive_enter(archive, tag, true); section.is_open;                     \
         archive_leave(archive, &section))
// The same, but if the file lacks the section or is of version 1, what follows is skipped.
#define IN_OPTIONAL_SECTION(archive, tag)                                                          \
    for (Section section = archive_enter(archive, tag, false); section.is_open;                    \
         archive_leave(archive, &section))

// Behind those two.
Section archive_enter(Archive *archive, const char *tag, bool is_required);
void archive_leave(Archive *archive, Section *section);
