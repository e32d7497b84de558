#include "cli/commands.h"

int command_extract(const Options *options)
{
    return wrong_call("%s is not written yet", options->command->name);
}
