// A sweep, prepared so that it is cheap to place at any moment.
#pragma once

#include <riposte/collide.h>

// A vector that turns with the shape: fixed + radial * cos(angle) + tangent * sin(angle).
typedef struct rp_turning {
    rp_vec3 fixed, radial, tangent;
} rp_turning;

// Everything is measured from the middle of the sweep, so no angle passes a quarter turn.
typedef struct rp_arc {
    rp_vec3 pivot, travel;
    rp_vec3 axis; // of the turn
    float angle;  // of the whole turn
    rp_turning center, axes[3];
    rp_vec3 half;
    float radius;
    bool is_capsule; // then axes[0] runs along it
} rp_arc;

// Where two boxes come nearest.
typedef struct rp_nearest {
    float distance;
    rp_vec3 on_shape, on_box;
} rp_nearest;
