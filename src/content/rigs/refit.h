// A model's rig, rebuilt as its `skeleton` asks, and how each new joint follows from an old one.
#pragma once

#include "adapt.h"
#include "anatomy.h"

enum { RP_ROOT_JOINT = 0 };

typedef struct rp_refit_joint {
    const char *name;
    int parent;
    int source;    // the model's joint, or RP_NO_JOINT for one that is made
    int bone;      // an rp_bone, or RP_NONE
    rp_matrix fix; // from its space to its source's
    rp_frame rest; // in model space
    rp_transform local;
    rp_quat curl;   // in its own space: what closes a hand that another's clip leaves open
    rp_bounds skin; // in its own space, of the skin that it moves most; zeros for none
} rp_refit_joint;

typedef struct rp_refit {
    const rp_skeleton_def *def;
    rp_anatomy anatomy;
    rp_matrix correction; // from the file's scene space
    rp_refit_joint *joints;
    int count;
    int *heirs; // for each of the model's joints: what it became, or the root if it was dropped
    bool is_humanoid;
    rp_error why_not;
    int bones[RP_BONES], grips[2]; // of a humanoid, which has them all
    bool has_fingers[2];
    int hips;          // of anything
    bool is_upright;   // the file was Y up already
    bool is_unchanged; // so the model's clips fit the new rig as they are
    char key[128];     // at fault, within the def
} rp_refit;

bool rp_refit_make(rp_refit *refit, const rp_model *model, const rp_skeleton_def *def,
                   rp_arena *arena, rp_error *error);
// Adds a joint that no source moves, after all others. It has room for those that the def implies.
int rp_refit_add(rp_refit *refit, const char *name, int parent, rp_frame rest);
// By its new name or its old one; or RP_NO_JOINT.
int rp_refit_find(const rp_refit *refit, const char *name);
bool rp_refit_is_below(const rp_refit *refit, int joint, int ancestor);
// From the space of one of the model's joints to its heir's.
rp_matrix rp_refit_rebind(const rp_refit *refit, int source);

static inline const rp_refit_joint *rp_refit_bone(const rp_refit *refit, rp_bone bone, int side) {
    return &refit->joints[refit->bones[rp_sided(bone, side)]];
}

// Metres: the anatomy's size, once corrected.
static inline float rp_refit_size(const rp_refit *refit) {
    return refit->anatomy.size * rp_length(rp_matrix_column(&refit->correction, 0));
}

// Of an arm or a leg, by its first bone.
static inline float rp_refit_length(const rp_refit *refit, rp_bone base, int side) {
    return rp_length(rp_refit_bone(refit, base + 1, side)->local.translation) +
           rp_length(rp_refit_bone(refit, base + 2, side)->local.translation);
}

// bone_map.c: settles the bone map and the correction. Only a fault in the def makes it fail.
bool rp_refit_settle(rp_refit *refit, rp_humanoid *humanoid, rp_arena *arena, rp_error *error);
bool rp_refit_lacks(rp_refit *refit, const char *name, rp_error *error);
// bone_axes.c: places the bones that the rig lacks, and gives all the stock skeleton's axes.
void rp_refit_align(rp_refit *refit);
// hands.c: rolls a hand so that its thumb is where the stock one's is, and sets its fingers' curl.
void rp_refit_hand(rp_refit *refit, int side);
// sockets.c: measures the skin, and adds the stock sockets and the def's.
enum { RP_STOCK_SOCKETS = 10 };
bool rp_refit_sockets(rp_refit *refit, rp_error *error);
