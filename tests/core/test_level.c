#include "level_fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const rp_vec3 square[] = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}};
static const uint32_t square_indices[] = {0, 1, 2, 1, 2, 3};
static const rp_mesh_def square_mesh = {square, 4, square_indices, 2};

// Also fails if two lane counts disagree.
static bool cast(const rp_level *level, rp_vec3 from, rp_vec3 to, rp_level_hit *hit) {
    *hit = (rp_level_hit){0};
    const bool found =
        rp_level_cast_ray(rp_kernels_select(4), level, from, to, (rp_filter){0}, hit);
    for (int lanes = 8; rp_kernels_select(lanes); lanes *= 2) {
        rp_level_hit other = {0};
        RP_EXPECT_EQ(
            rp_level_cast_ray(rp_kernels_select(lanes), level, from, to, (rp_filter){0}, &other),
            found);
        assert_memory_equal(&other, hit, sizeof other);
    }
    return found;
}

// The fraction at which a ray meets an instance of the square, worked out in the square's space.
static float meet_square(const rp_matrix *inverse, rp_vec3 from, rp_vec3 to, float margin) {
    const rp_vec3 a = rp_matrix_point(inverse, from), b = rp_matrix_point(inverse, to);
    const float fraction = a.y / (a.y - b.y);
    const rp_vec3 at = rp_lerp(a, b, fraction);
    const bool within = rp_max(rp_abs(at.x - 0.5f), rp_abs(at.z - 0.5f)) <= 0.5f + margin;
    return within && fraction >= 0 && fraction <= 1 ? fraction : 2;
}

RP_TEST(rays_find_the_first_of_many_stretched_and_mirrored_instances) {
    enum { COUNT = 1500 };
    static rp_instance_def instances[COUNT];
    static rp_matrix inverses[COUNT];
    uint64_t stream = 1;
    for (int i = 0; i < COUNT; i++) {
        const rp_vec3 position = random_point(&stream, 15), angles = random_point(&stream, RP_PI);
        const rp_vec3 scale = {random_between(&stream, 0.3f, 3), 1, i % 2 ? -1.5f : 0.5f};
        instances[i].matrix =
            rp_matrix_from_transform((rp_transform){position, rp_quat_euler(angles), scale});
        inverses[i] = rp_matrix_inverse(&instances[i].matrix);
    }
    rp_level *level =
        rp_level_create(&(rp_level_def){&square_mesh, 1, instances, COUNT}, NULL, NULL);
    int hits = 0;
    for (int ray = 0; ray < 2000; ray++) {
        const rp_vec3 from = random_point(&stream, 16);
        const rp_vec3 axes = {1, (float)(ray % 3 > 0), (float)(ray % 5 > 0)};
        const rp_vec3 to = rp_add(from, rp_mul(random_point(&stream, 30), axes));
        float surely = 2;
        for (int i = 0; i < COUNT; i++)
            surely = rp_min(surely, meet_square(&inverses[i], from, to, -1e-3f));
        rp_level_hit hit;
        if (!cast(level, from, to, &hit)) {
            RP_EXPECT(surely > 1, "ray %d", ray);
            continue;
        }
        hits++;
        RP_EXPECT(hit.fraction <= surely + 1e-3f, "ray %d", ray);
        RP_EXPECT_NEAR(hit.fraction, meet_square(&inverses[hit.instance], from, to, 1e-3f), 1e-3);
        RP_EXPECT_CLOSE(hit.point, rp_lerp(from, to, hit.fraction), 1e-4);
        const rp_vec3 up = rp_matrix_column(&instances[hit.instance].matrix, 1);
        RP_EXPECT_CLOSE(hit.normal, rp_scale(up, rp_dot(up, rp_sub(to, from)) < 0 ? 1 : -1), 1e-4);
    }
    RP_EXPECT(hits > 300 && hits < 1700, "%d hits", hits);
    rp_free(level);
}

RP_TEST(no_ray_slips_through_a_shared_edge_or_corner) {
    yard *y = yard_begin();
    yard_place(y, rp_vec(700, -40, 300), rp_vec(20, 30, 40));
    yard_sheet(y, rp_vec(-9, 0, -9), rp_vec(18, 0, 0), rp_vec(0, 0, 18), 30);
    uint64_t stream = 2;
    for (const rp_vec3 *t = y->corners; t < y->corners + 3 * y->count; t += 3) {
        for (int i = 0; i < 6; i++) {
            const rp_vec3 aim = rp_lerp(t[i % 3], t[(i + 1) % 3], i < 3 ? 0 : 0.5f);
            if (rp_distance(aim, rp_matrix_column(&y->placing, 3)) > 8.9f) continue;
            const rp_vec3 way =
                rp_add_scaled(random_point(&stream, 20), rp_matrix_column(&y->placing, 1), 40);
            rp_level_hit hit;
            RP_EXPECT(cast(yard_level(y), rp_add(aim, way), rp_sub(aim, way), &hit));
        }
    }
}

RP_TEST(heaps_of_equal_or_ever_smaller_triangles_still_make_a_working_level) {
    yard *y = yard_begin();
    for (int i = 0; i < 6000; i++) {
        const float size = i < 3000 ? 1 : 4000 * powf(0.995f, (float)(i - 3000));
        yard_triangle(y, rp_vec(size, 0, 0), rp_vec(2 * size, 0, 0), rp_vec(size, 0, size));
    }
    rp_level_hit hit;
    RP_EXPECT(cast(yard_level(y), rp_vec(1.2f, 1, 0.2f), rp_vec(1.2f, -3, 0.2f), &hit));
    RP_EXPECT_NEAR(hit.fraction, 0.25, 1e-6);
    RP_EXPECT(stroller_at(y, rp_vec(0.1f, 0.1f, 0)).walker.grounded);
}

RP_TEST(a_level_with_no_area_is_empty) {
    yard *y = yard_begin();
    yard_triangle(y, rp_vec(-1, 0, 0), rp_vec(0, 0, 0), rp_vec(1, 0, 0));
    yard_triangle(y, square[0], square[0], square[0]);
    rp_level_hit hit;
    RP_EXPECT(!cast(yard_level(y), rp_vec(0, 1, 0), rp_vec(0, -1, 0), &hit));
    RP_EXPECT(rp_level_bounds(y->level).min.x > rp_level_bounds(y->level).max.x);
    rp_walker w = {.position = {0, 1, 0}};
    rp_level_walk(rp_kernels_select(0), y->level, &usual_capsule, &w, rp_vec(0, -3, 0));
    RP_EXPECT_NEAR(w.position.y, -2, 1e-4);
}

RP_TEST(a_ray_of_nan_or_no_length_hits_nothing) {
    yard *y = yard_begin();
    yard_floor(y);
    rp_level_hit hit;
    RP_EXPECT(!cast(yard_level(y), rp_vec(0, 1, 0), rp_vec(NAN, -1, 0), &hit));
    RP_EXPECT(!cast(y->level, rp_vec(0, INFINITY, 0), rp_vec(0, -1, 0), &hit));
    RP_EXPECT(!cast(y->level, square[0], square[0], &hit));
    RP_EXPECT(cast(y->level, rp_vec(0, 1, 0), rp_vec(0, -1e12f, 0), &hit));
}

static void expect_refused(rp_mesh_def mesh, rp_instance_def instance, rp_status code,
                           const char *message) {
    rp_error error;
    RP_EXPECT(!rp_level_create(&(rp_level_def){&mesh, 1, &instance, 1}, NULL, &error));
    RP_EXPECT_EQ(error.code, code);
    assert_string_equal(error.message, message);
}

RP_TEST(a_bad_def_is_refused_with_its_place_and_cause) {
    const rp_instance_def here = {0};
    expect_refused((rp_mesh_def){square, 3, square_indices, 2}, here, RP_ERROR_INVALID,
                   "meshes[0]: indices[5]: is 3, but there are 3 vertices");
    expect_refused((rp_mesh_def){(rp_vec3[3]){[1].y = NAN}, 3, square_indices, 1}, here,
                   RP_ERROR_INVALID, "meshes[0]: vertices[1]: is NaN or infinite");
    expect_refused((rp_mesh_def){square, 4, NULL, 2}, here, RP_ERROR_INVALID,
                   "meshes[0]: indices: is NULL, but the count is 2");
    expect_refused((rp_mesh_def){square, 4, square_indices, INT32_MAX}, here, RP_ERROR_LIMIT,
                   "meshes[0]: has 2147483647 triangles, and the limit is 8388608");
    expect_refused(square_mesh, (rp_instance_def){.mesh = 1}, RP_ERROR_INVALID,
                   "instances[0]: mesh: is 1, but there are 1 meshes");
    expect_refused(square_mesh, (rp_instance_def){.matrix.rows[1][2] = NAN}, RP_ERROR_INVALID,
                   "instances[0]: matrix: holds NaN or infinity");
    expect_refused(square_mesh, (rp_instance_def){.matrix.rows[0][3] = 9000}, RP_ERROR_LIMIT,
                   "instances[0]: reaches past the limit of 8000 m from the origin");
}

typedef struct ration {
    int left, held;
} ration;

static void *allocate_rationed(size_t size, void *context) {
    ration *r = context;
    if (r->left-- <= 0) return NULL;
    r->held++;
    return malloc(size);
}

static void release_rationed(void *memory, void *context) {
    ((ration *)context)->held--;
    free(memory);
}

RP_TEST(running_out_of_memory_at_any_point_leaks_nothing) {
    rp_level *level = NULL;
    for (int allowed = 0; !level; allowed++) {
        ration r = {allowed, 0};
        rp_error error = {0};
        level = rp_level_create(&(rp_level_def){&square_mesh, 1, &(rp_instance_def){0}, 1},
                                &(rp_allocator){allocate_rationed, release_rationed, &r}, &error);
        RP_EXPECT_EQ(error.code, level ? RP_OK : RP_ERROR_MEMORY);
        rp_free(level);
        RP_EXPECT_EQ(r.held, 0);
    }
}

RP_TEST(a_copy_of_a_levels_bytes_is_a_level) {
    yard *y = yard_begin();
    yard_sheet(y, rp_vec(-9, 1, -9), rp_vec(18, 0, 0), rp_vec(0, 0, 18), 20);
    const rp_block *block = (const rp_block *)yard_level(y);
    rp_level *copy = memcpy(rp_allocate(NULL, block->size, NULL), block, block->size);
    yard_begin();
    rp_level_hit hit;
    RP_EXPECT(cast(copy, rp_vec(3, 5, 3), rp_vec(3, -5, 3), &hit));
    RP_EXPECT_CLOSE(rp_level_bounds(copy).max, rp_vec(9, 1, 9), 0);
    rp_free(copy);
}

RP_TEST(a_ray_meets_only_the_layers_and_the_depth_that_its_filter_asks_for) {
    const rp_mesh_def half_square = {square, 4, square_indices, 1};
    const rp_instance_def instances[] = {
        {.matrix = {{{1, 0, 0, 0}, {0, 1, 0, 1}, {0, 0, 1, 0}}}, .surface.layers = RP_STOPS_CAMERA},
        {.surface.layers = RP_STOPS_BODIES}};
    rp_level *level = rp_level_create(&(rp_level_def){&half_square, 1, instances, 2}, NULL, NULL);
    const rp_vec3 from = {0.2f, 2, 0.2f}, to = {0.2f, -2, 0.2f};
    rp_level_hit hit;
    RP_EXPECT(rp_level_cast_ray(NULL, level, from, to, (rp_filter){0}, &hit) && hit.instance == 0);
    RP_EXPECT(
        rp_level_cast_ray(NULL, level, from, to, (rp_filter){.layers = RP_STOPS_BODIES}, &hit));
    RP_EXPECT_EQ(hit.instance, 1);
    RP_EXPECT(
        !rp_level_cast_ray(NULL, level, from, to, (rp_filter){.layers = RP_STOPS_BLOWS}, &hit));
    // This passes the triangle, but not the box round it.
    const rp_vec3 above = {0.55f, 2, 0.55f}, below = {0.55f, -2, 0.55f};
    RP_EXPECT(!rp_level_cast_ray(NULL, level, above, below, (rp_filter){0}, &hit));
    RP_EXPECT(rp_level_cast_ray(NULL, level, above, below, (rp_filter){.depth = 1}, &hit));
    RP_EXPECT_NEAR(hit.fraction, 0.25, 1e-3);
    rp_free(level);
}
