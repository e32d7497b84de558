// The raycastle program.
#include "cli/options.h"

int main(int count, char **arguments)
{
    Options options;
    if (!options_parse(&options, count, arguments))
        return STATUS_BAD_CALL;
    int status = STATUS_OK;
    if (options.help)
        options_print_help(stdout, options.named_command ? options.command : NULL);
    else if (options.version)
        puts("raycastle " RC_VERSION);
    else
        status = options.command->run(&options);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fputs("raycastle: cannot write to standard output\n", stderr);
    return STATUS_BAD_DATA;
}
