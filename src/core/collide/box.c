#include "collide/collide_kernels.h"

rp_box rp_box_place(const rp_box *box, const rp_matrix *matrix) {
    const rp_vec3 x = rp_matrix_vector(matrix, box->axes[0]);
    const rp_vec3 y = rp_matrix_vector(matrix, box->axes[1]);
    const rp_vec3 z = rp_matrix_vector(matrix, box->axes[2]);
    const rp_vec3 scale = {rp_length(x), rp_length(y), rp_length(z)};
    rp_box placed = {.center = rp_matrix_point(matrix, box->center),
                     .half = rp_mul(box->half, scale)};

    // A matrix that flattens an axis still gives a box with three, or the tests would go wrong.
    rp_vec3 *axes = placed.axes;
    axes[0] = scale.x > 1e-12f ? rp_scale(x, 1 / scale.x) : rp_normalize(rp_cross(y, z));
    if (!(rp_dot(axes[0], axes[0]) > 0.5f)) axes[0] = rp_vec(1, 0, 0);
    const rp_vec3 upright = rp_add_scaled(y, axes[0], -rp_dot(y, axes[0]));
    const float height = rp_length(upright);
    axes[1] = height > 1e-4f * scale.y + 1e-12f ? rp_scale(upright, 1 / height)
                                                : rp_normalize(rp_cross(z, axes[0]));
    if (!(rp_dot(axes[1], axes[1]) > 0.5f)) axes[1] = rp_any_across(axes[0]);
    axes[2] = rp_cross(axes[0], axes[1]);
    return placed;
}

void rp_box_pack_set(rp_box_pack *pack, int lane, const rp_box *box) {
    rp_set_lane(pack->center, lane, box->center);
    for (int i = 0; i < 3; i++) rp_set_lane(pack->axes[i], lane, box->axes[i]);
    rp_set_lane(pack->half, lane, box->half);
}

void rp_overlap_packs(const rp_kernels *kernels, const rp_box_pack *a, const rp_box_pack *b,
                      int pack_count, uint16_t *overlaps) {
    kernels->collide->overlap(a, b, pack_count, overlaps);
}
