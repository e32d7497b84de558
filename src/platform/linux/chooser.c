// SDL has no dialog for files, so this runs the one that comes with GNOME or with KDE.
#include "platform/chooser.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/linux/programs.h"

#define ASSETS "*.png *.PNG *.wav *.WAV *.ogg *.OGG"
#define ZIPS "*.zip *.ZIP"

enum { MOST_WORDS = 7, KINDS = CHOOSE_GAME + 1 };

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the patterns are parts of their words
static const char *const commands[][KINDS][MOST_WORDS] = {
    {
        [CHOOSE_ASSETS] = {"zenity", "--file-selection", "--multiple", "--separator=\n",
                           "--file-filter=Pictures and sounds | " ASSETS},
        [CHOOSE_ZIP] = {"zenity", "--file-selection", "--file-filter=Zips | " ZIPS},
        [CHOOSE_GAME] = {"zenity", "--file-selection", "--directory"},
    },
    {
        [CHOOSE_ASSETS] = {"kdialog", "--multiple", "--separate-output", "--getopenfilename", ".",
                           ASSETS},
        [CHOOSE_ZIP] = {"kdialog", "--getopenfilename", ".", ZIPS},
        [CHOOSE_GAME] = {"kdialog", "--getexistingdirectory", "."},
    },
};
// NOLINTEND(bugprone-suspicious-missing-comma)

// NULL if neither is installed.
static const char *const *command_for(Choosing what)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (program_is_installed(commands[i][what][0]))
            return commands[i][what];
    }
    return NULL;
}

bool chooser_is_offered(void)
{
    return command_for(CHOOSE_ZIP);
}

bool chooser_open(Chooser *chooser, Choosing what)
{
    const char *const *command = command_for(what);
    int ends[2];
    if (!command || pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child = 0;
    bool is_open =
        posix_spawnp(&child, command[0], &actions, NULL, (char *const *)command, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (is_open)
        *chooser = (Chooser){true, child, ends[0]};
    else
        close(ends[0]);
    return is_open;
}

bool chooser_is_done(Chooser *chooser)
{
    char some[4096];
    ssize_t size = 0;
    while ((size = read(chooser->pipe, some, sizeof some)) > 0)
        write_bytes(&chooser->answer, some, size);
    return size == 0 || (errno != EAGAIN && errno != EINTR);
}

void chooser_close(Chooser *chooser)
{
    if (chooser->is_open) {
        close(chooser->pipe);
        kill(chooser->process, SIGKILL);
        waitpid(chooser->process, NULL, 0);
    }
    writer_free(&chooser->answer);
    *chooser = (Chooser){0};
}
