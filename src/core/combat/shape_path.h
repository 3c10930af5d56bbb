// The way that a shape went in one tick.
#pragma once

#include "move/move.h"

enum { RP_MAX_PATH_STEPS = 8 };

// A few rigid steps.
typedef struct rp_shape_path {
    rp_box box; // in the pivot's space, at the size that it has in the world
    float radius;
    int steps;
    bool is_fan;
    float from, to; // fractions of the tick
    rp_frame frames[RP_MAX_PATH_STEPS + 1];
    rp_vec3 center; // of a sphere that holds it all
    float bound;
} rp_shape_path;

static inline rp_vec3 rp_box_end(const rp_box *box, float side) {
    return rp_add_scaled(box->center, box->axes[1], side * box->half.y);
}

// Between two fractions of the tick. `pose` is scratch.
rp_shape_path rp_trace_shape(const rp_body *body, rp_pose *pose, const rp_shape *shape, float from,
                             float to);
