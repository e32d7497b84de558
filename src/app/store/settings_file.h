// Settings as plain text: lines of `name = value` or `verb = key key`, and comments after a #.
#pragma once

#include "app/store/settings.h"
#include "base/bytes.h"
#include "base/problems.h"

// Applies each good line, and warns of each bad one.
void settings_read(Settings *settings, Bytes text, const char *file, RcProblems *problems);
// What it does not know of the `earlier` text, such as comments, stays.
void settings_write(const Settings *settings, Bytes earlier, Writer *text);
