// A clip on its way from one model to another, and the steps that it goes through.
#pragma once

#include "refit.h"

// Every joint of a refit at every key, as rp_clip_def spaces them. Joint 0 is its root motion.
typedef struct rp_take {
    const rp_refit *refit;
    float ticks;
    int key_count;
    rp_matrix *places;    // at first: in the space that the clip starts in
    rp_transform *locals; // later: in their parents' spaces
} rp_take;

static inline rp_matrix *rp_take_places(const rp_take *take, int key) {
    return take->places + (size_t)key * (size_t)take->refit->count;
}

static inline rp_transform *rp_take_locals(const rp_take *take, int key) {
    return take->locals + (size_t)key * (size_t)take->refit->count;
}

static inline float rp_take_time(const rp_take *take, int key) {
    return rp_min((float)key, take->ticks);
}

// What to sample, and how its joints drive a refit's.
typedef struct rp_footage {
    const rp_rig *rig;
    const rp_clip *clip, *with;
    // For each joint of the refit: one of `rig` that is as its source, or RP_NO_JOINT. NULL if
    // `rig` was made from the refit.
    const int *drivers;
    float start, end, speed;
} rp_footage;

// sampling.c
bool rp_take_sample(rp_take *take, const rp_refit *refit, const rp_footage *footage,
                    rp_arena *arena, rp_error *error);
bool rp_take_localise(rp_take *take, rp_arena *arena, rp_error *error);
// How high a take's ankles are when its feet are on the floor.
float rp_take_ankle(const rp_take *take);

// root_motion.c. `is_raw` says that it may start anywhere, as motion capture does.
bool rp_take_root(rp_take *take, rp_root_motion mode, bool is_raw, rp_arena *arena,
                  rp_error *error);
void rp_take_turn(rp_take *take, float radians);

// retarget.c: replaces its places with locals of another humanoid. `ankle` is how high the
// source's stand.
bool rp_take_retarget(rp_take *take, const rp_refit *to, float ankle, rp_arena *arena,
                      rp_error *error);

// edits.c: these change its locals.
bool rp_take_mirror(rp_take *take, rp_arena *arena, rp_error *error);
void rp_take_tilt(rp_take *take, rp_quat tilt, rp_bounds body, float from, float to);
void rp_take_close_loop(rp_take *take);
void rp_take_add_travel(rp_take *take, rp_vec3 travel, float from, float to, bool evenly);
bool rp_take_shift(rp_take *take, float ticks, rp_arena *arena, rp_error *error);
