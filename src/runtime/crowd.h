// Finds standing room for any number of fighters.
#pragma once

#include <riposte/world.h>

typedef struct rp_crowd_def {
    const rp_kernels *kernels;
    const rp_level *level; // NULL is an endless floor
    rp_vec3 center;        // on the ground, or a little above it
    rp_capsule capsule;    // that holds the largest of them
} rp_crowd_def;

// Sets the position, yaw and team of each fighter: two teams, face to face in melees of four, on
// ground that can be walked to from the centre. It closes ranks where room is short, and fails
// with RP_ERROR_LIMIT if that is not enough.
bool rp_crowd_place(const rp_crowd_def *def, rp_actor_def *fighters, int count, rp_error *error);
