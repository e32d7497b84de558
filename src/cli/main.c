// The raycastle program.
#include "cli/commands.h"
#include "platform/system.h"

static int run(int count, char **arguments)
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
    complain(OWN_NAME, "cannot write to standard output");
    return STATUS_BAD_DATA;
}

int main(int count, char **arguments)
{
    return system_run(run, count, arguments);
}
