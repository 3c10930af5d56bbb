// Turns the chest and head toward the target, or else a point of interest.
#include "ik_parts.h"

// Ticks. It lets go quickly, so that a blow is drawn where it hits.
static const float turn_ticks = 22, release_ticks = 8;
static const float follow_rate = 0.15f; // the share of the way to a new point, in each tick
static const float most_pitch = 45 * RP_DEGREES;

static int head_of(const rp_posing *p) {
    return p->def->joints.gaze[p->def->joints.gaze_count - 1].joint;
}

static bool find_sight(const rp_posing *p, rp_vec3 eyes, rp_vec3 *point) {
    rp_view foe;
    if (!rp_actor_view(rp_run_world(p->run), p->view->target, &foe) || foe.dead ||
        !(p->view->locked || rp_distance(foe.position, p->position) < p->def->gaze.range))
        return rp_find_interest(p, eyes, false, point);
    *point = rp_add(foe.position, rp_vec(0, 0.85f * foe.height, 0));
    // Nobody strains to see what is at their back.
    const float bearing = rp_wrap_angle(rp_yaw_of(rp_sub(*point, p->position)) - p->view->yaw);
    return rp_abs(bearing) < (p->def->gaze.limit + 30) * RP_DEGREES ||
           rp_find_interest(p, eyes, false, point);
}

void rp_gaze_tick(rp_ik *ik, const rp_posing *p) {
    if (p->def->joints.gaze_count == 0) return;
    struct rp_ik_goal *gaze = &ik->now.gaze;
    rp_vec3 point;
    if (p->view->dead || !rp_view_matches(p->rules, p->view, p->def->gaze.when)) {
        gaze->weight = rp_max(gaze->weight - 1 / release_ticks, 0);
    } else if (find_sight(p, rp_joint_in_world(p, head_of(p)), &point)) {
        gaze->point =
            rp_lerp(gaze->point, rp_sub(point, p->position), gaze->weight > 0 ? follow_rate : 1);
        gaze->weight = rp_min(gaze->weight + 1 / turn_ticks, 1);
    } else {
        gaze->weight = rp_max(gaze->weight - 1 / turn_ticks, 0);
    }
}

static rp_vec3 face_of(const rp_posing *p) {
    const rp_matrix head = rp_pose_joint(p->pose, head_of(p));
    return rp_matrix_vector(&head, p->def->joints.face);
}

void rp_gaze_turn(const rp_ik *ik, const rp_posing *p) {
    const rp_ik_joints *joints = &p->def->joints;
    const struct rp_ik_goal goal = rp_goal_between(p, ik->before.gaze, ik->now.gaze);
    if (joints->gaze_count == 0 || goal.weight == 0) return;
    const rp_vec3 way = rp_sub(goal.point, rp_joint_origin(p->pose, head_of(p)));
    const float limit = p->def->gaze.limit * RP_DEGREES, bearing = rp_yaw_of(way);
    // A point that passes behind would otherwise snap the head from one shoulder to the other.
    const float weight = goal.weight * rp_smoothstep((RP_PI - rp_abs(bearing)) / (0.3f * RP_PI));
    const float yaw = rp_mix(rp_yaw_of(face_of(p)), rp_clamp(bearing, -limit, limit), weight);
    const float pitch = rp_mix(rp_pitch_of(face_of(p)),
                               rp_clamp(rp_pitch_of(way), -most_pitch, most_pitch), weight);
    for (int i = 0; i < joints->gaze_count; i++) {
        const rp_vec3 face = face_of(p);
        const float share = joints->gaze[i].share, own = rp_yaw_of(face);
        const rp_quat nod = rp_quat_axis_angle(rp_yaw_rotate(own, rp_vec(1, 0, 0)),
                                               share * (pitch - rp_pitch_of(face)));
        const rp_quat turn = rp_quat_yaw(share * rp_wrap_angle(yaw - own));
        rp_pose_turn(p->pose, joints->gaze[i].joint, rp_quat_mul(turn, nod));
    }
}
