// Poses as a host's own skeleton takes them.
#include "anim/pose.h"

void rp_pose_read_locals(const rp_pose *pose, rp_transform *joints) {
    for (int joint = 0; joint < pose->rig->joint_count; joint++) {
        const rp_matrix parent = rp_pose_joint(pose, rp_rig_joint(pose->rig, joint).parent);
        const rp_matrix from_model = rp_matrix_inverse(&parent), own = rp_pose_joint(pose, joint);
        const rp_matrix local = rp_matrix_mul(&from_model, &own);
        joints[joint] = rp_matrix_to_transform(&local);
    }
}
