#include "cli/commands.h"

int command_play(const Options *options)
{
    return wrong_call("%s is not written yet", options->command->name);
}

int watch_replay(const Options *options, const RcGame *game, RcReplay *replay)
{
    (void)game, (void)replay;
    return command_play(options);
}
