// A mesh's block: its triangles, sorted so that each box of its tree holds a run of them.
#pragma once

#include "base/block.h"
#include "collide/box_tree.h"

typedef struct rp_mesh_child {
    int32_t index;     // of a node, or of a leaf's first triangle
    int32_t triangles; // 0 for a node
} rp_mesh_child;

typedef struct rp_mesh_node {
    _Alignas(64) rp_box_pack boxes;
    rp_mesh_child children[RP_MAX_LANES];
    uint32_t lanes; // a bit for each that is in use
} rp_mesh_node;

struct rp_mesh_tree {
    rp_block block;
    rp_box box;
    rp_offset nodes, corners; // the root is the first node
    int32_t triangle_count;
};

static inline const rp_vec3 *rp_mesh_corners(const rp_mesh_tree *tree, int triangle) {
    return RP_AT(rp_vec3, tree, tree->corners) + 3 * (size_t)triangle;
}

bool rp_check_mesh(const rp_mesh_def *mesh, rp_error *error);
bool rp_has_area(const rp_vec3 corners[3]);
rp_bounds rp_triangle_bounds(const rp_vec3 corners[3]);
