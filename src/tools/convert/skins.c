// Assimp lists only the bones that a mesh is weighted to, and does not say which other nodes are
// bones. The engine needs those too: a root carries the travel, and a socket a weapon.
#include "conversion.h"

typedef struct skin_writer {
    conversion *c;
    rp_matrix *binds; // inverse, for each node
    bool *is_joint;
} skin_writer;

static skin_writer begin(conversion *c) {
    const size_t count = (size_t)c->node_count;
    return (skin_writer){c, convert_array(c, count, sizeof(rp_matrix)),
                         convert_array(c, count, sizeof(bool))};
}

// Binds a node where it stands at rest, relative to one that is bound.
static void join(const skin_writer *skin, int node, int bound) {
    const convert_node *nodes = skin->c->nodes;
    const rp_matrix back = rp_matrix_inverse(&nodes[node].world);
    const rp_matrix placed = rp_matrix_mul(&nodes[bound].world, &skin->binds[bound]);
    skin->binds[node] = rp_matrix_mul(&back, &placed);
    skin->is_joint[node] = true;
}

// The top two nodes are the scene and the armature, unless they are seen to move.
static void add_unweighted(const skin_writer *skin) {
    const conversion *c = skin->c;
    for (int i = c->node_count; i-- > 1;) {
        const int parent = c->nodes[i].parent;
        const convert_node *above = &c->nodes[parent];
        const bool is_bone = above->source->mNumMeshes == 0 &&
                             (above->moves || above->parent > 0 || (c->is_ogre && parent > 0));
        if (skin->is_joint[i] && !skin->is_joint[parent] && is_bone) join(skin, parent, i);
    }
    for (int i = 1; i < c->node_count; i++)
        if (!skin->is_joint[i] && skin->is_joint[c->nodes[i].parent] &&
            c->nodes[i].source->mNumMeshes == 0)
            join(skin, i, c->nodes[i].parent);
}

static int finish(const skin_writer *skin, int *slots) {
    conversion *c = skin->c;
    float(*columns)[4][4] = convert_array(c, (size_t)c->node_count, sizeof *columns);
    json_t *joints = json_array();
    int count = 0;
    for (int node = 0; node < c->node_count; node++) {
        if (slots) slots[node] = skin->is_joint[node] ? count : -1;
        if (!skin->is_joint[node]) continue;
        for (int i = 0; i < 12; i++)
            columns[count][i % 4][i / 4] = skin->binds[node].rows[i / 4][i % 4];
        columns[count++][3][3] = 1;
        json_array_append_new(joints, json_integer(node));
    }
    if (count == 0) return -1;
    c->has_skin = true;
    const int binds =
        glb_add_array(&c->glb, (glb_array){columns, 0, count, GLB_FLOAT, .width = 16});
    return glb_add(&c->glb, "skins",
                   json_pack("{sosi}", "joints", joints, "inverseBindMatrices", binds));
}

// How far a node's skin lies from the bones that move it, were it first moved by `change`.
static float gap_to_bones(const skin_writer *skin, const ai_node *node, const rp_matrix *change) {
    const conversion *c = skin->c;
    float gap = 0;
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const ai_mesh *mesh = c->scene->mMeshes[node->mMeshes[i]];
        for (unsigned b = 0; b < mesh->mNumBones; b++) {
            const struct aiBone *bone = mesh->mBones[b];
            const rp_matrix to_bone =
                rp_matrix_mul(&skin->binds[convert_find_node(c, &bone->mName)], change);
            for (unsigned w = 0; w < bone->mNumWeights; w++) {
                const struct aiVertexWeight weight = bone->mWeights[w];
                if (weight.mVertexId >= mesh->mNumVertices) continue;
                const struct aiVector3D v = mesh->mVertices[weight.mVertexId];
                gap += weight.mWeight * rp_length(rp_matrix_point(&to_bone, rp_vec(v.x, v.y, v.z)));
            }
        }
    }
    return gap;
}

// Blender's Collada binds the bones in the world, but the mesh in its parent's space. So under an
// armature that is scaled, turned or moved, the two come apart.
static void rejoin(const skin_writer *skin, const ai_node *node) {
    rp_matrix change = rp_matrix_identity;
    for (const ai_node *n = node; n->mParent; n = n->mParent) {
        const rp_matrix local = convert_matrix(&n->mTransformation);
        change = rp_matrix_mul(&local, &change);
    }
    const rp_matrix own = convert_matrix(&node->mTransformation), back = rp_matrix_inverse(&own);
    change = rp_matrix_mul(&back, &change);
    if (!(gap_to_bones(skin, node, &change) < 0.8f * gap_to_bones(skin, node, &rp_matrix_identity)))
        return;
    for (int i = 0; i < skin->c->node_count; i++)
        if (skin->is_joint[i]) skin->binds[i] = rp_matrix_mul(&skin->binds[i], &change);
}

int convert_skin(conversion *c, const ai_node *node, int *slots) {
    skin_writer skin = {0};
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const ai_mesh *mesh = c->scene->mMeshes[node->mMeshes[i]];
        for (unsigned b = 0; b < mesh->mNumBones; b++) {
            const int bone = convert_find_node(c, &mesh->mBones[b]->mName);
            if (bone < 0)
                convert_fail(c, "%s is weighted to a bone \"%s\" that the file lacks",
                             node->mName.data, mesh->mBones[b]->mName.data);
            if (!skin.c) skin = begin(c);
            skin.binds[bone] = convert_matrix(&mesh->mBones[b]->mOffsetMatrix);
            skin.is_joint[bone] = true;
        }
    }
    if (!skin.c) return -1;
    if (rp_has_suffix(c->name, ".dae")) rejoin(&skin, node);
    add_unweighted(&skin);
    return finish(&skin, slots);
}

// Leaves that no clip drives only mark where a bone ends.
void convert_bare_skin(conversion *c) {
    const skin_writer skin = begin(c);
    for (int i = 0; i < c->node_count; i++) {
        const convert_node *node = &c->nodes[i];
        const bool is_below = node->parent >= 0 && skin.is_joint[node->parent];
        const bool is_armature = node->parent == 0 && !is_below && !node->moves;
        skin.binds[i] = rp_matrix_inverse(&node->world);
        skin.is_joint[i] = c->is_ogre ? i > 0
                                      : (node->animated && !is_armature) ||
                                            (is_below && node->source->mNumChildren > 0);
    }
    finish(&skin, NULL);
}
