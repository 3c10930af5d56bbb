// Small sums on vectors, rotations, joints and bounds that many parts of the engine share.
#pragma once

#include <riposte/anim.h>
#include <riposte/collide.h>

static inline rp_vec3 rp_vec_all(float x) {
    return rp_vec(x, x, x);
}

static inline rp_vec3 rp_vec_abs(rp_vec3 v) {
    return rp_vec(rp_abs(v.x), rp_abs(v.y), rp_abs(v.z));
}

// The greatest of its three parts.
static inline float rp_vec_largest(rp_vec3 v) {
    return rp_max(rp_max(v.x, v.y), v.z);
}

// The same, with no regard to their signs.
static inline float rp_vec_longest(rp_vec3 v) {
    return rp_vec_largest(rp_vec_abs(v));
}

// Axis 0 is X, 1 is Y and 2 is Z.
static inline float rp_vec_part(rp_vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

// The unit direction along the ground, or zero if one point is straight above the other.
static inline rp_vec3 rp_flat_direction(rp_vec3 from, rp_vec3 to) {
    return rp_normalize(rp_flatten(rp_sub(to, from)));
}

static inline bool rp_flat_is_zero(rp_vec3 v) {
    return v.x == 0 && v.z == 0;
}

// Along the ground.
static inline float rp_flat_length(rp_vec3 v) {
    return rp_length(rp_flatten(v));
}

// Radians below the level.
static inline float rp_pitch_of(rp_vec3 direction) {
    return rp_atan2(-direction.y, rp_flat_length(direction));
}

// The unit vector that has this yaw and pitch.
static inline rp_vec3 rp_heading(float yaw, float pitch) {
    return rp_yaw_rotate(yaw, rp_vec(0, -rp_sin(pitch), rp_cos(pitch)));
}

static inline rp_quat rp_quat_yaw(float radians) {
    return rp_quat_axis_angle(rp_vec(0, 1, 0), radians);
}

// A rotation as data files write it.
static inline rp_quat rp_quat_degrees(rp_vec3 degrees) {
    return rp_quat_euler(rp_scale(degrees, RP_DEGREES));
}

// Undoes rp_rotate.
static inline rp_vec3 rp_unrotate(rp_quat q, rp_vec3 v) {
    return rp_rotate(rp_quat_inverse(q), v);
}

// Undoes rp_frame_point.
static inline rp_vec3 rp_frame_within(rp_frame frame, rp_vec3 point) {
    return rp_unrotate(frame.rotation, rp_sub(point, frame.position));
}

static inline rp_matrix rp_frame_matrix(rp_frame frame) {
    return rp_matrix_from_transform((rp_transform){frame.position, frame.rotation, {1, 1, 1}});
}

// Drops scale and shear.
static inline rp_frame rp_frame_of(const rp_matrix *matrix) {
    const rp_transform transform = rp_matrix_to_transform(matrix);
    return (rp_frame){transform.translation, transform.rotation};
}

// In model space.
static inline rp_vec3 rp_joint_origin(const rp_pose *pose, int joint) {
    const rp_matrix matrix = rp_pose_joint(pose, joint);
    return rp_matrix_column(&matrix, 3);
}

// Whether it is `ancestor`, or hangs from it.
static inline bool rp_joint_is_within(const rp_rig *rig, int joint, int ancestor) {
    while (joint > ancestor) joint = rp_rig_joint(rig, joint).parent;
    return joint == ancestor;
}

// As rp_bounds_empty is.
static inline bool rp_bounds_is_empty(rp_bounds bounds) {
    return bounds.min.x > bounds.max.x;
}

static inline rp_vec3 rp_bounds_center(rp_bounds bounds) {
    return rp_lerp(bounds.min, bounds.max, 0.5f);
}

static inline rp_vec3 rp_bounds_size(rp_bounds bounds) {
    return rp_sub(bounds.max, bounds.min);
}

static inline rp_bounds rp_bounds_around(rp_vec3 center, rp_vec3 half) {
    return (rp_bounds){rp_sub(center, half), rp_add(center, half)};
}

// The corner that is farthest in a direction.
static inline rp_vec3 rp_bounds_farthest(rp_bounds bounds, rp_vec3 direction) {
    return rp_vec(direction.x > 0 ? bounds.max.x : bounds.min.x,
                  direction.y > 0 ? bounds.max.y : bounds.min.y,
                  direction.z > 0 ? bounds.max.z : bounds.min.z);
}

// Either may be empty.
static inline rp_bounds rp_bounds_join(rp_bounds a, rp_bounds b) {
    return (rp_bounds){
        {rp_min(a.min.x, b.min.x), rp_min(a.min.y, b.min.y), rp_min(a.min.z, b.min.z)},
        {rp_max(a.max.x, b.max.x), rp_max(a.max.y, b.max.y), rp_max(a.max.z, b.max.z)}};
}

// Grows `into` round the box that `matrix` carries `bounds` to.
static inline rp_bounds rp_bounds_add_placed(rp_bounds into, rp_bounds bounds,
                                             const rp_matrix *matrix) {
    if (rp_bounds_is_empty(bounds)) return into;
    const rp_vec3 center = rp_matrix_point(matrix, rp_bounds_center(bounds));
    const rp_vec3 half = rp_scale(rp_bounds_size(bounds), 0.5f);
    float reach[3];
    for (int i = 0; i < 3; i++) {
        const float *row = matrix->rows[i];
        reach[i] = rp_dot(rp_vec(rp_abs(row[0]), rp_abs(row[1]), rp_abs(row[2])), half);
    }
    const rp_vec3 corner = {reach[0], reach[1], reach[2]};
    return rp_bounds_add(rp_bounds_add(into, rp_sub(center, corner)), rp_add(center, corner));
}

static inline rp_box rp_box_of_bounds(rp_bounds bounds) {
    return (rp_box){rp_bounds_center(bounds),
                    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                    rp_scale(rp_bounds_size(bounds), 0.5f)};
}

// An eighth of its volume, to compare boxes by.
static inline float rp_box_bulk(const rp_box *box) {
    return box->half.x * box->half.y * box->half.z;
}
