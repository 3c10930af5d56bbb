// What the rules imply of a move, for the tools that list, measure and draw them.
#pragma once

#include <riposte/view.h>

// Whether some chain of links can lead this character to this move.
bool rp_rules_can_reach(const rp_rules *rules, int character, int move);
// The effect that it must be given for its links to lead there, such as another weapon; or
// RP_NO_NAME if those that it starts with will do.
int rp_rules_stance(const rp_rules *rules, int character, int move);
// A bit for each button that leads this character to a move, or does something else for it.
uint32_t rp_rules_heeded(const rp_rules *rules, int character);
// Whether any of a living move's windows hits, or spawns something.
bool rp_rules_is_attack(const rp_rules *rules, int move);
// Whether a link or a window starts the move as this character's half of a pair.
bool rp_rules_is_pair(const rp_rules *rules, int character, int move);

enum { RP_MAX_PHASES = 16, RP_MAX_GAITS = 8, RP_MAX_GAIT_CLIPS = 8 };

// Ticks of the move. `to` is not included.
typedef struct rp_tick_span {
    float from, to;
} rp_tick_span;

// A move as one actor would play it now, which depends on the character's clips and on the effects
// that rename them. Each list is in the order of the move's def.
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
bool rp_view_timing(const rp_rules *rules, const rp_view *view, int move, rp_timing *timing);
// The move that a link to this RP_NAME_SLOT would start, or RP_NO_NAME.
int rp_view_slot(const rp_rules *rules, const rp_view *view, int slot);
