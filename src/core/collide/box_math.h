// Small sums that boxes, sweeps and levels share.
#pragma once

#include "engine/geometry.h"

// A unit vector at right angles to a unit vector.  X serves to make it, unless the two are near.
static inline rp_vec3 rp_any_across(rp_vec3 axis) {
    return rp_normalize(rp_cross(axis, rp_abs(axis.x) < 0.6f ? rp_vec(1, 0, 0) : rp_vec(0, 1, 0)));
}

static inline rp_vec3 rp_along_axes(const rp_vec3 axes[3], rp_vec3 v) {
    return rp_vec(rp_dot(axes[0], v), rp_dot(axes[1], v), rp_dot(axes[2], v));
}

static inline rp_vec3 rp_from_axes(const rp_vec3 axes[3], rp_vec3 v) {
    return rp_add_scaled(rp_add_scaled(rp_scale(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

// How far a box reaches from its centre in a direction.
static inline float rp_box_reach(const rp_box *box, rp_vec3 direction) {
    return rp_dot(rp_vec_abs(rp_along_axes(box->axes, direction)), box->half);
}

// How far a box reaches along each of three axes.
static inline rp_vec3 rp_box_reaches(const rp_box *box, const rp_vec3 axes[3]) {
    return rp_vec(rp_box_reach(box, axes[0]), rp_box_reach(box, axes[1]),
                  rp_box_reach(box, axes[2]));
}

// Which way a box's corner, from 0 to 7, lies along each axis. X is its lowest bit.
static inline rp_vec3 rp_corner_signs(int corner) {
    return rp_vec(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
}

static inline void rp_set_lane(float to[3][RP_MAX_LANES], int lane, rp_vec3 v) {
    to[0][lane] = v.x;
    to[1][lane] = v.y;
    to[2][lane] = v.z;
}

static inline rp_vec3 rp_get_lane(const float from[3][RP_MAX_LANES], int lane) {
    return rp_vec(from[0][lane], from[1][lane], from[2][lane]);
}

static const rp_vec3 rp_world_axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

// The inverse of one part of a ray's way, kept finite.
static inline float rp_per_metre(float along) {
    return rp_clamp(1 / along, -1e20f, 1e20f);
}
