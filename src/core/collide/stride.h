// One short move of a capsule, from a place where it is clear of the level to another.
#pragma once

#include "collide/collide_kernels.h"

// Metres. Bodies are kept this far from walls, and may sink half as far into anything. So one that
// has been pushed clear tests as clear, and does not try to stand on a seam of the wall.
#define RP_SKIN 0.0005f

// A capsule whose sizes have been made safe, in its level.
typedef struct rp_body {
    const rp_collide_kernels *kernels;
    const rp_level *level;
    rp_capsule capsule;
} rp_body;

// Moves by `motion`, which is at most half the radius, as the ground and walls allow. Walls may
// send it up to `leeway` from its start. If it finds no clear place it fails, and changes nothing.
bool rp_stride(const rp_body *body, rp_walker *walker, rp_vec3 motion, float leeway);

bool rp_body_is_clear(const rp_body *body, rp_vec3 position);
