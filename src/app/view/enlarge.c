#include "app/view/enlarge.h"

#include <string.h>

#include "base/util.h"
#include "ui/color.h"

// Each pixel is stored a whole number of quads wide, and the next paints over what is too much.
static void widen_row(const Color *from, int count, Color *to, int width)
{
    uint64_t step = ((uint64_t)width << 32) / (unsigned)count, edge = 1U << 31;
    int reach = ((width + count - 1) / count + 3) & -4;
    int roomy = (int)((int64_t)max_int(width - reach, 0) * count / width), u = 0;
    if (reach == 4) {
        for (; u < roomy; u++, edge += step)
            *(Quad *)(to + (edge >> 32)) = quad_of(from[u]);
    }
    for (; u < roomy; u++, edge += step) {
        Quad *quads = (Quad *)(to + (edge >> 32)), color = quad_of(from[u]);
        for (int i = 0; i < reach / 4; i++)
            quads[i] = color;
    }
    for (; u < count; u++, edge += step) {
        for (uint64_t x = edge >> 32; x < (edge + step) >> 32; x++)
            to[x] = from[u];
    }
}

typedef struct {
    RcFrame from, to;
    int bands;
} Job;

static void enlarge_band(void *argument, int band)
{
    const Job *job = argument;
    RcFrame from = job->from, to = job->to;
    int end = to.height * (band + 1) / job->bands, last = -1;
    for (int y = to.height * band / job->bands; y < end; y++) {
        Color *row = to.pixels + (size_t)y * to.stride;
        int v = (int)((int64_t)(2 * y + 1) * from.height / to.height / 2);
        if (v == last)
            memcpy(row, row - to.stride, to.width * sizeof *row);
        else
            widen_row(from.pixels + (size_t)v * from.stride, from.width, row, to.width);
        last = v;
    }
}

void frame_enlarge(RcFrame from, RcFrame to, const RcWorkers *workers)
{
    Job job = {from, to, workers ? workers->count : 1};
    if (job.bands > 1)
        workers->run(workers->pool, enlarge_band, &job);
    else
        enlarge_band(&(Job){from, to, 1}, 0);
}
