#include "ik_parts.h"

bool rp_view_matches(const rp_rules *rules, const rp_view *view, rp_names tags) {
    for (int i = 0; i < tags.count; i++) {
        const bool negated = tags.items[i][0] == '!';
        if (rp_view_has(rules, view, tags.items[i] + negated) == negated) return false;
    }
    return true;
}

void rp_chain_reach(rp_pose *pose, const rp_chain *chain, rp_vec3 target, rp_vec3 bend) {
    const rp_vec3 base = rp_joint_origin(pose, chain->base),
                  tip = rp_joint_origin(pose, chain->tip);
    if (rp_distance(tip, target) < 1e-4f * chain->length) return;
    const rp_vec3 along = rp_normalize(rp_sub(tip, base));
    const rp_vec3 upper = rp_sub(rp_joint_origin(pose, chain->middle), base);
    rp_vec3 out = rp_add_scaled(upper, along, -rp_dot(upper, along));
    out = rp_add_scaled(out, bend, rp_max(0.03f * chain->length - rp_length(out), 0));
    out = rp_rotate(rp_quat_between(along, rp_normalize(rp_sub(target, base))), out);
    rp_pose_reach(pose, &(rp_reach){chain->base, chain->middle, chain->tip, target,
                                    rp_add_scaled(base, rp_normalize(out), chain->length), 1});
}

void rp_chain_place_end(rp_pose *pose, const rp_chain *chain, rp_vec3 target, rp_vec3 bend) {
    const rp_vec3 miss = rp_sub(target, rp_joint_origin(pose, chain->end));
    rp_chain_reach(pose, chain, rp_add(rp_joint_origin(pose, chain->tip), miss), bend);
}

bool rp_find_interest(const rp_posing *p, rp_vec3 from, bool for_hand, rp_vec3 *point) {
    const rp_stage *stage = rp_run_stage(p->run);
    const rp_vec3 ahead = rp_yaw_rotate(p->view->yaw, rp_vec(0, 0, 1));
    float least = 0;
    for (int i = 0; i < stage->interests.count; i++) {
        const rp_placement *placement = &stage->placements.items[stage->interests.items[i]];
        const rp_interest ranges = placement->node->interest;
        rp_matrix matrix;
        if (!rp_run_locate(p->run, placement, 1, &matrix)) continue;
        const rp_vec3 at = rp_matrix_column(&matrix, 3);
        const float distance = rp_max(rp_distance(at, from), 1e-3f);
        if (distance > (for_hand ? ranges.hand : ranges.gaze) || (least > 0 && distance >= least) ||
            rp_dot(rp_normalize(rp_sub(at, p->position)), ahead) < -0.2f)
            continue;
        least = distance;
        *point = at;
    }
    return least > 0;
}

struct rp_ik_goal rp_goal_between(const rp_posing *p, struct rp_ik_goal before,
                                  struct rp_ik_goal now) {
    const rp_vec3 point =
        rp_lerp(before.weight > 0 ? before.point : now.point, now.point, p->fraction);
    return (struct rp_ik_goal){rp_matrix_point(&p->to_model, rp_add(p->position, point)),
                               rp_smoothstep(rp_mix(before.weight, now.weight, p->fraction))};
}

static rp_posing posing_of(const rp_run *run, const rp_view *view, float fraction, rp_pose *pose) {
    const rp_game *game = rp_run_game(run);
    const rp_character *character = &game->data.characters.items[view->character];
    rp_posing p = {.run = run,
                   .rules = game->rules,
                   .view = view,
                   .def = &character->look.ik,
                   .figure = &character->def.figure,
                   .pose = pose,
                   .fraction = fraction,
                   .to_world = rp_view_matrix(view, fraction)};
    p.position = rp_matrix_column(&p.to_world, 3);
    p.to_model = rp_matrix_inverse(&p.to_world);
    return p;
}

void rp_ik_tick(rp_ik *ik, const rp_run *run, const rp_view *view, rp_pose *pose) {
    const rp_posing p = posing_of(run, view, 1, pose);
    const rp_ik_joints *joints = &p.def->joints;
    ik->before = ik->now;
    if (joints->leg_count + joints->gaze_count + joints->hand_count == 0) return;
    rp_view_pose(p.rules, view, 1, pose);
    rp_feet_tick(ik, &p);
    rp_gaze_tick(ik, &p);
    rp_hands_tick(ik, &p);
    rp_rungs_tick(ik, &p);
}

rp_matrix rp_ik_pose(const rp_ik *ik, const rp_run *run, const rp_view *view, float fraction,
                     rp_pose *pose) {
    rp_posing p = posing_of(run, view, fraction, pose);
    if (!p.figure->rig) return p.to_world;
    rp_hands_blend(&p);
    rp_feet_place(ik, &p);
    rp_gaze_turn(ik, &p);
    rp_rungs_hold(ik, &p);
    rp_hands_reach(ik, &p);
    return p.to_world;
}
