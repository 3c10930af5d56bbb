// A scenario in play, for this folder alone.
#pragma once

#include "order_list.h"
#include "script/scripts.h"
#include "trial.h"

typedef struct rp_trial_hand {
    rp_actor_id id;
    rp_vec3 stick;
    float look, pitch;
    bool aims;
    uint16_t held, pressed;
} rp_trial_hand;

typedef struct rp_trial {
    const rp_scenario *scenario;
    const rp_trial_watcher *watcher;
    const rp_rules *rules;
    const rp_game *game;
    const rp_stage *stage; // or NULL
    rp_world *world;
    int capacity;
    rp_physics *physics;   // NULL if nothing moves
    rp_scripts *scripts;   // NULL unless the scenario asks for them
    rp_error script_fault; // their first
    rp_order_list orders;
    int tick;
    rp_trial_hand *hands; // one for each of the cast
    int *marks;           // each step's in turn: rp_step_marks of them
} rp_trial;

// expectations.c
int rp_step_marks(const rp_scenario_step *step);
// Both look at the tick that has just run.
void rp_judge_steps(const rp_trial *trial);
void rp_trace_events(const rp_trial *trial);
