// The three things to do with a recording: verify it, explain it and watch it. Its ticks count
// from 1, and go on through restarts and changes of scene.
#pragma once

#include "run.h"

typedef struct rp_replay_def {
    const char *path; // as the system names it
    const char *game; // NULL selects the one that the recording names
    rp_names assets;  // none selects its own
} rp_replay_def;

typedef struct rp_replay_result {
    uint64_t hash; // of the world at the end
    int64_t ticks;
    bool complete; // false if it was cut off, by a crash say; it is then played as far as it goes
} rp_replay_result;

// Reruns the inputs, and checks them against the hashes that the recording holds.
bool rp_replay(const rp_replay_def *def, rp_replay_result *result, rp_error *error);
// The same, as far as tick `last`, and tells the listener of each tick from its own on.
bool rp_replay_explain(const rp_replay_def *def, rp_listener *listener, int64_t last,
                       rp_error *error);

// A recording that is being watched. It needs only a game with the same names.
typedef struct rp_reel rp_reel;

// `def` must outlive it. It begins at tick 1.
rp_reel *rp_reel_open(const rp_replay_def *def, rp_error *error);
// Accepts NULL.
void rp_reel_close(rp_reel *reel);
// Only for looking at. rp_run_arrivals counts each change of its stage, and its notices say what
// cannot be shown.
rp_run *rp_reel_run(const rp_reel *reel);
int64_t rp_reel_length(const rp_reel *reel);
// Makes the run show the end of a tick, from 1 to the length.
bool rp_reel_seek(rp_reel *reel, int64_t tick, rp_error *error);
