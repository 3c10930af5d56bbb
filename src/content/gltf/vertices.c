// A primitive's attributes, weights and morphs, as the model's vertices.
#include "gltf.h"

#include <stdio.h>
#include <string.h>

typedef struct vertex_reader {
    gltf *g;
    const uint32_t *sources;
    int source_count;
    rp_mesh *mesh;
} vertex_reader;

static gltf_values read_attribute(const vertex_reader *reader, json_t *attributes, const char *key,
                                  int min_width, int max_width) {
    const int count = gltf_accessor_count(reader->g, attributes, key);
    if (count && count != reader->source_count)
        gltf_fail(reader->g, attributes, key, RP_ERROR_INVALID, "has %d items for %d vertices",
                  count, reader->source_count);
    return gltf_read_accessor(reader->g, attributes, key, min_width, max_width);
}

static const float *item_for(const vertex_reader *reader, gltf_values values, int vertex) {
    return values.data +
           (reader->sources ? reader->sources[vertex] : (size_t)vertex) * (size_t)values.width;
}

// Copies each vertex's item to `first`, and on at every `stride` bytes.
static void spread(const vertex_reader *reader, gltf_values values, void *first, size_t stride) {
    for (int i = 0; values.data && i < reader->mesh->vertex_count; i++)
        memcpy((char *)first + (size_t)i * stride, item_for(reader, values, i),
               (size_t)values.width * sizeof(float));
}

// False if there is no such set.
static bool read_weight_set(const vertex_reader *reader, json_t *attributes, int set) {
    char bones_key[24], weights_key[24];
    snprintf(bones_key, sizeof bones_key, "JOINTS_%d", set);
    snprintf(weights_key, sizeof weights_key, "WEIGHTS_%d", set);
    const gltf_values bones = read_attribute(reader, attributes, bones_key, 4, 4);
    const gltf_values weights = read_attribute(reader, attributes, weights_key, 4, 4);
    if (!bones.data != !weights.data)
        gltf_require(reader->g, attributes, bones.data ? weights_key : bones_key);
    if (!bones.data || !weights.data) return false;
    if (set == GLTF_MAX_WEIGHT_SETS)
        return gltf_fail(reader->g, attributes, weights_key, RP_ERROR_LIMIT,
                         "a mesh may have at most %d sets of weights", GLTF_MAX_WEIGHT_SETS);
    for (int i = 0; i < reader->mesh->vertex_count; i++) {
        const float *bone = item_for(reader, bones, i), *weight = item_for(reader, weights, i);
        for (int j = 0; j < 4; j++) {
            if (weight[j] < 0)
                return gltf_fail(reader->g, attributes, weights_key, RP_ERROR_INVALID,
                                 "has a negative weight");
            // No skin has as many bones as this largest value, so a wild index is caught later.
            const int32_t index = bone[j] < 0 ? UINT16_MAX : rp_floor(rp_min(bone[j], UINT16_MAX));
            rp_vertex_add_weight(&reader->mesh->vertices[i], index, weight[j]);
        }
    }
    return true;
}

// Returns how many bones its skin must have. A vertex with no weight follows the first.
static int normalize_weights(rp_vertex *vertex) {
    if (vertex->weights[0] == 0) vertex->weights[0] = 1;
    double sum = 0;
    for (int i = 0; i < RP_MAX_WEIGHTS; i++) sum += vertex->weights[i];
    int needed = 0;
    for (int i = 0; i < RP_MAX_WEIGHTS && vertex->weights[i] > 0; i++) {
        vertex->weights[i] = (float)(vertex->weights[i] / sum);
        if (vertex->bones[i] >= needed) needed = vertex->bones[i] + 1;
    }
    return needed;
}

static int read_weights(const vertex_reader *reader, json_t *attributes) {
    int sets = 0, needed = 0;
    while (read_weight_set(reader, attributes, sets)) sets++;
    for (int i = 0; sets > 0 && i < reader->mesh->vertex_count; i++) {
        const int bones = normalize_weights(&reader->mesh->vertices[i]);
        if (bones > needed) needed = bones;
    }
    return needed;
}

static rp_vec3 *read_offsets(const vertex_reader *reader, json_t *target, const char *key) {
    const gltf_values values = read_attribute(reader, target, key, 3, 3);
    if (!values.data) return NULL;
    rp_vec3 *offsets = gltf_keep(reader->g, (size_t)reader->mesh->vertex_count, sizeof *offsets);
    if (offsets) spread(reader, values, offsets, sizeof *offsets);
    return offsets;
}

static void read_morphs(const vertex_reader *reader, json_t *targets) {
    rp_mesh *mesh = reader->mesh;
    mesh->morph_count = (int)json_array_size(targets);
    mesh->morphs = gltf_keep(reader->g, json_array_size(targets), sizeof *mesh->morphs);
    for (size_t i = 0; mesh->morphs && i < json_array_size(targets); i++) {
        mesh->morphs[i].positions = read_offsets(reader, json_array_get(targets, i), "POSITION");
        mesh->morphs[i].normals = read_offsets(reader, json_array_get(targets, i), "NORMAL");
    }
}

// They mean nothing without the normals that they were made for, and we do not morph them. With
// none, the renderer works them out from the surface as it is drawn.
static bool has_lasting_tangents(const json_t *attributes, const json_t *targets) {
    for (size_t i = 0; i < json_array_size(targets); i++)
        if (json_object_get(json_array_get(targets, i), "TANGENT")) return false;
    return json_object_get(attributes, "NORMAL");
}

int gltf_read_vertices(gltf *g, json_t *primitive, const uint32_t *sources, rp_mesh *mesh) {
    static const struct {
        const char *key;
        size_t offset;
        int min_width, max_width;
    } fields[] = {
        {"POSITION", offsetof(rp_vertex, position), 3, 3},
        {"NORMAL", offsetof(rp_vertex, normal), 3, 3},
        {"TANGENT", offsetof(rp_vertex, tangent), 4, 4},
        {"TEXCOORD_0", offsetof(rp_vertex, uv[0]), 2, 2},
        {"TEXCOORD_1", offsetof(rp_vertex, uv[1]), 2, 2},
        {"COLOR_0", offsetof(rp_vertex, color), 3, 4},
    };
    json_t *attributes = gltf_object(g, primitive, "attributes");
    const vertex_reader reader = {g, sources, gltf_accessor_count(g, attributes, "POSITION"), mesh};
    mesh->vertices = gltf_keep(g, (size_t)mesh->vertex_count, sizeof *mesh->vertices);
    if (!mesh->vertices) return 0;
    for (int i = 0; i < mesh->vertex_count; i++)
        for (int j = 0; j < 4; j++) mesh->vertices[i].color[j] = 1;
    for (int i = 0; i < RP_COUNT(fields); i++)
        spread(&reader,
               read_attribute(&reader, attributes, fields[i].key, fields[i].min_width,
                              fields[i].max_width),
               (char *)mesh->vertices + fields[i].offset, sizeof(rp_vertex));
    json_t *targets = gltf_objects(g, primitive, "targets");
    const bool keeps_tangents = has_lasting_tangents(attributes, targets);
    mesh->bounds = rp_bounds_empty;
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        vertex->normal = rp_normalize(vertex->normal); // quantized ones are only near unit length
        if (!keeps_tangents) memset(vertex->tangent, 0, sizeof vertex->tangent);
        mesh->bounds = rp_bounds_add(mesh->bounds, vertex->position);
    }
    read_morphs(&reader, targets);
    return read_weights(&reader, attributes);
}
