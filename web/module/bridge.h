// How the module and the page's scripts call each other. web/page/module.js is the other side.
//
// Pointers are offsets in the module's memory. What the page passes in stays the page's to release,
// and text that it is given lasts until the next call that gives any.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"

#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type page_calls_##name(__VA_ARGS__);                       \
    type page_calls_##name(__VA_ARGS__)
#define IMPORT(type, name, ...)                                                                    \
    __attribute__((import_module("page"), import_name(#name))) type name(__VA_ARGS__)

// Empties the text that goes to the page.
Writer *reply_begin(void);
const char *reply_end(void);
// The first few errors, one to a line, or NULL if there are none. Clears the problems.
const char *reply_errors(RcProblems *problems);
