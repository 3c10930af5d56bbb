// Answers a host's formula about an actor.
#include "base/float_mode.h"
#include "formulas/formulas.h"

// Outlines are where formulas find others' tags, and after a hit or an order they are out of date.
static void read_live_tags(const rp_context *context, rp_op *ops, int count) {
    for (rp_op *op = ops; op < ops + count; op++) {
        const rp_actor *actor = op->kind == RP_OP_TAG ? rp_subject_in(context, op->subject) : NULL;
        if (actor)
            *op = (rp_op){.kind = RP_OP_NUMBER, .number = rp_tags_have(&actor->tags, op->index)};
    }
}

bool rp_actor_evaluate(const rp_world *world, rp_actor_id actor, rp_actor_id other,
                       rp_formula formula, float *value, rp_error *error) {
    rp_actor *self = rp_actor_find(world, actor);
    if (!self) return rp_fail(error, RP_ERROR_NOT_FOUND, "the actor is gone");
    const rp_float_mode mode = rp_float_mode_enter();
    rp_op ops[RP_MAX_LOOSE_OPS];
    const int count = rp_compile_loose(world->rules, formula, ops, error);
    rp_context context = rp_context_of((rp_world *)world, self); // formulas only read
    if (other.generation) context.other = rp_actor_find(world, other);
    if (!world->is_thinking) read_live_tags(&context, ops, count);
    if (count > 0) *value = rp_run_ops(&context, ops, count);
    rp_float_mode_leave(mode);
    return count > 0;
}
