// Small sums that boxes, sweeps and levels share.
#pragma once

#include <riposte/collide.h>

// A unit vector at right angles to a unit vector.
static inline rp_vec3 rp_any_across(rp_vec3 axis) {
    return rp_normalize(rp_cross(axis, rp_abs(axis.x) < 0.6f ? rp_vec(1, 0, 0) : rp_vec(0, 1, 0)));
}

static inline rp_vec3 rp_along_axes(const rp_vec3 axes[3], rp_vec3 v) {
    return rp_vec(rp_dot(axes[0], v), rp_dot(axes[1], v), rp_dot(axes[2], v));
}

static inline rp_vec3 rp_from_axes(const rp_vec3 axes[3], rp_vec3 v) {
    return rp_add_scaled(rp_add_scaled(rp_scale(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

static inline rp_vec3 rp_vec_abs(rp_vec3 v) {
    return rp_vec(rp_abs(v.x), rp_abs(v.y), rp_abs(v.z));
}

// How far a box reaches from its centre in a direction.
static inline float rp_box_reach(const rp_box *box, rp_vec3 direction) {
    return rp_dot(rp_vec_abs(rp_along_axes(box->axes, direction)), box->half);
}

static inline void rp_set_lane(float to[3][RP_MAX_LANES], int lane, rp_vec3 v) {
    to[0][lane] = v.x;
    to[1][lane] = v.y;
    to[2][lane] = v.z;
}

static inline rp_vec3 rp_get_lane(const float from[3][RP_MAX_LANES], int lane) {
    return rp_vec(from[0][lane], from[1][lane], from[2][lane]);
}

// Either may be empty.
static inline rp_bounds rp_bounds_join(rp_bounds a, rp_bounds b) {
    return (rp_bounds){
        {rp_min(a.min.x, b.min.x), rp_min(a.min.y, b.min.y), rp_min(a.min.z, b.min.z)},
        {rp_max(a.max.x, b.max.x), rp_max(a.max.y, b.max.y), rp_max(a.max.z, b.max.z)}};
}

static inline rp_bounds rp_bounds_around(rp_vec3 center, rp_vec3 half) {
    return (rp_bounds){rp_sub(center, half), rp_add(center, half)};
}

static inline rp_box rp_box_of_bounds(rp_bounds bounds) {
    return (rp_box){rp_lerp(bounds.min, bounds.max, 0.5f),
                    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                    rp_scale(rp_sub(bounds.max, bounds.min), 0.5f)};
}

// How far a box reaches along each of three axes.
static inline rp_vec3 rp_box_reaches(const rp_box *box, const rp_vec3 axes[3]) {
    return rp_vec(rp_box_reach(box, axes[0]), rp_box_reach(box, axes[1]),
                  rp_box_reach(box, axes[2]));
}

static const rp_vec3 rp_world_axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static inline rp_vec3 rp_vec_all(float x) {
    return rp_vec(x, x, x);
}

static inline rp_matrix rp_frame_matrix(rp_frame frame) {
    return rp_matrix_from_transform((rp_transform){frame.position, frame.rotation, {1, 1, 1}});
}

// The inverse of one part of a ray's way, kept finite.
static inline float rp_per_metre(float along) {
    return rp_clamp(1 / along, -1e20f, 1e20f);
}
