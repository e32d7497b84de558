#include "module/bridge.h"

#include <stdlib.h>

enum { MOST_ERRORS = 3 };

static Writer reply;

EXPORT(void *, allocate, size_t size)
{
    return malloc(size + 1);
}

EXPORT(void, release, void *memory)
{
    free(memory);
}

Writer *reply_begin(void)
{
    writer_free(&reply);
    return &reply;
}

const char *reply_end(void)
{
    write_u8(&reply, 0);
    return reply.failed ? "out of memory" : (const char *)reply.data;
}

const char *reply_errors(RcProblems *problems)
{
    Writer *text = reply_begin();
    int errors = problems->errors, told = 0;
    FOR_EACH (const RcProblem, problem, problems->list) {
        const char *file = problem->file;
        if (problem->is_error && told++ < MOST_ERRORS)
            write_format(text, "%s%s%s\n", file ? file : "", file ? ": " : "", problem->message);
    }
    text->failed |= !told;
    problems_clear(problems);
    return errors ? reply_end() : NULL;
}
