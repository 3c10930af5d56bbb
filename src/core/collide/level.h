// A level's block: every instance's triangles, placed in the world, under one tree of boxes.
#pragma once

#include <riposte/collide.h>

#include "base/block.h"
#include "collide/box_tree.h"

// A leaf of the tree. Lanes that it has no triangle for hold a point far outside any level.
typedef struct rp_triangle_pack {
    float corners[3][3][RP_MAX_LANES];
    int32_t instances[RP_MAX_LANES];
} rp_triangle_pack;

struct rp_level {
    rp_block block;
    rp_bounds bounds;
    rp_offset nodes, packs;
};

static inline rp_vec3 rp_pack_corner(const rp_triangle_pack *pack, int corner, int lane) {
    return rp_vec(pack->corners[corner][0][lane], pack->corners[corner][1][lane],
                  pack->corners[corner][2][lane]);
}
