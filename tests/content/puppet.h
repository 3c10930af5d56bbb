// Humanoid models made to order, as different tools would rig them.
#pragma once

#include "adapt.h"

enum { PUPPET_JOINTS = 200 };

typedef enum puppet_trait {
    PUPPET_ROOT = 1 << 0,        // a root bone on the floor
    PUPPET_FINGERS = 1 << 1,     // five of three joints
    PUPPET_SPLIT_LIMBS = 1 << 2, // each long bone in two, as Rigify has them
    PUPPET_TWISTS = 1 << 3,      // childless joints along them, as Unreal has
    PUPPET_CONTROLS = 1 << 4,    // IK targets and poles, which move no skin
    PUPPET_BIPED = 1 << 5,       // thighs under the spine, and clavicles under the neck
    PUPPET_LOOSE_FEET = 1 << 6,  // they hang from the top
    PUPPET_FLAT = 1 << 7,        // every bone does
    PUPPET_LONG_SPINE = 1 << 8,
    PUPPET_ORNAMENTS = 1 << 9, // a tail, a skirt, a cape and hair
    PUPPET_BARE = 1 << 10,     // no mesh
    PUPPET_POSED = 1 << 11,    // its nodes are left in a pose of their own, away from the bind pose
    PUPPET_ON_ALL_FOURS = 1 << 12,
    PUPPET_HAND_GOALS = 1 << 13, // its fingers hang from IK goals, and those from the trunk
    PUPPET_ARMED = 1 << 14,      // a chain of joints in its right hand carries a weapon
} puppet_trait;

typedef struct puppet_def {
    unsigned traits;
    uint64_t seed;      // unless 0, gives it meaningless names, a shuffled order and odd bone axes
    float height;       // in its units; 0 selects 1.8
    float spread;       // degrees by which its arms are raised: 90 is a T-pose
    float elbow;        // degrees by which they are bent
    float variety;      // the share by which each length may differ from the usual
    rp_axis up, facing; // both or neither
} puppet_def;

// One moment, as the stock skeleton would have it, for a puppet 1.8 m tall.
typedef struct puppet_pose {
    rp_vec3 turns[RP_BONES]; // degrees, each in its parent's space, from arms hanging
    rp_vec3 hips;            // from where they rest
    bool plants;             // if so, its legs bend to put its ankles at `feet`, level
    rp_vec3 feet[2];         // from where they rest
} puppet_pose;

typedef void puppet_motion(float tick, puppet_pose *pose);

typedef struct puppet_bone {
    int limb_parent, parent; // as a body has it, and as its file does
    int bone;                // or RP_NONE
    rp_vec3 at, end;         // with its arms hanging; `end` is `at` if it moves no skin
    float girth;
    rp_quat axes;
    int joint;
} puppet_bone;

typedef struct puppet {
    puppet_def def;
    rp_model *model;
    int joints[RP_BONES]; // the right answer
    puppet_bone bones[PUPPET_JOINTS];
    int bone_count;
    uint64_t luck;
} puppet;

puppet *puppet_make(puppet_def def);
void puppet_add_clip(puppet *p, const char *name, float ticks, puppet_motion *motion);
void puppet_free(puppet *p);
