#include "author/windows/resources.h"

// Offsets and sizes in the Portable Executable format.
enum {
    SIGNATURE_POINTER = 0x3c,
    // From the signature.
    SECTION_COUNT = 6,
    OPTIONAL_SIZE = 20,
    OPTIONAL_HEADER = 24,
    DATA_SIZE = 32,
    MEMORY_ALIGNMENT = 56,
    FILE_ALIGNMENT = 60,
    IMAGE_SIZE = 80,
    HEADERS_SIZE = 84,
    CHECKSUM = 88,
    RESOURCES_PLACE = 152,

    SECTION_HEADER = 40,
    DIRECTORY = 16,
    DIRECTORY_ENTRY = 8,
    DATA_ENTRY = 16,
};

enum { IS_64_BIT = 0x20b, IS_READABLE_DATA = 0x40000040, ENGLISH = 0x409, DATA_ALIGNMENT = 8 };

#define IS_DIRECTORY 0x80000000U

static size_t rounded_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

void write_padding(Writer *writer, size_t unit)
{
    while (writer->size % unit && !writer->failed)
        write_u8(writer, 0);
}

void patch_number(Writer *writer, size_t offset, size_t value, int size)
{
    for (int i = 0; i < size && !writer->failed; i++)
        writer->data[offset + i] = (uint8_t)(value >> 8 * i);
}

// ---- The section: directories of types, numbers and languages, and then the contents -----------

// Returns where its entries are. Each is filled in as what it leads to is written.
static size_t write_directory(Writer *section, int entries)
{
    size_t start = section->size;
    for (int i = 0; i < DIRECTORY + entries * DIRECTORY_ENTRY; i++)
        write_u8(section, 0);
    patch_number(section, start + DIRECTORY - 2, entries, 2);
    return start + DIRECTORY;
}

// Makes the next entry lead to the directory that is written next.
static void fill_entry(Writer *section, size_t *entry, int number)
{
    patch_number(section, *entry, number, 4);
    patch_number(section, *entry + 4, section->size | IS_DIRECTORY, 4);
    *entry += DIRECTORY_ENTRY;
}

static bool starts_a_type(const Resource *resources, int index)
{
    return !index || resources[index].type != resources[index - 1].type;
}

// Returns where the resources' data entries are, in order.
static size_t write_directories(Writer *section, const Resource *resources, int count)
{
    int type_count = 0;
    for (int i = 0; i < count; i++)
        type_count += starts_a_type(resources, i);
    size_t data =
        DIRECTORY + (type_count + count) * (DIRECTORY + DIRECTORY_ENTRY) + count * DIRECTORY_ENTRY;
    size_t type = write_directory(section, type_count), number = 0;
    for (int i = 0; i < count; i++) {
        if (starts_a_type(resources, i)) {
            int alike = 1;
            while (i + alike < count && !starts_a_type(resources, i + alike))
                alike++;
            fill_entry(section, &type, resources[i].type);
            number = write_directory(section, alike);
        }
        fill_entry(section, &number, resources[i].number);
        size_t language = write_directory(section, 1);
        patch_number(section, language, ENGLISH, 4);
        patch_number(section, language + 4, data + (size_t)i * DATA_ENTRY, 4);
    }
    return data;
}

// `address` is where the section will be in memory.
static void write_section(Writer *section, const Resource *resources, int count, size_t address)
{
    size_t at = write_directories(section, resources, count) + (size_t)count * DATA_ENTRY;
    for (int i = 0; i < count; i++) {
        write_u32(section, (uint32_t)(address + at));
        write_u32(section, (uint32_t)resources[i].contents.size);
        write_u32(section, 0); // the code page
        write_u32(section, 0);
        at += rounded_up(resources[i].contents.size, DATA_ALIGNMENT);
    }
    for (int i = 0; i < count; i++) {
        write_bytes(section, resources[i].contents.data, resources[i].contents.size);
        write_padding(section, DATA_ALIGNMENT);
    }
}

// ---- The program's headers ---------------------------------------------------------------------

static size_t number_at(Bytes program, size_t offset, int size)
{
    Reader reader = reader_at(program, offset);
    return size == 2 ? read_u16(&reader) : read_u32(&reader);
}

static bool is_alignment(size_t unit)
{
    return unit >= 512 && unit <= 65536;
}

bool resources_add(Bytes program, const Resource *resources, int count, Writer *file)
{
    size_t top = number_at(program, SIGNATURE_POINTER, 4);
    size_t sections = number_at(program, top + SECTION_COUNT, 2);
    size_t optional_size = number_at(program, top + OPTIONAL_SIZE, 2);
    size_t header = top + OPTIONAL_HEADER + optional_size + sections * SECTION_HEADER;
    size_t headers_size = number_at(program, top + HEADERS_SIZE, 4);
    size_t in_memory = number_at(program, top + MEMORY_ALIGNMENT, 4);
    size_t in_file = number_at(program, top + FILE_ALIGNMENT, 4);
    size_t address = number_at(program, top + IMAGE_SIZE, 4);
    if (!bytes_match(program, top, "PE") ||
        number_at(program, top + OPTIONAL_HEADER, 2) != IS_64_BIT ||
        OPTIONAL_HEADER + optional_size < RESOURCES_PLACE + 8 ||
        header + SECTION_HEADER > headers_size || headers_size > program.size ||
        !is_alignment(in_memory) || !is_alignment(in_file))
        return false;

    Writer section = {0};
    write_section(&section, resources, count, address);
    write_bytes(file, program.data, program.size);
    write_padding(file, in_file);
    size_t start = file->size, size = section.size, stored = rounded_up(size, in_file);
    write_bytes(file, section.data, size);
    write_padding(file, in_file);
    file->failed |= section.failed;
    writer_free(&section);

    static const char name[8] = ".rsrc";
    const size_t fields[] = {size, address, stored, start, 0, 0, 0, IS_READABLE_DATA};
    for (size_t i = 0; i < sizeof name; i++)
        patch_number(file, header + i, name[i], 1);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        patch_number(file, header + sizeof name + 4 * i, fields[i], 4);
    patch_number(file, top + SECTION_COUNT, sections + 1, 2);
    patch_number(file, top + DATA_SIZE, number_at(program, top + DATA_SIZE, 4) + stored, 4);
    patch_number(file, top + IMAGE_SIZE, rounded_up(address + size, in_memory), 4);
    patch_number(file, top + CHECKSUM, 0, 4); // only drivers need one
    patch_number(file, top + RESOURCES_PLACE, address, 4);
    patch_number(file, top + RESOURCES_PLACE + 4, size, 4);
    return true;
}
