// What a drag on the timeline writes. Each works from how the move stood as the drag began.
#pragma once

#include "editor/preview/sparring.h"
#include "move_facts.h"

typedef enum rp_window_grip { RP_GRIP_FROM = 1, RP_GRIP_TO = 2, RP_GRIP_BOTH = 3 } rp_window_grip;

typedef struct rp_retiming {
    json_t *move; // its keys; NULL while nothing is dragged
    rp_timing timing;
    bool is_phase;
    int index;
    rp_window_grip grip; // of a window
    // A phase's end moves through the clip, at the cost of the next phase. Otherwise the phase
    // plays the same part of the clip, faster or slower.
    bool rolls;
} rp_retiming;

// The nearest to a number of ticks that it can move by.
int rp_retiming_clamp(const rp_retiming *retiming, int ticks);
void rp_retiming_apply(rp_editor *editor, const rp_topic *topic, const rp_retiming *retiming,
                       int ticks);

// A moment that was at `tick`, moved and spelt as it was: 12, "60%", "recover+4" or "end-5".
json_t *rp_moment_moved(const json_t *moment, float tick, int ticks, float length);
// A new one: from the start of the named phase that it falls in, or else a number.
json_t *rp_moment_at(const json_t *move, const rp_timing *timing, float tick);
