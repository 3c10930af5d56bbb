// How a run keeps its training room.
#pragma once

#include "run_training.h"

typedef struct rp_moment {
    rp_readout readout;
    void *snapshot;
    size_t size, capacity;
} rp_moment;

typedef struct rp_room {
    rp_drill drill;
    rp_moment moments[RP_REWIND_TICKS + 1]; // a ring
    int newest, depth;                      // `depth` of them lie before the newest
} rp_room;

// Opens or closes the room as the setup and the scene ask, and forgets its past. Call it whenever
// the run has a new world.
void rp_room_reset(rp_run *run);
void rp_room_free(rp_room *room);
// Takes in the tick that has just run.
void rp_room_remember(rp_run *run);
// Runs a tick with the room's own commands and orders added to the input.
void rp_room_tick(rp_run *run, const rp_input *input);
