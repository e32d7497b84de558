// Gives a Windows program its resources, on any system. They go in a section of their own after
// the others, so nothing in the program moves.
#pragma once

#include "base/bytes.h"

// Windows' own numbers.
typedef enum {
    RESOURCE_ICON = 3,
    RESOURCE_DATA = 10,
    RESOURCE_ICON_GROUP = 14,
    RESOURCE_VERSION = 16,
    RESOURCE_MANIFEST = 24,
} ResourceType;

typedef struct {
    ResourceType type;
    int number; // from 1
    Bytes contents;
} Resource;

// Fills an empty writer. The resources must be in order of type and number. False if `program` is
// not a 64-bit program with room for another section.
bool resources_add(Bytes program, const Resource *resources, int count, Writer *file);

// Adds zeros until its size is a multiple of `unit`.
void write_padding(Writer *writer, size_t unit);
// Overwrites `size` bytes that were written earlier.
void patch_number(Writer *writer, size_t offset, size_t value, int size);
