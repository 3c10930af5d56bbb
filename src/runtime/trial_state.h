// A scenario in play, for this folder alone.
#pragma once

#include "trial.h"

typedef struct rp_trial_hand {
    rp_actor_id id;
    rp_vec3 stick;
    float look;
    uint16_t held, pressed;
} rp_trial_hand;

typedef struct rp_trial {
    const rp_scenario *scenario;
    const rp_trial_watcher *watcher;
    const rp_rules *rules;
    rp_world *world;
    rp_physics *physics; // NULL if nothing moves
    int tick;
    rp_trial_hand *hands; // one for each of the cast
    int *marks;           // each step's in turn: rp_step_marks of them
} rp_trial;

// expectations.c
int rp_step_marks(const rp_scenario_step *step);
// Both look at the tick that has just run.
void rp_judge_steps(const rp_trial *trial);
void rp_trace_events(const rp_trial *trial);
