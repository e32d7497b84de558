#include "base/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Place in_file(const char *file)
{
    return (Place){.file = file};
}

Place at_line(const char *file, int line, int column)
{
    return (Place){.file = file, .line = line, .column = column};
}

Place at_pixel(const char *file, int x, int y)
{
    return (Place){.file = file, .has_pixel = true, .pixel_x = x, .pixel_y = y};
}

Place at_offset(const char *file, size_t offset)
{
    return (Place){.file = file, .has_offset = true, .offset = offset};
}

bool problems_match(const RcProblem *a, const RcProblem *b)
{
    return a->line == b->line && a->column == b->column && a->pixel_x == b->pixel_x &&
           a->pixel_y == b->pixel_y && a->offset == b->offset &&
           strcmp(a->message, b->message) == 0 &&
           strcmp(a->file ? a->file : "", b->file ? b->file : "") == 0;
}

static bool is_listed(const RcProblems *problems, const RcProblem *problem)
{
    FOR_EACH (const RcProblem, other, problems->list) {
        if (problems_match(other, problem))
            return true;
    }
    return false;
}

__attribute__((format(printf, 3, 0))) static void report(RcProblems *problems, RcProblem problem,
                                                         const char *format, va_list arguments)
{
    char message[512];
    vsnprintf(message, sizeof message, format, arguments);
    problem.message = message;
    // Warnings leave room, so that a flood of them cannot hide why loading failed.
    int room = problem.is_error ? MAX_PROBLEMS : MAX_PROBLEMS / 2;
    if (problems->list.count >= room || is_listed(problems, &problem))
        return;
    problem.message = arena_format(&problems->arena, "%s", message);
    if (problem.file)
        problem.file = arena_format(&problems->arena, "%s", problem.file);
    RcProblem *slot = problem.message ? LIST_ADD(&problems->arena, problems->list) : NULL;
    if (slot)
        *slot = problem;
}

bool report_error(RcProblems *problems, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    place.is_error = true;
    problems->errors++;
    report(problems, place, format, arguments);
    va_end(arguments);
    return false;
}

void report_warning(RcProblems *problems, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    place.is_error = false;
    report(problems, place, format, arguments);
    va_end(arguments);
}

void problems_add_all(RcProblems *problems, const RcProblems *more)
{
    FOR_EACH (const RcProblem, problem, more->list) {
        if (problem->is_error)
            report_error(problems, *problem, "%s", problem->message);
        else
            report_warning(problems, *problem, "%s", problem->message);
    }
}

void problems_clear(RcProblems *problems)
{
    arena_clear(&problems->arena);
    *problems = (RcProblems){0};
}

RcProblems *rc_problems_new(void)
{
    return calloc(1, sizeof(RcProblems));
}

void rc_problems_free(RcProblems *problems)
{
    if (problems)
        problems_clear(problems);
    free(problems);
}

int rc_problems_count(const RcProblems *problems)
{
    return problems->list.count;
}

const RcProblem *rc_problems_get(const RcProblems *problems, int index)
{
    return index >= 0 && index < problems->list.count ? &problems->list.items[index] : NULL;
}

void rc_problem_format(const RcProblem *problem, char *text, size_t size)
{
    char place[48] = "";
    if (problem->line && problem->column)
        snprintf(place, sizeof place, ":%d:%d", problem->line, problem->column);
    else if (problem->line)
        snprintf(place, sizeof place, ":%d", problem->line);
    else if (problem->has_pixel)
        snprintf(place, sizeof place, ": pixel %d,%d", problem->pixel_x, problem->pixel_y);
    else if (problem->has_offset)
        snprintf(place, sizeof place, ": offset %zu", problem->offset);
    snprintf(text, size, "%s%s%s%s%s", problem->file ? problem->file : "", place,
             problem->file ? ": " : "", problem->is_error ? "" : "warning: ", problem->message);
}
