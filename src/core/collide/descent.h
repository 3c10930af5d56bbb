// Goes down a mesh's tree of boxes to what lies near a box.
#pragma once

#include "collide/collide_kernels.h"
#include "collide/hull.h"
#include "collide/mesh_tree.h"

#define RP_LARGEST_CAST 1e6f                    // metres, of any part of one
#define RP_CAST_MARGIN (8 * RP_TOUCH_TOLERANCE) // metres by which a search grows, for rounding

// A search of a placed mesh for the hulls, boxes or triangles, that are near some box.
typedef struct rp_descent rp_descent;
struct rp_descent {
    const rp_collide_kernels *kernels;
    const rp_mesh_tree *tree;
    rp_matrix place;
    int depth;                                        // as in rp_filter
    bool (*meet)(rp_descent *d, const rp_hull *hull); // true ends the search
    void *context;
    rp_box near; // in the mesh's space
    rp_box_pack near_pack;
};

// `box` is in the world. True if `meet` ended the search.
bool rp_descend(rp_descent *d, const rp_box *box);
// Narrows a search that is under way.
void rp_descent_aim(rp_descent *d, const rp_box *box);
