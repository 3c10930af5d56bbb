// The controller among real modular pieces, with their bevels, cracks and overlaps.
#include "level_fixture.h"
#include "sample_gltf.h"

static void add_piece(yard *y, const char *file, float x, float z, float yaw) {
    rp_error error;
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

// 12 m square, with walls 4 m high.
static yard *room(void) {
    sample_search(test_corpus("levels/kaykit-dungeon"));
    static const char *const floors[] = {"floor_tile_large.gltf.glb", "floor_dirt_large.gltf.glb",
                                         "floor_wood_large.gltf.glb"};
    yard *y = yard_begin();
    for (int i = -1; i <= 1; i++) {
        const float along = 4 * (float)i;
        for (int j = -1; j <= 1; j++) add_piece(y, floors[(i + j + 2) % 3], along, 4 * (float)j, 0);
        add_piece(y, "wall.gltf.glb", along, 6, 0);
        add_piece(y, "wall_arched.gltf.glb", along, -6, 0);
        add_piece(y, "wall.gltf.glb", 6, along, 90);
        add_piece(y, "wall.gltf.glb", -6, along, 90);
    }
    return y;
}

RP_TEST(tiled_floors_take_no_speed) {
    yard *y = room();
    for (int i = 0; i < 16; i++) {
        const rp_vec3 way = rp_yaw_rotate((float)i * RP_PI / 8, rp_vec(0, 0, 1));
        stroller s = stroller_at(y, rp_scale(way, -4.5f));
        stroll(&s, rp_scale(way, i % 2 ? 6 : 2), i % 2 ? 90 : 270);
        RP_EXPECT_CLOSE(rp_flatten(s.walker.position), rp_scale(way, 4.5f), 0.01);
        RP_EXPECT_EQ(s.ticks_aloft, 0);
    }
}

RP_TEST(a_body_that_leans_on_a_brick_wall_slides_along_it) {
    stroller s = stroller_at(room(), rp_vec(-4.5f, 0, 5));
    stroll(&s, rp_vec(3, 0, 1.5f), 180);
    RP_EXPECT(s.walker.position.x > 3.5f, "it got to %g", s.walker.position.x);
    RP_EXPECT_EQ(s.ticks_aloft, 0);
}

RP_TEST(half_metre_stairs_need_a_half_metre_step) {
    sample_search(test_corpus("levels/kaykit-dungeon"));
    yard *y = yard_begin();
    yard_floor(y);
    add_piece(y, "stairs.gltf.glb", 0, 0, 0);
    stroller s = stroller_at(y, rp_vec(0, 0, 5));
    stroll(&s, rp_vec(0, 0, -2), 60);
    RP_EXPECT(s.walker.blocked && s.walker.position.y < 0.01f);
    s.capsule.step = 0.55f;
    stroll(&s, rp_vec(0, 0, -2), 120);
    RP_EXPECT(s.walker.position.y > 3.9f && s.ticks_aloft == 0);
}

RP_TEST(random_input_never_leaves_a_body_inside_or_beyond_a_wall) {
    yard *y = room();
    add_piece(y, "stairs.gltf.glb", -3, -5.5f, 0);
    add_piece(y, "pillar.gltf.glb", 3, 3, 0);
    add_piece(y, "barrel_large.gltf.glb", 4, -4, 0);
    add_piece(y, "crates_stacked.gltf.glb", -4, 4, 20);
    add_piece(y, "box_small.gltf.glb", 1.5f, -1, 35);
    add_piece(y, "chest.glb", 0, 4.5f, 180);
    yard_place(y, rp_vec(0, 0, 0), rp_vec(0, 0, 0));
    yard_sheet(y, rp_vec(-7, 4, -7), rp_vec(14, 0, 0), rp_vec(0, 0, 14), 1);
    stroller s = stroller_at(y, rp_vec(0, 0, 1));
    uint64_t stream = 1;
    for (int bout = 0; bout < 100; bout++) {
        wander(&s, &stream, 200);
        const rp_vec3 at = s.walker.position;
        RP_EXPECT(rp_abs(at.x) < 5.8f && rp_abs(at.z) < 5.8f && at.y > -0.2f && at.y < 2.21f,
                  "at %g, %g, %g", at.x, at.y, at.z);
    }
}
