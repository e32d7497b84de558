// Finds and starts the user's text editor. A file's name is only ever an argument, which no shell
// expands.
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "platform/linux/programs.h"
#include "platform/system.h"

#define NEED_A_TERMINAL                                                                            \
    " amp ed editor emacs-nox ex helix hx jed jmacs joe jpico jstar kak mcedit mg micro nano ne "  \
    "nvi nvim pico rnano sensible-editor vi view vim vim.basic vim.nox vim.tiny vis zile "
#define ASK_FOR_A_TERMINAL " -nw -t --tty --no-window-system "

// What the desktop opens an XML file with is often a browser, so its editor of plain text is first.
static const char ask_the_desktop[] =
    "app=$(xdg-mime query default text/plain) && [ -n \"$app\" ] && "
    "gtk-launch \"$app\" \"$1\" || xdg-open \"$1\"";

static bool is_among(Arena *arena, const char *words, const char *word)
{
    const char *spaced = arena_format(arena, " %s ", word);
    return spaced && strstr(words, spaced);
}

static const char *own_name(const char *program)
{
    return strrchr(program, '/') ? strrchr(program, '/') + 1 : program;
}

// The words of the variable, if that names an editor which has a window of its own.
static FileNames named_editor(Arena *arena, const char *variable)
{
    const char *value = getenv(variable);
    FileNames words =
        file_names_split(arena, value, value && program_is_installed(value) ? "" : BLANKS);
    bool is_usable = words.count && program_is_installed(words.items[0]) &&
                     !is_among(arena, NEED_A_TERMINAL, own_name(words.items[0]));
    FOR_EACH (const char *, word, words)
        is_usable &= !is_among(arena, ASK_FOR_A_TERMINAL, *word);
    return is_usable ? words : (FileNames){0};
}

// Each editor has its own way to be told a line.
static void add_place(Arena *arena, FileNames *words, const char *path, int line)
{
    const char *name = line ? own_name(words->items[0]) : "";
    if (is_among(arena, " code code-oss codium ", name))
        file_names_add(words, arena, "--goto");
    if (is_among(arena, " code code-oss codium subl zed ", name))
        path = arena_format(arena, "%s:%d", path, line);
    if (is_among(arena, " emacs emacsclient geany gedit gvim pluma xed ", name))
        file_names_add(words, arena, arena_format(arena, "+%d", line));
    if (is_among(arena, " kate kwrite mousepad ", name))
        file_names_add(words, arena, arena_format(arena, "--line=%d", line));
    file_names_add(words, arena, path);
}

// A shell puts it in the background, where it outlives us and leaves us nothing to wait for.
static bool start(Arena *arena, FileNames command)
{
    static const char *const shell[] = {"sh", "-c", "\"$@\" </dev/null >/dev/null 2>&1 &", "sh"};
    const char **words = ARENA_NEW(arena, const char *, COUNT_OF(shell) + command.count + 1);
    if (arena->failed || !command.count)
        return false;
    memcpy(words, shell, sizeof shell);
    memcpy(words + COUNT_OF(shell), command.items, command.count * sizeof *words);
    pid_t child = 0;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, (char *const *)words, environ) != 0)
        return false;
    waitpid(child, NULL, 0);
    return true;
}

const char *system_edit_text(const char *path, int line)
{
    Arena scratch = {0};
    const char *by_desktop[] = {"/bin/sh", "-c", ask_the_desktop, "sh", path};
    FileNames command = named_editor(&scratch, "VISUAL");
    if (!command.count)
        command = named_editor(&scratch, "EDITOR");
    if (command.count)
        add_place(&scratch, &command, path, line);
    else if (program_is_installed("xdg-open"))
        command = (FileNames){by_desktop, COUNT_OF(by_desktop)};
    const char *failure = !command.count ? "No text editor was found. Set VISUAL to one that has a "
                                           "window of its own, such as gedit or code."
                          : start(&scratch, command) ? NULL
                                                     : "The text editor could not be started.";
    arena_clear(&scratch);
    return failure;
}
