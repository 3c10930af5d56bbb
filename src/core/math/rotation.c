#include <riposte/math.h>

static rp_quat weighted_sum(rp_quat a, float weight_a, rp_quat b, float weight_b) {
    return (rp_quat){a.x * weight_a + b.x * weight_b, a.y * weight_a + b.y * weight_b,
                     a.z * weight_a + b.z * weight_b, a.w * weight_a + b.w * weight_b};
}

rp_vec3 rp_yaw_rotate(float yaw, rp_vec3 v) {
    const float sine = rp_sin(yaw), cosine = rp_cos(yaw);
    return rp_vec(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
}

float rp_yaw_of(rp_vec3 direction) {
    return rp_atan2(direction.x, direction.z);
}

rp_quat rp_quat_normalize(rp_quat q) {
    const float length = rp_sqrt(rp_quat_dot(q, q));
    if (!(length > 1e-20f)) return rp_quat_identity;
    const float scale = 1 / length;
    return (rp_quat){q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

rp_quat rp_quat_axis_angle(rp_vec3 axis, float radians) {
    const rp_vec3 v = rp_scale(axis, rp_sin(radians / 2));
    return (rp_quat){v.x, v.y, v.z, rp_cos(radians / 2)};
}

rp_quat rp_quat_from_turn(rp_vec3 turn) {
    return rp_quat_axis_angle(rp_normalize(turn), rp_length(turn));
}

rp_vec3 rp_quat_to_turn(rp_quat q) {
    const rp_vec3 axis = {q.x, q.y, q.z};
    const float angle = 2 * rp_atan2(rp_length(axis), rp_abs(q.w));
    return rp_scale(rp_normalize(axis), q.w < 0 ? -angle : angle);
}

rp_quat rp_quat_euler(rp_vec3 radians) {
    const rp_quat pitch = rp_quat_axis_angle(rp_vec(1, 0, 0), radians.x);
    const rp_quat yaw = rp_quat_axis_angle(rp_vec(0, 1, 0), radians.y);
    const rp_quat roll = rp_quat_axis_angle(rp_vec(0, 0, 1), radians.z);
    return rp_quat_mul(yaw, rp_quat_mul(pitch, roll));
}

rp_quat rp_quat_between(rp_vec3 from, rp_vec3 to) {
    const rp_vec3 halfway = rp_add(from, to);
    if (rp_dot(halfway, halfway) < 1e-10f) { // Opposites: any axis across them will do.
        const rp_vec3 other = rp_abs(from.y) < 0.9f ? rp_vec(0, 1, 0) : rp_vec(1, 0, 0);
        return rp_quat_axis_angle(rp_normalize(rp_cross(from, other)), RP_PI);
    }
    const rp_vec3 axis = rp_cross(from, halfway);
    return rp_quat_normalize((rp_quat){axis.x, axis.y, axis.z, rp_dot(halfway, halfway) / 2});
}

// Each branch is the rotation times its largest part, so none divides by something small.
rp_quat rp_quat_from_axes(rp_vec3 x, rp_vec3 y, rp_vec3 z) {
    if (x.x + y.y + z.z > 0)
        return rp_quat_normalize((rp_quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
    if (x.x >= y.y && x.x >= z.z)
        return rp_quat_normalize((rp_quat){1 + x.x - y.y - z.z, y.x + x.y, z.x + x.z, y.z - z.y});
    if (y.y >= z.z)
        return rp_quat_normalize((rp_quat){y.x + x.y, 1 + y.y - x.x - z.z, z.y + y.z, z.x - x.z});
    return rp_quat_normalize((rp_quat){z.x + x.z, z.y + y.z, 1 + z.z - x.x - y.y, x.y - y.x});
}

float rp_quat_angle(rp_quat a, rp_quat b) {
    const rp_quat turn = rp_quat_mul(b, rp_quat_inverse(a));
    return 2 * rp_atan2(rp_length(rp_vec(turn.x, turn.y, turn.z)), rp_abs(turn.w));
}

rp_quat rp_slerp(rp_quat a, rp_quat b, float t) {
    const float side = rp_quat_dot(a, b) < 0 ? -1.0f : 1.0f;
    const float half = rp_quat_angle(a, b) / 2;
    if (half < 1e-3f) return rp_quat_normalize(weighted_sum(a, 1 - t, b, side * t));
    return rp_quat_normalize(weighted_sum(a, rp_sin((1 - t) * half), b, side * rp_sin(t * half)));
}
