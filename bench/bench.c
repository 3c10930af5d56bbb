#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FEWEST_ROUNDS = 5 };

// Each runner keeps the CPU for at least this many nanoseconds, so that a quick one is also timed
// with its own data in the caches, as a slow one is for most of its repeat.
static const double turn_ns = 5e6;

double bench_now(bool wall_time) {
    struct timespec time;
    clock_gettime(wall_time ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void take_turn(bench_runner *runner) {

    const double end = bench_now(runner->wall_time) + turn_ns;
    do {
        if (runner->prepare) runner->prepare(runner->context);
        const double start = bench_now(runner->wall_time);
        runner->run(runner->context);
        runner->ns = fmin(runner->ns, (bench_now(runner->wall_time) - start) / runner->items);
    } while (bench_now(runner->wall_time) < end);
}

void bench_race(bench_runner *runners, int count, double seconds) {
    const double end = bench_now(true) + seconds * 1e9;
    for (int i = 0; i < count; i++) runners[i].ns = INFINITY;
    for (int round = 0; round < FEWEST_ROUNDS || bench_now(true) < end; round++)
        for (int i = 0; i < count; i++) take_turn(&runners[i]);
}

void bench_duel(bench_report *report, bench_runner ours, const char *peer, bench_runner theirs) {
    bench_runner runners[] = {ours, theirs};
    bench_race(runners, RP_COUNT(runners), 2);
    report->ns = runners[0].ns;
    bench_add(report->peers, peer, runners[1].ns);
}

void bench_add(bench_figure list[BENCH_MAX_FIGURES], const char *name, double value) {
    int count = 0;
    while (list[count].name) count++;
    if (count == BENCH_MAX_FIGURES - 1) abort(); // the last entry ends the list
    list[count] = (bench_figure){name, value};
}

void *bench_allocate(size_t count, size_t item_size) {
    rp_error error;
    void *memory = rp_allocate(NULL, count * item_size, &error);
    if (memory) return memory;
    fprintf(stderr, "riposte-bench: %s\n", error.message);
    exit(1);
}

float bench_random(uint64_t *stream, float low, float high) {
    return rp_mix(low, high, rp_random(stream));
}

rp_vec3 bench_random_point(uint64_t *stream, float half) {
    const float x = bench_random(stream, -half, half), y = bench_random(stream, -half, half);
    return rp_vec(x, y, bench_random(stream, -half, half));
}

rp_quat bench_random_rotation(uint64_t *stream) {
    for (;;) {
        const rp_vec3 v = bench_random_point(stream, 1);
        const rp_quat q = {v.x, v.y, v.z, bench_random(stream, -1, 1)};
        if (rp_quat_dot(q, q) <= 1) return rp_quat_normalize(q);
    }
}
