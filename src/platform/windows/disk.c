#include "author/disk.h"

#include <string.h>
#include <wchar.h>

#include "platform/windows/wide.h"

// So that we never keep a maker's editor from saving.
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
// Windows counts tenths of a microsecond from 1601.
#define TICKS_PER_SECOND 10000000
#define SECONDS_TO_1970 INT64_C(11644473600)

enum { MOST_TRIES = 25, PAUSE_MS = 20, LONGEST_CAUSE = 256, MOST_AT_ONCE = 1 << 24 };

// In Windows' own words, and so in the user's language.
static const char *cause_unless(bool is_done)
{
    static _Thread_local char cause[3 * LONGEST_CAUSE];
    if (is_done)
        return NULL;
    wchar_t wide[LONGEST_CAUSE];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, GetLastError(), 0, wide, LONGEST_CAUSE, NULL);
    while (length && wcschr(L". \r\n", wide[length - 1]))
        wide[--length] = L'\0';
    return length && WideCharToMultiByte(CP_UTF8, 0, wide, -1, cause, sizeof cause, NULL, NULL)
               ? cause
               : "Windows gives no reason";
}

// Virus scanners and editors hold a file for a moment after it has been written.
static bool is_worth_another_try(int *tries, DWORD also)
{
    DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != also) || ++*tries == MOST_TRIES)
        return false;
    Sleep(PAUSE_MS);
    return true;
}

// Frees the names that a call was made with, and keeps its error.
static void clear_keeping_error(Arena *scratch)
{
    DWORD error = scratch->failed ? ERROR_NOT_ENOUGH_MEMORY : GetLastError();
    arena_clear(scratch);
    SetLastError(error);
}

// NULL if it fails. With no `access`, it may be a folder.
static HANDLE open_file(const char *path, DWORD access, DWORD creation)
{
    Arena scratch = {0};
    const wchar_t *wide = wide_path_from(&scratch, path);
    HANDLE file = INVALID_HANDLE_VALUE;
    for (int tries = 0; wide;) {
        file = CreateFileW(wide, access, SHARE_ALL, NULL, creation,
                           access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
        if (file != INVALID_HANDLE_VALUE || !is_worth_another_try(&tries, ERROR_SHARING_VIOLATION))
            break;
    }
    clear_keeping_error(&scratch);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

// ---- Looking -----------------------------------------------------------------------------------

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static uint64_t ticks_of(FILETIME time)
{
    return joined(time.dwHighDateTime, time.dwLowDateTime);
}

static FileFacts facts_of(DWORD attributes, uint64_t size, FILETIME made, FILETIME written)
{
    bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    uint64_t facts[] = {size, ticks_of(made), ticks_of(written)};
    return (FileFacts){true,
                       !is_folder,
                       is_folder,
                       size,
                       (int64_t)(ticks_of(written) / TICKS_PER_SECOND) - SECONDS_TO_1970,
                       hash_bytes(HASH_START, (Bytes){(const uint8_t *)facts, sizeof facts})};
}

static FileFacts look_by_opening(const char *path)
{
    HANDLE file = open_file(path, 0, OPEN_EXISTING);
    if (!file)
        return (FileFacts){0};
    BY_HANDLE_FILE_INFORMATION about;
    bool is_on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    if (!is_on_disk)
        return (FileFacts){.exists = true};
    return facts_of(about.dwFileAttributes, joined(about.nFileSizeHigh, about.nFileSizeLow),
                    about.ftCreationTime, about.ftLastWriteTime);
}

// Opening is slow, so only a device or a link is opened.
FileFacts disk_look(const char *path)
{
    Arena scratch = {0};
    WIN32_FILE_ATTRIBUTE_DATA about = {0};
    const wchar_t *wide = wide_path_from(&scratch, path);
    bool is_device = wide && wide_path_is_device(wide);
    bool exists = wide && !is_device && GetFileAttributesExW(wide, GetFileExInfoStandard, &about);
    arena_clear(&scratch);
    if (is_device || (exists && about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return look_by_opening(path);
    if (!exists)
        return (FileFacts){0};
    return facts_of(about.dwFileAttributes, joined(about.nFileSizeHigh, about.nFileSizeLow),
                    about.ftCreationTime, about.ftLastWriteTime);
}

// OneDrive's files are reparse points too, but do not stand for other names as links do.
bool disk_is_link(const char *path)
{
    Arena scratch = {0};
    WIN32_FIND_DATAW entry;
    const wchar_t *wide = wide_path_from(&scratch, path);
    HANDLE search = wide ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    arena_clear(&scratch);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

FileNames disk_list(const char *folder, Arena *arena)
{
    FileNames names = {0};
    WIN32_FIND_DATAW entry;
    const wchar_t *pattern = *folder ? wide_path_from(arena, path_join(arena, folder, "*")) : NULL;
    HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE)
        return names;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            file_names_add(&names, arena, text_from(arena, entry.cFileName));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

const char *disk_resolve(const char *path, Arena *arena)
{
    HANDLE file = open_file(path, 0, OPEN_EXISTING);
    if (!file)
        return NULL;
    DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *real = size ? ARENA_NEW(arena, wchar_t, size + 1) : NULL;
    if (real)
        GetFinalPathNameByHandleW(file, real, size + 1, 0);
    CloseHandle(file);
    // Some drives in memory or in the cloud cannot say.
    return path_from(arena, size ? real : wide_path_from(arena, path));
}

bool disk_is_absolute(const char *path)
{
    return *path && (strchr("/\\", *path) || path[1] == ':');
}

// ---- Reading and changing ----------------------------------------------------------------------

static DWORD piece_of(size_t left)
{
    return left < MOST_AT_ONCE ? (DWORD)left : MOST_AT_ONCE;
}

const char *disk_read(const char *path, uint8_t *into, size_t *size)
{
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (!file)
        return cause_unless(false);
    const char *cause = NULL;
    size_t at = 0;
    for (DWORD got = 1; !cause && got && at < *size; at += got)
        cause = cause_unless(ReadFile(file, into + at, piece_of(*size - at), &got, NULL));
    *size = at;
    CloseHandle(file);
    return cause;
}

const char *disk_write(const char *path, Bytes contents, bool sync)
{
    HANDLE file = open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    if (!file)
        return cause_unless(false);
    bool is_written = true;
    for (size_t at = 0; is_written && at < contents.size;) {
        DWORD put = 0;
        is_written = WriteFile(file, contents.data + at, piece_of(contents.size - at), &put, NULL);
        at += put;
    }
    const char *cause = cause_unless(is_written && (!sync || FlushFileBuffers(file)));
    CloseHandle(file);
    return cause;
}

// A file that is open elsewhere cannot be replaced, which Windows calls a denial of access.
const char *disk_rename(const char *from, const char *to)
{
    Arena scratch = {0};
    const wchar_t *old = wide_path_from(&scratch, from), *new = wide_path_from(&scratch, to);
    bool is_moved = false;
    for (int tries = 0; old && new;) {
        is_moved = MoveFileExW(old, new, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        if (is_moved || !is_worth_another_try(&tries, ERROR_ACCESS_DENIED))
            break;
    }
    clear_keeping_error(&scratch);
    return cause_unless(is_moved);
}

const char *disk_remove(const char *path)
{
    Arena scratch = {0};
    bool is_folder = disk_look(path).is_folder;
    const wchar_t *wide = wide_path_from(&scratch, path);
    bool is_removed = wide && (is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    clear_keeping_error(&scratch);
    return cause_unless(is_removed);
}

// A user's application data is private already.
const char *disk_make_folder(const char *path, bool is_private)
{
    (void)is_private;
    Arena scratch = {0};
    const wchar_t *wide = wide_path_from(&scratch, path);
    bool is_made = wide && CreateDirectoryW(wide, NULL);
    clear_keeping_error(&scratch);
    return cause_unless(is_made);
}

int process_number(void)
{
    return (int)GetCurrentProcessId();
}

bool process_is_gone(int number)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)number);
    if (!process)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    bool has_ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return has_ended;
}
