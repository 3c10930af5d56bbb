// Shapes for debugging, made of lines.
#include "geometry.h"

#include <riposte/draw.h>

static rp_vec3 box_corner(const rp_box *box, int corner) {
    rp_vec3 point =
        rp_add_scaled(box->center, box->axes[0], corner & 1 ? box->half.x : -box->half.x);
    point = rp_add_scaled(point, box->axes[1], corner & 2 ? box->half.y : -box->half.y);
    return rp_add_scaled(point, box->axes[2], corner & 4 ? box->half.z : -box->half.z);
}

void rp_draw_box(rp_renderer *renderer, const rp_box *box, rp_vec3 color) {
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis))
                rp_draw_line(renderer, box_corner(box, corner), box_corner(box, corner | axis),
                             color);
}

void rp_draw_bounds(rp_renderer *renderer, rp_bounds bounds, rp_vec3 color) {
    const rp_box box = rp_box_of_bounds(bounds);
    rp_draw_box(renderer, &box, color);
}

static rp_vec3 on_ring(int axis, int step, int steps) {
    const float angle = 2 * RP_PI * (float)step / (float)steps, c = rp_cos(angle),
                s = rp_sin(angle);
    const rp_vec3 points[] = {{0, c, s}, {c, 0, s}, {c, s, 0}};
    return points[axis];
}

void rp_draw_sphere(rp_renderer *renderer, rp_vec3 center, float radius, rp_vec3 color) {
    enum { STEPS = 24 };
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < STEPS; i++)
            rp_draw_line(renderer, rp_add_scaled(center, on_ring(axis, i, STEPS), radius),
                         rp_add_scaled(center, on_ring(axis, i + 1, STEPS), radius), color);
}

void rp_draw_arrow(rp_renderer *renderer, rp_vec3 from, rp_vec3 to, rp_vec3 color) {
    const rp_vec3 along = rp_normalize(rp_sub(to, from));
    const rp_vec3 side =
        rp_normalize(rp_cross(along, rp_abs(along.y) < 0.9f ? rp_vec(0, 1, 0) : rp_vec(1, 0, 0)));
    const rp_vec3 barbs[] = {side, rp_cross(along, side)};
    const float head = rp_min(0.25f * rp_distance(from, to), 0.25f);
    rp_draw_line(renderer, from, to, color);
    for (int i = 0; i < 4; i++)
        rp_draw_line(renderer, to,
                     rp_add_scaled(rp_add_scaled(to, along, -head), barbs[i / 2],
                                   (i % 2 ? 0.4f : -0.4f) * head),
                     color);
}
