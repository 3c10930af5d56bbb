// A humanoid small enough to load thousands of times a second, with a little of all that glTF has.
#include "fuzz.h"

#include "glb_file.h"

#include <string.h>

enum { JOINTS = RP_BONES + 1, CORNERS = 4, VERTICES = JOINTS * CORNERS };

static const struct {
    int parent;
    rp_vec3 at;
} bones[] = {
    {RP_BONES, {0, 0.95f, 0}},       {RP_PELVIS, {0, 0.15f, 0}},
    {RP_SPINE, {0, 0.2f, 0}},        {RP_CHEST, {0, 0.2f, 0}},
    {RP_NECK, {0, 0.1f, 0}},         {RP_CHEST, {0.05f, 0.15f, 0}},
    {RP_CLAVICLE, {0.15f, 0, 0}},    {RP_UPPER_ARM, {0.3f, 0, -0.02f}},
    {RP_FOREARM, {0.25f, 0, 0.02f}}, {RP_PELVIS, {0.1f, -0.05f, 0}},
    {RP_THIGH, {0, -0.4f, 0.02f}},   {RP_SHIN, {0, -0.42f, -0.02f}},
    {RP_FOOT, {0, -0.06f, 0.14f}},
};

// Accessors are numbered in the order in which `make` adds them.
static const char outline[] =
    "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [21, 22, 23]}],"
    " 'meshes': [{'weights': [0], 'primitives': [{'mode': 4, 'indices': 3, 'material': 0,"
    "   'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}, 'targets': [{'POSITION': "
    "0}]}]},"
    "  {'primitives': [{'mode': 5, 'attributes': {'POSITION': 7, 'COLOR_0': 7}}]}],"
    " 'materials': [{'name': 'dye', 'alphaMode': 'MASK', 'pbrMetallicRoughness': "
    "{'roughnessFactor': 1,"
    "   'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'rotation': "
    "1}}}}}],"
    " 'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'wrapS': 33071}],"
    " 'images': [{'uri': 'data:image/png;base64,AAAA'}, {'bufferView': 5}],"
    " 'skins': [{'inverseBindMatrices': 4, 'joints': []}],"
    " 'animations': [{'name': 'swing', 'samplers': [{'input': 5, 'output': 6},"
    "    {'input': 5, 'output': 7, 'interpolation': 'LINEAR'}, {'input': 5, 'output': 5, "
    "'interpolation': 'STEP'}],"
    "   'channels': [{'sampler': 0, 'target': {'node': 14, 'path': 'rotation'}},"
    "    {'sampler': 1, 'target': {'node': 21, 'path': 'translation'}},"
    "    {'sampler': 2, 'target': {'node': 22, 'path': 'weights'}}]}]}";

__attribute__((noreturn)) static void fail(glb_file *glb, const char *list, const char *cause) {
    (void)glb, (void)list;
    fuzz_fail(__FILE__, __LINE__, cause);
}

static void add_nodes(glb_file *glb, rp_vec3 places[JOINTS]) {
    json_t *skin = json_array_get(json_object_get(glb->root, "skins"), 0);
    for (int i = 0; i < JOINTS; i++) {
        glb_add(glb, "nodes", json_pack("{s:s}", "name", i < RP_BONES ? rp_bone_names[i] : "root"));
        json_array_append_new(json_object_get(skin, "joints"), json_integer(i));
    }
    const json_t *nodes = json_object_get(glb->root, "nodes");
    for (int i = 0; i < RP_BONES; i++) {
        const int side = i > RP_TOE ? RP_SIDE_BONES : 0;
        const int above = bones[i - side].parent;
        const int parent = above + (above >= RP_CLAVICLE ? side : 0);
        rp_vec3 at = bones[i - side].at;
        if (side) at.x = -at.x;
        places[i] = rp_add(places[parent], at);
        json_object_set_new(json_array_get(nodes, i), "translation", glb_vector(at));
        json_t *owner = json_array_get(nodes, parent);
        json_object_update_missing_new(owner, json_pack("{s:[]}", "children"));
        json_array_append_new(json_object_get(owner, "children"), json_integer(i));
    }
    glb_add(glb, "nodes", json_pack("{s:i, s:i}", "mesh", 0, "skin", 0));
    glb_add(
        glb, "nodes",
        json_pack("{s:i, s:[iii], s:[iiii]}", "mesh", 1, "scale", 1, 1, 1, "rotation", 0, 0, 0, 1));
}

static void add(glb_file *glb, const void *items, int count, int component, int width) {
    glb_add_array(glb, (glb_array){items, 0, count, component, width, .normalized = false});
}

static void add_skin(glb_file *glb, const rp_vec3 places[JOINTS]) {
    static const rp_vec3 corners[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    static const uint8_t faces[] = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
    rp_vec3 positions[VERTICES];
    uint8_t joints[VERTICES][4] = {0}, weights[VERTICES][4] = {0}, indices[3 * VERTICES];
    float binds[JOINTS][16] = {0};
    for (int i = 0; i < VERTICES; i++) {
        positions[i] = rp_add_scaled(places[i / CORNERS], corners[i % CORNERS], 0.07f);
        joints[i][0] = (uint8_t)(i / CORNERS);
        weights[i][0] = UINT8_MAX;
    }
    for (int i = 0; i < 3 * VERTICES; i++) indices[i] = (uint8_t)(i / 12 * CORNERS + faces[i % 12]);
    for (int i = 0; i < JOINTS; i++) {
        const rp_vec3 back = rp_scale(places[i], -1);
        binds[i][0] = binds[i][5] = binds[i][10] = binds[i][15] = 1;
        memcpy(&binds[i][12], &back, sizeof back);
    }
    add(glb, positions, VERTICES, GLB_FLOAT, 3);
    add(glb, joints, VERTICES, GLB_BYTE, 4);
    glb_add_array(glb, (glb_array){weights, 0, VERTICES, GLB_BYTE, 4, .normalized = true});
    add(glb, indices, 3 * VERTICES, GLB_BYTE, 1);
    add(glb, binds, JOINTS, GLB_FLOAT, 16);
}

static void make(glb_file *glb) {
    rp_vec3 places[JOINTS] = {0};
    *glb = (glb_file){.root = fuzz_json(outline), .fail = fail};
    add_nodes(glb, places);
    add_skin(glb, places);
    add(glb, (float[]){0, 0.25f, 0.5f}, 3, GLB_FLOAT, 1);
    add(glb, (rp_quat[]){{0, 0, 0, 1}, {0, 0.8f, 0, 0.6f}, {0, 0, 0, 1}}, 3, GLB_FLOAT, 4);
    add(glb, (rp_vec3[]){{0, 0, 0}, {0.1f, 0, 0.3f}, {0, 0, 0.6f}}, 3, GLB_FLOAT, 3);
    glb_finish(glb);
}

const void *fuzz_doll(size_t *size) {
    static glb_file glb;
    if (!glb.root) make(&glb);
    *size = glb.size;
    return glb.bytes;
}
