// What the files of IK call in one another.
#pragma once

#include "ik.h"

// An actor, posed at one moment.
typedef struct rp_posing {
    const rp_run *run;
    const rp_rules *rules;
    const rp_view *view;
    const rp_ik_def *def;
    const rp_figure *figure;
    rp_pose *pose;
    float fraction;
    rp_vec3 position;
    rp_matrix to_world, to_model;
} rp_posing;

static inline rp_vec3 rp_joint_in_world(const rp_posing *p, int joint) {
    return rp_matrix_point(&p->to_world, rp_joint_origin(p->pose, joint));
}

#define RP_ELBOW_BEND rp_vec(0, -0.7f, -0.7f)
#define RP_KNEE_BEND rp_vec(0, 0, 1)

// Moves a limb's tip to a point in model space. It goes on bending the way that it did; one that is
// straight bends along `bend`.
void rp_chain_reach(rp_pose *pose, const rp_chain *chain, rp_vec3 target, rp_vec3 bend);
// The same for its palm or toe.
void rp_chain_place_end(rp_pose *pose, const rp_chain *chain, rp_vec3 target, rp_vec3 bend);
// The nearest of the scene's nodes whose range, for a hand or else for a gaze, takes in `from`.
// Those behind the actor do not count.
bool rp_find_interest(const rp_posing *p, rp_vec3 from, bool for_hand, rp_vec3 *point);
// Where a goal is at the moment being posed, in model space.
struct rp_ik_goal rp_goal_between(const rp_posing *p, struct rp_ik_goal before,
                                  struct rp_ik_goal now);

void rp_feet_tick(rp_ik *ik, const rp_posing *p);
// Also lowers and leans `p`.
void rp_feet_place(const rp_ik *ik, rp_posing *p);
void rp_gaze_tick(rp_ik *ik, const rp_posing *p);
void rp_gaze_turn(const rp_ik *ik, const rp_posing *p);
void rp_rungs_tick(rp_ik *ik, const rp_posing *p);
void rp_rungs_hold(const rp_ik *ik, const rp_posing *p);
void rp_hands_tick(rp_ik *ik, const rp_posing *p);
// Blends the pose, with each second hand on its haft.
void rp_hands_blend(const rp_posing *p);
void rp_hands_reach(const rp_ik *ik, const rp_posing *p);
