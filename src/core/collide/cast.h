// A shape on its way, tried against one level after another.
#pragma once

#include "collide/collide_kernels.h"
#include "collide/hull.h"

typedef struct rp_cast {
    const rp_kernels *kernels;
    rp_solid shape;
    rp_hull hull;
    rp_vec3 motion;
    rp_filter filter;
    rp_level_hit *hits;
    int capacity, count; // the count may pass the capacity
    bool lists; // it is an overlap, and keeps a hit for each instance and not just the first
} rp_cast;

static inline uint16_t rp_filter_layers(rp_filter filter) {
    return filter.layers ? filter.layers : RP_LAYERS_SOLID;
}

// Completes a cast whose kernels, shape, motion, filter and room for hits are set. False if any
// number in it is unfit.
bool rp_cast_begin(rp_cast *cast);
// Visits the items of an octree that it may touch.
void rp_cast_visit(const rp_cast *cast, const rp_octree *tree, const rp_visitor *visitor);
// `place` is rigid.
void rp_cast_level(rp_cast *cast, const rp_level *level, const rp_matrix *place, int collider);
// A hull that stands for a whole instance.
void rp_cast_hull(rp_cast *cast, const rp_hull *hull, int collider);

// The order of hits: by fraction, then collider, then instance.
bool rp_hit_precedes(const rp_level_hit *a, const rp_level_hit *b);
