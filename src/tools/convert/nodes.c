// The hierarchy, parents first, turned to Y up and scaled to metres as far as the file says how.
#include "conversion.h"

#include <string.h>

enum { MAX_DEPTH = 2000 };

rp_matrix convert_matrix(const struct aiMatrix4x4 *matrix) {
    rp_matrix rows;
    memcpy(&rows, matrix, sizeof rows);
    return rows;
}

// NULL for a type that JSON lacks.
static json_t *property_json(const struct aiMetadataEntry *entry) {
    switch (entry->mType) {
    case AI_BOOL: return json_boolean(*(const bool *)entry->mData);
    case AI_INT32: return json_integer(*(const int32_t *)entry->mData);
    case AI_FLOAT: return json_real(*(const float *)entry->mData);
    case AI_DOUBLE: return json_real(*(const double *)entry->mData);
    case AI_AISTRING: return convert_json_text(((const struct aiString *)entry->mData)->data);
    default: return NULL;
    }
}

static json_t *properties_json(const struct aiMetadata *properties) {
    json_t *json = json_object();
    for (unsigned i = 0; properties && i < properties->mNumProperties; i++)
        if (properties->mValues[i].mData)
            json_object_set_new(json, properties->mKeys[i].data,
                                property_json(&properties->mValues[i]));
    return json;
}

bool convert_is_blenders_fbx(const ai_scene *scene) {
    json_t *settings = properties_json(scene->mMetaData);
    const char *maker = json_string_value(json_object_get(settings, "SourceAsset_Generator"));
    const bool is_blenders = maker && strstr(maker, "Blender") && strstr(maker, "FBX");
    json_decref(settings);
    return is_blenders;
}

// Assimp puts Collada's units and axes in the root's transform. Those of FBX it reports, and from
// version 5.4 puts there too, though not in metres.
static rp_matrix scene_space(const ai_scene *scene) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    json_t *settings = properties_json(scene->mMetaData);
    const json_t *scale = json_object_get(settings, "UnitScaleFactor");
    if (!scale) {
        json_decref(settings);
        return convert_matrix(&scene->mRootNode->mTransformation);
    }
    const float centimetres = (float)json_number_value(scale);
    const float unit = centimetres > 0 ? centimetres / 100 : 1;
    rp_matrix space = {0};
    for (int row = 0; row < 3; row++) {
        const json_int_t axis = json_integer_value(json_object_get(settings, keys[row][0]));
        const bool is_reversed = json_integer_value(json_object_get(settings, keys[row][1])) < 0;
        if (axis >= 0 && axis < 3) space.rows[row][axis] = is_reversed ? -unit : unit;
    }
    json_decref(settings);
    if (rp_matrix_determinant(&space) > 0) return space;
    return rp_matrix_from_transform(
        (rp_transform){.rotation = rp_quat_identity, .scale = {unit, unit, unit}});
}

// An artist's custom properties, which may mark the parts of a level.
static void add_extras(json_t *node, const ai_node *source) {
    static const char *const built_in[] = {"UserProperties", "IsNull", "DefaultAttributeIndex",
                                           "InheritType"};
    json_t *extras = properties_json(source->mMetaData);
    for (int i = 0; i < RP_COUNT(built_in); i++) json_object_del(extras, built_in[i]);
    if (json_object_size(extras) > 0) json_object_set(node, "extras", extras);
    json_decref(extras);
}

static int count_nodes(const conversion *c, const ai_node *node, int depth) {
    if (depth > MAX_DEPTH) convert_fail(c, "nodes may be at most %d deep", MAX_DEPTH);
    int count = 1;
    for (unsigned i = 0; i < node->mNumChildren; i++)
        count += count_nodes(c, node->mChildren[i], depth + 1);
    return count;
}

// Bones and clips name their nodes. Where a mesh shares a bone's name, they mean the bone.
static void index_name(conversion *c, const ai_node *source, int index) {
    const int earlier = convert_find_node(c, &source->mName);
    if (earlier < 0 || (source->mNumMeshes == 0 && c->nodes[earlier].source->mNumMeshes > 0))
        json_object_set_new_nocheck(c->node_names, source->mName.data, json_integer(index));
}

static int add_node(conversion *c, const ai_node *source, int parent, rp_matrix local) {
    const int index = c->node_count++;
    convert_node *node = &c->nodes[index];
    *node =
        (convert_node){.source = source, .parent = parent, .rest = rp_matrix_to_transform(&local)};
    node->world = parent < 0 ? local : rp_matrix_mul(&c->nodes[parent].world, &local);
    const rp_quat q = node->rest.rotation;
    node->json = json_pack("{sosos[ffff]so}", "name", convert_json_text(source->mName.data),
                           "translation", glb_vector(node->rest.translation), "rotation", q.x, q.y,
                           q.z, q.w, "scale", glb_vector(node->rest.scale));
    glb_add(&c->glb, "nodes", node->json);
    add_extras(node->json, source);
    index_name(c, source, index);
    for (unsigned i = 0; i < source->mNumChildren; i++) {
        const ai_node *child = source->mChildren[i];
        const int added = add_node(c, child, index, convert_matrix(&child->mTransformation));
        json_array_append_new(glb_list(node->json, "children"), json_integer(added));
    }
    return index;
}

void convert_nodes(conversion *c) {
    const ai_node *root = c->scene->mRootNode;
    c->nodes = convert_array(c, (size_t)count_nodes(c, root, 0), sizeof *c->nodes);
    c->node_names = json_object();
    add_node(c, root, -1, scene_space(c->scene));
    glb_add(&c->glb, "scenes", json_pack("{s[i]}", "nodes", 0));
}

int convert_find_node(const conversion *c, const struct aiString *name) {
    const json_t *index = json_object_get(c->node_names, name->data);
    return index ? (int)json_integer_value(index) : -1;
}
