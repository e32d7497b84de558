// raycastle: a raycasting game engine. This header is its whole public interface.
#ifndef RAYCASTLE_H
#define RAYCASTLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RC_VERSION "0.1.0"

// ---- Problems: what was wrong with the data ----------------------------------------------------

typedef struct RcProblems RcProblems;

typedef struct {
    bool is_error;    // otherwise a warning
    const char *file; // or NULL
    int line, column; // from 1, or 0
    bool has_pixel, has_offset;
    int pixel_x, pixel_y;
    size_t offset; // in bytes
    const char *message;
} RcProblem;

RcProblems *rc_problems_new(void);
void rc_problems_free(RcProblems *problems);
int rc_problems_count(const RcProblems *problems);
const RcProblem *rc_problems_get(const RcProblems *problems, int index);
// Writes "file:line:column: message", or the like for a pixel or an offset.
void rc_problem_format(const RcProblem *problem, char *text, size_t size);

// ---- Drawing -----------------------------------------------------------------------------------

// The caller's pixels, 0xAARRGGBB, row by row. `stride` is counted in pixels.
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
} RcFrame;

// The caller's threads. `run` calls job(argument, worker) at most once for each worker below
// `count`, always for worker 0, and returns when all the calls have.
typedef struct {
    int count;
    void (*run)(void *pool, void (*job)(void *argument, int worker), void *argument);
    void *pool;
} RcWorkers;

#ifdef __cplusplus
}
#endif
#endif
