// Climbing clips are made for one figure on one ladder. Wherever a clip holds a hand or a foot
// still, this puts it on the nearest real rung, and keeps it there while the body's path is warped.
#include "ik_parts.h"

static const float grip_ticks = 3, release_ticks = 6;
static const float regrip_rate = 0.45f; // the share of the way to another rung, in each tick
static const float rung_radius = 0.03f; // metres
// In lengths of the limb.
static const float still_speed = 0.02f, let_go = 0.06f, nearest_plane = 0.45f;

// The placed rail that the actor holds, if it has rungs.
static const rp_anchor_def *ladder_of(const rp_posing *p) {
    const rp_hold *hold = &p->view->anchor;
    const rp_anchors anchors = rp_run_stage(p->run)->anchors;
    for (int i = 0; hold->held && i < anchors.count; i++) {
        const rp_anchor_def *a = &anchors.items[i];
        if (a->rungs > 0 &&
            rp_distance(rp_add_scaled(a->position, rp_normalize(a->span), hold->from_start),
                        hold->position) < 0.01f)
            return a;
    }
    return NULL;
}

// The newest clip's root motion in the last tick, in model space.
static rp_vec3 travel_of(const rp_posing *p) {
    const rp_motion *motion = &p->view->motion;
    if (motion->fade_counts[0] == 0) return (rp_vec3){0};
    const rp_fade *fade = &motion->fades[0][motion->fade_counts[0] - 1];
    if (fade->clip == RP_NO_NAME) return (rp_vec3){0};
    return rp_clip_travel(p->figure->clips.items[fade->clip], fade->time - fade->step, fade->time)
        .offset;
}

static const rp_chain *limb_of(const rp_posing *p, int index) {
    const rp_ik_joints *joints = &p->def->joints;
    return index < joints->hand_count ? &joints->hands[index]
                                      : &joints->legs[index - joints->hand_count];
}

// Chooses where a limb's end rests, or returns false if the clip has it off the ladder. A limb
// keeps its rung until that is nearly a rung away, or the body is at rest.
static bool choose_rung(rp_grip *grip, const rp_posing *p, const rp_anchor_def *ladder, int index) {
    const rp_chain *limb = limb_of(p, index);
    const float scale = p->view->scale, length = rp_length(ladder->span);
    const float sole = index < p->def->joints.hand_count ? 0 : limb->end_rest * scale + rung_radius;
    const rp_vec3 up = rp_normalize(ladder->span);
    const rp_vec3 side = rp_yaw_rotate(p->view->anchor.yaw, rp_vec(1, 0, 0));
    const rp_vec3 foot = rp_add(ladder->position, rp_vec(0, sole, 0));
    const rp_vec3 end = rp_sub(rp_joint_in_world(p, limb->end), foot);
    const float along = rp_dot(end, up);
    if (along + sole > length ||
        rp_abs(rp_dot(end, rp_cross(up, side))) > nearest_plane * limb->length * scale)
        return false;
    const bool rests = rp_distance(p->position, p->view->motion.position_before) < 1e-4f;
    if (grip->holds && rp_abs(rp_dot(rp_sub(grip->rung, foot), up) - along) <
                           (rests ? 0.6f : 0.85f) * ladder->rungs)
        return true;
    const float last = (float)rp_floor(length / ladder->rungs + 0.01f);
    const float rung = rp_clamp((float)rp_floor(along / ladder->rungs + 0.4f), 0, last);
    grip->rung =
        rp_add_scaled(rp_add_scaled(foot, up, rung * ladder->rungs), side, rp_dot(end, side));
    return true;
}

void rp_rungs_tick(rp_ik *ik, const rp_posing *p) {
    const rp_anchor_def *ladder = ladder_of(p);
    const rp_vec3 travel = ladder ? travel_of(p) : (rp_vec3){0};
    const rp_vec3 moved = rp_sub(p->position, p->view->motion.position_before);
    for (int i = 0; i < p->def->joints.hand_count + p->def->joints.leg_count; i++) {
        const rp_chain *limb = limb_of(p, i);
        rp_grip *grip = &ik->grips[i];
        const rp_vec3 end = rp_joint_origin(p->pose, limb->end);
        const rp_vec3 step = rp_add(rp_sub(end, grip->end), travel);
        grip->end = end;
        grip->drift = grip->holds ? rp_add(grip->drift, step) : (rp_vec3){0};
        const bool is_still = rp_length(step) < still_speed * limb->length;
        const bool stays = grip->holds ? rp_length(grip->drift) < let_go * limb->length : is_still;
        grip->holds = ladder && stays && choose_rung(grip, p, ladder, i);

        struct rp_ik_goal *goal = &ik->now.rungs[i];
        if (grip->holds)
            goal->point = rp_lerp(rp_sub(goal->point, moved), rp_sub(grip->rung, p->position),
                                  goal->weight > 0 ? regrip_rate : 1);
        else // it goes with the clip, and only what was added to that fades
            goal->point = rp_add(goal->point, rp_matrix_vector(&p->to_world, rp_sub(step, travel)));
        goal->weight =
            rp_clamp(goal->weight + (grip->holds ? 1 / grip_ticks : -1 / release_ticks), 0, 1);
    }
}

void rp_rungs_hold(const rp_ik *ik, const rp_posing *p) {
    const int hands = p->def->joints.hand_count;
    for (int i = 0; i < hands + p->def->joints.leg_count; i++) {
        if (ik->before.rungs[i].weight + ik->now.rungs[i].weight == 0) continue;
        const rp_chain *limb = limb_of(p, i);
        const struct rp_ik_goal goal = rp_goal_between(p, ik->before.rungs[i], ik->now.rungs[i]);
        rp_chain_place_end(p->pose, limb,
                           rp_lerp(rp_joint_origin(p->pose, limb->end), goal.point, goal.weight),
                           i < hands ? RP_ELBOW_BEND : RP_KNEE_BEND);
    }
}
