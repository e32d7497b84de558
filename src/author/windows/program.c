#include "author/windows/program.h"

#include <stdlib.h>
#include <string.h>

#include "author/export.h"
#include "author/files.h"
#include "author/windows/resources.h"
#include "author/zip_writer.h"
#include "base/utf8.h"

#define BARE_GAME "game.bin"
#define NOTICES "notices.txt"

static const int icon_sides[] = {16, 24, 32, 48, 64, 256};

// Without it Windows would blur the window on a dense screen, and take a game that is called
// "Setup" for an installer.
static const char manifest[] =
    "<?xml version='1.0' encoding='UTF-8' standalone='yes'?>\n"
    "<assembly xmlns='urn:schemas-microsoft-com:asm.v1' manifestVersion='1.0'>\n"
    "<trustInfo xmlns='urn:schemas-microsoft-com:asm.v3'><security><requestedPrivileges>\n"
    "<requestedExecutionLevel level='asInvoker' uiAccess='false'/>\n"
    "</requestedPrivileges></security></trustInfo>\n"
    "<application xmlns='urn:schemas-microsoft-com:asm.v3'><windowsSettings>\n"
    "<dpiAware xmlns='http://schemas.microsoft.com/SMI/2005/WindowsSettings'>true/pm</dpiAware>\n"
    "<dpiAwareness xmlns='http://schemas.microsoft.com/SMI/2016/WindowsSettings'>"
    "PerMonitorV2</dpiAwareness>\n"
    "</windowsSettings></application>\n"
    "</assembly>\n";

// ---- The icon ----------------------------------------------------------------------------------

// The mean of the pixels under one of the icon's, in which a clear one has no say in the colour.
static Color icon_pixel(const Image *picture, int side, int x, int y)
{
    int square = min_int(picture->width, picture->height);
    int left = (picture->width - square) / 2, top = (picture->height - square) / 2;
    uint64_t sums[3] = {0}, alpha = 0, count = 0;
    for (int i = x * square / side; i == x * square / side || i < (x + 1) * square / side; i++) {
        for (int j = y * square / side; j == y * square / side || j < (y + 1) * square / side;
             j++) {
            Color color = picture->pixels[(size_t)(left + i) * picture->stride + top + j];
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += (uint64_t)(color >> 8 * channel & 0xff) * (color >> 24);
            alpha += color >> 24;
            count++;
        }
    }
    Color mean = alpha ? (Color)(alpha / count) << 24 : 0;
    for (int channel = 0; alpha && channel < 3; channel++)
        mean |= (Color)(sums[channel] / alpha) << 8 * channel;
    return mean;
}

static void write_words(Writer *writer, const uint32_t *words, int count)
{
    for (int i = 0; i < count; i++)
        write_u32(writer, words[i]);
}

// A bitmap from the bottom row up, and after it a mask of one bit a pixel, which alpha outranks.
static void write_icon(Writer *icon, const Image *picture, int side)
{
    const uint32_t header[10] = {sizeof header, side, 2 * side, 1 | 32 << 16};
    write_words(icon, header, COUNT_OF(header));
    for (int y = side - 1; y >= 0; y--) {
        for (int x = 0; x < side; x++)
            write_u32(icon, icon_pixel(picture, side, x, y));
    }
    for (int i = 0; i < (side + 31) / 32 * side; i++)
        write_u32(icon, 0);
}

static void write_icon_group(Writer *group, const Writer *icons)
{
    write_u32(group, 1 << 16); // of icons, not cursors
    write_u16(group, COUNT_OF(icon_sides));
    for (int i = 0; i < COUNT_OF(icon_sides); i++) {
        uint32_t side = icon_sides[i] % 256;
        write_words(group, (uint32_t[]){side | side << 8, 1 | 32 << 16, (uint32_t)icons[i].size},
                    3);
        write_u16(group, (uint16_t)(i + 1));
    }
}

// ---- The version: blocks within blocks, each with its length, a key and a value ----------------

static void write_utf16(Writer *writer, const char *text)
{
    for (uint32_t code = 1; code;) {
        code = utf8_next(&text);
        if (code > 0xffff)
            write_u16(writer, (uint16_t)(0xd800 | (code - 0x10000) >> 10));
        write_u16(writer, (uint16_t)(code > 0xffff ? 0xdc00 | (code & 0x3ff) : code));
    }
}

// `binary_size` is that of a value that is not text. Returns where the block starts.
static size_t open_block(Writer *version, const char *key, uint16_t binary_size)
{
    write_padding(version, 4);
    size_t start = version->size;
    write_u16(version, 0);
    write_u16(version, binary_size);
    write_u16(version, !binary_size);
    write_utf16(version, key);
    write_padding(version, 4);
    return start;
}

static void close_block(Writer *version, size_t start)
{
    patch_number(version, start, version->size - start, 2);
}

static void write_string(Writer *version, const char *key, const char *text)
{
    size_t block = open_block(version, key, 0), value = version->size;
    write_utf16(version, text);
    patch_number(version, block + 2, (version->size - value) / 2, 2);
    close_block(version, block);
}

static void write_version(Writer *version, const char *title)
{
    enum { ENGLISH_IN_UNICODE = 0x04b00409, FOR_WINDOWS_NT = 0x40004, IS_PROGRAM = 1 };
    char *rest = NULL;
    uint32_t high = (uint32_t)strtol(RC_VERSION, &rest, 10) << 16;
    high |= (uint32_t)strtol(rest + 1, &rest, 10);
    uint32_t low = (uint32_t)strtol(rest + 1, NULL, 10) << 16;
    const uint32_t fixed[13] = {0xfeef04bd, 0x10000, high,           low,       high, low,
                                0,          0,       FOR_WINDOWS_NT, IS_PROGRAM};
    size_t whole = open_block(version, "VS_VERSION_INFO", sizeof fixed);
    write_words(version, fixed, COUNT_OF(fixed));

    size_t strings = open_block(version, "StringFileInfo", 0);
    size_t table = open_block(version, "040904B0", 0);
    write_string(version, "FileDescription", title);
    write_string(version, "FileVersion", RC_VERSION);
    write_string(version, "ProductName", title);
    write_string(version, "ProductVersion", RC_VERSION);
    close_block(version, table);
    close_block(version, strings);

    size_t others = open_block(version, "VarFileInfo", 0);
    size_t languages = open_block(version, "Translation", 4);
    write_u32(version, ENGLISH_IN_UNICODE);
    close_block(version, languages);
    close_block(version, others);
    close_block(version, whole);
}

// ---- Whole programs ----------------------------------------------------------------------------

static bool dress(Bytes bare, WindowsProgram program, Writer *file)
{
    enum { ICONS = COUNT_OF(icon_sides), GROUP = ICONS, VERSION, PARTS };
    Writer parts[PARTS] = {0};
    Resource resources[PARTS + 2];
    char title[LONGEST_TITLE + 1];
    int count = 0;
    for (; count < ICONS; count++) {
        write_icon(&parts[count], &program.picture, icon_sides[count]);
        resources[count] = (Resource){RESOURCE_ICON, count + 1, writer_bytes(&parts[count])};
    }
    utf8_copy(title, sizeof title, program.title);
    write_icon_group(&parts[GROUP], parts);
    write_version(&parts[VERSION], title);
    if (program.pack.size)
        resources[count++] = (Resource){RESOURCE_DATA, PACK_RESOURCE, program.pack};
    resources[count++] = (Resource){RESOURCE_ICON_GROUP, 1, writer_bytes(&parts[GROUP])};
    resources[count++] = (Resource){RESOURCE_VERSION, 1, writer_bytes(&parts[VERSION])};
    resources[count++] =
        (Resource){RESOURCE_MANIFEST, 1, {(const uint8_t *)manifest, sizeof manifest - 1}};
    bool is_dressed = resources_add(bare, resources, count, file);
    for (int i = 0; i < PARTS; i++) {
        file->failed |= parts[i].failed;
        writer_free(&parts[i]);
    }
    return is_dressed;
}

bool windows_program_write(WindowsProgram program, const char *bare, Writer *file,
                           RcProblems *problems)
{
    Arena scratch = {0};
    Bytes contents = {0};
    bool is_written = file_read(&scratch, bare, bare, &contents, problems) &&
                      (dress(contents, program, file) ||
                       report_error(problems, in_file(bare), "it is not a program for Windows"));
    arena_clear(&scratch);
    return is_written;
}

bool windows_game_write(WindowsProgram game, const char *folder, Writer *zip, RcProblems *problems)
{
    Arena scratch = {0};
    const char *bare = path_join(&scratch, folder, BARE_GAME);
    const char *notices_path = path_join(&scratch, folder, NOTICES);
    const char *name = export_file_name(&scratch, game.title, "exe");
    Writer program = {0};
    Bytes notices = {0};
    bool has_parts = scratch.failed || is_file(bare)
                         ? file_read(&scratch, notices_path, notices_path, &notices, problems) &&
                               windows_program_write(game, bare, &program, problems)
                         : report_error(problems, in_file(folder),
                                        "raycastle's program for Windows is missing; it is built "
                                        "by `make windows`");
    zip->failed |= program.failed || scratch.failed;
    if (has_parts && !zip->failed)
        zip_write(
            (RcFile[]){{name, program.data, program.size}, {NOTICES, notices.data, notices.size}},
            2, zip);
    writer_free(&program);
    arena_clear(&scratch);
    return has_parts;
}
