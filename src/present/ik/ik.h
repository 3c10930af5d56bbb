// Bends the core's pose to suit the ground, a target and the things that a hand holds. It only
// reads the run. What it remembers moves on by ticks, so it looks the same at any frame rate.
#pragma once

#include "run.h"

// At one end of a tick. Heights are metres above the actor's position.
typedef struct rp_ik_moment {
    float body;
    float lean; // radians nose down, of a body with four legs or more
    struct {
        float ground;
        rp_vec3 slope; // the level part of the ground's normal, fading as the foot lifts
    } feet[RP_MAX_LEGS];
    struct rp_ik_goal {
        rp_vec3 point; // from the actor's position, along the world's axes
        float weight;
    } gaze, hands[RP_MAX_HANDS], rungs[RP_MAX_HANDS + RP_MAX_LEGS];
    float shifts[RP_MAX_HANDS]; // how much of each hand's first-person shift applies
} rp_ik_moment;

// A hand's or a foot's hold on a ladder.
typedef struct rp_grip {
    rp_vec3 end;   // the palm or the toe in model space, as the clips had it
    rp_vec3 drift; // how far the clips have moved it since it took hold
    rp_vec3 rung;  // in the world
    bool holds;
} rp_grip;

// Zeroed, it bends nothing.
typedef struct rp_ik {
    rp_ik_moment before, now;
    float climb;               // metres that the actor has lately been rising in a tick
    float settling;            // metres a tick by which the body is moving toward its feet
    rp_vec3 toes[RP_MAX_LEGS]; // in the world, as the clips had them
    rp_grip grips[RP_MAX_HANDS + RP_MAX_LEGS]; // hands first
} rp_ik;

// Takes in the tick that has just run. `pose` is scratch.
void rp_ik_tick(rp_ik *ik, const rp_run *run, const rp_view *view, rp_pose *pose);
// In place of rp_view_pose. Returns the matrix to draw it with, in place of rp_view_matrix.
rp_matrix rp_ik_pose(const rp_ik *ik, const rp_run *run, const rp_view *view, float fraction,
                     rp_pose *pose);
// After that, for a body seen from its own eyes. `inside` goes to 1 as the camera glides in.
void rp_ik_shift_hands(const rp_ik *ik, const rp_ik_def *def, float fraction, float inside,
                       rp_pose *pose);

// Whether it has all these tags, and none that is "!name".
bool rp_view_matches(const rp_rules *rules, const rp_view *view, rp_names tags);
