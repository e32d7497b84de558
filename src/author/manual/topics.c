#include "author/manual/manual.h"

static void gather(Topics *topics, Arena *arena, Topic topic)
{
    FOR_EACH (const Topic, known, *topics) {
        if (known->element == topic.element)
            return;
    }
    Topic *slot = LIST_ADD(arena, *topics);
    if (!slot)
        return;
    *slot = topic;
    for (const Child *child = topic.element->children; child && child->element; child++)
        gather(topics, arena,
               (Topic){child->element, topic.element, child->held == CHILD_DEFINITION,
                       child->held == CHILD_SINGLE});
}

Topics manual_topics(Arena *arena)
{
    Topics topics = {0};
    gather(&topics, arena, (Topic){&game_element});
    return topics;
}
