// What a workload needs: its options, a fair clock and somewhere to put its figures.
// To add one, write a file that defines a bench_workload_fn and give it a row in main.c.
#pragma once

#include <riposte/math.h>

typedef struct bench_options {
    int size; // how many items; the workload's own default unless --size is given
    uint64_t seed;
    const rp_kernels *kernels;
} bench_options;

enum { BENCH_MAX_FIGURES = 48 };

typedef struct bench_figure {
    const char *name; // NULL ends a list
    double value;
} bench_figure;

typedef struct bench_report {
    double ns;                               // ours, for one item
    bench_figure peers[BENCH_MAX_FIGURES];   // nanoseconds for one item; the first sets the ratio
    bench_figure figures[BENCH_MAX_FIGURES]; // anything else worth knowing
} bench_report;

// Fails if it cannot run, or if our answers and the peer's disagree.
typedef bool bench_workload_fn(const bench_options *options, bench_report *report, rp_error *error);

bench_workload_fn bench_pose, bench_overlap, bench_sweep, bench_walk, bench_ray, bench_battle,
    bench_match, bench_waits, bench_cull, bench_occlude, bench_frame, bench_rollback, bench_edit,
    bench_play;

typedef struct bench_runner {
    void (*run)(void *context);     // one repeat; a few milliseconds is best
    void (*prepare)(void *context); // optional: called before each repeat, and not timed
    void *context;
    double items;   // that one repeat does
    bool wall_time; // for work on several threads; otherwise this thread's CPU time counts
    double ns;      // the result: the fastest repeat, for one item
} bench_runner;

// Nanoseconds, of the wall clock or of this thread's CPU time.
double bench_now(bool wall_time);

// Repeats the runners in turn for about `seconds`, so that all meet the same noise.
void bench_race(bench_runner *runners, int count, double seconds);

// Races our runner against one peer's, and reports both.
void bench_duel(bench_report *report, bench_runner ours, const char *peer, bench_runner theirs);

// Appends to a report's peers or figures. `name` must outlive the report.
void bench_add(bench_figure list[BENCH_MAX_FIGURES], const char *name, double value);

// Zeroed and aligned; ends the program if there is no room. Free it with rp_free.
void *bench_allocate(size_t count, size_t item_size);

float bench_random(uint64_t *stream, float low, float high);
// A point in the cube that reaches `half` from the origin along each axis.
rp_vec3 bench_random_point(uint64_t *stream, float half);
// Every rotation is as likely as any other.
rp_quat bench_random_rotation(uint64_t *stream);
