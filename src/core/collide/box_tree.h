// A tree of upright boxes with sixteen children a node, so that one visit fills every lane.
#pragma once

#include "collide/box_math.h"

enum {
    RP_TREE_DEPTH = 16,
    RP_TREE_STACK = RP_TREE_DEPTH * RP_MAX_LANES, // children that a search may have yet to visit
};

typedef struct rp_tree_node {
    float bounds[2][3][RP_MAX_LANES]; // min, then max; inside out where there is no child
    int32_t children[RP_MAX_LANES];   // a node's index, or ~ a leaf's
} rp_tree_node;

static inline void rp_node_set(rp_tree_node *node, int lane, rp_bounds bounds) {
    rp_set_lane(node->bounds[0], lane, bounds.min);
    rp_set_lane(node->bounds[1], lane, bounds.max);
}

static inline rp_bounds rp_node_lane(const rp_tree_node *node, int lane) {
    return (rp_bounds){rp_get_lane(node->bounds[0], lane), rp_get_lane(node->bounds[1], lane)};
}

// The children of a box tree's node fill its first lanes.
static inline bool rp_node_has_child(const rp_tree_node *node, int lane) {
    return lane < RP_MAX_LANES && node->bounds[0][0][lane] <= node->bounds[1][0][lane];
}

typedef struct rp_tree_item {
    rp_bounds bounds;
    int32_t id;
} rp_tree_item;

// Up to RP_MAX_LANES items in a row.
typedef struct rp_tree_leaf {
    int first, count;
} rp_tree_leaf;

typedef struct rp_box_tree {
    rp_tree_node *nodes; // the root is first, even in an empty tree
    rp_tree_leaf *leaves;
    int node_count, leaf_count;
} rp_box_tree;

// Reorders up to 2^24 items, so that each leaf's stand together. Free the tree with rp_free.
rp_box_tree *rp_box_tree_create(rp_tree_item *items, int count, const rp_allocator *allocator,
                                rp_error *error);
