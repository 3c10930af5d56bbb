// A pose's memory, and the kernels that fill it.
#pragma once

#include "anim/clip.h"
#include "base/kernels.h"

// A matrix with a cache line, and so the widest vector, to itself.
typedef union rp_padded_matrix {
    rp_matrix matrix;
    float values[RP_MAX_LANES];
} rp_padded_matrix;

// The blend so far of one group of joints. A part that nothing has moved is never copied: it
// points into the rig or a clip, and only otherwise at `own`.
typedef struct rp_group_blend {
    _Alignas(64) rp_joint_group own;
    const rp_row *parts[RP_PARTS];
} rp_group_blend;

struct rp_pose {
    const struct rp_anim_kernels *kernels;
    const rp_rig *rig;
    int max_joints;
    rp_group_blend *groups;
    rp_local_group *locals;
    rp_padded_matrix *joints; // in model space; joints[RP_NO_JOINT] is the identity
    bool *marks;              // scratch for each joint
};

// False for every joint until it has been blended.
static inline bool rp_pose_has(const rp_pose *pose, int joint) {
    return pose->rig && joint >= 0 && joint < pose->rig->joint_count;
}

typedef struct rp_anim_kernels {
    void (*blend)(rp_pose *pose, const rp_layer *layers, int count);
    void (*read)(const rp_pose *pose, rp_matrix *joints);
} rp_anim_kernels;

RP_KERNEL_FAMILY(rp_anim_kernels)
