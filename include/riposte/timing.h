// A move as one actor would play it now, for tools that draw timelines. Its timing depends on the
// character's clips, and on the effects that rename them.
#pragma once

#include "view.h"

enum { RP_MAX_PHASES = 16, RP_MAX_GAITS = 8, RP_MAX_GAIT_CLIPS = 8 };

// Ticks of the move. `to` is not included.
typedef struct rp_tick_span {
    float from, to;
} rp_tick_span;

// Each list is in the order of the move's def.
typedef struct rp_timing {
    float ticks;
    int phase_count, window_count; // a def with no phases has one
    struct {
        rp_tick_span span, clip_span;
        const rp_clip *clip; // or NULL
    } phases[RP_MAX_PHASES];
    rp_tick_span windows[RP_MAX_WINDOWS];
    const rp_clip *gaits[RP_MAX_GAITS][RP_MAX_GAIT_CLIPS]; // the rest are NULL
} rp_timing;

// False, and a zeroed timing, if the actor cannot play the move.
RP_API bool rp_view_timing(const rp_rules *rules, const rp_view *view, int move, rp_timing *timing);
// The move that a link to this RP_NAME_SLOT would start, or RP_NO_NAME.
RP_API int rp_view_slot(const rp_rules *rules, const rp_view *view, int slot);
