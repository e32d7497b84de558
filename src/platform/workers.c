#include "platform/workers.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/util.h"

typedef struct {
    RcWorkers workers;
    SDL_Thread *threads[MAX_WORKERS];
    SDL_mutex *lock; // guards all below
    SDL_cond *wanted, *finished;
    void (*job)(void *argument, int worker);
    void *argument;
    int vacancies; // helpers that may still join the job; also the number of the next to do so
    int busy;      // helpers in the job
    bool closing;
} ThreadPool;

static int help(void *argument)
{
    ThreadPool *pool = argument;
    SDL_LockMutex(pool->lock);
    while (!pool->closing) {
        if (!pool->vacancies) {
            SDL_CondWait(pool->wanted, pool->lock);
            continue;
        }
        int worker = pool->vacancies--;
        pool->busy++;
        SDL_UnlockMutex(pool->lock);
        pool->job(pool->argument, worker);
        SDL_LockMutex(pool->lock);
        if (--pool->busy == 0)
            SDL_CondSignal(pool->finished);
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

static void run(void *context, void (*job)(void *argument, int worker), void *argument)
{
    ThreadPool *pool = context;
    SDL_LockMutex(pool->lock);
    pool->job = job;
    pool->argument = argument;
    pool->vacancies = pool->workers.count - 1;
    SDL_UnlockMutex(pool->lock);
    SDL_CondBroadcast(pool->wanted);

    job(argument, 0);

    SDL_LockMutex(pool->lock);
    pool->vacancies = 0;
    while (pool->busy)
        SDL_CondWait(pool->finished, pool->lock);
    SDL_UnlockMutex(pool->lock);
}

int processor_count(void)
{
    return SDL_GetCPUCount();
}

RcWorkers *workers_new(int count)
{
    ThreadPool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    *pool = (ThreadPool){{.count = 1, .run = run, .pool = pool},
                         .lock = SDL_CreateMutex(),
                         SDL_CreateCond(),
                         SDL_CreateCond()};
    if (!pool->lock || !pool->wanted || !pool->finished) {
        workers_free(&pool->workers);
        return NULL;
    }
    while (pool->workers.count < min_int(count, MAX_WORKERS) &&
           (pool->threads[pool->workers.count] = SDL_CreateThread(help, "painter", pool)))
        pool->workers.count++;
    return &pool->workers;
}

void workers_free(RcWorkers *workers)
{
    if (!workers)
        return;
    ThreadPool *pool = workers->pool;
    SDL_LockMutex(pool->lock);
    pool->closing = true;
    SDL_UnlockMutex(pool->lock);
    SDL_CondBroadcast(pool->wanted);
    for (int i = 1; i < workers->count; i++)
        SDL_WaitThread(pool->threads[i], NULL);
    SDL_DestroyCond(pool->finished);
    SDL_DestroyCond(pool->wanted);
    SDL_DestroyMutex(pool->lock);
    free(pool);
}
