// Reading and keying the joints of a clip that is being solved.
#include "solver.h"

void motion_orient(const motion_solver *solver, int tick, int joint, rp_quat rotation) {
    const int parent = solver->clip->skeleton->joints[joint].parent;
    const rp_quat above = bake_placed(solver->clip, tick, parent).rotation;
    bake_key(solver->clip, tick, joint)->rotation =
        rp_quat_normalize(rp_quat_mul(rp_quat_inverse(above), rotation));
}

float motion_soft_positive(float x, float width) {
    if (x >= width) return x;
    return x <= -width ? 0 : (x + width) * (x + width) / (4 * width);
}

rp_vec3 motion_across(rp_vec3 v, rp_vec3 axis) {
    return rp_normalize(rp_add_scaled(v, axis, -rp_dot(v, axis)));
}

rp_vec3 motion_within_reach(rp_vec3 base, rp_vec3 target, float length) {
    const float share = rp_distance(base, target) / length;
    const float held = share - motion_soft_positive(share - 0.99f, 0.04f) +
                       motion_soft_positive(0.28f - share, 0.04f);
    return rp_add_scaled(base, rp_normalize(rp_sub(target, base)), held * length);
}

static rp_quat bone_axes(rp_vec3 along, rp_vec3 hinge) {
    const rp_vec3 y = rp_normalize(along), x = motion_across(hinge, y);
    return rp_quat_from_axes(x, y, rp_cross(x, y));
}

// Points a joint's bone along `along`, with its X axis on the hinge.
static void aim_bone(const motion_solver *solver, int tick, int joint, int child, rp_vec3 along,
                     rp_vec3 hinge) {
    const rp_quat own = bone_axes(bake_key(solver->clip, tick, child)->position, rp_vec(1, 0, 0));
    motion_orient(solver, tick, joint, rp_quat_mul(bone_axes(along, hinge), rp_quat_inverse(own)));
}

void motion_reach(const motion_solver *solver, int tick, const motion_limb *limb, rp_vec3 target,
                  rp_vec3 pole) {
    const rp_vec3 base = bake_placed(solver->clip, tick, limb->base).position;
    const rp_limb hanging = {base, rp_add(base, rp_vec(0, -limb->upper, 0)),
                             rp_add(base, rp_vec(0, -limb->upper - limb->lower, 0))};
    const rp_limb bent = rp_limb_reach(hanging, target, rp_add(base, pole));
    const rp_vec3 hinge = rp_scale(rp_cross(pole, rp_sub(target, base)), limb->bend);
    aim_bone(solver, tick, limb->base, limb->middle, rp_sub(bent.middle, base), hinge);
    aim_bone(solver, tick, limb->middle, limb->tip, rp_sub(bent.tip, bent.middle), hinge);
}
