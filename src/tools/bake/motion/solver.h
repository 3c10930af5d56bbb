// Turns tracks in task space (where the feet, hands and blade are at each tick) into joint keys.
// The clip language in art/motion/ makes the tracks; docs/art/motion.md lists them.
#pragma once

#include "skeleton.h"

enum { MOTION_MAX_PARTS = 8 };

// Two bones and what ends them: a foot and its toe, or a hand and its grip.
typedef struct motion_limb {
    const char *name; // ends the names of its tracks, as in "foot_l"
    int base, middle, tip, end;
    float bend;         // 1 if the middle joint points forward, as a knee does; -1 if back
    float side;         // 1 on the left, -1 on the right
    float upper, lower; // metres
} motion_limb;

// A ball on a joint: what rests on the floor, or the end of what trails behind.
typedef struct motion_point {
    int joint;
    rp_vec3 at;
    float amount; // a pad's radius in metres, or the share of its lag that a trailing joint shows
} motion_point;

typedef struct motion_solver {
    bake_table def;
    bake_clip *clip;
    int count; // of keys: one more than the ticks
    motion_limb legs[MOTION_MAX_PARTS], arms[MOTION_MAX_PARTS];
    motion_point pads[MOTION_MAX_PARTS], trails[BAKE_MAX_JOINTS];
    int leg_count, arm_count, pad_count, trail_count;
    int root, pelvis, spine, chest, neck, head;
    float size; // against a figure of 1.8 m
} motion_solver;

// One value for each key, or zeros if the clip has no such track. A number is held in x.
// `limb` may be NULL.
const rp_vec3 *motion_track(const motion_solver *solver, const char *name, const motion_limb *limb);
// Room for one item of `size` bytes for each key.
void *motion_per_key(const motion_solver *solver, size_t size);

// Keys a joint so that it has this rotation in the space where the clip starts.
void motion_orient(const motion_solver *solver, int tick, int joint, rp_quat rotation);
// Keys a limb's two bones, with the middle joint bent along the direction `pole`.
void motion_reach(const motion_solver *solver, int tick, const motion_limb *limb, rp_vec3 target,
                  rp_vec3 pole);
// Draws a target in before the limb locks straight, and out before it folds flat.
rp_vec3 motion_within_reach(rp_vec3 base, rp_vec3 target, float length);
// max(x, 0) with its corner rounded over `width` on each side.
float motion_soft_positive(float x, float width);
// The unit direction of what is left of `v` across a unit axis.
rp_vec3 motion_across(rp_vec3 v, rp_vec3 axis);

// How far a mass on a spring falls behind `points`, which `joint` carries in its own space.
// It is zero at both ends of a clip, or equal at both ends of a loop.
rp_vec3 *motion_lag(const motion_solver *solver, int joint, const rp_vec3 *points);

// In the order in which they run.
void motion_solve_trunk(const motion_solver *solver);
void motion_solve_legs(const motion_solver *solver);
void motion_solve_trails(const motion_solver *solver);
void motion_solve_arms(const motion_solver *solver);
// Raises the pelvis until no pad is under the floor.
void motion_rest_on_floor(const motion_solver *solver, int tick);
