// Making a pose, and reading it.
#include "anim/pose.h"

rp_pose *rp_pose_create(int max_joints, const rp_kernels *kernels, const rp_allocator *allocator,
                        rp_error *error) {
    if (max_joints < 0 || max_joints > RP_MAX_JOINTS) {
        rp_fail(error, max_joints < 0 ? RP_ERROR_INVALID : RP_ERROR_LIMIT,
                "max_joints: %d is not from 0 to %d", max_joints, RP_MAX_JOINTS);
        return NULL;
    }
    size_t size = sizeof(rp_pose);
    const rp_offset groups =
        rp_block_reserve(&size, (size_t)rp_group_count(max_joints), sizeof(rp_group_blend));
    const rp_offset locals =
        rp_block_reserve(&size, (size_t)rp_group_count(max_joints), sizeof(rp_local_group));
    const rp_offset joints =
        rp_block_reserve(&size, (size_t)max_joints + 1, sizeof(rp_padded_matrix));
    const rp_offset marks = rp_block_reserve(&size, (size_t)max_joints, sizeof(bool));
    rp_pose *pose = rp_allocate(allocator, size, error);
    if (!pose) return NULL;
    *pose = (rp_pose){
        .kernels = rp_anim_kernels_of(kernels),
        .max_joints = max_joints,
        .groups = RP_FILL(rp_group_blend, pose, groups),
        .locals = RP_FILL(rp_local_group, pose, locals),
        .joints = RP_FILL(rp_padded_matrix, pose, joints) + 1,
        .marks = RP_FILL(bool, pose, marks),
    };
    pose->joints[RP_NO_JOINT].matrix = rp_matrix_identity;
    return pose;
}

bool rp_pose_blend(rp_pose *pose, const rp_rig *rig, const rp_layer *layers, int count) {
    if (rig->joint_count > pose->max_joints) return false;
    pose->rig = rig;
    pose->kernels->blend(pose, layers, count);
    return true;
}

rp_matrix rp_pose_joint(const rp_pose *pose, int joint) {
    return pose->joints[rp_pose_has(pose, joint) ? joint : RP_NO_JOINT].matrix;
}

void rp_pose_read(const rp_pose *pose, rp_matrix *joints) {
    if (pose->rig) pose->kernels->read(pose, joints);
}
