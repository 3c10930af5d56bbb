// Placing boxes, and making other shapes of them.
#include "collide/collide_kernels.h"

#define NO_LENGTH 1e-12f // an axis that is scaled by less has no direction left
#define IN_LINE 1e-4f    // the sine of the angle within which two axes are taken for one

// The longest axis keeps its direction and the others are squared to it. So a matrix that flattens
// an axis still gives a box with three, which the separating-axis test needs.
rp_box rp_box_place(const rp_box *box, const rp_matrix *matrix) {
    rp_vec3 carried[3];
    float scale[3];
    for (int i = 0; i < 3; i++) {
        carried[i] = rp_matrix_vector(matrix, box->axes[i]);
        scale[i] = rp_length(carried[i]);
    }
    rp_box placed = {.center = rp_matrix_point(matrix, box->center),
                     .half = rp_mul(box->half, rp_vec(scale[0], scale[1], scale[2]))};

    // A matrix with even scale always takes the first choice, whatever its rounding.
    const float enough = rp_max(rp_max(scale[0], scale[1]), scale[2]) / 2;
    const int first = scale[0] >= enough ? 0 : scale[1] >= enough ? 1 : 2;
    const int second = (first + 1) % 3, third = (first + 2) % 3;
    const rp_vec3 x =
        enough > NO_LENGTH ? rp_scale(carried[first], 1 / scale[first]) : rp_vec(1, 0, 0);
    const rp_vec3 y = 2 * scale[second] >= scale[third]
                          ? rp_add_scaled(carried[second], x, -rp_dot(carried[second], x))
                          : rp_cross(carried[third], x);
    const float length = rp_length(y);
    placed.axes[first] = x;
    placed.axes[second] =
        length > IN_LINE * enough + NO_LENGTH ? rp_scale(y, 1 / length) : rp_any_across(x);
    placed.axes[third] = rp_cross(x, placed.axes[second]);
    return placed;
}

void rp_box_pack_set(rp_box_pack *pack, int lane, const rp_box *box) {
    rp_set_lane(pack->center, lane, box->center);
    for (int i = 0; i < 3; i++) rp_set_lane(pack->axes[i], lane, box->axes[i]);
    rp_set_lane(pack->half, lane, box->half);
}

void rp_box_packs_overlap(const rp_kernels *kernels, const rp_box_pack *a, const rp_box_pack *b,
                          int pack_count, uint16_t *overlaps) {
    rp_collide_kernels_of(kernels)->overlap(a, b, pack_count, overlaps);
}

rp_mesh_def rp_box_mesh(const rp_box *box, rp_vec3 corners[8]) {
    static const uint32_t indices[] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    for (int i = 0; i < 8; i++)
        corners[i] =
            rp_add(box->center, rp_from_axes(box->axes, rp_mul(box->half, rp_corner_signs(i))));
    return (rp_mesh_def){corners, 8, indices, RP_COUNT(indices) / 3};
}

rp_solid rp_solid_ball(rp_vec3 center, float radius) {
    return (rp_solid){rp_box_of_bounds((rp_bounds){center, center}), radius};
}

rp_solid rp_solid_upright(rp_vec3 feet, float radius, float height) {
    rp_solid capsule = rp_solid_ball(rp_add(feet, rp_vec(0, height / 2, 0)), radius);
    capsule.box.half.y = rp_max(height / 2 - radius, 0);
    return capsule;
}
