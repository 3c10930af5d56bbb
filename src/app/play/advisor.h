// Looks for a running game's harmless faults, as `check` does, without holding up a frame. Its
// thread has a game and models of its own, and shares only the search path.
#pragma once

#include <jansson.h>
#include <pthread.h>
#include <riposte/base.h>

#include <stdatomic.h>

// It starts zeroed.
typedef struct rp_advisor {
    pthread_t thread;
    bool is_running;
    int next_edit; // the first that no look has covered
    atomic_bool has_ended;
    json_t *found; // the thread's alone while it runs
    json_t *known; // from the look before
} rp_advisor;

// Looks at first, and whenever the count of edits has grown. True once for each look that finds
// faults which the last did not, with the first of them. A pack is a player's, who can mend
// nothing, so it has none.
bool rp_advisor_poll(rp_advisor *advisor, int edits, rp_error *news);
void rp_advisor_close(rp_advisor *advisor);
