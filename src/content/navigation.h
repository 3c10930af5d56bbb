// Bakes a navmesh from a level.
#pragma once

#include <riposte/collide.h>
#include <riposte/nav.h>

// The body that a navmesh is for, in metres and degrees.
typedef struct rp_navigation {
    float radius; // 0 in a scene that has no navmesh
    float height, step, slope;
    float cell; // the side of the squares in which the level is measured
} rp_navigation;

// Of the triangles that stop bodies. Free it with rp_free.
rp_navmesh *rp_navmesh_bake(const rp_level *level, const rp_navigation *navigation,
                            rp_error *error);
