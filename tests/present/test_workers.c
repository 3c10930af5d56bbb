#include "platform/workers.h"
#include "test.h"

#include <SDL.h>
#include <stdatomic.h>

enum { WORKERS = 4, MOST_ITEMS = 3000 };

typedef struct census {
    int visits[MOST_ITEMS];
    atomic_int inside[WORKERS];
    atomic_int clashes, arrivals;
} census;

static void visit(int begin, int end, int worker, void *job) {
    census *c = job;
    c->clashes += atomic_fetch_add(&c->inside[worker], 1);
    for (int i = begin; i < end; i++) c->visits[i]++;
    c->inside[worker]--;
}

RP_TEST(each_item_is_done_once_and_no_two_calls_share_a_worker) {
    rp_tasks tasks;
    RP_EXPECT(rp_workers_start(&tasks, WORKERS, NULL));
    for (int count = 0; count < MOST_ITEMS; count += 1 + count / 100) {
        census c = {0};
        tasks.run(visit, &c, count, tasks.context);
        for (int i = 0; i < MOST_ITEMS; i++) RP_EXPECT_EQ(c.visits[i], i < count);
        RP_EXPECT_EQ(c.clashes, 0);
    }
    rp_workers_stop(&tasks);
}

// Each worker's first call waits for all the others, so none can do the job alone.
static void meet(int begin, int end, int worker, void *job) {
    census *c = job;
    (void)begin, (void)end;
    if (c->inside[worker]++ > 0) return;
    c->arrivals++;
    for (int waited = 0; c->arrivals < WORKERS && waited < 20000; waited++) SDL_Delay(1);
}

RP_TEST(threads_that_fell_asleep_wake_for_the_next_job) {
    rp_tasks tasks;
    RP_EXPECT(rp_workers_start(&tasks, WORKERS, NULL));
    for (int round = 0; round < 3; round++) {
        SDL_Delay(10);
        census c = {0};
        tasks.run(meet, &c, MOST_ITEMS, tasks.context);
        RP_EXPECT_EQ(c.arrivals, WORKERS);
    }
    rp_workers_stop(&tasks);
}

RP_TEST(one_worker_needs_no_pool_and_too_many_are_refused) {
    rp_tasks tasks;
    rp_error error;
    RP_EXPECT(rp_workers_start(&tasks, 1, NULL) && !tasks.run);
    RP_EXPECT(!rp_workers_start(&tasks, RP_MAX_WORKERS + 1, &error));
    RP_EXPECT_EQ(error.code, RP_ERROR_LIMIT);
}
