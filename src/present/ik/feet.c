// Clips are made on a flat floor at the actor's position. This carries each foot to the ground that
// is really under it, and lowers the body until the lowest planted foot can reach.
#include "ik_parts.h"

#include <riposte/query.h>

// The share of a gap that closes in each tick. More is exact sooner, but jolts at each step.
static const float foot_rate = 0.4f, body_rate = 0.13f, speed_rate = 0.35f, climb_rate = 0.1f;
static const float steepest_cosine = 0.6f;
static const float foresight_ticks = 3; // a swinging foot rises for the step to come

typedef struct tread {
    bool found;
    float height; // above the actor's position
    rp_vec3 normal;
} tread;

// Keeps the higher of `best` and the ground under a point, whose plane is carried to the ankle.
static void feel(const rp_posing *p, rp_vec3 point, rp_vec3 ankle, float range, tread *best) {
    const float y = p->position.y;
    rp_level_hit hit;
    if (!rp_world_cast_ray(rp_run_world(p->run), rp_vec(point.x, y + range, point.z),
                           rp_vec(point.x, y - 1.5f * range, point.z),
                           (rp_filter){.layers = RP_STOPS_BODIES}, &hit) ||
        hit.normal.y < steepest_cosine)
        return;
    const float height =
        hit.point.y - y - rp_dot(rp_flatten(rp_sub(ankle, hit.point)), hit.normal) / hit.normal.y;
    if (!best->found || height > best->height + 1e-3f)
        *best = (tread){true, rp_clamp(height, -1.5f * range, range), hit.normal};
}

// Returns how firmly the foot is planted, from 0 to 1.
static float follow_ground(rp_ik *ik, const rp_posing *p, int index, bool adapts, float rise) {
    const rp_chain *leg = &p->def->joints.legs[index];
    const float scale = p->view->scale, length = leg->length * scale;
    const rp_vec3 ankle = rp_joint_in_world(p, leg->tip), toe = rp_joint_in_world(p, leg->end);
    const float lift = rp_max(
        rp_min(ankle.y - leg->rest.y * scale, toe.y - leg->end_rest * scale) - p->position.y, 0);
    const float planted = 1 - rp_smoothstep((lift / length - 0.015f) / 0.08f);
    const rp_vec3 tip = rp_lerp(ankle, toe, 1.3f);
    tread under = {0};
    if (adapts) {
        feel(p, ankle, ankle, 0.6f * length, &under);
        feel(p, tip, ankle, 0.6f * length, &under);
    }
    tread coming = under;
    if (under.found && planted < 1)
        feel(p, rp_add_scaled(tip, rp_sub(toe, ik->toes[index]), foresight_ticks * (1 - planted)),
             ankle, 0.6f * length, &coming);
    ik->toes[index] = toe;
    float *ground = &ik->now.feet[index].ground;
    *ground = rp_mix(*ground - (under.found ? rise : 0), coming.height, foot_rate);
    if (under.found)
        *ground = rp_max(*ground, rp_min(under.height - lift, *ground + 0.08f * length));
    rp_vec3 *slope = &ik->now.feet[index].slope;
    *slope = rp_lerp(*slope, rp_scale(rp_flatten(under.normal), planted), foot_rate);
    return under.found ? planted : 0;
}

// The least-squares slope of the ground from the hind feet to the fore, as an angle.
static float lean_of(const rp_ik *ik, const rp_posing *p) {
    const rp_ik_joints *joints = &p->def->joints;
    if (joints->leg_count < 4) return 0;
    float mean = 0, spread = 0, rise = 0;
    for (int i = 0; i < joints->leg_count; i++)
        mean += joints->legs[i].rest.z / (float)joints->leg_count;
    for (int i = 0; i < joints->leg_count; i++) {
        const float ahead = (joints->legs[i].rest.z - mean) * p->view->scale;
        spread += ahead * ahead;
        rise += ahead * ik->now.feet[i].ground;
    }
    return rp_clamp(-rp_atan2(rise, spread), -0.6f, 0.6f);
}

void rp_feet_tick(rp_ik *ik, const rp_posing *p) {
    const rp_ik_joints *joints = &p->def->joints;
    if (joints->leg_count == 0) return;
    const bool adapts = p->view->grounded && !p->view->anchor.held &&
                        rp_view_matches(p->rules, p->view, p->def->legs.when);
    const float rise = adapts ? p->position.y - p->view->motion.position_before.y : 0;
    float lowest = 1e9f;
    for (int i = 0; i < joints->leg_count; i++) {
        const float planted = follow_ground(ik, p, i, adapts, rise);
        const float sunk = rp_sin(ik->now.lean) * joints->legs[i].rest.z * p->view->scale;
        // A foot at the rim of a drop must not pull the body into a squat.
        const float most = 0.35f * joints->legs[i].length * p->view->scale;
        lowest = rp_min(lowest, planted * rp_max(ik->now.feet[i].ground + sunk, -most));
    }
    ik->now.lean = rp_mix(ik->now.lean, lean_of(ik, p), 0.2f);
    // The body rides a steady climb with no lag, and smooths away the jolt of each step.
    ik->climb = adapts ? rp_mix(ik->climb, rise, climb_rate) : 0;
    const float body = ik->now.body - rise + ik->climb;
    ik->settling = rp_mix(ik->settling, (lowest - body) * body_rate, speed_rate);
    ik->now.body = body + ik->settling;
}

static void place_foot(const rp_ik *ik, const rp_posing *p, int index, const rp_matrix *flat) {
    const rp_chain *leg = &p->def->joints.legs[index];
    const rp_vec3 slope =
        rp_lerp(ik->before.feet[index].slope, ik->now.feet[index].slope, p->fraction);
    const rp_vec3 normal = {slope.x, rp_sqrt(1 - rp_dot(slope, slope)), slope.z};
    rp_vec3 ankle = rp_matrix_point(flat, rp_joint_origin(p->pose, leg->tip));
    ankle.y += rp_mix(ik->before.feet[index].ground, ik->now.feet[index].ground, p->fraction) +
               leg->rest.y * p->view->scale * (1 / normal.y - 1);
    rp_chain_reach(p->pose, leg, rp_matrix_point(&p->to_model, ankle), RP_KNEE_BEND);
    rp_pose_turn(
        p->pose, leg->tip,
        rp_quat_between(rp_vec(0, 1, 0), rp_normalize(rp_matrix_vector(&p->to_model, normal))));
}

void rp_feet_place(const rp_ik *ik, rp_posing *p) {
    if (p->def->joints.leg_count == 0) return;
    const rp_matrix flat = p->to_world;
    const rp_matrix shift = rp_matrix_from_transform((rp_transform){
        {0, rp_mix(ik->before.body, ik->now.body, p->fraction) / p->view->scale, 0},
        rp_quat_axis_angle(rp_vec(1, 0, 0), rp_mix(ik->before.lean, ik->now.lean, p->fraction)),
        {1, 1, 1}});
    p->to_world = rp_matrix_mul(&flat, &shift);
    p->to_model = rp_matrix_inverse(&p->to_world);
    for (int i = 0; i < p->def->joints.leg_count; i++) place_foot(ik, p, i, &flat);
}
