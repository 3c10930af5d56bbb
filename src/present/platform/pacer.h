// Deals out fixed ticks for frames of any length.
#pragma once

#include <riposte/base.h>

// After a longer stall the game resumes where it was, rather than run on unseen.
enum { RP_MAX_CATCH_UP = 10 };

// Starts zeroed.
typedef struct rp_pacer {
    double lead; // of the last tick, the share that is not yet due to be shown
} rp_pacer;

// How many ticks to run before drawing a frame that comes `seconds` after the last.
static inline int rp_pacer_advance(rp_pacer *pacer, double seconds) {
    const double passed = seconds * RP_TICK_RATE;
    int ticks = 0;
    pacer->lead -= passed < RP_MAX_CATCH_UP ? passed : RP_MAX_CATCH_UP;
    for (; pacer->lead < 0; ticks++) pacer->lead++;
    return ticks;
}

// How far through the last tick to draw.
static inline float rp_pacer_fraction(const rp_pacer *pacer) {
    return (float)(1 - pacer->lead);
}

// A steady one.
double rp_clock_seconds(void);
// Sleeps if the frame that began at `*last` was too quick, and begins the next. Returns the seconds
// to play, which after a stall are fewer than have passed.
float rp_wait_for_frame(double *last, bool is_still);
