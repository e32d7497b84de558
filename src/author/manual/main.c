// Brings the reference page that it is given up to date. `make reference` runs it.
#include <stdio.h>

#include "author/files.h"
#include "author/manual/manual.h"

int main(int count, char **arguments)
{
    Arena arena = {0};
    RcProblems problems = {0};
    Bytes page = {0};
    Writer fresh = {0};
    bool done = count == 2 && file_read(&arena, arguments[1], arguments[1], &page, &problems) &&
                (reference_write(&fresh, (const char *)page.data) ||
                 lua_reference_write(&fresh, (const char *)page.data)) &&
                file_write_all(arguments[1], &fresh, &problems);
    if (!done)
        fprintf(stderr, "reference: %s\n",
                problems.list.count ? problems.list.items->message
                                    : "give a page that has the mark");
    writer_free(&fresh);
    problems_clear(&problems);
    arena_clear(&arena);
    return !done;
}
