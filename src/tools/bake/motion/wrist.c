#include "wrist.h"
#include "geometry.h"

// A hilt may lie this far across the palm, which lets a blade point along the arm.
static const float most_slant = 34 * RP_DEGREES;
static const float most_wrist_bend = 58 * RP_DEGREES;

void motion_place_shoulder(const motion_solver *solver, int tick, const motion_limb *arm,
                           float elbow, motion_grasp *grasp) {
    const rp_quat chest = bake_placed(solver->clip, tick, solver->chest).rotation;
    const rp_quat to_chest = rp_quat_inverse(chest);
    const int collarbone = solver->clip->skeleton->joints[arm->base].parent;
    if (collarbone != solver->chest) {
        const rp_vec3 span =
            rp_sub(grasp->grip, bake_placed(solver->clip, tick, arm->base).position);
        const rp_vec3 reach = rp_scale(rp_rotate(to_chest, span), 1 / (arm->upper + arm->lower));
        const float shrug = 22 * motion_soft_positive(reach.y + 0.15f, 0.4f);
        const rp_vec3 degrees = rp_vec(0, -18 * reach.z * arm->side, shrug * arm->side);
        rp_quat *key = &bake_key(solver->clip, tick, collarbone)->rotation;
        *key = rp_quat_mul(*key, rp_quat_degrees(degrees));
    }
    grasp->shoulder = bake_placed(solver->clip, tick, arm->base).position;

    // Carried along from an arm held forward, the pole is continuous wherever an arm can go.
    const rp_vec3 forward = rp_normalize(rp_vec(0.35f * arm->side, -0.25f, 0.9f));
    const rp_vec3 low = motion_across(rp_vec(0.5f * arm->side, -0.85f, -0.3f), forward);
    const rp_vec3 along = rp_normalize(rp_sub(grasp->grip, grasp->shoulder));
    const rp_quat carry = rp_quat_between(forward, rp_rotate(to_chest, along));
    const rp_vec3 pole = rp_rotate(chest, rp_rotate(carry, low));
    grasp->pole = rp_rotate(rp_quat_axis_angle(along, elbow * arm->side), pole);
}

// How far the forearm must twist for its X axis to face `toward`. It gives up smoothly as that
// nears half a turn, where either way round would do.
static float twist_toward(rp_quat forearm, rp_vec3 toward) {
    const rp_vec3 own = rp_unrotate(forearm, toward);
    const float angle = rp_atan2(-own.z, own.x);
    const float certainty = rp_smoothstep(rp_flat_length(own) * 2.5f);
    return angle * certainty * rp_smoothstep((RP_PI - rp_abs(angle)) / (60 * RP_DEGREES));
}

static rp_quat within_wrist_limit(rp_quat forearm, rp_quat hand) {
    const rp_vec3 up = rp_vec(0, 1, 0), straight = rp_rotate(forearm, up);
    const rp_vec3 bent = rp_rotate(hand, up);
    const float angle = rp_acos(rp_dot(straight, bent));
    const float excess = motion_soft_positive(angle - most_wrist_bend, 8 * RP_DEGREES);
    return rp_quat_mul(rp_quat_axis_angle(rp_normalize(rp_cross(bent, straight)), excess), hand);
}

static void shift_in_hand(const motion_solver *solver, int tick, int grip,
                          const motion_grasp *grasp) {
    const rp_vec3 up = rp_vec(0, 1, 0);
    if (grasp->twirl > 0) {
        const rp_quat held = bake_placed(solver->clip, tick, grip).rotation;
        const rp_quat turn = rp_quat_between(rp_rotate(held, up), grasp->blade);
        motion_orient(solver, tick, grip, rp_slerp(held, rp_quat_mul(turn, held), grasp->twirl));
    }
    rp_frame *key = bake_key(solver->clip, tick, grip);
    key->position = rp_frame_point(*key, rp_scale(up, grasp->slide));
}

void motion_pose_arm(const motion_solver *solver, int tick, const motion_limb *arm, float palm,
                     const motion_grasp *grasp) {
    const motion_arm_shape shape = motion_shape_arm(arm, palm, grasp, grasp->swivel);
    const rp_vec3 edge = motion_rolled_edge(grasp, grasp->roll);
    const rp_vec3 flat = rp_cross(grasp->blade, edge);
    const float slant =
        most_slant * motion_soft_positive(rp_dot(shape.forearm, grasp->blade), 0.2f);
    const rp_vec3 knuckles = rp_rotate(rp_quat_axis_angle(flat, -slant), edge);
    const rp_quat fist = rp_quat_from_axes(flat, rp_scale(knuckles, -1), rp_cross(knuckles, flat));

    const rp_vec3 wrist =
        rp_add_scaled(grasp->grip, rp_lerp(shape.forearm, knuckles, grasp->aim), -palm);
    motion_reach(solver, tick, arm,
                 motion_within_reach(grasp->shoulder, wrist, arm->upper + arm->lower), shape.pole);

    // Unless a shield turns it, the forearm takes half of the fist's twist, so that the skin at
    // neither end is wrung.
    rp_quat forearm = bake_placed(solver->clip, tick, arm->middle).rotation;
    const float twist = rp_length(grasp->shield) > 0
                            ? twist_toward(forearm, rp_scale(grasp->shield, arm->side))
                            : 0.5f * grasp->aim * twist_toward(forearm, flat);
    forearm = rp_quat_mul(forearm, rp_quat_yaw(twist));
    motion_orient(solver, tick, arm->middle, forearm);
    motion_orient(solver, tick, arm->tip,
                  rp_slerp(forearm, within_wrist_limit(forearm, fist), grasp->aim));
    rp_quat *grip = &bake_key(solver->clip, tick, arm->end)->rotation;
    *grip = rp_quat_mul(rp_quat_axis_angle(rp_vec(1, 0, 0), slant * grasp->aim), *grip);
    shift_in_hand(solver, tick, arm->end, grasp);
}
