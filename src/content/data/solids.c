#include "solids.h"

#include "loading.h"

#include <string.h>

// All of a model's solid triangles, at rest and in its own space, as one mesh.
typedef struct solid {
    rp_vec3 *vertices;
    uint32_t *indices;
    int vertex_count, triangle_count;
} solid;

static bool is_solid(const rp_model *model, const rp_part *part) {
    for (int i = 0; i < model->part_count && !part->collision; i++)
        if (model->parts[i].collision) return false;
    return true;
}

static void add_part(solid *s, const rp_model *model, const rp_part *part,
                     const rp_matrix *joints) {
    const rp_mesh *mesh = &model->meshes[part->mesh];
    for (int i = 0; i < 3 * mesh->triangle_count; i++)
        s->indices[3 * s->triangle_count + i] = mesh->indices[i] + (uint32_t)s->vertex_count;
    s->triangle_count += mesh->triangle_count;
    for (int i = 0; i < mesh->vertex_count; i++)
        s->vertices[s->vertex_count++] =
            rp_model_place_vertex(model, part, &mesh->vertices[i], joints);
}

static rp_mesh_def gather(rp_bundle *scratch, const rp_model *model) {
    size_t vertices = 0, triangles = 0;
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (!is_solid(model, part)) continue;
        vertices += (size_t)model->meshes[part->mesh].vertex_count;
        triangles += (size_t)model->meshes[part->mesh].triangle_count;
    }
    rp_matrix *joints = rp_model_rest_pose(model, NULL);
    scratch->exhausted |= !joints || vertices > INT32_MAX || triangles > INT32_MAX / 3;
    solid s = {0};
    if (!scratch->exhausted)
        s = (solid){.vertices = rp_bundle_allocate(scratch, vertices * sizeof *s.vertices),
                    .indices = rp_bundle_allocate(scratch, 3 * triangles * sizeof *s.indices)};
    for (int i = 0; s.vertices && s.indices && i < model->part_count; i++)
        if (is_solid(model, &model->parts[i])) add_part(&s, model, &model->parts[i], joints);
    rp_free(joints);
    return (rp_mesh_def){s.vertices, s.vertex_count, s.indices, s.triangle_count};
}

rp_level *rp_solids_bake(const rp_stage *stage, rp_error *error) {
    rp_bundle *scratch = rp_bundle_create(NULL, error);
    if (!scratch) return NULL;
    const int model_count = stage->bundle->models.count;
    int *mesh_of = rp_bundle_allocate(scratch, (size_t)model_count * sizeof *mesh_of); // plus 1
    RP_LIST(rp_mesh_def) meshes = {0};
    RP_LIST(rp_instance_def) instances = {0};
    for (int i = 0; mesh_of && i < stage->placements.count; i++) {
        const rp_placement *placement = &stage->placements.items[i];
        const rp_model *model = placement->node->model;
        if (!model || model->part_count == 0 || placement->node->ghost) continue;
        int *mesh = &mesh_of[rp_bundle_model_index(stage->bundle, model)];
        if (!*mesh) {
            const rp_mesh_def gathered = gather(scratch, model);
            RP_APPEND(scratch, meshes, &gathered);
            *mesh = meshes.count;
        }
        RP_APPEND(scratch, instances, (&(rp_instance_def){*mesh - 1, placement->matrix}));
    }
    const rp_level_def def = {meshes.items, meshes.count, instances.items, instances.count};
    rp_level *level = rp_bundle_is_sound(scratch, error) && instances.count > 0
                          ? rp_level_create(&def, NULL, error)
                          : NULL;
    rp_bundle_free(scratch);
    return level;
}
