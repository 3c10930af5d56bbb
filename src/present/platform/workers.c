#include "workers.h"

#include <SDL.h>
#include <stdalign.h>
#include <stdatomic.h>

enum {
    CHUNKS_A_WORKER = 16, // more even out unequal items; fewer cost less to hand out
    LEAST_CHUNK = 8,      // items
    SPIN_MICROSECONDS = 200,
};

// A count, and the threads that wait for it to be zero or not to be.
typedef struct gate {
    alignas(64) atomic_int count;
    atomic_int sleepers;
    SDL_cond *changed;
} gate;

typedef struct pool pool;

typedef struct worker {
    pool *pool;
    SDL_Thread *thread;
    int index;
} worker;

struct pool {
    gate unclaimed, unfinished; // chunks; -1 unclaimed tells the threads to end
    // The job. It is read only by one that has claimed a chunk, and cannot change until that is
    // done, so the caller never waits for a thread that has not woken.
    rp_task_fn *task;
    void *job;
    int count, chunk_size, chunk_count;
    SDL_mutex *mutex;
    int worker_count;
    worker workers[RP_MAX_WORKERS];
};

static void wait_until(pool *p, gate *g, bool is_zero) {
    const uint64_t start = SDL_GetPerformanceCounter();
    const uint64_t patience = SDL_GetPerformanceFrequency() * SPIN_MICROSECONDS / 1000000;
    do {
        for (int i = 0; i < 32; i++) {
            if ((atomic_load(&g->count) == 0) == is_zero) return;
            SDL_CPUPauseInstruction();
        }
    } while (SDL_GetPerformanceCounter() - start < patience);
    SDL_LockMutex(p->mutex);
    atomic_fetch_add(&g->sleepers, 1);
    while ((atomic_load(&g->count) == 0) != is_zero) SDL_CondWait(g->changed, p->mutex);
    atomic_fetch_sub(&g->sleepers, 1);
    SDL_UnlockMutex(p->mutex);
}

static void wake(pool *p, gate *g) {
    if (atomic_load(&g->sleepers) == 0) return;
    SDL_LockMutex(p->mutex);
    SDL_CondBroadcast(g->changed);
    SDL_UnlockMutex(p->mutex);
}

// Does chunks until none is left. False if the pool is ending.
static bool work(pool *p, int index) {
    int left = atomic_load(&p->unclaimed.count);
    while (left > 0) {
        if (!atomic_compare_exchange_weak(&p->unclaimed.count, &left, left - 1)) continue;
        const int begin = (p->chunk_count - left) * p->chunk_size;
        p->task(begin, begin + SDL_min(p->chunk_size, p->count - begin), index, p->job);
        if (atomic_fetch_sub(&p->unfinished.count, 1) == 1) wake(p, &p->unfinished);
        left = atomic_load(&p->unclaimed.count);
    }
    return left == 0;
}

static int serve(void *context) {
    const worker *self = context;
    while (work(self->pool, self->index)) wait_until(self->pool, &self->pool->unclaimed, false);
    return 0;
}

static void run(rp_task_fn *task, void *job, int count, void *context) {
    pool *p = context;
    if (count <= LEAST_CHUNK) {
        if (count > 0) task(0, count, 0, job);
        return;
    }
    p->task = task;
    p->job = job;
    p->count = count;
    p->chunk_size = SDL_max(LEAST_CHUNK, count / (p->worker_count * CHUNKS_A_WORKER));
    p->chunk_count = (count - 1) / p->chunk_size + 1;
    atomic_store(&p->unfinished.count, p->chunk_count);
    atomic_store(&p->unclaimed.count, p->chunk_count);
    wake(p, &p->unclaimed);
    work(p, 0);
    wait_until(p, &p->unfinished, true);
}

bool rp_workers_start(rp_tasks *tasks, int count, rp_error *error) {
    *tasks = (rp_tasks){0};
    if (count > RP_MAX_WORKERS)
        return rp_fail(error, RP_ERROR_LIMIT, "at most %d threads may work", RP_MAX_WORKERS);
    if (count <= 1) return true;
    pool *p = rp_allocate(NULL, sizeof *p, error);
    if (!p) return false;
    *tasks = (rp_tasks){run, p, count};
    p->worker_count = count;
    p->mutex = SDL_CreateMutex();
    p->unclaimed.changed = SDL_CreateCond();
    p->unfinished.changed = SDL_CreateCond();
    bool started = p->mutex && p->unclaimed.changed && p->unfinished.changed;
    for (int i = 1; i < count && started; i++) {
        p->workers[i] = (worker){.pool = p, .index = i};
        p->workers[i].thread = SDL_CreateThread(serve, "worker", &p->workers[i]);
        started = p->workers[i].thread != NULL;
    }
    if (started) return true;
    rp_fail(error, RP_ERROR_SYSTEM, "cannot start %d threads: %s", count, SDL_GetError());
    rp_workers_stop(tasks);
    return false;
}

void rp_workers_stop(rp_tasks *tasks) {
    pool *p = tasks->context;
    *tasks = (rp_tasks){0};
    if (!p) return;
    atomic_store(&p->unclaimed.count, -1);
    wake(p, &p->unclaimed);
    for (int i = 1; i < p->worker_count; i++) SDL_WaitThread(p->workers[i].thread, NULL);
    SDL_DestroyCond(p->unclaimed.changed);
    SDL_DestroyCond(p->unfinished.changed);
    SDL_DestroyMutex(p->mutex);
    rp_free(p);
}
