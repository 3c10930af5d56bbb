// Plays a game's own scenarios, each in a world of its own beside the run's.
#pragma once

#include "run.h"
#include "scenarios.h"

// A step's test that did not hold. The texts last for the call that is given it.
typedef struct rp_failure {
    int step, tick;
    const char *test;  // as it was written
    const char *found; // the values that it read, and what the actor was doing
} rp_failure;

typedef struct rp_trial_watcher {
    void (*failed)(const rp_failure *failure, void *context);
    // If set, hears of every event, in words.
    void (*traced)(int tick, const char *text, void *context);
    void *context;
} rp_trial_watcher;

// Reads the tests of the run's game. They last until it is reloaded.
bool rp_run_read_tests(rp_run *run, rp_scenarios *scenarios, rp_error *error);
// Each step fails at most once for each test. False if it could not be played at all.
// Every tick is also rewound and run again, and must come out the same.
bool rp_run_try(rp_run *run, const rp_scenario *scenario, const rp_trial_watcher *watcher,
                rp_error *error);
