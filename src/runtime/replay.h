// Reruns a recording, and checks it against the hashes that it holds.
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

bool rp_replay(const rp_replay_def *def, rp_replay_result *result, rp_error *error);
