// Formulas, and the stats and senses that they read. Movement, combat and brains all run them.
#pragma once

#include "state/world.h"

#define RP_FAR 10000.0f // metres or ticks: the answer for what is not there, or will not happen

// evaluate.c
float rp_run_ops(const rp_context *context, const rp_op *ops, int count);

static inline float rp_run_formula(const rp_context *context, rp_span formula) {
    return rp_run_ops(context, context->world->rules->ops.rows + formula.first, formula.count);
}

static inline float rp_evaluate(const rp_context *context, rp_span formula, float fallback) {
    return formula.count ? rp_run_formula(context, formula) : fallback;
}

static inline bool rp_holds(const rp_context *context, rp_span condition) {
    return rp_evaluate(context, condition, 1) != 0;
}

// The actor that a subject before RP_HIT stands for, or NULL.
rp_actor *rp_subject_in(const rp_context *context, rp_subject subject);
// One of a hit's numbers, worked out for the attacker, who is `context->self`.
float rp_trait(const rp_context *context, const rp_hit *hit, int trait);

// senses.c
float rp_sense_value(const rp_context *context, rp_sense sense);

// mind_senses.c
float rp_sense_mind(const rp_context *context, rp_sense sense);

// frame_data.c
// Ticks of the clock until a time in the main move.
float rp_ticks_until(const rp_world *world, const rp_actor *actor, float move_ticks);
float rp_read_timing(const rp_world *world, const rp_actor *actor, rp_op op);
float rp_read_reach(const rp_world *world, const rp_actor *actor, rp_op op);

// stats.c. A place is a stat's index among the character's own; RP_NO_NAME is accepted.
int rp_stat_place(const rp_world *world, const rp_actor *actor, int stat);
float rp_stat_value(const rp_world *world, const rp_actor *actor, int place);
float rp_stat_max(const rp_world *world, const rp_actor *actor, int place);
void rp_stat_set(const rp_world *world, rp_actor *actor, int place, float value);
// A loss also delays regeneration.
void rp_stat_change(const rp_world *world, rp_actor *actor, int place, float amount);
void rp_regenerate(rp_world *world, rp_actor *actor);
