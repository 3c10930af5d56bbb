// Each node's meshes, as the primitives of one glTF mesh.
#include "conversion.h"

#include "glb_parts.h"
#include "model.h"

#include <assimp/material.h>
#include <meshoptimizer.h>
#include <string.h>

// A vertex that the artist missed follows the top joint. Returns how many sets of four are used.
static int read_weights(const conversion *c, const ai_mesh *mesh, const int *slots,
                        rp_vertex *vertices) {
    for (unsigned b = 0; b < mesh->mNumBones; b++) {
        const struct aiBone *bone = mesh->mBones[b];
        const int slot = slots[convert_find_node(c, &bone->mName)];
        for (unsigned i = 0; bone->mWeights && i < bone->mNumWeights; i++)
            if (bone->mWeights[i].mVertexId < mesh->mNumVertices && bone->mWeights[i].mWeight > 0)
                rp_vertex_add_weight(&vertices[bone->mWeights[i].mVertexId], slot,
                                     bone->mWeights[i].mWeight);
    }
    int sets = 1;
    for (rp_vertex *v = vertices; v < vertices + mesh->mNumVertices; v++) {
        if (v->weights[0] == 0) v->weights[0] = 1;
        if (v->weights[4] > 0) sets = 2;
        float sum = 0;
        for (int i = 0; i < RP_MAX_WEIGHTS; i++) sum += v->weights[i];
        for (int i = 0; i < RP_MAX_WEIGHTS; i++) v->weights[i] /= sum;
    }
    return sets;
}

static float finite_or_zero(float value) {
    return rp_is_finite(value) ? value : 0;
}

static rp_vertex read_vertex(const ai_mesh *mesh, const convert_mapping *map, unsigned i) {
    rp_vertex vertex = {.position = convert_vec(mesh->mVertices[i]), .normal = {0, 1, 0}};
    const rp_vec3 normal = mesh->mNormals ? convert_vec(mesh->mNormals[i]) : vertex.normal;
    if (rp_vec_is_finite(normal) && rp_length(normal) > 1e-9f) vertex.normal = rp_normalize(normal);
    if (map->uvs) {
        const struct aiVector2D scale = map->tiling.mScaling, shift = map->tiling.mTranslation;
        vertex.uv[0][0] = finite_or_zero(map->uvs[i].x * scale.x + shift.x);
        vertex.uv[0][1] = 1 - finite_or_zero(map->uvs[i].y * scale.y + shift.y); // glTF's runs down
    }
    if (mesh->mColors[0]) memcpy(vertex.color, &mesh->mColors[0][i], sizeof vertex.color);
    for (int channel = 0; channel < 4; channel++)
        vertex.color[channel] = rp_clamp(finite_or_zero(vertex.color[channel]), 0, 1);
    return vertex;
}

// Beside a texture, vertex colours are masks for another engine's shader, or left black.
static bool shows_colors(const conversion *c, const ai_mesh *mesh) {
    return mesh->mColors[0] &&
           !aiGetMaterialTextureCount(c->scene->mMaterials[mesh->mMaterialIndex],
                                      aiTextureType_DIFFUSE);
}

// Points and lines are left out.
static size_t read_triangles(const conversion *c, const ai_mesh *mesh, unsigned *indices) {
    size_t count = 0;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (int i = 0; face->mNumIndices == 3 && i < 3; i++) {
            if (face->mIndices[i] >= mesh->mNumVertices)
                convert_fail(c, "%s: a face names a vertex that is not there", mesh->mName.data);
            indices[count++] = face->mIndices[i];
        }
    }
    return count;
}

static void add_primitive(conversion *c, const ai_mesh *mesh, const int *slots,
                          json_t *primitives) {
    if (mesh->mNumFaces == 0) return;
    unsigned *indices = convert_array(c, mesh->mNumFaces, 3 * sizeof *indices);
    const size_t corners = read_triangles(c, mesh, indices);
    if (corners == 0) return;
    const int material = convert_material(c, mesh->mMaterialIndex);
    rp_vertex *vertices = convert_array(c, mesh->mNumVertices, sizeof *vertices);
    unsigned *remap = convert_array(c, mesh->mNumVertices, sizeof *remap);
    const convert_mapping map = convert_mapping_of(c, mesh);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) vertices[i] = read_vertex(mesh, &map, i);
    const int weight_sets = mesh->mNumBones > 0 ? read_weights(c, mesh, slots, vertices) : 0;
    const size_t count = meshopt_generateVertexRemap(remap, indices, corners, vertices,
                                                     mesh->mNumVertices, sizeof *vertices);
    meshopt_remapIndexBuffer(indices, indices, corners, remap);
    meshopt_remapVertexBuffer(vertices, vertices, mesh->mNumVertices, sizeof *vertices, remap);
    const rp_vertex *v = vertices;
    const glb_attribute attributes[] = {
        {"POSITION", &v->position, GLB_FLOAT, 3, .wanted = true},
        {"NORMAL", &v->normal, GLB_FLOAT, 3, .wanted = true},
        {"TEXCOORD_0", v->uv, GLB_FLOAT, 2, .wanted = mesh->mTextureCoords[0] != NULL},
        {"COLOR_0", v->color, GLB_FLOAT, 3, .wanted = shows_colors(c, mesh)},
        {"JOINTS_0", v->bones, GLB_SHORT, 4, .wanted = weight_sets > 0},
        {"WEIGHTS_0", v->weights, GLB_FLOAT, 4, .wanted = weight_sets > 0},
        {"JOINTS_1", v->bones + 4, GLB_SHORT, 4, .wanted = weight_sets > 1},
        {"WEIGHTS_1", v->weights + 4, GLB_FLOAT, 4, .wanted = weight_sets > 1},
    };
    glb_add_primitive(&c->glb, primitives,
                      &(glb_primitive){attributes, RP_COUNT(attributes), sizeof *v, (int)count,
                                       indices, (int)corners, material});
}

// Where a file has only a skeleton, Assimp makes up a mesh to show it.
static bool is_stand_in(const conversion *c, const ai_node *node) {
    const unsigned index = c->scene->mMeshes[node->mMeshes[0]]->mMaterialIndex;
    struct aiString name = {0};
    if (index < c->scene->mNumMaterials)
        aiGetMaterialString(c->scene->mMaterials[index], AI_MATKEY_NAME, &name);
    return c->is_skeleton || !strcmp(name.data, "SkeletonMaterial");
}

// Nodes that place the same rigid meshes share them; `made` maps their lists to glTF meshes.
static void add_mesh(conversion *c, const convert_node *node, int *slots, json_t *made) {
    const ai_node *source = node->source;
    const int skin = convert_skin(c, source, slots);
    if (c->clips_only) return;
    const char *key = (const char *)source->mMeshes;
    const size_t key_size = source->mNumMeshes * sizeof *source->mMeshes;
    if (skin >= 0 || !json_object_getn(made, key, key_size)) {
        json_t *primitives = json_array();
        for (unsigned i = 0; i < source->mNumMeshes; i++)
            add_primitive(c, c->scene->mMeshes[source->mMeshes[i]], slots, primitives);
        if (json_array_size(primitives) == 0) return;
        const int mesh = glb_add(&c->glb, "meshes", json_pack("{so}", "primitives", primitives));
        json_object_setn_new_nocheck(made, key, key_size, json_integer(mesh));
    }
    json_object_set(node->json, "mesh", json_object_getn(made, key, key_size));
    if (skin >= 0) json_object_set_new(node->json, "skin", json_integer(skin));
}

void convert_meshes(conversion *c) {
    int *slots = convert_array(c, (size_t)c->node_count, sizeof *slots);
    c->materials = convert_array(c, c->scene->mNumMaterials, sizeof *c->materials);
    json_t *made = json_object();
    for (const convert_node *node = c->nodes; node < c->nodes + c->node_count; node++)
        if (node->source->mNumMeshes > 0 && !is_stand_in(c, node->source))
            add_mesh(c, node, slots, made);
    const bool has_meshes = json_object_size(made) > 0;
    json_decref(made);
    if (!has_meshes && !c->has_skin) convert_bare_skin(c);
    if (!has_meshes && !c->has_skin) convert_fail(c, "holds no triangles and no clips");
}
