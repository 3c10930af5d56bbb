// The two questions that the controller asks of a level: what would a body stand on here, and
// what does it sink into here.
#pragma once

#include <riposte/collide.h>

// All that may be in a body's way: the level first, and then any colliders that are near.
typedef struct rp_surroundings {
    const rp_level *const *levels;
    int count;
} rp_surroundings;

// A body to try at some place. Sums are done relative to `origin`, where floats are finest.
typedef struct rp_probe {
    rp_surroundings around;
    rp_vec3 origin;
    rp_vec3 feet; // from the origin
    float radius, height, slope_cosine;
} rp_probe;

// Heights above the probe's origin.
typedef struct rp_ground_limits {
    float lowest;  // nothing below this is of interest
    float step;    // the highest place that the body may step on
    float incline; // the highest that a gentle slope may lift its feet
    float level;   // the highest that anything else may hold them
} rp_ground_limits;

// Where the body would stop if it were lowered on to one triangle. Heights above the origin.
typedef struct rp_support {
    float feet; // RP_NO_SUPPORT if there is no such triangle
    float contact;
    bool gentle; // it is touched no more steeply than the slope limit
} rp_support;

#define RP_NO_SUPPORT (-1e30f)

typedef struct rp_ground {
    rp_support top;   // the highest within the limits; it may be the edge of a step
    rp_support floor; // the highest of those that is gentle, on a face that is gentle too
    float clear;      // with its feet this high, the body sinks into nothing nearby
} rp_ground;

// The nearest that any triangle comes to the body's axis.
typedef struct rp_obstacle {
    float distance; // the radius, if none comes nearer than that
    rp_vec3 away;   // from the triangle to the axis
} rp_obstacle;
