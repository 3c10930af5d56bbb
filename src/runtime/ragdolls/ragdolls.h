// Decides which of a run's fighters have a ragdoll, and how much of it shows.
#pragma once

#include "ragdoll.h"
#include "run.h"

enum { RP_MAX_RAGDOLLS = 32 }; // others just play their clips

typedef struct rp_slack {
    rp_actor_id actor; // zero in a free place
    rp_ragdoll *doll;  // or NULL
    bool limp;
    bool rising; // it was limp, and its last pose is fading out
    float weight, weight_before;
    float peak;                // the weight that the last hit asked for
    int since_hit, limp_ticks; // ticks
} rp_slack;

// It starts zeroed.
typedef struct rp_ragdolls {
    rp_slack slacks[RP_MAX_RAGDOLLS];
} rp_ragdolls;

// Frees them. Call it whenever the run restarts, rewinds or reloads.
void rp_ragdolls_clear(rp_ragdolls *dolls);
// Takes in the tick that has just run. `pose` is scratch, and must outlive the ragdolls.
void rp_ragdolls_tick(rp_ragdolls *dolls, rp_run *run, rp_pose *pose);
// Blends an actor's ragdoll, if it has one, into its joints, and returns the weight.
float rp_ragdolls_blend(const rp_ragdolls *dolls, rp_actor_id actor, float fraction,
                        const rp_matrix *model, rp_matrix *joints);
// What a camera should take for an actor's feet, since a limp body may tumble far from them.
rp_vec3 rp_ragdolls_follow(const rp_ragdolls *dolls, rp_actor_id actor, float fraction,
                           rp_vec3 feet);
