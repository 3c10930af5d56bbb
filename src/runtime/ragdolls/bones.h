// The inside of a ragdoll, for the two files that make and move it.
#pragma once

#include "physics/rigid.h"
#include "ragdoll.h"

enum { RAGDOLL_STEPS = 3 }; // in a tick

typedef struct bone {
    rp_rigid rigid; // its axes are the joint's
    int joint, parent;
    rp_vec3 center; // from the joint
    dJointID motor;
    rp_quat middle;         // of its range, in its parent's space
    rp_vec3 straight;       // its turn from there at rest
    rp_bounds range;        // of its turn from there
    rp_frame drawn[2];      // the joint, at both ends of the last tick
    rp_frame posed;         // the body, as the animation last had it
    rp_vec3 velocity, spin; // likewise
} bone;

// A joint in its parent's space, as the animation left it.
typedef struct held_joint {
    rp_transform local;
    bool bears_bone;
} held_joint;

struct rp_ragdoll {
    rp_ragdoll_def def;
    rp_dynamics dynamics;
    int count;
    rp_vec3 lying;                // where its first bone was when it last stirred
    int still;                    // ticks, until it is calm
    int fallen;                   // ticks, while it is still braced
    bone bones[RP_MAX_HURTBOXES]; // parents first
    held_joint held[];            // one for each joint
};

static inline int bone_of(const rp_ragdoll *doll, int joint) {
    for (int i = 0; i < doll->count; i++)
        if (doll->bones[i].joint == joint) return i;
    return RP_NO_JOINT;
}

// The bone that a joint moves with; the first, if none is above it.
static inline int bone_above(const rp_ragdoll *doll, int joint) {
    for (; joint != RP_NO_JOINT; joint = rp_rig_joint(doll->def.figure->rig, joint).parent)
        if (bone_of(doll, joint) != RP_NO_JOINT) return bone_of(doll, joint);
    return 0;
}

static inline rp_vec3 turn_of(const bone *b, rp_quat parent, rp_quat own) {
    return rp_quat_to_turn(rp_quat_mul(rp_quat_inverse(rp_quat_mul(parent, b->middle)), own));
}

static inline void pose_joints(const rp_ragdoll *doll, const rp_view *view, float fraction,
                               rp_transform joints[RP_MAX_HURTBOXES]) {
    const rp_matrix model = rp_view_matrix(view, fraction);
    rp_view_pose(rp_world_rules(doll->def.world), view, fraction, doll->def.pose);
    for (int i = 0; i < doll->count; i++) {
        const rp_matrix own = rp_pose_joint(doll->def.pose, doll->bones[i].joint),
                        whole = rp_matrix_mul(&model, &own);
        joints[i] = rp_matrix_to_transform(&whole);
    }
}

static inline rp_frame body_frame(const bone *b, rp_transform joint) {
    return (rp_frame){rp_add(joint.translation, rp_rotate(joint.rotation, b->center)),
                      joint.rotation};
}

static inline rp_vec3 turn_between(rp_quat from, rp_quat to) {
    return rp_quat_to_turn(rp_quat_mul(to, rp_quat_inverse(from)));
}

static inline void note_pose(bone *b, rp_frame posed) {
    b->velocity = rp_scale(rp_sub(posed.position, b->posed.position), RP_TICK_RATE);
    b->spin = rp_scale(turn_between(b->posed.rotation, posed.rotation), RP_TICK_RATE);
    b->posed = posed;
}
