// An octree's memory. A node's children and its items are both held as rows of bounds, so one wide
// test serves for either.
#pragma once

#include <riposte/octree.h>

#include "base/block.h"
#include "collide/box_tree.h"
#include "engine/baked.h"

enum { RP_OCTANTS = 8, RP_OCTREE_DEPTH = 16, RP_OCTREE_NONE = -1 };

// An item belongs to the cell that holds its centre, and may reach half a cell beyond it.
typedef struct rp_octree_node {
    // Lanes 0 to 7. Each child's bounds hold all that has been in it since it was last empty.
    _Alignas(64) rp_tree_node below;
    rp_vec3 center;
    float half;
    int32_t parent;  // or the next spare node
    int32_t pack;    // the first of a chain, of which only the first may be part full
    int32_t count;   // of its own items
    uint8_t octants; // a bit for each child that it has
    uint8_t depth;
    bool is_split; // small items go to its children
} rp_octree_node;

typedef struct rp_octree_pack {
    _Alignas(64) rp_tree_node items;
    int32_t next, node;
} rp_octree_pack;

struct rp_octree {
    int32_t capacity;
    int32_t spare_node, spare_pack;
    rp_offset nodes, packs; // the root is the first node
    rp_offset places;       // for each item, its pack * RP_MAX_LANES + its lane
};

// Makes an empty tree in rp_octree_size bytes.
void rp_octree_clear(rp_octree *tree, rp_bounds space, int capacity);

// How many items the first pack of a node that has any holds.
static inline int rp_first_pack_count(const rp_octree_node *node) {
    return (node->count - 1) % RP_MAX_LANES + 1;
}

// What a visit looks for.
typedef struct rp_octree_query {
    enum { RP_VISIT_BOX, RP_VISIT_RAY, RP_VISIT_FRUSTUM } kind;
    rp_bounds box;     // or, of a ray, the box that it carries, as that starts
    rp_vec3 per_metre; // the inverse of a ray's way
    const rp_plane *planes;
    int plane_count;
} rp_octree_query;
