#include <riposte/math.h>

rp_matrix rp_matrix_from_columns(rp_vec3 x, rp_vec3 y, rp_vec3 z, rp_vec3 origin) {
    return (rp_matrix){
        {{x.x, y.x, z.x, origin.x}, {x.y, y.y, z.y, origin.y}, {x.z, y.z, z.z, origin.z}}};
}

rp_matrix rp_matrix_from_transform(rp_transform transform) {
    const rp_quat q = transform.rotation;
    const float xx = 2 * q.x * q.x, yy = 2 * q.y * q.y, zz = 2 * q.z * q.z;
    const float xy = 2 * q.x * q.y, xz = 2 * q.x * q.z, yz = 2 * q.y * q.z;
    const float wx = 2 * q.w * q.x, wy = 2 * q.w * q.y, wz = 2 * q.w * q.z;
    const rp_vec3 x = {1 - yy - zz, xy + wz, xz - wy};
    const rp_vec3 y = {xy - wz, 1 - xx - zz, yz + wx};
    const rp_vec3 z = {xz + wy, yz - wx, 1 - xx - yy};
    return rp_matrix_from_columns(rp_scale(x, transform.scale.x), rp_scale(y, transform.scale.y),
                                  rp_scale(z, transform.scale.z), transform.translation);
}

rp_transform rp_matrix_to_transform(const rp_matrix *m) {
    const rp_vec3 x = rp_matrix_column(m, 0), y = rp_matrix_column(m, 1);
    const rp_vec3 z = rp_matrix_column(m, 2);
    const float side = rp_matrix_determinant(m) < 0 ? -1.0f : 1.0f;
    return (rp_transform){
        .translation = rp_matrix_column(m, 3),
        .rotation =
            rp_quat_from_axes(rp_scale(rp_normalize(x), side), rp_normalize(y), rp_normalize(z)),
        .scale = {side * rp_length(x), rp_length(y), rp_length(z)},
    };
}

rp_matrix rp_matrix_mul(const rp_matrix *a, const rp_matrix *b) {
    return rp_matrix_from_columns(
        rp_matrix_vector(a, rp_matrix_column(b, 0)), rp_matrix_vector(a, rp_matrix_column(b, 1)),
        rp_matrix_vector(a, rp_matrix_column(b, 2)), rp_matrix_point(a, rp_matrix_column(b, 3)));
}

float rp_matrix_determinant(const rp_matrix *m) {
    return rp_dot(rp_matrix_column(m, 0), rp_cross(rp_matrix_column(m, 1), rp_matrix_column(m, 2)));
}

rp_matrix rp_matrix_inverse(const rp_matrix *m) {
    const float determinant = rp_matrix_determinant(m);
    const float scale = rp_abs(determinant) > 1e-30f ? 1 / determinant : 0;
    rp_matrix inverse;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 row = rp_scale(
            rp_cross(rp_matrix_column(m, (i + 1) % 3), rp_matrix_column(m, (i + 2) % 3)), scale);
        inverse.rows[i][0] = row.x;
        inverse.rows[i][1] = row.y;
        inverse.rows[i][2] = row.z;
        inverse.rows[i][3] = -rp_dot(row, rp_matrix_column(m, 3));
    }
    return inverse;
}
