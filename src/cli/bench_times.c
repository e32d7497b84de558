#include "cli/bench_times.h"

void times_add(Times *times, Arena *arena, double time)
{
    if (times->next == times->things.count && !LIST_ADD(arena, times->things))
        return;
    Timing *timing = &times->things.items[times->next++];
    if (timing->count == MAX_ROUNDS)
        return;
    int at = timing->count++;
    for (; at > 0 && timing->rounds[at - 1] > time; at--)
        timing->rounds[at] = timing->rounds[at - 1];
    timing->rounds[at] = time;
}

void times_end_round(Times *times)
{
    times->next = 0;
}

static double median(const Timing *timing)
{
    return (timing->rounds[(timing->count - 1) / 2] + timing->rounds[timing->count / 2]) / 2;
}

double times_mean(const Times *times)
{
    double mean = 0;
    FOR_EACH (const Timing, timing, times->things)
        mean += median(timing) / times->things.count;
    return mean;
}

// The shortest time that `percent` of the things take no longer than.
double times_percentile(const Times *times, int percent)
{
    double least = 0;
    FOR_EACH (const Timing, candidate, times->things) {
        double time = median(candidate);
        int within = 0;
        FOR_EACH (const Timing, timing, times->things)
            within += median(timing) <= time;
        if (within * 100 >= times->things.count * percent && (least == 0 || time < least))
            least = time;
    }
    return least;
}
