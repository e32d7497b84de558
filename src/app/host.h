// What the app asks of the machine that it runs on, since it does no input or output of its own.
#pragma once

#include "app/input/keys.h"
#include "base/bytes.h"
#include "base/problems.h"

enum { DATE_SIZE = 20 };

typedef LIST(const char *) StoredNames;

// Stored things have names such as "starter/quick.save". Each function is given the context.
typedef struct {
    void *context;
    // False with no problem added if there is no such thing.
    bool (*read)(void *context, const char *name, Arena *arena, Bytes *contents,
                 RcProblems *problems);
    // What was there is replaced whole or not at all.
    bool (*write)(void *context, const char *name, Bytes contents, RcProblems *problems);
    bool (*remove)(void *context, const char *name, RcProblems *problems);
    // The names of the files and folders in a folder, without its own.
    StoredNames (*list)(void *context, const char *folder, Arena *arena);
    // The settings that the app was lent have changed. It keeps only what has.
    bool (*keep_settings)(void *context, RcProblems *problems);
    // Local time, as "2026-12-25 20:41:53".
    void (*date)(void *context, char text[DATE_SIZE]);
    // What is printed on a key, until the next call; or NULL if its name will do. May be NULL.
    const char *(*key_label)(void *context, Key key);
    // Holds off a thread that calls app_mix. May be NULL.
    void (*lock_sound)(void *context, bool locked);
    // Holds off other windows, so that what has been read can be changed and written. May be NULL.
    void (*lock_store)(void *context, bool locked);
    // Takes whole lines for a terminal or a console. May be NULL.
    void (*print)(void *context, Bytes lines, bool is_error);
} Host;
