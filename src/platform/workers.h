// A pool of threads for the renderer. The caller's thread is worker 0; the others sleep when idle.
//
// A helper that has not woken by the time worker 0 is done sits that job out, so a job must let
// its workers claim their shares as they go. One thread at a time may run jobs on a pool.
#pragma once

#include "raycastle.h"

enum { MAX_WORKERS = 64 };

int processor_count(void);

// `count` includes the caller, and is brought within 1 to MAX_WORKERS. The pool is smaller if the
// system has no more threads to give, and NULL when memory ran out.
RcWorkers *workers_new(int count);
void workers_free(RcWorkers *workers);
