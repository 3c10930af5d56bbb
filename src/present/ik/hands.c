// Keeps a second hand on its haft, sends a hand to a handle, and moves hands aside in first person.
#include "ik_parts.h"

static const float reach_ticks = 14, shift_ticks = 8;

void rp_hands_tick(rp_ik *ik, const rp_posing *p) {
    for (int i = 0; i < p->def->joints.hand_count; i++) {
        const rp_names tags = p->def->hands.items[i].reaches;
        struct rp_ik_goal *hand = &ik->now.hands[i];
        const rp_vec3 moved = rp_sub(p->position, p->view->motion.position_before);
        rp_vec3 point;
        const bool reaches =
            tags.count > 0 && rp_view_matches(p->rules, p->view, tags) &&
            rp_find_interest(p, rp_joint_in_world(p, p->def->joints.hands[i].base), true, &point);
        if (reaches)
            hand->point = rp_lerp(rp_sub(hand->point, moved), rp_sub(point, p->position),
                                  hand->weight > 0 ? 0.3f : 1);
        hand->weight = rp_clamp(hand->weight + (reaches ? 1.0f : -1.0f) / reach_ticks, 0, 1);
        const bool shifts =
            !reaches && !p->view->anchor.held &&
            rp_view_matches(p->rules, p->view, p->def->hands.items[i].first_person.when);
        ik->now.shifts[i] =
            rp_clamp(ik->now.shifts[i] + (shifts ? 1.0f : -1.0f) / shift_ticks, 0, 1);
    }
}

static void place_palm(rp_pose *pose, const rp_chain *arm, rp_vec3 point) {
    rp_chain_place_end(pose, arm, point, RP_ELBOW_BEND);
}

void rp_ik_shift_hands(const rp_ik *ik, const rp_ik_def *def, float fraction, float inside,
                       rp_pose *pose) {
    for (int i = 0; i < def->joints.hand_count; i++) {
        const rp_chain *arm = &def->joints.hands[i];
        const float weight =
            inside * rp_smoothstep(rp_mix(ik->before.shifts[i], ik->now.shifts[i], fraction));
        place_palm(pose, arm,
                   rp_add_scaled(rp_joint_origin(pose, arm->end),
                                 def->hands.items[i].first_person.by, weight));
    }
}

static rp_vec3 forearm_of(const rp_pose *pose, const rp_chain *arm) {
    return rp_normalize(
        rp_sub(rp_joint_origin(pose, arm->tip), rp_joint_origin(pose, arm->middle)));
}

void rp_hands_reach(const rp_ik *ik, const rp_posing *p) {
    for (int i = 0; i < p->def->joints.hand_count; i++) {
        const rp_chain *arm = &p->def->joints.hands[i];
        const struct rp_ik_goal goal = rp_goal_between(p, ik->before.hands[i], ik->now.hands[i]);
        if (goal.weight == 0) continue;
        const rp_vec3 palm = rp_lerp(rp_joint_origin(p->pose, arm->end), goal.point, goal.weight);
        // The hand swings with the forearm, so as not to wring the wrist. That moves the palm, and
        // a few rounds settle it.
        for (int round = 0; round < 3; round++) {
            const rp_vec3 was = forearm_of(p->pose, arm);
            place_palm(p->pose, arm, palm);
            rp_pose_turn(p->pose, arm->tip, rp_quat_between(was, forearm_of(p->pose, arm)));
        }
        place_palm(p->pose, arm, palm);
    }
}

// Where a palm is in its haft's space, and how surely it is on that haft.
typedef struct hold {
    rp_transform palm;
    float weight;
} hold;

static hold hold_in(const rp_pose *pose, const rp_chain *arm) {
    const rp_matrix haft = rp_pose_joint(pose, arm->haft), hand = rp_pose_joint(pose, arm->end);
    const rp_matrix inverse = rp_matrix_inverse(&haft), local = rp_matrix_mul(&inverse, &hand);
    const rp_vec3 palm = rp_sub(rp_joint_origin(pose, arm->end), rp_matrix_column(&haft, 3));
    const float off = rp_length(rp_cross(palm, rp_normalize(rp_matrix_column(&haft, 1))));
    return (hold){rp_matrix_to_transform(&local),
                  1 - rp_smoothstep((off / arm->length - 0.07f) / 0.1f)};
}

// Lays a layer's hold over those below. One that has let go has no say in where the hand is.
static hold blend_holds(hold below, hold above, float weight) {
    const float held = rp_mix(below.weight, above.weight, weight);
    const float share = held > 0 ? weight * above.weight / held : 0;
    return (hold){{rp_lerp(below.palm.translation, above.palm.translation, share),
                   rp_slerp(below.palm.rotation, above.palm.rotation, share), above.palm.scale},
                  held};
}

// Each clip says for itself whether the hand holds on, and where, so no data need repeat it.
static hold hold_of_layers(const rp_posing *p, const rp_chain *arm, rp_layer *layers, int count) {
    hold blended = {rp_transform_identity, 0};
    for (int i = 0; i < count; i++) {
        const float weight = layers[i].weight;
        if (layers[i].additive || !layers[i].clip || weight <= 0) continue;
        layers[i].weight = 1;
        rp_pose_blend(p->pose, p->figure->rig, layers, i + 1);
        layers[i].weight = weight;
        blended = blend_holds(blended, hold_in(p->pose, arm), weight);
    }
    return blended;
}

static void take_hold(rp_pose *pose, const rp_chain *arm, const hold *wanted) {
    const rp_matrix haft = rp_pose_joint(pose, arm->haft), palm = rp_pose_joint(pose, arm->end);
    const rp_matrix local = rp_matrix_from_transform(wanted->palm);
    const rp_matrix placed = rp_matrix_mul(&haft, &local);
    const rp_transform from = rp_matrix_to_transform(&palm), to = rp_matrix_to_transform(&placed);
    rp_pose_turn(pose, arm->tip,
                 rp_quat_mul(rp_slerp(from.rotation, to.rotation, wanted->weight),
                             rp_quat_inverse(from.rotation)));
    place_palm(pose, arm, rp_lerp(from.translation, to.translation, wanted->weight));
}

void rp_hands_blend(const rp_posing *p) {
    const rp_ik_joints *joints = &p->def->joints;
    rp_layer layers[RP_MAX_VIEW_LAYERS];
    const int count = rp_view_layers(p->rules, p->view, p->fraction, layers);
    hold holds[RP_MAX_HANDS] = {0};
    for (int i = 0; i < joints->hand_count; i++)
        if (count > 1 && !p->view->anchor.held && joints->hands[i].haft != RP_NO_JOINT)
            holds[i] = hold_of_layers(p, &joints->hands[i], layers, count);
    rp_pose_blend(p->pose, p->figure->rig, layers, count);
    for (int i = 0; i < joints->hand_count; i++)
        if (holds[i].weight > 0) take_hold(p->pose, &joints->hands[i], &holds[i]);
}
