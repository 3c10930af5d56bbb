#include "test.h"

#include <math.h>

static rp_quat random_rotation(uint64_t *stream) {
    const float x = rp_random(stream), y = rp_random(stream), z = rp_random(stream);
    return rp_quat_euler(rp_scale(rp_vec(x, y, z), 2 * RP_PI));
}

RP_TEST(trigonometry_agrees_with_the_c_library) {
    for (int i = -200000; i <= 200000; i++) {
        const float angle = (float)i * 0.05f;
        RP_EXPECT_NEAR(rp_sin(angle), sin((double)angle), 3e-7);
        RP_EXPECT_NEAR(rp_cos(angle), cos((double)angle), 3e-7);
        const float y = rp_sin(angle) * 3, x = rp_cos(angle) * 3;
        RP_EXPECT_NEAR(rp_atan2(y, x), atan2((double)y, (double)x), 1e-6);
        RP_EXPECT_NEAR(rp_acos(x / 3), acos((double)(x / 3)), 1e-6);
    }
}

RP_TEST(floor_saturates_instead_of_overflowing) {
    RP_EXPECT_EQ(rp_floor(-0.5f), -1);
    RP_EXPECT_EQ(rp_floor(-2), -2);
    RP_EXPECT_EQ(rp_floor(INFINITY), 1e9);
    RP_EXPECT_EQ(rp_floor(NAN), -1e9);
}

RP_TEST(a_quarter_yaw_faces_positive_x) {
    const rp_vec3 ahead = {0, 0, 1}, left = {1, 0, 0};
    RP_EXPECT_CLOSE(rp_yaw_rotate(RP_PI / 2, ahead), left, 1e-6);
    RP_EXPECT_CLOSE(rp_rotate(rp_quat_euler(rp_vec(0, RP_PI / 2, 0)), ahead), left, 1e-6);
    RP_EXPECT_NEAR(rp_yaw_of(left), RP_PI / 2, 1e-6);
}

RP_TEST(matrices_decompose_and_invert) {
    uint64_t stream = 1;
    for (int i = 0; i < 1000; i++) {
        const rp_transform given = {{1, -2, 3}, random_rotation(&stream), {-2, 0.5f, 3}};
        const rp_matrix matrix = rp_matrix_from_transform(given);
        const rp_transform found = rp_matrix_to_transform(&matrix);
        RP_EXPECT_NEAR(rp_quat_angle(found.rotation, given.rotation), 0, 1e-5);
        RP_EXPECT_CLOSE(found.scale, given.scale, 1e-5);
        const rp_matrix inverse = rp_matrix_inverse(&matrix);
        const rp_matrix nothing = rp_matrix_mul(&inverse, &matrix);
        RP_EXPECT_CLOSE(rp_matrix_point(&nothing, given.translation), given.translation, 1e-4);
    }
}

RP_TEST(slerp_turns_at_a_steady_rate) {
    uint64_t stream = 2;
    for (int i = 0; i < 1000; i++) {
        const rp_quat a = random_rotation(&stream), b = random_rotation(&stream);
        RP_EXPECT_NEAR(rp_quat_angle(a, rp_slerp(a, b, 0.25f)), rp_quat_angle(a, b) / 4, 1e-5);
    }
}

RP_TEST(the_rotation_between_opposites_is_a_half_turn) {
    const rp_vec3 up = {0, 1, 0}, down = {0, -1, 0}, left = {1, 0, 0};
    RP_EXPECT_CLOSE(rp_rotate(rp_quat_between(up, down), up), down, 1e-6);
    RP_EXPECT_CLOSE(rp_rotate(rp_quat_between(up, left), up), left, 1e-6);
}

RP_TEST(every_bit_changes_the_hash) {
    unsigned char bytes[77] = {0};
    const uint64_t clean = rp_hash(bytes, sizeof bytes, 0);
    for (size_t bit = 0; bit < sizeof bytes * 8; bit++) {
        bytes[bit / 8] = (unsigned char)(1 << bit % 8);
        RP_EXPECT(rp_hash(bytes, sizeof bytes, 0) != clean, "at bit %zu", bit);
        bytes[bit / 8] = 0;
    }
}
