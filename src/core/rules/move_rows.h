// The rows of the tables that say what a move is, and how each character plays it.
#pragma once

#include "engine/move_facts.h"
#include "rules/formula.h"

// Move time is fixed point, so that a clock may run at any rate and no window is ever skipped.
typedef int32_t rp_time;
enum { RP_ONE_TICK = 1 << 16 };

static inline rp_time rp_time_from(float ticks) {
    return rp_floor(ticks * (0.5f * RP_ONE_TICK) + 0.5f) * 2; // halved, to stay in rp_floor's range
}

static inline float rp_time_ticks(rp_time time) {
    return (float)time / RP_ONE_TICK;
}

#define RP_MAX_BONUS 2.0f // metres of a hit's reach, and of its margin

// The tags that the core itself acts on.
enum {
    RP_TAG_DEAD,        // is no target, has no bulk and does not think
    RP_TAG_GHOST,       // passes through other bodies
    RP_TAG_SURE_FOOTED, // does not step off an edge
};

// The signals that the core itself raises. They follow the input signals, in this order.
typedef enum rp_fact {
    RP_FACT_LAND,
    RP_FACT_FALL,
    RP_FACT_BLOCKED,
    RP_FACT_STEP,
    RP_FACT_NO_HEADROOM,
    RP_FACT_END,
    RP_FACT_LANDED_HIT,
    RP_FACT_STRUCK_WALL,
    RP_FACT_STRUCK_GROUND,
    RP_FACT_ALWAYS,
    RP_FACT_COUNT,
} rp_fact;

enum { RP_MAIN_TRACK, RP_MASKED_TRACK, RP_TRACK_COUNT };

// Rows are hashed, so none may hide padding.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

// Some rows of a table. A formula or a condition is a span of ops.
typedef struct rp_span {
    int32_t first, count;
} rp_span;

typedef struct rp_name {
    uint32_t hash;
    int32_t text;
} rp_name;

typedef struct rp_tag_change {
    rp_tags add, remove;
} rp_tag_change;

typedef struct rp_amount {
    int32_t name; // a stat, or a hit's trait
    rp_span value;
} rp_amount;

// Row 0 does nothing.
typedef struct rp_action {
    rp_span changes;      // amounts
    rp_span remove, give; // indices of effects
    int32_t cue, signal, go, via;
    int32_t lock, vanish;
    float blend;
    rp_vec3 launch;
    int32_t spawn;
    rp_vec3 spawn_at, spawn_velocity;
    float spawn_aim; // radians
    rp_span spawn_lead;
    int32_t spawn_sighted;
} rp_action;

typedef struct rp_link {
    int16_t signal;
    int16_t goes; // whether its action starts a move
    rp_span when;
    int32_t action, other;
    int32_t to_always; // rows from this to the next of its list that is tried on every tick
} rp_link;

typedef struct rp_hit_rule {
    rp_span when, take, stop, push;
    int32_t action, other;
    int32_t cue, signal, other_signal; // kept apart from the actions, to go out with the hit's own
    int16_t miss;
    int16_t reads_hit; // if not, it can be judged before any sweep
} rp_hit_rule;

typedef struct rp_hit {
    int32_t shape, group, cue;
    rp_span damage, traits; // amounts
    rp_span give;           // indices of effects
    rp_span stop, push, reach, margin;
    rp_time slow;
} rp_hit;

typedef struct rp_window {
    rp_tag_change tags;
    rp_span when, links;
    int32_t action, other;
    int32_t expose, expose_region;
    int32_t face;
    float turn; // radians a tick
    float lift;
    rp_vec3 velocity;
    float gap, max_slide, facing; // the anchor's; radians
    rp_span goal[3];              // formulas, in the frame of the anchor that it holds
    int32_t stands;
    float height;
    rp_hit hit;
    int32_t padding;
} rp_window;

typedef struct rp_search {
    rp_span kinds; // indices
    rp_span when;
    rp_vec3 from;
    float reach, low, high, inset;
    int32_t end;
    int32_t probed; // the kind that is found in the level itself, or RP_NO_NAME
} rp_search;

typedef struct rp_move {
    rp_span windows, when, speed;
    rp_span costs; // amounts
    // A bit for each window that has such a thing.
    uint32_t conditional, linking, acting, hitting, exposing, steering, warping, stooping;
    int32_t track, drive, additive;
    float acceleration, blend;
    rp_search search;
} rp_move;

typedef struct rp_phase {
    rp_time start, end;
    int32_t name, clip;
    float clip_start, clip_end;
    rp_span speed, during;
    int32_t loop, input;
} rp_phase;

typedef struct rp_interval {
    rp_time from, to;
} rp_interval;

// One clip of a gait.
typedef struct rp_step {
    int32_t clip;
    float ticks, speed; // metres a second, scaled to the character
} rp_step;

// One clip of a move's matching.
typedef struct rp_take {
    int32_t clip;
    int32_t loops;     // it ends as it began, and so plays on
    rp_span frames;    // in the index, one for each tick at which it may be entered
    rp_span footfalls; // indices: ticks
} rp_take;

typedef struct rp_matching {
    int32_t joints[3];
    int32_t every;
    float blend;
    rp_span takes;
    int32_t index; // where in `motion_indices`
    uint64_t key;  // a hash of what it was made from
} rp_matching;

typedef struct rp_cache_line {
    char bytes[64];
} rp_cache_line;

// A move as one character plays it, since its timing depends on that character's clips.
typedef struct rp_role {
    rp_span phases;    // none if it cannot play the move
    rp_span gaits;     // spans of steps
    int32_t matching;  // its row plus 1, or 0
    int32_t intervals; // the first; one for each window
    int32_t mask;      // where in `masks`, or -1
    rp_time length;
    rp_interval striking; // from its first hit or shot to its last; with none, it ends at 0
    int32_t reachable;
    float nearest, farthest; // the gaps from which it lands on one who stands still; 0 with no hit
} rp_role;

#pragma GCC diagnostic pop
