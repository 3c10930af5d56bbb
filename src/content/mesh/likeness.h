// Measures how far a simplified mesh strays from its source. meshoptimizer's own figure is the
// distance from the planes of the faces, by which a flat thing can shrink to nothing at no cost.
#pragma once

#include <riposte/collide.h>

enum { RP_LIKENESS_SAMPLES = 96 };

// Points spread evenly over a surface.
typedef struct rp_likeness {
    rp_vec3 points[RP_LIKENESS_SAMPLES];
    int count;
} rp_likeness;

rp_likeness rp_likeness_of(const rp_mesh_def *mesh);
// A distance from the mesh that few of the points exceed.
float rp_likeness_error(const rp_likeness *source, const rp_mesh_def *mesh);
