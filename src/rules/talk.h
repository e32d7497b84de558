// Conversations: from a line to its choices, their effects, and the next line. What is being said
// is in the world's dialogs.
#pragma once

#include "world/world.h"

// `asker` is as a Dialog's. False if there is no room for another dialog.
bool talk_start(World *world, const Conversation *conversation, Cause cause, uint32_t asker);
// Answers the player's first dialog, by the number of RC_ANSWER. One that it does not take is
// ignored.
void talk_answer(World *world, Player *player, int answer);
