#include "platform/workers.h"

#include <SDL.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/util.h"

typedef struct {
    RcWorkers workers;
    pthread_t threads[MAX_WORKERS];
    pthread_mutex_t lock; // guards all below
    pthread_cond_t wanted, finished;
    void (*job)(void *argument, int worker);
    void *argument;
    int vacancies; // helpers that may still join the job; also the number of the next to do so
    int busy;      // helpers in the job
    bool closing;
} ThreadPool;

static void *help(void *argument)
{
    ThreadPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        if (!pool->vacancies) {
            pthread_cond_wait(&pool->wanted, &pool->lock);
            continue;
        }
        int worker = pool->vacancies--;
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        pool->job(pool->argument, worker);
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->finished);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void run(void *context, void (*job)(void *argument, int worker), void *argument)
{
    ThreadPool *pool = context;
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->argument = argument;
    pool->vacancies = pool->workers.count - 1;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->wanted);

    job(argument, 0);

    pthread_mutex_lock(&pool->lock);
    pool->vacancies = 0;
    while (pool->busy)
        pthread_cond_wait(&pool->finished, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

int processor_count(void)
{
    return SDL_GetCPUCount();
}

// False, with none of them left, if the system has none to give.
static bool make_locks(ThreadPool *pool)
{
    if (pthread_mutex_init(&pool->lock, NULL) != 0)
        return false;
    if (pthread_cond_init(&pool->wanted, NULL) == 0) {
        if (pthread_cond_init(&pool->finished, NULL) == 0)
            return true;
        pthread_cond_destroy(&pool->wanted);
    }
    pthread_mutex_destroy(&pool->lock);
    return false;
}

RcWorkers *workers_new(int count)
{
    ThreadPool *pool = calloc(1, sizeof *pool);
    if (!pool || !make_locks(pool)) {
        free(pool);
        return NULL;
    }
    pool->workers = (RcWorkers){.count = 1, .run = run, .pool = pool};
    while (pool->workers.count < min_int(count, MAX_WORKERS) &&
           pthread_create(&pool->threads[pool->workers.count], NULL, help, pool) == 0)
        pool->workers.count++;
    return &pool->workers;
}

void workers_free(RcWorkers *workers)
{
    if (!workers)
        return;
    ThreadPool *pool = workers->pool;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->wanted);
    for (int i = 1; i < workers->count; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->finished);
    pthread_cond_destroy(&pool->wanted);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
