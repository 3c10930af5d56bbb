// Bakes a navmesh from a level.
#pragma once

#include <riposte/world.h>

// A link of the navmesh, as a scene writes it.
typedef struct rp_crossing_def {
    const char *kind;
    rp_vec3 from, to;
    bool both_ways;
    float cost; // metres
} rp_crossing_def;

// The body that a navmesh is for, in metres and degrees.
typedef struct rp_navigation {
    float radius; // 0 in a scene that has no navmesh
    float height, step, slope;
    float cell; // the side of the squares in which the level is measured
    float drop; // the farthest that a path may step off a ledge
    RP_LIST(rp_crossing_def) links;
} rp_navigation;

// Of the triangles that stop bodies. Free it with rp_free.
rp_navmesh *rp_navmesh_bake(const rp_level *level, const rp_navigation *navigation,
                            rp_error *error);
// A copy of the mesh with links for the level's ledges, the anchors that are upright rails, and
// the written ones. Free it with rp_free.
rp_navmesh *rp_navmesh_add_shortcuts(const rp_navmesh *mesh, const rp_level *level,
                                     const rp_navigation *navigation, rp_anchors anchors,
                                     rp_error *error);
