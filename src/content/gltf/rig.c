// Which nodes become joints, and their names and rest pose.
//
// A joint's space is its node's without the scale that the node has at rest, so that a hitbox on
// it is in metres even if the file is in centimetres. Uniform scale passes through rotations, so it
// can move from a joint to its children's translations and its meshes without changing anything.
#include "gltf.h"

#define SCALE_NOISE 4e-6f // of a scale: exporters leave it in those that are meant to be constant
#define HIDDEN 1e-6f      // a scale that is only there to hide its node

static const gltf_node *parent_of(const gltf *g, const gltf_node *node) {
    return node->parent == RP_NONE ? NULL : &g->nodes[node->parent];
}

static rp_vec3 parent_unit(const gltf *g, const gltf_node *node) {
    return node->parent == RP_NONE ? rp_vec(1, 1, 1) : g->nodes[node->parent].unit;
}

rp_vec3 gltf_joint_translation(const gltf *g, const gltf_node *node, rp_vec3 translation) {
    return rp_mul(translation, parent_unit(g, node));
}

static float scale_over(float scale, float unit) {
    const float ratio = scale / unit;
    return rp_abs(ratio - 1) < SCALE_NOISE ? 1 : ratio;
}

rp_vec3 gltf_joint_scale(const gltf_node *node, rp_vec3 scale) {
    return rp_vec(scale_over(scale.x, node->own_unit.x), scale_over(scale.y, node->own_unit.y),
                  scale_over(scale.z, node->own_unit.z));
}

// A leaf can shed all its scale; a parent, only what is the same on each axis, for which we take
// the median. A node that is hidden by a scale near 0 keeps it.
static rp_vec3 scale_to_shed(const gltf_node *node) {
    const rp_vec3 scale = node->rest.scale;
    const float x = rp_abs(scale.x), y = rp_abs(scale.y), z = rp_abs(scale.z);
    if (rp_min(x, rp_min(y, z)) < HIDDEN) return rp_vec(1, 1, 1);
    if (!node->has_children) return scale;
    const float median = rp_max(rp_min(x, y), rp_min(rp_max(x, y), z));
    return rp_vec(median, median, median);
}

// A skinned mesh ignores its node's transform, so that node is no socket.
static int mark_joints(gltf *g, int count, bool with_sockets) {
    for (int i = 0; i < count; i++) {
        gltf_node *node = &g->nodes[g->order[i]];
        const gltf_node *parent = parent_of(g, node);
        node->moves = node->in_skin || node->animated || (parent && parent->moves);
        node->in_rig = node->in_skin || node->animated ||
                       (with_sockets && node->moves && node->skin == RP_NONE);
    }
    int marked = 0;
    for (int i = count; i-- > 0;) {
        const gltf_node *node = &g->nodes[g->order[i]];
        marked += node->in_rig;
        if (node->in_rig && node->parent != RP_NONE) g->nodes[node->parent].in_rig = true;
    }
    return marked;
}

static void add_joint(gltf *g, gltf_node *node) {
    const gltf_node *parent = parent_of(g, node);
    node->own_unit = scale_to_shed(node);
    node->unit = rp_mul(parent_unit(g, node), node->own_unit);
    node->offset =
        rp_matrix_from_transform((rp_transform){.rotation = rp_quat_identity, .scale = node->unit});
    node->joint = g->joint_count++;
    g->model->in_skin[node->joint] = node->in_skin;
    g->joints[node->joint] = (rp_joint_def){
        .parent = parent ? parent->joint : RP_NO_JOINT,
        .rest = {gltf_joint_translation(g, node, node->rest.translation), node->rest.rotation,
                 gltf_joint_scale(node, node->rest.scale)},
    };
}

// What is not a joint is fixed to the one above it, or else to one that stands for the scene.
static void hang(gltf *g, gltf_node *node, int scene_joint) {
    const gltf_node *parent = parent_of(g, node);
    node->joint = parent ? parent->joint : scene_joint;
    node->offset = parent ? rp_matrix_mul(&parent->offset, &node->local) : node->local;
}

typedef enum naming_round { SKIN_JOINTS, OTHER_JOINTS, MADE_UP } naming_round;

// Where names clash, a skin's joint keeps its own, and made-up names give way to real ones.
static void name_joints(gltf *g, int count, int scene_joint) {
    json_t *taken = json_object();
    for (naming_round round = SKIN_JOINTS; round <= MADE_UP; round++) {
        for (int i = 0; i < count; i++) {
            const gltf_node *node = &g->nodes[i];
            if (!node->in_rig || g->joints[node->joint].name) continue;
            const bool is_free = *node->name && !json_object_get(taken, node->name);
            if (round == MADE_UP || (is_free && (round == OTHER_JOINTS || node->in_skin)))
                g->joints[node->joint].name = gltf_unique_name(g, taken, node->name, "node", i);
        }
    }
    if (scene_joint < g->joint_count)
        g->joints[scene_joint].name = gltf_unique_name(g, taken, "scene", "", count);
    json_decref(taken);
}

void gltf_choose_joints(gltf *g) {
    const int count = (int)gltf_count(g, GLTF_NODES);
    int marked = mark_joints(g, count, true);
    if (marked >= RP_MAX_JOINTS) marked = mark_joints(g, count, false);
    g->joints = gltf_scratch(g, (size_t)marked + 1, sizeof *g->joints);
    g->model->in_skin = gltf_keep(g, (size_t)marked + 1, sizeof *g->model->in_skin);
    if (g->failed) return;
    bool needs_scene_joint = marked == 0;
    for (int i = 0; i < count; i++) {
        gltf_node *node = &g->nodes[g->order[i]];
        if (node->in_rig)
            add_joint(g, node);
        else
            hang(g, node, marked);
        needs_scene_joint |= node->joint == marked && gltf_has_rigid_part(g, node);
    }
    if (needs_scene_joint)
        g->joints[g->joint_count++] =
            (rp_joint_def){.parent = RP_NO_JOINT, .rest = rp_transform_identity};
    if (g->joint_count > RP_MAX_JOINTS)
        gltf_fail(g, g->root, "nodes", RP_ERROR_LIMIT, "a rig may have at most %d joints, not %d",
                  RP_MAX_JOINTS, g->joint_count);
    else
        name_joints(g, count, marked);
}
