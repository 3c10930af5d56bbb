// Recognises a humanoid in any rig, from its shape and hierarchy. Names are only hints.
#pragma once

#include "model.h"

// Parents come first, and each right bone is RP_SIDE_BONES after its left one.
typedef enum rp_bone {
    RP_PELVIS,
    RP_SPINE,
    RP_CHEST,
    RP_NECK,
    RP_HEAD,
    RP_CLAVICLE,
    RP_UPPER_ARM,
    RP_FOREARM,
    RP_HAND,
    RP_THIGH,
    RP_SHIN,
    RP_FOOT,
    RP_TOE,
    RP_SIDE_BONES = RP_TOE + 1 - RP_CLAVICLE,
    RP_BONES = RP_TOE + 1 + RP_SIDE_BONES,
} rp_bone;

// What the stock skeleton calls each: "pelvis", "upper_arm_l".
extern const char *const rp_bone_names[RP_BONES];

typedef enum rp_axis {
    RP_AXIS_AUTO,
    RP_PLUS_X,
    RP_MINUS_X,
    RP_PLUS_Y,
    RP_MINUS_Y,
    RP_PLUS_Z,
    RP_MINUS_Z,
} rp_axis;

// What data files call each: "auto", "+x", "-x". It ends with NULL.
extern const char *const rp_axis_words[];

typedef struct rp_humanoid {
    // A spine, chest, neck, head, clavicle or toe that the rig lacks is RP_NO_JOINT.
    int joints[RP_BONES];
    rp_axis up, facing;
    float height; // from sole to crown, in the model's units
} rp_humanoid;

// False, with the reason, for anything that does not stand on two legs and have two arms.
bool rp_humanoid_find(const rp_model *model, rp_humanoid *humanoid, rp_error *error);
