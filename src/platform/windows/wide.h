// Between our UTF-8 and the UTF-16 of Windows. What comes back belongs to the arena, and is NULL if
// memory ran out or the text was NULL.
#pragma once

#include <windows.h>

#include "base/arena.h"

wchar_t *wide_from(Arena *arena, const char *text);
char *text_from(Arena *arena, const wchar_t *wide);

// Absolute, and in the form that has no limit of 260 characters.
wchar_t *wide_path_from(Arena *arena, const char *path);
bool wide_path_is_device(const wchar_t *path);
// With slashes.
char *path_from(Arena *arena, const wchar_t *wide);
