// A level's block. An octree holds its instances, and each mesh has a tree of oriented boxes. Rays
// and walkers, which must be fastest, use a copy of every triangle in place under one tree.
#pragma once

#include <riposte/collide.h>

#include "base/block.h"
#include "collide/box_tree.h"

// A leaf of the tree. Lanes that it has no triangle for hold a point far outside any level.
typedef struct rp_triangle_pack {
    float corners[3][3][RP_MAX_LANES];
    int32_t instances[RP_MAX_LANES];
} rp_triangle_pack;

typedef struct rp_instance {
    rp_matrix matrix;
    rp_offset tree;
} rp_instance;

struct rp_level {
    rp_block block;
    rp_bounds bounds;
    rp_offset surfaces, nodes, packs; // one surface for each instance
    rp_offset instances, octree;      // these, and the meshes' trees, come last
    int32_t node_count, pack_count, instance_count;
    uint16_t layers; // of all its instances together
    bool porous;     // some instance lets bodies through
    bool has_materials;
};

#define RP_NOWHERE 1e9f // metres along each axis: where the unused lanes of a pack lie

// Writes the first `level->instances` bytes of a level, as they would be if it stood at `frame`.
// Rays and walkers need no more.
void rp_level_carry(rp_level *copy, const rp_level *level, rp_frame frame);

static inline const rp_surface *rp_level_surfaces(const rp_level *level) {
    return RP_AT(rp_surface, level, level->surfaces);
}

static inline const rp_tree_node *rp_level_nodes(const rp_level *level) {
    return RP_AT(rp_tree_node, level, level->nodes);
}

static inline const rp_triangle_pack *rp_level_packs(const rp_level *level) {
    return RP_AT(rp_triangle_pack, level, level->packs);
}

// A level is larger than the nearer caches, so one wait should serve all the leaves that a search
// has just met. `met` has a bit for each of a node's children.
static inline void rp_fetch_leaves(const rp_triangle_pack *packs, const int32_t *children,
                                   uint32_t met) {
    for (; met; met &= met - 1) {
        const int32_t child = children[__builtin_ctz(met)];
        if (child >= 0) continue;
        _Pragma("GCC unroll 16") for (size_t at = 0; at < sizeof packs->corners; at += 64)
            __builtin_prefetch((const char *)&packs[~child] + at);
    }
}

// A pack's triangles fill its first lanes.
static inline bool rp_pack_has_triangle(const rp_triangle_pack *pack, int lane) {
    return lane < RP_MAX_LANES && pack->corners[0][0][lane] < RP_NOWHERE;
}

static inline rp_vec3 rp_pack_corner(const rp_triangle_pack *pack, int corner, int lane) {
    return rp_get_lane(pack->corners[corner], lane);
}
