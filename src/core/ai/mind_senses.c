// What formulas read of a mind, and of frame data.
#include "ai/brain.h"
#include "combat/combat.h"

#define STANDSTILL 0.05f // a phase that plays slower than this says nothing of when it will end
#define NEVER 10000.0f   // ticks: the answer for what has not happened, or will not
// Metres. A sword's, for a slot whose move has no hit of its own, but may lead to one that has.
#define USUAL_REACH 2.2f
#define SURE_SHARE 0.63f // of a blow's span; the rest allows for a foe that steps back meanwhile

// Ticks of the clock until a time in the main move. A phase's speed may read what its actor is
// writing in this very phase of the tick, so it is taken from the last tick's step of the clip.
static float ticks_until(const rp_world *world, const rp_actor *actor, float move_ticks) {
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    const rp_phase *phase = rp_phase_in(world->rules, track, track->phase);
    const int fades = actor->motion.fade_counts[RP_MAIN_TRACK];
    if (!phase->speed.count || fades == 0 || phase->clip_end == phase->clip_start)
        return move_ticks;
    const float speed = actor->motion.fades[RP_MAIN_TRACK][fades - 1].step /
                        (phase->clip_end - phase->clip_start) *
                        rp_time_ticks(phase->end - phase->start);
    const float within = rp_min(move_ticks, rp_time_ticks(phase->end - track->time));
    return speed > STANDSTILL ? move_ticks - within + within / speed : move_ticks;
}

// A blow is no threat until the brain has had time to see it coming.
static float threat(const rp_context *context) {
    if (!context->other) return NEVER;
    const rp_context theirs = rp_context_flip(context);
    const float left = rp_sense_value(&theirs, RP_SENSE_UNTIL_HIT);
    if (left >= NEVER) return NEVER;
    const float ticks = ticks_until(context->world, context->other, left);
    const float shown = rp_sense_value(&theirs, RP_SENSE_TIME) * (left > 0 ? ticks / left : 1);
    return shown < (float)context->self->mind.reaction ? NEVER : ticks;
}

float rp_sense_mind(const rp_context *context, rp_sense sense) {
    const rp_actor *actor = context->self;
    const rp_mind *mind = &actor->mind;
    const rp_vec3 here = actor->walker.position;
    const rp_nav_link *link = rp_crossing_of(context->world, actor);
    switch (sense) {
    case RP_SENSE_MIND_LOST: return mind->lost == RP_NEVER ? NEVER : rp_min(mind->lost, NEVER);
    case RP_SENSE_MIND_THREAT: return threat(context);
    case RP_SENSE_MIND_CROWDED: return rp_is_crowded(context);
    case RP_SENSE_MIND_CUT_OFF: return mind->cut_off > 0 ? 1 : 0;
    case RP_SENSE_MIND_ROUTE: return mind->waypoint ? 1 : 0;
    case RP_SENSE_MIND_POST: return rp_distance(rp_point_of(mind->post, here), here);
    case RP_SENSE_MIND_DOOR: return rp_is_at_door(context->world, actor);
    case RP_SENSE_MIND_RISE: return link ? link->to.y - link->from.y : 0;
    default: return 0;
    }
}

// Until a window of the main move gives the tag.
static float until_tag(const rp_world *world, const rp_actor *actor, int tag) {
    const rp_rules *rules = world->rules;
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    float soonest = NEVER;
    for (int w = 0; w < rules->moves.rows[track->move].windows.count; w++) {
        const rp_interval span = rp_interval_in(rules, track, w);
        if (span.to > track->time && rp_tags_have(&rp_window_in(rules, track, w)->tags.add, tag))
            soonest = rp_min(soonest, rp_max(rp_time_ticks(span.from - track->time), 0));
    }
    return soonest < NEVER ? ticks_until(world, actor, soonest) : NEVER;
}

float rp_read_timing(const rp_world *world, const rp_actor *actor, rp_op op) {
    if (op.kind == RP_OP_UNTIL) return until_tag(world, actor, op.index);
    const int move = rp_move_in_slot(world, actor, op.index);
    if (move == RP_NO_NAME) return op.kind == RP_OP_STARTUP ? NEVER : 0;
    const rp_role *role = &world->rules->roles.rows[rp_role_for(world, actor, move)];
    if (op.kind == RP_OP_LENGTH) return rp_time_ticks(role->length);
    return role->striking.to > 0 ? rp_time_ticks(role->striking.from) : NEVER;
}

float rp_read_reach(const rp_world *world, const rp_actor *actor, rp_op op) {
    const int move = rp_move_in_slot(world, actor, op.index);
    float nearest = 0, farthest = USUAL_REACH;
    if (move != RP_NO_NAME && world->rules->moves.rows[move].hitting) {
        const rp_role *role = &world->rules->roles.rows[rp_role_for(world, actor, move)];
        nearest = role->nearest;
        farthest = role->farthest;
    }
    if (op.kind == RP_OP_RANGE) return rp_mix(nearest, farthest, SURE_SHARE);
    return op.kind == RP_OP_REACH ? farthest : nearest;
}
