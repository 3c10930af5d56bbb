// Rigs and clips made up for tests, and a plain statement of what posing them should give.
#pragma once

#include <riposte/anim.h>

// Where a joint is in its parent's space at a time.
typedef rp_transform motion_fn(const rp_rig *rig, int joint, float tick);

// Joints named "0", "1" and so on, each `bone` metres above the one before.
rp_rig *chain_rig(int count, float bone, const char *root_joint);
// A branching rig whose joints have random rest poses.
rp_rig *tree_rig(int count);
rp_clip *bake_motion(const rp_rig *rig, motion_fn *motion, float ticks);
// Swings every joint, and moves and stretches a few.
rp_transform flail(const rp_rig *rig, int joint, float tick);

// The most metres by which any joint, with travel applied, misses the motion at any key.
// Joints before the root joint are left out.
float worst_miss(const rp_rig *rig, const rp_clip *clip, motion_fn *motion);
// One joint after blending.
rp_matrix blended_joint(const rp_rig *rig, const rp_layer *layers, int count, int joint);
