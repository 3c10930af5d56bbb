// How far things reach, for culling and for choosing detail.
#pragma once

#include "geometry.h"

static inline rp_bounds rp_bounds_round(rp_vec3 center, float reach) {
    return rp_bounds_around(center, rp_vec_all(reach));
}

static inline rp_bounds rp_bounds_grown(rp_bounds bounds, float metres) {
    return (rp_bounds){rp_sub(bounds.min, rp_vec_all(metres)),
                       rp_add(bounds.max, rp_vec_all(metres))};
}

static inline float rp_largest_scale(const rp_matrix *matrix) {
    float largest = 0;
    for (int i = 0; i < 3; i++) largest = rp_max(largest, rp_length(rp_matrix_column(matrix, i)));
    return largest;
}

// Metres from the point to the nearest of them.
static inline float rp_bounds_gap(rp_bounds bounds, rp_vec3 point) {
    return rp_distance(point, rp_vec(rp_clamp(point.x, bounds.min.x, bounds.max.x),
                                     rp_clamp(point.y, bounds.min.y, bounds.max.y),
                                     rp_clamp(point.z, bounds.min.z, bounds.max.z)));
}
