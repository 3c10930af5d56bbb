// Stock knights in mid-fight among the hills, for the workloads that run whole ticks.
#pragma once

#include "bench.h"

#include "run.h"

typedef struct bench_fight {
    rp_level_def *hills;
    rp_level *level;
    rp_run *run;
    rp_world *world;
    void *start; // a snapshot, taken once blows are landing
    size_t start_size;
} bench_fight;

// `tasks` may be zero, for one thread.
bool bench_fight_begin(bench_fight *fight, const bench_options *options, int fighters,
                       rp_tasks tasks, rp_error *error);
void bench_fight_rewind(void *fight);
void bench_fight_end(bench_fight *fight);

// How many blows landed in the last tick.
int bench_count_hits(const rp_world *world);
