// A run as a training room. The dummy acts, and stats refill, only through commands and orders, so
// a recording needs to know of nothing but the rewinds.
#pragma once

#include "run.h"
#include "training/readout.h"

enum { RP_REWIND_TICKS = 10 * RP_TICK_RATE };

// What the player has chosen. It lasts through restarts, reloads and rewinds.
typedef struct rp_drill {
    rp_dummy_mode mode;
    int move; // that the dummy repeats, or RP_NO_NAME if it has no attack
    bool no_refill;
} rp_drill;

// NULL unless the run is a training room; the calls below need one that is.
rp_drill *rp_run_drill(const rp_run *run);
// Each moves on to the next that the dummy can do.
void rp_drill_next_mode(const rp_run *run);
void rp_drill_next_move(const rp_run *run);
// As it stood some ticks ago, or NULL if that is further than the run can rewind.
const rp_readout *rp_run_readout(const rp_run *run, int ticks_ago);
// Takes back the last tick. False if there is none left to take back.
bool rp_run_rewind(rp_run *run);
