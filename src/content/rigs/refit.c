// Builds the new hierarchy: a root, and under it either the old rig or a humanoid's body alone.
#include "refit.h"

#include <stdio.h>
#include <string.h>

#define SAME 1e-4f // in metres, and in the parts of an axis

// Shares of a limb's lower bone.
#define BY_WRIST 0.4f    // where a thumb starts
#define OFF_FOREARM 0.1f // how far its skin lies from the forearm's line
#define ON_TIP 0.1f      // where an IK goal lies

typedef struct builder {
    rp_refit *refit;
    rp_arena *arena;
    rp_error *error;
    const int *mapped; // from bone to the model's joint
    const int *links;  // from each of the model's joints toward the pelvis, or NULL for its parent
} builder;

static int stock_parent(int bone) {
    const int left = rp_left_bone(bone);
    return left == RP_CLAVICLE ? RP_CHEST : left == RP_THIGH ? RP_PELVIS : bone - 1;
}

static int bone_of(const builder *b, int source) {
    for (int bone = 0; b->refit->is_humanoid && bone < RP_BONES; bone++)
        if (b->mapped[bone] == source) return bone;
    return RP_NONE;
}

int rp_refit_add(rp_refit *refit, const char *name, int parent, rp_frame rest) {
    refit->joints[refit->count] = (rp_refit_joint){.name = name,
                                                   .parent = parent,
                                                   .source = RP_NO_JOINT,
                                                   .bone = RP_NONE,
                                                   .rest = rest,
                                                   .curl = rp_quat_identity};
    return refit->count++;
}

// A name that a stock joint has taken gives way.
static const char *own_name(const builder *b, int source) {
    const char *name = rp_rig_joint(b->refit->anatomy.model->rig, source).name;
    bool clashes = !strcmp(name, "root");
    for (int bone = 0; b->refit->is_humanoid && bone < RP_BONES; bone++)
        clashes |= !strcmp(name, rp_bone_names[bone]);
    const size_t size = strlen(name) + sizeof ".own";
    char *other = clashes ? rp_arena_array(b->arena, size, 1, b->error) : NULL;
    if (other) snprintf(other, size, "%s.own", name);
    return other ? other : name;
}

static int add_source(const builder *b, const char *name, int parent, int source) {
    rp_refit *refit = b->refit;
    const rp_matrix placed = rp_matrix_mul(&refit->correction, &refit->anatomy.organs[source].bind);
    const int joint = rp_refit_add(refit, name, parent, rp_frame_of(&placed));
    refit->joints[joint].source = source;
    return refit->heirs[source] = joint;
}

static int add_bone(const builder *b, int bone);

static int add_joint(const builder *b, int source) {
    if (source == RP_NO_JOINT) return RP_ROOT_JOINT;
    if (b->refit->heirs[source] != RP_ROOT_JOINT) return b->refit->heirs[source];
    if (bone_of(b, source) != RP_NONE) return add_bone(b, bone_of(b, source));
    const int above = b->links ? b->links[source] : b->refit->anatomy.organs[source].parent;
    return add_source(b, own_name(b, source), add_joint(b, above), source);
}

// Further joints of a spine or a neck stay in it. Those along a limb move aside, since IK needs a
// wrist whose parent is the elbow.
static int add_parent(const builder *b, int bone) {
    if (bone == RP_PELVIS) return RP_ROOT_JOINT;
    const int source = b->mapped[bone], above = b->mapped[stock_parent(bone)];
    if (b->links && bone <= RP_HEAD && source != RP_NO_JOINT && above != RP_NO_JOINT) {
        int joint = b->links[source];
        while (joint != RP_NO_JOINT && bone_of(b, joint) == RP_NONE) joint = b->links[joint];
        if (joint == above) return add_joint(b, b->links[source]);
    }
    return add_bone(b, stock_parent(bone));
}

static int add_bone(const builder *b, int bone) {
    rp_refit *refit = b->refit;
    if (refit->bones[bone] != RP_ROOT_JOINT) return refit->bones[bone];
    const int parent = add_parent(b, bone);
    const int joint = b->mapped[bone] == RP_NO_JOINT
                          ? rp_refit_add(refit, rp_bone_names[bone], parent, (rp_frame){0})
                          : add_source(b, rp_bone_names[bone], parent, b->mapped[bone]);
    refit->joints[joint].bone = bone;
    return refit->bones[bone] = joint;
}

// Some rigs hang a thumb from the forearm, beside the hand that it belongs to.
static void gather_hand(const builder *b, rp_tree *tree, int side) {
    const rp_organ *organs = b->refit->anatomy.organs;
    const int hand = b->mapped[rp_sided(RP_HAND, side)], above = tree->link[hand];
    const rp_vec3 wrist = organs[hand].at;
    const rp_vec3 forearm = rp_sub(wrist, organs[b->mapped[rp_sided(RP_FOREARM, side)]].at);
    if (above == RP_NO_JOINT) return;
    for (int j = tree->first[above]; j != RP_NO_JOINT; j = tree->next[j]) {
        const bool is_digit =
            bone_of(b, j) == RP_NONE && organs[j].spread > 0 && tree->first[j] != RP_NO_JOINT;
        const bool is_by_wrist = rp_distance(organs[j].at, wrist) < BY_WRIST * rp_length(forearm);
        const float aside = rp_length(rp_cross(rp_sub(organs[j].centre, wrist), forearm));
        if (is_digit && is_by_wrist && aside > OFF_FOREARM * rp_dot(forearm, forearm))
            tree->link[j] = hand;
    }
}

static bool hangs_from(const rp_tree *tree, int joint, int ancestor) {
    while (joint != RP_NO_JOINT && joint != ancestor) joint = tree->link[joint];
    return joint == ancestor;
}

// Others hang fingers or toes from an IK goal, which lies on the limb's tip but is no part of it.
static void gather_goals(const builder *b, rp_tree *tree, int first_bone) {
    const rp_organ *organs = b->refit->anatomy.organs;
    const int base = b->mapped[first_bone], tip = b->mapped[first_bone + 2];
    const float near = ON_TIP * rp_distance(organs[tip].at, organs[b->mapped[first_bone + 1]].at);
    for (int j = 0; b->refit->anatomy.is_skinned && j < b->refit->anatomy.count; j++)
        if (tree->has[j] && organs[j].bears && bone_of(b, j) == RP_NONE &&
            rp_distance(organs[j].at, organs[tip].at) < near && !hangs_from(tree, j, base) &&
            !hangs_from(tree, j, tip) && !hangs_from(tree, tip, j))
            tree->link[j] = tip;
}

static bool add_body(builder *b) {
    rp_refit *refit = b->refit;
    rp_anatomy *anatomy = &refit->anatomy;
    for (int bone = 0; bone < RP_BONES; bone++)
        if (b->mapped[bone] != RP_NO_JOINT) rp_anatomy_include(anatomy, b->mapped[bone]);
    for (int i = 0; i < refit->def->sockets.count; i++) {
        const int joint = rp_rig_find(anatomy->model->rig, refit->def->sockets.items[i].joint);
        if (joint != RP_NO_JOINT) rp_anatomy_include(anatomy, joint);
    }
    rp_tree tree;
    if (!rp_tree_make(&tree, anatomy, true, b->arena, b->error)) return false;
    rp_tree_hang(&tree, anatomy->count, b->mapped[RP_PELVIS]);
    for (int side = 0; side < 2; side++) gather_hand(b, &tree, side);
    for (int side = 0; side < 2; side++) gather_goals(b, &tree, rp_sided(RP_UPPER_ARM, side));
    for (int side = 0; side < 2; side++) gather_goals(b, &tree, rp_sided(RP_THIGH, side));
    b->links = tree.link;
    for (int i = 0; i < anatomy->count; i++)
        if (tree.has[i]) add_joint(b, i);
    for (int bone = 0; bone < RP_BONES; bone++) add_bone(b, bone);
    refit->hips = refit->bones[RP_PELVIS];
    rp_refit_align(refit);
    return true;
}

// Its hips are the first joint that moves skin, unless it names them.
static void add_rig(const builder *b) {
    rp_refit *refit = b->refit;
    const rp_anatomy *anatomy = &refit->anatomy;
    const int old_root = rp_rig_root(anatomy->model->rig);
    for (int i = 0; i < anatomy->count; i++) {
        const int joint = add_joint(b, i);
        if (!refit->hips && anatomy->organs[i].is_flesh && i != old_root) refit->hips = joint;
    }
    if (b->mapped[RP_PELVIS] != RP_NO_JOINT) refit->hips = refit->heirs[b->mapped[RP_PELVIS]];
}

rp_matrix rp_refit_rebind(const rp_refit *refit, int source) {
    const rp_matrix rest = rp_frame_matrix(refit->joints[refit->heirs[source]].rest);
    const rp_matrix back = rp_matrix_inverse(&rest);
    const rp_matrix placed = rp_matrix_mul(&refit->correction, &refit->anatomy.organs[source].bind);
    return rp_matrix_mul(&back, &placed);
}

static bool is_identity(const rp_matrix *m) {
    for (int i = 0; i < 12; i++)
        if (rp_abs(m->rows[i / 4][i % 4] - rp_matrix_identity.rows[i / 4][i % 4]) > SAME)
            return false;
    return true;
}

static void relate_joints(rp_refit *refit) {
    const rp_anatomy *anatomy = &refit->anatomy;
    refit->is_unchanged = refit->count == anatomy->count && is_identity(&refit->correction) &&
                          rp_rig_root(anatomy->model->rig) == RP_ROOT_JOINT &&
                          is_identity(&anatomy->organs[RP_ROOT_JOINT].bind);
    refit->joints[RP_ROOT_JOINT].local = rp_transform_identity;
    for (int i = 1; i < refit->count; i++) {
        rp_refit_joint *joint = &refit->joints[i];
        const rp_frame above = refit->joints[joint->parent].rest;
        joint->local =
            (rp_transform){rp_frame_within(above, joint->rest.position),
                           rp_quat_mul(rp_quat_inverse(above.rotation), joint->rest.rotation),
                           {1, 1, 1}};
        if (joint->source != RP_NO_JOINT) {
            const rp_matrix rebind = rp_refit_rebind(refit, joint->source);
            joint->fix = rp_matrix_inverse(&rebind);
        }
        refit->is_unchanged = refit->is_unchanged && joint->source == i &&
                              joint->parent == anatomy->organs[i].parent &&
                              is_identity(&joint->fix);
    }
}

bool rp_refit_make(rp_refit *refit, const rp_model *model, const rp_skeleton_def *def,
                   rp_arena *arena, rp_error *error) {
    *refit = (rp_refit){.def = def};
    rp_humanoid humanoid;
    if (!rp_anatomy_read(&refit->anatomy, model, arena, error) ||
        !rp_refit_settle(refit, &humanoid, arena, error))
        return false;
    const size_t count = (size_t)refit->anatomy.count;
    refit->heirs = rp_arena_array(arena, count, sizeof *refit->heirs, error);
    refit->joints =
        rp_arena_array(arena, 1 + count + RP_BONES + RP_STOCK_SOCKETS + (size_t)def->sockets.count,
                       sizeof *refit->joints, error);
    if (!refit->heirs || !refit->joints) return false;
    rp_refit_add(refit, "root", RP_NO_JOINT, (rp_frame){.rotation = rp_quat_identity});
    builder b = {refit, arena, error, humanoid.joints, NULL};
    if (!refit->is_humanoid)
        add_rig(&b);
    else if (!add_body(&b))
        return false;
    if (!rp_refit_sockets(refit, error)) return false;
    relate_joints(refit);
    return true;
}

int rp_refit_find(const rp_refit *refit, const char *name) {
    for (int i = 0; i < refit->count; i++)
        if (!strcmp(refit->joints[i].name, name)) return i;
    const int source = rp_rig_find(refit->anatomy.model->rig, name);
    return source == RP_NO_JOINT ? source : refit->heirs[source];
}

bool rp_refit_is_below(const rp_refit *refit, int joint, int ancestor) {
    while (joint > ancestor) joint = refit->joints[joint].parent;
    return joint == ancestor;
}
