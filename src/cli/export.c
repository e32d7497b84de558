#include "cli/commands.h"

int command_export(const Options *options)
{
    return wrong_call("%s is not written yet", options->command->name);
}
