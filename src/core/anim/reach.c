// Inverse kinematics, and the turning of joints in a finished pose.
#include "anim/pose.h"
#include "engine/geometry.h"

#define IN_LINE 1e-9f // the squared sine of an angle that shows no direction
#define HINGE_GAIN 10 // times the sine of a limb's bend is how surely it shows its hinge

// The unit direction of the part of `v` that is square to `axis`, or zero if there is next to none.
static rp_vec3 across(rp_vec3 v, rp_vec3 axis) {
    const rp_vec3 part = rp_add_scaled(v, axis, -rp_dot(v, axis));
    return rp_dot(part, part) > IN_LINE * rp_dot(v, v) ? rp_normalize(part) : rp_vec(0, 0, 0);
}

static rp_vec3 first_direction(rp_vec3 wanted, rp_vec3 fallback) {
    return rp_dot(wanted, wanted) > 0 ? wanted : fallback;
}

rp_limb rp_limb_reach(rp_limb limb, rp_vec3 target, rp_vec3 pole) {
    const float upper = rp_distance(limb.base, limb.middle);
    const float lower = rp_distance(limb.middle, limb.tip);
    const float span =
        rp_clamp(rp_distance(limb.base, target), rp_abs(upper - lower), upper + lower);

    // Where the target or the pole gives no direction, the limb keeps the one it has.
    rp_vec3 along = rp_normalize(rp_sub(target, limb.base));
    along = first_direction(along, rp_normalize(rp_sub(limb.tip, limb.base)));
    along = first_direction(along, rp_vec(0, -1, 0));
    rp_vec3 out = across(rp_sub(pole, limb.base), along);
    out = first_direction(out, across(rp_sub(limb.middle, limb.base), along));
    out = first_direction(out, across(rp_vec(0, 0, 1), along));
    out = first_direction(out, rp_vec(1, 0, 0));

    const float excess = span > 0 ? (upper - lower) * (upper + lower) / span : 0;
    const float run = (span + excess) / 2;
    const float rise = rp_sqrt(rp_max((upper - run) * (upper + run), 0));
    return (rp_limb){limb.base, rp_add_scaled(rp_add_scaled(limb.base, along, run), out, rise),
                     rp_add_scaled(limb.base, along, span)};
}

static rp_vec3 origin_of(const rp_pose *pose, int joint) {
    return rp_matrix_column(&pose->joints[joint].matrix, 3);
}

void rp_pose_turn(rp_pose *pose, int joint, rp_quat turn) {
    if (!rp_pose_has(pose, joint)) return;
    const rp_vec3 pivot = origin_of(pose, joint);
    const rp_matrix motion =
        rp_frame_matrix((rp_frame){rp_sub(pivot, rp_rotate(turn, pivot)), turn});
    const int16_t *parents = rp_rig_parents(pose->rig);
    for (int i = joint; i < pose->rig->joint_count; i++) {
        pose->marks[i] = i == joint || (parents[i] >= joint && pose->marks[parents[i]]);
        if (pose->marks[i])
            pose->joints[i].matrix = rp_matrix_mul(&motion, &pose->joints[i].matrix);
    }
}

typedef struct bones {
    rp_vec3 upper, lower; // unit directions
} bones;

static bones bones_of(rp_limb limb) {
    return (bones){rp_normalize(rp_sub(limb.middle, limb.base)),
                   rp_normalize(rp_sub(limb.tip, limb.middle))};
}

// Points the upper bone, and rolls it so that an elbow still bends about its own hinge. A limb
// within a few degrees of straight shows no hinge, so there the roll fades out.
static rp_quat turn_upper(bones from, bones to, rp_vec3 to_hinge) {
    const rp_quat swing = rp_quat_between(from.upper, to.upper);
    const rp_vec3 hinge = rp_rotate(swing, rp_cross(from.upper, from.lower));
    const float roll =
        rp_atan2(rp_dot(rp_cross(hinge, to_hinge), to.upper), rp_dot(hinge, to_hinge));
    const float certainty = rp_min(rp_length(hinge) * HINGE_GAIN, 1);
    return rp_quat_mul(rp_quat_axis_angle(to.upper, roll * certainty), swing);
}

// Always a unit rotation, even for the turn of a bone that has no length.
static rp_quat share_of(rp_quat turn, float weight) {
    const rp_quat whole = rp_quat_normalize(turn);
    return weight < 1 ? rp_slerp(rp_quat_identity, whole, weight) : whole;
}

void rp_pose_reach(rp_pose *pose, const rp_reach *reach) {
    if (!(reach->weight > 0) || !rp_pose_has(pose, reach->base) ||
        !rp_pose_has(pose, reach->middle) || !rp_pose_has(pose, reach->tip))
        return;
    const rp_limb limb = {origin_of(pose, reach->base), origin_of(pose, reach->middle),
                          origin_of(pose, reach->tip)};
    const rp_limb bent = rp_limb_reach(limb, reach->target, reach->pole);
    const bones from = bones_of(limb), to = bones_of(bent);
    // From the pole rather than the bent limb, which has none once it is at full stretch.
    const rp_vec3 hinge = rp_cross(rp_sub(reach->pole, limb.base), rp_sub(bent.tip, limb.base));

    const rp_quat upper = rp_quat_normalize(turn_upper(from, to, hinge));
    const rp_quat lower = rp_quat_between(from.lower, rp_unrotate(upper, to.lower));
    const rp_quat base = share_of(upper, reach->weight), middle = share_of(lower, reach->weight);
    rp_pose_turn(pose, reach->tip, rp_quat_inverse(rp_quat_mul(base, middle)));
    rp_pose_turn(pose, reach->middle, middle);
    rp_pose_turn(pose, reach->base, base);
}
