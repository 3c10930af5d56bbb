// Runs baked formulas.
#include "formulas/formulas.h"

static float amount_named(const rp_context *context, rp_span amounts, int name) {
    RP_EACH(rp_amount, amount, context->world->rules->amounts, amounts) {
        if (amount->name == name) return rp_evaluate(context, amount->value, 0);
    }
    return 0;
}

float rp_trait(const rp_context *context, const rp_hit *hit, int trait) {
    return amount_named(context, hit->damage, trait) + amount_named(context, hit->traits, trait);
}

static float read_hit(const rp_context *context, rp_op op) {
    const rp_contact *contact = context->contact;
    if (!contact) return 0;
    if (op.kind == RP_OP_PART) return (float)(contact->regions >> op.index & 1);
    rp_world *world = context->world;
    rp_actor *attacker = rp_actor_at(world, contact->attacker);
    rp_actor *victim =
        contact->victim == RP_LEVEL_SLOT ? NULL : rp_actor_at(world, contact->victim);
    if (op.subject == RP_HIT)
        return rp_trait(&(rp_context){world, attacker, victim, NULL}, contact->hit, op.index);
    return contact->rival
               ? rp_trait(&(rp_context){world, victim, attacker, NULL}, contact->rival, op.index)
               : 0;
}

static bool is_in_phase(const rp_world *world, const rp_actor *actor, int name) {
    for (const rp_track *track = actor->tracks; track < actor->tracks + RP_TRACK_COUNT; track++)
        if (track->move != RP_NO_NAME &&
            rp_phase_in(world->rules, track, track->phase)->name == name)
            return true;
    return false;
}

static float read_actor(const rp_context *context, rp_op op) {
    const rp_world *world = context->world;
    const rp_actor *actor = context->self;
    switch (op.kind) {
    case RP_OP_STAT: return rp_stat_value(world, actor, rp_stat_place(world, actor, op.index));
    case RP_OP_STAT_MAX: return rp_stat_max(world, actor, rp_stat_place(world, actor, op.index));
    case RP_OP_MOVE:
        return actor->tracks[RP_MAIN_TRACK].move == op.index ||
                       actor->tracks[RP_MASKED_TRACK].move == op.index
                   ? 1
                   : 0;
    case RP_OP_PHASE: return is_in_phase(world, actor, op.index);
    case RP_OP_CHARACTER: return actor->character == op.index ? 1 : 0;
    case RP_OP_VARIABLE: return world->variables[op.index];
    case RP_OP_HELD: return (float)(actor->controls.command.held >> op.index & 1);
    case RP_OP_UNTIL:
    case RP_OP_STARTUP:
    case RP_OP_LENGTH: return rp_read_timing(world, actor, op);
    case RP_OP_REACH:
    case RP_OP_LEAST_REACH:
    case RP_OP_RANGE: return rp_read_reach(world, actor, op);
    default: return rp_sense_value(context, (rp_sense)op.index);
    }
}

rp_actor *rp_subject_in(const rp_context *context, rp_subject subject) {
    rp_actor *actor = subject == RP_SELF || subject == RP_MAKER ? context->self : context->other;
    return actor && subject >= RP_MAKER ? rp_actor_find(context->world, actor->maker) : actor;
}

// A maker stands in for what it made, and so has the same other.
static float read_operand(const rp_context *context, rp_op op) {
    // Most reads are these, and skip the setting up that the others need.
    if (op.subject == RP_SELF && op.kind == RP_OP_SENSE)
        return rp_sense_value(context, (rp_sense)op.index);
    if (op.subject >= RP_HIT) return read_hit(context, op);
    if (op.subject == RP_SELF) return read_actor(context, op);
    rp_context theirs = op.subject == RP_MAKER ? *context : rp_context_flip(context);
    theirs.self = rp_subject_in(context, op.subject);
    return theirs.self ? read_actor(&theirs, op) : 0;
}

// Another actor's tags are those of the phase's start, so it does not matter who moved first.
static bool read_tag(const rp_context *context, rp_op op) {
    if (op.subject == RP_SELF) return rp_tags_have(&context->self->tags, op.index);
    const rp_actor *actor = rp_subject_in(context, op.subject);
    return actor && rp_tags_have(&context->world->outlines[actor->id.slot].tags, op.index);
}

// Results stay finite, since the bits of a NaN differ between CPUs.
static float join(rp_op_kind kind, float a, float b) {
    const float most = 1e9f;
    switch (kind) {
    case RP_OP_ADD: return rp_clamp(a + b, -most, most);
    case RP_OP_SUBTRACT: return rp_clamp(a - b, -most, most);
    case RP_OP_MULTIPLY: return rp_clamp(a * b, -most, most);
    case RP_OP_DIVIDE: return b == 0 ? 0 : rp_clamp(a / b, -most, most);
    case RP_OP_MIN: return rp_min(a, b);
    case RP_OP_MAX: return rp_max(a, b);
    case RP_OP_LESS: return a < b ? 1 : 0;
    case RP_OP_AT_MOST: return a <= b ? 1 : 0;
    case RP_OP_GREATER: return a > b ? 1 : 0;
    case RP_OP_AT_LEAST: return a >= b ? 1 : 0;
    case RP_OP_EQUAL: return a == b ? 1 : 0;
    case RP_OP_UNEQUAL: return a != b ? 1 : 0;
    case RP_OP_AND: return a != 0 && b != 0 ? 1 : 0;
    default: return a != 0 || b != 0 ? 1 : 0;
    }
}

float rp_run_ops(const rp_context *context, const rp_op *ops, int count) {
    float top = 0, below[RP_FORMULA_DEPTH] = {0};
    int depth = 0;
    for (const rp_op *op = ops; op < ops + count; op++) {
        if (op->kind <= RP_OP_SENSE) {
            below[depth++] = top;
            top = op->kind == RP_OP_TAG      ? (float)read_tag(context, *op)
                  : op->kind == RP_OP_NUMBER ? op->number
                                             : read_operand(context, *op);
        } else if (op->kind == RP_OP_REQUIRE) {
            if (top == 0) return 0;
            depth = 0;
        } else if (op->kind == RP_OP_NOT) {
            top = top == 0 ? 1 : 0;
        } else if (op->kind < RP_OP_REQUIRE) {
            top = op->kind == RP_OP_ABS ? rp_abs(top) : -top;
        } else if (depth > 0) {
            top = join((rp_op_kind)op->kind, below[--depth], top);
        }
    }
    return top;
}
