#include "author/zip.h"

#include <errno.h>
#include <string.h>
#include <unzip.h>

#include "base/utf8.h"

enum { METHOD_STORED = 0, FLAG_ENCRYPTED = 1, UNICODE_NAME = 0x7075, DOS_SHARP_S = 0xe1 };

typedef struct {
    bool is_file;
    FileNames names; // in a folder
    unz64_file_pos position;
    size_t size;
    const char *fault; // why the file cannot be read
    Bytes contents;    // once it has been
} Entry;

typedef struct {
    FileSystem system;
    Arena *arena;
    Bytes bytes;
    const char *name, *real_name; // of the zip, as given and with its links followed
    NameTable entries;            // by their paths from the top, which is ""
    bool has_unknown_names;
} Zip;

static bool has_extension(const char *name, const char *extension)
{
    return name && strrchr(name, '.') && names_match(strrchr(name, '.') + 1, extension);
}

bool is_zip_name(const char *name)
{
    return has_extension(name, "zip") || has_extension(name, "pk3");
}

bool is_archive_name(const char *name)
{
    static const char *const others[] = {"rar", "7z", "arj", "lzh", "tar", "gz", "tgz", "xz"};
    bool is_archive = is_zip_name(name);
    for (int i = 0; i < COUNT_OF(others); i++)
        is_archive |= has_extension(name, others[i]);
    return is_archive;
}

// ---- A Reader as minizip's stream --------------------------------------------------------------

static voidpf stream_open(voidpf reader, const void *name, int mode)
{
    (void)name, (void)mode;
    return reader;
}

static uLong stream_read(voidpf reader, voidpf stream, void *into, uLong size)
{
    (void)stream;
    Bytes some = read_bytes(reader, size < reader_left(reader) ? size : reader_left(reader));
    if (some.size)
        memcpy(into, some.data, some.size);
    return (uLong)some.size;
}

static ZPOS64_T stream_tell(voidpf reader, voidpf stream)
{
    (void)stream;
    return ((Reader *)reader)->at;
}

static long stream_seek(voidpf context, voidpf stream, ZPOS64_T offset, int origin)
{
    (void)stream;
    Reader *reader = context;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END   ? reader->bytes.size
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? reader->at
                                                     : 0;
    ZPOS64_T to = from + offset; // a step back comes as a huge offset, and wraps round
    if (to > reader->bytes.size)
        return -1;
    reader->at = (size_t)to;
    return 0;
}

static int stream_close(voidpf reader, voidpf stream)
{
    (void)reader, (void)stream;
    return 0;
}

// It is asked only after a short read, which it would otherwise take for zeros.
static int stream_has_failed(voidpf reader, voidpf stream)
{
    (void)reader, (void)stream;
    return 1;
}

static unzFile open_stream(Reader *reader)
{
    zlib_filefunc64_def stream = {stream_open,  stream_read,       NULL,  stream_tell, stream_seek,
                                  stream_close, stream_has_failed, reader};
    return unzOpen2_64("", &stream);
}

// ---- The file system ---------------------------------------------------------------------------

// The path from the zip's top, or NULL if it is outside.
static const char *path_within(const Zip *zip, const char *path)
{
    size_t length = strlen(zip->name);
    if (strncmp(path, zip->name, length) != 0 || (path[length] && path[length] != '/'))
        return NULL;
    return path + length + (path[length] == '/');
}

static Entry *find_entry(const Zip *zip, const char *path)
{
    char name[ZIP_LONGEST_NAME + 2];
    const char *within = path_within(zip, path);
    size_t length = within ? strlen(within) : sizeof name;
    if (length >= sizeof name)
        return NULL;
    length -= length && within[length - 1] == '/';
    memcpy(name, within, length);
    name[length] = '\0';
    return name_table_get(&zip->entries, name);
}

static FileFacts look_in_zip(const FileSystem *system, const char *path)
{
    const Entry *entry = find_entry((const Zip *)system, path);
    return entry ? (FileFacts){true, entry->is_file, !entry->is_file, entry->size} : (FileFacts){0};
}

static FileNames list_in_zip(const FileSystem *system, const char *folder, Arena *arena)
{
    const Entry *entry = find_entry((const Zip *)system, folder);
    int count = entry ? entry->names.count : 0;
    const char **names =
        count ? arena_copy(arena, entry->names.items, count * sizeof *names) : NULL;
    return names ? (FileNames){names, count, count} : (FileNames){0};
}

// minizip stops at the stated size, so one that is too small shows as a wrong checksum.
static const char *unpack(const Zip *zip, Entry *entry)
{
    uint8_t *data = arena_alloc(zip->arena, entry->size + 1, 1);
    if (!data)
        return strerror(ENOMEM);
    Reader reader = reader_at(zip->bytes, 0);
    unzFile file = open_stream(&reader);
    bool is_whole = file && unzGoToFilePos64(file, &entry->position) == UNZ_OK &&
                    unzOpenCurrentFile(file) == UNZ_OK &&
                    unzReadCurrentFile(file, data, (unsigned)entry->size) == (int)entry->size &&
                    unzCloseCurrentFile(file) == UNZ_OK;
    unzClose(file);
    entry->contents = (Bytes){data, entry->size};
    return is_whole ? NULL : "the zip is damaged: this file does not match its size and checksum";
}

static const char *read_in_zip(const FileSystem *system, const char *path, Arena *arena,
                               Bytes *contents)
{
    (void)arena;
    const Zip *zip = (const Zip *)system;
    Entry *entry = find_entry(zip, path);
    if (!entry || !entry->is_file)
        return strerror(entry ? EISDIR : ENOENT);
    if (!entry->fault && !entry->contents.data)
        entry->fault = unpack(zip, entry);
    if (!entry->fault)
        *contents = entry->contents;
    return entry->fault;
}

static const char *resolve_in_zip(const FileSystem *system, const char *path, Arena *arena)
{
    const Zip *zip = (const Zip *)system;
    const char *within = path_within(zip, path);
    return within && *within ? path_join(arena, zip->real_name, within) : zip->real_name;
}

// ---- Reading its list of files -----------------------------------------------------------------

// The entry at a path, which ends with `name`. A new one is added to the folder.
static Entry *entry_in(Zip *zip, Entry *folder, const char *path, const char *name)
{
    Entry *entry = name_table_get(&zip->entries, path);
    if (entry)
        return entry;
    const char *copy = arena_format(zip->arena, "%s", path);
    const char **slot = copy ? LIST_ADD(zip->arena, folder->names) : NULL;
    if (!slot)
        return NULL;
    *slot = copy + (name - path);
    entry = ARENA_NEW(zip->arena, Entry, 1);
    return entry && name_table_set(&zip->entries, zip->arena, copy, entry) ? entry : NULL;
}

static const char *fault_of(const unz_file_info64 *info)
{
    if (info->flag & FLAG_ENCRYPTED)
        return "the zip is locked with a password; unpack it first";
    if (info->compression_method != METHOD_STORED && info->compression_method != Z_DEFLATED)
        return "the zip packs it by another method than Deflate; unpack it first";
    return NULL;
}

// Adds a file or folder with the folders above it. Old programs divide a name with backslashes.
static bool add_entry(Zip *zip, const char *name, Entry file, RcProblems *problems)
{
    char path[ZIP_LONGEST_NAME + 1] = "";
    Entry *entry = name_table_get(&zip->entries, "");
    for (const char *rest = name; entry && *rest;) {
        size_t length = strcspn(rest, "/\\"), at = strlen(path);
        if (length == 2 && strncmp(rest, "..", 2) == 0)
            return report_error(problems, in_file(zip->name),
                                "the name \"%s\" leads out of the zip", name);
        if (length > (*rest == '.')) {
            if (at)
                path[at++] = '/';
            memcpy(path + at, rest, length);
            path[at + length] = '\0';
            entry = entry_in(zip, entry, path, path + at);
        }
        if (entry && *path && !rest[length] && !entry->names.count)
            *entry = file; // of two with one name the later counts, as when they are unpacked
        rest += length + (rest[length] != '\0');
    }
    return entry || report_error(problems, in_file(zip->name), "out of memory");
}

static bool is_utf8(const char *name)
{
    while (*name && utf8_size(name))
        name += utf8_size(name);
    return !*name;
}

// 7-Zip and others give a name again in UTF-8, after a version and a checksum. Empty if not.
static Bytes unicode_name_in(Bytes extra)
{
    for (Reader reader = reader_at(extra, 0); reader_left(&reader) && !reader.failed;) {
        uint16_t tag = read_u16(&reader);
        Reader field = reader_at(read_bytes(&reader, read_u16(&reader)), 5);
        if (tag == UNICODE_NAME)
            return read_bytes(&field, reader_left(&field));
    }
    return (Bytes){0};
}

// Windows itself writes names in its DOS code page, and does not say which. The western ones agree
// on these letters, from 0x80; for other bytes there is no telling.
static bool decode_dos_name(const char *name, Writer *decoded)
{
    static const char letters[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ";
    bool is_known = true;
    for (const uint8_t *at = (const uint8_t *)name; *at; at++) {
        size_t index = 2 * (size_t)(*at - 0x80);
        if (*at < 0x80)
            write_u8(decoded, *at);
        else if (index + 2 < sizeof letters || *at == DOS_SHARP_S)
            write_bytes(decoded, *at == DOS_SHARP_S ? "ß" : letters + index, 2);
        else
            write_u8(decoded, '_'), is_known = false;
    }
    return is_known;
}

// Leaves a name as it is if it would become too long.
static void put_in_utf8(Zip *zip, char name[ZIP_LONGEST_NAME + 1], Bytes extra,
                        RcProblems *problems)
{
    if (is_utf8(name))
        return;
    Writer decoded = {0};
    Bytes given = unicode_name_in(extra);
    bool is_known = given.size || decode_dos_name(name, &decoded);
    write_bytes(&decoded, given.data, given.size);
    write_u8(&decoded, 0);
    if (!decoded.failed && decoded.size <= ZIP_LONGEST_NAME + 1)
        memcpy(name, decoded.data, decoded.size);
    writer_free(&decoded);
    if (!is_known && !zip->has_unknown_names)
        report_warning(problems, in_file(zip->name),
                       "the zip does not say what script the name \"%s\" is in; if the game needs "
                       "that file, unpack the zip on the computer that made it",
                       name);
    zip->has_unknown_names |= !is_known;
}

static bool report_too_many(const Zip *zip, RcProblems *problems)
{
    return report_error(problems, in_file(zip->name),
                        "the zip has more than the limit of %d files and folders",
                        ZIP_MOST_ENTRIES);
}

static bool read_list(Zip *zip, unzFile file, RcProblems *problems)
{
    Place place = in_file(zip->name);
    unz_global_info64 all = {0};
    unzGetGlobalInfo64(file, &all);
    if (all.number_entry > ZIP_MOST_ENTRIES)
        return report_too_many(zip, problems);
    size_t room = ZIP_MOST_BYTES;
    for (size_t i = 0; i < all.number_entry; i++) {
        char name[ZIP_LONGEST_NAME + 1] = "";
        uint8_t extra[2 * ZIP_LONGEST_NAME];
        unz_file_info64 info;
        if ((i ? unzGoToNextFile(file) : unzGoToFirstFile(file)) != UNZ_OK ||
            unzGetCurrentFileInfo64(file, &info, name, sizeof name, extra, sizeof extra, NULL, 0) !=
                UNZ_OK)
            return report_error(problems, place, "the zip's list of files is damaged");
        if (info.size_filename > ZIP_LONGEST_NAME)
            return report_error(problems, place,
                                "a name in the zip is beyond the limit of %d bytes",
                                ZIP_LONGEST_NAME);
        if (info.uncompressed_size > room)
            return report_error(problems, place,
                                "the zip would unpack to more than the limit of %zu MB",
                                ZIP_MOST_BYTES >> 20);
        Entry entry = {true, .size = (size_t)info.uncompressed_size, .fault = fault_of(&info)};
        room -= entry.size;
        unzGetFilePos64(file, &entry.position);
        put_in_utf8(zip, name, (Bytes){extra, min_int((int)info.size_file_extra, sizeof extra)},
                    problems);
        if (!add_entry(zip, name, entry, problems))
            return false;
        if (zip->entries.count > ZIP_MOST_ENTRIES + 1)
            return report_too_many(zip, problems);
    }
    return true;
}

static bool open_zip(Zip *zip, RcProblems *problems)
{
    Reader reader = reader_at(zip->bytes, 0);
    unzFile file = open_stream(&reader);
    if (!file)
        return report_error(problems, in_file(zip->name),
                            !bytes_match(zip->bytes, 0, "PK") ? "it is not a zip"
                            : bytes_match(zip->bytes, 2, "\5\6")
                                ? "the zip is empty"
                                : "the zip is cut short or damaged; try getting it again");
    bool is_read = read_list(zip, file, problems);
    unzClose(file);
    return is_read;
}

bool path_open_zip(Arena *arena, Path *path, RcProblems *problems)
{
    if (!is_archive_name(path->text) || !path_look(*path).is_file)
        return true;
    if (!is_zip_name(path->text))
        return report_error(problems, in_file(path->text),
                            "of all archives, only a zip can be opened; unpack this one first");
    Zip *zip = ARENA_NEW(arena, Zip, 1);
    Entry *top = ARENA_NEW(arena, Entry, 1);
    const char *real_name = path_resolve(arena, *path);
    if (!zip || !top || !real_name || !name_table_set(&zip->entries, arena, "", top))
        return report_error(problems, in_file(path->text), "out of memory");
    *zip = (Zip){{look_in_zip, list_in_zip, read_in_zip, resolve_in_zip},
                 arena,
                 .name = path->text,
                 real_name,
                 zip->entries};
    if (!path_read(arena, *path, path->text, &zip->bytes, problems) || !open_zip(zip, problems))
        return false;
    path->system = &zip->system;
    return true;
}

const char *path_title(Arena *arena, Path path)
{
    const char *name = path_name(arena, path);
    const char *slash = name ? strrchr(name, '/') : NULL;
    name = slash ? slash + 1 : name;
    bool is_zip = is_zip_name(name) && !path_look(path).is_folder;
    return is_zip ? arena_string(arena, name, strrchr(name, '.') - name) : name;
}
