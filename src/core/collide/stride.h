// One short move of a capsule, from a place where it is clear of the level to another.
#pragma once

#include "collide/collide_kernels.h"

// Metres. Bodies are kept this far from walls, and may sink half as far into anything. So one that
// has been pushed clear tests as clear, and does not try to stand on a seam of the wall.
#define RP_SKIN 0.0005f

// A capsule whose sizes have been made safe, and what is round it.
typedef struct rp_mover {
    const rp_collide_kernels *kernels;
    rp_surroundings around;
    rp_capsule capsule;
} rp_mover;

// Moves by `motion`, which is at most half the radius, as the ground and walls allow. Walls may
// send it up to `leeway` from its start. If it finds no clear place it fails, and changes nothing.
bool rp_take_stride(const rp_mover *body, rp_walker *walker, rp_vec3 motion, float leeway);

bool rp_body_is_clear(const rp_mover *body, rp_vec3 position);
// Whether a body at this place rests on any of its surroundings.
bool rp_body_is_borne(const rp_mover *body, rp_vec3 position);

// unstick.c: frees a body from any wall or closed block, and stands it on ground within a step.
// With no room anywhere near it fails, and the body stays as it is and counts as standing.
bool rp_unstick(const rp_mover *body, rp_walker *walker);

// walk.c. Unlike the public calls, these leave the floating-point mode to the caller.
rp_mover rp_mover_of(const rp_kernels *kernels, rp_surroundings around, const rp_capsule *capsule);
void rp_walk(const rp_mover *body, rp_walker *walker, rp_vec3 motion);
