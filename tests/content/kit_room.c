#include "kit_room.h"

#include "sample_gltf.h"

void kit_piece(yard *y, const char *file, float x, float z, float yaw) {
    rp_error error;
    sample_search(test_corpus("levels/kaykit-dungeon"));
    rp_model *model = rp_model_load(file, &error);
    RP_EXPECT(model, "%s", error.message);
    rp_matrix *pose = rp_model_rest_pose(model, NULL);
    yard_place(y, rp_vec(x, 0, z), rp_vec(0, yaw, 0));
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (int i = 0; i < 3 * mesh->triangle_count; i += 3) {
            rp_vec3 p[3];
            for (int j = 0; j < 3; j++)
                p[j] =
                    rp_model_place_vertex(model, part, &mesh->vertices[mesh->indices[i + j]], pose);
            yard_triangle(y, p[0], p[1], p[2]);
        }
    }
    rp_free(pose);
    rp_model_free(model);
}

yard *kit_room(void) {
    static const char *const floors[] = {"floor_tile_large.gltf.glb", "floor_dirt_large.gltf.glb",
                                         "floor_wood_large.gltf.glb"};
    yard *y = yard_begin();
    for (int i = -1; i <= 1; i++) {
        const float along = 4 * (float)i;
        for (int j = -1; j <= 1; j++) kit_piece(y, floors[(i + j + 2) % 3], along, 4 * (float)j, 0);
        kit_piece(y, "wall.gltf.glb", along, 6, 0);
        kit_piece(y, "wall_arched.gltf.glb", along, -6, 0);
        kit_piece(y, "wall.gltf.glb", 6, along, 90);
        kit_piece(y, "wall.gltf.glb", -6, along, 90);
    }
    return y;
}

yard *kit_furnished_room(void) {
    yard *y = kit_room();
    kit_piece(y, "stairs.gltf.glb", -3, -5.5f, 0);
    kit_piece(y, "pillar.gltf.glb", 3, 3, 0);
    kit_piece(y, "barrel_large.gltf.glb", 4, -4, 0);
    kit_piece(y, "crates_stacked.gltf.glb", -4, 4, 20);
    kit_piece(y, "box_small.gltf.glb", 1.5f, -1, 35);
    kit_piece(y, "chest.glb", 0, 4.5f, 180);
    yard_place(y, rp_vec(0, 0, 0), rp_vec(0, 0, 0));
    yard_sheet(y, rp_vec(-7, 4, -7), rp_vec(14, 0, 0), rp_vec(0, 0, 14), 1);
    return y;
}
