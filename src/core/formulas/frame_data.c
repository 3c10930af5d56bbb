// What formulas read of the timing and the reach of moves.
#include "formulas/formulas.h"

#define STANDSTILL 0.05f // a phase that plays slower than this says nothing of when it will end
// Metres. A sword's, for a slot whose move has no hit of its own, but may lead to one that has.
#define USUAL_REACH 2.2f
#define SURE_SHARE 0.63f // of a blow's span; the rest allows for a foe that steps back meanwhile

// A phase's speed may read what its actor is writing in this very phase of the tick, so it is
// taken from the last tick's step of the clip.
float rp_ticks_until(const rp_world *world, const rp_actor *actor, float move_ticks) {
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

// Until a window of the main move gives the tag.
static float until_tag(const rp_world *world, const rp_actor *actor, int tag) {
    const rp_rules *rules = world->rules;
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    float soonest = RP_FAR;
    for (int w = 0; w < rules->moves.rows[track->move].windows.count; w++) {
        const rp_interval span = rp_interval_in(rules, track, w);
        if (span.to > track->time && rp_tags_have(&rp_window_in(rules, track, w)->tags.add, tag))
            soonest = rp_min(soonest, rp_max(rp_time_ticks(span.from - track->time), 0));
    }
    return soonest < RP_FAR ? rp_ticks_until(world, actor, soonest) : RP_FAR;
}

float rp_read_timing(const rp_world *world, const rp_actor *actor, rp_op op) {
    if (op.kind == RP_OP_UNTIL) return until_tag(world, actor, op.index);
    const int move = rp_move_in_slot(world, actor, op.index);
    if (move == RP_NO_NAME) return op.kind == RP_OP_STARTUP ? RP_FAR : 0;
    const rp_role *role = &world->rules->roles.rows[rp_role_for(world, actor, move)];
    if (op.kind == RP_OP_LENGTH) return rp_time_ticks(role->length);
    return role->striking.to > 0 ? rp_time_ticks(role->striking.from) : RP_FAR;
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
