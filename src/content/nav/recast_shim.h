// All that is asked of Recast, which is C++.
#pragma once

#include <riposte/nav.h>

typedef struct rp_recast_job {
    const rp_vec3 *corners;  // three a triangle
    const uint8_t *walkable; // 1 or 0 for each
    int triangle_count;
    rp_bounds bounds;
    float cell, layer;        // a voxel's width and height, in metres
    int radius, height, step; // in voxels
} rp_recast_job;

#ifdef __cplusplus
extern "C" {
#endif
rp_navmesh *rp_recast(const rp_recast_job *job, rp_error *error);
#ifdef __cplusplus
}
#endif
