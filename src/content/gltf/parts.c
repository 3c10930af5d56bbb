// How meshes hang from the rig: by a skin, or fixed to one joint.
#include "gltf.h"

#include <string.h>

static void read_skin(gltf *g, json_t *json, rp_skin *skin) {
    json_t *joints = gltf_array(g, json, "joints");
    const gltf_values binds = gltf_read_accessor(g, json, "inverseBindMatrices", 16, 16);
    skin->bone_count = (int)json_array_size(joints);
    if (binds.data && binds.count < skin->bone_count)
        gltf_fail(g, json, "inverseBindMatrices", RP_ERROR_INVALID, "has %d items for %d joints",
                  binds.count, skin->bone_count);
    skin->joints = gltf_keep(g, json_array_size(joints), sizeof *skin->joints);
    skin->inverse_binds = gltf_keep(g, json_array_size(joints), sizeof *skin->inverse_binds);
    for (size_t i = 0; i < json_array_size(joints) && !g->failed; i++) {
        const gltf_node *node = &g->nodes[gltf_index_at(g, joints, i, GLTF_NODES)];
        const rp_matrix bind = binds.data ? gltf_matrix(binds.data + 16 * i) : rp_matrix_identity;
        skin->joints[i] = node->joint;
        skin->inverse_binds[i] = rp_matrix_mul(&node->offset, &bind);
    }
}

void gltf_read_skins(gltf *g) {
    rp_model *model = g->model;
    model->skin_count = (int)gltf_count(g, GLTF_SKINS);
    model->skins = gltf_keep(g, (size_t)model->skin_count, sizeof *model->skins);
    for (int i = 0; i < model->skin_count && !g->failed; i++)
        read_skin(g, gltf_item(g, GLTF_SKINS, i), &model->skins[i]);
}

static gltf_mesh mesh_of(const gltf *g, const gltf_node *node) {
    return node->in_scene && node->mesh != RP_NONE ? g->meshes[node->mesh] : (gltf_mesh){0};
}

bool gltf_has_rigid_part(const gltf *g, const gltf_node *node) {
    const gltf_mesh mesh = mesh_of(g, node);
    return mesh.count > 0 && (node->skin == RP_NONE || mesh.has_unweighted);
}

// Blender numbers a copy: "wall-collision.001".
static bool ends_in(const char *name, const char *suffix) {
    size_t length = strlen(name);
    const char *dot = strrchr(name, '.');
    if (dot && dot[1] && !dot[1 + strspn(dot + 1, "0123456789")]) length = (size_t)(dot - name);
    return length >= strlen(suffix) &&
           !strncmp(name + length - strlen(suffix), suffix, strlen(suffix));
}

static float *read_morph_weights(gltf *g, const gltf_node *node, int count) {
    if (count == 0) return NULL;
    float *weights = gltf_keep(g, (size_t)count, sizeof *weights);
    if (weights && !gltf_numbers(g, node->json, "weights", weights, count))
        gltf_numbers(g, gltf_item(g, GLTF_MESHES, node->mesh), "weights", weights, count);
    return weights;
}

static void add_parts(gltf *g, gltf_node *node, gltf_mesh mesh) {
    rp_model *model = g->model;
    const rp_part rigid = {
        .name = gltf_keep_text(g, node->name),
        .skin = RP_NONE,
        .joint = node->joint,
        .offset = node->offset,
        .collision = ends_in(node->name, "-collision"),
        .occluder = ends_in(node->name, "-occluder"),
        .morph_weights = read_morph_weights(g, node, mesh.morph_count),
    };
    node->first_part = model->part_count;
    node->part_count = mesh.count;
    for (int i = mesh.first; i < mesh.first + mesh.count; i++) {
        rp_part *part = &model->parts[model->part_count++];
        *part = rigid;
        part->mesh = i;
        if (node->skin == RP_NONE || g->bones_needed[i] == 0) continue;
        const rp_skin *skin = &model->skins[node->skin];
        if (g->bones_needed[i] > skin->bone_count)
            gltf_fail(g, node->json, "skin", RP_ERROR_INVALID,
                      "has %d joints, but the node's mesh is weighted to joint %d",
                      skin->bone_count, g->bones_needed[i] - 1);
        part->skin = node->skin;
        part->joint = skin->joints[0];
        part->offset = rp_matrix_identity;
    }
}

void gltf_read_parts(gltf *g) {
    const size_t node_count = gltf_count(g, GLTF_NODES);
    uint64_t count = 0;
    for (size_t i = 0; i < node_count; i++) count += (uint64_t)mesh_of(g, &g->nodes[i]).count;
    if (count > GLTF_MAX_PARTS)
        gltf_fail(g, g->root, "nodes", RP_ERROR_LIMIT, "a model may place at most %d primitives",
                  GLTF_MAX_PARTS);
    g->model->parts = gltf_keep(g, (size_t)count, sizeof *g->model->parts);
    for (size_t i = 0; i < node_count && !g->failed; i++) {
        gltf_node *node = &g->nodes[g->order[i]];
        const gltf_mesh mesh = mesh_of(g, node);
        if (mesh.count > 0) add_parts(g, node, mesh);
    }
}
