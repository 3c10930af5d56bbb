// Vectors, rotations and trigonometry that give the same bits on every machine.
// The short functions are inline here and exported by the library as well.
#pragma once

#include "base.h"

#ifndef RP_INLINE
#define RP_INLINE RP_API inline
#endif

#define RP_PI 3.14159265358979323846f
#define RP_DEGREES (RP_PI / 180.0f) // radians in a degree: 90 * RP_DEGREES

typedef struct rp_vec3 {
    float x, y, z;
} rp_vec3;

typedef struct rp_quat {
    float x, y, z, w;
} rp_quat;

// A place and a heading, with no scale.
typedef struct rp_frame {
    rp_vec3 position;
    rp_quat rotation;
} rp_frame;

// Scales, then rotates, then translates, as a glTF node does.
typedef struct rp_transform {
    rp_vec3 translation;
    rp_quat rotation;
    rp_vec3 scale;
} rp_transform;

// An affine map. Columns 0 to 2 are the axes and column 3 is the origin.
typedef struct rp_matrix {
    float rows[3][4];
} rp_matrix;

typedef struct rp_bounds {
    rp_vec3 min, max;
} rp_bounds;

static const rp_quat rp_quat_identity = {0, 0, 0, 1};
static const rp_transform rp_transform_identity = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static const rp_matrix rp_matrix_identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
static const rp_bounds rp_bounds_empty = {{3e38f, 3e38f, 3e38f}, {-3e38f, -3e38f, -3e38f}};

// Within 3e-7 of the true value for angles up to 10,000 radians.
RP_API float rp_sin(float radians);
// Likewise.
RP_API float rp_cos(float radians);
// In [-pi, pi]; 0 at the origin.
RP_API float rp_atan2(float y, float x);
// Clamps its argument to [-1, 1].
RP_API float rp_acos(float cosine);
// The same direction, in [-pi, pi].
RP_API float rp_wrap_angle(float radians);

// Unlike fminf, gives `b` if either is NaN.
RP_INLINE float rp_min(float a, float b) {
    return a < b ? a : b;
}
// Likewise.
RP_INLINE float rp_max(float a, float b) {
    return a > b ? a : b;
}
// NaN gives `low`.
RP_INLINE float rp_clamp(float x, float low, float high) {
    return rp_min(rp_max(x, low), high);
}
// Clears the sign.
RP_INLINE float rp_abs(float x) {
    return __builtin_fabsf(x);
}
// Correctly rounded. `x` must not be negative.
RP_INLINE float rp_sqrt(float x) {
    return __builtin_sqrtf(x);
}
// `a` at 0 and `b` at 1; `t` is not clamped.
RP_INLINE float rp_mix(float a, float b, float t) {
    return a + (b - a) * t;
}
// Neither infinite nor NaN.
RP_INLINE bool rp_is_finite(float x) {
    return rp_abs(x) <= 3.402823466e38f;
}

// Rounds down. Saturates at a billion, since casts out of range differ between CPUs.
RP_INLINE int32_t rp_floor(float x) {
    const float held = rp_clamp(x, -1e9f, 1e9f);
    const int32_t whole = (int32_t)held;
    return whole - ((float)whole > held);
}

// Rises from 0 to 1 over [0, 1], level at both ends.
RP_INLINE float rp_smoothstep(float t) {
    const float held = rp_clamp(t, 0, 1);
    return held * held * (3 - 2 * held);
}

// Advances a random stream, which may start from any value, and returns a number in [0, 1).
RP_API float rp_random(uint64_t *stream);

// For languages with no compound literals.
RP_INLINE rp_vec3 rp_vec(float x, float y, float z) {
    const rp_vec3 v = {x, y, z};
    return v;
}
// a + b
RP_INLINE rp_vec3 rp_add(rp_vec3 a, rp_vec3 b) {
    return rp_vec(a.x + b.x, a.y + b.y, a.z + b.z);
}
// a - b
RP_INLINE rp_vec3 rp_sub(rp_vec3 a, rp_vec3 b) {
    return rp_vec(a.x - b.x, a.y - b.y, a.z - b.z);
}
// Axis by axis.
RP_INLINE rp_vec3 rp_mul(rp_vec3 a, rp_vec3 b) {
    return rp_vec(a.x * b.x, a.y * b.y, a.z * b.z);
}
// v * s
RP_INLINE rp_vec3 rp_scale(rp_vec3 v, float s) {
    return rp_vec(v.x * s, v.y * s, v.z * s);
}
// a + b * s
RP_INLINE rp_vec3 rp_add_scaled(rp_vec3 a, rp_vec3 b, float s) {
    return rp_add(a, rp_scale(b, s));
}
// `a` at 0 and `b` at 1; `t` is not clamped.
RP_INLINE rp_vec3 rp_lerp(rp_vec3 a, rp_vec3 b, float t) {
    return rp_add_scaled(a, rp_sub(b, a), t);
}
// Summed as x, then y, then z.
RP_INLINE float rp_dot(rp_vec3 a, rp_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
// Right-handed: X cross Y is Z.
RP_INLINE rp_vec3 rp_cross(rp_vec3 a, rp_vec3 b) {
    return rp_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
// In the units of `v`.
RP_INLINE float rp_length(rp_vec3 v) {
    return rp_sqrt(rp_dot(v, v));
}
// Between two points.
RP_INLINE float rp_distance(rp_vec3 a, rp_vec3 b) {
    return rp_length(rp_sub(a, b));
}
// The zero vector stays zero.
RP_INLINE rp_vec3 rp_normalize(rp_vec3 v) {
    const float length = rp_length(v);
    return rp_scale(v, length > 1e-20f ? 1 / length : 0);
}
// The part that lies along the ground.
RP_INLINE rp_vec3 rp_flatten(rp_vec3 v) {
    return rp_vec(v.x, 0, v.z);
}
// Whether all three parts are.
RP_INLINE bool rp_vec_is_finite(rp_vec3 v) {
    return rp_is_finite(v.x) && rp_is_finite(v.y) && rp_is_finite(v.z);
}

// Yaw turns about +Y: 0 faces +Z, and a quarter turn faces +X, the character's left.
RP_API rp_vec3 rp_yaw_rotate(float yaw, rp_vec3 v);
// Radians in [-pi, pi]; Y is ignored.
RP_API float rp_yaw_of(rp_vec3 direction);

// Grown to hold a point. Start from rp_bounds_empty.
RP_INLINE rp_bounds rp_bounds_add(rp_bounds b, rp_vec3 p) {
    const rp_bounds grown = {{rp_min(b.min.x, p.x), rp_min(b.min.y, p.y), rp_min(b.min.z, p.z)},
                             {rp_max(b.max.x, p.x), rp_max(b.max.y, p.y), rp_max(b.max.z, p.z)}};
    return grown;
}

// Negative when the two lie the long way round from each other.
RP_INLINE float rp_quat_dot(rp_quat a, rp_quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
// The opposite of a unit rotation.
RP_INLINE rp_quat rp_quat_inverse(rp_quat q) {
    const rp_quat inverse = {-q.x, -q.y, -q.z, q.w};
    return inverse;
}
// Rotates by b, then by a.
RP_INLINE rp_quat rp_quat_mul(rp_quat a, rp_quat b) {
    const rp_quat product = {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                             a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                             a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                             a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
    return product;
}
// `q` has unit length.
RP_INLINE rp_vec3 rp_rotate(rp_quat q, rp_vec3 v) {
    const rp_vec3 axis = {q.x, q.y, q.z};
    const rp_vec3 twice = rp_scale(rp_cross(axis, v), 2);
    return rp_add(rp_add_scaled(v, twice, q.w), rp_cross(axis, twice));
}
// A zero quaternion gives the identity, so a zeroed def means "not turned".
RP_API rp_quat rp_quat_normalize(rp_quat q);
// `axis` has unit length.
RP_API rp_quat rp_quat_axis_angle(rp_vec3 axis, float radians);
// Rolls about Z, then pitches about X, then yaws about Y, by the matching parts of `radians`.
RP_API rp_quat rp_quat_euler(rp_vec3 radians);
// The least rotation from one unit vector to another.
RP_API rp_quat rp_quat_between(rp_vec3 from, rp_vec3 to);
// The rotation whose axes are these three, which are orthonormal and right-handed.
RP_API rp_quat rp_quat_from_axes(rp_vec3 x, rp_vec3 y, rp_vec3 z);
// The angle from one rotation to the other, in [0, pi].
RP_API float rp_quat_angle(rp_quat a, rp_quat b);
// A turn is an axis whose length is the angle about it, which is at most pi coming back.
RP_API rp_quat rp_quat_from_turn(rp_vec3 turn);
// The way back, in radians.
RP_API rp_vec3 rp_quat_to_turn(rp_quat q);
// Turns at a steady rate, the short way round.
RP_API rp_quat rp_slerp(rp_quat a, rp_quat b, float t);

// From the frame's space to its parent's.
RP_INLINE rp_vec3 rp_frame_point(rp_frame frame, rp_vec3 point) {
    return rp_add(frame.position, rp_rotate(frame.rotation, point));
}

// 0 to 2 are the axes, and 3 is the origin.
RP_INLINE rp_vec3 rp_matrix_column(const rp_matrix *m, int column) {
    return rp_vec(m->rows[0][column], m->rows[1][column], m->rows[2][column]);
}
// Maps a direction, which the origin does not move.
RP_INLINE rp_vec3 rp_matrix_vector(const rp_matrix *m, rp_vec3 v) {
    return rp_vec(m->rows[0][0] * v.x + m->rows[0][1] * v.y + m->rows[0][2] * v.z,
                  m->rows[1][0] * v.x + m->rows[1][1] * v.y + m->rows[1][2] * v.z,
                  m->rows[2][0] * v.x + m->rows[2][1] * v.y + m->rows[2][2] * v.z);
}
// Maps a point.
RP_INLINE rp_vec3 rp_matrix_point(const rp_matrix *m, rp_vec3 point) {
    return rp_add(rp_matrix_vector(m, point), rp_matrix_column(m, 3));
}
// From where it takes the three axes and the origin.
RP_API rp_matrix rp_matrix_from_columns(rp_vec3 x, rp_vec3 y, rp_vec3 z, rp_vec3 origin);
// The rotation has unit length.
RP_API rp_matrix rp_matrix_from_transform(rp_transform transform);
// Drops shear. A mirror comes out as a negative X scale.
RP_API rp_transform rp_matrix_to_transform(const rp_matrix *m);
// Applies b, then a.
RP_API rp_matrix rp_matrix_mul(const rp_matrix *a, const rp_matrix *b);
// Negative for a mirror.
RP_API float rp_matrix_determinant(const rp_matrix *m);
// A matrix that flattens space has no inverse, and gives zeros.
RP_API rp_matrix rp_matrix_inverse(const rp_matrix *m);
