// Everything that a user waits for, timed at a usual size and at ten times it.
#pragma once

#include "bench.h"
#include "run.h"

#include <stdio.h>

// A new game in a scratch folder, grown with generated characters, moves and a town.
typedef struct bench_site {
    char folder[256], game[300];
    int scale; // 1 or 10
    uint64_t seed;
    rp_error *error;
} bench_site;

// Returns milliseconds of CPU, or a negative number and an error.
typedef double bench_wait_fn(bench_site *site);

// site.c
bool bench_site_open(bench_site *site);
void bench_site_close(bench_site *site);
// A file of the game's, for the caller to close. Ends the program if it cannot be made.
FILE *bench_site_file(const bench_site *site, const char *path);
// Milliseconds of CPU that a program took, with its children. `arguments` ends with NULL; a first
// that starts with "riposte" is found beside this program.
double bench_site_run(const bench_site *site, const char *const *arguments);
#define BENCH_RUN(site, ...) bench_site_run(site, (const char *const[]){__VA_ARGS__, NULL})
// The least of many repeats, in milliseconds for each of its items.
double bench_least(bench_runner runner);

// commands.c
bench_wait_fn wait_start, wait_first_picture, wait_bake, wait_import, wait_check, wait_frames,
    wait_balance;
// loading.c
bench_wait_fn wait_reload, wait_scene_bake, wait_scene_load, wait_save, wait_seek, wait_editor;
// ticking.c
bench_wait_fn wait_path, wait_ik, wait_ragdolls, wait_particles, wait_ui, wait_lua;
