#include "platform/windows/wide.h"

#include <string.h>
#include <wchar.h>

#define LONG_FORM L"\\\\?\\"
#define LONG_SHARE LONG_FORM L"UNC"

wchar_t *wide_from(Arena *arena, const char *text)
{
    int size = text ? MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0) : 0;
    wchar_t *wide = size ? ARENA_NEW(arena, wchar_t, size) : NULL;
    return wide && MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size) ? wide : NULL;
}

char *text_from(Arena *arena, const wchar_t *wide)
{
    int size = wide ? WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL) : 0;
    char *text = size ? ARENA_NEW(arena, char, size) : NULL;
    return text && WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL) ? text : NULL;
}

static bool starts_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

static wchar_t *put_before(wchar_t *text, const wchar_t *start)
{
    return wmemcpy(text - wcslen(start), start, wcslen(start));
}

bool wide_path_is_device(const wchar_t *path)
{
    return starts_with(path, L"\\\\.\\");
}

wchar_t *wide_path_from(Arena *arena, const char *path)
{
    const wchar_t *given = wide_from(arena, path);
    DWORD size = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *room = size ? ARENA_NEW(arena, wchar_t, wcslen(LONG_SHARE) + size) : NULL;
    wchar_t *full = room ? room + wcslen(LONG_SHARE) : NULL;
    if (!full || GetFullPathNameW(given, size, full, NULL) >= size)
        return NULL;
    if (starts_with(full, LONG_FORM) || wide_path_is_device(full))
        return full;
    return starts_with(full, L"\\\\") ? put_before(full + 1, LONG_SHARE)
                                      : put_before(full, LONG_FORM);
}

char *path_from(Arena *arena, const wchar_t *wide)
{
    char *path = text_from(arena, wide);
    if (path && starts_with(wide, LONG_SHARE L"\\")) {
        path += wcslen(LONG_SHARE) - 1;
        *path = '/';
    } else if (path && starts_with(wide, LONG_FORM) && strchr(path, ':')) {
        path += wcslen(LONG_FORM);
    }
    for (char *at = path; at && (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}
