// Poses as a host's own skeleton takes them.
#include "anim/pose.h"

static rp_transform local_of(const rp_pose *pose, int joint) {
    if (!rp_pose_has(pose, joint)) return rp_transform_identity;
    const rp_matrix parent = rp_pose_joint(pose, rp_rig_joint(pose->rig, joint).parent);
    const rp_matrix from_model = rp_matrix_inverse(&parent), own = rp_pose_joint(pose, joint);
    const rp_matrix local = rp_matrix_mul(&from_model, &own);
    return rp_matrix_to_transform(&local);
}

void rp_pose_gather(const rp_pose *pose, const int *order, int count, rp_matrix *models,
                    rp_transform *locals) {
    for (int i = 0; i < count; i++) {
        const int joint = order ? order[i] : i;
        if (joint == RP_NO_JOINT) continue;
        if (models) models[i] = rp_pose_joint(pose, joint);
        if (locals) locals[i] = local_of(pose, joint);
    }
}
