#include "author/manual/manual.h"
#include "rules/rule_sets.h"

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
    const Child *child = NULL;
    for (int i = 0; (child = child_at(kits, topic.element, i)); i++)
        gather(topics, arena,
               (Topic){child->element, topic.element, child->held == CHILD_DEFINITION,
                       child->held == CHILD_SINGLE || child->held == CHILD_PART});
}

Topics manual_topics(Arena *arena)
{
    Topics topics = {0};
    gather(&topics, arena, (Topic){&game_element});
    return topics;
}
