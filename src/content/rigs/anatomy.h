// What a model's skin and names say of each of its joints, and how those join up into a body.
#pragma once

#include "humanoid.h"

// What a name suggests, besides a left or a middle rp_bone.
enum { RP_HINT_NONE = -1, RP_HINT_CONTROL = -2, RP_HINT_ORNAMENT = -3 };

int rp_name_hint(const char *name);
// 1 for the left, -1 for the right, or 0.
int rp_name_side(const char *name);

typedef struct rp_organ {
    rp_matrix bind; // from its space to the model's, in the pose in which the skin was modelled
    rp_vec3 at;
    int parent, hint;
    rp_vec3 centre; // of the skin that it moves
    float spread;   // how far that is from its centre, on average
    bool is_flesh;  // it moves skin or, in a model that has none, might
    bool bears;     // it is flesh, or has some below it
} rp_organ;

typedef struct rp_anatomy {
    const rp_model *model;
    rp_organ *organs; // one for each joint
    int count;
    float size;      // the longest side of the box round its flesh joints
    bool has_mesh;   // unlike motion capture
    bool is_skinned; // some part is
} rp_anatomy;

bool rp_anatomy_read(rp_anatomy *anatomy, const rp_model *model, rp_arena *arena, rp_error *error);
// bind_pose.c: sets each organ's `bind`, which starts as its place at rest. False for want of
// memory.
bool rp_find_bind_pose(rp_anatomy *anatomy, const rp_matrix *rest, rp_arena *arena,
                       rp_error *error);
// Makes a joint count as part of the body, whatever it moves.
void rp_anatomy_include(rp_anatomy *anatomy, int joint);
// Whether a part is of the body itself, as against held or worn.
bool rp_anatomy_is_body(const rp_anatomy *anatomy, const rp_part *part);
// The joint that moves a vertex most.
int rp_anatomy_joint_of(const rp_anatomy *anatomy, const rp_part *part, const rp_vertex *vertex);
// Where that alone puts it, in the bind pose.
rp_vec3 rp_anatomy_place(const rp_anatomy *anatomy, const rp_part *part, const rp_vertex *vertex);
// The box round the body in its bind pose, in another space.
rp_bounds rp_anatomy_bounds(const rp_anatomy *anatomy, const rp_matrix *space);

// Joints joined with no regard to which is the parent, since rigs differ in that.
typedef struct rp_tree {
    bool *has;
    int *link;         // the joint that each hangs from, or RP_NO_JOINT
    int *first, *next; // those that hang from it, as a list
} rp_tree;

// The file's own hierarchy or, `mended`, that with its loose pieces joined where they touch.
bool rp_tree_make(rp_tree *tree, const rp_anatomy *anatomy, bool mended, rp_arena *arena,
                  rp_error *error);
// Turns links about until all that is joined to `top` hangs from it.
void rp_tree_hang(rp_tree *tree, int count, int top);
// A joint's neighbours in turn. `last` is RP_NO_JOINT at first, as is the result at the end.
int rp_tree_beside(const rp_tree *tree, int joint, int last);

// Three joints that could be a shoulder, an elbow and a wrist, or the same of a leg.
typedef struct rp_limb_guess {
    int branch;  // the junction's neighbour that leads to it
    int lead_in; // how many joints lie between the junction and its base
    int depth;   // steps from the junction to its tip
    int joints[3];
    float upper, lower; // lengths
    float doubt;        // how unlike a limb it is, whatever its size
    int digits;         // the branches beyond its tip
} rp_limb_guess;

typedef struct rp_limb_pair {
    int junction;
    rp_limb_guess limbs[2];
    float length, doubt;
} rp_limb_pair;

enum { RP_MAX_PAIRS = 64 };

// The likeliest pairs of equal limbs that leave one joint. Returns how many.
int rp_find_limb_pairs(const rp_anatomy *anatomy, const rp_tree *tree,
                       rp_limb_pair pairs[RP_MAX_PAIRS]);

// The legs and the arms of what may be a humanoid.
typedef struct rp_physique {
    rp_tree tree; // hung from the legs' junction
    rp_limb_pair legs, arms;
    float doubt;
} rp_physique;

// Halfway between the two limbs' joints. 0 is their base, and 2 their tip.
static inline rp_vec3 rp_pair_middle(const rp_anatomy *anatomy, const rp_limb_pair *pair,
                                     int joint) {
    return rp_lerp(anatomy->organs[pair->limbs[0].joints[joint]].at,
                   anatomy->organs[pair->limbs[1].joints[joint]].at, 0.5f);
}

// Whether that neighbour of their junction leads to either.
static inline bool rp_pair_leaves_by(const rp_limb_pair *pair, int joint) {
    return pair->limbs[0].branch == joint || pair->limbs[1].branch == joint;
}

// trunk.c: fills in the bones from the pelvis to the head. False if there are too many between.
bool rp_name_trunk(const rp_anatomy *anatomy, const rp_physique *physique, int *joints);

bool rp_recognise(const rp_anatomy *anatomy, rp_humanoid *humanoid, rp_arena *arena,
                  rp_error *error);
// Sets `up` and `facing` from its joints. False if its sides are the wrong way round.
bool rp_humanoid_orient(const rp_anatomy *anatomy, rp_humanoid *humanoid);

rp_vec3 rp_axis_vector(rp_axis axis);

// `side` is 0 for the left and 1 for the right.
static inline int rp_sided(rp_bone bone, int side) {
    return (int)bone + side * RP_SIDE_BONES;
}

// A right bone's left one; any other is its own.
static inline int rp_left_bone(int bone) {
    return bone > RP_TOE ? bone - RP_SIDE_BONES : bone;
}

static inline int rp_opposite_bone(int bone) {
    return bone > RP_HEAD && bone <= RP_TOE ? bone + RP_SIDE_BONES : rp_left_bone(bone);
}
