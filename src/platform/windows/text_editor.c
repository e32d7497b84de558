// Finds and starts the user's text editor. A file is never opened by its own extension, since that
// would run a script where an interpreter is installed.
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <shellapi.h>

// With a `kind`, the file is opened as if that were its extension.
static bool start(const wchar_t *file, const wchar_t *arguments, const wchar_t *kind)
{
    SHELLEXECUTEINFOW wish = {.cbSize = sizeof wish,
                              .fMask = SEE_MASK_FLAG_NO_UI | (kind ? SEE_MASK_CLASSNAME : 0),
                              .lpFile = file,
                              .lpParameters = arguments,
                              .nShow = SW_SHOWNORMAL,
                              .lpClass = kind};
    return ShellExecuteExW(&wish);
}

// Only a true program, since a batch file would expand what it is given.
static bool start_named(const wchar_t *variable, const wchar_t *arguments)
{
    wchar_t name[MAX_PATH], program[MAX_PATH];
    DWORD length = GetEnvironmentVariableW(variable, name, MAX_PATH), kind = 0;
    length =
        length && length < MAX_PATH ? SearchPathW(NULL, name, L".exe", MAX_PATH, program, NULL) : 0;
    return length && length < MAX_PATH && GetBinaryTypeW(program, &kind) &&
           start(program, arguments, NULL);
}

const char *system_edit_text(const char *path, int line)
{
    (void)line;
    Arena scratch = {0};
    const char *native = path_for_people(&scratch, path);
    const wchar_t *file = wide_from(&scratch, native);
    const wchar_t *quoted = wide_from(&scratch, arena_format(&scratch, "\"%s\"", native));
    bool is_started = file && quoted &&
                      (start_named(L"VISUAL", quoted) || start_named(L"EDITOR", quoted) ||
                       start(file, NULL, L".txt") || start(L"notepad.exe", quoted, NULL));
    arena_clear(&scratch);
    return is_started ? NULL : "No text editor could be started.";
}
