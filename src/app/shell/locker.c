#include "app/shell/locker.h"

#include <stdio.h>
#include <string.h>

#include "app/shell/state.h"

enum { LONGEST_PART = LONGEST_NAME - 32 }; // so that a file system takes it, with endings

static void append(StoredPath *path, const char *text)
{
    size_t length = strlen(path->text);
    snprintf(path->text + length, sizeof path->text - length, "%s", text);
}

StoredPath plain_path(const char *start, const char *name, const char *ending)
{
    StoredPath path = {""};
    append(&path, start);
    for (size_t at = strlen(path.text), end = at + LONGEST_PART; *name && at < end; name++) {
        char letter = lower_case(*name);
        bool stays =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter & 0x80;
        if (stays || !at || path.text[at - 1] != '-')
            path.text[at++] = stays ? letter : '-';
    }
    append(&path, ending);
    return path;
}

// The checksum keeps apart games whose names differ only in what a plain path leaves out.
static StoredPath folder_of(const App *app)
{
    const char *identity = app->game->identity;
    char ending[16];
    snprintf(ending, sizeof ending, "-%08x",
             bytes_checksum((Bytes){(const uint8_t *)identity, strlen(identity)}));
    return plain_path("saves/", identity, ending);
}

static StoredPath path_of(const App *app, const char *file)
{
    StoredPath path = folder_of(app);
    append(&path, "/");
    append(&path, file);
    return path;
}

StoredNames locker_list(const App *app, Arena *arena)
{
    const Host *host = &app->options.host;
    return host->list(host->context, folder_of(app).text, arena);
}

bool locker_read(const App *app, const char *file, Arena *arena, Bytes *contents,
                 RcProblems *problems)
{
    const Host *host = &app->options.host;
    return host->read(host->context, path_of(app, file).text, arena, contents, problems);
}

bool locker_write(App *app, const char *file, Writer *contents, const char *failure)
{
    const Host *host = &app->options.host;
    RcProblems problems = {0};
    bool written = contents->failed ? report_error(&problems, in_file(NULL), "out of memory")
                                    : host->write(host->context, path_of(app, file).text,
                                                  writer_bytes(contents), &problems);
    app_complain(app, failure, &problems);
    writer_free(contents);
    return written;
}

void locker_copy(App *app, const char *file, Bytes contents, const char *failure)
{
    Writer copy = {0};
    write_bytes(&copy, contents.data, contents.size);
    locker_write(app, file, &copy, failure);
}

void locker_remove(App *app, const char *file, const char *failure)
{
    const Host *host = &app->options.host;
    RcProblems problems = {0};
    host->remove(host->context, path_of(app, file).text, &problems);
    app_complain(app, failure, &problems);
}
