#include "cli/commands.h"

int command_bench(const Options *options)
{
    return wrong_call("%s is not written yet", options->command->name);
}
