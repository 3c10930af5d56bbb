// A loose octree of upright boxes, for finding what is near a place, along a ray or in view.
// It stands alone, and allocates only when it is made.
#pragma once

#include "math.h"

enum { RP_MAX_OCTREE_ITEMS = 1 << 24, RP_MAX_PLANES = 16 };

typedef struct rp_octree rp_octree;

// Items are numbered by the caller, from 0 to below `capacity`. They may lie outside `space`, but
// are then slower to find. Free it with rp_free.
RP_API rp_octree *rp_octree_create(rp_bounds space, int capacity, const rp_allocator *allocator,
                                   rp_error *error);

// Inserts an item, or moves it. False, and no change, if its number is out of range or its bounds
// are inside out or not finite.
RP_API bool rp_octree_set(rp_octree *tree, int item, rp_bounds bounds);
// Accepts an item that is not there.
RP_API void rp_octree_remove(rp_octree *tree, int item);

// Each item is given once, in an order that depends on the tree's history. Neither callback may
// change the tree.
typedef struct rp_visitor {
    void (*items)(const int32_t *items, int count, void *context);
    // Optional, as for a test of occlusion: false skips a node, given the bounds of all it holds.
    bool (*enter)(rp_bounds bounds, void *context);
    void *context;
} rp_visitor;

// Its inside is where dot(normal, point) + offset >= 0.
typedef struct rp_plane {
    rp_vec3 normal;
    float offset;
} rp_plane;

// Visits the items that touch a box.
RP_API void rp_octree_visit_box(const rp_kernels *kernels, const rp_octree *tree, rp_bounds box,
                                const rp_visitor *visitor);
// Visits those that a box of size 2 * `half`, which may be zero, touches on its way.
RP_API void rp_octree_visit_ray(const rp_kernels *kernels, const rp_octree *tree, rp_vec3 from,
                                rp_vec3 to, rp_vec3 half, const rp_visitor *visitor);
// Visits those that are not wholly outside any of the first RP_MAX_PLANES planes.
RP_API void rp_octree_visit_frustum(const rp_kernels *kernels, const rp_octree *tree,
                                    const rp_plane *planes, int count, const rp_visitor *visitor);
