// Convex shapes of a few points: a ball's centre, a capsule's axis, a triangle or a box.
#pragma once

#include <riposte/collide.h>

typedef struct rp_hull {
    rp_vec3 points[8];
    int count;
} rp_hull;

// `place` may shear it.
rp_hull rp_hull_of_box(const rp_box *box, const rp_matrix *place);
rp_hull rp_hull_of_triangle(const rp_vec3 corners[3], const rp_matrix *place);

// If a rounded hull on its way touches a still one no later than `hit->fraction`, sets the hit's
// fraction, point and normal.
bool rp_hull_cast(const rp_hull *mover, float radius, rp_vec3 motion, const rp_hull *still,
                  rp_level_hit *hit);
