// Windows' dialog holds up its window until the user is done.
#include "platform/chooser.h"

#include <wchar.h>

#include "platform/windows/wide.h"

#include <commdlg.h>

enum { LONGEST_ANSWER = 1 << 16 };

bool chooser_is_offered(void)
{
    return true;
}

// It is one path, or else a folder and then the names in it, and an empty text ends it.
static void take_answer(Chooser *chooser, const wchar_t *answer, Arena *arena)
{
    const char *first = path_from(arena, answer);
    const wchar_t *name = answer + wcslen(answer) + 1;
    if (first && !*name)
        write_format(&chooser->answer, "%s\n", first);
    for (; *name; name += wcslen(name) + 1) {
        const char *path = path_join(arena, first, text_from(arena, name));
        if (path)
            write_format(&chooser->answer, "%s\n", path);
    }
}

bool chooser_open(Chooser *chooser, Choosing what)
{
    static const wchar_t *const filters[] = {
        [CHOOSE_ASSETS] = L"Pictures and sounds\0*.png;*.wav;*.ogg\0",
        [CHOOSE_ZIP] = L"Zips\0*.zip\0",
        [CHOOSE_GAME] = L"A game's game.xml\0game.xml\0",
    };
    Arena scratch = {0};
    OPENFILENAMEW dialog = {.lStructSize = sizeof dialog,
                            .hwndOwner = GetActiveWindow(),
                            .lpstrFilter = filters[what],
                            .lpstrFile = ARENA_NEW(&scratch, wchar_t, LONGEST_ANSWER + 2),
                            .nMaxFile = LONGEST_ANSWER,
                            .Flags = OFN_EXPLORER | OFN_FILEMUSTEXIST | OFN_HIDEREADONLY |
                                     OFN_NOCHANGEDIR | OFN_ALLOWMULTISELECT};
    bool has_chosen = dialog.lpstrFile && GetOpenFileNameW(&dialog);
    *chooser = (Chooser){has_chosen || (dialog.lpstrFile && !CommDlgExtendedError())};
    if (has_chosen)
        take_answer(chooser, dialog.lpstrFile, &scratch);
    arena_clear(&scratch);
    return chooser->is_open;
}

bool chooser_is_done(Chooser *chooser)
{
    return chooser->is_open;
}

void chooser_close(Chooser *chooser)
{
    writer_free(&chooser->answer);
    *chooser = (Chooser){0};
}
