// Primitives, as lists of triangles.
#include "gltf.h"

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN }; // points and lines come before these

// What a primitive will make, known before anything is decoded.
typedef struct shape {
    int mode;
    int source_count;
    int triangle_count; // 0 for points and lines, and with no positions
    bool flat;          // it has no normals, so each triangle gets vertices of its own
} shape;

static shape read_shape(gltf *g, json_t *primitive) {
    json_t *attributes = gltf_need_object(g, primitive, "attributes");
    shape s = {.mode = gltf_integer(g, primitive, "mode", TRIANGLES),
               .source_count = gltf_accessor_count(g, attributes, "POSITION"),
               .flat = !json_object_get(attributes, "NORMAL")};
    const int index_count = gltf_accessor_count(g, primitive, "indices");
    const int corners = index_count ? index_count : s.source_count;
    if (s.mode > TRIANGLE_FAN)
        gltf_fail(g, primitive, "mode", RP_ERROR_INVALID, "cannot be %d", s.mode);
    if (s.mode < TRIANGLES || s.source_count == 0) return s;
    if (corners < 3 || (s.mode == TRIANGLES && corners % 3))
        gltf_fail(g, primitive, NULL, RP_ERROR_INVALID, "%d corners make no whole triangles",
                  corners);
    s.triangle_count = s.mode == TRIANGLES ? corners / 3 : corners - 2;
    return s;
}

// Which of the primitive's corners is this corner of this triangle.
static int corner_of(int mode, int triangle, int corner) {
    if (mode == TRIANGLES) return 3 * triangle + corner;
    if (mode == TRIANGLE_FAN) return corner == 2 ? 0 : triangle + corner + 1;
    return triangle + (triangle % 2 && corner ? 3 - corner : corner);
}

static uint32_t *read_triangles(gltf *g, json_t *primitive, shape s) {
    const gltf_values listed = gltf_read_accessor(g, primitive, "indices", 1, 1);
    uint32_t *indices = gltf_keep(g, (size_t)s.triangle_count, 3 * sizeof *indices);
    for (int i = 0; indices && i < 3 * s.triangle_count; i++) {
        const int corner = corner_of(s.mode, i / 3, i % 3);
        const int32_t index = listed.data ? rp_floor(listed.data[corner]) : corner;
        if (index < 0 || index >= s.source_count) {
            gltf_fail(g, primitive, "indices", RP_ERROR_INVALID, "item %d is past the %d vertices",
                      corner, s.source_count);
            return NULL;
        }
        indices[i] = (uint32_t)index;
    }
    return indices;
}

static rp_vec3 face_normal(const rp_vertex *corners, const rp_vec3 *offsets) {
    rp_vec3 p[3];
    for (int i = 0; i < 3; i++)
        p[i] = offsets ? rp_add(corners[i].position, offsets[i]) : corners[i].position;
    return rp_normalize(rp_cross(rp_sub(p[1], p[0]), rp_sub(p[2], p[0])));
}

static rp_vec3 *flat_normal_offsets(gltf *g, const rp_mesh *mesh, const rp_vec3 *moves) {
    rp_vec3 *offsets = moves ? gltf_keep(g, (size_t)mesh->vertex_count, sizeof *offsets) : NULL;
    for (int i = 0; offsets && i < mesh->vertex_count; i += 3)
        offsets[i] = offsets[i + 1] = offsets[i + 2] =
            rp_sub(face_normal(&mesh->vertices[i], &moves[i]), mesh->vertices[i].normal);
    return offsets;
}

static void shade_flat(gltf *g, rp_mesh *mesh) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[i].normal = face_normal(&mesh->vertices[i - i % 3], NULL);
        mesh->indices[i] = (uint32_t)i;
    }
    for (rp_morph *morph = mesh->morphs; morph < mesh->morphs + mesh->morph_count; morph++)
        morph->normals = flat_normal_offsets(g, mesh, morph->positions);
}

static void read_primitive(gltf *g, json_t *primitive, shape s) {
    rp_model *model = g->model;
    const int index = model->mesh_count++;
    rp_mesh *mesh = &model->meshes[index];
    mesh->material = gltf_index(g, primitive, "material", GLTF_MATERIALS);
    if (mesh->material == RP_NONE) {
        mesh->material = (int)gltf_count(g, GLTF_MATERIALS);
        model->material_count = mesh->material + 1;
    }
    mesh->triangle_count = s.triangle_count;
    mesh->vertex_count = s.flat ? 3 * s.triangle_count : s.source_count;
    mesh->indices = read_triangles(g, primitive, s);
    if (!mesh->indices) return;
    g->bones_needed[index] = gltf_read_vertices(g, primitive, s.flat ? mesh->indices : NULL, mesh);
    if (s.flat && !g->failed) shade_flat(g, mesh);
}

static json_t *primitives_of(gltf *g, size_t mesh) {
    json_t *json = gltf_item(g, GLTF_MESHES, (int)mesh);
    return gltf_objects(g, gltf_require(g, json, "primitives"), "primitives");
}

// That its morph targets have for each vertex.
static int count_offsets(const json_t *primitive) {
    const json_t *targets = json_object_get(primitive, "targets");
    int count = 0;
    for (size_t i = 0; i < json_array_size(targets); i++)
        count += (json_object_get(json_array_get(targets, i), "POSITION") != NULL) +
                 (json_object_get(json_array_get(targets, i), "NORMAL") != NULL);
    return count;
}

// Counts first, so that a file past the limits is refused at once.
static size_t count_primitives(gltf *g) {
    double offsets = 0;
    size_t count = 0;
    int64_t vertices = 0, triangles = 0;
    for (size_t i = 0; i < gltf_count(g, GLTF_MESHES); i++) {
        json_t *primitives = primitives_of(g, i);
        for (size_t j = 0; j < json_array_size(primitives); j++, count++) {
            const shape s = read_shape(g, json_array_get(primitives, j));
            const int64_t made = s.flat ? 3 * (int64_t)s.triangle_count : 0;
            const int64_t own = s.triangle_count == 0   ? 0
                                : made > s.source_count ? made
                                                        : s.source_count;
            vertices += own;
            offsets += (double)own * count_offsets(json_array_get(primitives, j));
            triangles += s.triangle_count;
        }
    }
    if (vertices > GLTF_MAX_VERTICES || triangles > GLTF_MAX_TRIANGLES)
        gltf_fail(g, g->root, "meshes", RP_ERROR_LIMIT,
                  "a model may have at most %d vertices and %d triangles", GLTF_MAX_VERTICES,
                  GLTF_MAX_TRIANGLES);
    // Filling the memory first would take seconds.
    if (offsets * sizeof(rp_vec3) + (double)vertices * sizeof(rp_vertex) > GLTF_MAX_MEMORY)
        gltf_fail(g, g->root, "meshes", RP_ERROR_LIMIT,
                  "with their morph targets they come to more than the %d MB that reading a model "
                  "may take",
                  GLTF_MAX_MEMORY >> 20);
    return count;
}

static gltf_mesh read_mesh(gltf *g, json_t *primitives) {
    gltf_mesh mesh = {.first = g->model->mesh_count};
    for (size_t i = 0; i < json_array_size(primitives) && !g->failed; i++) {
        json_t *primitive = json_array_get(primitives, i);
        const int morph_count = (int)json_array_size(gltf_objects(g, primitive, "targets"));
        if (i > 0 && morph_count != mesh.morph_count)
            gltf_fail(g, primitive, "targets", RP_ERROR_INVALID,
                      "has %d, but the mesh's first primitive has %d", morph_count,
                      mesh.morph_count);
        mesh.morph_count = morph_count;
        const shape s = read_shape(g, primitive);
        if (s.triangle_count > 0) read_primitive(g, primitive, s);
    }
    mesh.count = g->model->mesh_count - mesh.first;
    for (int i = 0; i < mesh.count; i++) mesh.has_unweighted |= !g->bones_needed[mesh.first + i];
    return mesh;
}

void gltf_read_meshes(gltf *g) {
    const size_t count = count_primitives(g);
    g->model->meshes = gltf_keep(g, count, sizeof *g->model->meshes);
    g->bones_needed = gltf_scratch(g, count, sizeof *g->bones_needed);
    g->meshes = gltf_scratch(g, gltf_count(g, GLTF_MESHES), sizeof *g->meshes);
    for (size_t i = 0; i < gltf_count(g, GLTF_MESHES) && !g->failed; i++)
        g->meshes[i] = read_mesh(g, primitives_of(g, i));
}
