#include "lens.h"
#include "geometry.h"

static float or_default(float value, float fallback) {
    return value > 0 ? value : fallback;
}

static void aim(rp_projection *p, const rp_lens *lens) {
    p->eye = lens->position;
    p->forward = rp_normalize(rp_sub(lens->target, lens->position));
    if (rp_length(p->forward) == 0) p->forward = rp_vec(0, 0, -1);
    rp_vec3 level = rp_normalize(rp_cross(p->forward, rp_vec(0, 1, 0)));
    if (rp_length(level) == 0) level = rp_vec(1, 0, 0);
    p->right = rp_rotate(rp_quat_axis_angle(p->forward, lens->roll * RP_DEGREES), level);
    p->up = rp_cross(p->right, p->forward);
}

// The row measures a point's distance from the eye along `axis`, scaled and then shifted.
static void set_row(rp_projection *p, int row, rp_vec3 axis, float scale, float shift) {
    p->clip[row][0] = axis.x * scale;
    p->clip[row][1] = axis.y * scale;
    p->clip[row][2] = axis.z * scale;
    p->clip[row][3] = shift - rp_dot(axis, p->eye) * scale;
}

static void set_world_column(rp_projection *p, int column, rp_vec3 v, float w) {
    p->world[0][column] = v.x;
    p->world[1][column] = v.y;
    p->world[2][column] = v.z;
    p->world[3][column] = w;
}

// The depth in clip space is `scale` times a point's metres ahead, plus `shift`.
static void set_depth(rp_projection *p, float scale, float shift) {
    set_row(p, 2, p->forward, scale, shift);
    set_row(p, 3, p->forward, p->perspective ? 1 : 0, p->perspective ? 0 : 1);
    set_world_column(p, 0, rp_scale(p->right, p->half_width), 0);
    set_world_column(p, 1, rp_scale(p->up, p->half_height), 0);
    if (p->perspective) {
        set_world_column(p, 2, rp_scale(p->eye, 1 / shift), 1 / shift);
        set_world_column(p, 3, rp_add_scaled(p->forward, p->eye, -scale / shift), -scale / shift);
    } else {
        set_world_column(p, 2, rp_scale(p->forward, 1 / scale), 0);
        set_world_column(p, 3, rp_add_scaled(p->eye, p->forward, -shift / scale), 1);
    }
}

rp_projection rp_lens_projection(const rp_lens *lens, float aspect) {
    rp_projection p = {.near_clip = or_default(lens->near_clip, 0.1f),
                       .far_clip = or_default(lens->far_clip, 500),
                       .perspective = lens->ortho_height <= 0};
    aim(&p, lens);
    const float half_fov = or_default(lens->fov, 50) * RP_DEGREES / 2;
    p.half_height = p.perspective ? rp_sin(half_fov) / rp_cos(half_fov) : lens->ortho_height / 2;
    p.half_width = p.half_height * aspect;
    set_row(&p, 0, p.right, 1 / p.half_width, 0);
    set_row(&p, 1, p.up, 1 / p.half_height, 0);
    const float sum = p.far_clip + p.near_clip, span = p.far_clip - p.near_clip;
    if (p.perspective)
        set_depth(&p, sum / span, -2 * p.far_clip * p.near_clip / span);
    else
        set_depth(&p, 2 / span, -sum / span);
    return p;
}

rp_projection rp_projection_mirrored(const rp_projection *projection, float height) {
    rp_projection p = *projection;
    p.mirrored = true;
    p.eye.y = 2 * height - p.eye.y;
    p.right.y *= -1;
    p.up.y *= -1;
    p.forward.y *= -1;
    for (int row = 0; row < 4; row++) {
        p.clip[row][3] += 2 * height * p.clip[row][1];
        p.clip[row][1] *= -1;
    }
    // Depth becomes height above the mirror, so that the near plane is the mirror itself. The scale
    // keeps the steepest line of sight short of the far plane.
    const float farthest =
        p.perspective ? rp_length(rp_vec(1, p.half_width, p.half_height)) : p.far_clip;
    const float above[4] = {0, 1, 0, -height};
    for (int i = 0; i < 4; i++) p.clip[2][i] = above[i] * 1.9f / farthest - p.clip[3][i];
    return p;
}

static float measure(const float row[4], rp_vec3 point) {
    return row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3];
}

bool rp_projection_place(const rp_projection *projection, rp_vec3 point, rp_vec3 *spot) {
    const float(*rows)[4] = projection->clip, w = measure(rows[3], point);
    if (w < 1e-6f) return false;
    *spot = rp_scale(
        rp_vec(measure(rows[0], point), measure(rows[1], point), measure(rows[2], point)), 1 / w);
    return true;
}

bool rp_lens_project(const rp_lens *lens, rp_rect rect, rp_vec3 point, float *x, float *y) {
    const rp_projection p = rp_lens_projection(lens, rect.width / rect.height);
    if (rp_dot(rp_sub(point, p.eye), p.forward) < p.near_clip) return false;
    rp_vec3 spot;
    if (!rp_projection_place(&p, point, &spot)) return false;
    *x = rect.x + rect.width * (1 + spot.x) / 2;
    *y = rect.y + rect.height * (1 - spot.y) / 2;
    return true;
}

rp_plane rp_projection_plane(const rp_projection *projection, int side) {
    float plane[4];
    for (int i = 0; i < 4; i++)
        plane[i] = projection->clip[3][i] + projection->clip[side / 2][i] * (side % 2 ? 1.f : -1.f);
    return (rp_plane){{plane[0], plane[1], plane[2]}, plane[3]};
}

bool rp_projection_sees(const rp_projection *projection, rp_bounds bounds) {
    for (int side = 0; side < RP_VIEW_PLANES; side++) {
        const rp_plane plane = rp_projection_plane(projection, side);
        if (rp_dot(plane.normal, rp_bounds_farthest(bounds, plane.normal)) + plane.offset < 0)
            return false;
    }
    return true;
}
