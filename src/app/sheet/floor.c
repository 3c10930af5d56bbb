#include "sheet.h"

enum { HALF = RP_SHEET_TILES / 2, LINES = RP_SHEET_TILES / 4 + 1 };

static void add_patch(rp_mesh *mesh, rp_vec3 corner, float width, float depth, float grey) {
    static const uint32_t order[6] = {0, 2, 1, 1, 2, 3};
    for (int i = 0; i < 6; i++)
        mesh->indices[3 * mesh->triangle_count + i] = (uint32_t)mesh->vertex_count + order[i];
    mesh->triangle_count += 2;
    for (int i = 0; i < 4; i++) {
        const rp_vec3 position = rp_add(corner, rp_vec(i % 2 ? width : 0, 0, i / 2 ? depth : 0));
        mesh->vertices[mesh->vertex_count++] =
            (rp_vertex){.position = position, .normal = {0, 1, 0}, .color = {grey, grey, grey, 1}};
        mesh->bounds = rp_bounds_add(mesh->bounds, position);
    }
}

static void add_patches(rp_mesh *mesh) {
    for (int z = -HALF; z < HALF; z++)
        for (int x = -HALF; x < HALF; x++)
            add_patch(mesh, rp_vec((float)x, -0.01f, (float)z), 1, 1, (x + z) % 2 ? 0.2f : 0.28f);
    for (int i = -HALF; i <= HALF; i += 4) {
        add_patch(mesh, rp_vec((float)i - 0.03f, 0, -HALF), 0.06f, RP_SHEET_TILES, 0.08f);
        add_patch(mesh, rp_vec(-HALF, 0, (float)i - 0.03f), RP_SHEET_TILES, 0.06f, 0.08f);
    }
}

rp_model *rp_sheet_floor(rp_error *error) {
    static const rp_texture none = {.image = RP_NONE};
    const size_t patches = RP_SHEET_TILES * RP_SHEET_TILES + 2 * LINES;
    rp_model *model = rp_allocate(NULL, sizeof *model, error);
    if (!model) return NULL;
    const rp_joint_def joint = {"floor", RP_NO_JOINT, rp_transform_identity};
    model->rig = rp_rig_create(&(rp_rig_def){&joint, 1, NULL}, NULL, error);
    model->meshes = rp_arena_array(&model->arena, 1, sizeof(rp_mesh), error);
    model->materials = rp_arena_array(&model->arena, 1, sizeof(rp_material), error);
    model->parts = rp_arena_array(&model->arena, 1, sizeof(rp_part), error);
    rp_vertex *vertices = rp_arena_array(&model->arena, 4 * patches, sizeof *vertices, error);
    uint32_t *indices = rp_arena_array(&model->arena, 6 * patches, sizeof *indices, error);
    if (!model->rig || !model->meshes || !model->materials || !model->parts || !vertices ||
        !indices) {
        rp_model_free(model);
        return NULL;
    }
    model->mesh_count = model->material_count = model->part_count = 1;
    *model->meshes = (rp_mesh){.vertices = vertices, .indices = indices, .bounds = rp_bounds_empty};
    *model->parts = (rp_part){.name = "floor", .skin = RP_NONE, .offset = rp_matrix_identity};
    *model->materials = (rp_material){.color = {1, 1, 1, 1},
                                      .phong = {.ambient = {1, 1, 1}, .diffuse = {1, 1, 1}},
                                      .color_map = none,
                                      .normal_map = none,
                                      .emissive_map = none,
                                      .gloss_map = none};
    add_patches(model->meshes);
    return model;
}
