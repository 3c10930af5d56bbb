// The hierarchy, checked to be a forest, and which of it is in the scene.
#include "gltf.h"

static void read_transform(gltf *g, gltf_node *node) {
    float matrix[16], translation[3] = {0}, rotation[4] = {0, 0, 0, 1}, scale[3] = {1, 1, 1};
    if (gltf_numbers(g, node->json, "matrix", matrix, 16)) {
        node->local = gltf_matrix(matrix);
        node->rest = rp_matrix_to_transform(&node->local);
        return;
    }
    gltf_numbers(g, node->json, "translation", translation, 3);
    gltf_numbers(g, node->json, "rotation", rotation, 4);
    gltf_numbers(g, node->json, "scale", scale, 3);
    node->rest = (rp_transform){gltf_vec(translation), rp_quat_normalize(gltf_quat(rotation)),
                                gltf_vec(scale)};
    node->local = rp_matrix_from_transform(node->rest);
}

// Exporters may call it optional, but to pass over it would leave one tree of a wood.
static void refuse_instances(gltf *g, const gltf_node *node) {
    const json_t *instances = gltf_extension(g, node->json, "EXT_mesh_gpu_instancing");
    if (instances)
        gltf_fail(g, instances, NULL, RP_ERROR_UNSUPPORTED,
                  "is not supported; export the file without GPU instances");
}

static void adopt_children(gltf *g, int parent) {
    json_t *children = gltf_array(g, g->nodes[parent].json, "children");
    for (size_t i = 0; i < json_array_size(children); i++) {
        const int child = gltf_index_at(g, children, i, GLTF_NODES);
        if (g->failed) return;
        if (g->nodes[child].parent != RP_NONE)
            gltf_fail(g, children, NULL, RP_ERROR_INVALID,
                      "nodes[%d] is already a child of nodes[%d]", child, g->nodes[child].parent);
        g->nodes[child].parent = parent;
        g->nodes[parent].has_children = true;
    }
}

// Depth first, so that a limb's joints lie together. The walk keeps its own stack, since a file
// may nest deeper than the machine's.
static void sort_parents_first(gltf *g, int count) {
    int *stack = gltf_scratch(g, (size_t)count, sizeof *stack);
    bool *reached = gltf_scratch(g, (size_t)count, sizeof *reached);
    if (!stack || !reached) return;
    int depth = 0, sorted = 0;
    for (int i = count; i-- > 0;)
        if (g->nodes[i].parent == RP_NONE) stack[depth++] = i;
    while (depth > 0) {
        const int node = stack[--depth];
        g->order[sorted++] = node;
        reached[node] = true;
        json_t *children = gltf_array(g, g->nodes[node].json, "children");
        for (size_t i = json_array_size(children); i-- > 0;)
            stack[depth++] = gltf_index_at(g, children, i, GLTF_NODES);
    }
    for (int i = 0; i < count; i++)
        if (!reached[i] && g->nodes[i].has_children)
            gltf_fail(g, g->nodes[i].json, "children", RP_ERROR_INVALID,
                      "the hierarchy loops back on itself");
}

// With no default scene it takes the first, and with no scenes every node.
static void mark_scene(gltf *g, int count) {
    const int chosen = gltf_index(g, g->root, "scene", GLTF_SCENES);
    json_t *scene = gltf_item(g, GLTF_SCENES, chosen == RP_NONE ? 0 : chosen);
    json_t *roots = gltf_array(g, scene, "nodes");
    for (size_t i = 0; i < json_array_size(roots); i++) {
        const int root = gltf_index_at(g, roots, i, GLTF_NODES);
        if (root != RP_NONE) g->nodes[root].in_scene = true;
    }
    for (int i = 0; i < count; i++) {
        gltf_node *node = &g->nodes[g->order[i]];
        node->in_scene |= node->parent == RP_NONE ? !scene : g->nodes[node->parent].in_scene;
    }
}

static void mark_skins(gltf *g) {
    for (int i = 0; i < (int)gltf_count(g, GLTF_SKINS); i++) {
        json_t *skin = gltf_item(g, GLTF_SKINS, i), *joints = gltf_array(g, skin, "joints");
        if (json_array_size(joints) == 0 || json_array_size(joints) > RP_MAX_JOINTS)
            gltf_fail(g, skin, "joints", RP_ERROR_INVALID, "a skin has 1 to %d joints",
                      RP_MAX_JOINTS);
        for (size_t j = 0; j < json_array_size(joints); j++) {
            const int node = gltf_index_at(g, joints, j, GLTF_NODES);
            if (node != RP_NONE) g->nodes[node].in_skin = true;
        }
    }
}

void gltf_read_nodes(gltf *g) {
    const int count = (int)gltf_count(g, GLTF_NODES);
    g->nodes = gltf_scratch(g, (size_t)count, sizeof *g->nodes);
    g->order = gltf_scratch(g, (size_t)count, sizeof *g->order);
    for (int i = 0; i < count && !g->failed; i++) {
        gltf_node *node = &g->nodes[i];
        node->json = gltf_item(g, GLTF_NODES, i);
        node->name = gltf_text(g, node->json, "name", "");
        node->parent = RP_NONE;
        node->mesh = gltf_index(g, node->json, "mesh", GLTF_MESHES);
        node->skin = gltf_index(g, node->json, "skin", GLTF_SKINS);
        read_transform(g, node);
        refuse_instances(g, node);
    }
    for (int i = 0; i < count && !g->failed; i++) adopt_children(g, i);
    sort_parents_first(g, count);
    if (g->failed) return;
    mark_scene(g, count);
    mark_skins(g);
}
