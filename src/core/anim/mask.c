// A weight for each joint of a rig, laid out as the kernels read it.
#include "anim/rig.h"

#include <string.h>

rp_mask *rp_mask_create(const rp_rig *rig, const float *weights, const rp_allocator *allocator,
                        rp_error *error) {
    for (int i = 0; i < rig->joint_count; i++)
        if (!(weights[i] >= 0 && weights[i] <= 1)) {
            rp_fail(error, RP_ERROR_INVALID, "joint %d \"%s\": weight: %g is not from 0 to 1", i,
                    rp_rig_joint(rig, i).name, (double)weights[i]);
            return NULL;
        }
    size_t size = sizeof(rp_mask);
    const rp_offset rows =
        rp_block_reserve(&size, (size_t)rp_group_count(rig->joint_count), sizeof(rp_row));
    rp_mask *mask = rp_block_create("MASK", size, allocator, error);
    if (!mask) return NULL;
    *mask = (rp_mask){mask->block, rig->joint_count, rows};
    memcpy(RP_FILL(float, mask, rows), weights, (size_t)rig->joint_count * sizeof *weights);
    rp_block_seal(&mask->block);
    return mask;
}
