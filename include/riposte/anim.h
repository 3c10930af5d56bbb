// Skeletons, compressed clips, blending, root motion and inverse kinematics.
// This part of the core stands alone: it needs no world.
#pragma once

#include "math.h"

enum {
    RP_MAX_JOINTS = 4096,
    RP_MAX_CLIP_TICKS = 30000, // a little over eight minutes
    RP_NO_JOINT = -1,
};

typedef struct rp_joint_def {
    const char *name;
    int parent;        // an earlier joint, or RP_NO_JOINT
    rp_transform rest; // in the parent's space; a rotation and scale left zero are the identity
} rp_joint_def;

typedef struct rp_rig_def {
    const rp_joint_def *joints;
    int joint_count;
    // The joint whose travel along the ground and turn about Y are taken out of each clip's poses
    // and kept as its root motion. NULL leaves all motion in the poses, as does a clip that only
    // sways: one that ends as it began and strays under 15% of the rig's size.
    // Its height stays in the poses too, unless the clip climbs: the joint starts on the floor, and
    // ends over 15% of the rig's size above or below it.
    const char *root_joint;
} rp_rig_def;

// A skeleton. Joints keep the indices that they had in the def.
typedef struct rp_rig rp_rig;

// Copies what it needs of the def. Free it with rp_free.
RP_API rp_rig *rp_rig_create(const rp_rig_def *def, const rp_allocator *allocator, rp_error *error);
// Joints are numbered from 0 up to this.
RP_API int rp_rig_joint_count(const rp_rig *rig);
// The name lives as long as the rig.
RP_API rp_joint_def rp_rig_joint(const rp_rig *rig, int joint);
// The first joint of that name, or RP_NO_JOINT.
RP_API int rp_rig_find(const rp_rig *rig, const char *name);
// The joint that carries root motion, or RP_NO_JOINT.
RP_API int rp_rig_root(const rp_rig *rig);

typedef struct rp_clip_def {
    const char *name;
    const rp_rig *rig;
    float ticks; // its true length, which need not be whole and may be 0
    // Each joint in its parent's space at ticks 0, 1, 2 and so on, and last at `ticks`:
    // keys[key * joint_count + joint], for rp_clip_key_count(ticks) keys.
    const rp_transform *keys;
    // Metres that a joint may stray from the keys. A larger value lets a clip keep fewer of them.
    // 0 selects 0.05% of the rig's size.
    float tolerance;
} rp_clip_def;

// One animation of one rig. Sampling costs the same at any time, in any order.
typedef struct rp_clip rp_clip;

// How many keys a clip def of this length holds for each joint.
RP_API int rp_clip_key_count(float ticks);
// Compresses the keys. Free it with rp_free.
RP_API rp_clip *rp_clip_create(const rp_clip_def *def, const rp_allocator *allocator,
                               rp_error *error);
// It lives as long as the clip.
RP_API const char *rp_clip_name(const rp_clip *clip);
// Its length, as in its def.
RP_API float rp_clip_ticks(const rp_clip *clip);

// Root motion: a step and a turn about Y.
typedef struct rp_travel {
    rp_vec3 offset;
    float yaw; // not wrapped, so a spin may pass a full turn
} rp_travel;

// How the root moves between two times, as seen by a character that stands as it does at `from`.
// Either time may be the later; both are clamped to the clip. Poses nothing.
// The travel from 0, applied to the root joint and all below it, gives back the clip's keys.
RP_API rp_travel rp_clip_travel(const rp_clip *clip, float from, float to);

// How much of a layer each joint takes.
typedef struct rp_mask rp_mask;

// `weights` holds one value in [0, 1] for each joint. Free it with rp_free.
RP_API rp_mask *rp_mask_create(const rp_rig *rig, const float *weights,
                               const rp_allocator *allocator, rp_error *error);

// One moment of a clip.
typedef struct rp_still {
    const rp_clip *clip;
    float time;
} rp_still;

// Layers apply in order, each over the result of those before it, starting from the rest pose.
// One with no clip, or with a clip or mask for another number of joints, is passed over.
typedef struct rp_layer {
    const rp_clip *clip;
    const rp_mask *mask; // NULL covers the whole body
    float time;          // ticks, clamped to the clip
    float weight;        // 1 replaces what is below
    bool additive;       // adds the clip's difference from its own first pose instead
    // Optional: what was below, and this layer, at one moment of a fade. A joint then keeps to the
    // way round that was shorter then. Otherwise it jumps to the other side as the two pass half a
    // turn apart.
    rp_still from, to;
} rp_layer;

// Room to pose any rig of up to some number of joints, and the result. One thread uses it at a
// time.
typedef struct rp_pose rp_pose;

// Free it with rp_free.
RP_API rp_pose *rp_pose_create(int max_joints, const rp_kernels *kernels,
                               const rp_allocator *allocator, rp_error *error);
// Samples and blends clips of `rig`, and places every joint in model space. Allocates nothing.
// The rig must outlive later calls on the pose. False, with no change, if it has too many joints.
RP_API bool rp_pose_blend(rp_pose *pose, const rp_rig *rig, const rp_layer *layers, int count);
// From the joint's space to the model's. RP_NO_JOINT, or any that it lacks, gives the identity.
RP_API rp_matrix rp_pose_joint(const rp_pose *pose, int joint);
// The same for every joint of the rig.
RP_API void rp_pose_read(const rp_pose *pose, rp_matrix *joints);
// The same in a host's own order: item i is the rig's joint `order[i]`, or joint i if `order` is
// NULL. Fills `count` model matrices, or transforms in their parents' spaces, or both; either array
// may be NULL. RP_NO_JOINT leaves an item as it was.
RP_API void rp_pose_gather(const rp_pose *pose, const int *order, int count, rp_matrix *models,
                           rp_transform *locals);

// An arm or a leg, in any one space.
typedef struct rp_limb {
    rp_vec3 base, middle, tip; // shoulder, elbow and wrist
} rp_limb;

// Keeps the limb's base and bone lengths, and puts its tip as near `target` as they allow, with
// the middle bent toward the point `pole`.
RP_API rp_limb rp_limb_reach(rp_limb limb, rp_vec3 target, rp_vec3 pole);

typedef struct rp_reach {
    int base, middle, tip; // joints, each below the one before
    rp_vec3 target, pole;  // in model space
    float weight;          // 1 reaches all the way
} rp_reach;

// Bends a limb of a blended pose. What hangs from it follows, and the tip keeps its heading.
// If the rig lacks any of the three joints, as with RP_NO_JOINT, nothing moves.
RP_API void rp_pose_reach(rp_pose *pose, const rp_reach *reach);

// Turns a joint of a blended pose about its own origin, by a unit rotation in model space, as to
// aim or look. What hangs from it follows. A joint that the rig lacks moves nothing.
RP_API void rp_pose_turn(rp_pose *pose, int joint, rp_quat turn);
