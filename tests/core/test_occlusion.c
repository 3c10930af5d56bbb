#include "test.h"

#include <riposte/occlusion.h>

enum { WIDTH = 128, HEIGHT = 64 };

static const rp_sight ahead = {.right = {1, 0, 0},
                               .up = {0, 1, 0},
                               .forward = {0, 0, -1},
                               .half_width = 1,
                               .half_height = 0.5f};

static rp_matrix block(rp_vec3 center, rp_vec3 half) {
    return rp_matrix_from_transform((rp_transform){center, rp_quat_identity, half});
}

static rp_occlusion *drawn(const rp_kernels *kernels, const rp_matrix *occluders, int count) {
    rp_occlusion *buffer = rp_occlusion_create(WIDTH, HEIGHT, NULL, NULL);
    RP_EXPECT(buffer);
    rp_occlusion_draw(kernels, buffer, &ahead, occluders, count);
    return buffer;
}

static bool shows(const rp_occlusion *buffer, rp_vec3 center, float half, int least_pixels) {
    const rp_vec3 corner = {half, half, half};
    bool visible;
    rp_occlusion_test(rp_kernels_select(0), buffer,
                      &(rp_bounds){rp_sub(center, corner), rp_add(center, corner)}, 1, least_pixels,
                      &visible);
    return visible;
}

RP_TEST(a_wall_hides_only_what_is_wholly_behind_it) {
    const rp_matrix wall = block(rp_vec(0, 0, -10), rp_vec(3, 3, 0.5f));
    rp_occlusion *buffer = drawn(rp_kernels_select(0), &wall, 1);
    RP_EXPECT(!shows(buffer, rp_vec(0, 0, -20), 2, 0));
    RP_EXPECT(shows(buffer, rp_vec(0, 0, -9), 0.2f, 0), "in front");
    RP_EXPECT(shows(buffer, rp_vec(6, 0, -20), 1, 0), "past its edge");
    RP_EXPECT(shows(buffer, rp_vec(0, 0, 0), 1, 0), "round the eye");
    RP_EXPECT_NEAR(1 / rp_occlusion_nearness(buffer, WIDTH / 2, HEIGHT / 2), 9.5, 0.02);
    rp_free(buffer);
}

RP_TEST(a_slit_narrower_than_a_pixel_is_seen_through_unless_more_pixels_are_asked_for) {
    const rp_matrix walls[] = {block(rp_vec(-4.97f, 0, -10), rp_vec(5, 9, 0.1f)),
                               block(rp_vec(5.04f, 0, -10), rp_vec(5, 9, 0.1f))};
    rp_occlusion *buffer = drawn(rp_kernels_select(0), walls, 2);
    RP_EXPECT(shows(buffer, rp_vec(0, 0, -20), 1, 0));
    RP_EXPECT(!shows(buffer, rp_vec(0, 0, -20), 1, 20));
    rp_free(buffer);
}

RP_TEST(a_wall_that_runs_past_the_eye_hides_but_one_round_the_eye_does_not) {
    const rp_matrix beside = block(rp_vec(3, 0, 0), rp_vec(1, 50, 50));
    const rp_matrix around = block(rp_vec(0, 0, 0), rp_vec(2, 2, 2));
    rp_occlusion *buffer = drawn(rp_kernels_select(0), &beside, 1);
    RP_EXPECT(!shows(buffer, rp_vec(8, 0, -15), 1, 0));
    rp_occlusion_draw(rp_kernels_select(0), buffer, &ahead, &around, 1);
    RP_EXPECT(shows(buffer, rp_vec(8, 0, -15), 1, 0));
    rp_free(buffer);
}

static rp_vec3 random_point(uint64_t *luck, float low, float high) {
    const float x = rp_random(luck), y = rp_random(luck), z = rp_random(luck);
    return rp_vec(rp_mix(low, high, x), rp_mix(low, high, y), rp_mix(low, high, z));
}

// Whether the way from the eye to the point meets the box.
static bool is_behind(const rp_matrix *box, rp_vec3 point) {
    const rp_matrix inverse = rp_matrix_inverse(box);
    float enters = 0, leaves = 1;
    for (int i = 0; i < 3; i++) {
        const float *row = inverse.rows[i], way = rp_dot(rp_vec(row[0], row[1], row[2]), point);
        const float a = (-1 - row[3]) / way, b = (1 - row[3]) / way;
        enters = rp_max(enters, rp_min(a, b));
        leaves = rp_min(leaves, rp_max(a, b));
    }
    return enters <= leaves;
}

RP_TEST(every_corner_of_a_filled_pixel_is_truly_covered_and_all_lane_counts_agree) {
    uint64_t luck = 1;
    int filled = 0;
    for (int trial = 0; trial < 200; trial++) {
        const rp_vec3 center = random_point(&luck, -8, 4), turn = random_point(&luck, -3, 3);
        const rp_matrix box = rp_matrix_from_transform(
            (rp_transform){center, rp_quat_euler(turn), random_point(&luck, 0.01f, 5)});
        rp_occlusion *narrow = drawn(rp_kernels_select(4), &box, 1);
        rp_occlusion *wide = drawn(rp_kernels_select(0), &box, 1);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const int x = i % WIDTH, y = i / WIDTH;
            const float nearness = rp_occlusion_nearness(wide, x, y);
            RP_EXPECT(nearness == rp_occlusion_nearness(narrow, x, y));
            filled += nearness > 0;
            for (int corner = 0; nearness > 0 && corner < 4; corner++) {
                const rp_vec3 way = {2 * (float)(x + (corner & 1)) / WIDTH - 1,
                                     0.5f - (float)(y + (corner >> 1)) / HEIGHT, -1};
                RP_EXPECT(is_behind(&box, rp_scale(way, 1 / nearness)), "trial %d", trial);
            }
        }
        rp_free(narrow);
        rp_free(wide);
    }
    RP_EXPECT(filled > 100000, "%d", filled);
}

RP_TEST(a_size_that_is_no_multiple_of_sixteen_is_refused) {
    rp_error error;
    RP_EXPECT(!rp_occlusion_create(100, 64, NULL, &error));
    RP_EXPECT_EQ(error.code, RP_ERROR_INVALID);
}

// A roof of two slopes and four triangles, whose ridge runs toward the eye.
static void make_roof(rp_occluder_triangle roof[4]) {
    const rp_vec3 p[] = {{-1, -1, 0}, {0, -1, 0.5f}, {1, -1, 0},
                         {-1, 1, 0},  {0, 1, 0.5f},  {1, 1, 0}};
    roof[0] = (rp_occluder_triangle){{p[0], p[1], p[4]}, {-1, 3, 1}};
    roof[1] = (rp_occluder_triangle){{p[0], p[4], p[3]}, {0, -1, -1}};
    roof[2] = (rp_occluder_triangle){{p[1], p[2], p[5]}, {-1, -1, 3}};
    roof[3] = (rp_occluder_triangle){{p[1], p[5], p[4]}, {2, -1, 0}};
}

// 1 over the metres ahead at which a line of sight meets the front of one, or 0.
static float true_nearness(const rp_occluder_triangle *roof, const rp_matrix *matrix, float x,
                           float y) {
    const rp_matrix inverse = rp_matrix_inverse(matrix);
    const rp_vec3 eye = rp_matrix_column(&inverse, 3);
    const rp_vec3 way =
        rp_matrix_vector(&inverse, rp_vec(2 * x / WIDTH - 1, 0.5f - y / HEIGHT, -1));
    float nearness = 0;
    for (const rp_occluder_triangle *t = roof; t < roof + 4; t++) {
        const rp_vec3 *c = t->corners, n = rp_cross(rp_sub(c[1], c[0]), rp_sub(c[2], c[0]));
        bool meets = rp_dot(n, rp_sub(eye, c[0])) > 0;
        for (int i = 0; i < 3; i++)
            meets &= rp_dot(rp_cross(rp_sub(c[i], eye), rp_sub(c[(i + 1) % 3], eye)), way) <= 1e-6f;
        if (meets) nearness = rp_max(nearness, rp_dot(n, way) / rp_dot(n, rp_sub(c[0], eye)));
    }
    return nearness;
}

RP_TEST(a_mesh_fills_most_of_what_it_covers_and_nothing_else_however_it_is_placed) {
    rp_occluder_triangle roof[4];
    make_roof(roof);
    uint64_t luck = 3;
    int covered = 0, filled = 0;
    for (int i = 0; i < 60; i++) {
        const float yaw = 3 * rp_random(&luck) - 1.5f, roll = 6 * rp_random(&luck);
        const rp_matrix matrix =
            rp_matrix_from_transform((rp_transform){{0, 0, -2 - 8 * rp_random(&luck)},
                                                    rp_quat_euler(rp_vec(0.3f, yaw, roll)),
                                                    {i % 2 ? 4 : -4, 3, 3}});
        const rp_kernels *kernels = rp_kernels_select(i % 3 ? 0 : 4);
        rp_occlusion *buffer = drawn(kernels, NULL, 0);
        rp_occlusion_add_mesh(kernels, buffer, roof, 4, &matrix, 0.1f);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            const int x = at % WIDTH, y = at / WIDTH;
            float least = 1e9f;
            for (int k = 0; k < 4; k++)
                least = rp_min(least, true_nearness(roof, &matrix, (float)(x + (k & 1)),
                                                    (float)(y + (k >> 1))));
            const float own = rp_occlusion_nearness(buffer, x, y);
            RP_EXPECT(own <= least, "mesh %d at %d, %d: %g, not %g", i, x, y, own, least);
            covered += least > 0;
            filled += least > 0 && own > 0.8f * least;
        }
        rp_free(buffer);
    }
    RP_EXPECT(covered > 50000 && filled > 0.97 * covered, "%d of %d", filled, covered);
}
