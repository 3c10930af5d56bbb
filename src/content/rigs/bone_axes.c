// Gives each bone the axes that it has in the stock skeleton: those of the model, were the figure
// to stand with its arms hanging, palms inward. Then one rotation means one thing on every
// humanoid, whatever pose it was modelled in.
#include "refit.h"

#define SLOUCH 0.97f      // the cosine of a lean that is only how a figure stands
#define HEAD_HEIGHT 1.2f  // of a head that is made, where the hips are at 0 and the shoulders at 1
#define SLIGHT_BEND 0.25f // the sine at which a limb starts to show its hinge; at twice it, it does
#define BIRD_TWIST (110 * RP_DEGREES) // a hinge that is turned farther is that of a bird's leg

// Shares of a leg's length, for a toe that is made.
#define TOE_HEIGHT 0.02f
#define TOE_AHEAD 0.16f
#define MOST_TOE_DROP 0.3f    // from the ankle
#define LEAST_TOE_AHEAD 0.04f // for any toe to show which way its foot points

static rp_refit_joint *bone_at(rp_refit *refit, rp_bone bone, int side) {
    return &refit->joints[refit->bones[rp_sided(bone, side)]];
}

static rp_vec3 place_of(const rp_refit *refit, rp_bone bone, int side) {
    return rp_refit_bone(refit, bone, side)->rest.position;
}

static rp_vec3 between_sides(const rp_refit *refit, rp_bone bone) {
    return rp_lerp(place_of(refit, bone, 0), place_of(refit, bone, 1), 0.5f);
}

static rp_quat frame_across(const rp_refit *refit, rp_bone bone, rp_vec3 up) {
    const rp_vec3 across = rp_sub(place_of(refit, bone, 0), place_of(refit, bone, 1));
    const rp_vec3 ahead = rp_normalize(rp_cross(across, up));
    return rp_length(ahead) > 0 ? rp_quat_from_axes(rp_cross(up, ahead), up, ahead)
                                : rp_quat_identity;
}

static void place_missing(rp_refit *refit, rp_bone bone, int side, rp_vec3 position) {
    rp_refit_joint *joint = bone_at(refit, bone, side);
    if (joint->source == RP_NO_JOINT) joint->rest.position = position;
}

static void align_trunk(rp_refit *refit) {
    const rp_vec3 shoulders = between_sides(refit, RP_UPPER_ARM);
    const rp_vec3 pelvis = place_of(refit, RP_PELVIS, 0);
    rp_vec3 up = rp_normalize(rp_sub(shoulders, between_sides(refit, RP_FOOT)));
    if (up.y > SLOUCH || rp_length(up) == 0) up = rp_vec(0, 1, 0);
    const bool has_spine = bone_at(refit, RP_SPINE, 0)->source != RP_NO_JOINT;
    place_missing(refit, RP_CHEST, 0,
                  rp_lerp(has_spine ? place_of(refit, RP_SPINE, 0) : pelvis, shoulders, 0.5f));
    place_missing(refit, RP_SPINE, 0, place_of(refit, RP_CHEST, 0));
    const bool has_neck = bone_at(refit, RP_NECK, 0)->source != RP_NO_JOINT;
    place_missing(refit, RP_HEAD, 0,
                  has_neck ? place_of(refit, RP_NECK, 0) : rp_lerp(pelvis, shoulders, HEAD_HEIGHT));
    place_missing(refit, RP_NECK, 0, place_of(refit, RP_HEAD, 0));
    const rp_quat lower = frame_across(refit, RP_THIGH, up);
    const rp_quat upper = frame_across(refit, RP_UPPER_ARM, up);
    for (rp_bone bone = RP_PELVIS; bone <= RP_HEAD; bone++)
        bone_at(refit, bone, 0)->rest.rotation = bone <= RP_SPINE ? lower : upper;
    for (int side = 0; side < 2; side++) {
        place_missing(refit, RP_CLAVICLE, side,
                      rp_lerp(shoulders, place_of(refit, RP_UPPER_ARM, side), 0.5f));
        bone_at(refit, RP_CLAVICLE, side)->rest.rotation = upper;
    }
}

static rp_quat swing_along(rp_quat frame, rp_vec3 direction) {
    return rp_quat_mul(rp_quat_between(rp_rotate(frame, rp_vec(0, -1, 0)), direction), frame);
}

// A limb that is well bent shows its hinge. A straight one is taken to have been raised the short
// way. `folds` is 1 if it bends forward, as an arm does, or -1.
static void align_limb(rp_refit *refit, rp_bone base, int side, rp_quat trunk, float folds) {
    const rp_vec3 middle = place_of(refit, base + 1, side);
    const rp_vec3 upper = rp_normalize(rp_sub(middle, place_of(refit, base, side)));
    const rp_vec3 lower = rp_normalize(rp_sub(place_of(refit, base + 2, side), middle));
    // By way of straight out sideways, since overhead there is no one short way.
    const rp_vec3 out = rp_rotate(trunk, rp_vec(side ? -1 : 1, 0, 0));
    const bool is_raised = rp_dot(upper, rp_rotate(trunk, rp_vec(0, 1, 0))) > 0;
    rp_quat frame = swing_along(is_raised ? swing_along(trunk, out) : trunk, upper);
    const rp_vec3 bend = rp_scale(rp_unrotate(frame, lower), folds);
    const float twist = rp_yaw_of(bend),
                sureness = (rp_flat_length(bend) - SLIGHT_BEND) / SLIGHT_BEND;
    if (rp_abs(twist) < BIRD_TWIST)
        frame = rp_quat_mul(frame, rp_quat_yaw(twist * rp_smoothstep(sureness)));
    bone_at(refit, base, side)->rest.rotation = frame;
    bone_at(refit, base + 1, side)->rest.rotation = swing_along(frame, lower);
    bone_at(refit, base + 2, side)->rest.rotation = swing_along(frame, lower);
}

// A modelled foot is flat on the floor. Motion capture's rest pose splays its legs, feet and all.
static void align_foot(rp_refit *refit, int side) {
    rp_refit_joint *foot = bone_at(refit, RP_FOOT, side), *toe = bone_at(refit, RP_TOE, side);
    const rp_quat pelvis = bone_at(refit, RP_PELVIS, 0)->rest.rotation;
    const rp_vec3 leg = rp_sub(foot->rest.position, place_of(refit, RP_THIGH, side));
    rp_quat frame = pelvis;
    if (!refit->anatomy.has_mesh) {
        const rp_vec3 ahead = rp_rotate(pelvis, rp_vec(0, 0, 1));
        frame = swing_along(pelvis, rp_normalize(rp_add_scaled(leg, ahead, -rp_dot(leg, ahead))));
    }
    const float length = rp_length(leg);
    const float drop =
        rp_clamp(foot->rest.position.y - TOE_HEIGHT * length, 0, MOST_TOE_DROP * length);
    const rp_frame ankle = {foot->rest.position, frame};
    place_missing(refit, RP_TOE, side, rp_frame_point(ankle, rp_vec(0, -drop, TOE_AHEAD * length)));
    const rp_vec3 point = rp_frame_within(ankle, toe->rest.position);
    if (point.z > LEAST_TOE_AHEAD * length)
        frame = rp_quat_mul(frame, rp_quat_yaw(rp_yaw_of(point)));
    foot->rest.rotation = toe->rest.rotation = frame;
}

void rp_refit_align(rp_refit *refit) {
    align_trunk(refit);
    for (int side = 0; side < 2; side++) {
        align_limb(refit, RP_UPPER_ARM, side, bone_at(refit, RP_CHEST, 0)->rest.rotation, 1);
        align_limb(refit, RP_THIGH, side, bone_at(refit, RP_PELVIS, 0)->rest.rotation, -1);
        align_foot(refit, side);
        rp_refit_hand(refit, side);
    }
}
